"""The open character's sheet, and the check that is made from it."""

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from storytable import u
from storytable.language import tr, trc
from storytable.u.ideas import Idea
from storytable.u.limits import MAX_PURPOSE
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import changed, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import button, empty, isolated
from storytable_web.kit.widgets.fields import text_field
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import dice
from storytable_web.u.character import sheet
from storytable_web.u.parts import CAUSES, PLAIN_PICTURE, label, seat, sheet_words, story_picture, wound_track
from storytable_web.u.table import ideas, update
from storytable_web.u.table.model import Table, TableDialog

_SHORT_CAUSES = {1: tr("Hand to hand"), 2: tr("Strength weapon"), 3: tr("Ranged, or heavy trauma")}
_TAPS = sheet.Taps(changed(update.attribute), changed(update.helper))


@region
def _wounds(character: u.Character) -> Element:
    hurts = [
        h.button(
            id=f"wound-{amount}",
            class_="button",
            type="button",
            data_tap=tap(update.wound, amount).attribute,
            title=CAUSES[amount],
        )[h.b[f"+{amount}"], " ", h.small[cause]]
        for amount, cause in _SHORT_CAUSES.items()
    ]
    other = tap(dialogs.show, TableDialog.WOUNDS)
    return h.div(class_="u-wounds", role="group", aria_label=tr("Wounds"))[
        h.div(class_="u-wounds-top")[
            label(tr("Wounds")),
            button(tr("Heal 1"), tap(update.heal), "heart-pulse", look="quiet", blocked=not character.wounds),
            button(
                trc("amount", "Other…"), other, look="quiet", name=tr("Other amount of Wounds or healing")
            ),
        ],
        wound_track(character),
        h.div(class_="u-hurts")[hurts],
    ]


@region
def _sheet(character: u.Character, player: str, x_name: str, picked: sheet.Picked, seat: int) -> Element:
    return h.section(class_=["sheet u-sheet", {"out": character.out}], aria_label=tr("Character sheet"))[
        h.span(id="sheet-top"),
        sheet.top(character, player, seat),
        character.out and h.p(class_="u-stamp")[tr("Out of the story")],
        sheet.lines(character, x_name, picked, _TAPS),
        _wounds(character),
    ]


def _frame(*children: Node, look: str = "") -> Element:
    return h.section(id="u-check", class_=f"u-check {look}", aria_label=trc("dice", "Check"))[children]


@region
def _waiting(name: str, out: bool, picture: str) -> Element:
    if out:
        words = tr("Out is not dead. The Referee can heal them, and Wounds clear when a new story begins.")
        return _frame(h.h2[tr_html("{name} is out", name=isolated(name))], h.p(class_="dim")[words])
    return _frame(
        picture and story_picture(picture),
        h.h2[tr_html("What does {name} do?", name=isolated(name))],
        h.ol(class_="u-how")[
            h.li[tr("Say what you try. If it could go wrong, the Referee asks for a check.")],
            h.li[tr_html("On the sheet, tap the <b>Attribute</b> that the Referee names.")],
            h.li[tr_html("Tap a <b>Study</b> or an <b>Item</b> that would help. Then roll!")],
        ],
        h.div(class_="u-tray some u-legend")[map(dice.throw_row, [(1, 4, 6), (5, 2, 5), (3, 3, 3)])],
    )


@region
def _purpose(name: str, text: str) -> Element:
    typed = text_field(
        tr("{name} tries to", name=name),
        forms.draft("purpose"),
        text,
        most=MAX_PURPOSE,
        placeholder=tr("(optional)"),
    )
    return forms.form(tap(update.roll), typed, look="u-purpose")


@region
def _check(
    parts: list[tuple[str, int]],
    throws: dice.Throws,
    rolled: int | None,
    name: str,
    purpose: str,
    mishaps: tuple[Idea, ...],
) -> Element:
    chances = sum([number for _, number in parts])
    added = Markup(" + ").join([h.fragment[sheet_words(name), f" {number}"] for name, number in parts])
    brief = h.span(class_="u-brief-odds")[f" · {dice.percent(u.odds(chances).success)}"]
    new = tap(update.new_check) if throws else None
    return _frame(
        h.h2[tr_html("{attribute} check", attribute=sheet_words(parts[0][0]))],
        h.p(class_="u-sum")[added, " = ", h.b[dice.chances_words(chances)], brief],
        dice.odds_bar(chances),
        None if throws else _purpose(name, purpose),
        dice.tray(chances, throws, f"tray-{rolled}"),
        dice.result(throws, f"result-{rolled}") if throws else None,
        dice.roll_buttons(chances, bool(throws), tap(update.roll), tap(dialogs.show, TableDialog.DICE), new),
        ideas.mishaps(mishaps) if throws and mishaps else None,
        look="u-rolled" if throws else "u-ready",
    )


def sheet_and_check(table: Table) -> Node:
    campaign, character, check = table.campaign, table.character, table.check
    if character is None:
        choose = button(tr("Choose who is here"), tap(dialogs.show, TableDialog.CAST), id="choose-cast")
        return empty("users", tr("Nobody is at the table."), choose)
    picked = table.picked if character.id == table.chosen else sheet.Picked()
    shown = _sheet(
        character,
        sheet.player_name(campaign, character),
        campaign.x_name,
        picked,
        seat(campaign, character.player),
    )
    if check and not character.out:
        return shown, _check(
            u.dots_for(campaign, check),
            table.throws,
            table.rolled,
            character.name,
            table.draft("purpose"),
            table.mishaps,
        )
    has_scene = table.run and not table.set_aside  # which has a picture of its own
    picture = "" if has_scene else table.story.picture or PLAIN_PICTURE
    return shown, _waiting(character.name, character.out, picture)
