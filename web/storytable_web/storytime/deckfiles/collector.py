"""Turning what a reader finds into one pack's cards, entries and notes."""

import re
from collections import Counter
from typing import NamedTuple

from storytable.language import tr, trc
from storytable.pictures import picture_fault, tidy_picture
from storytable.storytime.cards.card import (
    MAX_LETTERS,
    MAX_TITLE,
    BadCard,
    Card,
    Inflection,
    Kind,
    make_card,
    tidy_card,
)
from storytable.storytime.cards.deck import MAX_CARDS
from storytable.storytime.cards.forms import forms_asked
from storytable.storytime.cards.languages import language_with
from storytable.storytime.cards.marks import BLANK as STORED_BLANK
from storytable.storytime.cards.marks import STAR, mark_typed
from storytable.storytime.cards.plot import TitleCard, make_title_card
from storytable.words import tidy
from storytable_web.storytime.deckfiles import decisions as de
from storytable_web.storytime.deckfiles.decisions import Certainty, Decisions, Option, Question, Topic
from storytable_web.storytime.deckfiles.labels import (
    KIND_NAMES,
    LANGUAGE_WORDS,
    NAME_WORDS,
    WORDED_BLANK,
    has_blank,
    is_prompt_word,
    kind_of,
    label,
    language_named,
    language_of_kind,
    unknown_kind,
)
from storytable_web.storytime.deckfiles.markup import as_card_text
from storytable_web.storytime.deckfiles.preview import BadFile, Entry, Fate, Grid, Note, Pack, excerpt

COUNT_AFTER = re.compile(r"(?:\s*[;|\t]\s*|(?<!\d),)(\d{1,2})\Z")
_COUNTS = {
    "times": re.compile(r"\A(\d{1,2}) ?[x×] (?=\D)|(?<!\d) \(?[x×] ?(\d{1,2})\)?\Z| \((\d{1,2}) ?[x×]?\)\Z"),
    "after": COUNT_AFTER,
}
_BLANKS = {
    "dots": re.compile(r"[.…]{4,}|…[.…]+"),
    "dashes": re.compile(r"-{3,}|[–—]{2,}"),
    "brackets": re.compile(r"\[[^\W\d_][\w ’'-]{1,24}\]"),
}
_DASHED_BLANK = re.compile(r"(?:\\_){2,}(?!_)|(?<!\w)_(?: _){2,}(?!\w)")
_LIKE_A_CARD = re.compile(r"\A[a-z]|[.!?…。][”\"’')]*\Z")
_NO_CARD = re.compile(
    r"\A#+ | (?:blank|gap|underscore|Lücke|Unterstrich|hueco)[ens]?\b"
)  # a heading, or how to write a blank
_GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf]|â€")


_NO_KIND = tr("The card has no kind. Use {kinds}.", kinds=KIND_NAMES)
_ABOVE_THE_CARDS = tr("This is above the cards, so it was not read as one.")
_UNITS = {
    "row": trc("of a table", "row {number}"),
    "line": trc("of a file", "line {number}"),
    "card": tr("card {number}"),
    "spare": trc("spare line of a plot", "spare {number}"),
    "prompt": trc("card of another game", "prompt {number}"),
    "answer": trc("card of another game", "answer {number}"),
}


class Location(NamedTuple):
    unit: str
    number: int
    column: str = ""

    @property
    def words(self) -> tuple[str, str]:
        return _UNITS[self.unit].format(number=self.number), self.column and column_named(self.column)


def column_named(letter: str) -> str:
    return tr("column {letter}", letter=letter)


def _as_blank(found: re.Match[str]) -> str:
    """Words in brackets may be a blank, a star or a form already."""
    known = found[0].startswith("[") and "[" not in mark_typed(STAR + found[0])
    return found[0] if known else "[blank]"


class Found(NamedTuple):
    """A card as the file has it. With a `problem`, or with no kind, it is left out unless it is mended."""

    kind: Kind | None
    text: str
    copies: int = 1
    short: str = ""
    picture: str = ""
    problem: str = ""
    plot: str | None = None  # None for that of the heading above
    spare: bool = False
    forms: tuple[Inflection, ...] = ()


