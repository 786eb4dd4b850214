"""A day's result, the lines to paste into a chat, and the streak and record."""

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import formatted
from storytable.storytime.solo.daily import DAYS_FORGIVEN, Verdict
from storytable.words import counted
from storytable_web.kit.links import link_to
from storytable_web.kit.runtime.effects import Copy
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Step, World, tap
from storytable_web.kit.widgets.controls import button, icon, link, panel, unseen
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.storytime import routes
from storytable_web.storytime.solo.storage import record_in

_MINE, _THEIRS = "🟨", "⬛"
_MARKS = {
    Verdict.WON: ("crown", "won"),
    Verdict.TIED: ("equal", "tied"),
    Verdict.LOST: ("check", "played"),
    None: ("moon", "a day off"),
}


def _outcome(result: st.DailyResult, who: str) -> str:
    name, score = st.daily_deal(result.day).opponent.name, f"{result.score}–{result.against}"
    return {
        Verdict.WON: f"{who} beat {name} {score}",
        Verdict.TIED: f"{who} tied with {name} {score}",
        Verdict.LOST: f"{who} lost to {name} {score}",
    }[result.verdict]


def nearness(score: int, par: int) -> str:
    if score == par:
        return f"You made par, with {counted(score, 'point')}!"
    if score > par:
        return f"You beat the par of {par} by {counted(score - par, 'point')}!"
    return f"You were {counted(par - score, 'point')} short of the par of {par}."


def _par_to_paste(score: int, par: int) -> str:
    if score == par:
        return f"⛳ Par {par}: made it!"
    return f"⛳ Par {par}: beaten by {score - par}!" if score > par else f"⛳ Par {par}: {par - score} short"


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
        f"{_outcome(result, 'I')} {st.daily_deal(result.day).opponent.picture}",
        _par_to_paste(result.score, result.par) if result.par else "",
        "".join(_squares(result)),
        f"🔥 {streak} days running" if streak > 1 else "",
        link_to(address, routes.DAILY),
    )
    return "\n".join([line for line in lines if line])


@handler
def copy_result(model: M, world: World, day: int) -> Step[M]:
    record = record_in(world.store)
    result = record.on(day)
    return Step(model, result and Copy(lines_to_paste(result, record, world.device.address)))


def result_panel(result: st.DailyResult) -> Element:
    stories = f"You finished {sum(result.stories)} of {counted(len(result.stories), 'story', 'stories')}."
    deal, par = st.daily_deal(result.day), result.par
    way = routes.way_to_par(st.date_of(result.day))
    return panel(
        "",
        h.h2[f"StoryTime, {formatted('date', result.day)}", par and [h.br, deal.plot.title]],
        par and [h.p(class_="solo-outcome")[nearness(result.score, par)], _towards_par(result.score, par)],
        h.p(class_=None if par else "solo-outcome")[
            _outcome(result, "You"), " ", sticker(deal.opponent.picture)
        ],
        h.p(class_="solo-squares")[[sticker(square) for square in _squares(result)], unseen(stories)],
        button("Copy my result", tap(copy_result, result.day), "copy", look="primary big"),
        h.small(class_="dim")["Paste it into a chat. It has the link, and gives no card away."],
        par and link("Show the way to par", way, "flag"),
        look="sheet solo-result",
        id="daily-result",
    )


def welcome(record: st.DailyRecord, today: int) -> str:
    """For somebody who is starting today's deal."""
    streak, missed = record.streak(today), record.days_missed(today)
    if missed > DAYS_FORGIVEN:
        return "Welcome back! Your record is safe. A new streak starts here."
    if missed:
        return "Welcome back! One day off never breaks a streak."
    if streak:
        return f"Finish today’s deal to make it {streak + 1} days running."
    return "Everybody has these cards today. Your first try counts."


def _week(record: st.DailyRecord, today: int) -> Element:
    first = min([result.day for result in record.results], default=today)

    def mark(day: int) -> Node:
        result = record.on(day)
        if not result and (day < first or day == today):
            return h.span(class_="solo-day")[unseen("not played")]
        if result and result.made_par:
            return h.span(class_="solo-day par")[icon("flag"), unseen("made par")]
        symbol, said = _MARKS[result.verdict if result else None]
        return h.span(class_=f"solo-day {result.verdict if result else 'off'}")[icon(symbol), unseen(said)]

    days = [
        h.li[h.small[formatted("weekday", day)], " ", mark(day)]
        for day in range(max(today - 6, 0), today + 1)
    ]
    return h.ol(class_="solo-week", aria_label="The last seven days")[days]


def record_panel(record: st.DailyRecord, today: int) -> Element:
    figures = {
        "Streak": record.streak(today),
        "Best streak": record.best_streak,
        "Played": record.played,
        "Won": record.won,
        "Pars": record.pars_made,
        "Best score": record.best_score,
    }
    tomorrow = st.daily_deal(today + 1)
    return panel(
        "Your record",
        h.dl(class_="solo-figures")[[h.div[h.dt[name], h.dd[figure]] for name, figure in figures.items()]],
        _week(record, today),
        h.p(class_="dim")[
            f"Tomorrow’s plot is “{tomorrow.plot.title}”, against {tomorrow.opponent.name}. ",
            "One day off never breaks a streak.",
        ],
        id="daily-record",
    )
