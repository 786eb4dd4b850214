"""StoryTime's addresses."""

from storytable_web.kit.routes import Route, Routes, Target

SETUP = Route("/storytime/new")
QUICK = Route("/storytime/quick")
RESUME = Route("/storytime/resume")
RULES = Route("/storytime/rules")
HIDDEN_CARDS = Route("/storytime/hidden")


def setup_with(deck: str) -> Route:
    return Route(f"{SETUP}/{deck}")


def game(id: str) -> Route:
    return Route(f"/storytime/game/{id}")


def deck_editor(deck: str) -> Route:
    return Route(f"/decks/open/{deck}")


def deck_printing(deck: str) -> Route:
    return Route(f"/decks/print/{deck}")


def deal(code: str) -> Route:
    return Route(f"/storytime/deal/{code}")


_CODE = ("storytime",)
ROUTES: Routes = {
    "/storytime": Target("storytime.setup", _CODE, "SETUP"),
    SETUP: Target("storytime.setup", _CODE, "SETUP"),
    setup_with("*"): Target("storytime.setup", _CODE, "SETUP"),
    QUICK: Target("storytime.starting", _CODE, "QUICK"),
    game("*"): Target("storytime.table.screen", _CODE, "TABLE"),
    deal("*"): Target("storytime.same_deal", _CODE, "SAME_DEAL"),
    RESUME: Target("storytime.resume", _CODE),
    RULES: Target("storytime.rulebook", _CODE, "RULEBOOK"),
    HIDDEN_CARDS: Target("storytime.hidden", _CODE, "HIDDEN_CARDS"),
}
