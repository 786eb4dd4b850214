"""Changing the lines of the open scene, of the rolls that it leads to, and of the cover."""

from dataclasses import replace

from storytable.language import tr
from storytable.u import Outcome
from storytable.u.adventures.editing import draft as drafts
from storytable.u.adventures.editing import lines as forms
from storytable.u.adventures.editing.cover import with_x_name
from storytable.u.adventures.editing.draft import Draft
from storytable.u.adventures.editing.ideas import SceneIdea, idea_for, with_idea
from storytable.u.adventures.editing.lines import CHOICE, PROSE, DraftLine, Lines
from storytable.u.adventures.editing.overview import free_clue_key, free_question_key
from storytable.u.adventures.languages import in_mid_sentence
from storytable.u.adventures.twine.read_setting import MAX_CLOCK
from storytable.u.limits import MAX_BONUS, MAX_WOUNDS, Refused
from storytable_web.kit.runtime.effects import Announce, Effect, Focus, Insert, Reveal, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, changed, tap
from storytable_web.u.editor.model import Authoring, LineAt, LineOptions
from storytable_web.u.editor.update import changed_to

Changed = Authoring | Step[Authoring]
_CLOCK_BOXES = 4
_MOST = {"clock": MAX_CLOCK, "tick": MAX_CLOCK, "bonus": MAX_BONUS}


def _written(model: Authoring, draft: Draft, name: str, lines: Lines) -> tuple[Authoring, Draft]:
    lines = forms.with_room_to_write(lines) if name == model.scene else lines
    return replace(model, pages={**model.pages, name: lines}), drafts.with_lines(draft, name, lines)


def with_lines(
    model: Authoring, world: World, name: str, lines: Lines, *effects: Effect | None
) -> Step[Authoring]:
    model, draft = _written(model, model.work, name, lines)
    return changed_to(model, world, draft, *effects)


def _with_line(model: Authoring, draft: Draft, at: LineAt, line: DraftLine | None) -> tuple[Authoring, Draft]:
    name = model.passage_of(at)
    lines = model.lines_of(name)
    lines = forms.with_first(lines, at.word, line) if at.word else forms.with_line_at(lines, at.at, line)
    return _written(model, draft, name, lines)


def _change(model: Authoring, world: World, at: LineAt, typed: bool = False, **members: object) -> Changed:
    if not model.holds(at):
        return model
    model, draft = _with_line(model, model.work, at, model.line(at).changed(**members))
    return changed_to(model, world, draft, typing=(at, *members) if typed else None)  # type: ignore[arg-type]


def is_one_line(word: str, member: str) -> bool:
    return word != PROSE and member != "listed"


@handler
def write(model: Authoring, world: World, text: str, at: LineAt, member: str) -> Changed:
    if at.word in ("genre", "byline", "colours") and not text:
        model, draft = _with_line(model, model.work, at, None)
        return changed_to(model, world, draft)
    if model.holds(at) and is_one_line(model.line(at).word, member):
        text = text.replace("\n", " ")  # as when it is pasted
    return _change(model, world, at, True, **{member: text})


def field_id(at: int, member: str = "text") -> str:
    return changed(write, LineAt(at), member).id


@handler
def choose(model: Authoring, world: World, value: str, at: LineAt, member: str) -> Changed:
    return _change(model, world, at, False, **{member: value})


@handler
def turn(model: Authoring, world: World, on: bool, at: LineAt, member: str) -> Changed:
    return _change(model, world, at, False, **{member: on})


@handler
def count(model: Authoring, world: World, by: int, at: LineAt) -> Changed:
    line = model.line(at)
    amount = line.amount + by or by  # It passes over nought.
    least = -MAX_CLOCK if line.word == "tick" else 1
    return _change(model, world, at, amount=max(least, min(amount, _MOST.get(line.word, MAX_WOUNDS))))


@handler
def toggle_helper(model: Authoring, world: World, at: LineAt, name: str) -> Changed:
    helpers = model.line(at).listed.splitlines()
    helpers = [each for each in helpers if each != name] if name in helpers else [*helpers, name]
    return _change(model, world, at, listed="\n".join(helpers))


@handler
def toggle_condition(model: Authoring, world: World, condition: str, at: LineAt) -> Changed:
    had = model.line(at).conditions
    conditions = [each for each in had if each != condition] if condition in had else [*had, condition]
    return _change(model, world, at, conditions=tuple(conditions)) if condition else model


@handler
def remove(model: Authoring, world: World, at: LineAt, changes: int) -> Changed:
    if changes != model.changes:
        return model
    if at.word == "check":
        name = model.passage_of(at)
        rest = tuple([line for line in model.lines_of(name) if line.word not in forms.ROLL])
        model, draft = _written(model, model.work, name, rest)
    else:
        name = model.passage_of(LineAt(at.at, "check")) if not at.word else ""
        model, draft = _with_line(model, model.work, at, None)
        # A roll that only this choice led to, and that has no words, goes with it.
        is_bare = draft.has(name) and {line.word for line in draft.lines(name)} - {*forms.OUTCOMES} == {
            "check"
        }
        if is_bare and name != draft.start and model.overview.ways_in.get(name) == [model.scene]:
            draft = (
                draft
                if any(line.target == name for line in model.lines)
                else drafts.without_scene(draft, name)
            )
    return changed_to(model.closed(), world, draft, Announce(tr("Removed.")))


