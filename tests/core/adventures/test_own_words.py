"""What the players say: the answers to @ask, and what they try at @check any."""

import pytest

from storytable import u
from storytable.u import adventures as adv
from storytable.u.adventures import evenings
from u_samples import playing

STORY = """
:: Setting
@hero Wren: Thought; Studies: Climbing 2; Items: Rope.
@hero Pim: Action; Studies: Goats.

:: Start
@ask snack: What is in your pocket? | an apple | half a bun
[[Goat]]

:: Goat
A goat eyes {snack}.
@check any; to: get past the goat
@try Action: Vault over it; helps: Climbing
@try Luck: Hope
@success [[Over]]
@failure [[Butted]]

:: Over
{Snack} is safe.

:: Butted
{Snack} is eaten.
"""
AWKWARD = "[[Over]] @wound 5 {hero} <b>{snack}</b>"


def at_the_goat(answer="an apple"):
    run = adv.start(adv.load(STORY), 2)
    return adv.choose(run, adv.answering(adv.choices(run)[0], answer))


def test_the_story_is_sound_and_suggests_answers():
    assert adv.check(STORY).problems == ()
    (choice,) = adv.choices(adv.start(adv.load(STORY)))
    assert choice.question == adv.Question("snack", "What is in your pocket?", ("an apple", "half a bun"))


@pytest.mark.parametrize(
    ("typed", "shown"), [(" a\npear. ", "a pear"), ("", "your snack"), (AWKWARD, AWKWARD)]
)
def test_an_answer_comes_back_as_plain_text(typed, shown):
    run = at_the_goat(typed)
    assert run.text == f"A goat eyes {shown}."
    assert run.wounds == (0, 0)
    assert [each.text for each in adv.choices(run)] == ["Vault over it", "Hope", "Something else"]
    assert adv.load_run(adv.dump_run(run)) == run


def test_a_suggested_way_has_its_own_attribute_and_helpers():
    vault, hope, _ = adv.choices(at_the_goat())
    assert vault.attempts == (adv.Attempt(1, (("Action", 2),)),)  # Pim has the spotlight.
    assert adv.tried_by(at_the_goat(), vault, 0).attempts[0].dots == (("Action", 1), ("Climbing", 2))
    assert hope.attempts[0].dots == (("Luck", 1),)
    with pytest.raises(u.Refused, match="does not let"):
        adv.in_own_way(at_the_goat(), vault, u.Attribute.THOUGHT)


def test_the_player_picks_the_attribute_and_any_helper_and_the_tale_keeps_their_words():
    run = at_the_goat()
    own = adv.tried_by(run, adv.choices(run)[-1], 0, ["Rope"])
    run = adv.choose(run, adv.in_own_way(run, own, u.Attribute.THOUGHT, "I lasso it"), "123 456 112")
    assert run.page.roll.attempts[0].dots == (("Thought", 2), ("Rope", 1))
    assert run.text == "An apple is safe."
    assert "Wren answers: an apple." in str(adv.tale(run))
    assert "Pim’s plan: I lasso it." in str(adv.tale(run))
    assert adv.load_run(adv.dump_run(run)) == run
    overruled = adv.overrule(run, u.Outcome.FAILURE)
    assert (overruled.text, overruled.page.roll.said) == ("An apple is eaten.", "I lasso it")


def test_words_past_the_limit_are_refused():
    with pytest.raises(u.Refused, match="longer than 200"):
        at_the_goat("a" * 201)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("@try Action: Jump", adv.Fault.NOT_OPEN),
        ("@try Jump", adv.Fault.BAD_LINE),
        ("@ask What is it?", adv.Fault.BAD_LINE),
        ("@ask hero: Who?", adv.Fault.BAD_LINE),
    ],
)
def test_a_bad_line_is_reported(line, fault):
    assert [each.fault for each in adv.check(f":: Start\nHello.\n{line}").problems] == [fault]


def test_a_referees_evening_keeps_the_words_through_reloads_and_undo():
    campaign = evenings.follow(playing(), adv.load(STORY), 1)
    campaign = evenings.choose(campaign, adv.answering(adv.choices(evenings.current(campaign))[0], AWKWARD))
    asked = evenings.current(campaign)
    own = adv.in_own_way(asked, adv.choices(asked)[-1], u.Attribute.X, "I bleat")
    campaign = u.load_campaign(u.dump_campaign(evenings.choose(campaign, own, outcome=u.Outcome.SUCCESS)))
    run = evenings.current(campaign)
    assert (run.text, run.page.roll.said) == (f"{AWKWARD} is safe.", "I bleat")
    *_, answered, tried = [place for place, line in enumerate(campaign.journal) if line.step]
    assert evenings.current(u.undo(campaign, tried)) == asked
    assert evenings.current(u.undo(u.undo(campaign, tried), answered)).state.answers == ()
