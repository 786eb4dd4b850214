"""A campaign as a document. Reading checks it whole, the sums of its points included."""

from collections.abc import Callable, Iterable
from typing import Any

from storytable.documents import MAX_BYTES, Data, Field, Format, unchanged
from storytable.language import tr
from storytable.u import limits
from storytable.u.campaign.character_saves import read_character, write_character
from storytable.u.campaign.journal import Deed, Line, Phrase
from storytable.u.campaign.ledger import Bought, Entry
from storytable.u.campaign.migrations import from_version_1, from_version_2, with_codes, with_pictures
from storytable.u.campaign.records import (
    LAST_ID,
    brief,
    count_in,
    flag,
    id_of,
    name_in,
    without_empty,
    words_in,
)
from storytable.u.campaign.state import Ability, Campaign, Evening, Options, Player, Verdict
from storytable.u.campaign.story import UNTITLED, Motive, Story, checked_story
from storytable.u.limits import MAX_BONUS, MAX_LINE, MAX_LINES, MAX_NAME, MAX_PRICE, MAX_TEXT, checked
from storytable.u.rules.character import NOBODY, Ware
from storytable.u.rules.checks import Outcome
from storytable.u.rules.rewards import Reason
from storytable.words import tidy

_NO_TITLE = "A new story"  # the format's keyword for `UNTITLED`


def _read_story(entry: Field) -> Story:
    motives = entry["motives"].each(lambda motive: Motive(*[words_in(motive, key) for key in Motive._fields]))
    title = name_in(entry["title"])
    story = Story(
        UNTITLED if title == _NO_TITLE else title,
        words_in(entry, "beginning", MAX_TEXT),
        words_in(entry, "complication", MAX_TEXT),
        motives,
        entry["facts"].each(lambda fact: fact.text(MAX_LINE)),
        words_in(entry, "ending", MAX_TEXT),
        words_in(entry, "notes", MAX_TEXT),
        count_in(entry, "referee"),
        id_of(entry),
        words_in(entry, "adventure", MAX_NAME),
        entry.get("left_off", ()).each(_read_line, 2),
        words_in(entry, "picture", MAX_NAME),
        words_in(entry, "deal", MAX_NAME),
    )
    return checked_story(story)


def _write_story(story: Story) -> Data:
    data: Data = story._asdict() | {"motives": [motive._asdict() for motive in story.motives]}
    data["title"] = _NO_TITLE if story.title == UNTITLED else story.title
    data["left_off"] = list(map(_write_line, story.left_off))
    return without_empty(data, "left_off", "picture", "deal")


def _ids(entry: Field) -> tuple[int, ...]:
    return entry.each(lambda id: id.integer(1, LAST_ID))


def _read_verdict(entry: Field) -> Verdict:
    bonuses = entry.get("bonuses", ()).each(lambda each: (id_of(each), each["points"].integer(0, MAX_BONUS)))
    return Verdict(flag(entry, "finale"), frozenset(_ids(entry.get("absent", ()))), dict(bonuses))


def _write_evening(evening: Evening) -> Data:
    data = brief(evening)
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
        entry["story"].integer(0, LAST_ID),
        name_in(entry["title"]),
        entry["referee"].integer(0, LAST_ID),
        _ids(entry["cast"]),
        count_in(entry, "began", limits.LAST_MOMENT),
        flag(entry, "paid"),
        flag(entry, "finale"),
        players=_ids(entry.get("players", ())),
        extras=_ids(entry.get("extras", ())),
        verdict=entry.get("verdict", None).maybe(_read_verdict),
        left_early=_ids(entry.get("left_early", ())),
        ideas=tuple([(pile, n.integer(0, LAST_ID)) for pile, n in entry.get("ideas", {}).members().items()]),
    )


def _read_parts(entry: Field) -> tuple[tuple[Reason, int], ...]:
    parts = entry.members()
    if not all(code.upper() in Reason.__members__ for code in parts):
        entry.refuse("has an unknown reason for points")
    return tuple([(Reason[code.upper()], points.integer(1, MAX_PRICE)) for code, points in parts.items()])


def _read_bought(entry: Field) -> Bought:
    return Bought(entry["ware"].choice(Ware), *[words_in(entry, key, MAX_NAME) for key in Bought._fields[1:]])


def _read_entry(entry: Field) -> Entry:
    parts, bought = _read_parts(entry.get("parts", {})), entry.get("bought", None).maybe(_read_bought)
    points = entry["points"].integer(-MAX_PRICE, MAX_PRICE)
    words = words_in(entry, "reason")
    return Entry(
        id_of(entry), entry["player"].integer(1), points, count_in(entry, "evening"), parts, bought, words
    )


