"""A character as a document of its own, or as part of a campaign's."""

from storytable.documents import BadDocument, Data, Field, Format, unchanged
from storytable.language import tr
from storytable.u import limits
from storytable.u.campaign.migrations import with_portrait
from storytable.u.campaign.records import (
    brief,
    count_in,
    flag,
    id_of,
    name_in,
    without_empty,
    words_in,
)
from storytable.u.limits import MAX_LINES, MAX_PRICE, checked
from storytable.u.rules.character import (
    NOBODY,
    STARTING_POINTS,
    STARTING_THRESHOLD,
    TRAITS,
    UNNAMED,
    Attribute,
    Character,
    Purchase,
    Ware,
)
from storytable.words import tidy

_NO_NAME = "New character"  # the format's keyword for `UNNAMED`


def _read_purchase(entry: Field) -> Purchase:
    ware = entry["ware"].choice(Ware)
    if ware is Ware.ATTRIBUTE:
        name = str(entry["name"].choice(Attribute))
    else:
        name = name_in(entry["name"]) if ware in TRAITS else ""
    starting, earned = count_in(entry, "starting", STARTING_POINTS), count_in(entry, "earned", MAX_PRICE)
    if starting and ware not in TRAITS:
        entry.explain(tr("Starting points cannot go on an Attribute or the Wound Threshold."))
    paid_by, at = count_in(entry, "entry"), count_in(entry, "at", MAX_LINES)
    return Purchase(ware, name, starting, earned, paid_by, at, words_in(entry, "effect"))


def _read_portrait(entry: Field) -> str:
    text = entry.text()
    return (
        text
        if limits.is_portrait(text)
        else entry.explain(tr("This should be one emoji, a drawing or a photo."))
    )


def write_character(character: Character) -> Data:
    return without_empty(character._asdict(), "portrait") | {
        "name": _NO_NAME if character.name == UNNAMED else character.name,
        "base": dict(zip(Attribute, character.base, strict=True)),
        "purchases": list(map(brief, character.purchases)),
    }


def _read_sheet(entry: Field, id: int, player: int) -> Character:
    name = name_in(entry["name"])
    character = Character(
        id,
        UNNAMED if name == _NO_NAME else name,
        tidy(words_in(entry, "description")),
        player,
        tuple([entry["base"][attribute].integer(1, limits.MAX_BASE) for attribute in Attribute]),
        entry["base_threshold"].integer(1, limits.MAX_BASE),
        entry["purchases"].each(_read_purchase, limits.MAX_PURCHASES),
        portrait=_read_portrait(entry.get("portrait", "")),
    )
    if character.starting_points < 0:
        entry["purchases"].explain(
            tr("This spends more than the {most} starting points.", most=STARTING_POINTS)
        )
    if character.is_main and sorted(character.base) != [1, 1, 2]:
        entry["base"].explain(tr("There should be one dot in each Attribute, and one more in one of them."))
    if character.is_main and character.base_threshold != STARTING_THRESHOLD:
        entry["base_threshold"].explain(
            tr("This should be {number} for a Main Character.", number=STARTING_THRESHOLD)
        )
    return character


def read_character(entry: Field) -> Character:
    character = _read_sheet(entry, id_of(entry), entry["player"].integer(0))
    return character._replace(
        wounds=count_in(entry, "wounds"), resting=flag(entry, "resting"), story=count_in(entry, "story")
    )


def _write_alone(character: Character) -> Data:
    loose = tuple([each._replace(entry=NOBODY, at=0) for each in character.purchases])
    sheet = write_character(character._replace(purchases=loose))
    kept = "name", "description", "base", "base_threshold", "purchases", "portrait"
    return {"main": character.is_main} | {key: sheet[key] for key in kept if key in sheet}


def _read_alone(saved: Field) -> Character:
    # Any player stands in until `adopt` gives it a real one.
    main = saved["main"].flag()
    return _read_sheet(saved, NOBODY, int(main))._replace(resting=not main)


def _read_character_file(saved: Field) -> Character:
    character = _read_alone(saved)
    return with_portrait(character) if saved["version"].integer() < 2 else character


CHARACTER = Format(
    "storytable/u-character", tr("-U- character"), 2, _read_character_file, _write_alone, {1: unchanged}
)

load_character = CHARACTER.load


def checked_character(character: Character) -> Character:
    """The sheet alone, as a file would give it back."""
    if len(character.base) != len(Attribute):
        raise limits.Refused(tr("A character has three Attributes."))
    try:
        return _read_alone(Field(_write_alone(character)))
    except BadDocument as error:
        raise limits.Refused(tr("That character breaks the rules.") + f" {error}") from error


@checked
def dump_character(value: Character) -> str:
    return CHARACTER.dump(checked_character(value))
