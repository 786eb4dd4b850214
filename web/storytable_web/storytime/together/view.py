"""The cards on offer, and the finished story. Their classes are in together.css."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr
from storytable.storytime import Card, Story, TitleCard
from storytable.storytime.together import LETTERS
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.routes import HOME
from storytable_web.kit.runtime.screen import Page, Screen, World, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, icon_button, link, top_bar
from storytable_web.kit.widgets.pictures import backdrop, sticker
from storytable_web.storytime import show
from storytable_web.storytime.aloud import mute_button
from storytable_web.storytime.cards import prose, title_face, words
from storytable_web.storytime.routes import TOGETHER
from storytable_web.storytime.scenery import pictures_in
from storytable_web.storytime.storybook import routes as storybook
from storytable_web.storytime.storybook.scene import scene
from storytable_web.storytime.together import update
from storytable_web.storytime.together.dialogs import dialog_of
from storytable_web.storytime.together.model import Box, Room
from storytable_web.storytime.together.wording import QUESTIONS, WHICH_PLOT, booklet_of

_HOW = tr("Make one story together. Shout or vote for a card, then tap it.")
_MOST_EARLIER = 260  # characters: the rest is heard again in the show


def _length(letters: int) -> str:
    """A class that makes the type smaller for more words."""
    return "together-longest" if letters > 200 else "together-long" if letters > 120 else ""


def view(room: Room, world: World) -> Page:
    if room.show:
        return Page(tr("Together"), show.page(room.show, mute_button(world.sounds)))
    together, story = room.together, room.together.story
    timer = _timer(room.seconds_left, room.paused) if room.timed else None
    if room.picking_plot:
        title, plots = WHICH_PLOT, _plots(together.plot_offers, story.language)
        parts: Node = [
            h.p(class_="together-how")[_HOW],
            plots,
            timer and h.div(class_="together-actions")[timer],
        ]
    elif together.wanted:
        title, begun = QUESTIONS[together.wanted], bool(story.segments) or together.plot_picked
        parts = [_so_far(story), _offers(story, together.offers), _actions(begun, timer)]
    else:
        title = tr("Our story")
        stories = room.stories_kept(world.store)
        latest = stories[-1] if stories and stories[-1] == room.lesson.stories[-1] else ""
        parts = [_whole(story, room.backdrop), _afterwards(stories, latest, bool(together.own_cards))]
    body = h.div(class_="together", data_awake=True)[
        backdrop(room.backdrop, dim=True), _top(title, world.device.can_fill_screen), h.main[parts]
    ]
    return Page(tr("Together"), body, dialog_of(room, world), together.deck.cover.colours)


@region
def _top(title: str, can_fill_screen: bool) -> Element:
    return top_bar(
        title,
        HOME,
        icon_button("settings", tr("Options"), tap(dialogs.show, Box.OPTIONS)),
        can_fill_screen and icon_button("maximize", tr("Full screen"), tap(update.full_screen), keys="F"),
    )


@region
def _plots(cards: tuple[TitleCard, ...], language: str) -> Element:
    def offer(at: int, card: TitleCard) -> Element:
        pick = tap(update.pick, at)
        return h.button(
            id=pick.id,
            type="button",
            class_="title-card sheet",
            data_tap=pick.attribute,
            aria_keyshortcuts=f"{LETTERS[at]} {at + 1}",
        )[h.b(class_="together-letter")[LETTERS[at]], " ", title_face(card, language)]

    return h.div(class_="title-cards", data_arrows=True)[[offer(at, card) for at, card in enumerate(cards)]]


@region
def _so_far(story: Story) -> Element:
    if story.plot and not story.segments:
        return h.div(class_="together-story sheet", lang=story.language)[
            sticker(story.title_card.picture), h.p(dir="auto")[h.b[story.plot]]
        ]
    if not story.segments:
        return h.div(class_="together-story sheet")[h.p[_HOW]]
    *earlier, latest = story.segments
    before = " ".join([segment.text for segment in earlier])
    if len(before) > _MOST_EARLIER:
        before = "… " + before[-_MOST_EARLIER:].split(" ", 1)[-1]
    return h.div(class_="together-story sheet", lang=story.language)[
        sticker(story.star.picture) if story.star else None,
        h.div[
            story.plot and h.p(class_="together-plot", dir="auto")[story.plot],
            before and h.p(class_="together-earlier", dir="auto")[before],
            h.p(class_=_length(len(latest.text)), dir="auto")[words(latest.parts)],
        ],
    ]


@region
def _offers(story: Story, cards: tuple[Card, ...]) -> Element:
    def offer(at: int, card: Card) -> Element:
        pick = tap(update.pick, at)
        return h.button(
            id=pick.id,
            type="button",
            class_=f"together-card sheet {card.kind}",
            data_tap=pick.attribute,
            aria_keyshortcuts=f"{LETTERS[at]} {at + 1}",
        )[
            h.b(class_="together-letter")[LETTERS[at]],
            " ",
            h.span(class_="together-text", dir="auto", lang=story.language)[words(story.parts_for(card))],
            sticker(card.picture),
        ]

    nothing = h.p[tr("This deck has no card for this part, so it is up to you.")]
    longest = max([len(story.text_for(card)) for card in cards], default=0)
    return h.div(class_=f"together-offers {_length(longest)}", data_arrows=True)[
        [offer(at, card) for at, card in enumerate(cards)] or nothing
    ]


@region
def _timer(seconds: int, paused: bool) -> Element:
    return button(
        str(seconds),
        tap(update.pause),
        "play" if paused else "pause",
        look="together-timer together-late" if seconds <= 5 else "together-timer",
        name=tr("Start the timer, at {seconds}", seconds=seconds)
        if paused
        else tr("Pause the timer, at {seconds}", seconds=seconds),
        keys="P",
    )


def _actions(begun: bool, timer: Node) -> Element:
    own: Node = [h.b(class_="together-letter")["D"], " ", tr("Our own words")]
    return h.div(class_="together-actions")[
        icon_button(
            "undo-2",
            tr("Take back the last card"),
            tap(update.step_back),
            blocked=not begun,
            keys="Backspace",
        ),
        button(own, tap(dialogs.show, Box.OWN_WORDS), look="together-own", keys="D 4"),
        icon_button("shuffle", tr("Other cards"), tap(update.other_cards), keys="O"),
        timer,
    ]


@region
def _whole(story: Story, scenery: str) -> Element:
    return h.article(class_="together-whole sheet")[
        scene(scenery, pictures_in(story)[:5]),
        prose(story),
    ]


@region
def _afterwards(stories: tuple[str, ...], latest: str, wrote_cards: bool) -> Element:
    booklet = booklet_of(len(stories))
    return h.div(class_="together-actions together-afterwards")[
        button(tr("Next story"), tap(update.next_story), "arrow-right", look="primary", keys="N"),
        button(tr("Show it again"), tap(update.replay), "play"),
        latest and link(tr("Share"), storybook.leading_back(storybook.story(latest), TOGETHER), "share-2"),
        bool(stories)
        and link(booklet, storybook.leading_back(storybook.booklet(stories), TOGETHER), "printer"),
        wrote_cards and button(tr("Save our own cards"), tap(dialogs.show, Box.SAVE_CARDS), "save"),
    ]


SCREEN = Screen(update.open, view, update.resume)
