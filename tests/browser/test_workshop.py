"""The deck workshop in Chromium."""

import csv
import io
import json
import random
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image, ImageFilter
from playwright.sync_api import expect
from pypdf import PdfReader

from browser.autoplay import NO_PAUSES, play_until
from browser.harness import NARROW, TABLET, axe_violations, stored, wait_until_ready
from storytable import storytime as st
from storytable.storytime import Card, Deck, Kind
from storytable.storytime.balance import run_trial
from storytable_web.storytime.deckfiles import share_link
from storytable_web.storytime.storage import GAMES, SavedGame

SAMPLES = Path(__file__).parents[1] / "fixtures/deck-files"
EVERYDAY = st.builtin_deck("everyday").cards


def button(page, name):
    return page.get_by_role("button", name=name)


def decks_in(page):
    return [st.load_deck(text) for key, text in stored(page).items() if key.startswith("storytable:deck:")]


def offer(page, content, name):
    page.get_by_label("Choose a file").set_input_files({"name": name, "mimeType": "", "buffer": content})


def european_excel(cards):
    text = io.StringIO()
    rows = [
        ["Klasse 8b", ""],
        ["", ""],
        ["Type", "Card"],
        *[[card.kind.upper(), card.text.replace(st.STAR, "[star]")] for card in cards],
    ]
    csv.writer(text, delimiter=";").writerows(rows)
    return text.getvalue().encode("cp1252")


def test_a_european_spreadsheet_is_imported_balanced_shared_played_and_printed(visitor):
    def some(kind, count, blanks):
        return [Card(kind, card.text) for card in EVERYDAY if card.shape == (kind, blanks)][:count]

    cards = [
        *some(Kind.STAGE, 6, 1),
        *some(Kind.BRIDGE, 6, 1),
        *some(Kind.BRIDGE, 6, 0),
        *some(Kind.END, 4, 0),
    ]
    cards += [
        *[Card(Kind.FILLER, card.text) for card in some(Kind.FILLER, 11, 0)],
        Card(Kind.FILLER, "Zoë’s 5 € crêpe; cold"),
    ]
    teacher = visitor.open("/decks")
    teacher.get_by_role("link", name="Import").click()
    offer(teacher, european_excel(cards), "klasse.csv")
    button(teacher, "It’s right").click()
    expect(teacher.get_by_text("No card was left out")).to_be_visible()
    button(teacher, "Add 34 cards").click()

    expect(teacher.get_by_text("To add: 2 Ends.")).to_be_visible()
    button(teacher, "Write an End").click()
    for text in ("Bell.", "Bye."):
        teacher.keyboard.type(f"{text}\n")
        cards.append(Card(Kind.END, text))
    expect(teacher.get_by_text("The deck is well balanced.")).to_be_visible()
    expect(teacher.get_by_text(run_trial(Deck("", tuple(cards))).summary)).to_be_visible()
    teacher.get_by_role("link", name="Share").click()
    link = teacher.get_by_label("Link to this deck").input_value()

    pupil = visitor.device().new_page()
    pupil.add_init_script(NO_PAUSES)
    pupil.goto(link)
    button(wait_until_ready(pupil), "Play with this deck").click()
    button(pupil, "Start the game").click()
    play_until(pupil, "#do-onward, #ending")
    (game,) = [GAMES.format.load(text).game for key, text in stored(pupil).items() if ":game:" in key]
    assert (game.finished or game.over) and set(cards) <= set(game.deck.cards)
    assert decks_in(pupil) == [Deck("Klasse 8b", tuple(cards))]

    pupil.goto(visitor.url + "#/decks")
    pupil.get_by_role("link", name="Klasse 8b 36 cards").click()
    pupil.get_by_role("link", name="Print").click()
    pupil.evaluate("() => { window.printed = new Promise((resolve) => (window.print = resolve)) }")
    button(pupil, "Print 4 sheets").click()
    pupil.evaluate("printed")
    sheets = PdfReader(io.BytesIO(pupil.pdf(prefer_css_page_size=True))).pages
    assert len(sheets) == 4 and "crêpe" in sheets[-1].extract_text()


