"""Excel workbooks."""

import datetime
import subprocess
import sys
import zipfile
from io import BytesIO

import pytest
from openpyxl import load_workbook

from deckfiles.files import SAMPLES, asked, cards, kept, lost, workbook
from storytable import StorytableError
from storytable.storytime import balance
from storytable_web.storytime.deckfiles import read_deck, template

HEADER = ["Kind", "Text"]


def edited(raw, old, new):
    """The workbook with a change to its first sheet's XML."""
    with zipfile.ZipFile(BytesIO(raw)) as source, zipfile.ZipFile(copy := BytesIO(), "w", 8) as target:
        for name in source.namelist():
            part = source.read(name)
            if name.endswith("sheet1.xml"):
                assert old in part
                part = part.replace(old, new)
            target.writestr(name, part)
    return copy.getvalue()


def test_each_sheet_of_cards_is_a_pack_and_the_others_are_mentioned():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    preview = read_deck(
        workbook(
            hide,
            Instructions=[["Stage: opens a story"]],
            Lists=[["Stage"], ["Bridge"], ["End"], ["Filler"]],
            Totals=[["Stages", 1], ["Fillers", 2]],
            Ash=[HEADER, ["filler", "a yak"], ["villain", "a heron"]],
            Empty=[],
            Oak=[[None, "Ends", "Fillers"], [None, "Bye.", "a gnu"]],
            Old=[HEADER, ["filler", "a dodo"]],
        ),
        "Year 7.xlsx",
    )
    assert [(pack.name, len(pack.cards)) for pack in preview.packs] == [("Totals", 0), ("Ash", 1), ("Oak", 2)]
    assert (preview.deck().name, preview.deck([2]).name) == ("Year 7", "Oak")
    assert [place for place, _ in lost(preview)] == ["Sheet “Ash”, row 3"]
    assert {note.place.partition(",")[0] for note in preview.notes([2])} == {
        f"Sheet “{name}”" for name in ("Instructions", "Lists", "Old")
    }


def test_sheets_named_after_the_kinds_make_one_deck():
    raw = workbook(
        Stages=[["Hello."]],
        Ends=[["Ends"], ["Bye."]],
        Fillers=[["By", "Card", "Qty"], ["Ada Ash", "yaks", 2]],
    )
    assert cards(raw) == ["stage Hello.", "end Bye.", "filler yaks", "filler yaks"]
    assert len(read_deck(raw).packs) == 1


@pytest.mark.parametrize(
    "lines",
    [["Ends", "Well,\nbye.", None, "Fillers", "a yak"], ["kind,text", 'end,"Well, bye."', "filler,a yak"]],
)
def test_a_list_or_a_csv_file_in_one_column(lines):
    assert cards(workbook(Sheet=[[line] for line in lines])) == ["end Well, bye.", "filler a yak"]


def test_a_list_with_numbers_and_names_beside_it_is_asked_about():
    raw = workbook(Sheet=[[None, "Ends"], [1, "So long.", "Ada"], [None, "Fillers"], [1, "a yak", "Bo"]])
    assert {"column A", "column B", "column C"} <= set(asked(read_deck(raw)))


def test_merged_kinds_reach_every_row_beside_them():
    rows = [HEADER, ["End", "Bye."], ["Filler", "a yak"], [None, "a gnu"]]
    raw = workbook(lambda book: book["Sheet"].merge_cells("A3:A4"), Sheet=rows)
    assert cards(raw) == ["end Bye.", "filler a yak", "filler a gnu"]


def test_numbers_and_dates_become_words_and_doubtful_ones_are_reported():
    def as_percentage(book):
        book["Sheet"]["B4"].number_format = "0%"

    values = [42, 3.5, 0.07, datetime.date(2026, 4, 1), datetime.time(9, 30), True, "a_x000D_\nyak"]
    preview = read_deck(workbook(as_percentage, Sheet=[HEADER, *[["filler", value] for value in values]]))
    texts = [card.text for card in preview.deck().cards]
    assert texts == ["42", "3.5", "7%", "1 April 2026", "09:30", "TRUE", "a yak"]
    assert [note.place for note in preview.notes()] == ["Row 4", "Row 5", "Row 6", "Row 7"]


