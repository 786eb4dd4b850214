"""The module that answers the address of a deck's printing."""

from storytable_web.kit.runtime.routes import Routes, Target
from storytable_web.storytime.routes import deck_printing

ROUTES: Routes = {deck_printing("*"): Target("storytime.printing.screen", ("storytime",))}
