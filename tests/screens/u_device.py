"""A device that holds one -U- campaign, whose id is "a"."""

from screens.driver import App
from storytable_web.u.storage import CAMPAIGNS


def app_with(campaign, route):
    app = App("/u")
    app.stock(CAMPAIGNS, "a", campaign)
    app.go(route)
    return app


def saved(app):
    return app.saved(CAMPAIGNS, "a")
