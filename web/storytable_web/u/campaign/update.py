"""What taps do on a campaign's own page."""

from dataclasses import replace

from storytable import u
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import Upload, handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.kit.widgets import forms
from storytable_web.u import routes
from storytable_web.u.campaign.model import Overview
from storytable_web.u.model import opened, save, save_deletion
from storytable_web.u.storage import character_in
from storytable_web.u.story.model import UNTITLED


def open(world: World, rest: str) -> Overview:
    return opened(Overview, world, rest)


@handler
def add_player(model: Overview, world: World) -> Step[Overview]:
    campaign = u.add_player(model.campaign, model.draft("player"))
    added = fx.Announce(f"Added {campaign.players[-1].name}.")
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
        model, u.remove_player(model.campaign, player.id), player.name, notice=f"Removed {player.name}."
    )


@handler
def new_character(model: Overview, world: World, id: int) -> Step[Overview]:
    # One that was opened and left untouched is used again, so that blanks do not pile up.
    for each in model.campaign.characters_of(id):
        if each.is_blank:
            return Step(model, fx.Go(routes.character(model.id, each.id)))
    campaign = u.add_character(model.campaign, id)
    return save(model, campaign, fx.Go(routes.character(model.id, campaign.last_id)))


@handler
def import_character(model: Overview, world: World, file: Upload, id: int) -> Step[Overview]:
    character = character_in(file.text())
    story = model.next_story
    if character.is_main or not story:
        campaign = u.adopt(model.campaign, character, id)
    else:
        campaign = u.add_extra(model.campaign, character, story.id)
    words = (
        f"Imported {character.name}."
        if character.is_main
        else "Imported one of the Referee’s characters. It waits in the story’s notes."
    )
    return save(model.closed(), campaign, fx.Toast(words))


def _likely_referee(campaign: u.Campaign) -> int:
    """The one player who has no character, if there is just one."""
    spare = [player.id for player in campaign.players if not campaign.characters_of(player.id)]
    return spare[0] if len(spare) == 1 else u.NOBODY


@handler
def new_story(model: Overview, world: World) -> Step[Overview]:
    played = {evening.story for evening in model.campaign.evenings}
    for each in model.campaign.stories:
        if each.title == UNTITLED and not each.has_secrets and each.id not in played:
            return Step(model, fx.Go(routes.story(model.id, each.id)))
    campaign = u.add_story(model.campaign, u.Story(UNTITLED, referee=_likely_referee(model.campaign)))
    return save(model, campaign, fx.Go(routes.story(model.id, campaign.last_id)))


@handler
def add_ready_made(model: Overview, world: World, key: str) -> Step[Overview]:
    ready = u.READY_MADE[key]
    campaign = u.add_ready_made(model.campaign, ready, _likely_referee(model.campaign))
    added = fx.Announce(f"Added {ready.story.title}.")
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
    return save_deletion(model, campaign, f"“{story.title}”", fx.Focus(tap(new_story).id))


@handler
def begin(model: Overview, world: World, id: int) -> Step[Overview]:
    return save(model, u.begin_evening(model.campaign, id, world.now), fx.Go(routes.table(model.id)))


@handler
def turn_page(model: Overview, world: World, page: int) -> Overview:
    return replace(model, page=page)
