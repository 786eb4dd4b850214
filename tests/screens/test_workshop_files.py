"""Cards coming into the workshop and leaving it."""

import json
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from screens.driver import App
from storytable import storytime as st
from storytable.storytime import Card, Deck, Kind
from storytable_web.kit.runtime.effects import Copy, Download
from storytable_web.kit.runtime.messages import Upload
from storytable_web.kit.storage.store import Store
from storytable_web.storytime.storage import DECKS, GAMES, SavedGame
from storytable_web.storytime.workshop.guess_kinds import guess_kinds

SAMPLES = Path(__file__).parents[1] / "fixtures/deck-files"
ATTIC = Deck("Attic", (Card(Kind.STAGE, "=I found _____, “oddly”."), Card(Kind.FILLER, "Zoë’s hat")))


def decks(app):
    return [app.saved(DECKS, entry.id) for entry in Store(app.storage).entries(DECKS.name)]


def give(app, content, name="file"):
    app.upload("Choose a file", content, name)
    app.wait(100)
    return app


def importing(content, name="file"):
    return give(App("/decks/import"), content, name)


def paste(app, text):
    app.type("Or paste", text)
    app.tap("Preview")
    app.wait(100)


def with_deck(deck, route):
    app = App("/decks")
    app.stock(DECKS, "mine", deck)
    app.go(route)
    return app


@pytest.mark.parametrize(
    "sample",
    [*sorted(SAMPLES.glob("same/*")), *sorted(SAMPLES.glob("prompts/*"))],
    ids=lambda path: path.name,
)
def test_each_sample_is_previewed_and_saved_only_when_accepted(sample):
    app = importing(sample.read_bytes(), sample.name)
    if sample.name == "excel-europe.csv":  # its alphabet is a guess
        assert "No card was left out" not in app.text
        app.tap("It’s right")
        app.wait(100)
    assert "No card was left out" in app.text and decks(app) == []
    app.tap("#accept")
    expected = json.loads((sample.parent / "expected.json").read_bytes())["cards"]
    assert Counter(decks(app)[0].cards) == Counter(Card(each["kind"], each["text"]) for each in expected)


@pytest.mark.parametrize("name", ["cut-off.json", "empty-object.json", "from-the-future.json"])
def test_a_refused_file_is_named_and_changes_nothing(name):
    app = importing((SAMPLES / "refused" / name).read_bytes(), name)
    assert app.page.one("#import-problem").text.startswith(f"{name} was not imported. ")
    assert decks(app) == [] and "Reading" not in app.text


def test_a_huge_file_dropped_on_the_list_is_refused_unread():
    app = App("/decks")
    app.send(app.page.one(".workshop-catch").attrs["data-file"], file=Upload("film.mov", 10**9))
    assert "limit of 20 MB" in app.text


def test_what_was_left_out_is_listed_by_row_and_the_paste_can_be_mended():
    app = App("/decks/import")
    pasted = "kind\ttext\nstage\tI met _.\n" + "".join(f"filler\ta _ no. {n}\n" for n in range(9))
    paste(app, pasted)
    assert "9 left out" in app.text and "Row 3 · Left out a _ no. 0" in app.text
    app.tap("Notes: next page")
    assert "Row 11" in app.text
    app.tap("Cancel")
    assert app.find("Or paste").value == pasted and decks(app) == []


def test_cards_join_an_existing_deck_unless_it_would_pass_the_limit():
    app = with_deck(ATTIC, "/decks/import/mine")
    paste(app, "End: I left.")
    app.tap("Add 1 card")
    assert decks(app) == [Deck("Attic", (*ATTIC.cards, Card(Kind.END, "I left.")))]
    full = Deck("Full", ATTIC.cards * 2500)
    app = with_deck(full, "/decks/import/mine")
    paste(app, "End: I left.")
    app.tap("Add 1 card")
    assert "limit of 5,000" in app.toast and decks(app) == [full]


def packs(count):
    return json.dumps(
        [
            {
                "name": f"Pack {pack}",
                "white": [{"text": f"answer {pack}-{n}"} for n in range(100)],
                "black": [{"text": f"Prompt {pack}-{n} _.", "pick": 1} for n in range(40)],
            }
            for pack in range(count)
        ]
    ).encode()


def test_packs_are_picked_and_then_their_prompts_are_sorted():
    app = importing(packs(40))
    assert "Packs: 0 of 40 chosen" in app.text
    app.tap("Choose all")
    app.tap("#accept")
    assert "Choose fewer packs" in app.toast and decks(app) == []
    app.tap("Choose none")
    app.type("Search the packs", "37")
    app.tap("Pack 37")
    app.tap("Add 140 cards")
    assert app.route.startswith("/decks/sort/") and decks(app)[0].name == "Pack 37"

    def kinds():
        return [sum(card.kind is kind for card in decks(app)[0].cards) for kind in Kind]

    app.tap(app.page.one("#to-sort").all("input")[2])
    assert kinds() == [0, 39, 1, 100]
    app.tap("Sort them for me")
    assert kinds() == [10, 20, 10, 100]
    app.tap("Undo")
    assert kinds() == [0, 39, 1, 100]


def test_guessing_goes_by_the_wording():
    texts = [
        "Then I ran.",
        "And that is why I hum.",
        "But I met _____.",
        "One day I woke up in _____.",
    ]
    guessed = guess_kinds([Card(Kind.BRIDGE, text) for text in texts])
    assert [card.kind for card in guessed] == ["bridge", "end", "bridge", "stage"]


