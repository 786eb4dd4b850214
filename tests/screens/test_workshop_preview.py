"""The import preview: every decision of the reader is a control."""

import json
from collections import Counter

import pytest

from deckfiles.files import SAMPLES, workbook
from screens.driver import App
from screens.test_workshop_files import ATTIC, decks, give, importing, link_route, paste, with_deck
from storytable.storytime import Card, Deck, Kind

ALL_CLEAR = "nothing was guessed"


def answer(app, name, question=0):
    options = app.page.all(".workshop-question")[question].all("button")
    (option,) = [each for each in options if name in each.name]
    tap(app, option)


def tap(app, name):
    app.tap(name)
    app.wait(100)


def pasting(text):
    app = App("/decks/import")
    paste(app, text)
    return app


def added(app):
    app.tap("#accept")
    return [f"{card.kind} {card.text}" for card in decks(app)[0].cards]


def unclear(name):
    return importing((SAMPLES / "unclear" / name).read_bytes(), name)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("more/*")), ids=lambda path: path.name)
def test_more_samples_are_added_with_no_answer(sample):
    app = importing(sample.read_bytes(), sample.name)
    app.tap("#accept")
    expected = json.loads((sample.parent / "expected.json").read_bytes())["cards"]
    assert Counter(decks(app)[0].cards) == Counter(Card(each["kind"], each["text"]) for each in expected)


def test_a_clean_file_asks_nothing():
    app = pasting("kind,text\nstage,I met _.\nfiller,a yak")
    assert ALL_CLEAR in app.text and not app.page.all(".workshop-question")


def test_a_bare_list_is_given_a_kind_before_it_can_be_added():
    app = unclear("no-kinds.txt")
    app.tap("#accept")
    assert "Answer the question" in app.toast and decks(app) == [] and ALL_CLEAR not in app.text
    answer(app, "Filler")
    assert ALL_CLEAR in app.text and [card.split()[0] for card in added(app)] == ["filler"] * 3


def test_each_unknown_kind_is_mapped_once():
    app = unclear("own-kind-names.csv")
    for at, kind in enumerate(["Stage", "Bridge", "End", "Filler"]):
        answer(app, kind, at)
    assert ALL_CLEAR in app.text
    assert [" ".join(card.split()[:2]) for card in added(app)] == [
        "stage Abri",
        "bridge Começou",
        "end Desde",
        "filler um",
    ]


def test_an_alphabet_is_chosen_by_its_sample_among_them_all():
    app = importing("Filler: очень серьёзного гуся".encode("koi8_r"))
    assert ALL_CLEAR not in app.text
    app.tap("All 18 choices")
    (right,) = [each for each in app.front.all("button") if "очень серьёзного" in each.name]
    tap(app, right)
    assert added(app) == ["filler очень серьёзного гуся"]


def test_doubtful_blanks_and_counts_are_accepted_one_by_one():
    app = unclear("other-blanks.txt")
    for at, question in enumerate(app.page.all(".workshop-question")):
        assert ALL_CLEAR not in app.text
        answer(app, "How many copies" if "number" in question.text else "Yes", at)
    cards = added(app)
    assert [card.count("_____") for card in cards[:3]] == [1, 1, 1] and cards[3:] == ["filler a goose"] * 3


def test_a_column_that_was_not_in_doubt_can_still_be_changed():
    app = pasting("kind,text,spare,n\nfiller,a yak,a goose,2\nfiller,a hat,a swan,1")
    for column, use in (("B", "drop"), ("C", "text"), ("D", "copies")):
        app.type(f"Column {column}", use)
        app.wait(100)
    assert added(app) == ["filler a goose", "filler a goose", "filler a swan"]


def test_a_form_s_names_stay_out_and_there_is_no_tick_until_the_user_agrees():
    app = importing((SAMPLES / "forms/name-and-filler.csv").read_bytes())
    grid = app.page.one(".workshop-grid")
    chosen = [option.text for option in grid.all("option") if "selected" in option.attrs]
    assert chosen == ["Not used", "Filler cards"] and "Pupil One" in grid.text
    app.tap("#accept")
    assert "Check the columns" in app.toast and decks(app) == [] and "guessed" not in app.text
    tap(app, "The columns are right")
    assert "Nothing was guessed" in app.text
    assert added(app) == ["filler a rude pigeon", "filler six wet socks", "filler the caretaker"]


def test_the_grid_shows_a_column_that_starts_far_down():
    app = pasting("kind,text\n" + "filler,a yak\n" * 300 + "filler,,a lost cat")
    assert "a lost cat" in app.page.one(".workshop-grid").text and "5 of 301 rows" in app.text


def test_adding_leads_to_the_sheet_whose_columns_wait():
    app = importing(workbook(Ash=[["filler", "a yak"]], Oak=[["Name", "Filler"], ["Ada", "a gnu"]]))
    app.tap("#accept")
    assert "Ada" in app.page.one(".workshop-grid").text
    tap(app, "The columns are right")
    assert added(app) == ["filler a yak", "filler a gnu"]


def test_another_separator_forgets_the_answers_about_columns():
    app = pasting("kind,text,spare\nfiller,a yak,a goose")
    app.type("Column C", "text")
    app.wait(100)
    app.type("What separates", "lines")
    app.wait(100)
    assert not app.toast and "a list of cards" in app.text.lower()


