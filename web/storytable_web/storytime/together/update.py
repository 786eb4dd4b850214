"""Opening the lesson, and its handlers."""

import re
from dataclasses import replace

from storytable import storytime as st
from storytable.language import current_language, tr, trn
from storytable.language_tags import without_region
from storytable.storytime.together import LETTERS
from storytable_web.kit.runtime.effects import (
    After,
    Announce,
    CloseToast,
    Discard,
    Effect,
    Focus,
    FullScreen,
    Go,
    IfSaved,
    Insert,
    Save,
    Sound,
    Toast,
)
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.kit.storage.save_types import DEVICE
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.drawing_pad import drawn_on, pad_keys
from storytable_web.storytime import show
from storytable_web.storytime.own_words import DRAFT, unfinished
from storytable_web.storytime.routes import deck_editor
from storytable_web.storytime.starting import mixed_deck
from storytable_web.storytime.storage import DECKS, deck_at, heard_in, hidden_texts, remember
from storytable_web.storytime.storybook.routes import MAX_CHOSEN
from storytable_web.storytime.storybook.storage import STORIES, WHOLE_ROOM, Kept
from storytable_web.storytime.together.model import PAD, Room
from storytable_web.storytime.together.storage import EVERY_DECK, LESSONS, Lesson
from storytable_web.storytime.together.wording import read_out

_WARNING = 5  # seconds


def _deck(key: str, language: str, world: World) -> st.Deck:
    """Every deck is every built-in one of that language."""
    store = world.store
    return mixed_deck(st.builtin_keys(language), store) if key == EVERY_DECK else deck_at(store, key)


def _with_deck(lesson: Lesson, key: str, world: World) -> Lesson:
    """A story that has begun goes on in its language, even if the interface's has changed."""
    store, story = world.store, lesson.together.story
    deck = _deck(key, story.language if story.segments else current_language(), world)
    together = lesson.together.with_deck(st.without_hidden(deck, hidden_texts(store)), lesson.bridges)
    return lesson._replace(deck=key, together=together.with_heard(heard_in(store)))


def _between_stories(lesson: Lesson, world: World) -> Lesson:
    """The cards catch up with a change of language."""
    behind = lesson.deck == EVERY_DECK and lesson.together.deck.language != current_language()
    return _with_deck(lesson, EVERY_DECK, world) if behind else lesson


def open(world: World, rest: str) -> Step[Room]:
    lesson, first = world.store.readable(LESSONS, DEVICE), st.builtin_keys(current_language())[0]
    lesson = lesson or Lesson(EVERY_DECK, st.begin_together(st.builtin_deck(first), world.seed))
    if lesson.deck in (EVERY_DECK, *st.ALL_BUILTIN) or world.store.readable(DECKS, lesson.deck) is not None:
        return _timed(Room(_with_deck(lesson, lesson.deck, world)))
    gone = Toast(
        tr(
            "“{deck}” can no longer be opened, so the cards are from another deck.",
            deck=lesson.together.deck.name,
        )
    )
    return _timed(Room(_with_deck(lesson, EVERY_DECK, world)), gone)


def resume(fresh: Room, left: Room) -> Room:
    return replace(fresh, drafts=left.drafts, paused=left.paused)


def _timed(room: Room, *effects: Effect | None) -> Step[Room]:
    """Wind the timer up again."""
    room = replace(room, seconds_left=room.lesson.seconds, timer=room.timer + 1)
    return Step(room, *effects, After(1000, tap(_tick, room.timer)) if room.timed else None)


def _saved(room: Room, lesson: Lesson, *effects: Effect | None) -> Step[Room]:
    return _timed(replace(room, lesson=lesson), Save(LESSONS, DEVICE, lesson), *effects)


def _moved(room: Room, world: World, together: st.Together, *effects: Effect) -> Step[Room]:
    lesson, told = room.lesson._replace(together=together), together.finished
    effects = (CloseToast(), *effects)
    if not told:
        return _saved(room, lesson, *effects, Focus("title"), Announce(read_out(together)))
    id, kept = world.new_id(), Kept(told, WHOLE_ROOM, together.deck.name, world.now, backdrop=room.backdrop)
    lesson = lesson._replace(stories=(*lesson.stories, id)[-MAX_CHOSEN:])
    step = _saved(room, lesson, Save(STORIES, id, kept), remember(told.story, world.store))
    shown = show.start(step.model, world, told, room.backdrop, WHOLE_ROOM, tap(_shown))
    return Step(shown.model, *effects, *step.effects, Sound("finish"), *shown.effects)


def _picked(room: Room, offer: int) -> st.Together:
    together = room.together
    if room.picking_plot and offer < room.offer_count:
        return together.pick_plot(together.plot_offers[offer].title)
    return together.pick(offer)


@handler
def _tick(room: Room, world: World, timer: int) -> Room | Step[Room]:
    if timer != room.timer:
        return room
    again, left = After(1000, tap(_tick, timer)), room.seconds_left - 1
    if room.paused or room.dialog:
        return Step(room, again)
    if left > 0:
        warning = Announce(trn("{n} second left.", "{n} seconds left.", left)) if left == _WARNING else None
        return Step(replace(room, seconds_left=left), again, warning)
    offer = world.seed % room.offer_count
    return _moved(
        room,
        world,
        _picked(room, offer),
        Toast(tr("Time is up, so chance picked {letter}.", letter=LETTERS[offer])),
        Sound("roll"),
    )


