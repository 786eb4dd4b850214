"""Who goes on an adventure: ready-made heroes, or a campaign's own characters."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.u import adventures as adv
from storytable.u.adventures.adventure import PARTY
from storytable.words import counted, listed
from storytable_web.kit.runtime.effects import Go, Save
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets.controls import (
    button,
    column,
    flag,
    icon,
    isolated,
    link,
    note,
    panel,
    row,
    top_bar,
)
from storytable_web.kit.widgets.fields import choices, select
from storytable_web.u import routes as u_routes
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.endings import endings_found
from storytable_web.u.adventures.made_up import dealt_heroes
from storytable_web.u.adventures.parts import abilities, about, face
from storytable_web.u.adventures.storage import (
    RUNS,
    SavedRun,
    adventure_at,
    clear_finished_runs,
    is_made_up,
)
from storytable_web.u.model import where_played
from storytable_web.u.storage import CAMPAIGNS


@dataclass(frozen=True)
class Picking:
    key: str
    adventure: adv.Adventure
    campaign_id: str = ""
    campaign: u.Campaign | None = None
    several: bool = False
    picked: tuple[int, ...] = ()  # in the order of their turns

    @property
    def heroes(self) -> tuple[adv.Hero, ...]:
        if not self.campaign:
            return self.adventure.heroes
        mains = [each for each in self.campaign.characters if each.is_main]
        return tuple([adv.evenings.hero_of(self.adventure, each) for each in mains])


def _open(world: World, rest: str) -> Picking:
    key, _, campaign = rest.partition("/")
    return _use_campaign(Picking(key, adventure_at(world.store, key)), world, campaign)


@handler
def _use_campaign(model: Picking, world: World, id: str) -> Picking:
    campaign = world.store.readable(CAMPAIGNS, id) if id and model.adventure.needs_heroes else None
    return replace(model, campaign_id=id if campaign else "", campaign=campaign, picked=())


@handler
def _set_several(model: Picking, world: World, several: bool) -> Picking:
    return replace(model, several=several, picked=())


@handler
def _pick(model: Picking, world: World, hero: int) -> Picking | Step[Picking]:
    if not model.several:
        return _begin(replace(model, picked=(hero,)), world)
    if hero in model.picked:
        return replace(model, picked=tuple([each for each in model.picked if each != hero]))
    if len(model.picked) == PARTY:
        raise u.Refused(f"Up to {PARTY} heroes can go.")
    return replace(model, picked=(*model.picked, hero))


@handler
def _begin(model: Picking, world: World) -> Step[Picking]:
    if not model.picked:
        raise u.Refused("Tap each hero who is going first.")
    heroes, id = [model.heroes[at] for at in model.picked], world.new_id()
    if model.campaign:
        cast, id = [hero.character.id for hero in heroes], model.campaign_id
        campaign = adv.evenings.begin(
            world.store.need(CAMPAIGNS, id), model.adventure, cast, world.seed, world.now
        )
        return Step(model, Save(CAMPAIGNS, id, campaign), Go(routes.run(id), replace=True))
    saved = SavedRun(adv.start(model.adventure, heroes, world.seed), model.key, world.now)
    return Step(
        model,
        *clear_finished_runs(world.store),
        Save(RUNS, id, saved, unbegun=True),
        Go(routes.run(id), replace=True),
    )


def _hero(model: Picking, at: int, hero: adv.Hero) -> Element:
    message, player = tap(_pick, at), model.campaign and model.campaign.player(hero.character.player)
    return h.button(
        id=message.id,
        class_="adv-hero-card",
        type="button",
        data_tap=message.attribute,
        aria_pressed=flag(at in model.picked if model.several else None),
    )[
        face(hero, at),
        h.span(class_="words")[
            h.b(dir="auto")[hero.name, player and h.small[f" · {player.name}"]],
            " ",
            h.small(dir="auto")[hero.character.description],
            " ",
            abilities(model.adventure, hero),
        ],
        at in model.picked and model.several and icon("circle-check"),
    ]


def _campaign_notes(id: str, campaign: u.Campaign) -> Node:
    if not any(each.is_main for each in campaign.characters):
        return note(row("This campaign has no characters yet.", link("Make one", u_routes.campaign(id))))
    shoppers = [each for each in campaign.players if u.can_spend(campaign, each.id)]
    shops = [
        link(
            f"{each.name}: spend {counted(campaign.balance(each.id), 'point')}",
            u_routes.player(id, each.id),
            "coins",
        )
        for each in shoppers
    ]
    return bool(shops) and row(shops)


def open_evening(id: str, campaign: u.Campaign) -> Node:
    """A campaign plays one evening at a time."""
    if not campaign.tonight:
        return None
    ways = row(
        link("Carry on", where_played(id, campaign), "play", look="primary"),
        link("End that evening", u_routes.rewards(id), "moon"),
    )
    words = h.p["These characters are in the middle of “", isolated(campaign.tonight.title), "”."]
    return panel(None, words, ways)


def _party(model: Picking, world: World) -> Node:
    heroes = model.heroes
    campaigns = [(entry.id, entry.title) for entry in world.store.entries(CAMPAIGNS.name)]
    sources = [("", "This adventure"), *campaigns]
    names = listed([heroes[at].name for at in model.picked])
    begin = button(
        f"Begin with {names}" if names else "Tap each hero who is going",
        tap(_begin),
        look="primary big",
        blocked=not names,
    )
    who = h.div(class_="adv-who")[
        choices(
            "Who is playing?",
            changed(_set_several),
            [(False, "One hero"), (True, "A group")],
            model.several,
        ),
        bool(campaigns) and select("Heroes from", changed(_use_campaign), sources, model.campaign_id),
    ]
    if model.campaign and model.campaign.tonight:
        return who, open_evening(model.campaign_id, model.campaign)
    return [
        who,
        model.campaign and _campaign_notes(model.campaign_id, model.campaign),
        h.h2["Take a hero each, or run several yourself" if model.several else "Tap a hero to begin"],
        h.div(class_="adv-hero-cards")[[_hero(model, at, hero) for at, hero in enumerate(heroes)]],
        model.several and h.div(class_="adv-actions")[begin],
    ]


def _view(model: Picking, world: World) -> Page:
    adventure = model.adventure
    found = endings_found(world.store, model.key, adventure)
    progress = bool(found) and h.p(class_="dim", dir="auto")[f"Endings found: {listed(found)}."]
    alone = row(button("Begin", tap(_pick, 0), "play", look="primary big"))
    body = column(
        about(adventure, progress),
        is_made_up(model.key) and not model.campaign and dealt_heroes(model.key),
        _party(model, world) if adventure.needs_heroes else alone,
        row(link("Share, export or embed", routes.sharing(model.key), "share-2", look="quiet")),
        look="wide adv-picking",
    )
    return Page(adventure.title, [top_bar(adventure.title, routes.adventures_for(model.campaign_id)), body])


SCREEN = Screen(_open, _view)
