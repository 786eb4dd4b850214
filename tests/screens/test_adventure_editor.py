"""Writing an adventure, as an author would."""

import random

import pytest

from screens import stories
from screens.driver import App
from storytable.drawings import Stroke, write_drawing
from storytable.u import adventures as adv
from storytable.u.adventures.editing.draft import adventure_of
from storytable_web.kit.runtime.effects import Download, Insert
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets import forms
from storytable_web.storytime.storybook.storage import STORIES
from storytable_web.u.adventures.storage import ADVENTURES, adventure_at
from storytable_web.u.editor import update

WORDS = "The words of the scene"


def new_adventure(**device):
    app = App("/u/adventures", **device)
    app.tap("Write your own")
    app.tap("Start with an empty page")
    return app


def editing(adventure):
    app = App()
    app.stock(ADVENTURES, "abc", adventure)
    app.go("/u/edit/abc")
    return app


def stored(app):
    """What another tab would find, without waiting for a pause."""
    return adventure_at(App(storage=app.storage).loop.store, app.loop.model.id)


def last(app, name):
    return [each for each in app.front.all("textarea") if each.name == name][-1]


def add_choice(app, words):
    app.tap("#do-add-choice")
    app.type(last(app, "A choice"), words)


def end_here(app, words, title):
    app.type(WORDS, words)
    app.tap("Make this an ending")
    app.type("An ending", title)


def open_scene(app, name):
    app.tap(next(each for each in app.page.all(".editor-node") if each.one("b").text == name))


def fridge():
    app = new_adventure()
    app.type(WORDS, "The fridge hums.")
    add_choice(app, "Open it")
    app.tap("New scene")
    app.type(WORDS, "‹the hero› finds a spoon.")
    app.tap("Something happens")
    app.tap("They find a clue")
    app.type("A clue or a thing", "A silver spoon")
    app.tap("A roll")
    app.type("What does the hero try?", "Grab the jar")
    app.tap("Add the roll")
    app.tap("Success: new scene")
    end_here(app, "Sticky.", "Toast for all")
    app.tap("A good ending")
    app.tap("Back to Open it")
    app.tap("Failure: new scene")
    end_here(app, "Cold.", "Frozen")
    return app


def test_a_story_with_a_roll_a_clue_and_two_endings_is_made_by_tapping_and_shows_no_syntax():
    app = fridge()
    app.wait()
    report = adv.check(stored(app).twee)
    assert report.problems == () and "Nothing left to finish" in app.text
    assert report.adventure.endings == (adv.Ending("Toast for all", True), adv.Ending("Frozen"))
    run = adv.start(report.adventure)
    run = adv.choose(run, adv.choices(run)[0])
    assert run.text == "Ash finds a spoon." and [each.text for each in run.known] == ["A silver spoon"]
    assert adv.choose(run, adv.choices(run)[0], "112 112").ending == "Toast for all"
    for name in report.adventure.passages:
        open_scene(app, name)
        assert not [sign for sign in ("[[", "@", "::", "{") if sign in app.text]


def test_every_keystroke_outlasts_a_reload_and_stores_only_its_scene():
    app = editing(adv.builtin()["bell"])
    whole = app.storage.values["storytable:adventure:abc"]
    app.type(app.page.all(".editor-prose")[0], "Just typed ")
    assert app.page.all(".editor-prose")[0].value == "Just typed "
    assert app.storage.values["storytable:adventure:abc"] == whole
    assert len(app.storage.values["storytable:writing:abc"]) < len(whole) / 10
    assert "Just typed" in stored(app).twee
    app.reload()
    assert app.page.all(".editor-prose")[0].value == "Just typed"
    app.wait()
    assert "Just typed" in app.saved(ADVENTURES, "abc").twee


def test_a_second_tab_follows_the_typing_without_writing_back():
    app = new_adventure()
    other = App(app.route, app.storage)
    app.type(WORDS, "A door")
    before = dict(app.storage.values)
    other.loop.storage_changed(f"storytable:writing:{app.loop.model.id}")
    assert other.find(WORDS).value == "A door" and app.storage.values == before


def test_changes_to_an_earlier_copy_are_not_laid_over_one_that_replaced_it():
    app = editing(adv.builtin()["bell"])
    app.type(app.page.all(".editor-prose")[0], "Just typed")
    app.stock(ADVENTURES, "abc", adv.builtin()["bridge"])
    assert stored(app) == adv.builtin()["bridge"]


def test_looking_at_every_scene_changes_nothing():
    app = editing(adv.builtin()["bridge"])
    before = dict(app.storage.values)
    for name in adv.builtin()["bridge"].passages:
        app.loop.send(tap(update.open_scene, name))
        assert not app.page.all(".editor-kept")
    app.wait()
    app.tap("Share")
    app.tap("Export as Twee")
    assert app.did(Download)[-1].content == adv.builtin()["bridge"].twee
    assert app.storage.values == before


