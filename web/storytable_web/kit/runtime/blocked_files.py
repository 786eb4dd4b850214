"""What to say when a blog's frame blocks files and printing, or may do so without a word."""

from storytable.language import tr
from storytable_web.kit.runtime.device import Device
from storytable_web.kit.runtime.effects import Copy, Download, DrawPicture, Print, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Step, World, tap


@handler
def _copy_instead(model: M, world: World, text: str) -> Step[M]:
    return Step(model, Copy(text))


def warning(effect: Download | Print | DrawPicture, device: Device) -> Toast | None:
    """An offer, so that the screen's own notice of success cannot take its place."""
    if not device.can_download:
        words = tr("This frame blocks files and printing. Open {address} for that.", address=device.address)
    elif device.sandboxed:
        words = tr(
            "If nothing happened, this frame blocks files and printing. Open {address} for that.",
            address=device.address,
        )
    else:
        return None
    if isinstance(effect, Download) and isinstance(effect.content, str):
        return Toast(words, tr("Copy as text"), tap(_copy_instead, effect.content))
    return Toast(words, tr("Copy the address"), tap(_copy_instead, device.address))