@handler
def pause(room: Room, world: World) -> Room:
    return replace(room, paused=not room.paused)


@handler
def pick(room: Room, world: World, offer: int) -> Step[Room]:
    return _moved(room, world, _picked(room, offer))


def _with_full_stop(text: str) -> str:
    """Or the next card would run on. Scripts that end their sentences otherwise are left alone."""
    return re.sub(r"([0-9A-Za-zÀ-ӿ_\]]\)?)$", r"\1.", text.strip())


@handler
def write(room: Room, world: World) -> Step[Room]:
    picture = drawn_on(room, PAD)
    if picture and not room.draft(DRAFT).strip():
        asked = Toast(tr("Write a few words, so that the story can be read aloud."))
        return Step(room, asked, Focus(forms.draft(DRAFT).id))
    if asking := room.own_filler and unfinished(room.own_filler):
        return Step(room, *asking)
    if own := room.own_filler and room.own_filler.filler:
        together = room.together.write(own.text, picture, own.short, own.forms)
    else:
        together = room.together.write(_with_full_stop(room.draft(DRAFT)), picture)
    return _moved(room.closed().without_drafts(DRAFT, *pad_keys(PAD)), world, together)


@handler
def insert(room: Room, world: World, text: str) -> Step[Room]:
    return Step(room, Insert(forms.draft(DRAFT).id, text))


@handler
def other_cards(room: Room, world: World) -> Step[Room]:
    together = room.together.other_offers()
    return _saved(room, room.lesson._replace(together=together), Announce(read_out(together)))


@handler
def step_back(room: Room, world: World) -> Step[Room]:
    """The room's own words go back into their box, and its drawing onto the pad."""
    before, together = room.together, room.together.back()
    for card in before.own_cards:
        if card not in together.own_cards:
            form = together.story.form_at(together.place) if together.place else ""
            room = room.with_draft(DRAFT, st.as_typed(st.text_in(card, form))).with_draft(PAD, card.picture)
    focus = None if before.story.segments else Focus("title")
    return _saved(room, room.lesson._replace(together=together), Announce(read_out(together)), focus)


@handler
def replay(room: Room, world: World) -> Room | Step[Room]:
    told = room.together.finished
    return show.start(room, world, told, room.backdrop, WHOLE_ROOM, tap(_shown)) if told else room


@handler
def _shown(room: Room, world: World) -> Step[Room]:
    return Step(room, Focus("title"))


@handler
def next_story(room: Room, world: World) -> Room | Step[Room]:
    if not room.together.finished:
        return room
    lesson = _between_stories(room.lesson._replace(together=room.together.next_story()), world)
    return _moved(room, world, lesson.together)


@handler
def choose_deck(room: Room, world: World, key: str) -> Step[Room]:
    old, story = room.lesson, room.together.story
    language = _deck(key, current_language(), world).language
    if not story.segments or without_region(language) == without_region(story.language):
        return _saved(room, _with_deck(old, key, world))
    lesson = _with_deck(old._replace(together=old.together.next_story()), key, world)
    said = tr("That deck is in another language, so a new story has begun.")
    return _saved(room.closed(), lesson, Toast(said, tr("Undo"), tap(_bring_back, old)), Focus("title"))


@handler
def choose_length(room: Room, world: World, bridges: int) -> Step[Room]:
    return _saved(room, _with_deck(room.lesson._replace(bridges=bridges), room.lesson.deck, world))


@handler
def choose_timer(room: Room, world: World, seconds: int) -> Step[Room]:
    return _saved(replace(room, paused=False), room.lesson._replace(seconds=seconds))


@handler
def full_screen(room: Room, world: World) -> Step[Room]:
    return Step(room, FullScreen())


@handler
def new_lesson(room: Room, world: World) -> Step[Room]:
    old = room.lesson
    lesson = _between_stories(old._replace(together=old.together.afresh(), stories=()), world)
    kept = Discard(LESSONS, DEVICE, old, ("earlier-lesson",)) if old.together.own_cards else None
    undo = Toast(tr("A new lesson has begun."), tr("Undo"), tap(_bring_back, old))
    return _saved(room.closed(), lesson, kept, undo, Focus("title"))


@handler
def _bring_back(room: Room, world: World, lesson: Lesson) -> Step[Room]:
    return _saved(room, lesson, Focus("title"))


@handler
def save_cards(room: Room, world: World) -> Step[Room]:
    there = set(room.destination.deck(world.store).cards)
    new = [card for card in room.together.own_cards if card not in there]
    if not new:
        raise st.BadDeck(tr("That deck has all of these cards already."))
    save = room.destination.adding(new, world)
    said = IfSaved(
        Toast(
            trn("Saved {n} card.", "Saved {n} cards.", len(new)),
            tr("Open the deck"),
            tap(_open_deck, save.id),
        )
    )
    return Step(room.closed().with_draft("deck", save.id), save, said)


@handler
def _open_deck(room: Room, world: World, id: str) -> Step[Room]:
    return Step(room, Go(deck_editor(id)))
