"""Quick play, Today's deal, Together, the storybook and printing, with the German and Spanish decks."""

import json
from contextlib import contextmanager
from functools import partial

import pytest

from screens.driver import App
from screens.playing import game_in, play_until
from screens.stories import book_of, told
from screens.test_solo import DAILY, TODAY
from screens.test_storybook_paper import Sketch
from screens.test_storybook_story import copied, reading
from screens.test_together import ROUTE, choose, finish, saved, so_far, with_plot
from sitebuild.languages import babel_format, speak
from storytable import storytime as st
from storytable.language import ENGLISH, use_language
from storytable.storytime.solo import ladder
from storytable_web.kit.links import pack
from storytable_web.kit.runtime.effects import Insert
from storytable_web.storytime.players import YOU
from storytable_web.storytime.routes import FIRST_DEALS, QUICK, way_to_par
from storytable_web.storytime.same_deal import deal_link
from storytable_web.storytime.solo.storage import RECORD
from storytable_web.storytime.storage import DECKS, GAMES
from storytable_web.storytime.storybook import routes
from storytable_web.storytime.storybook.storage import STORIES, STORY

DOG = st.samples("de").fillers[0]


@contextmanager
def speaking(code):
    """Our words stay English, but for the first opponent's name."""
    with pytest.MonkeyPatch.context() as patch:
        doze = st.LADDER[0]._replace(name="Dösi")
        patch.setitem(ladder._BY_KEY, "doze", doze)
        patch.setattr(st, "LADDER", (doze, *st.LADDER[1:]))
        patch.setattr(ladder, "LADDER", st.LADDER)
        use_language(code, None, partial(babel_format, code))
        try:
            yield
        finally:
            speak(ENGLISH)


@pytest.mark.parametrize("code", ["de", "es"])
@pytest.mark.parametrize("route", [QUICK, FIRST_DEALS[3], DAILY])
def test_a_game_alone_is_dealt_from_the_language_s_own_deck(route, code):
    with speaking(code):
        assert game_in(App(route)).deck == st.builtin_deck(code)


def test_quick_play_keeps_to_its_language_once_every_plot_is_told():
    with speaking("de"):
        app = App(QUICK)
        for _ in range(2):
            play_until(app)
            app.go(QUICK)
            assert game_in(app).deck == st.builtin_deck("de")


def test_a_ladder_game_begun_in_german_goes_on_in_english_and_its_link_opens():
    with speaking("de"):
        app = App(QUICK)
        begun = game_in(app)
        link = deal_link(saved(app, GAMES)[0], "")
        assert begun.players[1].name == "Dösi"
    friend = App(link.partition("#")[2])
    friend.tap("Start the game")
    app.reload()
    for each in (app, friend):
        assert game_in(each).players[1].name == "Doze" and game_in(each).hands == begun.hands
    play_until(app)
    assert "Dösi" not in app.text and "⟨" not in app.text


def test_a_day_has_one_first_try_and_one_record_in_every_language():
    with speaking("de"):
        app = App(DAILY)
    app.go(DAILY)
    assert game_in(app).deck.language == "de"
    play_until(app)
    (result,) = app.saved(RECORD, "device").results
    assert result.par == st.daily_deal(TODAY).par
    with speaking("es"):
        app.go(DAILY)
        assert app.page.all("#daily-result") and app.saved(RECORD, "device").streak(TODAY) == 1
        app.go(way_to_par(st.date_of(TODAY)))
        assert app.page.one("#par-step").one(".text").attrs["lang"] == "es"


@pytest.mark.parametrize("code", ["de", "es"])
def test_together_keeps_to_its_language_past_the_last_plot(code):
    with speaking(code):
        app, deck = App(ROUTE), st.builtin_deck(code)
        for _ in range(len(deck.plots) + 2):
            assert "⟨" not in finish(app)
            app.tap("Next story")
    stories = [kept.story for kept in saved(app, STORIES)]
    assert {story.plot for story in stories} == {plot.title for plot in deck.plots}
    assert {card for story in stories for card in story.cards} <= set(deck.every_card)


def test_a_story_told_together_ends_in_the_language_that_it_began_in():
    app = with_plot(App(ROUTE))
    app.tap("#do-pick-0")
    with speaking("de"):
        app.reload()
        finish(app)
        app.tap("Next story")
        finish(app)
    english, german = sorted(saved(app, STORIES), key=lambda kept: kept.at)
    assert not set(english.story.cards) & set(st.builtin_deck("de").every_card)
    assert set(german.story.cards) <= set(st.builtin_deck("de").every_card)


