"""Adventures with the app as Referee, and bringing your own."""

import json
import re
from html import unescape
from pathlib import Path
from random import Random

import pytest

from screens.driver import App
from storytable import u
from storytable.u import adventures as adv
from storytable_web.kit.links import pack
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.storage.all_or_none import PREFIX
from storytable_web.kit.storage.labels import worded
from storytable_web.kit.storage.save_types import DEVICE
from storytable_web.u import routes as u_routes
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.parts import picture
from storytable_web.u.adventures.storage import ADVENTURES, ENDINGS, RUNS, SAVE_TYPES, id_of
from storytable_web.u.storage import CAMPAIGNS
from u_samples import MARROW, rich

FIXTURES = Path(__file__).parents[1] / "fixtures"
OWN = ":: StoryTitle\nThe <b>Door</b>\n:: Start\nA <i>door</i>.\n[[Open it->In]]\n[[Knock->Gone]]\n"
OWN += ":: In\nA dragon."
TO_THE_END = ("Shake", "Step up", "Walk out", "Let him smell", "Walk on", "Hold on", "Let go", "Hand her")


def begun(*heroes, app=None, **device):
    app = app or App(**device)
    app.go(routes.heroes("bridge"))
    if len(heroes) > 1:
        app.tap("A group")
    for hero in heroes:
        app.tap(hero)
    if len(heroes) > 1:
        app.tap("Begin with")
    return app


def run_of(app):
    id = app.route.rpartition("/")[2]
    return saved.run if (saved := app.saved(RUNS, id)) else adv.evenings.run_of(app.saved(CAMPAIGNS, id))


def finish(app, taken=0):
    for choice in TO_THE_END[taken:]:
        app.tap(choice)
        if app.page.all("#roll"):
            app.tap("#roll")
            app.tap("#choice-0")


def with_campaign():
    app, campaign = App(), u.first_evening(u.READY_MADE["bell"], "Ada", ["Ben", "Cleo"])
    app.stock(CAMPAIGNS, "c", u.undo(campaign, 0))
    app.go(routes.adventures_for("c"))
    app.tap("The Rope Bridge")
    app.tap("Marrow")
    return app


def from_release(name):
    """A device as release 1.1 left it, showing its run if it has one."""
    app = App()
    app.storage.values.update(json.loads((FIXTURES / f"u-device-{name}-1.1.json").read_text("utf-8")))
    app.reload()
    for entry in app.loop.store.entries(RUNS.name):
        app.go(routes.run(entry.id))
    return app


def test_three_taps_lead_to_the_first_scene_without_its_secret():
    app = App()
    for name in "Play now", "The Rope Bridge", "Barnaby":
        app.tap(name)
    assert "The goat is eating the bridge." in app.text
    assert "Gerald" not in app.text
    assert app.find("Get a good look").name.endswith("Thought + Animals 90%")


def test_each_step_is_saved_and_a_reload_shows_the_same_dice():
    app = begun("Wren")
    app.tap("Get a good look")
    app.tap("Roll 1 chance")
    dice = app.page.one(".u-chance").attrs["aria-label"]
    app.reload()
    assert app.page.one(".u-chance").attrs["aria-label"] == dice
    app.go("/")
    app.tap("The Rope Bridge Wren · The gorge")
    assert app.page.one(".u-chance").attrs["aria-label"] == dice


def test_a_second_tap_takes_nothing_on_the_next_page():
    app = begun("Wren")
    message = app.find("Shake").attrs["data-tap"]
    app.send(message)
    app.send(message)
    assert run_of(app).steps == 2


