"""A link that gives a friend the same deck, rules and shuffle, and the screen that it opens."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from storytable import storytime as st
from storytable.documents import Data, Field, Format
from storytable.storytime.deck import BUILTIN, DECK
from storytable.storytime.game import MAX_PLAYERS
from storytable.storytime.saves import read_player, read_rules, read_seed, write_rules
from storytable.words import listed
from storytable_web.kit.legacy import Message
from storytable_web.kit.links import link_to, pack, unpack
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.kit.widgets import button, column, isolated, panel, top_bar
from storytable_web.storytime.choices import named
from storytable_web.storytime.rule_words import in_force
from storytable_web.storytime.setup import name_field, renamed
from storytable_web.storytime.starting import deal, sit_down
from storytable_web.storytime.storage import SavedGame


class Deal(NamedTuple):
    """Built-in decks travel as their keys alone, so their order of kinds and blanks must never change."""

    players: tuple[st.Player, ...]
    rules: st.Rules
    seed: int
    keys: tuple[str, ...]
    deck: st.Deck
    scores: tuple[int, ...]  # empty if the sender has not finished


def _write(shared: Deal) -> Data:
    return {
        "players": [player._asdict() for player in shared.players],
        "rules": write_rules(shared.rules),
        "seed": str(shared.seed),
        "decks": shared.keys,
        "deck": None if shared.keys else DECK.data(shared.deck),
        "scores": shared.scores,
    }


def _read(sent: Field) -> Deal:
    keys = sent["decks"].each(Field.text, most=len(BUILTIN))
    deck = st.mix_decks([st.builtin_deck(key) for key in keys]) if keys else DECK.open(sent["deck"].value)
    players = sent["players"].each(read_player, most=MAX_PLAYERS)
    rules, scores = read_rules(sent["rules"]), sent["scores"].each(Field.integer, most=len(players))
    st.new_game(players, deck, rules)  # Refuses what could not be dealt.
    return Deal(players, rules, read_seed(sent["seed"]), keys, deck, scores)


DEAL = Format("storytable/deal", "deal", 1, _read, _write)


def deal_link(table: SavedGame, address: str) -> str:
    game = table.game
    keys = table.decks if set(table.decks) <= set(BUILTIN) else ()
    shared = Deal(game.players, game.rules, game.seed, keys, game.deck, game.scores if game.over else ())
    return link_to(address, f"/storytime/deal/{pack(DEAL.dump(shared))}")


class Model(NamedTuple):
    shared: Deal
    players: tuple[st.Player, ...]


def _open(world: World, code: str) -> Model:
    shared = DEAL.load(unpack(code))
    return Model(shared, tuple([st.Player(name if level else "", level) for name, level in shared.players]))


def _view(model: Model, world: World) -> Page:
    shared = model.shared
    rules = listed(name for name, _ in in_force(shared.rules)) or "the printed rules"
    scores: list[Node] = [
        [isolated(player.name), f": {score}"]
        for player, score in zip(shared.players, shared.scores, strict=False)
    ]
    seats = [
        h.li[name_field(player, seat), h.small[scores[seat : seat + 1]]]
        for seat, player in enumerate(model.players)
    ]
    invitation = panel(
        "Same cards, same shuffle",
        h.p[
            "A friend has sent you their game of StoryTime: ", isolated(shared.deck.name), f", with {rules}."
        ],
        h.p["Take their seats, and see if you can do better." if scores else "Play it, then compare scores."],
        h.ol(class_="setup-seats")[seats],
        button("Start the game", "start", "play", look="primary big"),
    )
    return Page("Same deal", [top_bar("Same deal"), column(invitation, look="narrow")])


SAME_DEAL = Screen(_open, _view)


@SAME_DEAL.on("name")
def _name(model: Model, message: Message, world: World) -> Model:
    return model._replace(players=renamed(model.players, message))


@SAME_DEAL.on("start")
def _start(model: Model, message: Message, world: World) -> Step[Model]:
    shared = model.shared
    game = deal(named(model.players), shared.deck, shared.rules, shared.seed, world)
    return Step(model, *sit_down(SavedGame(game, shared.keys, to_beat=shared.scores), world))
