"""A game as a document: a snapshot that holds its own cards and rules.

The deck is written once, and its built-in cards only by name, since their order of kinds and blanks never
changes. The pile is positions in it, or whole cards where their words differ from it. Every card that a
player has seen is written whole, so it keeps its words when a later release edits a built-in deck.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, fields, replace
from itertools import chain
from operator import attrgetter
from typing import Any, TypeVar

from storytable.arguments import checked
from storytable.covers import read_cover
from storytable.documents import Data, Field, Format, unchanged
from storytable.drawings import MAX_UNSIMPLIFIED
from storytable.language import tr
from storytable.language_tags import language_tag
from storytable.pictures import picture_fault
from storytable.storytime.cards.card import (
    MAX_LETTERS,
    MAX_TITLE,
    Card,
    Kind,
    read_forms,
    write_card,
    write_forms,
)
from storytable.storytime.cards.deck import MAX_CARDS, MAX_NAME, Deck, Source, builtin_deck
from storytable.storytime.cards.languages import ENGLISH
from storytable.storytime.cards.plot import (
    TitleCard,
    read_heard,
    read_title_card,
    write_heard,
    write_title_card,
)
from storytable.storytime.play.actions import MOVES_LOGGED
from storytable.storytime.play.card_swap import with_cards_changed
from storytable.storytime.play.game import MAX_PLAYERS, MIN_PLAYERS, Ending, Game, Level, Player
from storytable.storytime.play.house_rules import Rules
from storytable.storytime.play.moves import Action, Deed, Event, LoggedMove
from storytable.storytime.play.story import Fill, FinishedStory, Place, Segment, Story
from storytable.storytime.solo.ladder import name_to_save, name_to_show

T = TypeVar("T")

_KINDS = {kind.value: kind for kind in Kind}
_FLAGS: tuple[list[bool], ...] = ([], [False], [True])


def read_card(entry: Field) -> Card:
    match entry.value:
        case [str(kind), str(text), *flag, dict(more)] if kind in _KINDS and flag in _FLAGS:
            details = Field(more, entry, "details")
            short, picture = details.get("short", "").text(MAX_LETTERS), _read_picture(details)
            plot = details.get("plot", "").text(MAX_TITLE)
            forms = read_forms(details) if "forms" in more and kind == Kind.FILLER else ()
            id = details.get("id", None).maybe(lambda id: id.integer(0))
        case [str(kind), str(text), *flag] if kind in _KINDS and flag in _FLAGS:
            short, picture, plot, forms, id = "", "", "", (), None
        case _:
            entry.refuse("should be a card: its kind, then its text")
    card = Card(
        _KINDS[kind], Field(text, entry, "text").text(MAX_LETTERS), any(flag), short, picture, plot, forms, id
    )
    if card.kind is Kind.FILLER and card.blanks:
        entry.refuse("is a Filler with a blank")
    return card


def _read_picture(owner: Field, key: str = "picture") -> str:
    entry = owner.get(key, "")
    if fault := picture_fault(entry.text(MAX_UNSIMPLIFIED)):
        entry.explain(fault)
    return entry.text()


def _read_language(owner: Field) -> str:
    entry = owner.get("language", ENGLISH)
    return language_tag(entry.text()) or entry.explain(
        tr("This should be a language’s code, such as en or pt-BR.")
    )


def read_dealt_deck(entry: Field) -> Deck:
    """What `Deck.written` wrote."""

    def cards(key: str) -> tuple[Card, ...]:
        found: list[Card] = []
        for each in (entry[key] if key == "cards" else entry.get(key, ())).each(
            lambda it: it, most=MAX_CARDS
        ):
            if isinstance(each.value, dict):
                shipped = getattr(builtin_deck(each["deck"].text()), key)
                found += shipped[each["from"].integer(0) : each["to"].integer(0)]
            else:
                found.append(read_card(each))
            if len(found) > MAX_CARDS:
                entry[key].explain(tr("There are more than {most} cards.", most=MAX_CARDS))
        return tuple(found)

    sources = entry.get("sources", ()).each(_read_source, most=MAX_CARDS)
    title_cards = entry.get("plots", ()).each(read_title_card, most=MAX_CARDS)
    dealt, spares = cards("cards"), cards("spares")
    # A later release may have renamed a plot.
    new = {card.plot for card in dealt + spares} - {each.title for each in title_cards}
    keys = dict.fromkeys([key for key, _ in sources])
    title_cards += tuple(
        [each for key in keys for each in builtin_deck(key).title_cards if each.title in new]
    )
    name, cover = entry["name"].text(MAX_NAME), read_cover(entry.get("cover", None))
    return Deck(name, dealt, _read_language(entry), title_cards, spares, sources, cover)


def _read_source(entry: Field) -> Source:
    parts = entry.each(lambda part: part)
    if len(parts) != len(Source._fields):
        entry.refuse("should be a built-in deck’s key, then a position")
    return Source(parts[0].text(), parts[1].integer(0, MAX_CARDS))


def write_plot(story: Story) -> Data:
    """A member for the document that holds the story."""
    return {"plot": write_title_card(story.title_card)} if story.plot else {}


def with_plot(story: Story, owner: Field) -> Story:
    return replace(story, title_card=owner.get("plot", None).maybe(read_title_card) or TitleCard())


def read_rules(entry: Field) -> Rules:
    """A rule that is left out has its default."""
    values: dict[str, Any] = {}
    for field in fields(Rules):
        value = entry.get(field.name, field.default)
        if isinstance(field.default, bool):
            values[field.name] = value.flag()
        else:
            values[field.name] = value.maybe(Field.integer)
    return Rules(**values)


def read_player(entry: Field) -> Player:
    level = entry["level"].maybe(lambda level: level.choice(Level))
    opponent = entry.get("opponent", "").text(MAX_NAME)
    name = name_to_show(entry["name"].text(MAX_NAME), opponent)
    return Player(name, level, _read_picture(entry), opponent, entry.get("you", False).flag())


def write_player(player: Player) -> Data:
    saved = player._replace(name=name_to_save(player.name, player.opponent))
    return {key: value for key, value in saved._asdict().items() if key != "you" or value}


def with_you_marked(data: Data) -> Data:
    """A migration. Releases 1.0 and 1.1 knew that player by the name "You"."""

    def marked(player: object) -> object:
        return {**player, "you": True} if isinstance(player, dict) and player.get("name") == "You" else player

    seats = [key for key in ("players", "dealt_to") if isinstance(data.get(key), list | tuple)]
    return data | {key: list(map(marked, data[key])) for key in seats}


def write_swaps(swaps: dict[int, Card]) -> list[Data]:
    return [{"at": at, "card": write_card(card)} for at, card in swaps.items()]


def read_swaps(entry: Field) -> dict[int, Card]:
    return dict(entry.each(lambda swap: (swap["at"].integer(0), read_card(swap["card"])), most=MAX_CARDS))


def _read_place(entry: Field) -> Place:
    numbers = entry.each(lambda number: number)
    if len(numbers) != len(Place._fields):
        entry.refuse("should be a place: a Segment’s number, then a blank’s or null")
    at, blank = numbers
    return Place(at.integer(0), blank.maybe(lambda number: number.integer(0)))


def _write_fill(fill: Fill) -> Data:
    more = {key: text for key, text in (("drawn", fill.drawn), ("short", fill.short)) if text}
    return {
        "card": write_card(fill.card),
        "seat": fill.seat,
        "written": fill.written,
        **more,
        **write_forms(fill.forms),
    }


def write_story(story: Story) -> list[Data]:
    return [
        {
            "card": write_card(card),
            "seat": seat,
            "fills": [fill and _write_fill(fill) for fill in fills],
        }
        for card, seat, fills, *_ in story.segments
    ]


def read_story(entry: Field, seats: int, language: str = ENGLISH) -> Story:
    def read_fill(fill: Field) -> Fill:
        card = read_card(fill["card"])
        if card.kind is not Kind.FILLER:
            fill.refuse("should hold a Filler")
        seat, written = fill["seat"].integer(0, seats - 1), fill["written"].text(MAX_LETTERS)
        drawn, short = _read_picture(fill, "drawn"), fill.get("short", "").text(MAX_LETTERS)
        return Fill(card, seat, written, drawn=drawn, short=short, forms=read_forms(fill))

    def read_segment(segment: Field) -> Segment:
        card = read_card(segment["card"])
        fills = segment["fills"].each(lambda fill: fill.maybe(read_fill))
        if card.kind is Kind.FILLER or len(fills) != card.blanks:
            segment.refuse("should be a Segment, with one entry for each blank")
        return Segment(card, segment["seat"].integer(0, seats - 1), fills)

    segments = entry.each(read_segment, most=MAX_CARDS)
    kinds = [segment.card.kind for segment in segments]
    if Kind.STAGE in kinds[1:] or Kind.END in kinds[:-1]:
        entry.refuse("has a Stage or an End in its middle")
    return Story(segments, language)


def write_finished(told: FinishedStory) -> Data:
    story = told.story
    return {**told._asdict(), "story": write_story(story), "language": story.language, **write_plot(story)}


def read_finished(entry: Field, seats: int) -> FinishedStory:
    story = with_plot(read_story(entry["story"], seats, _read_language(entry)), entry)
    if not story.complete:
        entry.refuse("is not a complete story")
    applause = entry.get("applause", None).maybe(_read_place)
    if applause is not None and applause not in story.card_places:
        entry["applause"].refuse("names no card of the story")
    return FinishedStory(
        story,
        entry["finisher"].integer(0, seats - 1),
        entry["points"].integer(0),
        entry["victim"].maybe(lambda victim: victim.integer(0, seats - 1)),
        entry["penalty"].integer(0),
        applause,
    )


def _laid(story: Story, finished: tuple[FinishedStory, ...]) -> dict[int | None, Card]:
    stories = [story, *[told.story for told in finished]]
    cards = [segment.card for each in stories for segment in each.segments]
    cards += [fill.as_played for each in stories for fill in each.fills]
    return {card.id: card for card in cards if card.id is not None}


def _write_event(event: Event, laid: dict[int | None, Card]) -> Data:
    """A card that is among those `laid` is only its id."""
    data = event._asdict()
    if card := event.card:
        data["card"] = card.id if laid.get(card.id) == card else write_card(card)
    return data


def _read_event(entry: Field, seats: int, laid: dict[int | None, Card]) -> Event:
    deed, shown = entry["deed"].choice(Deed), None
    if deed in (Deed.PLAYED, Deed.APPLAUDED):
        card = entry["card"]
        shown = read_card(card) if isinstance(card.value, list | tuple) else laid.get(card.integer())
        shown = shown or card.refuse("names no card of a story")
    return Event(
        entry["seat"].integer(0, seats - 1),
        deed,
        shown,
        entry["amount"].integer(0),
        number=entry.get("number", 0).integer(0),
        story=entry.get("story", 0).integer(0),
        place=entry.get("place", None).maybe(_read_place),
        face_down=entry.get("face_down", False).flag(),
    )


def _read_logged(entry: Field) -> LoggedMove:
    parts = entry.each(lambda part: part)
    if len(parts) != len(LoggedMove._fields):
        entry.refuse("should be a move: its action, its card and its place")
    action, card, place = parts
    return LoggedMove(action.choice(Action), card.maybe(Field.integer), place.maybe(_read_place))


def _write(game: Game) -> Data:
    dealt, size = game.deck.numbered, len(game.deck.cards)

    def briefly(card: Card) -> object:
        if card.id is not None and card.id < size:
            if dealt[card.id] == card:
                return card.id
            if card.write_in and game.deck.built_in_keys and dealt[card.id] == card.revealed:
                return {"write_in": card.id}
        return write_card(card)

    def refer(cards: tuple[Card, ...]) -> list[object]:
        # A pile can hold thousands, and is written after every move, so first try with no loop in Python.
        ids: list[Any] = list(map(attrgetter("id"), cards))
        with suppress(TypeError, IndexError):
            if tuple(map(dealt.__getitem__, ids)) == cards:
                return ids
        return list(map(briefly, cards))

    def seen(cards: tuple[Card, ...]) -> list[object]:
        return list(map(write_card, cards)) if game.deck.built_in_keys else refer(cards)

    laid = _laid(game.story, game.finished) if game.deck.built_in_keys else {}
    return {
        "players": [write_player(player) for player in game.players],
        "rules": asdict(game.rules),
        "deck": game.deck.written,
        "seed": str(game.seed),  # any size of number stays exact as text
        "hands": [seen(hand) for hand in game.hands],
        "pile": refer(game.pile),
        "removed": [seen(cards) for cards in game.removed],
        "points": game.points,
        "penalties": game.penalties,
        "passed": game.passed,
        "left": game.left,
        "story": write_story(game.story),
        **write_plot(game.story),
        "finished": [write_finished(told) for told in game.finished],
        "current": game.current,
        "turn": game.turn,
        "last_story": game.last_story,
        "ending": game.ending,
        "events": [_write_event(event, laid) for event in game.events],
        "applauding": game.applauding,
        "dealt_to": [write_player(player) for player in game.dealt_to],
        "log": game.log,
        "heard": write_heard(game.heard),
        "picking": game.picking,
        "picked": game.picked,
    }


def _read(save: Field) -> Game:
    players = save["players"].each(read_player, most=MAX_PLAYERS)
    seats = len(players)
    if seats < MIN_PLAYERS:
        save["players"].refuse(f"should list at least {MIN_PLAYERS}")
    deck = read_dealt_deck(save["deck"])
    story = with_plot(read_story(save["story"], seats, deck.language), save)
    finished = save["finished"].each(lambda told: read_finished(told, seats))
    laid = _laid(story, finished)

    def card(entry: Field) -> Card:
        if isinstance(entry.value, int | float):
            return deck.numbered[entry.integer(0, len(deck.cards) - 1)]
        if isinstance(entry.value, dict):
            return deck.numbered[entry["write_in"].integer(0, len(deck.cards) - 1)]._replace(write_in=True)
        return read_card(entry)

    def by_seat(key: str, read: Callable[[Field], T]) -> tuple[T, ...]:
        values = save[key].each(read)
        if len(values) != seats:
            save[key].refuse("should have one entry for each player")
        return values

    game = Game(
        players=players,
        rules=read_rules(save["rules"]),
        deck=deck,
        seed=read_seed(save["seed"]),
        hands=by_seat("hands", lambda hand: hand.each(card)),
        pile=save["pile"].each(card),
        removed=by_seat("removed", lambda cards: cards.each(card)),
        points=by_seat("points", lambda points: points.integer(0)),
        penalties=by_seat("penalties", lambda points: points.integer(0)),
        passed=by_seat("passed", Field.flag),
        left=by_seat("left", Field.flag),
        story=story,
        finished=finished,
        current=save["current"].integer(0, seats - 1),
        turn=save["turn"].integer(1),
        last_story=save["last_story"].flag(),
        ending=save["ending"].maybe(lambda ending: ending.choice(Ending)),
        events=save["events"].each(lambda event: _read_event(event, seats, laid)),
        applauding=save.get("applauding", False).flag(),
        dealt_to=save.get("dealt_to", ()).each(read_player, most=MAX_PLAYERS),
        log=save.get("log", ()).each(_read_logged, most=MOVES_LOGGED),
        heard=read_heard(save.get("heard", {})),
        picking=save.get("picking", False).flag(),
        picked=save.get("picked", False).flag(),
    )
    _check_whole(game, save)
    return _with_numbered_events(_with_ids(game))


def _with_ids(game: Game) -> Game:
    """Version 1 gave no ids, and wrote all the copies of a card as one position."""
    ids = {card.id for card in _every_card(game)}
    if ids == set(range(len(game.deck.cards))):
        return game
    free: dict[tuple[Kind, str], list[int | None]] = {}
    for card in game.deck.numbered:
        free.setdefault((card.kind, card.text), []).append(card.id)
    return with_cards_changed(
        game, lambda card: card._replace(id=(free.get((card.kind, card.text)) or [None]).pop())
    )


def _with_numbered_events(game: Game) -> Game:
    """Version 1 did not say an event's number or story."""
    if all(event.number for event in game.events):
        return game
    story = max(len(game.finished) - [event.deed for event in game.events].count(Deed.FINISHED), 0)
    events = []
    for number, event in enumerate(game.events, start=1):
        events.append(event._replace(number=number, story=story))
        story += event.deed is Deed.FINISHED
    return replace(game, events=tuple(events))