class Collector:
    """Stops the reader as soon as there are too many cards or notes.

    `sheet` names the sheet, table or pack, where a file has several, and `within` is that in words.
    """

    def __init__(
        self, decisions: Decisions, sheet: str = "", within: str = "", most: int = MAX_CARDS
    ) -> None:
        self.decisions, self.sheet, self.within = decisions, sheet, within
        self.cards: list[Card] = []
        self.spares: list[Card] = []
        self.title_cards: dict[str, TitleCard] = {}
        self._plots_named: set[str] = set()
        self.plot = ""  # of the heading above
        self.entries: list[Entry] = []
        self.notes: list[Note] = []
        self.grids: list[Grid] = []
        self.title = self._stated_language = ""
        self._kind_languages: Counter[str] = Counter()
        self.prompts = False
        self.most_have_counts = False
        self._most = most

    @property
    def language(self) -> str:
        """What the file states; or else that of its forms, or of its words for the kinds."""
        cards = [] if self._stated_language else self.cards + self.spares
        forms = [*forms_asked(cards), *[each.form for card in cards for each in card.forms]]
        of_kinds = max(self._kind_languages, key=self._kind_languages.__getitem__, default="")
        return self._stated_language or (language_with(forms[0]) if forms else "") or of_kinds

    def met_kind(self, word: str) -> None:
        """The word that names a kind says something of the whole file."""
        if kind_of(word):
            self.prompts |= is_prompt_word(word)
            self._kind_languages[language_of_kind(word)] += 1

    def column(self, name: str) -> Question:
        return Question.column(self.sheet, name)

    def offer_as_text(self, word: str, place: Location, heading: bool = False) -> str:
        """In a list, an unknown kind or heading may also be just the words of a card."""
        if not self.needs_kind(place):
            return de.DROP
        return self._ask_kind(word, [de.DROP, de.TEXT], "", self.placed(place) if heading else "")

    def _ask_kind(self, word: str, besides: list[str], text: str, place: str) -> str:
        """An unknown kind or heading is asked about once, for all its rows."""
        question, options = Question(Topic.KIND, excerpt(word, 30)), [*de.KINDS, *map(Option, besides)]
        return self.decisions.decide(question, de.DROP, Certainty.UNCLEAR, options, excerpt(text), place)

    def add_named(self, place: Location, word: str, found: Found, exact: bool = False) -> None:
        code: str | None = kind_of(word)
        self.met_kind(word)
        if not code and self.needs_kind(place):
            code = self._ask_kind(word, [de.DROP], found.text, self.placed(place))
        if code != de.DROP:
            self.add(place, found._replace(kind=Kind(code) if code else None), exact)
        else:
            self._add_dropped(place, found, Question(Topic.KIND, excerpt(word, 30)), unknown_kind(word))

    def add_kindless(
        self, place: Location, found: Found, above: Kind | None = None, guess: str = de.DROP
    ) -> None:
        if not self.needs_kind(place):
            self.add(place, found)
            return
        question = Question(Topic.NO_KIND, self.sheet)
        certainty = Certainty.UNCLEAR if guess == de.DROP else Certainty.GUESSED
        options = [*de.KINDS, Option(de.ABOVE), Option(de.DROP)]
        code = self.decisions.decide(
            question, guess, certainty, options, excerpt(found.text), self.placed(place)
        )
        if code == de.DROP:
            self._add_dropped(place, found, question, _NO_KIND)
        elif code != de.ABOVE:
            self.add(place, found._replace(kind=Kind(code)))
        elif above:
            self.remark(
                place,
                found.text,
                tr("It has no kind, so it takes that of the row above: {kind}.", kind=above.label),
            )
            self.add(place, found._replace(kind=above))
        else:
            self.add(place, found._replace(problem=_NO_KIND))

    def needs_kind(self, place: Location) -> bool:
        """False once the row has been dropped, or mended with a kind."""
        mend = self.decisions.mends.get(self._key(place), de.Mend())
        return mend is not None and mend.kind is None

    def _add_dropped(self, place: Location, found: Found, question: Question, reason: str) -> None:
        if self.decisions.answer(question):
            self._enter(place, found, Fate.DROPPED)
        else:
            self.add(place, found._replace(kind=None, problem=found.problem or reason))

    def add(self, place: Location, found: Found, exact: bool = False) -> None:
        """With `exact`, the text is from a program, so nothing in it is a typed blank, star or count."""
        mend = self.decisions.mends.get(self._key(place), de.Mend()) if self.decisions.mends else de.Mend()
        if mend is None:
            self._enter(place, found, Fate.DROPPED)
            return
        found = found._replace(kind=mend.kind) if mend.kind else found
        if not exact and mend.text is None and not found.problem and len(found.text) < 9 * MAX_LETTERS:
            found = self._as_meant(place, found)
        if changes := {name: value for name, value in mend._asdict().items() if value is not None}:
            found = found._replace(**changes, problem="")
        if found.plot and found.kind is not Kind.FILLER:
            self._plots_named.add(found.plot)
        elif found.plot and found.plot not in self._plots_named and found.plot not in self.title_cards:
            self.remark(place, found.plot, tr("A Filler belongs to no plot, so this was not read."))
        found = found._replace(plot=self.plot if found.plot is None else self._title(place, found.plot))
        found = self._with_usable_forms(place, found) if found.forms else found
        try:
            card = self._card(found, exact and mend.text is None)
        except BadCard as error:
            self._enter(place, found, Fate.LEFT_OUT, str(error))
            self.leave_out(place, found.text, str(error))
            return
        kept = self.spares if found.spare and card.plot else self.cards
        if len(kept) + found.copies > self._most:
            raise BadFile(
                tr(
                    "{place}: This takes the deck past the limit of {most} cards.",
                    place=self.placed(place),
                    most=MAX_CARDS,
                )
            )
        if not found.text.isascii() and _GARBLED.search(found.text):
            self.remark(
                place, found.text, tr("Some letters seem to have been garbled before the file was saved.")
            )
        self._enter(place, found._replace(text=card.text), Fate.KEPT if found.copies else Fate.DROPPED)
        kept += [card] * found.copies

    def _with_usable_forms(self, place: Location, found: Found) -> Found:
        """A bad form does not cost the card."""
        usable: list[Inflection] = []
        for each in found.forms if found.kind else ():
            try:
                if found.kind is not Kind.FILLER:
                    raise BadCard(tr("Only a Filler can have forms."))
                tidy_card(Kind.FILLER, "x", forms=[*usable, each])
                usable.append(each)
            except BadCard as error:
                self.remark(
                    place,
                    f"{each.text} {each.short}",
                    " ".join([str(error), tr("The card is kept without this form.")]),
                )
        return found._replace(forms=tuple(usable)) if found.kind else found

    def open_plot(self, place: Location, title: str, picture: str = "", backdrop: str = "") -> None:
        """The Segments that follow belong to it, unless they name another. With no title, to none."""
        self.plot = self._title(place, title)
        if fault := picture_fault(tidy_picture(picture)):
            self.remark(place, picture, " ".join([fault, tr("The plot has no picture.")]))
            picture = ""
        if self.plot:
            known = self.title_cards.get(self.plot, TitleCard())
            backdrop = excerpt(backdrop, MAX_TITLE) or known.backdrop
            self.title_cards[self.plot] = make_title_card(self.plot, picture or known.picture, backdrop)

    def _title(self, place: Location, typed: str) -> str:
        title = excerpt(typed, MAX_TITLE)
        if title != tidy(typed[: 8 * MAX_TITLE]):
            self.remark(
                place,
                typed,
                tr("The plot’s title was cut to the limit of {most} characters.", most=MAX_TITLE),
            )
        return title

    def _card(self, found: Found, exact: bool) -> Card:
        if found.problem or not found.kind:
            raise BadCard(found.problem or _NO_KIND)
        if found.copies < 0 or (found.copies > 1 and len(self.cards) + found.copies > self._most):
            raise BadCard(
                tr(
                    "{copies} copies do not fit within the limit of {most} cards.",
                    copies=found.copies,
                    most=MAX_CARDS,
                )
            )
        make = tidy_card if exact else make_card
        return make(found.kind, found.text, found.short, found.picture, found.plot or "", found.forms)

    def _as_meant(self, place: Location, found: Found) -> Found:
        text, copies = found.text, found.copies
        for style, pattern in _COUNTS.items():
            if count := pattern.search(text):
                unclear = style == "after" and self.most_have_counts
                code = self._doubt(Question(Topic.COUNTS, style), [de.COPIES, de.DROP], place, text, unclear)
                text = text if code == de.TEXT else text[: count.start()] + text[count.end() :]
                copies *= int(count[count.lastindex or 1]) if code == de.COPIES else 1
        if "_" in text and (joined := _DASHED_BLANK.sub(STORED_BLANK, text)) != text:
            self.remark(place, text, tr("The broken line was read as one blank."))
            text = joined
        if found.kind is not Kind.FILLER:
            text = WORDED_BLANK.sub("[blank]", text)
            for style, pattern in _BLANKS.items():
                question, blanked = Question(Topic.BLANKS, style), pattern.sub(_as_blank, text)
                if blanked != text and self._doubt(question, [de.BLANK], place, text) == de.BLANK:
                    text = blanked
        if self.prompts and found.kind:
            text = as_card_text(text, found.kind)
        return found._replace(text=text, copies=copies)

    def _doubt(
        self, question: Question, codes: list[str], place: Location, text: str, unclear: bool = False
    ) -> str:
        certainty = Certainty.UNCLEAR if unclear else Certainty.GUESSED
        options = map(Option, [*codes, de.TEXT])
        return self.decisions.decide(question, de.TEXT, certainty, options, excerpt(text), self.placed(place))

    def _enter(self, place: Location, found: Found, fate: Fate, reason: str = "") -> None:
        kind, text, copies, short, picture, *_ = found
        text = text[: 9 * MAX_LETTERS]
        self.entries.append(
            Entry(
                self._key(place),
                self.placed(place),
                fate,
                kind,
                text,
                copies,
                short,
                picture,
                reason,
                "" if kind is Kind.FILLER else found.plot or "",
                found.forms,
            )
        )

    def _key(self, place: Location) -> str:
        unit = "" if place.unit in ("row", "line", "card") else place.unit
        return f"{self.sheet}{'!' if self.sheet else ''}{unit}{place.column}{place.number}"

    def remark(self, place: Location | str, text: str, reason: str) -> None:
        self._note(Note(self.placed(place), excerpt(text), reason))

    def leave_out(self, place: Location | str, text: str, reason: str) -> None:
        self._note(Note(self.placed(place), excerpt(text), reason, left_out=True))

    def above_cards(self, place: Location, text: str) -> None:
        """The first thing above the cards is their title. Whatever may be a card is asked about."""
        if (has_blank(text) or _LIKE_A_CARD.search(text)) and not _NO_CARD.search(text):
            self.add_kindless(place, Found(None, text))
        elif self.title:
            self.remark(place, text, _ABOVE_THE_CARDS)
        else:
            self.remark(place, text, tr("This was read as the title."))
            self.title = tidy(text.strip("#*= ").replace(" | ", ", "))

    def about(self, place: Location, word: str, text: str) -> None:
        """Something that is said of the whole deck, as in "Title: Lunch"."""
        if label(word) in NAME_WORDS:
            if self.title not in ("", tidy(text)):
                self.remark(place, self.title, tr("This name gave way to a later one."))
            self.title = tidy(text)
        elif label(word) not in LANGUAGE_WORDS:
            self.remark(place, f"{word}: {text}", _ABOVE_THE_CARDS)
        elif tag := language_named(tidy(text)):
            self._stated_language = tag
        else:
            self.remark(place, text, tr("This is not a language’s code, such as en, fr or pt-BR."))

    def pack(self, name: str = "") -> Pack:
        plots = tuple(self.title_cards.values()), tuple(self.spares)
        return Pack(
            name, tuple(self.cards), tuple(self.notes), tuple(self.entries), tuple(self.grids), *plots
        )

    def _note(self, note: Note) -> None:
        self.notes.append(note)
        if len(self.notes) > 4 * self._most:
            first = min(self.notes, key=lambda note: not note.left_out)
            raise BadFile(
                " ".join(
                    [
                        tr("The file has far more entries than the limit of {most} cards.", most=MAX_CARDS),
                        str(first),
                    ]
                )
            )

    def placed(self, place: Location | str) -> str:
        parts = [self.within, place] if isinstance(place, str) else [self.within, *place.words]
        words = ", ".join(filter(None, parts))
        return words[:1].upper() + words[1:]
