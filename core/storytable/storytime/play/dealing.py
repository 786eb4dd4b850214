"""Setting a game up."""

from collections.abc import Sequence

from storytable import arguments
from storytable.chance import Chance
from storytable.pictures import is_picture
from storytable.storytime.cards.card import Card, Kind
from storytable.storytime.cards.deck import MAX_NAME, BadDeck, Deck, check_deck
from storytable.storytime.play.game import MAX_PLAYERS, MIN_PLAYERS, Game, Player, checked_level
from storytable.storytime.play.house_rules import BadSetup, Rules
from storytable.storytime.play.story import Story
from storytable.storytime.play.turns import begin_turn
from storytable.words import counted, listed, tidy

MAX_SEED = 10**398  # A save holds 400 characters of it.
WRITE_IN_EVERY = 4


def checked_seed(seed: object) -> int:
    if isinstance(seed, int) and abs(seed) > MAX_SEED:
        raise BadSetup("The seed must be shorter than 400 digits.")
    return arguments.whole_number(seed, "The seed", -MAX_SEED, MAX_SEED, BadSetup)


def _checked_rules(rules: Rules | None) -> Rules:
    return Rules() if rules is None else arguments.instance(rules, Rules, "The rules", BadSetup)


def why_unplayable(deck: Deck, players: int = MIN_PLAYERS, rules: Rules | None = None) -> str | None:
    """A deck is playable if it can be dealt and can finish one story."""
    check_deck(deck)
    players = arguments.whole_number(players, "The number of players", error=BadSetup)
    hand_size = _checked_rules(rules).hand_size
    kinds = {card.kind for card in deck.cards}
    if missing := [kind.a_label for kind in (Kind.STAGE, Kind.END) if kind not in kinds]:
        return f"The deck needs {listed(missing)} to make a story."
    if not Story().can_finish_with(deck.cards):
        return "The deck has too few Fillers for the blanks in even one Stage and one End."
    if len(deck.cards) < players * hand_size:
        return (
            f"The deck has {counted(len(deck.cards), 'card')}, and dealing {hand_size} each to "
            f"{players} players takes {players * hand_size:,}."
        )
    return None


def new_game(players: Sequence[str | Player], deck: Deck, rules: Rules | None = None, seed: int = 0) -> Game:
    """Shuffle and deal. Seat 0 starts, and the same seed always gives the same deal."""
    rules, seed = _checked_rules(rules), checked_seed(seed)
    if isinstance(players, str | Player):
        raise BadSetup("The players must be a list of names.")
    players = arguments.several(players, "The players", BadSetup)
    count = len(players)
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise BadSetup(f"StoryTime is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {count}.")
    if problem := why_unplayable(deck, count, rules):
        raise BadDeck(problem)
    chance = Chance(seed)
    cards = chance.shuffled(deck.numbered)
    if rules.write_ins:
        cards = _with_write_ins(cards, chance)
    dealt = count * rules.hand_size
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
    )
    return begin_turn(game)


def _seated(player: object, seat: int) -> Player:
    name, level = player if isinstance(player, tuple | list) and len(player) == 2 else (player, None)
    picture, opponent = (player.picture, player.opponent) if isinstance(player, Player) else ("", "")
    if not isinstance(name, str):
        raise BadSetup(f"Player {seat + 1}’s name must be text, not {arguments.described(name)}.")
    name = tidy(name) or f"Player {seat + 1}"
    if len(name) > MAX_NAME:
        raise BadSetup(f"Player {seat + 1}’s name is longer than the limit of {MAX_NAME} characters.")
    if not (isinstance(picture, str) and is_picture(picture)):
        raise BadSetup(f"Player {seat + 1}’s picture must be one or two emoji.")
    opponent = arguments.text(opponent, f"Player {seat + 1}’s “opponent”", MAX_NAME, BadSetup)
    return Player(name, checked_level(level), picture=picture, opponent=opponent)


def _with_write_ins(cards: list[Card], chance: Chance) -> list[Card]:
    fillers = [index for index, card in enumerate(cards) if card.kind is Kind.FILLER]
    chosen = set(chance.shuffled(fillers)[::WRITE_IN_EVERY])
    return [card._replace(write_in=True) if index in chosen else card for index, card in enumerate(cards)]
