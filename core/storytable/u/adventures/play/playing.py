"""Starting a run, and taking its choices."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, NamedTuple

from storytable.arguments import MAX_NUMBER, Limit, trusted
from storytable.language import tr
from storytable.u.adventures.adventure import Adventure
from storytable.u.adventures.play import rolling
from storytable.u.adventures.play.naming import filled
from storytable.u.adventures.play.run import (
    MAX_PARTY,
    Answer,
    Attempt,
    Block,
    Clue,
    Exit,
    Page,
    Question,
    Roll,
    Run,
    State,
)
from storytable.u.adventures.play.stepping import enter, with_page
from storytable.u.adventures.play.turning_points import noted
from storytable.u.adventures.scenes import Hero, Rollers, SceneCheck
from storytable.u.campaign.character_saves import checked_character
from storytable.u.limits import MAX_PURPOSE, Refused, checked, one_line
from storytable.u.rules.character import Attribute, Character, Trait
from storytable.u.rules.checks import Outcome, Throw

Seed = Annotated[int, Limit()]  # It is saved with the run.


@trusted
class Choice(NamedTuple):
    """`attempts` are those of the best hero, or of everyone, unless `tried_by` has changed them.

    At a `@check any`, the hero with the spotlight takes the best hero's place.
    """

    text: str
    target: str
    heroes: tuple[int, ...]  # who may take it, in turn from the spotlight
    check: SceneCheck | None = None
    attempts: tuple[Attempt, ...] = ()
    ticks: int = 0  # how far it is sure to move the clock
    clue: Clue | None = None  # that opened it
    step: int = 0  # of the run that offered it
    question: Question | None = None  # that taking it answers
    answer: str = ""  # from `answering`
    said: str = ""  # from `in_own_way`

    @property
    def is_open(self) -> bool:
        """Whether the player says what they try, and picks the Attribute."""
        return self.check is not None and self.check.is_open

    @property
    def odds(self) -> Fraction | None:
        return rolling.odds_of(self.check, self.attempts) if self.check else None

    @property
    def chances(self) -> int:
        return sum([attempt.chances for attempt in self.attempts])


@checked
def start(
    adventure: Adventure,
    heroes: int | Sequence[Hero | Character] = 1,
    seed: Seed = 0,
    *,
    both_help: bool = False,
) -> Run:
    """`heroes` is how many of the ready-made ones play, or a list of them and of characters of your own."""
    if not isinstance(heroes, int):
        party = [each if isinstance(each, Hero) else Hero(each, names_helpers=True) for each in heroes]
    elif 1 <= heroes <= len(adventure.heroes):
        party = list(adventure.heroes[:heroes])
    else:
        raise Refused(
            tr("This adventure has ready-made heroes for 1 to {most} players.", most=len(adventure.heroes))
        )
    return opening(
        adventure, [hero._replace(character=_fresh(hero.character)) for hero in party], seed, both_help
    )


def opening(adventure: Adventure, party: Sequence[Hero], seed: int, both_help: bool) -> Run:
    if not 1 <= len(party) <= MAX_PARTY:
        raise Refused(tr("An adventure takes 1 to {most} heroes.", most=MAX_PARTY))
    state = State(adventure.start, picture=adventure.setting.picture)
    run, blocks = enter(Run(adventure, tuple(party), seed, state, both_help=both_help), adventure.start)
    return with_page(run, Page(run.scene, run.state.place, blocks))


def _fresh(character: Character) -> Character:
    """As its own file would hold it: checked, unwounded, and without a campaign's accounts."""
    if not all(0 <= id <= MAX_NUMBER for id in (character.id, character.player)):
        raise Refused(f"An id is a number from 0 to {MAX_NUMBER:,}.")
    return checked_character(character)._replace(id=character.id, player=character.player, resting=False)


@checked
def choices(run: Run) -> list[Choice]:
    """At least one, until the run is over."""
    state = run.state
    if run.over:
        return []
    if state.diverted:
        go_on = run.adventure.words.go_on
        return [Choice(go_on, state.diverted, run.standing, step=run.steps, question=state.question)]
    offered = [_choice(run, each) for each in state.exits]
    if check := run.adventure.scene(run.scene).check:
        offered[:0] = _tries(run, check)
    return [each._replace(question=state.question) for each in offered] if state.question else offered


