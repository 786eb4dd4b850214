"""The addresses of adventures.

A `key` is a built-in adventure's, a made-up story's code, or the id of a stored adventure or of a run.
"""

from storytable_web.kit.runtime.routes import PUBLISHED, Route, Routes, Target

ADVENTURES = Route("/u/adventures")
IMPORT = Route("/u/import")
START = Route("/u/start")  # the short adventure's first scene, which a blog's frame opens at
COVER, TWINE = "cover", "twine"  # other ways to start
WEBSITE = Route(f"{START}/{COVER}/{PUBLISHED}")
ANY_GENRE = "any"


def adventures_for(campaign: str) -> Route:
    return Route(f"{ADVENTURES}/{campaign}".rstrip("/"))


def heroes(key: str, campaign: str = "") -> Route:
    return Route(f"/u/heroes/{key}/{campaign}".rstrip("/"))


def make_up(genre: str = ANY_GENRE, campaign: str = "") -> Route:
    return Route(f"/u/make-up/{genre}/{campaign}".rstrip("/"))


def run(id: str) -> Route:
    return Route(f"/u/run/{id}")


def tale(id: str) -> Route:
    return Route(f"/u/tale/{id}")


def shared_tale(code: str) -> Route:
    return Route(f"/u/shared-tale/{code}")


def sharing(key: str, from_editor: bool = False) -> Route:
    return Route(f"/u/share/{key}/editor" if from_editor else f"/u/share/{key}")


def from_twine(code: str) -> Route:
    return Route(f"{START}/{TWINE}/{code}")


def shared(code: str) -> Route:
    return Route(f"{IMPORT}/{code}")


_CODE = ("u", "adventures")
_WITH_GENRES = (*_CODE, "making_up")
ROUTES: Routes = {
    "/u/make-up/*": Target("u.adventures.made_up", _WITH_GENRES),
    ADVENTURES: Target("u.adventures.adventure_list", _WITH_GENRES),
    "/u/adventures/*": Target("u.adventures.adventure_list", _WITH_GENRES),
    "/u/heroes/*": Target("u.adventures.pick_heroes", _WITH_GENRES),
    "/u/run/*": Target("u.adventures.scene.view", _CODE),
    START: Target("u.adventures.start_at_once", _CODE),
    "/u/start/*": Target("u.adventures.start_at_once", _WITH_GENRES),
    "/u/tale/*": Target("u.adventures.tale", _CODE),
    "/u/shared-tale/*": Target("u.adventures.shared_tale", _CODE),
    "/u/share/*": Target("u.adventures.sharing", (*_WITH_GENRES, "publishing")),
    IMPORT: Target("u.adventures.import_adventure", _CODE),
    "/u/import/*": Target("u.adventures.import_adventure", _CODE),
}
