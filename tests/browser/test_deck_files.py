"""The browser's trimmed Python reads deck files as the command line does."""

import datetime

from playwright.sync_api import expect

from browser.harness import run_python
from deckfiles.files import OLD_ALPHABETS, SAMPLES, workbook

READ = """
from storytable import StorytableError
from storytable_web.storytime.deckfiles import read_deck

def outcome(raw):
    try:
        return ascii(read_deck(raw))
    except StorytableError as error:
        return str(error)
"""


def test_every_kind_of_file_gives_the_same_result_in_the_page(visitor):
    odd_cells = [datetime.datetime(2026, 4, 1, 9, 30), datetime.timedelta(hours=30), 0.5, True, "=A1"]
    files = [
        *[path.read_bytes() for path in sorted(SAMPLES.glob("*/*"))],
        *["Filler: a café für Zoë".encode(code) for code in ("mac_roman", "cp850", "utf-16-be", "utf-32")],
        *[f"Filler: {text}".encode(code) for text, code in OLD_ALPHABETS],
        workbook(Fillers=[[value] for value in odd_cells]),
        b"[" * 100_000,
        b"// JSON5\n" + b"{a:" * 100_000,
    ]
    page = visitor.open("/decks/import")
    with page.expect_download():  # this loads openpyxl
        page.get_by_role("button", name="template").click()
    page.locator("input[type=file]").set_input_files(SAMPLES / "same/clean.csv")  # and this chardet
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    exec(READ, here := {})
    found = run_python(page, f"{READ}\n'\\n'.join([outcome(raw) for raw in {files!r}])")
    assert found.split("\n") == [here["outcome"](raw) for raw in files]


def test_a_file_brings_in_its_own_reader(visitor):
    page = visitor.open("/decks/import")
    for name in ("same/excel-europe.csv", "libreoffice/list.rtf", "libreoffice/sheet.ods"):
        page.locator("input[type=file]").set_input_files(SAMPLES / name)
        expect(page.get_by_role("button", name="Filler Zoë’s second-best hat")).to_be_visible()
        page.get_by_role("button", name="Cancel").click()
