"""The host that is a real browser. `storytable_bridge` is static/js/bridge.js."""

import json
from collections.abc import Callable
from itertools import count
from typing import assert_never

import storytable_bridge as bridge
from pyodide.ffi import JsBuffer, create_proxy, to_js

from storytable.documents import MAX_BYTES
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.device import Device
from storytable_web.kit.runtime.host import Listener
from storytable_web.kit.runtime.messages import Message, Upload
from storytable_web.kit.runtime.notices import copied, not_spoken
from storytable_web.kit.runtime.regions import Frame
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.storage.all_or_none import Storage


def _packed(text: str) -> bytes | str:
    """Pyodide copies a string one character at a time, so long ones cross as UTF-8 if they can."""
    try:
        return text.encode()
    except UnicodeEncodeError:
        return text


class _LocalStorage:
    def __init__(self) -> None:
        self._last_put = "", ""

    def names(self) -> list[str]:
        return list(json.loads(bridge.storedNames()))

    def under(self, prefix: str) -> dict[str, str]:
        pieces = bridge.storedUnder(prefix).to_bytes().decode().split("\0")
        return dict(zip(pieces[::2], pieces[1::2], strict=False))

    def get(self, name: str) -> str | None:
        # Each save first checks the last, which need not cross again to be found unchanged.
        if name == self._last_put[0] and bridge.stillStored(name):
            return self._last_put[1]
        text = bridge.stored(name)
        return text if text is None or isinstance(text, str) else text.to_bytes().decode()

    def put(self, name: str, text: str) -> bool:
        self._last_put = name, text
        return bridge.store(name, _packed(text))

    def size_outside(self, prefix: str) -> int:
        return int(bridge.sizeOutside(prefix))

    def remove(self, name: str) -> None:
        bridge.unstore(name)


