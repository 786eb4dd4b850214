"""Choices that hold for the whole device."""

from typing import NamedTuple

from storytable.documents import Data, Field, Format
from storytable.language import tr
from storytable_web.kit.runtime.effects import Save
from storytable_web.kit.storage.save_types import DEVICE, Label, SaveType
from storytable_web.kit.storage.store import Store


class Settings(NamedTuple):
    sounds: bool | None = None  # until somebody chooses; see `World.sounds`
    read_aloud: bool = False
    fast: bool = False
    tips: bool = True
    tips_seen: tuple[str, ...] = ()


def _read(saved: Field) -> Settings:
    usual = Settings()
    return Settings(
        sounds=saved.get("sounds", usual.sounds).maybe(Field.flag),
        read_aloud=saved.get("read_aloud", usual.read_aloud).flag(),
        fast=saved.get("fast", usual.fast).flag(),
        tips=saved.get("tips", usual.tips).flag(),
        tips_seen=saved.get("tips_seen", ()).each(Field.text),
    )


def _write(settings: Settings) -> Data:
    return {name: value for name, value in settings._asdict().items() if value is not None}


def _join(ours: Settings, theirs: Settings) -> Settings:
    """Whatever was changed on either device stays changed."""
    both = Settings._make(
        other if mine == usual else mine for mine, other, usual in zip(ours, theirs, Settings(), strict=True)
    )
    return both._replace(tips_seen=tuple(dict.fromkeys(ours.tips_seen + theirs.tips_seen)))


SETTINGS = SaveType(
    "settings",
    Format("storytable/settings", tr("List of settings"), 1, _read, _write),
    lambda _: Label(("settings",)),
    join=_join,
    single=True,
)


def settings_in(store: Store) -> Settings:
    return store.readable(SETTINGS, DEVICE) or Settings()


def save_settings(settings: Settings) -> Save:
    return Save(SETTINGS, DEVICE, settings)
