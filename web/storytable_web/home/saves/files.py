"""The documents in any file that the app gives out."""

import zlib
from typing import Any

from storytable import u
from storytable.documents import BadDocument, parse_json
from storytable.language import tr
from storytable.storytime import Deck
from storytable.u import adventures
from storytable.u.campaign.character_saves import CHARACTER
from storytable.u.campaign.saves import CAMPAIGN
from storytable_web.home.storage import SAVE_TYPES
from storytable_web.kit.runtime.screen import World
from storytable_web.kit.storage.backup import BACKUP
from storytable_web.kit.storage.labels import sound, worded
from storytable_web.kit.storage.save_types import DEVICE, SaveType, history_of
from storytable_web.kit.storage.store import Store
from storytable_web.storytime import deckfiles


def documents_in(text: str, world: World) -> dict[str, str]:
    """By the key that each should have."""
    text = text.strip()
    if text.startswith("::"):
        return _unstored(SAVE_TYPES["adventure"], adventures.load(text), world)
    if text.startswith(("kind,text,", "Deck: ")):
        return _unstored(SAVE_TYPES["deck"], _exported_deck(text), world)
    if text[:1] not in ("{", ""):
        raise BadDocument(
            tr(
                "This file holds no save. Stories and journals downloaded as text are only for reading, "
                "and other lists of cards are imported under Decks."
            )
        )
    data = parse_json(text)
    name = data.get("format") if isinstance(data, dict) else None
    if name == CAMPAIGN.name:
        return _unstored(SAVE_TYPES["campaign"], CAMPAIGN.open(data), world)
    if name == CHARACTER.name:
        return _unstored(SAVE_TYPES["campaign"], _campaign_for(CHARACTER.open(data)), world)
    for save_type in SAVE_TYPES.values():
        if save_type.format.name == name:
            value = save_type.format.open(data)
            if not history_of(text):
                return _unstored(save_type, value, world)
            return {_key_for(save_type, value, text, world.store): text}
    if isinstance(name, str) and name.startswith("storytable/") and name != BACKUP.name:
        raise BadDocument(tr("This is a kind of save that only a newer Storytable knows."))
    return BACKUP.open(data)


def _exported_deck(text: str) -> Deck:
    if not (preview := deckfiles.read_deck(text)).all_clear():
        raise BadDocument(tr("This deck has been edited, and needs a look. Import it under Decks."))
    return preview.deck()


def _campaign_for(character: u.Character) -> u.Campaign:
    campaign = u.new_campaign(character.name, [tr("Player")])
    return u.adopt(campaign, character, campaign.players[0].id)


def _unstored(save_type: SaveType[Any], value: object, world: World) -> dict[str, str]:
    text = save_type.text_of(value, world.now)
    return {_key_for(save_type, value, text, world.store): text}


def _key_for(save_type: SaveType[Any], value: object, text: str, store: Store) -> str:
    """A single save does not hold its own id. It takes that of the same thing on the device, if any."""
    if save_type.single:
        return save_type.key(DEVICE)
    title, began = worded(sound(save_type.label(value).name)), {first for first, _ in history_of(text)}
    for entry in store.entries(save_type.name):
        key = save_type.key(entry.id)
        related = any(first in began for first, _ in history_of(store.text(key) or ""))
        if entry.title == title and (related or store.readable(save_type, entry.id) == value):
            return key
    return save_type.key(f"{zlib.crc32(save_type.format.dump(value).encode()):08x}")
