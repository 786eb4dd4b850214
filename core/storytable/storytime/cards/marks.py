"""The blanks and stars in a card's text, and the marks by which they ask for a form: `_____⟨dat⟩`."""

import re
from typing import NamedTuple

from storytable.arguments import checked
from storytable.language import current_language
from storytable.storytime.cards.languages import every_language, language_of
from storytable.words import normalized

BLANK = "_____"
STAR = "⟨star⟩"

_FORMS = [form for language in every_language() for form in (language.plain, *language.forms) if form.name]
_CODES = "|".join([form.code for form in _FORMS if form.code])
# A mark is known in every language, so that a mix of decks never shows one.
_GAP = re.compile(f"({BLANK}|{STAR})(?:⟨({_CODES})⟩)?")

# One underscore between two eyes is the mouth of a face, as in -_-, or an arm of a shrug.
_EYE = r"[-^<>;=@¬•°]"
_FACE = rf"(?<={_EYE})_{_EYE}|(?<=¯\\)_|_/¯"
_TYPED_BLANK = re.compile(rf"_*\[blank\]_*|_{{2,}}|(?<!\w)(?!{_FACE})_(?!\w)", re.IGNORECASE)
_TYPED_STAR = re.compile(r"[\[⟨] ?star ?[\]⟩]", re.IGNORECASE)
_WORD = r" ?([^][()⟨⟩:, ]{1,20}) ?"
_TYPED_GAP = rf"\[{_WORD}(?:[:, ]{_WORD})?\]"
_TYPED_MARK = rf"({BLANK}|{STAR}) ?[(\[⟨]{_WORD}[)\]⟩]"


def _folded(word: str) -> str:
    return normalized(word).casefold().rstrip(".?")


_GAP_WORDS = {"blank": "[blank]", "star": "[star]"} | {
    _folded(word): f"[{gap}]"
    for language in every_language()
    for gap, words in language.typed.items()
    for word in words
}
_FORM_WORDS = {
    _folded(word): form.code for form in _FORMS for word in (form.code, form.name, *form.typed) if word
}


class Gap(NamedTuple):
    """A blank or a star, the form that it asks for, and the card's own words after it."""

    sign: str
    form: str
    after: str


def split_at_gaps(text: str) -> tuple[str, list[Gap]]:
    """The words before the first gap, and then the gaps."""
    first, *rest = _GAP.split(text)
    return first, [Gap(rest[at], rest[at + 1] or "", rest[at + 2]) for at in range(0, len(rest), 3)]


def forms_at(text: str, sign: str) -> tuple[str, ...]:
    """What each blank, or each star, asks for. The plain form is "".

    >>> forms_at("_____ half _____⟨dat⟩.", BLANK)
    ('', 'dat')
    """
    return tuple([form for found, form in _GAP.findall(text) if found == sign])


def form_typed(word: str) -> str | None:
    """The code of the form that a word names, in any language.

    >>> form_typed("Dativ"), form_typed("accusative"), form_typed("Nom."), form_typed("date")
    ('dat', 'akk', '', None)
    """
    return _FORM_WORDS.get(_folded(word))


def _mark(form: str) -> str:
    return form and f"⟨{form}⟩"


def mark_blanks(text: str) -> str:
    """Write every way of typing a blank as five underscores.

    >>> mark_blanks("I gave _ to [blank] in snake_case.")
    'I gave _____ to _____ in snake_case.'
    >>> mark_blanks("-_- ^_^ >_< (_) _-shaped")
    '-_- ^_^ >_< (_____) _____-shaped'
    """
    if "_" not in text and "[" not in text:
        return text
    marked = _TYPED_BLANK.sub(BLANK, text)
    # Two blanks that touch would be read back as one.
    while BLANK * 2 in marked:
        marked = marked.replace(BLANK * 2, f"{BLANK} {BLANK}")
    return marked


@checked
def mark_stars(text: str) -> str:
    """
    >>> mark_stars("I hid [Star] from ⟨star⟩.")
    'I hid ⟨star⟩ from ⟨star⟩.'
    """
    return _TYPED_STAR.sub(STAR, text)


@checked
def mark_typed(text: str) -> str:
    """A Segment as it is stored, from any way of typing its blanks, stars and marks.

    >>> mark_typed("Ich gab [Star:Dativ] [Lücke](akk), nicht _ (wen?).")
    'Ich gab ⟨star⟩⟨dat⟩ _____⟨akk⟩, nicht _____⟨akk⟩.'
    """

    def gap(found: re.Match[str]) -> str:
        sign, form = _GAP_WORDS.get(_folded(found[1])), form_typed(found[2]) if found[2] else ""
        return found[0] if sign is None or form is None else sign + _mark(form)

    def mark(found: re.Match[str]) -> str:
        return found[0] if (form := form_typed(found[2])) is None else found[1] + _mark(form)

    text = mark_stars(mark_blanks(re.sub(_TYPED_GAP, gap, text) if "[" in text else text))
    return mark_blanks(re.sub(_TYPED_MARK, mark, text))


@checked
def as_typed(text: str) -> str:
    """A Segment's text to edit, with the interface's word for the star. `mark_typed` reads it back.

    >>> as_typed("Ich gab ⟨star⟩⟨dat⟩ _____⟨akk⟩.")
    'Ich gab [star](dat) _____(akk).'
    """
    star, *_ = language_of(current_language()).typed.get("star", ["star"])
    return _GAP.sub(lambda gap: gap[1] + (f"({gap[2]})" if gap[2] else ""), text).replace(STAR, f"[{star}]")


@checked
def without_marks(text: str) -> str:
    """
    >>> without_marks("Ich gab ⟨star⟩⟨dat⟩ _____⟨akk⟩.")
    'Ich gab ⟨star⟩ _____.'
    """
    return _GAP.sub(r"\1", text) if "⟨" in text else text
