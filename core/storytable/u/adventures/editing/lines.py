"""A passage as the lines that the editor's forms show. An unchanged line is written as it was read."""

import re
from typing import NamedTuple

from storytable.language import trc
from storytable.u.adventures.adventure import Adventure
from storytable.u.adventures.editing.escaping import as_shown, entity, escaped, is_plain
from storytable.u.adventures.twine.markup.cursor import label_and_target
from storytable.u.adventures.twine.syntax import at_word, comma_list, name_and_emoji
from storytable.words import tidy

# Besides these, a line is known by its @ word.
PROSE, CHOICE, BLANK, KEPT = "prose", "choice", "blank", "kept"
OUTCOMES = ("success", "failure", "critical")
ROLL = ("check", "try", *OUTCOMES)
WAYS_ON = (CHOICE, *ROLL, "ending")
CLOCK_NAME = trc("a clock’s name", "Time")

_LINK = re.compile(r"\[\[([^\[\]]*)\]\]")
_AMOUNT = re.compile(r"(?i)(-?[0-9]{1,2})?,? ?(everyone)?")
_CHECK = re.compile(r"(?i)([^,;]+)(?:, ?([^;]*))?(?:; ?helps?:? ([^;]*))?(?:; ?to:? ([^;]*))?")
_WAY = re.compile(r"(?i)([^:]+):(.*?)(?:; ?helps?\b:?(.*))?")
_PORTRAIT = re.compile(r"([^:]+) (data:image/\w++;base64,[\w+/=]++|drawing-[\w-]++)(?=:)")
_CLOCK = re.compile(r"(.*), ?([0-9]{1,2}):? ?\[\[([^\[\]]*)\]\]")


class DraftLine(NamedTuple):
    """Its words are as the author sees them. Prose without conditions may be several paragraphs."""

    word: str
    text: str = ""
    name: str = ""  # a speaker, the key of a clue or question, or an Attribute
    target: str = ""
    amount: int = 1
    everyone: bool = False
    good: bool = False
    emoji: str = ""
    rollers: str = ""
    listed: str = ""  # one to a line: the suggested answers, or what helps a roll
    conditions: tuple[str, ...] = ()
    otherwise: bool = False
    once: bool = False
    source: str | None = None  # its Twee, until it is changed

    def changed(self, **members: object) -> "DraftLine":
        return self._replace(**members, source=None)  # type: ignore[arg-type]

    @property
    def is_guarded(self) -> bool:
        return bool(self.conditions) or self.otherwise


Lines = tuple[DraftLine, ...]


def _link(text: str) -> tuple[str, str] | None:
    found = _LINK.fullmatch(text)
    if not found:
        return None
    label, target = label_and_target(found[1])
    return label.strip() if label.strip() or "->" in found[1] else target.strip(), tidy(target)


def _with_link(word: str, rest: str) -> DraftLine | None:
    if word == "clock":
        clock = _CLOCK.fullmatch(rest)
        if not clock:
            return None
        name, emoji = name_and_emoji(as_shown(clock[1]))
        target = tidy(label_and_target(clock[3])[1])
        return DraftLine(word, name, target=target, amount=int(clock[2]), emoji=emoji)
    link = _link(rest)
    return DraftLine(word, as_shown(link[0]), target=link[1]) if link and is_plain(link[0]) else None


def _with_words(word: str, rest: str) -> DraftLine | None:
    words = as_shown(rest)
    label, _, after = [part.strip() for part in words.partition(":")]
    match word:
        case "prose" | "place" | "tip" | "referee" | "picture" | "hero":
            return DraftLine(word, words)
        case "genre" | "byline" | "colours" | "language" | "x":
            return DraftLine(word, words)
        case "say":
            speaker, _, speech = rest.partition(":")
            return DraftLine(word, as_shown(speech.strip()), as_shown(speaker.strip()))
        case "learn" | "forget":
            key, emoji = name_and_emoji(label)
            return DraftLine(word, after, key, emoji=emoji)
        case "ending":
            title, good = re.subn(r"(?i); ?good\.?$", "", rest)
            return DraftLine(word, as_shown(title.strip()), good=bool(good))
        case "wound" | "heal" | "bonus" | "tick" if found := _AMOUNT.fullmatch(words):
            return DraftLine(word, amount=int(found[1] or 1), everyone=bool(found[2]))
        case "check" if found := _CHECK.fullmatch(words.rstrip("; ")):
            attribute, rollers, helpers, purpose = [(part or "").strip() for part in found.groups()]
            listed = "\n".join(comma_list(helpers))
            return DraftLine(word, purpose, attribute, rollers=rollers.lower(), listed=listed)
        case "try" if found := _WAY.fullmatch(words):
            listed = "\n".join(comma_list(found[3] or ""))
            return DraftLine(word, found[2].strip(), found[1].strip(), listed=listed)
    return None


