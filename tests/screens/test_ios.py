"""What an iPhone or iPad does without saying so, the app has to say."""

import pytest

from screens.driver import App


@pytest.mark.parametrize("ios", [False, True])
def test_silent_mode_is_named_in_settings_and_when_sound_is_turned_on(ios):
    assert ("silent mode" in App("/settings", ios=ios).text) == ios
    app = App("/storytime/quick", ios=ios)
    app.tap("Mute")
    assert not app.toast
    app.tap("Turn sound on")
    assert ("silent mode" in app.toast) == ios


@pytest.mark.parametrize("ios", [False, True])
def test_with_no_prompt_on_leaving_the_banner_says_what_would_be_lost(ios):
    app = App("/storytime/quick", ios=ios)
    app.storage.room = 0
    app.tap("Skip")
    assert ("lost if you close or reload" in app.page.one("#banner").text) == ios
