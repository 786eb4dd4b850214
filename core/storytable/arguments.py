"""Checks for what a program passes to a public function, so that no call makes a state that cannot be saved.

Each returns the value as the rules keep it. `name` begins the complaint, as in "The seed".
"""

from collections.abc import Iterable
from enum import StrEnum
from operator import index
from typing import Any, TypeVar

from storytable.errors import StorytableError
from storytable.words import listed, shortened

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
Error = type[StorytableError]

MAX_NUMBER = 2**63


class BadArgument(StorytableError):
    """A function was given something that it cannot use."""


def described(value: object) -> str:
    """
    >>> described("hard"), described(1.5), described(None), described(["Fox"])
    ('“hard”', '1.5', 'None', 'a list')
    """
    if isinstance(value, str):
        return f"“{shortened(value, 40).encode(errors='replace').decode()}”"
    if isinstance(value, int) and abs(value) > MAX_NUMBER:
        return "such a long number"
    if value is None or isinstance(value, int | float):
        return repr(value)
    return _a(type(value).__name__)


def _a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def whole_number(
    value: Any, name: str, least: int = -MAX_NUMBER, most: int = MAX_NUMBER, error: Error = BadArgument
) -> int:
    if isinstance(value, bool) or not hasattr(type(value), "__index__"):
        raise error(f"{name} must be a whole number, not {described(value)}.")
    number = index(value)
    if number < least:
        raise error(f"{name} must be at least {least:,}.")
    if number > most:
        raise error(f"{name} must be at most {most:,}.")
    return number


def passing_seed(value: Any) -> Any:
    """A seed that is used and never stored, so that any number will do, such as the time."""
    return value if isinstance(value, int | float) else whole_number(value, "The seed")


def flag(value: object, name: str, error: Error = BadArgument) -> bool:
    """1 and 0 will do."""
    if not isinstance(value, int) or value not in (0, 1):
        raise error(f"{name} must be True or False, not {described(value)}.")
    return bool(value)


def text(value: object, name: str, most: int | None = None, error: Error = BadArgument) -> str:
    if not isinstance(value, str):
        raise error(f"{name} must be text, not {described(value)}.")
    if most is not None and len(value) > most:
        raise error(f"{name} has {len(value):,} characters, and the limit is {most:,}.")
    if not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise error(f"{name} holds half of a character.") from None
    return value


def choice(value: object, choices: type[E], name: str, error: Error = BadArgument) -> E:
    """A member of `choices`, or its value in any case of letters."""
    if isinstance(value, choices):
        return value
    if isinstance(value, str):
        wanted = value.strip().casefold()
        for member in choices:
            if member.casefold() == wanted:
                return member
    raise error(f"{name} must be {listed(choices, 'or')}, not {described(value)}.")


def instance(value: object, kind: type[T], name: str, error: Error = BadArgument) -> T:
    if not isinstance(value, kind):
        raise error(f"{name} must be {_a(kind.__name__)}, not {described(value)}.")
    return value


def several(value: object, name: str, error: Error = BadArgument) -> tuple[Any, ...]:
    """Any list or other iterable, but not one text, which would come apart into letters."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise error(f"{name} must be a list, not {described(value)}.")
    return tuple(value)
