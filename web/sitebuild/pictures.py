"""The style sheet that holds every sticker and backdrop, and the stickers' names in each language.

Run this module to rewrite the English list, which is kept with the source.
"""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sitebuild.tools import NPM, ROOT, STATIC, WEB, cached, digest, files_in, npm_version, text
from storytable.documents import to_json
from storytable.language import ENGLISH
from storytable.pictures import BACKDROPS, emoji_in
from storytable_web.kit.widgets.pictures import backdrop_class, drawing_class

PACKAGE = "@iconify-json/fluent-emoji-flat"
ANNOTATIONS = "cldr-annotations-full"
PICKER_LIST = WEB / "storytable_web/kit/widgets/picture_list.json"

# The drawing three times over: as a shadow, as a white edge, and as itself.
_STICKER = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="144" height="144" viewBox="-2 -1.7 36 36">'
    '<g stroke-linejoin="round"><use href="#_" y=".55" stroke="#000" stroke-width="2.5" opacity=".24"/>'
    '<use href="#_" stroke="#fff" stroke-width="2"/></g><g id="_">{}</g></svg>'
)


@cache
def _data(name: str) -> Any:
    return json.loads(text(NPM / PACKAGE / f"{name}.json"))


def _icon_name(emoji: str) -> str | None:
    name: str | None = _data("chars").get(drawing_class(emoji).removeprefix("e-"))
    return name


def sources() -> list[Path]:
    folders = (ROOT / "core/storytable", WEB / "storytable_web")
    paths = [path for folder in folders for path in files_in(folder, "*")]
    return sorted(path for path in paths if path.suffix in (".py", ".json", ".twee"))


def used(paths: Iterable[Path]) -> dict[str, str]:
    """Every emoji in these files that has a drawing, by the drawing's name."""
    runs = {run for path in paths for run in re.findall(r"[#*0-9]\ufe0f?\u20e3|[^\0-\x7f]+", text(path))}
    found = sorted({emoji for run in runs for emoji in emoji_in(run)})
    return {name: emoji for emoji in found if (name := _icon_name(emoji))}


def _rounded(path: str) -> str:
    """A path to two decimal places, which no screen can tell from three."""
    written, last = "", ""
    for token in re.findall(r"[a-zA-Z]|-?(?:\d*\.\d+|\d+)", path):
        if not token.isalpha():
            token = re.sub(r"^(-?)0\.", r"\1.", f"{round(float(token), 2) or 0:g}")
            stands_apart = last.isalpha() or token[0] == "-" or (token[0] == "." and "." in last)
            written += "" if stands_apart else " "
        written, last = written + token, token
    return written


def _sticker(name: str) -> str:
    body = _data("icons")["icons"][name]["body"]
    return _STICKER.format(re.sub(r'(?<= d=")[^"]+', lambda path: _rounded(path[0]), body))


def _image(svg: str) -> str:
    compact = re.sub(r">\s+<", "><", svg.strip()).replace('"', "'")
    address = quote(compact, safe=" '<>=/:,;()")
    return f'background-image:url("data:image/svg+xml,{address}")'


def style_sheet() -> bytes:
    """Data addresses, unlike a sprite in another file, also show in a sandboxed frame."""
    drawings = {drawing_class(emoji): name for name, emoji in used(sources()).items()}
    scenery = "".join(
        f".{backdrop_class(name)}{{{_image(text(STATIC / 'backdrops' / f'{name}.svg'))}}}\n"
        for name in BACKDROPS
    )

    def stickers() -> bytes:
        rules = [f".{each}{{--emoji:none;{_image(_sticker(name))}}}\n" for each, name in drawings.items()]
        return "".join(rules).encode()

    key = digest("stickers", npm_version(PACKAGE), Path(__file__).read_bytes(), *drawings)
    return cached(key, stickers) + scenery.encode()


def rules_by_class(sheet: bytes) -> dict[str, str]:
    return {rule[1 : rule.index("{")]: rule for rule in sheet.decode().splitlines()}


@cache
def _annotations(code: str) -> Any:
    path = NPM / ANNOTATIONS / "annotations" / code / "annotations.json"
    return json.loads(text(path))["annotations"].get("annotations", {}) if path.exists() else {}


@cache
def _by_theme() -> dict[str, str]:
    """Our emoji, each with its drawing's name."""
    drawings = used(path for path in sources() if path != PICKER_LIST)
    by_theme = [name for names in _data("metadata")["categories"].values() for name in names]
    return {drawings[name]: name.replace("-", " ") for name in by_theme if name in drawings}


def picker_list(code: str = ENGLISH) -> bytes:
    """Each emoji's name in a language, then its keywords. Every region's words count, as Mexico's do."""
    base = code.partition("-")[0]
    regions = sorted(path.name for path in (NPM / ANNOTATIONS / "annotations").glob(f"{base}-*"))
    lines = []
    for emoji, drawing in _by_theme().items():
        bare = emoji.replace("\ufe0f", "")
        found = [_annotations(each).get(bare, {}) for each in (code, base, *regions)]
        words = [word for part in ("tts", "default") for each in found for word in each.get(part, ())]
        lines.append(f"{to_json(emoji)}:{to_json(list(dict.fromkeys(words or [drawing])))}")
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


if __name__ == "__main__":
    PICKER_LIST.write_bytes(picker_list())
