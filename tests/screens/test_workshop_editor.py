from pathlib import Path

import pytest

from screens.driver import App
from storytable import storytime as st
from storytable.storytime import Card, Deck, Kind
from storytable.storytime.balance import CARDS_FOR_TWO, run_trial
from storytable_web.kit.runtime.effects import Announce, Focus, Insert
from storytable_web.kit.storage.deleted import recently_deleted
from storytable_web.storytime.storage import DECKS, GAMES, SavedGame
from storytable_web.storytime.workshop.storage import DRAFTS

SMALL = (
    Card(Kind.STAGE, "I met _____."),
    Card(Kind.FILLER, "a yak"),
    Card(Kind.BRIDGE, "Gran’s tea went cold."),
    Card(Kind.END, "I went home."),
)


def editing(cards=SMALL):
    app = App("/decks")
    app.stock(DECKS, "mine", Deck("Mine", tuple(cards)))
    app.go("/decks/open/mine")
    return app


def cards(app):
    return app.saved(DECKS, "mine").cards


def shown(app):
    return [each.text for grid in app.page.all(".workshop-cards") for each in grid.all(".text")]


def choose(app, kind):
    app.tap(app.find(kind, ("input",)))


def write(app, kind, text):
    choose(app, kind)
    app.type("Text of", text)
    app.submit("Text of")


def numbered(count):
    return [Card(Kind.FILLER, f"goose {number}") for number in range(count)]


def balanced(shares):
    texts = [("stage", "I met _____"), ("bridge", "I hid _____"), ("bridge", "I ran"), ("end", "I left")]
    segments = [Card(Kind(kind), f"{text} at {n}.") for n in range(shares) for kind, text in texts]
    return (*segments, *numbered(2 * shares))


def test_a_joke_goes_from_nothing_to_a_game():
    app = App("/decks")
    app.tap("New deck")
    assert app.did(Focus)[-1].id == "new-text"
    app.type("Text of", "  Aunt  Pat’s trifle ")
    assert "aunt pat’s trifle" in app.page.one(".yours").text.lower()
    app.submit("Text of")
    assert app.find("Text of").value == ""
    assert app.did(Announce)[-1].text == "Filler added. The deck has 1 card."
    app.tap("Play")
    app.tap("Start the game")
    game = app.saved(GAMES, app.route.rpartition("/")[2]).game
    assert Card(Kind.FILLER, "Aunt Pat’s trifle") in game.deck.cards


def test_the_sample_story_fills_a_new_segments_blanks():
    app = editing()
    choose(app, "End")
    app.type("Text of", "I sold _ to [blank].")
    yours = app.page.one(".yours")
    assert yours.text.startswith("I sold ") and len(yours.all(".filled")) == 2
    assert app.page.one(".prose").text.startswith("I met a yak. Gran’s tea went cold. I sold")


@pytest.mark.parametrize("place", ["new", "change"])
def test_a_filler_says_why_it_takes_no_blank_and_becomes_a_bridge_only_when_asked(place):
    app = editing()
    if place == "change":
        app.tap("#card-1")
    app.tap("Insert a blank")
    assert app.find("Text of").name == "Text of the Filler" and not app.did(Insert)
    assert "A Filler goes into a blank" in app.front.text
    app.tap("Make this card a Bridge")
    assert app.find("Text of").name == "Text of the Bridge" and "A Filler goes into" not in app.text
    assert app.did(Insert) == [Insert(f"{place}-text", "_____")]


def test_a_card_that_becomes_a_filler_loses_its_star_and_blanks_until_undone():
    app = editing()
    choose(app, "Bridge")
    app.type("Text of", "a _ llama [star]")
    choose(app, "Filler")
    assert app.find("Text of").value == "a llama" and "taken out" in app.toast
    app.tap("Undo")
    assert app.find("Text of the Bridge").value == "a _ llama [star]"


