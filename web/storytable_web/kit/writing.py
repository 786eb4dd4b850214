"""Carries out a step's writes, and takes them back if the step fails."""

from collections.abc import Iterable

from storytable_web.kit.effects import Announce, Delete, Effect, Put, Save, Toast, Write
from storytable_web.kit.messages import handler
from storytable_web.kit.screen import M, Step, World, tap
from storytable_web.kit.store import Store

_PROTECTED = "The saved {} cannot be read, so this change lasts only until you leave. See Saves and backup."


def keys_written(effects: Iterable[Effect]) -> list[str]:
    return [_key_of(effect) for effect in effects if isinstance(effect, Write)]


def _key_of(write: Write) -> str:
    return write.key if isinstance(write, Put) else write.shelf.key(write.id)


@handler
def _undelete(model: M, world: World, key: str, text: str | None) -> Step[M]:
    if world.store.is_stale(key) or world.store.text(key) is not None:
        return Step(model, Toast("It is already back."))
    return Step(model, Put(key, text), Announce("Brought back."))


def write(effect: Write, store: Store, now: int) -> Toast | None:
    key = _key_of(effect)
    if isinstance(effect, Save):
        first = key not in store.unsaved
        store.save(effect.shelf, effect.id, effect.value, now)
        protected = first and store.latest_text(key) != store.text(key)
        return Toast(_PROTECTED.format(effect.shelf.format.noun)) if protected else None
    old = store.latest_text(key)
    store.put(key, None if isinstance(effect, Delete) else effect.text)
    return Toast(effect.notice, "Undo", tap(_undelete, key, old), anywhere=True) if effect.notice else None
