"""Carries out the effects that write, and settles what another tab or the browser has changed meanwhile."""

from collections.abc import Collection, Iterable

from storytable.language import tr
from storytable_web.kit.runtime.effects import (
    Announce,
    Delete,
    DeleteKeys,
    Discard,
    Effect,
    IfSaved,
    Put,
    Save,
    Toast,
    Write,
)
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Step, World, tap
from storytable_web.kit.storage import deleted
from storytable_web.kit.storage.deleted import Deleted
from storytable_web.kit.storage.save_types import DEVICE, UNSAVED, retitled
from storytable_web.kit.storage.store import Store

CAUGHT_UP = tr("This changed in another tab, so this one has caught up.")
KEPT_APART = tr("This changed in another tab. What was not saved here is now a copy beside it.")
SAVED_AGAIN = tr("This browser’s saves were cleared. What is open here has been saved again.")
NO_ROOM = tr("That is not saved yet, since storage is full. Make room before you leave.")
NOT_SAVED = tr("That cannot be saved here, so it lasts only until you leave.")
_PROTECTED = tr(
    "What was saved cannot be read, so this change lasts only until you leave. See Saves and backup."
)


def keys_written(effects: Iterable[Effect]) -> list[str]:
    keys: list[str] = []
    for effect in effects:
        if isinstance(effect, Save | Delete):
            keys.append(effect.save_type.key(effect.id))
        elif isinstance(effect, Put):
            keys.append(effect.key)
        elif isinstance(effect, DeleteKeys):
            keys += effect.keys
    return keys


@handler
def _undelete(model: M, world: World, gone: tuple[Deleted, ...]) -> Step[M]:
    store = world.store
    free = [each for each in gone if not store.is_stale(each.original) and store.text(each.original) is None]
    if not free:
        return Step(model, Toast(tr("Something has taken its place. Look in Recently deleted, under Saves.")))
    moves = [Put(each.original, text, each.key) for each in free if (text := store.latest_text(each.key))]
    if not moves:
        return Step(model, Toast(tr("It has been removed for good.")))
    return Step(model, *moves, IfSaved(Toast(tr("Brought back."))))


def answered(claim: IfSaved, keys: Collection[str], store: Store) -> Toast | Announce:
    """`keys` are those that the step wrote."""
    if store.saved(*keys):
        return claim.said
    return claim.said._replace(text=NO_ROOM if store.full else NOT_SAVED)


def _offer_undo(notice: str, gone: tuple[Deleted, ...], offer: Toast | None) -> Toast:
    """Deleting again while Undo is on offer adds to what it brings back."""
    if offer and offer.message and offer.message.handler is _undelete:
        earlier = offer.message.arguments[0]
        assert isinstance(earlier, tuple)
        gone = earlier + gone
        more = (
            tr("Undo brings back both.")
            if len(gone) == 2
            else tr("Undo brings back all {count}.", count=len(gone))
        )
        notice = f"{notice} {more}"
    return Toast(notice, tr("Undo"), tap(_undelete, gone), anywhere=True)


def write(effect: Write, store: Store, now: int, offer: Toast | None) -> Toast | None:
    """`offer` is the one on show. The result is what there is to say."""
    match effect:
        case Save(save_type, id, value, unbegun):
            key = save_type.key(id)
            first = key not in store.unsaved
            for earlier in store.leftovers([save_type.name], only_unbegun=True) if unbegun else ():
                store.put(earlier, None)
            store.save(save_type, id, value, now, unbegun)
            if first and store.latest_text(key) != store.text(key):
                return Toast(_PROTECTED)
        case Discard(save_type, id, value, addition):
            store.put(Deleted(now, save_type.key(id)).key, retitled(save_type.text_of(value, now), addition))
        case Put(key, text, moved_from):
            if (replaced := store.latest_text(key)) is not None:
                store.put(Deleted(now, key).key, replaced)
            if moved_from:
                store.move(moved_from, key)
            if store.latest_text(key) != text:
                store.put(key, text)
        case Delete(save_type, id, for_good=True):
            store.put(save_type.key(id), None)
        case Delete() | DeleteKeys():
            gone = tuple(filter(None, [deleted.delete(store, key, now) for key in keys_written([effect])]))
            if effect.notice:
                return _offer_undo(effect.notice, gone, offer) if gone else Toast(effect.notice)
    return None


def was_cleared(store: Store, key: str) -> bool:
    """Whether a stale document has gone without being deleted, which only the browser does."""
    return store.is_gone(key) and all(each.original != key for each in deleted.recently_deleted(store))


def save_again(store: Store, keys: Iterable[str]) -> bool:
    """After the browser has cleared its storage, the copies in memory are the only ones."""
    texts = {key: store.text(key) for key in {*keys, *store.unsaved} if store.is_gone(key)}
    store.forget(None)
    for key, text in texts.items():
        if text is not None:
            store.put(key, text)
    return any(texts.values())


def catch_up(store: Store, key: str) -> str:
    """Take another tab's version of a document. Changes that found no room go beside it."""
    mine = store.waiting_text(key)
    store.forget(key)
    if mine is None or mine == store.text(key) or key.endswith(f":{DEVICE}") or deleted.as_deleted(key):
        return CAUGHT_UP
    store.put(store.free_key(key, UNSAVED), retitled(mine, (UNSAVED,)))
    return KEPT_APART
