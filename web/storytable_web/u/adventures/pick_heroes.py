"""Who goes on an adventure: ready-made heroes, those made on this device, or a campaign's characters."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import listed, tr, trc, trn
from storytable.u import adventures as adv
from storytable.u.adventures.adventure import PARTY
from storytable.u.adventures.play.naming import unnamed
from storytable.u.limits import check_room, same_name
from storytable_web.kit.runtime.effects import Delete, Focus, Go, Save
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import (
    button,
    column,
    flag,
    icon,
    icon_button,
    isolated,
    link,
    note,
    panel,
    row,
    top_bar,
)
from storytable_web.kit.widgets.fields import choices, select
from storytable_web.kit.widgets.sentences import listed_html, tr_html
from storytable_web.u import routes as u_routes
from storytable_web.u.adventures import hero_form, routes
from storytable_web.u.adventures.endings import endings_found
from storytable_web.u.adventures.made_up import dealt_heroes
from storytable_web.u.adventures.parts import abilities, about, authored, description, face, marked
from storytable_web.u.adventures.storage import (
    ADVENTURES,
    HEROES,
    RUNS,
    SavedRun,
    adventure_at,
    clear_finished_runs,
    is_made_up,
    named_by,
)
from storytable_web.u.editor import routes as editor
from storytable_web.u.model import where_played
from storytable_web.u.storage import CAMPAIGNS

_MOST_OWN = 20
Who = int | str  # a place among the screen's heroes, or the id of one made on this device


class Making(NamedTuple):
    id: str = ""  # of the hero, unless it is a new one


@dataclass(frozen=True)
class Picking(ScreenModel[Making]):
    key: str
    adventure: adv.Adventure
    campaign_id: str = ""
    campaign: u.Campaign | None = None
    several: bool = False
    picked: tuple[Who, ...] = ()  # in the order of their turns


def _own(world: World) -> dict[Who, adv.Hero]:
    ids = [entry.id for entry in world.store.entries(HEROES.name)]
    return {id: hero for id in ids if (hero := world.store.readable(HEROES, id))}


def _on_offer(model: Picking, world: World) -> dict[Who, adv.Hero]:
    if not model.campaign:
        return _own(world) | dict(enumerate(model.adventure.heroes))
    mains = [each for each in model.campaign.characters if each.is_main]
    return {at: adv.evenings.hero_of(model.adventure, each) for at, each in enumerate(mains)}


def _going(model: Picking, world: World) -> dict[Who, adv.Hero]:
    offered = _on_offer(model, world)
    return {who: offered[who] for who in model.picked if who in offered}


def _resume(fresh: Picking, last: Picking) -> Picking:
    """A campaign's characters may have changed meanwhile, and their places with them."""
    picked = (
        last.picked if not (last.campaign or fresh.campaign) and fresh.adventure == last.adventure else ()
    )
    return replace(fresh, several=last.several, picked=picked, drafts={**last.drafts, **_half_made(last)})


def _half_made(model: Picking) -> Mapping[str, str]:
    return model.dialog_drafts if model.dialog == Making() else {}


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
    return _picked(model, world, hero)


@handler
def _pick_own(model: Picking, world: World, id: str) -> Picking | Step[Picking]:
    return _picked(model, world, id)


def _picked(model: Picking, world: World, hero: Who) -> Picking | Step[Picking]:
    if not model.several:
        return _begin(replace(model, picked=(hero,)), world)
    if hero in model.picked:
        return replace(model, picked=tuple([each for each in model.picked if each != hero]))
    if len(going := _going(model, world)) == PARTY:
        raise u.Refused(tr("Up to {most} heroes can go.", most=PARTY))
    name = _on_offer(model, world)[hero].name
    if not model.campaign and any(same_name(each.name, name) for each in going.values()):
        raise u.Refused(tr("A hero called {name} is already going.", name=name))
    return replace(model, picked=(*going, hero))


def _other_names(model: Picking, world: World, id: str) -> list[str]:
    return [hero.name for who, hero in _on_offer(model, world).items() if who != id]


@handler
def _make(model: Picking, world: World) -> Picking:
    check_room(
        world.store.entries(HEROES.name),
        _MOST_OWN,
        tr("A device holds at most {most} heroes of your own.", most=_MOST_OWN),
    )
    return model.showing(Making())


@handler
def _edit(model: Picking, world: World, id: str) -> Picking:
    return hero_form.filled_in(model.showing(Making(id)), world.store.need(HEROES, id))


@handler
def _save(model: Picking, world: World) -> Picking | Step[Picking]:
    if model.dialog is None:
        return model
    hero, id = hero_form.hero_in(model), model.dialog.id or world.new_id()
    if any(same_name(hero.name, name) for name in _other_names(model, world, id)):
        raise u.Refused(tr("There is already a hero called {name}. Choose another name.", name=hero.name))
    if not model.dialog.id:
        going = tuple(_going(model, world))
        picked = (*going, id)[:PARTY] if model.several else ()
        model = replace(model.without_drafts(*hero_form.KEYS), picked=picked)
    return Step(model.closed(), Save(HEROES, id, hero), Focus(tap(_pick_own, id).id))


@handler
def _remove(model: Picking, world: World, id: str) -> Step[Picking]:
    notice = tr("Removed {name}.", name=world.store.need(HEROES, id).name)
    return Step(model.closed(), Delete(HEROES, id, notice), Focus(tap(_make).id))