def test_a_group_shares_the_spotlight_and_anyone_may_try_with_real_dice():
    app = begun("Wren", "Barnaby", "Dot")
    assert "Wren, what do you do?" in app.text
    app.tap("Get a good look")
    assert "Barnaby · Thought" in app.find("Get a good look").name
    app.tap("Someone else tries")
    app.tap("Dot")
    app.tap("Done")
    app.tap("Real dice")
    app.type("Or type", "1 2 3")
    app.tap("Use these dice")
    assert "needs 6 dice" in app.toast
    app.type("Or type", "123 456")
    app.tap("Use these dice")
    assert app.page.one(".adv-roll").one("p").text == "Dot tries to work out the goat. Failure"
    assert app.page.one(".adv-clock").attrs["aria-label"] == "The storm: 1 of 4"
    app.tap("Step up")
    assert "Barnaby, what do you do?" in app.text
    assert "frightened of thunder" in app.page.one(".adv-known").text


def test_reading_aloud_follows_the_pages_until_it_is_turned_off():
    assert not begun("Wren").page.all("#do-toggle-voice")
    app = begun("Wren", has_voice=True)
    app.tap("Read aloud")
    assert app.did(fx.Speak)[-1].parts[0].startswith("The Mountain Post")
    app.loop.send(app.did(fx.Speak)[-1].message.given(1))
    assert app.page.one(".adv-spoken").text.startswith("There is a rope bridge")
    app.tap("Shake")
    assert app.did(fx.Speak)[-1].parts[0].startswith("Regulation Nine")
    app.tap("Read aloud")
    app.tap("Step up")
    assert len(app.did(fx.Speak)) == 2


def test_an_ending_is_counted_and_its_tale_is_kept_shared_and_printed():
    app = begun("Wren")
    finish(app)
    assert "a new ending Delivered internally" in app.text and "1 of 5 endings found" in app.text
    app.tap("Read your tale")
    told = app.page.one(".adv-told").text
    assert "Wren decides: Shake the parcel, a bit." in told
    for name in "Print", "Save as text", "Share":
        app.tap(name)
    assert app.did(fx.Print)
    assert app.did(fx.Download)[-1].content.endswith("The end: Delivered internally\n")
    friend = App(app.did(fx.Share)[-1].link.partition("#")[2])
    assert friend.page.one(".adv-told").text == told
    friend.tap("Keep")
    friend.go(routes.ADVENTURES)
    assert friend.find("The Rope Bridge: Delivered internally")
    app.go("/")
    assert "Continue" not in app.text


def test_old_finished_runs_make_room_and_their_tales_stay():
    app = begun("Wren")
    first = app.route
    for number in range(5):
        finish(app)
        if number != 1:
            app.tap("Keep Wren")
            app.tap("Keep")
        begun("Wren", app=app)
    # The oldest has just been cut down to its last page, so it is listed second.
    assert [entry.leftover for entry in app.loop.store.entries(RUNS.name)] == [False, False, True, True, True]
    app.go(first)
    assert app.page.all(".adv-told")


def test_a_campaigns_character_names_a_helper_and_earns_points_once():
    app = with_campaign()
    app.tap("Get a good look")
    app.tap("Name a Study or Item")
    app.tap("Brass lantern")
    assert app.find("Roll 4 chances")
    app.tap("Done")
    finish(app)
    app.reload()
    assert app.saved(CAMPAIGNS, "c").balance(2) == 2
    app.tap("Ben earns 2 Player Points")
    assert "2 points to spend" in app.text
    for route in u_routes.campaign("c"), u_routes.journal("c"), u_routes.table("c"):
        app.go(route)
        assert "no such" not in app.text


def test_points_wait_for_an_evening_that_is_being_played():
    app = from_release("run-unpaid")
    app.tap("Collect")
    assert "still being played" in app.toast
    app.stock(CAMPAIGNS, "c", u.pay(app.saved(CAMPAIGNS, "c"), 1, u.Verdict()))
    app.go("/")
    app.tap("The Rope Bridge Marrow · points to collect")
    app.tap("Collect")
    assert app.saved(CAMPAIGNS, "c").balance(2) == 1 + 2


def test_play_goes_on_in_full_storage_and_is_saved_once_there_is_room():
    app = with_campaign()
    app.storage.room = 0
    finish(app)
    assert "Not saved" in app.text
    assert app.find("Ben earns 2")
    app.storage.room = 5_000_000
    app.loop.storage_changed("another site")
    assert (run_of(app).over, app.saved(CAMPAIGNS, "c").balance(2)) == (True, 2)


