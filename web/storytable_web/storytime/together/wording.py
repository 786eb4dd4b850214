"""What the room is asked, on the screen and for a screen reader."""

from storytable.language import tr, trn
from storytable.storytime import Kind, Together
from storytable.storytime.together import LETTERS
from storytable_web.storytime.aloud import spoken

WHICH_PLOT = tr("Which story shall we tell?")
QUESTIONS = {
    Kind.STAGE: tr("How does it begin?"),
    Kind.FILLER: tr("What fills the blank?"),
    Kind.BRIDGE: tr("What happens next?"),
    Kind.END: tr("How does it end?"),
}


def booklet_of(stories: int) -> str:
    return trn("Booklet of {n} story", "Booklet of {n} stories", stories)


def read_out(together: Together) -> str:
    """The latest line, and then each card on offer."""
    story = together.story
    if not together.plot_picked and (plots := together.plot_offers):
        return " ".join([f"{letter}: {plot.title}" for letter, plot in zip(LETTERS, plots, strict=False)])
    lines = [segment.text for segment in story.segments[-1:]] or [story.plot]
    lines += [
        f"{letter}: {story.text_for(card)}" for letter, card in zip(LETTERS, together.offers, strict=False)
    ]
    return spoken(" ".join(lines).strip(), story.language)
