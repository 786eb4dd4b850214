"""A Segment, its Fillers and the star as one piece of prose."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from storytable.arguments import checked
from storytable.storytime.cards.card import Card, Kind, shipped_filler
from storytable.storytime.cards.languages import ENGLISH, default_short, language_of
from storytable.storytime.cards.marks import BLANK, STAR, forms_at, split_at_gaps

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
_LAST_WORD = re.compile(r"(?<![\w-])(\w+) $")
_FIRST_WORD = re.compile(r"\w+(?:['’]|(?= ))")


class Mention(StrEnum):
    """How a mention of the star reads."""

    KNOWN = "known"
    STAND_IN = "stand_in"  # the star is not known yet, or lies face down
    SOMEBODY = "somebody"  # the story is finished, with no Filler before the mention


class Part(NamedTuple):
    """A run of text. `blank` numbers it among the Segment's blanks, or is None for the card's own words.

    `mention` is set where it names the star. `picture` is that of its Filler, or of the star.
    `form` is the code of the form that its blank or star asks for, if it asks for one.
    """

    text: str
    blank: int | None = None
    filled: bool = False
    mention: Mention | None = None
    picture: str = ""
    face_down: bool = False
    form: str = ""


@checked
def text_in(filler: Card, form: str) -> str:
    """A form that it lacks reads as its plain text."""
    return filler.in_form(form).text or filler.text


@checked
def short_name(filler: Card, language: str = ENGLISH, form: str = "") -> str:
    """The whole text in the right form is better than the short name in the wrong one."""
    if form and (own := filler.in_form(form)) and (own.short or own.text):
        return own.short or own.text
    return filler.short or default_short(filler.text, language)


@lru_cache(maxsize=64)
def stand_in_card(name: str, language: str = ENGLISH) -> Card:
    """What a language says for the "star", for "somebody", or for a Filler that is "face_down"."""
    return shipped_filler(language_of(language).stand_ins[name])


@lru_cache(maxsize=256)  # Every change to a story names its star again.
def mention_of(star: Card | None, language: str = ENGLISH, form: str = "") -> Part:
    """With no star, its stand-in."""
    if star is None:
        return Part(text_in(stand_in_card("star", language), form), mention=Mention.STAND_IN, form=form)
    return Part(short_name(star, language, form), mention=Mention.KNOWN, picture=star.picture, form=form)


def somebody(language: str = ENGLISH, form: str = "") -> Part:
    return Part(text_in(stand_in_card("somebody", language), form), mention=Mention.SOMEBODY, form=form)


@checked
def card_parts(card: Card, star: Card | None = None, language: str = ENGLISH) -> tuple[Part, ...]:
    """A card on its own, as in a hand.

    >>> bridge, yak = Card(Kind.BRIDGE, "⟨star⟩ waved."), Card(Kind.FILLER, "a yak")
    >>> card_parts(bridge)[0].text, card_parts(bridge, yak)[0].text
    ('The star', 'The yak')
    """
    if card.kind == Kind.FILLER:
        return (Part(card.text, picture=card.picture),)
    mentions = [mention_of(star, language, form) for form in forms_at(card.text, STAR)]
    return parts_of(card.text, (), mentions, language)


@checked
def filled_parts(text: str, filler: Card, language: str = ENGLISH) -> tuple[Part, ...]:
    """A sentence with one Filler in every blank and as the star, for a preview.

    >>> duck = Card(Kind.FILLER, "un pato", short="el pato")
    >>> [part.text for part in filled_parts("A ⟨star⟩ le hablé de _____.", duck, "es")]
    ['Al pato', ' le hablé de ', 'un pato', '.']
    """
    fillers = [text_in(filler, form) for form in forms_at(text, BLANK)]
    mentions = [mention_of(filler, language, form) for form in forms_at(text, STAR)]
    return parts_of(text, fillers, mentions, language)


def parts_of(
    text: str, fillers: Sequence[str | None] = (), mentions: Sequence[Part] = (), language: str = ENGLISH
) -> tuple[Part, ...]:
    """`fillers` and `mentions` are in reading order. Where they run out, a blank or a stand-in shows.

    >>> [part.text for part in parts_of("_____ bit _____.", ["a dog", None])]
    ['A dog', ' bit ', '_____', '.']
    """
    before, gaps = split_at_gaps(text)
    parts, blanks, to_fill, to_name = [Part(before)], 0, iter(fillers), iter(mentions)
    grammar = language_of(language)
    for sign, form, after in gaps:
        if sign == STAR:
            part = next(to_name, None) or mention_of(None, language, form)
        else:
            filler = next(to_fill, None)
            part = Part(BLANK if filler is None else filler, blanks, filler is not None, form=form)
        if part.filled or part.mention:
            words = _fitted(part.text, before, after)
            # Where there are forms, a gap that asks for none may hold any: "zu der Hund" is not "zur Hund".
            if grammar.joins and (form or not grammar.forms):
                own, words = _joined(parts[-1].text, words, before, grammar.joins)
                parts[-1] = Part(own)
            part = part._replace(text=words)
        parts += [part, Part(after)]
        blanks += sign == BLANK
        before += sign + after
    return tuple([part for part in parts if part.text])


def _joined(own: str, words: str, before: str, joins: dict[str, dict[str, str]]) -> tuple[str, str]:
    """The card's last word moves into the Filler's first. An article with a capital is part of a name."""
    last, first = _LAST_WORD.search(own), _FIRST_WORD.match(words)
    if not last or not first:
        return own, words
    raised = last[1].istitle() and _opens_sentence(before.removesuffix(last[0]))
    joined = joins.get(last[1].lower() if raised else last[1], {}).get(first[0].replace("'", "’"))
    if not joined:
        return own, words
    return own[: last.start()], (capitalised(joined) if raised else joined) + words[first.end() :]


def _opens_sentence(before: str) -> bool:
    return bool(_SENTENCE_OPENS.search(before)) and not _ABBREVIATION.search(before)


def _fitted(words: str, before: str, after: str) -> str:
    if after[:1] in tuple(".!?") and not words.endswith(".."):
        words = words.removesuffix(".") or words  # The card has its own stop.
    return capitalised(words) if _opens_sentence(before) else words


def capitalised(filler: str) -> str:
    """Raise the first letter, past any opening marks, and change no other.

    >>> capitalised("„żaba”"), capitalised("NASA"), capitalised("3 geese")
    ('„Żaba”', 'NASA', '3 geese')
    """
    for index, letter in enumerate(filler):
        if letter.isalnum():
            return filler[:index] + letter.title() + filler[index + 1 :]
    return filler
