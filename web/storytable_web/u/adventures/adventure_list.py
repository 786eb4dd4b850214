"""Every adventure on the device, the runs to carry on with, and the tales of those that ended."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Element, Node

from storytable.language import ENGLISH, language_mark, tr, trc, trn
from storytable.u import adventures as adv
from storytable.u.adventures.built_in import offered, short_key
from storytable.u.adventures.languages import is_foreign
from storytable.u.adventures.scenes import Setting
from storytable_web.kit.runtime.effects import DeleteKeys, Focus
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.routes import HOME, Route
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.storage.save_types import SaveEntry
from storytable_web.kit.widgets.controls import column, icon, icon_button, item, link, row, top_bar
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.u import routes as u_routes
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.endings import endings_found
from storytable_web.u.adventures.made_up import invitation
from storytable_web.u.adventures.parts import cover_picture, marked, picture
from storytable_web.u.adventures.pick_heroes import open_evening
from storytable_web.u.adventures.storage import ADVENTURES, RUNS, TALES
from storytable_web.u.editor import routes as editor
from storytable_web.u.parts import label
from storytable_web.u.storage import CAMPAIGNS

_PAGE = 6
_TITLE = tr("Choose an adventure")


@dataclass(frozen=True)
class AdventureList:
    campaign: str  # whose characters are to play
    pages: tuple[tuple[str, int], ...] = ()  # by save type


@handler
def _turn_page(model: AdventureList, world: World, page: int, save_type: str) -> AdventureList:
    return replace(model, pages=tuple((dict(model.pages) | {save_type: page}).items()))


@handler
def _delete(model: AdventureList, world: World, save_type: str, id: str, title: str) -> Step[AdventureList]:
    return Step(
        model, DeleteKeys((f"{save_type}:{id}",), tr("Deleted “{title}”.", title=title)), Focus("title")
    )


def _is_retold(adventure: adv.Adventure) -> bool:
    return is_foreign(ENGLISH) and not is_foreign(adventure.language)


def _cover(key: str, adventure: adv.Adventure, campaign: str, found: int, first: bool) -> Element:
    setting, language = adventure.setting, adventure.language
    endings = trn("{n} ending found", "{n} endings found", found)
    return h.a(class_="sheet adv-cover", href=f"#{routes.heroes(key, campaign)}")[
        picture(setting.picture),
        h.span(class_="words")[
            h.b(lang=language)[adventure.title],
            " ",
            h.span(class_="adv-kicker", lang=language)[setting.genre],
            " ",
            h.span(class_="adv-teaser", lang=language)[setting.teaser],
            marked(language),
            _is_retold(adventure)
            and h.span(class_="button primary big")[icon("play"), trc("a game", "Play")],
        ],
        first and h.span(class_="adv-flag")[tr("Start here")],
        found > 0 and h.span(class_="adv-flag")[icon("flag"), " ", endings],
    ]


def _thumbnail(setting: Setting) -> Element:
    return h.span(class_="adv-thumbnail", data_colours=setting.colours or None)[cover_picture(setting)]


def _section(
    model: AdventureList,
    world: World,
    heading: str,
    save_type: str,
    symbol: str,
    lines: list[tuple[SaveEntry, Route]],
) -> Node:
    paged = Paged(lines, dict(model.pages).get(save_type, 0), _PAGE)

    def line(entry: SaveEntry, route: Route) -> Element:
        delete = tap(_delete, save_type, entry.id, entry.title)
        bin = icon_button(
            "trash-2",
            tr("Delete {title}", title=entry.title),
            delete,
            look="quiet",
            id=f"delete-{save_type}-{entry.id}",
        )
        edit = (
            save_type == ADVENTURES.name
            and h.a(
                class_="button square quiet",
                href=f"#{editor.editor(entry.id)}",
                aria_label=tr("Edit {title}", title=entry.title),
            )[icon("pencil")]
        )
        own = world.store.readable(ADVENTURES, entry.id) if save_type == ADVENTURES.name else None
        by = tr("By {name}", name=own.setting.byline) if own and own.setting.byline else ""
        mark = language_mark(own.language) if own and own.setting.language else ""
        detail = " · ".join(filter(None, [by, mark, entry.detail, world.ago(entry.at)]))
        return item(route, _thumbnail(own.setting) if own else symbol, entry.title, detail, edit, bin)

    return (
        bool(lines)
        and h.section(class_="u-stack")[
            label(heading, h.h2),
            h.ul(class_="items adv-items")[[line(*each) for each in paged.items]],
            paged.pager(changed(_turn_page, save_type), steps_through(heading)),
        ]
    )


def _view(model: AdventureList, world: World) -> Page:
    store = world.store
    built_in = offered()
    found = {key: len(endings_found(store, key, each)) for key, each in built_in.items()}
    first = "" if any(found.values()) else short_key()
    covers = {
        key: _cover(key, each, model.campaign, found[key], key == first) for key, each in built_in.items()
    }
    # All that is made up is in English, so in another language its own adventures and the runs come first.
    retold = [covers.pop(key) for key, each in built_in.items() if _is_retold(each)]
    runs = [(each, routes.run(each.id)) for each in store.entries(RUNS.name) if not each.done]
    own = [(each, routes.heroes(each.id, model.campaign)) for each in store.entries(ADVENTURES.name)]
    tales = [(each, routes.tale(each.id)) for each in store.entries(TALES.name)]
    campaign = store.readable(CAMPAIGNS, model.campaign) if model.campaign else None
    to_continue = _section(model, world, trc("a run", "Continue"), RUNS.name, "footprints", runs)
    body = column(
        campaign and open_evening(model.campaign, campaign),
        bool(retold) and [h.div(class_="adv-covers adv-retold")[retold], to_continue],
        invitation(model.campaign, leads=not retold),
        row(
            label(tr("Or play a written adventure"), h.h2),
            link(tr("Write your own"), editor.NEW, "pencil"),
            look="spread",
        ),
        h.div(class_="adv-covers")[covers.values()],
        not retold and to_continue,
        _section(model, world, tr("Your own adventures"), ADVENTURES.name, "map", own),
        _section(model, world, tr("Your tales"), TALES.name, "scroll-text", tales),
        row(
            link(tr("Bring your own"), routes.IMPORT, "upload"),
            link(tr("Be the Referee yourself"), u_routes.CAMPAIGNS, "users"),
        ),
        look="wide",
    )
    back = u_routes.campaign(model.campaign) if model.campaign else HOME
    return Page(_TITLE, [top_bar(_TITLE, back), body])


SCREEN = Screen(lambda world, campaign: AdventureList(campaign), _view)
