"""What taps do on a campaign's own page."""

from storytable import u
from storytable_web.kit import effects as fx
from storytable_web.kit.legacy import Message, id_for
from storytable_web.kit.screen import Step, World
from storytable_web.u.desk import desk_screen, keep, keep_for_now, open_desk
from storytable_web.u.hub_view import STORIES_AT_ONCE, Hub, view
from storytable_web.u.storage import character_in
from storytable_web.u.story import UNTITLED

HUB = desk_screen(lambda world, rest: open_desk(Hub, world, rest), view)


@HUB.on("add-player")
def _add_player(desk: Hub, message: Message, world: World) -> Step[Hub]:
    campaign = u.add_player(desk.campaign, desk.draft("player"))
    added = fx.Announce(f"Added {campaign.players[-1].name}.")
    return keep(desk.with_draft("player", ""), campaign, added, fx.Focus(id_for("type player")))


@HUB.on("rename")
def _rename(desk: Hub, message: Message, world: World) -> Step[Hub]:
    player = desk.campaign.player(message.number())
    campaign = u.rename_player(desk.campaign, player.id, desk.draft("new-name", player.name))
    return keep(desk.but(dialog=None), campaign)


@HUB.on("remove-player")
def _remove_player(desk: Hub, message: Message, world: World) -> Step[Hub]:
    player = desk.campaign.player(message.number())
    return keep_for_now(desk, u.remove_player(desk.campaign, player.id), f"Removed {player.name}.")


@HUB.on("new-character")
def _new_character(desk: Hub, message: Message, world: World) -> Step[Hub]:
    # One that was opened and left untouched is used again, so that blanks do not pile up.
    for each in desk.campaign.characters_of(message.number()):
        if each == u.Character(each.id, u.UNNAMED, player=each.player):
            return Step(desk, fx.Go(desk.route("character", each.id)))
    campaign = u.add_character(desk.campaign, message.number())
    return keep(desk, campaign, fx.Go(desk.route("character", campaign.last_id)))


@HUB.on("import")
def _import(desk: Hub, message: Message, world: World) -> Step[Hub]:
    character = character_in(message.file.read() if message.file else b"")
    campaign = u.adopt(desk.campaign, character, message.number())
    whose = "" if character.is_main else ", as one of the Referee’s characters"
    return keep(desk.but(dialog=None), campaign, fx.Toast(f"Imported {character.name}{whose}."))


def _likely_referee(campaign: u.Campaign) -> int:
    """The one player who has no character, if there is just one."""
    spare = [player.id for player in campaign.players if not campaign.characters_of(player.id)]
    return spare[0] if len(spare) == 1 else u.NOBODY


@HUB.on("new-story")
def _new_story(desk: Hub, message: Message, world: World) -> Step[Hub]:
    played = {evening.story for evening in desk.campaign.evenings}
    for each in desk.campaign.stories:
        if each.title == UNTITLED and not each.has_secrets and each.id not in played:
            return Step(desk, fx.Go(desk.route("story", each.id)))
    campaign = u.add_story(desk.campaign, u.Story(UNTITLED, referee=_likely_referee(desk.campaign)))
    return keep(desk, campaign, fx.Go(desk.route("story", campaign.last_id)))


@HUB.on("ready-made")
def _ready_made(desk: Hub, message: Message, world: World) -> Step[Hub]:
    ready = u.READY_MADE[message.text()]
    campaign = u.add_ready_made(desk.campaign, ready, _likely_referee(desk.campaign))
    added = fx.Announce(f"Added {ready.story.title}.")
    return keep(desk.but(dialog=None), campaign, added, fx.Focus("next-step"))


def _refereed(desk: Hub, story: int, referee: int) -> u.Campaign:
    return u.change_story(desk.campaign, desk.campaign.story(story)._replace(referee=referee))


@HUB.on("referee")
def _referee(desk: Hub, message: Message, world: World) -> Step[Hub]:
    return keep(desk, _refereed(desk, message.number(), int(message.value)))


@HUB.on("choose-referee")
def _choose_referee(desk: Hub, message: Message, world: World) -> Step[Hub]:
    return keep(desk, _refereed(desk, message.number(), message.number(1)), fx.Focus("begin"))


@HUB.on("delete-story")
def _delete_story(desk: Hub, message: Message, world: World) -> Step[Hub]:
    story = desk.campaign.story(message.number())
    campaign = u.remove_story(desk.campaign, story.id)
    return keep_for_now(desk, campaign, f"Deleted “{story.title}”.", fx.Focus(id_for("new-story")))


@HUB.on("begin")
def _begin(desk: Hub, message: Message, world: World) -> Step[Hub]:
    return keep(desk, u.begin_evening(desk.campaign, message.number(), world.now), fx.Go(desk.route("table")))


@HUB.on("older")
def _older(desk: Hub, message: Message, world: World) -> Hub:
    return desk.but(stories_shown=desk.stories_shown + STORIES_AT_ONCE)
