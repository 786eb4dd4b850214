"""The run's current scene: its picture, the words to read aloud, and the ways on."""

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import tr, trc
from storytable.u import adventures as adv
from storytable.u.adventures.making_up.for_referees import scene_after
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import changed, tap
from storytable_web.kit.widgets.controls import button, icon, row, unseen
from storytable_web.kit.widgets.fields import stepper
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import dice, secrets
from storytable_web.u.adventures import parts
from storytable_web.u.adventures.prose import styled
from storytable_web.u.adventures.scene import choice_list, page, saying
from storytable_web.u.parts import label
from storytable_web.u.table import update_run as update


def _block(run: adv.Run, block: adv.Block, uncovered: bool) -> Node:
    if block.shown is adv.Shown.SECRET:
        return (
            uncovered
            and h.p(class_="u-secret", dir="auto")[
                h.b[tr("Secret:")],
                " ",
                h.span(lang=run.adventure.language)[styled(block.text, block.look, run.adventure.images)],
            ]
        )
    return page.paragraph(run, block, False)


def _overruling(run: adv.Run, roll: adv.Roll) -> Node:
    others = [each for each in u.Outcome if each is not roll.outcome]
    return (
        run.before_roll
        and h.div(class_="u-overrule", role="group", aria_label=tr("Overrule"))[
            h.small[tr("Overrule:")],
            [button(each.label, tap(update.overrule, each), look="chip") for each in others],
        ]
    )


def _foresight(run: adv.Run, choice: adv.Choice) -> Node:
    """For the Referee: the scenes that a check leads to."""
    check = choice.check
    return (
        check
        and h.small(class_="u-secret")[
            tr_html(
                "Success: {success}. Failure: {failure}.",
                success=h.bdi(lang=run.adventure.language)[check.success],
                failure=h.bdi(lang=run.adventure.language)[check.failure],
            )
        ]
    )


def _choice(run: adv.Run, place: int, choice: adv.Choice, uncovered: bool) -> Element:
    take, odds = tap(update.take, run.steps, place), choice.odds if choice.attempts else None
    main = h.button(
        id=f"choice-{place}", class_="adv-choice", type="button", data_tap=take.attribute, data_guarded=True
    )[
        h.span(class_="words")[
            h.b(dir="auto", lang=run.adventure.language)[choice.text], " ", choice_list.details(run, choice)
        ],
        " ",
        icon("chevron-right")
        if odds is None
        else h.span(class_="adv-odds")[icon("dices"), unseen([tr("Odds:"), " "]), dice.percent(odds)],
    ]
    if odds is None:
        return h.li[main]
    rulings = [
        button(
            words, tap(update.take, run.steps, place, outcome), look="quiet", name=f"{words}: {choice.text}"
        )
        for words, outcome in ((tr("Succeeds"), u.Outcome.SUCCESS), (tr("Fails"), u.Outcome.FAILURE))
    ]
    more = button(
        tr("Who, or real dice"),
        tap(update.open_check, place),
        look="quiet",
        name=tr("Who, or real dice: {choice}", choice=choice.text),
    )
    return h.li[main, h.div(class_="u-rulings")[rulings, more], uncovered and _foresight(run, choice)]


def _ways_on(run: adv.Run, uncovered: bool, typed: saying.Typed) -> Node:
    if run.ending:
        end = button(
            tr("End the story"),
            tap(update.finish),
            "moon",
            look="primary",
            detail=tr("Hand out the Player Points"),
        )
        return h.div(class_="u-the-end")[
            label(tr("The end")), h.p(dir="auto", lang=run.adventure.language)[run.ending], end
        ]
    offered = adv.choices(run)
    return [
        run.state.question and saying.answer_box(run, run.state.question, typed.answer),
        any(each.is_open for each in offered)
        and saying.words_field(tr("What do they try?"), "way", typed.way),
        len(offered) > 1 and label(tr("Ask “What do you do?” and tap what fits")),
        h.ul(class_="u-ways")[[_choice(run, place, each, uncovered) for place, each in enumerate(offered)]],
    ]


def _clock(run: adv.Run) -> Node:
    clock = run.adventure.setting.clock
    return clock and stepper(
        clock.name,
        changed(update.move_clock),
        tr("{number} of {most}", number=run.state.clock, most=clock.length),
        language=run.adventure.language,
    )


def _known(run: adv.Run) -> Node:
    clues = [
        h.li[
            sticker(each.emoji) or icon("key-round"),
            h.span(dir="auto", lang=run.adventure.language)[each.text],
        ]
        for each in run.known
    ]
    return bool(clues) and h.div(class_="adv-known")[label(tr("What they know")), h.ul[clues]]


@region
def scene(run: adv.Run, uncovered: bool, typed: saying.Typed) -> Element:
    shown, state = run.page, run.state
    cast = [run.heroes[at].emoji for at in sorted(run.standing) if run.heroes[at].emoji]
    if uncovered:
        cover = button(
            trc("secrets", "Cover"),
            tap(secrets.cover_again),
            "eye",
            look="quiet",
            id="uncover",
            name=tr("Cover the scene’s secrets"),
        )
    else:
        show = tap(secrets.uncover, "uncover")
        cover = button(
            tr("Secrets"),
            show,
            "eye-off",
            look="quiet",
            id="uncover",
            name=tr("Secrets of this scene"),
            guarded=True,
        )
    has_secret = any(each.shown is adv.Shown.SECRET for each in (*shown.lead, *shown.blocks))
    return h.section(id="scene", class_="u-scene", aria_labelledby="scene-title")[
        h.span(id="scene-top"),
        h.article(id=f"page-{run.steps}", class_="sheet adv-page")[
            parts.picture(state.picture, tuple(cast)),
            h.div(class_="adv-text")[
                h.div(class_="u-place")[
                    h.h2(
                        id="scene-title",
                        class_="adv-kicker",
                        dir="auto",
                        lang=run.adventure.language,
                        tabindex="-1",
                    )[state.place or run.adventure.title],
                    cover,
                ],
                [_block(run, each, uncovered) for each in shown.lead],
                shown.roll and [page.dice_rolled(run, shown.roll), _overruling(run, shown.roll)],
                [_block(run, each, uncovered) for each in shown.blocks],
                uncovered and not has_secret and h.p(class_="u-secret")[tr("This scene has no secret.")],
            ],
        ],
        h.div(class_="u-ways-on")[
            _ways_on(run, uncovered, typed),
            _clock(run),
            _known(run),
            row(
                scene_after(run)
                and button(
                    tr("Skip this scene"),
                    tap(update.skip, run.steps),
                    "skip-forward",
                    look="quiet",
                    id="skip",
                    guarded=True,
                ),
                button(tr("Go to a scene"), tap(update.open_scenes), "signpost", look="quiet"),
                button(tr("Set the adventure aside"), tap(update.pause, True), "log-out", look="quiet"),
                look="spread",
            ),
        ],
    ]
