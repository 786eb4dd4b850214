"""A picture is a drawing, or one or two emoji: the subject, then a smaller badge."""

import re
from contextlib import suppress

from storytable.arguments import checked
from storytable.drawings import MAX_LENGTH, BadPicture, is_drawing, read_drawing, simplified, too_long
from storytable.language import tr
from storytable.photos import is_photo, sound_photo
from storytable.words import tidy

MOST_EMOJI = 2
# Each is a file in web/static/backdrops. Whatever stands in one belongs on its bottom quarter.
BACKDROPS = (
    "plain", "street", "kingdom", "orbit", "park",
    "dusk", "dawn", "quay", "ruins", "chapel", "ship", "orchard", "kitchen", "city", "cave",
    "lounge", "bedroom", "night", "party", "garden", "road", "beach", "court", "classroom", "clinic",
    "stadium", "swamp", "desert", "dungeon", "clouds", "studio", "theatre", "racetrack", "station",
    "wedding", "cookery", "village", "moor", "attic",
    "planet", "forest", "hall", "gallery", "carriage", "downtown", "basement",
)  # fmt: skip

_SYMBOL = "[\xa9\xae\u203c\u2049\u2122\u2139\u2194-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
_STYLE = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]{0,8}"  # text or colour, skin tone, region
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_KEYCAP = "[0-9#*]\ufe0f?\u20e3"
_EMOJI = f"{_FLAG}|{_KEYCAP}|{_SYMBOL}{_STYLE}(?:\u200d{_SYMBOL}{_STYLE}){{0,4}}"


@checked
def emoji_in(picture: str) -> tuple[str, ...]:
    """Each whole emoji, however many characters it takes.

    >>> emoji_in("🧑‍🚀🇫🇷") == ("🧑‍🚀", "🇫🇷")
    True
    """
    return tuple(re.findall(_EMOJI, picture))


def picture_fault(text: str) -> str | None:
    """Why this is no picture, or None. No picture at all counts as one."""
    if not is_drawing(text):
        emoji = emoji_in(text)
        fits = len(emoji) <= MOST_EMOJI and "".join(emoji) == text
        return None if fits else tr("A picture is one or two emoji, or a drawing.")
    try:
        read_drawing(text)
    except BadPicture as error:
        return str(error)
    if len(text) > MAX_LENGTH:
        return too_long(text, MAX_LENGTH)
    return None


def picture_or_photo_fault(text: str) -> str | None:
    """For a scene, a hero or a cover. A card takes no photo, so that a deck stays small."""
    if not is_photo(text):
        return picture_fault(text)
    return None if sound_photo(text) else tr("The photo is damaged, or is no PNG, JPEG, GIF or WebP.")


@checked
def is_picture(text: str) -> bool:
    return picture_fault(text) is None


def tidy_picture(text: str) -> str:
    """Without spaces, and simplified if it is a drawing past the limit. It may still have a fault."""
    text = tidy(text).replace(" ", "")
    with suppress(BadPicture):
        return simplified(text) if is_drawing(text) else text
    return text
