"""Facts about where the app runs."""

from typing import NamedTuple


class Device(NamedTuple):
    """The host calls `Listener.device_changed` when one changes."""

    address: str = ""  # of the site's folder, ending in "/"
    embedded: bool = False
    can_open_tab: bool = True  # false in a frame whose sandbox blocks new tabs
    can_download: bool = True  # false in a frame whose sandbox blocks downloads and printing
    has_voice: bool = False  # one that runs on the device
    offline_ready: bool = False
    update_ready: bool = False
    persistent: bool = False
    minutes_ahead: int = 0  # of UTC
