"""A story as a PNG: its cards locked together down the table, under its title."""

from functools import partial
from typing import NamedTuple

from storytable import StorytableError
from storytable.language import listed, tr
from storytable.storytime import Kind, Segment
from storytable.storytime.cards.prose import Part
from storytable_web.kit.files import file_name
from storytable_web.kit.runtime.effects import Canvas, DrawPicture
from storytable_web.kit.widgets.pictures import place_and_wash
from storytable_web.storytime.storybook.line_breaks import Paragraph, runs_right_to_left
from storytable_web.storytime.storybook.storage import Kept, cut_at_word

# Within these, a picture stays under the 16 million pixels that an iPad's canvas allows.
MAX_CARDS, MAX_LETTERS = 70, 5000

WIDTH, MARGIN, SCENE = 1080, 72, 420
_TABLE, _CREAM, _DIM = "#17262e", "#f3ecdc", "#b9c9cb"
_PAPER, _INK, _INK_DIM, _YELLOW = "#fbf5e6", "#241f1a", "#5f5547", "#ffd75e"
_GOLD = "#e0ae12"
_KINDS = {Kind.STAGE: "#a8480f", Kind.BRIDGE: "#0f6b6b", Kind.END: "#6d3a86"}
_SERIF, _SANS = "Literata, Georgia, serif", '"Atkinson Hyperlegible Next", sans-serif'
_FONTS = (
    *[f"{face} 40px {_SERIF}" for face in ("500", "600", "italic 600")],
    *[f"{face} 40px {_SANS}" for face in ("400", "700")],
)


class _Type(NamedTuple):
    size: int
    font: str
    colour: str
    leading: float = 1.42

    @property
    def line(self) -> int:
        return round(self.size * self.leading)

    def font_of(self, part: Part) -> str:
        return f"italic 600 {self.size}px {_SERIF}" if part.filled or part.mention else self.font


def _type(size: int, weight: int, family: str, colour: str, leading: float = 1.42) -> _Type:
    return _Type(size, f"{weight} {size}px {family}", colour, leading)


class _Block:
    """A paragraph, measured and ready to draw."""

    def __init__(
        self, canvas: Canvas, paragraph: Paragraph, look: _Type, width: float, centred: bool = False
    ) -> None:
        self.canvas, self.look, self.width, self.centred = canvas, look, width, centred
        self.rtl = paragraph.right_to_left
        self.backwards = {
            part.blank: runs_right_to_left(part.text) for part in paragraph.parts if part.filled
        }
        lines = paragraph.lines(width, self._measure)
        if centred and len(lines) > 1:  # Even them out, so that no word is left alone on the last.
            even = (sum(map(self._measure, paragraph.parts)) / len(lines) + width) / 2
            lines = min(paragraph.lines(min(width, even), self._measure), lines, key=len)
        self.lines = [paragraph.cut(*line) for line in lines]
        self.height = len(self.lines) * look.line

    def _pad(self, part: Part) -> float:
        return self.look.size * 0.2 if part.filled else 0

    def _measure(self, part: Part) -> float:
        return self.canvas.measure(part.text, self.look.font_of(part)) + 2 * self._pad(part)

    def draw(self, left: float, top: float) -> None:
        size = self.look.size
        for number, parts in enumerate(self.lines):
            placed = [(part, self._measure(part)) for part in (parts[::-1] if self.rtl else parts)]
            spare = self.width - sum(width for _, width in placed)
            x = left + (spare / 2 if self.centred else spare if self.rtl else 0)
            y = top + (number + 0.5) * self.look.line + size * 0.33
            for part, width in placed:
                if part.filled:
                    self.canvas.box(x, y - size * 0.96, width, size * 1.28, size * 0.2, _YELLOW)
                elif part.mention:
                    self.canvas.box(x, y + size * 0.18, width, size * 0.09, 0, _GOLD)
                rtl = self.backwards[part.blank] if part.filled else self.rtl
                font = self.look.font_of(part)
                self.canvas.write(part.text, x + self._pad(part), y, font, self.look.colour, rtl)
                x += width


def _isolated(text: str) -> str:
    """What <bdi> does, for a name among other words."""
    return f"\u2068{text}\u2069"


