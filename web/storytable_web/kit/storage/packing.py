"""Prose that is kept for ever, such as stories and tales, is stored deflated, as the member `packed`."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, TypeVar

from storytable.documents import BadDocument, Data, Field, Format, parse_json, to_json
from storytable.language import tr
from storytable_web.kit.links import MAX_UNPACKED, BadLink, pack, unpack

T = TypeVar("T")


def unpacked(members: Any, likely: bytes = b"") -> Any:
    """A stored document's members, unchecked, as a link has them."""
    code = members.get("packed")
    if not isinstance(code, str):
        return members
    try:
        rest = parse_json(unpack(code, likely))
    except BadLink:
        rest = None
    if not isinstance(rest, dict):
        raise BadDocument(tr("Its words are damaged."))
    return members | rest


def packed(format: Format[T], but_for: Collection[str], likely: bytes = b"") -> Format[T]:
    """The format as it is stored. It still reads what is not packed. `likely` can never change."""

    def write(value: T) -> Data:
        rest = format.write(value)
        front = {name: rest.pop(name) for name in but_for}
        text = to_json(rest)
        return front | (rest if len(text.encode()) > MAX_UNPACKED else {"packed": pack(text, likely)})

    return replace(format, read=lambda saved: format.read(Field(unpacked(saved.value, likely))), write=write)
