"""Holds a public function's arguments to its annotations, so that no call makes a state that cannot be saved.

A record is checked field by field, unless its class is `trusted`.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import wraps
from operator import index
from types import NoneType, UnionType
from typing import Any, ParamSpec, TypeVar, get_args, get_origin

from storytable.errors import StorytableError
from storytable.words import listed, shortened

P = ParamSpec("P")
T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
Error = type[StorytableError]

MAX_NUMBER = 2**63
_LONGEST = 2**256  # Seeds may be long. Each rule has limits of its own.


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


_TRUSTED: set[type] = {str, int, bool}


def trusted(kind: type[T]) -> type[T]:
    """For a record that only checked functions make, such as a game."""
    _TRUSTED.add(kind)
    return kind


class Checker:
    """A decorator. The function gets each argument in the type that it asks for, or `error` is raised."""

    def __init__(self, error: Error) -> None:
        self.error = error

    def __call__(self, function: Callable[P, T]) -> Callable[P, T]:
        names, clean = function.__code__.co_varnames[: function.__code__.co_argcount], self._clean

        @wraps(function)
        def checking(*args: P.args, **kwargs: P.kwargs) -> T:
            kinds = function.__annotations__
            if len(args) > len(names) or not kwargs.keys() <= kinds.keys():
                return function(*args, **kwargs)  # Python says what is wrong with the call.
            given: Any = [clean(value, kinds[name], name) for name, value in zip(names, args, strict=False)]
            named: Any = {name: clean(value, kinds[name], name) for name, value in kwargs.items()}
            return function(*given, **named)

        return checking

    def _clean(self, value: Any, kind: Any, name: str) -> Any:
        if type(value) is kind and kind in _TRUSTED:
            return value
        what = f"“{name}”"
        if origin := get_origin(kind):
            return self._clean_generic(value, origin, get_args(kind), name)
        if kind is int:
            return whole_number(value, what, -_LONGEST, _LONGEST, self.error)
        if kind is bool:
            return flag(value, what, self.error)
        if issubclass(kind, StrEnum):
            return choice(value, kind, what, self.error)
        if issubclass(kind, tuple) and kind not in _TRUSTED:
            return self._clean_record(value, kind, name)
        if not isinstance(value, kind):
            wanted = "text" if kind is str else _a(kind.__name__)
            raise self.error(f"{what} must be {wanted}, not {described(value)}.")
        return value

    def _clean_record(self, value: Any, kind: Any, name: str) -> Any:
        if type(value) in (tuple, list) and len(value) == len(kind._fields):
            value = kind(*value)
        record: Any = instance(value, kind, f"“{name}”", self.error)
        kinds = next(base for base in kind.__mro__ if "_fields" in vars(base)).__annotations__
        fields = {key: self._clean(getattr(record, key), kinds[key], key) for key in kind._fields}
        return record._replace(**fields)

    def _clean_generic(self, value: Any, origin: Any, parts: tuple[Any, ...], name: str) -> Any:
        what, clean = f"“{name}”", self._clean
        if origin is UnionType or NoneType in parts:
            return None if value is None else clean(value, parts[0], name)
        if origin is Callable:
            if not callable(value):
                raise self.error(f"{what} must be a function, not {described(value)}.")
            return value
        if origin is Mapping:
            if not isinstance(value, Mapping):
                raise self.error(f"{what} must be a dict, not {described(value)}.")
            return {clean(key, parts[0], name): clean(each, parts[1], name) for key, each in value.items()}
        items = several(value, what, self.error)
        if origin is frozenset:
            return frozenset([clean(each, parts[0], name) for each in items if each is not None])
        return tuple([clean(each, parts[0], name) for each in items])


checked = Checker(BadArgument)
