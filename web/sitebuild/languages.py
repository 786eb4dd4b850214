"""The catalogues in web/locales: finding the messages, and compiling their translations."""

import ast
import datetime
import io
import re
from collections.abc import Iterator
from functools import partial
from gettext import GNUTranslations
from typing import Any

from babel import Locale, dates, lists, numbers
from babel.messages import Catalog, Message, extract, mofile, pofile

from sitebuild.tools import ROOT, STATIC, WEB, BuildError, cached, digest, files_in
from storytable.language import ENGLISH, Style, use_language

LOCALES = WEB / "locales"
_CALLS: Any = {"tr": None, "tr_html": None, "trn": (1, 2), "trn_html": (1, 2), "trc": ((1, "c"), 2)}
_PASSES_THEM_ON = WEB / "storytable_web/kit/widgets/sentences.py"


def codes() -> list[str]:
    return [path.stem for path in files_in(LOCALES, "*.po")]


def _in_python(file: Any, *_: object, options: object) -> Iterator[tuple[int, str, Any, list[str]]]:
    """Babel's own reader misses a call inside an f-string, and takes htpy's table row for a call."""
    calls = [node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and (name := call.func.id) in _CALLS:
            texts = call.args[: 2 if _CALLS[name] else 1]
            if not all(isinstance(text, ast.Constant) for text in texts):
                raise BuildError(f"{file.name}, line {call.lineno}: write the message out in the call.")
            yield call.lineno, name, tuple(map(ast.literal_eval, texts)), []


def template() -> Catalog:
    """Every message in the source, with the files that use it."""
    catalog = Catalog(project="Storytable")
    sources: Any = [
        *[(path, "javascript") for path in files_in(STATIC / "js", "*.js")],
        *[(path, _in_python) for path in files_in(WEB / "storytable_web", "*.py") if path != _PASSES_THEM_ON],
        *[(path, _in_python) for path in files_in(ROOT / "core/storytable", "*.py")],
    ]
    for path, method in sources:
        with path.open("rb") as file:
            for _, message, _, context in extract.extract(method, file, _CALLS):
                catalog.add(message, None, [(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return catalog


def read(code: str) -> Catalog:
    with (LOCALES / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def _forms(text: Any) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def fault(message: Message) -> str:
    """Why a translation could not be shown in its message's place, if it could not."""
    english = _forms(message.id)[-1]
    names, tags = set(re.findall(r"\{\w+\}", english)), sorted(re.findall(r"</?\w+>|[<{}]", _bare(english)))
    for text in filter(None, _forms(message.string)):
        if odd := (names ^ set(re.findall(r"\{\w+\}", text))) - ({"{n}"} if message.pluralizable else set()):
            return f"“{text}” and “{english}” differ in {', '.join(sorted(odd))}."
        if sorted(re.findall(r"</?\w+>|[<{}]", _bare(text))) != tags:
            return f"“{text}” and “{english}” differ in their tags or brackets."
    return ""


def _bare(text: str) -> str:
    return re.sub(r"\{\w+\}", "", text)


def compiled(code: str) -> bytes:
    """As gettext reads it. A message with no translation, or an unsure one, is left to stay in English."""

    def make() -> bytes:
        catalog, buffer = read(code), io.BytesIO()
        for message in catalog:
            if message.id and not message.fuzzy and (reason := fault(message)):
                raise BuildError(f"web/locales/{code}.po, line {message.lineno}: {reason}")
        mofile.write_mo(buffer, catalog)
        return buffer.getvalue()

    return cached(digest("mo", (LOCALES / f"{code}.po").read_bytes()), make)


def babel_format(code: str, style: Style, value: Any) -> str:
    """What js/formats.js does in the browser."""
    locale = Locale.parse("en-GB" if code == ENGLISH else code, sep="-")
    match style:
        case "number":
            return numbers.format_decimal(value, locale=locale)
        case "and" | "or":
            return lists.format_list(value, "standard" if style == "and" else "or", locale)
        case "date" | "weekday":
            day = datetime.date(1970, 1, 1) + datetime.timedelta(value)
            return dates.format_date(day, "long" if style == "date" else "ccc", locale)
        case "minutes ago" | "hours ago":
            past = datetime.timedelta(**{style.removesuffix(" ago"): -value})
            return dates.format_timedelta(past, threshold=1, add_direction=True, locale=locale)
        case "language":
            names = locale.languages
            return str(names.get(value.replace("-", "_")) or names.get(value.partition("-")[0], value))


def speak(code: str) -> None:
    """Puts this process in a language. It must not have imported the games or the screens yet."""
    catalogue = None if code == ENGLISH else GNUTranslations(io.BytesIO(compiled(code)))
    use_language(code, catalogue, partial(babel_format, code))
