"""How a campaign is stored on the device, and read from a file.

It is saved whole on every tap and key. To keep that quick, its long lists are cut into compressed pages, and
a page that has not changed is copied from the last save. Only the short end of each list is written afresh.
"""

import json
from dataclasses import replace
from functools import partial
from typing import Any

from storytable import u
from storytable.documents import MAX_BYTES, BadDocument, Data, Field, Format, parse_json, to_json
from storytable.language import tr
from storytable.u.campaign.character_saves import CHARACTER
from storytable.u.campaign.saves import CAMPAIGN
from storytable_web.kit.files import file_name
from storytable_web.kit.links import BadLink, pack, unpack
from storytable_web.kit.runtime.effects import Download
from storytable_web.kit.storage.labels import Phrase
from storytable_web.kit.storage.save_types import Label, SaveType

PAGE = 50
_LONG_LISTS = "evenings", "ledger", "journal"
_MOST_STORED = 128 * 2**20  # unpacked; more than the first release could put in a journal


def _pages(name: str, records: tuple[Any, ...], earlier: tuple[Any, ...], codes: list[str]) -> list[str]:
    """The full pages. `codes` are those of the `earlier` records."""

    def page(number: int) -> str:
        span = slice(number * PAGE, (number + 1) * PAGE)
        if number < len(codes) and earlier[span] == records[span]:
            return codes[number]
        only: dict[str, Any] = {name: records[span]}
        return pack(to_json(CAMPAIGN.write(u.Campaign("", **only))[name]))

    return [page(number) for number in range(len(records) // PAGE)]


def _write(campaign: u.Campaign, earlier: u.Campaign | None = None, earlier_text: str = "") -> Data:
    last = json.loads(earlier_text.lstrip("\ufeff")) if earlier else {}
    # The pages of an earlier version hold their records as they were before its migration.
    codes = last["pages"] if last and last["campaign"]["version"] == CAMPAIGN.version else {}
    pages, ends = {}, {}
    for name in _LONG_LISTS:
        records = getattr(campaign, name)
        pages[name] = _pages(name, records, getattr(earlier, name, ()), codes.get(name, []))
        ends[name] = records[len(pages[name]) * PAGE :]
    return {"campaign": CAMPAIGN.data(campaign._replace(**ends)), "pages": pages}


def _read(saved: Field, most: int = _MOST_STORED) -> u.Campaign:
    size = 0

    def records(page: Field) -> list[object]:
        nonlocal size
        try:
            text = unpack(page.text())
        except BadLink:
            page.refuse("is damaged")
        if (size := size + len(text)) > most:
            raise BadDocument(tr("It unpacks to more than the limit of {most} MB.", most=most // 2**20))
        found = parse_json(text)
        return found if isinstance(found, list) and len(found) == PAGE else page.refuse("is damaged")

    data = {key: member.value for key, member in saved["campaign"].members().items()}
    for name in _LONG_LISTS:
        earlier = [record for page in saved["pages"][name].each(records) for record in page]
        data[name] = [*earlier, *saved["campaign"][name].each(lambda record: record.value)]
    return CAMPAIGN.open(data)


def _label(campaign: u.Campaign) -> Label:
    evenings = len(campaign.evenings)
    if campaign.tonight:
        progress: Phrase = ("playing", evenings if campaign.tonight.story else campaign.tonight.title)
    else:
        progress = ("evenings", evenings) if evenings else ("not-begun",)
    return Label(campaign.name, (("players", len(campaign.players)), progress))


SAVED = Format("storytable/u-saved-campaign", CAMPAIGN.label, 1, _read, _write)
CAMPAIGNS = SaveType("campaign", SAVED, _label, rewrite=_write)


def export(campaign: u.Campaign) -> Download:
    return Download(file_name(campaign.name, "json"), u.dump_campaign(campaign), "application/json")


def campaign_in(text: str) -> u.Campaign:
    """From an exported file, or from a download of the device's own save."""
    data = parse_json(text)
    found = data.get("format") if isinstance(data, dict) else None
    if found == CHARACTER.name:
        raise BadDocument(
            tr("This file is one character. Open a campaign, and import it from a player’s menu.")
        )
    if found == SAVED.name:
        return replace(SAVED, read=partial(_read, most=MAX_BYTES)).open(data)
    return CAMPAIGN.open(data)


def character_in(text: str) -> u.Character:
    data = parse_json(text)
    if isinstance(data, dict) and data.get("format") in (CAMPAIGN.name, SAVED.name):
        raise BadDocument(tr("This file is a whole campaign. Import it from the list of campaigns."))
    return CHARACTER.open(data)
