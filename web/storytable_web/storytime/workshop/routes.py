"""The workshop's addresses."""

from storytable_web.kit.screen import Routes

ROUTES: Routes = {}