def test_undo_and_redo_take_a_run_of_typing_as_one_step_even_after_a_pause():
    app = new_adventure()
    for words in "A", "A door":
        app.type(WORDS, words)
    add_choice(app, "Knock")
    app.wait()
    for _ in range(2):
        app.tap("Undo")
    assert stored(app).passages["The beginning"].text == "A door"
    app.tap("Undo")
    assert stored(app).passages["The beginning"].text == ""
    for _ in range(3):
        app.tap("Redo")
    assert stored(app).passages["The beginning"].text == "A door\n[[Knock->]]"


def test_a_renamed_scene_keeps_its_links_and_a_deleted_one_comes_back_after_a_reload():
    app = fridge()
    open_scene(app, "Open it")
    app.tap("#scene-name")
    app.type("Name", "Inside")
    app.tap("Done")
    assert "[[Open it->Inside]]" in stored(app).twee
    app.tap("#scene-name")
    app.tap("Delete this scene")
    app.reload()
    app.wait()
    assert "Leads nowhere yet" in app.text
    app.tap("#editor-beside-list")
    app.tap("Inside Bring it back")
    assert adv.check(stored(app).twee).problems == ()


def test_things_to_finish_lead_to_their_scene():
    app = new_adventure()
    app.type(WORDS, "A door.")
    add_choice(app, "Knock")
    app.tap("New scene")
    app.type(WORDS, "Nobody comes.")
    app.tap("Back to The beginning")
    app.wait()
    assert "1 thing to finish Knock · No way on yet" in app.text
    app.tap("Go there")
    assert app.page.one(".editor-to-finish").text == "This scene has no choice, and is not an ending."


def test_a_choice_can_need_a_clue_and_time_passing_makes_a_clock():
    app = fridge()
    open_scene(app, "The beginning")
    app.tap("Options: A choice")
    app.type("When is it offered?", "not clue 1")
    app.tap("Done")
    assert "Only without: A silver spoon" in app.text
    app.tap("Something happens")
    app.tap("Time passes")
    assert stored(app).setting.clock.scene == "Time runs out"
    assert "@tick 1\n@if not clue 1: [[Open it]]" in stored(app).twee
    app.tap("A name")
    app.tap("‹the hero›")
    assert app.did(Insert)[-1].text == "‹the hero›"


def test_play_from_here_stores_nothing_and_comes_back_with_undo_intact():
    app = fridge()
    open_scene(app, "Open it")
    app.tap("Play from here")
    before = dict(app.storage.values)
    assert "Ash finds a spoon." in app.text
    app.tap("#choice-0")
    app.tap("#roll")
    app.tap("Carry on writing")
    assert app.storage.values == before and app.loop.model.scene == "Open it"
    app.tap("Undo")
    assert "Frozen" not in stored(app).twee


def test_a_run_in_progress_goes_on_after_its_scenes_are_deleted():
    app = fridge()
    editor = app.route
    app.tap("Back")
    app.tap("#do-pick-0")
    app.tap("#choice-0")
    run = app.route
    app.go(editor)
    open_scene(app, "Grab the jar")
    app.tap("#scene-name")
    app.tap("Delete this scene")
    app.go(run)
    app.reload()
    app.tap("#choice-0")
    app.tap("#roll")
    assert app.loop.model.run.over


def test_the_cover_and_the_heroes_are_written_by_their_forms():
    app = new_adventure()
    app.tap("My adventure")
    app.type("Title", "The Fridge")
    app.type("What is it about?", "@x is not a rule")
    app.tap("Nerve")
    app.tap("#editor-beside-heroes")
    app.tap("Make a hero")
    app.tap("Surprise me")
    app.type("Name", "Wren")
    app.tap("Save hero")
    adventure = adv.load(stored(app).twee)
    assert (adventure.title, adventure.setting.teaser) == ("The Fridge", "@x is not a rule")
    assert adventure.setting.x_name == "Nerve"
    assert [(each.name, each.character.starting_points) for each in adventure.setting.heroes] == [("Wren", 0)]


def test_the_twee_can_be_changed_and_a_broken_story_is_refused_without_losing_it():
    app = new_adventure()
    app.tap("#scene-name")
    app.tap("See this scene as Twee")
    app.type("Twee", "A *loud* [[door->The beginning]].")
    app.tap("Done")
    app.tap("Options: A line of Twee")
    app.tap("Make it plain words")
    assert stored(app).passages["The beginning"].text == "A loud door.\n[[door->The beginning]]"
    app.tap("#editor-beside-cover")
    app.tap("See the whole story as Twee")
    app.type("Twee", "No passages")
    app.tap("Done")
    assert "not a Twine story" in app.toast and app.find("Twee").value == "No passages"
    app.type("Twee", ":: Only\nOne.")
    app.tap("Done")
    assert list(stored(app).passages) == ["Only"]


