"""Ideas for someone facing an empty character sheet."""

from typing import NamedTuple

from storytable.language import tr, trc
from storytable.u.campaign.state import Ability
from storytable.u.rules.character import USUAL_X, Attribute, Ware


class Calling(NamedTuple):
    who: str
    favourite: Attribute
    study: str
    item: str
    portrait: str


_ACTION, _THOUGHT, _X = Attribute

CALLINGS = (
    Calling(
        tr("A rooftop messenger."), _ACTION, trc("Study", "Climbing"), trc("Item", "Grappling hook"), "🧒"
    ),
    Calling(tr("A village doctor."), _THOUGHT, trc("Study", "First aid"), trc("Item", "Doctor’s bag"), "🧑‍⚕️"),
    Calling(tr("A street magician."), _X, trc("Study", "Sleight of hand"), trc("Item", "Marked cards"), "🧙"),
    Calling(tr("A forest guide."), _ACTION, trc("Study", "Tracking"), trc("Item", "Bow and arrows"), "🧝"),
    Calling(
        tr("A back-shed inventor."), _THOUGHT, trc("Study", "Machines"), trc("Item", "Tool belt"), "🧑‍🔧"
    ),
    Calling(tr("A market trader."), _X, trc("Study", "Persuading"), trc("Item", "Bag of trinkets"), "🧕"),
    Calling(tr("A reformed burglar."), _ACTION, trc("Study", "Sneaking"), trc("Item", "Lockpicks"), "🥷"),
    Calling(tr("A night librarian."), _THOUGHT, trc("Study", "Old legends"), trc("Item", "Lantern"), "👩‍🏫"),
    Calling(tr("A wandering busker."), _X, trc("Study", "Music"), trc("Item", "Battered fiddle"), "🧑‍🎤"),
    Calling(
        tr("A palace guard."), _ACTION, trc("Study", "Sword fighting"), trc("Item", "Dented shield"), "💂"
    ),
    Calling(
        tr("An amateur detective."),
        _THOUGHT,
        trc("Study", "Spotting clues"),
        trc("Item", "Magnifying glass"),
        "🕵️",
    ),
    Calling(tr("An out-of-work actor."), _X, trc("Study", "Disguises"), trc("Item", "Trunk of wigs"), "🤡"),
    Calling(tr("A ferry pilot."), _ACTION, trc("Study", "Boats"), trc("Item", "Coil of rope"), "🧑‍✈️"),
    Calling(tr("A map maker."), _THOUGHT, trc("Study", "Finding the way"), trc("Item", "Spyglass"), "🧑‍🎨"),
    Calling(tr("A goat farmer."), _X, trc("Study", "Animals"), trc("Item", "Tin whistle"), "🧑‍🌾"),
    Calling(tr("A circus strongarm."), _ACTION, trc("Study", "Wrestling"), trc("Item", "Crowbar"), "🧔"),
    Calling(tr("A retired spy."), _THOUGHT, trc("Study", "Codes"), trc("Item", "Forged papers"), "👵"),
    Calling(tr("A ship’s cook."), _X, trc("Study", "Cooking"), trc("Item", "Frying pan"), "🧑‍🍳"),
)

# A description is a calling and then a quirk. Neither may need a gender.
QUIRKS = (
    tr("Cannot leave a locked door alone."),
    tr("Owes money in eleven towns."),
    tr("Apologises to furniture."),
    tr("Is looking for a missing sister."),
    tr("Has never once been on time."),
    tr("Is brave about everything but moths."),
    tr("Keeps every promise, however silly."),
    tr("Was famous for one afternoon."),
    tr("Hums when telling a lie."),
    tr("Always has a worse plan in reserve."),
    tr("Was told not to come, and came."),
    tr("Writes it all down for a future book."),
)

NAMES = (
    trc("name", "Bramble"), trc("name", "Corvin"), trc("name", "Dessa"), trc("name", "Emeka"),
    trc("name", "Fennick"), trc("name", "Gilda"), trc("name", "Haruto"), trc("name", "Ilka"),
    trc("name", "Jory"), trc("name", "Kestrel"), trc("name", "Lumi"), trc("name", "Mirabel"),
    trc("name", "Nilo"), trc("name", "Odile"), trc("name", "Pascoe"), trc("name", "Quill"),
    trc("name", "Rasheeda"), trc("name", "Sorrel"), trc("name", "Tobiah"), trc("name", "Una"),
    trc("name", "Vesper"), trc("name", "Wystan"), trc("name", "Yara"), trc("name", "Zoltan"),
)  # fmt: skip

X_NAMES = (USUAL_X, tr("Magic"), tr("Nerve"), tr("Charm"))

ABILITIES = (
    Ability(tr("Night eyes"), 5, tr("You see in the dark as if it were dusk.")),
    Ability(
        tr("Beast speech"), 10, tr("Animals understand you. Each dot gets one question answered an evening.")
    ),
    Ability(tr("Mending hands"), 10, tr("Once an evening, heal someone else of one Wound for each dot.")),
    Ability(tr("Flight"), 15, tr("You can fly for one minute for each dot, and must then rest.")),
)


def suggested(ware: Ware) -> list[str]:
    """Names for a Study or an Item."""
    return [calling.study if ware is Ware.STUDY else calling.item for calling in CALLINGS]
