"""The next step, the players and the stories."""

from dataclasses import replace

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import ENGLISH, tr, trc, trn
from storytable.u.ready_made import sheet_language
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, World, changed, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import (
    avatar,
    button,
    column,
    file_button,
    icon_button,
    isolated,
    link,
    menu,
    row,
    top_bar,
    unseen,
)
from storytable_web.kit.widgets.fields import select
from storytable_web.kit.widgets.paging import Paged, Steps
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import routes
from storytable_web.u.adventures.routes import adventures_for
from storytable_web.u.campaign import update
from storytable_web.u.campaign.model import Overview, OverviewDialog, PlayerMenu
from storytable_web.u.model import where_played
from storytable_web.u.parts import draft_field, english_mark, label, points_words, portrait, seat

_PAGE = 6
_STEPS = Steps(
    tr("Show the newest stories"),
    tr("Show newer stories"),
    tr("Show older stories"),
    tr("Show the oldest stories"),
)
_NEW_STORY = row(
    button(tr("Write a story"), tap(update.new_story), "feather"),
    button(trc("story", "Ready-made"), tap(dialogs.show, OverviewDialog.READY_MADE), "book-open"),
)


def _away(campaign: u.Campaign, story: u.Story) -> list[u.Character]:
    """A character of each player who would sit the evening out."""
    casts = [campaign.characters_of(each.id) for each in campaign.players if each.id != story.referee]
    return [cast[0] for cast in casts if cast and all(each.resting for each in cast)]


def _readiness(campaign: u.Campaign, story: u.Story) -> Node:
    """An evening can begin without everyone, but nobody should be left out by accident."""
    referee: Node = [
        tr_html("{name} is the Referee.", name=isolated(campaign.player(story.referee).name)),
        " ",
    ]
    for player in campaign.players:
        characters = campaign.characters_of(player.id)
        if player.id != story.referee and all(each.name == u.UNNAMED for each in characters):
            if characters:
                return [referee, tr_html("{name}’s character has no name yet.", name=isolated(player.name))]
            return [referee, tr_html("{name} has no character yet.", name=isolated(player.name))]
    if away := _away(campaign, story):
        return [
            referee,
            tr_html("{name} is away, and will sit this evening out.", name=isolated(away[0].name)),
        ]
    return [referee, tr("Everything is ready. Gather round.")]


def _next_step(model: Overview) -> tuple[Node, Node, Node]:
    """A heading, a line of advice, and perhaps the button that does it."""
    campaign, number = model.campaign, len(model.campaign.evenings)
    if campaign.tonight:
        words = tr("Back to the table") if campaign.tonight.story else tr("Back to the adventure")
        back = link(words, where_played(model.id, campaign), "dices", look="primary big")
        if not campaign.tonight.story:
            back = row(back, link(tr("End it early"), routes.rewards(model.id), "moon", look="quiet"))
        return tr("Evening {number} is being played", number=number), isolated(campaign.tonight.title), back
    if len(campaign.players) < 2:
        return (
            tr("Who is playing?"),
            tr("Add everyone below. One of you will be the Referee, who tells the story."),
            None,
        )
    if not any(each.is_main for each in campaign.characters):
        return (
            tr("Make the characters"),
            tr("Everyone but the Referee needs one. It takes about a minute."),
            None,
        )
    story = model.next_story
    if not story:
        return (
            tr("Now for a story"),
            tr("The Referee writes one in four short steps, or takes a ready-made one."),
            _NEW_STORY,
        )
    if story.referee == u.NOBODY:
        names = [
            button(isolated(each.name), tap(update.name_referee, story.id, each.id), look="chip")
            for each in campaign.players
        ]
        return isolated(story.title), tr("Who will be its Referee, and tell the story?"), row(names)
    why = u.why_not_begin(campaign, story.id)
    begin = button(
        tr("Begin evening {number}", number=number + 1),
        tap(update.begin, story.id),
        "play",
        look="primary big",
        id="begin",
        blocked=bool(why),
    )
    returns = [
        button(
            tr_html("Bring {name} back", name=isolated(each.name)),
            tap(update.bring_back, each.id),
            "user-plus",
        )
        for each in _away(campaign, story)
    ]
    return (
        isolated(story.title),
        why or _readiness(campaign, story),
        row(begin, returns) if returns else begin,
    )


def _character(id: str, character: u.Character, seat: int) -> Node:
    wounds = (
        trc("of the story", "Out")
        if character.out
        else character.wounds and trn("{n} Wound", "{n} Wounds", character.wounds)
    )
    tags = [
        character.starting_points >= u.PRICES[u.Ware.STUDY]
        and trn("{n} point to spend", "{n} points to spend", character.starting_points),
        wounds,
        character.resting and trc("from the table", "Away"),
    ]
    return h.a(class_="sheet u-mini", href="#" + routes.character(id, character.id))[
        portrait(character, seat),
        h.b(dir="auto")[character.name],
        " ",
        h.i(dir="auto", lang=sheet_language(character.description))[character.description],
        " ",
        h.small[" · ".join([tag for tag in tags if tag])],
    ]


