"""What a choice at set-up does. Each is saved at once."""

from dataclasses import replace
from typing import Any, Literal

from storytable import StorytableError
from storytable import storytime as st
from storytable.chance import Chance
from storytable.language import current_language, tr
from storytable.storytime.play.turns import changed
from storytable_web.kit.runtime.effects import Persist, Save, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.kit.storage.save_types import DEVICE
from storytable_web.storytime.players import named, renamed
from storytable_web.storytime.setup.model import Setup, Style, style_of
from storytable_web.storytime.starting import sit_down, table_for
from storytable_web.storytime.storage import CHOICES, DECKS, GAMES, Choices

Number = Literal["hand_size", "stories", "buy_price"]
MOST: dict[Number, int] = {"hand_size": 12, "stories": 30, "buy_price": 9}


def open(world: World, deck: str) -> Step[Setup]:
    choices = world.store.readable(CHOICES, DEVICE) or Choices()
    known = {*st.ALL_BUILTIN, *[entry.id for entry in world.store.entries(DECKS.name)]}
    own = world.store.readable(DECKS, deck) if deck in known else None
    too_small = own is not None and st.why_unplayable(own) is not None
    decks = tuple([key for key in choices.decks if key in known])
    # With the deck that the address names already chosen, a reload keeps what was mixed into it.
    if deck in known and decks[:1] != (deck,):
        decks = (deck,)
    said = None
    if own and too_small:
        decks = decks if len(decks) > 1 else (deck, st.builtin_keys(own.language)[0])
        said = Toast(
            tr("“{deck}” cannot make a game alone, so it is shuffled in with a full deck.", deck=own.name)
        )
    elif own and len(decks) > 1:
        mixed = tr("“{deck}” is mixed with other cards, as it was last time.", deck=own.name)
        said = Toast(mixed, tr("Play it alone"), tap(_only_deck, deck))
    return Step(Setup(choices._replace(decks=decks)), said)


@handler
def _only_deck(model: Setup, world: World, key: str) -> Step[Setup]:
    return _kept(model.choices._replace(decks=(key,)))


def _kept(choices: Choices) -> Step[Setup]:
    return Step(Setup(choices), Save(CHOICES, DEVICE, choices))


def _with_rules(choices: Choices, **changes: Any) -> Choices:
    return choices._replace(rules=replace(choices.rules, **changes))


def _reseated(before: Choices, after: Choices) -> Step[Setup]:
    # Careful players can stall the printed game for ever, and computer players are careful.
    had, has = [sum(bool(player.level) for player in each.seated) for each in (before, after)]
    return _kept(_with_rules(after, keep_moving=True) if has > had else after)


@handler
def seats(model: Setup, world: World, count: int) -> Step[Setup]:
    return _reseated(model.choices, model.choices._replace(seats=count))


@handler
def level(model: Setup, world: World, chosen: st.Level | None, seat: int) -> Step[Setup]:
    players = model.choices.players
    players = changed(players, seat, players[seat]._replace(level=chosen))
    return _reseated(model.choices, model.choices._replace(players=players))


@handler
def name(model: Setup, world: World, text: str, seat: int) -> Step[Setup]:
    return _kept(model.choices._replace(players=renamed(model.choices.players, seat, text)))


@handler
def animal(model: Setup, world: World, seat: int, picture: str) -> Step[Setup]:
    """Whoever had that animal gets this seat's."""
    old = model.choices.players[seat].picture
    trade = {old: picture, picture: old}
    players = [each._replace(picture=trade.get(each.picture, each.picture)) for each in model.choices.players]
    return _kept(model.choices._replace(players=tuple(players)))


@handler
def shuffle(model: Setup, world: World, on: bool) -> Step[Setup]:
    return _kept(model.choices._replace(shuffle=on))


@handler
def open_hands(model: Setup, world: World, on: bool) -> Step[Setup]:
    return _kept(model.choices._replace(open_hands=on))


@handler
def deck(model: Setup, world: World, on: bool, key: str) -> Step[Setup]:
    others = tuple([other for other in model.choices.decks if other != key])
    return _kept(model.choices._replace(decks=(*others, key) if on else others))


@handler
def any_decks(model: Setup, world: World) -> Step[Setup]:
    return _kept(model.choices._replace(decks=()))


@handler
def all_decks(model: Setup, world: World) -> Step[Setup]:
    """The language's built-in ones. A home-made deck that is ticked stays so."""
    keys = model.choices.decks + st.builtin_keys(current_language())
    return _kept(model.choices._replace(decks=tuple(dict.fromkeys(keys))))


@handler
def style(model: Setup, world: World, chosen: Style) -> Step[Setup]:
    choices = model.choices
    if chosen is Style.PARTY:
        return _kept(choices._replace(rules=st.party_rules(choices.rules)))
    return _kept(_with_rules(choices, write_ins=False, face_down=False, applause=False, short_stories=False))


@handler
def rule(model: Setup, world: World, on: bool, field: str) -> Step[Setup]:
    return _kept(_with_rules(model.choices, **{field: on}))


@handler
def variant(model: Setup, world: World, on: bool, field: str) -> Step[Setup]:
    """A Party game stays one, with as many of its rules as the variant allows."""
    if style_of(model.choices.rules) is not Style.PARTY:
        return rule(model, world, on, field)
    choices = _with_rules(model.choices, applause=False, **{field: on})
    return _kept(choices._replace(rules=st.party_rules(choices.rules)))


@handler
def number(model: Setup, world: World, step: int, field: Number) -> Step[Setup]:
    rules, count = model.choices.rules, model.choices.seats
    now = rules.target(count) if field == "stories" else getattr(rules, field)
    if now is None:
        raise StorytableError(tr("Never Ending Story has no set number of stories."))
    value = min(max(now + step, 1), MOST[field])
    usual = field == "stories" and value == rules.scoring.target(count)
    return _kept(_with_rules(model.choices, **{field: None if usual else value}))


@handler
def printed(model: Setup, world: World) -> Step[Setup]:
    return _kept(model.choices._replace(rules=st.Rules()))


@handler
def start(model: Setup, world: World) -> Step[Setup]:
    choices = model.choices
    players = named(choices.seated)
    if choices.shuffle:
        players = Chance(world.seed + 1).shuffled(players)
    saved = table_for(players, choices.decks, choices.rules, world)
    # Some browsers put a question to the user, so ask with the first game only.
    first = not (world.store.entries(GAMES.name) or world.device.persistent or world.device.embedded)
    effects = sit_down(saved._replace(open_hands=choices.open_hands), world)
    return Step(model, Save(CHOICES, DEVICE, choices), *effects, Persist() if first else None)
