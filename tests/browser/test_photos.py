"""A photo from the device, and a cover on a poster."""

import base64
import io
import random

from PIL import ExifTags, Image
from playwright.sync_api import expect

from browser.harness import axe_violations, stored
from storytable import storytime as st
from storytable.drawings import COLOURS, Stroke, write_drawing
from storytable.u import adventures as adv
from storytable_web.storytime.storage import DECKS
from storytable_web.u.adventures.sharing import publication


def held_sideways():
    """Noise, which is the hardest thing to shrink. Its tag says that the red end is the top."""
    image = Image.frombytes("RGB", (600, 400), random.Random(1).randbytes(720_000)).resize((2400, 1600))
    image.paste("red", (0, 0, 400, 1600))
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Telltale"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (51.0, 28.0, 40.0)}
    image.save(file, "JPEG", exif=exif, comment="Telltale")
    assert Image.open(file).getexif().get_ifd(ExifTags.IFD.GPSInfo)
    return file.getvalue()


def give(page, content):
    page.locator("#picture-photo").set_input_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": content}
    )


def test_a_photo_is_shrunk_turned_and_stripped(visitor):
    page = visitor.open("/decks/open/a", storage={"storytable:deck:a": DECKS.text_of(st.Deck("Mine"), 1)})
    page.get_by_role("button", name="Cover and colours").click()
    page.get_by_role("button", name="Add a picture").click()
    give(page, b"Not a picture at all.")
    expect(page.locator(".toast")).to_contain_text("no picture")
    give(page, held_sideways())
    expect(page.locator(".workshop-cover img")).to_be_visible()
    (address,) = [text for name, text in stored(page).items() if name.startswith("storytable:photo:")]
    content = base64.b64decode(address.partition(",")[2])
    image = Image.open(io.BytesIO(content))
    assert len(content) <= 40_000
    assert image.height > image.width > 150
    red, green, _ = image.getpixel((image.width // 2, 10))
    assert red > 240 > 15 > green
    assert not image.getexif()
    assert b"Telltale" not in content
    page.get_by_role("radio", name="Plum").check()
    expect(page.locator("html")).to_have_css("background-color", "rgb(42, 23, 51)")
    assert not axe_violations(page)


def test_a_poster_wears_its_cover_and_promises_no_dice(visitor):
    line = write_drawing([Stroke(list(COLOURS).index("Red"), 1, ((20, 300), (380, 300)))])
    story = f":: Setting\n@byline &lt;b>Me\n@colours ember\n@picture {line}\n\n:: Start\nHello.\n@ending Bye"
    page = visitor.device().new_page()
    page.goto(f"{visitor.url}embed.html{publication(adv.load(story)).poster('code')}")
    expect(page.locator(".byline")).to_have_text("By <b>Me")
    expect(page.locator("html")).to_have_css("background-color", "rgb(51, 24, 18)")
    assert "dice" not in page.locator(".for-u").inner_html()
    ink = page.locator(".cover canvas").evaluate(
        "it => [...it.getContext('2d').getImageData(90, 300, 1, 1).data]"
    )
    assert f"#{bytes(ink[:3]).hex()}" == COLOURS["Red"]
    assert not axe_violations(page)