def test_a_backup_carries_adventures_runs_tales_and_endings():
    app = imported(App())
    for name in "Add and play", "Begin", "Open it":
        app.tap(name)
    app.go("/saves")
    app.tap("Download a backup")
    other = App("/saves")
    other.upload("Restore", app.did(fx.Download)[-1].content.encode())
    other.tap(other.front.one(".primary"))
    assert [len(other.loop.store.entries(each.name)) for each in SAVE_TYPES] == [1, 0, 0, 1, 1, 1, 0]


def test_a_run_from_an_earlier_release_outlives_its_campaign():
    app = from_release("run-in-progress")
    app.storage.remove(PREFIX + CAMPAIGNS.key("c"))
    app.reload()
    finish(app, 1)
    assert app.find("Keep Marrow")


def test_a_quick_hero_is_kept_and_plays_again():
    app = begun("Dot")
    finish(app)
    app.tap("Keep Dot")
    app.type("Who plays Dot?", "Sam")
    app.tap("Keep")
    assert app.find("Sam earns 2 Player Points")
    app.tap("Try for another ending")
    app.tap("Dot · Sam")
    assert run_of(app).heroes[0].emoji == "👵"


def imported(app, story=OWN):
    app.go(routes.IMPORT)
    app.upload("Choose a file", story.encode("utf-16"))
    return app


def test_a_story_is_previewed_then_played_and_a_new_draft_strands_no_run():
    app = imported(App())
    assert "“Start”, line 3 · line 6 of the file The link to “Gone” leads to no scene" in app.text
    app.tap("Add and play")
    app.tap("Begin")
    playing = app.route
    assert "A <em>door</em>." in app.html
    imported(app, OWN.replace("In", "Inside").replace("dragon", "cupboard")).tap("Replace it and play")
    assert len(app.loop.store.entries(ADVENTURES.name)) == 1
    app.go(routes.ADVENTURES)
    app.tap(next(each for each in app.page.all("button") if "delete-adventure" in each.attrs["id"]))
    app.go(playing)
    app.reload()
    app.tap("Open it")
    assert "A dragon." in app.text
    app.tap("Play again")
    app.tap("Begin")
    assert "A <em>door</em>." in app.html


def test_a_refusal_keeps_what_was_pasted():
    app = App(routes.IMPORT)
    app.type("Twee or", "Once upon a time")
    app.tap("Check the story")
    assert "not a Twine story" in app.text
    assert app.find("Twee or").value == "Once upon a time"


def test_an_adventure_leaves_as_a_file_a_link_and_a_snippet():
    app = imported(App())
    app.tap("Add and play")
    for name in "Share, export", "Export as Twee", "Share the link", "Copy the HTML":
        app.tap(name)
    assert adv.load(app.did(fx.Download)[-1].content) == adv.load(OWN)
    assert App(app.did(fx.Share)[-1].link.partition("#")[2]).find("Add and play")
    source = unescape(re.search(r'src="([^"]+)"', app.did(fx.Copy)[-1].text)[1])
    assert "embed.html?game=u#title=The%20%3Cb%3EDoor" in source
    assert "A <em>door</em>." in App(f"{routes.START}/{source.rpartition('=')[2]}").html
    assert "damaged" in App(f"{routes.START}/{source.rpartition('=')[2][:-9]}").text


def test_a_blog_starts_in_the_first_scene_and_carries_on_later():
    app = App(routes.START)
    assert app.html == App(routes.START, seed=2).html
    assert not app.storage.values
    app.tap("Shake")
    app.reload()
    assert "Regulation Nine" in app.text
    assert "Carrying on" in app.toast
    App(routes.START, storage=None).tap("Shake")


def test_a_story_of_one_page_ends_at_once_even_in_a_blog():
    app = App(f"{routes.START}/" + pack(":: Start\nThat is all."))
    app.tap("Read your tale")
    assert "That is all." in app.text


