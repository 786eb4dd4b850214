"""An adventure played with a campaign's characters. That is an evening of the campaign, whoever referees.

Each function writes one step in the journal, and then its dice and Wounds, just as a Referee would.
`storytable.u.undo` takes it back.
"""

from collections.abc import Iterable, Sequence

from storytable.errors import StorytableError
from storytable.language import tr
from storytable.u.adventures.adventure import Adventure
from storytable.u.adventures.built_in import KEYS, builtin, story_at
from storytable.u.adventures.play import playing, refereeing
from storytable.u.adventures.play.playing import Choice, Seed
from storytable.u.adventures.play.run import MAX_PARTY, Block, Roll, Run, Shown
from storytable.u.adventures.play.saves import source_of
from storytable.u.adventures.play.stepping import settled
from storytable.u.adventures.play.steps import read_steps, write_step
from storytable.u.adventures.scenes import Hero
from storytable.u.campaign.journal import Deed, Line, Phrase
from storytable.u.campaign.play import heal, phrase_for, record, recount_story, with_evening, with_roll, wound
from storytable.u.campaign.state import Campaign, Evening
from storytable.u.limits import MAX_LINE, MAX_NAME, MAX_PURPOSE, MAX_WOUNDS, Refused, checked
from storytable.u.rules.character import NOBODY, Character
from storytable.u.rules.checks import Outcome, Throw
from storytable.words import shortened, tidy


def hero_of(adventure: Adventure, character: Character) -> Hero:
    """A ready-made hero who was kept before there were portraits is known by name."""
    known = (hero for each in (adventure, *builtin().values()) for hero in each.heroes)
    emoji = next((hero.emoji for hero in known if hero.name == character.name), "")
    return Hero(character._replace(resting=False), character.portrait or emoji, names_helpers=True)


def title_of(adventure: Adventure) -> str:
    """As an evening has it."""
    return shortened(adventure.title, MAX_NAME)


def _steps(campaign: Campaign) -> dict[int, Line]:
    """Those of the latest evening's run, by their places in the journal. Its story's own are below 0."""
    story = campaign.evenings[-1].story
    left_off = next((each.left_off for each in campaign.stories if each.id == story), ())
    steps = dict(enumerate(left_off, -len(left_off)))
    for place, line in campaign.lines_of(len(campaign.evenings)).items():
        if line.adventure:
            steps = {}
        if line.step:
            steps[place] = line
    return steps


def _read(steps: Iterable[Line]) -> Run | None:
    """A run that cannot be read leaves the rest of the evening working."""
    try:
        return read_steps(lines) if (lines := tuple(steps)) else None
    except StorytableError:
        return None


def _stored(campaign: Campaign) -> Run | None:
    return _read(_steps(campaign).values())


def _party(campaign: Campaign) -> list[Character]:
    return [each for each in campaign.at_table if each.is_main][:MAX_PARTY]


def _opening(campaign: Campaign, adventure: Adventure, party: Sequence[Character], seed: int) -> Run:
    heroes = [hero_of(adventure, each) for each in party]
    return playing.opening(adventure, heroes, seed, campaign.options.both_help)


@checked
def run_of(campaign: Campaign) -> Run | None:
    """The latest evening's, with the characters as they are. A ready-made story starts at its first scene."""
    if not campaign.evenings:
        return None
    evening, run = campaign.evenings[-1], _stored(campaign)
    party = _party(recount_story(campaign, len(campaign.evenings)) if evening.paid else campaign)
    if not run:
        key = next((each.adventure for each in campaign.stories if each.id == evening.story), "")
        return _opening(campaign, story_at(key), party, evening.began) if party and key in KEYS else None
    here = {each.id: each._replace(resting=False) for each in party}
    heroes = [
        Hero(here.pop(sheet.id, sheet._replace(resting=True)), emoji, names_helpers=True)
        for sheet, emoji, _ in run.heroes
    ]
    heroes += [hero_of(run.adventure, latecomer) for latecomer in here.values()]
    heroes = [each._replace(emoji=each.character.portrait or each.emoji) for each in heroes]
    seated = run._replace(heroes=tuple(heroes[:MAX_PARTY]), both_help=campaign.options.both_help)
    return settled(seated, bool(run.standing))


def current(campaign: Campaign) -> Run:
    campaign.need_tonight()
    if not (run := run_of(campaign)):
        raise Refused(tr("No adventure is being followed."))
    return run


@checked
def is_set_aside(campaign: Campaign) -> bool:
    return bool(campaign.evenings) and [line.deed for line in _steps(campaign).values()][-1:] == [Deed.LEAVE]


@checked
def bonuses(campaign: Campaign) -> dict[int, int]:
    """What the adventure's @bonus lines have given on the latest evening, by player."""
    if not (run := run_of(campaign)):
        return {}
    number, earned = len(campaign.evenings), dict[int, int]()
    before = _read([line for at, line in _steps(campaign).items() if at < 0 or line.evening < number])
    for at, (sheet, _, _) in enumerate(run.heroes):
        if (points := run.bonus(at) - (before.bonus(at) if before else 0)) > 0:
            earned[sheet.player] = max(points, earned.get(sheet.player, 0))
    return earned


