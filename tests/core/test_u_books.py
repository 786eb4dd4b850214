"""Points, Wounds and secrets stay right through leaving, deleting, copying and undoing."""

import json
import pickle
from pathlib import Path

import pytest

from storytable import u
from storytable.u.campaign.journal import by_evening
from u_samples import ADA, BEN, CIRCUS, CY, MARROW, PIM, paid, playing, prepared, rich

FIXTURES = Path(__file__).parent.parent / "fixtures"


def reloaded(campaign):
    again = u.load_campaign(u.dump_campaign(campaign))
    assert again == campaign == pickle.loads(pickle.dumps(campaign))
    return again


def undo_last(campaign):
    return u.undo(campaign, u.last_standing(campaign))


def names(characters):
    return [each.name for each in characters]


def as_first_release(campaign):
    data = json.loads(u.dump_campaign(campaign)) | {"version": 1}
    for record in data["characters"] + data["evenings"]:
        for added in "extras", "verdict", "story" if "base" in record else "players":
            record.pop(added, None)
    return data


def test_a_finale_clears_wounds_and_undoing_it_brings_back_all_that_it_ended():
    before = u.wound(u.add_character(playing(), u.NOBODY, "Lion"), PIM, 6)
    after = reloaded(paid(before, finale=True, bonuses={BEN: 2}))
    assert (after.character(PIM).wounds, names(after.cast(ADA))) == (0, ["Marrow", "Pim"])
    again = reloaded(undo_last(after))
    assert again.characters == before.characters
    assert again.tonight.verdict == u.Verdict(True, frozenset(), {BEN: 2})


def test_a_finale_from_the_first_release_is_mended_too():
    before = u.wound(u.add_character(playing(), u.NOBODY, "Lion"), PIM, 6)
    data = as_first_release(paid(u.wound(before, before.last_id, 1), finale=True))
    data["characters"][1]["wounds"] = 6
    opened = u.load_campaign(json.dumps(data))
    assert not opened.character(PIM).out
    again = undo_last(opened)
    assert (again.tonight.verdict.finale, again.character(PIM).out) == (True, True)
    assert "Lion" in names(again.cast(ADA))


@pytest.mark.parametrize("leave", [u.remove_character, lambda campaign, id: u.rest(campaign, id, True)])
def test_a_player_who_has_gone_is_paid_for_taking_part_but_not_for_the_end(leave):
    late = u.add_character(u.add_player(playing(), "Dee"), CIRCUS + 1, "Oke")
    campaign = reloaded(leave(leave(late, PIM), late.last_id))
    assert [paid(campaign, finale=True).balance(player) for player in (BEN, CY, CIRCUS + 1)] == [2, 1, 1]
    assert paid(campaign, absent={CY}).balance(CY) == 0


def test_an_abandoned_character_neither_sits_down_nor_earns():
    campaign = u.begin_evening(u.add_character(prepared(), CY), CIRCUS)
    assert names(campaign.cast(ADA)) == ["Marrow", "Pim"]
    assert paid(u.wound(campaign, PIM, 6), finale=True).balance(CY) == 1


def test_a_wound_is_undone_after_payment_only_while_no_point_depends_on_it():
    hurt = u.wound(u.wound(playing(), PIM, 3), PIM, 3)
    with pytest.raises(u.Refused, match="Undo its last rewards first"):
        u.undo(paid(hurt, finale=True), 1)
    elsewhere = u.add_story(paid(hurt), u.Story("Next", referee=ADA))
    for campaign in paid(hurt), u.begin_evening(elsewhere, elsewhere.last_id):
        assert u.undo(campaign, 1).journal[2].sentence == "Pim takes 3 Wounds."


def test_a_later_dot_of_threshold_does_not_rewrite_who_went_out():
    campaign = u.buy(u.wound(u.begin_evening(rich(2), CIRCUS), MARROW, 6), MARROW, u.Ware.THRESHOLD)
    assert undo_last(u.wound(campaign, PIM, 1)).journal[-2].out


