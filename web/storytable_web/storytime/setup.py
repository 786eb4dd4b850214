"""Set-up. All eight seats are in the page and CSS hides the spares, so it works while Python loads."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Element, Node

from storytable import StorytableError
from storytable import storytime as st
from storytable.chance import Chance
from storytable.storytime.deck import BUILTIN
from storytable.storytime.game import MAX_PLAYERS, MIN_PLAYERS
from storytable.storytime.turns import changed
from storytable.words import counted
from storytable_web.kit import legacy as fields
from storytable_web.kit.effects import Persist, Save, Toast
from storytable_web.kit.legacy import Message, id_for, say
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.kit.widgets import avatar, button, column, icon, link, note, panel, row, top_bar
from storytable_web.storytime.cards import EMBLEMS
from storytable_web.storytime.choices import CHOICES, MOST_NAME, Choices, default_name, mixed_deck, named
from storytable_web.storytime.rule_words import ACTIONS, HOUSE_RULES, SEATS, VARIANTS, in_force, level_in
from storytable_web.storytime.starting import deal, sit_down
from storytable_web.storytime.storage import DECKS, GAMES, SavedGame

THEMES = {
    "everyday": "School, work and family, gone wrong",
    "fairytale": "Witches, quests and poor decisions",
    "space": "Far from home, with the wrong crew",
    "plain": "Easy words, for young readers and learners",
}
MOST = {"hand_size": 12, "stories": 30, "buy_price": 9}


def _open(world: World, deck: str) -> Choices | Step[Choices]:
    choices = world.store.readable(CHOICES, "device") or Choices()
    known = {*BUILTIN, *[entry.id for entry in world.store.entries(DECKS.name)]}
    # With the deck that the address names already chosen, a reload keeps what was mixed into it.
    if deck in known and choices.decks[:1] != (deck,):
        own = world.store.readable(DECKS, deck)
        if own and st.why_unplayable(own):
            said = f"“{own.name}” cannot make a game alone, so it is shuffled in with a full deck."
            return Step(choices._replace(decks=(deck, BUILTIN[0])), Toast(said))
        choices = choices._replace(decks=(deck,))
    return choices._replace(decks=tuple([key for key in choices.decks if key in known]) or Choices().decks)


def name_field(player: st.Player, seat: int) -> Node:
    return [
        avatar(player.name.strip() or default_name(player, seat), seat, "bot" if player.level else ""),
        fields.text_field(
            f"Player {seat + 1}’s name",
            say("name", seat),
            player.name,
            most=MOST_NAME,
            placeholder=default_name(player, seat),
            hide_label=True,
        ),
    ]


def _players(choices: Choices) -> Element:
    counts = [(str(count), str(count)) for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    seats = [
        h.li[
            name_field(player, seat),
            fields.select(
                f"Player {seat + 1} is", say("level", seat), SEATS, player.level or "", hide_label=True
            ),
        ]
        for seat, player in enumerate(choices.players)
    ]
    return panel(
        "Who is playing?",
        fields.choices("Players", "seats", counts, str(choices.seats)),
        h.ol(class_="setup-seats")[seats],
        fields.switch(
            "Shuffle the seats", "shuffle", choices.shuffle, "Otherwise you play in the order above."
        ),
        fields.switch(
            "Open hands", "open-hands", choices.open_hands, "No curtain between turns. Good for families."
        ),
        look="setup-players",
    )


def _decks(choices: Choices, world: World) -> Element:
    def option(key: str, symbol: str, name: str, detail: str) -> Element:
        said = say("deck", key)
        box = h.input(id=id_for(said), type="checkbox", checked=key in choices.decks, data_input=said)
        words = h.span(class_="words")[h.b(dir="auto")[name], " ", h.small[detail]]
        return h.label(class_="setup-deck")[icon(symbol), words, box]

    return panel(
        "Which cards?",
        h.div(class_="setup-decks", role="group", aria_label="Decks")[
            [option(key, EMBLEMS[key], st.builtin_deck(key).name, line) for key, line in THEMES.items()],
            [option(each.id, "pencil", each.title, each.detail) for each in world.store.entries(DECKS.name)],
        ],
        h.div(class_="row spread")[
            h.small(class_="dim")["Tick several to shuffle them together."],
            link("Write your own", "/decks", "pencil", look="quiet"),
        ],
    )


def _rules(choices: Choices) -> Element:
    rules = choices.rules

    def switches(words: dict[str, tuple[str, str]]) -> Node:
        return [
            fields.switch(label, say("rule", name), getattr(rules, name), line)
            for name, (label, line) in words.items()
        ]

    changes = ", ".join(name for name, _ in in_force(rules)) or "The printed rules"
    summary = h.summary[h.span(class_="words")[h.b["Variants and house rules"], " ", h.small[changes]]]
    return h.details(id="setup-rules", class_="panel setup-rules")[
        summary,
        h.div[
            h.h3["Variants"],
            switches(VARIANTS),
            h.h3["House rules"],
            switches(HOUSE_RULES),
            fields.stepper(
                "Hand size", "number hand_size", rules.hand_size, "The cards that you draw up to."
            ),
            fields.stepper(
                "Stories", "number stories", rules.target(choices.seats) or "∞", "How many end the game."
            ),
            fields.stepper("Price of Buy", "number buy_price", rules.buy_price, "In points, for one card."),
            switches(ACTIONS),
            button("Back to the printed rules", "printed", "rotate-ccw"),
        ],
    ]


def _problem(choices: Choices, world: World) -> str | None:
    try:
        problem = st.why_unplayable(mixed_deck(choices.decks, world.store), choices.seats, choices.rules)
    except StorytableError as error:
        return str(error)
    return problem and f"{problem} Tick another deck to shuffle it in."


def _resume(world: World) -> Node:
    """The browser's Back button leads here from a game, so here is the way into it again."""
    unfinished = [entry for entry in world.store.entries(GAMES.name) if not entry.done]
    return [
        link("Resume last game", f"/storytime/game/{entry.id}", "history", look="big")
        for entry in unfinished[:1]
    ]