def _unguarded(text: str) -> DraftLine | None:
    word, rest = at_word(text)
    word = word or (CHOICE if text.startswith("[[") else PROSE)
    if word in (CHOICE, "clock", "out", *OUTCOMES):
        return _with_link(word, rest) if word != CHOICE or rest == text else None
    if word == "ask":
        key, _, asked = rest.partition(":")
        question, *answers = [as_shown(part.strip()) for part in re.split(r"\|(?![^{}]*\})", asked)]
        return DraftLine(word, question, key.strip(), listed="\n".join(answers)) if is_plain(asked) else None
    if word == "picture":
        return DraftLine(word, rest)
    if word == "hero" and (found := _PORTRAIT.match(rest)):
        words = found[1] + rest[found.end() :]
        return DraftLine(word, as_shown(words), emoji=found[2]) if is_plain(words) else None
    return _with_words(word, rest) if is_plain(rest) and (word != PROSE or rest == text) else None


def read_line(source: str) -> DraftLine:
    text = source.strip()
    if not text:
        return DraftLine(BLANK, source=source)
    word, rest = at_word(text)
    conditions: list[str] = []
    otherwise = word == "else"
    if otherwise:
        text = "@" + rest if rest.lower().startswith("if ") and ":" in rest else rest
        word, rest = at_word(text)
    if word == "if":
        asked, _, text = [part.strip() for part in rest.partition(":")]
        conditions = comma_list(asked)
        word, rest = at_word(text)
    once = word == "once"
    line = _unguarded(rest if once else text)
    if not line or (once and line.word != CHOICE) or ((conditions or otherwise) and line.word in ROLL):
        return DraftLine(KEPT, source, source=source)
    return line._replace(conditions=tuple(conditions), otherwise=otherwise, once=once, source=source)


def read_lines(text: str) -> Lines:
    """Paragraphs that follow one another become one line, for one text box."""
    groups: list[list[DraftLine]] = []
    blanks: list[DraftLine] = []
    for line in map(read_line, text.split("\n") if text else ()):
        if line.word == BLANK:
            blanks.append(line)
            continue
        if groups and all(each.word == PROSE and not each.is_guarded for each in (groups[-1][0], line)):
            groups[-1] += [*blanks, line]
        else:
            groups += [[each] for each in (*blanks, line)]
        blanks = []
    return (*map(_joined, groups), *blanks)


def _joined(group: list[DraftLine]) -> DraftLine:
    text, source = "\n".join([each.text for each in group]), "\n".join([each.source or "" for each in group])
    return group[0]._replace(text=text, source=source)


def _helps(line: DraftLine) -> str:
    helpers = [escaped(each.replace(";", " ")) for each in line.listed.split("\n") if each.strip()]
    return f"; helps: {', '.join(helpers)}" if helpers else ""


def _written_alone(line: DraftLine) -> str:
    word, text = line.word, escaped(line.text)
    link = f"[[{line.target}]]" if line.target and "|" not in line.target and "<-" not in line.target else ""
    link = link or f"[[->{line.target}]]"
    match word:
        case "prose":
            return text if line.is_guarded else "\n".join(map(escaped, line.text.strip().split("\n")))
        case "choice":
            return link if text == line.target else f"[[{text}->{line.target}]]"
        case "success" | "failure" | "critical" | "out":
            rest = link
        case "clock":
            rest = f"{text or CLOCK_NAME} {line.emoji}".rstrip() + f", {line.amount}: {link}"
        case "say":
            rest = f"{escaped(line.name).replace(':', entity(':'))}: {text}"
        case "learn" | "forget":
            rest = f"{line.name} {line.emoji}".rstrip() + (f": {text}" if text else "")
        case "ask":
            answers = [each for each in line.listed.split("\n") if each.strip()]
            parts = [escaped(each.replace("|", "¦")) for each in (line.text, *answers)]
            rest = f"{line.name}: {' | '.join(parts)}"
        case "ending":
            rest = text + ("; good" if line.good else "")
        case "wound" | "heal" | "bonus" | "tick":
            rest = str(line.amount) + (" everyone" if line.everyone else "")
        case "check":
            purpose = f"; to: {escaped(line.text.replace(';', ','))}" if text else ""
            rest = f"{line.name}, {line.rollers or 'one hero'}{_helps(line)}{purpose}"
        case "try":
            rest = f"{line.name}: {escaped(line.text.replace(';', ','))}{_helps(line)}"
        case "picture":
            rest = line.text
        case "hero" if line.emoji:
            rest = text.replace(":", f" {line.emoji}:", 1)
        case _:
            rest = text
    return f"@{word} {rest}"


