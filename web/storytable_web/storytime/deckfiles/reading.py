"""The one way in: anything that may hold a deck, told by its content."""

import re
from dataclasses import replace

from storytable.documents import check_size
from storytable.language import tr
from storytable.storytime.cards.deck import MAX_NAME
from storytable.words import tidy
from storytable_web.kit.links import unpack
from storytable_web.storytime.deckfiles.collector import Collector
from storytable_web.storytime.deckfiles.decisions import (
    NO_ANSWERS,
    Answers,
    Certainty,
    Decisions,
    Option,
    Question,
    Topic,
)
from storytable_web.storytime.deckfiles.json_decks import is_ours, read_ours
from storytable_web.storytime.deckfiles.labels import KIND_NAMES, kind_of
from storytable_web.storytime.deckfiles.loose_json import looks_like_json, parse_loose_json
from storytable_web.storytime.deckfiles.preview import BadFile, Note, Preview, excerpt
from storytable_web.storytime.deckfiles.prompts import read_prompts
from storytable_web.storytime.deckfiles.sharing import ROUTE
from storytable_web.storytime.deckfiles.signatures import office_form, why_unreadable
from storytable_web.storytime.deckfiles.texts import read_text

_LINK = re.compile(rf"(?:#|%23){ROUTE}")
_NOT_IN_CODE = re.compile(r"%20|%0A|%0D|[^\w-]", re.ASCII)
_ADDRESS = re.compile(r"\s*+https?://\S++\s*+")
_FENCE = re.compile(r"\s*+```\w*\n")
_NO_CARDS = tr(
    "No cards were found. Give each card a kind ({kinds}): in a column beside it, "
    "in a heading above it, or at the start of its line, as in “Stage: I found _____.”",
    kinds=KIND_NAMES,
)


def read_deck(source: bytes | str, file_name: str = "", answers: Answers = NO_ANSWERS) -> Preview:
    """Read a file's bytes, or pasted text. The file's name serves when the deck has none of its own.

    To overrule one of the preview's decisions, or to mend one of its entries, read again with `answers`.
    """
    check_size(len(source))
    stem = tidy(re.sub(r"(?:\.deck)?\.\w{1,5}$", "", file_name, flags=re.IGNORECASE).replace("_", " "))
    decisions = Decisions(answers)
    if isinstance(source, str):
        preview = _read_text(source, stem, decisions)
    elif form := office_form(source):
        preview = _read_office(source, form, stem, decisions)
    elif advice := why_unreadable(source):
        raise BadFile(advice)
    else:
        preview = _read_text(_decoded(source, decisions), stem, decisions)
    return _finished(replace(preview, decisions=decisions.made()), stem, answers != NO_ANSWERS)


def read_link(code: str) -> Preview:
    """Read what follows the route in a shared link."""
    return _finished(_read_code(code, Decisions()), "", answered=False)


def _decoded(raw: bytes, decisions: Decisions) -> str:
    from storytable_web.kit.alphabets import ALPHABETS, decode, samples

    question = Question(Topic.ALPHABET)
    answer = decisions.answer(question) or ""
    found = decode(raw, answer if answer in ALPHABETS else "")
    if found.alphabet or answer:
        options = [Option(code, ALPHABETS[code], sample) for code, sample in samples(raw).items()]
        decisions.decide(
            question, found.alphabet, Certainty.GUESSED if found.is_guess else Certainty.SURE, options
        )
    return found.text


def _read_code(code: str, decisions: Decisions) -> Preview:
    # The words after a pasted link, and the padding, lie past the end of its data.
    code = _NOT_IN_CODE.sub("", code)
    return replace(
        _read_json(unpack(code + "A" * (-len(code) % 4)), decisions), understood=tr("A deck shared by link.")
    )


def _read_office(raw: bytes, form: str, stem: str, decisions: Decisions) -> Preview:
    from storytable_web.storytime.deckfiles.office import documents, ods, sheets

    if form == "xlsx":
        from storytable_web.storytime.deckfiles.workbooks import load_xlsx

        return sheets.read_sheets(load_xlsx(raw), decisions, tr("An Excel workbook."), stem)
    try:
        if form == "ods":
            return sheets.read_sheets(ods.load_ods(raw), decisions, tr("A spreadsheet."), stem)
        blocks = documents.docx_blocks(raw) if form == "docx" else documents.rtf_blocks(raw)
        return documents.read_document(blocks, decisions, stem)
    except RecursionError as error:
        raise BadFile(tr("This file is damaged: its parts are nested too deeply.")) from error


def _read_text(text: str, stem: str, decisions: Decisions) -> Preview:
    text = text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadFile(tr("There are no cards: the file or text is empty."))
    if fence := _FENCE.match(text):
        text = "\n" * fence[0].count("\n") + text[fence.end() :].rstrip().removesuffix("```")
    if looks_like_json(text):
        return _read_json(text, decisions)
    if (link := _LINK.search(text)) and not _has_cards(text):
        return _read_code(text[link.end() :], decisions)
    if _ADDRESS.fullmatch(text):
        raise BadFile(
            tr("This is a web address, not a deck. Open it, then copy the cards or download the file.")
        )
    collector = Collector(decisions)
    collector.met_kind(stem)
    form = read_text(text, collector, kind_of(stem))
    return Preview(
        collector.title,
        form,
        (collector.pack(),),
        (),
        collector.prompts,
        collector.language,
    )


def _has_cards(text: str) -> bool:
    """A card or a deck's name may quote a link."""
    collector = Collector(Decisions())
    read_text(text[:20_000], collector)
    return bool(collector.cards)


def _read_json(text: str, decisions: Decisions) -> Preview:
    data = parse_loose_json(text)
    ours = isinstance(data, dict) and str(data.get("format")).startswith("storytable/")
    if not ours and (preview := read_prompts(data, decisions)):
        return preview
    if is_ours(data):
        return read_ours(data, decisions)
    raise BadFile(
        tr(
            "No cards were found in this JSON. It is not a deck from Storytable, JSON Against Humanity, "
            "Many Decks, Cardcast or CrCast."
        )
    )


def _finished(preview: Preview, stem: str, answered: bool) -> Preview:
    """A preview may have no cards yet, if an answer can give it some or has taken them away."""
    if not preview.size and not answered and not preview.unclear:
        lost = [str(note) for note in preview.notes() if note.left_out]
        raise BadFile(" ".join([tr("No cards could be read."), *lost[:3]]) if lost else _NO_CARDS)
    name, remarks = preview.name or stem or tr("Untitled deck"), preview.remarks
    if len(name) > MAX_NAME:
        name = excerpt(name, MAX_NAME)
        remarks = (
            *remarks,
            Note("", name, tr("The name was cut to the limit of {most} characters.", most=MAX_NAME)),
        )
    return replace(preview, name=name, remarks=remarks)
