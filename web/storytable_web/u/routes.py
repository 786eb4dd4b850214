"""The addresses of -U-. Each "*" is a campaign's id, then the id of a character, story or player."""

from storytable_web.kit.routes import Route, Routes, Target

CAMPAIGNS = Route("/u")
ROLLER = Route("/u/roll")
RULES = Route("/u/rules")


def campaign(id: str) -> Route:
    return Route(f"/u/campaign/{id}")


_CODE = ("u",)
ROUTES: Routes = {
    "/u": Target("u.front", _CODE, "FRONT"),
    "/u/roll": Target("u.roller", _CODE, "ROLLER"),
    "/u/rules": Target("u.rules", _CODE, "RULES"),
    "/u/rules/*": Target("u.rules", _CODE, "RULES"),
    "/u/ready/*": Target("u.ready", _CODE, "READY"),  # a ready-made story's key
    "/u/campaign/*": Target("u.hub", _CODE, "HUB"),
    "/u/options/*": Target("u.options", _CODE, "OPTIONS"),
    "/u/character/*": Target("u.builder", _CODE, "BUILDER"),
    "/u/player/*": Target("u.ledger", _CODE, "LEDGER"),
    "/u/story/*": Target("u.story", _CODE, "STORY"),
    "/u/table/*": Target("u.table", _CODE, "TABLE"),
    "/u/rewards/*": Target("u.rewards", _CODE, "REWARDS"),
    "/u/journal/*": Target("u.journal", _CODE, "JOURNAL"),
    "/u/print/rules": Target("u.printing", _CODE, "POCKET"),
    "/u/print/sheet": Target("u.printing", _CODE, "SHEET"),
    "/u/print/sheet/*": Target("u.printing", _CODE, "SHEET"),
}
