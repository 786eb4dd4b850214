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
    """`card` is the likeliest Filler. `others` fit the words too, as when the article hides the gender.

    It is `undecided` if nothing speaks for `card` against them, so that a person must choose.
    """

    card: Card
    sure: bool
    others: tuple[Card, ...] = ()
    undecided: bool = False

    @property
    def readings(self) -> dict[str, Card]:
        """`card` and `others`, by their short names in the first form that tells the most apart."""
        cards, forms = (self.card, *self.others), ("", *[each.form for each in self.card.forms])
        named: list[dict[str, Card]] = [{} for _ in forms]
        for form, names in zip(forms, named, strict=True):
            for card in cards:
                names.setdefault(card.in_form(form).short, card)
        return max(named, key=len)


class _Phrase(NamedTuple):
    article: str
    adjectives: list[str]
    noun: str
    rest: str


class _Reading(NamedTuple):
    card: Card
    sure: bool  # of each word
    typed: str  # the form that the words were in
    gender: int  # 1 if the noun is known to have this one, and -1 if another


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
        every = [_readings(phrase, rules, codes, typed, forms) for typed in dict.fromkeys([form, *codes])]
        if found := [reading for readings in every for reading in readings]:
            return _likeliest(found, form, bool(re.search(rules.get("doubt", "(?!)"), text)))
    short = default_short(text, language)
    same = tuple([Inflection(code, text) for code in sorted(forms[1:]) if text])
    return Guess(Card(Kind.FILLER, text, short="" if short == text else short, forms=same), short != text)


def _likeliest(found: list[_Reading], form: str, doubted: bool) -> Guess:
    typed = next((each for each in found if each.gender >= 0), found[0]).typed
    best, *rivals = sorted(
        [each for each in found if each.typed in (typed, found[0].typed)], key=lambda each: -each.gender
    )
    others = tuple(dict.fromkeys([each.card for each in rivals if each.card != best.card]))
    sure = best.sure and best.gender >= 0 and typed == form and not (doubted or others)
    tied = Guess(best.card, sure, tuple([each.card for each in rivals if each.gender == best.gender]))
    return Guess(best.card, sure, others, len(tied.readings) > 1)


def _gender(noun: str, rules: Data) -> str:
    """If it is known. A compound has the gender of its last part."""
    word = noun.lower()
    ends = [f" {word[at:]} " for at in (0, *range(3, len(word)))]
    known = [(gender, f" {nouns} ") for gender, nouns in rules.get("genders", {}).items()]
    return next((gender for end in ends for gender, nouns in known if end in nouns), "")


def _parsed(text: str, rules: Data) -> _Phrase | None:
    article, _, after = text.partition(" ")
    noun = rules and re.search(rf"(?<!\S)(?:{rules['noun']})", after)
    if not noun:
        return None
    name = noun[0][0].upper() + noun[0][1:] if rules.get("capitals") else noun[0]
    return _Phrase(article.lower(), after[: noun.start()].split(), name, after[noun.end() :])


def _readings(
    phrase: _Phrase, rules: Data, codes: list[str], typed: str, forms: list[str]
) -> Iterator[_Reading]:
    """One for each row of articles that the phrase fits."""
    at, unchanging = codes.index(typed), rules.get("unchanging", "").split()
    for row in rules["articles"]:
        endings, adjectives, nouns = (
            row.get("endings", [""]),
            row.get("adjectives", [""]),
            row.get("nouns", {}),
        )
        stems = [stem for stem in row["stems"].split() if stem.lower() + endings[at] == phrase.article]
        agreeing = [
            word for word in phrase.adjectives if word.endswith(adjectives[at]) and word not in unchanging
        ]
        if not stems or any(word not in (*agreeing, *unchanging) for word in phrase.adjectives[-1:]):
            continue
        articles = [stems[0] + ending for ending in endings]
        definite = row.get("short", articles)
        plain = _plain_noun(phrase.noun, nouns.get(typed, ()))
        if _gender(phrase.noun, rules) and not _gender(plain, rules):
            plain = phrase.noun
        made, sure = [], len(agreeing) < 2 and plain == phrase.noun
        for form in forms:
            to = codes.index(form)
            noun = phrase.noun if form == typed else _changed(plain, nouns.get(form, ()))
            words = [
                word.removesuffix(adjectives[at]) + adjectives[to] if word in agreeing else word
                for word in phrase.adjectives
            ]
            whole = " ".join([articles[to], *words, noun]) + phrase.rest
            made.append(Inflection(form, whole, f"{definite[to]} {noun}"))
            sure = sure and noun == plain
        card = Card(Kind.FILLER, made[0].text, short=made[0].short, forms=tuple(sorted(made[1:])))
        known = "gender" in row and _gender(plain, rules)
        yield _Reading(card, sure, typed, 0 if not known else 1 if known == row["gender"] else -1)


def _changed(noun: str, changes: Sequence[Sequence[str]]) -> str:
    """By the first change that applies."""
    return next((re.sub(old, new, noun, count=1) for old, new in changes if re.search(old, noun)), noun)


def _plain_noun(noun: str, changes: Sequence[Sequence[str]]) -> str:
    shorter = [noun[:-letters] for letters in (2, 1)]
    return next((plain for plain in shorter if _changed(plain, changes) == noun), noun)
