"""Facts about where the app runs."""

from collections.abc import Sequence
from typing import NamedTuple


class Device(NamedTuple):
    """The host calls `Listener.device_changed` when one changes."""

    address: str = ""  # of the site's page, ending in "/" or in "index.html"
    embedded: bool = False
    can_open_tab: bool = True  # false in a frame whose sandbox blocks new tabs
    can_download: bool = True  # false in a frame whose sandbox blocks downloads and printing
    sandboxed: bool = False  # the frame may block them all the same, and not say so
    screen_sleeps: bool = False  # the wake lock is known to do nothing
    can_fill_screen: bool = False  # false on an iPhone, and in most frames
    has_voice: bool = False  # one that runs on the device
    offline_ready: bool = False
    update_ready: bool = False
    persistent: bool = False
    safari: bool = False
    ios: bool = False  # an iPhone or iPad
    installed: bool = False  # on an iPhone's or iPad's Home Screen, with storage of its own
    other_origin: bool = False  # in a frame on somebody else's site
    minutes_ahead: int = 0  # of UTC, when the page was loaded
    published: str = ""  # the text of the adventure or deck that this site opens on
    languages: Sequence[tuple[str, str]] = ()  # those that the site has: each one's code, and its own name

    @property
    def poster_address(self) -> str:
        return f"{self.address.removesuffix('index.html')}embed.html"

    @property
    def saves_end_with_browser(self) -> bool:
        return self.safari and self.other_origin

    def room_for(self, text: str) -> int:
        """How much of the quota a stored text takes."""
        wide = self.safari and not text.isascii() and max(text) > "\xff"
        return len(text) * 2 if wide else len(text)
