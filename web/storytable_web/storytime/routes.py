"""StoryTime's addresses."""

from storytable_web.kit.runtime.routes import Route, Routes, Target

SETUP = Route("/storytime/new")
QUICK = Route("/storytime/quick")
RESUME = Route("/storytime/resume")
TOGETHER = Route("/storytime/together")
LADDER = Route("/storytime/opponents")
DAILY = Route("/storytime/daily")
RULES = Route("/storytime/rules")
HIDDEN_CARDS = Route("/storytime/hidden")


def setup_with(deck: str) -> Route:
    return Route(f"{SETUP}/{deck}")


def first_deal(seed: str) -> Route:
    return Route(f"{QUICK}/{seed}")


FIRST_DEALS = tuple([first_deal(str(seed)) for seed in range(40)])


def way_to_par(date: str) -> Route:
    return Route(f"{DAILY}/par/{date}")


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
    SETUP: Target("storytime.setup.view", _CODE),
    setup_with("*"): Target("storytime.setup.view", _CODE),
    QUICK: Target("storytime.solo.quick_play", _CODE),
    first_deal("*"): Target("storytime.solo.quick_play", _CODE),
    LADDER: Target("storytime.solo.ladder", _CODE),
    DAILY: Target("storytime.solo.daily", _CODE),
    way_to_par("*"): Target("storytime.solo.way_to_par", _CODE),
    game("*"): Target("storytime.table.view", _CODE),
    deal("*"): Target("storytime.same_deal", _CODE),
    RESUME: Target("storytime.resume", _CODE),
    TOGETHER: Target("storytime.together.view", _CODE),
    RULES: Target("storytime.rulebook", _CODE),
    HIDDEN_CARDS: Target("storytime.hidden_cards", _CODE),
}
