"""A deck as a file. The reader gives back the same name and cards from each form."""

from collections.abc import Callable
from typing import NamedTuple

from storytable.documents import to_json
from storytable.storytime.cards.deck import DECK, Deck
from storytable.storytime.cards.languages import ENGLISH
from storytable_web.storytime.deckfiles.cells import FORMULA

TEMPLATE_NAME = "Storytable deck template.xlsx"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Export(NamedTuple):
    label: str
    extension: str
    media_type: str
    write: Callable[[Deck], str]


def to_deck_file(deck: Deck) -> str:
    """Our JSON with a card on each line, to be easy to edit."""
    data = DECK.data(deck)
    cards = ",\n".join([f" {to_json(card)}" for card in data.pop("cards")])
    return f'{to_json(data)[:-1]},"cards":[\n{cards}\n]}}\n'


def to_csv(deck: Deck) -> str:
    """The byte order mark tells Excel that this is UTF-8."""
    rows = ["\ufeffkind,text,deck name,short,picture,deck language"]
    for index, card in enumerate(deck.cards):
        name, language = ("", "") if index else (deck.name, deck.language)
        rows.append(",".join([card.kind, *map(_cell, [card.text, name, card.short, card.picture, language])]))
    return "\r\n".join(rows) + "\r\n"


def _cell(text: str) -> str:
    guard = "'" if FORMULA.match(text) else ""
    return text and '"' + guard + text.replace('"', '""') + '"'


def to_text(deck: Deck) -> str:
    lines = [f"Deck: {deck.name}", *([] if deck.language == ENGLISH else [f"Language: {deck.language}"]), ""]
    for card in deck.cards:
        lines.append(f"{card.kind.label}: {card.text}")
        details = {"Short": card.short, "Picture": card.picture}
        lines += [f"  {name}: {text}" for name, text in details.items() if text]
    return "\n".join(lines) + "\n"


EXPORTS = {
    "json": Export("Storytable deck (JSON)", "json", "application/json", to_deck_file),
    "csv": Export("Spreadsheet (CSV)", "csv", "text/csv", to_csv),
    "text": Export("Plain text", "txt", "text/plain", to_text),
}


def template() -> bytes:
    """A workbook to write cards in. This imports openpyxl."""
    from storytable_web.storytime.deckfiles.workbooks import write_template

    return write_template()