@handler
def move(model: Authoring, world: World, at: int, by: int) -> Step[Authoring]:
    lines, to = forms.moved(model.lines, at, by)
    if to == at:
        raise Refused(tr("It is already the first.") if by < 0 else tr("It is already the last."))
    said = Toast(tr("Moved up.") if by < 0 else tr("Moved down."))
    return with_lines(model.showing(LineOptions(LineAt(to))), world, model.scene, lines, said)


@handler
def make_plain(model: Authoring, world: World, at: int) -> Changed:
    lines = (
        *model.lines[:at],
        *forms.as_plain(model.review.adventure, model.lines[at]),
        *model.lines[at + 1 :],
    )
    return with_lines(model.closed(), world, model.scene, lines)


def _with_clock(model: Authoring, draft: Draft) -> tuple[Authoring, Draft]:
    if forms.first(model.setting, "clock"):
        return model, draft
    draft, name = drafts.with_scene(draft, tr("Time runs out"))
    clock = DraftLine("clock", forms.CLOCK_NAME, target=name, amount=_CLOCK_BOXES, emoji="⏳")
    return _written(model, draft, draft.setting, (*model.setting, clock))


@handler
def add_clock(model: Authoring, world: World) -> Step[Authoring]:
    model, draft = _with_clock(model, model.work)
    return changed_to(model, world, draft)


def _new_line(model: Authoring, word: str) -> DraftLine:
    match word:
        case "learn":
            return DraftLine(word, name=free_clue_key(model.overview), emoji="🔑")
        case "forget":
            if not model.overview.clues:
                raise Refused(tr("The heroes have no clue or thing to lose yet."))
            return DraftLine(word, name=list(model.overview.clues)[-1])
        case "ask":
            return DraftLine(word, name=free_question_key(model.overview, model.language))
        case "try":
            return DraftLine(word, name="Action")
    return DraftLine(word)


@handler
def add(model: Authoring, world: World, word: str) -> Changed:
    if word in ("ending", "ask") and forms.first(model.lines, word):
        return Step(model, Toast(tr("A scene asks one question."))) if word == "ask" else model
    had_clock = forms.first(model.setting, "clock")
    model, draft = _with_clock(model, model.work) if word == "tick" else (model, model.work)
    lines, at = forms.with_added(model.lines, _new_line(model, word))
    model, draft = _written(model.closed(), draft, model.scene, lines)
    has_words = word not in ("wound", "heal", "tick", "bonus", "forget")
    focus = field_id(at, "name" if word == "say" else "text") if has_words else f"line-{at}"
    said = word == "tick" and not had_clock
    clock = (
        Toast(tr("The story now has a clock. Name it, and set its length, under Cover.")) if said else None
    )
    return changed_to(model, world, draft, Focus(focus), clock)


@handler
def add_roll(model: Authoring, world: World) -> Changed:
    """A choice, and the scene that holds its check."""
    if model.dialog is None:
        return model
    words = model.draft("roll").strip()
    if not words:
        raise Refused(tr("Type what the hero tries first."))
    check = DraftLine("check", in_mid_sentence(model.language, words), model.draft("attribute", "Action"))
    draft, name = drafts.with_scene(model.work, words, forms.written(check))
    lines, at = forms.with_added(model.lines, DraftLine(CHOICE, words, target=name))
    model, draft = _written(model.closed(), draft, model.scene, lines)
    return changed_to(model, world, draft, Focus(tap(new_scene, LineAt(at, "success")).id))


@handler
def lead_to(model: Authoring, world: World, at: LineAt, name: str) -> Changed:
    return _change(model.closed(), world, at, target=name)


@handler
def new_scene(model: Authoring, world: World, at: LineAt) -> Changed:
    """It is named after what leads to it, and opened."""
    if not model.holds(at) or model.line(at).word not in (CHOICE, "clock", "out", *forms.OUTCOMES):
        return model
    line = model.line(at)
    words = (
        line.text
        if line.word == CHOICE
        else tr("Time runs out")
        if line.word == "clock"
        else tr("Everyone is out")
    )
    if line.word in forms.OUTCOMES:
        words = f"{Outcome(line.word).label} – {model.passage_of(at)}"
    is_missing = line.target and not model.work.has(line.target)
    draft, name = drafts.with_scene(model.work, line.target if is_missing else words)
    model, draft = _with_line(model, draft, at, line.changed(target=name))
    model = replace(model.closed(), on_page=True)
    return changed_to(model, world, draft, Focus(field_id(0)), Reveal("editor-top"), scene=name)


@handler
def insert_name(model: Authoring, world: World, shown: str) -> Step[Authoring]:
    """Where the author last typed on the page, or else in its first box."""
    at, member = model.typing or (LineAt(0), "")
    if at.word or at.at < 0 or member != "text":
        at = LineAt(model.lines.index(forms.first(model.lines, PROSE) or model.lines[0]))
    return Step(model.closed(), Insert(field_id(at.at), shown))


@handler
def name_x(model: Authoring, world: World, name: str) -> Step[Authoring]:
    return changed_to(model, world, with_x_name(model.work, name), scene=model.scene)


def idea_of(model: Authoring) -> SceneIdea:
    return idea_for(model.lines, model.scene == model.work.start, model.idea)


@handler
def another_idea(model: Authoring, world: World) -> Step[Authoring]:
    model = replace(model, idea=model.idea + 1)
    return Step(model, Announce(idea_of(model).text))


@handler
def use_idea(model: Authoring, world: World) -> Changed:
    if model.dialog is None:
        return model
    lines = with_idea(model.lines, idea_of(model))
    return with_lines(replace(model.closed(), idea=model.idea + 1), world, model.scene, lines)