def _every_card(game: Game) -> list[Card]:
    told = [story.story.cards for story in game.finished]
    return list(chain(game.pile, game.story.cards, *game.hands, *game.removed, *told))


def read_seed(entry: Field) -> int:
    try:
        return int(entry.text(400))
    except ValueError:
        entry.refuse("should be a whole number")


def _check_whole(game: Game, save: Field) -> None:
    if not game.seated or (not game.over and (game.left[game.current] or len(game.seated) < MIN_PLAYERS)):
        save["left"].refuse("leaves nobody to play")
    if game.story.complete:
        save["story"].refuse("is complete but was never scored")
    if game.applauding and (game.over or game.story.segments or not game.finished):
        save["applauding"].refuse("has no story to applaud")
    if len(game.dealt_to) not in (0, len(game.players)):
        save["dealt_to"].refuse("should have one entry for each player")
    held = len(_every_card(game))
    if held != len(game.deck.cards):
        save.refuse(f"accounts for {held:,} of its deck’s {len(game.deck.cards):,} cards")


GAME = Format("storytable/game", tr("Saved game"), 3, _read, _write, {1: unchanged, 2: with_you_marked})


@checked
def dump_game(game: Game) -> str:
    return GAME.dump(game)


def load_game(json_text: str | bytes) -> Game:
    return GAME.load(json_text)
