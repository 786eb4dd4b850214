"""Form controls. The morph resets a field to its rendered value, so every draft lives in the model."""

from collections.abc import Sequence
from typing import TypeVar

import htpy as h
from htpy import Element, Node

from storytable.language import tr
from storytable_web.kit.runtime.messages import Input, plain
from storytable_web.kit.widgets.controls import icon_button
from storytable_web.kit.widgets.sentences import quoting

T = TypeVar("T")


def _words(label: Node, detail: Node) -> Element:
    return h.span(class_="words")[h.b[label], " ", detail and h.small[detail]]


def text_field(
    label: Node,
    message: Input[str],
    value: str,
    *,
    most: int | None = None,
    placeholder: str = "",
    detail: Node = None,
    lines: int = 1,
    hide_label: bool = False,
    autofocus: bool = False,
    enter_submits: bool = False,
    mid_sentence: bool = False,
    language: str | None = None,
) -> Element:
    common: dict[str, str | bool | int | None] = {
        "id": message.id,
        "data-input": message.attribute("text"),
        "maxlength": most,
        "placeholder": placeholder or None,
        "autofocus": autofocus,
        "autocomplete": "off",
        "autocapitalize": "none" if mid_sentence else None,
        "dir": "auto",
        "lang": language,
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


def switch(label: Node, message: Input[bool], on: bool, detail: Node = None) -> Element:
    box = h.input(
        id=message.id, type="checkbox", role="switch", checked=on, data_input=message.attribute("flag")
    )
    return h.label(class_="switch")[_words(label, detail), box]


def choices(label: Node, message: Input[T], options: Sequence[tuple[T, Node]], chosen: T) -> Element:
    """One of a few, side by side."""
    name = message.id
    return h.fieldset(class_="choices")[
        h.legend[label],
        h.div[
            [
                h.label[
                    h.input(
                        id=f"{name}-{index}",
                        type="radio",
                        name=name,
                        value=plain(value),
                        checked=value == chosen,
                        data_input=message.given(value).attribute,
                    ),
                    h.span[words],
                ]
                for index, (value, words) in enumerate(options)
            ]
        ],
    ]


def select(
    label: str,
    message: Input[T],
    options: Sequence[tuple[T, str]],
    chosen: T,
    hide_label: bool = False,
    id: str = "",
) -> Element:
    """One of many."""
    return h.label(class_="field")[
        h.span(class_="unseen" if hide_label else None)[_words(label, None)],
        h.select(id=id or message.id, data_input=message.attribute_among([value for value, _ in options]))[
            [h.option(value=plain(value), selected=value == chosen)[words] for value, words in options]
        ],
    ]


def stepper(
    label: str, message: Input[int], shown: Node, detail: Node = None, language: str | None = None
) -> Element:
    """Sends -1 or 1. The handler keeps the number in range. `language` is the label's."""
    return h.div(class_="stepper", role="group", aria_label=label)[
        _words(quoting(label, language, label), detail),
        h.div[
            icon_button(
                "minus",
                tr("{label}: less", label=label),
                message.given(-1),
                id=f"{message.id}-less",
                repeat=True,
            ),
            h.output[shown],
            icon_button(
                "plus",
                tr("{label}: more", label=label),
                message.given(1),
                id=f"{message.id}-more",
                repeat=True,
            ),
        ],
    ]
