"""The quick roller: a check with no campaign."""

from dataclasses import dataclass

import htpy as h

from storytable.u.limits import MAX_CHANCES
from storytable.words import counted
from storytable_web.kit import effects as fx
from storytable_web.kit.legacy import Message
from storytable_web.kit.screen import Page, Step, World
from storytable_web.kit.widgets import column, icon_button, top_bar
from storytable_web.u import dice
from storytable_web.u.desk import Form, form_screen


@dataclass(frozen=True)
class Roller(Form):
    chances: int = 2
    throws: dice.Throws = ()
    rolls: int = 0


def _view(roller: Roller, world: World) -> Page:
    chances, throws = roller.chances, roller.throws
    number = h.input(
        id="chances",
        type="text",
        inputmode="numeric",
        maxlength=len(str(MAX_CHANCES)),
        autocomplete="off",
        value=roller.drafts.get("chances", str(chances)),
        data_input="chances",
        data_select=True,
    )
    check = h.section(id="u-check", class_="u-check", aria_label="Check", data_awake=True)[
        h.div(class_="u-count")[
            h.label(for_="chances", class_="words")[
                h.b["Chances"], " ", h.small["Dots in the Attribute, plus dots in a Study or Item"]
            ],
            icon_button("minus", "One chance fewer", "step -1", repeat=True),
            number,
            icon_button("plus", "One chance more", "step 1", repeat=True),
        ],
        dice.odds_bar(chances),
        dice.tray(chances, throws, f"tray-{roller.rolls}"),
        dice.result(throws, f"result-{roller.rolls}") if throws else None,
        dice.roll_buttons(chances, bool(throws)),
    ]
    return Page(
        "Quick roller",
        [
            top_bar("Quick roller", "/u"),
            column(check, look="narrow"),
            roller.showing and dice.real_dice_dialog(roller, chances),
        ],
    )


ROLLER = form_screen(lambda world, rest: Roller(), _view)


def _with_chances(roller: Roller, wanted: int) -> Step[Roller]:
    chances = max(1, min(MAX_CHANCES, wanted))
    words = f"{counted(chances, 'chance')}. {dice.odds_words(chances)}."
    if wanted > chances:
        return Step(roller.but(chances=chances, throws=(), drafts={}), fx.Toast(f"The most is {words}"))
    return Step(roller.but(chances=chances, throws=()), fx.Announce(words))


@ROLLER.on("step")
def _step(roller: Roller, message: Message, world: World) -> Step[Roller]:
    return _with_chances(roller.but(drafts={}), roller.chances + message.number())


@ROLLER.on("chances")
def _typed(roller: Roller, message: Message, world: World) -> Step[Roller]:
    typed = message.value.strip()
    return _with_chances(roller.typed(message), int(typed) if typed.isdecimal() else roller.chances)


def _land(roller: Roller, throws: dice.Throws, real: bool) -> Step[Roller]:
    return Step(roller.but(throws=throws, rolls=roller.rolls + 1, drafts={}), *dice.rolled(throws))


dice.handle_dice(ROLLER, lambda roller: roller.chances, _land)
