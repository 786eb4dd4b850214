"""A story's words as a voice or a screen reader should say them."""

from storytable.storytime import BLANK, STAR

NO_VOICE = (
    "This device has no voice of its own, and Storytable sends no story to an online one. "
    "You can add a voice in the device’s speech settings."
)


def spoken(text: str) -> str:
    return text.replace(BLANK, "blank").replace(STAR, "the star")
