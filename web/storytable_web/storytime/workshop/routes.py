"""The workshop's addresses. A deck is named by the key of a built-in one, or the id of a home-made one."""

from storytable_web.kit.runtime.routes import PUBLISHED, Route, Routes, Target
from storytable_web.storytime.routes import deck_editor

DECKS = Route("/decks")
IMPORT = Route("/decks/import")
COMPUTER, TOGETHER, COVER = "computer", "together", "cover"  # the ways to play
WEBSITE = Route(f"/decks/play/{COVER}/{PUBLISHED}")


def import_into(deck: str) -> Route:
    return Route(f"{IMPORT}/{deck}")


def sort_kinds(deck: str, first_card: int = 0) -> Route:
    return Route(f"/decks/sort/{deck}/{first_card}" if first_card else f"/decks/sort/{deck}")


def share(deck: str) -> Route:
    return Route(f"/decks/share/{deck}")


def save_write_ins(game: str) -> Route:
    return Route(f"/decks/keep/{game}")


_CODE = ("storytime", "deckfiles")
ROUTES: Routes = {
    DECKS: Target("storytime.workshop.deck_list", _CODE),
    deck_editor("*"): Target("storytime.workshop.editor.view", _CODE),
    IMPORT: Target("storytime.workshop.import_deck.view", _CODE),
    import_into("*"): Target("storytime.workshop.import_deck.view", _CODE),
    sort_kinds("*"): Target("storytime.workshop.sort_kinds", _CODE),
    share("*"): Target("storytime.workshop.share_deck", (*_CODE, "publishing")),
    "/decks/play/*": Target("storytime.workshop.play_deck", ("storytime",)),
    "/decks/shared/*": Target("storytime.workshop.shared_deck", _CODE),
    save_write_ins("*"): Target("storytime.workshop.save_write_ins", _CODE),
}
