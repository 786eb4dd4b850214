"""The switches for the device's settings, which work on any screen."""

from typing import Any, Literal

from htpy import Node

from storytable.language import tr
from storytable_web.kit.runtime.effects import Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Step, World, changed
from storytable_web.kit.storage.settings import save_settings
from storytable_web.kit.widgets.fields import switch

Name = Literal["sounds", "read_aloud", "fast", "tips"]

WORDS: dict[Name, tuple[str, str]] = {
    "sounds": (tr("Sounds"), tr("Quiet sounds for cards and dice.")),
    "read_aloud": (tr("Read finished stories aloud"), tr("With a voice that runs on this device.")),
    "fast": (tr("Faster computer players"), tr("A shorter pause before each of their moves.")),
    "tips": (tr("Tips while you play"), tr("Each shows once, at the moment it matters.")),
}
SILENT_MODE = tr("If you hear nothing, take this device out of silent mode.")


@handler
def setting(model: M, world: World, on: bool, name: Name) -> Step[M]:
    changes: dict[str, Any] = {"tips": on, "tips_seen": ()} if name == "tips" else {name: on}
    # A page cannot find out that it has been silenced.
    silent = Toast(SILENT_MODE) if name == "sounds" and on and world.device.ios else None
    return Step(model, save_settings(world.settings._replace(**changes)), silent)


def switches(world: World) -> Node:
    settings = world.settings._replace(sounds=world.sounds)
    return [
        switch(
            label,
            changed(setting, name),
            getattr(settings, name),
            [detail, name == "sounds" and world.device.ios and f" {SILENT_MODE}"],
        )
        for name, (label, detail) in WORDS.items()
    ]
