"""The four kinds of card, and how typed text becomes one."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from storytable.arguments import Checker, Limit
from storytable.documents import Data, Field
from storytable.errors import StorytableError
from storytable.language import tr, trc
from storytable.pictures import picture_fault, tidy_picture
from storytable.storytime.cards.marks import BLANK, STAR, forms_at, mark_blanks, mark_typed
from storytable.words import tidy

MAX_LETTERS = 300
MAX_BLANKS = 4
MAX_TITLE = 60
MAX_FORMS = 16
_FORM_CODE = re.compile("[a-z]{2,8}")


class BadCard(StorytableError):
    """A text cannot be a card of that kind."""


class Kind(StrEnum):
    STAGE = "stage"
    BRIDGE = "bridge"
    END = "end"
    FILLER = "filler"

    @property
    def label(self) -> str:
        match self:
            case Kind.STAGE:
                return trc("card", "Stage")
            case Kind.BRIDGE:
                return trc("card", "Bridge")
            case Kind.END:
                return trc("card", "End")
            case Kind.FILLER:
                return trc("card", "Filler")


Shape = tuple[Kind, int]


class Inflection(NamedTuple):
    """A Filler's text and short name in one form, such as "dat"."""

    form: str
    text: str = ""
    short: str = ""


class Card(NamedTuple):
    """A write-in Filler is textless to its holder: its `text` is what it says if nobody writes on it.

    `short` names a Filler the second time, and `picture` is emoji or a drawing. A card that has been dealt
    has an `id`, its position in the game's deck, which follows it from hand to story and is no part of `==`.
    `plot` is the title of the plot that a Segment's words belong to. `forms` are a Filler's other cases.
    """

    kind: Kind
    text: str
    write_in: bool = False
    short: str = ""
    picture: str = ""
    plot: str = ""
    forms: tuple[Inflection, ...] = ()
    id: int | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self[:-1] == other[:-1]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.text)

    @property
    def blanks(self) -> int:
        return self.text.count(BLANK)

    @property
    def shape(self) -> Shape:
        """All that the rules care about."""
        return self.kind, self.text.count(BLANK)

    @property
    def mentions_star(self) -> bool:
        return STAR in self.text and self.kind != Kind.FILLER

    @property
    def blank_forms(self) -> tuple[str, ...]:
        """The form that each blank asks for. The plain form is ""."""
        return forms_at(self.text, BLANK)

    def in_form(self, form: str) -> Inflection:
        """Just what the card has for that form, which may be nothing."""
        if not form:
            return Inflection("", self.text, self.short)
        return next((each for each in self.forms if each.form == form), Inflection(form))

    def with_form(self, words: Inflection) -> "Card":
        if not words.form:
            return self._replace(text=words.text, short=words.short)
        forms = {each.form: each for each in (*self.forms, words)}
        return self._replace(forms=tuple([each for _, each in sorted(forms.items()) if any(each[1:])]))

    @property
    def revealed(self) -> "Card":
        """As it reads in a story, where a write-in has words like any other Filler."""
        return self._replace(write_in=False)

    def reworded(self, like: "Card") -> "Card":
        """The same card of the game, with another's text, short name, forms and picture."""
        return self._replace(text=like.text, short=like.short, picture=like.picture, forms=like.forms)


