"""The size of paper to print on. Each value is also a class of `.paper` in base.css."""

from htpy import Element

from storytable_web.kit.device import Device
from storytable_web.kit.fields import choices
from storytable_web.kit.messages import Input


def usual_paper(device: Device) -> str:
    return "letter" if -600 <= device.minutes_ahead <= -210 else "a4"  # North America's time zones


def paper_field(message: Input[str], chosen: str) -> Element:
    return choices("Paper", message, [("a4", "A4"), ("letter", "Letter")], chosen)
