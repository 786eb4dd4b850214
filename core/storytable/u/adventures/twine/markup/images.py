"""Pictures that a story carries inside itself. One that lives anywhere else is never fetched."""

import re
import zlib

from storytable.photos import sound_photo

_KIND = r"(?:image|audio|video)/[\w.+-]{1,30}(?:;[\w=-]{1,30})?;base64,"
# Within quotes or brackets, an address may be wrapped over several lines. After a space, it is one word.
EMBEDDED = re.compile(
    rf"""data:(?:(?<! data:){_KIND}[A-Za-z0-9+/=\s]++(?=["')\]])|{_KIND}[A-Za-z0-9+/=]++)"""
)


def image_key(address: str) -> str:
    return f"{zlib.crc32(''.join(address.split()).encode()):08x}"


def sound_images(text: str) -> dict[str, str]:
    """The address of each embedded picture whose bytes begin as a picture's do, by its key."""
    photos = {image_key(address): sound_photo("".join(address.split())) for address in EMBEDDED.findall(text)}
    return {key: photo for key, photo in photos.items() if photo}
