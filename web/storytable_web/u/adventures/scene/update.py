"""Taking choices, rolling, and reading aloud. Each step is saved before it is shown."""

from collections.abc import Sequence
from dataclasses import replace

from storytable import u
from storytable.language import tr, with_stop
from storytable.u import adventures as adv
from storytable.u.adventures.languages import is_foreign
from storytable_web.kit.runtime.effects import Announce, Effect, Focus, Go, Hush, Reveal, Sound, Speak
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, changed
from storytable_web.u import real_dice
from storytable_web.u import routes as u_routes
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.scene.model import STOPPED_BY_CODE, Playing, Selected, own_way, shown_blocks
from storytable_web.u.adventures.scene.saying import Typed, typed_in, with_words
from storytable_web.u.adventures.scene.update_ending import finished, keeping
from storytable_web.u.adventures.storage import RUNS, TALES, SavedRun, deal_played, evening_run, use_up
from storytable_web.u.storage import CAMPAIGNS


def open(world: World, id: str) -> Step[Playing | None]:
    if world.store.text(CAMPAIGNS.key(id)):
        campaign = world.store.need(CAMPAIGNS, id)
        if saved := evening_run(id, campaign):
            step = opened(world, id, saved, campaign)
            return Step(step.model, *step.effects)
        runless = campaign.tonight and not campaign.tonight.story
        return Step(None, Go(u_routes.rewards(id) if runless else u_routes.campaign(id), replace=True))
    if world.store.text(RUNS.key(id)) is None and world.store.text(TALES.key(id)):
        return Step(None, Go(routes.tale(id), replace=True))
    step = opened(world, id, world.store.need(RUNS, id))
    return Step(step.model, *step.effects)


def opened(world: World, id: str, saved: SavedRun, campaign: u.Campaign | None = None) -> Step[Playing]:
    voice = world.settings.read_aloud and world.device.has_voice
    model = Playing(id=id, saved=saved, campaign=campaign, selected=only_check(saved.run), voice=voice)
    # A story of one page is over before any choice has been taken.
    unkept = saved.run.over and saved.run.steps == 1 and not world.store.text(TALES.key(model.tale_id))
    step = finished(model, world) if unkept else Step(model)
    return Step(step.model, *step.effects, _speech(model, world) if voice else None)


def resume(fresh: Playing | None, last: Playing | None) -> Playing | None:
    if not fresh or not last or fresh.run != last.run:
        return fresh
    return replace(fresh, drafts=last.drafts, selected=last.selected)


def only_check(run: adv.Run) -> Selected | None:
    offered = adv.choices(run)
    only = len(offered) == 1 and offered[0].attempts and not offered[0].is_open
    return Selected(0, offered[0]) if only else None


def _sentences(run: adv.Run, tips: bool, with_ours: bool = True) -> list[tuple[int, str]]:
    """The roll, the page's blocks, then the choices or the ending. Each has its block's place, or -1."""
    offered = [choice.text for choice in adv.choices(run)]
    blocks = [
        (at, adv.block_sentence(run, block))
        for at, block in enumerate(shown_blocks(run, tips))
        if block.text or with_ours
    ]
    roll, last = "", ""
    if with_ours:
        roll = adv.roll_sentence(run, run.page.roll) if run.page.roll else ""
        offered[1:] = [tr("Or: {choice}", choice=each) for each in offered[1:]]
    if run.stopped_by_code:
        last = STOPPED_BY_CODE if with_ours else ""
    elif run.ending:
        last = with_stop(tr("The end: {ending}", ending=run.ending) if with_ours else run.ending)
    elif len(offered) > 1:
        last = " ".join(map(with_stop, offered))
    return [each for each in ((-1, roll), *blocks, (-1, last)) if each[1]]


def _spoken(run: adv.Run, tips: bool) -> list[tuple[int, str]]:
    """The voice is that of the adventure's language, and is given no words in another."""
    return _sentences(run, tips, not is_foreign(run.adventure.language))


def _speech(model: Playing, world: World) -> Speak:
    parts = tuple([words for _, words in _spoken(model.run, world.settings.tips)])
    return Speak(parts, changed(_spoke, model.run.steps), model.run.adventure.language)


