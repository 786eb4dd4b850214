"""Lines and conditions in plain words."""

from collections.abc import Mapping, Sequence

from storytable.u.adventures.editing.lines import DraftLine
from storytable.u.adventures.twine.syntax import key_of
from storytable.words import counted, shortened

# What is asked, when it must be true and when it must not.
_STATES = {
    "again": ("If they have been here before", "The first time here"),
    "hurt": ("If somebody is hurt", "If nobody is hurt"),
    "alone": ("If one hero is left", "If there are several heroes"),
}
_TESTS = {
    "seen": ("After “{}”", "Before “{}”"),
    "clock": ("Once the clock is at {}", "Before the clock is at {}"),
    "has": ("If somebody has {}", "If nobody has {}"),
    "used": ("If {} helped", "If {} did not help"),
}


def clue_words(key: str, clues: Mapping[str, str]) -> str:
    return shortened(clues.get(key_of(key)) or key, 40)


def condition_words(condition: str, clues: Mapping[str, str]) -> str:
    is_not = condition.lower().startswith("not ")
    asked = condition[len("not ") :] if is_not else condition
    test, _, subject = asked.partition(" ")
    if asked.lower() in _STATES:
        return _STATES[asked.lower()][is_not]
    if subject and test.lower() in _TESTS:
        return _TESTS[test.lower()][is_not].format(subject)
    if asked.endswith(" acts"):
        return ("If {} acts", "Unless {} acts")[is_not].format(asked.removesuffix(" acts"))
    return ("Only with: {}", "Only without: {}")[is_not].format(clue_words(asked, clues))


def guard_words(line: DraftLine, clues: Mapping[str, str]) -> tuple[str, ...]:
    conditions = [condition_words(each, clues) for each in line.conditions]
    return (*["Otherwise"] * line.otherwise, *conditions, *["Only once"] * line.once)


def conditions_to_offer(
    clues: Mapping[str, str], heroes: Sequence[str], clock: int, near: Sequence[str]
) -> list[str]:
    scenes = [f"seen {name}" for name in near if "," not in name and ":" not in name]
    names = [name for name in heroes if "," not in name]
    asked = [*clues, *_STATES, *names, *[f"clock {boxes}" for boxes in range(1, clock)], *scenes]
    return list(dict.fromkeys([each for condition in asked for each in (condition, f"not {condition}")]))


def event_words(line: DraftLine, clues: Mapping[str, str]) -> str:
    wounds, points = counted(line.amount, "Wound"), counted(line.amount, "Player Point")
    match line.word:
        case "wound":
            return f"Everyone takes {wounds}" if line.everyone else f"The hero takes {wounds}"
        case "heal":
            return f"Everyone heals {wounds}" if line.everyone else f"The hero heals {wounds}"
        case "bonus":
            return f"Everyone earns {points}" if line.everyone else f"The hero earns {points}"
        case "tick":
            return (
                f"The clock moves on {line.amount}"
                if line.amount > 0
                else f"The clock goes back {-line.amount}"
            )
    return f"They lose: {clue_words(line.name, clues)}"


def attribute_words(name: str, x_name: str) -> str:
    return {"x": x_name, "any": "Player’s pick"}.get(name.lower(), name[:1].upper() + name[1:])


def attribute_options(x_name: str) -> list[tuple[str, str]]:
    return [(name, attribute_words(name, x_name)) for name in ("Action", "Thought", "X")]


def attribute_of(name: str) -> str:
    """As `attribute_options` has it. A file may call X by its name."""
    return {"action": "Action", "thought": "Thought", "any": "any"}.get(name.lower(), "X")
