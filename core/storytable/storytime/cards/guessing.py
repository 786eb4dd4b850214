"""A Filler's short name and forms, guessed from its article, for a person to confirm."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from storytable.arguments import checked
from storytable.documents import Data
from storytable.storytime.cards.card import MAX_LETTERS, Card, Inflection, Kind
from storytable.storytime.cards.languages import ENGLISH, default_short, language_of
from storytable.words import normalized, tidy


class Guess(NamedTuple):
    """`card` is the likeliest Filler. `others` fit the words too, as when the article hides the gender."""

    card: Card
    sure: bool
    others: tuple[Card, ...] = ()


class _Phrase(NamedTuple):
    article: str
    adjectives: list[str]
    noun: str
    rest: str


@checked
def guess_forms(text: str, language: str = ENGLISH, wanted: Sequence[str] = (), form: str = "") -> Guess:
    """From `text`, which is in `form`: the plain text, the short name, and the forms that are `wanted`.

    >>> guess = guess_forms("einen kleinen Hund", "de", ["dat"], form="akk")
    >>> guess.card.text, guess.card.short, guess.card.in_form("dat").text, guess.sure
    ('ein kleiner Hund', 'der Hund', 'einem kleinen Hund', True)
    >>> guess_forms("ein Haus", "de", ["akk"]).sure, guess_forms("un pato", "es").card.short
    (False, 'el pato')
    """
    text, known = normalized(tidy(text))[:MAX_LETTERS], language_of(language)
    rules, codes = known.guessing, ["", *[each.code for each in known.forms]]
    forms = list(dict.fromkeys(["", *sorted({form, *wanted} & {*codes}, key=codes.index), form, *wanted]))
    if (phrase := _parsed(text, rules)) and {*forms} <= {*codes}:
        # Words that cannot be in the form that was asked for are probably in another.
        for typed in dict.fromkeys([form, *codes]):
            if found := list(_readings(phrase, rules, codes, typed, forms)):
                card, *others = dict.fromkeys([card for card, _ in found])
                doubted = others or typed != form or re.search(rules["doubt"], text)
                return Guess(card, not doubted and all(sure for _, sure in found), tuple(others))
    short = default_short(text, language)
    same = tuple([Inflection(code, text) for code in sorted(forms[1:]) if text])
    return Guess(Card(Kind.FILLER, text, short="" if short == text else short, forms=same), short != text)


def _parsed(text: str, rules: Data) -> _Phrase | None:
    article, _, after = text.partition(" ")
    noun = rules and re.search(rf"(?<!\S)(?:{rules['noun']})", after)
    if not noun:
        return None
    return _Phrase(article.lower(), after[: noun.start()].split(), noun[0], after[noun.end() :])


def _readings(
    phrase: _Phrase, rules: Data, codes: list[str], typed: str, forms: list[str]
) -> Iterator[tuple[Card, bool]]:
    """One for each row of articles that the phrase fits, and whether no word of it is in doubt."""
    at, unchanging = codes.index(typed), rules.get("unchanging", "").split()
    for row in rules["articles"]:
        endings, adjectives, nouns = (
            row.get("endings", [""]),
            row.get("adjectives", [""]),
            row.get("nouns", {}),
        )
        stem = next((stem for stem in row["stems"].split() if stem + endings[at] == phrase.article), None)
        agreeing = [
            word for word in phrase.adjectives if word.endswith(adjectives[at]) and word not in unchanging
        ]
        if stem is None or phrase.adjectives[-1:] != agreeing[-1:]:
            continue
        plain = _plain_noun(phrase.noun, nouns.get(typed, ()))
        made, sure = [], len(agreeing) < 2 and plain == phrase.noun
        for form in forms:
            to = codes.index(form)
            noun = phrase.noun if form == typed else _changed(plain, nouns.get(form, ()))
            words = [
                word.removesuffix(adjectives[at]) + adjectives[to] if word in agreeing else word
                for word in phrase.adjectives
            ]
            whole = " ".join([stem + endings[to], *words, noun]) + phrase.rest
            made.append(Inflection(form, whole, f"{row['short'][to]} {noun}"))
            sure = sure and noun == plain
        yield Card(Kind.FILLER, made[0].text, short=made[0].short, forms=tuple(sorted(made[1:]))), sure


def _changed(noun: str, changes: Sequence[Sequence[str]]) -> str:
    """By the first change that applies."""
    return next((re.sub(old, new, noun, count=1) for old, new in changes if re.search(old, noun)), noun)


def _plain_noun(noun: str, changes: Sequence[Sequence[str]]) -> str:
    shorter = [noun[:-letters] for letters in (2, 1)]
    return next((plain for plain in shorter if _changed(plain, changes) == noun), noun)
