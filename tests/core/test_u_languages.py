"""A campaign holds codes, so that what was saved in one language reads in another."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from storytable import language, u
from storytable.u import ideas
from storytable.u.adventures.making_up.dealing import Deal
from storytable.u.adventures.making_up.for_referees import dealt_evening
from storytable.u.campaign.story import UNTITLED
from storytable.u.rules import suggestions
from u_samples import BEN, MARROW, playing

FIXTURES = Path(__file__).parent.parent / "fixtures"
# The catalogue has to be in place before the imports. This one shouts our words, and only those.
SHOUTING = """
import json, re, sys
from storytable.language import use_language

class Shouting:
    def gettext(self, text): return re.sub(r"{.*?}|(\\w)", lambda m: m[1].upper() if m[1] else m[0], text)
    def ngettext(self, one, many, n): return self.gettext(one if n == 1 else many)
    def pgettext(self, context, text): return self.gettext(text)

use_language("xx", Shouting(), lambda style, value: " AND ".join(value) if style == "and" else str(value))
from storytable import u

campaign = u.load_campaign(sys.stdin.buffer.read())
words = [each.sentence for each in campaign.journal] + [each.reason for each in campaign.ledger]
words += [each.name for each in campaign.characters if each.is_blank]
words += [each.title for each in campaign.stories]
print(json.dumps([words, u.dump_campaign(campaign)]))
"""


def shouted(saved):
    path = {"PYTHONPATH": str(Path(u.__file__).parents[2])}
    command = [sys.executable, "-c", SHOUTING]
    ran = subprocess.run(command, input=saved, capture_output=True, env=os.environ | path, check=True)
    return json.loads(ran.stdout)


def test_a_new_campaign_reads_in_another_language_and_is_saved_the_same():
    campaign = u.add_story(u.add_character(playing(), BEN), u.Story(UNTITLED))
    campaign = u.record_roll(campaign, u.Check(MARROW, u.Attribute.THOUGHT, "Knots"), [(1, 1, 2)] * 3)
    campaign = u.wound(u.usual_wound(campaign, MARROW, 1), MARROW, 2, "a piano!")
    saved = u.dump_campaign(ideas.write_down(campaign, ideas.Idea("", throws=((1, 2, 3),))))
    words, saved_again = shouted(saved.encode())
    assert words == [
        "EVENING 1 BEGINS: The Circus.",
        "Marrow SUCCEEDS AT THOUGHT WITH Knots.",
        "Marrow TAKES 1 WOUND: HAND TO HAND.",
        "Marrow TAKES 2 WOUNDS: a piano!",
        "THE DICE SAY NO.",
        "NEW CHARACTER",
        "The Circus",
        "A NEW STORY",
    ]
    assert saved_again == saved


def test_the_first_release_reads_in_another_language():
    words, _ = shouted((FIXTURES / "u-campaign-v1.json").read_bytes())
    assert {
        "PLAYER POINTS: Ada 3, Ben 3, Cy 1.",
        "Marrow TAKES 3 WOUNDS: a falling pole.",
        "Marrow ROLLS A CRITICAL ON Luck.",
        "TOOK PART +1 · BONUS +2",
        "WOUND THRESHOLD FOR Marrow",
    } <= set(words)


def released(key, place, **members):
    data = json.loads((FIXTURES / "u-campaign-v1.json").read_bytes())
    data["characters"][0]["purchases"][0]["name"] = "Tides and charts for all"
    data[key][place] |= members
    campaign = u.load_campaign(json.dumps(data))
    assert u.load_campaign(u.dump_campaign(campaign)) == campaign
    return getattr(campaign, key)[place]


@pytest.mark.parametrize(
    ("place", "old", "phrase", "text", "helpers"),
    [
        (8, "Thought", u.Phrase.THOUGHT, "", ()),
        (8, "Action with Tides and charts for all", u.Phrase.ACTION, "", ("Tides and charts for all",)),
        (
            8,
            "Luck with Tides and charts for all and Rope",
            None,
            "Luck",
            ("Tides and charts for all", "Rope"),
        ),
        (8, "Magic with Bow and arrows", None, "Magic", ("Bow and arrows",)),
        (5, "a ranged weapon or heavy trauma", u.Phrase.TRAUMA, "", ()),
        (7, "Storytable was the Referee. The ending: Home.", u.Phrase.ENDING, "Home", ()),
        (7, "Thought with Knots", None, "Thought with Knots", ()),
        (1, "Everybody won", None, "Everybody won", ()),
    ],
)
def test_only_our_words_in_a_released_journal_become_codes(place, old, phrase, text, helpers):
    line = released("journal", place, text=old)
    assert (line.phrase, line.text, line.helpers) == (phrase, text, helpers)
    assert old in line.sentence


def test_released_rewards_and_purchases_become_codes():
    line = released("journal", 1, text="Lee, Ada 3, Agent 7 1. The story ends")
    assert (line.text, line.paid, line.finale) == ("", (("Lee, Ada", 3), ("Agent 7", 1)), True)
    earned = released("ledger", 1, reason="Took part +1, reached the end +1, bonus +1")
    assert [why for why, _ in earned.parts] == [u.Reason.TOOK_PART, u.Reason.REACHED_END, u.Reason.BONUS]
    bought = released("ledger", -1, reason="Tides and charts for all for Good for Nothing").bought
    assert (bought.name, bought.character) == ("Tides and charts for all", "Good for Nothing")
    assert released("ledger", 0, reason="A gift").reason == "A gift"


def test_the_second_release_keeps_no_roll_in_english():
    data = json.loads((FIXTURES / "u-campaign-v2.json").read_bytes())
    data["journal"][6]["text"] = "Thought with Knots"
    words, _ = shouted(json.dumps(data).encode())
    assert "Pim SUCCEEDS AT THOUGHT WITH Knots, AS THE REFEREE RULES." in words
    assert "Marrow TRIES TO outrun the lion, AND FAILS." in words


def test_a_dealt_evening_in_another_language_has_heroes_from_the_suggestions(monkeypatch):
    monkeypatch.setattr(language, "_current", language._Language("de"))
    campaign = dealt_evening(Deal(1, "ghost"), "Ada", ["Ben", "Cy"], 7)
    assert [each.player for each in campaign.at_table] == [each.id for each in campaign.players[1:]]
    for hero in campaign.at_table:
        assert (hero.name in suggestions.NAMES, hero.starting_points) == (True, 0)
