"""Writing the room's own words, saving them, and the options."""

import htpy as h

from storytable import storytime as st
from storytable.storytime.cards.card import MAX_LETTERS
from storytable.storytime.cards.deck import BUILTIN_NAMES
from storytable.words import counted
from storytable_web.kit.runtime.screen import Dialog, World, changed, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import button, link, menu, row
from storytable_web.kit.widgets.drawing_pad import drawing_pad
from storytable_web.kit.widgets.fields import choices, select, text_field
from storytable_web.storytime.cards import card_words, words
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.storybook.routes import booklet
from storytable_web.storytime.together import update
from storytable_web.storytime.together.model import PAD, Box, Room
from storytable_web.storytime.together.storage import EVERY_DECK
from storytable_web.storytime.together.wording import QUESTIONS

_LENGTHS = [(1, "Short"), (2, "Medium"), (3, "Long")]
_TIMES = [(0, "Off"), (15, "15 s"), (30, "30 s"), (60, "60 s")]


def dialog_of(room: Room, world: World) -> Dialog | None:
    match room.dialog:
        case Box.OWN_WORDS if wanted := room.together.wanted:
            return _own_words(room, wanted)
        case Box.SAVE_CARDS:
            return _save_cards(room, world)
        case Box.OPTIONS:
            return _options(room, world)
    return None


def _own_words(room: Room, wanted: st.Kind) -> Dialog:
    story, filler = room.together.story, wanted is st.Kind.FILLER
    field = text_field(
        "Our own words",
        forms.draft("words"),
        room.draft("words"),
        most=MAX_LETTERS,
        placeholder="Somebody or something, such as “a very tired goose”" if filler else "A sentence or two",
        hide_label=True,
        lines=2,
        autofocus=True,
        enter_submits=True,
    )
    actions = row(
        button("Use these words", look="primary"),
        not filler and button("Add a blank", tap(update.insert, st.BLANK), "plus", look="chip"),
        not filler
        and story.star
        and button("Name the star", tap(update.insert, "[star]"), "star", look="chip"),
    )
    latest = [h.p(dir="auto", lang=story.language)[words(segment.parts)] for segment in story.segments[-1:]]
    body = forms.form(
        tap(update.write), latest, field, drawing_pad(room, PAD, "Draw it here, if you like"), actions
    )
    return Dialog(QUESTIONS[wanted], body, "together-words", wide=True, close=tap(dialogs.set_aside))


def _save_cards(room: Room, world: World) -> Dialog:
    cards = room.together.own_cards
    body = forms.form(
        tap(update.save_cards),
        room.destination.fields(world.store),
        row(button(f"Save {counted(len(cards), 'card')}", look="primary")),
        h.ul[[h.li[h.b[card.kind.label], ": ", h.bdi[card_words(card)]] for card in cards]],
    )
    return Dialog("Save our own cards", body, "together-cards", close=tap(dialogs.set_aside))


def _options(room: Room, world: World) -> Dialog:
    lesson, stories = room.lesson, room.stories_kept(world.store)
    decks = [(EVERY_DECK, "All decks"), *BUILTIN_NAMES.items()]
    decks += [(entry.id, entry.title) for entry in world.store.entries(DECKS.name)]
    print_all = f"Booklet of {counted(len(stories), 'story', 'stories')}"
    body = [
        select("Deck", changed(update.choose_deck), decks, lesson.deck),
        choices("Length of a story", changed(update.choose_length), _LENGTHS, lesson.bridges),
        choices("Timer for each choice", changed(update.choose_timer), _TIMES, lesson.seconds),
        h.p(class_="dim")["When the time is up, chance picks a card. The keys A to D pick too."],
        menu(
            bool(stories) and link(print_all, booklet(stories), "printer"),
            bool(room.together.own_cards)
            and button("Save our own cards", tap(dialogs.show, Box.SAVE_CARDS), "save", id="options-save"),
            button(
                "Start a new lesson",
                tap(update.new_lesson),
                "rotate-cw",
                detail="Finished stories stay in the storybook.",
            ),
        ),
    ]
    return Dialog("Options", body, "together-options")
