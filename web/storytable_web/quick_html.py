"""Short cuts through htpy, since drawing a screen is most of the cost of a tap.

htpy checks each child against protocols and passes each piece up a chain of generators. These methods do
the common cases directly and leave the rest to htpy. A test holds the two to the same output.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import htpy
from htpy import BaseElement, Element, Fragment, VoidElement
from htpy._attributes import attrs_string
from htpy._elements import _python_to_html_name
from markupsafe import Markup

from storytable_web.kit.runtime.regions import ListItem, Region

_usual_call: Callable[..., Any] = BaseElement.__call__


def _escaped(text: str) -> str:
    if "&" in text or "<" in text or ">" in text or '"' in text or "'" in text:
        return str(Markup.escape(text))
    return text


@cache
def _attribute_name(keyword: str) -> str:
    return _python_to_html_name(keyword)


def _call(self: BaseElement, /, *args: Any, **keywords: Any) -> Any:
    if args:
        return _usual_call(self, *args, **keywords)
    attributes = ""
    for keyword, value in keywords.items():
        if value is None or value is False:
            continue
        name = _attribute_name(keyword)
        if type(value) is str and value:
            attributes += f' {name}="{_escaped(value)}"'
        elif value is True and name != "class":
            attributes += f" {name}"
        elif type(value) is int and name != "class":
            attributes += f' {name}="{value}"'
        else:
            attributes += attrs_string({name: value})
    return type(self)(self._name, attributes, self._children)


def _fill(self: Element, children: Any) -> Element:
    return type(self)(self._name, self._attrs, children)


def _write(node: Any, add: Callable[[str], None]) -> None:
    kind = type(node)
    if kind is Element:
        add(f"<{node._name}{node._attrs}>")
        if node._children is not None:
            _write(node._children, add)
        add(f"</{node._name}>")
    elif kind is str:
        add(_escaped(node))
    elif kind is tuple or kind is list:
        for child in node:
            if child:
                _write(child, add)
            elif type(child) is int:
                add("0")
    elif kind is Markup:
        add(node)
    elif kind is Region or kind is ListItem:
        add(node.__html__())
    elif kind is int:
        add(str(node))
    elif kind is VoidElement:
        add(f"<{node._name}{node._attrs}>")
    elif kind is Fragment:
        _write(node._node, add)
    elif node is not None and kind is not bool:
        add("".join(htpy.fragment[node].iter_chunks()))


def _html(self: BaseElement | Fragment) -> Markup:
    pieces: list[str] = []
    _write(self, pieces.append)
    return Markup("".join(pieces))


_SHORT_CUTS: dict[tuple[type, str], object] = {
    (BaseElement, "__call__"): _call,
    (Element, "__getitem__"): _fill,
    **{(kind, name): _html for kind in (BaseElement, Fragment) for name in ("__str__", "__html__")},
}
REPLACED = {place: getattr(*place) for place in _SHORT_CUTS}


def install() -> None:
    for (kind, name), method in _SHORT_CUTS.items():
        setattr(kind, name, method)
