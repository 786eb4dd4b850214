"""An ending: its title, the others still to find, and the Player Points."""

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.u import adventures as adv
from storytable.u.adventures.play.naming import unnamed
from storytable.words import counted
from storytable_web.kit.runtime.routes import Route
from storytable_web.kit.runtime.screen import World, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, icon, isolated, item, link, note, unseen
from storytable_web.u import routes as u_routes
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.endings import endings_found
from storytable_web.u.adventures.scene import going_back
from storytable_web.u.adventures.scene.model import STOPPED_BY_CODE, Opened, Playing
from storytable_web.u.adventures.scene.update import scroll_to
from storytable_web.u.adventures.scene.update_ending import campaign_of, collect, paid_on
from storytable_web.u.adventures.storage import ADVENTURES, deal_played
from storytable_web.u.parts import label

_MOST_LISTED = 12


def _endings(run: adv.Run, found: list[str], total: int) -> Element:
    lines = [
        h.li(class_="adv-this" if title == run.state.ending else None)[
            icon("flag"), isolated(run.ending or "" if title == run.state.ending else unnamed(title))
        ]
        for title in found
    ]
    unfound = [h.li(class_="adv-unfound")["?", unseen("Not found yet")] for _ in range(total - len(found))]
    return h.div(class_="adv-endings")[
        label(f"{len(found)} of {counted(total, 'ending')} found"), h.ul[[*lines, *unfound][:_MOST_LISTED]]
    ]


def _campaign_points(model: Playing, campaign: u.Campaign) -> Node:
    """What the ledger says, and nothing that it does not."""
    if not (evening := paid_on(model, campaign)):
        return button("Collect the Player Points", tap(collect), "coins")

    def line(entry: u.Entry) -> Element:
        name, points = campaign.player(entry.player).name, counted(entry.points, "Player Point")
        title = f"{name} has been paid {points}" if model.run.gone_back else f"{name} earns {points}"
        detail = f"{entry.reason}. {campaign.balance(entry.player)} to spend."
        return item(u_routes.player(model.saved.campaign, entry.player), "coins", title, detail)

    return h.ul(class_="items")[[line(entry) for entry in campaign.ledger if entry.evening == evening]]


def _keeping(run: adv.Run) -> Node:
    if len(run.heroes) > 1:
        words, detail = "Keep these heroes", "With their Player Points, for the next adventure"
    else:
        earned = counted(sum(adv.points(run, [0]).values()), "Player Point")
        words, detail = f"Keep {run.heroes[0].name}", f"With {earned}, for the next adventure"
    return button(words, tap(dialogs.show, Opened.KEEP_HEROES), "user-plus", detail=detail)


def _end_of_trial(run: adv.Run, editor: Route) -> Element:
    return h.section(id="ending", class_=["adv-side adv-ending", {"adv-good": run.ended_well}])[
        h.div(class_="adv-the-end")[label("The end", h.p), h.h2(dir="auto")[run.ending]],
        h.div(class_="menu")[link("Carry on writing", editor, "pencil", look="primary big")],
    ]


def ending(model: Playing, world: World) -> Element:
    if model.trial:
        return _end_of_trial(model.run, model.trial)
    run, saved, campaign = model.run, model.saved, campaign_of(model, world)
    titles = dict.fromkeys([*[each.title for each in run.adventure.endings], run.state.ending or ""])
    known = {*endings_found(world.store, saved.key, run.adventure), run.state.ending}
    found = [title for title in titles if title in known]
    # One that has been deleted since is played again from the run's copy.
    at_hand = saved.key in adv.builtin() or world.store.text(ADVENTURES.key(saved.key))
    deal, campaign_id = deal_played(world.store, saved), saved.campaign if campaign else ""
    again = routes.heroes(deal.code if deal else saved.key if at_hand else model.id, campaign_id)
    kicker = "The end · a new ending" if model.new_ending and not deal else "The end"
    title = run.ending
    if run.stopped_by_code:
        kicker, title = "Not an ending", "The story stops here"
    return h.section(id="ending", class_=["adv-side adv-ending", {"adv-good": run.ended_well}])[
        h.div(class_="adv-lead-in")[
            h.div(class_="adv-the-end")[label(kicker, h.p), h.h2(dir="auto")[title]],
            button(
                "What next", tap(scroll_to, "what-next", "what-next"), "arrow-down", look="chip adv-down-to"
            ),
        ],
        note(STOPPED_BY_CODE) if run.stopped_by_code else not deal and _endings(run, found, len(titles)),
        h.div(id="what-next", class_="menu")[
            deal and link("Another story", routes.make_up(campaign=campaign_id), "dices", look="primary big"),
            going_back.offer(run),
            link(
                "Try for another ending" if len(found) < len(titles) else "Play again",
                again,
                "rotate-ccw",
                look="" if deal else "primary big",
            ),
            link(
                "Read your tale",
                routes.tale(model.tale_id),
                "scroll-text",
                detail="It is kept, to share or print" if world.store.saved() else "To share or print",
            ),
            deal and link("Send this story to a friend", routes.sharing(deal.code), "share-2"),
            _campaign_points(model, campaign) if campaign else run.adventure.needs_heroes and _keeping(run),
            link("More adventures", routes.adventures_for(campaign_id), "map"),
        ],
    ]
