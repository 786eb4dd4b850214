"""The licences of everything that the site ships, for notices.html."""

from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

import htpy as h

from sitebuild import pictures
from sitebuild.bundles import LIBRARIES
from sitebuild.bytecode import runtime_info
from sitebuild.tools import NPM, ROOT, BuildError, npm_version, text

_KEPT = Path(__file__).with_name("licences")  # For packages that come without theirs.
_PACKAGES = """@pyscript/core idiomorph workbox-core workbox-precaching workbox-routing workbox-strategies
    @dagrejs/dagre @dagrejs/graphlib cldr-annotations-full
    signature_pad lucide-static @fontsource/literata @fontsource/atkinson-hyperlegible-next"""
_INSIDE_PYSCRIPT = """polyscript @webreflection/fetch @webreflection/idb-map @webreflection/utils
    basic-devtools codedent coincident html-escaper next-resolver plain-tag reflected-ffi sticky-module
    to-json-callback type-checked-collections weak-id"""
# These name the ISC licence and hold no copy. Their author's other packages do.
_SAME_AS = {"codedent": "plain-tag", "to-json-callback": "plain-tag"}
_PYODIDE = """The source of Pyodide is at https://github.com/pyodide/pyodide.
Storytable leaves out the modules that it does not use, and replaces its event loop with the
stand-in in web/sitebuild/in_pyodide/shipped.

"""
_PYTHON = """Storytable ships a part of the standard library, as bytecode without docstrings,
and with an empty module in place of asyncio.

"""


def _joined(name: str, paths: list[Path]) -> str:
    found = sorted(path for path in paths if path.name.upper().startswith(("LICEN", "NOTICE")))
    if not found:
        raise BuildError(f"{name} has no licence file to ship. Keep a copy in {_KEPT}.")
    return "\n\n".join(map(text, found))


def _licences() -> Iterator[tuple[str, str]]:
    yield "Storytable’s own code and cards", text(ROOT / "LICENSE")
    yield f"Pyodide {npm_version('pyodide')}", _PYODIDE + text(_KEPT / "pyodide.txt")
    yield f"Python {runtime_info()['python'].rpartition('.')[0]}", _PYTHON + text(_KEPT / "python.txt")
    yield "Libraries compiled into Pyodide", text(_KEPT / "compiled-in.txt")
    yield f"{pictures.PACKAGE} {npm_version(pictures.PACKAGE)}", text(_KEPT / "fluent-emoji.txt")
    for name in LIBRARIES:
        package = distribution(name)
        files = [Path(file.locate()) for file in package.files or ()]
        kept = _KEPT / f"{name}.txt"
        yield f"{package.name} {package.version}", text(kept) if kept.exists() else _joined(name, files)
    for name in _PACKAGES.split():
        yield f"{name} {npm_version(name)}", _joined(name, list((NPM / name).iterdir()))
    for name in _INSIDE_PYSCRIPT.split():
        yield f"{name}, inside PyScript", _joined(name, list((NPM / _SAME_AS.get(name, name)).iterdir()))


def html() -> str:
    return str(h.fragment[[h.details[h.summary[name], h.pre[words.strip()]] for name, words in _licences()]])
