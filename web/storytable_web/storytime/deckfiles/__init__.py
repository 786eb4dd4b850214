"""Decks in and out: spreadsheets, lists, other programs' files, and links.

The browser and the command line share this one reader. openpyxl and segno are imported only on use.
"""

from storytable_web.storytime.deckfiles.decisions import (
    Answers,
    BadAnswer,
    Certainty,
    Decision,
    Mend,
    Option,
    Question,
    Topic,
)
from storytable_web.storytime.deckfiles.exports import EXPORTS, TEMPLATE_NAME, XLSX_TYPE, Export, template
from storytable_web.storytime.deckfiles.preview import BadFile, Entry, Fate, Note, Pack, Preview
from storytable_web.storytime.deckfiles.reading import read_deck, read_link
from storytable_web.storytime.deckfiles.sharing import qr_code, share_link
from storytable_web.storytime.deckfiles.signatures import bundle_for

__all__ = [
    "EXPORTS",
    "TEMPLATE_NAME",
    "XLSX_TYPE",
    "Answers",
    "BadAnswer",
    "BadFile",
    "Certainty",
    "Decision",
    "Entry",
    "Export",
    "Fate",
    "Mend",
    "Note",
    "Option",
    "Pack",
    "Preview",
    "Question",
    "Topic",
    "bundle_for",
    "qr_code",
    "read_deck",
    "read_link",
    "share_link",
    "template",
]
