"""A character's page, and its dialog."""

from dataclasses import dataclass
from enum import StrEnum

from storytable import u
from storytable_web.kit.routes import Route
from storytable_web.u import routes, shop


class Shown(StrEnum):
    MENU = "menu"


@dataclass(frozen=True, kw_only=True)
class Builder(shop.ShopModel[Shown]):
    back: Route = routes.CAMPAIGNS
    surprised: bool = False
    before_deleting: u.Campaign | None = None
