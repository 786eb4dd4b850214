"""Holds a public function's arguments to its annotations, so that no call makes a state that cannot be saved.

A named tuple is checked field by field, unless its class is `trusted`. `Annotated` adds a `Limit`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache, wraps
from itertools import chain
from operator import index
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, NoReturn, ParamSpec, TypeVar, Union, get_args, get_origin

from storytable.errors import StorytableError
from storytable.language import tr
from storytable.words import shortened

P = ParamSpec("P")
T = TypeVar("T")

MAX_NUMBER = 2**63


class BadArgument(StorytableError):
    """A function was given something that it cannot use."""


class Limit(NamedTuple):
    """The range of a number, or the longest text that can be saved.

    A complaint quotes the argument's name. Where a user can reach the limit, `called` is a translated label.
    """

    least: int = -MAX_NUMBER
    most: int = MAX_NUMBER
    called: str = ""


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


def _either(names: Iterable[str]) -> str:
    """In English, like the rest of a complaint that only a programmer can cause."""
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


_TRUSTED: set[type] = {str, int, bool, NoneType}


def trusted(kind: type[T]) -> type[T]:
    """For a named tuple that only checked functions make, such as a campaign."""
    _TRUSTED.add(kind)
    return kind


@cache
def _options(kind: Any) -> tuple[Any, ...]:
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


@cache
def _safe_types(kind: Any) -> frozenset[type]:
    """Those whose every value suits the annotation."""
    classes = [option for option in _options(kind) if isinstance(option, type) and option is not tuple]
    return frozenset([each for each in classes if each in _TRUSTED or not issubclass(each, tuple)])


def _all_safe(values: Sequence[Any], kind: Any) -> bool:
    """Records are looked at a field at a time, with no loop over them in Python: a deck has thousands."""
    types = {*map(type, values)}
    if types <= _safe_types(kind):
        return True
    if types == {tuple} and get_origin(kind) is tuple:
        return _all_safe([*chain(*values)], get_args(kind)[0])
    columns = zip(*values, strict=True) if types == {kind} else None
    return columns is not None and all(map(_all_safe, columns, kind.__annotations__.values()))


def _can_become(value: object, kind: Any) -> bool:
    """A plain tuple or list will do for the named tuple that has its fields."""
    if type(value) not in (tuple, list) or not hasattr(kind, "_fields"):
        return isinstance(value, get_origin(kind) or kind)
    return 0 <= len(kind._fields) - len(value) <= len(kind._field_defaults)  # type: ignore[arg-type]


class Checker:
    """A decorator. The function gets each argument in the type that it asks for, or `error` is raised."""

    def __init__(self, error: type[StorytableError]) -> None:
        self.error = error

    def __call__(self, function: Callable[P, T]) -> Callable[P, T]:
        names, clean = function.__code__.co_varnames[: function.__code__.co_argcount], self._clean

        @wraps(function)
        def checking(*args: P.args, **kwargs: P.kwargs) -> T:
            kinds = function.__annotations__
            if len(args) > len(names) or not kwargs.keys() <= kinds.keys():
                return function(*args, **kwargs)  # Python says what is wrong with the call.
            pairs = zip(names, args, strict=False)
            given: Any = [clean(value, kinds.get(name, object), name) for name, value in pairs]
            named: Any = {name: clean(value, kinds[name], name) for name, value in kwargs.items()}
            return function(*given, **named)

        return checking

    def fields(self, record: object) -> None:
        """The same for a frozen dataclass, from its `__post_init__`."""
        for name, kind in type(record).__annotations__.items():
            object.__setattr__(record, name, self._clean(getattr(record, name), kind, name))

    def _clean(self, value: Any, kind: Any, name: str) -> Any:
        if kind is object or type(value) in _safe_types(kind):
            return value
        what = f"“{name}”"
        if len(options := _options(kind)) > 1:
            options = tuple([option for option in options if option is not NoneType])
            return self._clean(value, self._suited(value, options, what) if options[1:] else options[0], name)
        if origin := get_origin(kind):
            return self._clean_generic(value, origin, get_args(kind), name)
        if kind is int:
            return self._number(value, name, Limit())
        if kind is bool:
            if not isinstance(value, int) or value not in (0, 1):
                self._refuse(value, what, "True or False")
            return bool(value)
        if issubclass(kind, StrEnum):
            wanted = value.strip().casefold() if isinstance(value, str) else None
            named = [member for member in kind if member.casefold() == wanted]
            return named[0] if named else self._refuse(value, what, _either(kind))
        self._suited(value, (kind,), what)
        if not issubclass(kind, tuple) or (isinstance(value, kind) and _all_safe([value], kind)):
            return value
        fields = zip(value, kind.__annotations__.items(), strict=False)
        return kind(*[self._clean(each, inner, field) for each, (field, inner) in fields])

    def _suited(self, value: object, kinds: tuple[Any, ...], what: str) -> Any:
        for kind in kinds:
            if _can_become(value, kind):
                return kind
        names = ["text" if kind is str else _a(kind.__name__) for kind in kinds]
        return self._refuse(value, what, _either(names))

    def _refuse(self, value: object, what: str, wanted: str) -> NoReturn:
        raise self.error(f"{what} must be {wanted}, not {described(value)}.")

    def _number(self, value: Any, name: str, limit: Limit) -> int:
        if isinstance(value, bool) or not hasattr(type(value), "__index__"):
            self._refuse(value, f"“{name}”", "a whole number")
        number = index(value)
        if abs(number) > max(limit.most, MAX_NUMBER):
            raise self.error(tr("“{name}” is too long a number.", name=name))
        if number < limit.least:
            raise self.error(tr("“{name}” must be at least {least}.", name=name, least=limit.least))
        if number > limit.most:
            raise self.error(tr("“{name}” must be at most {most}.", name=name, most=limit.most))
        return number

    def _text(self, value: object, name: str, limit: Limit) -> str:
        if not isinstance(value, str):
            self._refuse(value, f"“{name}”", "text")
        if len(value) > limit.most:
            raise self.error(
                tr(
                    "“{name}” has {count} characters, and the limit is {most}.",
                    name=name,
                    count=len(value),
                    most=limit.most,
                )
            )
        if value.encode(errors="ignore").decode() != value:
            raise self.error(tr("“{name}” holds half of a character.", name=name))
        return value

    def _clean_generic(self, value: Any, origin: Any, parts: tuple[Any, ...], name: str) -> Any:
        what, clean = f"“{name}”", self._clean
        if origin is Annotated:
            kind, limit = parts
            return (self._text if kind is str else self._number)(value, limit.called or name, limit)
        if origin is Callable:
            return value if callable(value) else self._refuse(value, what, "a function")
        if origin is Mapping:
            if not isinstance(value, Mapping):
                self._refuse(value, what, "a dict")
            return {clean(key, parts[0], name): clean(each, parts[1], name) for key, each in value.items()}
        # One text would come apart into letters, and one record into its fields.
        if isinstance(value, str | bytes) or hasattr(value, "_fields") or not isinstance(value, Iterable):
            self._refuse(value, what, "a list")
        items = tuple(value)
        if origin is frozenset:
            return frozenset([clean(each, parts[0], name) for each in items if each is not None])
        if _all_safe(items, parts[0]):
            return items
        return tuple([clean(each, parts[0], name) for each in items])


checked = Checker(BadArgument)
