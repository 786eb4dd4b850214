"""The style sheet, its fonts and the icon sprite."""

import json
import re
from pathlib import Path

from sitebuild.tools import (
    BROWSERS,
    NPM,
    STATIC,
    WEB,
    BuildError,
    Files,
    cached,
    digest,
    esbuild,
    files_in,
    stamped,
    text,
)

FACES = {
    "Literata": "400-normal 500-normal 600-normal 700-normal 400-italic 600-italic",
    "Atkinson Hyperlegible Next": "400-normal 700-normal 400-italic",
}
PLAIN = {"Literata": "600-normal", "Atkinson Hyperlegible Next": "400-normal"}
SUBSETS = ("latin-ext", "latin")
_FIRST = ("base", "widgets", "cards")
_PATH = re.compile(r'<path d="([^"]+)"/>')


def fonts(families: dict[str, str]) -> tuple[str, Files]:
    """The @font-face rules, and their files by name. A browser fetches only the faces that it shows."""
    rules, files = [], {}
    for family, faces in families.items():
        slug = family.lower().replace(" ", "-")
        package = NPM / "@fontsource" / slug
        ranges = json.loads(text(package / "unicode.json"))
        for face in faces.split():
            weight, style = face.split("-")
            for subset in SUBSETS:
                source = package / "files" / f"{slug}-{subset}-{face}.woff2"
                name = stamped(source.name, source.read_bytes())
                files[name] = source.read_bytes()
                rules.append(
                    f'@font-face{{font-family:"{family}";font-style:{style};font-weight:{weight};'
                    f"font-display:swap;src:url({name});unicode-range:{ranges[subset]}}}"
                )
    return "\n".join(rules), files


def _rank(path: Path) -> tuple[int, str]:
    name = path.relative_to(STATIC / "styles").with_suffix("").as_posix()
    return next((at for at, first in enumerate(_FIRST) if name.startswith(first)), len(_FIRST)), name


def minified(css: str) -> bytes:
    return cached(digest("css", BROWSERS, css), lambda: esbuild(css, "--loader=css"))


def styles() -> str:
    return "\n".join(text(path) for path in sorted(files_in(STATIC / "styles", "*.css"), key=_rank))


def sprite(sources: Files) -> str:
    """A drawing for every quoted word in the screens' source that is the name of an icon."""
    icons = {path.stem: path for path in (NPM / "lucide-static/icons").iterdir()}
    used: set[str] = set()
    for path, source in sources.items():
        for name in re.findall(r"""\bicon\(\s*["']([^"']+)["']""", source.decode()):
            if name not in icons:
                raise BuildError(f'{path} asks for the icon "{name}", which Lucide does not have.')
        used |= icons.keys() & set(re.findall(r"""(?<=["'])[a-z0-9-]+(?=["'])""", source.decode()))
    return f"<defs>{''.join(_drawing(name, text(icons[name])) for name in sorted(used))}</defs>"


def _drawing(name: str, svg: str) -> str:
    """In as few elements as can be, since each is copied, styled and laid out wherever the icon is used."""
    shapes = svg[svg.index(">", svg.index("<svg")) + 1 : svg.rindex("</svg>")]
    shapes = re.sub(r"\s*(<|/>)\s*", r"\1", shapes.strip())
    # A path that starts with a relative move counts from the origin, not from the end of the one before.
    joined = "".join(f"M0 0{path}" if path[0] == "m" else path for path in _PATH.findall(shapes))
    if others := _PATH.sub("", shapes):
        return f'<g id="i-{name}"><path d="{joined}"/>{others}</g>'
    return f'<path id="i-{name}" d="{joined}"/>'


def screen_sources() -> Files:
    paths = files_in(WEB / "storytable_web", "*.py")
    return {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}
