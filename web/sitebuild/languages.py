"""The catalogues in web/locales: finding the messages, and compiling their translations."""

import ast
import datetime
import io
import os
import re
from collections.abc import Iterator
from functools import partial
from gettext import GNUTranslations
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError, dates, lists, numbers
from babel.messages import Catalog, Message, extract, mofile, pofile

from sitebuild.tools import ROOT, STATIC, WEB, BuildError, cached, digest, files_in
from storytable.language import ENGLISH, Style, use_language

LOCALES = Path(os.environ.get("STORYTABLE_LOCALES") or WEB / "locales")
_CALLS: Any = {"tr": None, "tr_html": None, "trn": (1, 2), "trn_html": (1, 2), "trc": ((1, "c"), 2)}
_PASSES_THEM_ON = WEB / "storytable_web/kit/widgets/sentences.py"
_MARKED = re.compile(r'<(\w+)[^<>]* data-tr(?:="([^"]*)")?[^<>]*>(.*?)</\1>')
_FIRST = re.compile(r"(web/storytable_web|core/storytable)/(?!storytime/|u/)")
_NO_DATE = datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC)


def codes() -> list[str]:
    """Every language but English."""
    return [path.stem for path in files_in(LOCALES, "*.po")]


def _locale(code: str) -> Locale:
    try:
        locale = Locale.parse(code, sep="-")
    except (ValueError, UnknownLocaleError):
        raise BuildError(f"“{code}” is not a language’s code, such as fr or pt-BR.") from None
    if code != (usual := str(locale).replace("_", "-")):
        raise BuildError(f"Write the language “{code}” as {usual}.")
    return locale


def names() -> list[tuple[str, str]]:
    """Each language's code, and its name for itself."""
    found = [(code, _locale(code).get_display_name() or code) for code in [ENGLISH, *codes()]]
    return sorted([(code, name[0].upper() + name[1:]) for code, name in found], key=lambda pair: pair[1])


def _in_python(file: Any, *_: object, options: object) -> Iterator[tuple[int, str, Any, list[str]]]:
    """Babel's own reader misses a call inside an f-string, and takes htpy's table row for a call."""
    calls = [node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and (name := call.func.id) in _CALLS:
            texts = call.args[: 2 if _CALLS[name] else 1]
            if not all(isinstance(text, ast.Constant) for text in texts):
                raise BuildError(f"{file.name}, line {call.lineno}: write the message out in the call.")
            yield call.lineno, name, tuple(map(ast.literal_eval, texts)), []


def _in_html(file: Any, *_: object, options: object) -> Iterator[tuple[int, str, Any, list[str]]]:
    """What is inside each element with `data-tr`, whose value is the context, if any."""
    for number, line in enumerate(file.read().decode().splitlines(), 1):
        for _tag, context, message in _MARKED.findall(line):
            yield (number, "trc", (context, message), []) if context else (number, "tr", message, [])


def _messages(paths: list[Path]) -> Catalog:
    methods: Any = {".html": _in_html, ".js": "javascript", ".py": _in_python}
    catalog = Catalog()
    for path in paths:
        with path.open("rb") as file:
            for _, message, _, context in extract.extract(methods[path.suffix], file, _CALLS):
                catalog.add(message, None, [(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return catalog


def page_sources() -> list[Path]:
    return files_in(STATIC, "*.html", "*.js")


def template() -> Catalog:
    """Every message in the source, with the files that use it."""
    python = [*files_in(WEB / "storytable_web", "*.py"), *files_in(ROOT / "core/storytable", "*.py")]
    return _messages([*page_sources(), *[path for path in python if path != _PASSES_THEM_ON]])


def read(code: str) -> Catalog:
    path = LOCALES / f"{code}.po"
    try:
        with path.open(encoding="utf-8-sig") as file:
            return pofile.read_po(file, _locale(code), abort_invalid=True)
    except (pofile.PoFileError, UnicodeError) as error:
        raise BuildError(f"{path} is not a PO file in UTF-8: {error}") from None


def update(code: str, source: Catalog) -> int:
    """Starts a language's file, or brings it in line with the source. Gives how many messages it lacks."""
    if code.partition("-")[0] == ENGLISH:
        raise BuildError("English is in the source, and needs no translation.")
    locale, path = _locale(code), LOCALES / f"{code}.po"
    catalog = read(code) if path.exists() else Catalog(locale)
    catalog.update(source, no_fuzzy_matching=True)
    # Babel's own header has dates, which would change the file at every update.
    fields = ("Language", "MIME-Version", "Content-Type", "Content-Transfer-Encoding", "Plural-Forms")
    header = "".join(f'"{name}: {value}\\n"\n' for name, value in catalog.mime_headers if name in fields)
    body = io.BytesIO()
    pofile.write_po(body, catalog, width=10_000, omit_header=True, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(f'msgid ""\nmsgstr ""\n{header}\n'.encode() + body.getvalue())
    return sum(1 for each in catalog if each.id and (each.fuzzy or not all(_forms(each.string or ""))))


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


def compiled(code: str, first: bool | None = None) -> bytes:
    """As gettext reads it. A message with no translation, or an unsure one, is left to stay in English.

    `first` takes only what the home screen may need, or only the rest.
    """

    def make() -> bytes:
        catalog, buffer = read(code), io.BytesIO()
        for message in [each for each in catalog if each.id]:
            if not message.fuzzy and (reason := fault(message)):
                raise BuildError(f"{LOCALES / code}.po, line {message.lineno}: {reason}")
            if first not in (None, any(_FIRST.match(path) for path, _ in message.locations)):
                catalog.delete(message.id, message.context)
        catalog.creation_date = catalog.revision_date = _NO_DATE  # so that builds repeat
        mofile.write_mo(buffer, catalog)
        return buffer.getvalue()

    source = (LOCALES / f"{code}.po").read_bytes()
    return cached(digest(code, str(first), Path(__file__).read_bytes(), source), make)


def words(code: str, paths: list[Path]) -> dict[str, str]:
    """The translations that these pages and scripts need, as js/language.js looks them up."""
    catalogue, found = GNUTranslations(io.BytesIO(compiled(code))), {}
    for message in _messages(paths):
        if (english := str(message.id)) and message.context:
            found[f"{message.context}|{english}"] = catalogue.pgettext(message.context, english)
        elif english:
            found[english] = catalogue.gettext(english)
    return found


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
