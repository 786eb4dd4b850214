"""What a handler may ask for besides a new model. The loop does the first group; the host does the rest."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, Protocol

from storytable_web.kit.runtime.messages import Input, Message
from storytable_web.kit.runtime.routes import Route
from storytable_web.kit.storage.labels import Phrase
from storytable_web.kit.storage.save_types import SaveType


class Save(NamedTuple):
    """A step's writes are stored together, or else wait together until there is room."""

    save_type: SaveType[Any]
    id: str
    value: object
    unbegun: bool = False  # nobody has moved, so unless it is saved again it goes when its screen is left


class Delete(NamedTuple):
    """Move a document to Recently deleted. With a `notice`, a toast says so and offers Undo."""

    save_type: SaveType[Any]
    id: str
    notice: str = ""
    for_good: bool = False  # only for what holds nobody's work


class DeleteKeys(NamedTuple):
    """Like `Delete`, where the save types are not at hand. What is in Recently deleted goes for good."""

    keys: tuple[str, ...]
    notice: str = ""


class Discard(NamedTuple):
    """Put a value in Recently deleted, when part of a document goes. `addition` ends its title there."""

    save_type: SaveType[Any]
    id: str
    value: object
    addition: Phrase


class Put(NamedTuple):
    """Restore a document's raw text. What was there goes to Recently deleted."""

    key: str
    text: str
    moved_from: str = ""  # a key to remove


class Toast(NamedTuple):
    """A short notice, also announced. With a `message`, it is an offer: a button named `action` sends it.

    This is the way to offer Undo. Let the message carry what is needed to go back.
    """

    text: str
    action: str = ""
    message: Message | None = None
    anywhere: bool = False  # the offer outlasts this screen


class IfSaved(NamedTuple):
    """The only way for a step to say "saved" or "kept". If its writes were not stored, it says that."""

    said: "Toast | Announce"


class CloseToast(NamedTuple):
    """Withdraw the offer, or else the plain notice. With `accepted`, the offer's message is sent."""

    offer: bool = True
    accepted: bool = False


class Alert(NamedTuple):
    """Show one of the app's own dialogs over any screen; or with no `kind`, close it."""

    kind: Literal["", "fault", "copy", "reload", "remove"] = ""
    text: str = ""


class DismissBanner(NamedTuple):
    name: str


class Reopen(NamedTuple):
    """Open the present route again."""


class After(NamedTuple):
    """Send a message later, unless the screen has been left by then."""

    milliseconds: int
    message: Message


class Load(NamedTuple):
    """Fetch a bundle of code, then send `message`. If it cannot be had, say so and send `otherwise`."""

    bundle: str
    message: Message
    otherwise: Message | None = None


class Go(NamedTuple):
    """Open a route. With `replace`, Back skips the present screen."""

    route: Route
    replace: bool = False


class Announce(NamedTuple):
    """Tell a screen reader."""

    text: str


class Focus(NamedTuple):
    id: str


class Reveal(NamedTuple):
    """Scroll an element into view."""

    id: str


class Fly(NamedTuple):
    """Show an element arriving: from where it was dragged or chosen, or else from the element `origin`."""

    id: str
    origin: str


class Insert(NamedTuple):
    """Type a word at a field's caret, as if the user had, with a space on each side that needs one."""

    id: str
    text: str


class Download(NamedTuple):
    """Save a file. Make its name with `kit.files.file_name`."""

    name: str
    content: str | bytes
    media_type: str


class Fetch(NamedTuple):
    """Get files of the site, each by its path and its hash if that is known. `then` gets all, or none.

    Its message is sent even if the screen has been left, so its handler must take any model.
    """

    files: Mapping[str, str]
    then: Callable[[dict[str, bytes]], Message]


class Copy(NamedTuple):
    """Put text on the clipboard. The host answers with `notices.copied`."""

    text: str


class Share(NamedTuple):
    """Hand words, a link or both to the share sheet. Where there is none, or it refuses, copy them."""

    text: str = ""
    link: str = ""

    @property
    def as_copy(self) -> Copy:
        return Copy("\n".join([part for part in self if part]))


class Print(NamedTuple):
    """Open the print dialog. The page's print styles decide what is on the paper."""


class FullScreen(NamedTuple):
    """Fill the screen, or stop filling it. Offer it only if `Device.can_fill_screen`."""


class Canvas(Protocol):
    """Somewhere to draw. Fonts and colours are CSS; `y` of a text is its baseline."""

    def resize(self, width: int, height: int) -> None: ...
    def measure(self, text: str, font: str) -> float: ...
    def box(self, x: float, y: float, width: float, height: float, radius: float, colour: str) -> None: ...
    def write(self, text: str, x: float, y: float, font: str, colour: str, rtl: bool = False) -> None: ...
    def picture(self, picture: str, x: float, y: float, size: float) -> None: ...
    def backdrop(self, name: str, x: float, y: float, width: float, height: float) -> None: ...


class DrawPicture(NamedTuple):
    """Draw a PNG once `fonts` have loaded, and hand it to the share sheet, or else download it."""

    name: str
    fonts: tuple[str, ...]
    draw: Callable[[Canvas], None]


class Speak(NamedTuple):
    """Read aloud with a voice on the device. Sends `message` with each part's number, then with -1."""

    parts: tuple[str, ...]
    message: Input[int]
    language: str = "en"


class Hush(NamedTuple):
    """Stop reading aloud."""


class Sound(NamedTuple):
    """A quiet sound. The loop drops it unless sounds are on."""

    name: Literal["deal", "play", "finish", "win", "roll", "wound"]


class Gradually(NamedTuple):
    """Draw a few new list items in each frame, so that the first show at once. Focus none of them."""


class Persist(NamedTuple):
    """Ask the browser to keep our storage. The answer shows in `Device.persistent`."""


class Reload(NamedTuple):
    """Start the page again, on the waiting release if there is one. The user is asked if work is unsaved."""

    agreed: bool = False
    language: str = ""  # to start in another, on the same release


HostEffect = (
    Go | Announce | Focus | Reveal | Fly | Insert | Download | Copy | Share | Print | DrawPicture | Speak
    | Hush | Sound | FullScreen | Persist | Reload | Fetch
)  # fmt: skip
Write = Save | Delete | DeleteKeys | Discard | Put
Notice = Toast | CloseToast | Alert | DismissBanner
Effect = Write | Notice | IfSaved | After | Load | Reopen | Gradually | HostEffect
