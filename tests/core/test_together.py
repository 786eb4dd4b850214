import json

import pytest

from core.storytime_tables import cards
from storytable import storytime as st
from storytable.documents import Field
from storytable.storytime import Kind
from storytable.storytime.together import read_together, write_together

DECK = st.builtin_deck("everyday")


def steps(together):
    """Every state of one story in which the room picks the last offer, or writes where there is none."""
    states = [together]
    while together.wanted:
        together = together.pick(len(together.offers) - 1) if together.offers else together.write("Our words")
        states.append(together)
    return states


def test_a_story_is_told_in_reading_order_from_three_offers_a_part():
    *asked, done = steps(st.begin_together(DECK, seed=1))
    story = done.finished.story
    assert [state.place for state in asked] == list(story.card_places)
    assert [segment.card.kind for segment in story.segments] == ["stage", "bridge", "bridge", "end"]
    assert all([card.kind for card in state.offers] == [state.wanted] * 3 for state in asked)
    assert (done.offers, done.place, asked[-1].finished) == ((), None, None)
    with pytest.raises(st.IllegalMove, match="finished"):
        done.pick(0)


def test_no_card_is_offered_twice_in_a_lesson_of_five_stories():
    together, offered = st.begin_together(DECK, seed=2), []
    for _ in range(5):
        states = steps(together.other_offers())
        offered += [card for state in (together, *states) for card in state.offers]
        together = states[-1].next_story()
    assert len(offered) == len(set(offered)) > 100


def test_back_retraces_every_step_and_every_step_can_be_stored():
    deck = st.Deck("Blanks", cards("S2 S2 B0 B3 B1 E1 F F F F F"), "fr")
    states = steps(st.begin_together(deck))
    assert [state.back() for state in states[1:]] == states[:-1]
    for state in states:
        stored = read_together(Field(json.loads(json.dumps(write_together(state)))), deck)
        assert (stored, stored.offers, stored.own_cards) == (state, state.offers, ())


@pytest.mark.parametrize("names", ["", "F", "S1", "S4 B4 E4 F", "S0 E0"])
def test_any_deck_will_do(names):
    assert steps(st.begin_together(st.Deck("Odd", cards(names))))[-1].finished


def test_the_rooms_own_words_become_cards_to_keep():
    first = st.begin_together(DECK, bridges=0).write("We met __.").write("a yak").write("[star] waved.")
    assert first.finished.text == "We met a yak. The yak waved."
    second = first.next_story().pick(0).write("an owl")
    assert [card.kind for card in second.own_cards] == [Kind.STAGE, Kind.FILLER, Kind.END, Kind.FILLER]
    assert second.back().own_cards == first.own_cards
    with pytest.raises(st.BadCard, match="no text"):
        second.write(" ")
