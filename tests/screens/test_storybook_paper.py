"""Line breaking, the picture and the booklet."""

import random
import re
from collections import Counter

import pytest

from screens.stories import AWKWARD, FERRETS, MARKUP, SWAN, book_of, dealt, many, told
from storytable.storytime.cards.prose import Part, parts_of
from storytable_web.kit.runtime.effects import Print
from storytable_web.storytime.players import YOU
from storytable_web.storytime.storybook import png, routes
from storytable_web.storytime.storybook.booklet_pages import sides
from storytable_web.storytime.storybook.line_breaks import Paragraph, generous_width

STORIES = {"ferrets": FERRETS, "markup": MARKUP, **AWKWARD}


def lines(text, width, *fillers):
    paragraph = Paragraph(parts_of(text, fillers))
    return [paragraph.text[start:end] for start, end in paragraph.lines(width, lambda part: len(part.text))]


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [
        ("one two three", 7, ["one two", "three"]),
        ("a well-known fact", 8, ["a well-", "known", "fact"]),
        ("ah mais non !", 11, ["ah mais", "non !"]),
        ("go abcdefghij on", 4, ["go", "abcd", "efgh", "ij", "on"]),
        ("私は猫です。犬", 5, ["私は猫で", "す。犬"]),
        ("彼は言う「猫」", 5, ["彼は言う", "「猫」"]),
        ("e\u0301" * 3, 3, ["e\u0301"] * 3),
        ("👨‍👩‍👧👍🏽🇯🇵🇬🇧", 3, ["👨‍👩‍👧", "👍🏽", "🇯🇵", "🇬🇧"]),
        ("กาเมน", 3, ["กา", "เมน"]),
    ],
)
def test_where_lines_break(text, width, expected):
    assert lines(text, width) == expected


def test_marks_stay_with_their_filler():
    assert lines("I saw “_____”.", 12, "a cat") == ["I saw “a", "cat”."]


def test_any_text_is_wrapped_whole_and_within_the_width():
    chance = random.Random(1)
    for _ in range(300):
        text = "".join(chance.choices("ab  ,.-“”猫。「א", k=chance.randint(1, 80))).strip()
        width = chance.randint(1, 20)
        wrapped = lines(text, width)
        assert squeezed("".join(wrapped)) == squeezed(text) and all(len(line) <= width for line in wrapped)


class Sketch:
    """A canvas that lists what is written on it."""

    def __init__(self, kept):
        self.written, self.pictures = [], []
        png.as_picture(kept, "21 September 2026").draw(self)

    def resize(self, width, height):
        self.width, self.height = width, height

    def measure(self, text, font):
        return generous_width(Part(text)) * int(re.search(r"(\d+)px", font)[1])

    def box(self, x, y, width, height, radius, colour):
        assert min(width, height, radius) >= 0

    def backdrop(self, name, x, y, width, height):
        self.scenery = name

    def picture(self, picture, x, y, size):
        assert 0 < x < x + size * 1.2 < self.width and y > 0
        self.pictures.append(picture)

    def write(self, text, x, y, font, colour, rtl=False):
        assert x >= 60 and x + self.measure(text, font) <= self.width - 60 and 60 < y < self.height - 60
        self.written.append((y, x, text, font, rtl))


@pytest.mark.parametrize("name", STORIES)
def test_the_picture_holds_every_letter_within_its_margins(name):
    kept = STORIES[name]
    drawn = "".join(text for _, _, text, _, _ in Sketch(kept).written)
    assert Counter(squeezed(kept.name + kept.story.text)) <= Counter(drawn)


def test_right_to_left_cards_run_from_the_right_with_their_fillers_in_place():
    written = Sketch(told(("אני ראיתי את _____ אתמול.", "Mr Bean"), "The end.")).written
    baseline = next(y for y, _, text, font, _ in written if text == "Mr Bean" and "italic" in font)
    line = sorted(each for each in written if each[0] == baseline)
    assert [(text, rtl) for _, _, text, _, rtl in line] == [
        (" אתמול.", True),
        ("Mr Bean", False),
        ("אני ראיתי את ", True),
    ]


@pytest.mark.parametrize(
    "text", ["語" * 70, "W" * 70, ("W" * 17 + " ") * 3 + "W" * 16], ids=["square", "unbroken", "wasteful"]
)
def test_the_longest_picture_fits_a_tablets_canvas(text):
    sketch = Sketch(told(*[text] * png.MAX_CARDS, title="W" * 80))
    assert sketch.width * sketch.height < 4096 * 4096


@pytest.mark.parametrize("length", [4, 8, 20])
def test_folded_sheets_read_in_order(length):
    printed = sides(length, folded=True)
    sheets = list(zip(printed[::2], printed[1::2], strict=True))
    first_half = [page for front, back in sheets for page in (front[1], back[0])]
    second_half = [page for front, back in reversed(sheets) for page in (back[1], front[0])]
    assert first_half + second_half == list(range(length))


