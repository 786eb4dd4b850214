"""The addresses of -U-. An `id` is a campaign's."""

from storytable_web.kit.runtime.routes import Route, Routes, Target

CAMPAIGNS = Route("/u")
JUST_START = Route("/u/just-start")
ROLLER = Route("/u/roll")
RULES = Route("/u/rules")
POCKET_RULES = Route("/u/print/rules")
BLANK_SHEET = Route("/u/print/sheet")
FROM_TABLE = "table"


def casting(ready_made: str) -> Route:
    return Route(f"/u/ready/{ready_made}")


def campaign(id: str) -> Route:
    return Route(f"/u/campaign/{id}")


def options(id: str) -> Route:
    return Route(f"/u/options/{id}")


def character(id: str, character: int, origin: int | str = "") -> Route:
    """`origin` is where Done leads: `FROM_TABLE`, or a story's id."""
    return Route(f"/u/character/{id}/{character}/{origin}".rstrip("/"))


def printed_sheet(id: str, character: int) -> Route:
    return Route(f"{BLANK_SHEET}/{id}/{character}")


def player(id: str, player: int) -> Route:
    return Route(f"/u/player/{id}/{player}")


def story(id: str, story: int) -> Route:
    return Route(f"/u/story/{id}/{story}")


def table(id: str) -> Route:
    return Route(f"/u/table/{id}")


def rules_from_table(id: str) -> Route:
    return Route(f"{RULES}/{id}")


def rewards(id: str) -> Route:
    return Route(f"/u/rewards/{id}")


def journal(id: str) -> Route:
    return Route(f"/u/journal/{id}")


def parts_of(rest: str) -> tuple[str, int, str]:
    """A campaign's id, the id of a character, story or player (or 0), and an origin."""
    id, subject, origin, *_ = *rest.split("/"), "", ""
    return id, int(subject) if subject.isdecimal() and len(subject) < 20 else 0, origin


_CODE = ("u",)
_WITH_GENRES = (*_CODE, "adventures", "making_up")
ROUTES: Routes = {
    CAMPAIGNS: Target("u.campaign.campaign_list", _CODE),
    JUST_START: Target("u.campaign.just_start", _WITH_GENRES),
    ROLLER: Target("u.roller", _CODE),
    RULES: Target("u.rules", _CODE),
    "/u/rules/*": Target("u.rules", _CODE),
    "/u/ready/*": Target("u.campaign.casting", (*_CODE, "adventures")),
    "/u/campaign/*": Target("u.campaign.view", _CODE),
    "/u/options/*": Target("u.campaign.options", _CODE),
    "/u/character/*": Target("u.character.view", _CODE),
    "/u/player/*": Target("u.campaign.player", _CODE),
    "/u/story/*": Target("u.story.view", _WITH_GENRES),
    "/u/table/*": Target("u.table.view", (*_CODE, "adventures")),
    "/u/rewards/*": Target("u.campaign.rewards", (*_CODE, "adventures")),
    "/u/journal/*": Target("u.campaign.journal", (*_CODE, "adventures")),
    POCKET_RULES: Target("u.printing.pocket_rules", _CODE),
    BLANK_SHEET: Target("u.printing.character_sheet", _CODE),
    "/u/print/sheet/*": Target("u.printing.character_sheet", _CODE),
}