@pytest.mark.parametrize(
    ("kind", "text", "reason"),
    [
        ("Stage", "  ", "Write something"),
        ("Stage", "x" * 301, "limit is 300"),
        ("Stage", "_ _ _ _ _ _ and _ or _ or _ or _", "limit is 4"),
        ("Filler", "a _ hat", "cannot have a blank"),
    ],
)
def test_a_bad_card_is_refused_and_its_text_stays(kind, text, reason):
    app = editing()
    write(app, kind, text)
    assert reason in app.page.one("#new-advice").text
    assert (cards(app), app.find("Text of").value) == (SMALL, text)


def test_advice_shows_while_typing_and_never_blocks():
    app = editing()
    app.type("Text of", "A Yak")
    assert "already has this card" in app.text
    write(app, "Bridge", "I ate the _.")
    assert cards(app)[-1].text == "I ate the _____."
    app.tap("Check 1 card")
    assert shown(app) == ["I ate the blank."] and "Take out “the”" in app.text


def test_new_cards_get_the_same_advice_as_after_a_reload():
    app = editing()
    for text in ("A Yak.", "six geese", "six geese", "a swan"):
        write(app, "Filler", text)
    before = app.page.one("#cards").text
    app.reload()
    assert before.count("This is a double") == 2 and app.page.one("#cards").text == before


def test_the_meter_says_what_to_write_next():
    app = editing()
    assert "To add: 1 Bridge and 1 Filler." in app.text
    app.tap("Write a Bridge")
    assert app.find("Text of").name == "Text of the Bridge"
    write(app, "Bridge", "I hid _.")
    write(app, "Filler", "six geese")
    assert "well balanced" in app.text and "cannot be played alone" in app.text


def test_the_meter_says_how_many_can_play_and_starts_again_after_a_change():
    app = editing(st.builtin_deck("everyday").cards[::9])
    app.wait()
    assert run_trial(app.saved(DECKS, "mine")).summary in app.text
    write(app, "Filler", "six geese")
    assert "Trying the deck" in app.text
    app.wait()
    assert run_trial(app.saved(DECKS, "mine")).summary in app.text


def test_drafts_survive_a_reload_without_touching_the_deck():
    app = editing()
    before = app.storage.get("storytable:deck:mine")
    choose(app, "End")
    app.type("Text of", "Half a thou")
    app.tap("#card-1")
    app.type("Text of", "a yak in")
    app.reload()
    assert app.find("Text of the Filler").value == "a yak in"
    app.tap("Close")
    assert app.find("Text of the End").value == "Half a thou"
    assert app.storage.get("storytable:deck:mine") == before
    app.submit("Text of")
    assert app.saved(DRAFTS, "mine") is None


@pytest.mark.parametrize(
    ("deck", "after"),
    [
        (SMALL, ["I met _____.", "Zoë’s yak", "Gran’s tea went cold.", "I went home."]),
        (SMALL[1:3], ["Zoë’s yak", "Gran’s tea went cold."]),
        (SMALL[2:], ["Gran’s tea went cold.", "I went home.", "Dad reversed into _____"]),
    ],
    ids=["in place", "moved", "gone"],
)
def test_a_version_1_draft_opens_and_changes_only_its_own_card(deck, after):
    app = editing(deck)
    fixture = Path(__file__).parents[1] / "fixtures/saves/card-draft-v1.json"
    app.storage.put("storytable:card-draft:mine", fixture.read_text(encoding="utf-8"))
    app.reload()
    app.submit("Text of")
    assert [card.text for card in cards(app)] == after


def test_a_card_is_edited_given_another_kind_and_copied():
    app = editing()
    app.tap("#card-2")
    write(app, "End", "Gran left.")
    assert cards(app) == (*SMALL[:2], Card(Kind.END, "Gran left."), SMALL[3])
    app.tap("#card-1")
    app.type("Text of", "a second yak")
    app.tap("Add as a copy")
    assert [card.text for card in cards(app)[1:3]] == ["a yak", "a second yak"]
    assert app.did(Focus)[-1].id == "card-2"


def test_an_edit_that_was_closed_by_mistake_comes_back():
    app = editing()
    app.tap("#card-1")
    app.type("Text of", "a better yak")
    app.tap("Close")
    assert cards(app) == SMALL
    app.tap("Keep editing")
    assert app.find("Text of").value == "a better yak"


