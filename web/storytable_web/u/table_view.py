"""The table during an evening: who is here, a sheet, a check, and the story so far."""

from dataclasses import dataclass
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable import u
from storytable.u.limits import MAX_LINE, MAX_TEXT
from storytable.words import counted
from storytable_web.kit.legacy import dialog, say, stepper, text_field
from storytable_web.kit.screen import Page, World
from storytable_web.kit.widgets import (
    avatar,
    button,
    empty,
    flag,
    heading,
    icon_button,
    isolated,
    link,
    note,
    row,
    unseen,
)
from storytable_web.u import dice, secrets
from storytable_web.u.desk import Desk
from storytable_web.u.journal import told
from storytable_web.u.parts import drawn, form, label, menu, seat
from storytable_web.u.sheet import player_name, table_sheet

RECENT = 7


@dataclass(frozen=True, kw_only=True)
class Table(Desk):
    """`subject` is the character whose sheet is open."""

    attribute: u.Attribute | None = None
    study: str = ""
    item: str = ""
    rolled: int | None = None  # the place in the journal of the roll on show
    amount: int = 4
    briefed: bool = False  # the Referee has opened their notes

    @property
    def cast(self) -> list[u.Character]:
        return self.campaign.cast(self.campaign.need_tonight().referee)

    @property
    def character(self) -> u.Character | None:
        cast = self.cast
        return next((each for each in cast if each.id == self.subject), cast[0] if cast else None)

    @property
    def check(self) -> u.Check | None:
        character = self.character
        if character is None or self.attribute is None or character.id != self.subject:
            return None
        return u.Check(character.id, self.attribute, self.study, self.item)

    @property
    def throws(self) -> dice.Throws:
        line = None if self.rolled is None else self.campaign.journal[self.rolled]
        return line.throws if line and not line.struck else ()


@lru_cache(maxsize=64)
def _pill(character: u.Character, seat: int, chosen: bool) -> Markup:
    wounds, threshold = character.wounds, character.threshold
    state = "out" if character.out else f"{wounds} of {threshold} Wounds"
    pill = h.button(
        id=f"pick-{character.id}",
        class_=["u-pill", {"out": character.out}],
        type="button",
        data_tap=say("pick", character.id),
        aria_pressed=flag(chosen),
    )[
        avatar(character.name, seat, "" if character.is_main else "drama"),
        h.b(dir="auto")[character.name],
        unseen(f", {state}"),
        h.i(aria_hidden="true")["Out" if character.out else f"{wounds}/{threshold}"],
    ]
    return drawn(pill)


_TOOLS = drawn(
    h.div(class_="tools")[
        button("Referee’s notes", "notes", "eye-off"),
        icon_button("undo-2", "Undo the last thing", "undo"),
        icon_button("menu", "Menu", "open menu"),
    ]
)


def _bar(table: Table, title: Node) -> Node:
    chosen = table.character
    pills = [_pill(each, seat(table.campaign, each.player), each is chosen) for each in table.cast]
    cast = h.div(class_="u-cast", role="group", aria_label="Characters", data_arrows=True)[pills]
    return h.header(class_="u-bar")[heading(title), cast, _TOOLS]


def _briefing(table: Table) -> Node:
    """Tells the Referee how to start, until something happens."""
    campaign, tonight = table.campaign, table.campaign.need_tonight()
    if table.briefed or campaign.journal[-1].deed is not u.Deed.BEGIN:
        return None
    referee = h.b[isolated(campaign.player(tonight.referee).name)]
    again = any(evening.story == tonight.story for evening in campaign.evenings[:-1])
    task = "remind everyone where you stopped" if again else "read the beginning aloud"
    return note([referee, f", open the Referee’s notes and {task}."], "eye-off")


@lru_cache(maxsize=16)
def _waiting(name: str, out: bool) -> Markup:
    if out:
        words = "Out is not dead. The Referee can heal them, and Wounds clear when a new story begins."
        return drawn([h.h2[isolated(name), " is out"], h.p(class_="dim")[words]])
    return drawn(
        [
            h.h2["What does ", isolated(name), " do?"],
            h.ol(class_="u-how")[
                h.li["Say what you try. If it could go wrong, the Referee asks for a check."],
                h.li["On the sheet, tap the ", h.b["Attribute"], " that the Referee names."],
                h.li["Tap a ", h.b["Study"], " or an ", h.b["Item"], " that would help. Then roll!"],
            ],
            h.div(class_="u-tray some u-legend")[map(dice.throw_row, [(1, 4, 6), (5, 2, 5), (3, 3, 3)])],
        ]
    )


