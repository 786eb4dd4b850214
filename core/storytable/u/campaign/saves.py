"""A campaign or a character as a document. Reading checks it whole, the sums of its points included."""

from collections.abc import Callable, Iterable
from typing import Any

from storytable.documents import MAX_BYTES, BadDocument, Data, Field, Format, unchanged
from storytable.language import tr
from storytable.u import limits
from storytable.u.campaign.journal import Deed, Line
from storytable.u.campaign.ledger import Bought, Entry
from storytable.u.campaign.migrations import from_version_1, from_version_2, with_pictures, with_portrait
from storytable.u.campaign.state import Ability, Campaign, Evening, Options, Player, Verdict
from storytable.u.campaign.story import Motive, Story, checked_story
from storytable.u.limits import MAX_BONUS, MAX_LINE, MAX_LINES, MAX_NAME, MAX_PRICE, MAX_TEXT, checked
from storytable.u.rules.character import (
    NOBODY,
    STARTING_POINTS,
    STARTING_THRESHOLD,
    TRAITS,
    Attribute,
    Character,
    Purchase,
    Ware,
)
from storytable.u.rules.checks import Outcome
from storytable.u.rules.rewards import Reason
from storytable.words import tidy

_LAST_ID = 2**40


def _brief(record: Any) -> Data:
    """A named tuple's members, less those that have their default."""
    defaults = record._field_defaults
    pairs = zip(record._fields, record, strict=True)
    return {name: value for name, value in pairs if name not in defaults or value != defaults[name]}


def plain(value: Any) -> Any:
    """As JSON: a named tuple is an object, less the members that have their default."""
    if hasattr(value, "_fields"):
        return {name: plain(each) for name, each in _brief(value).items()}
    return [plain(each) for each in value] if isinstance(value, tuple) else value


def _name(entry: Field) -> str:
    return tidy(entry.text(MAX_NAME)) or entry.explain(tr("The name is empty."))


def _count(entry: Field, key: str, most: int = _LAST_ID) -> int:
    return entry.get(key, 0).integer(0, most)


def _words(entry: Field, key: str, most: int = MAX_LINE) -> str:
    return entry.get(key, "").text(most)


def flag(entry: Field, key: str) -> bool:
    return entry.get(key, False).flag()


def _read_purchase(entry: Field) -> Purchase:
    ware = entry["ware"].choice(Ware)
    if ware is Ware.ATTRIBUTE:
        name = str(entry["name"].choice(Attribute))
    else:
        name = _name(entry["name"]) if ware in TRAITS else ""
    starting, earned = _count(entry, "starting", STARTING_POINTS), _count(entry, "earned", MAX_PRICE)
    if starting and ware not in TRAITS:
        entry.explain(tr("Starting points cannot go on an Attribute or the Wound Threshold."))
    paid_by, at = _count(entry, "entry"), _count(entry, "at", MAX_LINES)
    return Purchase(ware, name, starting, earned, paid_by, at, _words(entry, "effect"))


def _without_empty(data: Data, *keys: str) -> Data:
    return {key: value for key, value in data.items() if value or key not in keys}


def _read_portrait(entry: Field) -> str:
    text = entry.text()
    return (
        text
        if limits.is_portrait(text)
        else entry.explain(tr("This should be one emoji, a drawing or a photo."))
    )


def _write_character(character: Character) -> Data:
    return _without_empty(character._asdict(), "portrait") | {
        "base": dict(zip(Attribute, character.base, strict=True)),
        "purchases": list(map(_brief, character.purchases)),
    }


