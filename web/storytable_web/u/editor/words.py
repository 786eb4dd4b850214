"""Lines and conditions in plain words."""

import re
from collections.abc import Mapping, Sequence

from htpy import Node

from storytable.language import tr, trn
from storytable.u import Attribute
from storytable.u.adventures.editing.lines import DraftLine
from storytable.u.adventures.twine.syntax import key_of
from storytable.words import shortened
from storytable_web.kit.widgets.sentences import quoting

# What is asked, when it must be true and when it must not.
_STATES = {
    "again": (tr("If they have been here before"), tr("The first time here")),
    "hurt": (tr("If somebody is hurt"), tr("If nobody is hurt")),
    "alone": (tr("If one hero is left"), tr("If there are several heroes")),
}


def clue_words(key: str, clues: Mapping[str, str]) -> str:
    numbered = re.fullmatch(r"clue ([0-9]+)", key)  # as the editor names them
    return shortened(
        clues.get(key_of(key)) or (tr("clue {number}", number=numbered[1]) if numbered else key), 40
    )


def _either_way(asked: str, clues: Mapping[str, str]) -> tuple[str, str]:
    test, _, subject = asked.partition(" ")
    match test.lower() if subject else "":
        case "seen":
            return tr("After “{scene}”", scene=subject), tr("Before “{scene}”", scene=subject)
        case "clock":
            return tr("Once the clock is at {number}", number=subject), tr(
                "Before the clock is at {number}", number=subject
            )
        case "has":
            return tr("If somebody has {helper}", helper=subject), tr(
                "If nobody has {helper}", helper=subject
            )
        case "used":
            return tr("If {helper} helped", helper=subject), tr("If {helper} did not help", helper=subject)
    if (name := asked.removesuffix(" acts")) != asked:
        return tr("If {name} acts", name=name), tr("Unless {name} acts", name=name)
    clue = clue_words(asked, clues)
    return tr("Only with: {clue}", clue=clue), tr("Only without: {clue}", clue=clue)


def condition_words(condition: str, clues: Mapping[str, str]) -> str:
    is_not = condition.lower().startswith("not ")
    asked = condition[len("not ") :] if is_not else condition
    return (_STATES.get(asked.lower()) or _either_way(asked, clues))[is_not]


def quotes_in(line: DraftLine, clues: Mapping[str, str]) -> list[str]:
    """The author's words that a sentence about this line, or about one of its conditions, may hold."""
    asked = [each.removeprefix("not ") for each in (*line.conditions, line.name) if each]
    return [quote for each in asked for quote in (each.partition(" ")[2], clue_words(each, clues))]


def guard_words(line: DraftLine, clues: Mapping[str, str]) -> tuple[str, ...]:
    conditions = [condition_words(each, clues) for each in line.conditions]
    return (*[tr("Otherwise")] * line.otherwise, *conditions, *[tr("Only once")] * line.once)


def conditions_to_offer(
    clues: Mapping[str, str], heroes: Sequence[str], clock: int, near: Sequence[str]
) -> list[str]:
    scenes = [f"seen {name}" for name in near if "," not in name and ":" not in name]
    names = [name for name in heroes if "," not in name]
    asked = [*clues, *_STATES, *names, *[f"clock {boxes}" for boxes in range(1, clock)], *scenes]
    return list(dict.fromkeys([each for condition in asked for each in (condition, f"not {condition}")]))


def event_words(line: DraftLine, clues: Mapping[str, str]) -> str:
    amount = line.amount
    match line.word:
        case "wound" if line.everyone:
            return trn("Everyone takes {n} Wound", "Everyone takes {n} Wounds", amount)
        case "wound":
            return trn("The hero takes {n} Wound", "The hero takes {n} Wounds", amount)
        case "heal" if line.everyone:
            return trn("Everyone heals {n} Wound", "Everyone heals {n} Wounds", amount)
        case "heal":
            return trn("The hero heals {n} Wound", "The hero heals {n} Wounds", amount)
        case "bonus" if line.everyone:
            return trn("Everyone earns {n} Player Point", "Everyone earns {n} Player Points", amount)
        case "bonus":
            return trn("The hero earns {n} Player Point", "The hero earns {n} Player Points", amount)
        case "tick" if amount > 0:
            return tr("The clock moves on {boxes}", boxes=amount)
        case "tick":
            return tr("The clock goes back {boxes}", boxes=-amount)
    return tr("They lose: {clue}", clue=clue_words(line.name, clues))


def attribute_words(name: str, x_name: str) -> str:
    """For what a file calls it."""
    words = {each.value: each.named(x_name) for each in Attribute} | {"any": tr("Player’s pick")}
    return words.get(name.lower(), name[:1].upper() + name[1:])


def attribute_options(x_name: str, language: str) -> list[tuple[str, Node]]:
    return [
        (name, quoting(attribute_words(name, x_name), language, x_name))
        for name in ("Action", "Thought", "X")
    ]


def attribute_of(name: str) -> str:
    """As `attribute_options` has it. A file may call X by its name."""
    return {"action": "Action", "thought": "Thought", "any": "any"}.get(name.lower(), "X")
