"""A whole room making stories on one screen."""

from pathlib import Path

import pytest

from screens.driver import App
from storytable import storytime as st
from storytable.storytime.cards.deck import BUILTIN
from storytable_web.kit.runtime.effects import Announce, FullScreen
from storytable_web.storytime.storage import DECKS, HIDDEN
from storytable_web.storytime.storybook.storage import STORIES

ROUTE = "/storytime/together"
VERSION_1 = Path(__file__).parent.parent / "fixtures/saves/together-v1.json"


def offers(app):
    return [card.text for card in app.page.all(".together-text")]


def question(app):
    return app.page.one("h1").text


def so_far(app):
    return app.page.one(".together-story").all("p")[-1].text


def with_plot(app):
    if app.page.all(".title-card"):
        app.tap("#do-pick-0")
    return app


def write(app, text):
    with_plot(app)
    app.tap("D Our own words")
    app.type("Our own words", text)
    app.tap("Use these words")


def finish(app):
    while not app.page.all("#show"):
        app.tap("#do-pick-0")
    app.tap("Skip to the end")
    return app.page.one(".prose").text


def choose(app, *options, deck=None):
    app.tap("Options")
    if deck:
        app.type("Deck", deck)
    for option in options:
        app.tap(option)
    app.tap("Close")


def saved(app, save_type):
    return [app.saved(save_type, entry.id) for entry in app.loop.store.entries(save_type.name)]


def test_it_is_one_tap_from_home_and_a_letter_picks_its_card():
    app = App()
    app.tap("Together")
    assert (app.route, question(app)) == (ROUTE, "Which story shall we tell?")
    app.tap("A ")
    assert question(app) == "How does it begin?"
    cards = offers(app)
    assert [each.text for each in app.page.all(".together-letter")] == ["A", "B", "C", "D"]
    app.tap("B ")
    assert (so_far(app), question(app)) == (cards[1], "What fills the blank?")
    assert f"C: {offers(app)[2]}" in app.did(Announce)[-1].text
    app.tap("Take back the last card")
    assert offers(app) == cards
    app.tap("Other cards")
    assert not set(offers(app)) & set(cards)


@pytest.mark.parametrize("deck", BUILTIN)
@pytest.mark.parametrize(("length", "lines"), [("Short", 3), ("Long", 5)])
def test_a_story_ends_in_the_show_and_goes_into_the_storybook(deck, length, lines):
    app = App(ROUTE)
    choose(app, length, deck=deck)
    text = finish(app)
    (kept,) = saved(app, STORIES)
    assert (kept.story.text, len(kept.story.segments)) == (text, lines)
    assert kept.deck == st.builtin_deck(deck).name and kept.backdrop != "plain"
    app.tap("Show it again")
    assert "point" not in app.page.one(".show-progress").text
    app.reload()
    assert app.page.one(".prose").text == text and len(saved(app, STORIES)) == 1


def test_a_reload_finds_the_same_story_cards_and_options():
    app = App(ROUTE)
    choose(app, "30 s", deck="space")
    app.tap("#do-pick-2")
    before = app.text
    app.reload()
    assert app.text == before


def test_a_lessons_stories_make_a_booklet_in_one_step():
    app = App(ROUTE)
    texts = [finish(app)]
    for _ in range(2):
        app.tap("Next story")
        texts.append(finish(app))
    assert len(set(texts)) == 3
    app.tap("Share")
    app.tap("Delete this story")
    app.go(ROUTE)
    assert "Share" not in app.text
    app.tap("Booklet of 2 stories")
    app.tap("Include the players’ names")
    assert "2 stories told by everybody" in app.page.one(".storybook-cover").text


def test_share_and_the_booklet_lead_back_to_the_finished_story():
    app = App(ROUTE)
    finish(app)
    before = app.text
    for name in ("Share", "Booklet of 1 story"):
        app.tap(name)
        app.tap("Back")
        assert (app.route, app.text) == (ROUTE, before)


