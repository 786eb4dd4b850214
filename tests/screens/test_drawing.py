"""The pad, and a drawing wherever a picture goes."""

import json
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from core.storytime_tables import laid_out
from screens.driver import App
from screens.playing import at_table, game_in, hand
from storytable import storytime as st
from storytable.drawings import MAX_LENGTH, Stroke, read_drawing, write_drawing
from storytable_web.kit.widgets.pictures import drawing_address, sticker
from storytable_web.storytime.deckfiles import EXPORTS, read_deck, read_link, share_link
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.storybook import export
from storytable_web.storytime.storybook.storage import Kept
from storytable_web.storytime.workshop.routes import save_write_ins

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


def test_any_filler_is_turned_over_and_drawn_and_then_kept():
    game = laid_out("F F B0", "F", story="S2", write_ins=True)
    app = at_table(game, open_hands=True)
    app.tap(hand(app)[1])
    app.tap("Draw or write your own")
    draw_house(app)
    app.tap("Play it")
    assert "read aloud" in app.toast
    app.send(app.front.attrs["data-cancel"])
    app.go("/")
    app.back()
    app.tap(hand(app)[1])
    app.tap("Draw or write your own")
    app.tap("Next blank")
    app.type("Your Filler", "our house")
    app.tap("Play it")
    assert game_in(app).story.segments[0].fills == (None, st.Fill(game.hand[1], 0, "our house", drawn=HOUSE))
    assert app.page.one("#chain").all("img")[0].attrs["src"] == drawing_address(HOUSE)
    app.go(save_write_ins("g"))
    app.tap("Keep 1 Filler")
    assert app.saved(DECKS, app.route.rpartition("/")[2]).cards[0].picture == HOUSE


@pytest.mark.parametrize(("story", "write_ins"), [("S1", False), ("S0", True)])
def test_drawing_is_offered_only_with_write_ins_and_a_blank(story, write_ins):
    app = at_table(laid_out("F B0", "F", story=story, write_ins=write_ins), open_hands=True)
    assert hand(app) and not app.page.all(".table-own")


def test_a_room_draws_and_can_take_its_drawing_back():
    app = App("/storytime/together")
    app.tap("#do-pick-0")
    while not app.page.one(".together-story").all(".blank"):
        app.tap(app.page.all("#do-pick-0")[0])
    app.tap("D Our own words")
    draw_house(app)
    app.type("Our own words", "our school")
    app.tap("Use these words")
    assert app.page.one(".together-story").one("img").attrs["src"] == drawing_address(HOUSE)
    app.tap("Take back")
    app.tap("D Our own words")
    assert on_the_pad(app) == 2
