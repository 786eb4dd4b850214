"""How typed words are matched against stories, cards and pictures."""

import re

from storytable.words import normalized

_PUNCTUATION = ",.;:!?¡¿()\\[\\]/\u2010-\u2015、。「」『』،؛؟-"
# Latin, Hebrew and Arabic accents and vowel signs, and quotation marks of every shape.
_IGNORED = re.compile(f"[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670'‘’ʼ\"“”„«»{_PUNCTUATION}]")
_BETWEEN_WORDS = re.compile(f"[\\s{_PUNCTUATION}]")


def folded(text: str) -> str:
    """Without the case, accents and punctuation that nobody types into a search."""
    return _IGNORED.sub("", normalized(text, "NFKD")).casefold()


def search_words(query: str) -> list[str]:
    """Each is to be looked for in a folded text. So "well-known" finds "well known", and the other way."""
    words = map(folded, _BETWEEN_WORDS.split(normalized(query, "NFKD")))
    return [word for word in dict.fromkeys(words) if word]
