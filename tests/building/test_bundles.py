import io
import json
import re
import shutil
import zipfile
import zlib

import pytest

from sitebuild import bundles, bytecode, looks, tools
from sitebuild.assemble import assemble
from sitebuild.bytecode import Compiler
from sitebuild.tools import NPM, ROOT, STATIC, BuildError, text
from storytable_web.hosting import read_site

TOOLS = {"axe-core", "esbuild", "extwee"}  # They build or test the site, and are not in it.


@pytest.fixture(scope="module")
def compiler():
    started = Compiler()
    yield started
    started.close()


@pytest.fixture
def bundled_with(compiler, monkeypatch):
    """The bundles' contents, if -U- had one more module."""
    own = bundles.own_files()

    def contents(source):
        monkeypatch.setattr(bundles, "own_files", lambda: own | {"storytable/u/extra.py": source.encode()})
        return bundles.contents(compiler)

    return contents


def names_in(site, bundle):
    (path,) = site.glob(f"assets/{bundle}-*.bin")
    return zipfile.ZipFile(io.BytesIO(zlib.decompress(path.read_bytes()))).namelist()


@pytest.mark.parametrize(
    ("source", "needed"),
    [
        ("import graphlib", "graphlib.py"),
        ("def later():\n    import colorsys", "colorsys.py"),
        ("from collections import Counter\nCounter().most_common(2)", "heapq.py"),
        ("b''.decode('KOI8-R')", "encodings/koi8_r.py"),
        ("import time\ntime.strptime('1', '%d')", "_strptime.py"),
    ],
)
def test_the_library_follows_what_the_code_uses(bundled_with, source, needed):
    found = bundled_with(source)
    assert needed in found["python"] | found["start"] | found["u"]


@pytest.mark.parametrize("module", ["tkinter", "numpy", "asyncio", "lzma", "storytable_web.hosting"])
def test_an_import_that_the_browser_lacks_stops_the_build(bundled_with, module):
    with pytest.raises(
        BuildError, match=f"storytable/u/extra.py imports {module}, which the browser does not"
    ):
        bundled_with(f"import {module}")


def test_a_syntax_error_is_named_with_its_line(bundled_with):
    with pytest.raises(BuildError, match=r"storytable/u/extra\.py, line 2"):
        bundled_with("\ndef (")


def test_an_unknown_icon_stops_the_build():
    with pytest.raises(BuildError, match='"no-such-icon"'):
        looks.sprite({"a.py": b'icon("no-such-icon")'})


def test_an_icons_paths_are_joined_and_each_still_starts_where_it_did():
    sprite = looks.sprite({"a.py": b'icon("x"), icon("search")'})
    assert '<path id="i-x" d="M18 6 6 18M0 0m6 6 12 12"/>' in sprite
    assert re.search(r'<g id="i-search"><path d="M0 0m21 21[^"]+"/><circle [^>]+/></g>', sprite)


def test_only_bytecode_and_data_ship_and_no_game_is_in_the_first_download(site):
    every = {bundle.name: names_in(site, bundle.name) for bundle in bundles.BUNDLES}
    assert {name.rpartition(".")[2] for names in every.values() for name in names} == {
        "pyc",
        "json",
        "twee",
        "bin",
    }
    assert not [name for names in every.values() for name in names if name.startswith(("training", "numpy"))]
    addresses = re.compile(r"storytable_web/.*/(__init__|routes)\.pyc")
    first = [name for name in every["python"] + every["start"] if not addresses.match(name)]
    assert not [
        name
        for name in first
        if re.search(r"/(storytime|u|deckfiles)/|openpyxl|chardet|mammoth|/cli\.", name)
    ]


def test_the_start_imports_nothing_that_comes_later(compiler):
    start, ours = bundles.contents(compiler)["start"], bundles.own_files()
    later = {bundles.module_name(path) for path in ours.keys() - start.keys() if path.endswith(".py")}
    imported = {
        name
        for path in start.keys() & ours.keys()
        if path.endswith(".py")
        for module, names, function in compiler.imports(path, ours[path])
        if not function
        for name in (module, *[f"{module}.{each}" for each in names])
    }
    assert "storytable.language" in imported and not imported & later


def test_the_same_source_gives_the_same_site(site):
    assert assemble() == read_site(site)


def test_bytecode_is_the_same_whenever_it_is_compiled(tmp_path, monkeypatch, compiler):
    own = bundles.own_files()
    sources = {path: own[path] for path in ("storytable/documents.py", "storytable/chance.py")}
    kept = compiler.compile(sources)
    for module in (tools, bytecode):
        monkeypatch.setattr(module, "CACHE", tmp_path)
    assert compiler.compile(sources) == kept
    assert {code[4:16] for code in kept.values()} == {b"\1" + bytes(11)}  # No time, and no size.


def test_hidden_files_are_no_part_of_the_site(tmp_path, monkeypatch, site):
    shutil.copytree(STATIC, tmp_path, dirs_exist_ok=True)
    for name in ("icons/.DS_Store", "icons/._icon.svg", "icons/Thumbs.db", "styles/._base.css"):
        (tmp_path / name).write_bytes(b"\xff")
    for module in ("assemble", "looks"):
        monkeypatch.setattr(f"sitebuild.{module}.STATIC", tmp_path)
    assert assemble() == read_site(site)


def test_pyodide_still_keeps_ipads_away_from_wasm_gc(site):
    """Safari on iOS 18 crashes on that code. Pyodide 314.0.8 dropped the guard."""
    (loader,) = site.glob("runtime-*/pyodide.mjs")
    guard = r"/iPad\|iPhone\|iPod/\.test\(.{0,200}maxTouchPoints>1\)+try\{.{0,40}WebAssembly\.compile"
    assert re.search(guard, text(loader))


def test_the_notices_name_everything_that_ships(site):
    notices = text(site / "notices.html")
    (sources,) = NPM.glob("@pyscript/core/dist/core-*.js.map")
    paths = [path for path in json.loads(text(sources))["sources"] if "node_modules/" in path]
    inside = {re.match(r"(@[^/]+/)?[^/]+", path.rpartition("node_modules/")[2])[0] for path in paths}
    declared = json.loads(text(ROOT / "web/package.json"))["dependencies"].keys() - TOOLS
    pinned = re.findall(r"^(\w+)==", text(ROOT / "requirements.txt"), re.MULTILINE)
    pinned.remove("babel")  # It only builds the site.
    for name in [*inside, *declared, *pinned, "Python"]:
        assert f"<summary>{name}".lower() in notices.lower()


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in text(ROOT / "web/package-lock.json")
