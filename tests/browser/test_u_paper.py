"""-U-'s printed pages, as the PDFs that Chromium makes of them."""

import io

import pytest
from pypdf import PdfReader
from pypdf.generic import ContentStream

from storytable import u
from u_samples import MARROW, playing, storage_with

MM = 72 / 25.4
PAPERS = {"A4": (210 * MM, 297 * MM), "Letter": (612, 792)}


def printed(page, paper):
    page.get_by_role("radio", name=paper).press("Space")
    page.evaluate("document.fonts.ready.then(() => {})")
    pages = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    for each in pages:
        assert (each.mediabox.width, each.mediabox.height) == pytest.approx(PAPERS[paper], abs=1)
    return pages


def words(pages):
    return "".join("".join(page.extract_text() for page in pages).split())


def strokes(sheet):
    """The box round each stroked path, in millimetres on the paper, and whether it is dotted."""
    found, points, states = [], [], [((1, 0, 0, 1, 0, 0), False)]
    for arguments, operator in ContentStream(sheet.get_contents(), sheet.pdf).operations:
        (a, b, c, d, e, f), dotted = states[-1]
        if operator == b"q":
            states.append(states[-1])
        elif operator == b"Q":
            states.pop()
        elif operator == b"cm":
            g, h, i, j, k, m = arguments
            moved = (
                g * a + h * c,
                g * b + h * d,
                i * a + j * c,
                i * b + j * d,
                k * a + m * c + e,
                k * b + m * d + f,
            )
            states[-1] = moved, dotted
        elif operator == b"d":
            states[-1] = states[-1][0], bool(arguments[0])
        elif operator in (b"m", b"l"):
            x, y = arguments
            points.append(((x * a + y * c + e) / MM, (x * b + y * d + f) / MM))
        elif operator in (b"S", b"f", b"f*", b"n"):
            if operator == b"S" and points:
                xs, ys = zip(*points, strict=True)
                found.append((round(max(xs) - min(xs)), round(max(ys) - min(ys)), min(*xs, *ys), dotted))
            points = []
    return found


def test_the_pocket_rules_fold_to_a_playing_card(visitor):
    page = visitor.open("/u/print/rules")
    for paper in PAPERS:
        (sheet,) = printed(page, paper)
        lines = [line for line in strokes(sheet) if line[1] > 200]
        assert [(width, height, dotted) for width, height, _, dotted in lines] == [
            (2 * 88, 4 * 63, True),
            (2 * 88, 4 * 63, False),
        ]
        assert all(margin > 12 for _, _, margin, _ in lines)
        assert "Threshold" in words([sheet])
    overfull = "panels => panels.filter((each) => each.scrollHeight > each.clientHeight).length"
    assert page.locator(".u-panel").count() == 8
    assert page.eval_on_selector_all(".u-panel", overfull) == 0


def test_a_character_sheet_is_one_page_and_a_huge_one_loses_nothing(visitor):
    huge = u.add_character(playing(), u.NOBODY, "Sage")
    sage = huge.last_id
    for number in range(40):
        huge = u.buy(huge, sage, u.Ware.STUDY, f"Lore {number}!")
    page = visitor.open("/u/print/sheet", storage=storage_with(a=huge))
    for paper in PAPERS:
        assert "WoundThreshold5tostartwith" in words(blank := printed(page, paper))
        assert len(blank) == 1
    page.goto(f"{visitor.url}#/u/print/sheet/a/{MARROW}")
    page.get_by_text("Marrow").wait_for()
    for paper in PAPERS:
        (sheet,) = printed(page, paper)
        assert all(word in words([sheet]) for word in ("Marrow", "Ben", "Knots", "Lantern", "X:Luck"))
    page.goto(f"{visitor.url}#/u/print/sheet/a/{sage}")
    page.get_by_text("Sage").wait_for()
    text = words(printed(page, "Letter"))
    assert all(f"Lore{number}!" in text for number in range(40))
