from dataclasses import replace

import pytest

from core.storytime_tables import held, laid_out, play
from storytable import storytime as st
from storytable.storytime import Card, Deed, Ending, Feat, Kind, Place, Refusal

DECK = st.builtin_deck("everyday")
SECRET = Card(Kind.FILLER, "a secret yak", short="Yakov", picture="🐂")
MARRIED = Card(Kind.END, "I married ⟨star⟩ beside _____.")


def with_hands(game, *hands):
    return replace(game, hands=hands)


def secret_played(**more):
    game = laid_out("F", "F", "F", story="S1", face_down=True)
    game = with_hands(game, (SECRET._replace(write_in=bool(more)), MARRIED), (MARRIED,), game.hands[2])
    return st.apply(game, st.Play(SECRET._replace(write_in=bool(more)), **more))


@pytest.mark.parametrize("writing", [{}, {"text": "a secret owl"}])
def test_a_face_down_filler_is_in_no_other_view_event_or_hint(writing):
    played = secret_played(**writing)
    for game in (played, st.apply(played, st.Play(MARRIED))):
        for view in (st.view(game, 1), st.view(game, 2), st.onlooker_view(game)):
            shown = repr((view, view.story.text, view.story.parts_for(MARRIED), view.moves and st.hint(view)))
            assert not [word for word in ("secret", "Yakov", "🐂", "write_in=True") if word in shown]
            assert view.story.star is None and view.story.fills[0].card.id is None
            assert view.story.segments[0].parts[-1].face_down


def test_its_player_sees_a_face_down_filler_but_the_star_waits_for_the_show():
    game = st.apply(secret_played(), st.Play(MARRIED))
    assert st.view(game, 0).story.text.endswith("a secret yak I married the star beside _____.")
    last = st.Play(held(game, "F"))
    assert st.reveals(game, last)
    assert "I married Yakov" in st.onlooker_view(st.apply(game, last)).finished[0].text
    assert "I married Yakov" in st.onlooker_view(st.end_now(game)).story.text


def applauding(**rules):
    return play(laid_out("F", "E0", "F", story="S1", applause=True, **rules), "F", "E0")


def test_applause_holds_the_game_and_gives_the_cards_player_two_points():
    game = applauding()
    assert (st.onlooker_view(game).phase, game.scores) == (st.Phase.APPLAUSE, (0, 1, 0))
    assert st.legal_moves(game) == tuple(map(st.Applaud, (Place(0), Place(0, 0), Place(1), None)))
    assert st.view(game, 1).refusal(st.Skip()) is Refusal.APPLAUSE_FIRST
    assert st.onlooker_view(game).refusal(st.Applaud(Place(2))) is Refusal.NOT_IN_THE_STORY
    after = st.apply(game, st.Applaud(Place(0, 0)))
    assert (after.scores, after.current, after.finished[0].applauded.seat) == ((2, 1, 0), 2, 0)
    assert (after.events[-1].deed, after.events[-1].story) == (Deed.APPLAUDED, 0)
    assert st.why_not(after, st.Applaud()) == "There is no story to applaud just now."
    assert st.load_game(st.dump_game(after)) == after != st.apply(game, st.Applaud())


def test_applause_for_the_last_story_counts_towards_the_win():
    game = applauding(stories=1)
    assert not game.over
    assert st.apply(game, st.Applaud(Place(0, 0))).winners == (0,)
    assert st.apply(game, st.Applaud()).winners == (1,)


def test_applause_needs_two_people_and_points():
    game = st.hand_over(laid_out("S0", "E0", applause=True), 1, st.Level.EASY)
    assert not play(game, "S0", "E0").applauding
    assert st.choose_move(st.view(applauding(), 1), "expert") == st.Applaud()
    with pytest.raises(st.BadSetup, match="Applause gives points"):
        st.Rules(applause=True, opposite_day=True)


def test_the_table_can_change_during_applause():
    game = applauding()
    assert st.leave(game, 0).applauding
    assert (st.leave(game, 1).applauding, st.leave(game, 1).current) == (False, 2)
    assert st.load_game(st.dump_game(st.end_now(game))).ending is Ending.AGREED
    assert st.apply(st.end_after_story(game, story=0), st.Applaud()).ending is Ending.AGREED


