"""Games that leave the app: as websites on a host with itch.io's habits, in a blog, and from Twine."""

import json
import subprocess
import zipfile

from playwright.sync_api import expect

from browser.harness import PATIENCE, axe_violations, stored, wait_until_ready
from browser.serving import Server, as_itch, blog_post
from sitebuild.tools import WEB
from storytable_web import cli
from storytable_web.hosting import read_site
from storytable_web.kit.links import pack

TITLE = '</script><b>"Door"'
TWEE = f""":: StoryTitle\n{TITLE}

:: StoryData\n{{"ifid": "D674C58C-DEFA-4F70-B7A2-27742230C0FC", "start": "Start"}}

:: Start\nA door & a “bell”.\n[[Open it->Inside]]\n\n:: Inside\nA dragon.\n[[Run->Out]]

:: Out\nFresh air.\n@end Safe\n"""
EXTWEE = """
import { readFileSync } from "node:fs";
import { compileTwine2HTML, parseStoryFormat, parseTwee } from "extwee";
const { twee, formats } = JSON.parse(readFileSync(0, "utf8"));
const compile = (format) => compileTwine2HTML(parseTwee(twee), parseStoryFormat(format));
console.log(JSON.stringify(formats.map(compile)));
"""


def export(folder, text):
    file = folder.with_suffix(".txt")
    file.write_text(text, encoding="utf-8")
    assert cli.main(["export", str(folder), "--with", str(file)]) == 0


def go(page, address):
    page.goto(address)
    return wait_until_ready(page)


def go_offline(page, server, address):
    """The host then hangs up on whatever is asked of it."""
    page.goto(f"{address}#/")
    expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=PATIENCE)
    server.before = lambda name, handler: True


def test_a_website_is_made_offline_and_shares_a_host_like_itch(visitor, server, site, tmp_path, monkeypatch):
    monkeypatch.setattr(cli, "SITE", site)
    server.before, page = as_itch, visitor.device(offline=True).new_page()
    go(page, f"{visitor.url}index.html#/u/import/{pack(TWEE)}")
    page.get_by_role("button", name="Add and play").click()
    share = page.get_by_role("link", name="Share").get_attribute("href")
    go_offline(page, server, f"{visitor.url}index.html")
    page.goto(f"{visitor.url}index.html{share}")
    with page.expect_download(timeout=PATIENCE) as download:
        page.get_by_role("button", name="Download as a website").click()
    archive = zipfile.ZipFile(download.value.path())
    export(tmp_path / "one", TWEE)
    assert {name: archive.read(name) for name in archive.namelist()} == read_site(tmp_path / "one")

    export(tmp_path / "two", "Stage: I met _____.\nEnd: Bye.\nFiller: a yak\n")
    server.folder, server.before, ordinary = tmp_path, as_itch, stored(page)
    go(page, f"{visitor.url}one/index.html")
    expect(page.get_by_role("heading", level=1)).to_have_text(TITLE)
    for name in "Begin", "Open it":
        page.get_by_role("button", name=name).click()
    expect(page.get_by_text("A dragon.").first).to_be_visible()
    page.goto(f"{visitor.url}one/index.html#/")
    expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=PATIENCE)

    go(page, f"{visitor.url}two/index.html").get_by_role("button", name="Play").click()
    expect(page.locator("#hand .card").first).to_be_visible()
    go_offline(page, server, f"{visitor.url}two/index.html")
    expect(page.get_by_text(TITLE)).to_have_count(0)
    expect(go(page, f"{visitor.url}one/index.html").get_by_text("A dragon.").first).to_be_visible()
    expect(go(page, f"{visitor.url}index.html").get_by_role("button", name="Quick play")).to_be_visible()
    expect(page.get_by_role("heading", name="Continue")).to_have_count(0)
    saves = stored(page)
    assert all(key.startswith("storytable:") for key in saves)
    assert {key: text for key, text in saves.items() if not key.startswith("storytable:@")} == ordinary


def test_a_published_decks_poster_leads_to_together_in_a_sandboxed_frame(
    visitor, server, site, tmp_path, monkeypatch
):
    monkeypatch.setattr(cli, "SITE", site)
    cards = [{"kind": "stage", "text": "I met _____ at the fair."}, {"kind": "filler", "text": "a yak"}]
    export(tmp_path / "deck", json.dumps({"name": TITLE, "cards": cards}))
    server.folder, server.before = tmp_path / "deck", as_itch
    with blog_post(tmp_path, f"{visitor.url}embed.html", "allow-scripts", 320) as blog:
        visitor.origins.append(blog.origin)
        page = visitor.device().new_page()
        page.goto(blog.url)
        frame = page.frames[1]
        expect(frame.get_by_role("heading")).to_have_text(TITLE)
        assert axe_violations(frame) == []
        frame.get_by_role("button", name="together").click()
        expect(wait_until_ready(frame).get_by_text("at the fair").first).to_be_visible()


def test_play_in_twine_reaches_the_first_scene(visitor, site, tmp_path):
    """Twine runs format.js from another origin, where Extwee only reads it."""
    (tmp_path / "index.html").write_text(
        f"""<link rel="icon" href="data:,">
        <script>window.storyFormat = (given) => window.loaded = given</script>
        <script src="{visitor.url}format.js"></script>"""
    )
    with Server(tmp_path, host="localhost") as twine:
        visitor.origins.append(twine.origin)
        page = visitor.device().new_page()
        page.goto(twine.url)
        formats = [page.evaluate("JSON.stringify(loaded)"), (site / "format.js").read_text("utf-8")]
        sent = json.dumps({"twee": TWEE, "formats": formats}).encode()
        command = ["node", "--input-type=module", "-e", EXTWEE]
        played, compiled = json.loads(subprocess.check_output(command, input=sent, cwd=WEB))
        assert compiled == played.replace(visitor.url, "")
        (tmp_path / "play.html").write_text(played, encoding="utf-8")
        page.goto(f"{twine.url}play.html", wait_until="commit")
        expect(page.get_by_text("A door & a “bell”.").first).to_be_visible(timeout=PATIENCE)
        assert TITLE in page.title()
