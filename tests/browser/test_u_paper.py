"""-U-'s printed pages, as the PDFs that Chromium makes of them."""

import io

import pytest
from pypdf import PdfReader, Transformation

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


def paths(sheet):
    """Each painted path: its size and least margin in millimetres, and the number of its pieces."""
    points, pieces, matrices = [], 0, [Transformation()]
    for arguments, operator in sheet.get_contents().operations:
        if operator == b"q":
            matrices.append(matrices[-1])
        elif operator == b"Q":
            matrices.pop()
        elif operator == b"cm":
            matrices[-1] = Transformation(tuple(arguments)).transform(matrices[-1])
        elif operator in (b"m", b"l"):
            points.append([each / MM for each in matrices[-1].apply_on(arguments)])
            pieces += operator == b"m"
        elif operator in (b"S", b"f", b"f*", b"n"):
            if points and operator != b"n":
                xs, ys = zip(*points, strict=True)
                yield round(max(xs) - min(xs)), round(max(ys) - min(ys)), min(*xs, *ys), pieces
            points, pieces = [], 0


def test_the_pocket_rules_fold_to_a_playing_card(visitor):
    page = visitor.open("/u/print/rules")
    for paper in PAPERS:
        (sheet,) = printed(page, paper)
        folds, cuts = [path for path in paths(sheet) if path[1] > 200]
        assert cuts[:2] == (2 * 88, 4 * 63)
        assert folds[:2] == pytest.approx(cuts[:2], abs=1)
        assert cuts[2] > 12
        # Chromium draws each dot as a piece. The cuts are the outline and the slit.
        assert (folds[3] > 300, cuts[3]) == (True, 2)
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
