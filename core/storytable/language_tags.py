"""The BCP 47 tags by which a deck or an adventure names its language."""

import re

from storytable.arguments import checked

_TAG = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{1,8}){0,4}")


@checked
def language_tag(typed: str) -> str | None:
    """The usual spelling of a BCP 47 tag, or None if this is not one.

    >>> language_tag(" PT_br"), language_tag("zh-hant"), language_tag("French")
    ('pt-BR', 'zh-Hant', None)
    """
    if not _TAG.fullmatch(typed.strip()):
        return None
    first, *rest = typed.strip().lower().replace("_", "-").split("-")
    cased = [part.upper() if len(part) == 2 else part.title() if len(part) == 4 else part for part in rest]
    return "-".join([first, *cased])


def without_region(language: str) -> str:
    return language.partition("-")[0]
