"""Set-up. All eight seats are in the page and CSS hides the spares, so it works while Python loads."""

import htpy as h
from htpy import Element, Node

from storytable import StorytableError
from storytable import storytime as st
from storytable.language import current_language, language_mark, tr, trc, trn
from storytable.storytime.play.game import MAX_PLAYERS, MIN_PLAYERS
from storytable_web.kit.runtime.messages import Input
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.routes import HOME
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, World, changed, tap
from storytable_web.kit.storage.save_types import DEVICE, SaveEntry
from storytable_web.kit.widgets import dialogs, fields
from storytable_web.kit.widgets.controls import button, column, flag, icon, link, note, panel, row, top_bar
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.storytime import routes
from storytable_web.storytime.cards import EMBLEMS, player_avatar
from storytable_web.storytime.players import ANIMALS, name_field
from storytable_web.storytime.rule_words import ACTIONS, HOUSE_RULES, PARTY_RULES, SEATS, VARIANTS, in_force
from storytable_web.storytime.setup import update
from storytable_web.storytime.setup.model import PickingAnimal, Setup, Style, style_of
from storytable_web.storytime.starting import mixed_deck
from storytable_web.storytime.storage import CHOICES, DECKS, GAMES, Choices, deck_cover
from storytable_web.storytime.workshop import routes as workshop

THEMES = {
    "everyday": tr("School, work and family, gone wrong"),
    "fairytale": tr("Witches, quests and poor decisions"),
    "space": tr("Far from home, with the wrong crew"),
    "plain": tr("Easy words, for young readers and learners"),
}
STYLES = {
    Style.CLASSIC: ("📖", tr("Classic"), tr("The printed rules")),
    Style.PARTY: (
        "🎉",
        trc("kind of game", "Party"),
        tr("Secret Fillers, your own words, applause and short stories"),
    ),
}


def _animal_of(seat: int) -> str:
    return tr("Player {number}’s animal", number=seat + 1)


@region
def _seat(player: st.Player, seat: int) -> Element:
    pick, level = tap(dialogs.show, PickingAnimal(seat)), changed(update.level, seat)
    name = f"{_animal_of(seat)}: {ANIMALS[player.picture]}" if player.picture in ANIMALS else _animal_of(seat)
    return h.li[
        button(player_avatar(player, seat), pick, look="square setup-animal", name=name),
        name_field(player, seat, changed(update.name, seat)),
        fields.select(tr("Player {number} is", number=seat + 1), level, SEATS, player.level, hide_label=True),
    ]


def _animals(choices: Choices, seat: int) -> Dialog:
    options = [
        h.button(
            id=f"animal-{number}",
            class_="button",
            type="button",
            data_tap=tap(update.animal, seat, picture).attribute,
            aria_pressed=flag(picture == choices.players[seat].picture),
        )[sticker(picture), name]
        for number, (picture, name) in enumerate(ANIMALS.items())
    ]
    return Dialog(_animal_of(seat), h.div(class_="setup-animals", data_arrows=True)[options])


