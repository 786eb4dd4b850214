"""One word has one meaning: within a game, no two classes share a name."""

import re
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# A page of a run is a released name, and every screen draws the kit's.
KNOWN = {
    "u": {"Page": ["core/storytable/u/adventures/play/run.py", "web/storytable_web/kit/runtime/screen.py"]}
}


@pytest.mark.parametrize(("game", "other"), [("storytime", "u"), ("u", "storytime")])
def test_no_class_name_is_used_twice(game, other):
    """A game is its core and its screens, with all that both games share."""
    files = defaultdict(list)
    for package in (ROOT / "core/storytable", ROOT / "web/storytable_web"):
        for path in package.rglob("*.py"):
            if path.relative_to(package).parts[0] != other:
                for name in re.findall(r"^class (\w+)", path.read_text("utf-8"), re.MULTILINE):
                    files[name].append(path.relative_to(ROOT).as_posix())
    assert any(f"/{game}/" in path for paths in files.values() for path in paths)
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == KNOWN.get(game, {})