@pytest.mark.parametrize("label", ["Storytable deck", "Spreadsheet", "Plain text"])
def test_each_export_comes_back_unchanged(label):
    app = with_deck(ATTIC, "/decks/share/mine")
    app.tap(label)
    name, content, _ = app.did(Download)[-1]
    other = importing(content.encode(), name)
    other.tap("#accept")
    assert decks(other) == [ATTIC]


def test_the_template_can_be_imported():
    app = App("/decks/import")
    app.tap("Download a template")
    name, content, _ = app.did(Download)[-1]
    give(app, content, name).tap("#accept")
    assert {card.kind for card in decks(app)[0].cards} == set(Kind)


def link_route(deck):
    app = with_deck(deck, "/decks/share/mine")
    app.tap("Copy link")
    return app.did(Copy)[-1].text.partition("#")[2]


def test_a_link_is_previewed_never_replaces_a_deck_and_adds_itself_once():
    namesake, route = Deck("Attic", ATTIC.cards[:1]), link_route(ATTIC)
    app = with_deck(namesake, route)
    assert "Zoë’s hat" in app.text and decks(app) == [namesake]
    app.tap("Add to my decks")
    app.go(route)
    app.tap("Play with this deck")
    assert decks(app) == [Deck("Attic 2", ATTIC.cards), namesake]
    assert app.route.startswith("/storytime/new/")


def test_a_link_that_was_cut_short_says_so():
    assert "cut short" in App(link_route(ATTIC)[:-12]).text


def test_a_qr_code_is_drawn_when_it_fits():
    for route, fits in (("/decks/share/mine", True), ("/decks/share/space", False)):
        app = with_deck(ATTIC, route)
        app.tap("Show QR code")
        app.wait()
        assert (bool(app.page.all(".qr-code")), "too big for a QR code" in app.text) == (fits, not fits)


def test_a_deck_too_big_for_a_link_still_leaves_as_a_file():
    chance = random.Random(1)
    cards = tuple(Card(Kind.FILLER, chance.randbytes(150).hex()) for _ in range(4000))
    app = with_deck(Deck("Huge", cards), "/decks/share/mine")
    assert "limit of 1 MB" in app.text
    app.tap("Storytable deck")
    assert st.load_deck(app.did(Download)[-1].content).cards == cards


def test_write_ins_are_kept_once_from_finished_stories_and_the_table():
    def written(story):
        return [fill.written for fill in story.fills if fill.written]

    game = st.new_game(["Fox", "Owl"], st.builtin_deck("space"), st.Rules(write_ins=True, never_ending=True))
    while not (written(game.story) and any(written(each.story) for each in game.finished)):
        move = st.legal_moves(game)[0]
        writing = isinstance(move, st.Play) and move.card.write_in
        game = st.apply(game, replace(move, text=f"joke {game.turn}") if writing else move)
    first, *rest = [text for each in game.finished for text in written(each.story)] + written(game.story)
    app = App("/decks")
    app.stock(GAMES, "one", SavedGame(game))
    for told in (f"Kept {len(rest)} Filler", f"already had {len(rest)}"):
        app.go("/decks/keep/one")
        app.tap(f"Filler {first}")
        app.tap("#keep")
        assert told in app.toast
    assert [deck.cards for deck in decks(app)] == [tuple(Card(Kind.FILLER, text) for text in rest)]
    app.stock(DECKS, "plots", replace(game.deck, name="Plotted", sources=()))
    app.go("/decks/keep/one")
    app.type("Put them in", "plots")
    app.tap("#keep")
    kept = app.saved(DECKS, "plots")
    assert len(kept.cards) > len(game.deck.cards) and kept.plots == game.deck.plots


def test_when_the_workbook_reader_cannot_be_fetched_the_screen_says_so_and_stops_waiting():
    app = App("/decks/import")
    app.load = lambda bundle, then: then(bundle != "xlsx")
    give(app, next(SAMPLES.glob("same/*.xlsx")).read_bytes())
    assert "could not be fetched" in app.toast and "Reading…" not in app.text


def test_back_from_a_preview_returns_to_what_was_pasted():
    app = App("/decks/import")
    paste(app, "Stage: It began.\nFiller: a hat")
    app.tap("Back")
    assert app.find("Or paste").value == "Stage: It began.\nFiller: a hat"


def test_a_plots_spare_lines_are_sorted_too():
    lines = [Card(Kind.BRIDGE, f"Line {number}.", plot="Ours") for number in range(8)]
    app = App()
    app.stock(DECKS, "d", Deck("Ours", tuple(lines[:4]), spares=tuple(lines[4:])))
    app.go("/decks/sort/d/0")
    assert "Line 7." in app.text
    app.tap("Sort them for me")
    for cards in (decks(app)[0].cards, decks(app)[0].spares):
        assert Counter(card.kind for card in cards) == {Kind.STAGE: 1, Kind.BRIDGE: 2, Kind.END: 1}


def test_sorting_leaves_the_cards_from_before_the_import_alone():
    old = [Card(Kind.BRIDGE, f"One day I woke {number}.", plot="Old") for number in range(4)]
    new = [Card(Kind.BRIDGE, f"Line {number}.") for number in range(4)]
    app = App()
    app.stock(DECKS, "d", Deck("Ours", (old[0], *new), spares=tuple(old[1:])))
    app.go("/decks/sort/d/1")
    app.tap("Sort them for me")
    assert [card for card in decks(app)[0].every_card if card.plot] == old
