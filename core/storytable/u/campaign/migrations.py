"""What a campaign from an earlier release did not record, worked out from what it did."""

import re
from collections.abc import Container
from contextlib import suppress

from storytable.documents import BadDocument, Data, Field, parse_json, to_json
from storytable.u.campaign.journal import USUAL_CAUSES, Deed, Line, Phrase
from storytable.u.campaign.ledger import Bought, Entry
from storytable.u.campaign.state import Campaign, Evening, Verdict, swapped
from storytable.u.campaign.story import Story
from storytable.u.limits import MAX_LINE, MAX_LINES, MAX_NAME, MAX_PLAYERS
from storytable.u.rules.character import NOBODY, STARTING_THRESHOLD, TRAITS, Attribute, Character, Ware
from storytable.u.rules.rewards import Reason
from storytable.words import tidy

# Those that came with releases 1.0 and 1.1.
_PICTURES = {"bell": "ruins 🔔 👻", "dragon": "city 🥚 🐉", "orchard": "ship 🍎 🤖"}
_PORTRAITS = {
    "Marrow": "👵", "Pim": "🦀", "Tansy": "👧", "Constable Oke": "👮", "Dr Anand": "🧑‍🏫", "Wren": "👩",
    "Barnaby": "🧙", "Dot": "👵", "Kip": "🧒", "Ms Okoro": "🕵️", "Nettle": "🥷", "Lord Fitz": "🎩",
    "Big Agnes": "💪", "Ibbo": "🧙", "Granny Latch": "👵", "Juno Okafor": "👩‍🚀", "Sprocket": "🔧",
    "Dr Vey": "🐑", "Moss": "🧒", "Unit Twelve": "🤖", "The conger": "🐟", "Mayor Crake": "👴",
    "The Duchess’s guards": "💂", "Captain Brandt": "👮", "The Tidiers": "🧹", "Dibber": "🤖",
}  # fmt: skip

# The English that those releases wrote in the journal and the ledger.
_ATTRIBUTES = {"Action": Phrase.ACTION, "Thought": Phrase.THOUGHT}
_CAUSES = {1: "hand to hand", 2: "a weapon driven by strength", 3: "a ranged weapon or heavy trauma"}
_ENDING = "Storytable was the Referee. The ending: "
_FINALE = ". The story ends"
_REASONS = {reason.lower(): reason for reason in Reason}
_COUNTED = re.compile(r"(\S.*?) \+?([1-9][0-9]?)")


def with_portrait(character: Character) -> Character:
    return character._replace(portrait=_PORTRAITS.get(character.name, ""))


def with_pictures(campaign: Campaign) -> Campaign:
    """Ready-made characters get their portraits, and ready-made stories their pictures."""
    stories = [each._replace(picture=_PICTURES.get(each.adventure, "")) for each in campaign.stories]
    return campaign._replace(
        characters=tuple(map(with_portrait, campaign.characters)), stories=tuple(stories)
    )


def from_version_1(campaign: Campaign) -> Campaign:
    """The Referee's characters get a story, and Wounds clear if the latest story has ended."""
    ended = bool(campaign.evenings) and campaign.evenings[-1].finale
    characters = [
        each._replace(wounds=0 if ended else each.wounds, story=_story_of(campaign, each))
        for each in campaign.characters
    ]
    return campaign._replace(characters=tuple(characters))


def _story_of(campaign: Campaign, character: Character) -> int:
    """One who is at the table is no secret, and stays there whatever the story."""
    if character.is_main or not character.resting or not campaign.stories:
        return NOBODY
    stories = {story.id: story for story in campaign.stories}
    for line in reversed(campaign.journal):
        if line.character == character.id and not line.struck:
            played = campaign.evenings[line.evening - 1].story
            return played if played in stories else NOBODY
    # A ready-made story took the id after those of its characters. Any other was there before them.
    extras = {each.id: each.name for each in campaign.characters_of(NOBODY)}
    first = after = character.id
    while first - 1 in extras:
        first -= 1
    while after in extras:
        after += 1
    if after in stories and any(_mentions(stories[after], extras[id]) for id in range(first, after)):
        return after
    return max([id for id in stories if id < character.id], default=min(stories))


