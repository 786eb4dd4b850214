"""StoryTime's routes."""

from storytable_web.kit.screen import Routes
from storytable_web.storytime.hidden import HIDDEN_CARDS
from storytable_web.storytime.rulebook import RULEBOOK
from storytable_web.storytime.same_deal import SAME_DEAL
from storytable_web.storytime.setup import SETUP
from storytable_web.storytime.starting import QUICK
from storytable_web.storytime.table.screen import TABLE

ROUTES: Routes = {
    "/storytime": SETUP,
    "/storytime/new": SETUP,
    "/storytime/new/*": SETUP,
    "/storytime/quick": QUICK,
    "/storytime/game/*": TABLE,
    "/storytime/deal/*": SAME_DEAL,
    "/storytime/rules": RULEBOOK,
    "/storytime/hidden": HIDDEN_CARDS,
}
