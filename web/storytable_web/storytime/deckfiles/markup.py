"""The text of other programs' prompts and answers, as cards."""

import re

from storytable.storytime.cards.card import Kind
from storytable.words import tidy

_BREAK = re.compile(r"</?(?:br|p|div) ?/?>|\\n", re.IGNORECASE)
_STYLE = re.compile(r"</?(?:i|b|u|s|em|strong|small|sub|sup|span)(?: \w+=[^<>]{0,99})?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,30};")
_ARTICLE = re.compile(r"(?:A|An|The) ")
_KEPT_STOP = re.compile(r"(?:\.\.|\b[^\W\d]\.[^\W\d]\.)\Z")


def as_card_text(text: str, kind: Kind) -> str:
    return _as_filler(plain(text)) if kind is Kind.FILLER else plain(text)


def plain(text: str) -> str:
    if "<" in text or "\\" in text:
        text = _STYLE.sub("", _BREAK.sub(" ", text))
    if "&" in text:
        from html import unescape  # its table of names is large

        text = _ENTITY.sub(lambda entity: unescape(entity[0]), text)
    return text


def _as_filler(answer: str) -> str:
    """
    >>> _as_filler("The last biscuit."), _as_filler("Antlers..."), _as_filler("A trip to the U.S.A.")
    ('the last biscuit', 'Antlers...', 'a trip to the U.S.A.')
    """
    answer = tidy(answer)
    if not _KEPT_STOP.search(answer[-5:]):
        answer = answer.removesuffix(".")
    return answer[0].lower() + answer[1:] if _ARTICLE.match(answer) else answer
