"""Opening the lesson, and its handlers."""

from dataclasses import replace

from storytable import storytime as st
from storytable.storytime.cards.deck import BUILTIN
from storytable.storytime.together import LETTERS
from storytable.words import counted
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
from storytable_web.storytime.routes import deck_editor
from storytable_web.storytime.starting import mixed_deck
from storytable_web.storytime.storage import DECKS, deck_at, heard_in, hidden_texts, remember
from storytable_web.storytime.storybook.routes import MAX_CHOSEN
from storytable_web.storytime.storybook.storage import STORIES, Kept
from storytable_web.storytime.together.model import PAD, Room
from storytable_web.storytime.together.storage import EVERY_DECK, LESSONS, Lesson
from storytable_web.storytime.together.wording import read_out

_TELLERS = (st.Player("everybody"),)
_WARNING = 5  # seconds


def _with_deck(lesson: Lesson, key: str, world: World) -> Lesson:
    store = world.store
    deck = mixed_deck(BUILTIN, store) if key == EVERY_DECK else deck_at(store, key)
    together = lesson.together.with_deck(st.without_hidden(deck, hidden_texts(store)), lesson.bridges)
    return lesson._replace(deck=key, together=together.with_heard(heard_in(store)))


def open(world: World, rest: str) -> Step[Room]:
    lesson = world.store.readable(LESSONS, DEVICE)
    lesson = lesson or Lesson(EVERY_DECK, st.begin_together(st.builtin_deck(BUILTIN[0]), world.seed))
    if lesson.deck in (EVERY_DECK, *BUILTIN) or world.store.readable(DECKS, lesson.deck) is not None:
        return _timed(Room(_with_deck(lesson, lesson.deck, world)))
    gone = Toast(
        f"“{lesson.together.deck.name}” can no longer be opened, so the cards are from another deck."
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
    id, kept = world.new_id(), Kept(told, _TELLERS, together.deck.name, world.now, backdrop=room.backdrop)
    lesson = lesson._replace(stories=(*lesson.stories, id)[-MAX_CHOSEN:])
    step = _saved(room, lesson, Save(STORIES, id, kept), remember(told.story, world.store))
    shown = show.start(step.model, world, told, room.backdrop, _TELLERS, tap(_shown))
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
        warning = Announce(f"{left} seconds left.") if left == _WARNING else None
        return Step(replace(room, seconds_left=left), again, warning)
    offer = world.seed % room.offer_count
    return _moved(
        room,
        world,
        _picked(room, offer),
        Toast(f"Time is up, so chance picked {LETTERS[offer]}."),
        Sound("roll"),
    )


@handler
def pause(room: Room, world: World) -> Room:
    return replace(room, paused=not room.paused)


@handler
def pick(room: Room, world: World, offer: int) -> Step[Room]:
    return _moved(room, world, _picked(room, offer))


@handler
def write(room: Room, world: World) -> Step[Room]:
    picture = drawn_on(room, PAD)
    if picture and not room.draft("words").strip():
        asked = Toast("Write a few words, so that the story can be read aloud.")
        return Step(room, asked, Focus(forms.draft("words").id))
    together = room.together.write(room.draft("words"), picture)
    return _moved(room.closed().without_drafts("words", *pad_keys(PAD)), world, together)


@handler
def insert(room: Room, world: World, text: str) -> Step[Room]:
    return Step(room, Insert(forms.draft("words").id, text))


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
            room = room.with_draft("words", card.text.replace(st.STAR, "[star]")).with_draft(
                PAD, card.picture
            )
    focus = None if before.story.segments else Focus("title")
    return _saved(room, room.lesson._replace(together=together), Announce(read_out(together)), focus)


@handler
def replay(room: Room, world: World) -> Room | Step[Room]:
    told = room.together.finished
    return show.start(room, world, told, room.backdrop, _TELLERS, tap(_shown)) if told else room


@handler
def _shown(room: Room, world: World) -> Step[Room]:
    return Step(room, Focus("title"))


@handler
def next_story(room: Room, world: World) -> Room | Step[Room]:
    return _moved(room, world, room.together.next_story()) if room.together.finished else room


@handler
def choose_deck(room: Room, world: World, key: str) -> Step[Room]:
    return _saved(room, _with_deck(room.lesson, key, world))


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
    lesson = old._replace(together=old.together.afresh(), stories=())
    kept = Discard(LESSONS, DEVICE, old, "(an earlier lesson)") if old.together.own_cards else None
    undo = Toast("A new lesson has begun.", "Undo", tap(_bring_back, old))
    return _saved(room.closed(), lesson, kept, undo, Focus("title"))


@handler
def _bring_back(room: Room, world: World, lesson: Lesson) -> Step[Room]:
    return _saved(room, lesson, Focus("title"))


@handler
def save_cards(room: Room, world: World) -> Step[Room]:
    there = set(room.destination.deck(world.store).cards)
    new = [card for card in room.together.own_cards if card not in there]
    if not new:
        raise st.BadDeck("That deck has all of these cards already.")
    save = room.destination.adding(new, world)
    said = IfSaved(Toast(f"Saved {counted(len(new), 'card')}.", "Open the deck", tap(_open_deck, save.id)))
    return Step(room.closed().with_draft("deck", save.id), save, said)


@handler
def _open_deck(room: Room, world: World, id: str) -> Step[Room]:
    return Step(room, Go(deck_editor(id)))
