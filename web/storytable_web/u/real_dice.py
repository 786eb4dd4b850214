"""The dialog for entering dice that were rolled on the table."""

from typing import Any

import htpy as h
from htpy import Element

from storytable import u
from storytable.language import tr, trc, trn
from storytable.u.limits import MAX_CHANCES
from storytable.u.rules.checks import faces_in, in_threes
from storytable_web.kit.runtime.messages import Message, handler
from storytable_web.kit.runtime.model import S, ScreenModel
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, World, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, icon_button, row
from storytable_web.u import dice
from storytable_web.u.parts import draft_field

_FACES = "faces"


def throws(model: ScreenModel[Any], chances: int) -> dice.Throws:
    """What has been entered. Refuses too few dice, or too many."""
    return u.read_throws(model.draft(_FACES), chances)


@handler
def _press(model: S, world: World, face: int | None, chances: int) -> S:
    """None takes back the last die."""
    digits = "".join(filter(str.isdigit, model.draft(_FACES)))
    digits = f"{digits}{face}"[: 3 * chances] if face else digits[:-1]
    return model.with_draft(_FACES, " ".join([digits[at : at + 3] for at in range(0, len(digits), 3)]))


@region
def _keys(chances: int) -> Element:
    keys = [
        h.button(
            type="button",
            id=f"face-{face}",
            data_tap=tap(_press, face, chances).attribute,
            data_repeat=True,
            aria_label=face,
        )[dice.die(face)]
        for face in range(1, 7)
    ]
    return h.div(class_="u-keys", role="group", aria_label=trc("of a die", "Faces"), data_arrows=True)[keys]


def dialog(model: ScreenModel[Any], chances: int, send: Message) -> Dialog:
    try:
        faces, problem = faces_in(model.draft(_FACES)), ""
    except u.Refused as refusal:
        faces, problem = [], str(refusal)
    form = forms.form(
        send,
        h.div(class_="u-inline")[
            draft_field(model, tr("Or type the numbers"), _FACES, most=8 * MAX_CHANCES, placeholder="2 2 5"),
            icon_button("delete", tr("Take back the last die"), tap(_press, None, chances), repeat=True),
        ],
        dice.tray(chances, in_threes(faces)[:chances], "real-tray"),
        row(
            h.p(role="status")[
                problem or tr("{entered} of {needed} dice", entered=len(faces), needed=3 * chances)
            ],
            button(tr("Use these dice"), symbol="check", look="primary", blocked=len(faces) != 3 * chances),
            look="spread",
        ),
    )
    times = trn("Roll three dice once.", "Roll three dice {n} times.", chances)
    advice = h.p[tr("Roll three dice twice.") if chances == 2 else times, " ", tr("Tap what each die shows.")]
    return Dialog(tr("Enter real dice"), [advice, _keys(chances), form], "real-dice")
