"""A first guess at which Bridges would make Stages and Ends, from their English wording."""

import re
from collections.abc import Sequence

from storytable.storytime import STAR, Card, Kind

_OPENS = re.compile(
    r"\b(?:once upon|one (?:day|night|morning|evening)|last (?:night|week|year|summer)|yesterday|woke"
    r"|first|began|begins?|start(?:ed|s)?|introducing|welcome|this morning|when i was|years ago)\b"
)
_CLOSES = re.compile(
    r"\b(?:finally|at last|in the end|the end|ever (?:after|since)|never again|to this day|that(?: is|['’]s) "
    r"(?:why|how)|moral|lesson|for ?ever|good ?bye|ended|from then on|these days)\b"
)
_CARRIES_ON = re.compile(r"(?:then|but|and|so|suddenly|meanwhile|next|later|after that|luckily|naturally)\b")


def _as_stage(card: Card) -> int:
    text = card.text.lower()
    against = bool(_CARRIES_ON.match(text)) + bool(_CLOSES.search(text)) + 3 * card.text.count(STAR)
    return 4 * bool(_OPENS.search(text)) - 3 * against + (card.blanks == 1) - ("?" in text)


def _as_end(card: Card) -> int:
    text = card.text.lower()
    return 6 * bool(_CLOSES.search(text)) - 2 * bool(_CARRIES_ON.match(text)) - card.blanks - ("?" in text)


def guess_kinds(cards: Sequence[Card]) -> tuple[Card, ...]:
    """Of the Segments, a quarter become Stages and a quarter Ends. Only Bridges change."""
    result = list(cards)
    segments = [at for at in range(len(cards)) if cards[at].kind is not Kind.FILLER]
    share = (len(segments) + 2) // 4
    for kind, fit in ((Kind.STAGE, _as_stage), (Kind.END, _as_end)):
        wanted = max(0, share - sum([result[at].kind is kind for at in segments]))
        bridges = sorted([(-fit(result[at]), at) for at in segments if result[at].kind is Kind.BRIDGE])
        for _, at in bridges[:wanted]:
            result[at] = result[at]._replace(kind=kind)
    return tuple(result)
