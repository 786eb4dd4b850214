"""-U- the Game of Stories, a role-playing game by AnSR Entertainments. This version is unofficial.

Each function takes a campaign and returns the next one, or raises `Refused` and says why.

>>> campaign = first_evening(READY_MADE["bell"], "Ada", ["Ben"])
>>> check = Check(campaign.characters[0].id, Attribute.THOUGHT, study="Knots")
>>> chances(campaign, check)
3
>>> record_roll(campaign, check, read_throws("263 515 413", 3)).journal[-1].sentence
'Marrow succeeds at Thought with Knots.'
"""

from storytable.u.campaign.building import (
    add_character,
    add_extra,
    adjust,
    adopt,
    copy_character,
    describe,
    favour,
    hand_over,
    has_played,
    portray,
    remove_character,
    rest,
    share_character,
    surprise,
)
from storytable.u.campaign.character_saves import dump_character, load_character
from storytable.u.campaign.journal import Deed, Line, Phrase
from storytable.u.campaign.ledger import Entry
from storytable.u.campaign.markdown import journal_markdown
from storytable.u.campaign.play import (
    CAUSES,
    Check,
    add_note,
    begin_evening,
    chances,
    dots_for,
    draft_note,
    heal,
    record_roll,
    usual_wound,
    why_busy,
    why_not_begin,
    why_not_roll,
    wound,
)
from storytable.u.campaign.rewards import Award, awards, criticals, decide, pay
from storytable.u.campaign.saves import dump_campaign, load_campaign
from storytable.u.campaign.setup import (
    add_player,
    add_story,
    change_story,
    name_x,
    new_campaign,
    remove_ability,
    remove_player,
    remove_story,
    rename_campaign,
    rename_player,
    set_ability,
    set_options,
)
from storytable.u.campaign.shop import buy, can_spend, refund, ware_name, why_not_buy, why_not_refund
from storytable.u.campaign.state import Ability, Campaign, Evening, Options, Player, Verdict
from storytable.u.campaign.story import Motive, Story, story_from
from storytable.u.campaign.undoing import last_standing, undo, undo_rewards
from storytable.u.limits import MAX_BONUS, Refused
from storytable.u.ready_made import READY_MADE, ReadyMade, add_ready_made, first_evening
from storytable.u.rules.character import (
    NOBODY,
    PRICES,
    STARTING_POINTS,
    STARTING_THRESHOLD,
    TRAITS,
    UNNAMED,
    Attribute,
    Character,
    Trait,
    Ware,
)
from storytable.u.rules.checks import Odds, Outcome, Throw, best, odds, outcome, read_throws, roll, tally
from storytable.u.rules.rewards import REFEREE_POINTS, Reason

__all__ = [
    "CAUSES",
    "MAX_BONUS",
    "NOBODY",
    "PRICES",
    "READY_MADE",
    "REFEREE_POINTS",
    "STARTING_POINTS",
    "STARTING_THRESHOLD",
    "TRAITS",
    "UNNAMED",
    "Ability",
    "Attribute",
    "Award",
    "Campaign",
    "Character",
    "Check",
    "Deed",
    "Entry",
    "Evening",
    "Line",
    "Motive",
    "Odds",
    "Options",
    "Outcome",
    "Phrase",
    "Player",
    "ReadyMade",
    "Reason",
    "Refused",
    "Story",
    "Throw",
    "Trait",
    "Verdict",
    "Ware",
    "add_character",
    "add_extra",
    "add_note",
    "add_player",
    "add_ready_made",
    "add_story",
    "adjust",
    "adopt",
    "awards",
    "begin_evening",
    "best",
    "buy",
    "can_spend",
    "chances",
    "change_story",
    "copy_character",
    "criticals",
    "decide",
    "describe",
    "dots_for",
    "draft_note",
    "dump_campaign",
    "dump_character",
    "favour",
    "first_evening",
    "hand_over",
    "has_played",
    "heal",
    "journal_markdown",
    "last_standing",
    "load_campaign",
    "load_character",
    "name_x",
    "new_campaign",
    "odds",
    "outcome",
    "pay",
    "portray",
    "read_throws",
    "record_roll",
    "refund",
    "remove_ability",
    "remove_character",
    "remove_player",
    "remove_story",
    "rename_campaign",
    "rename_player",
    "rest",
    "roll",
    "set_ability",
    "set_options",
    "share_character",
    "story_from",
    "surprise",
    "tally",
    "undo",
    "undo_rewards",
    "usual_wound",
    "ware_name",
    "why_busy",
    "why_not_begin",
    "why_not_buy",
    "why_not_refund",
    "why_not_roll",
    "wound",
]
