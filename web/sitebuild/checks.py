"""`build.py test`: every check, each run even if an earlier one failed."""

import os
import subprocess
import sys
from pathlib import Path

from sitebuild import chromium
from sitebuild.tools import ROOT

_STATIC = ("ruff check", "ruff format --check", "mypy", "lint-imports")


def run(site: Path, pytest_arguments: list[str]) -> int:
    """With arguments, only pytest runs."""
    chromium.provide()
    commands = [] if pytest_arguments else [command.split() for command in _STATIC]
    commands.append(
        ["pytest", *(pytest_arguments or ["-q", "-n", "auto", "--maxprocesses=4", "--dist=worksteal"])]
    )
    environment = {**os.environ, "STORYTABLE_SITE": str(site)}
    failed = []
    for program, *arguments in commands:
        print(f"\n== {program}", *arguments, flush=True)
        if subprocess.call([Path(sys.executable).with_name(program), *arguments], cwd=ROOT, env=environment):
            failed.append(program)
    if failed:
        print(f"\nFailed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0
