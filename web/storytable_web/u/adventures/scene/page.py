"""The page itself: its picture, the dice, and the words."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr
from storytable.u import adventures as adv
from storytable.u.adventures.play.tales import attempt_sentence
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import heading, icon, icon_button
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.kit.widgets.sentences import quoting
from storytable_web.u import dice
from storytable_web.u.adventures.parts import about_roll, authored, face, picture, sum_of
from storytable_web.u.adventures.prose import prose, styled
from storytable_web.u.adventures.scene.model import WHAT_DO_YOU_DO, shown_blocks
from storytable_web.u.adventures.scene.update import toggle_voice

_SYMBOLS = {
    adv.Shown.TIP: "lightbulb",
    adv.Shown.CLUE: "key-round",
    adv.Shown.WOUND: "heart-crack",
    adv.Shown.OUT: "circle-off",
    adv.Shown.HEAL: "heart-plus",
    adv.Shown.TICK: "hourglass",
    adv.Shown.BONUS: "star",
}


def paragraph(run: adv.Run, block: adv.Block, spoken: bool) -> Node:
    look = f"adv-{block.shown} adv-spoken" if spoken else f"adv-{block.shown}"
    images = run.adventure.images if block.look.images else {}
    language = run.adventure.language
    if block.shown is adv.Shown.PROSE:
        return prose(block.text, block.look, images, look, language)
    if block.shown is adv.Shown.SPEECH:
        name, comma, manner = block.label.partition(",")
        opening, closing = run.adventure.words.quotes
        return h.p(class_=look, dir="auto", lang=language)[
            h.b[name], comma, manner, ": ", opening, h.bdi[styled(block.text, block.look, images)], closing
        ]
    symbol = sticker(block.label) if block.label else icon(_SYMBOLS[block.shown])
    sentence, clock = adv.block_sentence(run, block), run.adventure.setting.clock
    words = (
        styled(sentence, block.look, images)
        if block.text
        else quoting(sentence, language, clock.name if clock else "")
    )
    return h.p(class_=["adv-event", look])[
        symbol, h.span(dir="auto", lang=language if block.text else None)[words]
    ]


def dice_rolled(run: adv.Run, roll: adv.Roll) -> Element:
    several = len(roll.attempts) > 1
    rows = [
        h.div(class_="adv-throws")[
            several and face(run.heroes[attempt.hero], attempt.hero),
            map(dice.throw_row, attempt.throws),
            not several and h.small[sum_of(run, attempt)],
        ]
        for attempt in roll.attempts
    ]
    return h.div(class_=["adv-roll", f"adv-{roll.outcome}", {"adv-several": several}])[
        roll.said and h.q(class_="adv-said", dir="auto", lang=run.adventure.language)[roll.said],
        rows,
        h.p[
            h.span(dir="auto")[about_roll(run, roll, attempt_sentence(run, roll))],
            " ",
            h.strong[dice.WORDS[roll.outcome]],
        ],
    ]


@region
def page(run: adv.Run, tips: bool, speaking: int, voice: bool | None) -> Element:
    """`voice` is None on a device that cannot read aloud. A new id for each step starts its animations."""
    shown, roll = shown_blocks(run, tips), run.page.roll
    asked = () if run.over else (run.state.question.text if run.state.question else WHAT_DO_YOU_DO,)
    blocks: list[Node] = [  # What is asked heads the choices, and is not said twice.
        block.text not in asked and paragraph(run, block, at == speaking) for at, block in enumerate(shown)
    ]
    before = len([block for block in run.page.lead if block in shown])
    cast = [run.heroes[at].emoji for at in sorted(run.standing)] if run.adventure.needs_heroes else []
    aloud = voice is not None and icon_button(
        "volume-2", tr("Read aloud"), tap(toggle_voice), look="quiet", pressed=voice
    )
    return h.article(id=f"page-{run.steps}", class_="sheet adv-page")[
        any(run.state.picture) and picture(run.state.picture, tuple(filter(None, cast))),
        h.div(class_="adv-text")[
            h.div(class_="adv-place")[
                heading(authored(run.adventure, run.state.place or run.adventure.title), "adv-kicker"), aloud
            ],
            blocks[:before],
            roll and dice_rolled(run, roll),
            h.div(class_="adv-after")[blocks[before:]],
        ],
    ]
