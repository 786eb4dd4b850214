"""Holds the arguments of a public function to its annotations, so that no call makes an unloadable state."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import wraps
from types import NoneType, UnionType
from typing import Any, ParamSpec, TypeVar, get_args, get_origin

from storytable import arguments
from storytable.u.campaign.state import Campaign
from storytable.u.limits import Refused

P = ParamSpec("P")
T = TypeVar("T")

_AS_THEY_ARE = (Campaign, str, int, bool)  # A campaign is sound, since only these functions make one.
_LONGEST = 2**256  # Seeds may be long. Each rule has limits of its own.


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """The function gets each argument in the type that it asks for, or is not called."""
    names = function.__code__.co_varnames[: function.__code__.co_argcount]

    @wraps(function)
    def checking(*args: P.args, **kwargs: P.kwargs) -> T:
        kinds = function.__annotations__
        if len(args) > len(names) or not kwargs.keys() <= kinds.keys():
            return function(*args, **kwargs)  # Python says what is wrong with the call.
        clean: Any = [_clean(value, kinds[name], name) for name, value in zip(names, args, strict=False)]
        named: Any = {name: _clean(value, kinds[name], name) for name, value in kwargs.items()}
        return function(*clean, **named)

    return checking


def _clean(value: Any, kind: Any, name: str) -> Any:
    if type(value) is kind and kind in _AS_THEY_ARE:
        return value
    what = f"“{name}”"
    if origin := get_origin(kind):
        return _clean_generic(value, origin, get_args(kind), name)
    if kind is int:
        return arguments.whole_number(value, what, -_LONGEST, _LONGEST, Refused)
    if kind is bool:
        return arguments.flag(value, what, Refused)
    if issubclass(kind, StrEnum):
        return arguments.choice(value, kind, what, Refused)
    if issubclass(kind, tuple) and kind is not Campaign:
        return _clean_record(value, kind, name)
    if not isinstance(value, kind):
        wanted = "text" if kind is str else f"a {kind.__name__}"
        raise Refused(f"{what} must be {wanted}, not {arguments.described(value)}.")
    return value


def _clean_record(value: Any, kind: Any, name: str) -> Any:
    if type(value) in (tuple, list) and len(value) == len(kind._fields):
        value = kind(*value)
    record: Any = arguments.instance(value, kind, f"“{name}”", Refused)
    kinds = next(base for base in kind.__mro__ if "_fields" in vars(base)).__annotations__
    return record._replace(**{key: _clean(getattr(record, key), kinds[key], key) for key in kind._fields})


def _clean_generic(value: Any, origin: Any, parts: tuple[Any, ...], name: str) -> Any:
    what = f"“{name}”"
    if origin is UnionType or NoneType in parts:
        return None if value is None else _clean(value, parts[0], name)
    if origin is Callable:
        if not callable(value):
            raise Refused(f"{what} must be a function, not {arguments.described(value)}.")
        return value
    if origin is Mapping:
        if not isinstance(value, Mapping):
            raise Refused(f"{what} must be a dict, not {arguments.described(value)}.")
        return {_clean(key, parts[0], name): _clean(each, parts[1], name) for key, each in value.items()}
    items = arguments.several(value, what, Refused)
    if origin is frozenset:
        return frozenset([_clean(each, parts[0], name) for each in items if each is not None])
    return tuple([_clean(each, parts[0], name) for each in items])
