"""A Segment and its Fillers as one piece of English."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from storytable.storytime.cards import BLANK

_QUOTES = "\"'“”„‘’‚«»‹›「『"
_SENTENCE_OPENS = re.compile(
    rf"""(?:
        ^
      | (?: [!?。！？] | (?<!\.)\. ) [{_QUOTES})\]]* \s*    # after a full stop, but not an ellipsis
      | [,:] \s* [{_QUOTES}]                                # speech, as in: I said, “
    ) [\s{_QUOTES}(\[¿¡—–-]* $""",
    re.VERBOSE,
)
_ABBREVIATION = re.compile(r"\b(?:Mrs?|Ms|Dr|Prof|St|vs|e\.g|i\.e|a\.k\.a)\.\s*$")


class Part(NamedTuple):
    """A run of text. `blank` numbers it among the Segment's blanks, or is None for the card's own words."""

    text: str
    blank: int | None = None
    filled: bool = False


def parts_of(text: str, fillers: Sequence[str | None] = ()) -> tuple[Part, ...]:
    """
    >>> [part.text for part in parts_of("_____ bit _____.", ["a dog", None])]
    ['A dog', ' bit ', '_____', '.']
    """
    pieces = text.split(BLANK)
    parts = [Part(pieces[0])]
    for blank, after in enumerate(pieces[1:]):
        filler = fillers[blank] if blank < len(fillers) else None
        if filler is None:
            parts.append(Part(BLANK, blank))
        else:
            if after[:1] in tuple(".!?") and not filler.endswith(".."):
                filler = filler.removesuffix(".") or filler  # The card has its own stop.
            before = BLANK.join(pieces[: blank + 1])
            opens = _SENTENCE_OPENS.search(before) and not _ABBREVIATION.search(before)
            parts.append(Part(capitalised(filler) if opens else filler, blank, filled=True))
        parts.append(Part(after))
    return tuple([part for part in parts if part.text])


def capitalised(filler: str) -> str:
    """Raise the first letter, past any opening marks, and change no other.

    >>> capitalised("„żaba”"), capitalised("NASA"), capitalised("3 geese")
    ('„Żaba”', 'NASA', '3 geese')
    """
    for index, letter in enumerate(filler):
        if letter.isalnum():
            return filler[:index] + letter.title() + filler[index + 1 :]
    return filler
