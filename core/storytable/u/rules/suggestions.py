"""Ideas for someone facing an empty character sheet."""

from typing import NamedTuple

from storytable.u.campaign.state import Ability
from storytable.u.rules.character import Attribute, Ware


class Calling(NamedTuple):
    who: str
    favourite: Attribute
    study: str
    item: str
    portrait: str


_ACTION, _THOUGHT, _X = Attribute

CALLINGS = (
    Calling("A rooftop messenger", _ACTION, "Climbing", "Grappling hook", "🧒"),
    Calling("A village doctor", _THOUGHT, "First aid", "Doctor’s bag", "🧑‍⚕️"),
    Calling("A street magician", _X, "Sleight of hand", "Marked cards", "🧙"),
    Calling("A forest guide", _ACTION, "Tracking", "Bow and arrows", "🧝"),
    Calling("A back-shed inventor", _THOUGHT, "Machines", "Tool belt", "🧑‍🔧"),
    Calling("A market trader", _X, "Persuading", "Bag of trinkets", "🧕"),
    Calling("A reformed burglar", _ACTION, "Sneaking", "Lockpicks", "🥷"),
    Calling("A night librarian", _THOUGHT, "Old legends", "Lantern", "👩‍🏫"),
    Calling("A wandering busker", _X, "Music", "Battered fiddle", "🧑‍🎤"),
    Calling("A palace guard", _ACTION, "Sword fighting", "Dented shield", "💂"),
    Calling("An amateur detective", _THOUGHT, "Spotting clues", "Magnifying glass", "🕵️"),
    Calling("An out-of-work actor", _X, "Disguises", "Trunk of wigs", "🤡"),
    Calling("A ferry pilot", _ACTION, "Boats", "Coil of rope", "🧑‍✈️"),
    Calling("A map maker", _THOUGHT, "Finding the way", "Spyglass", "🧑‍🎨"),
    Calling("A goat farmer", _X, "Animals", "Tin whistle", "🧑‍🌾"),
    Calling("A circus strongarm", _ACTION, "Wrestling", "Crowbar", "🧔"),
    Calling("A retired spy", _THOUGHT, "Codes", "Forged papers", "👵"),
    Calling("A ship’s cook", _X, "Cooking", "Frying pan", "🧑‍🍳"),
)

QUIRKS = (
    "who cannot leave a locked door alone.",
    "who owes money in eleven towns.",
    "who apologises to furniture.",
    "who is looking for a missing sister.",
    "who has never once been on time.",
    "who is brave about everything but moths.",
    "who keeps every promise, however silly.",
    "who was famous for one afternoon.",
    "who hums when telling a lie.",
    "who always has a worse plan in reserve.",
    "who was told not to come, and came.",
    "who writes it all down for a future book.",
)

NAMES = (
    *("Bramble", "Corvin", "Dessa", "Emeka", "Fennick", "Gilda", "Haruto", "Ilka", "Jory", "Kestrel"),
    *("Lumi", "Mirabel", "Nilo", "Odile", "Pascoe", "Quill", "Rasheeda", "Sorrel", "Tobiah", "Una"),
    *("Vesper", "Wystan", "Yara", "Zoltan"),
)

X_NAMES = ("Luck", "Magic", "Nerve", "Charm")

ABILITIES = (
    Ability("Night eyes", 5, "You see in the dark as if it were dusk."),
    Ability("Beast speech", 10, "Animals understand you. Each dot gets one question answered an evening."),
    Ability("Mending hands", 10, "Once an evening, heal someone else of one Wound for each dot."),
    Ability("Flight", 15, "You can fly for one minute for each dot, and must then rest."),
)


def suggested(ware: Ware) -> list[str]:
    """Names for a Study or an Item."""
    return [calling.study if ware is Ware.STUDY else calling.item for calling in CALLINGS]
