"""Between what an author types and the Twee that shows just those words, in any story format."""

import re
from html import unescape

from storytable.language import tr
from storytable.u.adventures.twine.markup.tables import ROW
from storytable.words import normalized, tidy

# What a run fills in stands between ‹ and › on the author's page.
NAMES = {
    "hero": tr("the hero"),
    "other": tr("another hero"),
    "party": tr("all the heroes"),
    "helper": tr("what helped"),
}
JOINER = "\u2060"  # It cannot be seen, and stops what is read after the entities have been.

_KEYS = {words: key for key, words in NAMES.items()}
_GAP = re.compile(r"\{(?:(\w{1,20})|([\w'’ -]{0,60})\|([\w'’ -]{0,60}))\}")
_ANSWER = r"([\w ]{1,20})".join(map(re.escape, tr("your {answer}", answer="\0").split("\0")))
_SHOWN_GAP = re.compile(
    rf"‹(?:({'|'.join(map(re.escape, _KEYS))})|{_ANSWER}|([\w'’ -]{{0,60}}) / ([\w'’ -]{{0,60}}))›"
)
_ENTITY = re.compile(r"&#?\w{1,30};")
_INLINE = (
    r"[\[\]{}<*_~^`\\]|\$(?=[A-Za-z_$])|'(?=')|/(?=[/%])|=(?==)|@(?=@)|\((?=[\w$-]+:)|(?<=data):(?=\w)"
    r"|(?<![^\W_])\?(?=[A-Za-z])"
)
_MARKUP = re.compile(rf"{_INLINE}|^#|^{ROW.pattern}$")
_SIGN = re.compile(rf"{_INLINE}|^[-+!>#@:=|]|^0(?=\.)|\((?=[\w$-]+$)")
_READ_AGAIN = re.compile(r"&(?=#?\w{1,30};)|\{(?=[^{}]*\})|;(?= ?good\.?$)", re.IGNORECASE)


def gap_shown(key: str) -> str:
    """
    >>> gap_shown("hero"), gap_shown("best_song")
    ('‹the hero›', '‹your best song›')
    """
    words = NAMES.get(key.lower()) or tr("your {answer}", answer=key.replace("_", " "))
    return f"‹{words}›"


def entity(sign: str) -> str:
    return f"&#{ord(sign)};"


def _gap_written(found: re.Match[str]) -> str:
    name, answer, one, several = found.groups()
    return "{" + (_KEYS[name] if name else answer.replace(" ", "_") if answer else f"{one}|{several}") + "}"


def _words_written(words: str) -> str:
    return _SIGN.sub(lambda sign: entity(sign[0]), _READ_AGAIN.sub(rf"\g<0>{JOINER}", words))


def escaped(typed: str) -> str:
    """One line of Twee.

    >>> escaped("@home, ‹the hero› reads [[this]]")
    '&#64;home, {hero} reads &#91;&#91;this&#93;&#93;'
    """
    typed, parts, at = normalized(tidy(typed)), [], 0
    for gap in _SHOWN_GAP.finditer(typed):
        parts += [_words_written(typed[at : gap.start()]), _gap_written(gap)]
        at = gap.end()
    return "".join([*parts, _words_written(typed[at:])])


def as_shown(twee: str) -> str:
    words = _GAP.sub(lambda gap: gap_shown(gap[1]) if gap[1] else f"‹{gap[2]} / {gap[3]}›", twee)
    return _ENTITY.sub(lambda found: unescape(found[0]), words).replace(JOINER, "")


def is_plain(twee: str) -> bool:
    """Whether it has no styles, links or code, which a text box would lose."""
    return not _MARKUP.search(_GAP.sub("name", twee))