def _tries(run: Run, check: SceneCheck) -> list[Choice]:
    """The scene's own check. An open one offers each suggested way, and then the player's own."""

    def offer(text: str, way: SceneCheck) -> Choice:
        text = filled(text, run, run.state.actors)
        choice = _with_check(run, Choice(text[:1].upper() + text[1:], "", run.standing, step=run.steps), way)
        in_turn = check.is_open and check.rollers is Rollers.ONE and run.standing
        return tried_by(run, choice, run.standing[0]) if in_turn else choice

    words = run.adventure.words
    if not check.is_open:
        return [offer(check.purpose or words.roll, check)]
    closed = check._replace(is_open=False, ways=())
    suggested = [
        offer(way.text, closed._replace(attribute=way.attribute, helpers=way.helpers or check.helpers))
        for way in check.ways
    ]
    sheet = run.heroes[run.state.spotlight].character
    best = check._replace(attribute=max(Attribute, key=sheet.dots), ways=())
    own = offer(words.something_else if suggested else words.say_what, best)
    return [*[each._replace(said=each.text) for each in suggested], own]


def _choice(run: Run, link: Exit) -> Choice:
    scene = run.adventure.scene(link.target)
    heroes = tuple([at for at in run.standing if at in link.heroes]) or run.standing
    ticks = scene.sure_ticks if run.adventure.setting.clock else 0
    clue = next((each for each in run.state.clues if each.key == link.clue), None)
    choice = Choice(link.text, link.target, heroes, ticks=ticks, clue=clue, step=run.steps)
    if scene.check and scene.only_a_check:
        choice = _with_check(run, choice, scene.check)
    return choice._replace(text=filled(link.text, run, _actors(run, choice)))


def _with_check(run: Run, choice: Choice, check: SceneCheck) -> Choice:
    if check.rollers is Rollers.ONE:
        attempts = [rolling.attempt(run, check, hero) for hero in choice.heroes]
        attempts = sorted(attempts, key=lambda attempt: -attempt.chances)[:1]
    else:
        attempts = [rolling.attempt(run, check, hero) for hero in sorted(run.standing)]
    return choice._replace(check=check, attempts=tuple(attempts))


def _is_decision(run: Run) -> bool:
    check = run.adventure.scene(run.scene).check
    is_open = check is not None and check.is_open
    return not run.state.diverted and (is_open or len(run.state.exits) + (check is not None) > 1)


def _actors(run: Run, choice: Choice) -> tuple[int, ...]:
    """Where there is nothing to decide, the story goes on being about the same heroes."""
    if choice.attempts:
        return tuple([attempt.hero for attempt in choice.attempts])
    still_acting = tuple([at for at in run.state.actors if at in choice.heroes])
    if still_acting and not _is_decision(run):
        return still_acting
    return choice.heroes[:1] or run.state.actors


@checked
def helpers_for(run: Run, choice: Choice, hero: int) -> list[Trait]:
    """The Studies and Items that a hero may bring to this choice's check."""
    return rolling.usable_helpers(run, _check_for(run, choice, hero), hero)


@checked
def tried_by(run: Run, choice: Choice, hero: int, helpers: Sequence[str] | None = None) -> Choice:
    """The same choice with this hero rolling, helped by what is named. In a group check the rest stay."""
    check = _check_for(run, choice, hero)
    attempt = rolling.attempt(run, check, hero, helpers)
    if check.rollers is Rollers.ONE:
        return choice._replace(attempts=(attempt,))
    return choice._replace(
        attempts=tuple([attempt if each.hero == hero else each for each in choice.attempts])
    )


@checked
def in_own_way(run: Run, choice: Choice, attribute: Attribute, words: str = "") -> Choice:
    """The open choice, tried with this Attribute. Without `words`, the player only said it aloud."""
    if not choice.check or not choice.is_open:
        raise Refused(tr("“{choice}” does not let the player pick the Attribute.", choice=choice.text))
    check = choice.check._replace(attribute=attribute)
    attempts = [rolling.attempt(run, check, each.hero, each.helpers) for each in choice.attempts]
    said = one_line(words, MAX_PURPOSE)
    return choice._replace(check=check, attempts=tuple(attempts), said=said)


@checked
def answering(choice: Choice, words: str) -> Choice:
    """The same choice, with an answer to its question. Without one, the answer was only spoken aloud."""
    if not choice.question:
        raise Refused(tr("There is no question to answer."))
    return choice._replace(answer=one_line(words, MAX_PURPOSE))


def _check_for(run: Run, choice: Choice, hero: int) -> SceneCheck:
    if not choice.check:
        raise Refused(tr("“{choice}” needs no roll.", choice=choice.text))
    able = choice.heroes if choice.check.rollers is Rollers.ONE else run.standing
    if hero not in able:
        raise Refused(tr("That hero cannot try “{choice}”.", choice=choice.text))
    return choice.check


