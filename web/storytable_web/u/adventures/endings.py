"""Which endings this device has found. A `key` is the one that the adventure is played under."""

from storytable.u import adventures as adv
from storytable.u.adventures.built_in import built_in_at, built_in_like
from storytable_web.kit.runtime.effects import Effect, Save
from storytable_web.kit.storage.save_types import DEVICE
from storytable_web.kit.storage.store import Store
from storytable_web.u.adventures.storage import ENDINGS, TALES, SavedRun, deal_played, id_of, tale_of


def _template_of(adventure: adv.Adventure) -> adv.Adventure | None:
    """The built-in one that it is, or whose title and IFID it has kept."""
    return next((each for each in built_in_like(adventure).values() if id_of(each) == id_of(adventure)), None)


def _list_id(key: str, adventure: adv.Adventure) -> str:
    edited = not built_in_at(key) and _template_of(adventure) not in (None, adventure)
    return f"{id_of(adventure)}-edited" if edited else id_of(adventure)


def endings_found(store: Store, key: str, adventure: adv.Adventure) -> tuple[str, ...]:
    found, id = store.readable(ENDINGS, DEVICE) or {}, _list_id(key, adventure)
    if not (template := _template_of(adventure)):
        return found.get(id, ())
    # Release 1.1 kept an edited template's endings in the built-in one's list.
    shared = found.get(id_of(template), ())
    built_in = tuple([title for title in shared if f"@ending {title}" in template.twee])
    if id == id_of(template):
        return built_in
    return tuple(dict.fromkeys([*[title for title in shared if title not in built_in], *found.get(id, ())]))


def keep_ending(store: Store, tale_id: str, saved: SavedRun) -> list[Effect]:
    tale = Save(TALES, tale_id, tale_of(saved.run))
    if deal_played(store, saved) or saved.run.stopped_by_code:
        return [tale]
    found, id = store.readable(ENDINGS, DEVICE) or {}, _list_id(saved.key, saved.run.adventure)
    titles = tuple(dict.fromkeys([*found.get(id, ()), saved.run.state.ending or ""]))
    return [tale, Save(ENDINGS, DEVICE, {**found, id: titles})]
