"""The pad, and a drawing wherever a picture goes."""

import json
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from screens.driver import App
from storytable import storytime as st
from storytable.drawings import MAX_LENGTH, Stroke, read_drawing, write_drawing
from storytable_web.kit.widgets.pictures import drawing_address, sticker
from storytable_web.storytime.deckfiles import EXPORTS, read_deck, read_link, share_link
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.storybook import export
from storytable_web.storytime.storybook.storage import Kept

ROOF, WALL = ((50, 200), (200, 50), (350, 200)), ((80, 200), (80, 350), (320, 350))
HOUSE = write_drawing([Stroke(1, 0, ROOF), Stroke(1, 1, WALL)])
ZIGZAG = tuple((at * 7 % 400, at * at % 400) for at in range(600))
LARGE = write_drawing([Stroke(4, 0, ZIGZAG)])


def stroke(app, points):
    app.send(app.front.one("drawing-pad").attrs["data-input"], value=json.dumps(points))


def draw_house(app):
    app.tap("Red")
    stroke(app, ROOF)
    app.tap("Thick")
    stroke(app, WALL)


def on_the_pad(app):
    return len(app.front.one("drawing-pad").all("svg")[0].children)


def at_the_workshops_pad():
    app = App("/decks")
    app.stock(DECKS, "mine", st.Deck("Mine", ()))
    app.go("/decks/open/mine")
    app.tap(app.find("Filler", ("input",)))
    app.type("Text of", "a house")
    open_pad(app)
    return app


def open_pad(app):
    app.tap("Picture")
    app.tap("Draw your own")


def added(app):
    app.tap("Use this drawing")
    app.tap("Add card")
    return app.saved(DECKS, "mine").cards[-1]


def test_a_card_is_drawn_in_the_workshop():
    app = at_the_workshops_pad()
    app.tap("Use this drawing")
    assert "Draw something first." in app.toast
    draw_house(app)
    stroke(app, [(5, 5)])
    app.tap("Undo the last stroke")
    app.tap("Wipe the pad")
    assert on_the_pad(app) == 0
    app.tap("Undo the last stroke")
    assert added(app).picture == HOUSE
    open_pad(app)
    assert on_the_pad(app) == 0


def test_a_drawing_in_progress_outlasts_closing_and_back():
    app = at_the_workshops_pad()
    draw_house(app)
    app.tap("Close")
    app.go("/about")
    app.back()
    open_pad(app)
    assert added(app).picture == HOUSE


def test_a_full_pad_says_so_and_its_drawing_is_simplified():
    app = at_the_workshops_pad()
    for _ in range(20):
        stroke(app, ZIGZAG)
    assert "The pad is full." in app.toast
    strokes, picture = on_the_pad(app), added(app).picture
    assert len(picture) <= MAX_LENGTH
    assert len(read_drawing(picture)) == strokes > 9


def test_a_sticker_holds_every_point_and_nothing_but_shapes():
    svg = ElementTree.fromstring(unquote(drawing_address(HOUSE).partition(",")[2]))
    left, top, wide, high = map(int, svg.get("viewBox").split())
    assert all(left + 20 < x < left + wide - 20 and top + 20 < y < top + high - 20 for x, y in ROOF + WALL)
    assert {each.tag.partition("}")[2] for each in svg.iter()} == {"svg", "use", "g", "path"}
    assert sticker("drawing-<script>-end") == ""


def deck_with(picture):
    return st.Deck(
        "Art", (st.Card(st.Kind.STAGE, "I saw _____."), st.Card(st.Kind.FILLER, "a house", picture=picture))
    )


def imported(text, form):
    return read_deck(text.encode(), f"Art.{EXPORTS[form].extension}")


@pytest.mark.parametrize("form", EXPORTS)
def test_drawings_go_through_deck_files(form):
    text = EXPORTS[form].write(deck_with(LARGE))
    assert imported(text, form).deck() == deck_with(LARGE)
    too_long = imported(text.replace(LARGE, write_drawing([Stroke(4, 0, ZIGZAG)] * 3)), form).deck()
    assert len(read_drawing(too_long.cards[1].picture)) == 3
    assert "cut short" in repr(imported(text.replace(LARGE, LARGE[:900]), form))


def test_drawings_go_through_deck_links():
    link = share_link(deck_with(LARGE), "https://example.org/")
    assert read_link(link.rpartition("/")[2]).deck() == deck_with(LARGE)


def test_a_story_carries_its_drawing_in_a_link_and_a_blog_but_not_in_plain_text():
    together = st.begin_together(deck_with(LARGE)).pick(0).pick(0).write("The end.")
    kept = Kept(together.finished, (st.Player("everybody"),), "Art", 0)
    assert export.from_link(export.as_link(kept, "").rpartition("/")[2]).pictures == [LARGE]
    assert "<img" in export.as_snippet(kept, "today", "")
    assert "drawing-" not in export.as_snippet(kept, "today", "") + export.as_text(kept, "today")
