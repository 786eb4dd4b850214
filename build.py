"""Sets up what Storytable needs, then builds, serves, checks or measures it.

python3 build.py serve [--port N] [--no-open]   build the site and open it in a browser
python3 build.py serve --watch                  the same, and build again on every change
python3 build.py site [--out DIR]               write the site to dist/
python3 build.py test [PYTEST ARGUMENTS]        run every check, or only the tests named
python3 build.py fix                            format the code and mend lint
python3 build.py translations [CODE]            start or update the files in web/locales
python3 build.py browsers [firefox] [webkit]    play a short game in other browsers
python3 build.py bench [speed|strength|room]    run the benchmarks
python3 build.py train [--check | --pars]       train the expert, or find the daily deals
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COMMANDS = ("serve", "site", "test", "fix", "translations", "browsers", "bench", "train")


def install(what: str, stamp: Path, inputs: list[str], command: list[str], folder: Path = ROOT) -> None:
    """Run an installer, unless it has already succeeded on the same input files."""
    wanted = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in inputs)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing {what}...", file=sys.stderr, flush=True)
    if subprocess.call(command, cwd=folder, stdout=sys.stderr):
        sys.exit(f"Could not install {what}. Check your connection, then run this again.")
    stamp.write_text(wanted)


def set_up_node(linter: bool = False) -> None:
    npm = shutil.which("npm")
    if not npm or not shutil.which("node"):
        sys.exit("Storytable needs Node.js with npm to build its site: install it from https://nodejs.org.")
    stamp = ROOT / "web/node_modules/.installed"
    if (stamp.parent / "@biomejs/biome").exists():
        linter = True
    elif linter:
        stamp.unlink(missing_ok=True)
    command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"]
    command.append("--include=dev" if linter else "--omit=dev")
    install("the browser runtime", stamp, ["web/package-lock.json"], command, ROOT / "web")


def set_up_python(requirements: str) -> None:
    if not PYTHON.exists() and subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make a virtual environment: on Debian or Ubuntu, install python3-venv.")
    command = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", requirements]
    install("Python packages", VENV / f".{requirements}", ["requirements.txt", requirements], command)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Storytable needs Python 3.11 or later: install it from https://www.python.org.")
    if not arguments or arguments[0] not in COMMANDS:
        print(__doc__)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    set_up_node(linter=arguments in (["test"], ["fix"]))
    only_building = arguments[0] in ("serve", "site", "translations") and "--watch" not in arguments
    set_up_python("requirements.txt" if only_building else "requirements-dev.txt")
    path = os.pathsep.join(str(ROOT / folder) for folder in ("core", "web", "tests"))
    command, environment = [str(PYTHON), "-m", "sitebuild", *arguments], {**os.environ, "PYTHONPATH": path}
    if arguments[0] == "train":
        command = [str(PYTHON), "-m", "training", *arguments[1:]]
        environment["OMP_NUM_THREADS"] = "1"  # The arrays are too small to gain from more.
    if os.name != "nt":
        os.execve(PYTHON, command, environment)  # So that stopping this process stops the server too.
    try:
        return subprocess.call(command, env=environment)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
