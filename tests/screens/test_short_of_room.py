"""Every step that writes, at many amounts of room: all of it is stored, or none of it."""

from dataclasses import replace

import pytest

from screens import test_adventures as adventures
from screens import test_drawing as drawing
from screens import test_together as together
from screens.driver import App, SmallStorage
from screens.playing import at_table
from screens.stories import told
from screens.test_nothing_lost import deck, with_decks
from screens.test_saves import backup, open_game, restore
from screens.test_workshop_files import importing
from screens.u_device import app_with
from storytable import storytime as st
from storytable_web.kit.storage.deleted import as_deleted
from storytable_web.kit.storage.store import Store
from storytable_web.storytime.storage import DECKS, GAMES, SavedGame
from storytable_web.storytime.storybook.export import as_link
from storytable_web.storytime.storybook.storage import STORIES
from storytable_web.u.adventures.storage import RUNS
from u_samples import playing, prepared

STORY = told(("I met _____.", "a goose"), "It left.")


def after(app, *taps):
    for name in taps:
        app.tap(name)
    return app


def three_stories():
    app = App()
    for id in "abc":
        app.stock(STORIES, id, STORY)
    app.go("/saves")
    return after(app, "Tick all")


def backup_chosen():
    app = open_game()
    ahead = App(app.route, SmallStorage())
    ahead.storage.values |= app.storage.values
    ahead.clock += 1000
    ahead.reload()
    ahead.stock(DECKS, "d", deck("Attic"))
    file = backup(after(ahead, "Skip"))
    app.go("/saves")
    app.upload("Restore a backup", file)
    return app


def heroes_to_keep():
    adventures.finish(app := adventures.begun("Wren"))
    return after(app, "Keep Wren")


def cards_to_save():
    together.write(app := App(together.ROUTE), "I met ___.")
    together.finish(app)
    return after(app, "Save our own cards")


def one_choice_from_being_paid():
    app = adventures.with_campaign()
    return before_the_last(app, adventures.finish)


def before_the_last(app, taps):
    """The same device, as it was before the last of some taps, which is made again by `app.last`."""
    sent, receive = [], app.send

    def send(attribute, **carried):
        sent.append((attribute, dict(app.storage.values), app.loop.model))
        receive(attribute, **carried)

    app.send = send
    taps(app)
    app.last, app.storage.values, model = sent[-1]
    app.reload()
    app.loop.model = model
    return app


def points_to_collect():
    app = adventures.from_release("run-in-progress")
    campaign = app.storage.values.pop("storytable:campaign:c")
    app.reload()
    adventures.finish(app, 1)
    app.storage.values["storytable:campaign:c"] = campaign
    app.reload()
    return app


def a_fifth_story():
    adventures.finish(app := adventures.begun("Wren"))
    for id in "abc":
        app.stock(RUNS, id, app.loop.model.saved)
    app.go("/u/make-up/ghost")
    return app


def imported_adventure(app):
    app.go("/u/import")
    app.upload(app.page.one("[data-file]"), adventures.OWN.encode())
    return app


def drawn_card():
    app = drawing.at_the_workshops_pad()
    drawing.draw_house(app)
    return after(app, "Use this drawing")


def tap_primary(app):
    app.tap([each for each in app.front.all(".primary") if each.tag == "button"][-1])


def last_tap(app):
    app.send(app.last)


# By name: a device, the tap that writes, and what may be said only if it was stored.
STEPS = {
    "delete three stories": (three_stories, "Delete 3 ticked", None),
    "undo a delete": (lambda: after(with_decks("Attic"), "Delete Attic"), "Undo", "Brought back"),
    "bring back": (lambda: after(with_decks("Attic"), "Delete Attic"), "Bring back Attic", "Brought back"),
    "restore": (backup_chosen, "#do-restore", "Restored"),
    "quick play": (App, "Quick play", None),
    "start a game": (lambda: App("/storytime/new"), "Start the game", None),
    "first move of the day": (lambda: App("/storytime/daily"), "Skip", None),
    "keep a shared story": (lambda: App(as_link(STORY, "")[1:]), "Keep it in my", "Kept in your"),
    "save a room's cards": (cards_to_save, "Save 1 card", "Saved 1 card"),
    "keep heroes": (heroes_to_keep, "Keep", "Kept in the campaign"),
    "go back": (lambda: after(heroes_to_keep(), "Close", "Go back to a"), "Hold on to the goat", None),
    "make a hero": (lambda: after(App("/u/heroes/bell"), "Make a hero", "Surprise me"), "Save hero", None),
    "end a campaign's run": (one_choice_from_being_paid, last_tap, None),
    "end a run apart": (lambda: before_the_last(adventures.begun("Wren"), adventures.finish), last_tap, None),
    "collect points": (points_to_collect, "Collect", None),
    "shrink an old run": (a_fifth_story, "Begin with 2", None),
    "import a deck": (lambda: importing(b"Stage: I met _.\nEnd: I left.\nFiller: a yak"), tap_primary, None),
    "import an adventure": (lambda: imported_adventure(App()), tap_primary, None),
    "add a drawn card": (drawn_card, "Add card", None),
    "leave the editor": (lambda: after(App("/u/write"), "Start with", "#do-add-choice"), "Share", None),
    "delete a story's plan": (lambda: app_with(prepared(), "/u/campaign/a"), "Delete The Circus", None),
}
NEED_NO_ROOM = ("delete three stories", "undo a delete", "bring back")


def on_reload(storage):
    store = Store(storage)
    return {key: store.text(key) for key in store.all_keys()}


