"""A deck as a file. The reader gives back the same name, cards and plots from each, in any interface."""

from collections.abc import Callable
from typing import NamedTuple

from storytable.documents import to_json
from storytable.language import current_language, tr
from storytable.storytime.cards.card import Card, Kind
from storytable.storytime.cards.deck import DECK, Deck
from storytable.storytime.cards.languages import ENGLISH
from storytable.storytime.cards.prose import capitalised
from storytable_web.storytime.deckfiles.cells import FORMULA
from storytable_web.storytime.deckfiles.decisions import FORM_USES, Use, form_use
from storytable_web.storytime.deckfiles.labels import keyword

TEMPLATE_NAME = tr("Storytable deck template") + ".xlsx"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Export(NamedTuple):
    label: str
    extension: str
    media_type: str
    write: Callable[[Deck], str]


def to_deck_file(deck: Deck) -> str:
    """Our JSON with a card on each line, to be easy to edit."""
    data = DECK.data(deck)
    lists = {key: data.pop(key) for key in ("plots", "cards", "spares") if key in data}
    members = [to_json(data)[:-1]]
    for key, entries in lists.items():
        lines = ",\n".join([f" {to_json(entry)}" for entry in entries])
        members.append(f'"{key}":[\n{lines}\n]')
    return ",".join(members) + "}\n"


def _cards(deck: Deck) -> list[tuple[Card, dict[str, str]]]:
    """Each with its details, by their uses."""

    def details(card: Card, spare: str) -> dict[str, str]:
        forms = {
            form_use(each.form, short): each.short if short else each.text
            for each in card.forms
            for short in (False, True)
        }
        return {Use.SHORT: card.short, **forms, Use.PICTURE: card.picture, Use.SPARE: spare}

    spares = [(card, details(card, keyword("yes"))) for card in deck.spares]
    return [(card, details(card, "")) for card in deck.cards] + spares


def to_csv(deck: Deck) -> str:
    """The byte order mark tells Excel that this is UTF-8. A plot's title card is a row of the kind "plot".

    Each form that a Segment asks for has its columns, to be filled in, even if no Filler has it yet.
    """
    forms = {*deck.forms_asked, *[each.form for card in deck.cards for each in card.forms]}
    uses: list[str] = [Use.KIND, Use.TEXT, Use.DECK_NAME, Use.SHORT, Use.PICTURE, Use.DECK_LANGUAGE]
    uses += [use for use, (form, _) in FORM_USES.items() if form in forms]
    uses += [Use.PLOT, Use.BACKDROP, Use.SPARE] if deck.title_cards else []
    rows: list[dict[str, str]] = [
        {Use.KIND: Use.PLOT, Use.TEXT: title, Use.PICTURE: picture, Use.BACKDROP: backdrop}
        for title, picture, backdrop in deck.title_cards
    ]
    rows += [
        {Use.KIND: card.kind, Use.TEXT: card.text, Use.PLOT: card.plot, **more} for card, more in _cards(deck)
    ]
    for row in rows[:1]:
        row |= {Use.DECK_NAME: deck.name, Use.DECK_LANGUAGE: deck.language}
    lines = [
        ",".join([keyword(row[Use.KIND]), *[_cell(row.get(use, "")) for use in uses[1:]]]) for row in rows
    ]
    return "\ufeff" + "\r\n".join([",".join(map(keyword, uses)), *lines]) + "\r\n"


def _cell(text: str) -> str:
    guard = "'" if FORMULA.match(text) else ""
    return text and '"' + guard + text.replace('"', '""') + '"'


def to_text(deck: Deck) -> str:
    # Unless it is stated, the reader takes the language from the forms, or from the words for the kinds.
    inflected = deck.forms_asked or any(card.forms for card in deck.cards)
    stated = inflected or {deck.language, current_language()} != {ENGLISH}
    lines = [_line("deck", deck.name), *([_line("language", deck.language)] if stated else []), ""]
    for title, picture, backdrop in deck.title_cards:
        lines += [_line(Use.PLOT, title), *_details({Use.PICTURE: picture, Use.BACKDROP: backdrop})]
    plot = deck.title_cards[-1].title if deck.title_cards else ""
    for card, details in _cards(deck):
        if card.plot != plot and card.kind is not Kind.FILLER:
            plot = card.plot
            lines += ["", _line(Use.PLOT if plot else "no-plot", plot)]
        lines += [_line(card.kind, card.text), *_details(details)]
    return "\n".join(lines) + "\n"


def _line(key: str, text: str) -> str:
    return f"{capitalised(keyword(key))}: {text}".rstrip(" ")


def _details(details: dict[str, str]) -> list[str]:
    return [f"  {_line(use, text)}" for use, text in details.items() if text]


EXPORTS = {
    "json": Export(tr("Storytable deck (JSON)"), "json", "application/json", to_deck_file),
    "csv": Export(tr("Spreadsheet (CSV)"), "csv", "text/csv", to_csv),
    "text": Export(tr("Plain text"), "txt", "text/plain", to_text),
}


def template() -> bytes:
    """A workbook to write cards in. This imports openpyxl."""
    from storytable_web.storytime.deckfiles.workbooks import write_template

    return write_template()
