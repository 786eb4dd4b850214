"""What comes out of the printer, measured on the PDF that Chromium makes."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from storytable.storytime import Card, Deck, Kind, builtin_decks, dump_deck

MM = 72 / 25.4
PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
LONGEST = [
    ("Then the committee met again, and nobody brought the minutes. " * 5)[:300].strip(),
    "W" * 300,
    "m" * 300,
    ("WOMBAT MUMMY WHAMMO " * 15).strip(),
    ("Donaudampfschifffahrt ab " * 12).strip(),
    "昔々あるところに猫がいました。" * 20,
    "고양이가 밤새도록 노래했다 " * 19 + "끝",
    ("وهكذا انتهت القصة في المساء " * 11)[:299] + ".",
    ("ЖИЛИ ШУМНЫЕ МЫШИ " * 18)[:299] + ".",
    "🦆" * 300,
    ("_____ and then, after a long and difficult afternoon at the seaside, came " * 4).strip(),
]


def printing(visitor, *cards):
    storage = {"storytable:deck:mine": dump_deck(Deck("Mine", cards))}
    return visitor.open("/decks/print/mine", storage=storage)


def pages_of(page):
    page.evaluate("Promise.all([...document.fonts].map((face) => face.load()))")
    return PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages


def drawn(sheet):
    """Every straight line and every run of text, in millimetres from the bottom left corner."""
    lines, texts, pen = [], [], []

    def placed(x, y, matrix):
        a, b, c, d, e, f = map(float, matrix)
        return (a * x + c * y + e) / MM, (b * x + d * y + f) / MM

    def operator(name, operands, matrix, text_matrix):
        if name in (b"m", b"l"):
            pen.append(placed(*map(float, operands), matrix))
            if name == b"l":
                lines.append(pen[-2:])
        elif name in (b"Tj", b"TJ"):
            texts.append(placed(text_matrix[4], text_matrix[5], matrix))

    sheet.extract_text(visitor_operand_before=operator)
    return lines, texts


def cuts(sheet):
    """Where the 6 mm marks in the margins say to cut: across, and up."""
    lines, _ = drawn(sheet)
    xs = {round(a[0], 1) for a, b in lines if abs(a[0] - b[0]) < 0.01 and 5.9 < abs(a[1] - b[1]) < 6.1}
    ys = {round(a[1], 1) for a, b in lines if abs(a[1] - b[1]) < 0.01 and 5.9 < abs(a[0] - b[0]) < 6.1}
    return sorted(xs), sorted(ys)


def places_with_text(sheet, width, height):
    left, bottom = (width - 189) / 2, (height - 264) / 2
    return {(int((x - left) // 63), 2 - int((y - bottom) // 88)) for x, y in drawn(sheet)[1]}


def test_cards_are_poker_size_and_backs_fall_behind_them_on_both_papers(visitor):
    page = printing(visitor, *[Card(Kind.BRIDGE, f"Number {number}.") for number in range(13)])
    page.get_by_role("switch", name="Card backs").check()
    for paper, (width, height) in PAPERS.items():
        page.get_by_role("radio", name=paper).check()
        sheets = pages_of(page)
        assert len(sheets) == 4
        for sheet in sheets:
            size = float(sheet.mediabox.width) / MM, float(sheet.mediabox.height) / MM
            assert size == pytest.approx((width, height), abs=0.4)
        for front in sheets[0], sheets[2]:
            xs, ys = cuts(front)
            assert xs == pytest.approx([(width - 189) / 2 + 63 * at for at in range(4)], abs=0.4)
            assert ys == pytest.approx([(height - 264) / 2 + 88 * at for at in range(4)], abs=0.4)
        assert [sheet.extract_text().count("Number") for sheet in sheets] == [9, 0, 4, 0]
        assert places_with_text(sheets[2], width, height) == {(0, 0), (1, 0), (2, 0), (0, 1)}
        assert places_with_text(sheets[3], width, height) == {(0, 0), (1, 0), (2, 0), (2, 1)}

    page.emulate_media(media="print")
    sizes = page.locator(".paper .print-card").evaluate_all("""(cards) => cards
        .map((card) => card.getBoundingClientRect()).map((box) => [box.width, box.height])""")
    assert {(round(w * 25.4 / 96, 1), round(h * 25.4 / 96, 1)) for w, h in sizes} == {(63, 88)}


def test_the_longest_cards_the_built_in_cards_and_the_rules_all_fit(visitor):
    longest = [Card(Kind.BRIDGE, text) for text in LONGEST]
    fillers = [Card(Kind.FILLER, text) for text in LONGEST if "_" not in text]
    fillers += [Card(Kind.FILLER, "a mammoth", short="the" + " woolly" * words) for words in (5, 30)]
    every = [card for deck in builtin_decks().values() for card in deck.cards]
    titles = len({card.plot for card in every} - {""})
    page = printing(visitor, *longest, *fillers, *every)
    page.evaluate("() => { window.printed = new Promise((resolve) => (window.print = resolve)) }")
    page.get_by_role("switch", name="Card backs").check()
    page.get_by_role("switch", name="Rules card").check()
    page.get_by_role("button", name="Choose all").click()
    page.get_by_role("button", name="Print 102 sheets").click()
    expect(page.locator(".paper")).to_have_count(204)
    page.evaluate("printed")
    page.emulate_media(media="print")
    boxes = page.locator(".paper :is(.print-text, .print-foot:has(.print-short))")
    texts = boxes.evaluate_all("""(all) => all.map((text) => [
        text.textContent, text.scrollHeight - text.clientHeight, text.scrollWidth - text.clientWidth])""")
    assert (
        len(texts)
        == len(longest) + len(fillers) + len(every) + titles + 2 + page.locator(".paper .print-short").count()
    )
    assert [text for text, below, beside in texts if below > 1 or beside > 2] == []
