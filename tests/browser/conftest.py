import pytest

from browser.harness import Visitor, launch
from browser.serving import Server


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
