"""Decks, and our own deck file."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Annotated, NamedTuple

from storytable.arguments import Checker, Limit, described
from storytable.covers import Cover, cover_fault, read_cover, write_cover
from storytable.documents import Data, Field, Format
from storytable.errors import StorytableError
from storytable.language import tr
from storytable.language_tags import language_tag
from storytable.pictures import is_picture
from storytable.storytime.cards.builtin import ALL_BUILTIN, builtin_keys, builtin_language, builtin_name
from storytable.storytime.cards.card import (
    MAX_LETTERS,
    BadCard,
    Card,
    Kind,
    Shape,
    check_card,
    read_forms,
    shipped_filler,
    tidy_card,
    write_card,
    write_forms,
)
from storytable.storytime.cards.forms import forms_asked
from storytable.storytime.cards.languages import ENGLISH, shipped_json
from storytable.storytime.cards.marks import BLANK
from storytable.storytime.cards.plot import (
    PLOTS_OFFERED,
    Heard,
    Plot,
    TitleCard,
    make_title_card,
    read_title_card,
    write_title_card,
)
from storytable.words import shortened, tidy

MAX_CARDS = 5000
MAX_NAME = 60
BUILTIN = builtin_keys(ENGLISH)
BUILTIN_NAMES = {key: builtin_name(key) for key in BUILTIN}
# The Segments that each built-in deck deals, before its Fillers. Seeds, links and saves rely on this order.
_DEALT = {
    (Kind.STAGE, 1): 36,
    (Kind.BRIDGE, 1): 20,
    (Kind.BRIDGE, 2): 2,
    (Kind.BRIDGE, 0): 50,
    (Kind.END, 1): 12,
    (Kind.END, 0): 24,
}


class BadDeck(StorytableError):
    """A deck is past a limit, or cannot be played."""


_checked = Checker(BadDeck)
# The fields of the built-in cards read so far. The tests check them, so that no tap has to.
_shipped_cards: set[tuple[object, ...]] = set()


class Source(NamedTuple):
    """A built-in deck within a deck, and the position of its first card there."""

    key: str
    start: int = 0


@dataclass(frozen=True)
class Deck:
    """`language` is a BCP 47 tag, such as "fr" or "pt-BR".

    `cards` are dealt. `spares` are further Segments of its plots, which only lend their words to those.
    A plot that a card names is given a title card, if it has none.
    """

    name: Annotated[str, Limit(most=MAX_NAME, called=tr("Deck name"))]
    cards: tuple[Card, ...] = ()
    language: str = ENGLISH
    title_cards: tuple[TitleCard, ...] = ()
    spares: tuple[Card, ...] = ()
    sources: tuple[Source, ...] = field(default=(), compare=False)
    cover: Cover = field(default_factory=Cover)

    def __post_init__(self) -> None:
        _checked.fields(self)
        if len(self.cards) > MAX_CARDS:
            raise BadDeck(
                tr(
                    "The deck has {cards} cards, and the limit is {most}.",
                    cards=len(self.cards),
                    most=MAX_CARDS,
                )
            )
        if max(len(self.spares), len(self.title_cards)) > MAX_CARDS:
            raise BadDeck(
                tr("The deck has more plots or spare Segments than the limit of {most}.", most=MAX_CARDS)
            )
        for card in self.every_card:
            if card[:] not in _shipped_cards:
                check_card(*card)
        if fault := cover_fault(self.cover):
            raise BadDeck(fault)
        self._settle_plots()
        if not (tag := language_tag(self.language)):
            raise BadDeck(
                tr("A language is a code such as en, fr or pt-BR, not {text}.", text=described(self.language))
            )
        object.__setattr__(self, "language", tag)

    def _settle_plots(self) -> None:
        if any(card.plot and card.kind is Kind.FILLER for card in self.cards):
            cards = [card._replace(plot="") if card.kind is Kind.FILLER else card for card in self.cards]
            object.__setattr__(self, "cards", tuple(cards))
        if any(card.kind is Kind.FILLER or not card.plot for card in self.spares):
            raise BadDeck(tr("A spare card must be a Segment of a plot."))
        titled: dict[str, TitleCard] = {}
        for each in self.title_cards:
            titled.setdefault(each.title, each)
        for title in dict.fromkeys([card.plot for card in self.every_card if card.plot]):
            titled.setdefault(title, TitleCard(title))
        for each in titled.values():
            if make_title_card(*each) != each:
                raise BadDeck(
                    f"The plot {described(each.title)} has stray spaces or marks in its title card."
                )
        object.__setattr__(self, "title_cards", tuple(titled.values()))

    @property
    def every_card(self) -> tuple[Card, ...]:
        return self.cards + self.spares

    def with_every_card(self, cards: Sequence[Card]) -> "Deck":
        """With other cards in the places of `every_card`."""
        size = len(self.cards)
        return replace(self, cards=tuple(cards[:size]), spares=tuple(cards[size:]))

    @cached_property
    def plots(self) -> tuple[Plot, ...]:
        lines: dict[str, dict[tuple[Kind, str], Card]] = {each.title: {} for each in self.title_cards}
        for card in self.every_card:
            if card.plot:
                lines[card.plot].setdefault((card.kind, card.text), card)
        return tuple([Plot(*each, tuple(lines[each.title].values())) for each in self.title_cards])

    @cached_property
    def playable_plots(self) -> tuple[Plot, ...]:
        """Those with a line, provided that some card which is dealt can take their words."""
        dealt = any(card.plot for card in self.cards)
        return tuple([plot for plot in self.plots if plot.segments and dealt])

    @cached_property
    def forms_asked(self) -> tuple[str, ...]:
        return forms_asked(self.every_card)

    def lines(self, title: str, shape: Shape) -> Sequence[Card]:
        return self._lines.get((title, shape), ())

    @cached_property
    def _lines(self) -> dict[tuple[str, Shape], list[Card]]:
        lines: dict[tuple[str, Shape], list[Card]] = {}
        for plot in self.plots:
            for line in plot.segments:
                lines.setdefault((plot.title, line.shape), []).append(line)
        return lines

    @cached_property
    def stand_ins(self) -> dict[Card, Card]:
        """Each line of a built-in plot that has been swapped out, and the line that took its place."""
        found: dict[Card, Card] = {}
        mine = _by_plot(self.every_card)
        for key, _ in self.sources:
            for title, shipped in _by_plot(builtin_deck(key).every_card).items():
                if len(lines := mine.get(title, [])) == len(shipped) and lines != shipped:
                    pairs = zip(shipped, lines, strict=True)
                    found |= {was: now for was, now in pairs if was not in lines and was.shape == now.shape}
        return found

    @cached_property
    def own(self) -> frozenset[int]:
        """The positions of the home-made cards, if they are fewer than the built-in ones, mixed or copied."""
        shipped = [range(start, start + len(builtin_deck(key).cards)) for key, start in self.sources]
        own = frozenset(range(len(self.cards))).difference(*shipped)
        if own and self.title_cards:
            copied = {card.text for key in self.built_in_keys for card in builtin_deck(key).every_card}
            own = frozenset([at for at in own if self.cards[at].text not in copied])
        return own if 2 * len(own) < len(self.cards) else frozenset()

    @cached_property
    def numbered(self) -> tuple[Card, ...]:
        """The cards as they are dealt: each has its position as its `id`."""
        return tuple([Card(*card[:-1], position) for position, card in enumerate(self.cards)])

    @cached_property
    def built_in_keys(self) -> tuple[str, ...]:
        """Of the built-in decks whose cards it may have: its sources, and any whose plot it has copied."""
        keys = tuple(dict.fromkeys([key for key, _ in self.sources]))
        others = {each.title for each in self.title_cards}.difference(*map(_titles_in, keys))
        likely = dict.fromkeys(BUILTIN + builtin_keys(self.language)) if others else {}
        return keys + tuple([key for key in likely if others & _titles_in(key)])

    @cached_property
    def written(self) -> Data:
        """As a saved game holds it, which is after every move. `saves.read_dealt_deck` reads it."""
        shipped = {key: builtin_deck(key) for key in self.built_in_keys}
        return {
            "name": self.name,
            "language": self.language,
            "sources": self.sources,
            **write_cover(self.cover),
            "plots": [write_title_card(each) for each in self.title_cards],
            "spares": _in_runs(self.spares, {key: deck.spares for key, deck in shipped.items()}),
            "cards": _in_runs(self.cards, {key: deck.cards for key, deck in shipped.items()}),
        }


def _by_plot(cards: tuple[Card, ...]) -> dict[str, list[Card]]:
    grouped: dict[str, list[Card]] = {}
    for card in cards:
        if card.plot:
            grouped.setdefault(card.plot, []).append(card)
    return grouped


def _in_runs(cards: tuple[Card, ...], shipped: dict[str, tuple[Card, ...]]) -> tuple[object, ...]:
    """Cards that follow one another in a built-in deck are named by its key and their positions."""
    places = {card: (key, at) for key, theirs in shipped.items() for at, card in enumerate(theirs)}
    written: list[object] = []
    for card in cards:
        key, at = places.get(card, ("", 0))
        run = written[-1] if written else None
        if not key:
            written.append(write_card(card))
        elif isinstance(run, dict) and (run["deck"], run["to"]) == (key, at):
            run["to"] += 1
        else:
            written.append({"deck": key, "from": at, "to": at + 1})
    return tuple(written)


@_checked
def mix_decks(decks: Sequence[Deck]) -> Deck:
    """Several decks as one, in the language that most of their cards are in, and with the first cover."""
    name = shortened(" + ".join(deck.name for deck in decks), MAX_NAME)
    sizes: Counter[str] = Counter()
    for deck in decks:
        sizes[deck.language] += len(deck.cards)
    language = max(sizes, key=sizes.__getitem__, default=ENGLISH)
    cards: list[Card] = []
    sources: list[Source] = []
    for deck in decks:
        sources += [Source(key, len(cards) + start) for key, start in deck.sources]
        cards += deck.cards
    title_cards = tuple([each for deck in decks for each in deck.title_cards])
    spares = tuple([card for deck in decks for card in deck.spares])
    cover = next((deck.cover for deck in decks if any(deck.cover)), Cover())
    return Deck(name, tuple(cards), language, title_cards, spares, tuple(sources), cover)


def _optional_text(entry: Field, key: str) -> str:
    return entry.get(key, None).maybe(Field.text) or ""


def _read_card(entry: Field) -> Card:
    kind = entry["kind"]
    kind.value = kind.text().strip().lower()
    short, picture, plot = [_optional_text(entry, key) for key in ("short", "picture", "plot")]
    try:
        return tidy_card(kind.choice(Kind), entry["text"].text(), short, picture, plot, read_forms(entry))
    except BadCard as error:
        entry.explain(str(error))


def _read(deck: Field) -> Deck:
    name = tidy(deck.get("name", "").text()) or tr("Untitled deck")
    cards = deck["cards"].each(_read_card, most=MAX_CARDS)
    title_cards = deck.get("plots", ()).each(read_title_card, most=MAX_CARDS)
    spares = deck.get("spares", ()).each(_read_card, most=MAX_CARDS)
    language = _optional_text(deck, "language").strip() or ENGLISH
    return Deck(name, cards, language, title_cards, spares, cover=read_cover(deck.get("cover", None)))


def card_as_object(card: Card) -> Data:
    details = {"short": card.short, "picture": card.picture, "plot": card.plot, **write_forms(card.forms)}
    return {"kind": card.kind, "text": card.text, **{key: text for key, text in details.items() if text}}


def _write(deck: Deck) -> Data:
    language = {} if deck.language == ENGLISH else {"language": deck.language}
    head, cards = {"name": deck.name, **language}, [card_as_object(card) for card in deck.cards]
    if not deck.title_cards and not any(deck.cover):
        return {**head, "cards": cards}
    plots, spares = list(map(write_title_card, deck.title_cards)), list(map(card_as_object, deck.spares))
    return {**head, **write_cover(deck.cover), "plots": plots, "cards": cards, "spares": spares}


def _from_version_1(deck: Data) -> Data:
    """Version 1 ignored the members that version 2 reads, so a file that used them otherwise still opens."""
    usable: dict[str, Callable[[str], object]] = {
        "language": language_tag,
        "short": lambda text: len(text) <= MAX_LETTERS and BLANK not in text,
        "picture": is_picture,
    }

    def cleaned(entry: Data) -> Data:
        return {
            key: value
            for key, value in entry.items()
            if key not in usable or (isinstance(value, str) and usable[key](value))
        }

    deck = cleaned(deck)
    if isinstance(cards := deck.get("cards"), list) and len(cards) <= MAX_CARDS:
        deck["cards"] = [cleaned(card) if isinstance(card, dict) else card for card in cards]
    return deck


def _from_version_2(deck: Data) -> Data:
    """It had no plots, forms or cover, so members with their names meant something else."""

    def without(entry: Data, *keys: str) -> Data:
        return {key: value for key, value in entry.items() if key not in keys}

    deck = without(deck, "plots", "spares", "cover")
    if isinstance(cards := deck.get("cards"), list) and len(cards) <= MAX_CARDS:
        deck["cards"] = [without(card, "plot", "forms") if isinstance(card, dict) else card for card in cards]
    return deck


DECK = Format("storytable/deck", tr("Deck"), 3, _read, _write, {1: _from_version_1, 2: _from_version_2})


def load_deck(json_text: str | bytes) -> Deck:
    return DECK.load(json_text)


@_checked
def dump_deck(deck: Deck) -> str:
    for card in deck.every_card:
        tidy_card(card.kind, card.text)  # A game can hold cards that a deck file cannot, such as empty ones.
    return DECK.dump(deck)


def builtin_deck(key: str) -> Deck:
    if key not in ALL_BUILTIN:
        raise BadDeck(tr("There is no built-in deck called {key}.", key=described(key)))
    return _shipped_deck(key)


@cache
def builtin_fillers(key: str) -> tuple[Card, ...]:
    return tuple([shipped_filler(entry) for entry in shipped_json(f"decks/{key}")["fillers"]])


@cache
def _shipped_deck(key: str) -> Deck:
    """Each plot gives an even share of the Segments that are dealt, and the rest of its lines are spare."""
    plots = [shipped_json(f"plots/{key}/{name}") for name in shipped_json(f"decks/{key}")["plots"]]
    dealt: dict[Shape, list[Card]] = {shape: [] for shape in _DEALT}
    spares: list[Card] = []
    for number, plot in enumerate(plots):
        lines = [
            Card(Kind(entry["kind"]), entry["text"], picture=entry["picture"], plot=plot["title"])
            for entry in plot["cards"]
        ]
        for shape, count in _DEALT.items():
            alike, share = (
                [line for line in lines if line.shape == shape],
                len(range(number, count, len(plots))),
            )
            dealt[shape] += alike[:share]
            spares += alike[share:]
    cards = (*[card for alike in dealt.values() for card in alike], *builtin_fillers(key))
    _shipped_cards.update([card[:] for card in (*cards, *spares)])
    title_cards = tuple([TitleCard(plot["title"], plot["picture"], plot["backdrop"]) for plot in plots])
    return Deck(builtin_name(key), cards, builtin_language(key), title_cards, tuple(spares), (Source(key),))


def builtin_decks() -> dict[str, Deck]:
    return {key: builtin_deck(key) for key in BUILTIN}


def _titles_in(key: str) -> set[str]:
    return {each.title for each in builtin_deck(key).title_cards}


def decks_with_new_plots(heard: Heard, stories: int | None, first: str = BUILTIN[0]) -> tuple[str, ...]:
    """One language's decks from `first` on, until even the last story has a full choice of untold plots.

    Where that cannot be had, all of them, so that the plots longest untold are among theirs.
    With no set number of `stories` a game lasts as long as its cards, so it gets the one deck least heard.
    """
    alike = builtin_keys(builtin_language(first))
    at, keys, untold = alike.index(first), list[str](), 0
    in_turn = alike[at:] + alike[:at]
    if not stories:
        when = {title: number for number, title in enumerate(heard.plots, 1)}
        return (min(in_turn, key=lambda key: sorted([when.get(title, 0) for title in _titles_in(key)])),)
    for key in in_turn:
        if new := _titles_in(key).difference(heard.plots):
            keys.append(key)
            untold += len(new)
        if untold >= stories + PLOTS_OFFERED - 1:
            return tuple(keys)
    return alike
