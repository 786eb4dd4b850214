"""One whole game of each variant, written out to be read. Run this file to write them again."""

from pathlib import Path

import pytest

from storytable import storytime as st

FIXTURES = Path(__file__).parent.parent / "fixtures"
DECK = st.load_deck((FIXTURES / "saves/deck-v2.json").read_bytes())
PLAYERS = [st.Player("Ann"), st.Player("Ben"), st.Player("Quill", st.Level.EXPERT)]
LEVELS = ("easy", "normal", "expert")
GAMES = {
    "printed": st.Rules(stories=2),
    "revenge": st.Rules(revenge=True, stories=2),
    "opposite-day": st.Rules(opposite_day=True),
    "never-ending": st.Rules(never_ending=True),
    "party": st.party_rules(st.Rules(stories=2)),
}


def short(card):
    return f"{card.kind.label[0]}{card.blanks or ''}"


def move_in(game):
    """The table applauds the first Filler, and each seat plays as one of the three levels."""
    if game.applauding:
        return st.Applaud(st.Place(0, 0))
    return st.choose_move(st.view(game, game.current), LEVELS[game.current], game.turn)


def event_line(view, event):
    place = "" if event.place is None else f"at {'.'.join(str(n) for n in event.place if n is not None)}"
    card = event.card and ("a Filler face down" if event.face_down else f"“{event.card.text}”")
    parts = (view.names[event.seat], event.deed, event.amount, card, place)
    return f"  {event.number:>3}. {' '.join(str(part) for part in parts if part)}"


def playthrough(rules):
    game = st.new_game(PLAYERS, DECK, rules, seed=4)
    lines = [
        "A card is its kind's letter, then its number of blanks. A place is a Segment, then a blank.",
        "",
    ]
    while not game.over:
        before, game = game, st.apply(game, move_in(game))
        view = st.onlooker_view(game)
        if not before.applauding:
            hand, need = " ".join(map(short, before.hand)), before.story.need
            lines.append(
                f"Turn {before.turn}: {view.names[before.current]} holds {hand}; the story needs {need}"
            )
        lines += [event_line(view, event) for event in view.events_after(before.last_event)]
        if len(game.finished) > len(before.finished):
            lines += [
                "",
                f"Story {len(game.finished)}: {game.finished[-1].text}",
                f"Scores: {game.scores}",
                "",
            ]
    lines += ["", f"Over: {game.ending}, with {len(game.pile)} in the pile and scores of {game.scores}"]
    lines.append(f"Won by: {', '.join(view.names[seat] for seat in game.winners)}")
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("name", GAMES)
def test_a_game_goes_as_it_is_written(name):
    assert playthrough(GAMES[name]) == (FIXTURES / f"playthroughs/{name}.txt").read_text("utf-8")


if __name__ == "__main__":
    for name, rules in GAMES.items():
        (FIXTURES / f"playthroughs/{name}.txt").write_text(playthrough(rules), "utf-8", newline="\n")
