"""Buttons, bars and lists. Their classes are in widgets.css."""

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from storytable.language import tr
from storytable_web.kit.runtime import routes
from storytable_web.kit.runtime.messages import Input, Message, Upload
from storytable_web.kit.runtime.routes import Route


def icon(name: str) -> Markup:
    """A Lucide icon. The build ships those whose names are written out in the source."""
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#i-{name}"/></svg>')


def flag(on: bool | None) -> str | None:
    """For aria attributes, which need "true" and "false" spelt out."""
    return None if on is None else "true" if on else "false"


def isolated(text: str, language: str | None = None) -> Element:
    """A user's text inside a sentence of ours, whichever way it runs."""
    return h.bdi(lang=language)[text]


def unseen(text: Node) -> Element:
    """For screen readers only."""
    return h.span(class_="unseen")[text]


def _face(label: Node, symbol: str, detail: Node) -> Node:
    words = h.span(class_="words")[h.b[label], " ", h.small[detail]] if detail else h.span[label]
    return symbol and icon(symbol), words


def button(
    label: Node,
    message: Message | None = None,
    symbol: str = "",
    *,
    look: str = "",
    detail: Node = "",
    id: str = "",
    name: str = "",
    blocked: bool = False,
    pressed: bool | None = None,
    repeat: bool = False,
    guarded: bool = False,
    keys: str = "",
    opens: Route | None = None,
) -> Element:
    """Without a message, it submits its form.

    `look` is any of primary, quiet, danger, big, wide and chip. `name` replaces the label for screen readers.
    A `blocked` button looks off but still sends its message, so that the handler can say why.
    Any of `keys`, which are parted by spaces, taps it. `opens` is where its message leads, for an opening.
    """
    return h.button(
        id=id or (message.id if message else None),
        class_=f"button {look}",
        type="button" if message else "submit",
        data_tap=message.attribute if message else None,
        data_opens=opens,
        data_guarded=guarded,
        data_repeat=repeat,
        aria_label=name or None,
        aria_disabled="true" if blocked else None,
        aria_pressed=flag(pressed),
        aria_keyshortcuts=keys or None,
    )[_face(label, symbol, detail)]


def icon_button(
    symbol: str,
    name: str,
    message: Message,
    *,
    look: str = "",
    id: str = "",
    blocked: bool = False,
    pressed: bool | None = None,
    repeat: bool = False,
    guarded: bool = False,
    keys: str = "",
) -> Element:
    return h.button(
        id=id or message.id,
        class_=f"button square {look}",
        type="button",
        title=name,
        data_tap=message.attribute,
        data_guarded=guarded,
        data_repeat=repeat,
        aria_label=name,
        aria_disabled="true" if blocked else None,
        aria_pressed=flag(pressed),
        aria_keyshortcuts=keys or None,
    )[icon(symbol)]


def link(label: Node, route: Route, symbol: str = "", *, look: str = "", detail: str = "") -> Element:
    """A link to one of our routes that looks like a button."""
    return h.a(class_=f"button {look}", href=f"#{route}")[_face(label, symbol, detail)]


def file_button(label: str, message: Input[Upload], symbol: str = "upload", *, look: str = "") -> Element:
    # No `accept`: an iPad greys out unusual extensions.
    field = h.input(id=message.id, class_="unseen", type="file", data_file=message.attribute("file"))
    return h.label(class_=f"button {look}")[field, _face(label, symbol, "")]


def heading(title: Node, look: str = "") -> Element:
    """A screen's one h1. It takes the focus when the screen opens."""
    return h.h1(id="title", class_=look or None, tabindex="-1", dir="auto")[title]


def top_bar(title: Node, back: Route | Message = routes.HOME, *tools: Node) -> Element:
    """`back` is a route, or a message for a step back within the screen."""
    name, symbol = (tr("Home"), "house") if back == routes.HOME else (tr("Back"), "arrow-left")
    if isinstance(back, str):
        arrow = h.a(class_="button square", href=f"#{back}", aria_label=name)[icon(symbol)]
    else:
        arrow = icon_button(symbol, name, back, id="back")
    return h.header(class_="top-bar")[arrow, heading(title), h.div(class_="tools")[tools]]


def column(*children: Node, look: str = "") -> Element:
    """The main part of an ordinary screen. `look` is narrow or wide."""
    return h.main(class_=f"column {look}")[children]


def row(*children: Node, look: str = "") -> Element:
    """Things side by side, wrapping. `look` is any of centre, end and spread."""
    return h.div(class_=f"row {look}")[children]


def panel(title: Node, *children: Node, look: str = "", id: str = "") -> Element:
    """A section on the felt, or with `look="sheet"`, on paper."""
    return h.section(id=id or None, class_=f"panel {look}")[title and h.h2[title], children]


def note(text: Node, symbol: str = "info", look: str = "") -> Element:
    """`look` is warning or good."""
    return h.div(class_=f"note {look}")[icon(symbol), h.div[text]]


def empty(symbol: str, text: Node, *actions: Node) -> Element:
    return h.div(class_="empty")[icon(symbol), h.p[text], row(*actions, look="centre") if actions else None]


def item(route: Route, symbol: str | Element, title: str, detail: Node, *tools: Node) -> Element:
    """A line of `ul.items` that opens something."""
    words = h.span(class_="words")[h.b(dir="auto")[title], " ", h.small[detail]]
    face = icon(symbol) if isinstance(symbol, str) else symbol
    return h.li(class_="item")[h.a(href=f"#{route}")[face, words], tools]


def avatar(name: str, seat: int, symbol: str = "") -> Element:
    initial = next((letter for letter in name if letter.isalnum()), name[:1]).upper()
    return h.span(class_=f"avatar seat-{seat % 8}", aria_hidden="true")[icon(symbol) if symbol else initial]


def menu(*children: Node) -> Element:
    """Buttons one above another."""
    return h.div(class_="menu")[children]
