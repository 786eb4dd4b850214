"""What the reader decides, and reading again with answers."""

import json

import pytest

from deckfiles.files import ATTIC, OLD_ALPHABETS, SAMPLES, cards, kept, lost, workbook
from storytable import storytime as st
from storytable_web.storytime.deckfiles import (
    EXPORTS,
    Answers,
    Fate,
    Mend,
    Question,
    Topic,
    bundle_for,
    read_deck,
    share_link,
)


def answered(source, *choices):
    return read_deck(
        source, answers=Answers({Question(topic, about): code for topic, about, code in choices})
    )


@pytest.mark.parametrize("path", sorted((SAMPLES / "more").iterdir()), ids=lambda path: path.name)
def test_other_ordinary_files_simply_open(path):
    preview = read_deck(path.read_bytes(), path.name)
    assert preview.deck().cards == st.load_deck((SAMPLES / "more" / "expected.json").read_bytes()).cards
    assert (preview.unclear, lost(preview)) == ((), [])


@pytest.mark.parametrize("path", sorted((SAMPLES / "libreoffice").iterdir()), ids=lambda path: path.name)
def test_what_libreoffice_saves_opens_with_no_guess(path):
    preview = read_deck(path.read_bytes())
    assert (preview.deck().cards, preview.all_clear(), bundle_for(path.read_bytes())) == (
        ATTIC.cards,
        True,
        "office",
    )


@pytest.mark.parametrize(("text", "codec"), OLD_ALPHABETS)
def test_an_old_alphabet_is_chosen_by_its_sample(text, codec):
    raw = f"Filler: {text}".encode(codec)
    (decision,) = [one for one in read_deck(raw).decisions if one.is_open]
    code = next(option.code for option in decision.options if option.sample.endswith(text))
    preview = answered(raw, (Topic.ALPHABET, "", code))
    assert (kept(preview), preview.all_clear()) == ([f"filler {text}"], True)


def test_names_are_not_cards_and_a_guess_withholds_the_all_clear():
    preview = read_deck((SAMPLES / "unclear" / "names-column.csv").read_bytes())
    assert (kept(preview), preview.all_clear()) == (
        ["filler jam", "filler a dragon", "filler a goose"],
        False,
    )
    for source in ("Name,Kind\nAda Ash,filler", "ada,filler,jam\nbo,filler,soup"):
        assert [one.question.topic for one in read_deck(source).unclear][:1] == [Topic.COLUMN]


def test_columns_and_the_header_can_be_overruled():
    preview = answered(
        "a;b;c;d;e\nfiller;a yak;2;Yak;🐂",
        (Topic.HEADER, "", "1"),
        (Topic.TEXT_COLUMN, "", "B"),
        (Topic.COPIES_COLUMN, "", "C"),
        (Topic.SHORT_COLUMN, "", "D"),
        (Topic.PICTURE_COLUMN, "", "E"),
    )
    assert preview.deck().cards == (st.Card(st.Kind.FILLER, "a yak", short="Yak", picture="🐂"),) * 2


def test_doubtful_blanks_and_counts_can_be_accepted():
    raw = (SAMPLES / "unclear" / "other-blanks.txt").read_bytes()
    assert [card.blanks for card in read_deck(raw).deck().cards] == [0, 0, 0, 0]
    preview = answered(raw, (Topic.BLANKS, "", "blank"), (Topic.COUNTS, "", "copies"))
    assert [card.blanks for card in preview.deck().cards[:3]] == [1, 1, 1]
    assert kept(preview)[3:] == ["filler a goose"] * 3


def test_a_count_after_each_card_of_a_list_is_asked_about():
    source = "Fillers\na yak;2\na gnu;1"
    assert [one.blocks for one in read_deck(source).unclear] == [True]
    assert kept(answered(source, (Topic.COUNTS, "after", "drop"))) == ["filler a yak", "filler a gnu"]


def test_a_row_with_too_many_copies_is_left_out_until_it_is_mended_or_dropped():
    source = "kind,text,copies\nend,Bye.,1\nfiller,a yak,20000"
    entry = read_deck(source).entries()[1]
    assert (entry.key, entry.fate) == ("3", Fate.LEFT_OUT)
    assert kept(read_deck(source, answers=Answers().mending("3", Mend(copies=1)))) == [
        "end Bye.",
        "filler a yak",
    ]
    assert read_deck(source, answers=Answers().dropping("3")).all_clear()


@pytest.mark.parametrize(
    "source",
    [
        "Prompt,I met _.\nResponse,A yak.",
        "Black,White\nI met _.,A yak.",
        "Prompts\nI met _.\nResponses\nA yak.",
        workbook(Black=[["I met _."]], White=[["A yak."]]),
    ],
    ids=["rows", "columns", "headings", "sheets"],
)
def test_prompts_and_responses_read_as_other_programs_decks(source):
    assert (cards(source), read_deck(source).prompts) == (["bridge I met _____.", "filler a yak"], True)


def test_a_colour_among_fillers_is_a_card():
    assert cards("Fillers\nWhite\nblack") == ["filler White", "filler black"]


def test_every_underscore_is_a_blank_when_their_number_is_the_pick():
    assert cards(json.dumps({"black": [{"text": "Two _s and _.", "pick": 2}]})) == [
        "bridge Two _____s and _____."
    ]


def test_a_link_is_found_in_a_sentence_but_not_in_a_deck_s_name():
    link = share_link(ATTIC, "https://example.org/")
    assert read_deck(f"Here’s ours: {link} – enjoy it, Zoë!").deck() == ATTIC
    deck = st.Deck("https://a.b/#/decks/shared/x", ATTIC.cards)
    for export in EXPORTS.values():
        assert read_deck(export.write(deck)).deck() == deck


def test_stars_short_names_pictures_and_the_language_survive_every_export():
    filler = st.make_card(st.Kind.FILLER, "un yak", "=le yak", "🐂")
    deck = st.Deck("Yaks", (st.make_card(st.Kind.END, "Adieu, [star]."), filler), "fr")
    for text in [*[export.write(deck) for export in EXPORTS.values()], share_link(deck, "")]:
        assert read_deck(text).deck() == deck


@pytest.mark.parametrize(
    "lines",
    [
        "a blank cheque|soup",
        "My name: Bob|soup",
        "1,000 bees|2,000 ants",
        "Batman|Mr. Big!",
        "jam|Black|soup",
        "jam|Middle|soup",
        "jam||Eden|Paris",
    ],
)
def test_fillers_that_look_like_titles_headings_or_tables_are_cards(lines):
    text, expected = lines.replace("|", "\n"), [f"filler {line}" for line in lines.split("|") if line]
    assert cards(text, "Fillers.txt") == cards(f"Fillers\n{text}") == expected
    assert kept(answered(text, (Topic.NO_KIND, "", "filler"), (Topic.KIND, "", "text")))[-1] == expected[-1]
