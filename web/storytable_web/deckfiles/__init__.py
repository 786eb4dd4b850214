"""Decks in and out: spreadsheets, lists, other programs' files, and links.

The browser and the command line share this one reader. openpyxl and segno are imported only on use.
"""

from storytable_web.deckfiles.exports import EXPORTS, TEMPLATE_NAME, XLSX_TYPE, Export, template
from storytable_web.deckfiles.preview import BadFile, Note, Pack, Preview
from storytable_web.deckfiles.reading import read_deck, read_link
from storytable_web.deckfiles.sharing import LONG_LINK, qr_code, share_link
from storytable_web.deckfiles.signatures import needs_xlsx

__all__ = [
    "EXPORTS",
    "LONG_LINK",
    "TEMPLATE_NAME",
    "XLSX_TYPE",
    "BadFile",
    "Export",
    "Note",
    "Pack",
    "Preview",
    "needs_xlsx",
    "qr_code",
    "read_deck",
    "read_link",
    "share_link",
    "template",
]
