"""Advice on a deck: its mix of kinds, the wording of its cards, and how many players it can serve.

`weigh` and `warnings_for` are cheap. A `Trial` plays whole games, so it runs a step at a time.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from storytable.arguments import checked
from storytable.language import listed, tr, trn
from storytable.storytime.bots import choose_move
from storytable.storytime.cards.card import Card, Kind
from storytable.storytime.cards.deck import MAX_CARDS, Deck
from storytable.storytime.cards.languages import ENGLISH, is_english
from storytable.storytime.cards.marks import BLANK, STAR
from storytable.storytime.cards.prose import stand_in_card
from storytable.storytime.play.actions import apply
from storytable.storytime.play.dealing import new_game, why_unplayable
from storytable.storytime.play.game import MAX_PLAYERS, MIN_PLAYERS, Ending, Game, Level
from storytable.storytime.play.seat_view import view

SHARES = {Kind.STAGE: 1, Kind.BRIDGE: 2, Kind.END: 1, Kind.FILLER: 2}
_MOST_SHARES = MAX_CARDS // sum(SHARES.values())


def card_count(n: int) -> str:
    return trn("{n} card", "{n} cards", n)


def kind_count(kind: Kind, n: int) -> str:
    """A label, as in "2 Bridges"."""
    match kind:
        case Kind.STAGE:
            return trn("{n} Stage", "{n} Stages", n)
        case Kind.BRIDGE:
            return trn("{n} Bridge", "{n} Bridges", n)
        case Kind.END:
            return trn("{n} End", "{n} Ends", n)
        case Kind.FILLER:
            return trn("{n} Filler", "{n} Fillers", n)


@dataclass(frozen=True)
class Balance:
    """`goal` is the smallest deck in the right shares that holds these cards, and a Filler for each blank.

    `to_add` and `blanks_to_add` lead there. They are all 0 once every count is within a tenth of its goal.
    """

    counts: dict[Kind, int]
    blanks: int
    goal: dict[Kind, int]
    to_add: dict[Kind, int]
    blanks_to_add: int

    @property
    def balanced(self) -> bool:
        return not any(self.to_add.values()) and not self.blanks_to_add

    @property
    def advice(self) -> str:
        if self.balanced:
            return tr("The deck is well balanced.")
        add = listed([kind_count(kind, more) for kind, more in self.to_add.items() if more > 0])
        take = listed([kind_count(kind, -more) for kind, more in self.to_add.items() if more < 0])
        sentences = [
            add and tr("To add: {cards}.", cards=add),
            take and tr("To take out: {cards}.", cards=take),
            self._advice_on_blanks if self.blanks_to_add else "",
        ]
        return " ".join([each for each in sentences if each])

    @property
    def _advice_on_blanks(self) -> str:
        n = self.blanks_to_add
        if n < 0:
            return trn("Take out {n} blank.", "Take out {n} blanks.", -n)
        if self.blanks:
            return trn(
                "Work {n} more blank into the Stages, Bridges and Ends.",
                "Work {n} more blanks into the Stages, Bridges and Ends.",
                n,
            )
        return trn(
            "Work {n} blank into the Stages, Bridges and Ends.",
            "Work {n} blanks into the Stages, Bridges and Ends.",
            n,
        )


@checked
def weigh(cards: Sequence[Card]) -> Balance:
    """
    >>> weigh([Card(Kind.STAGE, "I met _____."), Card(Kind.FILLER, "a yak")]).advice
    'To add: 2 Bridges, 1 End and 1 Filler. Work 1 more blank into the Stages, Bridges and Ends.'
    """
    kinds = [card.kind for card in cards]
    counts = {kind: kinds.count(kind) for kind in Kind}
    blanks = sum([card.text.count(BLANK) for card in cards])
    size = min(_MOST_SHARES, max(1, *[-(-counts[kind] // share) for kind, share in SHARES.items()]))
    goal = {kind: size * share for kind, share in SHARES.items()}
    to_add = {kind: goal[kind] - counts[kind] for kind in Kind}
    if all(10 * abs(to_add[kind]) <= goal[kind] for kind in Kind):
        to_add = dict.fromkeys(Kind, 0)
    fillers = counts[Kind.FILLER] + to_add[Kind.FILLER]
    return Balance(
        counts, blanks, goal, to_add, fillers - blanks if 10 * abs(fillers - blanks) > fillers else 0
    )


class _Check(NamedTuple):
    pattern: re.Pattern[str]
    warning: str  # with what the pattern's group matched as its {words}
    english: bool  # It knows only English.


def _always(pattern: str, warning: str) -> _Check:
    return _Check(re.compile(pattern), warning, english=False)


def _in_english(pattern: str, warning: str) -> _Check:
    return _Check(re.compile(pattern), warning, english=True)


_DETERMINER = r"(?i)\b(an?|the|my|your|his|its|our|their|some|these|those|every|another) [“\"‘']?"
_NUMBERED_VERB = r" ((?:was|were|is|are|has|have|does)(?:n[’']t)?)\b"
_BLANK_CHECKS = (
    _in_english(
        _DETERMINER + BLANK, tr("Take out “{words}” before the blank: a Filler brings its own “a” or “the”.")
    ),
    _in_english(
        rf"{BLANK}([’'-]?[A-Za-z]+)", tr("“{words}” is joined to the blank, and will not suit every Filler.")
    ),
    _in_english(rf"\b([A-Za-z]+){BLANK}", tr("Put a space between “{words}” and the blank.")),
    _in_english(
        BLANK + _NUMBERED_VERB, tr("“{words}” after a blank will not suit both “a goose” and “six geese”.")
    ),
    _always(rf"{BLANK} {BLANK}(?!⟨)", tr("Two blanks are side by side. Each will take a Filler of its own.")),
)
_STAR_CHECKS = (
    _in_english(_DETERMINER + STAR, tr("Take out “{words}” before the star: its name brings its own “the”.")),
    _in_english(
        rf"{STAR}([’'-]?[A-Za-z]+)", tr("“{words}” is joined to the star, and will not suit every Filler.")
    ),
    _in_english(
        STAR + _NUMBERED_VERB, tr("“{words}” after the star will not suit both “the goose” and “the geese”.")
    ),
)
_SEGMENT_CHECKS = (
    _in_english(
        r"^[“\"]?(He|She|They|His|Her|Their)\b",
        tr("“{words}” leans on another card, and any card may come before."),
    ),
    _always(r"^[¿¡]?[a-zß-öø-ÿ](?![A-Z])", tr("Start with a capital letter: this card begins a sentence.")),
    _always(
        r"(?:[A-Za-zÀ-ÖØ-öø-ÿ0-9_,;:⟩])$", tr("Finish with a full stop, or it will run into the next card.")
    ),
    _always(
        r"(?i)([({<] ?blank ?[)}>]|\[ blank \]|＿+|-{4,}|\.{5,}|…{2,})",
        tr("“{words}” is not a blank. Type __ for one."),
    ),
    _always(r"(?i)([({<] ?star ?[)}>])", tr("“{words}” does not name the star. Type [star] for that.")),
)
_FILLER_CHECKS = (
    _always(r"(?<!\.\w)(?<!\.)[.!?]$", tr("Leave off the final mark: a Filler may land in mid-sentence.")),
    _in_english(
        r"^(An?|The) [a-z]",
        tr("Start with a small letter: “{words}” gets its capital when it opens a sentence."),
    ),
    _always(r",\s|[“”„«»\"]", tr("Commas and quotation marks in a Filler can tangle the sentence round it.")),
    _always(r"(?i)([\[⟨]star[\]⟩])", tr("A Filler cannot name the star, so “{words}” will show as it is.")),
)
_PUNCTUATION = str.maketrans(dict.fromkeys(".,;:!?\"'“”‘’…-–—", ""))


@checked
def warnings_for(card: Card, language: str = ENGLISH) -> tuple[str, ...]:
    """What may read badly on one card, whatever it is played with."""
    return _warnings_for(card, is_english(language))


@lru_cache(maxsize=2 * MAX_CARDS)
def _warnings_for(card: Card, english: bool) -> tuple[str, ...]:
    checks: tuple[_Check, ...] = _FILLER_CHECKS if card.kind is Kind.FILLER else _SEGMENT_CHECKS
    if card.mentions_star:
        checks = _STAR_CHECKS + checks
    if card.blanks:
        checks = _BLANK_CHECKS + checks
    found = [
        check.warning.format(words="".join(match.groups()))
        for check in checks
        if (english or not check.english) and (match := check.pattern.search(card.text))
    ]
    if card.kind is Kind.STAGE and _names_star_first(card):
        found.append(
            tr("A Stage can name the star only after its blank: the star is the story’s first Filler.")
        )
    return tuple(found)


def _names_star_first(card: Card) -> bool:
    return card.mentions_star and STAR in card.text.partition(BLANK)[0]


@checked
def star_warning(cards: Sequence[Card], language: str = ENGLISH) -> str | None:
    """For a deck that can tell a story in which the star is named before there is one."""
    early = {card.kind for card in cards if _names_star_first(card)}
    somebody = stand_in_card("somebody", language).text
    if Kind.STAGE in early:
        return tr(
            "A Stage names the star before any blank, so its stories will say “{somebody}” there.",
            somebody=somebody,
        )
    blankless = sum(card.kind is Kind.STAGE and not card.blanks for card in cards)
    if not (early and blankless):
        return None
    return trn(
        "With {n} Stage that cannot take a Filler, a story may have no star when a card "
        "names it, and will say “{somebody}”. Give every Stage a blank.",
        "With {n} Stages that cannot take a Filler, a story may have no star when a card "
        "names it, and will say “{somebody}”. Give every Stage a blank.",
        blankless,
        somebody=somebody,
    )


@lru_cache(maxsize=2 * MAX_CARDS)
def double_key(card: Card) -> str:
    """Two cards with the same key say the same, apart from capitals and punctuation."""
    return " ".join(card.text.casefold().translate(_PUNCTUATION).split()) or card.text


@checked
def doubles(cards: Sequence[Card]) -> dict[int, int]:
    """From the position of each repeat to that of the first card like it."""
    first: dict[str, int] = {}
    originals = [first.setdefault(double_key(card), index) for index, card in enumerate(cards)]
    return {index: original for index, original in enumerate(originals) if original != index}


@checked
def warnings(cards: Sequence[Card], language: str = ENGLISH) -> dict[int, tuple[str, ...]]:
    """By position, for the cards that have any."""
    english = is_english(language)
    repeats = doubles(cards)
    found = {}
    for index, card in enumerate(cards):
        double = (tr("This is a double: an earlier card says the same."),) if index in repeats else ()
        if reasons := double + _warnings_for(card, english):
            found[index] = reasons
    return found


CARDS_FOR_TWO = 36  # in the right shares, this many last for a game of two


def too_few_for_two(cards: Sequence[Card]) -> str | None:
    """
    >>> too_few_for_two([Card(Kind.FILLER, "a yak")] * 12)
    'Two players need about 36 cards, so write 24 more.'
    """
    if len(cards) >= CARDS_FOR_TWO:
        return None
    return trn(
        "Two players need about {cards} cards, so write {n} more.",
        "Two players need about {cards} cards, so write {n} more.",
        CARDS_FOR_TWO - len(cards),
        cards=CARDS_FOR_TWO,
    )


TRIAL_GAMES = 10
TRIAL_FAILURES = 1
TRIAL_CARDS = 500
_MOVES_IN_A_STEP = 12
_MOST_TURNS_A_STORY = 80


@dataclass(frozen=True)
class Trial:
    """Seeded games between Normal computer players, on the printed rules.

    A deck serves a table if it lasts for all the stories in 9 games of 10. Each table that is tried halves
    the sizes still in doubt, which lie above `served` and below `unserved`.
    """

    deck: Deck
    served: int = MIN_PLAYERS - 1
    unserved: int = MAX_PLAYERS + 1
    played: int = 0
    failed: int = 0
    game: Game | None = None

    def __post_init__(self) -> None:
        checked.fields(self)

    @property
    def done(self) -> bool:
        return self.unserved - self.served == 1

    @property
    def players(self) -> int:
        return self.served if self.served >= MIN_PLAYERS else 0

    @property
    def progress(self) -> float:
        tables_left = (self.unserved - self.served - 1).bit_length()
        return 1 - (tables_left - self.played / TRIAL_GAMES) / (MAX_PLAYERS - MIN_PLAYERS + 1).bit_length()

    @cached_property
    def summary(self) -> str:
        if not self.done:
            return ""
        if problem := why_unplayable(self.deck):
            return " ".join([tr("It cannot be played by itself yet."), problem])
        if self.players:
            served = (
                tr("In simulated games it served 2 players.")
                if self.players == MIN_PLAYERS
                else tr("In simulated games it served up to {most} players.", most=self.players)
            )
            more = tr("With more, it may run out before the last story.")
            return served if self.players == MAX_PLAYERS else f"{served} {more}"
        if few := too_few_for_two(self.deck.cards):
            return " ".join(
                [tr("Simulated games ran out of cards."), few, tr("Or mix it with another deck.")]
            )
        mend = (
            tr("Add more of every kind, or mix it with another deck.")
            if weigh(self.deck.cards).balanced
            else tr("Add what it lacks, or mix it with another deck.")
        )
        return " ".join([tr("Simulated games ran out of cards or dragged on, even for 2 players."), mend])

    def step(self) -> "Trial":
        """Deal one game, or make a few moves in it."""
        if self.done:
            return self
        table = (self.served + self.unserved) // 2
        game = self.game
        if game is None:
            deck = _scaled_down(self.deck)
            if why_unplayable(deck, table):
                return Trial(self.deck, self.served, table)
            return replace(self, game=new_game([""] * table, deck, seed=100 * table + self.played))
        for _ in range(_MOVES_IN_A_STEP):
            game = apply(game, choose_move(view(game, game.current), Level.NORMAL, game.seed + game.turn))
            if game.over or game.turn > _MOST_TURNS_A_STORY * (len(game.finished) + 2):
                return self._counted(table, lasted=game.ending is Ending.TARGET)
        return replace(self, game=game)

    def _counted(self, table: int, lasted: bool) -> "Trial":
        played, failed = self.played + 1, self.failed + (not lasted)
        if failed > TRIAL_FAILURES:
            return Trial(self.deck, self.served, table)
        if played - failed >= TRIAL_GAMES - TRIAL_FAILURES:
            return Trial(self.deck, table, self.unserved)
        return Trial(self.deck, self.served, self.unserved, played, failed)


def _scaled_down(deck: Deck) -> Deck:
    """A move costs time for every card, so a smaller deck of the same mix stands in for a big one."""
    size = len(deck.cards)
    if size <= TRIAL_CARDS:
        return deck
    cards = sorted(deck.cards, key=lambda card: card.shape)
    return replace(deck, cards=tuple([cards[index * size // TRIAL_CARDS] for index in range(TRIAL_CARDS)]))


def run_trial(deck: Deck) -> Trial:
    trial = Trial(deck)
    while not trial.done:
        trial = trial.step()
    return trial