def _check(table: Table, check: u.Check) -> Node:
    parts = u.dots_for(table.campaign, check)
    chances, throws = sum([dots for _, dots in parts]), table.throws
    added = [[" + " * bool(place), isolated(name), f" {dots}"] for place, (name, dots) in enumerate(parts)]
    return [
        h.h2[isolated(parts[0][0]), " check"],
        h.p(class_="u-sum")[added, " = ", h.b[counted(chances, "chance")]],
        dice.odds_bar(chances),
        dice.tray(chances, throws, f"tray-{table.rolled}"),
        dice.result(throws, f"result-{table.rolled}") if throws else None,
        dice.roll_buttons(chances, bool(throws), new_check=bool(throws)),
    ]


def _so_far(table: Table) -> Node:
    campaign = table.campaign
    lines = [line for line in reversed(campaign.journal[-RECENT:]) if line.evening == len(campaign.evenings)]
    field = text_field(
        "A note for the journal",
        "jot",
        campaign.draft,
        most=MAX_TEXT,
        placeholder="What just happened?",
        lines=2,
        hide_label=True,
        enter_submits=True,
    )
    return h.section(class_="u-so-far")[
        label("The story so far", h.h2),
        form("note", field, row(button("Add note", symbol="feather"), look="end")),
        h.ol[[h.li[told(line)] for line in lines]],
        h.div(class_="u-so-far-foot")[
            link("Journal", table.route("journal"), "scroll-text", look="quiet"),
            link("End evening", table.route("rewards"), "moon", look="quiet"),
        ],
    ]


def _menu(table: Table) -> Node:
    choices = menu(
        link("End the evening", table.route("rewards"), "moon", detail="Hand out the Player Points"),
        button("Who is at the table", "open cast", "users", detail="For those who come late or stay away"),
        link("Journal", table.route("journal"), "scroll-text", detail="Read it all, or undo any line"),
        link("Rules", table.route("rules"), "book-open"),
        link("Campaign", table.route(), "map", detail="Everything is saved, and the evening stays open"),
    )
    return dialog("Menu", "close", choices, id="menu")


def _cast(table: Table) -> Node:
    referee = table.campaign.need_tonight().referee
    seen = [
        each
        for each in table.campaign.characters
        if each.player != referee and (each.is_main or not each.resting)
    ]
    return dialog(
        "Who is at the table",
        "close",
        secrets.presence(table, seen, "table"),
        row(button("New Referee’s character", "new-extra table", "drama")),
        id="cast",
    )


def _notes(table: Table) -> Node:
    story = table.campaign.story(table.campaign.need_tonight().story)
    if not table.uncovered:
        referee = isolated(table.campaign.player(story.referee).name)
        inside = secrets.cover(["For ", referee, " only."])
    else:
        inside = [
            secrets.story_notes(table.campaign, story),
            secrets.extras(table, "table"),
            row(
                link("Edit the story", table.route("story", story.id), "pencil"),
                button("Cover the notes", "close", "eye-off", look="primary"),
                look="end",
            ),
        ]
    return dialog("Referee’s notes", "close", inside, look="wide" * table.uncovered, id="notes")


def _wounds(table: Table, character: u.Character) -> Node:
    amount = counted(table.amount, "Wound")
    return dialog(
        ["Wounds for ", isolated(character.name)],
        "close",
        stepper("How many", "amount", str(table.amount)),
        table.field("Cause", "new-cause", most=MAX_LINE, detail="If you like", placeholder="a falling mast"),
        row(
            button(f"Heal {amount}", "other heal", "heart-pulse", blocked=not character.wounds),
            button(f"Give {amount}", "other wound", "heart-crack", look="primary"),
            look="end",
        ),
        id="wounds",
    )


def _dialog(table: Table) -> Node:
    match table.showing:
        case "menu":
            return _menu(table)
        case "cast":
            return _cast(table)
        case "notes":
            return _notes(table)
        case "wounds" if table.character:
            return _wounds(table, table.character)
        case "dice" if table.check:
            return dice.real_dice_dialog(table, u.chances(table.campaign, table.check))
    return None


def view(table: Table, world: World) -> Page:
    campaign = table.campaign
    tonight, character, check = campaign.need_tonight(), table.character, table.check
    if character is None:
        play: Node = empty("users", "Nobody is at the table.", button("Choose who is here", "open cast"))
    else:
        picked = (table.attribute or "", table.study, table.item) if character.id == table.subject else None
        play = [
            table_sheet(character, player_name(campaign, character), campaign.x_name, picked or ("", "", "")),
            h.section(id="u-check", class_="u-check", aria_label="Check")[
                _check(table, check)
                if check and not character.out
                else _waiting(character.name, character.out)
            ],
        ]
    evening = f"Evening {len(campaign.evenings)}"
    return Page(
        f"{tonight.title}, {evening.lower()}",
        [
            h.div(class_="u-table", data_awake=True)[
                _bar(table, [h.span[isolated(tonight.title)], " ", h.small[evening]]),
                _briefing(table),
                h.main[play, _so_far(table)],
            ],
            _dialog(table),
        ],
    )