class _Card:
    def __init__(self, canvas: Canvas, segment: Segment, names: tuple[str, ...], size: int) -> None:
        self.canvas, self.kind, self.size = canvas, segment.card.kind, size
        self.small = max(17, round(size * 0.52))
        self.left, self.inner = MARGIN + 56, WIDTH - 2 * MARGIN - 56 - 44
        self.words = _Block(canvas, Paragraph(segment.parts), _type(size, 500, _SERIF, _INK), self.inner)
        self.players = [names[seat] for seat in segment.seats if names[seat]]
        self.above = round(size * 0.65 + self.small * 1.3)
        self.height = self.above + self.words.height + round(size * 0.55)

    def draw(self, top: float) -> None:
        canvas, colour, width = self.canvas, _KINDS[self.kind], WIDTH - 2 * MARGIN
        canvas.box(MARGIN, top, 60, self.height, 20, colour)
        canvas.box(MARGIN + 16, top, width - 16, self.height, 20, _PAPER)
        canvas.box(MARGIN + 16, top, 50, self.height, 0, _PAPER)
        baseline = top + self.size * 0.6 + self.small * 0.85
        canvas.write(
            "\u200a".join(self.kind.label.upper()), self.left, baseline, f"700 {self.small}px {_SANS}", colour
        )
        font = f"400 {self.small}px {_SANS}"
        for most in range(24, 1, -2):
            players = " · ".join([_isolated(cut_at_word(name, most)) for name in self.players])
            if (wide := canvas.measure(players, font)) <= self.inner / 2 - self.size:
                break
        canvas.write(players, self.left + self.inner - wide, baseline, font, _INK_DIM)
        self.words.draw(self.left, top + self.above)

    def hang_from(self, top: float, gap: float) -> None:
        """The socket in this card's top edge, with the tab of the card above in it."""
        radius = self.size * 0.5
        middle = top + radius * 0.2
        for reach, colour in ((radius + gap * 0.6, _TABLE), (radius, _PAPER)):
            self.canvas.box(WIDTH / 2 - reach, middle - reach, 2 * reach, 2 * reach, reach, colour)
        self.canvas.box(WIDTH / 2 - 2 * radius, top - gap - radius, 4 * radius, radius, 0, _PAPER)


def _felt(canvas: Canvas, height: int) -> None:
    canvas.box(0, 0, WIDTH, height, 0, _TABLE)
    for step in range(1, 27):  # A pool of light, from rings that are each one shade brighter.
        inset, colour = step * 16 - 100, f"rgb({23 + step * 2 // 3}, {38 + step}, {46 + step})"
        canvas.box(inset, inset, WIDTH - 2 * inset, height - 2 * inset, WIDTH / 2 - inset, colour)


def _scene(canvas: Canvas, scenery: str, pictures: list[str]) -> None:
    name, wash = place_and_wash(scenery)
    canvas.backdrop(name, 0, 0, WIDTH, SCENE)
    if wash:
        canvas.box(0, 0, WIDTH, SCENE, 0, wash)
    share = (WIDTH - 2 * MARGIN) / max(1, len(pictures))
    size = min(SCENE * 0.66, share * 0.84)
    for at, picture in enumerate(pictures):
        canvas.picture(picture, MARGIN + (at + 0.5) * share - size * 0.55, SCENE * 0.92 - size, size)


def _draw(kept: Kept, date: str, canvas: Canvas) -> None:
    def centred(text: str, look: _Type) -> _Block:
        return _Block(canvas, Paragraph([Part(text)]), look, WIDTH - 2 * MARGIN, centred=True)

    bulk = len(kept.story.text) + 40 * len(kept.story.segments)
    size = 48 if bulk < 420 else 42 if bulk < 900 else 34 if bulk < 2500 else 25
    gap = round(size / 6)
    about = centred(f"{date} · {_isolated(kept.deck)}", _type(27, 400, _SANS, _DIM))
    title = centred(kept.name, _type(66 if len(kept.name) < 45 else 54, 600, _SERIF, _CREAM, 1.22))
    cards = [_Card(canvas, segment, kept.names_for_others, size) for segment in kept.story.segments]
    names = listed(map(_isolated, kept.credited))
    told = tr("Told by {names}", names=names) if names else tr("Told in a game of StoryTime")
    tellers = centred(told, _type(32, 500, _SERIF, _CREAM))
    mark = centred("Storytable", _type(28, 600, _SERIF, _YELLOW))

    chain = sum(card.height + gap for card in cards)
    needed = about.height + 10 + title.height + 48 + chain + 40 + tellers.height + 10 + mark.height
    height = max(WIDTH, SCENE + needed + 2 * MARGIN)
    canvas.resize(WIDTH, height)
    _felt(canvas, height)
    _scene(canvas, kept.backdrop, kept.pictures[:4])
    top = (height + SCENE - needed) // 2
    about.draw(MARGIN, top)
    title.draw(MARGIN, top := top + about.height + 10)
    top += title.height + 48
    for number, card in enumerate(cards):
        card.draw(top)
        if number:
            card.hang_from(top, gap)
        top += card.height + gap
    tellers.draw(MARGIN, top + 40)
    mark.draw(MARGIN, top + 50 + tellers.height)


def as_picture(kept: Kept, date: str, names: bool = False) -> DrawPicture:
    if len(kept.story.segments) > MAX_CARDS or len(kept.story.text) > MAX_LETTERS:
        raise StorytableError(
            tr(
                "This story is too long for one picture, which holds {cards} cards and "
                "{letters} characters. Print it, or save it as text.",
                cards=MAX_CARDS,
                letters=MAX_LETTERS,
            )
        )
    return DrawPicture(file_name(kept.name, "png"), _FONTS, partial(_draw, kept.for_others(names), date))
