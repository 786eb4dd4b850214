"""Ideas for an author who is stuck: something that happens, and two things to do about it."""

from typing import NamedTuple

from storytable.u.adventures.editing.lines import CHOICE, PROSE, DraftLine, Lines, first, with_first


class SceneIdea(NamedTuple):
    text: str
    choices: tuple[str, ...]


def _ideas(text: str) -> tuple[SceneIdea, ...]:
    rows = [line.strip().split(" | ") for line in text.strip().split("\n")]
    return tuple([SceneIdea(words, tuple(choices)) for words, *choices in rows])


_BEGINNINGS = _ideas("""
A parcel arrives with your name on it, in your own handwriting. It is ticking. | Open it | Chase the postman
The school bus takes a turning that was not there yesterday. | Talk to the driver | Jump off at the lights
Every dog in town is sitting in the square, facing the same door. | Knock on the door | Ask a dog
You wake on a spaceship. A note on your pillow says, “Act normal.” | Act normal | Search the cabin
The queen has vanished, and her crown is in your bag. | Hand it in | Try it on
The tide goes out, and keeps going. Far off stands a house. | Walk out to it | Warn the village
At midnight the fridge clears its throat. | Open it | Fetch Gran
The new neighbour asks to borrow a ladder, a torch and a sword. | Lend them | Follow her
""")
_MIDDLES = _ideas("""
Footsteps are coming, and there is only one place to hide. | Hide | Stand and smile
A stranger offers help, and wants one small thing in return. | Agree | Ask what it is
The way ahead is blocked by something large and asleep. | Tiptoe past | Wake it politely
The lights go out. When they come back, something is missing. | Search the floor | Look at everyone’s hands
Somebody you trusted is whispering with the enemy. | Listen in | Walk up and ask
There are two doors. One is warm, and the other is humming. | The warm one | The humming one
A cry for help comes from the wrong direction, and time is short. | Turn back | Press on
The floor gives a long, thoughtful creak. | Run for it | Keep very still
You find a map. This very spot is marked “Do not stand here”. | Step aside | Look up
A guard mistakes you for somebody important. | Play along | Own up
Your enemy is in trouble, and only you have noticed. | Help | Slip away
A small child knows the way, but will only tell you in a riddle. | Try the riddle | Offer a sweet
Water is coming in under the door. | Climb | Open the door
The thing that you came for is right there, unguarded. That seems too easy. | Take it | Throw something first
You meet yourself, hurrying the other way. | Follow | Shout a question
Somebody has left you a warning, and the ink is still wet. | Look for the writer | Do as it says
""")
_ENDINGS = _ideas("""
You are home in time for tea. Nobody believes a word, until they see what is in your pocket.
You win, but it costs you the one thing that you brought from home.
The monster only wanted to be asked. It now comes round on Thursdays.
It all goes wrong, so loudly that the town holds a festival about it every year.
Everything is back as it was. Then, from the cupboard, comes one small knock.
You get away with nothing but your socks, and a very good plan for next time.
""")


def idea_for(lines: Lines, is_start: bool, number: int) -> SceneIdea:
    ideas = _ENDINGS if first(lines, "ending") else _BEGINNINGS if is_start else _MIDDLES
    return ideas[number % len(ideas)]


def with_idea(lines: Lines, idea: SceneIdea) -> Lines:
    prose = first(lines, PROSE) or DraftLine(PROSE)
    lines = with_first(lines, PROSE, prose.changed(text=f"{prose.text}\n{idea.text}".strip()))
    return (*lines, *[DraftLine(CHOICE, words) for words in idea.choices])
