"""Choices that hold for the whole device."""

from typing import Any, NamedTuple

from htpy import Node

from storytable.documents import Field, Format
from storytable_web.kit.effects import Save
from storytable_web.kit.fields import switch
from storytable_web.kit.messages import Message, say
from storytable_web.kit.store import Label, Shelf, Store


class Settings(NamedTuple):
    sounds: bool = False
    read_aloud: bool = False
    fast: bool = False
    tips: bool = True
    tips_seen: tuple[str, ...] = ()


WORDS = {
    "sounds": ("Sounds", "Quiet sounds for cards and dice."),
    "read_aloud": ("Read finished stories aloud", "With a voice that runs on this device."),
    "fast": ("Faster computer players", "A shorter pause before each of their moves."),
    "tips": ("Tips while you play", "Each shows once, at the moment it matters."),
}


def _read(saved: Field) -> Settings:
    sounds, read_aloud, fast, tips = [saved.get(name, getattr(Settings(), name)).flag() for name in WORDS]
    return Settings(sounds, read_aloud, fast, tips, saved.get("tips_seen", ()).each(Field.text))


SETTINGS = Shelf(
    "settings",
    Format("storytable/settings", "list of settings", 1, _read, Settings._asdict),
    lambda _: Label("Settings"),
)


def settings_in(store: Store) -> Settings:
    return store.readable(SETTINGS, "device") or Settings()


def save_settings(settings: Settings) -> Save:
    return Save(SETTINGS, "device", settings)


def switches(settings: Settings) -> Node:
    """Each sends "setting", for `switched`."""
    return [
        switch(label, say("setting", name), getattr(settings, name), detail)
        for name, (label, detail) in WORDS.items()
    ]


def switched(settings: Settings, message: Message) -> Save:
    values: dict[str, Any] = {message.text(): bool(message.value)}
    if "tips" in values:
        values["tips_seen"] = ()
    return save_settings(settings._replace(**values))
