"""The device's settings."""

from storytable.language import tr
from storytable_web.kit.runtime.routes import SAVES
from storytable_web.kit.runtime.screen import Page, World, without_model
from storytable_web.kit.widgets.controls import column, link, note, panel, row, top_bar
from storytable_web.kit.widgets.settings_form import switches
from storytable_web.storytime.routes import HIDDEN_CARDS

SCREEN_SLEEPS = tr(
    "Before iOS 18.4, an app on the Home Screen cannot keep the screen on. For a long game, update iOS, "
    "or choose a longer Auto-Lock in the device’s settings, under Display & Brightness."
)


def _view(world: World) -> Page:
    others = row(
        link(tr("Hidden cards"), HIDDEN_CARDS, "eye-off"), link(tr("Saves and backup"), SAVES, "archive")
    )
    sleeps = world.device.screen_sleeps and note(SCREEN_SLEEPS, "sun")
    body = column(panel("", switches(world)), sleeps, others, look="narrow")
    return Page(tr("Settings"), [top_bar(tr("Settings")), body])


SCREEN = without_model(_view)
