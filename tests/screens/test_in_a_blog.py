"""What differs in a blog's frame, and the screen that gives out its HTML."""

from screens.driver import App
from storytable_web.kit.runtime.effects import Copy, Download
from storytable_web.storytime.routes import RESUME


def test_play_carries_on_with_the_saved_game_and_offers_a_new_one():
    first = App(RESUME, embedded=True)
    assert first.route.startswith("/storytime/game/") and not first.toast
    again = App(RESUME, first.storage, seed=2, embedded=True)
    assert again.history == [first.route]
    assert "Carrying on" in again.toast
    again.tap("New game")
    assert again.route.startswith("/storytime/game/") and again.route != first.route


def test_play_deals_afresh_if_the_saved_game_cannot_be_read():
    broken = App("/")
    broken.storage.values["storytable:game:one"] = "{"
    app = App(RESUME, broken.storage)
    assert app.route.startswith("/storytime/game/") and not app.route.endswith("/one")
    assert app.storage.values["storytable:game:one"] == "{"


def test_a_frame_that_may_block_files_says_so_and_offers_the_text():
    storage = App(RESUME).storage
    for device, tried, warned in (({}, 1, 0), ({"sandboxed": True}, 1, 1), ({"can_download": False}, 0, 1)):
        app = App("/saves", storage, embedded=True, **device)
        app.tap("Download a backup")
        assert len(app.did(Download)) == tried
        assert app.toast.count("frame blocks files") == warned
        if warned:
            app.tap("Copy as text")
            assert "game:" in app.did(Copy)[-1].text


def test_the_blog_screen_allows_sharing_and_has_a_plain_link_for_each_game():
    app = App("/blog")
    app.tap("Copy the HTML")
    assert "web-share" in app.did(Copy)[-1].text
    app.tap("Copy the link")
    app.tap("-U-")
    app.tap("Copy the link")
    links = [copy.text.removeprefix(app.device.address) for copy in app.did(Copy)[1:]]
    assert links == ["#/storytime/resume", "#/u/start"]
