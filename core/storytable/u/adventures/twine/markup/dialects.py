"""Twine's story formats, each of which has its own markup and its own code."""

import re
from collections.abc import Iterable
from enum import StrEnum


class Dialect(StrEnum):
    HARLOWE = "harlowe"
    SUGARCUBE = "sugarcube"
    CHAPBOOK = "chapbook"
    SNOWMAN = "snowman"
    UNKNOWN = ""  # Only what cannot well be prose is read as markup.

    @property
    def is_markdown(self) -> bool:
        return self in (Dialect.CHAPBOOK, Dialect.SNOWMAN)


_CHAPBOOK = re.compile(
    r"""\A(?:[a-z_][\w.]*+: (?:true|false|[\d.]++|["'\[].*+)\n)++--$|\{(?:link to|embed passage): ["']""",
    re.MULTILINE,
)


def dialect_of(story_format: str, texts: Iterable[str]) -> Dialect:
    """
    >>> dialect_of("SugarCube-2", []).name, dialect_of("", ["lamp: true\\n--\\nLit."]).name
    ('SUGARCUBE', 'CHAPBOOK')
    """
    named = next(each for each in Dialect if each in story_format.lower())
    return named or (Dialect.CHAPBOOK if any(map(_CHAPBOOK.search, texts)) else Dialect.UNKNOWN)
