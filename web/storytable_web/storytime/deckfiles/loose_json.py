"""JSON5 as plain JSON, line for line, so that the core's parser and its limits serve for both.

The json5 package takes over a second for a full deck, and overflows the stack within our depth limit.
"""

import json
import re

from storytable.documents import BadDocument, parse_json
from storytable.language import tr
from storytable.storytime.cards.deck import MAX_CARDS

_GAP = r"(?:\s++|//[^\n]*+|/\*.*?(?:\*/|\Z))"
_TOKEN = re.compile(
    rf"""(?P<string> "(?:[^"\\\n]++|\\.)*+"? | '(?:[^'\\\n]++|\\.)*+'? )
      | (?P<nothing> //[^\n]*+ | /\*.*?(?:\*/|\Z) | ,(?={_GAP}*+[\]}}]) | [^\S\n\t ] )
      | (?P<word> [\w$.+-]++ ) (?P<key> (?={_GAP}*+:) )?""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|(.))", re.DOTALL)
_ESCAPED = dict(zip("bfnrtv0", "\b\f\n\r\t\v\0", strict=True)) | dict.fromkeys("\n\u2028\u2029", "")
_NUMBER = re.compile(r"[+-]?(?:0[xX][0-9a-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?|Infinity|NaN)")
_OPENING = re.compile(rf"{_GAP}*+(?:\{{(?!blank)|\[{_GAP}*+(?:[\[\]{{\"']|\Z))", re.DOTALL | re.IGNORECASE)
# A deck at the limit needs a small part of this. It keeps the refusal of a huge damaged file quick.
_MOST_TOKENS = 400_000


def looks_like_json(text: str) -> bool:
    """A list of cards may open with "[blank]" or "[Stages]"."""
    return bool(_OPENING.match(text))


def parse_loose_json(text: str) -> object:
    try:
        return parse_json(text)
    except BadDocument:
        plain, tokens = _TOKEN.subn(_as_json, text, _MOST_TOKENS)
    if tokens == _MOST_TOKENS:
        raise BadDocument(
            tr("The file is damaged, or holds far more than the limit of {most} cards.", most=MAX_CARDS)
        )
    try:
        return parse_json(plain)
    except BadDocument as error:
        if isinstance(error.__cause__, json.JSONDecodeError) and _stops_early(error.__cause__):
            raise BadDocument(
                tr(
                    "The file was cut short: its JSON stops unfinished on line {line}.",
                    line=str(error.__cause__.lineno),
                )
            ) from error
        raise


def _stops_early(error: json.JSONDecodeError) -> bool:
    rest = error.doc[error.pos :].strip()
    return not rest or ("\n" not in rest and rest[-1] not in "]};")


def _as_json(token: re.Match[str]) -> str:
    text = token[0]
    if token["nothing"]:
        return "\n" * text.count("\n") or " "
    if token["key"] is not None:
        return f'"{text}"'
    if token["word"]:
        return _as_number(text) if _NUMBER.fullmatch(text) and len(text) < 30 else text
    if len(text) < 2 or text[-1] != text[0]:
        return text
    return json.dumps(_ESCAPE.sub(_unescaped, text[1:-1])) + "\n" * text.count("\n")


def _as_number(text: str) -> str:
    if "x" in text.lower():
        return str(int(text, 16))
    return json.dumps(int(text) if text.lstrip("+-").isdigit() else float(text))


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1] or escape[2]
    return chr(int(code, 16)) if code else _ESCAPED.get(escape[3], escape[3])
