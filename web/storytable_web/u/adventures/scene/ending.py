"""An ending: its title, the others still to find, and the Player Points."""

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import tr, trn
from storytable.u import adventures as adv
from storytable.u.adventures.built_in import built_in_at
from storytable.u.adventures.play.naming import unnamed
from storytable_web.kit.runtime.routes import Route
from storytable_web.kit.runtime.screen import World, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, icon, item, link, note, unseen
from storytable_web.u import routes as u_routes
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.endings import endings_found
from storytable_web.u.adventures.parts import authored
from storytable_web.u.adventures.scene import going_back
from storytable_web.u.adventures.scene.model import STOPPED_BY_CODE, Opened, Playing
from storytable_web.u.adventures.scene.update import scroll_to
from storytable_web.u.adventures.scene.update_ending import campaign_of, collect, paid_on
from storytable_web.u.adventures.storage import ADVENTURES, deal_played
from storytable_web.u.parts import label

_MOST_LISTED = 12


def _endings(run: adv.Run, found: list[str], total: int) -> Element:
    adventure = run.adventure
    lines = [
        h.li(class_="adv-this" if title == run.state.ending else None)[
            icon("flag"),
            authored(
                adventure,
                run.ending or "" if title == run.state.ending else unnamed(title, adventure.language),
            ),
        ]
        for title in found
    ]
    unfound = [
        h.li(class_="adv-unfound")["?", unseen(tr("Not found yet"))] for _ in range(total - len(found))
    ]
    return h.div(class_="adv-endings")[
        label(trn("{found} of {n} ending found", "{found} of {n} endings found", total, found=len(found))),
        h.ul[[*lines, *unfound][:_MOST_LISTED]],
    ]


def _campaign_points(model: Playing, campaign: u.Campaign) -> Node:
    """What the ledger says, and nothing that it does not."""
    if not (evening := paid_on(model, campaign)):
        return button(tr("Collect the Player Points"), tap(collect), "coins")

    def line(entry: u.Entry) -> Element:
        name, points = campaign.player(entry.player).name, entry.points
        if model.run.gone_back:
            title = trn(
                "{name} has been paid {n} Player Point",
                "{name} has been paid {n} Player Points",
                points,
                name=name,
            )
        else:
            title = trn("{name} earns {n} Player Point", "{name} earns {n} Player Points", points, name=name)
        detail = f"{entry.reason}. " + tr("{points} to spend.", points=campaign.balance(entry.player))
        return item(u_routes.player(model.saved.campaign, entry.player), "coins", title, detail)

    return h.ul(class_="items")[[line(entry) for entry in campaign.ledger if entry.evening == evening]]


def _keeping(run: adv.Run) -> Node:
    if len(run.heroes) > 1:
        words, detail = tr("Keep these heroes"), tr("With their Player Points, for the next adventure")
    else:
        words, earned = tr("Keep {name}", name=run.heroes[0].name), sum(adv.points(run, [0]).values())
        detail = trn(
            "With {n} Player Point, for the next adventure",
            "With {n} Player Points, for the next adventure",
            earned,
        )
    return button(words, tap(dialogs.show, Opened.KEEP_HEROES), "user-plus", detail=detail)


def _end_of_trial(run: adv.Run, editor: Route) -> Element:
    return h.section(id="ending", class_=["adv-side adv-ending", {"adv-good": run.ended_well}])[
        h.div(class_="adv-the-end")[
            label(tr("The end"), h.p), h.h2(dir="auto", lang=run.adventure.language)[run.ending]
        ],
        h.div(class_="menu")[link(tr("Carry on writing"), editor, "pencil", look="primary big")],
    ]


def ending(model: Playing, world: World) -> Element:
    if model.trial:
        return _end_of_trial(model.run, model.trial)
    run, saved, campaign = model.run, model.saved, campaign_of(model, world)
    titles = dict.fromkeys([*[each.title for each in run.adventure.endings], run.state.ending or ""])
    known = {*endings_found(world.store, saved.key, run.adventure), run.state.ending}
    found = [title for title in titles if title in known]
    # One that has been deleted since is played again from the run's copy.
    at_hand = built_in_at(saved.key) or world.store.text(ADVENTURES.key(saved.key))
    deal, campaign_id = deal_played(world.store, saved), saved.campaign if campaign else ""
    again = routes.heroes(deal.code if deal else saved.key if at_hand else model.id, campaign_id)
    kicker = tr("The end · a new ending") if model.new_ending and not deal else tr("The end")
    title = h.h2(dir="auto", lang=run.adventure.language)[run.ending]
    if run.stopped_by_code:
        kicker, title = tr("Not an ending"), h.h2[tr("The story stops here")]
    return h.section(id="ending", class_=["adv-side adv-ending", {"adv-good": run.ended_well}])[
        h.div(class_="adv-lead-in")[
            h.div(class_="adv-the-end")[label(kicker, h.p), title],
            button(
                tr("What next"),
                tap(scroll_to, "what-next", "what-next"),
                "arrow-down",
                look="chip adv-down-to",
            ),
        ],
        note(STOPPED_BY_CODE) if run.stopped_by_code else not deal and _endings(run, found, len(titles)),
        h.div(id="what-next", class_="menu")[
            deal
            and link(tr("Another story"), routes.make_up(campaign=campaign_id), "dices", look="primary big"),
            going_back.offer(run),
            link(
                tr("Try for another ending") if len(found) < len(titles) else tr("Play again"),
                again,
                "rotate-ccw",
                look="" if deal else "primary big",
            ),
            link(
                tr("Read your tale"),
                routes.tale(model.tale_id),
                "scroll-text",
                detail=tr("It is kept, to share or print")
                if world.store.saved()
                else tr("To share or print"),
            ),
            deal and link(tr("Send this story to a friend"), routes.sharing(deal.code), "share-2"),
            _campaign_points(model, campaign) if campaign else run.adventure.needs_heroes and _keeping(run),
            link(tr("More adventures"), routes.adventures_for(campaign_id), "map"),
        ],
    ]
