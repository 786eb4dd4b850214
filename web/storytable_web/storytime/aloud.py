"""What is heard: the voice, and sounds."""

from htpy import Element

from storytable.language import current_language, tr
from storytable.storytime import BLANK
from storytable.storytime.cards.languages import language_of
from storytable.storytime.cards.prose import parts_of
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import icon_button
from storytable_web.kit.widgets.settings_form import setting

NO_VOICE = tr(
    "This device has no voice of its own, and Storytable sends no story to an online one. "
    "You can add a voice in the device’s speech settings."
)


def spoken(text: str, language: str = "") -> str:
    """A card's words, with no sign or mark. `language` is theirs, if it is not the interface's."""
    language = language or current_language()
    blank = language_of(language).typed.get("blank", ["blank"])[0]
    return "".join([part.text for part in parts_of(text, language=language)]).replace(BLANK, blank)


def mute_button(sounds: bool) -> Element:
    symbol, name = ("volume-2", tr("Mute")) if sounds else ("volume-x", tr("Turn sound on"))
    return icon_button(symbol, name, tap(setting, not sounds, "sounds"), id="mute")
