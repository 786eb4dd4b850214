"""What an author puts on the front of an adventure or a deck."""

from typing import NamedTuple

from storytable.documents import Data, Field
from storytable.language import tr
from storytable.pictures import picture_or_photo_fault
from storytable.words import tidy

MAX_BYLINE = 60
MAX_COVER_PHOTO = 200_000  # characters
COLOUR_SCHEMES = ("teal", "plum", "forest", "ember", "midnight", "charcoal")  # The first is the app's own.


class Cover(NamedTuple):
    """`picture` may be a photo. `colours` is one of `COLOUR_SCHEMES`, or empty."""

    picture: str = ""
    byline: str = ""
    colours: str = ""


def cover_fault(cover: Cover) -> str | None:
    if len(cover.byline) > MAX_BYLINE:
        return tr("A byline has at most {most} characters.", most=MAX_BYLINE)
    if cover.colours not in ("", *COLOUR_SCHEMES):
        return tr("The colours are one of: {choices}.", choices=", ".join(COLOUR_SCHEMES))
    if len(cover.picture) > MAX_COVER_PHOTO:
        return tr("A cover’s photo has at most {most} characters.", most=MAX_COVER_PHOTO)
    return picture_or_photo_fault(cover.picture)


def read_cover(entry: Field) -> Cover:
    if entry.value is None:
        return Cover()
    picture, byline, colours = [entry.get(key, None).maybe(Field.text) or "" for key in Cover._fields]
    return Cover(picture.strip(), tidy(byline), colours.strip().lower())


def write_cover(cover: Cover) -> Data:
    """The member for a document, unless the cover is bare."""
    return {"cover": {key: text for key, text in cover._asdict().items() if text}} if any(cover) else {}
