"""A run as a document. It holds its adventure and all that has been shown, so nothing is replayed."""

import binascii
import re
import zlib
from dataclasses import replace
from functools import lru_cache

from storytable.documents import MAX_BYTES, BadDocument, Data, Field, Format
from storytable.language import tr
from storytable.u.adventures.adventure import Adventure, load
from storytable.u.adventures.built_in import built_in_at, built_in_like
from storytable.u.adventures.looks import read_look
from storytable.u.adventures.play.run import (
    MAX_PAGES,
    MAX_PARTY,
    MAX_TURNING_POINTS,
    Answer,
    Attempt,
    Block,
    Clue,
    Exit,
    Page,
    Question,
    Roll,
    Run,
    Shown,
    State,
    Turn,
    TurningPoint,
)
from storytable.u.adventures.scenes import Hero, Picture
from storytable.u.campaign.character_saves import CHARACTER
from storytable.u.campaign.records import flag, plain
from storytable.u.limits import MAX_BONUS, MAX_CHANCES, checked
from storytable.u.rules.checks import Outcome, Throw

_PHOTO = re.compile(r"data:image/\w{3,4};base64,[A-Za-z0-9+/=]++")
_PHOTO_GAP = "\r"  # which no adventure's Twee holds


def _write_hero(hero: Hero) -> Data:
    character = hero.character
    return hero._asdict() | {
        "character": CHARACTER.data(character),
        "id": character.id,
        "player": character.player,
        "wounds": character.wounds,
        "resting": character.resting,
    }


def _write(run: Run) -> Data:
    rest: Data = plain(run._replace(heroes=()))
    return rest | {"adventure": run.adventure.twee, "heroes": list(map(_write_hero, run.heroes))}


def _text(entry: Field, key: str) -> str:
    return entry.get(key, "").text()


def _read_hero(entry: Field) -> Hero:
    character = CHARACTER.open(entry["character"].value)
    character = character._replace(
        id=entry["id"].integer(0),
        player=entry["player"].integer(0),
        wounds=entry.get("wounds", 0).integer(0),
        resting=flag(entry, "resting"),
    )
    return Hero(character, _text(entry, "emoji"), flag(entry, "names_helpers"))


def _read_picture(entry: Field) -> Picture:
    return Picture(_text(entry, "backdrop"), entry.get("emoji", ()).each(Field.text))


def _read_question(entry: Field) -> Question:
    return Question(entry["key"].text(), entry["text"].text(), entry.get("suggestions", ()).each(Field.text))


def _read_throw(entry: Field) -> Throw:
    faces = entry.each(lambda face: face.integer(1, 6))
    return (faces[0], faces[1], faces[2]) if len(faces) == 3 else entry.refuse("should be three dice")


def _read_dots(entry: Field) -> tuple[str, int]:
    pair = entry.each(lambda member: member)
    if len(pair) != 2:
        entry.refuse("should be a name and its dots")
    return pair[0].text(), pair[1].integer(1, MAX_CHANCES)


class Reader:
    """Reads the parts that must agree with the run's adventure and its party."""

    def __init__(self, adventure: Adventure, party: int) -> None:
        self.adventure, self.party = adventure, party

    def scene(self, entry: Field) -> str:
        return entry.text() if entry.text() in self.adventure.sources else entry.refuse("names no scene")

    def hero(self, entry: Field) -> int:
        return entry.integer(0, self.party - 1)

    def exit(self, entry: Field) -> Exit:
        heroes = entry.get("heroes", ()).each(self.hero)
        return Exit(entry["text"].text(), self.scene(entry["target"]), heroes, _text(entry, "clue"))

    def answer(self, entry: Field) -> Answer:
        hero = self.hero(entry.get("hero", 0))
        return Answer(entry["key"].text(), entry["question"].text(), _text(entry, "text"), hero)

    def state(self, entry: Field) -> State:
        clock = self.adventure.setting.clock
        state = State(
            self.scene(entry["scene"]),
            entry.get("bonuses", ()).each(lambda bonus: bonus.integer(0, MAX_BONUS), self.party),
            entry.get("clock", 0).integer(0, clock.length if clock else 0),
            flag(entry, "clock_struck"),
            entry.get("clues", ()).each(lambda clue: Clue(*[_text(clue, key) for key in Clue._fields])),
            entry.get("seen", ()).each(self.scene),
            self.hero(entry.get("spotlight", 0)),
            entry.get("actors", (0,)).each(self.hero),
            entry.get("helpers", ()).each(Field.text),
            _text(entry, "place"),
            _read_picture(entry.get("picture", {})),
            entry.get("exits", ()).each(self.exit),
            self.scene(entry["diverted"]) if _text(entry, "diverted") else "",
            entry.get("ending", None).maybe(Field.text),
            _text(entry, "named_ending"),
            entry.get("question", None).maybe(_read_question),
            entry.get("answers", ()).each(self.answer),
        )
        if not (state.ending or state.exits or state.diverted or self.adventure.scene(state.scene).check):
            entry.refuse("has neither an ending nor a way on")
        return state

    def turning_point(self, entry: Field, state: Field) -> TurningPoint:
        return TurningPoint(
            entry["turn"].choice(Turn),
            entry["step"].integer(1, 2**32),
            entry["page"].integer(1, MAX_PAGES),
            self.state(state),
            entry["wounds"].each(lambda had: had.integer(0), self.party),
            entry.get("cost", 0).integer(0),
        )

    def block(self, entry: Field) -> Block:
        heroes, amount = entry.get("heroes", ()).each(self.hero), entry.get("amount", 0).integer()
        look = read_look(entry.get("look", {}))
        return Block(
            entry["shown"].choice(Shown), _text(entry, "text"), _text(entry, "label"), heroes, amount, look
        )

    def attempt(self, entry: Field) -> Attempt:
        dots = entry["dots"].each(_read_dots) or entry["dots"].refuse("is empty")
        return Attempt(self.hero(entry["hero"]), dots, entry.get("throws", ()).each(_read_throw, MAX_CHANCES))

    def roll(self, entry: Field) -> Roll:
        return Roll(
            self.scene(entry["scene"]),
            _text(entry, "purpose"),
            entry["attempts"].each(self.attempt, MAX_PARTY),
            entry["outcome"].choice(Outcome),
            flag(entry, "real"),
            flag(entry, "ruled"),
            _text(entry, "said"),
        )

    def page(self, entry: Field) -> Page:
        return Page(
            self.scene(entry["scene"]),
            _text(entry, "place"),
            entry["blocks"].each(self.block),
            _text(entry, "choice"),
            self.hero(entry.get("chooser", 0)),
            entry.get("lead", ()).each(self.block),
            entry.get("roll", None).maybe(self.roll),
            entry.get("answer", None).maybe(self.answer),
        )


