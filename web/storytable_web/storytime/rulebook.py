"""The rules, with pictures made of real cards."""

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import current_language, tr, trc
from storytable.storytime import Card, Fill, Kind, Segment, Story
from storytable_web.kit.runtime.screen import Page, World, without_model
from storytable_web.kit.widgets.controls import column, icon, link, panel, row, top_bar
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.storytime import routes
from storytable_web.storytime.cards import chain, loose_card
from storytable_web.storytime.rule_words import HOUSE_RULES, PARTY_RULES, VARIANTS

_DECK = st.builtin_keys(current_language())[0]
_LANGUAGE = st.builtin_language(_DECK)
_ROLES = {
    Kind.STAGE: tr_html("<b>A Stage</b> opens the story."),
    Kind.BRIDGE: tr_html("<b>A Bridge</b> goes in the middle. A story may have many, or none."),
    Kind.END: tr_html("<b>An End</b> closes the story."),
    Kind.FILLER: tr_html("<b>A Filler</b> goes into a blank, and stays there."),
}
_ACTIONS = [
    (
        "hand",
        trc("move", "Play"),
        tr("Lay a card where it connects, or put a Filler in any blank. Any Segment can go first."),
    ),
    ("coins", trc("move", "Buy"), tr("Pay a point, draw a card, and start your turn again.")),
    ("hand-helping", trc("move", "Beg"), tr("Give up one card, face down, and draw another.")),
    ("skip-forward", trc("move", "Skip"), tr("Do nothing.")),
]
_VARIANT_RULINGS = {
    "never_ending": tr("It goes with either of the other two. They cannot go with each other."),
    "revenge": tr("Scores can go below zero. Buy spends a Segment that you collected, whatever your score."),
    "opposite_day": tr(
        "Nobody draws up to five: if nothing fits as your turn starts, you draw until something "
        "does. An empty hand does not end the game. A tie goes to whoever finished more stories."
    ),
}


def _example(kind: Kind, number: int = 0) -> Card:
    blanks = 0 if kind in (Kind.FILLER, Kind.END) else 1
    deck = st.builtin_deck(_DECK)
    plot = "" if kind is Kind.FILLER else deck.title_cards[0].title
    fitting = [card for card in deck.every_card if card.shape == (kind, blanks) and card.plot == plot]
    return sorted(fitting, key=lambda card: len(card.text))[number]


def _ruling(text: str) -> Element:
    return h.p(class_="rules-ruling")[h.b[tr("Ruling")], " ", text]


def _story(filled: bool) -> Story:
    def laid(kind: Kind, filler: int | None) -> Segment:
        card = _example(kind, 1)
        fill = None if filler is None else Fill(_example(Kind.FILLER, filler), 0)
        return Segment(card, 0, (fill,) * card.blanks)

    opening = (laid(Kind.STAGE, 1), laid(Kind.BRIDGE, 2 if filled else None))
    return Story((*opening, laid(Kind.END, None)) if filled else opening, _LANGUAGE)


def _picture(story: Story, caption: str) -> Element:
    return h.figure(class_="rules-picture")[chain(story), h.figcaption[caption]]


def rule_sections() -> Node:
    kinds = [h.li[loose_card(_example(kind), language=_LANGUAGE), h.p[role]] for kind, role in _ROLES.items()]
    actions = [h.li[icon(symbol), h.p[h.b[name], " ", line]] for symbol, name, line in _ACTIONS]
    return [
        panel(
            tr("The idea"),
            h.p(class_="prose")[
                tr(
                    "Take turns adding a card to a shared story. Whoever finishes it scores a point for "
                    "every Filler in it. So make it rich, but keep the last card for yourself."
                )
            ],
            look="sheet",
        ),
        panel(
            tr("Four kinds of card"),
            h.ul(class_="rules-kinds")[kinds],
            h.p[
                tr_html(
                    "Stages, Bridges and Ends are called <b>Segments</b>. They connect where a tab meets a "
                    "socket."
                )
            ],
        ),
        panel(
            tr("Your turn"),
            h.p[tr("First you draw until you hold five cards. Then do one thing:")],
            h.ul(class_="rules-actions")[actions],
            _picture(_story(filled=False), tr("Here you could add a Bridge or an End, or fill the blank.")),
            _ruling(tr("There is one story at a time. It grows only at its open ends, left or right.")),
            _ruling(
                tr(
                    "You may Beg or Skip even when a card fits, and Buy as often as you can pay. Buy and Beg "
                    "need a card in the pile, which is never reshuffled."
                )
            ),
        ),
        panel(
            tr("Finishing a story"),
            h.p[
                tr(
                    "A story is finished when it runs from a Stage to an End and no blank is open. Whoever "
                    "laid the last card scores one point for each Filler, no matter who played it."
                )
            ],
            _picture(_story(filled=True), tr("Finished, and worth 2 points.")),
            _ruling(tr("A story with no blanks counts, and scores nothing.")),
        ),
        panel(
            tr("A new plot for every story"),
            h.p[
                tr(
                    "Each story opens with a title card, which the player with the fewest points picks from "
                    "three. The Segments in every hand then turn over to that plot’s words. Their kinds and "
                    "blanks stay the same, so no rule or score changes."
                )
            ],
        ),
        panel(
            tr("The star"),
            h.p[
                tr_html(
                    "A story’s first Filler is its <b>star</b>. Some Bridges and Ends name the star again. "
                    "That takes no Filler, and changes no score."
                )
            ],
        ),
        panel(
            tr("Winning"),
            h.p[tr("You tell one story more than there are players. Then the most points wins.")],
            _ruling(tr("Players who tie share the win.")),
            _ruling(
                tr(
                    "The game ends early if the cards that are left cannot finish the story, or if you all "
                    "agree."
                )
            ),
            _ruling(
                tr(
                    "If you leave, your cards go under the pile and you cannot win. The others play on, as "
                    "long as two are left."
                )
            ),
        ),
        panel(
            tr("Variants"),
            [
                [h.h3[label], h.p[line], _ruling(_VARIANT_RULINGS[name])]
                for name, (label, line) in VARIANTS.items()
            ],
        ),
        panel(
            tr("Party rules"),
            h.p[tr("Classic is the printed game. Party adds write-in Fillers, and these three house rules:")],
            [h.p[h.b[label, "."], " ", line] for label, line in PARTY_RULES.values()],
            h.p[tr("Applause needs two people, can be passed, and does not go with Opposite Day.")],
        ),
        panel(
            tr("House rules"),
            [h.p[h.b[label, "."], " ", line] for label, line in HOUSE_RULES.values()],
            h.p[
                tr(
                    "You can also change the hand size, the number of stories and the price of Buy, and "
                    "turn off Buy, Beg or Skip. Without Beg, skipping when nothing fits trades your oldest "
                    "card."
                )
            ],
        ),
        h.p(class_="dim")[
            tr(
                "A Ruling is Storytable’s answer where the printed rules have none. StoryTime was designed "
                "by J. R. Anzalone III, and this version is unofficial."
            )
        ],
    ]


def _view(world: World) -> Page:
    play = row(
        link(tr("Try it against the computer"), routes.QUICK, "zap", look="primary big"),
        link(tr("New game"), routes.SETUP, "users", look="big"),
        look="centre",
    )
    return Page(
        tr("StoryTime’s rules"), [top_bar(tr("How to play StoryTime")), column(rule_sections(), play)]
    )


SCREEN = without_model(_view)
