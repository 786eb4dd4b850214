"""What is worth saying when a game ends: an award for each player, and the table's favourite story."""

from collections import Counter
from collections.abc import Collection
from enum import StrEnum, auto
from typing import NamedTuple

from storytable.arguments import checked
from storytable.storytime.cards.card import Kind
from storytable.storytime.play.seat_view import View


class Feat(StrEnum):
    """What an award counts. The earlier are the more worth telling."""

    APPLAUSE = auto()  # cards that the table applauded
    STARS = auto()  # Fillers that became a finished story's star
    WRITE_INS = auto()  # Fillers in their own words
    STORIES = auto()  # finished
    BIGGEST_STORY = auto()  # points for one story
    STAR_MENTIONS = auto()  # Segments laid that name the star
    FILLERS = auto()
    BRIDGES = auto()
    STAGES = auto()
    ENDS = auto()
    CARDS_GIVEN_UP = auto()
    LISTENING = auto()  # laid no card and gave up none; it counts the stories heard, and none for a leaver


_LAID = {Kind.STAGE: Feat.STAGES, Kind.BRIDGE: Feat.BRIDGES, Kind.END: Feat.ENDS}


class Award(NamedTuple):
    """`most` is true only if every other player has fewer."""

    seat: int
    feat: Feat
    number: int
    most: bool


@checked
def awards(view: View) -> tuple[Award, ...]:
    """One for each seat, and no two for the same feat while another that is true is left."""
    tally = _tally(view)
    seats, feats = range(len(view.players)), list(Feat)

    def best_other(seat: int, feat: Feat) -> int:
        return max(tally[other, feat] for other in seats if other != seat)

    def merit(award: Award) -> tuple[float, int]:
        share = 2 if award.most else award.number / best_other(award.seat, award.feat)
        return share, -feats.index(award.feat)

    earned = [Award(seat, feat, n, n > best_other(seat, feat)) for (seat, feat), n in tally.items() if n]
    earned.sort(key=merit, reverse=True)
    given: dict[int, Award] = {}
    for award in earned:
        if all(award.feat is not other.feat for other in given.values()):
            given.setdefault(award.seat, award)
    for award in earned:
        given.setdefault(award.seat, award)
    heard = [0 if gone else len(view.finished) for gone in view.left]
    return tuple([given.get(seat) or Award(seat, Feat.LISTENING, heard[seat], False) for seat in seats])


def _tally(view: View) -> Counter[tuple[int, Feat]]:
    tally = Counter({(seat, Feat.CARDS_GIVEN_UP): number for seat, number in enumerate(view.given_up)})
    for told in view.finished:
        tally[told.finisher, Feat.STORIES] += 1
        biggest = told.finisher, Feat.BIGGEST_STORY
        tally[biggest] = max(tally[biggest], told.points)
        if star := told.story.star:
            tally[star.seat, Feat.STARS] += 1
        if applauded := told.applauded:
            tally[applauded.seat, Feat.APPLAUSE] += 1
    for story in (*[told.story for told in view.finished], view.story):
        for segment in story.segments:
            tally[segment.seat, _LAID[segment.card.kind]] += 1
            tally[segment.seat, Feat.STAR_MENTIONS] += segment.card.mentions_star
        for fill in story.fills:
            tally[fill.seat, Feat.FILLERS] += 1
            tally[fill.seat, Feat.WRITE_INS] += fill.written != ""
    return tally


class Favourite(NamedTuple):
    """`number` is the story's place in `finished`. With neither flag, the pick is ours, not the table's."""

    number: int
    hearted: bool
    applauded: bool


@checked
def favourite_story(view: View, hearted: Collection[int] = ()) -> Favourite | None:
    """One that the table gave a heart; then one that it applauded; then by star, write-ins and tellers."""
    finished = view.finished

    def liking(number: int) -> tuple[int, ...]:
        told = finished[number]
        story = told.story
        written = sum(fill.written != "" for fill in story.fills)
        tellers = len({story.played_at(place).seat for place in story.card_places})
        return number in hearted, told.applause is not None, story.star_returns, written, tellers

    best = max(range(len(finished)), key=liking, default=None)
    return None if best is None else Favourite(best, best in hearted, finished[best].applause is not None)
