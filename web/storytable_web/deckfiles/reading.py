"""The one way in: anything that may hold a deck, told by its content."""

import re
from dataclasses import replace

from storytable.documents import check_size
from storytable.storytime.deck import MAX_NAME
from storytable.words import tidy
from storytable_web.deckfiles.decoding import decode
from storytable_web.deckfiles.json_decks import is_ours, read_ours
from storytable_web.deckfiles.labels import KIND_NAMES, kind_of
from storytable_web.deckfiles.loose_json import looks_like_json, parse_loose_json
from storytable_web.deckfiles.preview import BadFile, Note, Preview, Tray, excerpt
from storytable_web.deckfiles.prompts import read_prompts
from storytable_web.deckfiles.sharing import ROUTE
from storytable_web.deckfiles.signatures import needs_xlsx, why_unreadable
from storytable_web.deckfiles.texts import read_text
from storytable_web.kit.links import unpack

_LINK = re.compile(rf"\s*+<?[^\s#]*+#{ROUTE}")
_ADDRESS = re.compile(r"\s*+https?://\S++\s*+")
_FENCE = re.compile(r"\s*+```\w*\n")
_NO_CARDS = (
    f"No cards were found. Give each card a kind ({KIND_NAMES}): in a column beside it, "
    "in a heading above it, or at the start of its line, as in “Stage: I found _____.”"
)


def read_deck(source: bytes | str, file_name: str = "") -> Preview:
    """Read a file's bytes, or pasted text. The file's name serves when the deck has none of its own."""
    check_size(len(source))
    stem = tidy(re.sub(r"(?:\.deck)?\.\w{1,5}$", "", file_name, flags=re.IGNORECASE).replace("_", " "))
    if isinstance(source, str):
        preview = _read_text(source, stem)
    elif needs_xlsx(source):
        from storytable_web.deckfiles.workbooks import read_workbook

        preview = read_workbook(source)
    elif advice := why_unreadable(source):
        raise BadFile(advice)
    else:
        text, remarks = decode(source)
        preview = _read_text(text, stem)
        preview = replace(preview, remarks=(*remarks, *preview.remarks))
    return _finished(preview, stem)


def read_link(code: str) -> Preview:
    """Read what follows the route in a shared link."""
    preview = _read_json(unpack(code))
    return _finished(replace(preview, understood="A deck shared by link."), "")


def _read_text(text: str, stem: str) -> Preview:
    text = text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadFile("There are no cards: the file or text is empty.")
    if link := _LINK.match(text):
        return read_link(text[link.end() :])
    if _ADDRESS.fullmatch(text):
        raise BadFile("This is a web address, not a deck. Open it, then copy the cards or download the file.")
    if fence := _FENCE.match(text):
        text = "\n" * fence[0].count("\n") + text[fence.end() :].rstrip().removesuffix("```")
    if looks_like_json(text):
        return _read_json(text)
    tray = Tray()
    form = read_text(text, tray, kind_of(stem))
    if not form:
        raise BadFile(_NO_CARDS)
    return Preview(tray.title, f"{form[0].upper()}{form[1:]}.", (tray.pack(),))


def _read_json(text: str) -> Preview:
    data = parse_loose_json(text)
    ours = isinstance(data, dict) and str(data.get("format")).startswith("storytable/")
    if not ours and (preview := read_prompts(data)):
        return preview
    if is_ours(data):
        return read_ours(data)
    raise BadFile(
        "No cards were found in this JSON. It is not a deck from Storytable, JSON Against Humanity, "
        "Many Decks, Cardcast or CrCast."
    )


def _finished(preview: Preview, stem: str) -> Preview:
    if not preview.size:
        lost = [str(note) for note in preview.notes() if note.left_out]
        raise BadFile(" ".join(["No cards could be read.", *lost[:3]]) if lost else _NO_CARDS)
    name, remarks = preview.name or stem or "Untitled deck", preview.remarks
    if len(name) > MAX_NAME:
        name = excerpt(name, MAX_NAME)
        remarks = (*remarks, Note("", name, f"The name was cut to the limit of {MAX_NAME} characters."))
    return replace(preview, name=name, remarks=remarks)
