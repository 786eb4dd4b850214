"""A run as the journal keeps it. Each step holds only what it changed, and the page that it showed.

No sheet is kept here, since the campaign has those: only who is in the party, and whether they were out.
"""

from functools import lru_cache

from storytable.documents import Data, Field, parse_json, to_json
from storytable.u.adventures.adventure import Adventure
from storytable.u.adventures.play.run import MAX_PAGES, MAX_PARTY, MAX_TURNING_POINTS, Page, Run
from storytable.u.adventures.play.saves import Reader, adventure_from
from storytable.u.adventures.scenes import Hero
from storytable.u.campaign.journal import Deed, Line
from storytable.u.campaign.records import plain
from storytable.u.rules.character import Character

_KEPT = "+"  # ends the name of a list that starts with how much of the earlier list stays


def _changes(old: Data, new: Data) -> Data:
    changes: Data = {key: None for key in old if key not in new}
    for key, value in new.items():
        was = old.get(key)
        if value == was:
            continue
        shared = min(len(was), len(value)) if isinstance(was, list) else 0
        if shared and was and was[:shared] == value[:shared]:
            changes[key + _KEPT] = [shared, *value[shared:]]
        else:
            changes[key] = value
    return changes


def _changed(old: Data, changes: Field) -> Data:
    new = dict(old)
    for key, change in changes.members().items():
        if key.endswith(_KEPT):
            shared, *added = change.each(lambda each: each) or change.refuse("is empty")
            was = Field(old)[key[:-1]].each(lambda each: each.value)
            new[key[:-1]] = [*was[: shared.integer(0)], *[each.value for each in added]]
        else:
            new[key] = change.value
    return {key: value for key, value in new.items() if value is not None}


def _position(run: Run) -> Data:
    party = [
        {
            "id": sheet.id,
            "player": sheet.player,
            "emoji": emoji,
            "name": sheet.name,
            "out": at not in run.standing,
        }
        for at, (sheet, emoji, _) in enumerate(run.heroes)
    ]
    state: Data = plain(run.state)
    # A turning point's state is that of an earlier step, so it is not written again.
    points = [
        {
            "turn": each.turn,
            "step": each.step,
            "page": each.page,
            "wounds": list(each.wounds),
            "cost": each.cost,
        }
        for each in run.turning_points
    ]
    return state | {"party": party, "seed": run.seed, "steps": run.steps, "turning_points": points}


def write_step(before: Run | None, run: Run) -> str:
    """`before` is as `read_steps` gives it."""
    step: Data = {"position": _changes(_position(before) if before else {}, _position(run))}
    if run.before_roll:
        step["before_roll"] = _changes(plain(run.state), plain(run.before_roll))
    if not before or run.steps > before.steps:
        step["pages"] = [plain(run.page)]
    return to_json(step)


# Each tap reads the whole run again, and all but its last step have been read before.
@lru_cache(maxsize=MAX_PAGES)
def _parsed(step: str) -> Field:
    return Field(parse_json(step))


@lru_cache(maxsize=MAX_PAGES)
def _pages(step: str, adventure: Adventure, party: int) -> tuple[Page, ...]:
    return _parsed(step).get("pages", ()).each(Reader(adventure, party).page)


def _read_hero(entry: Field) -> Hero:
    id, player = entry["id"].integer(0), entry["player"].integer(0)
    return Hero(
        Character(id, entry["name"].text(), player=player, resting=entry["out"].flag()), entry["emoji"].text()
    )


@lru_cache(maxsize=2)
def read_steps(lines: tuple[Line, ...]) -> Run:
    """The run that these steps have made. Its heroes have blank sheets."""
    adventure, data, before = adventure_from(lines[0].adventure), Data(), Field(None)
    earlier: dict[int, Data] = {}
    for step in [_parsed(line.step) for line in lines]:
        if step.members():
            data, before = _changed(data, step["position"]), step.get("before_roll", None)
            earlier[Field(data)["steps"].integer()] = data
    position = Field(data)
    heroes = position["party"].each(_read_hero, MAX_PARTY) or position["party"].refuse("is empty")
    pages: list[Page] = []
    for line in lines:
        if line.deed is Deed.OVERRULE:
            del pages[-1:]
        pages += _pages(line.step, adventure, len(heroes))
    reader = Reader(adventure, len(heroes))
    points = [
        reader.turning_point(each, Field(earlier[each["step"].integer()]))
        for each in position.get("turning_points", ()).each(lambda each: each, MAX_TURNING_POINTS)
        if each["step"].integer() in earlier
    ]
    return Run(
        adventure,
        heroes,
        position["seed"].integer(),
        reader.state(position),
        tuple(pages[-MAX_PAGES:]) or position.refuse("has no page"),
        position["steps"].integer(1, 2**32),
        before_roll=before.maybe(lambda changes: reader.state(Field(_changed(data, changes)))),
        turning_points=tuple(points),
    )
