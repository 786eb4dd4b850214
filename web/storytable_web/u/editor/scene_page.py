"""The open scene: a page to type on, what happens there, and the ways on."""

from functools import partial
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable.language import tr, trc
from storytable.u import Outcome
from storytable.u import adventures as adv
from storytable.u.adventures.editing.cover import picture_in, x_name_in
from storytable.u.adventures.editing.lines import (
    BLANK,
    CHOICE,
    OUTCOMES,
    PROSE,
    WAYS_ON,
    DraftLine,
    first,
    is_only_a_roll,
    place_of,
    read_lines,
)
from storytable.u.adventures.editing.overview import picture_at
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, icon, icon_button, isolated, row
from storytable_web.kit.widgets.fields import switch
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.kit.widgets.sentences import quoting
from storytable_web.u.adventures.parts import picture
from storytable_web.u.editor import words
from storytable_web.u.editor.model import (
    HERE,
    Authoring,
    ChoosingPicture,
    ChoosingScene,
    EditorDialog,
    LineAt,
    LineOptions,
)
from storytable_web.u.editor.update import open_scene
from storytable_web.u.editor.update_lines import add, is_one_line, new_scene, turn, write

# Each kind of line: its sticker, what it is called, and what its empty box says.
KINDS = {
    PROSE: ("✏️", tr("The words of the scene"), tr("What happens here?")),
    "say": ("💬", trc("in a scene", "Speech"), tr("What do they say?")),
    "ask": ("❓", tr("A question for the player"), tr("What is in your pocket?")),
    "learn": ("🔑", tr("A clue or a thing"), tr("What do they find, or find out?")),
    "forget": ("🕳️", tr("A clue or a thing is lost"), ""),
    "wound": ("💥", tr("Wounds"), ""),
    "heal": ("💚", tr("Healing"), ""),
    "tick": ("⏳", tr("The clock"), ""),
    "bonus": ("⭐", tr("A bonus"), ""),
    "place": ("📍", tr("A heading"), tr("Where are they?")),
    "tip": ("💡", tr("A tip"), tr("Advice for the players")),
    "referee": ("🤫", tr("A secret for a human Referee"), tr("What only the Referee knows")),
    CHOICE: ("🧭", tr("A choice"), tr("What can they do?")),
    "try": ("🧭", tr("A suggested way"), tr("One way to try it")),
    "check": ("🎲", tr("A roll"), ""),
    "ending": ("🏁", tr("An ending"), tr("Name this ending")),
}
_SYMBOLS = {"success": "check", "failure": "x", "critical": "star"}


class Lead(NamedTuple):
    """Where a line leads. `exists` is False until there is such a scene."""

    line: LineAt
    target: str
    exists: bool
    language: str


def text_box(
    at: LineAt,
    word: str,
    member: str,
    value: str,
    name: str,
    hint: str = "",
    look: str = "",
    *,
    language: str,
) -> Element:
    """It wraps and grows. A textarea swallows one leading line break."""
    message, one_line = changed(write, at, member), is_one_line(word, member)
    return h.textarea(
        id=message.id,
        class_=f"editor-box {look}",
        data_input=message.attribute("text"),
        aria_label=name,
        placeholder=hint or None,
        rows=1,
        data_enter=one_line,
        autocomplete="off",
        dir="auto",
        lang=language,
    )["\n", value]


def lead_buttons(lead: Lead) -> Element:
    """One tap makes the next scene, or opens it. The arrow beside it chooses another."""
    word = lead.line.word
    symbol, called = (_SYMBOLS[word], Outcome(word).label) if word in _SYMBOLS else ("arrow-right", "")
    id = tap(new_scene, lead.line).id
    if lead.exists:
        name = f"{called}: {lead.target}" if called else tr("Leads to: {scene}", scene=lead.target)
        main = button(
            isolated(lead.target, lead.language),
            tap(open_scene, lead.target),
            symbol,
            id=f"{id}-open",
            name=name,
        )
    else:
        label = tr("{outcome}: new scene", outcome=called) if called else tr("New scene")
        main = button(label, tap(new_scene, lead.line), "plus", look="editor-missing")
    name = tr("{outcome}: choose a scene", outcome=called) if called else tr("Choose a scene")
    other = icon_button("chevron-down", name, tap(dialogs.show, ChoosingScene(lead.line)), id=f"{id}-choose")
    return h.span(class_=f"editor-lead editor-{lead.line.word}")[main, other]


