"""The HTML that puts one of our pages in somebody else's."""

import htpy as h
from htpy import Node

from storytable.language import tr
from storytable_web.kit.runtime.device import Device
from storytable_web.kit.widgets.controls import note


def frame_html(source: str, title: str) -> str:
    return str(
        h.iframe(
            src=source,
            title=f"Storytable: {title}",
            width="100%",
            height="680",
            loading="lazy",
            allow="clipboard-write; screen-wake-lock; web-share",
            style="border:0;border-radius:16px",
        )
    )


def only_here(device: Device) -> Node:
    """A warning, if nobody else could open the site's address."""
    local = device.address.partition("//")[2].startswith(("localhost", "127.", "[::1]"))
    return local and note(
        tr("This address works only on this computer. Publish the site first."), look="warning"
    )
