"""A finished story as a document. A link carries it as it is, and the device stores most of it packed."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from storytable.documents import BadDocument, Data, Field, Format, parse_json, unchanged
from storytable.language import tr, trc
from storytable.storytime import FinishedStory, Player, Story
from storytable.storytime.cards.deck import MAX_NAME
from storytable.storytime.cards.prose import capitalised
from storytable.storytime.play.game import MAX_PLAYERS
from storytable.storytime.saves import (
    read_finished,
    read_player,
    with_you_marked,
    write_finished,
    write_player,
)
from storytable.words import tidy
from storytable_web.kit.storage.packing import packed
from storytable_web.kit.storage.save_types import LAST_MOMENT, Label, SaveType
from storytable_web.storytime.scenery import pictures_in

MAX_TITLE = 80
DELETED = tr("The story was deleted.")
OPENING = 56  # characters
# Who tells a story Together. A lone player is always that, and the name is only a code.
WHOLE_ROOM = (Player("everybody"),)
_MOST_SORTING = 60  # characters
_decode = json.JSONDecoder().raw_decode
_LEFT_UNPACKED = ("at", "favourite", "title", "deck")
# Every stored story is packed against these very bytes, so they can never change.
LIKELY = (
    b" with that was had for my and the of to in it I We The \xe2\x9f\xa8star\xe2\x9f\xa9 _____. "
    b'{"players":[{"name":"You","level":null,"picture":"\xf0\x9f\x90\xbc","opponent":""},{"name":"",'
    b'"level":"normal","picture":"","opponent":""}],"backdrop":"kingdom","story":[{"card":["stage","",'
    b'{"id":1}],"seat":1,"fills":[]},{"card":["end","","written":""}]}],"finisher":0,"points":3,'
    b'"victim":null,"penalty":0,"applause":null,"language":"en"}"written":""}]},{"card":["bridge","'
    b'.",{"id":1}],"seat":0,"fills":[{"card":["filler","a ",{"short":"the ","picture":"\xf0\x9f","id":1}],'
    b'"seat":1,"written":""}]},{"card":["bridge","'
)
# Version 1 has only the deck's name to go by.
_RELEASED_BACKDROPS = {
    "Everyday Chaos": "street",
    "Twice Upon a Time": "kingdom",
    "Deep Space Detour": "orbit",
}


class Kept(NamedTuple):
    """`at` is when the story was finished. `title` is empty until somebody gives it one."""

    told: FinishedStory
    players: tuple[Player, ...]
    deck: str
    at: int
    title: str = ""
    favourite: bool = False
    backdrop: str = "plain"

    @property
    def story(self) -> Story:
        return self.told.story

    @property
    def names(self) -> tuple[str, ...]:
        """As labels. They are empty if they have been left out."""
        return self._called(trc("player", "You"), trc("player", "everybody"))

    @property
    def names_for_others(self) -> tuple[str, ...]:
        """To anybody else, "You" would mean the wrong person."""
        return self._called(trc("player", "me"), trc("player", "everybody"))

    def _called(self, you: str, room: str) -> tuple[str, ...]:
        alone = len(self.players) == 1
        return tuple(
            [you if each.you else room if alone and each.name else each.name for each in self.players]
        )

    def _telling(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([names[seat] for seat in sorted(set(self.seats)) if names[seat]])

    @property
    def name(self) -> str:
        """Its title; or else its plot's, or its first Filler, or its opening words."""
        if title := self.title or self.story.plot:
            return title
        fills = self.story.fills
        opening = capitalised(fills[0].text) if fills else self.story.text
        return cut_at_word(opening, OPENING).strip() or tr("A story")

    @property
    def seats(self) -> list[int]:
        """One for each card."""
        return [*[segment.seat for segment in self.story.segments], *[fill.seat for fill in self.story.fills]]

    @property
    def tellers(self) -> tuple[str, ...]:
        """Those who played a card in it, in seat order. Nobody, if the names have been left out."""
        return self._telling(self.names)

    @property
    def credited(self) -> tuple[str, ...]:
        """The tellers, as they read after "Told by" on whatever leaves the device."""
        return self._telling(self._called(trc("after “told by”", "me"), trc("after “told by”", "everybody")))

    @property
    def pictures(self) -> list[str]:
        return pictures_in(self.story)

    def for_others(self, names: bool) -> "Kept":
        """With or without the players' names."""
        nameless = [Player("", each.level, each.picture) for each in self.players]
        return self if names else self._replace(players=tuple(nameless))


def cut_at_word(text: str, most: int) -> str:
    """Cut at a space where there is one."""
    if len(text) <= most:
        return text
    space = text.rfind(" ", most // 2, most)
    return text[: most - 1 if space < 0 else space].rstrip(" ,;:.") + "…"


def _read(saved: Field) -> Kept:
    players = saved["players"].each(read_player, most=MAX_PLAYERS)
    if not players:
        saved["players"].refuse("names nobody")
    deck = saved["deck"].text(MAX_NAME)
    return Kept(
        read_finished(saved, len(players)),
        players,
        deck,
        saved["at"].integer(0, LAST_MOMENT),
        tidy(saved["title"].text(MAX_TITLE)),
        saved["favourite"].flag(),
        saved.get("backdrop", _RELEASED_BACKDROPS.get(deck, "plain")).text(MAX_NAME),
    )


def sorting_members(text: str) -> Data:
    """`at` and `favourite`, unchecked. `_write` puts them side by side, so the rest need not be parsed."""
    start = text.find(',"at":')
    both = text[start + 1 : start + _MOST_SORTING].partition(',"title":')[0]
    try:
        members: Any = _decode(f"{{{both}}}")[0]
    except ValueError:
        members = {}
    if "favourite" not in members:
        with suppress(BadDocument):
            members = parse_json(text)
    return members if isinstance(members, dict) else {}


def _write(kept: Kept) -> Data:
    return {
        "at": kept.at,
        "favourite": kept.favourite,
        "title": kept.title,
        "deck": kept.deck,
        "players": [write_player(player) for player in kept.players],
        "backdrop": kept.backdrop,
        **write_finished(kept.told),
    }


STORY = Format("storytable/story", tr("Story"), 3, _read, _write, {1: unchanged, 2: with_you_marked})


_STORED = packed(STORY, _LEFT_UNPACKED, LIKELY)
STORIES = SaveType("story", _STORED, lambda kept: Label(kept.name, (kept.deck,), done=True))
SAVE_TYPES = (STORIES,)