def test_a_deck_in_another_language_is_marked_and_begins_a_new_story():
    app = with_plot(App(ROUTE))
    app.tap("#do-pick-0")
    begun = so_far(app)
    app.tap("Options")
    assert app.front.all("option")[-1].text == "Puro cuento · In Spanish"
    app.type("Deck", "es")
    assert app.page.all(".title-card") and "another language" in app.toast
    app.tap("Undo")
    assert so_far(app) == begun


def german_room(*segments):
    app = App(ROUTE)
    cards = [
        st.make_card(kind, text) for kind, text in zip((st.Kind.STAGE, st.Kind.END), segments, strict=True)
    ]
    app.stock(DECKS, "mine", st.Deck("Meins", (*cards, DOG), "de"))
    choose(app, deck="mine")
    app.tap("#do-pick-0")
    return app


def test_a_star_written_together_gets_its_other_forms():
    app = german_room("Ich fand _(akk).", "Ich ging zu [star](dat).")
    app.tap("D Our own words")
    app.type("Our own words", "einen alten Kater")
    assert app.front.one(".prose").text == "Ich fand einen alten Kater."
    app.tap("Use these words")
    app.tap("Take back the last card")
    app.tap("D Our own words")
    assert app.find("Our own words").value == "einen alten Kater"
    app.tap("Use these words")
    assert finish(app) == "Ich fand einen alten Kater. Ich ging zum Kater."


def test_a_segment_written_together_can_ask_for_a_form():
    app = german_room("Ich fand _(akk).", "Ich ging zu [star](dat).")
    app.tap("#do-pick-0")
    app.tap("D Our own words")
    app.tap("dem Hund (wem?)")
    app.tap("Blank: wen oder was?")
    star, blank = [effect.text for effect in app.did(Insert)]
    app.type("Our own words", f"Ich gab {star} {blank}.")
    assert app.front.one(".prose").text == "Ich gab dem Hund eine müde Hexe."
    app.tap("Use these words")
    assert finish(app).endswith("Ich gab dem Hund einen kleinen Hund.")


def german_story():
    kept = told(("Ich fand _____⟨akk⟩.", DOG), "Ich ging zu ⟨star⟩⟨dat⟩.", players=(YOU, st.LADDER[0].player))
    return kept._replace(told=kept.told._replace(story=st.Story(kept.story.segments, "de")))


def test_a_story_keeps_its_forms_wherever_it_goes():
    kept, whole = german_story(), "Ich fand einen kleinen Hund. Ich ging zum Hund."
    with speaking("de"):
        link = copied(reading(german_story()), "Link")
    sent = App(link.partition("#")[2])
    assert sent.page.one(".prose").text == whole and sent.page.one(".prose").attrs["lang"] == "de"
    assert "A friend" in sent.text and "Doze" in sent.text and "Dösi" not in sent.text
    assert whole in copied(reading(kept), "Text") and "zum Hund" in copied(reading(kept), "Blog")
    assert {"einen kleinen Hund", "zum Hund"} <= {text for _, _, text, _, _ in Sketch(kept).written}
    booklet = book_of({"a": kept}, routes.booklet(["a"]))
    assert booklet.page.one(".storybook-passages").text == whole


@pytest.mark.parametrize(("query", "found"), [("einen kleinen", 1), ("dem hund", 1), ("dösi", 1), ("akk", 0)])
def test_a_search_finds_forms_and_never_marks(query, found):
    app = book_of({"a": german_story()})
    with speaking("de"):
        app.type("Search the storybook", query)
    assert len(app.page.all(".storybook-tile")) == found


def test_released_stories_name_their_opponent_and_sender_in_the_reader_s_language():
    data = json.loads(STORY.dump(german_story())) | {"version": 2}
    data["players"][0] = {"name": "A friend", "level": None}
    with speaking("de"):
        assert "Dösi" in App(routes.shared(pack(json.dumps(data)))).text


def test_printed_cards_name_their_forms_only_in_a_deck_that_has_some():
    app = App()
    lines = (st.make_card(st.Kind.STAGE, "_ half _(dat)."), st.make_card(st.Kind.END, "Ich mag [star](akk)."))
    app.stock(DECKS, "with", st.Deck("Mit", (*lines, DOG), "de"))
    app.stock(DECKS, "without", st.Deck("Ohne", (st.make_card(st.Kind.STAGE, "Da war _."), DOG), "de"))
    app.go("/decks/print/with")
    cards = app.page.one(".print-only").all(".print-card")
    assert [[form.text for form in card.all(".print-form")] for card in cards] == [
        ["Nominativ", "Dativ"],
        ["Akkusativ"],
        ["Nominativ", "Akkusativ", "Dativ"],
    ]
    assert "wem? einem kleinen Hund dem Hund" in cards[2].text and "⟨" not in app.text
    app.go("/decks/print/without")
    assert not app.page.all(".print-form") and "einem" not in app.text
