"""Words keep their contrast in every colour scheme."""

import re

import pytest

from sitebuild.tools import STATIC, text
from storytable.covers import COLOUR_SCHEMES

SCHEMES = dict(
    re.findall(r'\[data-colours="(\w+)"\][^{]*\{([^}]+)', text(STATIC / "styles/base-colours.css"))
)
BASE = text(STATIC / "styles/base.css")


def brightness(colour):
    parts = [part / 255 for part in bytes.fromhex(colour)]
    red, green, blue = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    ]
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(name, ground):
    """By WCAG 2. The first value of a name is the one for the table."""
    return (brightness(re.search(rf"--{name}: #(\w{{6}})", BASE)[1]) + 0.05) / (brightness(ground) + 0.05)


@pytest.mark.parametrize("scheme", COLOUR_SCHEMES)
def test_words_and_edges_stand_out(scheme):
    grounds = re.findall(r"#(\w{6})", SCHEMES[scheme])
    assert len(grounds) == 4
    for ground in grounds:
        assert contrast("on-table", ground) >= 7
        assert min(contrast(name, ground) for name in ("on-table-dim", "filler", "bad", "good")) >= 4.5
        assert min(contrast(name, ground) for name in ("edge", "focus")) >= 3
