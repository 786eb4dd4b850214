"""Messages that hold elements. The message is HTML of ours, with <b> or <i> at most. Values are escaped."""

from collections.abc import Iterable
from typing import Literal

from htpy import Node, fragment
from markupsafe import Markup

from storytable.language import listed, tr, trn


def _as_html(values: dict[str, Node]) -> dict[str, object]:
    return {name: each if type(each) is int else str(fragment[each]) for name, each in values.items()}


def tr_html(message: str, /, **values: Node) -> Markup:
    """As in `tr_html("{name} is <b>out</b>.", name=isolated(name))`."""
    return Markup(tr(message, **_as_html(values)))


def trn_html(one: str, many: str, n: int, /, **values: Node) -> Markup:
    return Markup(trn(one, many, n, **_as_html(values)))


def listed_html(items: Iterable[Node], last: Literal["and", "or"] = "and") -> Markup:
    return Markup(listed([str(fragment[item]) for item in items], last))
