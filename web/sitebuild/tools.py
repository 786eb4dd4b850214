"""Where things are, and the cache that every step of the build shares."""

import hashlib
import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from uuid import uuid4

from storytable import StorytableError

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
STATIC = WEB / "static"
NPM = WEB / "node_modules"
CACHE = Path(os.environ.get("STORYTABLE_CACHE") or ROOT / ".cache")
BROWSERS = "chrome112,firefox121,safari16.4"  # The oldest that run both Pyodide and the styles' :has().

Files = dict[str, bytes]


class BuildError(StorytableError):
    """The site cannot be built."""


def text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def files_in(folder: Path, *patterns: str) -> list[Path]:
    """In a fixed order, and without the hidden files that Finder and editors leave about."""
    found = {path for pattern in patterns for path in folder.rglob(pattern) if path.is_file()}
    return sorted(
        path for path in found if not any(part[0] == "." for part in path.relative_to(folder).parts)
    )


def digest(*parts: bytes | str) -> str:
    state = hashlib.sha256()
    for part in parts:
        state.update(part.encode() if isinstance(part, str) else part)
        state.update(b"\0")
    return state.hexdigest()[:24]


def stamped(name: str, content: bytes) -> str:
    """A file name that changes with the content, so that no cache can mix two releases."""
    stem, _, ending = name.rpartition(".")
    return f"{stem}-{digest(content)[:10]}.{ending}"


def npm_version(package: str) -> str:
    return str(json.loads(text(NPM / package / "package.json"))["version"])


def remember(key: str, content: bytes) -> None:
    # Builds may run side by side: an entry appears whole or not at all.
    CACHE.mkdir(parents=True, exist_ok=True)
    draft = CACHE / uuid4().hex
    draft.write_bytes(content)
    os.replace(draft, CACHE / key)


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    if not (CACHE / key).exists():
        remember(key, make())
    return (CACHE / key).read_bytes()


def esbuild(source: str, *options: str) -> bytes:
    """Minify a script or style sheet."""
    command = ["node", str(NPM / "esbuild/bin/esbuild"), "--minify", "--charset=utf8", "--log-level=error"]
    command += ["--legal-comments=none", f"--target={BROWSERS}", *options]
    done = subprocess.run(command, input=source.encode(), capture_output=True, cwd=STATIC / "js", check=False)
    if done.returncode:
        raise BuildError(done.stderr.decode(errors="replace").strip())
    return done.stdout


def script(name: str, **constants: object) -> bytes:
    """Bundle one of static/js as a classic script, which even a sandboxed frame may load from any host."""
    # Imported late, so that a process can choose its language before any message is looked up.
    from storytable_web.kit.publishing.website import with_constants

    folder = STATIC / "js"
    sources = [path.read_bytes() for path in [*files_in(folder, "*.js"), WEB / "package-lock.json"]]
    key = digest(name, Path(__file__).read_bytes(), *sources)
    code = cached(key, lambda: esbuild(text(folder / name), "--bundle", "--format=iife"))
    return with_constants(code.decode(), **constants)
