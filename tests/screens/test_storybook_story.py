"""A story's own screen, and the ways that it leaves."""

import base64
import html
import json
import zlib
from pathlib import Path
from unittest.mock import Mock

import pytest

from screens.driver import App, Parser
from screens.stories import AWKWARD, FERRETS, MARKUP, SWAN, book_of, dealt, many, told
from storytable.storytime import Player
from storytable_web.kit.links import MAX_UNPACKED, pack, unpack
from storytable_web.kit.runtime.effects import Copy, Download, DrawPicture, Hush, Speak
from storytable_web.storytime.players import YOU
from storytable_web.storytime.storybook.storage import STORIES, STORY
from storytable_web.u.storage import CAMPAIGNS

LINK = (Path(__file__).parent.parent / "fixtures/saves/story-link-v1.txt").read_text().strip()
EVERY = pytest.mark.parametrize("kept", [MARKUP, *AWKWARD.values()], ids=["markup", *AWKWARD])


def reading(kept=FERRETS, **device):
    return book_of({"a": kept}, "/storybook/story/a", **device)


def copied(app, way, names=True):
    if names:
        app.tap("Include the players’ names")
    app.tap(way)
    shown = app.front.one("#outgoing").value
    app.tap("Copy")
    assert app.did(Copy)[-1].text == shown
    return shown


def test_the_page_has_the_date_the_deck_and_who_played_what():
    app = reading()
    assert app.page.one("h1").text == "Forty damp ferrets"
    assert "21 September 2026 · Everyday Chaos" in app.text and "Hare finished it, for 3 points." in app.text
    feet = [foot.text.removeprefix("Played by ") for foot in app.page.all(".foot")]
    assert feet == ["Fox · Owl", "Hare", "Quill · Fox · Owl", "Hare"]


def test_the_date_is_the_readers_own():
    assert "22 September 2026" in reading(minutes_ahead=12 * 60).text


def test_reading_aloud_follows_the_cards_and_can_be_stopped():
    app = reading(has_voice=True)
    app.tap("Read aloud")
    assert " ".join(app.did(Speak)[-1].parts) == FERRETS.story.text
    app.loop.send(app.did(Speak)[-1].message.given(1))
    assert "Three Tuesdays" in app.page.one(".show-line").text
    app.tap("Stop reading")
    assert app.did(Hush) and app.find("Read aloud")


def test_with_no_voice_the_button_explains():
    app = reading()
    app.tap("Read aloud")
    assert "no voice of its own" in app.toast and not app.did(Speak)


def test_a_title_can_be_given_cancelled_and_taken_away():
    app = reading()
    for typed, button, title in [
        ("  King\tfor a day ", "Save", "King for a day"),
        ("Never mind", "Cancel", "King for a day"),
        ("x" * 500, "Save", "x" * 80),
        (" ", "Save", "Forty damp ferrets"),
    ]:
        app.tap("Change the title")
        app.type("Title", typed)
        app.tap(button)
        assert app.page.one("h1").text == app.saved(STORIES, "a").name == title
    assert app.saved(STORIES, "a") == FERRETS


def test_turning_to_other_stories_stays_among_the_favourites():
    stories = {id: kept._replace(favourite=id in ("s0", "s3")) for id, kept in many(5).items()}
    app = book_of(stories)
    app.tap("Favourites")
    app.tap("#do-read-s3")
    assert "Newer story" not in app.text
    app.tap("Older story")
    assert app.page.one(".prose").text == stories["s0"].story.text and "Older story" not in app.text


@pytest.mark.parametrize("others", [0, 2])
def test_a_story_deleted_from_its_page_can_be_brought_back_from_the_list(others):
    app = book_of({"a": FERRETS, **many(others)}, "/storybook/story/a")
    app.tap("Delete this story")
    assert app.saved(STORIES, "a") is None and app.page.one("h1").text == "Storybook"
    app.tap("Undo")
    assert app.saved(STORIES, "a") == FERRETS and app.find("Forty damp ferrets")


def test_as_text():
    app = reading(FERRETS._replace(title="A/B: why?"))
    text = copied(app, "Text")
    assert text.split("\n\n") == [
        "A/B: why?",
        FERRETS.story.text,
        "Told by Fox, Owl, Hare and Quill\n21 September 2026 · Everyday Chaos\n",
    ]
    app.tap("Save as a file")
    assert app.did(Download)[-1][:2] == ("A B why.txt", text)


@EVERY
def test_a_link_shows_the_story_and_keeps_it_only_when_asked_and_only_once(kept):
    address, _, route = copied(reading(kept._replace(favourite=True)), "Link").partition("#")
    assert address == "https://example.org/storytable/"
    friend = App(route)
    assert friend.page.one(".prose").text == kept.story.text and not friend.storage.values
    friend.tap("Keep it in my storybook")
    there = friend.route
    assert friend.saved(STORIES, there.rpartition("/")[2]) == kept
    friend.go(route)
    friend.tap("Open it there")
    assert friend.route == there and len(friend.storage.values) == 1


@pytest.mark.parametrize("link", [LINK, LINK + ".", LINK + ")", f"{LINK[:90]}%0D%0A{LINK[90:]}"])
def test_a_version_1_link_opens_as_mail_delivers_it(link):
    app = App(link)
    assert (app.page.one("h1").text, app.page.one(".prose").text) == ("King for a day", FERRETS.story.text)


def changed(**members):
    return pack(json.dumps({**STORY.data(FERRETS), **members}))


