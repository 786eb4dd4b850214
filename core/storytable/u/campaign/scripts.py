"""A human Referee following an adventure at the table.

The story keeps the run. The campaign's characters are its heroes, and what it rolls and deals goes into the
journal like anything else. The sheets have the last word on dots and Wounds, so pass each function the run
that `at_table` gives. This module needs the adventures, so `storytable.u` does not import it.
"""

import binascii
import zlib
from collections.abc import Sequence

from storytable.documents import MAX_BYTES, BadDocument, parse_json, to_json
from storytable.u import adventures as adv
from storytable.u.adventures.play.refereeing import MAX_TOTAL_WOUNDS
from storytable.u.adventures.play.run import MAX_PARTY
from storytable.u.adventures.play.saves import RUN
from storytable.u.campaign.play import Check, heal, record_roll, wound
from storytable.u.campaign.state import Campaign, swapped
from storytable.u.campaign.story import Script, Story
from storytable.u.campaign.undoing import undo
from storytable.u.limits import MAX_PURPOSE, MAX_WOUNDS, Refused
from storytable.u.rules.character import Character, Ware
from storytable.u.rules.checks import Outcome, Throw
from storytable.words import shortened

AWAY = MAX_TOTAL_WOUNDS  # A hero who has left the table keeps their place in the run, as one who is out.


def story_of(campaign: Campaign) -> Story:
    return campaign.story(campaign.need_tonight().story)


def party_of(campaign: Campaign) -> list[Character]:
    return [each for each in campaign.cast(campaign.need_tonight().referee) if each.is_main][:MAX_PARTY]


def _hero(adventure: adv.Adventure, character: Character) -> adv.Hero:
    emoji = next((each.emoji for each in adventure.heroes if each.name == character.name), "")
    return adv.Hero(character, emoji, names_helpers=True)


def opening(adventure: adv.Adventure, party: Sequence[Character], seed: int) -> adv.Run:
    if not party:
        raise Refused("Nobody is at the table.")
    return adv.start(adventure, [_hero(adventure, each) for each in party], seed)


def at_table(run: adv.Run, party: Sequence[Character], both_help: bool) -> adv.Run:
    """The run with the characters as they are now. Those who came late join it."""
    present = {each.id: each for each in party}
    ids = [*dict.fromkeys([*[hero.character.id for hero in run.heroes], *present])][:MAX_PARTY]
    heroes = [
        _hero(run.adventure, present[id]) if id in present else run.heroes[at] for at, id in enumerate(ids)
    ]
    zeros = (0,) * (len(ids) - len(run.heroes))
    before = run.before_roll
    if before:
        before = before._replace(wounds=before.wounds + zeros, bonuses=before.bonuses + zeros)
    run = run._replace(heroes=tuple(heroes), both_help=both_help, before_roll=before)
    run = run.changed(wounds=run.state.wounds + zeros, bonuses=run.state.bonuses + zeros)
    return adv.set_wounds(run, [present[id].wounds if id in present else AWAY for id in ids])


def _with_script(campaign: Campaign, script: Script | None) -> Campaign:
    return campaign._replace(stories=swapped(campaign.stories, story_of(campaign)._replace(script=script)))


def twee_of(source: str) -> str:
    try:
        return zlib.decompressobj().decompress(binascii.a2b_base64(source), MAX_BYTES).decode()
    except (ValueError, zlib.error) as error:
        raise BadDocument("The script is damaged.") from error


def run_of(saved: str, twee: str) -> adv.Run:
    """From a script's `run`, and the `twee_of` its `source`."""
    data = parse_json(saved)
    return RUN.open(data | {"adventure": twee} if isinstance(data, dict) else data)


def _script_at(campaign: Campaign, run: adv.Run) -> Script:
    # The journal is the record, so earlier pages are dropped.
    data = RUN.data(run._replace(pages=run.pages[-1:]))
    twee, script = data.pop("adventure"), story_of(campaign).script
    script = script or Script("", binascii.b2a_base64(zlib.compress(twee.encode()), newline=False).decode())
    return script._replace(run=to_json(data))


