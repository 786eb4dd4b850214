"""For slow work that is not drawing. Drawing is saved by regions."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def memo(work: Callable[P, T]) -> Callable[P, T]:
    """Remembers a pure function's last answer. Arguments are compared, never hashed, so they may be large."""
    last: tuple[object, T] | None = None

    def remembered(*args: P.args, **kwargs: P.kwargs) -> T:
        nonlocal last
        answer = last[1] if last and last[0] == (args, kwargs) else work(*args, **kwargs)
        last = (args, kwargs), answer
        return answer

    return remembered
