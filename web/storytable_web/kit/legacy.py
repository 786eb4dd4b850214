"""Messages as strings, for the screens that have yet to name their handlers."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import htpy as h
from htpy import Element, Node

from storytable_web.kit.dialogs import TOAST_SPOT
from storytable_web.kit.effects import Save
from storytable_web.kit.fields import _words
from storytable_web.kit.messages import Upload
from storytable_web.kit.screen import Screen, Step, World
from storytable_web.kit.settings import Settings, save_settings
from storytable_web.kit.settings_form import WORDS
from storytable_web.kit.widgets import _face, icon_button

M = TypeVar("M")
Routes = Mapping[str, Screen[Any]]


@dataclass(frozen=True)
class Message:
    said: str
    value: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    file: Upload | None = None

    def __post_init__(self) -> None:
        # A field that is full can cut an emoji in half, and half of one cannot be saved.
        if not self.value.isascii():
            object.__setattr__(self, "value", self.value.encode(errors="ignore").decode())

    @property
    def name(self) -> str:
        return self.said.partition(" ")[0]

    def text(self, index: int = 0) -> str:
        """An argument given to `say`."""
        return self.said.split(" ")[index + 1].replace("%20", " ").replace("%25", "%")

    def number(self, index: int = 0) -> int:
        return int(self.text(index))


def say(name: str, *arguments: str | int) -> str:
    return " ".join([name, *[str(each).replace("%", "%25").replace(" ", "%20") for each in arguments]])


Handler = Callable[[M, Message, World], M | Step[M]]
_NOT_IN_ID = re.compile(r"[^A-Za-z0-9]")


def id_for(message: str) -> str:
    """The id that a control gets from its message, for `Focus`."""
    return "do-" + _NOT_IN_ID.sub("-", message)


def file_button(label: str, message: str, symbol: str = "upload", *, look: str = "") -> Element:
    # No `accept`: an iPad greys out unusual extensions.
    field = h.input(id=id_for(message), class_="unseen", type="file", data_file=message)
    return h.label(class_=f"button {look}")[field, _face(label, symbol, "")]


def dialog(title: Node, close: str, *children: Node, look: str = "", id: str = "dialog") -> Element:
    """A modal, open for as long as the view includes it. `look` is wide. Give each kind its own `id`."""
    return h.dialog(
        id=id, class_=f"dialog {look}", data_modal=True, data_cancel=close, aria_labelledby=f"{id}-title"
    )[
        h.div(class_="dialog-box")[
            h.div(class_="dialog-top")[
                h.h2(id=f"{id}-title", dir="auto", tabindex="-1")[title],
                icon_button("x", "Close", close, look="quiet", id=f"{id}-close"),
            ],
            children,
        ],
        TOAST_SPOT,
    ]


def text_field(
    label: str,
    message: str,
    value: str,
    *,
    most: int | None = None,
    placeholder: str = "",
    detail: Node = None,
    lines: int = 1,
    hide_label: bool = False,
    autofocus: bool = False,
    enter_submits: bool = False,
) -> Element:
    """Its id is `id_for(message)`, and its name in a form is the message's first word."""
    common: dict[str, str | bool | int | None] = {
        "id": id_for(message),
        "name": message.partition(" ")[0],
        "data-input": message,
        "maxlength": most,
        "placeholder": placeholder or None,
        "autofocus": autofocus,
        "autocomplete": "off",
        "dir": "auto",
    }
    if lines > 1:
        # A textarea swallows one leading line break.
        control: Node = h.textarea(common, rows=lines, data_enter=enter_submits)["\n", value]
    else:
        control = h.input(common, type="text", value=value)
    return h.label(class_="field")[
        h.span(class_="unseen" if hide_label else None)[_words(label, detail)], control
    ]


def switch(label: str, message: str, on: bool, detail: Node = None) -> Element:
    box = h.input(id=id_for(message), type="checkbox", role="switch", checked=on, data_input=message)
    return h.label(class_="switch")[_words(label, detail), box]


def choices(label: str, message: str, options: Sequence[tuple[str, Node]], chosen: str) -> Element:
    """One of a few, side by side. The message's `value` is the option's first part."""
    name = id_for(message)
    return h.fieldset(class_="choices")[
        h.legend[label],
        h.div[
            [
                h.label[
                    h.input(
                        id=f"{name}-{index}",
                        type="radio",
                        name=name,
                        value=value,
                        checked=value == chosen,
                        data_input=message,
                    ),
                    h.span[words],
                ]
                for index, (value, words) in enumerate(options)
            ]
        ],
    ]


def select(
    label: str, message: str, options: Sequence[tuple[str, str]], chosen: str, hide_label: bool = False
) -> Element:
    """One of many."""
    return h.label(class_="field")[
        h.span(class_="unseen" if hide_label else None)[_words(label, None)],
        h.select(id=id_for(message), data_input=message)[
            [h.option(value=value, selected=value == chosen)[words] for value, words in options]
        ],
    ]


def stepper(label: str, message: str, shown: Node, detail: Node = None) -> Element:
    """Sends `message` with one more argument, -1 or 1. The handler keeps the number in range."""
    return h.div(class_="stepper", role="group", aria_label=label)[
        _words(label, detail),
        h.div[
            icon_button("minus", f"{label}: less", f"{message} -1", repeat=True),
            h.output[shown],
            icon_button("plus", f"{label}: more", f"{message} 1", repeat=True),
        ],
    ]


def switches(settings: Settings) -> Node:
    """Each sends "setting", for `switched`."""
    return [
        switch(label, say("setting", name), getattr(settings, name), detail)
        for name, (label, detail) in WORDS.items()
    ]


def switched(settings: Settings, message: Message) -> Save:
    values: dict[str, Any] = {message.text(): bool(message.value)}
    if "tips" in values:
        values["tips_seen"] = ()
    return save_settings(settings._replace(**values))


def paper_field(chosen: str) -> Element:
    """Sends "paper"."""
    return choices("Paper", "paper", [("a4", "A4"), ("letter", "Letter")], chosen)