class BrowserHost:
    def __init__(self) -> None:
        self.storage: Storage | None = _LocalStorage() if bridge.canStore() else None
        self.device = Device(**json.loads(bridge.device()))
        self._listener: Listener | None = None
        # JavaScript holds tickets, not Python functions, so no proxy is ever left to leak.
        self._waiting: dict[int, Callable[[bool], None]] = {}
        self._tickets = count()

    def connect(self, listener: Listener) -> None:
        self._listener = listener
        bridge.connect(create_proxy(self._receive), MAX_BYTES)

    def _receive(self, event: str, content: JsBuffer | None = None) -> None:
        listener = self._listener
        if listener is None:
            return
        match json.loads(event):
            case ["visit", route]:
                listener.visit(route)
            case ["send", attribute, value]:
                listener.receive(attribute, value)
            case ["file", attribute, name, size]:
                upload = Upload(name, size, b"" if content is None else content.to_bytes())
                listener.receive(attribute, file=upload)
            case ["done", ticket, worked]:
                self._waiting.pop(ticket)(worked)
            case ["storage", name]:
                listener.storage_changed(name)
            case ["device"]:
                self.device = Device(**json.loads(bridge.device()))
                listener.device_changed()

    def _send(self, message: Message) -> None:
        if self._listener:
            self._listener.send(message)

    def _ticket(self, then: Callable[[bool], None]) -> int:
        ticket = next(self._tickets)
        self._waiting[ticket] = then
        return ticket

    def _failing(self, then: Callable[[], None]) -> int:
        """A ticket that matters only if the work fails."""
        return self._ticket(lambda worked: None if worked else then())

    def now(self) -> int:
        return int(bridge.now())

    def minutes_ahead(self, moment: int) -> int:
        return int(bridge.minutesAhead(moment))

    def seed(self) -> int:
        return int(bridge.seed())

    def render(self, frame: Frame, title: str) -> None:
        bridge.render(_packed(json.dumps(frame)), title)

    def later(self, milliseconds: int, then: Callable[[], None]) -> None:
        bridge.later(milliseconds, self._ticket(lambda _: then()))

    def after_paint(self, then: Callable[[], None]) -> None:
        bridge.afterPaint(self._ticket(lambda _: then()))

    def load(self, bundle: str, then: Callable[[bool], None]) -> None:
        if bridge.loaded(bundle):
            then(True)
        else:
            bridge.load(bundle, self._ticket(then))

    def perform(self, effect: fx.HostEffect) -> None:
        match effect:
            case fx.Go(route, replace):
                bridge.go(route, replace)
                if self._listener:
                    self._listener.visit(route)
            case fx.Announce(text):
                bridge.announce(text)
            case fx.Focus(name):
                bridge.focus(name)
            case fx.Reveal(name):
                bridge.reveal(name)
            case fx.Fly(name, origin):
                bridge.fly(name, origin)
            case fx.Insert(name, text):
                bridge.insert(name, text)
            case fx.Download(name, content, media_type):
                raw = content.encode(errors="replace") if isinstance(content, str) else content
                bridge.download(name, to_js(raw), media_type)
            case fx.Fetch():
                self._fetch(effect)
            case fx.Copy(text):
                bridge.copy(text, self._ticket(lambda worked: self._send(tap(copied, text, worked))))
            case fx.Share(text, link) if bridge.canShare():
                copy = effect.as_copy
                bridge.share(text, link, self._failing(lambda: self.perform(copy)))
            case fx.Share():
                self.perform(effect.as_copy)
            case fx.FullScreen():
                bridge.fullScreen()
            case fx.Print():
                bridge.print()
            case fx.DrawPicture(name, fonts, draw):
                bridge.loadFonts(json.dumps(fonts), self._ticket(lambda _: self._picture(name, draw)))
            case fx.Speak(parts, message, language):
                ticket = self._failing(lambda: self._send(tap(not_spoken)))
                bridge.speak(json.dumps(parts), language, message.attribute("number"), ticket)
            case fx.Hush():
                bridge.hush()
            case fx.Sound(sound):
                bridge.sound(sound)
            case fx.Persist():
                bridge.persist()
            case fx.Reload(language=code) if code:
                bridge.changeLanguage(code)
            case fx.Reload():
                bridge.reload()
            case _:
                assert_never(effect)

    def _fetch(self, fetch: fx.Fetch) -> None:
        def arrived(worked: bool) -> None:
            files = {name: bridge.takeFile(ticket, name).to_bytes() for name in fetch.files if worked}
            self._send(fetch.then(files))

        ticket = self._ticket(arrived)
        bridge.fetchFiles(json.dumps(fetch.files), ticket)

    def _picture(self, name: str, draw: Callable[[fx.Canvas], None]) -> None:
        canvas = bridge.newCanvas()
        draw(_Canvas(canvas))
        canvas.share(name)


class _Canvas:
    """JavaScript knows nothing of keyword arguments. The pictures' code comes with the games, so later."""

    def __init__(self, canvas: "bridge.Canvas") -> None:
        self._canvas = canvas

    def resize(self, width: int, height: int) -> None:
        self._canvas.resize(width, height)

    def measure(self, text: str, font: str) -> float:
        return self._canvas.measure(text, font)

    def box(self, x: float, y: float, width: float, height: float, radius: float, colour: str) -> None:
        self._canvas.box(x, y, width, height, radius, colour)

    def write(self, text: str, x: float, y: float, font: str, colour: str, rtl: bool = False) -> None:
        self._canvas.write(text, x, y, font, colour, rtl)

    def picture(self, picture: str, x: float, y: float, size: float) -> None:
        from storytable.drawings import is_drawing
        from storytable.pictures import emoji_in
        from storytable_web.kit.widgets.pictures import drawing_address, drawing_class

        if is_drawing(picture):
            self._canvas.image(drawing_address(picture), x, y, size)
        # The subject, then its badge, placed as base-pictures.css places them.
        places = ((x, y, size), (x + 0.64 * size, y + 0.51 * size, 0.52 * size))
        for emoji, place in zip(emoji_in(picture), places, strict=False):
            self._canvas.sticker(drawing_class(emoji), emoji, *place)

    def backdrop(self, name: str, x: float, y: float, width: float, height: float) -> None:
        from storytable_web.kit.widgets.pictures import backdrop_class

        self._canvas.backdrop(backdrop_class(name), x, y, width, height)