def _kept(campaign: Campaign, run: adv.Run, paused: bool = False) -> Campaign:
    """With no new step."""
    return _with_script(campaign, _script_at(campaign, run)._replace(paused=paused))


def _with_blocks(campaign: Campaign, run: adv.Run, blocks: Sequence[adv.Block]) -> Campaign:
    present = {each.id for each in party_of(campaign)}
    for block in blocks:
        for id in [run.heroes[at].character.id for at in block.heroes]:
            if block.shown is adv.Shown.WOUND and id in present:
                campaign = wound(campaign, id, min(block.amount, MAX_WOUNDS))
            elif block.shown is adv.Shown.HEAL and id in present and campaign.character(id).wounds:
                campaign = heal(campaign, id, min(block.amount, MAX_WOUNDS))
    return campaign


def _with_roll(campaign: Campaign, run: adv.Run, roll: adv.Roll) -> Campaign:
    asked = run.adventure.scene(roll.scene).check
    for attempt in roll.attempts if asked else ():
        character = campaign.character(run.heroes[attempt.hero].character.id)
        study = next((name for name in attempt.helpers if character.bought(Ware.STUDY, name)), "")
        items = [name for name in attempt.helpers if character.bought(Ware.ITEM, name)]
        item = items[-1] if items and len(attempt.helpers) > bool(study) else ""
        assert asked
        check, ruled = Check(character.id, asked.attribute, study, item), roll.outcome if roll.ruled else None
        purpose = shortened(roll.purpose, MAX_PURPOSE)
        campaign = record_roll(campaign, check, attempt.throws, roll.real, purpose, ruled)
    return campaign


def step_to(campaign: Campaign, run: adv.Run) -> Campaign:
    """Make a run's latest page the table's: its dice and Wounds are written in the journal."""
    since, page = len(campaign.journal), run.page
    campaign = _with_blocks(campaign, run, page.lead)
    campaign = _with_roll(campaign, run, page.roll) if page.roll else campaign
    campaign = _with_blocks(campaign, run, page.blocks)
    script = _script_at(campaign, run)._replace(since=since, until=len(campaign.journal), paused=False)
    return _with_script(campaign, script)


def follow(campaign: Campaign, adventure: adv.Adventure, seed: int) -> Campaign:
    """From its first scene, in place of any other script."""
    return step_to(_with_script(campaign, None), opening(adventure, party_of(campaign), seed))


def choose(
    campaign: Campaign,
    run: adv.Run,
    choice: adv.Choice,
    dice: Sequence[Throw] | None = None,
    outcome: Outcome | None = None,
) -> Campaign:
    return step_to(campaign, adv.choose(run, choice, dice, outcome=outcome))


def _struck(campaign: Campaign) -> Campaign:
    """Without what the latest step wrote."""
    script = story_of(campaign).script or Script("")
    for place in reversed(range(script.since, min(script.until, len(campaign.journal)))):
        campaign = campaign if campaign.journal[place].struck else undo(campaign, place)
    return campaign


def overrule(campaign: Campaign, run: adv.Run, outcome: Outcome) -> Campaign:
    """The latest check comes out otherwise. Its lines, and the Wounds that followed, are struck out."""
    return step_to(_struck(campaign), adv.overrule(run, outcome))


def step_back(campaign: Campaign, earlier: Script | None) -> Campaign:
    """Undo the latest step. `earlier` is the story's script from before it."""
    return _with_script(_struck(campaign), earlier)


def move_clock(campaign: Campaign, run: adv.Run, by: int) -> Campaign:
    moved = adv.move_clock(run, by)
    if before := moved.before_roll:  # so that overruling the last check does not move it back
        ticks = moved.state.clock - run.state.clock
        length = run.adventure.setting.clock.length if run.adventure.setting.clock else 0
        moved = moved._replace(before_roll=before._replace(clock=max(0, min(length, before.clock + ticks))))
    return _kept(campaign, moved)


def pause(campaign: Campaign, run: adv.Run, paused: bool) -> Campaign:
    """Leave the script, or come back to it where it was left."""
    return _kept(campaign, run, paused)