def test_a_new_lesson_starts_a_new_booklet_and_can_be_undone():
    app = App(ROUTE)
    finish(app)
    app.tap("Options")
    app.tap("Start a new lesson")
    assert question(app) == "Which story shall we tell?"
    app.tap("Undo")
    assert app.find("Booklet of 1 story")
    app.tap("Options")
    app.tap("Start a new lesson")
    finish(app)
    assert app.find("Booklet of 1 story") and len(saved(app, STORIES)) == 2


def test_the_rooms_own_words_can_have_blanks_name_the_star_and_be_saved_once():
    app = App(ROUTE)
    for text in ("I met ___.", "a <b>goose</b>", "[star] sang."):
        write(app, text)
    assert finish(app).startswith("I met a <b>goose</b>. The <b>goose</b> sang.")
    for _ in range(2):
        app.tap("Save our own cards")
        app.tap("Save 3 cards")
    assert "already" in app.toast
    (deck,) = saved(app, DECKS)
    assert {card.text for card in deck.cards} == {"I met _____.", "a <b>goose</b>", "⟨star⟩ sang."}


def test_own_sentences_do_not_run_together():
    app = App(ROUTE)
    for text in ("I met ___ ", "a goose", "I fed [star]", "It bit me (hard!)"):
        write(app, text)
    assert finish(app).startswith("I met a goose. I fed the goose. It bit me (hard!) ")


def test_own_words_are_not_lost_by_a_refusal_by_closing_or_by_taking_them_back():
    app = App(ROUTE)
    write(app, "___ " * 5)
    assert "the limit is 4" in app.toast and app.find("Our own words").value == "___ " * 5
    app.type("Our own words", "It began.")
    app.tap("Close")
    app.tap("Home")
    app.back()
    app.tap("D Our own words")
    app.tap("Use these words")
    app.tap("Take back the last card")
    app.tap("D Our own words")
    assert app.find("Our own words").value == "It began."


def test_the_timer_picks_by_chance_and_waits_while_paused_or_while_somebody_writes():
    app = with_plot(App(ROUTE))
    app.wait(100_000)
    cards = offers(app)
    choose(app, "30 s", "15 s")
    app.wait(10_500)
    assert app.find("Pause the timer").text == "5"
    for hold, release in (("Pause the timer", "Start the timer"), ("D Our own words", "Close")):
        app.tap(hold)
        app.wait(60_000)
        app.tap(release)
    assert offers(app) == cards
    app.wait(5000)
    assert so_far(app) in cards and app.find("Pause the timer").text == "15"
    assert f"Time is up, so chance picked {'ABC'[cards.index(so_far(app))]}." in app.toast
    app.wait(600_000)
    assert app.page.all("#show") and not app.timers


def test_any_deck_will_do_even_one_that_lacks_a_kind_or_is_deleted():
    app = App(ROUTE)
    app.stock(DECKS, "d", st.Deck("Petit", (st.Card(st.Kind.STAGE, "Voici _____."),), "fr"))
    choose(app, "15 s", deck="d")
    assert app.page.one(".together-text").attrs["lang"] == "fr"
    app.tap("#do-pick-0")
    app.wait(60_000)
    assert "no card for this part" in app.text
    write(app, "un chat")
    app.storage.remove("storytable:deck:d")
    app.reload()
    assert "“Petit” can no longer be opened" in app.toast
    assert finish(app).startswith("Voici un chat.")


def test_a_hidden_card_is_never_offered():
    app = with_plot(App(ROUTE))
    app.tap("Other cards")
    hidden = app.loop.model.together.offers[0].text
    app.stock(HIDDEN, "device", (hidden,))
    app.reload()
    assert hidden not in [card.text for card in app.loop.model.together.deck.cards]


def test_full_screen_is_offered_only_where_it_works():
    app = App(ROUTE, can_fill_screen=True)
    app.tap("Full screen")
    assert app.did(FullScreen) and "Full screen" not in App(ROUTE).html


def test_a_version_1_lesson_opens():
    app = App()
    app.storage.put("storytable:together:device", VERSION_1.read_text("utf-8").strip())
    app.go(ROUTE)
    assert so_far(app) == "I met a goose." and app.find("Pause the timer").text == "30"