@pytest.mark.parametrize("slip_in", [False, True])
def test_a_short_story_takes_three_bridges(slip_in):
    game = play(laid_out("B0 F", "B0 E0", story="S0 B0 B0", short_stories=True, slip_in=slip_in), "B0")
    assert st.view(game, 1).refusal(st.Play(held(game, "B0"))) is Refusal.ENOUGH_BRIDGES


def test_with_nothing_that_fits_the_oldest_card_is_traded_and_the_turn_goes_on():
    game = laid_out("E0", "S0 B0", pile="B0 E0 F F", story="S1", short_stories=True, hand_size=2)
    after = play(game, "E0")
    assert (after.current, after.hand) == (1, (game.hands[1][1], game.pile[2]))
    assert after.pile == (game.pile[0], game.pile[1], game.pile[3], game.hands[1][0])
    assert after.events[-1][:4] == (1, Deed.TRADED, None, 1)
    assert st.drawn_since(game, after, 1) == (game.pile[2],)


def test_on_opposite_day_a_short_story_still_makes_a_player_draw():
    game = laid_out("E0", "S0", pile="B0 F", story="S1", short_stories=True, opposite_day=True)
    assert play(game, "E0").scores == (0, 3)


def test_the_party_preset_keeps_the_variant():
    assert st.party_rules(st.Rules(revenge=True)) == st.Rules(
        revenge=True, write_ins=True, face_down=True, applause=True, short_stories=True
    )


def counted_again(game, seat, feat):
    """From the game itself, and in another way than the awards count."""
    told = game.finished
    stories = [game.story, *[each.story for each in told]]
    laid = [segment.card for story in stories for segment in story.segments if segment.seat == seat]
    fills = [fill for story in stories for fill in story.fills if fill.seat == seat]
    kinds = [card.kind for card in laid]
    return {
        Feat.APPLAUSE: len([each for each in told if each.applauded and each.applauded.seat == seat]),
        Feat.STARS: len([each for each in told if each.story.fills and each.story.fills[0].seat == seat]),
        Feat.WRITE_INS: len([fill for fill in fills if fill.written]),
        Feat.STORIES: game.stories_by(seat),
        Feat.BIGGEST_STORY: max([each.points for each in told if each.finisher == seat], default=0),
        Feat.STAR_MENTIONS: len([card for card in laid if st.STAR in card.text]),
        Feat.FILLERS: len(fills),
        Feat.BRIDGES: kinds.count(Kind.BRIDGE),
        Feat.STAGES: kinds.count(Kind.STAGE),
        Feat.ENDS: kinds.count(Kind.END),
        Feat.CARDS_GIVEN_UP: len(game.removed[seat]),
    }[feat]


@pytest.mark.parametrize("players", [2, 4, 8])
def test_everybody_gets_an_award_that_is_true(players):
    for seed in range(4):
        game = st.new_game([""] * players, DECK, st.party_rules(), seed)
        while not game.over:
            move = st.legal_moves(game)[0]
            written = isinstance(move, st.Play) and move.card.write_in
            game = st.apply(game, replace(move, text="my own") if written else move)
        awards = st.awards(st.onlooker_view(game))
        assert [award.seat for award in awards] == list(range(players))
        assert len({award.feat for award in awards}) >= min(players, 6)
        for seat, feat, number, most in awards:
            counts = [counted_again(game, each, feat) for each in range(players)]
            assert number == counts.pop(seat) > 0 and most == (number > max(counts))


def test_somebody_who_never_had_a_turn_gets_an_award_too():
    view = st.onlooker_view(play(laid_out("S0", "E0", "F", stories=1), "S0", "E0"))
    assert st.awards(view)[2] == st.Award(2, Feat.LISTENING, 1, False)


def test_somebody_who_left_is_not_said_to_have_heard_the_stories():
    game = play(st.leave(laid_out("S0", "E0", "F", stories=1), 2), "S0", "E0")
    assert st.awards(st.onlooker_view(game))[2] == st.Award(2, Feat.LISTENING, 0, False)


def test_the_favourite_story_is_hearted_or_else_applauded():
    game = laid_out("S0 S0 S0", "E0 E0 E0", applause=True)
    assert st.favourite_story(st.onlooker_view(game)) is None
    for place in (None, Place(0), None):
        game = st.apply(play(game, "S0", "E0"), st.Applaud(place))
    view = st.onlooker_view(game)
    assert st.favourite_story(view) == st.Favourite(1, hearted=False, applauded=True)
    assert st.favourite_story(view, {2}) == st.Favourite(2, hearted=True, applauded=False)
