"""Uses the app as a person would, with no browser: real routes, loop, store and HTML."""

import random
import sys
from collections import Counter
from functools import cache
from html.parser import HTMLParser
from types import UnionType
from typing import TypeVar, get_origin, get_type_hints

from sitebuild.languages import speak
from storytable.language import ENGLISH, current_language
from storytable_web import app
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.device import Device
from storytable_web.kit.runtime.memory_host import MemoryHost, MemoryStorage
from storytable_web.kit.runtime.messages import Upload
from storytable_web.kit.runtime.notices import copied
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.storage.store import Store

if current_language() == ENGLISH:
    speak(ENGLISH)  # for its dates

VOID = {"input", "br", "hr", "img", "wbr", "col"}
INLINE = {"b", "i", "em", "strong", "bdi", "mark", "span", "a", "s", "q"}
MESSAGES = ("data-tap", "data-input", "data-submit", "data-file", "data-cancel", "data-drag", "data-escape")


class Element:
    def __init__(self, tag, attrs=(), parent=None):
        self.tag, self.attrs, self.parent, self.children = tag, dict(attrs), parent, []

    def walk(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.walk()

    def all(self, selector):
        """By "tag", ".class", "#id" or "[attribute]"."""
        tests = {
            ".": lambda each: selector[1:] in (each.attrs.get("class") or "").split(),
            "#": lambda each: each.attrs.get("id") == selector[1:],
            "[": lambda each: selector[1:-1] in each.attrs,
        }
        return list(filter(tests.get(selector[0], lambda each: each.tag == selector), self.walk()))

    def one(self, selector):
        (found,) = self.all(selector)
        return found

    def within(self, tag):
        return self if self.tag == tag else self.parent and self.parent.within(tag)

    def _words(self, spoken):
        if spoken and (self.attrs.get("aria-hidden") == "true" or self.tag in ("select", "textarea")):
            return ""
        inner = "".join(each if isinstance(each, str) else each._words(spoken) for each in self.children)
        return inner if self.tag in INLINE else f" {inner} "

    @property
    def text(self):
        return " ".join(self._words(spoken=False).split())

    @property
    def name(self):
        return self.attrs.get("aria-label") or " ".join((self.within("label") or self)._words(True).split())

    @property
    def value(self):
        if self.tag == "textarea":
            return "".join(self.children).removeprefix("\n")
        return self.attrs.get("value") or ""


class Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = self.open = Element("root")
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        element = Element(tag, attrs, self.open)
        self.open.children.append(element)
        if tag not in VOID:
            self.open = element

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.open = self.open.parent

    def handle_data(self, data):
        self.open.children.append(data)


class SmallStorage(MemoryStorage):
    """Names count towards its `room`, as they do in a browser."""

    room = 5_000_000

    def put(self, name, text):
        others = sum(len(key) + len(value) for key, value in self.values.items() if key != name)
        return others + len(name) + len(text) <= self.room and super().put(name, text)

    @property
    def used(self):
        return sum(len(name) + len(text) for name, text in self.values.items())

    def fill(self, leaving=0):
        self.room = self.used + leaving


@cache
def takes(handler, model):
    """mypy checks a message's arguments, but cannot know which screen its button is on."""
    module, _, name = handler.rpartition(".")
    wanted = next(iter(get_type_hints(getattr(sys.modules[f"storytable_web.{module}"], name)).values()))
    if isinstance(wanted, TypeVar):
        wanted = wanted.__bound__ or object
    return issubclass(model, wanted if isinstance(wanted, UnionType) else get_origin(wanted) or wanted)


def fail(error):
    raise error


class App(MemoryHost):
    """`App("/u")` is a fresh device. Pass another's `storage` for a second tab, or None for none."""

    def __init__(self, route="/", storage=..., seed=1, report=fail, **device):
        super().__init__()
        self.storage = SmallStorage() if storage is ... else storage
        self.device = Device(**{"address": "https://example.org/storytable/", **device})
        self.chance, self.report = random.Random(seed), report
        self.clock = 1_800_000_000_000
        self.history = [route]
        self.effects = []
        self.reload()

    # The host's side

    def now(self):
        self.clock += 1
        return self.clock

    def seed(self):
        return self.chance.getrandbits(48)

    def render(self, frame, title):
        super().render(frame, title)
        self.page = Parser(self.html).root
        ids = Counter(each.attrs["id"] for each in self.page.all("[id]"))
        assert not [id for id, count in ids.items() if count > 1], f"ids used twice: {ids.most_common(3)}"
        assert not self.page.all("[style]"), "the Content-Security-Policy blocks style attributes"
        said = {each.attrs[key] for each in self.page.walk() for key in MESSAGES if key in each.attrs}
        for attribute in said:
            assert takes(attribute.split('"')[1], type(self.loop.model)), f"another screen's: {attribute}"

    def perform(self, effect):
        self.effects.append(effect)
        if isinstance(effect, fx.Go):
            self.go(effect.route, effect.replace)
        elif isinstance(effect, fx.Copy):
            self.loop.send(tap(copied, effect.text, True))
        elif isinstance(effect, fx.Focus | fx.Reveal | fx.Fly | fx.Insert):
            assert self.page.all(f"#{effect.id}"), f"{effect} names nothing in the page"

    def later(self, milliseconds, then):
        self.timers.append((self.clock + milliseconds, then))

    # The person's side

    @property
    def route(self):
        return self.history[-1]

    @property
    def text(self):
        return self.page.text

    @property
    def front(self):
        """The open dialog, or else the page."""
        return (self.page.all("dialog") or [self.page])[-1]

    @property
    def toast(self):
        return " ".join(each.text for each in self.page.all("#toast"))

    def go(self, route, replace=False):
        self.history[len(self.history) - replace :] = [route]
        self.loop.visit(route)

    def back(self):
        self.history.pop()
        self.loop.visit(self.route)

    def reload(self):
        self.timers = []
        self.loop = app.start(self, self.report)
        self.loop.visit(self.route)

    def wait(self, milliseconds=3000):
        until = self.clock + milliseconds
        while due := [timer for timer in self.timers if timer[0] <= until]:
            timer = min(due, key=lambda timer: timer[0])
            self.timers.remove(timer)
            self.clock = max(self.clock, timer[0])
            timer[1]()
        self.clock = max(self.clock, until)

    def find(self, name, tags=("button", "a", "input", "textarea", "select")):
        """The control with this "#id" or name, or else the only one whose name starts so."""
        if isinstance(name, Element):
            return name
        controls = [each for each in self.front.walk() if each.tag in tags]
        found = [each for each in controls if name in (each.name, f"#{each.attrs.get('id')}")]
        found = found or [each for each in controls if each.name.startswith(name)]
        assert len(found) == 1, (
            f"{len(found)} controls match {name!r} among {[each.name for each in controls]}"
        )
        return found[0]

    def tap(self, name):
        control = self.find(name)
        attrs = control.attrs
        if "data-tap" in attrs:
            self.send(attrs["data-tap"])
        elif control.tag == "a":
            self.go(attrs["href"].removeprefix("#"))
        elif attrs["type"] == "submit":
            self.submit(control)
        elif attrs["type"] == "radio":
            self.send(attrs["data-input"], value=attrs["value"])
        else:
            assert attrs["type"] == "checkbox"
            self.send(attrs["data-input"], value="" if "checked" in attrs else "on")

    def type(self, name, value):
        """Replace a field's text, or choose a select's value."""
        self.send(self.find(name, ("input", "textarea", "select")).attrs["data-input"], value=value)

    def submit(self, name):
        """Press Enter in a field."""
        self.send(self.find(name).within("form").attrs["data-submit"])

    def upload(self, name, content, file_name="file"):
        self.send(
            self.find(name, ("input",)).attrs["data-file"], file=Upload(file_name, len(content), content)
        )

    def send(self, attribute, **carried):
        self.loop.receive(attribute, **carried)

    def did(self, kind):
        """The effects of one kind so far, as in `app.did(Download)[-1].content`."""
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def stock(self, save_type, id, value):
        """Put a document on the device, as if from an earlier visit."""
        Store(self.storage).save(save_type, id, value, self.now())
        self.loop.store.forget(save_type.key(id))

    def saved(self, save_type, id):
        return Store(self.storage).get(save_type, id)
