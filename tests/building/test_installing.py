"""Each way of installing, from a copy of the source, into an empty environment."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import time
import urllib.request

import pytest

from sitebuild.tools import CACHE, NPM, ROOT
from storytable_web import __version__
from storytable_web.hosting import read_site

SOURCE = [
    "README.md",
    "LICENSE",
    ".gitignore",
    "build.py",
    "pyproject.toml",
    "requirements.txt",
    "core",
    "web",
]
OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
OUTSIDE["STORYTABLE_CACHE"] = str(CACHE)
PROGRAMS = "Scripts" if os.name == "nt" else "bin"

pytestmark = pytest.mark.timeout(900)


def run(*command, cwd, env=OUTSIDE):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "check out"
    folder.mkdir()
    for name in SOURCE:
        if (ROOT / name).is_dir():
            shutil.copytree(
                ROOT / name, folder / name, ignore=shutil.ignore_patterns("node_modules", "__pycache__")
            )
        else:
            shutil.copy(ROOT / name, folder)
    return folder


def install(what, folder, env=OUTSIDE):
    """The installed command."""
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    run(sys.executable, "-m", "pip", "--python", "venv", "install", "--no-compile", what, cwd=folder, env=env)
    return folder / "venv" / PROGRAMS / "storytable"


@contextlib.contextmanager
def serving(*command, cwd, env=OUTSIDE):
    arguments = [*command, "--port", "0", "--no-open"]
    with subprocess.Popen(arguments, cwd=cwd, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def fetch(address):
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address)


def check_command(storytable, folder, site):
    assert run(storytable, "--version", cwd=folder) == f"storytable {__version__}\n"
    run(storytable, "export", "out", cwd=folder)
    exported = read_site(folder / "out")
    assert len(exported) == len(read_site(site))
    assert f"This is Storytable {__version__}." in exported["index.html"].decode()
    with serving(storytable, cwd=folder) as address:
        assert fetch(address).read() == exported["index.html"]
        (wasm,) = [name for name in exported if name.endswith(".wasm")]
        assert fetch(address + wasm).headers["Content-Type"] == "application/wasm"
    (folder / "deck.csv").write_text("kind,text\nstage,It began with ___.\nend,So it went.\nfiller,a goose\n")
    assert "a goose" in run(storytable, "deck", "convert", "deck.csv", cwd=folder)


def test_a_wheel_installs_without_node(checkout, tmp_path, site):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, ".", cwd=checkout)
    shutil.rmtree(checkout)
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.name.startswith(f"storytable-{__version__}-")
    check_command(install(wheel, tmp_path, OUTSIDE | {"PATH": str(tmp_path)}), tmp_path, site)


def test_a_folder_installs(checkout, tmp_path, site):
    storytable = install(checkout, tmp_path)
    shutil.rmtree(checkout)
    check_command(storytable, tmp_path, site)


def test_a_git_address_installs(checkout, tmp_path, site):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        run(*git, *arguments, cwd=checkout)
    check_command(install(f"git+{checkout.as_uri()}", tmp_path), tmp_path, site)


def test_build_py_serves_a_fresh_checkout(checkout):
    with serving(sys.executable, "build.py", "serve", cwd=checkout) as address:
        assert b"Quick play" in fetch(address).read()


def test_serve_watch_builds_again_after_a_change(checkout):
    (checkout / "web/node_modules").symlink_to(NPM)
    env = OUTSIDE | {"PYTHONPATH": os.pathsep.join([str(checkout / "core"), str(checkout / "web")])}
    with serving(sys.executable, "-m", "sitebuild", "serve", "--watch", cwd=checkout, env=env) as address:
        assert b"precache" not in fetch(address + "sw.js").read()
        page = checkout / "web/static/index.html"
        page.write_bytes(page.read_bytes().replace(b"<title>", b"<title>Changed "))
        while b"<title>Changed " not in fetch(address).read():  # Or until the test times out.
            time.sleep(0.2)


def test_build_py_says_in_one_sentence_that_node_is_missing(checkout):
    command = [sys.executable, "build.py", "serve"]
    done = subprocess.run(command, cwd=checkout, env=OUTSIDE | {"PATH": ""}, capture_output=True, check=False)
    assert done.returncode == 1
    assert done.stderr.decode().splitlines() == [
        "Storytable needs Node.js with npm to build its site: install it from https://nodejs.org."
    ]