@lru_cache(maxsize=10_000)  # Every change to a deck checks all of its cards.
@Checker(BadCard)
def check_card(
    kind: Kind,
    text: Annotated[str, Limit(most=MAX_LETTERS, called=tr("Card text"))],
    write_in: bool,
    short: Annotated[str, Limit(most=MAX_LETTERS, called=tr("Short name"))],
    picture: str,
    plot: Annotated[str, Limit(most=MAX_TITLE, called=tr("Plot title"))],
    forms: tuple[Inflection, ...],
    id: Annotated[int, Limit(0)] | None,
) -> None:
    """Refuses the fields of a card that could not be saved. A draft need not pass."""
    if kind is Kind.FILLER and BLANK in text:
        raise BadCard(tr("A Filler cannot have a blank of its own."))
    if BLANK in short:
        raise BadCard(tr("A short name cannot have a blank."))
    if picture and (fault := picture_fault(picture)):
        raise BadCard(fault)
    if len(forms) > MAX_FORMS:
        raise BadCard(tr("The card has more forms than the limit of {most}.", most=MAX_FORMS))
    if forms and kind is not Kind.FILLER:
        raise BadCard(tr("Only a Filler can have forms."))
    if len({each.form for each in forms}) < len(forms):
        raise BadCard(tr("The card has the same form twice."))
    for each in forms:
        if not _FORM_CODE.fullmatch(each.form):
            raise BadCard(tr("A form is named by a short code in small letters, such as dat."))
        check_card(kind, each.text, False, each.short, "", "", (), None)


@Checker(BadCard)
def make_card(
    kind: Kind,
    text: str,
    short: str = "",
    picture: str = "",
    plot: str = "",
    forms: Sequence[Inflection] = (),
) -> Card:
    """A card from what somebody typed, tidied and held to the limits. In a Segment, `[star]` is the star."""
    text = tidy(text)
    typed = kind is not Kind.FILLER and len(text) <= 4 * MAX_LETTERS
    return tidy_card(kind, mark_typed(text) if typed else text, short, picture, plot, forms)


@Checker(BadCard)
def tidy_card(
    kind: Kind,
    text: str,
    short: str = "",
    picture: str = "",
    plot: str = "",
    forms: Sequence[Inflection] = (),
) -> Card:
    """As `make_card`, for a stored card: there, `[star]` and `(dat)` are only words."""
    text = tidy(text)
    marked = mark_blanks(text) if len(text) <= 4 * MAX_LETTERS else text
    plot = "" if kind is Kind.FILLER else tidy(plot)
    tidied = [Inflection(*map(tidy, each)) for each in forms if kind is Kind.FILLER]
    kept = tuple(sorted([each for each in tidied if each.text or each.short]))
    card = Card(kind, marked, short=tidy(short), picture=tidy_picture(picture), plot=plot, forms=kept)
    if not card.text:
        raise BadCard(tr("The card has no text."))
    check_card(*card)
    if card.blanks > MAX_BLANKS:
        raise BadCard(
            tr("The card has {blanks} blanks, and the limit is {most}.", blanks=card.blanks, most=MAX_BLANKS)
        )
    return card


def write_forms(forms: Sequence[Inflection]) -> Data:
    """A member for the object that holds them, if there are any."""
    return {"forms": {each.form: [each.text, each.short] for each in forms}} if forms else {}


def read_forms(owner: Field) -> tuple[Inflection, ...]:
    """Each is a list of its text and its short name, or its text alone."""

    def read(form: str, entry: Field) -> Inflection:
        words = [entry.text()] if isinstance(entry.value, str) else entry.each(Field.text, most=2)
        return Inflection(form, *words)

    members = owner.get("forms", None).maybe(Field.members)
    if not members:
        return ()
    forms = tuple([read(form, entry) for form, entry in members.items()])
    check_card(Kind.FILLER, "", False, "", "", "", forms, None)
    return forms


def shipped_filler(entry: Data) -> Card:
    """From the package's own files, which the tests check."""
    forms = tuple(sorted([Inflection(form, *words) for form, words in entry.get("forms", {}).items()]))
    return Card(
        Kind.FILLER, entry["text"], False, entry.get("short", ""), entry.get("picture", ""), "", forms
    )


def write_card(card: Card) -> list[object]:
    """Its kind and its text; then `true` if it is a write-in; then an object, if it has any details."""
    entry: list[object] = [card.kind, card.text, True] if card.write_in else [card.kind, card.text]
    details = {
        "short": card.short or None,
        "picture": card.picture or None,
        "plot": card.plot or None,
        **write_forms(card.forms),
        "id": card.id,
    }
    details = {key: value for key, value in details.items() if value is not None}
    return [*entry, details] if details else entry