def printed(stories, *options):
    app = book_of(stories, routes.booklet(stories))
    for option in options:
        app.tap(option)
    app.tap("Print")
    assert app.did(Print)
    return app.page.one(".print-only").all(".storybook-leaf")


def test_a_booklet_has_every_word_and_its_contents_give_true_page_numbers():
    stories = {id: kept._replace(at=at) for at, (id, kept) in enumerate({**STORIES, **many(25)}.items())}
    pages = printed(stories, "Whole pages")
    text = "".join(passages.text for page in pages for passages in page.all(".storybook-passages"))
    assert squeezed(text) == squeezed("".join(kept.story.text for kept in stories.values()))
    contents = [line for page in pages[1:3] for line in page.all("li")]
    for line, kept in zip(contents, stories.values(), strict=True):
        page = pages[int(line.one("span").text) - 1]
        assert line.one("bdi").text == page.one("h3").text == kept.name
        assert page.one(".storybook-folio").text == line.one("span").text


@pytest.mark.parametrize(
    ("stories", "folded", "flat"), [(1, 4, 1), (2, 4, 3), (3, 8, 5), (5, 8, 7), (6, 12, 8)]
)
def test_how_many_pages(stories, folded, flat):
    chosen = {f"s{number}": dealt(number, bridges=2) for number in range(stories)}
    assert (len(printed(chosen, "Folded")), len(printed(chosen, "Whole"))) == (folded, flat)


def test_a_selection_outlasts_searches_and_coming_back():
    app = book_of({**many(20), "f": FERRETS})
    app.tap("Booklet")
    app.tap("Next")
    assert "at least one" in app.toast
    app.tap("#do-choose-s19")
    app.tap("#do-choose-s18")
    app.tap("#do-choose-s18")
    app.type("Search", "unlicensed wizard")
    app.tap("All")
    app.tap("Next")
    app.type("Title on the cover", "Summer <3")
    app.tap("Include the players’ names")
    assert app.page.one(".storybook-cover").text.startswith("Summer <3 2 stories told by Fox, Owl")
    app.tap("Turn over")
    assert [title.text for title in app.page.all("h3")] == [FERRETS.name, dealt(19).name]
    app.back()
    assert app.find("Search").value == "unlicensed wizard"
    app.type("Search", "")
    assert "2 chosen" in app.text and "checked" in app.find("#do-choose-s19").attrs


def test_a_booklet_has_a_limit():
    app = book_of(many(101))
    app.tap("Booklet")
    app.tap("Newest 100")
    app.tap("Oldest")
    app.tap("#do-choose-s0")
    assert "up to 100 stories" in app.toast and "100 chosen" in app.text


def test_a_story_that_has_gone_is_left_out_of_a_booklet_with_a_word():
    app = book_of(many(2), routes.booklet(["s0", "s1", "gone"]))
    assert "Left out: 1 story" in app.toast and "2 stories" in app.page.one(".storybook-cover").text


@pytest.mark.parametrize(("hours", "paper"), [(-5, "Letter"), (0, "A4"), (9, "A4")])
def test_the_first_guess_at_paper_follows_the_time_zone(hours, paper):
    app = book_of(many(1), routes.booklet(["s0"]), minutes_ahead=hours * 60)
    assert "checked" in app.find(paper).attrs


def test_the_picture_and_the_booklet_carry_the_scene_and_never_say_told_by_you():
    kept = SWAN._replace(players=(YOU, *SWAN.players[1:]))
    sketch = Sketch(kept)
    written = [text for _, _, text, _, _ in sketch.written]
    assert (sketch.scenery, sketch.pictures) == ("street", ["🦢🚨", "🚜💰"])
    assert "but the swan had" in " ".join(map(str.strip, written)) and "You" not in "".join(written)
    _, cover, page, _ = printed({"a": kept}, "Folded", "Include")
    assert (len(cover.all(".sticker")), len(page.all(".sticker"))) == (1, 2)
    assert page.all(".mention") and "Told by me, Owl" in page.text and "You" not in cover.text


def test_a_booklets_options_survive_going_back_for_another_story():
    app = book_of(many(3), routes.choosing(["s0", "s1"]))
    app.tap("Next")
    assert "folded pages are out of order" in app.text
    app.type("Title on the cover", "Summer")
    app.tap("Letter")
    app.tap("Whole pages")
    app.back()
    app.tap("#do-choose-s2")
    app.tap("Next")
    assert app.page.one(".storybook-cover").text.startswith("Summer 3 stories")
    assert "checked" in app.find("Letter").attrs and "out of order" not in app.text
    app.go(routes.booklet(["s2"]))
    assert "Summer" not in app.text
