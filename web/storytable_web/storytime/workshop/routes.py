"""The workshop's addresses. A deck's "*" is the key of a built-in deck, or the id of a home-made one."""

from storytable_web.kit.screen import Routes
from storytable_web.storytime.printing.screen import PRINT
from storytable_web.storytime.workshop.decks import DECK_LIST
from storytable_web.storytime.workshop.editor import EDITOR
from storytable_web.storytime.workshop.importing import IMPORT, SHARED_DECK
from storytable_web.storytime.workshop.keeping import KEEP
from storytable_web.storytime.workshop.sharing import SHARE
from storytable_web.storytime.workshop.sorting import SORT

ROUTES: Routes = {
    "/decks": DECK_LIST,
    "/decks/open/*": EDITOR,
    "/decks/import": IMPORT,
    "/decks/import/*": IMPORT,
    "/decks/sort/*": SORT,
    "/decks/share/*": SHARE,
    "/decks/shared/*": SHARED_DECK,
    "/decks/print/*": PRINT,
    "/decks/keep/*": KEEP,
}
