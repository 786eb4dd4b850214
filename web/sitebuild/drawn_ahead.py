"""What the build draws in each language. Modules look messages up as they load, so each has a process."""

import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import Any, NamedTuple

from sitebuild import languages
from sitebuild.tools import ROOT, WEB, BuildError, Files, cached, digest, files_in
from storytable.language import ENGLISH


class Drawn(NamedTuple):
    screens: dict[str, str]  # by route
    opening_files: Files
    openings: list[dict[str, Any]]
    descriptions: dict[str, str]


def _draw(code: str, picture_sheet: bytes) -> Drawn:
    languages.speak(code)
    openings = import_module("sitebuild.openings")
    descriptions = import_module("storytable_web.kit.publishing.website").descriptions()
    files, listed = openings.build(picture_sheet)
    return Drawn(openings.prerendered(), files, listed, descriptions)


def in_every_language(picture_sheet: bytes) -> dict[str, Drawn]:
    folders = (ROOT / "core/storytable", WEB / "storytable_web", WEB / "sitebuild")
    paths = [path for folder in folders for path in files_in(folder, "*.py", "*.json", "*.twee")]
    source = digest(*[path.read_bytes() for path in [*paths, ROOT / "requirements.txt"]], picture_sheet)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}

    def draw(code: str) -> bytes:
        command = [sys.executable, "-m", __name__, code]
        done = subprocess.run(command, input=picture_sheet, env=environment, capture_output=True, check=False)
        if done.returncode:
            raise BuildError(f"Drawing the screens in {code} failed:\n{done.stderr.decode(errors='replace')}")
        return done.stdout

    def drawn(code: str) -> Drawn:
        catalogue = b"" if code == ENGLISH else languages.compiled(code)
        key = digest("drawn", source, code, catalogue, *languages.codes())
        return Drawn(*pickle.loads(cached(key, lambda: draw(code))))

    codes = [ENGLISH, *languages.codes()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(codes, pool.map(drawn, codes), strict=True))


if __name__ == "__main__":
    pickle.dump(tuple(_draw(sys.argv[1], sys.stdin.buffer.read())), sys.stdout.buffer)