def test_cards_are_written_by_keyboard_alone_and_a_draft_survives_a_reload(visitor):
    page = visitor.open("/decks")
    keys = page.keyboard
    button(page, "New deck").press("Enter")
    text = page.get_by_label("Text of the")
    keys.type("a yak\nsix geese\n")
    keys.press("Shift+Tab")
    keys.press("ArrowLeft")
    keys.press("Tab")
    keys.type("I blamed")
    keys.press("Tab")
    keys.press("Enter")
    expect(text).to_be_focused()
    keys.type(" for")
    page.reload()
    expect(wait_until_ready(page).get_by_label("Text of the End")).to_have_value("I blamed _____ for")
    text.press("Control+End")
    keys.type(" it.\n")
    assert [card.text for card in decks_in(page)[0].cards] == ["a yak", "six geese", "I blamed _____ for it."]

    page.locator("#card-1").press("Enter")
    expect(page.locator("#change-text")).to_be_focused()
    keys.press("Escape")
    expect(page.locator("#card-1")).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    expect(page.locator("#card-0")).to_be_focused()
    button(page, "Undo delete").press("Enter")
    expect(page.get_by_role("button", name="Filler six geese")).to_be_focused()


def test_a_blank_is_inserted_as_a_word_of_its_own(visitor):
    page = visitor.open("/decks")
    button(page, "New deck").click()
    page.get_by_role("radio", name="Bridge", exact=True).first.check(force=True)
    text = page.get_by_label("Text of the Bridge")
    for before, after, result in [
        ("", "", "_____"),
        ("I saw", "", "I saw _____"),
        ("I saw ", ".", "I saw _____."),
        ("I gave ", "to the dog.", "I gave _____ to the dog."),
        ("I gave", " to the dog.", "I gave _____ to the dog."),
        ("_____", "", "_____ _____"),
        ("“", "”", "“_____”"),
        ("猫", "が", "猫_____が"),
    ]:
        text.fill(before + after)
        text.evaluate("(field, at) => field.setSelectionRange(at, at)", len(before))
        button(page, "Insert a blank").press("Enter")
        expect(text).to_have_value(result)


def test_a_dropped_workbook_and_the_downloaded_template_are_imported(visitor):
    page = visitor.open("/decks")
    dropped = page.evaluate_handle(
        """(bytes) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "workbook.xlsx"));
            return transfer;
        }""",
        list((SAMPLES / "same/workbook.xlsx").read_bytes()),
    )
    page.get_by_text("Built-in decks").dispatch_event("drop", {"dataTransfer": dropped})
    page.locator("#accept").click()
    assert decks_in(page)[0].cards == st.load_deck((SAMPLES / "same/expected.json").read_bytes()).cards

    page.get_by_role("link", name="Import cards").click()
    with page.expect_download() as download:
        button(page, "Download a template").click()
    offer(page, download.value.path().read_bytes(), download.value.suggested_filename)
    expect(page.get_by_text("No card was left out")).to_be_visible()


def test_a_qr_code_is_shown_only_where_a_camera_can_read_it(visitor):
    chance = random.Random(1)
    decks = {
        str(size): Deck("Noise", tuple(Card(Kind.FILLER, chance.randbytes(20).hex()) for _ in range(size)))
        for size in (1, 16, 80)
    }
    page = visitor.open(
        "/decks", storage={f"storytable:deck:{id}": st.dump_deck(deck) for id, deck in decks.items()}
    )
    shown = []
    for id, deck in decks.items():
        page.goto(f"{visitor.url}#/decks/share/{id}")
        expect(page.get_by_label("Link to this deck")).to_have_value(share_link(deck, visitor.url))
        button(page, "Show QR code").press("Enter")
        page.locator(".qr-code").wait_for(state="attached")
        for width, height in (844, 340), (375, 553), TABLET:
            page.set_viewport_size({"width": width, "height": height})
            shown.append(page.locator(".qr-code").is_visible())
            assert page.get_by_text("too fine for a camera").is_visible() != shown[-1]
            if shown[-1]:
                seen = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("L")
                seen = seen.filter(ImageFilter.GaussianBlur(0.7)).rotate(
                    3, Image.Resampling.BICUBIC, expand=True
                )
                assert [code.text for code in zxingcpp.read_barcodes(seen)] == [share_link(deck, visitor.url)]
        page.keyboard.press("Escape")
    assert shown == [True, True, True, False, True, True, False, False, True]


def game_with_a_write_in():
    game = st.new_game(["Fox", "Owl"], Deck("Few", EVERYDAY), st.Rules(write_ins=True, never_ending=True))
    while not any(fill.written for fill in game.story.fills):
        move = st.legal_moves(game)[0]
        writing = isinstance(move, st.Play) and move.card.write_in
        game = st.apply(game, st.Play(move.card, move.place, "Mum’s van") if writing else move)
    return game


