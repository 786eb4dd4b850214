"""The game in sentences, for the screen and for a screen reader. Past tense suits a player called You too."""

from storytable import storytime as st
from storytable.storytime import Deed, Ending
from storytable.words import counted, listed
from storytable_web.storytime.aloud import spoken
from storytable_web.storytime.starting import YOU


def whose(name: str) -> str:
    return "Your" if name == YOU else f"{name}’s"


def deed(event: st.Event) -> str:
    """What follows the player's name."""
    if event.card:
        return f"played {event.card.kind.a_label}"
    cards = counted(event.amount, "card")
    return {
        Deed.FINISHED: "finished the story"
        + (f" for {counted(event.amount, 'point')}" if event.amount else ""),
        Deed.BOUGHT: f"bought {cards}",
        Deed.BEGGED: "begged",
        Deed.SKIPPED: "skipped",
        Deed.SWAPPED: "skipped, and traded a card",
        Deed.DREW: f"had to draw {cards}",
        Deed.LEFT: "left the game",
    }[event.deed]


def told_aloud(game: st.Game, event: st.Event) -> str:
    quote = f": {spoken(event.card.text).removesuffix('.')}" if event.card else ""
    return f"{game.players[event.seat].name} {deed(event)}{quote}."


def stakes(game: st.Game) -> str:
    """What the story needs, and what it is worth."""
    if not game.story.segments:
        aim = "Fewest cards wins." if game.rules.opposite_day else "No points at stake yet."
        return f"A story needs a Stage, Bridge or End. {aim}"
    needs = f"This story needs {game.story.need}"
    if game.rules.opposite_day:
        return f"{needs}. Fewest cards wins."
    return f"{needs}, and is worth {counted(game.worth, 'point')}."


def score(game: st.Game, seat: int) -> str:
    return counted(game.scores[seat], "card" if game.rules.opposite_day else "point")


def scores(game: st.Game) -> str:
    return f"Scores: {', '.join(f'{game.players[seat].name} {score(game, seat)}' for seat in game.seated)}."


def winners(game: st.Game) -> str:
    names = [game.players[seat].name for seat in game.winners]
    if len(names) == 1:
        return f"{names[0]} won!"
    return "Everybody tied!" if len(names) == len(game.seated) else f"{listed(names)} share the win!"


def why_over(game: st.Game) -> str:
    told = len(game.finished)
    stories = {1: "The story has", 2: "Both stories have"}.get(told, f"All {told} stories have")
    unfinished = "this story" if game.story.segments else "another story"
    return {
        Ending.TARGET: f"{stories} been told.",
        Ending.OUT_OF_CARDS: f"The cards that were left could not finish {unfinished}.",
        Ending.AGREED: "The table agreed to end the game.",
        Ending.ONE_LEFT: "Only one player was left.",
        None: "",
    }[game.ending]


def what_changed(before: st.Game, after: st.Game) -> str:
    old = set(map(id, before.events))
    lines = [told_aloud(after, event) for event in after.events if id(event) not in old]
    if len(after.finished) > len(before.finished):
        lines += [after.finished[-1].text, scores(after)]
    elif after.over:
        lines += [why_over(after), winners(after), scores(after)]
    else:
        player = after.players[after.current]
        lines += [f"{whose(player.name)} turn.", "" if player.level else stakes(after)]
    return " ".join(lines).strip()
