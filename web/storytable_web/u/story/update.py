"""What taps do to a story. Each field is saved tidied as it is typed, and stays on show as typed."""

from dataclasses import replace
from typing import Any, Literal

from storytable import u
from storytable.language import tr
from storytable.u.adventures.making_up.for_referees import surprise_story
from storytable.u.campaign.story import UNTITLED
from storytable.words import tidy
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, changed, tap
from storytable_web.u import routes
from storytable_web.u.adventures.storage import next_deal, use_up
from storytable_web.u.model import opened, save, save_with_undo
from storytable_web.u.story.model import Editor

LongPart = Literal["beginning", "complication", "ending", "notes"]
ListPart = Literal["motives", "facts"]


def open(world: World, rest: str) -> Editor:
    model = replace(opened(Editor, world, rest), story_id=routes.parts_of(rest)[1])
    hidden = any(each.is_secret for each in model.campaign.extras_of(model.story_id))
    return replace(model, uncovered=not model.story.has_secrets and not hidden)


def _with(model: Editor, **parts: Any) -> u.Campaign:
    return u.change_story(model.campaign, model.story._replace(**parts))


@handler
def go_to_step(model: Editor, world: World, step: int, question: str = "") -> Step[Editor]:
    """A tab keeps the focus, and has the step's `question` read out."""
    return Step(replace(model, step=step), fx.Announce(question) if question else fx.Focus("prompt"))


@handler
def surprise(model: Editor, world: World, step: int | None) -> Step[Editor]:
    deal, before = next_deal(world.store, world.seed), model.story
    story = surprise_story(before, deal, step)
    is_new = story.deal != before.deal
    words = tr("Filled in. Anything you typed is still there.")
    if is_new and before.deal:
        words = tr("Here is another story, in every step that was filled in for you.")
    used = use_up(world.store, deal) if is_new else None
    return save_with_undo(replace(model, drafts={}), u.change_story(model.campaign, story), words, used)


@handler
def picture(model: Editor, world: World, chosen: str) -> Step[Editor]:
    return save(model.closed(), _with(model, picture=chosen))


@handler
def title(model: Editor, world: World, text: str) -> Step[Editor]:
    return save(model.with_draft(changed(title).id, text), _with(model, title=tidy(text) or UNTITLED))


@handler
def write(model: Editor, world: World, text: str, part: LongPart) -> Step[Editor]:
    return save(model.with_draft(changed(write, part).id, text), _with(model, **{part: text}))


@handler
def motive(model: Editor, world: World, text: str, place: int, part: str) -> Step[Editor]:
    motives = list(model.story.motives or [u.Motive()])
    motives[place] = motives[place]._replace(**{part: text})
    return save(model.with_draft(changed(motive, place, part).id, text), _with(model, motives=tuple(motives)))


@handler
def fact(model: Editor, world: World, text: str, place: int) -> Step[Editor]:
    facts = list(model.story.facts or [""])
    facts[place] = text
    return save(model.with_draft(changed(fact, place).id, text), _with(model, facts=tuple(facts)))


@handler
def add(model: Editor, world: World, part: ListPart) -> Step[Editor]:
    blank = u.Motive() if part == "motives" else ""
    held = getattr(model.story, part) or (blank,)
    new = changed(motive, len(held), "who") if part == "motives" else changed(fact, len(held))
    return save(model, _with(model, **{part: (*held, blank)}), fx.Focus(new.id))


@handler
def remove(model: Editor, world: World, part: ListPart, place: int) -> Step[Editor]:
    held = getattr(model.story, part)
    campaign = _with(model, **{part: held[:place] + held[place + 1 :]})
    return save_with_undo(replace(model, drafts={}), campaign, tr("Removed."), fx.Focus(tap(add, part).id))
