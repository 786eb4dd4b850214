"""The end of an evening: the Referee's verdict, then the receipt."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from storytable import u
from storytable.words import counted
from storytable_web.kit import effects as fx
from storytable_web.kit.legacy import Message, choices, say, switch
from storytable_web.kit.screen import Page, Step, World
from storytable_web.kit.widgets import (
    avatar,
    button,
    column,
    isolated,
    link,
    note,
    panel,
    row,
    top_bar,
    unseen,
)
from storytable_web.u.desk import Desk, desk_screen, keep, open_desk
from storytable_web.u.journal import told
from storytable_web.u.parts import seat

_MOST_CRITICALS = 20


@dataclass(frozen=True, kw_only=True)
class Rewards(Desk):
    verdict: u.Verdict = u.Verdict()  # noqa: RUF009 (it is immutable)


def _open(world: World, rest: str) -> Rewards | Step[Rewards]:
    desk = open_desk(Rewards, world, rest)
    return desk if desk.campaign.evenings else Step(desk, fx.Go(desk.route(), replace=True))


def _card(campaign: u.Campaign, player: u.Player, points: int, why: str, *controls: Node) -> Node:
    return h.section(class_="panel sheet u-award", role="group", aria_label=player.name)[
        h.header[
            avatar(player.name, seat(campaign, player.id)),
            h.div(class_="words")[h.h2(dir="auto")[player.name], h.small[why]],
            h.strong[f"+{points}", unseen(" point" if points == 1 else " points")],
        ],
        controls,
    ]


def _award(desk: Rewards, award: u.Award) -> Node:
    campaign, verdict, player = desk.campaign, desk.verdict, award.player
    why = " · ".join([f"{reason} +{points}" for reason, points in award.parts]) or "Absent"
    if player.id == campaign.need_tonight().referee:
        return _card(campaign, player, award.points, "The Referee always earns this much.")
    present = player.id not in verdict.absent
    if present and verdict.finale and "Reached the end" not in dict(award.parts):
        why += " · Out before the end"
    bonuses = [(str(points), f"+{points}" if points else "None") for points in range(u.MAX_BONUS + 1)]
    return _card(
        campaign,
        player,
        award.points,
        why,
        switch("Was here", say("here", player.id), present),
        present
        and choices("Bonus", say("bonus", player.id), bonuses, str(verdict.bonuses.get(player.id, 0))),
    )


def _verdict(desk: Rewards) -> Node:
    criticals = u.criticals(desk.campaign)
    hidden = len(criticals) - _MOST_CRITICALS
    return [
        panel(
            None,
            switch(
                "The story ended tonight",
                "finale",
                desk.verdict.finale,
                "Those still in it earn one more point. Leave this off to carry on another evening.",
            ),
        ),
        panel(
            "Who deserves a bonus?",
            h.p(class_="dim")[
                "The Referee may give 1 or 2 points for impressive play, or for a critical at a key moment. ",
                "Tonight’s criticals:" if criticals else "Nobody rolled a critical tonight.",
            ],
            bool(criticals)
            and h.ul(class_="u-criticals")[[h.li[told(line)] for line in criticals[-_MOST_CRITICALS:]]],
            hidden > 0 and h.p(class_="dim")[f"The journal has {hidden:,} earlier ones."],
        ),
        h.div(class_="u-cards")[[_award(desk, award) for award in u.awards(desk.campaign, desk.verdict)]],
        row(
            button(
                "Hand out the points",
                say("pay", len(desk.campaign.evenings)),
                "coins",
                look="primary big",
            ),
            look="centre",
        ),
    ]


def _receipt(desk: Rewards) -> Node:
    campaign = desk.campaign
    evening = campaign.evenings[-1]
    state = "has ended. Well played!" if evening.finale else "goes on next time. Wounds stay until it ends."

    def paid(entry: u.Entry) -> Node:
        points = counted(campaign.balance(entry.player), "point")
        words = f"Spend {points}" if u.can_spend(campaign, entry.player) else f"{points} saved up"
        shop = link(words, desk.route("player", entry.player), "shopping-bag")
        return _card(campaign, campaign.player(entry.player), entry.points, entry.reason, shop)

    return [
        note(["“", isolated(evening.title), f"” {state}"], "circle-check", "good"),
        h.p(class_="dim")[
            "Points improve your characters, and can be saved up. ",
            f"A dot in a Study or an Item costs {u.PRICES[u.Ware.STUDY]}.",
        ],
        h.div(class_="u-cards")[
            [paid(each) for each in campaign.ledger if each.evening == len(campaign.evenings)]
        ],
        row(
            link("Back to the campaign", desk.route(), "map", look="primary big"),
            button("Undo the rewards", "undo", "undo-2", look="quiet"),
            look="centre",
        ),
    ]


def _view(desk: Rewards, world: World) -> Page:
    number = len(desk.campaign.evenings)
    if desk.campaign.tonight:
        title, back, body = f"End of evening {number}", desk.route("table"), _verdict(desk)
    else:
        title, back, body = f"Evening {number} is over", desk.route(), _receipt(desk)
    return Page(title, [top_bar(title, back), column(body, look="u-rewards")])


REWARDS = desk_screen(_open, _view)


def _decided(desk: Rewards, verdict: u.Verdict) -> Step[Rewards]:
    due = [f"{award.player.name} {award.points}" for award in u.awards(desk.campaign, verdict)]
    return Step(desk.but(verdict=verdict), fx.Announce(f"Points: {', '.join(due)}."))


@REWARDS.on("finale")
def _finale(desk: Rewards, message: Message, world: World) -> Step[Rewards]:
    return _decided(desk, desk.verdict._replace(finale=bool(message.value)))


@REWARDS.on("here")
def _here(desk: Rewards, message: Message, world: World) -> Step[Rewards]:
    absent, player = desk.verdict.absent, {message.number()}
    return _decided(desk, desk.verdict._replace(absent=absent - player if message.value else absent | player))


@REWARDS.on("bonus")
def _bonus(desk: Rewards, message: Message, world: World) -> Step[Rewards]:
    bonuses = {**desk.verdict.bonuses, message.number(): int(message.value)}
    return _decided(desk, desk.verdict._replace(bonuses=bonuses))


@REWARDS.on("pay")
def _pay(desk: Rewards, message: Message, world: World) -> Step[Rewards]:
    campaign = u.pay(desk.campaign, message.number(), desk.verdict)
    return keep(
        desk, campaign, fx.Focus("title"), fx.Sound("finish"), fx.Announce(campaign.journal[-1].sentence)
    )


@REWARDS.on("undo")
def _undo(desk: Rewards, message: Message, world: World) -> Step[Rewards]:
    if desk.campaign.tonight:
        raise u.Refused("These rewards have not been paid.")
    campaign = u.undo(desk.campaign, u.last_standing(desk.campaign))
    return keep(
        desk, campaign, fx.Focus("title"), fx.Toast("The points have gone back, and the evening is open.")
    )