def _with_step(
    campaign: Campaign,
    run: Run,
    deed: Deed,
    text: str = "",
    overruled: tuple[int, ...] = (),
    phrase: Phrase | None = None,
    attribute: Phrase | None = None,
) -> Campaign:
    """`attribute` is that of the step's roll."""
    before, place = None if deed is Deed.FOLLOW else _stored(campaign), len(campaign.journal)
    step, source = write_step(before, run), "" if before else source_of(run.adventure)
    text = shortened(tidy(text), MAX_LINE)
    campaign = record(
        campaign, Line(deed, 0, text, step=step, adventure=source, overruled=overruled, phrase=phrase)
    )
    if deed in (Deed.CLOCK, Deed.LEAVE, Deed.RETURN):
        return campaign
    campaign = _with_wounds(campaign, run, run.page.lead)
    campaign = _with_dice(campaign, run, run.page.roll, attribute) if run.page.roll else campaign
    campaign = _with_wounds(campaign, run, run.page.blocks)
    written = enumerate(campaign.journal[place + 1 :], place + 1)
    return campaign.with_lines({at: line._replace(cause=place) for at, line in written})


def _with_wounds(campaign: Campaign, run: Run, blocks: Sequence[Block]) -> Campaign:
    for block in blocks:
        for sheet in [
            run.heroes[at].character for at in block.heroes if not run.heroes[at].character.resting
        ]:
            if block.shown is Shown.WOUND:
                campaign = wound(campaign, sheet.id, min(block.amount, MAX_WOUNDS))
            elif block.shown is Shown.HEAL and campaign.character(sheet.id).wounds:
                campaign = heal(campaign, sheet.id, min(block.amount, MAX_WOUNDS))
    return campaign


def _with_dice(campaign: Campaign, run: Run, roll: Roll, attribute: Phrase | None) -> Campaign:
    purpose, ruled = shortened(roll.purpose, MAX_PURPOSE), roll.outcome if roll.ruled else None
    for hero, dots, throws in roll.attempts:
        character, names = run.heroes[hero].character, [name for name, _ in dots]
        campaign = with_roll(campaign, character, attribute, names, throws, roll.real, purpose, ruled)
    return campaign


@checked
def begin(
    campaign: Campaign,
    adventure: Adventure,
    characters: Sequence[int],
    seed: Seed,
    now: int = 0,
) -> Campaign:
    """An evening that the app referees. The characters take their turns in this order."""
    cast = tuple(dict.fromkeys(characters))
    if not all(campaign.character(id).is_main for id in cast):
        raise Refused(tr("Only Main Characters go on an adventure."))
    campaign = with_evening(campaign, Evening(NOBODY, title_of(adventure), NOBODY, cast, now))
    run = _opening(campaign, adventure, [campaign.character(id) for id in cast], seed)
    return _with_step(campaign, run, Deed.FOLLOW, adventure.title)


@checked
def follow(campaign: Campaign, adventure: Adventure, seed: Seed) -> Campaign:
    """Tonight's Referee starts it from its first scene, in place of any other."""
    campaign.need_tonight()
    if not (party := _party(campaign)):
        raise Refused(tr("Nobody is at the table."))
    return _with_step(campaign, _opening(campaign, adventure, party, seed), Deed.FOLLOW, adventure.title)


@checked
def choose(
    campaign: Campaign,
    choice: Choice,
    dice: str | Sequence[Throw] | None = None,
    outcome: Outcome | None = None,
) -> Campaign:
    before = current(campaign)
    run, phrase = playing.choose(before, choice, dice, outcome=outcome), _our_words(before, choice)
    text = "" if phrase else choice.said or choice.text
    attribute = phrase_for(choice.check.attribute) if choice.check else None
    return _with_step(campaign, run, Deed.CHOOSE, text, phrase=phrase, attribute=attribute)


def _our_words(run: Run, choice: Choice) -> Phrase | None:
    """For a choice that neither the author nor the player has worded."""
    if run.state.diverted:
        return Phrase.GO_ON
    if choice.said or choice.target or not choice.check:
        return None
    if choice.is_open:
        return Phrase.OWN_WAY
    return None if choice.check.purpose else Phrase.ROLL_DICE


@checked
def jump(campaign: Campaign, scene: str) -> Campaign:
    return _with_step(campaign, refereeing.jump(current(campaign), scene), Deed.JUMP)


@checked
def overrule(campaign: Campaign, outcome: Outcome) -> Campaign:
    """The latest check comes out otherwise. Its dice, and the Wounds that followed, are struck out."""
    run, number = refereeing.overrule(current(campaign), outcome), len(campaign.evenings)
    turns = (Deed.CHOOSE, Deed.OVERRULE, Deed.CARRY_ON)
    step = max([place for place, line in _steps(campaign).items() if line.deed in turns], default=-1)
    lines = {
        at: line._replace(struck=True) for at, line in campaign.lines_of(number).items() if line.cause == step
    }
    attribute = next((line.phrase for line in lines.values() if line.deed is Deed.ROLL), None)
    campaign = recount_story(campaign.with_lines(lines), number)
    return _with_step(campaign, run, Deed.OVERRULE, overruled=tuple(lines), attribute=attribute)


@checked
def move_clock(campaign: Campaign, by: int) -> Campaign:
    before = current(campaign)
    run = refereeing.move_clock(before, by)
    if run.state.clock == before.state.clock or not (clock := run.adventure.setting.clock):
        return campaign
    return _with_step(campaign, run, Deed.CLOCK, f"{clock.name}, {run.state.clock}/{clock.length}")


@checked
def set_aside(campaign: Campaign, aside: bool) -> Campaign:
    """Improvise, or come back to the adventure where it was left."""
    if aside == is_set_aside(campaign):
        return campaign
    return _with_step(campaign, current(campaign), Deed.LEAVE if aside else Deed.RETURN)
