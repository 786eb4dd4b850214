"""Bringing in a Twine story, by file, pasting or link, with a look at its problems first."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Element, Node

from storytable import StorytableError
from storytable.language import tr, trn
from storytable.u import adventures as adv
from storytable.u.adventures.built_in import short_key, story_at
from storytable.u.adventures.twine.syntax import EXAMPLES
from storytable_web.kit.links import unpack
from storytable_web.kit.runtime.effects import Announce, Discard, Focus, Go, Save
from storytable_web.kit.runtime.messages import Upload, handler
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import (
    button,
    column,
    file_button,
    icon,
    isolated,
    note,
    panel,
    row,
    top_bar,
)
from storytable_web.kit.widgets.fields import select, text_field
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.parts import about, authored
from storytable_web.u.adventures.storage import ADVENTURES, export, id_of

_PAGE = 10
_TITLE = tr("Bring your own adventure")
_NEEDS_CODE = tr("This story depends on code, which is never run, so it will not play as its author meant.")
_EXAMPLE = tr(":: Start\nA door.\n[[Open it->Inside]]\n\n:: Inside\nA dragon.")


@dataclass(frozen=True)
class Importing(ScreenModel[None]):
    report: adv.Report | None = None
    refusal: str = ""
    page: int = 0
    raw: bytes = b""  # the file, if there was one
    alphabet: str = ""
    text: str = ""
    story: int = 1  # of an archive


def _open(world: World, code: str) -> Importing:
    text = unpack(code) if code else ""
    return Importing(adv.check(text), text=text) if code else Importing()


def _read(model: Importing, source: str | Upload, alphabet: str = "") -> Step[Importing]:
    raw = b""
    try:
        if isinstance(source, Upload):
            from storytable_web.kit.alphabets import decode

            source, alphabet = decode(raw := source.read(), alphabet)
        report = adv.check(source)
    except StorytableError as error:
        return Step(replace(model, report=None, refusal=str(error)), Announce(str(error)))
    read = replace(model, report=report, refusal="", page=0, raw=raw, alphabet=alphabet, text=source, story=1)
    return Step(read, None if model.report else Focus("title"))


@handler
def _read_file(model: Importing, world: World, file: Upload) -> Step[Importing]:
    return _read(model, file)


@handler
def _choose_alphabet(model: Importing, world: World, alphabet: str) -> Step[Importing]:
    return _read(model, Upload("", len(model.raw), model.raw), alphabet)


@handler
def _choose_story(model: Importing, world: World, number: str) -> Importing:
    return replace(model, report=adv.check(model.text, int(number)), story=int(number), page=0)


@handler
def _read_pasted(model: Importing, world: World) -> Step[Importing]:
    if not model.draft("story").strip():
        raise StorytableError(tr("Paste a story first."))
    return _read(model, model.draft("story"))


@handler
def _go_back(model: Importing, world: World) -> Step[Importing]:
    return Step(replace(model, report=None), Focus("title"))


@handler
def _turn_page(model: Importing, world: World, page: int) -> Importing:
    return replace(model, page=page)


@handler
def _template(model: Importing, world: World) -> Step[Importing]:
    return Step(model, export(story_at(short_key())))


def _earlier_draft(world: World, adventure: adv.Adventure) -> adv.Adventure | None:
    stored = world.store.readable(ADVENTURES, id_of(adventure))
    return None if stored == adventure else stored


@handler
def _add(model: Importing, world: World, as_copy: bool) -> Importing | Step[Importing]:
    if not model.report:
        return model
    adventure = model.report.adventure
    id = world.new_id() if as_copy else id_of(adventure)
    earlier = None if as_copy else _earlier_draft(world, adventure)
    discard = Discard(ADVENTURES, id, earlier, ("replaced",)) if earlier else None
    return Step(model, discard, Save(ADVENTURES, id, adventure), Go(routes.heroes(id)))


def _problem(problem: adv.Problem) -> Element:
    where = " · " + tr("line {number} of the file", number=problem.file_line)
    return h.li(class_="adv-note" if problem.is_note else None)[
        icon("info") if problem.is_note else icon("circle-alert"),
        h.span(class_="words")[h.b[isolated(problem.place), h.small[where]], " ", h.span[problem.message]],
    ]


def _problems(report: adv.Report, page: int) -> Node:
    problems = [each for each in report.problems if each.fault is not adv.Fault.MORE_STORIES]
    if not problems:
        return note(tr("No problems found."), "circle-check", "good")
    faults = [each for each in problems if not each.is_note]
    paged = Paged([*faults, *[each for each in problems if each.is_note]], page, _PAGE)
    return panel(
        trn("{n} problem to mend", "{n} problems to mend", len(faults))
        if faults
        else tr("Parts that are left out or changed"),
        h.p(class_="dim")[tr("The rest can be played as it is. Nothing in the file is ever run.")],
        h.ul(class_="adv-problems")[map(_problem, paged.items)],
        paged.pager(changed(_turn_page), steps_through(tr("Problems"))),
    )


def _alphabets(model: Importing) -> Element:
    from storytable_web.kit.alphabets import ALPHABETS, samples

    options = [(code, f"{sample} · {ALPHABETS[code]}") for code, sample in samples(model.raw).items()]
    label = tr("If the letters look wrong, choose another alphabet")
    return select(label, changed(_choose_alphabet), options, model.alphabet)


def _stories(model: Importing, titles: tuple[str, ...]) -> Element:
    options = [(str(number), title or tr("Untitled")) for number, title in enumerate(titles, 1)]
    return select(
        tr("The file holds several stories. Choose one"), changed(_choose_story), options, str(model.story)
    )


def _preview(model: Importing, world: World, report: adv.Report) -> Page:
    adventure = report.adventure
    replaces = _earlier_draft(world, adventure) is not None
    body = column(
        about(adventure, h.p(class_="dim")[" · ".join(report.sizes)]),
        bool(adventure.titles_in_file) and _stories(model, adventure.titles_in_file),
        report.depends_on_code and note(_NEEDS_CODE, "circle-alert", "warning"),
        bool(model.alphabet) and _alphabets(model),
        replaces
        and note(tr("You have another draft of this story. Runs in progress keep the one they began.")),
        row(
            button(
                tr("Replace it and play") if replaces else tr("Add and play"),
                tap(_add, False),
                "play",
                look="primary big",
            ),
            replaces and button(tr("Keep both"), tap(_add, True), look="big"),
        ),
        _problems(report, model.page),
    )
    return Page(adventure.title, [top_bar(authored(adventure, adventure.title), tap(_go_back)), body])


def _view(model: Importing, world: World) -> Page:
    if model.report:
        return _preview(model, world, model.report)
    file = panel(
        tr("From a file"),
        h.p[tr("Write a story in Twine, which is free, then publish it to a file or export it as Twee.")],
        row(file_button(tr("Choose a file"), changed(_read_file), look="primary")),
    )
    pasted = forms.form(
        tap(_read_pasted),
        text_field(
            tr("Twee or Twine HTML"),
            forms.draft("story"),
            model.draft("story"),
            lines=7,
            placeholder=_EXAMPLE,
        ),
        row(button(tr("Check the story"), symbol="search-check")),
    )
    writing = panel(
        tr("How to write one"),
        h.p[
            tr(
                "Each passage is a scene, and its links are the choices. "
                "Lines that start with @ add the rules."
            )
        ],
        h.details[
            h.summary[tr("One of each @ line")],
            h.ul(class_="code adv-examples")[[h.li[line] for line in EXAMPLES.values()]],
        ],
        row(button(tr("Download a template"), tap(_template), "download")),
    )
    refusal = model.refusal and note(model.refusal, "circle-alert", "warning")
    body = column(refusal, file, panel(tr("Or paste it"), pasted), writing, look="narrow")
    return Page(_TITLE, [top_bar(_TITLE, routes.ADVENTURES), body])


SCREEN = Screen(_open, _view, lambda fresh, last: replace(fresh, drafts=last.drafts))