def test_deletions_are_undone_in_turn_and_later_cards_stay():
    app = editing()
    app.tap("Delete: a yak")
    app.tap("Delete: I met")
    write(app, "Filler", "six geese")
    app.tap("Undo")
    app.tap("Undo delete")
    assert cards(app) == (*SMALL, Card(Kind.FILLER, "six geese"))


def test_doubles_are_deleted_together_and_the_first_of_each_stays():
    app = editing(SMALL * 2)
    app.tap("To check")
    app.tap("Delete these 4")
    assert cards(app) == SMALL
    app.tap("Undo")
    assert cards(app) == SMALL * 2


def test_search_and_filter():
    app = editing()
    app.type("Search", "TEA gran's")
    assert shown(app) == ["Gran’s tea went cold."]
    app.type("Search", "went")
    app.tap("Ends")
    assert shown(app) == ["I went home."]
    app.type("Search", "_")
    assert "No card matches" in app.text
    app.tap("Show all cards")
    assert len(shown(app)) == 4


def test_a_full_deck_is_paged_proofread_and_takes_no_more():
    app = editing([*numbered(4999), Card(Kind.FILLER, "goose 7")])
    assert len(shown(app)) == 24
    app.wait()
    assert app.find("Check 1 card")
    app.tap("Cards: last page")
    app.wait(100)
    assert shown(app)[-1] == "goose 0"
    write(app, "Filler", "one more")
    assert "limit of 5,000" in app.text and len(cards(app)) == 5000


def test_deleting_the_last_card_of_the_last_page_leaves_a_page_and_the_focus():
    app = editing(numbered(25))
    app.tap("More cards")
    app.tap("Delete: goose 0")
    assert len(shown(app)) == 24 and app.did(Focus)[-1].id == "card-0"


def test_markup_in_cards_and_names_stays_text():
    app = editing()
    write(app, "Bridge", "</textarea><img src=x> &amp; _")
    app.tap("Rename the deck")
    app.type("Name", "<img src=y>")
    app.submit("Name")
    for route in ("/decks/open/mine", "/decks/sort/mine", "/decks/print/mine"):
        app.go(route)
        assert "</textarea><img src=x> &amp;" in app.text and not app.page.all("img")
    for route in ("/decks", "/decks/share/mine"):
        app.go(route)
        assert "<img src=y>" in app.text and not app.page.all("img")


def test_a_built_in_deck_is_only_changed_as_a_copy():
    app = App("/decks/open/space")
    assert not app.page.all("textarea")
    app.tap("Make a copy")
    original = st.builtin_deck("space")
    assert app.saved(DECKS, app.route.rpartition("/")[2]) == Deck(
        f"{original.name} 2", original.cards, "en", original.title_cards, original.spares
    )


def test_a_deleted_deck_comes_back_with_its_draft_or_else_takes_it_along():
    app = editing()
    app.type("Text of", "half")
    app.go("/decks")
    app.tap("Delete Mine")
    app.tap("Undo")
    assert cards(app) == SMALL and app.saved(DRAFTS, "mine")
    app.tap("Delete Mine")
    app.reload()
    assert [name.split(":")[1] for name in app.storage.names()] == ["deleted", "deleted"]


def test_changing_or_deleting_a_deck_leaves_its_game_alone():
    app = editing(st.builtin_deck("everyday").cards)
    table = SavedGame(st.new_game(["Fox", "Owl"], app.saved(DECKS, "mine")), ("mine",))
    app.stock(GAMES, "one", table)
    app.tap("Fillers")
    app.tap("Delete these 72")
    app.go("/decks")
    app.tap("Delete Mine")
    app.go("/storytime/game/one")
    assert "Fox" in app.text and app.saved(GAMES, "one") == table


def test_a_second_tab_does_not_write_over_the_firsts_card():
    first = editing()
    second = App("/decks/open/mine", storage=first.storage)
    second.type("Text of", "from the second")
    first.reload()
    write(first, "Filler", "from the first")
    second.submit("Text of")
    assert cards(first)[-1].text == "from the first" and "another tab" in second.toast


