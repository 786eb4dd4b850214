"""Wires the app to the browser. The page's one PyScript tag runs this."""

import gc

from storytable.language import ENGLISH, use_language
from storytable_web import app
from storytable_web.browser import BrowserHost, formatted


def main() -> None:
    use_language(ENGLISH, None, formatted)
    host = BrowserHost()
    host.connect(app.start(host))
    # What is alive now stays alive, so no collection need ever walk it in the middle of a tap.
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