@pytest.mark.parametrize(
    ("way", "which"),
    [("A made-up story", "#do-make-up-ghost"), ("A copy of", "The Rope Bridge")],
)
def test_a_copy_is_an_adventure_of_its_own(way, which):
    app = App("/u/write")
    app.tap(way)
    app.tap(which)
    assert len(stored(app).passages) > 10 and stored(app).ifid != adv.builtin()["bridge"].ifid


def test_pasted_prose_becomes_scenes_that_play():
    app = App("/u/write")
    app.tap("A story that you have written")
    app.type("Your story", ":: Once [[upon]] a time.\r\n\r\n@ending It rained.")
    app.tap("Make the scenes")
    run = adv.start(adv.load(stored(app).twee))
    assert run.text == ":: Once [[upon]] a time."
    assert adv.choose(run, adv.choices(run)[0]).text == "@ending It rained."


def test_a_picture_with_no_place_is_shown_as_the_reader_will_see_it():
    scenes = "@picture dusk 🚀\n[[B]]\n:: B\n@picture 🐐\n[[C]]\n:: C\nOn.\n[[D]]\n:: D\n@picture 🐉\nEnd."
    adventure = adv.load(f":: Setting\n@x Luck\n@picture park 📖\n:: A\n{scenes}")
    app, run = editing(adventure), adv.start(adventure)
    for name in "BCD":
        run = adv.choose(run, adv.choices(run)[0])
        seen = run.state.picture
        open_scene(app, name)
        app.tap("#picture")
        for place in app.page.one(".editor-top"), app.front.one(".editor-composing"):
            assert place.one(".adv-thing-0").attrs["data-emoji"] == seen.emoji[0]
            assert place.all(".backdrop-dusk")
        app.tap("#picture-done")
        app.tap("Play from here")
        assert app.loop.model.saved.run.state.picture == seen
        app.go("/u/edit/abc")


def test_a_finished_adventure_is_handed_to_its_players_from_the_editor():
    app = editing(adv.load(":: Start\nHello.\n@ending Done; good"))
    app.tap("Play it all")
    assert app.route == "/u/heroes/abc"


def test_the_scene_of_a_clock_that_cannot_fill_says_so():
    story = ":: Setting\n@clock Time, 4: [[Late]]\n:: Start\nGo.\n[[End]]\n"
    app = editing(adv.load(f"{story}:: End\nHome.\n@ending Home; good\n:: Late\nOh.\n@ending Late"))
    app.wait(1000)
    assert [each.label for each in app.loop.model.findings if each.scene == "Late"] == ["Clock never fills"]


def reloaded(app):
    return App(app.route, app.storage)


def test_pasted_prose_outlasts_a_reload_until_it_is_an_adventure():
    app = App("/u/write")
    app.tap("A story that you have written")
    app.type("Your story", "One.\n\nTwo.")
    app = reloaded(app)
    assert app.find("Your story").value == "One.\n\nTwo."
    app.tap("Close")
    app = reloaded(app)
    app.tap("A story that you have written")
    app.tap("Make the scenes")
    assert len(stored(app).scenes) == 2
    app.go("/u/write")
    app.tap("A story that you have written")
    assert app.find("Your story").value == ""


@pytest.mark.parametrize(("way_out", "scene"), [("Done", "Only"), ("Leave it as it was", "The beginning")])
def test_the_whole_twee_outlasts_a_reload_until_it_is_used_or_left(way_out, scene):
    app = new_adventure()
    app.tap("#editor-beside-cover")
    app.tap("See the whole story as Twee")
    app.type("Twee", ":: Only\nOne.")
    app = reloaded(app)
    assert app.find("Twee").value == ":: Only\nOne." and "Only" not in stored(app).scenes
    app.tap(way_out)
    assert reloaded(app).loop.model.dialog is None and list(stored(app).scenes) == [scene]


HERO = ["#editor-beside-heroes", "Make a hero"]