def _options(at: LineAt, label: Node, look: str, id: str) -> Element:
    return button(label, tap(dialogs.show, LineOptions(at)), look=f"editor-chip {look}", id=id)


def _fields(at: int, line: DraftLine, said: Node, language: str) -> Node:
    here, (_, called, hint) = LineAt(at), KINDS.get(line.word, ("", "", ""))
    if said:
        return _options(here, said, "editor-event", f"line-{at}")
    if not called:
        return h.code(class_="code editor-kept", dir="auto")[line.source]
    field = partial(text_box, here, line.word, language=language)
    box = field("text", line.text, called, hint, "editor-prose" if line.word == PROSE else "")
    match line.word:
        case "say":
            return field("name", line.name, tr("Who speaks"), tr("Who?"), "editor-speaker"), box
        case "ask":
            label = tr("Suggested answers, one to a line")
            return box, field("listed", line.listed, label, label, "editor-answers")
        case "ending":
            return box, switch(tr("A good ending"), changed(turn, here, "good"), line.good)
    return box


@region
def _line(
    at: int,
    line: DraftLine,
    said: str,
    guards: tuple[str, ...],
    quotes: tuple[str, ...],
    roll: str,
    leads: tuple[Lead, ...],
    faulty: bool,
    language: str,
) -> Element:
    """`said` is what a line with no words of its own does, and `roll` the Attribute of its roll.

    `quotes` are the author's words in those and in the `guards`.
    """

    def marked(sentence: str) -> Node:
        return quoting(sentence, language, *quotes)

    emoji, called, _ = KINDS.get(line.word, ("🧩", tr("A line of Twee"), ""))
    here = LineAt(HERE, "check") if line.word == "check" else LineAt(at)
    chips = [
        [
            _options(here, h.bdi[marked(each)], "editor-guard", f"guard-{at}-{n}")
            for n, each in enumerate(guards)
        ],
        bool(roll) and _options(LineAt(leads[0].line.at, "check"), marked(roll), "", f"roll-{at}"),
        [lead_buttons(each) for each in leads],
    ]
    fields = h.b[tr("A roll")] if line.word == "check" else _fields(at, line, marked(said), language)
    more = tap(dialogs.show, LineOptions(here))
    return h.li(class_=["editor-line", f"editor-is-{line.word}", {"editor-faulty": faulty}])[
        line.word != PROSE and sticker("🎲" if roll else line.emoji or emoji),
        h.div[fields, bool(guards or leads) and h.div(class_="editor-chips")[chips]],
        icon_button("ellipsis", tr("Options: {line}", line=called), more, look="quiet", id=f"options-{at}"),
    ]


def _roll(model: Authoring, at: int, scene: str) -> tuple[str, tuple[Lead, ...]]:
    lines = model.lines_of(scene)
    check, leads = first(lines, "check"), []
    for word in OUTCOMES:
        if (outcome := first(lines, word)) or word != "critical":
            target = outcome.target if outcome else ""
            leads.append(Lead(LineAt(at, word), target, target in model.overview.scenes, model.language))
    return words.attribute_words(check.name if check else "X", x_name(model)), tuple(leads)


@memo
def _x_name(setting: str) -> str:
    return x_name_in(read_lines(setting))


def x_name(model: Authoring) -> str:
    return _x_name(model.work.text(model.work.setting))


def _drawn(model: Authoring, at: int, line: DraftLine, faulty: bool) -> Node:
    clues, target = model.overview.clues, model.overview.scenes.get(line.target)
    roll, leads = "", tuple[Lead, ...]()
    if line.word == "check":
        roll, leads = _roll(model, HERE, model.scene) if line is first(model.lines, "check") else ("", ())
    elif line.word == CHOICE and target and target.attribute and is_only_a_roll(model.lines_of(line.target)):
        roll, leads = _roll(model, at, line.target)
    elif line.word == CHOICE:
        leads = (Lead(LineAt(at), line.target, target is not None, model.language),)
    is_event = line.word in ("wound", "heal", "bonus", "tick", "forget")
    said = words.event_words(line, clues) if is_event else ""
    quotes = (x_name(model), *words.quotes_in(line, clues))
    return _line(at, line, said, words.guard_words(line, clues), quotes, roll, leads, faulty, model.language)


