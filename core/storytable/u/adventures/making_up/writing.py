"""A hand of pieces, written out as one story in Twee."""

import re
import zlib
from collections.abc import Iterable, Mapping

from storytable.u.adventures.adventure import Adventure, load
from storytable.u.adventures.making_up.dealing import Deal, Hand, StorySeed, deal_in, hand_of
from storytable.u.adventures.making_up.pieces import SETTING, lines_of, said_by
from storytable.u.adventures.twine.passages import Passage, TwineStory
from storytable.u.adventures.twine.syntax import at_word, comma_list
from storytable.u.adventures.twine.twee import write_twee
from storytable.u.campaign.story import Motive, Story
from storytable.u.limits import Refused, checked

RIGHT, WRONG = "Right", "Wrong"  # the scenes that follow a guess at the truth
PARTS = ("success", "critical", "failure", "then")
GAP = re.compile(r"\{(\w+)\}")
_OUTCOMES = {"success": "done", "critical": "done in style", "failure": "at a price"}
_CLUE = re.compile(r"@learn (\w+)[^:]*: (.+)")
_TAG = "made-up:"


def parts_of(lines: Iterable[str]) -> dict[str, list[str]]:
    """The lines under each bare @success, @critical, @failure and @then. Those above them are under ""."""
    parts: dict[str, list[str]] = {each: [] for each in ("", *PARTS)}
    part = ""
    for line in lines:
        if line.startswith("@") and line[1:] in PARTS:
            part = line[1:]
        else:
            parts[part].append(line)
    return parts


def _cast(text: str, names: Mapping[str, str]) -> str:
    def name_for(gap: re.Match[str]) -> str:
        name = names.get(gap[1].lower(), gap[0])
        return name[:1].upper() + name[1:] if gap[1][0].isupper() else name

    return GAP.sub(name_for, text)


def true_lines(hand: Hand, scene: Passage) -> list[str]:
    """A premise's lines, with all that depends on the truth settled."""
    truths, lines = {each.name for each in hand.premise.truths}, []
    for line in lines_of(scene.text):
        word, rest = at_word(line)
        asked, _, guarded = rest.partition(":")
        if word == "if" and (named := truths.intersection(comma_list(asked))):
            if hand.truth.name not in named:
                continue
            others = ", ".join([each for each in comma_list(asked) if each not in truths])
            line = f"@if {others}:{guarded}" if others else guarded.strip()
        for truth in truths if "->" in line else ():
            line = line.replace(f"->{truth}]]", f"->{RIGHT if truth == hand.truth.name else WRONG}]]")
        lines.append(line)
    return lines


def clues_in(lines: Iterable[str]) -> dict[str, str]:
    return {found[1]: found[2] for found in map(_CLUE.fullmatch, lines) if found}


def _secret(hand: Hand) -> str:
    return " ".join(said_by("", hand.truth.text))