# Runs of one adventure share it, and the scenes that it has already read.
_load_adventure = lru_cache(maxsize=8)(load)


@lru_cache(maxsize=8)
def source_of(adventure: Adventure) -> str:
    """As a device stores it: a built-in one's key, or else its Twee, compressed.

    Its photos follow as they are, each after a space, so that storage can keep one copy of each.
    """
    built_in = built_in_like(adventure).items()
    keys = [key for key, each in built_in if each.title == adventure.title and each == adventure]
    if keys:
        return keys[0]
    words, photos = _PHOTO.sub(_PHOTO_GAP, adventure.twee), _PHOTO.findall(adventure.twee)
    return " ".join([binascii.b2a_base64(zlib.compress(words.encode()), newline=False).decode(), *photos])


@lru_cache(maxsize=8)
def adventure_from(source: str) -> Adventure:
    if built_in := built_in_at(source):
        return built_in
    packed, *photos = source.split(" ")
    try:
        twee = zlib.decompressobj().decompress(binascii.a2b_base64(packed), MAX_BYTES).decode()
    except (ValueError, zlib.error) as error:
        raise BadDocument(tr("The adventure is damaged.")) from error
    parts = twee.split(_PHOTO_GAP, len(photos))
    return load("".join([part + photo for part, photo in zip(parts, [*photos, ""], strict=False)]))


def _read(saved: Field) -> Run:
    source = _text(saved, "source")
    adventure = adventure_from(source) if source else _load_adventure(saved["adventure"].text())
    heroes = saved["heroes"].each(_read_hero, MAX_PARTY) or saved["heroes"].refuse("is empty")
    reader = Reader(adventure, len(heroes))
    return Run(
        adventure,
        heroes,
        saved["seed"].integer(),
        reader.state(saved["state"]),
        saved["pages"].each(reader.page, MAX_PAGES) or saved["pages"].refuse("is empty"),
        saved["steps"].integer(1, 2**32),
        flag(saved, "both_help"),
        saved.get("before_roll", None).maybe(reader.state),
        saved.get("turning_points", ()).each(
            lambda each: reader.turning_point(each, each["state"]), MAX_TURNING_POINTS
        ),
        flag(saved, "gone_back"),
    )


def _from_version_1(data: Data) -> Data:
    """The Wounds move onto the heroes' sheets."""
    saved = Field(data)
    wounds, heroes = saved["state"]["wounds"].each(Field.integer), saved["heroes"].each(Field.members)
    if len(wounds) != len(heroes):
        saved["state"]["wounds"].refuse("should have a number for each hero")
    return data | {
        "heroes": [hero | {"wounds": had} for hero, had in zip(data["heroes"], wounds, strict=True)]
    }


def _write_stored(run: Run) -> Data:
    data = _write(run) | {"source": source_of(run.adventure)}
    del data["adventure"]
    return data


RUN = Format("storytable/u-run", tr("Adventure in progress"), 2, _read, _write, {1: _from_version_1})
STORED_RUN = replace(RUN, write=_write_stored)


@checked
def dump_run(run: Run) -> str:
    return RUN.dump(run)


def load_run(source: str | bytes) -> Run:
    return RUN.load(source)