def _players(choices: Choices) -> Element:
    counts = [(count, str(count)) for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    in_order, no_curtain = (
        tr("Otherwise you play in the order above."),
        tr("No curtain between turns. Good for families."),
    )
    return panel(
        tr("Who is playing?"),
        fields.choices(tr("Players"), changed(update.seats), counts, choices.seats),
        h.ol(class_="setup-seats")[[_seat(player, seat) for seat, player in enumerate(choices.players)]],
        fields.switch(tr("Shuffle the seats"), changed(update.shuffle), choices.shuffle, in_order),
        fields.switch(tr("Open hands"), changed(update.open_hands), choices.open_hands, no_curtain),
        look="setup-players",
    )


def _option(picture: Node, name: str, detail: str, box: Node, language: str = "") -> Element:
    words = h.span(class_="words")[h.b(dir="auto", lang=language or None)[name], " ", h.small[detail]]
    return h.label(class_="setup-option")[picture, words, box]


@region
def _styles(chosen: Style | None) -> Element:
    def box(style: Style) -> Node:
        message = tap(update.style, style)
        checked, sent = style is chosen, message.attribute
        return h.input(
            id=message.id, type="radio", name="style", value=style, checked=checked, data_input=sent
        )

    options = [_option(sticker(art), name, line, box(style)) for style, (art, name, line) in STYLES.items()]
    return h.div(class_="setup-styles", role="radiogroup", aria_label=tr("Kind of game"))[options]


def _own_decks(world: World) -> list[tuple[SaveEntry, str]]:
    return [(each, deck_cover(world.store, each.id).picture) for each in world.store.entries(DECKS.name)]


@region
def _decks(chosen: tuple[str, ...], own: list[tuple[SaveEntry, str]]) -> Element:
    """Each of `own` comes with its cover's picture."""

    def option(key: str, picture: Node, name: str, detail: str, language: str = "") -> Element:
        message = changed(update.deck, key)
        box = h.input(
            id=message.id, type="checkbox", checked=key in chosen, data_input=message.attribute("flag")
        )
        return _option(picture, name, detail, box, language)

    def built_in(key: str) -> Element:
        language = st.builtin_language(key)
        detail = [language_mark(language), THEMES.get(key) or tr("A little of everything")]
        return option(
            key, icon(EMBLEMS[key]), st.builtin_name(key), " · ".join(filter(None, detail)), language
        )

    first = st.builtin_keys(current_language())
    anything = tap(update.any_decks)
    box = h.input(
        id=anything.id,
        type="radio",
        name="decks",
        value="any",
        checked=not chosen,
        data_input=anything.attribute,
    )
    return panel(
        tr("Which cards?"),
        h.div(class_="setup-decks", role="group", aria_label=tr("Decks"))[
            _option(
                icon("shuffle"), tr("New stories"), tr("Those you have not heard yet, from any deck"), box
            ),
            [built_in(key) for key in first],
            [
                option(each.id, sticker(picture) or icon("pencil"), each.title, each.detail)
                for each, picture in own
            ],
            [built_in(key) for key in st.ALL_BUILTIN if key not in first],
        ],
        h.small(class_="dim")[tr("Tick a deck to keep to it, or several to shuffle them together.")],
        h.div(class_="row spread")[
            button(tr("All decks"), tap(update.all_decks), "layers"),
            link(trc("deck", "Write your own"), workshop.DECKS, "pencil", look="quiet"),
        ],
    )


@region
def _rules(rules: st.Rules, seats: int) -> Element:
    def switches(words: dict[str, tuple[str, str]]) -> Node:
        send = update.variant if words is VARIANTS else update.rule
        return [
            fields.switch(label, changed(send, name), getattr(rules, name), line)
            for name, (label, line) in words.items()
        ]

    def number(field: update.Number) -> Input[int]:
        return changed(update.number, field)

    changes = ", ".join(name for name, _ in in_force(rules)) or tr("The printed rules")
    summary = h.summary[h.span(class_="words")[h.b[tr("Variants and house rules")], " ", h.small[changes]]]
    return h.details(id="setup-rules", class_="panel setup-rules")[
        summary,
        h.div[
            h.h3[tr("Variants")],
            switches(VARIANTS),
            h.h3[tr("Party rules")],
            switches(PARTY_RULES),
            h.h3[tr("House rules")],
            switches(HOUSE_RULES),
            fields.stepper(
                tr("Hand size"), number("hand_size"), rules.hand_size, tr("The cards that you draw up to.")
            ),
            fields.stepper(
                tr("Stories"), number("stories"), rules.target(seats) or "∞", tr("How many end the game.")
            ),
            fields.stepper(
                tr("Price of Buy"), number("buy_price"), rules.buy_price, tr("In points, for one card.")
            ),
            switches(ACTIONS),
            button(tr("Back to the printed rules"), tap(update.printed), "rotate-ccw"),
        ],
    ]


def _problem(choices: Choices, world: World) -> str | None:
    if not choices.decks:
        return None
    try:
        problem = st.why_unplayable(mixed_deck(choices.decks, world.store), choices.seats, choices.rules)
    except StorytableError as error:
        return str(error)
    return problem and problem + " " + tr("Tick another deck to shuffle it in.")


def _start(choices: Choices, world: World) -> Element:
    problem, target = _problem(choices, world), choices.rules.target(choices.seats)
    length = trn("{n} story", "{n} stories", target) if target else tr("until the cards run out")
    people = sum(not player.level for player in choices.seated)
    no_applause = choices.rules.applause and not choices.rules.applause_among(people)
    # The browser's Back button leads here from a game, so here is the way into it again.
    last = next((entry for entry in world.store.entries(GAMES.name) if not entry.done), None)
    return h.div(class_="setup-start")[
        h.div(role="status")[problem and note(problem, "circle-alert", "warning")],
        row(
            button(
                tr("Start the game"), tap(update.start), "play", look="primary big", blocked=bool(problem)
            ),
            last and link(tr("Resume last game"), routes.game(last.id), "history", look="big"),
            look="centre",
        ),
        h.small(class_="dim")[
            trn("{n} player", "{n} players", choices.seats),
            ", ",
            length,
            no_applause and [". ", tr("Applause needs two people.")],
        ],
    ]


def _view(model: Setup, world: World) -> Page:
    choices = model.choices
    parts = h.div(class_="setup", data_unless_stored=CHOICES.key(DEVICE))[
        _styles(style_of(choices.rules)),
        _players(choices),
        h.div[_decks(choices.decks, _own_decks(world)), _rules(choices.rules, choices.seats)],
    ]
    bar = top_bar(tr("New game"), HOME, link(tr("Rules"), routes.RULES, "circle-help"))
    body = [bar, column(parts, _start(choices, world), look="wide setup-column")]
    return Page(tr("New game"), body, model.dialog and _animals(choices, model.dialog.seat))


SCREEN = Screen(update.open, _view)