@pytest.mark.parametrize("size", [TABLET, NARROW], ids=["tablet", "narrow, with large text"])
def test_every_screen_and_dialog_is_accessible_and_fits(visitor, size):
    odd = (Card(Kind.END, "وهكذا انتهت القصة مع _____."), Card(Kind.BRIDGE, "I ate a _____" + "m" * 200))
    deck = Deck("Year 8’s history of the Anglo-Saxons " + "W" * 23, (*EVERYDAY[::7], *odd))
    storage = {
        "storytable:deck:mine": st.dump_deck(deck),
        "storytable:game:one": GAMES.format.dump(SavedGame(game_with_a_write_in())),
    }
    page = visitor.open("/decks", size=size, storage=storage, reduced_motion="reduce")
    if size == NARROW:
        page.evaluate("document.documentElement.style.fontSize = '200%'")
    problems = []

    def check(seen):
        expect(page.get_by_text(seen).first).to_be_visible()
        spill = page.evaluate("""Math.max(...[...document.querySelectorAll("html, .screen, .dialog-box")]
            .map((each) => each.scrollWidth - each.clientWidth))""")
        found = [f"{spill} px too wide"] * (spill > 0) + (axe_violations(page) if size == TABLET else [])
        problems.extend(f"{seen}: {each}" for each in found)

    def visit(route, seen):
        page.goto(f"{visitor.url}#{route}")
        check(seen)

    def press(name, seen):
        button(page, name).first.press("Enter")
        check(seen)

    check("Your decks")
    press("New deck", "0 cards")
    press("Add card", "Write something on the card")
    press("Picture", "Choose a picture")
    page.keyboard.press("Escape")
    press("Language", "The deck’s language")
    page.keyboard.press("Escape")
    visit("/decks/open/space", "A built-in deck")
    visit("/decks/open/mine", "33 cards")
    press("I ate a", "Edit card")
    page.keyboard.press("Escape")
    press("Rename the deck", "Rename the deck")
    visit("/decks/sort/mine", "Sort them for me")
    visit("/decks/share/mine", "Send a link")
    button(page, "Show QR code").press("Enter")
    check("Point a camera" if size == TABLET else "too fine for a camera")
    visit(share_link(deck, "")[1:], "Somebody has shared")
    visit("/decks/import", "Drop a file here")
    offer(page, b"{}", "empty.json")
    check("was not imported")
    offer(page, "kind;text;by\nRecheio;очень серьёзного гуся;Ada\nEnd;Всё.".encode("cp1251"), "goose.csv")
    page.get_by_text("Change how it was read").click()
    check("1 question for you")
    press("Mend Row 2", "Keep this card")
    page.keyboard.press("Escape")
    button(page, "Cancel").press("Enter")
    packs = [
        {"name": f"Pack {n}", "white": [{"text": "Jam."}, {"text": "x" * 400}], "black": []}
        for n in range(60)
    ]
    offer(page, json.dumps(packs).encode(), "packs.json")
    check("60 left out")
    visit("/decks/keep/one", "These were written")
    press("Mum’s van", "Keep 0 Fillers")
    visit("/decks/print/mine", "Print 5 sheets")
    for option in ("Card backs", "Low ink", "Rules card"):
        page.get_by_role("switch", name=option).press("Space")
    check("long edge")
    assert not problems, "\n".join(problems)


def test_a_double_tap_on_a_picture_selects_no_text_behind_the_picker(visitor):
    page = visitor.open("/decks", reduced_motion="reduce")
    button(page, "New deck").click()
    page.locator("#new-text").fill("a grumpy llama " * 6)
    text = page.locator("#new-text").bounding_box()
    button(page, "Picture").click()
    expect(page.locator(".picker-stickers")).to_be_visible()
    expect(page.locator("[data-settling]")).to_have_count(0)
    centres = page.locator(".picker-stickers button").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect()).map((box) => [box.x + 25, box.y + 25])"
    )
    over_text = [
        (x, y) for x, y in centres if 0 < x - text["x"] < text["width"] and 0 < y - text["y"] < text["height"]
    ]
    page.mouse.move(*over_text[0])
    page.mouse.down()
    page.mouse.up()
    page.wait_for_function("() => !document.querySelector('.picker-stickers')")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert page.evaluate("getSelection().toString()") == ""
