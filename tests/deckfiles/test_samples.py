"""The sample files, and the same cards as other programs would have saved them."""

import csv
import io

import pytest

from deckfiles.files import ATTIC, SAMPLES
from storytable import StorytableError
from storytable import storytime as st
from storytable_web.storytime.deckfiles import bundle_for, read_deck

SAME = sorted((SAMPLES / "same").iterdir())


@pytest.mark.parametrize("path", SAME, ids=lambda path: path.name)
def test_every_form_holds_the_same_cards(path):
    preview = read_deck(path.read_bytes(), "misleading.pdf")
    order = sorted if path.name == "column-per-kind.csv" else list
    assert order(preview.deck().cards) == order(ATTIC.cards)
    assert not any(note.left_out for note in preview.notes())
    assert not preview.prompts
    assert bundle_for(path.read_bytes()) == ("xlsx" if path.suffix == ".xlsx" else None)


@pytest.mark.parametrize("path", sorted((SAMPLES / "prompts").iterdir()), ids=lambda path: path.name)
def test_other_programs_decks_become_bridges_and_fillers(path):
    preview = read_deck(path.read_bytes())
    assert preview.deck() == st.load_deck((SAMPLES / "prompts" / "expected.json").read_bytes())
    assert preview.prompts == (path.name != "expected.json")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("cut-off.json", "cut short.*line 8"),
        ("empty-object.json", "No cards"),
        ("from-the-future.json", "newer Storytable.*99"),
    ],
)
def test_a_refusal_names_its_cause(name, cause):
    with pytest.raises(StorytableError, match=cause):
        read_deck((SAMPLES / "refused" / name).read_bytes())


def test_an_unknown_kind_costs_only_its_own_row():
    preview = read_deck((SAMPLES / "refused" / "unknown-kind.csv").read_bytes())
    assert preview.size == 2
    assert [(str(note), note.left_out) for note in preview.notes()] == [
        ("Row 3, “a sulky heron”: “villain” is not a kind of card. Use Stage, Bridge, End or Filler.", True)
    ]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
@pytest.mark.parametrize("separator", ",;\t|")
def test_any_encoding_separator_quoting_order_and_line_end(encoding, separator):
    for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_ALL):
        for ending in ("\n", "\r\n", "\r")[: 2 if encoding == "cp1252" else 3]:  # a bare CR means a Mac
            for header in ([], [("Type", "CARD")]):
                for order in (1, -1):
                    file = io.StringIO(newline="")
                    writer = csv.writer(file, delimiter=separator, quoting=quoting, lineterminator=ending)
                    writer.writerows(row[::order] for row in [*header, *[card[:2] for card in ATTIC.cards]])
                    assert read_deck(file.getvalue().encode(encoding)).deck().cards == ATTIC.cards


@pytest.mark.parametrize(
    ("raw", "guess"),
    [
        ("Filler: a café für Zoë".encode("cp1252"), "Windows-1252"),
        ("Filler: a café für Zoë".encode("mac_roman"), "Mac Roman"),
        ("Filler: a café für Zoë".encode("cp850"), "MS-DOS 850"),
    ],
)
def test_a_guess_at_the_encoding_is_reported(raw, guess):
    preview = read_deck(raw)
    assert preview.deck().cards[0].text == "a café für Zoë"
    assert (preview.decisions[0].choice, preview.all_clear()) == (guess.lower().replace(" ", "-"), False)


@pytest.mark.parametrize(
    "text", ["“CAFÉ” for €5 • ½ price™", "Ångström’s ÉCLAIR", "don‘t ……………………", "‘Oh’ – señor Ødegård…"]
)
def test_windows_text_is_not_taken_for_another_code(text):
    assert read_deck(f"Filler: {text}\n".encode("cp1252")).deck().cards[0].text == text


def test_letters_that_were_garbled_earlier_are_pointed_out():
    (note,) = read_deck("Filler: a cafÃ©").notes()
    assert (note.place, "garbled" in note.reason) == ("Line 1", True)


@pytest.mark.parametrize(
    ("source", "file_name", "name"),
    [
        ("Filler: a yak", "", "Untitled deck"),
        ("Filler: a yak", "Class_7B.deck.json5", "Class 7B"),
        ("# Yaks\nFiller: a yak", "notes.txt", "Yaks"),
        ("Title: Yaks\nBy: 7B\nFiller: a yak", "", "Yaks"),
        ("Yaks, mostly\nkind,text\nfiller,a yak", "", "Yaks, mostly"),
        ("Author;7B\nName;Yaks\nkind;text\nfiller;a yak", "", "Yaks"),
        ("Filler: a yak", "y" * 70 + ".txt", "y" * 59 + "…"),
    ],
)
def test_the_name_is_the_title_or_else_the_file_s(source, file_name, name):
    assert read_deck(source, file_name).deck() == st.Deck(name, (st.Card(st.Kind.FILLER, "a yak"),))
