"""Forms whose fields do nothing until they are sent. The handler reads them with `ScreenModel.draft`."""

import htpy as h
from htpy import Element, Node

from storytable_web.kit.runtime.messages import Input, Message, handler
from storytable_web.kit.runtime.model import S
from storytable_web.kit.runtime.screen import World, changed


@handler
def _type(model: S, world: World, text: str, key: str) -> S:
    return model.with_draft(key, text)


def draft(key: str) -> Input[str]:
    """For a `text_field` that shows `model.draft(key)`. A chip fills it in with `draft(key).given(text)`."""
    return changed(_type, key)


def form(message: Message, *children: Node, look: str = "form") -> Element:
    """Sent by Enter, or by a button with no message of its own."""
    return h.form(class_=look, data_submit=message.attribute)[children]
