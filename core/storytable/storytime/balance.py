"""Advice on a deck: its mix of kinds, the wording of its cards, and how many players it can serve.

`weigh` and `warnings_for` are cheap. A `Trial` plays whole games, so it runs a step at a time.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from storytable.arguments import checked
from storytable.language import listed
from storytable.storytime.bots import choose_move
from storytable.storytime.cards.card import Card, Kind
from storytable.storytime.cards.deck import MAX_CARDS, Deck
from storytable.storytime.cards.languages import ENGLISH, is_english
from storytable.storytime.cards.marks import BLANK, STAR
from storytable.storytime.play.actions import apply
from storytable.storytime.play.dealing import new_game, why_unplayable
from storytable.storytime.play.game import MAX_PLAYERS, MIN_PLAYERS, Ending, Game, Level
from storytable.storytime.play.seat_view import view
from storytable.words import counted

SHARES = {Kind.STAGE: 1, Kind.BRIDGE: 2, Kind.END: 1, Kind.FILLER: 2}
_MOST_SHARES = MAX_CARDS // sum(SHARES.values())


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
            return "The deck is well balanced."
        sentences = []
        for verb, sign in (("Add", 1), ("Take out", -1)):
            cards = [
                counted(sign * more, kind.label) for kind, more in self.to_add.items() if sign * more > 0
            ]
            if cards:
                sentences.append(f"{verb} {listed(cards)}.")
        if blanks := self.blanks_to_add:
            many = counted(abs(blanks), "blank" if blanks < 0 or not self.blanks else "more blank")
            sentences.append(
                f"Work {many} into the Stages, Bridges and Ends." if blanks > 0 else f"Take out {many}."
            )
        return " ".join(sentences)


@checked
def weigh(cards: Sequence[Card]) -> Balance:
    """
    >>> weigh([Card(Kind.STAGE, "I met _____."), Card(Kind.FILLER, "a yak")]).advice
    'Add 2 Bridges, 1 End and 1 Filler. Work 1 more blank into the Stages, Bridges and Ends.'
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
    warning: str
    english: bool  # It knows only English.


def _always(pattern: str, warning: str) -> _Check:
    return _Check(re.compile(pattern), warning, english=False)


def _in_english(pattern: str, warning: str) -> _Check:
    return _Check(re.compile(pattern), warning, english=True)


_DETERMINER = r"(?i)\b(an?|the|my|your|his|its|our|their|some|these|those|every|another) [“\"‘']?"
_NUMBERED_VERB = r" ((?:was|were|is|are|has|have|does)(?:n[’']t)?)\b"
_BLANK_CHECKS = (
    _in_english(_DETERMINER + BLANK, "Take out “{}” before the blank: a Filler brings its own “a” or “the”."),
    _in_english(rf"{BLANK}([’'-]?[A-Za-z]+)", "“{}” is joined to the blank, and will not suit every Filler."),
    _in_english(rf"\b([A-Za-z]+){BLANK}", "Put a space between “{}” and the blank."),
    _in_english(BLANK + _NUMBERED_VERB, "“{}” after a blank will not suit both “a goose” and “six geese”."),
    _always(rf"{BLANK} {BLANK}", "Two blanks are side by side. Each will take a Filler of its own."),
)
_STAR_CHECKS = (
    _in_english(_DETERMINER + STAR, "Take out “{}” before the star: its name brings its own “the”."),
    _in_english(rf"{STAR}([’'-]?[A-Za-z]+)", "“{}” is joined to the star, and will not suit every Filler."),
    _in_english(STAR + _NUMBERED_VERB, "“{}” after the star will not suit both “the goose” and “the geese”."),
)
_SEGMENT_CHECKS = (
    _in_english(
        r"^[“\"]?(He|She|They|His|Her|Their)\b", "“{}” leans on another card, and any card may come before."
    ),
    _always(r"^[a-z](?![A-Z])", "Start with a capital letter: this card begins a sentence."),
    _always(r"(?:[A-Za-z0-9_,;:⟩])$", "Finish with a full stop, or it will run into the next card."),
    _always(
        r"(?i)([({<] ?blank ?[)}>]|\[ blank \]|＿+|-{4,}|\.{5,}|…{2,})",
        "“{}” is not a blank. Type __ for one.",
    ),
    _always(r"(?i)([({<] ?star ?[)}>])", "“{}” does not name the star. Type [star] for that."),
)
_FILLER_CHECKS = (
    _always(r"(?<!\.\w)(?<!\.)[.!?]$", "Leave off the final mark: a Filler may land in mid-sentence."),
    _in_english(
        r"^(An?|The) [a-z]", "Start with a small letter: “{}” gets its capital when it opens a sentence."
    ),
    _always(r",\s|[“”\"]", "Commas and quotation marks in a Filler can tangle the sentence round it."),
    _always(r"(?i)([\[⟨]star[\]⟩])", "A Filler cannot name the star, so “{}” will show as it is."),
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
        check.warning.format(*match.groups())
        for check in checks
        if (english or not check.english) and (match := check.pattern.search(card.text))
    ]
    if card.kind is Kind.STAGE and _names_star_first(card):
        found.append("A Stage can name the star only after its blank: the star is the story’s first Filler.")
    return tuple(found)


def _names_star_first(card: Card) -> bool:
    return card.mentions_star and STAR in card.text.partition(BLANK)[0]


@checked
def star_warning(cards: Sequence[Card]) -> str | None:
    """For a deck that can tell a story in which the star is named before there is one."""
    early = {card.kind for card in cards if _names_star_first(card)}
    if Kind.STAGE in early:
        return "A Stage names the star before any blank, so its stories will say “somebody” there."
    blankless = sum(card.kind is Kind.STAGE and not card.blanks for card in cards)
    if not (early and blankless):
        return None
    return (
        f"With {counted(blankless, 'Stage')} that cannot take a Filler, a story may have no star when a card "
        "names it, and will say “somebody”. Give every Stage a blank."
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
        double = ("This is a double: an earlier card says the same.",) if index in repeats else ()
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
    return f"Two players need about {CARDS_FOR_TWO} cards, so write {CARDS_FOR_TWO - len(cards)} more."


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
            return f"It cannot be played by itself yet. {problem}"
        if not self.players:
            if more := too_few_for_two(self.deck.cards):
                return f"Simulated games ran out of cards. {more} Or mix it with another deck."
            mend = "Add more of every kind" if weigh(self.deck.cards).balanced else "Add what it lacks"
            return (
                "Simulated games ran out of cards or dragged on, even for 2 players. "
                f"{mend}, or mix it with another deck."
            )
        table = f"{'' if self.players == MIN_PLAYERS else 'up to '}{self.players} players"
        more = "" if self.players == MAX_PLAYERS else " With more, it may run out before the last story."
        return f"In simulated games it served {table}.{more}"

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
