"""The rules, in seven short parts. The screen and the pocket booklet show the same ones."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from storytable import u
from storytable_web.kit.runtime.screen import Page, Screen, World
from storytable_web.kit.widgets.controls import column, link, top_bar
from storytable_web.u import routes
from storytable_web.u.dice import percent, throw_row

TITLE = "-U- the Game of Stories"
CREDIT = (
    "-U- is a game by AnSR Entertainments. This version is unofficial, and tells the rules in its own words."
)
PITCH = (
    "One of you is the Story Referee, who sets the scene and plays everyone in it. The others each play a "
    "Main Character, and say what they do."
)


def _table(heads: Iterable[str], rows: Iterable[Iterable[str | int]]) -> Node:
    return h.table[
        h.thead[h.tr[[h.th[head] for head in heads]]],
        h.tbody[[h.tr[[h.td[cell] for cell in cells]] for cells in rows]],
    ]


def _steps(*steps: Node) -> Node:
    return h.ol[[h.li[step] for step in steps]]


def sections() -> list[tuple[str, Node]]:
    prices, threshold = u.PRICES, u.STARTING_THRESHOLD
    character = _steps(
        "Choose a name.",
        "Describe them in a line.",
        ["Start with a ", h.b["Wound Threshold"], f" of {threshold}."],
        [
            "Put a dot in each Attribute: ",
            h.b["Action, Thought"],
            " and ",
            h.b["X"],
            ". Add one more dot to any of them. Your group decides what X is, such as Luck or Magic.",
        ],
        [
            f"Spend {u.STARTING_POINTS} Player Points on ",
            h.b["Studies"],
            " (what you know), ",
            h.b["Items"],
            " (what you carry) and, if the story has them, ",
            h.b["Abilities"],
            " (special powers).",
        ],
        "If the Referee agrees, spend points that you have earned, too.",
    )
    costs = [
        _table(
            ["One dot, new or added", "Points"],
            [
                ("Study", prices[u.Ware.STUDY]),
                ("Item", prices[u.Ware.ITEM]),
                ("Ability", "Varies"),
                ("Wound Threshold", prices[u.Ware.THRESHOLD]),
                ("Attribute", prices[u.Ware.ATTRIBUTE]),
            ],
        ),
        h.p["Starting points never buy Threshold or Attributes. Any left over stay with the character."],
        h.p["The Referee sets each Ability’s price and effect. Abilities add no dice."],
        h.p["There is no limit on dots. You can take a purchase back until you play with it."],
    ]
    story = [
        h.p["The Referee prepares four things, and keeps them secret."],
        _steps(
            [h.b["A beginning,"], " with a complication for the characters to sort out."],
            [h.b["Motives and goals"], " for each character or group that matters."],
            [h.b["Background facts"], " that could affect the characters."],
            [h.b["A plausible ending"], " to the trouble."],
        ),
        h.p["A story can last for one evening or for many. The next one may have a different Referee."],
    ]
    checks = [
        _steps(
            "When something could go wrong, the Referee names Action, Thought or X.",
            [
                "Add its dots to those of one Study or Item that helps. That is your number of ",
                h.b["chances"],
                ".",
            ],
            "Roll three dice for each chance. Two alike is a success, and three is a critical success.",
        ),
        h.div(class_="u-tray u-examples")[map(throw_row, [(1, 4, 6), (5, 2, 5), (3, 3, 3)])],
    ]
    odds = [
        h.p["Roll every chance, and keep the best. Dice match only within their own three."],
        _table(
            ["Chances", "Success or better", "Critical"],
            [(chances, *map(percent, u.odds(chances))) for chances in range(1, 7)],
        ),
        h.p["Your group may agree to let a Study and an Item both help one check."],
    ]
    wounds = [
        _table(["Cause", "Wounds"], [(cause.capitalize(), amount) for amount, cause in u.CAUSES.items()]),
        h.p[
            "With more Wounds than your Threshold, you are ",
            h.b["out of the story"],
            f". A new character can take {threshold}, and goes out on the next.",
        ],
        h.p["The Referee may give any other amount, and may heal."],
        h.p["Out is not dead. Wounds last from evening to evening, and clear when a new story begins."],
    ]
    rewards = [
        _table(
            ["At the end of an evening", "Points"],
            [
                ("The Referee", u.REFEREE_POINTS),
                ("Each player who took part", 1),
                ("Still in when the story ends", "+1"),
                ("Impressive play, or a critical at a key moment", f"+1 or {u.MAX_BONUS}"),
            ],
        ),
        h.p["The last is the Referee’s choice. Each player is paid once, however many characters they play."],
        h.p["Points belong to the player, who spends them on any character of their own."],
    ]
    return [
        ("Make a character", character),
        ("Prices", costs),
        ("Make a story", story),
        ("Checks", checks),
        ("Your odds", odds),
        ("Wounds", wounds),
        ("Rewards", rewards),
    ]


def _view(campaign: str, world: World) -> Page:
    back = routes.table(campaign) if campaign else routes.CAMPAIGNS
    cards = [h.section(class_="panel sheet u-rule")[h.h2[title], body] for title, body in sections()]
    body = column(
        h.p(class_="u-lede")[PITCH],
        h.div(class_="u-rules")[cards],
        h.p(class_="dim")[h.small[CREDIT]],
        look="wide",
    )
    return Page(
        "Rules of -U-",
        [top_bar("Rules of -U-", back, link("Pocket rules", routes.POCKET_RULES, "printer")), body],
    )


# From the table, the address ends in the campaign's id, so that Back returns there.
SCREEN = Screen(lambda world, rest: rest, _view)