def _mentions(story: Story, name: str) -> bool:
    texts = [
        story.beginning,
        story.complication,
        story.notes,
        *story.facts,
        *[each.who for each in story.motives],
    ]
    return any(name.casefold() in text.casefold() for text in texts)


def from_version_2(campaign: Campaign, saved: Field) -> Campaign:
    """An adventure's evening loses its made-up ids, and a story's run moves into the journal."""
    listed = saved["evenings"].each(lambda each: each.get("extras", None).value is not None)
    evenings = [_evening(campaign, number, has_extras) for number, has_extras in enumerate(listed, 1)]
    campaign = campaign._replace(evenings=tuple(evenings))
    scripts = saved["stories"].each(lambda story: story.get("script", None))
    added: dict[int, list[Line]] = {}
    written: dict[int, int] = {}
    starts = {
        campaign.evenings[line.evening - 1].story: at
        for at, line in enumerate(campaign.journal)
        if line.deed is Deed.BEGIN and not line.struck
    }
    for story, script in zip(campaign.stories, scripts, strict=True):
        has_room = len(campaign.journal) + 2 * len(added) + 3 < MAX_LINES
        if script.value is None:
            continue
        with suppress(BadDocument):  # It could not be played before, either.
            if story.id not in starts or not has_room:
                kept = story._replace(left_off=tuple(_run_lines(story, 1, script)))
                campaign = campaign._replace(stories=swapped(campaign.stories, kept))
            else:
                # It follows the start of the story's latest evening, so that it is undone last.
                start, most = starts[story.id], len(campaign.journal)
                since, until = [script.get(key, 0).integer(0, most) for key in ("since", "until")]
                added[start] = _run_lines(story, campaign.journal[start].evening, script)
                written |= dict.fromkeys(range(since, until), start)
    return _with_added(campaign, added, written)


def _evening(campaign: Campaign, number: int, has_extras: bool) -> Evening:
    evening = campaign.evenings[number - 1]
    if not evening.finale or has_extras:
        return evening
    lines = [line for line in campaign.journal if line.evening == number]
    paid = [entry for entry in campaign.ledger if entry.evening == number]
    bonuses = {each.player: points for each in paid for why, points in each.parts if why is Reason.BONUS}
    evening = evening._replace(verdict=evening.verdict or Verdict(True, bonuses=bonuses))
    by_app = any(line.text.startswith(_ENDING) for line in lines)
    if by_app and evening.referee == evening.story + 1:
        return evening._replace(story=NOBODY, referee=NOBODY)
    # The first release did not say whom a finale sent away.
    present = {*evening.cast, *[line.character for line in lines]}
    return evening._replace(
        extras=tuple([each.id for each in campaign.characters_of(NOBODY) if each.id in present])
    )


def _run_lines(story: Story, evening: int, script: Field) -> list[Line]:
    step = to_json(_step(Field(parse_json(script["run"].text()))))
    first = Line(Deed.CARRY_ON, evening, story.title, step=step, adventure=script["source"].text())
    return [first, Line(Deed.LEAVE, evening, step="{}")] if script.get("paused", False).flag() else [first]


def _with_added(campaign: Campaign, added: dict[int, list[Line]], written: dict[int, int]) -> Campaign:
    """`added` go after the lines at their places. `written` says which of them caused a line."""

    def moved(place: int) -> int:
        return place + sum([len(lines) for after, lines in added.items() if after < place])

    journal: list[Line] = []
    for place, line in enumerate(campaign.journal):
        journal.append(line._replace(cause=moved(written[place]) + 1) if place in written else line)
        journal += added.get(place, [])
    characters = [
        each._replace(purchases=tuple([dot._replace(at=moved(dot.at)) for dot in each.purchases]))
        for each in campaign.characters
    ]
    return campaign._replace(journal=tuple(journal), characters=tuple(characters))


