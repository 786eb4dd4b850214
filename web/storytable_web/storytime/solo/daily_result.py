"""A day's result, the lines to paste into a chat, and the streak and record."""

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import formatted, tr, trc, trn
from storytable.storytime.solo.daily import DAYS_FORGIVEN, Verdict
from storytable_web.kit.links import link_to
from storytable_web.kit.runtime.effects import Copy
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Step, World, tap
from storytable_web.kit.widgets.controls import button, icon, link, panel, unseen
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.storytime import routes
from storytable_web.storytime.solo.games import deal_on
from storytable_web.storytime.solo.storage import record_in

_MINE, _THEIRS = "🟨", "⬛"
_MARKS = {
    Verdict.WON: ("crown", trc("a day’s deal", "won")),
    Verdict.TIED: ("equal", trc("a day’s deal", "tied")),
    Verdict.LOST: ("check", trc("a day’s deal", "played")),
    None: ("moon", trc("a day’s deal", "a day off")),
}


def _scoreline(result: st.DailyResult) -> tuple[str, str]:
    return st.daily_deal(result.day).opponent.name, f"{result.score}–{result.against}"


def _outcome(result: st.DailyResult) -> str:
    name, score = _scoreline(result)
    if result.verdict is Verdict.WON:
        return tr("You beat {name} {score}", name=name, score=score)
    if result.verdict is Verdict.TIED:
        return tr("You tied with {name} {score}", name=name, score=score)
    return tr("You lost to {name} {score}", name=name, score=score)


def _outcome_to_paste(result: st.DailyResult) -> str:
    name, score = _scoreline(result)
    if result.verdict is Verdict.WON:
        return tr("I beat {name} {score}", name=name, score=score)
    if result.verdict is Verdict.TIED:
        return tr("I tied with {name} {score}", name=name, score=score)
    return tr("I lost to {name} {score}", name=name, score=score)


def nearness(score: int, par: int) -> str:
    if score == par:
        return trn("You made par, with {n} point!", "You made par, with {n} points!", score)
    if score > par:
        return trn(
            "You beat the par of {par} by {n} point!",
            "You beat the par of {par} by {n} points!",
            score - par,
            par=par,
        )
    return trn(
        "You were {n} point short of the par of {par}.",
        "You were {n} points short of the par of {par}.",
        par - score,
        par=par,
    )


def _par_to_paste(score: int, par: int) -> str:
    if score == par:
        return tr("Par {par}: made it!", par=par)
    if score > par:
        return tr("Par {par}: beaten by {points}!", par=par, points=score - par)
    return tr("Par {par}: {points} short", par=par, points=par - score)


def _towards_par(score: int, par: int) -> Element:
    """A dot for each point, with a flag in the one that makes par."""
    dots = [
        h.span(class_="scored" if point <= score else None)[point == par and icon("flag")]
        for point in range(1, max(score, par) + 1)
    ]
    return h.p(class_="solo-points", aria_hidden="true")[dots]


def _squares(result: st.DailyResult) -> list[str]:
    return [_MINE if mine else _THEIRS for mine in result.stories]


def lines_to_paste(result: st.DailyResult, record: st.DailyRecord, address: str) -> str:
    streak = record.streak(result.day)
    lines = (
        f"StoryTime, {formatted('date', result.day)}",
        f"{_outcome_to_paste(result)} {st.daily_deal(result.day).opponent.picture}",
        f"⛳ {_par_to_paste(result.score, result.par)}" if result.par else "",
        "".join(_squares(result)),
        "🔥 " + trn("{n} day running", "{n} days running", streak) if streak > 1 else "",
        link_to(address, routes.DAILY),
    )
    return "\n".join([line for line in lines if line])


@handler
def copy_result(model: M, world: World, day: int) -> Step[M]:
    record = record_in(world.store)
    result = record.on(day)
    return Step(model, result and Copy(lines_to_paste(result, record, world.device.address)))


def _plot(deal: st.DailyDeal) -> Element:
    return h.span(lang=st.builtin_language(deal.deck_key))[deal.plot.title]


def result_panel(result: st.DailyResult) -> Element:
    stories = trn(
        "You finished {finished} of {n} story.",
        "You finished {finished} of {n} stories.",
        len(result.stories),
        finished=sum(result.stories),
    )
    deal, par = deal_on(result.day), result.par
    way = routes.way_to_par(st.date_of(result.day))
    return panel(
        "",
        h.h2[f"StoryTime, {formatted('date', result.day)}", par and [h.br, _plot(deal)]],
        par and [h.p(class_="solo-outcome")[nearness(result.score, par)], _towards_par(result.score, par)],
        h.p(class_=None if par else "solo-outcome")[_outcome(result), " ", sticker(deal.opponent.picture)],
        h.p(class_="solo-squares")[[sticker(square) for square in _squares(result)], unseen(stories)],
        button(tr("Copy my result"), tap(copy_result, result.day), "copy", look="primary big"),
        h.small(class_="dim")[tr("Paste it into a chat. It has the link, and gives no card away.")],
        par and link(tr("Show the way to par"), way, "flag"),
        look="sheet solo-result",
        id="daily-result",
    )


def welcome(record: st.DailyRecord, today: int) -> str:
    """For somebody who is starting today's deal."""
    streak, missed = record.streak(today), record.days_missed(today)
    if missed > DAYS_FORGIVEN:
        return tr("Welcome back! Your record is safe. A new streak starts here.")
    if missed:
        return tr("Welcome back! One day off never breaks a streak.")
    if streak:
        return trn(
            "Finish today’s deal to make it {n} day running.",
            "Finish today’s deal to make it {n} days running.",
            streak + 1,
        )
    return tr("Everybody has these cards today. Your first try counts.")


def _week(record: st.DailyRecord, today: int) -> Element:
    first = min([result.day for result in record.results], default=today)

    def mark(day: int) -> Node:
        result = record.on(day)
        if not result and (day < first or day == today):
            return h.span(class_="solo-day")[unseen(trc("a day’s deal", "not played"))]
        if result and result.made_par:
            return h.span(class_="solo-day par")[icon("flag"), unseen(trc("a day’s deal", "made par"))]
        symbol, said = _MARKS[result.verdict if result else None]
        return h.span(class_=f"solo-day {result.verdict if result else 'off'}")[icon(symbol), unseen(said)]

    days = [
        h.li[h.small[formatted("weekday", day)], " ", mark(day)]
        for day in range(max(today - 6, 0), today + 1)
    ]
    return h.ol(class_="solo-week", aria_label=tr("The last seven days"))[days]


def record_panel(record: st.DailyRecord, today: int) -> Element:
    figures = {
        tr("Streak"): record.streak(today),
        tr("Best streak"): record.best_streak,
        trc("how many deals", "Played"): record.played,
        trc("how many deals", "Won"): record.won,
        tr("Pars"): record.pars_made,
        tr("Best score"): record.best_score,
    }
    tomorrow = deal_on(today + 1)
    return panel(
        tr("Your record"),
        h.dl(class_="solo-figures")[[h.div[h.dt[name], h.dd[figure]] for name, figure in figures.items()]],
        _week(record, today),
        h.p(class_="dim")[
            tr_html(
                "Tomorrow’s plot is “{plot}”, against {name}.",
                plot=_plot(tomorrow),
                name=tomorrow.opponent.name,
            ),
            " ",
            tr("One day off never breaks a streak."),
        ],
        id="daily-record",
    )
