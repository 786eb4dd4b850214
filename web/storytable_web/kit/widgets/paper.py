"""The size of paper to print on. Each value is also a class of `.paper` in base.css."""

from htpy import Element

from storytable.language import tr, trc
from storytable_web.kit.runtime.device import Device
from storytable_web.kit.runtime.messages import Input
from storytable_web.kit.widgets.fields import choices


def usual_paper(device: Device) -> str:
    return "letter" if -600 <= device.minutes_ahead <= -210 else "a4"  # North America's time zones


def paper_field(message: Input[str], chosen: str) -> Element:
    return choices(tr("Paper"), message, [("a4", "A4"), ("letter", trc("paper", "Letter"))], chosen)
