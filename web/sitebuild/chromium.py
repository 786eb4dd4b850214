"""Finds a Chromium for the tests and benchmarks, and installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from sitebuild.tools import BuildError

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "msedge")
_SHELL = "chromium-headless-shell"  # With no browser window to set up, a page costs a third less.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# A test's page lives for seconds, and optimising Python's WebAssembly for it costs more than it gains.
UNOPTIMISED = "--js-flags=--liftoff-only"


def find(whole: bool = False) -> str | None:
    """`whole` prefers the browser that people use. None leaves the choice to Playwright."""
    chosen = os.environ.get("STORYTABLE_BROWSER")
    if chosen and not shutil.which(chosen):
        raise BuildError(f"STORYTABLE_BROWSER names {chosen}, which is not a program.")
    names = [*_NAMES, _SHELL] if whole else [_SHELL, *_NAMES]
    return next(filter(None, map(shutil.which, [chosen] if chosen else names)), None)


def _root_on_debian() -> bool:
    release = Path("/etc/os-release")
    debian = release.exists() and "ID=debian" in release.read_text().splitlines()
    return debian and hasattr(os, "geteuid") and os.geteuid() == 0


def provide() -> None:
    if find():
        return
    commands = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    if _root_on_debian():
        install = [
            "apt-get",
            "install",
            "-qy",
            "--no-install-recommends",
            "chromium",
            _SHELL,
            "fonts-dejavu-core",
        ]
        commands = [["apt-get", "update", "-q"], install]
    for command in commands:
        if subprocess.call(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}):
            raise BuildError("Could not install Chromium. Set STORYTABLE_BROWSER to a Chrome or Chromium.")
