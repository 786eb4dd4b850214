"""The `{format, version, ...}` envelope of every save and file, with checked readers and migrations."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, NoReturn, TypeVar

from storytable.arguments import MAX_NUMBER, described
from storytable.errors import StorytableError
from storytable.language import tr

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
Data = dict[str, Any]

MAX_BYTES = 20 * 1024 * 1024
MAX_DEPTH = 64


class BadDocument(StorytableError):
    """A save or file cannot be read."""


class NewerDocument(BadDocument):
    """A save or file comes from a later Storytable than this one."""


class Field:
    """One value in a document. It knows its path, so that every complaint can name the place."""

    __slots__ = ("_key", "_parent", "value")

    def __init__(self, value: object, parent: "Field | None" = None, key: str | int = "") -> None:
        self.value = value
        self._parent = parent
        self._key = key

    @property
    def path(self) -> str:
        above = self._parent.path if self._parent else ""
        if isinstance(self._key, int):
            return f"{above} #{self._key + 1}"
        return f"{above} > {self._key}" if above else self._key

    def refuse(self, note: str) -> NoReturn:
        """For a fault that no user can mend, as in `field.refuse("names nobody at the table")`.

        Users are told only the place. The note is for programmers: it shows in a traceback, untranslated.
        """
        error = BadDocument(tr("“{path}” is damaged.", path=self.path) if self.path else tr("It is damaged."))
        error.add_note(f"{f'“{self.path}”' if self.path else 'It'} {note}.")
        raise error

    def explain(self, sentence: str) -> NoReturn:
        """For a fault that a user can act on, told in a whole, translated sentence."""
        raise BadDocument(tr("In “{path}”: {sentence}", path=self.path, sentence=sentence))

    def __getitem__(self, key: str) -> "Field":
        if key not in self._object():
            raise BadDocument(tr("“{path}” is missing.", path=Field(None, self, key).path))
        return self.get(key, None)

    def get(self, key: str, default: object) -> "Field":
        """A member that may be left out."""
        return Field(self._object().get(key, default), self, key)

    def maybe(self, read: "Callable[[Field], T]") -> T | None:
        return None if self.value is None else read(self)

    def text(self, most: int | None = None) -> str:
        if not isinstance(self.value, str):
            raise BadDocument(tr("“{path}” should be text.", path=self.path))
        if most is not None and len(self.value) > most:
            raise BadDocument(tr("“{path}” is longer than {most} characters.", path=self.path, most=most))
        if not self.value.isascii():
            try:
                self.value.encode()
            except UnicodeEncodeError:
                self.refuse("holds half of a character")
        return self.value

    def integer(self, least: int = -MAX_NUMBER, most: int = MAX_NUMBER) -> int:
        if isinstance(self.value, float) and self.value.is_integer():
            self.value = int(self.value)  # Some programs write every number with a point.
        if not isinstance(self.value, int) or isinstance(self.value, bool):
            raise BadDocument(tr("“{path}” should be a whole number.", path=self.path))
        if self.value < least:
            raise BadDocument(tr("“{path}” should be at least {least}.", path=self.path, least=least))
        if self.value > most:
            raise BadDocument(tr("“{path}” should be at most {most}.", path=self.path, most=most))
        return self.value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self._refuse_all_but(("true", "false"))
        return self.value

    def choice(self, choices: type[E]) -> E:
        try:
            return choices(self.text())
        except ValueError:
            self._refuse_all_but(choices)

    def _refuse_all_but(self, choices: Iterable[str]) -> NoReturn:
        raise BadDocument(
            tr("“{path}” should be one of: {choices}.", path=self.path, choices=", ".join(choices))
        )

    def each(self, read: "Callable[[Field], T]", most: int | None = None) -> tuple[T, ...]:
        """A list, with every item read by `read`."""
        if not isinstance(self.value, list | tuple):
            raise BadDocument(tr("“{path}” should be a list.", path=self.path))
        if most is not None and len(self.value) > most:
            raise BadDocument(tr("“{path}” has more than {most} entries.", path=self.path, most=most))
        return tuple([read(Field(item, self, index)) for index, item in enumerate(self.value)])

    def members(self) -> "dict[str, Field]":
        return {key: Field(item, self, key) for key, item in self._object().items()}

    def _object(self) -> Data:
        if not isinstance(self.value, dict):
            self.refuse("should be an object")
        return self.value


@dataclass(frozen=True)
class Format(Generic[T]):
    """One kind of document. `migrations[n]` turns the data of version n into that of version n + 1."""

    name: str
    label: str  # translated, and never part of a sentence
    version: int
    read: Callable[[Field], T]
    write: Callable[[T], Data]
    migrations: Mapping[int, Callable[[Data], Data]] = field(default_factory=dict)

    @property
    def envelope(self) -> Data:
        return {"format": self.name, "version": self.version}

    def data(self, value: T) -> Data:
        return self.envelope | self.write(value)

    def dump(self, value: T) -> str:
        return to_json(self.data(value))

    def load(self, source: str | bytes) -> T:
        return self.open(parse_json(source))

    def open(self, data: object) -> T:
        """Check parsed JSON whole, and bring it up to date. Unknown keys are ignored."""
        if not isinstance(data, dict) or data.get("format") != self.name:
            found = data.get("format") if isinstance(data, dict) else None
            wrong = tr("This is not what Storytable needs here. Expected: {label}.", label=self.label)
            if isinstance(found, str):
                wrong += " " + tr("It says that it is “{format}”.", format=found[:40])
            raise BadDocument(wrong)
        try:
            version = Field(data)["version"].integer(least=1)
            if version <= self.version:
                for step in range(version, self.version):
                    data = self.migrations[step](data)
                return self.read(Field(data))
        except NewerDocument:
            raise
        except StorytableError as error:
            refusal = BadDocument(tr("This cannot be read.") + f" {error}")
            for note in getattr(error, "__notes__", ()):
                refusal.add_note(note)
            raise refusal from error
        raise NewerDocument(
            tr(
                "This comes from a newer Storytable (version {version}; this one reads up to {most}). "
                "Update Storytable to open it.",
                version=version,
                most=self.version,
            )
        )


def unchanged(data: Data) -> Data:
    """The migration to a version that only adds members which may be left out."""
    return data


def to_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadDocument(tr("The file is larger than the limit of {most} MB.", most=MAX_BYTES // 2**20))


def utf8_text(raw: bytes) -> str:
    check_size(len(raw))
    try:
        return raw.decode()
    except UnicodeDecodeError as error:
        raise BadDocument(
            tr("The file is not UTF-8 text, or it was cut short. Save it again as UTF-8.")
        ) from error


def parse_json(source: str | bytes) -> object:
    if not isinstance(source, str | bytes | bytearray):
        raise BadDocument(f"A document is read from its text or its bytes, not from {described(source)}.")
    text = source if isinstance(source, str) else utf8_text(bytes(source))
    check_size(len(text))
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise BadDocument(tr("The file is empty."))
    _check_depth(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadDocument(
            tr(
                "The file is damaged or is not JSON: see line {line}, column {column}.",
                line=str(error.lineno),
                column=str(error.colno),
            )
        ) from error
    except ValueError as error:
        raise BadDocument(tr("The file holds a number that is far too long.")) from error


_NOT_MARKS = bytes(code for code in range(256) if code not in b'[]{}"')
_ONE_BRACKET = bytes.maketrans(b"{}", b"[]")


def _check_depth(text: str) -> None:
    # In a browser, deep nesting overflows the engine's own stack, which Python cannot survive.
    plain = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = b"".join(plain.translate(_ONE_BRACKET, _NOT_MARKS).split(b'"')[::2])
    depth = 0
    for run in brackets.replace(b"[]", b"").split(b"]"):
        depth += len(run)
        if depth >= MAX_DEPTH:
            raise BadDocument(
                tr("The file is nested deeper than the limit of {most} levels.", most=MAX_DEPTH)
            )
        depth -= 1
