"""The addresses of the screens that belong to neither game. Those that the games link to are in the kit."""

from storytable_web.kit.runtime.routes import HOME, SAVES, SETTINGS, STORY_AS_ADVENTURE, Route, Routes, Target

ABOUT = Route("/about")
BLOG = Route("/blog")

_BOTH_GAMES = ("storytime", "u")
ROUTES: Routes = {
    HOME: Target("home.welcome"),
    ABOUT: Target("home.about"),
    BLOG: Target("home.blog", ("picker",)),
    SETTINGS: Target("home.settings"),
    SAVES: Target("home.saves.view", (*_BOTH_GAMES, "adventures", "deckfiles", "saves")),
    STORY_AS_ADVENTURE: Target("home.story_as_adventure", (*_BOTH_GAMES, "adventures", "editor")),
    "/adventure/*": Target("home.story_as_campaign", _BOTH_GAMES),
}
