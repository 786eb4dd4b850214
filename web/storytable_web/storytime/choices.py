"""What was last chosen at set-up, and the game that it makes."""

from typing import NamedTuple

from storytable import storytime as st
from storytable.documents import Data, Field, Format
from storytable.storytime.deck import BUILTIN
from storytable.storytime.game import MAX_PLAYERS, MIN_PLAYERS
from storytable.storytime.saves import read_player, read_rules, write_rules
from storytable.words import tidy
from storytable_web.kit.shelf import Label, Shelf
from storytable_web.kit.store import Store
from storytable_web.storytime.storage import DECKS

MOST_NAME = 24
ANIMALS = ("Fox", "Owl", "Hare", "Badger", "Wren", "Newt", "Moth", "Yak")
MACHINES = ("Inky", "Quill", "Blot", "Doodle", "Smudge", "Jot", "Nib", "Crayon")


class Choices(NamedTuple):
    """Names past `seats` are remembered too."""

    seats: int = MIN_PLAYERS
    players: tuple[st.Player, ...] = (st.Player(""),) * MAX_PLAYERS
    shuffle: bool = False
    open_hands: bool = False
    decks: tuple[str, ...] = BUILTIN[:1]
    rules: st.Rules = st.Rules()

    @property
    def seated(self) -> tuple[st.Player, ...]:
        return self.players[: self.seats]


def _read(saved: Field) -> Choices:
    players = saved["players"].each(read_player, most=MAX_PLAYERS)
    return Choices(
        saved["seats"].integer(MIN_PLAYERS, MAX_PLAYERS),
        players + Choices().players[len(players) :],
        saved["shuffle"].flag(),
        saved["open_hands"].flag(),
        saved["decks"].each(Field.text),
        read_rules(saved["rules"]),
    )


def _write(choices: Choices) -> Data:
    players = [player._asdict() for player in choices.players]
    return {**choices._asdict(), "players": players, "rules": write_rules(choices.rules)}


CHOICES = Shelf(
    "setup",
    Format("storytable/setup", "set-up", 1, _read, _write),
    lambda _: Label("Last set-up"),
    single=True,
)


def default_name(player: st.Player, seat: int) -> str:
    return (MACHINES if player.level else ANIMALS)[seat]


def named(players: tuple[st.Player, ...]) -> list[st.Player]:
    """Everybody gets a name, and no two the same: the curtain must say whom it means."""
    names: list[str] = []
    for seat, player in enumerate(players):
        name = wanted = tidy(player.name)[:MOST_NAME] or default_name(player, seat)
        number = 1
        while name.casefold() in map(str.casefold, names):
            number += 1
            name = f"{wanted} {number}"
        names.append(name)
    return [st.Player(name, player.level) for name, player in zip(names, players, strict=True)]


def mixed_deck(keys: tuple[str, ...], store: Store) -> st.Deck:
    if not keys:
        raise st.BadDeck("Choose at least one deck.")
    return st.mix_decks([st.builtin_deck(key) if key in BUILTIN else store.need(DECKS, key) for key in keys])
