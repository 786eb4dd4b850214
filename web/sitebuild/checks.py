"""`build.py test` and `build.py fix`: every check, each run even if an earlier one failed."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sitebuild import chromium
from sitebuild.tools import NPM, ROOT, WEB

_STATIC = ("ruff check", "ruff format --check", "biome check --error-on-warnings", "mypy", "lint-imports")
_FIXES = ("ruff check --fix", "ruff format", "biome check --write --error-on-warnings")
# Browser tests spend much of their time waiting, as for the double-tap guard, so each core takes two.
_WORKERS = min(2 * (os.cpu_count() or 1), 8)
_EVERY_TEST = ("-q", f"-n{_WORKERS}", "--dist=worksteal", "--durations=10")
# Whole folders that are worth sharing among the cores. With others, each core would build its own site.
_WITHOUT_A_SITE = {"core", "screens", "deckfiles"}


def _tool(name: str) -> str:
    return str(Path(sys.executable).with_name(name))


def _run(commands: Sequence[str]) -> list[str]:
    """The commands that failed. Each one's output is printed whole, since the site may be building."""
    failed = []
    for command in commands:
        name, *arguments = command.split()
        biome = name == "biome"
        program = ["node", str(NPM / "@biomejs/biome/bin/biome")] if biome else [_tool(name)]
        done = subprocess.run(
            [*program, *arguments],
            cwd=WEB if biome else ROOT,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
        print(f"\n== {command}\n{done.stdout.decode(errors='replace')}", end="", flush=True)
        if done.returncode:
            failed.append(command)
    return failed


def _status(failed: Sequence[str]) -> int:
    if failed:
        print(f"\nFailed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


def fix() -> int:
    return _status(_run(_FIXES))


def _pytest(arguments: Sequence[str], **environment: str) -> int:
    return subprocess.call([_tool("pytest"), *arguments], cwd=ROOT, env=os.environ | environment)


def some_tests(arguments: Sequence[str]) -> int:
    """The fixtures build a site and find a browser, if one of these tests asks for them."""
    if any(each.startswith(("-m", "-k")) or "::" in each for each in arguments):
        return _pytest(arguments)
    print("Leaving out any long simulations. To run them too, add: -m ''", flush=True)
    shared = ["-q", "-nauto"] if {Path(each).name for each in arguments} <= _WITHOUT_A_SITE else []
    return _pytest(["-m", "not simulation", *shared, *arguments])


def everything(build_site: Callable[[], Path]) -> int:
    with ThreadPoolExecutor() as pool:
        static, browser = pool.submit(_run, _STATIC), pool.submit(chromium.provide)
        site = build_site()
        browser.result()
        failed = static.result()
    print("\n== pytest", flush=True)
    if _pytest(_EVERY_TEST, STORYTABLE_SITE=str(site), OMP_NUM_THREADS="1"):
        failed.append("pytest")
    return _status(failed)
