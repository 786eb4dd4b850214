"""What the heroes did, and what befell them. A tale keeps these, and words them when it is read."""

from enum import StrEnum
from typing import NamedTuple

from storytable.documents import Field
from storytable.language import listed, tr, trn, with_stop
from storytable.u.adventures.languages import is_foreign
from storytable.u.adventures.play.run import MAX_PARTY, attribute_shown
from storytable.u.rules.checks import Outcome


class Happened(StrEnum):
    ANSWER = "answer"
    PLAN = "plan"
    DECISION = "decision"
    ROLL = "roll"
    WOUND = "wound"
    HEAL = "heal"
    OUT = "out"
    BONUS = "bonus"


class Happening(NamedTuple):
    what: Happened
    who: tuple[str, ...] = ()  # nobody, in a story without heroes
    words: str = ""  # the author's or the player's: a choice, an answer, a plan, or a roll's purpose
    amount: int = 0  # of Wounds
    attribute: str = ""  # of a roll with no purpose, as an `Attempt` spells it
    outcome: Outcome | None = None
    deciders: tuple[str, ...] = ()  # whose dice gave the outcome, if not everyone's


def read_happening(entry: Field) -> Happening:
    return Happening(
        entry["what"].choice(Happened),
        entry.get("who", ()).each(Field.text, MAX_PARTY),
        entry.get("words", "").text(),
        entry.get("amount", 0).integer(),
        entry.get("attribute", "").text(),
        entry.get("outcome", None).maybe(lambda outcome: outcome.choice(Outcome)),
        entry.get("deciders", ()).each(Field.text, MAX_PARTY),
    )


def sentence_of(happening: Happening, language: str) -> str:
    """In the interface's language. `language` is the adventure's."""
    who, count, amount, words = listed(happening.who), len(happening.who), happening.amount, happening.words
    words = with_stop(words)
    match happening.what:
        case Happened.ANSWER if who:
            return tr("{name} answers: {words}", name=who, words=words)
        case Happened.ANSWER:
            return tr("You answer: {words}", words=words)
        case Happened.PLAN:
            return tr("{name}’s plan: {words}", name=who, words=words)
        case Happened.DECISION if who:
            return tr("{name} decides: {words}", name=who, words=words)
        case Happened.DECISION:
            return tr("You decide: {words}", words=words)
        case Happened.WOUND if count > 1:
            return trn("{names} take {n} Wound each.", "{names} take {n} Wounds each.", amount, names=who)
        case Happened.WOUND:
            return trn("{name} takes {n} Wound.", "{name} takes {n} Wounds.", amount, name=who)
        case Happened.HEAL if count > 1:
            return trn("{names} heal {n} Wound each.", "{names} heal {n} Wounds each.", amount, names=who)
        case Happened.HEAL:
            return trn("{name} heals {n} Wound.", "{name} heals {n} Wounds.", amount, name=who)
        case Happened.OUT:
            return trn("{who} is out of the story.", "{who} are out of the story.", count, who=who)
        case Happened.BONUS:
            return trn("{who} impresses the Referee.", "{who} impress the Referee.", count, who=who)
    return _roll(happening, language)


def _roll(roll: Happening, language: str) -> str:
    if not roll.who:
        return tr("Nobody is left to try.")
    who, outcome = listed(roll.who), None if roll.deciders else roll.outcome
    if roll.words:
        # Words of another language cannot be part of our sentence.
        purpose = tr("“{words}”", words=roll.words) if is_foreign(language) else roll.words
        tried = _tried_to(outcome, len(roll.who), who=who, purpose=purpose)
    else:
        tried = _tried_check(outcome, len(roll.who), who=who, attribute=attribute_shown(roll.attribute))
    return f"{tried} {_decided(roll.outcome, roll.deciders)}" if roll.outcome and roll.deciders else tried


def _tried_to(outcome: Outcome | None, count: int, **values: str) -> str:
    match outcome:
        case Outcome.FAILURE:
            return trn(
                "{who} tries to {purpose}, and fails.", "{who} try to {purpose}, and fail.", count, **values
            )
        case Outcome.SUCCESS:
            return trn(
                "{who} tries to {purpose}, and succeeds.",
                "{who} try to {purpose}, and succeed.",
                count,
                **values,
            )
        case Outcome.CRITICAL:
            return trn(
                "{who} tries to {purpose}, and succeeds brilliantly.",
                "{who} try to {purpose}, and succeed brilliantly.",
                count,
                **values,
            )
    return trn("{who} tries to {purpose}.", "{who} try to {purpose}.", count, **values)


def _tried_check(outcome: Outcome | None, count: int, **values: str) -> str:
    match outcome:
        case Outcome.FAILURE:
            return trn(
                "{who} tries a check of {attribute}, and fails.",
                "{who} try a check of {attribute}, and fail.",
                count,
                **values,
            )
        case Outcome.SUCCESS:
            return trn(
                "{who} tries a check of {attribute}, and succeeds.",
                "{who} try a check of {attribute}, and succeed.",
                count,
                **values,
            )
        case Outcome.CRITICAL:
            return trn(
                "{who} tries a check of {attribute}, and succeeds brilliantly.",
                "{who} try a check of {attribute}, and succeed brilliantly.",
                count,
                **values,
            )
    return trn("{who} tries a check of {attribute}.", "{who} try a check of {attribute}.", count, **values)


def _decided(outcome: Outcome, names: tuple[str, ...]) -> str:
    who, count = listed(names), len(names)
    if outcome is Outcome.FAILURE:
        return trn("{who} fails.", "{who} fail.", count, who=who)
    if outcome is Outcome.SUCCESS:
        return trn("{who} succeeds.", "{who} succeed.", count, who=who)
    return trn("{who} succeeds brilliantly.", "{who} succeed brilliantly.", count, who=who)
