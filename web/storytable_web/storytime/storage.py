"""What StoryTime keeps on the device: games, the last set-up, home-made decks, hidden cards, plots told."""

import json
from dataclasses import asdict
from typing import NamedTuple

from storytable.covers import Cover, cover_fault, read_cover
from storytable.documents import BadDocument, Data, Field, Format, unchanged
from storytable.language import tr
from storytable.storytime import ALL_BUILTIN, Deck, Game, Heard, Player, Rules, Story, View, builtin_deck
from storytable.storytime.cards.deck import DECK
from storytable.storytime.cards.plot import HEARD, NOTHING_HEARD
from storytable.storytime.play.game import MAX_PLAYERS, MIN_PLAYERS
from storytable.storytime.saves import GAME, read_player, read_rules, write_player
from storytable.storytime.solo.daily import LAST_DAY
from storytable_web.kit.runtime.effects import Save
from storytable_web.kit.storage import labels
from storytable_web.kit.storage.save_types import DEVICE, Label, SaveType
from storytable_web.kit.storage.store import Store
from storytable_web.storytime.players import with_animals

Scores = tuple[int | None, ...]  # by seat, with None where no person played to the end


class SavedGame(NamedTuple):
    """A game, and how it is being shown."""

    game: Game
    decks: tuple[str, ...] = ()  # what its deck was mixed from: built-in keys, or ids on DECKS
    open_hands: bool = False
    told: int = 0  # how many finished stories the table has moved on from
    to_beat: Scores = ()  # what a friend scored with the same deal
    passing: bool = False  # one person is left, and the device has yet to reach them
    ladder: bool = False  # a win moves the device up the ladder
    day: int | None = None  # whose daily deal it is
    picks_first: bool = (
        False  # the first story's plot is picked too, where Quick play goes straight to a hand
    )
    any_decks: bool = False  # nobody chose `decks`, so a rematch may have others


def read_scores(saved: Field) -> Scores:
    return saved.each(lambda score: score.maybe(Field.integer), most=MAX_PLAYERS)


def _read_game(saved: Field) -> SavedGame:
    game = GAME.open(saved["game"].value)
    told = saved["told"].integer(0, len(game.finished))
    decks, to_beat = saved["decks"].each(Field.text), read_scores(saved["to_beat"])
    open_hands, passing = saved["open_hands"].flag(), saved["passing"].flag()
    day = saved.get("day", None).maybe(lambda day: day.integer(0, LAST_DAY))
    ladder, picks_first, any_decks = [
        saved.get(name, False).flag() for name in ("ladder", "picks_first", "any_decks")
    ]
    return SavedGame(game, decks, open_hands, told, to_beat, passing, ladder, day, picks_first, any_decks)


def _write_game(saved: SavedGame) -> Data:
    return {**saved._asdict(), "game": GAME.data(saved.game)}


def _progress(game: Game | View) -> labels.Phrase:
    number = len(game.finished) + 1
    if game.last_story:
        return ("last-story",)
    return ("story", number, game.target) if game.target else ("story", number)


def progress(game: Game | View) -> str:
    return labels.worded(_progress(game))


def _has_more_to_give(saved: SavedGame) -> bool:
    """Besides the stories that the storybook has: write-ins to keep, or a day's result not yet recorded."""
    game = saved.game
    stories = [game.story, *[told.story for told in game.finished]]
    cut_short = saved.day is not None and len(game.finished) != game.target
    return cut_short or any(fill.written for story in stories for fill in story.fills)


def _name(player: Player) -> labels.Phrase:
    if player.name == labels.OPPONENTS.get(player.opponent):
        return (player.opponent,)
    return labels.YOU if player.you else player.name


def _label(saved: SavedGame) -> Label:
    game = saved.game
    state = ("finished",) if game.over else _progress(game)
    done = game.over and saved.told == len(game.finished)
    cards = game.deck.name if saved.day is None else ("deal", saved.day)
    leftover = done and not _has_more_to_give(saved)
    return Label(("names", *map(_name, game.players)), (state, cards), done, leftover)


