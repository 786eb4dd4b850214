"""Bytecode for the runtime's Python, which need not be the one that runs the build."""

import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sitebuild.in_pyodide import compiler
from sitebuild.tools import CACHE, NPM, BuildError, Files, cached, digest, npm_version, remember, text

_SCRIPT = Path(compiler.__file__).with_suffix(".mjs")


def runtime_info() -> dict[str, str]:
    return dict(json.loads(text(NPM / "pyodide/pyodide-lock.json"))["info"])


@cache
def standard_library() -> Files:
    with zipfile.ZipFile(NPM / "pyodide/python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


def zipped(files: Files) -> bytes:
    """Not compressed; and undated, so that the same files give the same zip."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def _py_compile(sources: Files) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "code.zip")
        archive.write_bytes(zipped(sources))
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(archive)]
        settings = {**os.environ, "PYTHONOPTIMIZE": "2", "PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}
        done = subprocess.run(command, cwd=folder, env=settings, capture_output=True, text=True, check=False)
        if done.returncode:
            raise BuildError(f"pyodide py-compile failed:\n{done.stdout}{done.stderr}")
        with zipfile.ZipFile(archive) as result:
            return {path: compiler.pyc(result.read(path + "c")[16:]) for path in sources}


class Compiler:
    """Uses pyodide-build where the host's Python matches the runtime's, and otherwise Pyodide under Node."""

    def __init__(self) -> None:
        matches = runtime_info()["python"].startswith("{}.{}.".format(*sys.version_info))
        self.native = matches and find_spec("pyodide_build") is not None
        self._version = digest(npm_version("pyodide"), text(_SCRIPT), text(Path(compiler.__file__)))
        self._node: subprocess.Popen[str] | None = None

    def close(self) -> None:
        if self._node:
            self._node.communicate()

    def _start(self) -> "subprocess.Popen[str]":
        quick = CACHE / f"{self._version}.zip"
        command = ["node", str(_SCRIPT)]
        command += [str(quick)] if quick.exists() else []
        self._node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        if not quick.exists():
            # With its own modules compiled, the compiler starts four times as fast next time.
            library = standard_library()
            paths = {path.partition(".zip/")[2] for path in self._ask("loaded")} & library.keys()
            rest = {path: source for path, source in library.items() if path not in paths}
            remember(quick.name, zipped(rest | self.compile({path: library[path] for path in paths})))
        return self._node

    def _ask(self, *request: str, about: str = "") -> Any:
        node = self._node or self._start()
        assert node.stdin and node.stdout
        print(json.dumps(request), file=node.stdin, flush=True)
        line = node.stdout.readline()
        if not line:
            raise BuildError("Pyodide did not start under Node. It needs Node.js 18 or later.")
        reply = json.loads(line)
        if "error" in reply:
            raise BuildError(f"{about}, {reply['error']}")
        return reply["result"]

    def built_in(self) -> set[str]:
        """The modules that are part of the interpreter itself."""
        key = digest(self._version, "built in")
        return set(cached(key, lambda: " ".join(self._ask("built_in")).encode()).decode().split())

    def imports(self, path: str, source: bytes) -> list[compiler.Import]:
        def scan() -> bytes:
            code = source.decode()
            found = compiler.imports(code) if self.native else self._ask("imports", code, about=path)
            return json.dumps(found).encode()

        return list(json.loads(cached(digest(self._version, "imports", source), scan)))

    def compile(self, sources: Files) -> Files:
        """From "name.py" and its source to "name.pyc" and its bytecode."""
        keys = {path: digest(self._version, str(self.native), path, code) for path, code in sources.items()}
        missing = {path: sources[path] for path, key in keys.items() if not (CACHE / key).exists()}
        if missing and self.native:
            for path, code in _py_compile(missing).items():
                remember(keys[path], code)
        else:
            for path, code in missing.items():
                remember(keys[path], bytes.fromhex(self._ask("bytecode", code.decode(), path, about=path)))
        return {path + "c": (CACHE / key).read_bytes() for path, key in keys.items()}
