"""What an ending keeps: the tale, the ending found, the Player Points, and perhaps the heroes."""

from dataclasses import replace

from storytable import StorytableError, u
from storytable.u import adventures as adv
from storytable.u.adventures.play.rewards import heroes_by_player, is_paid
from storytable.u.limits import MAX_NAME
from storytable.words import shortened
from storytable_web.kit.runtime.effects import Save, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World
from storytable_web.u.adventures.scene.model import Playing
from storytable_web.u.adventures.storage import RUNS, endings_found, keep_ending
from storytable_web.u.storage import CAMPAIGNS

NEW_CAMPAIGN = ""


def campaign_of(model: Playing, world: World) -> u.Campaign | None:
    """None if the heroes never had one, or it no longer has them."""
    campaign = world.store.readable(CAMPAIGNS, model.saved.campaign) if model.saved.campaign else None
    return campaign if campaign and heroes_by_player(campaign, model.run) else None


def _paid(model: Playing, id: str, campaign: u.Campaign, run: adv.Run) -> Step[Playing]:
    saved = model.saved._replace(run=run, campaign=id, unpaid=False)
    if not is_paid(campaign, run, saved.began):
        campaign = adv.pay(campaign, run, saved.began)
    return Step(replace(model, saved=saved), Save(CAMPAIGNS, id, campaign), Save(RUNS, model.id, saved))


def finished(model: Playing, world: World) -> Step[Playing]:
    run, campaign = model.run, campaign_of(model, world)
    model = replace(model, new_ending=run.ending not in endings_found(world.store, run.adventure))
    kept = keep_ending(world.store, model.id, run)
    if campaign:
        try:
            step = _paid(model, model.saved.campaign, campaign, run)
            return Step(step.model, *step.effects, *kept)
        except StorytableError:  # The ending stands. Its button for collecting the points says why.
            model = replace(model, saved=model.saved._replace(unpaid=True))
    return Step(model, Save(RUNS, model.id, model.saved), *kept)


@handler
def collect(model: Playing, world: World) -> Step[Playing]:
    return _paid(model, model.saved.campaign, world.store.need(CAMPAIGNS, model.saved.campaign), model.run)


def player_draft(model: Playing, hero: int) -> str:
    return model.draft(f"player-{hero}", "Me" if len(model.run.heroes) == 1 else f"Player {hero + 1}")


@handler
def keep_heroes(model: Playing, world: World) -> Step[Playing]:
    run, id = model.run, model.draft("campaign", NEW_CAMPAIGN)
    if id == NEW_CAMPAIGN:
        name = shortened(f"{run.heroes[0].name}’s adventures", MAX_NAME)
        id, campaign = world.new_id(), u.new_campaign(name, x_name=run.adventure.setting.x_name)
    else:
        campaign = world.store.need(CAMPAIGNS, id)
    campaign, run = adv.keep_heroes(campaign, run, [player_draft(model, at) for at in range(len(run.heroes))])
    step = _paid(model.closed(), id, campaign, run)
    return Step(step.model, *step.effects, Toast(f"Kept in the campaign “{campaign.name}”."))