def stored_at(name, leaving):
    prepare, tap, claim = STEPS[name]
    app = prepare()
    before, used = on_reload(app.storage), app.storage.used
    app.storage.fill(leaving)
    tap(app) if callable(tap) else app.tap(tap)
    assert not claim or (claim in app.toast) == app.loop.store.saved()
    assert ("Not saved" in app.text) != app.loop.store.saved()
    return app, before, app.storage.used - used


@pytest.mark.parametrize("name", STEPS)
def test_a_step_is_stored_whole_or_not_at_all(name):
    roomy, before, needed = stored_at(name, 10**6)
    whole = on_reload(roomy.storage)
    assert whole != before
    for leaving in {max(each, 0) for each in (0, 30, 300, needed // 2, needed - 1, needed)}:
        app, *_ = stored_at(name, leaving)
        assert app.loop.store.saved() or (leaving < needed and name not in NEED_NO_ROOM)
        assert on_reload(app.storage) == (whole if app.loop.store.saved() else before)
        app.storage.fill(10**6)
        app.loop.storage_changed("another site")
        assert on_reload(app.storage) == whole


def test_a_save_with_changes_that_found_no_room_is_deleted_and_brought_back_whole():
    app = app_with(playing(), "/u/table/a")
    before = on_reload(app.storage)
    app.storage.fill()
    after(app, "Pim", "+1", "Menu")
    assert "Everything is saved" not in app.text
    app.go("/saves")
    app.tap("Delete Fridays")
    ((key, text),) = on_reload(app.storage).items()
    assert as_deleted(key) and text == before["campaign:a"]
    app.tap("Undo")
    assert on_reload(app.storage) == before and "not saved" in app.toast


def test_a_restore_with_no_room_leaves_a_lesson_whose_changes_were_waiting():
    app, other = App(together.ROUTE), App(together.ROUTE, seed=2)
    other.clock += 10**6
    for each in app, other:
        together.write(each, "I met ___.")
    before = on_reload(app.storage)
    app.storage.fill()
    together.write(app, "a goose")
    restore(app, backup(other))
    assert on_reload(app.storage) == before and "not saved" in app.toast


@pytest.mark.parametrize("route", ["/storytime/quick", "/storytime/daily", together.ROUTE])
def test_a_game_in_which_nobody_has_moved_leaves_nothing_and_back_still_finds_it(route):
    app = App(route)
    table = app.text.removesuffix(app.toast)
    app.go("/")
    assert set(on_reload(app.storage)) <= {"ladder:device"} and "Continue" not in app.text
    app.back()
    app.reload()
    assert route == together.ROUTE or app.text.strip() == table.strip()


def test_a_run_stays_only_once_somebody_has_chosen():
    app = adventures.begun("Wren")
    app.go("/")
    assert not app.storage.values
    app.back()
    app.tap(adventures.TO_THE_END[0])
    app.go("/")
    assert len(app.loop.store.entries(RUNS.name)) == 1


def test_tabs_closed_on_a_fresh_deal_do_not_pile_up_and_one_still_open_plays_on():
    first = App("/storytime/quick")
    (key,) = [name for name in first.storage.values if ":game:" in name]
    for seed in range(2, 5):
        App("/storytime/quick", first.storage, seed)
    assert len(Store(first.storage).entries(GAMES.name)) == 1
    first.loop.storage_changed(key)
    first.tap("Skip")
    assert key in first.storage.values and not first.toast


def test_finished_games_make_room_but_not_an_unkept_hero():
    adventures.finish(app := adventures.begun("Wren"))
    game = st.new_game(["Fox", "Owl"], st.builtin_deck("space"))
    at_table(st.end_now(game), "finished", app)
    open_game(app=app)
    before = on_reload(app.storage)
    app.storage.fill()
    app.tap("Skip")
    assert app.loop.store.saved() and before.keys() - on_reload(app.storage).keys() == {"game:finished"}
    app.storage.fill()
    app.tap("Skip")
    assert not app.loop.store.saved() and app.loop.store.entries(RUNS.name)


def test_cards_can_be_saved_after_the_deck_last_saved_to_is_deleted():
    app = after(cards_to_save(), "Save 1 card")
    app.go("/saves")
    app.tap("Delete Our own cards")
    app.back()
    after(app, "Save our own cards", "Save 1 card")
    assert [entry.detail for entry in Store(app.storage).entries(DECKS.name)] == ["1 card"]


def test_a_finished_game_with_a_write_in_is_no_leftover():
    game = st.end_now(st.new_game(["Fox", "Owl"], st.builtin_deck("space")))
    (segment, *_) = STORY.story.segments
    written = segment._replace(fills=(segment.fills[0]._replace(written="my own goose"),))
    for segments, leftover in ((segment,), True), ((written,), False):
        assert GAMES.label(SavedGame(replace(game, story=st.Story(segments)))).leftover is leftover


def test_an_error_stays_behind_on_its_screen():
    app = after(with_decks("Attic"), "Delete 0 ticked")
    assert "Tick the saves" in app.toast
    app.back()
    assert not app.toast


def test_the_storybook_tells_a_restored_story_from_the_one_beside_it():
    app, other = App(), App()
    other.clock += 1000
    app.stock(STORIES, "a", STORY)
    other.stock(STORIES, "a", STORY._replace(favourite=True))
    restore(app, backup(other))
    app.go("/storybook")
    names = sorted(tile.one("h2").text for tile in app.page.all(".storybook-tile"))
    assert names == [STORY.name, f"{STORY.name} (restored)"]
