"""Whatever a program passes, each call gives a state that saves and loads, or a StorytableError."""

import inspect
import random
import time

import pytest

from storytable import StorytableError, u
from storytable.u.rules.character import Purchase
from u_samples import ADA, BEN, CIRCUS, CY, MARROW, PIM, playing, prepared, rich

BELL = u.READY_MADE["bell"]
HERO = BELL.heroes[0]
DEE, LION = CIRCUS + 1, CIRCUS + 2
WRONG = [
    *[None, True, 0, -1, 1.5, 2.0, 10**30, 1.8e9, "", " ", "4", "Ada", "x" * 5000, "\ud83d", "a\0b", b"Ada"],
    *["Action", "STUDY", [], ["Ada", 3], [None], (1, 2, 3), [[1, 2, 7]], {}, {BEN: "2"}, {"Ada"}],
    *[u.Check("4", "x"), u.Check(MARROW, "luck"), u.Check(MARROW, "action", None), u.Ability("Fly", 2.5)],
    *[u.Ability(None, 3), u.Story(7), u.Story("S", facts="one"), u.Story("S", motives=["a"], id=CIRCUS)],
    *[u.Story("S", referee=99), u.Verdict("no"), u.Verdict(absent=BEN), u.Verdict(bonuses={BEN: 1.5})],
    *[u.Verdict(bonuses=[1]), HERO._replace(base=(9, 9, 9)), HERO._replace(base=(1, 2))],
    *[HERO._replace(name=""), BELL._replace(key="x" * 99)],
    *[u.Story("S", adventure=7), u.Story("S", adventure="x" * 99)],
    *[HERO._replace(purchases=HERO.purchases * 2), HERO._replace(purchases=(Purchase("x", "y"),))],
    *[HERO._replace(description="x" * 999, story=99), BELL._replace(extras=BELL.heroes)],
]  # fmt: skip
RIGHT = {
    "id": [MARROW, PIM, CIRCUS, DEE, LION],
    "player": [ADA, BEN, u.NOBODY],
    "story": [CIRCUS, u.Story("Next", referee=ADA, id=CIRCUS)],
    "character": [HERO, BELL.extras[0]],
    "referee": [ADA, "Ada"],
    "players": [["Ben", "Cy"]],
    "ware": list(u.Ware),
    "name": ["Knots", "action"],
    "attribute": list(u.Attribute),
    "check": [u.Check(MARROW, u.Attribute.X)],
    "throws": [[(1, 1, 2)]],
    "throw": [(1, 1, 2)],
    "typed": ["112"],
    "ruled": [None, u.Outcome.FAILURE],
    "verdict": [u.Verdict(), u.Verdict(True, frozenset({CY}), {BEN: 2})],
    "ability": [u.Ability("Flight", 5)],
    "ready": [BELL],
    "date": [None, str],
    "source": [u.dump_campaign(playing()), u.dump_character(HERO)],
    "value": [playing(), HERO],
    "keep": [()],
    "portrait": ["🦊", ""],
    "options": [u.Options(both_help=True)],
    "facts": [["A fact."]],
    "characters": [["A goat"]],
}
BY_TYPE = {int: [1, 2], str: ["Some words"], bool: [True, False]}
FUNCTIONS = [getattr(u, name) for name in u.__all__ if name.islower()]


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.__qualname__)
def test_each_call_gives_a_state_that_loads_or_is_refused(function):
    chance, worked = random.Random(function.__name__), 0
    fresh = u.add_character(u.add_player(prepared(), "Dee"), u.NOBODY, "Lion")
    fresh = u.buy(u.buy(fresh, MARROW, "study", "Knots"), LION, "item", "Knots")
    campaigns = [fresh, u.wound(playing(), MARROW, 2), rich(2)]
    parameters = inspect.signature(function).parameters

    def right(name):
        options = campaigns if name == "campaign" else RIGHT.get(name) or BY_TYPE[parameters[name].annotation]
        return chance.choice(options)

    slips = [(name, value) for name in parameters for value in WRONG] + [(None, None)] * 150
    for slipped, value in slips:
        try:
            result = function(**{name: value if name == slipped else right(name) for name in parameters})
        except StorytableError:
            continue
        worked += 1
        if isinstance(result, u.Campaign):
            assert u.load_campaign(u.dump_campaign(result)) == result, (slipped, value)
        elif function is u.dump_character:
            u.load_character(result)
    assert worked


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: u.wound(playing(), MARROW, 1.5), "“amount” must be a whole number, not 1.5"),
        (lambda: u.begin_evening(prepared(), CIRCUS, time.time()), "“now” must be a whole number"),
        (lambda: u.first_evening(BELL, "Ada", "Ben"), "“players” must be a list, not “Ben”"),
        (lambda: u.first_evening("bell", "Ada", ["Ben"]), "“ready” must be a ReadyMade"),
    ],
)
def test_a_wrong_argument_is_named(call, why):
    with pytest.raises(u.Refused, match=why):
        call()


def test_the_name_of_a_choice_will_do():
    assert u.buy(prepared(), MARROW, "Study", "Knots") == u.buy(prepared(), MARROW, u.Ware.STUDY, "Knots")
