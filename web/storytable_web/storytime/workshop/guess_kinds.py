"""A first guess at which Bridges would make Stages and Ends, from their wording and their blanks."""

import json
import pkgutil
import re
from collections.abc import Sequence
from typing import NamedTuple

from storytable.language_tags import without_region
from storytable.storytime import STAR, Card, Kind
from storytable.storytime.cards.languages import ENGLISH

# By language: patterns for words that open a story, that close one, and that begin a sentence in mid-story.
_WORDING = json.loads(pkgutil.get_data("storytable_web.storytime.workshop", "wording.json") or b"")


class _Signs(NamedTuple):
    opens: bool
    closes: bool
    carries_on: bool


def knows_wording(language: str) -> bool:
    return without_region(language) in _WORDING


def _signs(card: Card, language: str) -> _Signs:
    if not knows_wording(language):
        return _Signs(False, False, False)
    text, wording = card.text.lower().lstrip("¡¿"), _WORDING[without_region(language)]
    opens, closes, carries_on = [rf"\b(?:{'|'.join(wording[sign])})\b" for sign in _Signs._fields]
    return _Signs(
        bool(re.search(opens, text)), bool(re.search(closes, text)), bool(re.match(carries_on, text))
    )


def _as_stage(card: Card, signs: _Signs) -> int:
    against = signs.carries_on + signs.closes + 3 * card.text.count(STAR)
    return 4 * signs.opens - 3 * against + (card.blanks == 1) - ("?" in card.text)


def _as_end(card: Card, signs: _Signs) -> int:
    return 6 * signs.closes - 2 * signs.carries_on - card.blanks - ("?" in card.text)


def guess_kinds(cards: Sequence[Card], language: str = ENGLISH) -> tuple[Card, ...]:
    """Of the Segments, a quarter become Stages and a quarter Ends. Only Bridges change."""
    result = list(cards)
    segments = [at for at in range(len(cards)) if cards[at].kind is not Kind.FILLER]
    signs = {at: _signs(cards[at], language) for at in segments}
    share = (len(segments) + 2) // 4
    for kind, fit in ((Kind.STAGE, _as_stage), (Kind.END, _as_end)):
        wanted = max(0, share - sum([result[at].kind is kind for at in segments]))
        bridges = sorted(
            [(-fit(result[at], signs[at]), at) for at in segments if result[at].kind is Kind.BRIDGE]
        )
        for _, at in bridges[:wanted]:
            result[at] = result[at]._replace(kind=kind)
    return tuple(result)
