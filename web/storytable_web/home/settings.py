"""The device's settings."""

from storytable_web.kit.messages import Message
from storytable_web.kit.screen import Page, Step, World, still
from storytable_web.kit.settings import switched, switches
from storytable_web.kit.widgets import column, link, panel, row, top_bar


def _view(world: World) -> Page:
    others = row(
        link("Hidden cards", "/storytime/hidden", "eye-off"), link("Saves and backup", "/saves", "archive")
    )
    return Page(
        "Settings", [top_bar("Settings"), column(panel("", switches(world.settings)), others, look="narrow")]
    )


SETTINGS = still(_view)


@SETTINGS.on("setting")
def _setting(model: None, message: Message, world: World) -> Step[None]:
    return Step(None, switched(world.settings, message))
