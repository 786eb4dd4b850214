"""Writing the room's own words, saving them, and the options."""

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.language import current_language, language_mark, tr, trc, trn
from storytable.storytime.cards.card import MAX_LETTERS
from storytable.storytime.together import ROOM
from storytable_web.kit.runtime.screen import Dialog, World, changed, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import button, link, menu, row
from storytable_web.kit.widgets.drawing_pad import drawing_pad
from storytable_web.kit.widgets.fields import choices, select, text_field
from storytable_web.storytime.cards import card_words, sentence
from storytable_web.storytime.own_words import DRAFT, own_fields
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.storybook.routes import booklet
from storytable_web.storytime.storybook.storage import cut_at_word
from storytable_web.storytime.together import update
from storytable_web.storytime.together.model import PAD, Box, Room
from storytable_web.storytime.together.storage import EVERY_DECK
from storytable_web.storytime.together.wording import QUESTIONS, booklet_of

_MOST_ON_CHIP = 24  # characters
_LENGTHS = [(1, trc("story", "Short")), (2, trc("story", "Medium")), (3, trc("story", "Long"))]
_TIMES = [(0, trc("timer", "Off")), *[(each, tr("{seconds} s", seconds=each)) for each in (15, 30, 60)]]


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
    own, many = room.own_filler, bool(room.together.deck.forms_asked)
    gaps = None if own else _gaps(room.together)
    body = forms.form(
        tap(update.write),
        own_fields(own, label=tr("Our own words")) if own else _segment_fields(room, wanted),
        many and gaps and row(gaps),  # Too many for the last row, which stays in sight.
        drawing_pad(room, PAD, tr("Draw it here, if you like")),
        row(button(tr("Use these words"), look="primary"), not many and gaps),
    )
    return Dialog(QUESTIONS[wanted], body, "together-words", wide=True, close=tap(dialogs.set_aside))


def _segment_fields(room: Room, kind: st.Kind) -> Node:
    """Where blanks and stars take forms, a sample Filler shows whether the right ones have been asked for."""
    story, text = room.together.story, room.draft(DRAFT)
    card = st.Card(kind, st.mark_typed(text))
    if room.together.deck.forms_asked and (card.blanks or card.mentions_star):
        story = story.with_card(card, story.places(kind)[0], ROOM)
        for place in story.open_blanks:
            story = story.with_card(st.samples(story.language).fillers[-1], place, ROOM)
    field = text_field(
        tr("Our own words"),
        forms.draft(DRAFT),
        text,
        most=MAX_LETTERS,
        placeholder=tr("A sentence or two"),
        hide_label=True,
        lines=2,
        autofocus=True,
        enter_submits=True,
    )
    latest = h.p(class_="prose", dir="auto", lang=story.language)[map(sentence, story.segments[-1:])]
    return [latest, field]


def _gaps(together: st.Together) -> Node:
    """Buttons that put a blank or the star into a Segment, in each form that the deck asks for."""
    story, asked = together.story, together.deck.forms_asked

    def chip(label: str, sign: str, code: str) -> Element:
        insert = tap(update.insert, st.as_typed(f"{sign}⟨{code}⟩" if code else sign))
        symbol, name = ("plus", "blank") if sign == st.BLANK else ("star", "star")
        return button(label, insert, symbol, look="chip", id=f"add-{name}-{code or 'plain'}")

    if not asked:
        return [chip(tr("Add a blank"), st.BLANK, ""), story.star and chip(tr("Name the star"), st.STAR, "")]
    blanks, stars = [], []
    for code, _, question, *_ in [st.form_of(code, story.language) for code in ("", *asked)]:
        blanks.append(chip(tr("Blank: {question}", question=question), st.BLANK, code))
        if story.star:
            name = st.short_name(story.star.as_played, story.language, code)
            stars.append(chip(f"{cut_at_word(name, _MOST_ON_CHIP)} ({question})", st.STAR, code))
    return blanks + stars


def _save_cards(room: Room, world: World) -> Dialog:
    cards, language = room.together.own_cards, room.together.deck.language
    body = forms.form(
        tap(update.save_cards),
        room.destination.fields(world.store),
        row(button(trn("Save {n} card", "Save {n} cards", len(cards)), look="primary")),
        h.ul[
            [
                h.li[
                    h.b[card.kind.label],
                    ": ",
                    h.bdi(lang=language)[card_words(card, language)],
                ]
                for card in cards
            ]
        ],
    )
    return Dialog(tr("Save our own cards"), body, "together-cards", close=tap(dialogs.set_aside))


def _deck_field(chosen: str, world: World) -> Element:
    """The interface's language comes first. Where it has one deck, that is all of its decks."""

    def option(key: str) -> tuple[str, str]:
        return key, " · ".join(filter(None, [st.builtin_name(key), language_mark(st.builtin_language(key))]))

    own = st.builtin_keys(current_language())
    decks = [(EVERY_DECK, tr("All decks")), *map(option, own)]
    if len(own) == 1:
        decks, chosen = [(EVERY_DECK, option(*own)[1])], EVERY_DECK if chosen in own else chosen
    decks += [(entry.id, entry.title) for entry in world.store.entries(DECKS.name)]
    decks += [option(key) for key in st.ALL_BUILTIN if key not in own]
    return select(tr("Deck"), changed(update.choose_deck), decks, chosen)


def _options(room: Room, world: World) -> Dialog:
    lesson, stories = room.lesson, room.stories_kept(world.store)
    body = [
        _deck_field(lesson.deck, world),
        choices(tr("Length of a story"), changed(update.choose_length), _LENGTHS, lesson.bridges),
        choices(tr("Timer for each choice"), changed(update.choose_timer), _TIMES, lesson.seconds),
        h.p(class_="dim")[tr("When the time is up, chance picks a card. The keys A to D pick too.")],
        menu(
            bool(stories) and link(booklet_of(len(stories)), booklet(stories), "printer"),
            bool(room.together.own_cards)
            and button(
                tr("Save our own cards"), tap(dialogs.show, Box.SAVE_CARDS), "save", id="options-save"
            ),
            button(
                tr("Start a new lesson"),
                tap(update.new_lesson),
                "rotate-cw",
                detail=tr("Finished stories stay in the storybook."),
            ),
        ),
    ]
    return Dialog(tr("Options"), body, "together-options")
