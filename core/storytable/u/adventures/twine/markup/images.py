"""Pictures that a story carries inside itself. One that lives anywhere else is never fetched."""

import binascii
import re
import zlib

EMBEDDED = re.compile(
    r"""data:(?:image|audio|video)/[\w.+-]{1,30}(?:;[\w=-]{1,30})?;base64,"""
    r"""(?:[A-Za-z0-9+/=\s]++(?=["')\]])|[A-Za-z0-9+/=]++)"""
)
_KINDS = {
    "png": rb"\x89PNG\r\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"(?s)RIFF....WEBP",
    "svg+xml": rb"(?s).{0,1000}<svg",  # In an <img>, a browser runs none of it and fetches nothing for it.
}


def image_key(address: str) -> str:
    return f"{zlib.crc32(''.join(address.split()).encode()):08x}"


def sound_images(text: str) -> dict[str, str]:
    """The address of each embedded picture whose bytes begin as a picture's do, by its key."""
    found = {}
    for address in EMBEDDED.findall(text):
        data = "".join(address.partition(",")[2].split())
        try:
            content = binascii.a2b_base64(data + "==")
        except binascii.Error:
            continue
        if kind := next((kind for kind, start in _KINDS.items() if re.match(start, content)), ""):
            found[image_key(address)] = f"data:image/{kind};base64,{data}"
    return found
