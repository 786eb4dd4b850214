"""The tale of a finished run, to read, share and print."""

from typing import NamedTuple

import htpy as h

from storytable.language import listed, tr
from storytable_web.kit.files import file_name
from storytable_web.kit.links import MOST_IN_CHAT, link_to, pack, too_long
from storytable_web.kit.runtime.effects import Download, Go, IfSaved, Print, Save, Share, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.routes import Route
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, Step, World, tap
from storytable_web.kit.widgets.controls import button, column, link, row, top_bar
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.parts import picture, tale_text
from storytable_web.u.adventures.storage import (
    RUNS,
    TALE,
    TALES,
    KeptTale,
    SavedRun,
    evening_run,
    has_heroes_to_keep,
    tale_of,
)
from storytable_web.u.storage import CAMPAIGNS


class Reading(NamedTuple):
    kept: KeptTale
    id: str = ""  # empty for one that came in a link
    back: Route = routes.ADVENTURES
    heroes_wait: bool = False  # to be kept, at the ending that `back` leads to
    long_link: str = ""  # while its sender is being warned


def _run_told(world: World, id: str) -> SavedRun | None:
    """The tale of a campaign's evening has the campaign's id, and then when the evening began."""
    holder, _, began = id.rpartition("-")
    campaign = world.store.readable(CAMPAIGNS, holder)
    saved = campaign and evening_run(holder, campaign)
    return saved if saved and str(saved.began) == began else world.store.readable(RUNS, id)


def _open(world: World, id: str) -> Reading:
    """An ending still leads here after its tale has been deleted."""
    saved = _run_told(world, id)
    unkept = saved and saved.run.over and not world.store.text(TALES.key(id))
    kept = tale_of(saved.run) if saved and unkept else world.store.need(TALES, id)
    if not saved:
        return Reading(kept, id)
    ending = routes.run(id if world.store.text(RUNS.key(id)) else saved.campaign)
    return Reading(kept, id, ending, has_heroes_to_keep(saved))


@handler
def _share(model: Reading, world: World, anyway: bool = False) -> Step[Reading]:
    tale = model.kept.tale
    address = link_to(world.device.address, routes.shared_tale(pack(TALE.dump(model.kept))))
    if len(address) > MOST_IN_CHAT and not anyway:
        return Step(model._replace(long_link=address))
    return Step(model._replace(long_link=""), Share(f"{tale.title}: {tale.ending}", address))


@handler
def _close(model: Reading, world: World) -> Reading:
    return model._replace(long_link="")


@handler
def _download(model: Reading, world: World) -> Step[Reading]:
    tale = model.kept.tale
    return Step(model._replace(long_link=""), Download(file_name(tale.title, "txt"), str(tale), "text/plain"))


@handler
def _print(model: Reading, world: World) -> Step[Reading]:
    return Step(model, Print())


@handler
def _keep(model: Reading, world: World) -> Step[Reading]:
    id = world.new_id()
    return Step(
        model,
        Save(TALES, id, model.kept),
        IfSaved(Toast(tr("Kept with your tales."))),
        Go(routes.tale(id), replace=True),
    )


def _warning(address: str) -> Dialog:
    as_file = button(tr("Save as text"), tap(_download), "download", id="link-file")
    body = [
        too_long(address, as_file),
        row(button(tr("Share the link anyway"), tap(_share, True), "share-2")),
    ]
    return Dialog(tr("Share this tale"), body, "long-link", close=tap(_close))


def view(model: Reading, world: World) -> Page:
    tale, shown = model.kept
    tools = row(
        button(tr("Share"), tap(_share), "share-2", look="primary")
        if model.id
        else button(tr("Keep"), tap(_keep), "bookmark"),
        button(tr("Print"), tap(_print), "printer"),
        button(tr("Save as text"), tap(_download), "download"),
        model.heroes_wait and link(tr("Keep the heroes"), model.back, "user-plus"),
        not model.id and link(tr("Play an adventure"), routes.ADVENTURES, "play", look="primary"),
        look="screen-only",
    )
    sheet = h.article(class_="sheet adv-told")[
        any(shown) and picture(shown),
        h.div(class_="adv-text")[
            h.h2(dir="auto", lang=tale.language)[tale.title],
            bool(tale.heroes)
            and h.p(class_="adv-with", dir="auto")[tr("With {names}", names=listed(tale.heroes))],
            tale_text(tale),
            h.p(class_="adv-with", dir="auto")[
                tr_html("The end: {ending}", ending=h.b(lang=tale.language)[tale.ending])
            ],
        ],
    ]
    return Page(
        tale.title,
        [top_bar(tr("Your tale") if model.id else tr("A tale"), model.back), column(tools, sheet)],
        _warning(model.long_link) if model.long_link else None,
    )


SCREEN = Screen(_open, view)