@pytest.mark.parametrize(
    ("taps", "fields", "done"),
    [
        (["#scene-name"], ["Name"], "Done"),
        (["#scene-name", "See this scene as Twee"], ["Twee"], "Done"),
        (["A roll"], ["What does the hero try?"], "Add the roll"),
        (HERO, ["Name", "Who are they?", "Or your own"], "Save hero"),
        ([*HERO, "Surprise me", "Save hero", ".adv-hero-card"], ["Name", "Who are they?"], "Save hero"),
        ([*HERO, "A photo, a drawing or more"], ["Search the pictures"], None),
        (["#picture"], ["Search the pictures"], None),
        (["#editor-beside-cover", "Picture for the cover"], ["Search the pictures"], None),
        (["#editor-beside-cover", "See the whole story as Twee"], ["Twee"], None),
    ],
)
def test_a_dialog_is_open_again_with_its_words_after_a_reload(taps, fields, done):
    app = new_adventure()
    for each in taps:
        app.tap(app.page.one(each) if each.startswith(".") else each)
    for field in fields:
        app.type(field, "Wren")
    for pause in 0, 3000:
        app.wait(pause)
        before, app = app.front.text, reloaded(app)
        assert app.front.text == before and {app.find(field).value for field in fields} == {"Wren"}
    if done:
        app.tap(done)
        assert "Wren" in stored(app).twee and len(stored(app).setting.heroes) <= 1
        assert reloaded(app).loop.model.dialog is None


def test_words_typed_in_a_rolls_options_are_in_the_story_at_once():
    app = fridge()
    open_scene(app, "Open it")
    app.tap(next(each for each in app.page.all(".editor-chip") if each.attrs["id"].startswith("roll-")))
    app.type("The hero tries to", "lift the lid")
    assert "lift the lid" in stored(app).twee


def test_a_hero_set_aside_and_an_unfinished_drawing_outlast_a_reload():
    app = new_adventure()
    for each in HERO:
        app.tap(each)
    app.type("Name", "Wren")
    app.tap("Close")
    app.tap("#picture")
    app.tap("Draw your own")
    pad = f"drawing-{b'The beginning'.hex()}"
    app.loop.send(forms.draft(pad).given(drawing := write_drawing([Stroke(0, 0, ((1, 1), (90, 90)))])))
    app = reloaded(app)
    assert app.front.attrs["id"] == "drawing" and app.loop.model.draft(pad) == drawing
    for each in "Close", *HERO:
        app.tap(each)
    assert app.find("Name").value == "Wren"


def test_a_keystroke_in_a_dialog_stores_none_of_the_story():
    app = editing(adv.builtin()["bell"])
    whole = app.storage.values["storytable:adventure:abc"]
    app.tap("#scene-name")
    app.type("Name", "Wren")
    assert app.storage.values["storytable:adventure:abc"] == whole
    assert len(app.storage.values["storytable:writing:abc"]) < 500


def test_only_prose_takes_a_line_break():
    app = new_adventure()
    app.type(WORDS, "One.\nTwo.")
    add_choice(app, "Knock\ntwice")
    choice, prose = last(app, "A choice"), app.find(WORDS)
    assert choice.value == "Knock twice" and "data-enter" in choice.attrs
    assert prose.value == "One.\nTwo." and "data-enter" not in prose.attrs


def test_back_from_share_returns_to_the_editor():
    app = editing(adv.builtin()["bridge"])
    app.tap("Share")
    app.tap("Back")
    assert app.route == "/u/edit/abc"


def test_a_storytime_story_becomes_a_scene_for_each_card():
    app, kept = App("/u/write"), stories.dealt(1)
    app.stock(STORIES, "one", kept)
    app.tap("A StoryTime story")
    app.tap("#do-start-from-one")
    scenes = stored(app).scenes.values()
    assert [scene.lines[0].text for scene in scenes] == [each.text for each in kept.story.segments]


def test_with_no_room_it_says_so_and_keeps_the_words_on_the_page():
    app = new_adventure()
    app.storage.fill()
    app.type(WORDS, "A door.")
    app.wait()
    assert "Not saved" in app.text and app.find(WORDS).value == "A door."


@pytest.mark.parametrize("seed", range(2))
def test_random_taps_and_typing_always_leave_an_adventure_that_opens_the_same(seed):
    app, chance = fridge(), random.Random(seed)
    editor = app.route
    for _ in range(100):
        control = chance.choice(
            [each for each in app.front.walk() if {"data-tap", "data-input"} & {*each.attrs}]
        )
        if control.tag == "select":
            app.type(control, chance.choice([each.attrs["value"] for each in control.all("option")] or [""]))
        elif control.tag == "textarea" or control.attrs.get("type") == "text":
            app.type(control, chance.choice(["", "Setting", "a: b; [[c]]\n\n:: d", "Run"]))
        elif control.tag in ("button", "input"):
            app.tap(control)
        app.wait(chance.choice([0, 0, 1000]))
        if app.route != editor:
            app.go(editor)
    assert stored(app) == adventure_of(app.loop.model.work)