@region
def _top(name: str, shown: adv.Picture, is_own: bool, came_from: str, language: str) -> Element:
    back = came_from and button(
        isolated(came_from, language),
        tap(open_scene, came_from),
        "corner-left-up",
        id="came-from",
        name=tr("Back to {scene}", scene=came_from),
    )
    choosing = tap(dialogs.show, ChoosingPicture(False))
    return h.div(id="editor-top", class_="editor-top")[
        h.div(class_=["editor-picture", {"editor-borrowed": not is_own}])[
            picture(shown), row(back, button(tr("Picture"), choosing, "image", id="picture"), look="spread")
        ],
        h.h2[
            button(
                [isolated(name, language), " ", icon("pencil")],
                tap(dialogs.show, EditorDialog.SCENE),
                look="quiet",
                id="scene-name",
                name=tr("{name}: rename or delete", name=name),
            )
        ],
    ]


@region
def _additions() -> Element:
    return row(
        button(tr("Something happens"), tap(dialogs.show, EditorDialog.HAPPENS), "plus"),
        button(tr("Somebody speaks"), tap(add, "say"), "plus"),
        button(tr("Ask the player"), tap(add, "ask"), "plus"),
        button(tr("A name"), tap(dialogs.show, EditorDialog.NAMES), "plus"),
        look="editor-adding",
    )


@region
def _ways_to_add(ends: bool, is_open_roll: bool) -> Element:
    return row(
        not ends and button(tr("A choice"), tap(add, CHOICE), "plus"),
        not ends
        and button([sticker("🎲"), " ", tr("A roll")], tap(dialogs.show, EditorDialog.NEW_ROLL), "plus"),
        is_open_roll and button(tr("A suggested way"), tap(add, "try"), "plus"),
        not ends and button(tr("Make this an ending"), tap(add, "ending"), "flag"),
        button(tr("An idea"), tap(dialogs.show, EditorDialog.IDEA), "lightbulb"),
        look="editor-adding",
    )


@region
def _to_finish(messages: tuple[str, ...]) -> Element:
    return h.ul(class_="editor-to-finish", aria_label=tr("To finish in this scene"))[
        [h.li[icon("circle-alert"), h.span[each]] for each in messages]
    ]


def scene_page(model: Authoring) -> Element:
    lines, scene = model.lines, model.scene
    findings = model.review.by_scene.get(scene, [])
    is_current = model.review.is_done and not model.work.texts
    faulty = {place_of(lines, each.line) for each in findings if each.line and is_current}
    drawn = [
        (line.word in WAYS_ON, _drawn(model, at, line, at in faulty))
        for at, line in enumerate(lines)
        if line.word not in (BLANK, *OUTCOMES) and (line.word != "picture" or line.is_guarded)
    ]
    own, check = picture_in(lines), first(lines, "check")
    shown = picture_at(model.work, model.overview, scene, own)
    ways_in = [] if scene == model.work.start else model.overview.ways_in.get(scene, [])
    ends = first(lines, "ending") is not None
    return h.section(id="scene-page", class_="sheet editor-page", aria_label=tr("The scene"))[
        _top(scene, shown, any(own), _came_from(model, ways_in), model.language),
        h.ul(id="scene-lines", class_="editor-lines")[[each for is_way, each in drawn if not is_way]],
        _additions(),
        h.h3(class_="adv-kicker")[tr("The end") if ends else tr("What can they do?")],
        h.ul(id="scene-ways", class_="editor-lines")[[each for is_way, each in drawn if is_way]],
        _ways_to_add(ends, check is not None and check.name.lower() == "any"),
        bool(findings) and _to_finish(tuple([each.message for each in findings])),
    ]


def _came_from(model: Authoring, ways_in: list[str]) -> str:
    """A roll is shown on the choice that leads to it, so the way back passes over it."""
    name = next((each for each in ways_in if each != model.scene), "")
    if name and model.overview.scenes[name].attribute and is_only_a_roll(model.lines_of(name)):
        return next(iter(model.overview.ways_in.get(name, ())), name)
    return name
