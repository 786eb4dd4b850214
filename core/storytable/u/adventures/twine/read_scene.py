"""A passage as a scene. A line that cannot be read is noted and left out, so that the rest still plays."""

import re

from storytable.u.adventures.scenes import (
    GAPS,
    Condition,
    Kind,
    Picture,
    Rollers,
    Scene,
    SceneCheck,
    SceneLine,
    Setting,
    Test,
    Way,
)
from storytable.u.adventures.twine.markup.marks import finished, unmarked
from storytable.u.adventures.twine.problems import Fault
from storytable.u.adventures.twine.read_setting import MAX_CLOCK, read_attribute
from storytable.u.adventures.twine.syntax import (
    EXAMPLES,
    SETTING_WORDS,
    PassageReader,
    Unreadable,
    at_word,
    comma_list,
    key_of,
    name_and_emoji,
    number_in,
)
from storytable.u.limits import MAX_WOUNDS
from storytable.u.rules.character import Attribute

_OUTCOMES = ("success", "failure", "critical")
_REPLAY = re.compile(
    r"(?i)(?:play|try|start|begin|read)(?: it)? (?:again|over)|\bre-?(?:start|play|try)\b|new game|^again\W*$"
    r"|(?:to|from) the (?:start|beginning)\W*$|recommencer|rejouer|nochmal|neustart|von vorn|de nuevo"
    r"|reiniciar|ricomincia|recomeçar|opnieuw|заново|сначала|重新开始|もう一度"
)
_THE_END = re.compile(r"(?i)(?:^|[.!?] )\W{0,9}(?:the end|game over|fin|ende|конец)\W{0,9}$")
_ROLLERS = {"": Rollers.ONE, "one": Rollers.ONE} | {each.value: each for each in Rollers}


def read_scene(reader: PassageReader, setting: Setting) -> Scene:
    lines: list[SceneLine] = []
    check, check_line = None, 0
    outcomes: dict[str, tuple[str, int]] = {}
    ways: dict[int, Way] = {}
    for text in reader.lines():
        word, rest = at_word(text)
        try:
            if word in outcomes or (word == "check" and check):
                reader.note(Fault.REPEATED_LINE, word)
            elif word == "check":
                check, check_line = _check(rest, setting), reader.number
            elif word == "try":
                ways[reader.number] = _way(rest, setting)
            elif word in _OUTCOMES:
                outcomes[word] = reader.target(rest), reader.number
            elif line := _guarded_line(reader, setting, text):
                if line.otherwise and not (lines and lines[-1].conditions):
                    reader.note(Fault.LONE_ELSE)
                else:
                    lines.append(_finished(line))
        except Unreadable:
            reader.note(Fault.BAD_LINE, word, EXAMPLES[word])
    if check and check.is_open:
        check = check._replace(ways=tuple(dict.fromkeys(ways.values())))
    else:
        reader.problems.extend([reader.passage.problem(Fault.NOT_OPEN, number) for number in ways])
    if not check:
        for word, (_, number) in outcomes.items():
            reader.problems.append(reader.passage.problem(Fault.NO_CHECK, number, word))
        return Scene(
            reader.passage.name, _with_replay_as_ending(reader, lines), None, reader.leads_on, reader.parked
        )
    for word in "success", "failure":
        if word not in outcomes:
            reader.problems.append(reader.passage.problem(Fault.NO_OUTCOME, check_line, word))
    success, failure, critical = [outcomes.get(word, ("", 0))[0] for word in _OUTCOMES]
    success = success or critical or failure
    check = check._replace(success=success, failure=failure or success, critical=critical)
    return Scene(
        reader.passage.name, tuple(lines), check if success else None, reader.leads_on, reader.parked
    )


def _finished(line: SceneLine) -> SceneLine:
    if line.kind not in (Kind.PROSE, Kind.SAY, Kind.TIP, Kind.REFEREE):
        return line._replace(text=unmarked(line.text))
    text, look = finished(line.text)
    return line._replace(text=text, name=unmarked(line.name), look=look)


def _with_replay_as_ending(reader: PassageReader, lines: list[SceneLine]) -> tuple[SceneLine, ...]:
    """A plain story has no @ending. Its last page may link to the first, as every ending does."""
    links, story = [link for line in lines for link in line.links], reader.story
    if (
        story.has_rules
        or reader.passage.name == story.start
        or {link.target for link in links} != {story.start}
    ):
        return tuple(lines)
    if any(_REPLAY.search(link.text) for link in links) or any(_THE_END.search(line.text) for line in lines):
        return tuple([line._replace(links=()) for line in lines])
    return tuple(lines)


def _check(text: str, setting: Setting) -> SceneCheck:
    first, *clauses = text.rstrip(".; ").split(";")
    attribute, _, who = first.partition(",")
    rollers = _ROLLERS.get(who.strip().lower())
    if not rollers:
        raise Unreadable
    is_open = attribute.strip().lower() == "any"
    named = Attribute.ACTION if is_open else read_attribute(attribute, setting.x_name)
    check = SceneCheck(named, rollers, is_open=is_open)
    for clause in clauses:
        heading, _, rest = clause.strip().replace(":", " ", 1).partition(" ")
        if heading.lower() in ("helps", "help"):
            check = check._replace(helpers=tuple(comma_list(rest)))
        elif heading.lower() == "to":
            check = check._replace(purpose=rest.strip())
        else:
            raise Unreadable
    return check