def _write_entry(entry: Entry) -> Data:
    data = brief(entry)
    if entry.words:
        data["reason"] = data.pop("words")
    if entry.parts:
        data["parts"] = {reason.name.lower(): points for reason, points in entry.parts}
    return data | {"bought": brief(entry.bought)} if entry.bought else data


def _read_payment(entry: Field) -> tuple[str, int]:
    return name_in(entry["name"]), entry["points"].integer(1, MAX_PRICE)


def _write_line(line: Line) -> Data:
    data = brief(line)
    if line.paid:
        data["paid"] = [{"name": name, "points": points} for name, points in line.paid]
    return data


def _line_text(member: Field) -> str:
    text = member.text(MAX_TEXT)
    return text if text.isprintable() else limits.paragraphs(text)


_LINE_READERS: dict[str, Callable[[Field], Any]] = {
    "text": _line_text,
    "character": lambda member: member.integer(0, LAST_ID),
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
    "phrase": lambda member: member.choice(Phrase),
    "helpers": lambda member: member.each(lambda name: tidy(name.text(MAX_LINE)), 2),
    "cause": lambda member: member.integer(0, MAX_LINES),
    "overruled": lambda member: member.each(lambda place: place.integer(0, MAX_LINES)),
}


def _read_line(entry: Field) -> Line:
    members = entry.members()
    rest = {key: _LINE_READERS[key](member) for key, member in members.items() if key in _LINE_READERS}
    deed, evening = members.get("deed") or entry["deed"], members.get("evening") or entry["evening"]
    line = Line(deed.choice(Deed), evening.integer(1, MAX_LINES), **rest)
    rolled = bool(line.faces or line.ruled or line.purpose)
    if len(line.faces) % 3 or line.faces.strip("123456") or rolled != (line.deed is Deed.ROLL):
        entry.refuse("should have dice only if it is a roll: three to a chance, each from 1 to 6")
    if bool(line.amount) != (line.deed in (Deed.WOUND, Deed.HEAL)):
        entry.refuse("should have an amount only if it is a Wound or healing")
    return line


def _read_ability(entry: Field) -> Ability:
    return Ability(name_in(entry["name"]), entry["price"].integer(1, MAX_PRICE), words_in(entry, "effect"))


def _write_campaign(campaign: Campaign) -> Data:
    return campaign._asdict() | {
        "options": campaign.options._asdict(),
        "abilities": [ability._asdict() for ability in campaign.abilities],
        "players": [player._asdict() for player in campaign.players],
        "characters": list(map(write_character, campaign.characters)),
        "stories": list(map(_write_story, campaign.stories)),
        "evenings": list(map(_write_evening, campaign.evenings)),
        "ledger": list(map(_write_entry, campaign.ledger)),
        "journal": list(map(_write_line, campaign.journal)),
    }


def _read_campaign(saved: Field) -> Campaign:
    campaign = Campaign(
        name_in(saved["name"]),
        name_in(saved["x_name"]),
        Options(*[saved["options"].get(key, default).flag() for key, default in Options()._asdict().items()]),
        saved["abilities"].each(_read_ability, limits.MAX_ABILITIES),
        saved["players"].each(lambda entry: Player(id_of(entry), name_in(entry["name"])), limits.MAX_PLAYERS),
        saved["characters"].each(read_character, limits.MAX_CHARACTERS),
        saved["stories"].each(_read_story, limits.MAX_STORIES),
        saved["evenings"].each(_read_evening, MAX_LINES),
        saved["ledger"].each(_read_entry, MAX_LINES * limits.MAX_PLAYERS),
        saved["journal"].each(_read_line, MAX_LINES),
        words_in(saved, "draft", MAX_TEXT),
        saved["last_id"].integer(0, LAST_ID // 2),
    )
    _check_names(campaign, saved)
    _check_evenings(campaign, saved)
    _check_points(campaign, saved)
    _check_steps(campaign.journal, saved["journal"])
    version = saved["version"].integer()
    campaign = from_version_1(campaign) if version < 2 else campaign
    return with_codes(with_pictures(from_version_2(campaign, saved))) if version < 3 else campaign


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


CAMPAIGN = Format(
    "storytable/u-campaign",
    tr("-U- campaign"),
    3,
    _read_campaign,
    _write_campaign,
    {1: unchanged, 2: unchanged},
)

load_campaign = CAMPAIGN.load


@checked
def dump_campaign(value: Campaign) -> str:
    text = CAMPAIGN.dump(value)
    if len(text.encode()) > MAX_BYTES:
        most = MAX_BYTES // 2**20
        raise limits.Refused(
            tr(
                "This campaign is over {most} MB, so its file could not be opened. A backup can hold it.",
                most=most,
            )
        )
    return text