@handler
def _begin(model: Picking, world: World) -> Step[Picking]:
    if not (heroes := list(_going(model, world).values())):
        raise u.Refused(tr("Tap each hero who is going first."))
    id = world.new_id()
    if model.campaign:
        cast, id = [hero.character.id for hero in heroes], model.campaign_id
        campaign = adv.evenings.begin(
            world.store.need(CAMPAIGNS, id),
            model.adventure,
            cast,
            world.seed,
            world.now,
        )
        return Step(model, Save(CAMPAIGNS, id, campaign), Go(routes.run(id), replace=True))
    saved = SavedRun(adv.start(model.adventure, heroes, world.seed), model.key, world.now)
    return Step(
        model,
        *clear_finished_runs(world.store),
        Save(RUNS, id, saved, unbegun=True),
        Go(routes.run(id), replace=True),
    )


def _hero(model: Picking, at: Who, hero: adv.Hero, seat: int) -> Element:
    message = tap(_pick_own, at) if isinstance(at, str) else tap(_pick, at)
    player = model.campaign and model.campaign.player(hero.character.player)
    card = h.button(
        id=message.id,
        class_="adv-hero-card",
        type="button",
        data_tap=message.attribute,
        aria_pressed=flag(at in model.picked if model.several else None),
    )[
        face(hero, at if isinstance(at, int) else seat),
        h.span(class_="words")[
            h.b(dir="auto")[hero.name, player and h.small[f" · {player.name}"]],
            " ",
            description(model.adventure, hero),
            " ",
            abilities(model.adventure, hero),
        ],
        at in model.picked and model.several and icon("circle-check"),
    ]
    if isinstance(at, int):
        return card
    return h.div(class_="adv-own-hero")[
        card, icon_button("pencil", tr("Change {name}", name=hero.name), tap(_edit, at))
    ]


def _making(model: Picking, world: World, id: str) -> Dialog:
    remove = bool(id) and button(tr("Remove"), tap(_remove, id), "trash-2", look="quiet danger")
    form = hero_form.hero_form(model, model.adventure, tap(_save), _other_names(model, world, id), remove)
    title, close = (tr("Change your hero"), dialogs.close) if id else (tr("Make a hero"), dialogs.set_aside)
    return hero_form.face_picker(model) or Dialog(title, form, "hero", wide=True, close=tap(close))


def _campaign_notes(id: str, campaign: u.Campaign) -> Node:
    if not any(each.is_main for each in campaign.characters):
        return note(
            row(
                tr("This campaign has no characters yet."),
                link(trc("character", "Make one"), u_routes.campaign(id)),
            )
        )
    shoppers = [each for each in campaign.players if u.can_spend(campaign, each.id)]
    shops = [
        link(
            trn(
                "{name}: spend {n} point",
                "{name}: spend {n} points",
                campaign.balance(each.id),
                name=each.name,
            ),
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
        link(tr("Carry on"), where_played(id, campaign), "play", look="primary"),
        link(tr("End that evening"), u_routes.rewards(id), "moon"),
    )
    words = h.p[
        tr_html("These characters are in the middle of “{title}”.", title=isolated(campaign.tonight.title))
    ]
    return panel(None, words, ways)


def _party(model: Picking, world: World) -> Node:
    offered = enumerate(_on_offer(model, world).items())
    cards = [_hero(model, who, hero, seat) for seat, (who, hero) in offered]
    campaigns = [(entry.id, entry.title) for entry in world.store.entries(CAMPAIGNS.name)]
    sources = [("", tr("This adventure")), *campaigns]
    names = listed([hero.name for hero in _going(model, world).values()])
    begin = button(
        tr("Begin with {names}", names=names) if names else tr("Tap each hero who is going"),
        tap(_begin),
        look="primary big",
        blocked=not names,
    )
    who = h.div(class_="adv-who")[
        choices(
            tr("Who is playing?"),
            changed(_set_several),
            [(False, tr("One hero")), (True, tr("A group"))],
            model.several,
        ),
        bool(campaigns) and select(tr("Heroes from"), changed(_use_campaign), sources, model.campaign_id),
    ]
    if model.campaign and model.campaign.tonight:
        return who, open_evening(model.campaign_id, model.campaign)
    return [
        who,
        model.campaign and _campaign_notes(model.campaign_id, model.campaign),
        row(
            h.h2[
                tr("Take a hero each, or run several yourself")
                if model.several
                else tr("Tap a hero to begin")
            ],
            not model.campaign and button(tr("Make a hero of your own"), tap(_make), "user-plus"),
            look="spread",
        ),
        h.div(class_="adv-hero-cards")[cards],
        model.several and h.div(class_="adv-actions")[begin],
    ]


def _view(model: Picking, world: World) -> Page:
    adventure = model.adventure
    found = endings_found(world.store, model.key, adventure)
    titles = listed_html([authored(adventure, unnamed(each, adventure.language)) for each in found])
    progress = bool(found) and h.p(class_="dim")[tr_html("Endings found: {titles}.", titles=titles)]
    # A file that names no language may be in any.
    mark = marked(adventure.language if named_by(model.key) else adventure.setting.language)
    alone = row(button(trc("an adventure", "Begin"), tap(_pick, 0), "play", look="primary big"))
    body = column(
        about(adventure, mark, progress),
        is_made_up(model.key) and not model.campaign and dealt_heroes(model.key),
        _party(model, world) if adventure.needs_heroes else alone,
        row(
            link(tr("Share, export or embed"), routes.sharing(model.key), "share-2", look="quiet"),
            link(tr("Make a copy to change"), editor.copying(model.key), "copy", look="quiet"),
        ),
        look="wide adv-picking",
    )
    edit = bool(world.store.text(ADVENTURES.key(model.key))) and link(
        tr("Edit"), editor.editor(model.key), "pencil"
    )
    bar = top_bar(authored(adventure, adventure.title), routes.adventures_for(model.campaign_id), edit)
    making = _making(model, world, model.dialog.id) if model.dialog else None
    return Page(adventure.title, [bar, body], making, adventure.setting.colours)


SCREEN = Screen(_open, _view, _resume)