def test_a_copied_dot_cannot_be_refunded():
    campaign = u.copy_character(u.buy(rich(2), MARROW, u.Ware.THRESHOLD), MARROW)
    assert "shared with a copy" in u.why_not_refund(campaign, MARROW, u.Ware.THRESHOLD)
    assert u.remove_character(reloaded(campaign), MARROW).balance(BEN) == 1


def test_an_undone_evening_keeps_its_own_lines():
    campaign = u.begin_evening(undo_last(undo_last(u.add_note(playing(), "A slip."))), CIRCUS)
    assert by_evening(campaign.journal) == [[0, 1], [2]]
    text = u.journal_markdown(campaign, False)
    assert text.index("## Evening 1 (undone)") < text.index("A slip") < text.index("## Evening 1: The Circus")


@pytest.mark.parametrize("key", u.READY_MADE)
@pytest.mark.parametrize("released", [False, True])
def test_a_hidden_cast_belongs_to_its_story(key, released):
    ready = u.READY_MADE[key]
    campaign = u.add_ready_made(u.add_ready_made(prepared(), ready, ADA), ready, BEN)
    campaign = u.load_campaign(json.dumps(as_first_release(campaign))) if released else reloaded(campaign)
    circus, first, second = [story.id for story in campaign.stories]
    assert campaign.extras_of(circus) == []
    assert names(campaign.extras_of(first)) == names(campaign.extras_of(second)) == names(ready.extras)
    brought = u.rest(campaign, campaign.extras_of(second)[0].id, False)
    assert names(u.begin_evening(brought, circus).cast(ADA)) == ["Marrow", "Pim"]
    assert len(u.remove_story(campaign, first).characters) == 2 + len(ready.extras)


def test_a_referee_can_bring_back_someone_from_an_ended_story():
    campaign = paid(u.add_extra(playing(), u.Character(0, "Lion"), CIRCUS), finale=True)
    lion = campaign.characters[-1]
    campaign = u.add_story(u.add_story(campaign, u.Story("Ada’s", referee=ADA)), u.Story("Cy’s", referee=CY))
    adas, cys = [story.id for story in campaign.stories[1:]]
    assert (campaign.extras_of(adas), campaign.extras_of(cys)) == ([lion], [])
    assert "Lion" in names(u.rest(u.begin_evening(campaign, adas), lion.id, False).cast(ADA))


def test_new_saves_hold_codes():
    campaign = paid(u.begin_evening(u.buy(rich(2), MARROW, u.Ware.THRESHOLD), CIRCUS), finale=True)
    text = u.dump_campaign(reloaded(campaign))
    assert not [words for words in ("Took part", "Reached", "story ends", "Wound Thr") if words in text]
    assert campaign.ledger[-1].parts == ((u.Reason.TOOK_PART, 1), (u.Reason.REACHED_END, 1))
    assert campaign.ledger[-1].reason == "Took part +1 · Reached the end +1"


def test_the_second_fixture_opens():
    campaign = u.load_campaign((FIXTURES / "u-campaign-v2.json").read_bytes())
    assert [line.sentence for line in campaign.journal[-3:]] == [
        "Marrow tries to outrun the lion, and fails.",
        "Pim succeeds at Luck, as the Referee rules.",
        "Player Points: Ada 3, Ben 3, Cy 1. The story ends.",
    ]
    assert "Wound Threshold for Marrow" in [entry.reason for entry in campaign.ledger]
    assert names(undo_last(reloaded(campaign)).cast(ADA)) == ["Marrow", "Lion"]


def test_a_journal_is_full_before_its_file_is_too_large_to_open():
    campaign = u.add_note(playing(), "語" * 4000)
    campaign = campaign._replace(journal=campaign.journal + campaign.journal[-1:] * 1340)
    with pytest.raises(u.Refused, match="full at 16 MB"):
        for _ in range(150):
            campaign = u.add_note(campaign, "語" * 4000)
    assert u.load_campaign(u.dump_campaign(paid(campaign))) == paid(campaign)
