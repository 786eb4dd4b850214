"""Plays StoryTime through the screens."""

from screens.driver import App
from storytable_web.storytime.storage import GAMES, SavedGame


def at_table(game, id="g", app=None, **table):
    app = app or App()
    app.stock(GAMES, id, SavedGame(game, **table))
    app.go(f"/storytime/game/{id}")
    return app


def game_in(app):
    return app.saved(GAMES, app.route.rpartition("/")[2]).game


def hand(app):
    return [card for held in app.page.all("#hand") for card in held.all("button")]


def lay(app, start):
    """Tap the card whose text starts so, then the last place for it."""
    app.tap(
        next(card for card in hand(app) if card.all(".text") and card.one(".text").text.startswith(start))
    )
    app.tap(app.page.all(".target")[-1])


def finish(app, start):
    """Lay the story's last card, and skip its show."""
    lay(app, start)
    app.tap("Skip to the end")


def step(app):
    for id in (
        "#show-skip",
        "#pass-applause",
        "#do-onward",
        "#do-pick-plot-0",
        "#do-lift",
        "#do-surprise",
        ".target",
    ):
        if found := app.page.all(id):
            return app.tap(found[0])
    if "is thinking" in app.page.one("h1").text:
        return app.wait(2000)
    if app.page.all("#new-0"):
        return app.tap("#new-0")
    if fitting := [card for card in hand(app) if "misfit" not in card.attrs["class"]]:
        return app.tap(fitting[0])
    if [beg for beg in app.page.all("#do-beg") if "aria-disabled" not in beg.attrs]:
        app.tap("Beg")
        return app.tap(hand(app)[0])
    return app.tap("Skip")


def play_until(app, selector="#ending"):
    for _ in range(2000):
        if app.page.all(selector):
            return
        step(app)
    raise AssertionError(f"Never reached {selector}")
