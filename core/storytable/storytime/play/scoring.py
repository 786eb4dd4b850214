"""How each variant keeps score. Nothing else in the rules asks which variant is being played."""

from collections.abc import Sequence
from enum import StrEnum

from storytable.storytime.play.story import FinishedStory, Story


class Variant(StrEnum):
    PRINTED = "printed"
    REVENGE = "revenge"
    OPPOSITE_DAY = "opposite_day"


class Unit(StrEnum):
    """What is being counted."""

    POINT = "point"
    CARD = "card"
    FILLER = "Filler"
    SEGMENT = "Segment"


class Scoring:
    """The printed game: whoever finishes a story scores its Fillers, and most points wins."""

    variant = Variant.PRINTED
    unit = Unit.POINT  # of a score
    earned_by: Unit | None = Unit.FILLER  # what a finisher gets a point for
    currency = Unit.POINT  # of Buy
    has_points = True  # and with them, Buy, Beg and Applause
    fewest_wins = False
    penalises = False  # the player after a finisher
    draws_until_fit = False  # instead of up to a full hand
    merit_per_card = 0  # for laying any card

    def points_for(self, fillers: float, segments: float) -> float:
        """Plain arithmetic, so that training can pass arrays."""
        return fillers

    def worth(self, story: Story) -> int:
        """The least that it will score, which for a complete story is what it scores."""
        return int(self.points_for(story.least_fillers, story.least_segments))

    def penalty(self, story: Story) -> int:
        """The least that it will cost the player after its finisher."""
        return story.least_fillers if self.penalises else 0

    def scores(self, points: Sequence[int], penalties: Sequence[int], held: Sequence[int]) -> tuple[int, ...]:
        return tuple([won - lost for won, lost in zip(points, penalties, strict=True)])

    def merit(self, score: int) -> int:
        """A score, turned so that more is better."""
        return -score if self.fewest_wins else score

    def tie_break(self, stories_finished: int) -> int:
        return 0

    def standing(self, score: int, stories_finished: int) -> tuple[int, int]:
        """Sorts players from worst to best."""
        return self.merit(score), self.tie_break(stories_finished)

    def target(self, players: int) -> int:
        return players + 1


class Revenge(Scoring):
    """The finisher scores the Segments, and the Fillers count against the next player."""

    variant = Variant.REVENGE
    earned_by = Unit.SEGMENT
    currency = Unit.SEGMENT
    penalises = True

    def points_for(self, fillers: float, segments: float) -> float:
        return segments


class OppositeDay(Scoring):
    """No points: the fewest cards in hand wins, and then the most stories finished."""

    variant = Variant.OPPOSITE_DAY
    unit = Unit.CARD
    earned_by = None
    has_points = False
    fewest_wins = True
    draws_until_fit = True
    merit_per_card = 1

    def points_for(self, fillers: float, segments: float) -> float:
        return 0

    def scores(self, points: Sequence[int], penalties: Sequence[int], held: Sequence[int]) -> tuple[int, ...]:
        return tuple(held)

    def tie_break(self, stories_finished: int) -> int:
        return stories_finished

    def target(self, players: int) -> int:
        return players


PRINTED, REVENGE, OPPOSITE_DAY = Scoring(), Revenge(), OppositeDay()


def points_after(told: FinishedStory, lines: int) -> int:
    """What the story's first lines have earned."""
    segments = told.story.segments[:lines]
    scoring = PRINTED if told.victim is None else REVENGE
    earned = scoring.points_for(sum([len(segment.fills) for segment in segments]), len(segments))
    return told.points if lines == len(told.story.segments) else min(int(earned), told.points)
