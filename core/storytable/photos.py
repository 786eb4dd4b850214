"""A photo is the data: address of a PNG, JPEG, GIF or WebP. It is never markup, and never fetched."""

import binascii
import re
from functools import lru_cache

_ADDRESS = re.compile(r"data:image/[\w.+-]{1,30}(?:;[\w=-]{1,30})?;base64,([A-Za-z0-9+/]{16,}+={0,2})")
_KINDS = {
    "png": rb"\x89PNG\r\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"(?s)RIFF....WEBP",
}


def is_photo(text: str) -> bool:
    """Whether it is meant for one. It may be damaged."""
    return text.startswith("data:")


@lru_cache(maxsize=64)
def sound_photo(address: str) -> str:
    """The address, naming the kind that its bytes begin as. Empty if they are no picture's.

    >>> sound_photo("data:image/png;base64,R0lGODlhAQABAAAAACw=")
    'data:image/gif;base64,R0lGODlhAQABAAAAACw='
    """
    found = _ADDRESS.fullmatch(address)
    if not found or len(found[1].rstrip("=")) % 4 == 1:
        return ""
    start = binascii.a2b_base64(found[1][:16])
    kind = next((kind for kind, signature in _KINDS.items() if re.match(signature, start)), "")
    return kind and f"data:image/{kind};base64,{found[1]}"
