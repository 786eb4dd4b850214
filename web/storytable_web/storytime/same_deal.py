"""A link that gives a friend the same deck, rules and shuffle, and the screen that it opens."""

from dataclasses import asdict
from typing import NamedTuple

import htpy as h
from htpy import Node

from storytable import storytime as st
from storytable.documents import Data, Field, Format, unchanged
from storytable.language import language_mark, listed, tr, trc
from storytable.storytime import saves
from storytable.storytime.cards.deck import DECK
from storytable.storytime.cards.plot import NOTHING_HEARD, read_heard, write_heard
from storytable.storytime.play.game import MAX_PLAYERS
from storytable_web.kit.links import link_to, pack, unpack
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets.controls import button, column, isolated, panel, top_bar
from storytable_web.kit.widgets.sentences import tr_html, trn_html
from storytable_web.storytime import routes
from storytable_web.storytime.cards import player_avatar
from storytable_web.storytime.players import name_field, named, renamed, unnamed, with_animals
from storytable_web.storytime.rule_words import in_force
from storytable_web.storytime.starting import deal, sit_down
from storytable_web.storytime.storage import SavedGame, Scores, read_scores


class Deal(NamedTuple):
    """Built-in decks travel as keys and swaps, so their order of kinds and blanks must never change."""

    players: tuple[st.Player, ...]
    rules: st.Rules
    seed: int
    keys: tuple[str, ...]
    deck: st.Deck
    scores: Scores  # empty if the sender has not finished
    heard: st.Heard = NOTHING_HEARD  # by the sender before that game, so that the words are the same too


def _mixed(keys: tuple[str, ...]) -> st.Deck:
    return st.mix_decks([st.builtin_deck(key) for key in keys])


def _write(shared: Deal) -> Data:
    return {
        "players": [saves.write_player(player) for player in shared.players],
        "rules": asdict(shared.rules),
        "seed": str(shared.seed),
        "decks": shared.keys,
        "swaps": saves.write_swaps(st.swaps_between(_mixed(shared.keys), shared.deck)) if shared.keys else [],
        "deck": None if shared.keys else shared.deck.written,
        "heard": write_heard(shared.heard),
        "scores": shared.scores,
    }


def _read(sent: Field) -> Deal:
    keys = sent["decks"].each(Field.text, most=len(st.ALL_BUILTIN))
    swaps = saves.read_swaps(sent.get("swaps", ()))
    deck = st.with_swaps(_mixed(keys), swaps) if keys else saves.read_dealt_deck(sent["deck"])
    players, rules = (
        sent["players"].each(saves.read_player, most=MAX_PLAYERS),
        saves.read_rules(sent["rules"]),
    )
    st.new_game(players, deck, rules)  # Refuses what could not be dealt.
    scored = zip(players, read_scores(sent["scores"]), strict=False)
    scores = tuple([None if player.level else score for player, score in scored])
    return Deal(
        players, rules, saves.read_seed(sent["seed"]), keys, deck, scores, read_heard(sent.get("heard", {}))
    )


def _from_version_2(sent: Data) -> Data:
    """A home-made deck travelled as a deck file."""
    sent = saves.with_you_marked(sent)
    return sent if sent.get("decks") else {**sent, "deck": DECK.open(sent.get("deck")).written}


DEAL = Format(
    "storytable/deal", trc("document", "Deal"), 3, _read, _write, {1: unchanged, 2: _from_version_2}
)


def deal_link(saved: SavedGame, address: str, names: bool = False) -> str:
    game = saved.game
    keys = saved.decks if set(saved.decks) <= set(st.ALL_BUILTIN) else ()
    scores = tuple([score if seat in game.people else None for seat, score in enumerate(game.scores)])
    players = game.players_as_dealt if names else unnamed(game.players_as_dealt)
    shared = Deal(players, game.rules, game.seed, keys, game.deck, scores if game.over else (), game.heard)
    return link_to(address, routes.deal(pack(DEAL.dump(shared))))


class Invitation(NamedTuple):
    shared: Deal
    players: tuple[st.Player, ...]


def _open(world: World, code: str) -> Invitation:
    shared = DEAL.load(unpack(code))
    seats = [
        each._replace(name=each.name if each.level and not each.you else "", you=False)
        for each in with_animals(shared.players)
    ]
    return Invitation(shared, tuple(seats))


@handler
def _name(model: Invitation, world: World, name: str, seat: int) -> Invitation:
    return model._replace(players=renamed(model.players, seat, name))


@handler
def _start(model: Invitation, world: World) -> Step[Invitation]:
    shared = model.shared
    game = deal(named(model.players), shared.deck, shared.rules, shared.seed, world, shared.heard)
    return Step(
        model, *sit_down(SavedGame(game, shared.keys, to_beat=shared.scores, picks_first=True), world)
    )


def _to_beat(shared: Deal, seat: int) -> Node:
    score, player = shared.scores[seat] if seat < len(shared.scores) else None, shared.players[seat]
    if score is None:
        return tr("Computer") if player.level else None
    name = tr("Your friend") if player.you else isolated(player.name)
    if shared.rules.scoring.unit is st.Unit.CARD:
        return trn_html("{name} had {n} card", "{name} had {n} cards", score, name=name)
    return trn_html("{name} had {n} point", "{name} had {n} points", score, name=name)


def _view(model: Invitation, world: World) -> Page:
    shared = model.shared
    changes = listed(name for name, _ in in_force(shared.rules))
    rules = tr("Rules: {names}.", names=changes) if changes else tr("It uses the printed rules.")
    seats = [
        h.li[
            player_avatar(player, seat),
            name_field(player, seat, changed(_name, seat)),
            h.small[_to_beat(shared, seat)],
        ]
        for seat, player in enumerate(model.players)
    ]
    scored = any(score is not None for score in shared.scores)
    invitation = panel(
        tr("Same cards, same shuffle"),
        h.p[
            tr_html(
                "A friend has sent you their game of StoryTime: {deck}.", deck=isolated(shared.deck.name)
            ),
            " ",
            rules,
        ],
        h.p[
            tr("Take their seats, and see if you can do better.")
            if scored
            else tr("Play it, then compare scores."),
            shared.rules.scoring.fewest_wins and [" ", tr("Lower is better: the fewest cards wins.")],
        ],
        (mark := language_mark(shared.deck.language)) and h.p(class_="dim")[mark],
        h.ol(class_="setup-seats")[seats],
        button(tr("Start the game"), tap(_start), "play", look="primary big"),
    )
    return Page(tr("Same deal"), [top_bar(tr("Same deal")), column(invitation, look="narrow")])


SCREEN = Screen(_open, _view, resume=lambda fresh, last: last)
