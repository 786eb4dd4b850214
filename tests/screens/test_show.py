"""The show, as the storybook and a shared link play it."""

from itertools import pairwise

import pytest

from screens.driver import App
from screens.stories import AWKWARD, MARKUP, NEIGHBOUR, SWAN, book_of, dealt
from sitebuild import looks
from storytable.storytime import Story
from storytable_web.kit.runtime.effects import Announce, Focus, Hush, Speak
from storytable_web.kit.storage.settings import SETTINGS, Settings
from storytable_web.storytime.show import points_after
from storytable_web.storytime.staging import on_stage
from storytable_web.storytime.storybook.export import as_link

LINES = [segment.text for segment in SWAN.story.segments]


def showing(kept=SWAN, by="Play the show", **device):
    app = book_of({"a": kept}, "/storybook/story/a", **device)
    app.tap(by)
    return app


def line(app):
    return app.page.one(".show-line").text


def cast(app):
    """Each actor's picture or words, and where it is: in front, behind or leaving."""

    def where(actor):
        return (
            "leaving"
            if actor.all(".show-leave")
            else "behind"
            if "behind" in actor.attrs["class"]
            else "front"
        )

    return {
        actor.text or actor.all(".sticker")[0].attrs["data-emoji"]: where(actor)
        for actor in app.page.all(".show-actor")
    }


def voice_reaches(app, number):
    app.loop.send(app.did(Speak)[-1].message.given(number))


def test_each_line_is_shown_and_announced_while_its_fillers_enter():
    app, seen = showing(), []
    assert app.page.all(".backdrop-street") and app.did(Focus)[-1].id == "show-next"
    for text in LINES:
        assert line(app) == app.did(Announce)[-1].text == text
        seen.append((cast(app), app.page.one(".show-progress").text))
        app.tap("#show-next")
    assert seen == [
        ({"🦢": "front"}, "1 point so far"),
        ({"🦢": "front"}, "1 point so far"),
        ({"🦢": "front", "🚜": "front"}, "2 points so far"),
        ({"🦢": "front", "🚜": "behind", "my own words": "front"}, "3 points"),
    ]
    assert app.page.one(".prose").text == SWAN.story.text
    assert app.did(Focus)[-1].id == app.find("Play the show").attrs["id"]


def test_a_plot_opens_on_its_title_and_each_line_brings_its_picture_on_and_takes_the_last_one_off():
    app = showing(NEIGHBOUR)
    assert line(app) == app.did(Announce)[-1].text == "Trouble Next Door" and app.page.all(".backdrop-garden")
    assert cast(app) == {"🏡": "front"} and "swan" not in app.page.one("#show").text
    app.tap("Begin")
    assert cast(app) == {"🏡": "leaving", "🚪": "front", "🦢": "front"}
    app.tap("Next line")
    assert cast(app) == {"🚪": "leaving", "🚌": "front", "🦢": "front"}
    assert app.page.all(".show-flee") and app.page.all(".show-chase")
    for _ in range(3):
        app.tap("Previous line")
    assert line(app) == "Trouble Next Door"


def test_the_voice_reads_the_title_first():
    app = showing(NEIGHBOUR, by="Read aloud", has_voice=True)
    assert app.did(Speak)[-1].parts == ("Trouble Next Door", *LINES)
    voice_reaches(app, 1)
    assert line(app) == LINES[0]


def test_the_star_never_does_the_same_twice_running_and_every_move_has_its_animation():
    styles, moves = looks.styles(), set()
    for kept in (NEIGHBOUR, AWKWARD["short"], *map(dealt, range(40)), AWKWARD["long"]):
        lines = [on_stage(kept.story, line) for line in range(len(kept.story.segments))]
        stars = [actor.move for actors in lines for actor in actors if actor.sign]
        assert len(stars) == len(lines) - 1 or not kept.story.fills
        assert all(one != other for one, other in pairwise(stars))
        assert all(len({actor.id for actor in actors}) == len(actors) for actors in lines)
        moves |= {actor.move.removeprefix("leave show-") for actors in lines for actor in actors}
    assert len(moves) >= 25
    assert [move for move in moves if f"@keyframes show-{move} " not in styles] == []


def test_it_goes_back_no_further_than_its_first_line_and_one_tap_skips_it():
    app = showing()
    app.tap("Next line")
    app.tap("Previous line")
    app.tap("Previous line")
    assert line(app) == LINES[0]
    skip = app.find("Skip to the end").attrs["data-tap"]
    for _ in range(2):
        app.send(skip)
    assert not app.page.all("#show") and len(app.did(Hush)) == 1


def test_the_voice_leads_follows_a_tap_and_ends_the_show():
    app = showing(by="Read aloud", has_voice=True)
    voice_reaches(app, 1)
    app.tap("Next line")
    assert (line(app), app.did(Speak)[-1].parts) == (LINES[2], tuple(LINES[2:]))
    voice_reaches(app, 1)
    voice_reaches(app, -1)
    assert line(app) == LINES[3]
    app.wait()
    assert not app.page.all("#show")


def test_a_voice_that_fails_or_is_sent_back_does_not_end_the_show():
    app = showing(by="Read aloud", has_voice=True)
    voice_reaches(app, 3)
    voice_reaches(app, -1)
    app.tap("Previous line")
    voice_reaches(app, -1)
    app.wait()
    assert line(app) == LINES[2] and app.find("Read aloud")


@pytest.mark.parametrize("has_voice", [True, False])
def test_the_setting_turns_the_voice_on_where_there_is_one(has_voice):
    app = book_of({"a": SWAN}, "/storybook/story/a", has_voice=has_voice)
    app.stock(SETTINGS, "device", Settings(read_aloud=True))
    app.tap("Play the show")
    assert (line(app), bool(app.did(Speak))) == (LINES[0], has_voice)


def test_a_link_replays_it_with_its_backdrop_and_in_its_language():
    french = SWAN._replace(told=SWAN.told._replace(story=Story(SWAN.story.segments, "fr")), backdrop="orbit")
    app = App(as_link(french, "")[1:], has_voice=True)
    assert app.page.one(".prose").attrs["lang"] == "fr"
    app.tap("Read aloud")
    assert app.did(Speak)[-1].language == app.page.one("#show-line-0").attrs["lang"] == "fr"
    assert app.page.all(".backdrop-orbit") and "🦢" in cast(app)


def test_points_count_as_the_variant_scored_them():
    def running(**changes):
        return [points_after(SWAN.told._replace(**changes), lines) for lines in range(1, 5)]

    assert running() == [1, 1, 2, 3]
    assert running(points=4, victim=1, penalty=3) == [1, 2, 3, 4]
    assert running(points=0) == [0, 0, 0, 0]


@pytest.mark.parametrize("kept", [MARKUP, dealt(3), *AWKWARD.values()], ids=["markup", "dealt", *AWKWARD])
def test_any_story_plays_to_its_end_on_a_stage_that_never_crowds(kept):
    app = showing(kept)
    for segment in kept.story.segments:
        assert line(app) == segment.text and len(app.page.all(".show-actor")) <= 11
        app.tap("#show-next")
    assert not app.page.all("#show")
