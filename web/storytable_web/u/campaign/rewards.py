"""The end of an evening: the Referee's verdict, then the receipt."""

from dataclasses import replace

import htpy as h
from htpy import Node

from storytable import u
from storytable.language import tr, trc, trn
from storytable.u.adventures import evenings
from storytable.u.campaign.ledger import parts_words
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets.controls import (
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
from storytable_web.kit.widgets.fields import choices, switch
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import routes
from storytable_web.u.campaign.journal import run_language, told
from storytable_web.u.model import CampaignModel, opened, save
from storytable_web.u.parts import seat

_MOST_CRITICALS = 20
_earned = memo(evenings.bonuses)


class Rewards(CampaignModel[None]):
    @property
    def decided(self) -> u.Verdict:
        """It is saved as it is decided."""
        return self.campaign.evenings[-1].verdict or u.Verdict()

    @property
    def verdict(self) -> u.Verdict:
        """With the adventure's bonuses, where the Referee has not said otherwise."""
        return self.decided._replace(bonuses={**_earned(self.campaign), **self.decided.bonuses})


def _open(world: World, rest: str) -> Rewards | Step[Rewards]:
    model = opened(Rewards, world, rest)
    return model if model.campaign.evenings else Step(model, fx.Go(routes.campaign(model.id), replace=True))


def _decided(model: Rewards, verdict: u.Verdict) -> Step[Rewards]:
    model = replace(model, campaign=u.decide(model.campaign, verdict))
    due = [f"{award.player.name} {award.points}" for award in u.awards(model.campaign, model.verdict)]
    return save(model, model.campaign, fx.Announce(tr("Points: {points}.", points=", ".join(due))))


@handler
def _finale(model: Rewards, world: World, finale: bool) -> Step[Rewards]:
    return _decided(model, model.decided._replace(finale=finale))


@handler
def _here(model: Rewards, world: World, here: bool, player: int) -> Step[Rewards]:
    absent = model.verdict.absent
    return _decided(model, model.decided._replace(absent=absent - {player} if here else absent | {player}))


@handler
def _bonus(model: Rewards, world: World, points: int, player: int) -> Step[Rewards]:
    return _decided(model, model.decided._replace(bonuses={**model.decided.bonuses, player: points}))


@handler
def _pay(model: Rewards, world: World, evening: int) -> Step[Rewards]:
    campaign = u.pay(model.campaign, evening, model.verdict)
    return save(
        model, campaign, fx.Focus("title"), fx.Sound("finish"), fx.Announce(campaign.journal[-1].sentence)
    )


@handler
def _undo(model: Rewards, world: World) -> Step[Rewards]:
    campaign = u.undo_rewards(model.campaign)
    return save(
        model,
        campaign,
        fx.Focus("title"),
        fx.Toast(tr("The points have gone back, and the evening is open.")),
    )


def _card(campaign: u.Campaign, player: u.Player, points: int, why: str, *controls: Node) -> Node:
    return h.section(class_="panel sheet u-award", role="group", aria_label=player.name)[
        h.header[
            avatar(player.name, seat(campaign, player.id)),
            h.div(class_="words")[h.h2(dir="auto")[player.name], h.small[why]],
            h.strong[
                h.span(aria_hidden="true")[f"+{points}"], unseen(trn("+{n} point", "+{n} points", points))
            ],
        ],
        controls,
    ]


def _award(model: Rewards, award: u.Award) -> Node:
    campaign, verdict, player = model.campaign, model.verdict, award.player
    why = parts_words(award.parts) or tr("Absent")
    if player.id == campaign.need_tonight().referee:
        return _card(campaign, player, award.points, tr("The Referee always earns this much."))
    present = player.id not in verdict.absent
    if present and all(each.player != player.id for each in campaign.at_table):
        why += " · " + tr("Not at the table now")
    elif present and verdict.finale and u.Reason.REACHED_END not in dict(award.parts):
        why += " · " + tr("Out before the end")
    if present and (earned := _earned(campaign).get(player.id)):
        why += " · " + tr("The adventure gave a bonus of {number}", number=earned)
    bonuses = [
        (points, f"+{points}" if points else trc("bonus", "None")) for points in range(u.MAX_BONUS + 1)
    ]
    return _card(
        campaign,
        player,
        award.points,
        why,
        switch(tr("Was here"), changed(_here, player.id), present),
        present
        and bool(campaign.need_tonight().story)
        and choices(tr("Bonus"), changed(_bonus, player.id), bonuses, verdict.bonuses.get(player.id, 0)),
    )


def _questions(model: Rewards) -> Node:
    criticals = u.criticals(model.campaign)
    language = run_language(model.campaign.lines_of(len(model.campaign.evenings)).values())
    hidden = len(criticals) - _MOST_CRITICALS
    return [
        panel(
            None,
            switch(
                tr("The story ended tonight"),
                changed(_finale),
                model.verdict.finale,
                tr("Those still in it earn one more point. Leave this off to carry on another evening."),
            ),
        ),
        panel(
            tr("Who deserves a bonus?"),
            h.p(class_="dim")[
                tr(
                    "The Referee may give 1 or 2 points for impressive play, or for a critical at a "
                    "key moment."
                ),
                " ",
                tr("Tonight’s criticals:") if criticals else tr("Nobody rolled a critical tonight."),
            ],
            bool(criticals)
            and h.ul(class_="u-criticals")[
                [h.li[told(line, 0, language)] for line in criticals[-_MOST_CRITICALS:]]
            ],
            hidden > 0
            and h.p(class_="dim")[
                trn("The journal has {n} earlier one.", "The journal has {n} earlier ones.", hidden)
            ],
        ),
    ]


def _verdict(model: Rewards) -> Node:
    early = tr("Ending the evening ends its adventure. Whoever took part earns a point, and any bonus.")
    return [
        _questions(model) if model.campaign.need_tonight().story else note(early),
        h.div(class_="u-cards")[[_award(model, award) for award in u.awards(model.campaign, model.verdict)]],
        row(
            button(
                tr("Hand out the points"),
                tap(_pay, len(model.campaign.evenings)),
                "coins",
                look="primary big",
            ),
            look="centre",
        ),
    ]


def _receipt(model: Rewards) -> Node:
    campaign = model.campaign
    evening = campaign.evenings[-1]
    state = (
        tr_html("“{title}” has ended. Well played!", title=isolated(evening.title))
        if evening.finale or not evening.story
        else tr_html("“{title}” goes on next time. Wounds stay until it ends.", title=isolated(evening.title))
    )

    def paid(entry: u.Entry) -> Node:
        points = campaign.balance(entry.player)
        words = (
            trn("Spend {n} point", "Spend {n} points", points)
            if u.can_spend(campaign, entry.player)
            else trn("{n} point saved up", "{n} points saved up", points)
        )
        shop = link(words, routes.player(model.id, entry.player), "shopping-bag")
        return _card(campaign, campaign.player(entry.player), entry.points, entry.reason, shop)

    return [
        note(state, "circle-check", "good"),
        h.p(class_="dim")[
            tr("Points improve your characters, and can be saved up."),
            " ",
            tr("A dot in a Study or an Item costs {number}.", number=u.PRICES[u.Ware.STUDY]),
        ],
        h.div(class_="u-cards")[
            [paid(each) for each in campaign.ledger if each.evening == len(campaign.evenings)]
        ],
        row(
            link(tr("Back to the campaign"), routes.campaign(model.id), "map", look="primary big"),
            button(tr("Undo the rewards"), tap(_undo), "undo-2", look="quiet"),
            look="centre",
        ),
    ]


def _view(model: Rewards, world: World) -> Page:
    number = len(model.campaign.evenings)
    tonight = model.campaign.tonight
    title = (
        tr("End of evening {number}", number=number)
        if tonight
        else tr("Evening {number} is over", number=number)
    )
    back = routes.table(model.id) if tonight and tonight.story else routes.campaign(model.id)
    body = _verdict(model) if tonight else _receipt(model)
    return Page(title, [top_bar(title, back), column(body, look="u-rewards")])


SCREEN = Screen(_open, _view)
