"""What taps do on a campaign's own page."""

from dataclasses import replace

from storytable import u
from storytable.language import tr
from storytable.u.campaign.story import UNTITLED
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import Upload, handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.kit.widgets import forms
from storytable_web.u import routes
from storytable_web.u.campaign.model import Overview, OverviewDialog
from storytable_web.u.model import opened, save, save_deletion
from storytable_web.u.storage import character_in


def open(world: World, rest: str) -> Overview:
    return opened(Overview, world, rest)


@handler
def add_player(model: Overview, world: World) -> Step[Overview]:
    campaign = u.add_player(model.campaign, model.draft("player"))
    added = fx.Announce(tr("Added {name}.", name=campaign.players[-1].name))
    return save(model.with_draft("player", ""), campaign, added, fx.Focus(forms.draft("player").id))


@handler
def rename_player(model: Overview, world: World, id: int) -> Step[Overview]:
    player = model.campaign.player(id)
    campaign = u.rename_player(model.campaign, player.id, model.draft("name", player.name))
    return save(model.closed(), campaign)


@handler
def remove_player(model: Overview, world: World, id: int) -> Step[Overview]:
    player = model.campaign.player(id)
    return save_deletion(
        model,
        u.remove_player(model.campaign, player.id),
        player.name,
        notice=tr("Removed {name}.", name=player.name),
    )


@handler
def new_character(model: Overview, world: World, id: int) -> Step[Overview]:
    # One that was opened and left untouched is used again, so that blanks do not pile up.
    for each in model.campaign.characters_of(id):
        if each.is_blank:
            return Step(model, fx.Go(routes.character(model.id, each.id)))
    campaign = u.add_character(model.campaign, id)
    return save(model, campaign, fx.Go(routes.character(model.id, campaign.last_id)))


def _untitled_for(campaign: u.Campaign, referee: int) -> tuple[u.Campaign, int]:
    """One that was left unwritten is used again, but never with another Referee's cast."""
    played = {evening.story for evening in campaign.evenings}
    with_cast = {each.story for each in campaign.characters if not each.is_blank}
    for each in campaign.stories:
        unwritten = each.title == UNTITLED and not each.has_secrets and each.id not in played
        if unwritten and (each.referee == referee or each.id not in with_cast):
            return u.change_story(campaign, each._replace(referee=referee)), each.id
    campaign = u.add_story(campaign, u.Story(UNTITLED, referee=referee))
    return campaign, campaign.last_id


@handler
def import_character(model: Overview, world: World, file: Upload, id: int) -> Step[Overview]:
    """A Referee's character goes to a story that this player referees."""
    campaign, character = model.campaign, character_in(file.text())
    if character.is_main:
        return save(
            model.closed(),
            u.adopt(campaign, character, id),
            fx.IfSaved(fx.Toast(tr("Imported {name}.", name=character.name))),
        )
    own = [each.id for each in campaign.stories if each.referee == id and not campaign.has_ended(each.id)]
    if model.next_story and model.next_story.id in own:
        own = [model.next_story.id]
    campaign, story = (campaign, own[-1]) if own else _untitled_for(campaign, id)
    words = tr(
        "Imported a Referee’s character. It waits in the notes of “{title}”.",
        title=campaign.story(story).title,
    )
    return save(model.closed(), u.add_extra(campaign, character, story), fx.IfSaved(fx.Toast(words)))


@handler
def new_story(model: Overview, world: World) -> Overview | Step[Overview]:
    if model.campaign.players:
        return model.showing(OverviewDialog.REFEREE)
    return write_story(model, world, u.NOBODY)


@handler
def write_story(model: Overview, world: World, referee: int) -> Step[Overview]:
    campaign, story = _untitled_for(model.campaign, referee)
    return save(model.closed(), campaign, fx.Go(routes.story(model.id, story)))


@handler
def add_ready_made(model: Overview, world: World, key: str) -> Step[Overview]:
    ready = u.READY_MADE[key]
    campaign = u.add_ready_made(model.campaign, ready)
    added = fx.Announce(tr("Added {name}.", name=ready.story.title))
    return save(model.closed(), campaign, added, fx.Focus("next-step"))


def _refereed(model: Overview, story: int, referee: int) -> u.Campaign:
    return u.change_story(model.campaign, model.campaign.story(story)._replace(referee=referee))


@handler
def choose_referee(model: Overview, world: World, referee: int, story: int) -> Step[Overview]:
    return save(model, _refereed(model, story, referee))


@handler
def name_referee(model: Overview, world: World, story: int, referee: int) -> Step[Overview]:
    """From the next step, which then offers to begin."""
    return save(model, _refereed(model, story, referee), fx.Focus("begin"))


@handler
def delete_story(model: Overview, world: World, id: int) -> Step[Overview]:
    story = model.campaign.story(id)
    campaign = u.remove_story(model.campaign, story.id)
    notice = tr("Deleted “{title}”.", title=story.title)
    return save_deletion(model, campaign, f"“{story.title}”", fx.Focus(tap(new_story).id), notice=notice)


@handler
def bring_back(model: Overview, world: World, character: int) -> Step[Overview]:
    return save(model, u.rest(model.campaign, character, False), fx.Focus("begin"))


@handler
def begin(model: Overview, world: World, id: int) -> Step[Overview]:
    return save(model, u.begin_evening(model.campaign, id, world.now), fx.Go(routes.table(model.id)))


@handler
def turn_page(model: Overview, world: World, page: int) -> Overview:
    return replace(model, page=page)
