"""A Filler's forms while it is being written. Its draft holds those that its writer chose, and no guess."""

from collections.abc import Sequence

from storytable.storytime import Card, Deck, Inflection, Kind, forms_lacking, guess_forms
from storytable.storytime.cards.languages import language_of
from storytable.words import tidy


def wanted_of(filler: Card, asked: Sequence[str], language: str) -> tuple[str, ...]:
    """Those that are asked for, and any others that it has."""
    codes = {*asked, *[each.form for each in filler.forms]}
    return tuple([form.code for form in language_of(language).forms if form.code in codes])


def places_lacking(deck: Deck, asked: Sequence[str]) -> tuple[int, ...]:
    """Of the Fillers that lack one of these forms."""
    cards = enumerate(deck.cards if asked else ())
    return tuple([at for at, card in cards if card.kind is Kind.FILLER and forms_lacking(card, asked)])


def readings(text: str, wanted: Sequence[str], language: str) -> tuple[Card, ...]:
    """The likeliest comes first. There are more where the article hides the gender."""
    guess = guess_forms(text, language, wanted)
    return guess.card, *guess.others


def must_choose(draft: Card, wanted: Sequence[str], language: str) -> bool:
    """Whether nothing tells which reading of a Filler is right, and its writer has not said."""
    unsaid = draft.kind is Kind.FILLER and wanted and not (draft.short or draft.forms)
    return bool(unsaid and guess_forms(draft.text, language, wanted).undecided)


def _fits(reading: Card, filler: Card) -> tuple[int, bool]:
    same = sum([reading.in_form(each.form).text == each.text for each in filler.forms])
    return same, reading.short.split()[:1] == filler.short.split()[:1]


def _short_in(form: str, short: str, reading: Card, language: str) -> str:
    if tidy(short) == reading.short:
        return reading.in_form(form).short
    return guess_forms(short, language, [form]).card.in_form(form).text


def completed(filler: Card, wanted: Sequence[str], language: str) -> Card:
    """With guesses for what it lacks. Where no form is wanted, nobody sees a guess, so it must be sure."""
    if not filler.text.strip() or not language_of(language).guessing:
        return filler
    if not wanted:
        guess = guess_forms(filler.text, language)
        taken = guess.sure and not filler.short
        return filler._replace(text=guess.card.text, short=guess.card.short) if taken else filler
    had = {each.form for each in filler.forms}
    if had >= {*wanted}:
        return filler
    reading = max(readings(filler.text, wanted, language), key=lambda each: _fits(each, filler))
    short = filler.short or reading.short
    guessed = [
        Inflection(form, reading.in_form(form).text, _short_in(form, short, reading, language))
        for form in wanted
        if form not in had
    ]
    # An article that was typed with a capital would keep it in mid-sentence.
    text = (
        reading.text
        if not filler.short and reading.text.lower() == tidy(filler.text).lower()
        else filler.text
    )
    return filler._replace(text=text, short=short, forms=tuple(sorted([*filler.forms, *guessed])))


def with_short(filler: Card, short: str, language: str) -> Card:
    """Its forms' short names follow."""
    guess = guess_forms(short, language, [each.form for each in filler.forms]).card
    forms = [each._replace(short=guess.in_form(each.form).text) for each in filler.forms]
    return filler._replace(short=short, forms=tuple(forms))


def with_text(card: Card, text: str, was: Card | None, language: str) -> Card:
    """Forms go with the words that they were for, as does a guessed short name. `was` is the stored card."""
    if tidy(text) == tidy(card.text):
        return card._replace(text=text)
    if was and was.forms and tidy(text) == was.text:
        return card._replace(text=text, short=was.short, forms=was.forms)

    def guessed_from(words: str) -> bool:
        return card.short in [each.short for each in readings(words, (), language)]

    stale = (
        card.short and language_of(language).guessing and guessed_from(card.text) and not guessed_from(text)
    )
    return card._replace(text=text, short="" if stale else card.short, forms=())


def surely_completed(filler: Card, asked: Sequence[str], language: str) -> Card:
    """As it is, unless the guess leaves no doubt."""
    guess = guess_forms(filler.text, language, asked)
    sure = guess.sure and guess.card.text == filler.text and filler.short in ("", guess.card.short)
    return completed(with_whole_forms(filler), asked, language) if sure else filler


def with_whole_forms(filler: Card) -> Card:
    """Without those that have only a short name, so that they are guessed."""
    return filler._replace(forms=tuple([each for each in filler.forms if each.text]))
