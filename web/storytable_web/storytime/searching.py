"""How typed words are matched against stories and cards."""

import re
import unicodedata

# Latin, Hebrew and Arabic accents and vowel signs, and quotation marks of every shape.
_IGNORED = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670'‘’ʼ\"“”„«»]")


def folded(text: str) -> str:
    """Without the case, accents and apostrophes that nobody types into a search."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", text)).casefold()
