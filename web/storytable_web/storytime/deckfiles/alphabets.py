"""Text that is not Unicode: how it reads in each old alphabet, and which of those looks like a language.

The browser fetches this module and its codecs only when it is given such a file.
"""

import re

from storytable_web.storytime.deckfiles.decisions import Certainty, Decisions, Option, Question, Topic
from storytable_web.storytime.deckfiles.preview import Note, excerpt

_MIXED = "UTF-8 mixed with Windows-1252"
_CODECS = {
    "Windows-1252": "cp1252",
    "Mac Roman": "mac_roman",
    "MS-DOS 850": "cp850",
    "Windows-1250": "cp1250",
    "Windows-1251": "cp1251",
    "Windows-1253": "cp1253",
    "Windows-1254": "cp1254",
    "Windows-1255": "cp1255",
    "Windows-1256": "cp1256",
    "Windows-1257": "cp1257",
    "Windows-1258": "cp1258",
    "Windows-874": "cp874",
    "KOI8-R": "koi8_r",
    "Shift-JIS": "cp932",
    "GBK": "cp936",
    "Big5": "cp950",
    "EUC-KR": "cp949",
}
_WESTERN = ("Windows-1252", "Mac Roman", "MS-DOS 850")
# The accented letters of each language.
_WESTERN_LANGUAGES = (
    "àâæçéèêëîïôœùûüÿ",
    "äöüßé",
    "áéíñóúü",
    "áàâãçéêíóôõú",
    "àèéìòóù",
    "åäöéü",
    "æøåé",
    "éëïèöü",
    "àçèéíïòóúü",
)
_LANGUAGES = {
    **dict.fromkeys(_WESTERN, _WESTERN_LANGUAGES),
    "Windows-1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "Windows-1254": ("çğıöşüâîûİ",),
    "Windows-1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
}
_SAMPLE = 20_000
_ACCENTED = re.compile(r"[^\W\d_a-zA-Zªºµ¹²³¼½¾]")
# What Latin text looks like in the wrong alphabet: cafŽ, caf‚, donÕt, ÒOh, by³em, or a word all of accents.
_MISREAD = re.compile(
    r"[a-z][À-ÖØ-ÞŒŽŠŸ]|[A-Za-z][‚ƒ‰ˆ‡─-▓]|[a-z]„[a-z]|Ò[A-Z][a-z]|[‚ƒ][^ -~]|\ufffd"
    r"|[^\W\d][¡-¬¯-³¶¸¹»-¿][^\W\d]|[£¥³¹¼¾][a-z]{2}"
)
_OTHER_SCRIPT = re.compile(rb"[\xc0-\xff]{4}|[\xa1-\xff]{6}|(?:[\x81-\x83][\x40-\xfc]){3}")


def decode_old(raw: bytes, decisions: Decisions) -> tuple[str, tuple[Note, ...]]:
    """Only Western text is guessed. For the rest, the likeliest alphabet comes first and is asked about."""
    first = re.search(rb"[\x80-\xff]", raw)
    start = raw.rfind(b"\n", 0, first.start()) + 1 if first else 0
    sample = raw[start : start + _SAMPLE]
    readings = {name: _decoded(sample, name) for name in (*_CODECS, _MIXED)}
    guess, certainty = _likeliest(sample, readings)

    def rank(name: str) -> tuple[bool, float]:
        text = readings[name]
        return name != guess, "\ufffd" in text if guess in (*_LANGUAGES, _MIXED) else -_commonness(text)

    names = {_code(name): name for name in sorted(readings, key=rank)}
    options = [Option(code, name, _sample(readings[name])) for code, name in names.items()]
    question = Question(Topic.ALPHABET)
    name = names[decisions.decide(question, _code(guess), certainty, options)]
    reason = f"The file was read as {name}. If any letters look wrong, choose another alphabet."
    return _decoded(raw, name), () if decisions.answer(question) else (Note("", "", reason),)


def _code(name: str) -> str:
    return "mixed" if name == _MIXED else name.lower().replace(" ", "-")


def _decoded(raw: bytes, name: str) -> str:
    if name != _MIXED:
        return raw.decode(_CODECS[name], "replace")
    as_windows = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
    return raw.decode(errors="surrogateescape").translate(as_windows)


def _sample(text: str) -> str:
    line = max(
        text.splitlines()[:20], key=lambda line: sum(not letter.isascii() for letter in line), default=""
    )
    first = next((at for at, letter in enumerate(line) if not letter.isascii()), 0)
    return excerpt(line[max(0, first - 30) :], 60)


def _likeliest(sample: bytes, readings: dict[str, str]) -> tuple[str, Certainty]:
    as_unicode = sample.decode(errors="replace")
    stray = as_unicode.count("\ufffd")
    if sum(not letter.isascii() for letter in as_unicode) > 2 * stray or sample.startswith(b"\xef\xbb\xbf"):
        return _MIXED, Certainty.UNCLEAR if re.search("[\u0180-\u1fff]", as_unicode) else Certainty.GUESSED
    well_formed = [name for name in _LANGUAGES if not _MISREAD.search(readings[name])]
    languages = [name for name in well_formed if _is_one_language(readings[name], _LANGUAGES[name])]
    high = sum(byte > 0xA0 for byte in sample)
    if _OTHER_SCRIPT.search(sample) or re.search(
        rb"(?<![A-Za-z])[\xa1-\xff]{3}(?![A-Za-z])|(?:[\xa1-\xff]{2}.?){3}", sample
    ):
        others = [name for name in _CODECS if name not in _LANGUAGES]
        if not languages or 4 * high > len(sample) or not re.search(rb"[a-z][\xc0-\xff]", sample):
            return max(others, key=lambda name: _commonness(readings[name])), Certainty.UNCLEAR
    if languages[:1] == ["Windows-1252"]:
        return languages[0], Certainty.GUESSED
    if eastern := [name for name in languages if name not in _WESTERN]:
        return eastern[0], Certainty.UNCLEAR
    western = [name for name in well_formed if name in _WESTERN]
    return (western[0], Certainty.GUESSED) if western else (_WESTERN[0], Certainty.UNCLEAR)


def _is_one_language(text: str, languages: tuple[str, ...]) -> bool:
    letters = set(_ACCENTED.findall(text))
    return any(letters <= {*language, *language.upper()} for language in languages)


_COMMON = re.compile(
    "[оеаинтсрвлαοετινσρπάיוהלמארתבשاليمونرتبةาน่รอกぁ-ん"
    "的一是不了在人有我他这這个個们們中来來上大很到说說子里裡小看"
    "이다는에의을를고가하지한나서기로어리은내]"
)


def _commonness(text: str) -> float:
    """The share of letters that are among the commonest of some language."""
    return (len(_COMMON.findall(text)) - 3 * text.count("\ufffd")) / max(
        1, sum(not letter.isascii() for letter in text)
    )
