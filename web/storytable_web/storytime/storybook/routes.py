"""The storybook's routes."""

from storytable_web.kit.screen import Routes

ROUTES: Routes = {}