def test_a_row_is_mended_or_dropped_in_place():
    app = pasting("Stage: I met _.\nFiller: a _ hat\nFiller: a yak\nFiller: a swan")
    app.tap("Mend Line 2")
    app.submit("Text")
    assert "cannot have a blank" in app.toast
    app.type("Text", "a tall hat")
    app.type("Copies", "2")
    tap(app, "Keep this card")
    tap(app, "Leave out: a yak")
    tap(app, "Leave out: a swan")
    tap(app, "Put back: a swan")
    assert added(app) == ["stage I met _____.", "filler a tall hat", "filler a tall hat", "filler a swan"]


def test_a_sheet_that_is_not_chosen_asks_nothing():
    app = importing(workbook(Good=[["filler", "a yak"]], Bare=[["kind", "text"], ["", "I met _."]]))
    assert "Bare: What kind" in app.text
    app.tap(app.find("Bare 0 cards"))
    assert "Bare: What kind" not in app.text


@pytest.mark.parametrize(("skip", "size"), [(True, 3), (False, 4)])
def test_cards_that_the_deck_has_are_pointed_out_and_can_be_skipped(skip, size):
    app = with_deck(ATTIC, "/decks/import/mine")
    paste(app, "Filler: zoë’s hat\nFiller: a yak")
    assert app.text.count("Already in the deck") == 1
    if not skip:
        app.tap("Skip the 1 card")
    assert len(added(app)) == size


@pytest.mark.parametrize("name", ["Att", "Attic two", "Loft"])
def test_the_same_cards_under_a_new_name_make_a_new_deck(name):
    app = with_deck(Deck("Attic", (Card(Kind.FILLER, "a yak"),)), "/decks/import")
    paste(app, "Filler: a yak")
    app.type("Name of the new deck", name)
    app.tap("#accept")
    assert [deck.name for deck in decks(app)] == [name, "Attic"]


def test_a_link_keeps_its_language_short_names_and_pictures():
    deck = Deck("Oies", (Card(Kind.FILLER, "une oie", short="l’oie", picture="🦢"),), "fr")
    app = App(link_route(deck))
    app.tap("Add to my decks")
    assert decks(app) == [deck]


def test_pasted_text_and_answers_survive_back_but_not_adding():
    app = App("/decks")
    app.tap("Import")
    paste(app, "a yak\na goose")
    answer(app, "Filler")
    app.back()
    app.tap("Import")
    assert added(app) == ["filler a yak", "filler a goose"]
    app.go("/decks/import")
    assert app.find("Or paste").value == ""


def test_no_card_is_left_out_for_want_of_an_answer():
    app = unclear("own-kind-names.csv")
    answer(app, "Stage")
    app.tap("#accept")
    assert "Answer the questions first" in app.toast and decks(app) == []
    assert "1 of 4 questions answered" in app.text
    tap(app, "Leave out the rest")
    assert added(app) == ["stage Abri a porta e vi _____."]


def test_rows_that_cannot_be_read_are_counted_before_and_after_adding():
    app = pasting("Filler: a _ hat\nFiller: a yak")
    assert "leaves out 1 that could not be read" in app.page.one(".workshop-accept").text
    assert added(app) == ["filler a yak"] and "Left out 1" in app.toast


def test_a_mended_row_needs_no_answer_about_its_kind():
    app = pasting("Filler: a yak\nBrige: It rained.")
    app.tap("Mend Line 2")
    app.tap(app.find("Bridge", ("input",)))
    tap(app, "Keep this card")
    assert added(app) == ["filler a yak", "bridge It rained."]


def test_guesses_stand_apart_from_questions():
    app = pasting("kind,text\nMeio,It rained.\nStage,I saw ..... and -----\nVillain,3x a goose")
    questions, guesses = app.page.one("#import-questions").text, app.page.one("#import-guesses").text
    assert "2 questions for you" in questions and "guess" not in questions
    assert "All the guesses are right" in guesses and "What kind" not in guesses


@pytest.mark.parametrize("text", ["kind,text\nMeio,It rained.", "Meio: It rained.", "# Meio\nIt rained."])
def test_a_question_about_a_kind_shows_one_of_its_cards(text):
    assert pasting(text).page.all(".workshop-question")[0].one("q").text == "It rained."


@pytest.mark.parametrize("way", ["Next question", "#accept"])
def test_a_question_on_another_page_is_led_to(way):
    app = pasting("kind,text\n" + "".join(f"zz{letter},a {letter} yak\n" for letter in "abcdef"))
    for at in range(5):
        answer(app, "Filler", at)
    assert "5 of 6 questions answered" in app.text and "“zzf”?" not in app.text
    app.tap(way)
    assert "“zzf”?" in app.text


@pytest.mark.parametrize("same_file_again", [False, True])
def test_the_back_arrow_keeps_the_file_and_the_answers(same_file_again):
    app = unclear("no-kinds.txt")
    answer(app, "Filler")
    app.tap("Back")
    assert "no-kinds.txt is waiting" in app.text
    if same_file_again:
        give(app, (SAMPLES / "unclear/no-kinds.txt").read_bytes(), "no-kinds.txt")
    else:
        app.tap("Carry on")
    assert len(added(app)) == 3
