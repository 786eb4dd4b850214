"""The quick roller: a check with no campaign."""

from dataclasses import dataclass, replace
from enum import StrEnum

import htpy as h

from storytable import u
from storytable.language import tr, trc
from storytable.u.limits import MAX_CHANCES
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import column, icon_button, top_bar
from storytable_web.u import dice, real_dice, routes


class RollerDialog(StrEnum):
    DICE = "dice"


@dataclass(frozen=True)
class Roller(ScreenModel[RollerDialog]):
    chances: int = 2
    throws: dice.Throws = ()
    rolls: int = 0


def _with_chances(roller: Roller, wanted: int) -> Step[Roller]:
    chances = max(1, min(MAX_CHANCES, wanted))
    words = dice.odds_announced(chances)
    roller = replace(roller, chances=chances, throws=())
    if wanted > chances:
        return Step(replace(roller, drafts={}), fx.Toast(tr("The most is {most} chances.", most=chances)))
    return Step(roller, words)


@handler
def _step(roller: Roller, world: World, by: int) -> Step[Roller]:
    return _with_chances(replace(roller, drafts={}), roller.chances + by)


@handler
def _type_chances(roller: Roller, world: World, text: str) -> Step[Roller]:
    wanted = int(text) if text.strip().isdecimal() else roller.chances
    return _with_chances(roller.with_draft("chances", text), wanted)


@handler
def _roll(roller: Roller, world: World, real: bool = False) -> Step[Roller]:
    throws = real_dice.throws(roller, roller.chances) if real else u.roll(roller.chances, world.seed)
    return Step(Roller(roller.chances, throws, roller.rolls + 1), *dice.rolled(throws))


def _view(roller: Roller, world: World) -> Page:
    chances, throws = roller.chances, roller.throws
    number = h.input(
        id="chances",
        type="text",
        inputmode="numeric",
        maxlength=len(str(MAX_CHANCES)),
        autocomplete="off",
        value=roller.draft("chances", str(chances)),
        data_input=changed(_type_chances).attribute("text"),
        data_select=True,
    )
    check = h.section(id="u-check", class_="u-check", aria_label=trc("dice", "Check"), data_awake=True)[
        h.div(class_="u-count")[
            h.label(for_="chances", class_="words")[
                h.b[tr("Chances")], " ", h.small[tr("Dots in the Attribute, plus dots in a Study or Item")]
            ],
            icon_button("minus", tr("One chance fewer"), tap(_step, -1), repeat=True),
            number,
            icon_button("plus", tr("One chance more"), tap(_step, 1), repeat=True),
        ],
        dice.odds_bar(chances),
        dice.tray(chances, throws, f"tray-{roller.rolls}"),
        dice.result(throws, f"result-{roller.rolls}") if throws else None,
        dice.roll_buttons(chances, bool(throws), tap(_roll), tap(dialogs.show, RollerDialog.DICE)),
    ]
    dialog = real_dice.dialog(roller, chances, tap(_roll, True)) if roller.dialog else None
    return Page(
        tr("Quick roller"),
        [top_bar(tr("Quick roller"), routes.CAMPAIGNS), column(check, look="narrow")],
        dialog,
    )


SCREEN = Screen(lambda world, rest: Roller(), _view, lambda fresh, last: last.closed())