def _read_sheet(entry: Field, id: int, player: int) -> Character:
    character = Character(
        id,
        _name(entry["name"]),
        tidy(_words(entry, "description")),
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


def _read_character(entry: Field) -> Character:
    character = _read_sheet(entry, _id(entry), entry["player"].integer(0))
    return character._replace(
        wounds=_count(entry, "wounds"), resting=flag(entry, "resting"), story=_count(entry, "story")
    )


def _id(entry: Field) -> int:
    return entry["id"].integer(1, _LAST_ID)


def _read_story(entry: Field) -> Story:
    motives = entry["motives"].each(lambda motive: Motive(*[_words(motive, key) for key in Motive._fields]))
    story = Story(
        _name(entry["title"]),
        _words(entry, "beginning", MAX_TEXT),
        _words(entry, "complication", MAX_TEXT),
        motives,
        entry["facts"].each(lambda fact: fact.text(MAX_LINE)),
        _words(entry, "ending", MAX_TEXT),
        _words(entry, "notes", MAX_TEXT),
        _count(entry, "referee"),
        _id(entry),
        _words(entry, "adventure", MAX_NAME),
        entry.get("left_off", ()).each(_read_line, 2),
        _words(entry, "picture", MAX_NAME),
        _words(entry, "deal", MAX_NAME),
    )
    return checked_story(story)


def _write_story(story: Story) -> Data:
    data: Data = story._asdict() | {"motives": [motive._asdict() for motive in story.motives]}
    data["left_off"] = list(map(_write_line, story.left_off))
    return _without_empty(data, "left_off", "picture", "deal")


def _ids(entry: Field) -> tuple[int, ...]:
    return entry.each(lambda id: id.integer(1, _LAST_ID))


def _read_verdict(entry: Field) -> Verdict:
    bonuses = entry.get("bonuses", ()).each(lambda each: (_id(each), each["points"].integer(0, MAX_BONUS)))
    return Verdict(flag(entry, "finale"), frozenset(_ids(entry.get("absent", ()))), dict(bonuses))


def _write_evening(evening: Evening) -> Data:
    data = _brief(evening)
    if evening.ideas:
        data["ideas"] = dict(evening.ideas)
    if evening.verdict:
        finale, absent, bonuses = evening.verdict
        given = [{"id": player, "points": points} for player, points in bonuses.items()]
        verdict = {"finale": finale, "absent": sorted(absent), "bonuses": given}
        data["verdict"] = {key: value for key, value in verdict.items() if value}
    return data


def _read_evening(entry: Field) -> Evening:
    return Evening(
        entry["story"].integer(0, _LAST_ID),
        _name(entry["title"]),
        entry["referee"].integer(0, _LAST_ID),
        _ids(entry["cast"]),
        _count(entry, "began", limits.LAST_MOMENT),
        flag(entry, "paid"),
        flag(entry, "finale"),
        players=_ids(entry.get("players", ())),
        extras=_ids(entry.get("extras", ())),
        verdict=entry.get("verdict", None).maybe(_read_verdict),
        left_early=_ids(entry.get("left_early", ())),
        ideas=tuple([(pile, n.integer(0, _LAST_ID)) for pile, n in entry.get("ideas", {}).members().items()]),
    )


def _read_parts(entry: Field) -> tuple[tuple[Reason, int], ...]:
    parts = entry.members()
    if not all(code.upper() in Reason.__members__ for code in parts):
        entry.refuse("has an unknown reason for points")
    return tuple([(Reason[code.upper()], points.integer(1, MAX_PRICE)) for code, points in parts.items()])


def _read_bought(entry: Field) -> Bought:
    return Bought(entry["ware"].choice(Ware), *[_words(entry, key, MAX_NAME) for key in Bought._fields[1:]])


def _read_entry(entry: Field) -> Entry:
    parts, bought = _read_parts(entry.get("parts", {})), entry.get("bought", None).maybe(_read_bought)
    points = entry["points"].integer(-MAX_PRICE, MAX_PRICE)
    words = _words(entry, "reason")
    return Entry(
        _id(entry), entry["player"].integer(1), points, _count(entry, "evening"), parts, bought, words
    )


def _write_entry(entry: Entry) -> Data:
    data = _brief(entry)
    if entry.words:
        data["reason"] = data.pop("words")
    if entry.parts:
        data["parts"] = {reason.name.lower(): points for reason, points in entry.parts}
    return data | {"bought": _brief(entry.bought)} if entry.bought else data


def _read_payment(entry: Field) -> tuple[str, int]:
    return _name(entry["name"]), entry["points"].integer(1, MAX_PRICE)


def _write_line(line: Line) -> Data:
    data = _brief(line)
    if line.paid:
        data["paid"] = [{"name": name, "points": points} for name, points in line.paid]
    return data


def _line_text(member: Field) -> str:
    text = member.text(MAX_TEXT)
    return text if text.isprintable() else limits.paragraphs(text)


_LINE_READERS: dict[str, Callable[[Field], Any]] = {
    "text": _line_text,
    "character": lambda member: member.integer(0, _LAST_ID),
    "who": lambda member: tidy(member.text(MAX_NAME)),
    "faces": lambda member: member.text(3 * limits.MAX_CHANCES),
    "real": Field.flag,
    "amount": lambda member: member.integer(0, limits.MAX_WOUNDS),
    "out": Field.flag,
    "struck": Field.flag,
    "purpose": lambda member: tidy(member.text(limits.MAX_PURPOSE)),
    "ruled": lambda member: member.choice(Outcome),
    "paid": lambda member: member.each(_read_payment, limits.MAX_PLAYERS),
    "finale": Field.flag,
    "step": Field.text,
    "adventure": Field.text,
    "cause": lambda member: member.integer(0, MAX_LINES),
    "overruled": lambda member: member.each(lambda place: place.integer(0, MAX_LINES)),
}


def _read_line(entry: Field) -> Line:
    members = entry.members()
    rest = {key: _LINE_READERS[key](member) for key, member in members.items() if key in _LINE_READERS}
    line = Line(entry["deed"].choice(Deed), entry["evening"].integer(1, MAX_LINES), **rest)
    rolled = bool(line.faces or line.ruled or line.purpose)
    if len(line.faces) % 3 or line.faces.strip("123456") or rolled != (line.deed is Deed.ROLL):
        entry.refuse("should have dice only if it is a roll: three to a chance, each from 1 to 6")
    if bool(line.amount) != (line.deed in (Deed.WOUND, Deed.HEAL)):
        entry.refuse("should have an amount only if it is a Wound or healing")
    return line


def _read_ability(entry: Field) -> Ability:
    return Ability(_name(entry["name"]), entry["price"].integer(1, MAX_PRICE), _words(entry, "effect"))


def _write_campaign(campaign: Campaign) -> Data:
    return campaign._asdict() | {
        "options": campaign.options._asdict(),
        "abilities": [ability._asdict() for ability in campaign.abilities],
        "players": [player._asdict() for player in campaign.players],
        "characters": list(map(_write_character, campaign.characters)),
        "stories": list(map(_write_story, campaign.stories)),
        "evenings": list(map(_write_evening, campaign.evenings)),
        "ledger": list(map(_write_entry, campaign.ledger)),
        "journal": list(map(_write_line, campaign.journal)),
    }


def _read_campaign(saved: Field) -> Campaign:
    campaign = Campaign(
        _name(saved["name"]),
        _name(saved["x_name"]),
        Options(*[saved["options"].get(key, default).flag() for key, default in Options()._asdict().items()]),
        saved["abilities"].each(_read_ability, limits.MAX_ABILITIES),
        saved["players"].each(lambda entry: Player(_id(entry), _name(entry["name"])), limits.MAX_PLAYERS),
        saved["characters"].each(_read_character, limits.MAX_CHARACTERS),
        saved["stories"].each(_read_story, limits.MAX_STORIES),
        saved["evenings"].each(_read_evening, MAX_LINES),
        saved["ledger"].each(_read_entry, MAX_LINES * limits.MAX_PLAYERS),
        saved["journal"].each(_read_line, MAX_LINES),
        _words(saved, "draft", MAX_TEXT),
        saved["last_id"].integer(0, _LAST_ID // 2),
    )
    _check_names(campaign, saved)
    _check_evenings(campaign, saved)
    _check_points(campaign, saved)
    _check_steps(campaign.journal, saved["journal"])
    version = saved["version"].integer()
    campaign = from_version_1(campaign) if version < 2 else campaign
    return with_pictures(from_version_2(campaign, saved)) if version < 3 else campaign


def _twice(things: Iterable[object]) -> bool:
    things = list(things)
    return len(set(things)) < len(things)


def _check_names(campaign: Campaign, saved: Field) -> None:
    ids = [
        thing.id
        for things in (campaign.players, campaign.characters, campaign.stories, campaign.ledger)
        for thing in things
    ]
    if _twice(ids) or max(ids, default=0) > campaign.last_id:
        saved.refuse("has an id that is used twice, or is above “last_id”")
    if _twice(ability.name.casefold() for ability in campaign.abilities):
        saved["abilities"].refuse("lists one name twice")
    players = {NOBODY, *[player.id for player in campaign.players]}
    for key, named in (
        ("characters", {character.player for character in campaign.characters}),
        ("stories", {story.referee for story in campaign.stories}),
        ("ledger", {entry.player for entry in campaign.ledger}),
        ("evenings", {campaign.tonight.referee} if campaign.tonight else set()),
    ):
        if not named <= players:
            saved[key].refuse("names a player who is not in the campaign")
    stories = {NOBODY, *[story.id for story in campaign.stories]}
    if any(each.story not in ({NOBODY} if each.is_main else stories) for each in campaign.characters):
        saved["characters"].refuse("names a story that is not in the campaign")
    if campaign.tonight and campaign.tonight.story not in stories:
        saved["evenings"].refuse("names a story that is not in the campaign")


def _check_evenings(campaign: Campaign, saved: Field) -> None:
    evenings = campaign.evenings
    if not all(each.paid for each in evenings[:-1]) or any(each.finale > each.paid for each in evenings):
        saved["evenings"].refuse("has an evening that ended without its rewards")
    if any(bool(each.story) != bool(each.referee) for each in evenings):
        saved["evenings"].refuse("has a story without a Referee, or a Referee without a story")
    expected = []
    for number, evening in enumerate(evenings, 1):
        expected += [(Deed.BEGIN, number), (Deed.REWARD, number)][: 1 + evening.paid]
    standing = [line for line in campaign.journal if not line.struck]
    marks = [line[:2] for line in standing if line.deed in (Deed.BEGIN, Deed.REWARD)]
    if marks != expected or any(line.evening > len(evenings) for line in standing):
        saved["journal"].refuse("does not agree with the list of evenings")


def _check_steps(journal: tuple[Line, ...], saved: Field) -> None:
    for line in journal:
        if (line.cause or line.overruled) and max([line.cause, *line.overruled]) >= len(journal):
            saved.refuse("names a line that it does not have")
        orphan = line.cause and journal[line.cause].struck
        if not line.struck and (orphan or not all(journal[place].cause for place in line.overruled)):
            saved.refuse("has dice or Wounds that no step of an adventure gave")


def _check_points(campaign: Campaign, saved: Field) -> None:
    paid = {number for number, evening in enumerate(campaign.evenings, 1) if evening.paid}
    if any(entry.evening not in (paid if entry.points > 0 else {0}) for entry in campaign.ledger):
        saved["ledger"].refuse("has points that no evening paid")
    if any(campaign.balance(player.id) < 0 for player in campaign.players):
        saved["ledger"].refuse("spends more points than were earned")
    spent = {entry.id: -entry.points for entry in campaign.ledger}
    billed = [
        each for character in campaign.characters for each in character.purchases if each.entry in spent
    ]
    if _twice(each.entry for each in billed) or any(spent[each.entry] != each.earned for each in billed):
        saved["ledger"].refuse("does not agree with what the characters bought")


def _write_alone(character: Character) -> Data:
    loose = tuple([each._replace(entry=NOBODY, at=0) for each in character.purchases])
    sheet = _write_character(character._replace(purchases=loose))
    kept = "name", "description", "base", "base_threshold", "purchases", "portrait"
    return {"main": character.is_main} | {key: sheet[key] for key in kept if key in sheet}


def _read_alone(saved: Field) -> Character:
    # Any player stands in until `adopt` gives it a real one.
    main = saved["main"].flag()
    return _read_sheet(saved, NOBODY, int(main))._replace(resting=not main)


def _read_character_file(saved: Field) -> Character:
    character = _read_alone(saved)
    return with_portrait(character) if saved["version"].integer() < 2 else character


CAMPAIGN = Format(
    "storytable/u-campaign",
    tr("-U- campaign"),
    3,
    _read_campaign,
    _write_campaign,
    {1: unchanged, 2: unchanged},
)
CHARACTER = Format(
    "storytable/u-character", tr("-U- character"), 2, _read_character_file, _write_alone, {1: unchanged}
)

load_campaign, load_character = CAMPAIGN.load, CHARACTER.load


def checked_character(character: Character) -> Character:
    """The sheet alone, as a file would give it back."""
    if len(character.base) != len(Attribute):
        raise limits.Refused("A character has three Attributes.")
    try:
        return _read_alone(Field(_write_alone(character)))
    except BadDocument as error:
        raise limits.Refused(f"That character breaks the rules. {error}") from error


@checked
def dump_campaign(value: Campaign) -> str:
    text = CAMPAIGN.dump(value)
    if len(text.encode()) > MAX_BYTES:
        most = MAX_BYTES // 2**20
        raise limits.Refused(
            f"This campaign is over {most} MB, so its file could not be opened. A backup can hold it."
        )
    return text


@checked
def dump_character(value: Character) -> str:
    return CHARACTER.dump(checked_character(value))
