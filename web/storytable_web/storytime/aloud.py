"""Reading a story aloud. A screen keeps the number of the Segment being read, or -1, and handles "spoke"."""

from htpy import Element

from storytable import StorytableError
from storytable.storytime import BLANK, STAR, Story
from storytable_web.kit.effects import Hush, Speak
from storytable_web.kit.screen import World
from storytable_web.kit.widgets import button, icon_button

NO_VOICE = (
    "This device has no voice of its own, and Storytable sends no story to an online one. "
    "You can add a voice in the device’s speech settings."
)


def spoken(text: str) -> str:
    return text.replace(BLANK, "blank").replace(STAR, "the star")


def speak(story: Story) -> Speak:
    return Speak(tuple([spoken(segment.text) for segment in story.segments]), "spoke")


def toggle(story: Story, speaking: int, world: World) -> tuple[int, Speak | Hush]:
    """What a tap on the button does."""
    if speaking >= 0:
        return -1, Hush()
    if not world.device.has_voice:
        raise StorytableError(NO_VOICE)
    if not story.segments:
        raise StorytableError("There is no story to read yet.")
    return 0, speak(story)


def aloud_button(speaking: int, small: bool = False) -> Element:
    """Sends "aloud"."""
    label, symbol = ("Stop reading", "square") if speaking >= 0 else ("Read aloud", "volume-2")
    return icon_button(symbol, label, "aloud") if small else button(label, "aloud", symbol)
