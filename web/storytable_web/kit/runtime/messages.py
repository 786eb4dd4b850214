"""What the page tells Python: a handler and its arguments, and their form in an attribute.

Make them with `tap` and `changed`, in screen.py. Widgets write them into these attributes:

- `data-tap`, on a button: sent on click.
- `data-input`, on a field: sent on every change, with its value.
- `data-submit`, on a form.
- `data-file`, on a file input or any area: sent with the chosen or dropped file.
  Beside `data-photo`, which is a size in pixels, it is sent with the shrunk photo's address as its value.
- `data-cancel`, on a dialog: sent on Escape, Back or a tap outside.
- `data-drag`: sent when the element starts to be dragged. Letting go over a `data-drop-area` taps the
  nearest `data-drop` button.
- `data-escape`, on any area: sent on Escape while the focus is inside it.

Other attributes ask the bridge for behaviour, with no message:

- `data-modal`: the dialog is shown as a modal while it is in the page; then focus returns to its opener.
- `data-repeat`: the control may be tapped again at once. After any other tap, whatever is under the
  finger ignores the second half of a double tap.
- `data-guarded`: a doubled Enter or Space cannot press this button either; under the finger, it waits longer.
- `data-arrows`: arrow keys, Home and End move among the buttons inside.
- `data-enter`: in this textarea, Enter breaks no line, and submits the form if there is one.
- `data-select`: the field's whole text is selected when it gains focus.
- `data-unsaved`: the browser asks before the page is left or reloaded.
- `aria-keyshortcuts`: any of these keys taps the button, unless somebody is typing.
- `data-opens`: the route that the tap leads to, so that its opening can show before Python has started.
- `data-unless-stored`: a pre-rendered screen is not shown on a device that holds the document with this key.
- `data-keeps-place`: this scrolling box, known by its id, comes back scrolled as it was.
- `data-stays-in-view`: the last such item to be revealed is shown again when its scrolling list is resized.
- `data-awake`: the screen stays on while this is in the page.
"""

import json
import re
import sys
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from storytable.documents import check_size

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., object])

_HANDLERS: dict[str, Callable[..., object]] = {}
_NOT_IN_ID = re.compile(r"[^A-Za-z0-9]")
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Upload(NamedTuple):
    """A user's file. One that is past the size limit is never read, and has no `content`."""

    name: str
    size: int
    content: bytes = b""

    def read(self) -> bytes:
        check_size(self.size)
        return self.content

    def text(self) -> str:
        from storytable_web.kit.alphabets import decode  # fetched before any file is handed on

        return decode(self.read()).text


def _name_of(function: Callable[..., object]) -> str:
    return f"{function.__module__.removeprefix('storytable_web.')}.{function.__name__}"


def handler(function: F) -> F:
    """Lets the page call a function of a model, the world and any arguments. It gives a model or a `Step`."""
    _HANDLERS[_name_of(function)] = function
    return function


def _encoded(value: object) -> object:
    if value is None or type(value) in (str, int, bool):
        return value
    kind = type(value)
    if isinstance(value, Enum):
        return {f"{kind.__module__}.{kind.__name__}": [value.value]}
    if isinstance(value, tuple):
        parts = [_encoded(part) for part in value]
        return parts if kind is tuple else {f"{kind.__module__}.{kind.__name__}": parts}
    raise TypeError(f"A page can carry text, whole numbers, flags, None, enums and tuples, not {kind}.")


def _decoded(value: Any) -> Any:
    if isinstance(value, list):
        return tuple([_decoded(part) for part in value])
    if isinstance(value, dict):
        ((path, parts),) = value.items()
        module, _, name = path.rpartition(".")
        kind = getattr(sys.modules[module], name)
        if not issubclass(kind, Enum | tuple):
            raise TypeError(f"A message cannot carry {path}.")
        return kind(*_decoded(parts))
    return value


def plain(value: object) -> str:
    """An argument as it stands in an id, or as an option's `value`."""
    if isinstance(value, Enum):
        return str(value.value)
    if isinstance(value, tuple):
        return "-".join([plain(part) for part in value if part is not None])
    return "" if value is None else str(value)


def _id(function: Callable[..., object], arguments: tuple[object, ...]) -> str:
    return _NOT_IN_ID.sub("-", plain(("do", function.__name__.lstrip("_"), *arguments)))


def _attribute(function: Callable[..., object], value_from: object, arguments: tuple[object, ...]) -> str:
    if (name := _name_of(function)) not in _HANDLERS:
        raise TypeError(f"{name} is not marked @handler.")
    return _to_json([name, value_from, *map(_encoded, arguments)])


class Message(NamedTuple):
    """One that stays in Python, as in `After` or a toast, may carry any value at all."""

    handler: Callable[..., object]
    arguments: tuple[object, ...]

    @property
    def id(self) -> str:
        """Of the control that sends this, unless it was given another."""
        return _id(self.handler, self.arguments)

    @property
    def attribute(self) -> str:
        return _attribute(self.handler, None, self.arguments)


class Input(NamedTuple, Generic[T]):
    """A message that still lacks its first argument, which a control supplies."""

    handler: Callable[..., object]
    arguments: tuple[object, ...]

    @property
    def id(self) -> str:
        return _id(self.handler, self.arguments)

    def given(self, value: T) -> Message:
        return Message(self.handler, (value, *self.arguments))

    def attribute(self, value_from: Literal["text", "flag", "number", "file"]) -> str:
        return _attribute(self.handler, value_from, self.arguments)

    def attribute_among(self, options: Sequence[T]) -> str:
        return _attribute(self.handler, _encoded(tuple(options)), self.arguments)


def read_message(attribute: str, value: str = "", file: Upload | None = None) -> Message:
    """From an attribute and what its control holds. Raises LookupError if there is no such handler."""
    name, value_from, *arguments = json.loads(attribute)
    first: tuple[object, ...] = ()
    match value_from:
        case "text":
            # A field that is full can cut an emoji in half, and half of one cannot be saved.
            first = (value.encode(errors="ignore").decode(),)
        case "flag":
            first = (bool(value),)
        case "number":
            first = (int(value),)
        case "file":
            first = (file,)
        case list():
            first = ({plain(option): option for option in _decoded(value_from)}[value],)
    return Message(_HANDLERS[name], (*first, *_decoded(arguments)))
