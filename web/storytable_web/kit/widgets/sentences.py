"""Messages that hold elements. The message is HTML of ours, with <b> or <i> at most. Values are escaped."""

import re
from collections.abc import Iterable
from typing import Literal

from htpy import Node, bdi, fragment
from markupsafe import Markup

from storytable.language import language_mark, listed, tr, trn


def _as_html(values: dict[str, Node]) -> dict[str, object]:
    return {name: each if type(each) is int else str(fragment[each]) for name, each in values.items()}


def tr_html(message: str, /, **values: Node) -> Markup:
    """As in `tr_html("{name} is <b>out</b>.", name=isolated(name))`."""
    return Markup(tr(message, **_as_html(values)))


def trn_html(one: str, many: str, n: int, /, **values: Node) -> Markup:
    return Markup(trn(one, many, n, **_as_html(values)))


def quoting(sentence: str, language: str | None, *quotes: str) -> Node:
    """A sentence of ours, in which the `quotes` are marked if they are in another language."""
    wanted = sorted(filter(None, quotes), key=len, reverse=True)
    if not (wanted and language and language_mark(language)):
        return sentence
    parts = re.split(rf"(?<!\w)({'|'.join(map(re.escape, wanted))})(?!\w)", sentence)
    return sentence and [bdi(lang=language)[part] if at % 2 else part for at, part in enumerate(parts)]


def listed_html(items: Iterable[Node], last: Literal["and", "or"] = "and") -> Markup:
    return Markup(listed([str(fragment[item]) for item in items], last))
