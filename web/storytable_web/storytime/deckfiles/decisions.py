"""What a reader had to decide, and the caller's own answers."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from storytable import StorytableError
from storytable.storytime.cards.card import Inflection, Kind
from storytable.storytime.cards.languages import every_language

NONE = "none"  # no such column, or no header
EACH = "each"  # a column of cards for each kind
LINES = "lines"  # a list, not a table
DROP = "drop"
ABOVE = "above"  # the kind of the row above
TEXT = "text"  # only words of a card, kept as typed
BLANK = "blank"
COPIES = "copies"
HEADING = "heading"


class BadAnswer(StorytableError):
    """An answer is none of its question's options."""


class Use(StrEnum):
    """What a column holds, if not cards of one kind."""

    KIND = "kind"
    TEXT = "text"
    COPIES = "copies"
    SHORT = "short"
    PICTURE = "picture"
    PLOT = "plot"
    BACKDROP = "backdrop"
    SPARE = "spare"
    DECK_NAME = "deck-name"
    DECK_LANGUAGE = "deck-language"
    DROP = "drop"


def form_use(form: str, short: bool) -> str:
    """The use of a column that holds the Fillers' texts, or their short names, in one form."""
    return f"{'short' if short else 'form'}-{form}"


FORM_USES = {
    form_use(form.code, short): (form.code, short)
    for language in every_language()
    for form in language.forms
    for short in (False, True)
}


def forms_from(details: Mapping[str, str]) -> tuple[Inflection, ...]:
    """From a card's details, by their uses."""
    forms = dict.fromkeys([FORM_USES[use][0] for use, text in details.items() if text and use in FORM_USES])
    return tuple(
        [
            Inflection(form, *[details.get(form_use(form, short), "") for short in (False, True)])
            for form in forms
        ]
    )


class Topic(StrEnum):
    """Beside each: what its questions are about; then its options' codes."""

    ALPHABET = "alphabet"  # nothing; names such as "windows-1250"
    SEPARATOR = "separator"  # nothing; "tabs", "semicolons", "commas", "bars", LINES
    HEADER = "header"  # a sheet; a row's number, NONE
    COLUMN = "column"  # "B" or "Sheet!B"; a kind, a Use, one of FORM_USES
    TEXT_COLUMN = "text-column"  # a sheet; a column's letter, EACH
    KIND_COLUMN = "kind-column"  # a sheet; a column's letter, NONE
    COPIES_COLUMN = "copies-column"  # the same
    SHORT_COLUMN = "short-column"  # the same
    PICTURE_COLUMN = "picture-column"  # the same
    KIND = "kind"  # an unknown kind or heading; a kind, DROP, and in a list TEXT
    NO_KIND = "no-kind"  # a sheet; a kind, ABOVE, DROP
    LONE_KIND = "lone-kind"  # the line of a "Bridge:" with no card after it; HEADING, DROP
    BLANKS = "blanks"  # "dots", "dashes" or "brackets"; BLANK, TEXT
    COUNTS = "counts"  # "times" (3x a goose) or "after" (a goose;3); COPIES, DROP, TEXT


class Certainty(StrEnum):
    SURE = "sure"
    GUESSED = "guessed"  # likely, and worth a look
    UNCLEAR = "unclear"  # needs an answer
    ANSWERED = "answered"


class Question(NamedTuple):
    """An answer about nothing in particular serves every question of its topic, or every unclear column."""

    topic: Topic
    about: str = ""

    @classmethod
    def column(cls, sheet: str, name: str) -> "Question":
        return cls(Topic.COLUMN, f"{sheet}!{name}" if sheet else name)

    @property
    def sheet(self) -> str:
        """The one that it is about, in a file that has several."""
        if self.topic in (Topic.KIND, Topic.LONE_KIND, Topic.BLANKS, Topic.COUNTS):
            return ""
        return self.about.rpartition("!")[0] if self.topic is Topic.COLUMN else self.about


class Option(NamedTuple):
    """`heading` and `sample` are words from the file."""

    code: str
    heading: str = ""
    sample: str = ""


