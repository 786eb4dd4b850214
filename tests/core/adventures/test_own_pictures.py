"""Drawings, photos, bylines and colours in an adventure."""

import base64

import pytest

from photos_made import photo
from storytable import u
from storytable.drawings import Stroke, write_drawing
from storytable.u import adventures as adv
from storytable.u.adventures.play.saves import adventure_from, source_of
from u_samples import MARROW, rich

HOUSE = write_drawing([Stroke(1, 0, ((50, 200), (200, 50))), Stroke(2, 1, ((80, 200), (80, 350)))])
COVER, FACE, SCENE = photo(1, 900), photo(2, 901), photo(3, 902)
STORY = f""":: Setting
@byline Aunt Nettle
@colours Plum
@picture dusk {COVER}
@hero Wren {FACE}: Action; Studies: Climbing. Says: hello.
@hero Ash {HOUSE}: Thought

:: Start
@picture quay {SCENE}
The goats' bridge sways.
[[Home]]

:: Home
@if not alone: @picture 🐐
@if alone: @picture {HOUSE} {COVER} 🐐
@ending Home
"""


@pytest.mark.parametrize("format", ["", "Harlowe", "SugarCube", "Chapbook", "Snowman"])
def test_a_scene_a_hero_and_a_cover_take_drawings_and_photos(format):
    story = f':: StoryData\n{{"format": "{format}"}}\n\n{STORY}'
    adventure = adv.load(story)
    assert not [
        each for each in adv.check(story).problems if each.scene == "Setting" or "picture" in each.message
    ]
    assert adventure.cover == (COVER, "Aunt Nettle", "plum")
    assert [(hero.name, hero.emoji) for hero in adventure.setting.heroes] == [("Wren", FACE), ("Ash", HOUSE)]
    run = adv.start(adventure)
    assert (run.state.picture, run.text) == (("quay", (SCENE,)), "The goats' bridge sways.")
    assert adventure.scene("Home").lines[1].picture.emoji == (HOUSE, COVER, "🐐")
    assert adv.load_run(adv.dump_run(run)) == run
    assert adv.load(adv.to_twee(adventure)).setting == adventure.setting


def test_a_stored_run_keeps_its_photos_where_storage_can_find_them():
    adventure = adv.load(STORY)
    assert source_of(adventure).split()[1:] == [COVER, FACE, SCENE, COVER]
    assert adventure_from(source_of(adventure)) == adventure


def test_a_campaign_keeps_the_photos_of_its_evening():
    campaign = adv.evenings.begin(rich(1), adv.load(STORY), [MARROW], 1)
    run = adv.evenings.current(u.load_campaign(u.dump_campaign(campaign)))
    assert run.state.picture.emoji == (SCENE,)
    assert run.adventure.cover.picture == COVER


SVG = base64.b64encode(b"<svg xmlns='http://www.w3.org/2000/svg'/>").decode()


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (f"data:image/svg+xml;base64,{SVG}", "is no PNG"),
        (f"data:image/png;base64,{SVG}", "is no PNG"),
        ("photo-12345678", "is no PNG"),
        (HOUSE[:-9], "cut short"),
    ],
)
def test_what_is_no_picture_is_left_out_with_its_cause(picture, cause):
    story = f":: Setting\n@hero Wren {picture}: Action\n\n:: Start\n@picture quay {picture}\n@ending Done"
    assert sum(cause in each.message for each in adv.check(story).problems) == 2
    run = adv.start(adv.load(story))
    assert (run.state.picture, run.heroes[0].name, run.heroes[0].emoji) == (("quay", ()), "Wren", "")


def test_unknown_colours_are_named_and_dice_are_found():
    story = STORY.replace("Plum", "tartan")
    assert any("forest" in each.message for each in adv.check(story).problems)
    assert adv.load(story).cover.colours == ""
    assert not adv.load(story).has_dice
    assert all(each.has_dice for each in adv.builtin().values())
