"""Reading and writing the records that -U-'s documents are made of."""

from typing import Any

from storytable.documents import Data, Field
from storytable.language import tr
from storytable.u.limits import MAX_LINE, MAX_NAME
from storytable.words import tidy

LAST_ID = 2**40


def brief(record: Any) -> Data:
    """A named tuple's members, less those that have their default."""
    defaults = record._field_defaults
    pairs = zip(record._fields, record, strict=True)
    return {name: value for name, value in pairs if name not in defaults or value != defaults[name]}


def plain(value: Any) -> Any:
    """As JSON: a named tuple is an object, less the members that have their default."""
    if hasattr(value, "_fields"):
        return {name: plain(each) for name, each in brief(value).items()}
    return [plain(each) for each in value] if isinstance(value, tuple) else value


def name_in(entry: Field) -> str:
    return tidy(entry.text(MAX_NAME)) or entry.explain(tr("The name is empty."))


def count_in(entry: Field, key: str, most: int = LAST_ID) -> int:
    return entry.get(key, 0).integer(0, most)


def words_in(entry: Field, key: str, most: int = MAX_LINE) -> str:
    return entry.get(key, "").text(most)


def flag(entry: Field, key: str) -> bool:
    return entry.get(key, False).flag()


def without_empty(data: Data, *keys: str) -> Data:
    return {key: value for key, value in data.items() if value or key not in keys}


def id_of(entry: Field) -> int:
    return entry["id"].integer(1, LAST_ID)