class _Writer:
    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.scenes = {each.name: true_lines(hand, each) for each in hand.premise.scenes}
        self.clues = clues_in(line for lines in self.scenes.values() for line in lines)
        self.waiting = {kind: list(share) for kind, share in hand.situations.items()}
        self.to_meet = sum(
            [at_word(line)[0] == "situation" for each in self.scenes.values() for line in each]
        )
        self.met = 0
        self.echoes: list[str] = []

    def passages(self) -> dict[str, list[str]]:
        written: dict[str, list[str]] = {}
        for name, lines in self.scenes.items():
            written |= self._scene(name, parts_of(lines))
        written[self.hand.premise.scenes[0].name].append(f"@referee The truth: {_secret(self.hand)}")
        recap = [
            *self.echoes,
            *[
                line
                for key, clue in self.clues.items()
                for line in (f"@if {key}: @tip You found out: {clue}", f"@else: @tip You missed: {clue}")
            ],
            f"@if not seen {RIGHT}: @tip The truth: {_secret(self.hand)}",
        ]
        return {
            name: [each for line in lines for each in (recap if line == "@recap" else [line])]
            for name, lines in written.items()
        }

    def _scene(self, name: str, own: dict[str, list[str]]) -> dict[str, list[str]]:
        """A scene with a check becomes one passage for the trouble, and one for each outcome."""
        word, rest = at_word(own[""][-1]) if own[""] else ("", "")
        if word == "situation":
            dealt = self._situation(rest)
            own[""].pop()
        elif own["success"] or own["failure"]:
            dealt = parts_of([])
        else:
            return {name: own[""]}
        for clue in clues_in(own["success"]).values():
            dealt[""].append(f"@referee Doing well here finds a clue. {clue}")
        ways_on = [f"@{outcome} [[{name}, {words}]]" for outcome, words in _OUTCOMES.items()]
        written = {name: [*own[""], *dealt[""], *ways_on]}
        for outcome, words in _OUTCOMES.items():
            shown = ("success", "critical") if outcome == "critical" else (outcome,)
            lines = [line for parts in (dealt, own) for part in shown for line in parts[part]]
            written[f"{name}, {words}"] = [*lines, *own["then"]]
        return written

    def _situation(self, wanted: str) -> dict[str, list[str]]:
        kind, _, goal = [part.strip() for part in wanted.partition(":")]
        if not self.waiting.get(kind):
            raise Refused(f"“{self.hand.premise.title}” asks for too many situations of the kind “{kind}”.")
        self.met += 1
        price, lines = 1 if self.met * 2 <= self.to_meet else 2, []
        for line in lines_of(_cast(self.waiting[kind].pop().text, {"goal": goal})):
            word, rest = at_word(line)
            if word == "later":
                mark = f"later{len(self.echoes) + 1}"
                self.echoes.append(f"@if {mark}: {rest}")
                line = f"@learn {mark}"
            lines.append(f"{line} {price}" if line in ("@wound", "@tick") else line)
        return parts_of(lines)


def _setting(hand: Hand) -> list[str]:
    shared = [line for line in lines_of(hand.genre.setting_text) if at_word(line)[0] not in ("", "picture")]
    own = lines_of(hand.premise.setting_text)
    return [*[line for line in own if at_word(line)[0] not in ("cast", "complication")], *shared]


def twee_of(hand: Hand) -> str:
    start, cast, code = hand.premise.scenes[0].name, hand.premise.cast, hand.deal.code
    passages = [
        Passage(name, _cast("\n".join(lines), cast), (_TAG + code,) if name == start else ())
        for name, lines in ({SETTING: _setting(hand)} | _Writer(hand).passages()).items()
    ]
    digits = f"{hand.deal.seed:015X}"
    ifid = f"{zlib.crc32(hand.genre.key.encode()):08X}-0000-4000-8{digits[:3]}-{digits[3:]}"
    return write_twee(TwineStory(hand.premise.title, ifid, start, tuple(passages)))


@checked
def make_up(seed: StorySeed, genre: str | None = None) -> Adventure:
    """The same seed and genre give the same story. Without a genre, the seed picks one."""
    return load(twee_of(hand_of(seed, genre)))


@checked
def deal_of(adventure: Adventure) -> Deal | None:
    """What a made-up story was made from, even after it has been saved."""
    codes = [
        tag.removeprefix(_TAG) for tag in adventure.passages[adventure.start].tags if tag.startswith(_TAG)
    ]
    return deal_in(codes[0]) if codes else None


@checked
def made_up_story(seed: StorySeed, genre: str | None = None) -> Story:
    """The story that `make_up` gives, as the rulebook's four steps for a Referee."""
    hand = hand_of(seed, genre)
    premise, truth = hand.premise, hand.truth.text
    opening = []
    for word, rest in map(at_word, true_lines(hand, premise.scenes[0])):
        speaker, _, words = rest.partition(": ")
        if word in ("", "say") and "[[" not in rest:
            opening.append(f"{speaker}: “{words}”" if word else rest)
    motives = [re.split(r"[:;] ", each, maxsplit=2) for each in said_by("motive", truth)]
    return Story(
        premise.title,
        _cast("\n".join(opening), premise.cast | {"party": "the heroes"}),
        " ".join(said_by("complication", premise.setting_text)),
        tuple([Motive(*each) for each in motives]),
        tuple([_cast(each, premise.cast) for each in (_secret(hand), *_Writer(hand).clues.values())]),
        " ".join(said_by("ending", truth)),
    )
