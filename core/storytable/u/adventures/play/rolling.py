"""A scene's check: who can try, with what, at what odds, and how it comes out."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from storytable.language import tr
from storytable.u.adventures.play.run import MAX_PARTY, Attempt, Roll, Run
from storytable.u.adventures.scenes import Rollers, SceneCheck
from storytable.u.adventures.twine.syntax import key_of
from storytable.u.limits import Refused
from storytable.u.rules.character import Attribute, Trait
from storytable.u.rules.checks import Outcome, Throw, check_throws, dots_of, odds, read_throws, roll


def usable_helpers(run: Run, check: SceneCheck, hero: int) -> list[Trait]:
    """The Studies and Items that this hero's player may name."""
    if check.is_open or run.heroes[hero].names_helpers:
        return run.heroes[hero].character.helpers
    return _listed_helpers(run, check, hero)


def _listed_helpers(run: Run, check: SceneCheck, hero: int) -> list[Trait]:
    listed = set(map(key_of, check.helpers))
    return [trait for trait in run.heroes[hero].character.helpers if key_of(trait.name) in listed]


def attempt(run: Run, check: SceneCheck, hero: int, helpers: Sequence[str] | None = None) -> Attempt:
    """With no `helpers` named, the best of those that the check lists."""
    if helpers is None:
        best_first = sorted(_listed_helpers(run, check, hero), key=lambda trait: -trait.dots)
        traits = best_first[:1]
        if run.both_help:
            traits += [each for each in best_first if each.ware is not best_first[0].ware][:1]
    else:
        traits = _named_helpers(run, check, hero, helpers)
    character, x_name = run.heroes[hero].character, run.adventure.setting.x_name
    (_, own), *helping = dots_of(character, check.attribute, x_name, traits, run.both_help)
    spelt = x_name if check.attribute is Attribute.X else check.attribute.title()
    return Attempt(hero, ((spelt, own), *helping))


def _named_helpers(run: Run, check: SceneCheck, hero: int, names: Sequence[str]) -> list[Trait]:
    usable = {key_of(each.name): each for each in usable_helpers(run, check, hero)}
    for name in names:
        if key_of(name) not in usable:
            raise Refused(
                tr(
                    "{name} has no Study or Item called {helper} that helps here.",
                    name=run.heroes[hero].name,
                    helper=name,
                )
            )
    return [usable[key_of(name)] for name in names]


def _needed(check: SceneCheck, rollers: int) -> int:
    return max(1, (rollers + 1) // 2 if check.rollers is Rollers.TOGETHER else rollers)


def odds_of(check: SceneCheck, attempts: Sequence[Attempt]) -> Fraction:
    """The chance that the check as a whole succeeds."""
    return _at_least(_needed(check, len(attempts)), tuple([each.chances for each in attempts]))


@lru_cache(maxsize=256)
def _at_least(needed: int, chances: tuple[int, ...]) -> Fraction:
    exactly = [Fraction(1)]  # by how many have succeeded
    for each in chances:
        success = odds(each).success
        exactly = [
            same * (1 - success) + one_fewer * success
            for same, one_fewer in zip([*exactly, Fraction(0)], [Fraction(0), *exactly], strict=True)
        ]
    return sum(exactly[needed:], Fraction(0))


def thrown(run: Run, attempts: Sequence[Attempt], dice: str | Sequence[Throw] | None) -> tuple[Attempt, ...]:
    """Real `dice` are shared out in order. The run's own depend on its seed, its step and the hero."""
    if dice is None:
        seed = (run.seed % 2**64 * 2**32 + run.steps) * MAX_PARTY
        return tuple([each._replace(throws=roll(each.chances, seed + each.hero)) for each in attempts])
    chances = sum([each.chances for each in attempts])
    throws = list(read_throws(dice, chances) if isinstance(dice, str) else dice)
    check_throws(throws, chances)
    return tuple(
        [each._replace(throws=tuple([throws.pop(0) for _ in range(each.chances)])) for each in attempts]
    )


def outcome_of(check: SceneCheck, attempts: Sequence[Attempt]) -> Outcome:
    outcomes = [each.outcome for each in attempts]
    if len(outcomes) - outcomes.count(Outcome.FAILURE) < _needed(check, len(outcomes)):
        return Outcome.FAILURE
    return Outcome.CRITICAL if Outcome.CRITICAL in outcomes else Outcome.SUCCESS


def deciding(made: Roll) -> tuple[Attempt, ...]:
    """The attempts that the next scene is about: those that came out as the whole check did."""
    if made.outcome is Outcome.SUCCESS:
        alike = [each for each in made.attempts if each.outcome is not Outcome.FAILURE]
    else:
        alike = [each for each in made.attempts if each.outcome is made.outcome]
    return tuple(alike) or made.attempts
