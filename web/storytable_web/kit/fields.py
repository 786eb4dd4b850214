"""Form controls. The morph resets a field to its rendered value, so every draft lives in the model."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from storytable_web.kit.widgets import icon_button, id_for


def _words(label: Node, detail: Node) -> Element:
    return h.span(class_="words")[h.b[label], " ", detail and h.small[detail]]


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


def copy_field(label: str, text: str, id: str, lines: int = 1) -> Element:
    """Text to be copied by hand, for where the clipboard is out of reach."""
    text = str.__str__(text)  # Rendered HTML is a Markup string, which would not be escaped.
    area: Node = h.textarea(id=id, class_="code", readonly=True, rows=lines, data_select=True)[text]
    if lines == 1:
        area = h.input(id=id, class_="code", readonly=True, value=text, data_select=True)
    return h.label(class_="field")[_words(label, None), area]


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
