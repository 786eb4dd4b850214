"""What is heard: the voice, and sounds."""

from htpy import Element

from storytable.language import tr, trc
from storytable.storytime import BLANK, STAR
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import icon_button
from storytable_web.kit.widgets.settings_form import setting

NO_VOICE = tr(
    "This device has no voice of its own, and Storytable sends no story to an online one. "
    "You can add a voice in the device’s speech settings."
)


def spoken(text: str) -> str:
    return text.replace(BLANK, trc("in a card", "blank")).replace(STAR, tr("the star"))


def mute_button(sounds: bool) -> Element:
    symbol, name = ("volume-2", tr("Mute")) if sounds else ("volume-x", tr("Turn sound on"))
    return icon_button(symbol, name, tap(setting, not sounds, "sounds"), id="mute")
