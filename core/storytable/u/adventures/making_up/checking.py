"""What a writer must mend in a genre, each as a sentence that names the file and the passage."""

from collections.abc import Iterator
from itertools import pairwise

from storytable.errors import StorytableError
from storytable.u.adventures.making_up import pieces
from storytable.u.adventures.making_up.dealing import ROUND, Deal, Hand
from storytable.u.adventures.making_up.pieces import Genre, Premise, lines_of, said_by
from storytable.u.adventures.making_up.writing import (
    GAP,
    RIGHT,
    WRONG,
    clues_in,
    parts_of,
    true_lines,
    twee_of,
)
from storytable.u.adventures.scenes import GAPS, Kind
from storytable.u.adventures.twine.checker import check
from storytable.u.adventures.twine.passages import Passage
from storytable.u.adventures.twine.syntax import at_word, key_of
from storytable.u.adventures.twine.twee import HEADER

_SITUATIONS = 36
_HEROES = 5


def check_genre(key: str) -> list[str]:
    files = {name: pieces.text_of(f"{key}/{name}") for name in ("genre", *pieces.premises_of(key))}
    return check_files(key, files)


def check_files(key: str, files: dict[str, str]) -> list[str]:
    """`files` are the texts of “genre” and each premise. Each truth is tried with a share of situations."""
    found = [f"{name}.twee: {each}" for name, text in files.items() for each in _repeated_names(text)]
    genre = pieces.read_genre(key, files["genre"])
    premises = [pieces.read_premise(name, text) for name, text in files.items() if name != "genre"]
    found += [f"genre.twee: {each}" for each in _of_genre(genre, len(premises))]
    for turn, premise in enumerate(premises):
        found += [f"{premise.key}.twee: {each}" for each in _of_premise(genre, premise, turn)]
    return list(dict.fromkeys(found))


def _repeated_names(text: str) -> Iterator[str]:
    names = [header.partition("[")[0].strip() for header in HEADER.findall(text)]
    return (f"Two passages are called “{name}”." for name in names if names.count(name) > 1)


def _of_genre(genre: Genre, premises: int) -> Iterator[str]:
    setting, count = genre.setting, sum(map(len, genre.situations.values()))
    if premises < ROUND or count < _SITUATIONS:
        yield f"A genre needs {ROUND} premises and {_SITUATIONS} situations. It has {premises} and {count}."
    if len(setting.heroes) < _HEROES or not (setting.genre and setting.teaser and setting.picture.emoji):
        yield f"“Setting” needs a teaser, a @genre, a @picture and {_HEROES} heroes."
    traits = {key_of(each.name) for hero in setting.heroes for each in hero.character.helpers}
    for kind, pool in genre.situations.items():
        if not kind or len(pool) % ROUND:
            yield f"The situations tagged [{kind}] number {len(pool)}. Each kind needs a multiple of {ROUND}."
        for situation in pool:
            yield from [f"“{situation.name}” {each}" for each in _of_situation(situation, traits)]


def _of_situation(situation: Passage, traits: set[str]) -> Iterator[str]:
    parts = parts_of(lines_of(situation.text))
    ways = list(said_by("try", situation.text))
    if not 2 <= len(ways) == len({way.partition(":")[0] for way in ways}):
        yield "needs two or three @try lines, on different Attributes."
    for name in [each.strip() for way in ways for each in way.partition("helps:")[2].split(",")]:
        if name and key_of(name) not in traits:
            yield f"is helped by “{name}”, which no hero has."
    if not any(line.startswith("@check any; to:") for line in parts[""]):
        yield "needs a line like “@check any; to: cross the stream”."
    yield from [
        f"needs lines under @{part}." for part in ("success", "critical", "failure") if not parts[part]
    ]
    if not {"@wound", "@tick"}.intersection(parts["failure"]):
        yield "needs a price under @failure: @wound or @tick, with no number."
    if "[[" in situation.text or parts["then"]:
        yield "cannot have links or @then. The premise says where the story goes."


def _of_premise(genre: Genre, premise: Premise, turn: int) -> Iterator[str]:
    names, text = [each.name for each in premise.scenes], "\n".join([each.text for each in premise.scenes])
    if not 2 <= len(premise.truths) <= 3 or not {RIGHT, WRONG} <= set(names):
        yield f"A premise needs two or three passages tagged [truth], and scenes called {RIGHT} and {WRONG}."
        return
    for word in "complication", "clock", "out", "picture":
        if not any(said_by(word, premise.setting_text)):
            yield f"“Setting” needs a @{word}."
    if not 6 <= len(list(said_by("situation", text))) <= 10:
        yield "A premise needs 6 to 10 @situation lines."
    if "@recap" not in text or "@ask" not in text:
        yield "A premise needs an @ask, and a @recap on its last page."
    truths = {each.name for each in premise.truths}
    for scene in premise.scenes:
        lines = lines_of(scene.text)
        if any(at_word(line)[0] == "situation" for line in parts_of(lines)[""][:-1]):
            yield f"In “{scene.name}”, @situation must be followed by @success, @failure or @then."
        for above, line in pairwise(lines):
            if line.startswith("@else") and truths & set(above.partition(":")[0].replace(",", " ").split()):
                yield f"In “{scene.name}”, @else cannot follow an @if that names a truth."
    for at, truth in enumerate(premise.truths):
        yield from _of_truth(genre, premise, truth, text, turn + at)


def _of_truth(genre: Genre, premise: Premise, truth: Passage, text: str, turn: int) -> Iterator[str]:
    if not all(any(said_by(word, truth.text)) for word in ("", "motive", "ending")):
        yield f"The truth “{truth.name}” needs its secret in plain words, a @motive and an @ending."
    if f"->{truth.name}]]" not in text:
        yield f"No choice guesses the truth “{truth.name}”. Write one like [[Words->{truth.name}]]."
    shares = {kind: pool[turn % ROUND :: ROUND] for kind, pool in genre.situations.items()}
    hand = Hand(Deal(0, genre.key), genre, premise, truth, shares)
    try:
        yield from _of_story(hand)
    except StorytableError as error:
        yield str(error)
    found = [clues_in(parts_of(true_lines(hand, scene))["success"]) for scene in premise.scenes]
    if not 3 <= sum(map(len, found)) <= 4:
        yield f"The truth “{truth.name}” needs three or four clues, each a @learn under a @success."


def _of_story(hand: Hand) -> Iterator[str]:
    twee = twee_of(hand)
    adventure, problems = check(twee)
    for problem in problems:
        line = twee.split("\n")[problem.file_line - 1]
        yield f"In “{problem.passage}”, at “{line[:60]}”: {problem.message}"
    gaps = {name.lower() for name in GAP.findall(twee)}
    pool = [each.text for kind in hand.genre.situations.values() for each in kind]
    roles = {name.lower() for text in pool for name in GAP.findall(text)} - {"goal", *hand.premise.cast}
    for name in sorted((gaps | roles) - {*GAPS, *adventure.asked}):
        yield f"No @cast or @ask gives {{{name}}}."
    asks = [each for scene in adventure.scenes.values() for each in scene.lines if each.kind is Kind.ASK]
    for key in [ask.name for ask in asks if ask.name not in gaps or len(ask.suggestions) < 2]:
        yield f"The question “{key}” needs two suggestions or more, and to come back as {{{key}}}."
