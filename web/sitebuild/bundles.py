"""Which modules the browser gets, and in which download.

Our own modules go to a bundle by name. Library modules follow the imports: every import in our code, those
that a library makes as it loads, and those inside a library's functions that our code calls by name.
Anything that a library needs besides is listed here, in `late_imports`.
"""

import encodings
import re
import zlib
from collections.abc import Iterable, Iterator
from encodings.aliases import aliases
from functools import cache
from importlib.util import find_spec, resolve_name
from pathlib import Path
from pkgutil import iter_modules
from typing import NamedTuple

from sitebuild.bytecode import Compiler, standard_library, zipped
from sitebuild.tools import ROOT, WEB, BuildError, Files, cached, digest, files_in


class Bundle(NamedTuple):
    name: str
    after: str
    packages: str
    late_imports: str = ""


# chardet tries whichever one a file declares.
_EVERY_CODEC = " ".join(f"encodings.{codec.name}" for codec in iter_modules(encodings.__path__))
# What the home screen does not need, though both games do.
_SHARED = " ".join(
    f"{package}.{module}"
    for package, modules in {
        "storytable": "chance covers drawings photos pictures",
        "storytable_web.home": "blog storage story_as_campaign",
        "storytable_web.kit": "embedding searching storage.packing",
        "storytable_web.kit.widgets": "cover_fields drawing_pad forms paging paper"
        " picture_list picture_picker pictures",
    }.items()
    for module in modules.split()
)
# The first bundle is Pyodide's standard library. It changes seldom, so an update seldom downloads it.
BUNDLES = (
    Bundle(
        "python",
        "",
        "htpy markupsafe",
        "sitecustomize encodings.utf_8 encodings.ascii encodings.latin_1 encodings.unicode_escape"
        " _pyodide _pyodide.docstring _pyodide.jsbind _pyodide._future_helper pyodide pyodide.code"
        " pyodide._package_loader traceback warnings asyncio pathlib pyscript",
    ),
    Bundle("start", "python", "storytable storytable_web"),
    Bundle("picker", "start", _SHARED),
    Bundle("publishing", "picker", "storytable_web.kit.publishing"),
    Bundle("saves", "picker", "storytable_web.home.saves"),
    Bundle("storytime", "picker", "storytable.storytime storytable_web.storytime"),
    Bundle("u", "picker", "storytable.u storytable_web.u"),
    Bundle("adventures", "u", "storytable.u.adventures storytable_web.u.adventures"),
    Bundle(
        "editor",
        "adventures",
        "storytable.u.adventures.editing storytable_web.u.editor storytable_web.home.story_as_adventure",
    ),
    Bundle("making_up", "adventures", "storytable.u.adventures.making_up.genres"),
    Bundle(
        "deckfiles",
        "storytime",
        "storytable_web.storytime.deckfiles segno",
        "encodings.cp437 encodings.shift_jis",
    ),
    Bundle(
        "alphabets",
        "start",
        "storytable_web.kit.alphabets chardet",
        f"importlib.resources._adapters {_EVERY_CODEC}",
    ),
    Bundle(
        "office",
        "deckfiles",
        "storytable_web.storytime.deckfiles.office striprtf mammoth cobble",
        "xml.parsers.expat xml.dom.expatbuilder",
    ),
    Bundle("xlsx", "office", "storytable_web.storytime.deckfiles.workbooks openpyxl et_xmlfile", "_strptime"),
)
# Each language but English has a copy of this bundle, with its own catalogue in it.
_LANGUAGE = Bundle("language", "start", "storytable_web.catalogue")
_CATALOGUE = "storytable_web/catalogue"
LIBRARIES = (
    "htpy",
    "markupsafe",
    "segno",
    "chardet",
    "mammoth",
    "cobble",
    "striprtf",
    "openpyxl",
    "et_xmlfile",
)
NOT_SHIPPED = (
    "storytable_web.kit.runtime.memory_host",
    "storytable_web.cli",
    "storytable_web.hosting",
    "storytable_web.storytime.deckfiles.commands",
    "storytable_web.storytime.deckfiles.flags",
    "storytable_web.u.adventures.command",
)
FROM_JAVASCRIPT = ("js", "storytable_bridge")
_SHIPPED = WEB / "sitebuild/in_pyodide/shipped"
# The modules that name these do without them.
LEFT_OUT = {"bz2", "lzma", "compression.zstd", "_pydecimal", "_pydatetime"}
# The interpreter has the rest of these inside it.
NOT_NEEDED = LEFT_OUT | {
    *("abc", "codecs", "io", "os", "site", "stat", "genericpath", "ntpath", "posixpath", "zipimport"),
    *("_collections_abc", "_sitebuiltins", "importlib.util", "importlib.machinery"),
    *("importlib._bootstrap", "importlib._bootstrap_external"),
}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _read(folder: Path, *patterns: str, within: Path | None = None) -> Files:
    paths = files_in(folder, *patterns)
    return {path.relative_to(within or folder.parent).as_posix(): path.read_bytes() for path in paths}


def own_files() -> Files:
    files = _read(ROOT / "core/storytable", "*.py", "*.json", "*.twee")
    files |= _read(WEB / "storytable_web", "*.py", "*.json")
    return {path: content for path, content in files.items() if module_name(path) not in NOT_SHIPPED}


