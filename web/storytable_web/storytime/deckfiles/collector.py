"""Turning what a reader finds into one pack's cards, entries and notes."""

import re
from typing import NamedTuple

from storytable.language_tags import language_tag
from storytable.pictures import picture_fault, tidy_picture
from storytable.storytime.cards.card import MAX_LETTERS, MAX_TITLE, BadCard, Card, Kind, make_card, tidy_card
from storytable.storytime.cards.deck import MAX_CARDS
from storytable.storytime.cards.marks import BLANK as STORED_BLANK
from storytable.storytime.cards.plot import TitleCard, make_title_card
from storytable.words import tidy
from storytable_web.storytime.deckfiles import decisions as de
from storytable_web.storytime.deckfiles.decisions import Certainty, Decisions, Option, Question, Topic
from storytable_web.storytime.deckfiles.labels import (
    KIND_NAMES,
    NAME_WORDS,
    WORDED_BLANK,
    has_blank,
    is_prompt_word,
    kind_of,
    label,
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
    "brackets": re.compile(r"\[(?! ?(?:blank|star) ?\])[^\W\d_][\w ’'-]{1,24}\]", re.IGNORECASE),
}
_DASHED_BLANK = re.compile(r"(?:\\_){2,}(?!_)|(?<!\w)_(?: _){2,}(?!\w)")
_LIKE_A_CARD = re.compile(r"\A[a-z]|[.!?…。][”\"’')]*\Z")
_NO_CARD = re.compile(r"\A#+ | (?:blank|gap|underscore)s?\b")  # a heading, or how to write a blank
_GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf]|â€")


class Location(NamedTuple):
    unit: str
    number: int
    column: str = ""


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
        self.plot = ""  # of the heading above
        self.entries: list[Entry] = []
        self.notes: list[Note] = []
        self.grids: list[Grid] = []
        self.title = self.language = ""
        self.prompts = False
        self.most_have_counts = False
        self._most = most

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
        self.prompts |= bool(code) and is_prompt_word(word)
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
        reason = f"The card has no kind. Use {KIND_NAMES}."
        if code == de.DROP:
            self._add_dropped(place, found, question, reason)
        elif code != de.ABOVE:
            self.add(place, found._replace(kind=Kind(code)))
        elif above:
            self.remark(place, found.text, f"It has no kind, so it is {above.a_label} like the row above.")
            self.add(place, found._replace(kind=above))
        else:
            self.add(place, found._replace(problem=reason))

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
        found = found._replace(plot=self.plot if found.plot is None else self._title(place, found.plot))
        try:
            card = self._card(found, exact and mend.text is None)
        except BadCard as error:
            self._enter(place, found, Fate.LEFT_OUT, str(error))
            self.leave_out(place, found.text, str(error))
            return
        kept = self.spares if found.spare and card.plot else self.cards
        if len(kept) + found.copies > self._most:
            raise BadFile(f"{self.placed(place)}: This takes the deck past the limit of {MAX_CARDS:,} cards.")
        if not found.text.isascii() and _GARBLED.search(found.text):
            self.remark(
                place, found.text, "Some letters seem to have been garbled before the file was saved."
            )
        self._enter(place, found._replace(text=card.text), Fate.KEPT if found.copies else Fate.DROPPED)
        kept += [card] * found.copies

    def open_plot(self, place: Location, title: str, picture: str = "", backdrop: str = "") -> None:
        """The Segments that follow belong to it, unless they name another. With no title, to none."""
        self.plot = self._title(place, title)
        if fault := picture_fault(tidy_picture(picture)):
            self.remark(place, picture, f"{fault} The plot has no picture.")
            picture = ""
        if self.plot:
            known = self.title_cards.get(self.plot, TitleCard())
            backdrop = excerpt(backdrop, MAX_TITLE) or known.backdrop
            self.title_cards[self.plot] = make_title_card(self.plot, picture or known.picture, backdrop)

    def _title(self, place: Location, typed: str) -> str:
        title = excerpt(typed, MAX_TITLE)
        if title != tidy(typed[: 8 * MAX_TITLE]):
            self.remark(place, typed, f"The plot’s title was cut to the limit of {MAX_TITLE} characters.")
        return title

    def _card(self, found: Found, exact: bool) -> Card:
        if found.problem or not found.kind:
            raise BadCard(found.problem or f"The card has no kind. Use {KIND_NAMES}.")
        if found.copies < 0 or (found.copies > 1 and len(self.cards) + found.copies > self._most):
            raise BadCard(f"{found.copies:,} copies do not fit within the limit of {MAX_CARDS:,} cards.")
        make = tidy_card if exact else make_card
        return make(found.kind, found.text, found.short, found.picture, found.plot or "")

    def _as_meant(self, place: Location, found: Found) -> Found:
        text, copies = found.text, found.copies
        for style, pattern in _COUNTS.items():
            if count := pattern.search(text):
                unclear = style == "after" and self.most_have_counts
                code = self._doubt(Question(Topic.COUNTS, style), [de.COPIES, de.DROP], place, text, unclear)
                text = text if code == de.TEXT else text[: count.start()] + text[count.end() :]
                copies *= int(count[count.lastindex or 1]) if code == de.COPIES else 1
        if "_" in text and (joined := _DASHED_BLANK.sub(STORED_BLANK, text)) != text:
            self.remark(place, text, "The broken line was read as one blank.")
            text = joined
        if found.kind is not Kind.FILLER:
            text = WORDED_BLANK.sub("[blank]", text)
            for style, pattern in _BLANKS.items():
                question = Question(Topic.BLANKS, style)
                if pattern.search(text) and self._doubt(question, [de.BLANK], place, text) == de.BLANK:
                    text = pattern.sub("[blank]", text)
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
            self.remark(place, text, "This is above the cards, so it was not read as one.")
        else:
            self.remark(place, text, "This was read as the title.")
            self.title = tidy(text.strip("#*= ").replace(" | ", ", "))

    def about(self, place: Location, word: str, text: str) -> None:
        """Something that is said of the whole deck, as in "Title: Lunch"."""
        if label(word) in NAME_WORDS:
            if self.title not in ("", tidy(text)):
                self.remark(place, self.title, "This name gave way to a later one.")
            self.title = tidy(text)
        elif label(word) != "language":
            self.remark(place, f"{word}: {text}", "This is above the cards, so it was not read as one.")
        elif tag := language_tag(text.strip()):
            self.language = tag
        else:
            self.remark(place, text, "This is not a language’s code, such as en, fr or pt-BR.")

    def pack(self, name: str = "") -> Pack:
        plots = tuple(self.title_cards.values()), tuple(self.spares)
        return Pack(
            name, tuple(self.cards), tuple(self.notes), tuple(self.entries), tuple(self.grids), *plots
        )

    def _note(self, note: Note) -> None:
        self.notes.append(note)
        if len(self.notes) > 4 * self._most:
            first = min(self.notes, key=lambda note: not note.left_out)
            raise BadFile(f"The file has far more entries than the limit of {MAX_CARDS:,} cards. {first}")

    def placed(self, place: Location | str) -> str:
        if isinstance(place, Location):
            place = f"{place.unit} {place.number}" + (f", column {place.column}" if place.column else "")
        words = f"{self.within}, {place}" if self.within else place
        return words[:1].upper() + words[1:]
