"""Plots in the storybook, and how the stories of a game are told apart."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from screens.driver import App
from screens.playing import game_in, play_until
from screens.stories import FERRETS, NEIGHBOUR, SWAN, book_of
from storytable_web.kit.widgets.pictures import LIGHTS
from storytable_web.storytime.scenery import scenery_in
from storytable_web.storytime.storybook.export import as_link
from storytable_web.storytime.storybook.storage import STORIES, STORY

FIXTURES = Path(__file__).parents[1] / "fixtures/saves"


def test_a_version_3_story_opens_whole():
    assert STORY.load((FIXTURES / "story-v3.json").read_text("utf-8")) == NEIGHBOUR
    assert STORIES.format.load((FIXTURES / "story-v3-packed.json").read_text("utf-8")) == NEIGHBOUR


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_story_is_packed_only_as_version_3(version):
    kept = STORIES.format.load((FIXTURES / f"story-v{version}.json").read_text("utf-8"))
    stored = json.loads(book_of({"a": kept}).storage.get("storytable:story:a"))
    assert stored["version"] == 3 and "packed" in stored
    assert "packed" not in json.loads(STORY.dump(kept))


def test_a_finished_story_at_the_table_has_its_title():
    app = App("/storytime/quick/1")
    title = game_in(app).story.plot
    play_until(app, "#moment")
    assert title and app.page.one(".table-billing").text == title


def test_a_story_is_named_after_its_plot_and_found_by_it_even_with_a_title():
    app = book_of({"a": NEIGHBOUR, "b": NEIGHBOUR._replace(title="Mine", at=1), "c": SWAN})
    app.type("Search", "trouble door")
    tiles = app.page.all(".storybook-tile")
    assert [(tile.one("h2").text, tile.one(".storybook-billing").text) for tile in tiles] == [
        ("Trouble Next Door", "Starring a furious swan"),
        ("Mine", "Trouble Next Door"),
    ]
    assert [each.attrs["data-emoji"] for each in tiles[0].all(".sticker")] == ["🦢", "🚪", "🚌"]


def test_a_link_carries_the_title_the_scenery_and_the_lines_pictures():
    app = App(as_link(NEIGHBOUR._replace(backdrop="garden sunset"), "")[1:])
    scene = app.page.one(".storybook-scene")
    assert app.page.one("h1").text == "Trouble Next Door" and len(scene.all(".sticker")) == 4
    assert scene.one(".backdrop-garden").one("rect").attrs["fill"] == LIGHTS["sunset"]


@pytest.mark.parametrize(
    ("kept", "expected"),
    [
        (NEIGHBOUR, ["garden", "garden sunset", "garden moonlight"]),
        (SWAN, ["plain", "park", "dusk"]),
        (FERRETS, ["plain", "park", "dusk"]),
    ],
)
def test_stories_of_a_game_that_share_a_plot_or_have_none_get_other_scenery(kept, expected):
    game = SimpleNamespace(finished=[kept.told] * 2, story=kept.story)
    assert [scenery_in(game, number) for number in range(3)] == expected
