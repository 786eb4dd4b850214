"""A campaign between evenings: its players, their characters, and its stories."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from storytable import u
from storytable.words import counted
from storytable_web.kit.legacy import dialog, file_button, say, select
from storytable_web.kit.screen import Page, World
from storytable_web.kit.widgets import avatar, button, column, icon_button, isolated, link, row, top_bar
from storytable_web.u.desk import Desk
from storytable_web.u.parts import drawn, form, label, menu, seat

STORIES_AT_ONCE = 6
_NEW_STORY = drawn(
    row(button("Write a story", "new-story", "feather"), button("Ready-made", "open ready", "book-open"))
)


@dataclass(frozen=True, kw_only=True)
class Hub(Desk):
    stories_shown: int = STORIES_AT_ONCE


def _readiness(campaign: u.Campaign, story: u.Story) -> Node:
    """An evening can begin without everyone, but nobody should be left out by accident."""
    referee: Node = [isolated(campaign.player(story.referee).name), " is the Referee. "]
    for player in campaign.players:
        characters = campaign.characters_of(player.id)
        if player.id != story.referee and all(each.name == u.UNNAMED for each in characters):
            lack = "’s character has no name yet." if characters else " has no character yet."
            return [referee, isolated(player.name), lack]
    return [referee, "Everything is ready. Gather round."]


def _next_step(desk: Desk) -> tuple[Node, Node, Node]:
    """A heading, a line of advice, and perhaps the button that does it."""
    campaign, number = desk.campaign, len(desk.campaign.evenings)
    if campaign.tonight:
        back = link("Back to the table", desk.route("table"), "dices", look="primary big")
        return f"Evening {number} is being played", isolated(campaign.tonight.title), back
    if len(campaign.players) < 2:
        return (
            "Who is playing?",
            "Add everyone below. One of you will be the Referee, who tells the story.",
            None,
        )
    if not any(each.is_main for each in campaign.characters):
        return "Make the characters", "Everyone but the Referee needs one. It takes about a minute.", None
    waiting = [story for story in campaign.stories if not campaign.has_ended(story.id)]
    if not waiting:
        return (
            "Now for a story",
            "The Referee writes one in four short steps, or takes a ready-made one.",
            _NEW_STORY,
        )
    story = next((each for each in waiting if number and each.id == campaign.evenings[-1].story), waiting[-1])
    if story.referee == u.NOBODY:
        names = [
            button(isolated(each.name), say("choose-referee", story.id, each.id), look="chip")
            for each in campaign.players
        ]
        return isolated(story.title), "Who will be its Referee, and tell the story?", row(names)
    why = u.why_not_begin(campaign, story.id)
    begin = button(
        f"Begin evening {number + 1}",
        say("begin", story.id),
        "play",
        look="primary big",
        id="begin",
        blocked=bool(why),
    )
    return isolated(story.title), why or _readiness(campaign, story), begin


def _character(desk: Desk, character: u.Character) -> Node:
    evenings = desk.campaign.evenings
    wounds = "Out" if character.out else character.wounds and counted(character.wounds, "Wound")
    tags = [
        character.starting_points >= u.PRICES[u.Ware.STUDY]
        and f"{character.starting_points} points to spend",
        not (evenings and evenings[-1].finale) and wounds,  # the next story clears them
        character.resting and "Away",
    ]
    return h.a(class_="sheet u-mini", href="#" + desk.route("character", character.id))[
        h.b(dir="auto")[character.name],
        " ",
        h.i(dir="auto")[character.description],
        " ",
        h.small[" · ".join([tag for tag in tags if tag])],
    ]


def _player(desk: Desk, player: u.Player) -> Node:
    campaign, name = desk.campaign, player.name
    points = counted(campaign.balance(player.id), "point")
    referee = campaign.tonight is not None and campaign.tonight.referee == player.id
    return h.li(class_="panel u-player")[
        h.header[
            avatar(name, seat(campaign, player.id)),
            h.div(class_="words")[h.h3(dir="auto")[name], referee and h.small["Referee tonight"]],
            link(
                [points, h.span(class_="unseen")[f": {name}’s ledger and shop"]],
                desk.route("player", player.id),
                "coins",
                look="chip",
            ),
            icon_button("ellipsis", f"More for {name}", say("open", "player", player.id), look="quiet"),
        ],
        h.div(class_="u-minis")[
            [_character(desk, each) for each in campaign.characters_of(player.id)],
            button(
                "New character",
                say("new-character", player.id),
                "plus",
                look="quiet",
                name=f"New character for {name}",
            ),
        ],
    ]


def _story(desk: Desk, story: u.Story) -> Node:
    campaign, title = desk.campaign, story.title
    evenings = len([each for each in campaign.evenings if each.story == story.id])
    ended = campaign.has_ended(story.id)
    if evenings:
        state = f"{'Ended after' if ended else 'Under way:'} {counted(evenings, 'evening')}"
    else:
        state = f"{sum(story.steps_done)} of 4 steps prepared"
    players = [(str(player.id), player.name) for player in campaign.players]
    options = [("0", "Choose…")] * (story.referee == u.NOBODY) + players
    free = not ended and not campaign.tonight
    return h.li(class_="panel u-story")[
        h.header[
            h.div(class_="words")[h.h3(dir="auto")[title], h.small[state]],
            link(
                ["Notes", h.span(class_="unseen")[f" for {title}"]], desk.route("story", story.id), "eye-off"
            ),
            icon_button("trash-2", f"Delete {title}", say("delete-story", story.id), look="quiet"),
        ],
        free
        and h.div(class_="u-inline", role="group", aria_label=title)[
            select("Referee", say("referee", story.id), options, str(story.referee)),
            button(
                "Play",
                say("begin", story.id),
                "play",
                name=f"Play {title}",
                blocked=bool(u.why_not_begin(campaign, story.id)),
            ),
        ],
    ]


def _dialog(desk: Desk) -> Node:
    if desk.showing == "ready":
        stories = [
            button(
                each.story.title, say("ready-made", key), "book-open", detail=f"{each.genre}. {each.teaser}"
            )
            for key, each in u.READY_MADE.items()
        ]
        return dialog(
            "Ready-made stories",
            "close",
            h.p["Play one with your own characters."],
            menu(stories),
            id="ready",
        )
    if desk.dialog is None:
        return None
    player = desk.campaign.player(desk.dialog.number(1))
    return dialog(
        isolated(player.name),
        "close",
        form(
            say("rename", player.id),
            desk.field("Name", "new-name", player.name),
            button("Rename"),
            look="u-inline",
        ),
        menu(
            file_button("Import a character", say("import", player.id)),
            button("Remove this player", say("remove-player", player.id), "user-minus", look="danger"),
        ),
        id="player",
    )


def view(desk: Hub, world: World) -> Page:
    campaign = desk.campaign
    title, advice, action = _next_step(desk)
    stories = sorted(campaign.stories, key=lambda story: (campaign.has_ended(story.id), -story.id))
    players = h.section(class_="u-stack")[
        label("Players and characters", h.h2),
        bool(campaign.players) and h.ul(class_="u-cards")[[_player(desk, each) for each in campaign.players]],
        form(
            "add-player",
            desk.field("A new player’s name", "player"),
            button("Add player", symbol="user-plus"),
            look="u-inline",
        ),
    ]
    tales = h.section(class_="u-stack")[
        label("Stories", h.h2),
        bool(stories)
        and h.ul(class_="u-stack")[[_story(desk, each) for each in stories[: desk.stories_shown]]],
        len(stories) > STORIES_AT_ONCE
        and button("Show older stories", "older", blocked=desk.stories_shown >= len(stories)),
        action is not _NEW_STORY and _NEW_STORY,
    ]
    return Page(
        campaign.name,
        [
            top_bar(
                campaign.name,
                "/u",
                link("Journal", desk.route("journal"), "scroll-text"),
                link("Options", desk.route("options"), "sliders-horizontal"),
            ),
            column(
                h.section(class_="u-next")[
                    h.div[h.h2(id="next-step", tabindex="-1")[title], h.p[advice]], action
                ],
                h.div(class_="u-hub")[players, (bool(stories) or action is not _NEW_STORY) and tales],
                look="wide",
            ),
            _dialog(desk),
        ],
    )