@region
def _player(id: str, campaign: u.Campaign, player: u.Player) -> Element:
    name = player.name
    points = points_words(campaign.balance(player.id))
    referee = campaign.tonight is not None and campaign.tonight.referee == player.id
    return h.li(class_="panel u-player")[
        h.header[
            avatar(name, seat(campaign, player.id)),
            h.div(class_="words")[h.h3(dir="auto")[name], referee and h.small[tr("Referee tonight")]],
            link(
                [points, h.span(class_="unseen")[": ", tr("{name}’s ledger and shop", name=name)]],
                routes.player(id, player.id),
                "coins",
                look="chip",
            ),
            icon_button(
                "ellipsis",
                tr("More for {name}", name=name),
                tap(dialogs.show, PlayerMenu(player.id)),
                look="quiet",
            ),
        ],
        h.div(class_="u-minis")[
            [_character(id, each, seat(campaign, player.id)) for each in campaign.characters_of(player.id)],
            button(
                tr("New character"),
                tap(update.new_character, player.id),
                "plus",
                look="quiet",
                name=tr("New character for {name}", name=name),
            ),
        ],
    ]


@region
def _story(id: str, campaign: u.Campaign, story: u.Story) -> Element:
    title = story.title
    evenings = len([each for each in campaign.evenings if each.story == story.id])
    ended = campaign.has_ended(story.id)
    if ended:
        state = trn("Ended after {n} evening", "Ended after {n} evenings", evenings)
    elif evenings:
        state = trn("Under way: {n} evening", "Under way: {n} evenings", evenings)
    else:
        state = tr("{number} of 4 steps prepared", number=sum(story.steps_done))
    options = [(player.id, player.name) for player in campaign.players]
    if story.referee == u.NOBODY:
        options.insert(0, (u.NOBODY, tr("Choose…")))
    free = not ended and not campaign.tonight
    return h.li(class_="panel u-story")[
        h.header[
            h.div(class_="words")[h.h3(dir="auto", lang=story.language)[title], h.small[state]],
            link(
                [h.span(aria_hidden="true")[tr("Notes")], unseen(tr("Notes for {title}", title=title))],
                routes.story(id, story.id),
                "eye-off",
            ),
            icon_button(
                "trash-2", tr("Delete {title}", title=title), tap(update.delete_story, story.id), look="quiet"
            ),
        ],
        free
        and h.div(class_="u-inline", role="group", aria_label=title)[
            select(tr("Referee"), changed(update.choose_referee, story.id), options, story.referee),
            button(
                trc("a game", "Play"),
                tap(update.begin, story.id),
                "play",
                name=trc("a game", "Play {title}", title=title),
                blocked=bool(u.why_not_begin(campaign, story.id)),
            ),
        ],
    ]


def _ready_made() -> Dialog:
    stories = [
        button(
            h.span(class_="words", lang=ENGLISH)[
                h.b[each.story.title], " ", h.small[f"{each.genre}. {each.teaser}"]
            ],
            tap(update.add_ready_made, key),
            "book-open",
        )
        for key, each in u.READY_MADE.items()
    ]
    return Dialog(
        tr("Ready-made stories"),
        [h.p[tr("Play one with your own characters."), " ", english_mark()], menu(stories)],
        "ready",
    )


def _who_referees(campaign: u.Campaign) -> Dialog:
    names = [button(isolated(each.name), tap(update.write_story, each.id)) for each in campaign.players]
    about = h.p[tr("The Referee writes the story, and is the only one to see its secrets.")]
    return Dialog(tr("Who is the Referee?"), [about, menu(names)], "referee")


def _dialog(model: Overview) -> Dialog | None:
    if model.dialog is OverviewDialog.REFEREE:
        return _who_referees(model.campaign)
    if not isinstance(model.dialog, PlayerMenu):
        return _ready_made() if model.dialog else None
    player = model.campaign.player(model.dialog.player)
    name = draft_field(model, tr("Name"), "name", player.name)
    rename = forms.form(tap(update.rename_player, player.id), name, button(tr("Rename")), look="u-inline")
    actions = menu(
        file_button(tr("Import a character"), changed(update.import_character, player.id)),
        button(tr("Remove this player"), tap(update.remove_player, player.id), "user-minus", look="danger"),
    )
    return Dialog(isolated(player.name), [rename, actions], "player")


def _view(model: Overview, world: World) -> Page:
    campaign = model.campaign
    title, advice, action = _next_step(model)
    stories = sorted(campaign.stories, key=lambda story: (campaign.has_ended(story.id), -story.id))
    paged = Paged(stories, model.page, _PAGE)
    players = h.section(class_="u-stack")[
        label(tr("Players and characters"), h.h2),
        bool(campaign.players)
        and h.ul(class_="u-cards")[[_player(model.id, campaign, each) for each in campaign.players]],
        forms.form(
            tap(update.add_player),
            draft_field(model, tr("A new player’s name"), "player"),
            button(tr("Add player"), symbol="user-plus"),
            look="u-inline",
        ),
    ]
    tales = h.section(class_="u-stack")[
        label(tr("Stories"), h.h2),
        bool(stories) and h.ul(class_="u-stack")[[_story(model.id, campaign, each) for each in paged.items]],
        paged.pager(changed(update.turn_page), _STEPS),
        action is not _NEW_STORY and _NEW_STORY,
    ]
    return Page(
        campaign.name,
        [
            top_bar(
                campaign.name,
                routes.CAMPAIGNS,
                any(each.is_main for each in campaign.characters)
                and link(tr("Adventures"), adventures_for(model.id), "swords"),
                link(tr("Journal"), routes.journal(model.id), "scroll-text"),
                link(tr("Options"), routes.options(model.id), "sliders-horizontal"),
            ),
            column(
                h.section(class_="u-next")[
                    h.div[h.h2(id="next-step", tabindex="-1")[title], h.p[advice]], action
                ],
                h.div(class_="u-hub")[players, (bool(stories) or action is not _NEW_STORY) and tales],
                look="wide",
            ),
        ],
        _dialog(model),
    )


SCREEN = Screen(update.open, _view, lambda fresh, last: replace(fresh, drafts=last.drafts, page=last.page))
