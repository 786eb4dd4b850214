"""The workshop's addresses. A deck is named by the key of a built-in one, or the id of a home-made one."""

from storytable_web.kit.routes import Route, Routes, Target

DECKS = Route("/decks")


def editor(deck: str) -> Route:
    return Route(f"/decks/open/{deck}")


def save_write_ins(game: str) -> Route:
    return Route(f"/decks/keep/{game}")


_CODE = ("storytime", "deckfiles")
ROUTES: Routes = {
    DECKS: Target("storytime.workshop.decks", _CODE, "DECK_LIST"),
    editor("*"): Target("storytime.workshop.editor", _CODE, "EDITOR"),
    "/decks/import": Target("storytime.workshop.importing", _CODE, "IMPORT"),
    "/decks/import/*": Target("storytime.workshop.importing", _CODE, "IMPORT"),
    "/decks/sort/*": Target("storytime.workshop.sorting", _CODE, "SORT"),
    "/decks/share/*": Target("storytime.workshop.sharing", _CODE, "SHARE"),
    "/decks/shared/*": Target("storytime.workshop.importing", _CODE, "SHARED_DECK"),
    "/decks/print/*": Target("storytime.printing.screen", _CODE, "PRINT"),
    save_write_ins("*"): Target("storytime.workshop.keeping", _CODE, "KEEP"),
}
