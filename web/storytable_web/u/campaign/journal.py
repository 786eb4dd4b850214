"""The journal, an evening at a time, with a way to undo each line."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

import htpy as h
from htpy import Element, Node
from markupsafe import Markup, escape

from storytable import StorytableError, u
from storytable.language import ENGLISH, tr, trc
from storytable.u.adventures.play.saves import adventure_from
from storytable.u.campaign.journal import by_evening
from storytable.u.ready_made import sheet_language
from storytable.words import shortened
from storytable_web.kit.files import file_name
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import (
    button,
    column,
    empty,
    icon,
    icon_button,
    menu,
    row,
    top_bar,
)
from storytable_web.kit.widgets.fields import select, switch
from storytable_web.kit.widgets.paging import Paged, Steps
from storytable_web.u.model import C, CampaignModel, opened, save_with_undo, where_played

_PAGE = 30
_STEPS = Steps(
    trc("lines", "Earliest"), trc("lines", "Earlier"), trc("lines", "Later"), trc("lines", "Latest")
)
_SYMBOLS = {
    u.Deed.BEGIN: "moon",
    u.Deed.ROLL: "dices",
    u.Deed.WOUND: "heart-crack",
    u.Deed.HEAL: "heart-pulse",
    u.Deed.NOTE: "feather",
    u.Deed.REWARD: "coins",
}


class JournalDialog(StrEnum):
    EXPORT = "export"


@dataclass(frozen=True, kw_only=True)
class Journal(CampaignModel[JournalDialog]):
    evening: int = 0  # its number, or a key from `_evenings`
    page: int = 0
    with_names: bool = False  # the players', in an export


@memo
def _evenings(journal: tuple[u.Line, ...]) -> dict[int, list[int]]:
    """The places of each one's lines, by its number. Those that were undone have keys from 0 down."""
    return {
        -places[0] if journal[places[0]].struck else journal[places[0]].evening: places
        for places in by_evening(journal)
    }


def _open(world: World, rest: str) -> Journal:
    model = opened(Journal, world, rest)
    return replace(model, evening=len(model.campaign.evenings), page=len(model.campaign.journal))


@handler
def _choose_evening(model: Journal, world: World, evening: int) -> Journal:
    return replace(model, evening=evening, page=0)


@handler
def _turn_page(model: Journal, world: World, page: int) -> Journal:
    return replace(model, page=page)


@handler
def undo_line(model: C, world: World, place: int) -> Step[C]:
    campaign = u.undo(model.campaign, place)
    line = campaign.journal[place]
    whole = campaign.journal[line.cause] if line.cause and campaign.journal[line.cause].struck else line
    notice = tr("Undone: {line}", line=shortened(whole.sentence, 80))
    return save_with_undo(model, campaign, notice, action=tr("Redo"))


@handler
def _include_names(model: Journal, world: World, with_names: bool) -> Journal:
    return replace(model, with_names=with_names)


@handler
def _export(model: Journal, world: World, with_secrets: bool) -> Step[Journal]:
    secret = tr("Secret journal of {name}", name=model.campaign.name)
    name = file_name(secret if with_secrets else tr("Journal of {name}", name=model.campaign.name), "md")
    text = u.journal_markdown(model.campaign, with_secrets, world.date, names=model.with_names)
    return Step(replace(model.closed(), with_names=False), fx.Download(name, text, "text/markdown"))


def _own(text: str, language: str | None = None) -> str:
    language = sheet_language(text) or language
    return (
        f'<bdi lang="{escape(language)}">{escape(text)}</bdi>' if language else f"<bdi>{escape(text)}</bdi>"
    )


def run_language(lines: Iterable[u.Line]) -> str | None:
    """That of the latest adventure that these lines begin."""
    sources = [line.adventure for line in lines if line.adventure]
    try:
        return adventure_from(sources[-1]).language if sources else None
    except StorytableError:
        return None


