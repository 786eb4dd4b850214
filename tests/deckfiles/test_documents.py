"""Word and rich text."""

import zipfile
from io import BytesIO

import pytest

from deckfiles.files import SAMPLES, cards
from storytable import StorytableError
from storytable_web.storytime.deckfiles import read_deck

WORD = {
    "text-box": ["eleven left wellies", "a wet sock", "three owls"],
    "typed-emoji": ["a big smile|😊", "a boot|🥾", "a sticker that says 😊"],
    "word-online": ["I opened my lunch box and found _____.", "a calm goose"],
    "soft-break": ["eleven left wellies|the wellies|🥾", "a goose"],
    "empty-controls": ["a goose"],
}
XMLNS = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def document(body):
    hidden = '<w:style w:type="character" w:styleId="Key"><w:rPr><w:vanish/></w:rPr></w:style>'
    with zipfile.ZipFile(raw := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f"<w:document {XMLNS}><w:body>{body}</w:body></w:document>")
        archive.writestr("word/styles.xml", f"<w:styles {XMLNS}>{hidden}</w:styles>")
    return raw.getvalue()


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


@pytest.mark.parametrize("name", WORD)
def test_what_word_writes_gives_the_right_cards(name):
    preview = read_deck((SAMPLES / "word" / f"{name}.docx").read_bytes())
    found = ["|".join(filter(None, [card.text, card.short, card.picture])) for card in preview.deck().cards]
    assert (found, preview.all_clear()) == (WORD[name], True)


@pytest.mark.parametrize(
    "unseen",
    [
        run("old ", "<w:vanish/>"),
        run("old ", '<w:rStyle w:val="Key"/>'),
        run("old ", '<w:rStyle w:val="PlaceholderText"/>'),
        f"<w:del>{run('old ')}</w:del>",
        f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('old ')}</w:sdtContent></w:sdt>",
    ],
)
def test_word_s_unseen_text_is_no_card(unseen):
    shown = run("yak", '<w:vanish w:val="0"/>')
    body = f"<w:p>{run('Fillers')}</w:p><w:p>{unseen}</w:p><w:p>{run('a ')}{unseen}{shown}</w:p>"
    assert cards(document(body)) == ["filler a yak"]


@pytest.mark.parametrize(
    "unseen",
    [
        r"{\v old\'e9 }",
        r"\v old \v0 ",
        r"{\deleted\revauthdel1 {\b old}\u233? }",
        r"\v old\plain ",
        r"{\cs15 Click}",
    ],
)
def test_rich_text_s_unseen_text_is_no_card(unseen):
    styles = r"{\stylesheet{\*\cs15 \additive Placeholder Text;}}"
    assert cards(rf"{{\rtf1{styles}Fillers\par {unseen}\par a {unseen}yak\par}}".encode()) == ["filler a yak"]


def test_looks_do_not_count_towards_the_limit():
    looks = '<w:rFonts w:ascii="Arial"/><w:sz w:val="24"/><w:lang w:val="en-GB"/>' * 100
    lines = [f"<w:p>{run(f'yak {number}', looks)}</w:p>" for number in range(300)]
    assert len(cards(document(f"<w:p>{run('Fillers')}</w:p>" + "".join(lines)))) == 300


@pytest.mark.parametrize(
    ("body", "times", "limit"),
    [(" ", 21 * 2**20, "20 MB"), ("<w:p/>", 400_001, "400,000"), ("<w:p/>", 80_001, "80,000")],
)
def test_a_small_document_that_hides_too_much_is_refused(body, times, limit):
    with pytest.raises(StorytableError, match=limit):
        read_deck(document(body * times))
