"""How a paragraph looks. This is kept beside its words, so that no text is ever read as markup twice."""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from storytable.documents import Field


class Style(StrEnum):
    EMPHASIS = "emphasis"
    STRONG = "strong"
    UNDERLINE = "underline"
    STRUCK = "struck"
    RAISED = "raised"
    LOWERED = "lowered"
    TYPED = "typed"
    # These belong to a whole paragraph.
    HEADING = "heading"
    QUOTE = "quote"
    ITEM = "item"
    CENTRED = "centred"


class Stretch(NamedTuple):
    """The styles that hold from this letter up to the next stretch."""

    start: int
    styles: tuple[Style, ...] = ()


class Image(NamedTuple):
    key: str  # in the adventure's `images`
    description: str = ""


class Look(NamedTuple):
    """With `is_rule`, the paragraph is a line across the page."""

    stretches: tuple[Stretch, ...] = ()
    images: tuple[Image, ...] = ()
    is_rule: bool = False


PLAIN = Look()
Piece = tuple[str, tuple[Style, ...]]

_BORDER = re.compile("\0([0-9]+)\0")


def pieces_of(text: str, look: Look) -> list[Piece]:
    """
    >>> pieces_of("So cold", Look((Stretch(3, (Style.STRONG,)),)))
    [('So ', ()), ('cold', (<Style.STRONG: 'strong'>,))]
    """
    stretches = [Stretch(0), *look.stretches, Stretch(len(text))]
    pieces = [
        (text[start : stretches[at + 1].start], styles) for at, (start, styles) in enumerate(stretches[:-1])
    ]
    return [piece for piece in pieces if piece[0]]


def joined(pieces: Iterable[Piece]) -> tuple[str, tuple[Stretch, ...]]:
    words: list[str] = []
    stretches: list[Stretch] = []
    length = 0
    for text, styles in pieces:
        if text and styles != (stretches[-1].styles if stretches else ()):
            stretches.append(Stretch(length, styles))
        words.append(text)
        length += len(text)
    return "".join(words), tuple(stretches)


def reworded(text: str, look: Look, change: Callable[[str], str]) -> tuple[str, Look]:
    """Change the words, such as by filling in names, and keep each style on the words that it had."""
    if not look.stretches:
        return change(text), look
    pieces = pieces_of(text, look)
    first, *rest = _BORDER.split(
        change("".join([f"\0{at}\0{words}" for at, (words, _) in enumerate(pieces)]))
    )
    changed = [(words, pieces[int(at)][1]) for at, words in zip(rest[::2], rest[1::2], strict=True)]
    text, stretches = joined([(first, ()), *changed])
    return text, look._replace(stretches=stretches)


def read_look(entry: Field) -> Look:
    stretches = entry.get("stretches", ()).each(_read_stretch)
    if list(stretches) != sorted(stretches):
        entry.refuse("has styles that are out of order")
    images = entry.get("images", ()).each(
        lambda each: Image(each["key"].text(), each.get("description", "").text())
    )
    return Look(stretches, images, entry.get("is_rule", False).flag())


def _read_stretch(entry: Field) -> Stretch:
    return Stretch(
        entry["start"].integer(0), entry.get("styles", ()).each(lambda each: each.choice(Style), len(Style))
    )
