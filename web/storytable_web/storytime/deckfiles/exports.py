"""A deck as a file. The reader gives back the same name, cards and plots from each form."""

from collections.abc import Callable
from typing import NamedTuple

from storytable.documents import to_json
from storytable.storytime.cards.card import Card, Kind
from storytable.storytime.cards.deck import DECK, Deck, card_as_object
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
    lists = {key: data.pop(key) for key in ("plots", "cards", "spares") if key in data}
    members = [to_json(data)[:-1]]
    for key, entries in lists.items():
        lines = ",\n".join([f" {to_json(entry)}" for entry in entries])
        members.append(f'"{key}":[\n{lines}\n]')
    return ",".join(members) + "}\n"


def _cards(deck: Deck) -> list[tuple[Card, str]]:
    """Each with whether it is spare."""
    return [*[(card, "") for card in deck.cards], *[(card, "yes") for card in deck.spares]]


def to_csv(deck: Deck) -> str:
    """The byte order mark tells Excel that this is UTF-8. A plot's title card is a row of the kind "plot"."""
    headings = ["kind", "text", "deck name", "short", "picture", "deck language"]
    headings += ["plot", "backdrop", "spare"] if deck.title_cards else []
    rows = [
        {"kind": "plot", "text": title, "picture": picture, "backdrop": backdrop}
        for title, picture, backdrop in deck.title_cards
    ]
    rows += [{**card_as_object(card), "spare": spare} for card, spare in _cards(deck)]
    for row in rows[:1]:
        row |= {"deck name": deck.name, "deck language": deck.language}
    lines = [",".join([row["kind"], *[_cell(row.get(name, "")) for name in headings[1:]]]) for row in rows]
    return "\ufeff" + "\r\n".join([",".join(headings), *lines]) + "\r\n"


def _cell(text: str) -> str:
    guard = "'" if FORMULA.match(text) else ""
    return text and '"' + guard + text.replace('"', '""') + '"'


def to_text(deck: Deck) -> str:
    lines = [f"Deck: {deck.name}", *([] if deck.language == ENGLISH else [f"Language: {deck.language}"]), ""]
    for title, picture, backdrop in deck.title_cards:
        lines += [f"Plot: {title}", *_details(Picture=picture, Backdrop=backdrop)]
    plot = deck.title_cards[-1].title if deck.title_cards else ""
    for card, spare in _cards(deck):
        if card.plot != plot and card.kind is not Kind.FILLER:
            plot = card.plot
            lines += ["", f"Plot: {plot}" if plot else "No plot:"]
        lines += [
            f"{card.kind.label}: {card.text}",
            *_details(Short=card.short, Picture=card.picture, Spare=spare),
        ]
    return "\n".join(lines) + "\n"


def _details(**details: str) -> list[str]:
    return [f"  {name}: {text}" for name, text in details.items() if text]


EXPORTS = {
    "json": Export("Storytable deck (JSON)", "json", "application/json", to_deck_file),
    "csv": Export("Spreadsheet (CSV)", "csv", "text/csv", to_csv),
    "text": Export("Plain text", "txt", "text/plain", to_text),
}


def template() -> bytes:
    """A workbook to write cards in. This imports openpyxl."""
    from storytable_web.storytime.deckfiles.workbooks import write_template

    return write_template()
