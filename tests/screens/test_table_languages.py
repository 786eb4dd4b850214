"""The table keeps codes and not words, and gets the grammar of its deck right."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from screens.driver import App
from screens.playing import at_table, game_in, step
from storytable import language
from storytable import storytime as st
from storytable.storytime.saves import GAME
from storytable_web.storytime import rulebook
from storytable_web.storytime.aloud import spoken
from storytable_web.storytime.cards import type_size
from storytable_web.storytime.players import YOU
from storytable_web.storytime.same_deal import DEAL, Deal
from storytable_web.storytime.storage import GAMES
from storytable_web.storytime.storybook.storage import STORY
from storytable_web.storytime.table.narration import what_changed

FIXTURES = Path(__file__).parents[1] / "fixtures" / "saves"
DECK = st.builtin_deck("everyday")


def test_a_released_game_knows_its_player_called_you():
    game = GAMES.format.load((FIXTURES / "table-v2-daily.json").read_bytes()).game
    assert [player.you for player in game.players] == [True, False]
    assert GAME.load(GAME.dump(game)).players == game.players


def test_a_released_story_and_deal_know_theirs():
    story = json.loads((FIXTURES / "story-v2.json").read_bytes())
    story["players"][0]["name"] = "You"
    assert [player.you for player in STORY.open(story).players[:2]] == [True, False]
    deal = DEAL.data(Deal((st.Player("You"), st.Player("Ann")), st.Rules(), 1, ("everyday",), DECK, ()))
    assert not DEAL.open(deal).players[0].you and DEAL.open(deal | {"version": 2}).players[0].you


def test_you_is_saved_with_no_word():
    text = GAME.dump(st.new_game([YOU, st.LADDER[0].player], DECK))
    assert json.loads(text)["players"][0] == {
        "name": "",
        "level": None,
        "picture": "🐼",
        "opponent": "",
        "you": True,
    }


@pytest.mark.parametrize("name", ["You", "Du", "Tú"])
def test_a_typed_name_is_only_a_name(name):
    app = at_table(st.new_game([name, "Ann"], DECK))
    assert app.page.one("h1").text == f"Pass to {name}"


def writing(tag, stage, end="Ende."):
    """Ann has laid the Stage, and Bo has begun to write a Filler for its first blank."""
    first, last = st.make_card(st.Kind.STAGE, stage), st.make_card(st.Kind.END, end)
    filler = st.samples(tag).fillers[1]
    deck = st.Deck("Test", (first, last, *[filler] * 8), tag)
    game = st.new_game(["Ann", "Bo"], deck, st.Rules(write_ins=True))
    cards = [card.revealed for card in deck.numbered]
    game = replace(game, hands=(tuple(cards[:5]), tuple(cards[5:])))
    app = at_table(st.apply(game, st.Play(game.hand[0])), open_hands=True)
    app.tap("Draw or write your own")
    return app


def told_with_the_end(app):
    app.tap("Play it")
    game = game_in(app)
    return st.apply(game, st.Play(game.hand[0])).finished[0].text


def star_names(app):
    return [field.attrs["value"] for field in app.page.one("#own-star").all("input")]


def test_a_german_star_needs_one_tap_and_keeps_its_articles():
    app = writing("de", "Ich fand _(akk).", "Ich ging zu [star](dat), und [star] lachte.")
    assert app.page.one(".own-hint").text.startswith("wen oder was?") and not app.page.all("#own-star")
    app.type("Your Filler", "einen kleinen Drachen")
    assert app.page.one(".table-write").one(".prose").text == "Ich fand einen kleinen Drachen."
    assert star_names(app) == ["der Drache", "den Drachen", "dem Drachen"]
    assert (
        told_with_the_end(app)
        == "Ich fand einen kleinen Drachen. Ich ging zum Drachen, und der Drache lachte."
    )


def test_a_wrong_guess_is_put_right_by_a_tap_or_by_typing():
    app = writing("de", "Ich spielte mit _(dat).", "Ich sah [star](akk), und [star] lachte.")
    app.type("Your Filler", "einem Pony")
    app.tap("das Pony")
    app.type("wen oder was?", "das Tier")
    assert told_with_the_end(app) == "Ich spielte mit einem Pony. Ich sah das Tier, und das Pony lachte."


def test_a_star_of_unknown_gender_is_not_played_until_somebody_chooses():
    app = writing("de", "Ich spielte mit _(dat).", "Ich sah [star](akk).")
    app.type("Your Filler", "einem Zorg")
    before = game_in(app)
    app.tap("Play it")
    assert game_in(app) == before and "Choose which is right first." in app.text and not star_names(app)
    app.tap("das Zorg")
    assert told_with_the_end(app) == "Ich spielte mit einem Zorg. Ich sah das Zorg."


def test_other_words_get_a_fresh_guess_and_a_wrong_case_is_pointed_out():
    app = writing("de", "Ich spielte mit _(dat).", "Ich sah [star](akk).")
    app.type("Your Filler", "einem Pony")
    app.type("wen oder was?", "das Tier")
    app.type("Your Filler", "eine Katze")
    app.tap("Do you mean “einer Katze”?")
    assert told_with_the_end(app) == "Ich spielte mit einer Katze. Ich sah die Katze."


def test_a_filler_that_nobody_writes_on_has_its_own_forms():
    app = writing("de", "Ich spielte mit _(dat).")
    game = game_in(app)
    assert st.apply(game, st.Play(game.hand[0])).story.text == "Ich spielte mit einer müden Hexe."


def test_a_spanish_star_is_named_again_with_no_question():
    app = writing("es", "Vi _.", "Le hablé a [star].")
    app.type("Your Filler", "un pato")
    assert "just one person or thing" in app.text and not app.page.all("#own-star")
    assert told_with_the_end(app) == "Vi un pato. Le hablé al pato."


@pytest.mark.parametrize("key", ["de", "es"])
def test_a_whole_party_game_shows_no_mark(key):
    rules = replace(st.party_rules(), stories=2)
    app = at_table(st.new_game(["Ann", "Bo"], st.builtin_deck(key), rules, seed=1))
    while not app.page.all("#ending"):
        assert "⟨" not in app.text
        assert all(
            each.attrs.get("lang") == key or "your own" in each.text
            for hand in app.page.all("#hand")
            for each in hand.all(".text")
        )
        step(app)


def test_a_card_is_spoken_in_its_language():
    assert spoken("Ich gab ⟨star⟩⟨dat⟩ _____⟨akk⟩.", "de") == "Ich gab dem Star Lücke."


def test_set_up_keeps_to_the_interfaces_language(monkeypatch):
    monkeypatch.setattr(language, "_current", language._current._replace(code="de"))
    app = App()
    app.go("/storytime/new")
    names = [each.one("b").text for each in app.page.one(".setup-decks").all("label")]
    assert names[1:3] == [st.builtin_name("de"), st.builtin_name("everyday")]
    app.tap("Start the game")
    assert game_in(app).deck == st.builtin_deck("de")


@pytest.mark.parametrize("code", ["en", "de", "es"])
def test_the_example_in_the_rules_keeps_to_one_plot(code, monkeypatch):
    monkeypatch.setattr(rulebook, "_DECK", st.builtin_keys(code)[0])
    (plot,) = {segment.card.plot for segment in rulebook._story(filled=True).segments}
    assert plot


def test_one_long_word_makes_the_type_smaller():
    texts = ("ein Hund mit Hut", "ein Weihnachtsmann", "ein Meerschweinchenzüchter")
    assert [type_size(text) for text in texts] == ["", "long", "longer"]


@pytest.mark.parametrize("text", ["¿Y el alcalde?", "Er rief: „Hilfe!“", "It rained."])
def test_a_card_is_announced_with_only_its_own_stop(text):
    deck = st.Deck("Test", (st.make_card(st.Kind.STAGE, text),) * 11 + (st.make_card(st.Kind.END, text),))
    game = st.new_game(["Ann", "Bo"], deck, seed=1)
    game = st.apply(game, st.Play(game.hand[0]))
    assert f": {text} Bo’s turn." in what_changed(st.view(game, 1), -1)
