"""Adventures: -U- stories cut into scenes, which the app or a person can referee.

>>> run = start(builtin()["bridge"], heroes=2, seed=7)
>>> while not run.over:
...     run = choose(run, choices(run)[0])
>>> load_run(dump_run(run)) == run
True
"""

from storytable.u.adventures.adventure import Adventure, load, to_twee
from storytable.u.adventures.built_in import builtin
from storytable.u.adventures.looks import Look, Style
from storytable.u.adventures.making_up.dealing import Deal, next_deal, read_deal
from storytable.u.adventures.making_up.pieces import genres
from storytable.u.adventures.making_up.writing import deal_of, made_up_story, make_up
from storytable.u.adventures.own_heroes import make_hero
from storytable.u.adventures.play import evenings
from storytable.u.adventures.play.playing import (
    Choice,
    answering,
    choices,
    choose,
    helpers_for,
    in_own_way,
    start,
    tried_by,
)
from storytable.u.adventures.play.refereeing import jump, move_clock, overrule, set_wounds
from storytable.u.adventures.play.rewards import finish, keep_heroes, pay, points
from storytable.u.adventures.play.run import (
    Answer,
    Attempt,
    Block,
    Clue,
    Page,
    Question,
    Roll,
    Run,
    Shown,
    Turn,
    TurningPoint,
)
from storytable.u.adventures.play.saves import dump_run, load_run
from storytable.u.adventures.play.tales import Tale, block_sentence, roll_sentence, tale
from storytable.u.adventures.play.turning_points import go_back, turning_points
from storytable.u.adventures.scenes import Ending, Hero, Picture, Rollers
from storytable.u.adventures.twine.checker import Report, check
from storytable.u.adventures.twine.problems import BadAdventure, Fault, Problem

__all__ = [
    "Adventure",
    "Answer",
    "Attempt",
    "BadAdventure",
    "Block",
    "Choice",
    "Clue",
    "Deal",
    "Ending",
    "Fault",
    "Hero",
    "Look",
    "Page",
    "Picture",
    "Problem",
    "Question",
    "Report",
    "Roll",
    "Rollers",
    "Run",
    "Shown",
    "Style",
    "Tale",
    "Turn",
    "TurningPoint",
    "answering",
    "block_sentence",
    "builtin",
    "check",
    "choices",
    "choose",
    "deal_of",
    "dump_run",
    "evenings",
    "finish",
    "genres",
    "go_back",
    "helpers_for",
    "in_own_way",
    "jump",
    "keep_heroes",
    "load",
    "load_run",
    "made_up_story",
    "make_hero",
    "make_up",
    "move_clock",
    "next_deal",
    "overrule",
    "pay",
    "points",
    "read_deal",
    "roll_sentence",
    "set_wounds",
    "start",
    "tale",
    "to_twee",
    "tried_by",
    "turning_points",
]
