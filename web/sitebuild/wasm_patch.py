"""Keeps Chromium from compiling Python's interpreter over and over. docs/hosting.md has the figures.

V8 optimises a function by guessing where its indirect calls go, and starts again whenever a guess proves
wrong, up to ten times. The interpreter is one huge function, and each new kind of tap upsets a guess.
V8 never starts again on a function that catches exceptions, so this gives it a catch that is never reached.
"""

from collections.abc import Iterator
from typing import NamedTuple

_HEADER = 8  # bytes
_CODE_SECTION = 10
# try { if (0) throw tag0(0) } catch_all {}
IDLE_CATCH = bytes.fromhex("0640 4100 0440 4100 0800 0b 19 0b")


class _Sized(NamedTuple):
    """A section or a function: its size is written at `at`, and its content runs from `start` to `end`."""

    at: int
    start: int
    end: int


def _read_number(module: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    end = next(place for place in range(at, len(module)) if module[place] < 0x80) + 1
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(module[at:end])), end


def _written(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _written(number >> 7)


def _sized(module: bytes, at: int) -> _Sized:
    size, start = _read_number(module, at)
    return _Sized(at, start, start + size)


def _code_section(module: bytes) -> _Sized:
    at = _HEADER
    while module[at] != _CODE_SECTION:
        at = _sized(module, at + 1).end
    return _sized(module, at + 1)


def _functions(module: bytes, code: _Sized) -> Iterator[_Sized]:
    count, at = _read_number(module, code.start)
    for _ in range(count):
        yield (function := _sized(module, at))
        at = function.end


def _first_instruction(module: bytes, function: _Sized) -> int:
    groups, at = _read_number(module, function.start)
    for _ in range(groups):  # of local variables: how many, then a byte for their type
        at = _read_number(module, at)[1] + 1
    return at


def _grown(module: bytes, part: _Sized, added: int) -> bytes:
    """With a part's size put right, after so many bytes have been added to it."""
    return module[: part.at] + _written(part.end - part.start + added) + module[part.start :]


def with_idle_catch(module: bytes) -> bytes:
    """In the largest function, which is the interpreter."""
    code = _code_section(module)
    largest = max(_functions(module, code), key=lambda function: function.end - function.start)
    at = _first_instruction(module, largest)
    patched = _grown(module[:at] + IDLE_CATCH + module[at:], largest, len(IDLE_CATCH))
    return _grown(patched, code, len(patched) - len(module))
