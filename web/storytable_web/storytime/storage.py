"""What StoryTime keeps on the device: games, home-made decks, and cards that somebody has hidden."""

from typing import NamedTuple

from storytable.documents import Data, Field, Format
from storytable.storytime import Deck, Game, builtin_deck
from storytable.storytime.deck import BUILTIN, DECK
from storytable.storytime.saves import GAME
from storytable.words import counted, listed
from storytable_web.kit.shelf import Label, Shelf
from storytable_web.kit.store import Store


class SavedGame(NamedTuple):
    """A game, and how it is being shown."""

    game: Game
    decks: tuple[str, ...] = ()  # what its deck was mixed from: built-in keys, or ids on DECKS
    open_hands: bool = False
    told: int = 0  # how many finished stories have had their moment
    to_beat: tuple[int, ...] = ()  # by seat: what a friend scored with the same deal
    passing: bool = False  # one person is left, and the device has yet to reach them


def _read_table(saved: Field) -> SavedGame:
    game = GAME.open(saved["game"].value)
    told = saved["told"].integer(0, len(game.finished))
    decks, to_beat = saved["decks"].each(Field.text), saved["to_beat"].each(Field.integer)
    return SavedGame(game, decks, saved["open_hands"].flag(), told, to_beat, saved["passing"].flag())


def _write_table(table: SavedGame) -> Data:
    return {**table._asdict(), "game": GAME.data(table.game)}


def progress(game: Game) -> str:
    number = len(game.finished) + 1
    if game.last_story:
        return "Last story"
    return f"Story {number} of {game.target}" if game.target else f"Story {number}"


def _label(table: SavedGame) -> Label:
    game = table.game
    state = "Finished" if game.over else progress(game)
    done = game.over and table.told == len(game.finished)
    return Label(listed(player.name for player in game.players), f"{state} · {game.deck.name}", done)


GAMES = Shelf("game", Format("storytable/table", "saved game", 1, _read_table, _write_table), _label)
DECKS = Shelf("deck", DECK, lambda deck: Label(deck.name, counted(len(deck.cards), "card")))
HIDDEN: Shelf[tuple[str, ...]] = Shelf(
    "hidden",
    Format(
        "storytable/hidden",
        "list of hidden cards",
        1,
        lambda saved: saved["texts"].each(Field.text),
        lambda texts: {"texts": texts},
    ),
    lambda texts: Label("Hidden cards", counted(len(texts), "card")),
    join=lambda ours, theirs: tuple(dict.fromkeys(ours + theirs)),
    single=True,
)
SHELVES = (GAMES, DECKS, HIDDEN)


def deck_at(store: Store, key: str) -> Deck:
    return builtin_deck(key) if key in BUILTIN else store.need(DECKS, key)


def hidden_texts(store: Store) -> tuple[str, ...]:
    return store.readable(HIDDEN, "device") or ()
