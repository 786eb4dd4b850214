"""The journal, an evening at a time, with a way to undo each line."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable import u
from storytable.words import shortened
from storytable_web.kit import effects as fx
from storytable_web.kit.files import file_name
from storytable_web.kit.legacy import Message, dialog, say, select
from storytable_web.kit.screen import Page, Step, World
from storytable_web.kit.widgets import button, column, empty, icon, icon_button, isolated, row, top_bar
from storytable_web.u.desk import Desk, desk_screen, keep_for_now, open_desk
from storytable_web.u.parts import drawn, menu

D = TypeVar("D", bound=Desk)

PAGE = 30
_SYMBOLS = {
    u.Deed.BEGIN: "moon",
    u.Deed.ROLL: "dices",
    u.Deed.WOUND: "heart-crack",
    u.Deed.HEAL: "heart-pulse",
    u.Deed.NOTE: "feather",
    u.Deed.REWARD: "coins",
}


@lru_cache(maxsize=256)
def told(line: u.Line, most_chances: int = 0) -> Markup:
    """A line in words, with its dice if there are few enough."""
    if line.deed is u.Deed.NOTE:
        words: Node = line.text
    else:
        words = [line.who and h.b[isolated(line.who)], line.link, isolated(line.text), line.stop]
    dice = 0 < len(line.faces) <= 3 * most_chances and h.small[" ", "Real dice: " * line.real, line.dice]
    return drawn(
        h.p(class_=f"u-told {line.deed}-line", dir="auto" if line.deed is u.Deed.NOTE else None)[
            [h.s[words], " ", h.small["(undone)"]] if line.struck else words, dice
        ]
    )


def undo_line(desk: D, place: int) -> Step[D]:
    campaign = u.undo(desk.campaign, place)
    return keep_for_now(
        desk, campaign, f"Undone: {shortened(campaign.journal[place].sentence, 80)}", back="Redo"
    )


@dataclass(frozen=True, kw_only=True)
class Journal(Desk):
    """`subject` is the evening on show."""

    page: int = 0


def _places(campaign: u.Campaign, evening: int) -> list[int]:
    return [place for place, line in enumerate(campaign.journal) if line.evening == evening]


def _open(world: World, rest: str) -> Journal:
    desk = open_desk(Journal, world, rest)
    evening = len(desk.campaign.evenings) or int(bool(desk.campaign.journal))
    return desk.but(subject=evening, page=max(0, len(_places(desk.campaign, evening)) - 1) // PAGE)


@lru_cache(maxsize=4 * PAGE)
def _row(place: int, line: u.Line) -> Markup:
    name = f"Undo: {shortened(line.sentence, 80)}"
    undo = icon_button("undo-2", name, say("undo", place), look="quiet", blocked=line.struck)
    return drawn(h.li[icon(_SYMBOLS[line.deed]), told(line, 12), undo])


@lru_cache(maxsize=2)
def _chooser(evenings: tuple[u.Evening, ...], last: int, chosen: int) -> Markup:
    titles = [evening.title for evening in evenings] + ["undone"] * (last - len(evenings))
    options = [(str(number), f"Evening {number}: {title}") for number, title in enumerate(titles, 1)]
    return drawn(select("Evening", "evening", options, str(chosen), hide_label=True))


def _evening(desk: Journal, world: World) -> Node:
    campaign, number = desk.campaign, desk.subject
    places, evenings = _places(campaign, number), campaign.evenings
    pages = -(-len(places) // PAGE)
    began = evenings[number - 1].began if number <= len(evenings) else 0
    shown = places[desk.page * PAGE :][:PAGE]
    return [
        _chooser(evenings, max([line.evening for line in campaign.journal]), number),
        h.section(class_="panel sheet u-journal")[
            row(
                h.h2[f"Evening {number}"],
                h.small(class_="dim")[world.date(began) if began else ""],
                look="spread",
            ),
            pages > 1
            and row(
                button("Earlier", "page -1", "chevron-left", blocked=desk.page == 0, repeat=True),
                h.span(role="status")[f"Page {desk.page + 1} of {pages}"],
                button("Later", "page 1", "chevron-right", blocked=desk.page == pages - 1, repeat=True),
                look="spread",
            ),
            h.ol[[_row(place, campaign.journal[place]) for place in shown]],
        ],
    ]


def _view(desk: Journal, world: World) -> Page:
    nothing = empty("scroll-text", "Rolls, Wounds, notes and rewards are written here as you play.")
    export = desk.showing and dialog(
        "Export as Markdown",
        "close",
        h.p["One text file with every evening in it."],
        menu(
            button("Without secrets", "export 0", "users", detail="Safe to send to the players"),
            button("With the Referee’s secrets", "export 1", "eye", detail="Adds the notes of every story"),
        ),
        id="export",
    )
    back = desk.route("table" if desk.campaign.tonight else "campaign")
    return Page(
        f"Journal of {desk.campaign.name}",
        [
            top_bar("Journal", back, button("Export", "open export", "download")),
            column(_evening(desk, world) if desk.campaign.journal else nothing),
            export,
        ],
    )


JOURNAL = desk_screen(_open, _view)


@JOURNAL.on("evening")
def _choose(desk: Journal, message: Message, world: World) -> Journal:
    return desk.but(subject=int(message.value), page=0)


@JOURNAL.on("page")
def _page(desk: Journal, message: Message, world: World) -> Journal:
    last = (len(_places(desk.campaign, desk.subject)) - 1) // PAGE
    return desk.but(page=max(0, min(last, desk.page + message.number())))


@JOURNAL.on("undo")
def _undo(desk: Journal, message: Message, world: World) -> Step[Journal]:
    return undo_line(desk, message.number())


@JOURNAL.on("export")
def _export(desk: Journal, message: Message, world: World) -> Step[Journal]:
    secrets = bool(message.number())
    name = file_name(f"{'Secret journal' if secrets else 'Journal'} of {desk.campaign.name}", "md")
    text = u.journal_markdown(desk.campaign, secrets, world.date)
    return Step(desk.but(dialog=None), fx.Download(name, text, "text/markdown"))
