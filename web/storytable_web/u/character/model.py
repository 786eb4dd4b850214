"""A character's page, and its dialog."""

from dataclasses import dataclass
from enum import StrEnum

from storytable import u
from storytable.u.rules.character import Purchase
from storytable_web.kit.runtime.routes import Route
from storytable_web.u import routes
from storytable_web.u.character import shop


class BuilderDialog(StrEnum):
    MENU = "menu"
    PORTRAIT = "portrait"


@dataclass(frozen=True, kw_only=True)
class Builder(shop.ShopModel[BuilderDialog]):
    back: Route = routes.CAMPAIGNS
    surprise: tuple[Purchase, ...] = ()  # what the last one bought; the rest were picked by hand
    before_deleting: u.Campaign | None = None
