"""Setting a game up."""

from collections.abc import Sequence
from typing import Annotated

from storytable.arguments import Limit
from storytable.chance import Chance
from storytable.language import tr, trn
from storytable.pictures import is_picture
from storytable.storytime.cards.card import Card, Kind
from storytable.storytime.cards.deck import MAX_NAME, BadDeck, Deck
from storytable.storytime.cards.plot import NOTHING_HEARD, Heard
from storytable.storytime.play.game import MAX_PLAYERS, MIN_PLAYERS, Game, Player
from storytable.storytime.play.house_rules import BadSetup, Rules, checked_setup
from storytable.storytime.play.plots import turned_over
from storytable.storytime.play.story import Story
from storytable.storytime.play.turns import begin_turn
from storytable.words import tidy

MAX_SEED = 10**398  # A save holds 400 characters of it.
WRITE_IN_EVERY = 4

Seed = Annotated[int, Limit(-MAX_SEED, MAX_SEED)]


@checked_setup
def why_unplayable(
    deck: Deck, players: Annotated[int, Limit()] = MIN_PLAYERS, rules: Rules | None = None
) -> str | None:
    """A deck is playable if it can be dealt and can finish one story."""
    hand_size = (rules or Rules()).hand_size
    kinds = {card.kind for card in deck.cards}
    if not kinds & {Kind.STAGE, Kind.END}:
        return tr("The deck needs a Stage and an End to make a story.")
    if Kind.STAGE not in kinds:
        return tr("The deck needs a Stage to make a story.")
    if Kind.END not in kinds:
        return tr("The deck needs an End to make a story.")
    if not Story().can_finish_with(deck.cards):
        return tr("The deck has too few Fillers for the blanks in even one Stage and one End.")
    if len(deck.cards) < players * hand_size:
        has = trn("The deck has {n} card.", "The deck has {n} cards.", len(deck.cards))
        takes = tr(
            "Dealing {size} each to {players} players takes {total}.",
            size=hand_size,
            players=players,
            total=players * hand_size,
        )
        return f"{has} {takes}"
    return None


@checked_setup
def new_game(
    players: Sequence[str | Player],
    deck: Deck,
    rules: Rules | None = None,
    seed: Seed = 0,
    heard: Heard = NOTHING_HEARD,
) -> Game:
    """Shuffle and deal. Seat 0 starts, and the same seed always gives the same deal.

    Plots and lines that have been `heard` come last. That changes only words.
    """
    rules, count = rules or Rules(), len(players)
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise BadSetup(
            tr(
                "StoryTime is for {least} to {most} players, not {count}.",
                least=MIN_PLAYERS,
                most=MAX_PLAYERS,
                count=count,
            )
        )
    if problem := why_unplayable(deck, count, rules):
        raise BadDeck(problem)
    chance = Chance(seed)
    cards = chance.shuffled(deck.numbered)
    if rules.write_ins:
        cards = _with_write_ins(cards, chance)
    dealt = count * rules.hand_size
    if rules.own_cards_first and deck.own:
        cards = _with_own_first(cards, deck.own, dealt, chance)
    game = Game(
        players=tuple([_seated(player, seat) for seat, player in enumerate(players)]),
        rules=rules,
        deck=deck,
        seed=seed,
        hands=tuple([tuple(cards[seat:dealt:count]) for seat in range(count)]),
        pile=tuple(cards[dealt:]),
        removed=((),) * count,
        points=(0,) * count,
        penalties=(0,) * count,
        passed=(False,) * count,
        left=(False,) * count,
        story=Story(language=deck.language),
        heard=heard.within(deck.plots),
    )
    return turned_over(begin_turn(game))


def _with_own_first(cards: list[Card], own: frozenset[int], dealt: int, chance: Chance) -> list[Card]:
    """They are shuffled into the top of the deck with as many others, or with enough to fill the hands."""
    others = [card for card in cards if card.id not in own]
    among = max(len(own), dealt - len(own))
    return chance.shuffled([*[card for card in cards if card.id in own], *others[:among]]) + others[among:]


def _seated(player: str | Player, seat: int) -> Player:
    name, level, picture, opponent, you = Player(player) if isinstance(player, str) else player
    name = tidy(name) or ("" if you else tr("Player {number}", number=seat + 1))
    if len(name) > MAX_NAME or len(opponent) > MAX_NAME:
        raise BadSetup(f"Player {seat + 1}’s name is longer than the limit of {MAX_NAME} characters.")
    if not is_picture(picture):
        raise BadSetup(f"Player {seat + 1}’s picture must be one or two emoji, or a drawing.")
    return Player(name, level, picture, tidy(opponent), you)


def _with_write_ins(cards: list[Card], chance: Chance) -> list[Card]:
    fillers = [index for index, card in enumerate(cards) if card.kind is Kind.FILLER]
    chosen = set(chance.shuffled(fillers)[::WRITE_IN_EVERY])
    return [card._replace(write_in=True) if index in chosen else card for index, card in enumerate(cards)]