def _step(run: Field) -> Data:
    state = {key: member.value for key, member in run["state"].members().items()}
    party = []
    for hero, wounds in zip(
        run["heroes"].each(lambda each: each), run["state"]["wounds"].each(Field.integer), strict=False
    ):
        bought = hero["character"]["purchases"].each(lambda each: each["ware"].text())
        out = wounds > STARTING_THRESHOLD + bought.count(Ware.THRESHOLD)
        known = {key: hero[key].value for key in ("id", "player", "emoji")}
        party.append(known | {"name": hero["character"]["name"].value, "out": out})
    step = {"position": state | {"party": party, "seed": run["seed"].value, "steps": run["steps"].value}}
    if before := run.get("before_roll", None).maybe(Field.members):
        step["before_roll"] = dict.fromkeys(state) | {key: member.value for key, member in before.items()}
    return {**step, "pages": run["pages"].value}


def with_codes(campaign: Campaign) -> Campaign:
    """Our English in the journal and the ledger becomes codes. Words that are not ours stay."""
    dots = [dot for each in campaign.characters for dot in each.purchases if dot.ware in TRAITS]
    traits = {dot.name: Bought(dot.ware, dot.name, "") for dot in dots}
    wares = traits | {"Wound Threshold": Bought(Ware.THRESHOLD, "", "")}
    for name, attribute in zip([*_ATTRIBUTES, campaign.x_name], Attribute, strict=True):
        wares[name] = Bought(Ware.ATTRIBUTE, attribute.value, "", campaign.x_name)
    return campaign._replace(
        journal=tuple([_coded_line(line, campaign.x_name, traits) for line in campaign.journal]),
        ledger=tuple([_coded_entry(entry, wares) if entry.words else entry for entry in campaign.ledger]),
    )


def _parted(text: str, word: str, known: Container[str]) -> tuple[str, str]:
    """At the `word` that follows a known name, as a name may hold the word too. Or else at the first."""
    places = [found.start() for found in re.finditer(word, text)] + [len(text)]
    at = next((at for at in reversed(places) if text[:at] in known), places[0])
    return text[:at], text[at + len(word) :]


def _counts(text: str) -> list[tuple[str, int]]:
    """From such as "Ada 3, Ben 1". Empty if it is anything else."""
    found = [_COUNTED.fullmatch(part) for part in re.split(r"(?<=[0-9]), ", text)]
    return [(tidy(each[1]), int(each[2])) for each in found if each] if all(found) else []


def _coded_line(line: Line, x_name: str, traits: Container[str]) -> Line:
    text = line.text
    if line.deed is Deed.ROLL and len(text) <= MAX_LINE:
        attribute, helped = _parted(tidy(text), " with ", {x_name, *_ATTRIBUTES})
        study, item = _parted(helped, " and ", traits)
        helpers = (
            (study, item) if item and (study in traits or item in traits) else (helped,) if helped else ()
        )
        phrase = _ATTRIBUTES.get(attribute)
        return line._replace(text="" if phrase else attribute, phrase=phrase, helpers=helpers)
    if line.deed is Deed.WOUND and text == _CAUSES.get(line.amount):
        return line._replace(text="", phrase=USUAL_CAUSES[line.amount])
    if line.deed is Deed.NOTE and text.startswith(_ENDING):
        return line._replace(text=text.removeprefix(_ENDING).removesuffix("."), phrase=Phrase.ENDING)
    if line.deed is Deed.REWARD and text:
        paid = _counts(text.removesuffix(_FINALE))
        fits = 0 < len(paid) <= MAX_PLAYERS and all(0 < len(name) <= MAX_NAME for name, _ in paid)
        if fits or text.removesuffix(_FINALE) == "none":
            return line._replace(text="", paid=tuple(paid), finale=text.endswith(_FINALE))
    return line


def _coded_entry(entry: Entry, wares: dict[str, Bought]) -> Entry:
    if entry.points > 0:
        parts = dict(_counts(entry.words.lower()))
        if not parts or not parts.keys() <= _REASONS.keys():
            return entry
        return entry._replace(words="", parts=tuple([(_REASONS[why], n) for why, n in parts.items()]))
    what, who = _parted(entry.words, " for ", wares)
    if not who or max(len(what), len(who)) > MAX_NAME:
        return entry
    # A trait that nobody has any more reads the same, whatever its kind.
    bought = wares.get(what, Bought(Ware.STUDY, what, ""))
    return entry._replace(words="", bought=bought._replace(character=who))