def _library_files() -> Files:
    files = dict(standard_library())
    for name in LIBRARIES:
        spec = find_spec(name)
        if not spec or not spec.origin:
            raise BuildError(f"The package {name} is not installed. Build with: python3 build.py site")
        files |= _read(Path(spec.origin).parent, "*.py", "*.bin")
    return files


def _is_routes(name: str) -> bool:
    """Every area's addresses are needed at the start, with the packages that hold them."""
    folder = WEB.joinpath(*name.split("."))
    return name.startswith("storytable_web.") and (
        name.endswith(".routes") or (folder / "routes.py").exists()
    )


@cache
def _home(name: str) -> str | None:
    """The bundle that claims the longest part of a module's name."""
    if _is_routes(name):
        return "start"
    claims = [
        (package, bundle.name) for bundle in (*BUNDLES, _LANGUAGE) for package in bundle.packages.split()
    ]
    return max(((p, home) for p, home in claims if f"{name}.".startswith(f"{p}.")), default=("", None))[1]


def _codecs_named(source: str) -> Iterator[str]:
    """Python imports a codec, and strptime, only when it is used."""
    for word in re.findall(r"""["']((?:ascii|[a-z]+[-_\d])[-\w]*)["']""", source, re.IGNORECASE):
        name = word.lower().replace("-", "_")
        yield f"encodings.{aliases.get(name, name)}"
    if "strptime(" in source:
        yield "_strptime"


class _Graph:
    def __init__(self, compiler: Compiler, own: Files) -> None:
        stand_ins = _read(_SHIPPED, "*.py", within=_SHIPPED)
        self.compiler, self.own, self.files = compiler, own, _library_files() | stand_ins | own
        self.paths = {module_name(path): path for path in self.files if path.endswith(".py")}
        self.usable = {*self.paths, *compiler.built_in(), *FROM_JAVASCRIPT, "os.path", "collections.abc"}
        self.usable -= {*map(module_name, stand_ins), *LEFT_OUT}
        self.called = set(re.findall(r"\.([a-z]\w+)\(", b"".join(own.values()).decode())) - {"main"}

    def imported_by(self, name: str) -> Iterator[str]:
        path = self.paths[name]
        ours = path in self.own
        for target, names, function in self.compiler.imports(path, self.files[path]):
            module = resolve_name(target, path.rpartition("/")[0].replace("/", "."))
            package = module.partition(".")[0]
            if ours and module not in self.usable:
                raise BuildError(f"{path} imports {module}, which the browser does not have. See {__name__}.")
            from_itself = package in LIBRARIES and path.startswith(f"{package}/")
            if ours or not function or function in self.called or from_itself:
                yield from (module, *(f"{module}.{each}" for each in names))
        if ours:
            yield from _codecs_named(self.files[path].decode())

    def reach(self, roots: Iterable[str], bundle: str) -> set[str]:
        """The modules that these need, short of those that another bundle claims."""
        found: set[str] = set()
        waiting = list(roots)
        while waiting:
            name = waiting.pop()
            if name in self.paths and name not in found and _home(name) in (None, bundle):
                found.add(name)
                waiting.append(name.rpartition(".")[0])
                waiting += () if name in NOT_NEEDED else self.imported_by(name)
        return found - NOT_NEEDED


def contents(compiler: Compiler) -> dict[str, Files]:
    """Each bundle's source and data files."""
    graph = _Graph(compiler, own_files())
    ours = [name for name, path in graph.paths.items() if path in graph.own]
    entries = [*ours, *(module for name in ours for module in graph.imported_by(name))]
    present: dict[str, set[str]] = {"": set()}
    bundles = {}
    for bundle in (*BUNDLES, _LANGUAGE):
        roots = [name for name in [*entries, *LIBRARIES] if _home(name) == bundle.name]
        modules = graph.reach([*roots, *bundle.late_imports.split()], bundle.name) - present[bundle.after]
        present[bundle.name] = present[bundle.after] | modules
        data = [path for path in graph.files if not path.endswith(".py")]
        paths = [path for path in data if _home(module_name(path)) == bundle.name]
        bundles[bundle.name] = {
            path: graph.files[path] for path in [*paths, *map(graph.paths.get, modules)] if path
        }
    return bundles


def build(catalogues: dict[str, Files]) -> Files:
    """Each bundle's zip, by the bundle's name. Deflated whole, which is a fifth smaller than file by file.

    Each of the `catalogues`, which are by language, gives one more: "language-de" for "de". Its files go by
    their endings, such as ".mo".
    Never gzipped: itch.io labels such a file so that the browser unpacks it, and then the page cannot.
    """
    compiler = Compiler()

    def archive(files: Files) -> bytes:
        code = {path: source for path, source in files.items() if path.endswith(".py")}
        packed = compiler.compile(code) | {path: files[path] for path in files.keys() - code.keys()}
        key = digest("zlib", *(part for entry in sorted(packed.items()) for part in entry))
        return cached(key, lambda: zlib.compress(zipped(packed), 9))

    try:
        bundles = contents(compiler)
        reader = bundles.pop(_LANGUAGE.name)
        for code, files in catalogues.items():
            bundles[f"language-{code}"] = reader | {_CATALOGUE + end: each for end, each in files.items()}
        return {name: archive(files) for name, files in bundles.items()}
    finally:
        compiler.close()
