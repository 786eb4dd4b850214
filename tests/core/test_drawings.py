import math
import random

import pytest

from storytable import drawings
from storytable import storytime as st
from storytable.drawings import MAX_LENGTH, SIDE, Stroke, read_drawing, simplified, write_drawing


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
        ("drawing-end", "stroke 1 has a part missing"),
        ("drawing-10000-10fc-end", "stroke 2 has a part missing"),
        ("drawing-90000-end", "unknown colour"),
        ("drawing-02000-end", "unknown colour or width"),
        ("drawing-00zzz-end", "off the paper"),
        ("drawing-00<b>-end", "the character '<'"),
        ("drawing-00" + "000" * 7000 + "-end", "limit is 20,000"),
    ],
    ids=range(8),
)
def test_a_damaged_one_is_refused_with_its_cause(text, cause):
    assert not st.is_picture(text)
    with pytest.raises(st.BadCard, match=cause):
        st.make_card(st.Kind.FILLER, "a cat", picture=text)
