"""An author's paragraph, with its emphasis, headings and pictures. Its words are only ever text."""

from collections.abc import Mapping

import htpy as h
from htpy import Element, Node

from storytable.u.adventures.looks import Look, Style, pieces_of

_ELEMENTS = {
    Style.EMPHASIS: h.em,
    Style.STRONG: h.strong,
    Style.UNDERLINE: h.u,
    Style.STRUCK: h.s,
    Style.RAISED: h.sup,
    Style.LOWERED: h.sub,
    Style.TYPED: h.code,
}


def styled(text: str, look: Look, images: Mapping[str, str]) -> Node:
    """`images` holds data: addresses alone, so nothing is fetched."""
    nodes: list[Node] = [
        h.img(class_="adv-image", src=images[key], alt=description)
        for key, description in look.images
        if key in images
    ]
    for words, styles in pieces_of(text, look):
        node: Node = words
        for style in styles:
            node = _ELEMENTS[style][node] if style in _ELEMENTS else node
        nodes.append(node)
    return nodes


def prose(
    text: str, look: Look, images: Mapping[str, str], classes: str = "", language: str | None = None
) -> Element | h.VoidElement:
    if look.is_rule:
        return h.hr(class_="adv-rule")
    whole = dict.fromkeys(
        [style for each in look.stretches for style in each.styles if style not in _ELEMENTS]
    )
    element = h.h2 if Style.HEADING in whole else h.blockquote if Style.QUOTE in whole else h.p
    names = " ".join([classes, *[f"adv-{style}" for style in whole]]).strip()
    return element(class_=names or None, dir="auto", lang=language)[styled(text, look, images)]
