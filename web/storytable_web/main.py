"""Wires the app to the browser. The page's one PyScript tag runs this."""

from storytable_web import app
from storytable_web.browser import BrowserHost


def main() -> None:
    host = BrowserHost()
    host.connect(app.start(host))