def test_what_version_1_stored_still_opens():
    for save_type in SAVE_TYPES:
        text = (Path(__file__).parents[1] / f"fixtures/u-{save_type.name}-stored-v1.json").read_text("utf-8")
        assert worded(save_type.label(save_type.format.load(text)).name) in text


@pytest.mark.parametrize("seed", range(3))
def test_random_taps_break_nothing(seed):
    app, random = with_campaign() if seed else begun("Wren", "Kip", has_voice=True), Random(seed)
    for _ in range(120):
        controls = [each for each in app.front.walk() if "data-tap" in each.attrs or each.tag == "a"]
        app.tap(random.choice(controls))
        if not app.route.startswith(("/u/run", "/u/heroes", "/u/adventures", "/u/tale", "/u/share")):
            app.go(routes.ADVENTURES)
    assert app.saved(CAMPAIGNS, "c").evenings if seed else app.loop.store.entries(RUNS.name)


def test_a_chance_is_explained_before_the_first_roll_only():
    app = begun("Wren")
    app.tap("Get a good look")
    assert "one chance: a throw of three dice" in app.page.one(".adv-rolling").text
    for name in "#roll", "Step up", "Walk out":
        app.tap(name)
    assert "three dice" not in app.page.one(".adv-rolling").text


def test_a_button_leads_down_to_the_choices_and_to_what_follows_an_ending():
    app = begun("Wren")
    app.tap("3 choices")
    assert app.did(fx.Reveal)[-1].id == "choices"
    finish(app)
    app.tap("What next")
    assert app.did(fx.Reveal)[-1].id == "what-next"


def test_an_adventure_with_a_campaigns_characters_is_its_open_evening():
    app = with_campaign()
    app.tap("Shake")
    assert not app.loop.store.entries(RUNS.name)
    app.go(routes.heroes("bell", "c"))
    assert "in the middle of “The Rope Bridge”" in " ".join(app.text.split()).replace("“ ", "“").replace(
        " ”", "”"
    )
    app.go("/")
    for name in "The Drowned Bell", "Back to the adventure":
        app.tap(name)
    assert "Regulation Nine" in app.text
    for name in "Story so far", "Journal", "Undo: Chosen: Shake", "Back":
        app.tap(name)
    assert "The goat is eating the bridge." in app.text
    app.go(u_routes.campaign("c"))
    for name in "End it early", "Hand out the points":
        app.tap(name)
    assert [app.saved(CAMPAIGNS, "c").balance(player) for player in (1, 2, 4)] == [0, 1, 0]


def test_an_adventures_reward_is_undone_and_collected_again():
    app = with_campaign()
    finish(app)
    app.tap("Read your tale")
    app.tap("Back")
    for name in "Story so far", "Journal", "Undo: Player Points", "Back":
        app.tap(name)
    assert app.saved(CAMPAIGNS, "c").balance(2) == 0 and "earns" not in app.text
    app.tap("Collect")
    assert app.find("Ben earns 2") and app.saved(CAMPAIGNS, "c").balance(2) == 2


def test_a_run_that_ends_while_its_campaign_is_deleted_pays_when_that_is_back():
    app = from_release("run-in-progress")
    key = PREFIX + CAMPAIGNS.key("c")
    deleted = app.storage.values.pop(key)
    app.reload()
    finish(app, 1)
    app.storage.values[key] = deleted
    app.reload()
    assert "earns" not in app.text
    app.tap("Collect")
    assert app.find("Ben earns 2") and app.saved(CAMPAIGNS, "c").balance(2) == 2


def test_a_run_from_an_earlier_release_plays_on_small_and_pays_at_its_end():
    app = from_release("run-in-progress")
    finish(app, 1)
    assert app.saved(CAMPAIGNS, "c").balance(2) == 2
    assert ":: StoryTitle" not in "".join(app.storage.values.values())


def test_a_reward_from_an_earlier_release_stands_and_can_be_undone():
    app = from_release("run-paid")
    assert app.find("Ben earns 2")
    assert u.undo_rewards(app.saved(CAMPAIGNS, "c")).balance(2) == 0


