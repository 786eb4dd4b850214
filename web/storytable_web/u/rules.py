"""The rules, in seven short parts. The screen and the pocket booklet show the same ones."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from storytable import u
from storytable.language import tr, trc
from storytable_web.kit.runtime.screen import Page, Screen, World
from storytable_web.kit.widgets.controls import column, link, top_bar
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import routes
from storytable_web.u.dice import percent, throw_row
from storytable_web.u.parts import CAUSES

TITLE = tr("-U- the Game of Stories")
CREDIT = tr(
    "-U- is a game by AnSR Entertainments. This version is unofficial, and tells the rules in its own words."
)
PITCH = tr(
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
        tr("Choose a name."),
        tr("Describe them in a line."),
        tr_html("Start with a <b>Wound Threshold</b> of {number}.", number=threshold),
        tr_html(
            "Put a dot in each Attribute: <b>Action, Thought</b> and <b>X</b>. Add one more dot to any of "
            "them. Your group decides what X is, such as Luck or Magic."
        ),
        tr_html(
            "Spend {number} Player Points on <b>Studies</b> (what you know), <b>Items</b> (what you carry) "
            "and, if the story has them, <b>Abilities</b> (special powers).",
            number=u.STARTING_POINTS,
        ),
        tr("If the Referee agrees, spend points that you have earned, too."),
    )
    costs = [
        _table(
            [tr("One dot, new or added"), tr("Points")],
            [
                (tr("Study"), prices[u.Ware.STUDY]),
                (tr("Item"), prices[u.Ware.ITEM]),
                (tr("Ability"), tr("Varies")),
                (tr("Wound Threshold"), prices[u.Ware.THRESHOLD]),
                (tr("Attribute"), prices[u.Ware.ATTRIBUTE]),
            ],
        ),
        h.p[tr("Starting points never buy Threshold or Attributes. Any left over stay with the character.")],
        h.p[tr("The Referee sets each Ability’s price and effect. Abilities add no dice.")],
        h.p[tr("There is no limit on dots. You can take a purchase back until you play with it.")],
    ]
    story = [
        h.p[tr("The Referee prepares four things, and keeps them secret.")],
        _steps(
            tr_html("<b>A beginning,</b> with a complication for the characters to sort out."),
            tr_html("<b>Motives and goals</b> for each character or group that matters."),
            tr_html("<b>Background facts</b> that could affect the characters."),
            tr_html("<b>A plausible ending</b> to the trouble."),
        ),
        h.p[tr("A story can last for one evening or for many. The next one may have a different Referee.")],
    ]
    checks = [
        _steps(
            tr("When something could go wrong, the Referee names Action, Thought or X."),
            tr_html(
                "Add its dots to those of one Study or Item that helps. That is your number of "
                "<b>chances</b>."
            ),
            tr("Roll three dice for each chance. Two alike is a success, and three is a critical success."),
        ),
        h.div(class_="u-tray u-examples")[map(throw_row, [(1, 4, 6), (5, 2, 5), (3, 3, 3)])],
    ]
    odds = [
        h.p[tr("Roll every chance, and keep the best. Dice match only within their own three.")],
        _table(
            [tr("Chances"), tr("Success or better"), tr("Critical")],
            [(chances, *map(percent, u.odds(chances))) for chances in range(1, 7)],
        ),
        h.p[tr("Your group may agree to let a Study and an Item both help one check.")],
    ]
    wounds = [
        _table([tr("Cause"), tr("Wounds")], [(cause, amount) for amount, cause in CAUSES.items()]),
        h.p[
            tr_html(
                "With more Wounds than your Threshold, you are <b>out of the story</b>. A new character can "
                "take {number}, and goes out on the next.",
                number=threshold,
            )
        ],
        h.p[tr("The Referee may give any other amount, and may heal.")],
        h.p[tr("Out is not dead. Wounds last from evening to evening, and clear when a new story begins.")],
    ]
    rewards = [
        _table(
            [tr("At the end of an evening"), tr("Points")],
            [
                (tr("The Referee"), u.REFEREE_POINTS),
                (tr("Each player who took part"), 1),
                (tr("Still in when the story ends"), "+1"),
                (tr("Impressive play, or a critical at a key moment"), tr("+1 or {most}", most=u.MAX_BONUS)),
            ],
        ),
        h.p[
            tr(
                "The last is the Referee’s choice. Each player is paid once, however many "
                "characters they play."
            )
        ],
        h.p[tr("Points belong to the player, who spends them on any character of their own.")],
    ]
    return [
        (tr("Make a character"), character),
        (tr("Prices"), costs),
        (tr("Make a story"), story),
        (trc("dice", "Checks"), checks),
        (tr("Your odds"), odds),
        (tr("Wounds"), wounds),
        (tr("Rewards"), rewards),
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
        tr("Rules of -U-"),
        [top_bar(tr("Rules of -U-"), back, link(tr("Pocket rules"), routes.POCKET_RULES, "printer")), body],
    )


# From the table, the address ends in the campaign's id, so that Back returns there.
SCREEN = Screen(lambda world, rest: rest, _view)
