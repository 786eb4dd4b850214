"""A scanned passage, cut into paragraphs. A heading, list or quotation is known by how its line starts."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from storytable.u.adventures.looks import Style
from storytable.u.adventures.twine.markup.dialects import Dialect
from storytable.u.adventures.twine.markup.marks import (
    BREAK,
    JOINED,
    MARK,
    RULE,
    apply_mark,
    emphasised,
    opened,
)
from storytable.u.adventures.twine.markup.tables import without_bars

_MARKDOWN = r"(?P<heading>#{1,6} )|(?P<item>[-*+] )|(?P<quote>(?:> ?)+)"
_LINE_STARTS = {
    Dialect.HARLOWE: r"(?P<heading>#{1,6} ?)|(?P<item>(?:\*+|(?:0\.)+) )",
    Dialect.SUGARCUBE: r"(?P<heading>!{1,6} ?)|(?P<item>\*+(?!.*\*) ?|#+ ?)|(?P<quote>>+ ?)",
    Dialect.CHAPBOOK: _MARKDOWN,
    Dialect.SNOWMAN: _MARKDOWN,
    Dialect.UNKNOWN: r"(?P<heading>#{1,6} )|(?P<item>\* )",
}
_RULE = re.compile(r"(?:[-*_] ?){3,}+")
_ALIGNER = re.compile(r"=+><=+|==+>|<==+>?|=*\|+=+|=+\|+")  # Harlowe's, and its columns
_LEADING_MARKS = re.compile("(?:\1[-+]\\w+\2| )*+")


def paragraphs(scanned: str, dialect: Dialect, is_ours: Callable[[str], bool]) -> Iterator[tuple[int, str]]:
    """Each with its line's number, and opening with the styles that earlier ones left open.

    One of our own lines is never cut, or its second half would lose its @if or its secrecy.
    """
    active: Counter[str] = Counter()
    number, is_centred = 1, False
    for line in emphasised(scanned, dialect).split("\n"):
        if is_ours(line.replace(JOINED, "").strip()):
            yield number + _lines_before(line), _on_one_line(line.replace(BREAK, " "))
            number += line.count(JOINED) + 1
            continue
        for part in line.split(BREAK):
            text = _on_one_line(part)
            if dialect in (Dialect.HARLOWE, Dialect.UNKNOWN) and _ALIGNER.fullmatch(text):
                is_centred = "><" in text
            elif words := without_bars(text, dialect):
                carried = [*+active, *([Style.CENTRED] if is_centred else [])]
                formed = _formed(text, dialect) if words == text else words
                yield number + _lines_before(part), opened(carried) + formed
            for mark in MARK.findall(part):
                apply_mark(active, mark)
            number += part.count(JOINED)
        number += 1


def _lines_before(text: str) -> int:
    return text.count(JOINED, 0, len(text) - len(text.lstrip(JOINED + " ")))


def _on_one_line(text: str) -> str:
    return " ".join(text.replace(JOINED, "").split())


def _formed(text: str, dialect: Dialect) -> str:
    marks = _LEADING_MARKS.match(text)
    words = text[marks.end() :] if marks else text
    if _RULE.fullmatch(words) or (dialect.is_markdown and re.fullmatch("={3,}", words)):
        return RULE
    start = re.match(_LINE_STARTS[dialect], words)
    if not start or not start.lastgroup or not any(map(str.isalnum, words)):
        return text
    return text[: len(text) - len(words)] + opened([start.lastgroup]) + words[start.end() :]