class Choices(NamedTuple):
    """What was last chosen at set-up. Players past `seats` are remembered too."""

    seats: int = MIN_PLAYERS
    players: tuple[Player, ...] = with_animals([Player("")] * MAX_PLAYERS)
    shuffle: bool = False
    open_hands: bool = False
    decks: tuple[str, ...] = ()  # none, for whichever have plots still untold
    rules: Rules = Rules()

    @property
    def seated(self) -> tuple[Player, ...]:
        return self.players[: self.seats]


def _read_choices(saved: Field) -> Choices:
    players = saved["players"].each(read_player, most=MAX_PLAYERS)
    return Choices(
        saved["seats"].integer(MIN_PLAYERS, MAX_PLAYERS),
        with_animals(players + (Player(""),) * (MAX_PLAYERS - len(players))),
        saved["shuffle"].flag(),
        saved["open_hands"].flag(),
        saved["decks"].each(Field.text),
        read_rules(saved["rules"]),
    )


def _write_choices(choices: Choices) -> Data:
    players = [write_player(player) for player in choices.players]
    return {**choices._asdict(), "players": players, "rules": asdict(choices.rules)}


GAMES = SaveType(
    "game",
    Format("storytable/table", tr("Saved game"), 3, _read_game, _write_game, {1: unchanged, 2: unchanged}),
    _label,
    bulk=("game", "deck", "cards"),
)
CHOICES = SaveType(
    "setup",
    Format("storytable/setup", tr("Set-up"), 2, _read_choices, _write_choices, {1: unchanged}),
    lambda _: Label(("setup",)),
    single=True,
)
DECKS = SaveType("deck", DECK, lambda deck: Label(deck.name, (("cards", len(deck.cards)),)))
HIDDEN: SaveType[tuple[str, ...]] = SaveType(
    "hidden",
    Format(
        "storytable/hidden",
        tr("List of hidden cards"),
        1,
        lambda saved: saved["texts"].each(Field.text),
        lambda texts: {"texts": texts},
    ),
    lambda texts: Label(("hidden",), (("cards", len(texts)),)),
    join=lambda ours, theirs: tuple(dict.fromkeys(ours + theirs)),
    single=True,
)
TOLD = SaveType(
    "heard",
    HEARD,
    lambda heard: Label(("heard",), (("plots", len(heard.plots)),)),
    join=lambda ours, theirs: theirs.joined(ours),
    single=True,
)
SAVE_TYPES = (GAMES, CHOICES, DECKS, HIDDEN, TOLD)


def deck_at(store: Store, key: str) -> Deck:
    return builtin_deck(key) if key in ALL_BUILTIN else store.need(DECKS, key)


def hidden_texts(store: Store) -> tuple[str, ...]:
    return store.readable(HIDDEN, DEVICE) or ()


def heard_in(store: Store) -> Heard:
    return store.readable(TOLD, DEVICE) or NOTHING_HEARD


def remember(story: Story, store: Store) -> Save | None:
    """For a story that has just been finished."""
    return Save(TOLD, DEVICE, heard_in(store).after(story.plot, story.cards)) if story.plot else None


def _cover_in(key: str, text: str) -> Cover:
    """Without reading the cards. Within a text of the JSON, these quotes would be escaped."""
    _, member, rest = text.partition('"cover":{')
    try:
        cover = read_cover(Field(json.JSONDecoder().raw_decode("{" + rest)[0] if member else None))
    except (ValueError, RecursionError, BadDocument):
        return Cover()
    return Cover() if cover_fault(cover) else cover


def deck_cover(store: Store, id: str) -> Cover:
    return store.summaries(DECKS.name, _cover_in).get(DECKS.key(id), Cover())
