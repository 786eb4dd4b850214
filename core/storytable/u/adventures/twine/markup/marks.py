"""A passage on its way to being paragraphs: its text, with marks made of control characters.

An author's text has lost its own control characters by then, so it cannot hold a mark.
"""

import re
from collections import Counter
from collections.abc import Iterable
from html import unescape

from storytable.u.adventures.looks import PLAIN, Image, Look, Piece, Style, joined
from storytable.u.adventures.twine.markup.dialects import Dialect
from storytable.words import normalized

JOINED = "\3"  # a line of the passage that does not end the paragraph
BREAK = "\4"  # the end of a paragraph, within a line
RULE = "\1rule\2"
MARK = re.compile("\1([^\2]*)\2")

_ENTITY = re.compile(r"&#?\w{1,30};")
_SHARED = {"**": "strong", "*": "emphasis", "***": "strong emphasis", "~~": "struck"}
_WIKI = {"''": "strong", "//": "emphasis", "^^": "raised"}
_MARKDOWN = _SHARED | {"_": "emphasis", "__": "strong", "___": "strong emphasis"}
_PAIRS = {
    Dialect.HARLOWE: _SHARED | _WIKI,
    Dialect.SUGARCUBE: _WIKI | {"__": "underline", "==": "struck", "~~": "lowered"},
    Dialect.CHAPBOOK: _MARKDOWN | {"~~": ""},  # small capitals
    Dialect.SNOWMAN: _MARKDOWN,
    Dialect.UNKNOWN: _MARKDOWN | _WIKI,
}
_DELIMITER = re.compile(r"\x01[^\x02]*\x02|\*+|_+|~+|=+|\^+|//|''|\n\n|\n(?=@)")


def opened(styles: Iterable[str]) -> str:
    return "".join([f"\1+{style}\2" for style in styles])


def closed(styles: Iterable[str]) -> str:
    return "".join([f"\1-{style}\2" for style in styles])


def as_typed(text: str) -> str:
    """Text in which nothing will be taken for markup."""
    return re.sub(r"[!-/:-@\[-`{-~]", lambda sign: f"&#{ord(sign[0])};", text)


def image_mark(image: Image) -> str:
    return f"\1image {image.key} {as_typed(image.description)}\2"


def emphasised(text: str, dialect: Dialect) -> str:
    """With marks for the signs that come in pairs. A sign without its partner stays as it was typed."""
    pairs, parts, at = _PAIRS[dialect], [], 0
    waiting: dict[str, int] = {}
    for found in _DELIMITER.finditer(text):
        sign, before, after = (
            found[0],
            text[found.start() - 1 : found.start()],
            text[found.end() : found.end() + 1],
        )
        parts += [text[at : found.start()], sign]
        at = found.end()
        is_loose = sign in _WIKI and dialect is not Dialect.UNKNOWN
        in_words = is_loose or sign[0] in "~^"
        if sign[0] == "\n":
            spans_paragraphs = sign == "\n\n" and after != "@" and dialect is not Dialect.UNKNOWN
            waiting = {each: place for each, place in waiting.items() if spans_paragraphs and each in _WIKI}
        elif sign in waiting and (is_loose or before.strip()) and not (sign[0] == "_" and after.isalnum()):
            styles = pairs[sign].split()
            parts[waiting.pop(sign)], parts[-1] = opened(styles), closed(styles)
        elif sign in pairs and (is_loose or after.strip()) and (in_words or not _is_in_a_word(before)):
            waiting[sign] = len(parts) - 1
    return "".join([*parts, text[at:]])


def _is_in_a_word(letter: str) -> bool:
    return letter.isalnum() and letter < "\u0e00"  # Scripts from Thai onwards may have no spaces.


def apply_mark(active: Counter[str], mark: str) -> None:
    if mark[0] in "+-":
        active[mark[1:]] = max(0, active[mark[1:]] + (1 if mark[0] == "+" else -1))


def finished(marked: str) -> tuple[str, Look]:
    """The words of a paragraph, and their look."""
    if "\1" not in marked and "&" not in marked:
        return " ".join(marked.split()), PLAIN
    active: Counter[str] = Counter()
    pieces: list[Piece] = []
    images, ends_in_space = [], True
    for at, part in enumerate(MARK.split(marked)):
        if at % 2 and part.startswith("image "):
            _, key, description = part.split(" ", 2)
            images.append(Image(key, unmarked(description)))
        elif at % 2:
            apply_mark(active, part)
        elif words := re.sub(r"\s+", " ", _decoded(part)).removeprefix(" " if ends_in_space else ""):
            pieces.append((words, tuple([style for style in Style if active[style]])))
            ends_in_space = words.endswith(" ")
    text, stretches = joined(pieces)
    text = text.rstrip()
    kept = tuple([each for each in stretches if each.start < len(text)])
    return text, Look(kept, tuple(images), RULE in marked and not text)


def unmarked(marked: str) -> str:
    return finished(marked)[0]


def _decoded(text: str) -> str:
    return normalized(_ENTITY.sub(lambda entity: unescape(entity[0]), text)) if "&" in text else text
