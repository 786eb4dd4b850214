"""A Segment, its Fillers and the star as one piece of prose."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from storytable.arguments import checked
from storytable.storytime.cards.card import BLANK, STAR, Card, Kind
from storytable.storytime.cards.languages import ENGLISH, default_short, story_words

_QUOTES = "\"'“”„‘’‚«»‹›「『"
_SENTENCE_OPENS = re.compile(
    rf"""(?:
        ^
      | (?: [!?。！？] | (?<!\.)\. ) [{_QUOTES})\]]* \s*    # after a full stop, but not an ellipsis
      | (?! ,[{_QUOTES}]\s ) [,:] \s* [{_QUOTES}]           # speech that opens, as in: I said, “
    ) [\s{_QUOTES}(\[¿¡—–-]* $""",
    re.VERBOSE,
)
_ABBREVIATION = re.compile(r"\b(?:Mrs?|Ms|Dr|Prof|St|vs|e\.g|i\.e|a\.k\.a)\.\s*$")
_GAPS = re.compile(f"({BLANK}|{STAR})")


class Mention(StrEnum):
    """How a mention of the star reads."""

    KNOWN = "known"
    STAND_IN = "stand_in"  # the star is not known yet, or lies face down
    SOMEBODY = "somebody"  # the story is finished, with no Filler before the mention


class Part(NamedTuple):
    """A run of text. `blank` numbers it among the Segment's blanks, or is None for the card's own words.

    `mention` is set where it names the star. `picture` is that of its Filler, or of the star.
    """

    text: str
    blank: int | None = None
    filled: bool = False
    mention: Mention | None = None
    picture: str = ""
    face_down: bool = False


@checked
def short_name(filler: Card, language: str = ENGLISH) -> str:
    return filler.short or default_short(filler.text, language)


def mention_of(star: Card | None, language: str = ENGLISH) -> Part:
    """With no star, its stand-in."""
    if star is None:
        return Part(story_words(language).star, mention=Mention.STAND_IN)
    return Part(short_name(star, language), mention=Mention.KNOWN, picture=star.picture)


def somebody(language: str = ENGLISH) -> Part:
    return Part(story_words(language).somebody, mention=Mention.SOMEBODY)


@checked
def card_parts(card: Card, star: Card | None = None, language: str = ENGLISH) -> tuple[Part, ...]:
    """A card on its own, as in a hand.

    >>> bridge, yak = Card(Kind.BRIDGE, "⟨star⟩ waved."), Card(Kind.FILLER, "a yak")
    >>> card_parts(bridge)[0].text, card_parts(bridge, yak)[0].text
    ('The star', 'The yak')
    """
    if card.kind == Kind.FILLER:
        return (Part(card.text, picture=card.picture),)
    return parts_of(card.text, (), [mention_of(star, language)] * card.text.count(STAR))


def parts_of(
    text: str, fillers: Sequence[str | None] = (), mentions: Sequence[Part] = ()
) -> tuple[Part, ...]:
    """`fillers` and `mentions` are in reading order. Where they run out, a blank or a stand-in shows.

    >>> [part.text for part in parts_of("_____ bit _____.", ["a dog", None])]
    ['A dog', ' bit ', '_____', '.']
    """
    before, *pieces = _GAPS.split(text)
    parts, blanks, to_fill, to_name = [Part(before)], 0, iter(fillers), iter(mentions)
    for gap, after in zip(pieces[::2], pieces[1::2], strict=True):
        if gap == STAR:
            mention = next(to_name, None) or mention_of(None)
            parts.append(mention._replace(text=_fitted(mention.text, before, after)))
        elif (filler := next(to_fill, None)) is None:
            parts.append(Part(BLANK, blanks))
        else:
            parts.append(Part(_fitted(filler, before, after), blanks, filled=True))
        parts.append(Part(after))
        blanks += gap == BLANK
        before += gap + after
    return tuple([part for part in parts if part.text])


def _fitted(words: str, before: str, after: str) -> str:
    if after[:1] in tuple(".!?") and not words.endswith(".."):
        words = words.removesuffix(".") or words  # The card has its own stop.
    opens = _SENTENCE_OPENS.search(before) and not _ABBREVIATION.search(before)
    return capitalised(words) if opens else words


def capitalised(filler: str) -> str:
    """Raise the first letter, past any opening marks, and change no other.

    >>> capitalised("„żaba”"), capitalised("NASA"), capitalised("3 geese")
    ('„Żaba”', 'NASA', '3 geese')
    """
    for index, letter in enumerate(filler):
        if letter.isalnum():
            return filler[:index] + letter.title() + filler[index + 1 :]
    return filler