def written(line: DraftLine) -> str:
    if line.source is not None:
        return line.source
    text = ("@once " if line.once else "") + _written_alone(line)
    if line.conditions:
        return f"{'@else ' if line.otherwise else '@'}if {', '.join(line.conditions)}: {text}".rstrip()
    if line.otherwise:  # Prose may begin with the word "if".
        return f"@else: {entity(text[0]) + text[1:] if text.lower().startswith('if ') else text}".rstrip()
    return text.rstrip()


def _is_written(line: DraftLine) -> bool:
    return line.source is not None or line.word != PROSE or line.is_guarded or bool(line.text.strip())


def write_lines(lines: Lines) -> str:
    return "\n".join([written(line) for line in lines if _is_written(line)])


def place_of(lines: Lines, number: int) -> int:
    """Which of them holds the passage's line of this number, or -1."""
    for at, line in enumerate(lines):
        number -= written(line).count("\n") + 1 if _is_written(line) else 0
        if number <= 0:
            return at
    return -1


def first(lines: Lines, word: str) -> DraftLine | None:
    """The first of its kind that has no conditions."""
    return next((line for line in lines if line.word == word and not line.is_guarded), None)


def with_added(lines: Lines, line: DraftLine) -> tuple[Lines, int]:
    """Also its place. A heading or picture goes first, the ways on last, and the rest between."""
    at = len(lines)
    if line.word in ("picture", "place"):
        at = 0
    elif line.word not in WAYS_ON:
        while at and lines[at - 1].word in (*WAYS_ON, BLANK):
            at -= 1
    return (*lines[:at], line, *lines[at:]), at


def with_first(lines: Lines, word: str, line: DraftLine | None) -> Lines:
    """Replace, add or remove the line that `first` finds."""
    old = first(lines, word)
    if old:
        return with_line_at(lines, lines.index(old), line)
    return with_added(lines, line)[0] if line else lines


def with_line_at(lines: Lines, at: int, line: DraftLine | None) -> Lines:
    """None removes it. The "otherwise" of a line that goes, or loses its conditions, then stands alone."""
    after = list(lines[at + 1 :])
    was_head = lines[at].conditions and not lines[at].otherwise
    if was_head and not (line and line.conditions) and after and after[0].otherwise:
        after[0] = after[0].changed(otherwise=False)
    return (*lines[:at], *([line] if line else []), *after)


def moved(lines: Lines, at: int, by: int) -> tuple[Lines, int]:
    """Past the next line of its own part of the page, up or down. Also its new place."""
    is_way = lines[at].word in WAYS_ON
    fellows = [
        place
        for place, line in enumerate(lines)
        if (line.word in WAYS_ON) == is_way and line.word not in (BLANK, "picture", *ROLL)
    ]
    to = fellows[max(0, min(len(fellows) - 1, fellows.index(at) + by))] if at in fellows else at
    rest = [*lines[:at], *lines[at + 1 :]]
    return (*rest[:to], lines[at], *rest[to:]), to


def with_room_to_write(lines: Lines) -> Lines:
    """A page always has a text box, which adds nothing to the passage while it is empty."""
    if first(lines, PROSE):
        return lines
    at = next((at for at, line in enumerate(lines) if line.word not in ("picture", "place")), len(lines))
    return (*lines[:at], DraftLine(PROSE), *lines[at:])


def as_plain(adventure: Adventure, line: DraftLine) -> Lines:
    """A kept line of prose as its words and its choices, without styles or code. Empty for an @ line."""
    source = (line.source or "").strip()
    if source.startswith("@"):
        return ()
    read = adventure.read_apart(source).lines
    words = [DraftLine(PROSE, as_shown(each.text)) for each in read if each.text]
    choices = [DraftLine(CHOICE, link.text, target=link.target) for each in read for link in each.links]
    return (*words, *choices)


def is_only_a_roll(lines: Lines) -> bool:
    """Whether the choice that leads here rolls at once."""
    check = first(lines, "check")
    waits = any(line.word in (CHOICE, KEPT, "ending", "ask") for line in lines)
    return check is not None and check.name.lower() != "any" and not waits