@handler
def _spoke(model: Playing, world: World, part: int, step: int) -> Playing:
    if step != model.run.steps or not model.voice:
        return model
    places = [at for at, _ in _spoken(model.run, world.settings.tips)]
    return replace(model, speaking=places[part] if 0 <= part < len(places) else -1)


@handler
def toggle_voice(model: Playing, world: World) -> Step[Playing]:
    model = replace(model, voice=not model.voice, speaking=-1)
    return Step(model, _speech(model, world) if model.voice else Hush())


@handler
def pick(model: Playing, world: World, step: int, place: int) -> Playing | Step[Playing]:
    """`step` keeps a late second tap from taking a choice on the next page."""
    if step != model.run.steps:
        return model
    choice = adv.choices(model.run)[place]
    if not choice.attempts:
        return _take(model, world, choice, None)
    if model.selected and model.selected.place == place:
        return Step(model, Focus("roll"))
    return Step(replace(model, selected=Selected(place, choice)), Focus("roll"), Reveal(f"choice-{place}"))


@handler
def answered(model: Playing, world: World, step: int) -> Playing | Step[Playing]:
    """Goes on, if there is only one way to."""
    if step != model.run.steps:
        return model
    first, *others = adv.choices(model.run)
    if not others and not first.attempts:
        return _take(model, world, first, None)
    if any(each.is_open for each in (first, *others)):
        return Step(model, Focus("own-way"))
    return Step(model, Focus("choice-0"), Reveal("choices"))


@handler
def use_attribute(model: Playing, world: World, attribute: u.Attribute) -> Playing | Step[Playing]:
    own = own_way(adv.choices(model.run), model.selected)
    if not own:
        return model
    choice = adv.in_own_way(model.run, own.choice, attribute)
    return Step(replace(model, selected=own._replace(choice=choice)), Reveal("own-odds"))


@handler
def scroll_to(model: Playing, world: World, id: str, first_control: str) -> Step[Playing]:
    return Step(model, Focus(first_control), Reveal(id))


@handler
def let_try(model: Playing, world: World, hero: int, helpers: tuple[str, ...] | None) -> Playing:
    if not model.selected:
        return model
    choice = adv.tried_by(model.run, model.selected.choice, hero, helpers)
    return replace(model, selected=model.selected._replace(choice=choice))


@handler
def roll(model: Playing, world: World, step: int) -> Playing | Step[Playing]:
    if not model.selected or step != model.run.steps:
        return model
    return _take(model, world, model.selected.choice, None)


@handler
def use_real_dice(model: Playing, world: World) -> Playing | Step[Playing]:
    if not model.selected:
        return model
    choice = model.selected.choice
    return _take(model, world, choice, real_dice.throws(model, choice.chances))


def _take(model: Playing, world: World, choice: adv.Choice, dice: Sequence[u.Throw] | None) -> Step[Playing]:
    choice = with_words(model.run, choice, typed_in(model))
    deal = deal_played(world.store, model.saved) if model.run.steps == 1 else None
    campaign = model.campaign and adv.evenings.choose(model.campaign, choice, dice)
    run = adv.evenings.current(campaign) if campaign else adv.choose(model.run, choice, dice)
    model = replace(
        model.closed().without_drafts(*Typed._fields),
        saved=model.saved._replace(run=run),
        campaign=campaign,
        selected=only_check(run),
        speaking=-1,
    )
    step = Step(model) if model.trial else finished(model, world) if run.over else Step(model, keeping(model))
    if model.voice:
        said: Effect = _speech(model, world)
    else:
        said = Announce(" ".join([words for _, words in _sentences(run, world.settings.tips)]))
    used = use_up(world.store, deal) if deal else None
    return Step(step.model, *step.effects, used, _sound(run), Focus("title"), Reveal("adv-top"), said)


def _sound(run: adv.Run) -> Sound:
    if run.page.roll:
        return Sound("roll")
    if run.over:
        return Sound("win" if run.ended_well else "finish")
    return Sound("wound" if any(block.shown is adv.Shown.WOUND for block in run.page.blocks) else "play")