@pytest.mark.parametrize("screen", ["open", "import", "sort", "share", "print", "keep"])
def test_an_address_for_something_that_is_gone_explains_itself(screen):
    assert "There is no such" in App(f"/decks/{screen}/gone").text


@pytest.mark.parametrize("shares", [1, 2, 3])
def test_a_small_deck_in_the_right_mix_is_told_how_many_more_cards_two_players_need(shares):
    app = editing(balanced(shares))
    app.wait()
    assert "well balanced" in app.text and f"write {36 - 6 * shares} more" in app.text
    assert "what it lacks" not in app.text


def test_as_many_cards_as_the_meter_asks_for_do_serve_two_players():
    assert run_trial(Deck("", balanced(CARDS_FOR_TWO // 6))).players >= 2


def test_a_deck_cannot_take_anothers_name():
    app = editing()
    app.stock(DECKS, "other", Deck("Other"))
    app.tap("Rename the deck")
    app.type("Name", "Other")
    app.submit("Name")
    assert "Another deck is called" in app.toast and app.saved(DECKS, "mine").name == "Mine"


@pytest.mark.parametrize("face", ["-_-", "a face like ^_^", ">_<", "¯\\_(ツ)_/¯"])
def test_a_face_is_no_blank(face):
    app = editing()
    write(app, "Filler", face)
    assert cards(app)[-1] == Card(Kind.FILLER, face)


def test_the_star_is_inserted_previewed_with_a_real_star_and_edited_as_it_was_typed():
    app = editing()
    app.tap("Star")
    app.tap("Make this card a Bridge")
    assert app.did(Insert)[-1] == Insert("new-text", "[star]")
    app.type("Text of", "[star] waved.")
    assert app.page.one(".yours").text == "The yak waved."
    app.submit("Text of")
    assert cards(app)[-1].text == f"{st.STAR} waved."
    app.tap("#card-4")
    assert app.find("Text of").value == "[star] waved."
    app.tap("Close")
    assert "Keep editing" not in app.toast


def test_a_filler_gets_a_short_name_and_a_picture_which_survive_a_reload_and_an_edit():
    app = editing()
    app.type("Text of", "a swan with a record")
    assert app.find("Short name").attrs["placeholder"] == "the swan with a record"
    app.type("Short name", "the swan")
    assert app.page.one(".mention").text == "the swan"
    app.tap("Picture")
    assert app.page.one(".picker-stickers").all("button")[0].name == "swan"
    app.tap("swan")
    app.tap("Badge")
    app.type("Search the pictures", "police car light")
    app.tap("police car light")
    app.reload()
    app.submit("Text of")
    assert cards(app)[-1] == Card(Kind.FILLER, "a swan with a record", short="the swan", picture="🦢🚨")
    assert app.find("Short name").value == ""
    app.tap("#card-4")
    app.tap("Badge")
    app.tap("No badge")
    write(app, "Filler", "a swan")
    assert cards(app)[-1] == Card(Kind.FILLER, "a swan", short="the swan", picture="🦢")


def test_any_emoji_can_be_typed_into_the_picker_and_a_segment_keeps_no_picture():
    app = editing()
    app.tap("Picture")
    app.type("Search the pictures", "🇳🇵")
    app.tap("🇳🇵")
    assert app.saved(DRAFTS, "mine").new.picture == "🇳🇵"
    write(app, "End", "Bye.")
    assert cards(app)[-1] == Card(Kind.END, "Bye.")


def test_a_version_2_draft_opens():
    app = editing()
    fixture = Path(__file__).parents[1] / "fixtures/saves/card-draft-v2.json"
    app.storage.put("storytable:card-draft:mine", fixture.read_text(encoding="utf-8"))
    app.reload()
    app.submit("Text of")
    assert cards(app)[-1] == Card(Kind.FILLER, "a swan with a rec", short="the swan", picture="🦢🚨")


def test_a_deck_whose_stories_can_lack_a_star_is_warned_of():
    app = editing((*SMALL, Card(Kind.END, f"I miss {st.STAR}.")))
    assert "may have no star" not in app.text
    write(app, "Stage", "It rained.")
    assert "may have no star" in app.text


def test_a_language_sets_lang_silences_english_advice_and_outlives_every_change():
    app = editing((*SMALL, Card(Kind.BRIDGE, "Ich ging an _____.")))
    assert "Take out “an”" in app.text
    app.tap("Language: English")
    app.type("Language", "de")
    app.tap("Save")
    assert "Take out" not in app.text
    assert {each.attrs["lang"] for each in app.page.all("[lang]") if each.text != "blank"} == {"de"}
    write(app, "Filler", "eine Gans")
    app.tap("Delete: a yak")
    app.go("/decks/sort/mine")
    app.tap(app.page.one("#to-sort").all("input")[1])
    app.go("/decks")
    app.tap("Copy Mine")
    assert app.saved(DECKS, app.route.rpartition("/")[2]).language == "de"


def test_any_other_language_is_given_by_its_code():
    app = editing()
    app.tap("Language")
    app.type("Language", "")
    app.type("Its code", "Welsh")
    app.tap("Save")
    assert "such as cy" in app.toast
    app.type("Its code", "CY")
    app.tap("Save")
    assert app.saved(DECKS, "mine").language == "cy"


def test_deleted_cards_wait_in_recently_deleted():
    app = editing()
    app.tap("Delete: a yak")
    (gone,) = recently_deleted(app.loop.store)
    assert st.load_deck(app.loop.store.text(gone.key)).cards == (SMALL[1],)


def test_undo_takes_only_its_own_cards_out_of_recently_deleted():
    app = editing([*SMALL, *numbered(600)])
    app.tap("Delete: goose 599")
    app.tap("Delete: goose 598")
    app.wait(100)
    app.tap("Undo delete")
    (gone,) = recently_deleted(app.loop.store)
    assert [card.text for card in st.load_deck(app.loop.store.text(gone.key)).cards] == ["goose 599"]
    assert cards(app)[-1].text == "goose 598"


@pytest.mark.parametrize("route", ["/decks", "/saves"])
def test_a_half_written_card_is_deleted_with_its_deck(route):
    app = editing()
    app.type("Text of", "half")
    app.go(route)
    app.tap("Delete Mine")
    assert app.saved(DRAFTS, "mine") is None
    app.tap("Undo")
    assert app.saved(DRAFTS, "mine").new.text == "half"


def test_the_search_and_undo_survive_back():
    app = editing()
    app.tap("Delete: a yak")
    app.type("Search", "tea")
    app.tap("Share")
    app.back()
    assert shown(app) == ["Gran’s tea went cold."]
    app.tap("Undo delete")
    assert cards(app) == SMALL


def test_play_says_whenever_it_mixes_in_other_cards():
    app = editing()
    for _ in range(2):
        app.reload()
        app.tap("Play")
        assert "cannot make a game alone" in app.toast
        app.tap("Start the game")
        app.go("/decks/open/mine")
    app.stock(DECKS, "mine", Deck("Mine", balanced(6)))
    app.tap("Play")
    assert "mixed with other cards" in app.toast
    app.tap("Play it alone")
    app.tap("Start the game")
    assert app.saved(GAMES, app.route.rpartition("/")[2]).game.deck.cards == balanced(6)


def test_a_large_decks_advice_stays_with_its_cards_and_catches_up_in_a_pause():
    app = editing([*numbered(600), Card(Kind.FILLER, "a yak."), Card(Kind.FILLER, "a hat")])
    app.wait()
    app.tap("Delete: goose 599")
    write(app, "Filler", "a hat")

    def advised():
        return [
            each.one(".text").text for each in app.page.one(".workshop-cards").all("li") if each.all("small")
        ]

    assert advised() == ["a yak."]
    app.wait()
    assert advised() == ["a hat", "a yak."]
    assert [card.text for card in cards(app)[-4:]] == ["goose 598", "a yak.", "a hat", "a hat"]