def bomb():
    return base64.urlsafe_b64encode(zlib.compress(b" " * (50 * MAX_UNPACKED))).decode().rstrip("=")


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (LINK.rpartition("/")[2][:-20], "damaged or was cut short"),
        ("%E2%98%83", "damaged or was cut short"),
        (bomb(), "more than the limit of 1 MB"),
        (pack(STORY.dump(dealt(1, bridges=400))), "the limit for a link is 300"),
        (pack("[" * 9000), "nested deeper"),
        (pack('{"format":"storytable/deck"}'), "Expected: Story"),
        (changed(version=STORY.version + 1), "newer Storytable"),
        (changed(players=[]), "“players” is damaged"),
        (changed(finisher=9), "should be at most 3"),
        (changed(story=[]), "It is damaged"),
        (changed(at=10**30), "should be at most"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_says_what_is_wrong(code, reason):
    app = App(f"/storybook/shared/{code}")
    assert reason in app.text and not app.storage.values


def test_a_story_too_long_for_a_link_or_a_picture_says_so_and_still_leaves_as_text():
    kept = dealt(1, bridges=400)
    app = reading(kept)
    app.tap("Link")
    assert "the limit for a link" in app.toast
    app.tap("Picture")
    assert "too long for one picture" in app.toast and not app.did(DrawPicture)
    assert kept.story.text in copied(app, "Text")


def test_only_a_long_link_carries_a_warning():
    for kept, warned in (FERRETS, False), (dealt(1, bridges=90), True):
        app = reading(kept)
        app.tap("Link")
        assert ("may cut it short" in app.front.text) == warned


@EVERY
def test_the_snippet_is_one_inert_line_that_says_the_story(kept):
    snippet = copied(reading(kept), "Blog")
    assert snippet.isascii() and not set(snippet) & set("\n[]{}*`")
    page = Parser(snippet.replace("<br>", " ")).root
    assert {each.tag for each in page.walk()} <= {"figure", "figcaption", "p", "b", "mark", "bdi", "a", "div"}
    assert {name for each in page.walk() for name in each.attrs} - {"aria-hidden"} == {"style", "dir", "href"}
    assert [each.text for each in page.all("p")] == [kept.name, kept.story.text]
    assert kept.deck in page.one("figcaption").text and kept.tellers[0] in page.one("figcaption").text


def adventure_from(kept):
    app = reading(kept)
    app.tap("Play this story in -U-")
    app.tap("Start the campaign")
    (entry,) = app.loop.store.entries(CAMPAIGNS.name)
    return app, app.saved(CAMPAIGNS, entry.id).stories[0]


def test_a_story_becomes_an_adventure():
    app, story = adventure_from(FERRETS)
    assert app.route.startswith("/u/story/")
    assert story.title == "Forty damp ferrets"
    assert story.beginning == "On my first day as king, I was handed forty damp ferrets."
    assert story.facts == (
        "Three Tuesdays passed, all at once.",
        "An unlicensed wizard blamed “Grandma’s café”.",
    )
    assert [each.who for each in story.motives] == [
        "Forty damp ferrets",
        "An unlicensed wizard",
        "Grandma’s café",
    ]
    assert story.ending == "And that is why I am banned from the library."


def test_back_and_reloading_make_no_second_adventure():
    app, _ = adventure_from(FERRETS)
    app.reload()
    app.back()
    assert app.route == "/storybook/story/a"
    app.tap("Play this story in -U-")
    app.reload()
    assert len(app.loop.store.entries(CAMPAIGNS.name)) == 1


@EVERY
def test_any_story_makes_an_adventure_that_can_be_opened_again(kept):
    _, story = adventure_from(kept)
    assert story.beginning[:50] == kept.story.segments[0].text[:50]


def test_a_story_with_no_words_still_has_a_heading():
    assert reading(told("", "")).page.one("h1").text == "A story"


def test_nothing_that_leaves_the_device_was_told_by_you():
    kept = told("It began.", "It ended.", players=(YOU, Player("Quill")))
    assert "Told by me and Quill" in copied(reading(kept), "Text")
    assert "You" not in copied(reading(kept), "Blog")
    sent_long_ago = f"/storybook/shared/{pack(STORY.dump(kept))}"
    for route in (copied(reading(kept), "Link").partition("#")[2], sent_long_ago):
        text = App(route).page.one("article").text
        assert "A friend" in text and "You" not in text


def test_names_stay_on_the_device_unless_they_are_ticked_in():
    kept = told("It began.", "It ended.", players=(Player("Annika"), Player("Bartek", "easy")))
    for names in (False, True):
        sent = [copied(reading(kept), way, names) for way in ("Text", "Blog", "Link")]
        sent[-1] = unpack(sent[-1].rpartition("/")[2])
        app = reading(kept)
        if names:
            app.tap("Include")
        app.tap("Picture")
        canvas = Mock(measure=lambda text, font: len(text))
        app.did(DrawPicture)[-1].draw(canvas)
        app.tap("Print")
        if names:
            app.tap("Include")
        for each in (*sent, str(canvas.write.call_args_list), app.text):
            assert ("Annika" in each, "Bartek" in each) == (names, names)


def test_the_star_and_the_pictures_leave_with_the_story():
    for way in ("Text", "Blog"):
        text = html.unescape(copied(reading(SWAN), way))
        assert "🦢🚨 🚜💰" in text and "the swan" in text and "⟨" not in text
