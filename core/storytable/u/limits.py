"""What -U- refuses, and how much a campaign can hold."""

from collections.abc import Sized

from storytable.arguments import Checker
from storytable.drawings import is_drawing
from storytable.errors import StorytableError
from storytable.language import tr
from storytable.photos import is_photo
from storytable.pictures import emoji_in, picture_or_photo_fault
from storytable.words import shortened, tidy

MAX_NAME = 60
MAX_LINE = 500  # a description, motive, goal, fact or effect
MAX_TEXT = 4000  # a note, or a long part of a story
MAX_PLAYERS = 20
MAX_CHARACTERS = 100
MAX_ABILITIES = 50
MAX_PRICE = 99
MAX_PURCHASES = 500  # for one character
MAX_BASE = 50  # an Attribute or Threshold that the Referee sets freely
MAX_CHANCES = MAX_BASE + MAX_PURCHASES
MAX_WOUNDS = 99  # given or healed at once
MAX_BONUS = 2
MAX_STORIES = 100
MAX_PARTS = 40  # motives, or facts, in one story
MAX_LINES = 20_000
MAX_JOURNAL_BYTES = 16 * 2**20  # in a file, so that the whole campaign stays under the limit for opening one
MAX_PURPOSE = 200
LAST_MOMENT = 2**45  # in milliseconds since 1970


class Refused(StorytableError):
    """The rules or a limit do not allow this."""


checked = Checker(Refused)


def one_line(text: str, most: int = MAX_LINE) -> str:
    return _within(tidy(text), most)


def paragraphs(text: str) -> str:
    """Like `one_line`, but line breaks stay."""
    return _within("\n".join(map(tidy, text.splitlines())).strip(), MAX_TEXT)


def a_name(text: str, if_empty: str) -> str:
    """`if_empty` is the refusal, a whole sentence."""
    name = one_line(text, MAX_NAME)
    if not name:
        raise Refused(if_empty)
    return name


def portrait_from(picture: str) -> str:
    """A sound drawing or photo as it is, and otherwise the first emoji, if any."""
    if is_drawing(picture) or is_photo(picture):
        return "" if picture_or_photo_fault(picture) else picture
    return "".join(emoji_in(picture)[:1])


def is_portrait(text: str) -> bool:
    return portrait_from(text) == text


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def copy_name(name: str) -> str:
    room = MAX_NAME - len(tr("{name} (copy)", name=""))
    return tr("{name} (copy)", name=shortened(name, room))


def check_room(held: Sized, most: int, if_full: str) -> None:
    """`if_full` is the refusal, a whole sentence."""
    if len(held) >= most:
        raise Refused(if_full)


def _within(text: str, most: int) -> str:
    if len(text) > most:
        start = shortened(tidy(text[:MAX_NAME]), 30)
        raise Refused(tr("“{start}” is longer than {most} characters.", start=start, most=most))
    return text