def _check_offered(run: Run, choice: Choice) -> None:
    if run.over:
        raise Refused(tr("The adventure is over."))
    for offered in choices(run):
        if offered.is_open and choice.check:
            offered = in_own_way(run, offered, choice.check.attribute, choice.said)
        if offered.question:
            offered = answering(offered, choice.answer)
        if offered._replace(attempts=()) == choice._replace(attempts=()):
            for attempt in () if offered == choice else choice.attempts:
                offered = tried_by(run, offered, attempt.hero, attempt.helpers)
            if offered == choice:
                return
    raise Refused(tr("“{choice}” is not one of this scene’s choices.", choice=choice.text))


@checked
def choose(
    run: Run, choice: Choice, dice: str | Sequence[Throw] | None = None, *, outcome: Outcome | None = None
) -> Run:
    """Take a choice, and roll its check: from the run's seed, or with real `dice`.

    A human Referee may give the `outcome`, with or without dice.
    """
    _check_offered(run, choice)
    if not choice.check and (dice is not None or outcome is not None):
        raise Refused(tr("“{choice}” needs no roll.", choice=choice.text))
    return noted(run, _taken(run, choice, dice, outcome))


def _taken(run: Run, choice: Choice, dice: str | Sequence[Throw] | None, outcome: Outcome | None) -> Run:
    decided, actors = _is_decision(run), _actors(run, choice)
    page = Page("", "", (), choice.text if decided else "", run.state.spotlight)
    if choice.question:
        answer = Answer(choice.question.key, choice.question.text, choice.answer, run.state.spotlight)
        others = [each for each in run.state.answers if each.key != answer.key]
        run, page = run.changed(answers=(*others, answer)), page._replace(answer=answer)
    made = _roll(run, choice, choice.check, dice, outcome) if choice.check else None
    if (decided or choice.question) and len(run.standing) > 1:
        run = run.changed(spotlight=run.standing[1])
    if decided or made or actors != run.state.actors:
        run = run.changed(actors=actors, helpers=_helpers(choice.attempts))
    blocks: tuple[Block, ...] = ()
    if choice.target:
        run, blocks = enter(run, choice.target)
    # The check's own lines may have run the clock out, or put a hero out, before the dice could count.
    if made and not run.over and not run.state.diverted and set(actors) <= set(run.standing or actors):
        return after_roll(run, page._replace(lead=blocks), made)
    page = page._replace(scene=run.scene, place=run.state.place, blocks=blocks)
    return _taking_turns(with_page(run._replace(before_roll=None), page))


def _roll(
    run: Run, choice: Choice, check: SceneCheck, dice: str | Sequence[Throw] | None, ruling: Outcome | None
) -> Roll:
    attempts = choice.attempts
    if ruling is None or dice is not None:
        attempts = rolling.thrown(run, attempts, dice)
    outcome = rolling.outcome_of(check, attempts) if ruling is None else ruling
    purpose = filled(check.purpose, run, _actors(run, choice))
    real, ruled = dice is not None, ruling is not None
    return Roll(choice.target or run.scene, purpose, attempts, outcome, real, ruled, choice.said)


def _helpers(attempts: Sequence[Attempt]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([name for attempt in attempts for name in attempt.helpers]))


def after_roll(run: Run, page: Page, made: Roll) -> Run:
    """Go to the scene that a roll leads to."""
    check, deciding = run.adventure.scene(made.scene).check, rolling.deciding(made)
    if not check:
        raise Refused(tr("“{scene}” has no check.", scene=made.scene))
    actors = tuple([attempt.hero for attempt in deciding]) or run.state.actors
    run = run._replace(before_roll=run.state).changed(actors=actors, helpers=_helpers(deciding))
    run, blocks = enter(run, check.leads_to(made.outcome))
    page = page._replace(scene=run.scene, place=run.state.place, blocks=blocks, roll=made)
    return _taking_turns(with_page(run, page))


def _taking_turns(run: Run) -> Run:
    """Decisions between two open checks could bring the spotlight back to whoever rolled last."""
    check = run.adventure.scene(run.scene).check
    if not check or not check.is_open or len(run.standing) < 2:
        return run
    rollers = next((page.roll.attempts for page in reversed(run.pages) if page.roll), ())
    again = [each.hero for each in rollers] == [run.standing[0]]
    return run.changed(spotlight=run.standing[1]) if again else run
