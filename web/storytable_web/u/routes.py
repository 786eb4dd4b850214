"""The addresses of -U-. Each "*" is a campaign's id, then the id of a character, story or player."""

from storytable_web.kit.screen import Routes
from storytable_web.u.builder import BUILDER
from storytable_web.u.front import FRONT
from storytable_web.u.hub import HUB
from storytable_web.u.journal import JOURNAL
from storytable_web.u.ledger import LEDGER
from storytable_web.u.options import OPTIONS
from storytable_web.u.printing import POCKET, SHEET
from storytable_web.u.ready import READY
from storytable_web.u.rewards import REWARDS
from storytable_web.u.roller import ROLLER
from storytable_web.u.rules import RULES
from storytable_web.u.shelves import CAMPAIGNS
from storytable_web.u.story import STORY
from storytable_web.u.table import TABLE

SHELVES = (CAMPAIGNS,)

ROUTES: Routes = {
    "/u": FRONT,
    "/u/roll": ROLLER,
    "/u/rules": RULES,
    "/u/rules/*": RULES,
    "/u/ready/*": READY,  # a ready-made story's key
    "/u/campaign/*": HUB,
    "/u/options/*": OPTIONS,
    "/u/character/*": BUILDER,
    "/u/player/*": LEDGER,
    "/u/story/*": STORY,
    "/u/table/*": TABLE,
    "/u/rewards/*": REWARDS,
    "/u/journal/*": JOURNAL,
    "/u/print/rules": POCKET,
    "/u/print/sheet": SHEET,
    "/u/print/sheet/*": SHEET,
}