@region
def told(line: u.Line, most_chances: int = 0, language: str | None = None) -> Element:
    """A line in words, with its dice if there are few enough. `language` is that of the evening's run."""
    wrap = partial(_own, language=language if line.is_step or line.cause else None)
    is_typed = line.deed is u.Deed.NOTE and line.phrase in (None, u.Phrase.IDEA)
    words: Node = line.text if is_typed else Markup(line.worded(f"<b>{_own(line.who)}</b>", wrap))
    faces = (
        0 < len(line.faces) <= 3 * most_chances
        and h.small[
            " ",
            line.purpose and [Markup(line.rolled_on(_own)), ". "],
            tr("Real dice: {dice}", dice=line.dice) if line.real else line.dice,
        ]
    )
    words = h.span(lang=ENGLISH)[words] if line.phrase is u.Phrase.IDEA else words
    return h.p(class_=f"u-told {line.deed}-line", dir="auto" if is_typed else None)[
        [h.s[words], " ", h.small[tr("(undone)")]] if line.struck else words, faces
    ]


@region
def _row(place: int, line: u.Line, language: str | None) -> Element:
    name = tr("Undo: {line}", line=shortened(line.sentence, 80))
    undo = icon_button("undo-2", name, tap(undo_line, place), look="quiet", blocked=line.struck)
    return h.li[icon(_SYMBOLS.get(line.deed, "signpost")), told(line, 12, language), undo]


@region
def _chooser(options: list[tuple[int, str]], chosen: int) -> Element:
    return select(tr("Evening"), changed(_choose_evening), options, chosen, hide_label=True)


def _evening(model: Journal, world: World) -> Node:
    journal, evenings, places = (
        model.campaign.journal,
        model.campaign.evenings,
        _evenings(model.campaign.journal),
    )
    key = model.evening if model.evening in places else list(places)[-1]
    number, began = journal[places[key][0]].evening, evenings[key - 1].began if key > 0 else 0
    options = [
        (
            each,
            tr("Evening {number}: {title}", number=each, title=evenings[each - 1].title)
            if each > 0
            else tr("Evening {number}: undone", number=journal[lines[0]].evening),
        )
        for each, lines in places.items()
    ]
    paged, language = Paged(places[key], model.page, _PAGE), run_language([journal[at] for at in places[key]])
    return [
        _chooser(options, key),
        h.section(class_="panel sheet u-journal")[
            row(
                h.h2[tr("Evening {number}", number=number)],
                h.small(class_="dim")[world.date(began) if began else ""],
                look="spread",
            ),
            paged.pager(changed(_turn_page), _STEPS),
            h.ol[[_row(place, journal[place], language) for place in paged.items]],
        ],
    ]


def _export_dialog(model: Journal) -> Dialog:
    kinds = menu(
        button(tr("Without secrets"), tap(_export, False), "users", detail=tr("Safe to send to the players")),
        button(
            tr("With the Referee’s secrets"),
            tap(_export, True),
            "eye",
            detail=tr("Adds the notes of every story"),
        ),
    )
    names = switch(
        tr("Include the players’ names"),
        changed(_include_names),
        model.with_names,
        tr("Otherwise they go by letters."),
    )
    return Dialog(
        tr("Export as Markdown"), [h.p[tr("One text file with every evening in it.")], names, kinds], "export"
    )


def _view(model: Journal, world: World) -> Page:
    nothing = empty("scroll-text", tr("Rolls, Wounds, notes and rewards are written here as you play."))
    back = where_played(model.id, model.campaign)
    body = [
        top_bar(
            tr("Journal"), back, button(tr("Export"), tap(dialogs.show, JournalDialog.EXPORT), "download")
        ),
        column(_evening(model, world) if model.campaign.journal else nothing),
    ]
    return Page(
        tr("Journal of {name}", name=model.campaign.name),
        body,
        _export_dialog(model) if model.dialog else None,
    )


SCREEN = Screen(_open, _view)
