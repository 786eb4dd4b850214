"""Ideas for an author who is stuck: something that happens, and two things to do about it."""

from typing import NamedTuple

from storytable.language import tr, trc
from storytable.u.adventures.editing.lines import CHOICE, PROSE, DraftLine, Lines, first, with_first


class SceneIdea(NamedTuple):
    text: str
    choices: tuple[str, ...] = ()


_BEGINNINGS = (
    SceneIdea(
        tr("A parcel arrives with your name on it, in your own handwriting. It is ticking."),
        (trc("idea", "Open it"), trc("idea", "Chase the postman")),
    ),
    SceneIdea(
        tr("The school bus takes a turning that was not there yesterday."),
        (trc("idea", "Talk to the driver"), trc("idea", "Jump off at the lights")),
    ),
    SceneIdea(
        tr("Every dog in town is sitting in the square, facing the same door."),
        (trc("idea", "Knock on the door"), trc("idea", "Ask a dog")),
    ),
    SceneIdea(
        tr("You wake on a spaceship. A note on your pillow says, “Act normal.”"),
        (trc("idea", "Act normal"), trc("idea", "Search the cabin")),
    ),
    SceneIdea(
        tr("The queen has vanished, and her crown is in your bag."),
        (trc("idea", "Hand it in"), trc("idea", "Try it on")),
    ),
    SceneIdea(
        tr("The tide goes out, and keeps going. Far off stands a house."),
        (trc("idea", "Walk out to it"), trc("idea", "Warn the village")),
    ),
    SceneIdea(
        tr("At midnight the fridge clears its throat."), (trc("idea", "Open it"), trc("idea", "Fetch Gran"))
    ),
    SceneIdea(
        tr("The new neighbour asks to borrow a ladder, a torch and a sword."),
        (trc("idea", "Lend them"), trc("idea", "Follow her")),
    ),
)
_MIDDLES = (
    SceneIdea(
        tr("Footsteps are coming, and there is only one place to hide."),
        (trc("idea", "Hide"), trc("idea", "Stand and smile")),
    ),
    SceneIdea(
        tr("A stranger offers help, and wants one small thing in return."),
        (trc("idea", "Agree"), trc("idea", "Ask what it is")),
    ),
    SceneIdea(
        tr("The way ahead is blocked by something large and asleep."),
        (trc("idea", "Tiptoe past"), trc("idea", "Wake it politely")),
    ),
    SceneIdea(
        tr("The lights go out. When they come back, something is missing."),
        (trc("idea", "Search the floor"), trc("idea", "Look at everyone’s hands")),
    ),
    SceneIdea(
        tr("Somebody you trusted is whispering with the enemy."),
        (trc("idea", "Listen in"), trc("idea", "Walk up and ask")),
    ),
    SceneIdea(
        tr("There are two doors. One is warm, and the other is humming."),
        (trc("idea", "The warm one"), trc("idea", "The humming one")),
    ),
    SceneIdea(
        tr("A cry for help comes from the wrong direction, and time is short."),
        (trc("idea", "Turn back"), trc("idea", "Press on")),
    ),
    SceneIdea(
        tr("The floor gives a long, thoughtful creak."),
        (trc("idea", "Run for it"), trc("idea", "Keep very still")),
    ),
    SceneIdea(
        tr("You find a map. This very spot is marked “Do not stand here”."),
        (trc("idea", "Step aside"), trc("idea", "Look up")),
    ),
    SceneIdea(
        tr("A guard mistakes you for somebody important."), (trc("idea", "Play along"), trc("idea", "Own up"))
    ),
    SceneIdea(
        tr("Your enemy is in trouble, and only you have noticed."),
        (trc("idea", "Help"), trc("idea", "Slip away")),
    ),
    SceneIdea(
        tr("A small child knows the way, but will only tell you in a riddle."),
        (trc("idea", "Try the riddle"), trc("idea", "Offer a sweet")),
    ),
    SceneIdea(tr("Water is coming in under the door."), (trc("idea", "Climb"), trc("idea", "Open the door"))),
    SceneIdea(
        tr("The thing that you came for is right there, unguarded. That seems too easy."),
        (trc("idea", "Take it"), trc("idea", "Throw something first")),
    ),
    SceneIdea(
        tr("You meet yourself, hurrying the other way."),
        (trc("idea", "Follow"), trc("idea", "Shout a question")),
    ),
    SceneIdea(
        tr("Somebody has left you a warning, and the ink is still wet."),
        (trc("idea", "Look for the writer"), trc("idea", "Do as it says")),
    ),
)
_ENDINGS = (
    SceneIdea(
        tr("You are home in time for tea. Nobody believes a word, until they see what is in your pocket.")
    ),
    SceneIdea(tr("You win, but it costs you the one thing that you brought from home.")),
    SceneIdea(tr("The monster only wanted to be asked. It now comes round on Thursdays.")),
    SceneIdea(tr("It all goes wrong, so loudly that the town holds a festival about it every year.")),
    SceneIdea(tr("Everything is back as it was. Then, from the cupboard, comes one small knock.")),
    SceneIdea(tr("You get away with nothing but your socks, and a very good plan for next time.")),
)


def idea_for(lines: Lines, is_start: bool, number: int) -> SceneIdea:
    ideas = _ENDINGS if first(lines, "ending") else _BEGINNINGS if is_start else _MIDDLES
    return ideas[number % len(ideas)]


def with_idea(lines: Lines, idea: SceneIdea) -> Lines:
    prose = first(lines, PROSE) or DraftLine(PROSE)
    lines = with_first(lines, PROSE, prose.changed(text=f"{prose.text}\n{idea.text}".strip()))
    return (*lines, *[DraftLine(CHOICE, words) for words in idea.choices])