def test_a_formula_gives_its_saved_result_or_is_reported():
    rows = [HEADER, ["filler", "=A1"], ["filler", "=a yak"], ["filler", "#NAME?"]]
    raw = edited(workbook(Sheet=rows), b'<c r="B2"><f>A1</f><v', b'<c r="B2" t="str"><f>A1</f><v>a gnu</v><w')
    preview = read_deck(raw)
    assert kept(preview) == ["filler a gnu"]
    assert [(note.place, note.text) for note in preview.notes()] == [("Row 3", "=a yak"), ("Row 4", "#NAME?")]


def test_a_formula_that_shows_nothing_is_an_empty_cell():
    raw = workbook(Sheet=[HEADER, [None, '=""'], ["end", "Bye."]])
    assert cards(edited(raw, b'<c r="B2">', b'<c r="B2" t="str">')) == ["end Bye."]


def test_a_wrong_stated_size_hides_no_rows():
    raw = edited(workbook(Sheet=[HEADER, ["end", "Bye."]]), b'ref="A1:B2"', b'ref="A1:A1"')
    assert cards(raw) == ["end Bye."]


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        pytest.param(
            b" " * 21 * 2**20 + b"<sheetData>", "unpacks to more than the limit of 20 MB", id="huge"
        ),
        pytest.param(b"<sheetData><row>" + b"<c><v>1</v></c>" * 100_001 + b"</row>", "100,000", id="cells"),
        pytest.param(b"<sheetData><oops>", "damaged", id="bad XML"),
    ],
)
def test_a_small_workbook_that_hides_too_much_is_refused(new, cause):
    raw = edited(workbook(Sheet=[HEADER, ["end", "Bye."]]), b"<sheetData>", new)
    assert len(raw) < 100_000
    with pytest.raises(StorytableError, match=cause):
        read_deck(raw)


@pytest.mark.parametrize("keep", [10, 1000, 3000, -30])
def test_a_workbook_that_was_cut_short_says_so(keep):
    with pytest.raises(StorytableError, match="cut short"):
        read_deck((SAMPLES / "same" / "workbook.xlsx").read_bytes()[:keep])


def test_the_template_reads_as_a_small_balanced_deck():
    preview = read_deck(template())
    assert (len(preview.packs), preview.size, lost(preview)) == (1, 6, [])
    assert balance.weigh(preview.deck().cards).balanced
    assert balance.warnings(preview.deck().cards) == {}
    sheet = load_workbook(BytesIO(template()))["Cards"]
    assert sheet.column_dimensions["B"].number_format == "@"
    assert sheet.data_validations.dataValidation[0].formula1 == '"Stage,Bridge,End,Filler"'


def test_reading_text_imports_none_of_the_big_libraries():
    script = (
        f"import sys; sys.path[:0] = {sys.path!r}\n"
        "from storytable_web.storytime.deckfiles import read_deck\n"
        "read_deck('end,Bye.'); read_deck('{responses: [\"a yak\"]}')\n"
        "print(sorted({'openpyxl', 'segno', 'chardet', 'mammoth', 'zipfile'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-S", "-c", script], text=True).strip() == "[]"


def test_empty_styled_cells_move_no_card():
    empties = b'<row r="3"><c r="XFD3" s="0"/></row><row r="4"/><row/>'
    by_position = b'<row><c t="str"><v>filler</v></c><c s="0"/><c t="str"><v>a yak</v></c><c s="0"></c></row>'
    raw = workbook(Sheet=[["Kind", None, "Text"], ["end", None, "Bye."]])
    preview = read_deck(edited(raw, b"</sheetData>", empties + by_position + b"</sheetData>"))
    assert [(entry.key, entry.text) for entry in preview.entries()] == [("2", "Bye."), ("6", "a yak")]
