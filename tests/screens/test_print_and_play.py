from collections import Counter

from screens.driver import App
from storytable.storytime import STAR, Card, Deck, Kind, builtin_deck, card_parts
from storytable_web.kit.runtime.effects import Print
from storytable_web.storytime.storage import DECKS


def printing(count):
    app = App("/decks")
    app.stock(DECKS, "mine", Deck("Mine", tuple(Card(Kind.FILLER, f"goose {n}") for n in range(count))))
    app.go("/decks/print/mine")
    return app


def texts(app):
    return [each.text for each in app.page.one(".print-only").all(".print-text")]


def test_every_card_of_a_deck_is_on_paper_once_and_nine_to_a_sheet():
    app = App("/decks/print/fairytale")
    app.tap("Letter")
    app.tap("Choose all")
    app.tap("Print 42 sheets")
    app.wait()
    assert app.did(Print)
    deck = builtin_deck("fairytale")
    words = ["".join(part.text for part in card_parts(card)) for card in deck.every_card]
    assert Counter(texts(app)) == Counter([*words, *[plot.title for plot in deck.plots]])
    papers = app.page.all(".paper")[:-1]
    assert {(each.attrs["class"], len(each.all(".print-card"))) for each in papers} == {("paper letter", 9)}


def test_chosen_plots_print_with_a_title_card_and_their_mark_on_every_segment():
    app = App("/decks/print/fairytale")
    first, second, third, *_ = builtin_deck("fairytale").plots
    app.tap(second.title)
    paper = app.page.one(".print-only")
    marks = Counter((each.one("b").text, each.one("span").text) for each in paper.all(".print-plot"))
    assert marks == {("1", first.title): 49, ("3", third.title): 49}
    assert "Shuffle the 49 cards of plot 3 with any" in paper.all(".print-title")[1].text
    assert len(paper.all(".filler")) == 72


def test_textless_cards_fill_the_last_sheet_before_they_start_another():
    app = printing(11)
    app.tap("Rules card")
    app.tap("Textless cards: more")
    assert len(app.page.all(".paper")) == 2 and texts(app).count("") == 6
    app.tap("Textless cards: more")
    assert len(app.page.all(".paper")) == 3 and "finishing a story" in texts(app)[-1]


def test_an_empty_deck_prints_a_balanced_set_of_textless_cards():
    app = printing(0)
    heads = Counter(each.text for each in app.page.one(".print-only").all(".print-head"))
    assert heads == {"Stage": 3, "Bridge": 6, "End": 3, "Filler": 6}


def test_nothing_chosen_is_not_printed():
    app = printing(3)
    app.tap("The deck’s cards")
    app.tap("Print 0 sheets")
    assert "nothing to print" in app.toast and not app.did(Print)


def test_low_ink_reaches_the_paper():
    app = printing(3)
    app.tap("Low ink")
    assert "print-low-ink" in app.page.one(".print-only").attrs["class"]


def test_a_large_deck_is_laid_out_on_request_or_printed_in_parts():
    app = printing(400)
    assert texts(app) == []
    app.tap("Print 45 sheets")
    app.wait()
    assert len(app.did(Print)) == 1 and texts(app) == [f"goose {n}" for n in range(400)]
    app.type("Sheets", "1")
    assert texts(app) == [f"goose {n}" for n in range(270, 400)]


def test_changing_an_option_while_sheets_are_laid_out_prints_nothing_stale():
    app = printing(400)
    app.tap("Print 45 sheets")
    app.tap("Letter")
    app.wait()
    assert not app.did(Print) and texts(app) == []


def test_printed_cards_carry_the_star_the_short_name_and_the_picture():
    app = App("/decks")
    swan = Card(Kind.FILLER, "a bad swan", short="the swan", picture="🦢🚨")
    app.stock(DECKS, "mine", Deck("Mine", (swan, Card(Kind.END, f"{STAR} left."))))
    app.go("/decks/print/mine")
    filler, end = app.page.one(".print-only").all(".print-card")
    assert filler.one(".sticker").attrs["data-emoji"] == "🦢" and filler.one(".print-foot").text == "the swan"
    assert end.one(".print-star").text == "The star" and "first Filler" in end.text


def test_the_options_survive_back():
    app = printing(3)
    app.tap("Low ink")
    app.tap("Letter")
    app.tap("Back")
    app.back()
    assert "checked" in app.find("Low ink").attrs and "checked" in app.find("Letter").attrs
