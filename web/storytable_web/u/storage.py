"""How a campaign is stored on the device.

It is saved whole on every tap and key. To keep that quick, its long lists are cut into pages, and each full
page is compressed once and remembered. Only the last, short page of each list is written afresh.
"""

from typing import Any

from storytable import u
from storytable.documents import BadDocument, Data, Field, Format, check_size, parse_json, to_json
from storytable.u.saves import CAMPAIGN, CHARACTER
from storytable.words import counted
from storytable_web.kit.links import BadLink, pack, unpack
from storytable_web.kit.shelf import Label, Shelf

PAGE = 50
_LONG_LISTS = "evenings", "ledger", "journal"

# By list and place. A page is used again only if it still holds the same records.
_packed: dict[tuple[str, int], tuple[tuple[Any, ...], str]] = {}


def _page(name: str, start: int, records: tuple[Any, ...]) -> str:
    known, code = _packed.get((name, start), ((), ""))
    if known != records:
        only: dict[str, Any] = {name: records}
        code = pack(to_json(CAMPAIGN.write(u.Campaign("", **only))[name]))
        _packed[name, start] = records, code
    return code


def _write(campaign: u.Campaign) -> Data:
    pages, rest = {}, {}
    for name in _LONG_LISTS:
        records = getattr(campaign, name)
        full = len(records) - len(records) % PAGE
        pages[name] = [_page(name, start, records[start : start + PAGE]) for start in range(0, full, PAGE)]
        rest[name] = records[full:]
    return {"campaign": CAMPAIGN.data(campaign._replace(**rest)), "pages": pages}


def _read(saved: Field) -> u.Campaign:
    size = 0

    def records(page: Field) -> list[object]:
        nonlocal size
        try:
            text = unpack(page.text())
        except BadLink:
            page.refuse("is damaged")
        check_size(size := size + len(text))
        found = parse_json(text)
        return found if isinstance(found, list) and len(found) == PAGE else page.refuse("is damaged")

    data = {key: member.value for key, member in saved["campaign"].members().items()}
    for name in _LONG_LISTS:
        earlier = [record for page in saved["pages"][name].each(records) for record in page]
        data[name] = [*earlier, *saved["campaign"][name].each(lambda record: record.value)]
    if data.get("format") == CAMPAIGN.name and data.get("version") == CAMPAIGN.version:
        campaign = CAMPAIGN.read(Field(data))
        for name in _LONG_LISTS:
            for number, code in enumerate(saved["pages"][name].each(Field.text)):
                start = number * PAGE
                _packed[name, start] = getattr(campaign, name)[start : start + PAGE], code
        return campaign
    return CAMPAIGN.open(data)


def _label(campaign: u.Campaign) -> Label:
    evenings = len(campaign.evenings)
    if campaign.tonight:
        progress = f"evening {evenings} is being played"
    else:
        progress = f"{counted(evenings, 'evening')} played" if evenings else "not begun"
    return Label(campaign.name, f"{counted(len(campaign.players), 'player')}, {progress}")


SAVED = Format("storytable/u-saved-campaign", CAMPAIGN.noun, 1, _read, _write)
CAMPAIGNS = Shelf("campaign", SAVED, _label)


def campaign_in(raw: bytes) -> u.Campaign:
    """From an exported file, or from a download of the device's own save."""
    data = parse_json(raw)
    found = data.get("format") if isinstance(data, dict) else None
    if found == CHARACTER.name:
        raise BadDocument("This file is one character. Open a campaign, and import it from a player’s menu.")
    return (SAVED if found == SAVED.name else CAMPAIGN).open(data)


def character_in(raw: bytes) -> u.Character:
    data = parse_json(raw)
    if isinstance(data, dict) and data.get("format") in (CAMPAIGN.name, SAVED.name):
        raise BadDocument("This file is a whole campaign. Import it from the list of campaigns.")
    return CHARACTER.open(data)
