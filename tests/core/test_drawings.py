import math
import random

import pytest

from core.storytime_tables import laid_out
from storytable import StorytableError, drawings
from storytable import storytime as st
from storytable.drawings import MAX_LENGTH, SIDE, Stroke, read_drawing, simplified, write_drawing
from storytable.storytime.solo.review import played_back


def ring(radius, points=200):
    turns = [2 * math.pi * at / points for at in range(points + 1)]
    return tuple((round(200 + radius * math.cos(t)), round(200 + radius * math.sin(t))) for t in turns)


def scribbles(seed, strokes, points):
    chance = random.Random(seed)

    def points_at_random():
        return tuple((chance.randrange(SIDE), chance.randrange(SIDE)) for _ in range(points))

    return tuple(Stroke(chance.randrange(8), chance.randrange(2), points_at_random()) for _ in range(strokes))


def test_a_stored_drawing_keeps_its_meaning():
    strokes = (Stroke(1, 0, ((0, 0), (399, 399))), Stroke(7, 1, ((1, 2),)))
    assert write_drawing(strokes) == "drawing-10000fcd-7106U-end"
    assert read_drawing("drawing-10000fcd-7106U-end") == strokes
    assert list(drawings.COLOURS)[:8] == [
        "Black",
        "Red",
        "Yellow",
        "Green",
        "Blue",
        "Purple",
        "Pink",
        "Brown",
    ]


def test_a_point_off_the_paper_goes_on_its_edge():
    assert read_drawing(write_drawing([Stroke(0, 0, ((-5, 900),))]))[0].points == ((0, 399),)


@pytest.mark.parametrize(("strokes", "points"), [(1, 3000), (30, 50), (150, 9), (700, 2), (900, 1)])
def test_one_past_the_limit_is_simplified(strokes, points):
    long = write_drawing(scribbles(1, strokes, points))
    assert not st.is_picture(long)
    picture = st.make_card(st.Kind.FILLER, "a mess", picture=long).picture
    assert st.is_picture(picture)
    assert len(picture) <= MAX_LENGTH < len(long)
    assert len(read_drawing(picture)) == min(strokes, drawings.MAX_STROKES)
    assert simplified(picture) == picture


def test_a_simplified_ring_is_still_round():
    radii = range(40, 200, 10)
    kept = read_drawing(simplified(write_drawing([Stroke(0, 0, ring(radius)) for radius in radii])))
    for radius, stroke in zip(radii, kept, strict=True):
        for (x, y), (next_x, next_y) in zip(stroke.points, stroke.points[1:], strict=False):
            assert radius - math.dist((200, 200), ((x + next_x) / 2, (y + next_y) / 2)) < 4


def test_thinning_keeps_the_tips_of_a_stroke_that_doubles_back():
    there_and_back = Stroke(0, 0, ((0, 0), (50, 0), (100, 0), (50, 0), (10, 0)))
    assert drawings.thinned([there_and_back])[0].points == ((0, 0), (100, 0), (10, 0))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("drawing-10000fcd", "cut short"),
        ("drawing-end", "stroke 1 cannot be read"),
        ("drawing-10000-10fc-end", "stroke 2 cannot be read"),
        ("drawing-90000-end", "stroke 1 cannot be read"),
        ("drawing-02000-end", "stroke 1 cannot be read"),
        ("drawing-00zzz-end", "stroke 1 cannot be read"),
        ("drawing-00<b>-end", "stroke 1 cannot be read"),
        ("drawing-00" + "000" * 7000 + "-end", "limit is 20,000"),
    ],
    ids=range(8),
)
def test_a_damaged_one_is_refused_with_its_cause(text, cause):
    assert not st.is_picture(text)
    with pytest.raises(st.BadCard, match=cause):
        st.make_card(st.Kind.FILLER, "a cat", picture=text)


DOT = "drawing-7106U-end"


def with_a_drawn_filler():
    """The game before, the plain move, and the game after the same card was drawn on instead."""
    game = st.new_game(["Fox", "Owl"], st.builtin_deck("plain"), st.party_rules(), seed=2)
    while True:
        move = st.legal_moves(game)[0]
        if isinstance(move, st.Play) and move.card.kind is st.Kind.FILLER and not move.card.write_in:
            return game, move, st.apply(game, st.Play(move.card, move.place, "a dot", DOT))
        game = st.apply(game, move)


def test_a_filler_that_is_drawn_on_is_the_same_card_to_the_rules():
    before, move, drawn = with_a_drawn_filler()
    plain = st.apply(before, move)
    assert (drawn.hands, drawn.pile, drawn.points, drawn.log) == (
        plain.hands,
        plain.pile,
        plain.points,
        plain.log,
    )
    assert (drawn.story.star.text, drawn.story.star.picture) == ("a dot", DOT)
    assert DOT not in repr(st.view(drawn, 1 - before.current))
    assert list(played_back(drawn))[-1][1].picture == DOT


def test_a_drawing_is_saved_once_and_checked_when_it_is_read():
    *_, game = with_a_drawn_filler()
    saved = st.dump_game(game)
    assert saved.count(DOT) == 1
    assert st.load_game(saved) == game
    with pytest.raises(StorytableError, match="cut short"):
        st.load_game(saved.replace(DOT, DOT[:-1]))


def test_swapping_a_write_in_takes_its_drawing_too():
    *_, game = with_a_drawn_filler()
    swapped = st.swap_card(game, game.story.star.as_played, st.Card(st.Kind.FILLER, "a yak"))
    assert DOT not in st.dump_game(swapped)


@pytest.mark.parametrize(
    ("write_ins", "text", "picture", "why"),
    [
        (False, "mine", "", "Only a write-in"),
        (True, None, DOT, "no text"),
        (True, "mine", DOT[:-1], "cut short"),
    ],
)
def test_what_cannot_be_drawn_on_says_why(write_ins, text, picture, why):
    game = laid_out("F", "F", story="S1", write_ins=write_ins)
    assert why in st.why_not(game, st.Play(game.hand[0], None, text, picture))
