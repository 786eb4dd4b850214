"""What an ending keeps: the tale, the ending found, the Player Points, and perhaps the heroes."""

from contextlib import suppress
from dataclasses import replace

from storytable import StorytableError, u
from storytable.language import tr
from storytable.u import adventures as adv
from storytable.u.adventures.play.rewards import evening_of, players_of
from storytable.u.limits import MAX_NAME
from storytable.words import shortened
from storytable_web.kit.runtime.effects import Delete, Effect, Go, IfSaved, Save, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.endings import endings_found, keep_ending
from storytable_web.u.adventures.scene.model import Playing
from storytable_web.u.adventures.storage import RUNS, clear_finished_runs
from storytable_web.u.storage import CAMPAIGNS

NEW_CAMPAIGN = ""


def campaign_of(model: Playing, world: World) -> u.Campaign | None:
    """None if the heroes never had one, or it no longer has their players."""
    if model.campaign or not model.saved.campaign:
        return model.campaign
    campaign = world.store.readable(CAMPAIGNS, model.saved.campaign)
    return campaign if campaign and players_of(campaign, model.run) else None


def paid_on(model: Playing, campaign: u.Campaign) -> int:
    """The number of the evening that paid this run, or 0."""
    number = evening_of(campaign, model.run, model.saved.began)
    return number if number and campaign.evenings[number - 1].paid else 0


def keeping(model: Playing) -> Effect:
    return Save(CAMPAIGNS, model.id, model.campaign) if model.campaign else Save(RUNS, model.id, model.saved)


def _paid(model: Playing, id: str, campaign: u.Campaign, run: adv.Run) -> Step[Playing]:
    if model.campaign:
        model = replace(model, campaign=adv.finish(campaign) if campaign.tonight else campaign)
        return Step(model, keeping(model))
    saved = model.saved._replace(run=run, campaign=id, unpaid=False)
    if not paid_on(model, campaign):
        campaign = adv.pay(campaign, run, saved.began)
    return Step(replace(model, saved=saved), Save(CAMPAIGNS, id, campaign), Save(RUNS, model.id, saved))


def finished(model: Playing, world: World) -> Step[Playing]:
    run, campaign = model.run, campaign_of(model, world)
    model = replace(
        model, new_ending=run.state.ending not in endings_found(world.store, model.saved.key, run.adventure)
    )
    kept = keep_ending(world.store, model.tale_id, model.saved)
    if campaign:
        with suppress(StorytableError):  # The ending stands. Its button for collecting the points says why.
            step = _paid(model, model.saved.campaign, campaign, run)
            return Step(step.model, *step.effects, *kept)
    model = replace(model, saved=model.saved._replace(unpaid=bool(model.saved.campaign)))
    return Step(model, keeping(model), *kept)


@handler
def collect(model: Playing, world: World) -> Step[Playing]:
    id = model.saved.campaign
    step = _paid(model, id, model.campaign or world.store.need(CAMPAIGNS, id), model.run)
    return Step(step.model, *step.effects, *keep_ending(world.store, model.tale_id, model.saved))


@handler
def go_back(model: Playing, world: World, page: int) -> Playing | Step[Playing]:
    """It goes on as a run of its own, so this ending keeps its tale, and a campaign keeps its evening.

    The time that it began stays the same, and by that the campaign knows whether it has been paid.
    """
    if not model.run.over:
        return model
    id, run = world.new_id(), adv.go_back(model.run, page, world.seed)
    ended = clear_finished_runs(world.store) if model.campaign else [Delete(RUNS, model.id, for_good=True)]
    saved = model.saved._replace(run=run, unpaid=False)
    return Step(model.closed(), Save(RUNS, id, saved), *ended, Go(routes.run(id), replace=True))


def player_draft(model: Playing, hero: int) -> str:
    name = tr("Me") if len(model.run.heroes) == 1 else tr("Player {number}", number=hero + 1)
    return model.draft(f"player-{hero}", name)


@handler
def keep_heroes(model: Playing, world: World) -> Step[Playing]:
    run, id = model.run, model.draft("campaign", NEW_CAMPAIGN)
    if id == NEW_CAMPAIGN:
        name = shortened(tr("{name}’s adventures", name=run.heroes[0].name), MAX_NAME)
        id, campaign = world.new_id(), u.new_campaign(name, x_name=run.adventure.setting.x_name)
    else:
        campaign = world.store.need(CAMPAIGNS, id)
    campaign, run = adv.keep_heroes(campaign, run, [player_draft(model, at) for at in range(len(run.heroes))])
    step = _paid(model.closed(), id, campaign, run)
    return Step(
        step.model, *step.effects, IfSaved(Toast(tr("Kept in the campaign “{name}”.", name=campaign.name)))
    )
