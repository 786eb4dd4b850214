"""Small files to read, and short ways to say what came of them."""

from io import BytesIO
from pathlib import Path

from openpyxl import Workbook

from storytable import storytime as st
from storytable_web.storytime.deckfiles import Answers, Question, read_deck

SAMPLES = Path(__file__).parent.parent / "fixtures" / "deck-files"
ATTIC = st.load_deck((SAMPLES / "same" / "expected.json").read_bytes())
OLD_ALPHABETS = [
    ("gęś w żółtych kaloszach", "cp1250"),
    ("příliš stará husa", "cp1250"),
    ("очень серьёзный гусь", "cp1251"),
    ("μια σοβαρή χήνα", "cp1253"),
    ("çok yaşlı bir kaz", "cp1254"),
    ("אווז רציני מאוד", "cp1255"),
    ("إوزة جادة", "cp1256"),
    ("labai rimta žąsis", "cp1257"),
    ("とても古いサンドイッチ", "shift_jis"),
    ("很旧的三明治", "gbk"),
    ("很舊的三明治", "big5"),
    ("아주 진지한 거위", "euc_kr"),
]


def cards(source, file_name=""):
    """The cards of a file that loses none."""
    preview = read_deck(source, file_name)
    assert [note for note in preview.notes() if note.left_out] == []
    return kept(preview)


def with_columns(source, file_name="", **uses):
    return read_deck(source, file_name, Answers({Question.column("", at): use for at, use in uses.items()}))


def asked(preview):
    return [f"{each.question.topic} {each.question.about}".strip() for each in preview.unclear]


def kept(preview):
    return [f"{card.kind} {card.text}" for card in preview.deck().cards]


def lost(preview):
    return [(note.place, note.reason) for note in preview.notes() if note.left_out]


def workbook(change=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(saved := BytesIO())
    return saved.getvalue()