def _view(choices: Choices, world: World) -> Page:
    problem, target = _problem(choices, world), choices.rules.target(choices.seats)
    length = counted(target, "story", "stories") if target else "until the cards run out"
    start = h.div(class_="setup-start")[
        h.div(role="status")[problem and note(problem, "circle-alert", "warning")],
        row(
            button("Start the game", "start", "play", look="primary big", blocked=bool(problem)),
            _resume(world),
            look="centre",
        ),
        h.small(class_="dim")[f"{choices.seats} players, {length}"],
    ]
    parts = h.div(class_="setup")[_players(choices), h.div[_decks(choices, world), _rules(choices)]]
    bar = top_bar("New game", "/", link("Rules", "/storytime/rules", "circle-help"))
    return Page("New game", [bar, column(parts, start, look="wide setup-column")])


SETUP: Screen[Choices] = Screen(_open, _view)


def _kept(choices: Choices) -> Step[Choices]:
    return Step(choices, Save(CHOICES, "device", choices))


def _with_rule(choices: Choices, name: str, value: Any) -> Choices:
    return choices._replace(rules=replace(choices.rules, **{name: value}))


def _reseated(before: Choices, after: Choices) -> Step[Choices]:
    # Careful players can stall the printed game for ever, and computer players are careful.
    had, has = [sum(bool(player.level) for player in each.seated) for each in (before, after)]
    return _kept(_with_rule(after, "keep_moving", True) if has > had else after)


@SETUP.on("seats")
def _seats(choices: Choices, message: Message, world: World) -> Step[Choices]:
    return _reseated(choices, choices._replace(seats=int(message.value)))


@SETUP.on("level")
def _level(choices: Choices, message: Message, world: World) -> Step[Choices]:
    seat = message.number()
    player = choices.players[seat]._replace(level=level_in(message.value))
    return _reseated(choices, choices._replace(players=changed(choices.players, seat, player)))


def renamed(players: tuple[st.Player, ...], message: Message) -> tuple[st.Player, ...]:
    seat = message.number()
    return changed(players, seat, players[seat]._replace(name=message.value[:MOST_NAME]))


@SETUP.on("name")
def _name(choices: Choices, message: Message, world: World) -> Step[Choices]:
    return _kept(choices._replace(players=renamed(choices.players, message)))


@SETUP.on("shuffle")
def _shuffle(choices: Choices, message: Message, world: World) -> Step[Choices]:
    return _kept(choices._replace(shuffle=bool(message.value)))


@SETUP.on("open-hands")
def _open_hands(choices: Choices, message: Message, world: World) -> Step[Choices]:
    return _kept(choices._replace(open_hands=bool(message.value)))


@SETUP.on("deck")
def _deck(choices: Choices, message: Message, world: World) -> Step[Choices]:
    others = [key for key in choices.decks if key != message.text()]
    return _kept(choices._replace(decks=(*others, *[message.text()] * bool(message.value))))


@SETUP.on("rule")
def _rule(choices: Choices, message: Message, world: World) -> Step[Choices]:
    return _kept(_with_rule(choices, message.text(), bool(message.value)))


@SETUP.on("number")
def _number(choices: Choices, message: Message, world: World) -> Step[Choices]:
    name, rules = message.text(), choices.rules
    now = rules.target(choices.seats) if name == "stories" else getattr(rules, name)
    if now is None:
        raise StorytableError("Never Ending Story has no set number of stories.")
    value = min(max(now + message.number(1), 1), MOST[name])
    printed = name == "stories" and value == replace(rules, stories=None).target(choices.seats)
    return _kept(_with_rule(choices, name, None if printed else value))


@SETUP.on("printed")
def _printed(choices: Choices, message: Message, world: World) -> Step[Choices]:
    return _kept(choices._replace(rules=st.Rules()))


@SETUP.on("start")
def _start(choices: Choices, message: Message, world: World) -> Step[Choices]:
    players = named(choices.seated)
    if choices.shuffle:
        players = Chance(world.seed + 1).shuffled(players)
    game = deal(players, mixed_deck(choices.decks, world.store), choices.rules, world.seed, world)
    # Some browsers put a question to the user, so ask with the first game only.
    first = not (world.store.entries(GAMES.name) or world.device.persistent or world.device.embedded)
    table = SavedGame(game, choices.decks, choices.open_hands)
    return Step(choices, Save(CHOICES, "device", choices), *sit_down(table, world), *[Persist()] * first)
