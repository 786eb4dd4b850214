"""One file that holds every document, and the download of a single one."""

import zlib

from storytable.documents import BadDocument, Data, Field, Format, unchanged
from storytable.language import tr
from storytable_web.kit.files import file_name
from storytable_web.kit.runtime.effects import Download
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import M, Step, World
from storytable_web.kit.storage.deleted import keys_in_use
from storytable_web.kit.storage.photos import photo_ids, with_photos, without_photos
from storytable_web.kit.storage.save_types import entry_of

_MOST_UNPACKED = 200 * 2**20


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def _write(documents: dict[str, str]) -> Data:
    # As text, so that even a damaged document is carried exactly. The sum tells that from new damage.
    entries, photos = [], dict[str, str]()
    for key, text in documents.items():
        words, held = without_photos(text)
        entries.append({"key": key, "crc32": _checksum(text), "text": words})
        photos |= held
    return {"documents": entries, "photos": photos}


def _read(backup: Field) -> dict[str, str]:
    photos = {id: photo.text() for id, photo in backup.get("photos", {}).members().items()}
    room = _MOST_UNPACKED

    def document(entry: Field) -> tuple[str, str]:
        nonlocal room
        text = entry["text"].text()
        room -= sum([len(photos.get(id, "")) for id in photo_ids(text)])
        if room < 0:
            raise BadDocument(tr("Its photos pass the limit of {most} MB.", most=_MOST_UNPACKED // 2**20))
        text = with_photos(text, photos.get) if photos else text
        if _checksum(text) != entry["crc32"].integer():
            entry.explain(tr("This has been changed since the backup was made."))
        return entry["key"].text(200), text

    return dict(backup["documents"].each(document))


BACKUP = Format("storytable/backup", tr("Backup"), 2, _read, _write, {1: unchanged})


@handler
def download_backup(model: M, world: World) -> Step[M]:
    store = world.store
    texts = {
        key: (store.latest_text(key) or "").encode(errors="replace").decode() for key in keys_in_use(store)
    }
    name = file_name(tr("Storytable backup, {date}", date=world.date(world.now)), "json")
    return Step(model, Download(name, BACKUP.dump(texts), "application/json"))


@handler
def download_save(model: M, world: World, key: str) -> Step[M]:
    text = world.store.latest_text(key) or ""
    entry = entry_of(key, text)
    name = file_name(tr("Storytable save, {title}", title=entry.title if entry.at else entry.id), "json")
    return Step(model, Download(name, text.encode(errors="replace"), "application/json"))
