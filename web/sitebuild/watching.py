"""`build.py serve --watch`: builds the site again whenever a source file changes."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from watchfiles import watch

from sitebuild.assemble import assemble
from sitebuild.languages import LOCALES
from sitebuild.tools import ROOT, STATIC, WEB
from storytable import StorytableError
from storytable_web.hosting import write_site

_SOURCES = (ROOT / "core/storytable", WEB / "storytable_web", WEB / "sitebuild", STATIC, LOCALES)
# It keeps nothing, so a reload always shows the latest build.
_NO_OFFLINE_COPY = b"skipWaiting();\n"


def _build(folder: Path) -> None:
    """In a new process, because pre-rendering imports the screens."""
    failed = subprocess.call([sys.executable, "-m", __name__, str(folder)])
    news = "The build failed. Save a file to try again." if failed else "Built. Reload the page to see it."
    print(news, file=sys.stderr, flush=True)


@contextmanager
def kept_fresh(folder: Path) -> Iterator[None]:
    stop, watching = threading.Event(), threading.Event()

    def follow() -> None:
        for changes in watch(*_SOURCES, stop_event=stop, rust_timeout=200, yield_on_timeout=True):
            watching.set()
            if changes:
                _build(folder)

    _build(folder)
    thread = threading.Thread(target=follow)
    thread.start()
    try:
        watching.wait(5)
        yield
    finally:
        stop.set()
        thread.join()


if __name__ == "__main__":
    try:
        write_site(assemble() | {"sw.js": _NO_OFFLINE_COPY}, Path(sys.argv[1]))
    except StorytableError as error:
        sys.exit(str(error))
