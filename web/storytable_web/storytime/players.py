"""Players' names and animals."""

from collections.abc import Sequence

from htpy import Node

from storytable.language import tr, trc
from storytable.storytime import Player
from storytable.words import tidy
from storytable_web.kit.runtime.messages import Input
from storytable_web.kit.widgets.fields import switch, text_field

MOST_NAME = 24
YOU = Player("", picture="🐼", you=True)  # whoever plays a quick game, which asks for no name
ANIMALS = {
    "🦊": tr("Fox"), "🦉": tr("Owl"), "🐰": tr("Hare"), "🦡": tr("Badger"),
    "🐸": tr("Frog"), "🐼": tr("Panda"), "🐱": tr("Cat"), "🐙": tr("Octopus"),
    "🐧": tr("Penguin"), "🐯": tr("Tiger"), "🐨": tr("Koala"), "🦔": tr("Hedgehog"),
}  # fmt: skip
MACHINES = (
    trc("computer player", "Inky"), trc("computer player", "Quill"), trc("computer player", "Blot"),
    trc("computer player", "Doodle"), trc("computer player", "Smudge"), trc("computer player", "Jot"),
    trc("computer player", "Nib"), trc("computer player", "Crayon"),
)  # fmt: skip
# Release 1.0 saved no pictures, and spoke only English.
_RELEASED_NAMES = "Fox Owl Hare Badger Frog Panda Cat Octopus Penguin Tiger Koala Hedgehog"
_BY_NAME = dict(zip(_RELEASED_NAMES.split(), ANIMALS, strict=True))


def with_animals(players: Sequence[Player]) -> tuple[Player, ...]:
    """Whoever has no picture gets the animal that they are named after, or else one that is free."""
    pictures = [player.picture for player in players]
    for seat, player in enumerate(players):
        if not player.picture and (namesake := _BY_NAME.get(player.name, "")) not in pictures:
            pictures[seat] = namesake
    free = (animal for animal in ANIMALS if animal not in pictures)
    return tuple(
        [
            player if player.picture else player._replace(picture=picture or next(free))
            for player, picture in zip(players, pictures, strict=True)
        ]
    )


def default_name(player: Player, seat: int) -> str:
    if player.level:
        return MACHINES[seat]
    return ANIMALS.get(player.picture) or tr("Player {number}", number=seat + 1)


def as_shown(players: Sequence[Player], people: Sequence[int]) -> tuple[Player, ...]:
    """Once its seat has gone to the computer, or another person has sat down, "You" goes by its animal."""
    return tuple(
        [
            each._replace(name=default_name(each._replace(level=None), seat), you=False)
            if each.you and (each.level or set(people) - {seat})
            else each
            for seat, each in enumerate(with_animals(players))
        ]
    )


def named(players: Sequence[Player]) -> list[Player]:
    """Everybody gets a name, and no two the same: the curtain must say whom it means."""
    seated: list[Player] = []
    for seat, player in enumerate(with_animals(players)):
        if player.you:
            seated.append(player)
            continue
        name = wanted = tidy(player.name)[:MOST_NAME] or default_name(player, seat)
        number = 1
        while any(name.casefold() == other.name.casefold() for other in seated):
            number += 1
            name = f"{wanted} {number}"
        seated.append(player._replace(name=name))
    return seated


def unnamed(players: Sequence[Player]) -> tuple[Player, ...]:
    """For a link: every name that somebody may have typed gives way to the seat's usual one."""
    return tuple(named([each if each.opponent else each._replace(name="") for each in players]))


def names_switch(message: Input[bool], on: bool) -> Node:
    """Whatever leaves the device has the players' names only if this is turned on."""
    return switch(tr("Include the players’ names"), message, on)


def renamed(players: tuple[Player, ...], seat: int, name: str) -> tuple[Player, ...]:
    return (*players[:seat], players[seat]._replace(name=name[:MOST_NAME], you=False), *players[seat + 1 :])


def name_field(player: Player, seat: int, message: Input[str]) -> Node:
    label, usual = tr("Player {number}’s name", number=seat + 1), default_name(player, seat)
    return text_field(label, message, player.name, most=MOST_NAME, placeholder=usual, hide_label=True)
