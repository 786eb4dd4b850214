"""The lesson that is going on, so that it survives a reload."""

from typing import NamedTuple

from storytable.documents import Data, Field, Format, unchanged
from storytable.language import tr
from storytable.storytime import Deck, Together, language_tag
from storytable.storytime.cards.deck import MAX_NAME
from storytable.storytime.play.house_rules import SHORT_STORY_BRIDGES
from storytable.storytime.together import USUAL_BRIDGES, read_together, write_together
from storytable_web.kit.storage.save_types import Label, SaveType

MOST_SECONDS = 600
EVERY_DECK = ""


class Lesson(NamedTuple):
    """`deck` is EVERY_DECK, a built-in key, or an id on DECKS. As read, `together` has none of its cards."""

    deck: str
    together: Together
    bridges: int = USUAL_BRIDGES  # as chosen, even if this deck has none
    seconds: int = 0  # for each choice; 0 for no timer
    stories: tuple[str, ...] = ()  # their ids in the storybook


def _read(saved: Field) -> Lesson:
    language = language_tag(saved["language"].text()) or saved["language"].refuse(
        "should be a language’s code"
    )
    return Lesson(
        saved["deck"].text(),
        read_together(saved["together"], Deck(saved["deck_name"].text(MAX_NAME), (), language)),
        saved["bridges"].integer(0, SHORT_STORY_BRIDGES),
        saved["seconds"].integer(0, MOST_SECONDS),
        saved["stories"].each(Field.text),
    )


def _write(lesson: Lesson) -> Data:
    deck, together = lesson.together.deck, write_together(lesson.together)
    return {**lesson._asdict(), "together": together, "deck_name": deck.name, "language": deck.language}


LESSONS = SaveType(
    "together",
    Format("storytable/together", tr("Together lesson"), 2, _read, _write, {1: unchanged}),
    lambda lesson: Label(("together",), (("stories", len(lesson.stories)),)),
    single=True,
)
