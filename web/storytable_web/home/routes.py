"""The routes that need no game's code."""

from storytable_web.home.about import ABOUT
from storytable_web.home.blog import BLOG
from storytable_web.home.front import FRONT
from storytable_web.home.settings import SETTINGS
from storytable_web.kit.screen import Routes

ROUTES: Routes = {"/": FRONT, "/about": ABOUT, "/settings": SETTINGS, "/blog": BLOG}
