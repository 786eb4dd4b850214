"""Which forms a deck asks for, which Fillers lack them, and cards to show them with."""

from collections.abc import Iterable
from typing import NamedTuple

from storytable.arguments import checked
from storytable.storytime.cards.card import Card, Inflection, Kind, shipped_filler
from storytable.storytime.cards.languages import ENGLISH, every_language, language_of
from storytable.storytime.cards.marks import BLANK, STAR, forms_at


class Samples(NamedTuple):
    """Cards in one language, for previews. The Stage and the Bridge have a blank; the End names the star."""

    stage: Card
    bridge: Card
    end: Card
    fillers: tuple[Card, ...]


@checked
def samples(language: str = ENGLISH) -> Samples:
    """A language that has none gets pictures."""
    found = language_of(language).samples
    stage, bridge, end = [Card(kind, found[kind]) for kind in (Kind.STAGE, Kind.BRIDGE, Kind.END)]
    return Samples(stage, bridge, end, tuple(map(shipped_filler, found["fillers"])))


@checked
def forms_asked(cards: Iterable[Card], signs: Iterable[str] = (BLANK, STAR)) -> tuple[str, ...]:
    """The codes that these cards' blanks and stars ask for, in the order that their language lists them.

    >>> forms_asked([Card(Kind.END, "Ich gab ⟨star⟩⟨dat⟩ _____⟨akk⟩ und _____.")])
    ('akk', 'dat')
    """
    marked = " ".join([card.text for card in cards if "⟨" in card.text and card.kind is not Kind.FILLER])
    asked = {form for sign in signs for form in forms_at(marked, sign)}
    known = [form.code for language in every_language() for form in language.forms]
    return tuple([code for code in dict.fromkeys(known) if code in asked])


@checked
def forms_lacking(filler: Card, asked: Iterable[str]) -> tuple[str, ...]:
    """A form needs only its text, which also serves where its short name is left out."""
    return tuple([form for form in asked if not filler.in_form(form).text])


@checked
def fillers_lacking(cards: Iterable[Card], asked: Iterable[str]) -> tuple[Card, ...]:
    forms = tuple(asked)
    fillers = [card for card in cards if card.kind is Kind.FILLER] if forms else []
    return tuple([card for card in fillers if not all(card.in_form(form).text for form in forms)])


def written_for(form: str, filler: Card) -> Card:
    """Words that are written for a blank are in the form that it asks for, unless that is given too."""
    if not form or filler.in_form(form).text:
        return filler
    return filler.with_form(Inflection(form, filler.text, filler.in_form(form).short or filler.short))
