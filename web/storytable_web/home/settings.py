"""The device's settings."""

from storytable_web.kit.routes import SAVES
from storytable_web.kit.screen import Page, World, still
from storytable_web.kit.settings_form import switches
from storytable_web.kit.widgets import column, link, panel, row, top_bar
from storytable_web.storytime.routes import HIDDEN_CARDS


def _view(world: World) -> Page:
    others = row(link("Hidden cards", HIDDEN_CARDS, "eye-off"), link("Saves and backup", SAVES, "archive"))
    return Page(
        "Settings", [top_bar("Settings"), column(panel("", switches(world.settings)), others, look="narrow")]
    )


SCREEN = still(_view)
