"""Choices that hold for the whole device."""

from typing import NamedTuple

from storytable.documents import Field, Format
from storytable_web.kit.effects import Save
from storytable_web.kit.store import Label, Shelf, Store


class Settings(NamedTuple):
    sounds: bool = False
    read_aloud: bool = False
    fast: bool = False
    tips: bool = True


WORDS = {
    "sounds": ("Sounds", "Quiet sounds for cards and dice."),
    "read_aloud": ("Read finished stories aloud", "With a voice that runs on this device."),
    "fast": ("Faster computer players", "A shorter pause before each of their moves."),
    "tips": ("Tips while you play", "Each shows once, at the moment it matters."),
}


def _read(saved: Field) -> Settings:
    return Settings(*[saved.get(name, default).flag() for name, default in Settings()._asdict().items()])


SETTINGS = Shelf(
    "settings",
    Format("storytable/settings", "list of settings", 1, _read, Settings._asdict),
    lambda _: Label("Settings"),
)


def settings_in(store: Store) -> Settings:
    return store.readable(SETTINGS, "device") or Settings()


def save_setting(settings: Settings, name: str, on: bool) -> Save:
    return Save(SETTINGS, "device", settings._replace(**{name: on}))
