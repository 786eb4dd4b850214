"""A check on the screen: its odds, its dice and its outcome."""

from fractions import Fraction

import htpy as h
from htpy import Element
from markupsafe import Markup

from storytable import u
from storytable.language import listed, tr, trn
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import Message
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.widgets.controls import button

Throws = tuple[u.Throw, ...]

WORDS = {each: each.label for each in u.Outcome} | {u.Outcome.CRITICAL: tr("Critical success")}
_MEANINGS = {
    u.Outcome.FAILURE: tr("No dice match. The Referee says what goes wrong."),
    u.Outcome.SUCCESS: tr("Two dice match. It works!"),
    u.Outcome.CRITICAL: tr("Three dice match. It could not have gone better!"),
}
_MOST_SPELT_OUT = 6  # past this many chances, a list of dice is too long to read
_ALL_BUT_CERTAIN = Fraction(999, 1000)


def percent(share: Fraction) -> str:
    """Nothing is certain, so this never says 100%."""
    if share > _ALL_BUT_CERTAIN:
        return tr("Over 99.9%")
    if share > Fraction(99, 100):
        return tr("99.{tenths}%", tenths=round(share * 1000) % 10)
    return tr("{number}%", number=round(share * 100))


def chances_words(chances: int) -> str:
    return trn("{n} chance", "{n} chances", chances)


def odds_words(chances: int) -> str:
    success, critical = u.odds(chances)
    if critical > _ALL_BUT_CERTAIN:
        return tr("A critical is all but certain.")
    return tr(
        "{success} to succeed, including {critical} for a critical.",
        success=percent(success),
        critical=percent(critical),
    )


def odds_announced(chances: int) -> fx.Announce:
    return fx.Announce(f"{chances_words(chances)}. {odds_words(chances)}")


@region
def odds_bar(chances: int) -> Element:
    odds = u.odds(chances)
    bar = h.svg(viewBox="0 0 1 1", preserveAspectRatio="none", aria_hidden="true")[
        [Markup(f'<rect height="1" width="{float(share):.4f}"/>') for share in odds]
    ]
    return h.div(class_="u-odds")[bar, h.p[odds_words(chances)]]


def die(face: int, matched: bool = False) -> Markup:
    """Plain markup, as a check can have hundreds."""
    return Markup(f'<span class="u-die f{face:d}{" matched" if matched else ""}"></span>')


def throw_row(throw: u.Throw | None) -> Element:
    """One chance; None until it is rolled."""
    if throw is None:
        return h.div(class_="u-chance unrolled")[h.span(class_="u-three")[die(0) * 3]]
    outcome = u.outcome(throw)
    name = "{}, {}, {}: {}".format(*throw, WORDS[outcome])
    return h.div(class_=f"u-chance {outcome}", role="img", aria_label=name)[
        h.span(class_="u-three")[[die(face, throw.count(face) > 1) for face in throw]], h.b[outcome.label]
    ]


@region
def tray(chances: int, throws: Throws, id: str) -> Element:
    """A new `id` makes the dice tumble again."""
    size = "few" if chances <= 3 else "some" if chances <= 8 else "many" if chances <= 18 else "heap"
    unrolled = [throw_row(None)] * (chances - len(throws))
    return h.div(id=id, class_=f"u-tray {size}")[map(throw_row, throws), unrolled]


def _tallied(outcome: u.Outcome, count: int) -> str:
    if outcome is u.Outcome.FAILURE:
        return trn("{n} failure", "{n} failures", count)
    if outcome is u.Outcome.SUCCESS:
        return trn("{n} success", "{n} successes", count)
    return trn("{n} critical", "{n} criticals", count)


def tally_words(throws: Throws) -> str:
    return listed([_tallied(*each) for each in u.tally(throws).items()])


@region
def result(throws: Throws, id: str) -> Element:
    best = u.best(throws)
    which = " " + tr("The best one counts.") if len(u.tally(throws)) > 1 else ""
    tally = len(throws) > 1 and h.small[f"{tally_words(throws)}.{which}"]
    return h.div(id=id, class_=f"u-result {best}")[h.strong[WORDS[best]], h.p[_MEANINGS[best]], tally]


def rolled(throws: Throws, sentence: str = "") -> list[fx.Effect]:
    """What is heard and shown after a roll."""
    shown = "; ".join(["{}, {}, {}".format(*throw) for throw in throws])
    dice = tr("Dice: {dice}.", dice=shown) if len(throws) <= _MOST_SPELT_OUT else f"{tally_words(throws)}."
    words = f"{sentence} {dice}" if sentence else f"{WORDS[u.best(throws)]}. {dice}"
    return [fx.Sound("roll"), fx.Announce(words), fx.Reveal("u-check")]


@region
def roll_buttons(
    chances: int, again: bool, roll: Message, real: Message, new: Message | None = None
) -> Element:
    words = tr("Roll again") if again else trn("Roll {n} chance", "Roll {n} chances", chances)
    return h.div(class_="u-roll-buttons")[
        button(tr("New check"), new, "rotate-ccw", look="primary") if new else None,
        button(words, roll, "dices", look="" if new else "primary"),
        button(tr("Enter real dice"), real),
    ]