def test_a_long_campaign_from_an_earlier_release_keeps_its_place_when_saved_again():
    app = from_release("long-campaign")
    app.go(u_routes.table("a"))
    for name in "Menu", "Back to the adventure":
        app.tap(name)
    app.reload()
    assert "Splash." in app.text and app.find("Marrow, 2 of 6 Wounds")
    campaign = app.saved(CAMPAIGNS, "a")
    assert [line.text for line in campaign.journal if line.deed is u.Deed.NOTE] == [
        f"Note {n}" for n in range(45)
    ]
    assert not u.why_not_refund(campaign, 4, u.Ware.THRESHOLD)
    app.tap("Success")
    assert app.find("Marrow, 0 of 6 Wounds")


def test_an_exported_dot_cannot_be_refunded_too():
    app = App()
    app.stock(CAMPAIGNS, "c", u.buy(rich(2), MARROW, u.Ware.THRESHOLD))
    app.go(u_routes.character("c", MARROW))
    for name in "Print, copy", "Export":
        app.tap(name)
    assert u.load_character(app.did(fx.Download)[-1].content).threshold == 6
    assert "nobody to refund" in u.why_not_refund(app.saved(CAMPAIGNS, "c"), MARROW, u.Ware.THRESHOLD)


BRIDGE = adv.builtin()["bridge"]
EDITED = adv.load(BRIDGE.twee.replace("@ending Overtime", "@ending Up all night"))


def test_an_edited_templates_endings_are_its_own():
    app = App()
    app.stock(ADVENTURES, "own", EDITED)
    app.go(routes.heroes("own"))
    app.tap("Wren")
    finish(app)
    for key in "own", "bridge":
        app.go(routes.heroes(key))
        assert ("Endings found: Delivered internally." in app.text) == (key == "own")


def test_endings_that_1_1_counted_together_carry_over_to_where_they_belong():
    app = App()
    app.stock(ADVENTURES, "own", EDITED)
    app.stock(ENDINGS, DEVICE, {id_of(BRIDGE): ("Up all night", "Return to sender")})
    for key, found in ("own", "Up all night"), ("bridge", "Return to sender"):
        app.go(routes.heroes(key))
        assert f"Endings found: {found}." in app.text


def test_back_in_a_blogs_frame_keeps_the_authors_adventure_and_the_readers_own_draft():
    app, draft = App(embedded=True), adv.load(OWN + " Asleep.")
    app.stock(ADVENTURES, id_of(draft), draft)
    for _ in range(2):
        app.go(f"{routes.START}/{pack(OWN)}")
    app.tap("Adventures")
    app.tap("Begin")
    assert app.find("Open it")
    assert len(app.loop.store.entries(ADVENTURES.name)) == 2
    assert app.saved(ADVENTURES, id_of(draft)) == draft


def test_a_hero_who_is_in_the_picture_is_not_drawn_again():
    drawn = str(picture(adv.Picture("quay", ("👮", "🎩")), ("👮", "👧")))
    assert [drawn.count(each) for each in "👮🎩👧"] == [1, 1, 1]


def test_a_story_of_an_archive_is_chosen_and_shows_its_styles_and_pictures():
    picture = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="
    texts = (
        "(set: $a to 1)",
        f"# Dawn\n&lt;img src='{picture}'&gt;&lt;img src='https://a.example/b.png'&gt;*Cold*",
    )
    story = '<tw-storydata name="{}"><tw-passagedata name="A">{}</tw-passagedata></tw-storydata>'
    app = App(routes.IMPORT)
    app.type("Twee or", story.format("First", texts[0]) + story.format("Second", texts[1]))
    app.tap("Check the story")
    assert "depends on code" in app.text
    app.type("The file holds", "2")
    assert "depends on code" not in app.text
    app.tap("Add and play")
    app.tap("Begin")
    assert f'src="{picture}"' in app.html
    assert "a.example" not in app.html
    app.tap("Read your tale")
    assert "Dawn</h2>" in app.html
    assert "<em>Cold</em>" in app.html
