import subprocess
import sysconfig
import zlib
from pathlib import Path

import pytest

from sitebuild.bundles import BUNDLES


def in_pyodide(site, folder, *arguments):
    zips = [folder / f"{bundle.name}.zip" for bundle in BUNDLES]
    for path in zips:
        (shipped,) = site.glob(f"assets/{path.stem}-*.bin")
        path.write_bytes(zlib.decompress(shipped.read_bytes()))
    script = Path(__file__).with_name("in_pyodide.mjs")
    command = ["node", script, sysconfig.get_path("purelib"), *zips, "--", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.timeout(900)
def test_the_core_passes_its_tests_on_the_library_that_ships(site, tmp_path):
    done = in_pyodide(site, tmp_path, "--confcutdir=tests/core", "-m", "not simulation", "tests/core")
    assert done.returncode == 0, done.stdout + done.stderr[-3000:]
    assert " passed" in done.stdout


def test_that_run_notices_a_module_that_does_not_ship(site, tmp_path):
    done = in_pyodide(site, tmp_path, "--noconftest", "tests/building/odd_import.py")
    assert done.returncode == 1
    assert "the site lacks: netrc" in done.stdout
