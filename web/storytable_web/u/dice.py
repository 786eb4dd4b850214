"""A check on the screen: its odds, its dice and its outcome. The table and the quick roller share it."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from typing import TypeVar

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable import u
from storytable.u.checks import NO_MATCH, NO_TRIPLE, faces_in, in_threes
from storytable.u.limits import MAX_CHANCES
from storytable.words import counted, listed
from storytable_web.kit import effects as fx
from storytable_web.kit.legacy import Message, dialog, say
from storytable_web.kit.screen import Screen, Step, World
from storytable_web.kit.widgets import button, icon_button, row
from storytable_web.u.desk import Form
from storytable_web.u.parts import drawn, form

F = TypeVar("F", bound=Form)
Throws = tuple[u.Throw, ...]

WORDS = {u.Outcome.FAILURE: "Failure", u.Outcome.SUCCESS: "Success", u.Outcome.CRITICAL: "Critical success"}
_MEANINGS = {
    u.Outcome.FAILURE: "No dice match. The Referee says what goes wrong.",
    u.Outcome.SUCCESS: "Two dice match. It works!",
    u.Outcome.CRITICAL: "Three dice match. It could not have gone better!",
}
_PLURALS = {u.Outcome.SUCCESS: "successes"}
_FACES = "new-faces"
_MOST_SPELT_OUT = 6  # past this many chances, a fraction or a list of dice is too long to read


def percent(share: Fraction) -> str:
    """Nothing is certain, so this never says 100%."""
    if share > Fraction(999, 1000):
        return "Over 99.9%"
    return f"{float(share):.1%}" if share > Fraction(99, 100) else f"{float(share):.0%}"


@lru_cache(maxsize=64)
def odds_words(chances: int) -> str:
    success, critical = u.odds(chances)
    return f"{percent(success)} to succeed, including {percent(critical).lower()} for a critical"


@lru_cache(maxsize=64)
def odds_bar(chances: int) -> Markup:
    odds = u.odds(chances)
    success, critical = map(str, odds)
    if chances > _MOST_SPELT_OUT:
        exact: Node = [f"1 − ({NO_MATCH})", h.sup[chances], f" and 1 − ({NO_TRIPLE})", h.sup[chances]]
    else:
        exact = f"{success} and {critical}"
    bar = h.svg(viewBox="0 0 1 1", preserveAspectRatio="none", aria_hidden="true")[
        [Markup('<rect height="1" width="{:.4f}"/>').format(float(share)) for share in odds]
    ]
    return drawn(h.div(class_="u-odds")[bar, h.p[odds_words(chances), ". ", h.small["Exactly ", exact, "."]]])


def die(face: int, matched: bool = False) -> Node:
    return h.span(class_=["u-die", f"f{face}", {"matched": matched}])


@cache
def throw_row(throw: u.Throw | None) -> Markup:
    """One chance; None until it is rolled."""
    if throw is None:
        return drawn(h.div(class_="u-chance unrolled")[h.span(class_="u-three")[[die(0)] * 3]])
    outcome = u.outcome(throw)
    name = "{}, {}, {}: {}".format(*throw, WORDS[outcome])
    return drawn(
        h.div(class_=f"u-chance {outcome}", role="img", aria_label=name)[
            h.span(class_="u-three")[[die(face, throw.count(face) > 1) for face in throw]],
            h.b[outcome.title()],
        ]
    )


def tray(chances: int, throws: Throws, id: str) -> Node:
    """A new `id` makes the dice tumble again."""
    size = "few" if chances <= 3 else "some" if chances <= 8 else "many" if chances <= 18 else "heap"
    rows = [*map(throw_row, throws), *[throw_row(None)] * (chances - len(throws))]
    return h.div(id=id, class_=f"u-tray {size}")[Markup("").join(rows)]


def tally_words(throws: Throws) -> str:
    return listed([counted(count, each, _PLURALS.get(each, "")) for each, count in u.tally(throws).items()])


def result(throws: Throws, id: str) -> Node:
    best = u.best(throws)
    which = " The best one counts." if len(u.tally(throws)) > 1 else ""
    tally = len(throws) > 1 and h.small[f"{tally_words(throws)}.{which}"]
    return h.div(id=id, class_=f"u-result {best}")[h.strong[WORDS[best]], h.p[_MEANINGS[best]], tally]


def rolled(throws: Throws, sentence: str = "") -> list[fx.Effect]:
    """What is heard and shown after a roll."""
    shown = "; ".join(["{}, {}, {}".format(*throw) for throw in throws])
    dice = f"Dice: {shown}." if len(throws) <= _MOST_SPELT_OUT else f"{tally_words(throws)}."
    words = " ".join(filter(None, [f"{WORDS[u.best(throws)]}.", sentence, dice]))
    return [fx.Sound("roll"), fx.Announce(words), fx.Reveal("u-check")]


@lru_cache(maxsize=32)
def roll_buttons(chances: int, again: bool, new_check: bool = False) -> Markup:
    words = "Roll again" if again else f"Roll {counted(chances, 'chance')}"
    return drawn(
        h.div(class_="u-roll-buttons")[
            new_check and button("New check", "new-check", "rotate-ccw", look="primary"),
            button(words, "roll", "dices", look="" if new_check else "primary"),
            button("Enter real dice", "open dice"),
        ]
    )


def real_dice_dialog(model: Form, chances: int) -> Node:
    try:
        faces, problem = faces_in(model.draft(_FACES)), ""
    except u.Refused as refusal:
        faces, problem = [], str(refusal)
    keys = [
        h.button(
            type="button", id=f"face-{face}", data_tap=say("face", face), data_repeat=True, aria_label=face
        )[die(face)]
        for face in range(1, 7)
    ]
    times = {1: "once", 2: "twice"}.get(chances, f"{chances} times")
    return dialog(
        "Enter real dice",
        "close",
        h.p[f"Roll three dice {times}. Tap what each die shows."],
        h.div(class_="u-keys", role="group", aria_label="Faces", data_arrows=True)[keys],
        form(
            "real-dice",
            h.div(class_="u-inline")[
                model.field("Or type the numbers", _FACES, most=8 * MAX_CHANCES, placeholder="2 2 5"),
                icon_button("delete", "Take back the last die", "face 0", repeat=True),
            ],
            tray(chances, in_threes(faces)[:chances], "real-tray"),
            row(
                h.p(role="status")[problem or f"{len(faces)} of {3 * chances} dice"],
                button("Use these dice", symbol="check", look="primary", blocked=len(faces) != 3 * chances),
                look="spread",
            ),
        ),
        id="real-dice",
    )


def handle_dice(
    screen: Screen[F], chances: Callable[[F], int], land: Callable[[F, Throws, bool], Step[F]]
) -> None:
    """`land` gets the dice, and whether they were real."""

    @screen.on("roll")
    def _roll(model: F, message: Message, world: World) -> Step[F]:
        return land(model, u.roll(chances(model), world.seed), False)

    @screen.on("face")
    def _face(model: F, message: Message, world: World) -> F:
        digits = "".join([each for each in model.draft(_FACES) if each.isdigit()])
        digits = (digits + message.text())[: 3 * chances(model)] if message.number() else digits[:-1]
        return model.with_draft(_FACES, " ".join([digits[at : at + 3] for at in range(0, len(digits), 3)]))

    @screen.on("real-dice")
    def _real(model: F, message: Message, world: World) -> Step[F]:
        return land(model.but(dialog=None), u.read_throws(model.draft(_FACES), chances(model)), True)
