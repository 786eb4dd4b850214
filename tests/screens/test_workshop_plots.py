from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from screens.driver import App
from screens.test_workshop_editor import choose, editing, shown, write
from storytable import storytime as st
from storytable.storytime import Card, Kind, TitleCard
from storytable_web.storytime import deckfiles
from storytable_web.storytime.storage import DECKS, GAMES

SPACE = st.builtin_deck("space")
LINES = (
    ("Stage", "We took _ on a picnic."),
    ("Bridge", "Wasps chased [star]."),
    ("End", "We ate in the car."),
)


def with_picnic():
    app = editing(())
    app.tap("Add a plot")
    app.type("Title", " The  Picnic ")
    app.tap("#plot-picture")
    app.type("Search the pictures", "🐝")
    app.tap("#pick-e-1f41d")
    app.tap("Park")
    app.reload()
    app.tap("Add the plot")
    for kind, text in LINES:
        write(app, kind, text)
    return app


def copied():
    app = App("/decks")
    app.stock(DECKS, "mine", replace(SPACE, name="Mine", sources=()))
    app.go("/decks/open/mine")
    return app


def deck(app):
    return app.saved(DECKS, "mine")


def played(app):
    app.tap("Play")
    app.tap("Start the game")
    return app.saved(GAMES, app.route.rpartition("/")[2]).game


def test_a_deck_with_no_plots_shows_only_the_way_to_add_one():
    app = editing()
    choose(app, "Stage")
    assert app.text.lower().count("plot") == 1 and not app.page.all("#new-picture")


def test_a_new_plot_is_written_previewed_and_told_first():
    app = with_picnic()
    assert deck(app).title_cards == (TitleCard("The Picnic", "🐝", "park"),)
    assert {card.plot for card in deck(app).cards} == {"The Picnic"}
    sample = app.page.one(".workshop-sample")
    assert "on a picnic. Wasps chased" in sample.text and sample.all(".backdrop-park")
    assert "To add: 2 Stages, 5 Bridges and 2 Ends." in app.text
    game = played(app)
    assert game.story.plot == "The Picnic"
    heard = st.Heard().after("The Picnic", ())
    assert st.new_game(game.players, game.deck, game.rules, 3, heard).story.plot == "The Picnic"


def test_a_half_written_segment_keeps_its_plot_and_picture_through_a_reload():
    app = copied()
    app.tap("#plot-2")
    app.type("Text of", "I met _.")
    app.tap("#new-picture")
    app.type("Search the pictures", "🐝")
    app.tap("#pick-e-1f41d")
    app.reload()
    app.submit("Text of")
    assert deck(app).cards[-1] == Card(Kind.STAGE, "I met _____.", picture="🐝", plot=SPACE.plots[2].title)


@pytest.mark.parametrize(("title", "reason"), [(" ", "a title"), (SPACE.plots[0].title, "already has")])
def test_a_plot_needs_a_title_of_its_own(title, reason):
    app = copied()
    app.tap("Add a plot")
    app.type("Title", title)
    app.tap("Add the plot")
    assert reason in app.toast and len(deck(app).plots) == 6


def test_renaming_a_plot_takes_its_cards_along_even_deleted_ones():
    app = with_picnic()
    app.tap("Delete: We ate")
    app.tap("Edit the plot")
    app.type("Title", "Lunch")
    app.tap("Save")
    app.tap("Undo delete")
    assert [(plot.title, len(plot.segments)) for plot in deck(app).plots] == [("Lunch", 3)]


def test_a_deleted_plot_comes_back_whole():
    app = copied()
    before = deck(app)
    app.tap("#plot-1")
    assert "49 cards in this plot" in app.text
    app.tap("Edit the plot")
    app.tap("Delete the plot")
    assert deck(app).plots == before.plots[:1] + before.plots[2:]
    app.tap("Undo")
    assert deck(app) == before


@pytest.mark.parametrize("to", ["", SPACE.plots[3].title])
@pytest.mark.parametrize("card", [SPACE.cards[0], SPACE.spares[0]])
def test_a_card_moves_to_another_plot_or_to_none(card, to):
    app = copied()
    app.type("Search the cards", card.text)
    app.tap(f"#card-{SPACE.every_card.index(card)}")
    app.type("#change-plot", to)
    app.tap("Save")
    expected = Counter(SPACE.every_card) - Counter([card]) + Counter([card._replace(plot=to)])
    assert Counter(deck(app).every_card) == expected


def test_a_filler_written_in_a_plot_is_shared_and_on_show():
    app = with_picnic()
    write(app, "Filler", "a yak")
    assert deck(app).cards[-1] == Card(Kind.FILLER, "a yak") and shown(app) == ["a yak"]


def test_a_shared_deck_shows_its_plots_and_keeps_them():
    app = App(deckfiles.share_link(SPACE, "")[1:])
    app.wait()
    assert [each.text for each in app.page.all(".workshop-scene")] == [plot.title for plot in SPACE.plots]
    app.tap("Add to my decks")
    assert app.saved(DECKS, app.route.rpartition("/")[2]).plots == SPACE.plots


def test_a_few_cards_of_ones_own_are_in_the_first_hands():
    own = [Card(Kind.FILLER, f"goose {number}") for number in range(4)]
    game = played(editing(own))
    assert {card.text for card in own} <= {card.text for hand in game.hands for card in hand}


def test_a_half_made_plot_of_version_3_opens():
    app = editing()
    fixture = Path(__file__).parents[1] / "fixtures/saves/card-draft-v3.json"
    app.storage.put("storytable:card-draft:mine", fixture.read_text(encoding="utf-8"))
    app.reload()
    app.tap("Add the plot")
    assert deck(app).title_cards == (TitleCard("The Picn", "🐝", "park"),)
    assert app.find("Text of").value == "We took _"


def test_plots_and_cards_have_pages_of_their_own():
    app = App()
    app.stock(DECKS, "all", st.mix_decks(list(st.builtin_decks().values())))
    app.go("/decks/open/all")
    first = app.text
    app.tap("Plots: next page")
    assert app.text != first and app.find("Plots: next page") is not app.find("Cards: next page")
