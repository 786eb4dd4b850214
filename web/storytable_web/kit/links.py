"""Documents carried in a link's fragment, which a browser never sends to a server."""

import binascii
import zlib

from htpy import Node

from storytable import StorytableError
from storytable.language import tr
from storytable_web.kit.runtime.device import Device
from storytable_web.kit.runtime.routes import PUBLISHED
from storytable_web.kit.widgets.controls import note, row

MAX_UNPACKED = 1024 * 1024
MOST_IN_CHAT = 2000  # Some chats take no longer message.
MOST_IN_BLOG = 60_000  # Some blogs and forums keep a post in a field of 64 KB.
_TOO_LONG = {
    MOST_IN_CHAT: tr(
        "This link is long, and some chat and mail apps may cut it short. There is a safer way."
    ),
    MOST_IN_BLOG: tr("This HTML is long, and some blogs may cut it short. There is a safer way."),
}
_MOST_MB = MAX_UNPACKED // 2**20


class BadLink(StorytableError):
    """A link cannot be made or read."""


def pack(text: str, likely: bytes = b"") -> str:
    """Deflate, then base64url without padding. What is also in `likely` takes less room."""
    raw = text.encode()
    if len(raw) > MAX_UNPACKED:
        raise BadLink(
            tr(
                "This is too much for a link: it is past the limit of {most} MB. Share it as a file instead.",
                most=_MOST_MB,
            )
        )
    deflater = zlib.compressobj(9, zdict=likely)
    code = binascii.b2a_base64(deflater.compress(raw) + deflater.flush(), newline=False).decode()
    return code.rstrip("=").replace("+", "-").replace("/", "_")


def unpack(code: str, likely: bytes = b"") -> str:
    inflater = zlib.decompressobj(zdict=likely)
    # Mail programs wrap long links, and sentences leave their full stop on the end.
    for wrap in ("%20", "%0A", "%0D"):
        code = code.replace(wrap, "")
    try:
        packed = binascii.a2b_base64(code[: 2 * MAX_UNPACKED].replace("-", "+").replace("_", "/") + "==")
        raw = inflater.decompress(packed, MAX_UNPACKED + 1)
        if len(raw) > MAX_UNPACKED:
            raise BadLink(tr("This link unpacks to more than the limit of {most} MB.", most=_MOST_MB))
        if inflater.eof:
            return raw.decode()
    except (ValueError, zlib.error):
        pass
    raise BadLink(tr("This link is damaged or was cut short. Ask for it to be sent again."))


def text_at(code: str, device: Device) -> str:
    return device.published if code == PUBLISHED and device.published else unpack(code)


def too_long(text: str, *instead: Node, most: int = MOST_IN_CHAT) -> Node:
    """A warning with the safer ways, if a link or a blog's HTML might not arrive whole."""
    return len(text) > most and note(row(_TOO_LONG[most], *instead), look="warning")


def link_to(address: str, route: str) -> str:
    return f"{address}#{route}"
