"""Wires the app to the browser. The page's one PyScript tag runs this."""

import gc
import json

import storytable_bridge as bridge

from storytable.language import ENGLISH, Catalogue, use_language


def _catalogue() -> Catalogue:
    from storytable_web import catalogue

    return catalogue.read()


def _formatted(style: str, value: object) -> str:
    return bridge.formatted(style, json.dumps(value))


def main() -> None:
    code = bridge.language()
    use_language(code, None if code == ENGLISH else _catalogue(), _formatted)
    # Only now, since modules look messages up as they load.
    from storytable_web import app
    from storytable_web.browser import BrowserHost

    host = BrowserHost()
    host.connect(app.start(host))
    # What is alive now stays alive, so no collection need ever walk it in the middle of a tap.
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
