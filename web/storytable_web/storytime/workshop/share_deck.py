"""Ways for a deck to leave the device: a link, a QR code, a file, a frame in a blog, or a website."""

from dataclasses import dataclass, replace
from enum import Enum

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable import StorytableError
from storytable.language import tr, trn
from storytable.storytime import ALL_BUILTIN, Deck
from storytable.storytime.cards.deck import dump_deck
from storytable_web.kit.embedding import frame_html, only_here
from storytable_web.kit.files import file_name
from storytable_web.kit.links import too_long
from storytable_web.kit.publishing.panels import blog_panel, download_website, website_button, website_panel
from storytable_web.kit.publishing.website import Publication
from storytable_web.kit.runtime.effects import After, Announce, Copy, Download
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, Step, World, tap
from storytable_web.kit.widgets.controls import (
    button,
    column,
    empty,
    isolated,
    link,
    note,
    panel,
    row,
    top_bar,
)
from storytable_web.kit.widgets.fields import copy_field
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.storytime import deckfiles as df
from storytable_web.storytime.routes import deck_editor
from storytable_web.storytime.storage import deck_at
from storytable_web.storytime.workshop import routes
from storytable_web.storytime.workshop.play_deck import PITCH

_FILES = {
    "json": ("file-json", tr("To keep, or to import on another device.")),
    "csv": ("file-spreadsheet", tr("To edit in any spreadsheet program.")),
    "text": ("file-text", tr("To read, or to paste into a message.")),
}
_POSTER = tr(
    "Your readers see a small poster. From it, they play this deck against the computer or Together."
)
_NO_QR = tr("This deck is too big for a QR code. Send the link or a file instead.")
_TOO_SMALL = tr(
    "On a screen of this size, the code would be too fine for a camera. "
    "Send the link or a file instead, or show it on a larger screen."
)


class SharingDialog(Enum):
    QR = "qr"


@dataclass(frozen=True, kw_only=True)
class DeckSharing(ScreenModel[SharingDialog]):
    id: str
    deck: Deck
    link: str = ""
    snippet: str = ""
    problem: str = ""  # why there is no link
    code: str | None = ""  # empty until it has been drawn; None if the link does not fit in one


def publication(deck: Deck) -> Publication:
    return Publication(
        deck.name, PITCH, dump_deck(deck), routes.WEBSITE, "deck", "deck", deck.cover, language=deck.language
    )


def _open(world: World, id: str) -> DeckSharing:
    deck = deck_at(world.store, id)
    try:
        address = df.share_link(deck, world.device.address)
    except StorytableError as error:
        return DeckSharing(id=id, deck=deck, problem=str(error))
    code = id if id in ALL_BUILTIN else address.rpartition("/")[2]
    snippet = frame_html(world.device.poster_address + publication(deck).poster(code), deck.name)
    return DeckSharing(id=id, deck=deck, link=address, snippet=snippet)


@handler
def _copy(sharing: DeckSharing, world: World) -> Step[DeckSharing]:
    return Step(sharing, Copy(sharing.link))


@handler
def _copy_snippet(sharing: DeckSharing, world: World) -> Step[DeckSharing]:
    return Step(sharing, Copy(sharing.snippet))


@handler
def _download_website(sharing: DeckSharing, world: World) -> Step[DeckSharing]:
    return download_website(sharing, publication(sharing.deck))


@handler
def _export(sharing: DeckSharing, world: World, form: str) -> Step[DeckSharing]:
    export, deck = df.EXPORTS[form], sharing.deck
    return Step(
        sharing, Download(file_name(deck.name, export.extension), export.write(deck), export.media_type)
    )


@handler
def _show_code(sharing: DeckSharing, world: World) -> Step[DeckSharing]:
    # Drawing is slow, so the dialog opens first.
    return Step(sharing.showing(SharingDialog.QR), After(200, tap(_draw_code)))


@handler
def _draw_code(sharing: DeckSharing, world: World) -> Step[DeckSharing]:
    code = sharing.code or df.qr_code(sharing.link)
    return Step(replace(sharing, code=code), Announce(tr("The QR code is ready.") if code else _NO_QR))


def _by_link(sharing: DeckSharing, world: World) -> Node:
    if sharing.problem:
        return note(sharing.problem, "circle-alert", "warning")
    return [
        h.p[tr("The cards travel inside the link, so nothing is uploaded. After a change, send a new link.")],
        copy_field(tr("Link to this deck"), sharing.link, "deck-link"),
        row(
            button(tr("Copy link"), tap(_copy), "copy", look="primary"),
            button(tr("Show QR code"), tap(_show_code), "qr-code"),
        ),
        too_long(
            sharing.link,
            button(tr("Save a file"), tap(_export, "json"), "download", id="link-file"),
            website_button(tap(_download_website), "link-website"),
        ),
        only_here(world.device),
    ]


def _code_dialog(sharing: DeckSharing) -> Dialog:
    if sharing.code is None:
        inside: Node = note(_NO_QR)
    else:
        aim = h.p(class_="dim")[tr("Point a camera at it to open the deck.")]
        drawn: Node = (
            [Markup(sharing.code), aim, note(_TOO_SMALL)] if sharing.code else h.p[tr("Drawing the code…")]
        )
        inside = h.div(class_="workshop-qr")[drawn]
    return Dialog(sharing.deck.name, inside, "qr")


def _view(sharing: DeckSharing, world: World) -> Page:
    deck, back = sharing.deck, deck_editor(sharing.id)
    files = [
        button(export.label, tap(_export, key), _FILES[key][0], detail=_FILES[key][1], look="wide")
        for key, export in df.EXPORTS.items()
    ]
    ways = h.div(class_="workshop-pair")[
        panel(tr("Send a link"), _by_link(sharing, world)),
        panel(
            tr("Save a file"),
            h.p[
                trn(
                    "Each holds the {n} card, and can be imported again.",
                    "Each holds all {n} cards, and can be imported again.",
                    len(deck.cards),
                )
            ],
            files,
            look="workshop-files",
        ),
    ]
    publishing = h.div(class_="workshop-pair")[
        bool(sharing.snippet)
        and blog_panel(_POSTER, sharing.snippet, tap(_copy_snippet), tap(_download_website)),
        website_panel(tap(_download_website)),
    ]
    nothing = empty(
        "share-2", tr("This deck has no cards to share yet."), link(tr("Write some"), back, "pen-line")
    )
    body = column([ways, publishing] if deck.cards else nothing, look="wide")
    bar = top_bar(tr_html("Share {name}", name=isolated(deck.name)), back)
    return Page(
        tr("Share {name}", name=deck.name), [bar, body], _code_dialog(sharing) if sharing.dialog else None
    )


SCREEN = Screen(_open, _view)
