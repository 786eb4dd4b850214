"""What every screen of one campaign holds, and how it saves a change."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from storytable import u
from storytable.language import tr
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.routes import Route
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.u import routes
from storytable_web.u.adventures import routes as adventure_routes
from storytable_web.u.storage import CAMPAIGNS

D = TypeVar("D")


@dataclass(frozen=True, kw_only=True)
class CampaignModel(ScreenModel[D]):
    id: str
    campaign: u.Campaign
    uncovered: bool = False  # the Referee's secrets; never saved or resumed


C = TypeVar("C", bound=CampaignModel[Any])


def opened(kind: type[C], world: World, rest: str) -> C:
    id = routes.parts_of(rest)[0]
    return kind(id=id, campaign=world.store.need(CAMPAIGNS, id))


def where_played(id: str, campaign: u.Campaign) -> Route:
    """The screen of the open evening, or else the campaign's."""
    if not campaign.tonight:
        return routes.campaign(id)
    return routes.table(id) if campaign.tonight.story else adventure_routes.run(id)


def save(model: C, campaign: u.Campaign, *effects: fx.Effect | None) -> Step[C]:
    """An earlier offer of Undo is withdrawn, since it would discard this change."""
    saving = fx.Save(CAMPAIGNS, model.id, campaign)
    return Step(replace(model, campaign=campaign), saving, fx.CloseToast(), *effects)


@handler
def take_back(model: C, world: World, before: u.Campaign, after: u.Campaign) -> Step[C]:
    draft = model.campaign.draft
    if model.campaign != u.draft_note(after, draft):
        raise u.Refused(tr("Something else has changed since, so that cannot be taken back."))
    return save(replace(model, drafts={}), u.draft_note(before, draft), fx.Announce(tr("Brought back.")))


def save_with_undo(
    model: C, campaign: u.Campaign, notice: str, *effects: fx.Effect | None, action: str = tr("Undo")
) -> Step[C]:
    offer = fx.Toast(notice, action, tap(take_back, model.campaign, campaign))
    return save(model.closed(), campaign, offer, *effects)


def save_deletion(
    model: C, campaign: u.Campaign, name: str, *effects: fx.Effect, notice: str = ""
) -> Step[C]:
    """The campaign as it was also waits in Recently deleted. A secret has no `name`."""
    addition = ("before-deleting", name) if name else ("before-deleting",)
    kept = fx.Discard(CAMPAIGNS, model.id, model.campaign, addition)
    return save_with_undo(model, campaign, notice or tr("Deleted {name}.", name=name), kept, *effects)


def save_new(
    world: World, campaign: u.Campaign, route: Callable[[str], Route] = routes.campaign, replace: bool = False
) -> list[fx.Effect]:
    """Save a new campaign, and open the screen that `route` gives for its id."""
    return [fx.Save(CAMPAIGNS, world.new_id(), campaign), fx.Go(route(world.new_id()), replace)]
