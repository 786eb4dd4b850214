"""What the page tells Python.

A view names its messages in attributes, as in `button(data_tap=say("play", 3))`:

- `data-tap`, on a button: sent on click.
- `data-input`, on a field: sent on every change, with its `value`. A checkbox gives "on" or "".
- `data-submit`, on a form: sent with its `fields`, by name.
- `data-file`, on a file input or any area: sent with the chosen or dropped `file`.
- `data-cancel`, on a dialog: sent on Escape or a tap outside.
- `data-escape`, on any area: sent on Escape while the focus is inside it.

Other attributes ask the bridge for behaviour, with no message:

- `data-modal`: the dialog is shown as a modal while it is in the page; then focus returns to its opener.
- `data-repeat`: the control may be tapped again at once. After any other tap, whatever is under the
  finger ignores the second half of a double tap.
- `data-guarded`: a doubled Enter or Space cannot press this button either.
- `data-arrows`: arrow keys, Home and End move among the buttons inside.
- `data-enter`: in this textarea, Enter submits the form.
- `data-select`: the field's whole text is selected when it gains focus.
- `data-awake`: the screen stays on while this is in the page.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from storytable.documents import check_size


@dataclass(frozen=True)
class Upload:
    """A user's file. One that is past the size limit is never read, and has no `content`."""

    name: str
    size: int
    content: bytes = b""

    def read(self) -> bytes:
        check_size(self.size)
        return self.content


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
