"""One story in the list, as a small page.

A search draws a dozen new ones for each letter typed, so they are filled into markup and not built as trees.
"""

from functools import lru_cache

from markupsafe import Markup, escape

from storytable_web.kit.legacy import id_for, say
from storytable_web.kit.widgets import flag, icon
from storytable_web.storytime.searching import folded
from storytable_web.storytime.storybook.paths import story_route
from storytable_web.storytime.storybook.storage import Kept, cut_at_word

_EXCERPT = 170
UNREADABLE = "A story that cannot be opened"


def first_match(kept: Kept, query: str) -> int:
    """The card to start an excerpt from, so that it shows what was searched for."""
    words = folded(query).split()
    if not words:
        return 0
    longest = max(words, key=len)
    return next((at for at, card in enumerate(kept.story.segments) if longest in folded(card.text)), 0)


def _excerpt(kept: Kept, start: int) -> str:
    pieces, room = ["… " if start else ""], _EXCERPT
    for segment in kept.story.segments[start:]:
        for part in segment.parts:
            words = escape(cut_at_word(part.text, max(room, 30)))
            pieces.append(f'<bdi class="filled">{words}</bdi>' if part.filled else words)
            room -= len(part.text)
            if room < 0:
                return "".join(pieces)
        pieces.append(" ")
    return "".join(pieces)


def _tool(message: str, name: str, symbol: str, pressed: bool | None = None) -> str:
    state = "" if pressed is None else f' aria-pressed="{flag(pressed)}" data-repeat'
    return (
        f'<button id="{id_for(message)}" class="button square quiet storybook-{symbol}" type="button" '
        f'data-tap="{escape(message)}" aria-label="{escape(name)}"{state}>{icon(symbol)}</button>'
    )


@lru_cache(maxsize=2048)
def tile(id: str, kept: Kept | None, date: str, start: int, chosen: bool | None) -> Markup:
    """`kept` is None if it cannot be read. `chosen` is None unless a booklet is being chosen."""
    name = kept.name if kept else UNREADABLE
    if chosen is None:
        message = say("open", id)
        title = (
            f'<a id="{id_for(message)}" href="#{escape(story_route(id))}" '
            f'data-tap="{escape(message)}">{escape(name)}</a>'
        )
        tools = _tool(say("favourite", id), f"Favourite: {name}", "heart", kept.favourite) if kept else ""
        tools += _tool(say("delete", id), f"Delete: {name}", "trash-2")
    else:
        message = say("choose", id)
        title = f'<label for="{id_for(message)}">{escape(name)}</label>'
        tools = (
            f'<input id="{id_for(message)}" type="checkbox" data-input="{escape(message)}"'
            f"{' checked' if chosen else ''}>"
        )
    excerpt = _excerpt(kept, start) if kept else "It has been left just as it is."
    tellers = " · ".join([f"<bdi>{escape(teller)}</bdi>" for teller in kept.tellers]) if kept else ""
    # With an id, the morph swaps a tile whole, which is quicker than mending it word by word.
    return Markup(
        f'<li id="{id_for(say("tile", id))}" class="storybook-tile sheet">'
        f'<h2 dir="auto">{title}</h2><p dir="auto">{excerpt}</p>'
        f'<div class="storybook-tile-foot"><small><b>{date}</b> <span>{tellers}</span></small>'
        f"{tools}</div></li>"
    )
