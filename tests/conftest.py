import pytest
from hypothesis import settings

from browser.serving import build_site

settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site's folder. Set STORYTABLE_SITE to use a build that is already there."""
    return build_site(tmp_path_factory.mktemp("site"))


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no core is left to finish one alone."""
    items.sort(key=lambda item: item.path.name not in ("test_trimmed_library.py", "test_installing.py"))
