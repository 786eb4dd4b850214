import threading

import pytest
from playwright.sync_api import expect

from browser.harness import Visitor, launch
from browser.serving import Server
from sitebuild import bundles
from sitebuild.assemble import assemble
from storytable_web.hosting import write_site


@pytest.fixture(scope="session")
def browser():
    with launch() as chromium:
        yield chromium


@pytest.fixture
def server(site):
    with Server(site) as running:
        yield running


@pytest.fixture
def visitor(browser, server):
    """Opens pages. The test fails on any page error, policy violation or request to another origin."""
    guest = Visitor(browser, server)
    yield guest
    guest.close()
    assert not guest.problems, "\n".join(guest.problems)


@pytest.fixture
def playground_page(shared):
    """The playground, opened afresh. A file's own `shared` fixture gives harness.playground its device."""
    guest, page = shared
    for route in ("#/about", "#/playground"):
        page.goto(guest.url + route)
    expect(page.get_by_role("heading", name="Playground")).to_be_focused()
    yield page
    problems, guest.problems[:] = list(guest.problems), []
    assert not problems, "\n".join(problems)


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """The same site, with one more module in the start-up bundle, in StoryTime's and in the deck files'."""
    added = ("storytable_web", "storytable/storytime", "storytable_web/storytime/deckfiles")
    files = bundles.own_files() | {f"{package}/later.py": b"" for package in added}
    folder = tmp_path_factory.mktemp("next")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundles, "own_files", lambda: files)
        write_site(assemble(), folder)
    return folder


@pytest.fixture
def release_python(server):
    """The interpreter's download waits until this is called."""
    gate = threading.Event()
    server.before = lambda name, handler: name.endswith(".wasm") and not gate.wait(60)
    yield gate.set
    gate.set()