KINDS = tuple([Option(kind.value) for kind in Kind])


class Decision(NamedTuple):
    """`choice` is the code of the option in use. `places` are the rows that it settles, if not all."""

    question: Question
    choice: str
    certainty: Certainty
    options: tuple[Option, ...]
    sample: str = ""
    places: tuple[str, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.certainty in (Certainty.GUESSED, Certainty.UNCLEAR)

    @property
    def blocks(self) -> bool:
        """Whether cards may be wrong until this is answered, rather than only left out."""
        return self.certainty is Certainty.UNCLEAR and self.choice != DROP


class Mend(NamedTuple):
    """What a row should say. A member that is None stays as it was read."""

    kind: Kind | None = None
    text: str | None = None
    copies: int | None = None
    short: str | None = None
    picture: str | None = None
    forms: tuple[Inflection, ...] | None = None


class Answers(NamedTuple):
    """`mends` are by an entry's key, and None drops the entry."""

    choices: Mapping[Question, str] = {}
    mends: Mapping[str, Mend | None] = {}

    def choosing(self, question: Question, code: str) -> "Answers":
        return self._replace(choices={**self.choices, question: code})

    def changing(self, question: Question, code: str) -> "Answers":
        """Like `choosing`, but without the answers that were about rows or columns which it redraws."""
        if question.topic is Topic.SEPARATOR:
            redrawn = (Topic.HEADER, Topic.COLUMN)
            kept = {other: code for other, code in self.choices.items() if other.topic not in redrawn}
            return Answers(kept).choosing(question, code)
        return self.choosing(question, code)

    def mending(self, key: str, mend: Mend) -> "Answers":
        return self._replace(mends={**self.mends, key: mend})

    def dropping(self, key: str) -> "Answers":
        return self._replace(mends={**self.mends, key: None})

    def restoring(self, key: str) -> "Answers":
        return self._replace(mends={other: mend for other, mend in self.mends.items() if other != key})


NO_ANSWERS = Answers()


class Decisions:
    """Settles each question once, by the caller's answer or else by the reader's guess, and records it."""

    def __init__(self, answers: Answers = NO_ANSWERS) -> None:
        self.mends = answers.mends
        self._answers = {_folded(question): code for question, code in answers.choices.items()}
        self._made: dict[Question, Decision] = {}
        self._places: dict[Question, list[str]] = {}

    def answer(self, question: Question) -> str | None:
        general = None if question.topic is Topic.COLUMN else self._answers.get(Question(question.topic))
        return self._answers.get(_folded(question), general)

    def decide(
        self,
        question: Question,
        guess: str,
        certainty: Certainty,
        options: Iterable[Option],
        sample: str = "",
        place: str = "",
    ) -> str:
        key = _folded(question)
        if key not in self._made:
            offered = tuple(options)
            if answer := self.answer(question):
                guess, certainty = _offered(question, answer, offered), Certainty.ANSWERED
            self._made[key] = Decision(question, guess, certainty, offered, sample)
        elif sample and not self._made[key].sample:
            self._made[key] = self._made[key]._replace(sample=sample)
        if place:
            self._places.setdefault(key, []).append(place)
        return self._made[key].choice

    def made(self) -> tuple[Decision, ...]:
        return tuple(
            [one._replace(places=tuple(self._places.get(key, ()))) for key, one in self._made.items()]
        )


def _folded(question: Question) -> Question:
    return Question(question.topic, question.about.casefold())


def _offered(question: Question, answer: str, options: tuple[Option, ...]) -> str:
    """A column may be named by its heading too."""
    wanted = answer.strip().casefold()
    codes = [option.code for option in options if option.code.casefold() == wanted]
    codes += [option.code for option in options if option.heading.casefold() == wanted]
    if not codes:
        offered = ", ".join([option.code for option in options])
        raise BadAnswer(
            f"“{answer}” is not a choice for {question.topic} in this file. Choose from: {offered}."
        )
    return codes[0]
