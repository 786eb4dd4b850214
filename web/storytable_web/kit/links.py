"""Documents carried in a link's fragment, which a browser never sends to a server."""

import binascii
import zlib

from storytable import StorytableError

MAX_UNPACKED = 1024 * 1024
_LIMIT = f"the limit of {MAX_UNPACKED // 2**20} MB"


class BadLink(StorytableError):
    """A link cannot be made or read."""


def pack(text: str, likely: bytes = b"") -> str:
    """Deflate, then base64url without padding. What is also in `likely` takes less room."""
    raw = text.encode()
    if len(raw) > MAX_UNPACKED:
        raise BadLink(f"This is too much for a link: it is past {_LIMIT}. Share it as a file instead.")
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
            raise BadLink(f"This link unpacks to more than {_LIMIT}.")
        if inflater.eof:
            return raw.decode()
    except (ValueError, zlib.error):
        pass
    raise BadLink("This link is damaged or was cut short. Ask for it to be sent again.")


def link_to(address: str, route: str) -> str:
    return f"{address}#{route}"