def _way(text: str, setting: Setting) -> Way:
    attribute, _, rest = text.partition(":")
    words, *helpers = re.split(r"(?i); ?helps?\b:?", rest.rstrip(".; "), maxsplit=1)
    if not words.strip():
        raise Unreadable
    return Way(words.strip(), read_attribute(attribute, setting.x_name), tuple(comma_list("".join(helpers))))


def _guarded_line(reader: PassageReader, setting: Setting, text: str) -> SceneLine | None:
    """A line, with whatever @else, @if and @once stand before it."""
    word, rest = at_word(text)
    conditions: list[Condition] = []
    otherwise = word == "else"
    if otherwise:
        text = "@" + rest if rest.lower().startswith("if ") and ":" in rest else rest
        word, rest = at_word(text)
    if word == "if":
        asked, _, text = rest.partition(":")
        conditions = [_condition(reader, setting, each) for each in comma_list(unmarked(asked))]
        if not conditions or "[[" in asked:
            raise Unreadable
        text = text.strip()
        word, rest = at_word(text)
    once = word == "once"
    text = rest if once else text
    if not text:
        raise Unreadable
    line = _line(reader, text)
    if line and once:
        if "[[" not in text or len(line.links) > 1:
            raise Unreadable
        conditions += [Condition(Test.SEEN, link.target, False) for link in line.links]
    return line and line._replace(conditions=tuple(conditions), otherwise=otherwise)


def _condition(reader: PassageReader, setting: Setting, text: str) -> Condition:
    wanted = not text.lower().startswith("not ")
    text = text if wanted else text[len("not ") :]
    key, heroes = key_of(text), [key_of(hero.name) for hero in setting.heroes]
    first, _, rest = key.partition(" ")
    if key in (Test.ALONE, Test.HURT):
        return Condition(Test(key), "", wanted)
    if key == "again":
        return Condition(Test.SEEN, reader.passage.name, wanted)
    if key in heroes:
        return Condition(Test.PRESENT, key, wanted)
    if key.removesuffix(" acts") in heroes:
        return Condition(Test.ACTS, key.removesuffix(" acts"), wanted)
    if first == Test.CLOCK and rest.isdecimal():
        return Condition(Test.CLOCK, str(number_in(rest, 1, MAX_CLOCK)), wanted)
    if first in (Test.HAS, Test.USED) and rest:
        return Condition(Test(first), rest, wanted)
    if first == Test.SEEN and (scene := reader.story.folded_names.get(text.partition(" ")[2].casefold())):
        return Condition(Test.SEEN, scene, wanted)
    return Condition(Test.KNOWS, key, wanted)


def _line(reader: PassageReader, text: str) -> SceneLine | None:
    word, rest = at_word(text)
    if word not in EXAMPLES:
        if word and reader.is_misspelt(text):
            return None
        words, links = reader.links(text)
        return SceneLine(reader.number, Kind.PROSE, words, links=links)
    if word in SETTING_WORDS:
        reader.note(Fault.ONLY_IN_SETTING, word)
    elif word in ("check", "try", "if", "else", "once", *_OUTCOMES):
        reader.note(Fault.UNCONDITIONAL, word)
    else:
        try:
            return _at_line(reader, SceneLine(reader.number, Kind(word)), rest)
        except Unreadable:
            reader.note(Fault.BAD_LINE, word, EXAMPLES[word])
    return None


def _at_line(reader: PassageReader, line: SceneLine, rest: str) -> SceneLine:
    if line.kind in (Kind.WOUND, Kind.HEAL, Kind.BONUS):
        amount, everyone = re.subn(r"(?i),? ?everyone$", "", rest)
        return line._replace(amount=number_in(amount or "1", 1, MAX_WOUNDS), everyone=bool(everyone))
    if line.kind is Kind.TICK:
        return line._replace(amount=number_in(rest or "1", -MAX_CLOCK, MAX_CLOCK))
    if line.kind is Kind.ENDING:
        title, good = re.subn(r"(?i); ?good\.?$", "", reader.labels(rest))
        return line._replace(text=title.strip() or reader.passage.name, good=bool(good))
    if not rest:
        raise Unreadable
    if line.kind is Kind.PICTURE:
        return line._replace(picture=reader.picture(rest))
    rest = rest if line.kind is Kind.SAY else reader.labels(rest)
    label, _, words = [part.strip() for part in rest.partition(":")]
    if line.kind in (Kind.LEARN, Kind.FORGET):
        key, emoji = name_and_emoji(label)
        if not key or "," in key:
            raise Unreadable
        return line._replace(name=key_of(key), text=words, picture=Picture(emoji=(emoji,) if emoji else ()))
    if line.kind is Kind.ASK:
        question, *suggestions = [part.strip() for part in words.split("|")]
        if not question or not re.fullmatch(r"\w{1,20}", label) or label.lower() in GAPS:
            raise Unreadable
        return line._replace(name=label.lower(), text=question, suggestions=tuple(filter(None, suggestions)))
    if line.kind is Kind.SAY:
        if not label or not words:
            raise Unreadable
        words, links = reader.links(words)
        quoted = re.fullmatch(r'["“„]([^"“”„]+)["”“]', words)
        return line._replace(name=label, text=quoted[1] if quoted else words, links=links)
    return line._replace(text=rest)
