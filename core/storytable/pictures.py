"""A picture is one or two emoji: the subject, then a smaller badge."""

import re

from storytable.arguments import checked

MOST_EMOJI = 2

_SYMBOL = "[\xa9\xae\u203c\u2049\u2122\u2139\u2194-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
_STYLE = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]{0,8}"  # text or colour, skin tone, region
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_KEYCAP = "[0-9#*]\ufe0f?\u20e3"
_EMOJI = f"{_FLAG}|{_KEYCAP}|{_SYMBOL}{_STYLE}(?:\u200d{_SYMBOL}{_STYLE}){{0,4}}"


@checked
def emoji_in(picture: str) -> tuple[str, ...]:
    """Each whole emoji, however many characters it takes.

    >>> emoji_in("🧑‍🚀🇫🇷") == ("🧑‍🚀", "🇫🇷")
    True
    """
    return tuple(re.findall(_EMOJI, picture))


@checked
def is_picture(text: str) -> bool:
    """No picture at all counts as one."""
    emoji = emoji_in(text)
    return len(emoji) <= MOST_EMOJI and "".join(emoji) == text
