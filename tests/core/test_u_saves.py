import contextlib
import json
from pathlib import Path

import pytest

from storytable import StorytableError, u
from storytable.documents import NewerDocument
from u_samples import BEN, MARROW, long_campaign, prepared

FIXTURES = Path(__file__).parent.parent / "fixtures"
CAMPAIGN = (FIXTURES / "u-campaign-v1.json").read_bytes()
CHARACTER = (FIXTURES / "u-character-v1.json").read_bytes()


def test_the_campaign_fixture_opens():
    campaign = u.load_campaign(CAMPAIGN)
    marrow = campaign.character(MARROW)
    assert (campaign.name, len(campaign.evenings), campaign.balance(BEN)) == ("Fridays", 3, 1)
    assert (marrow.threshold, marrow.wounds, marrow.starting_points) == (6, 2, 0)
    assert [line.sentence for line in campaign.journal if line.struck] == ["Marrow rolls a critical on Luck."]
    assert (campaign.draft, campaign.abilities[0].price) == ("Half a th", 5)
    assert u.load_campaign(u.dump_campaign(campaign)) == campaign


def test_the_character_fixture_opens_and_brings_no_points():
    campaign = u.adopt(prepared(), u.load_character(CHARACTER), BEN)
    marrow = campaign.characters[-1]
    assert (marrow.name, marrow.player, marrow.threshold, marrow.wounds, campaign.ledger) == (
        "Marrow",
        BEN,
        6,
        0,
        (),
    )
    assert marrow.traits(u.Ware.ABILITY)[0].effect == "Sees by starlight. 夜目"
    assert json.loads(u.dump_character(marrow)) == json.loads(CHARACTER) | {"version": 2, "portrait": "👵"}


def test_a_long_campaign_comes_back_the_same():
    campaign = long_campaign(600)
    assert u.load_campaign(u.dump_campaign(campaign)) == campaign


def changed(source, path, value):
    data = inner = json.loads(source)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return json.dumps(data)


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        (["name"], " ", "“name”: The name is empty"),
        (["players", 1, "id"], 1, "used twice"),
        (["characters", 0, "player"], 99, "player who is not in the campaign"),
        (["characters", 0, "base", "x"], 9, "one dot in each Attribute"),
        (["characters", 0, "purchases", 0, "starting"], 20, "more than the 20 starting points"),
        (["characters", 0, "wounds"], -1, "at least 0"),
        (["ledger", 1, "points"], 1, "more points than were earned"),
        (["ledger", 0, "evening"], 3, "no evening paid"),
        (["ledger", -1, "points"], -4, "what the characters bought"),
        (["evenings", 0, "paid"], False, "without its rewards"),
        (["evenings", 2, "paid"], True, "does not agree with the list of evenings"),
        (["journal", -1, "faces"], "127", "each from 1 to 6"),
        (["stories"], [], "story that is not in the campaign"),
    ],
)
def test_a_broken_campaign_names_the_cause(path, value, why):
    with pytest.raises(StorytableError, match=why):
        u.load_campaign(changed(CAMPAIGN, path, value))


@pytest.mark.parametrize(
    ("load", "source"),
    [(u.load_campaign, CAMPAIGN), (u.load_character, CHARACTER)],
    ids=["campaign", "character"],
)
def test_a_newer_file_says_so(load, source):
    with pytest.raises(NewerDocument, match="newer Storytable"):
        load(changed(source, ["version"], 4))


def paths(data, above=()):
    members = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, value in members:
        yield (*above, key)
        yield from paths(value, (*above, key))


def test_any_one_wrong_value_is_refused_or_leaves_a_playable_campaign():
    opened = 0
    for path in paths(json.loads(CAMPAIGN)):
        for value in None, 0, 2, 10**30, "x", [], True:
            with contextlib.suppress(StorytableError):
                campaign = u.load_campaign(changed(CAMPAIGN, path, value))
                opened += 1
                u.journal_markdown(campaign, True)
                u.why_not_refund(campaign, MARROW, u.Ware.STUDY, "Knots")
                u.pay(u.undo(campaign, u.last_standing(campaign)), 3, u.Verdict())
    assert opened > 50
