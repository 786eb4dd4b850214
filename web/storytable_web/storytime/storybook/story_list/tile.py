"""One story in the list, as a small book."""

import htpy as h
from htpy import Element, Node

from storytable.language import tr
from storytable_web.kit.runtime.regions import list_item
from storytable_web.kit.runtime.screen import changed, tap
from storytable_web.kit.searching import folded
from storytable_web.kit.widgets.controls import icon_button, isolated
from storytable_web.storytime.cards import words
from storytable_web.storytime.storybook import routes
from storytable_web.storytime.storybook.scene import billing, name_of, scene
from storytable_web.storytime.storybook.storage import Kept
from storytable_web.storytime.storybook.story_list import update

_EXCERPT = 140


def first_match(kept: Kept, word: str) -> int:
    """The card to start an excerpt from, so that it shows what was searched for."""
    return next((at for at, card in enumerate(kept.story.segments) if word in folded(card.text)), 0)


def _excerpt(kept: Kept, start: int) -> Element:
    pieces: list[Node] = ["… " if start else ""]
    room = _EXCERPT
    for segment in kept.story.segments[start:]:
        if room > 0:
            pieces += [*words(segment.parts), " "]
            room -= len(segment.text)
    return h.p(dir="auto", lang=kept.story.language)[pieces]


@list_item
def tile(id: str, kept: Kept | None, as_copy: str, date: str, start: int, chosen: bool | None) -> Element:
    """`kept` is None if it cannot be read. `chosen` is None unless a booklet is being chosen."""
    name = (as_copy or kept.name) if kept else tr("A story that cannot be opened")
    shown = name_of(kept) if kept and not as_copy else name
    tools: list[Node] = []
    if chosen is None:
        read = tap(update.read, id)
        title = h.a(id=read.id, href=f"#{routes.story(id)}", data_tap=read.attribute)[shown]
        if kept:
            heart, label = tap(update.favourite, id), tr("Favourite: {title}", title=name)
            look = "quiet storybook-heart"
            tools.append(icon_button("heart", label, heart, look=look, pressed=kept.favourite, repeat=True))
        tools.append(
            icon_button("trash-2", tr("Delete: {title}", title=name), tap(update.delete, id), look="quiet")
        )
    else:
        tick = changed(update.choose, id)
        title = h.label(for_=tick.id)[shown]
        tools.append(h.input(id=tick.id, type="checkbox", data_input=tick.attribute("flag"), checked=chosen))
    tellers = [(" · " if at else "", isolated(name)) for at, name in enumerate(kept.tellers if kept else ())]
    # With an id, the morph swaps a tile whole, which is quicker than mending it word by word.
    return h.li(id=f"tile-{id}", class_="storybook-tile sheet")[
        scene(kept.backdrop, kept.pictures[:3]) if kept else None,
        h.h2(dir="auto")[title],
        billing(kept) if kept else None,
        _excerpt(kept, start) if kept else h.p[tr("It has been left just as it is.")],
        h.div(class_="storybook-tile-foot")[h.small[h.b[date], " ", h.span[tellers]], tools],
    ]
