"""Stories set as the pages of a booklet, and those pages arranged on sheets of paper.

Every page has the same room in em, whatever the paper. The numbers here match styles/storybook/booklet.css.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from storytable.language import formatted, listed, tr, trc, trn
from storytable.storytime import Kind
from storytable.storytime.cards.prose import Part
from storytable_web.kit.widgets.controls import icon, isolated
from storytable_web.kit.widgets.sentences import listed_html, trn_html
from storytable_web.storytime.cards import SYMBOLS, words
from storytable_web.storytime.storybook.export import told_by
from storytable_web.storytime.storybook.line_breaks import Paragraph, generous_width
from storytable_web.storytime.storybook.scene import ORNAMENT, deck_of, name_of, scene
from storytable_web.storytime.storybook.storage import Kept

_WIDTH, _INDENT, _HEIGHT = 25, 1.8, 36.5
_SIZES = {"large": 1.2, "medium": 1.0, "small": 0.85}
_LEADING, _GAP = 1.5, 0.6
_OPENING = 8.7  # the scene, and the space round a title
_PER_CONTENTS = 20
_MOST_ON_COVER = 8
_LONGEST_DATE = 272  # 30 September 1970
_UNOFFICIAL = tr("Played on Storytable, an unofficial edition of J. R. Anzalone III’s card game StoryTime.")


class Passage(NamedTuple):
    """A card's text, or as much of it as one page takes. `kind` is None where it runs on."""

    kind: Kind | None
    parts: list[Part]


class StoryPage(NamedTuple):
    kept: Kept
    size: str
    passages: list[Passage]
    first: bool
    last: bool


def _height(text: str, size: float, leading: float) -> float:
    return len(Paragraph([Part(text)]).lines(_WIDTH / size, generous_width)) * size * leading


def _set(kept: Kept, size: str, head: float, foot: float) -> list[StoryPage]:
    em = _SIZES[size]
    line, gap = em * _LEADING, em * _GAP
    pages: list[list[Passage]] = [[]]
    room = _HEIGHT - head
    for at, segment in enumerate(kept.story.segments):
        paragraph = Paragraph(segment.parts)
        lines = paragraph.lines((_WIDTH - _INDENT) / em, generous_width)
        after = gap + (foot if at == len(kept.story.segments) - 1 else 0)
        kind: Kind | None = segment.card.kind
        while lines:
            needed = len(lines) * line + after
            # A card goes whole to the next page, unless it is too long for any page.
            split = min(len(lines) - 1, int((room - gap) / line)) if needed > _HEIGHT - head else 0
            taken = len(lines) if needed <= room else split
            if taken > 0:
                pages[-1].append(Passage(kind, paragraph.cut(lines[0][0], lines[taken - 1][1])))
                lines, kind, room = lines[taken:], None, room - taken * line - gap
            elif not pages[-1] and len(pages) > 1:
                pages[-1].append(Passage(kind, paragraph.cut(lines[0][0], lines[-1][1])))
                break
            if lines:
                pages.append([])
                room = _HEIGHT
    return [StoryPage(kept, size, page, not at, at == len(pages) - 1) for at, page in enumerate(pages)]


def pages_of(kept: Kept) -> list[StoryPage]:
    """In the largest type that keeps the story to one page, or else in the smallest."""
    head = _OPENING + _height(kept.name, 1.7 * 1.05, 1.2)
    foot = 1.8 + _height(tr("Told by {names}", names=listed(kept.credited)), 0.75, 1.4)
    foot += _height(f"{formatted('date', _LONGEST_DATE)} · {kept.deck}", 0.75, 1.4)
    for size, em in _SIZES.items():
        hopeless = len(kept.story.segments) * em * (_LEADING + _GAP) > _HEIGHT and size != "small"
        if not hopeless and len(pages := _set(kept, size, head, foot)) == 1:
            break
    return pages


def _page(look: str, *children: Node, number: int = 0) -> Element:
    folio = h.span(class_="storybook-folio")[number] if number else None
    return h.div(class_=f"storybook-leaf {look}")[h.div[h.div[children], folio]]


def _story_page(page: StoryPage, date: str, number: int) -> Element:
    kept = page.kept
    passages = [
        h.p(dir="auto", class_=kind)[kind and icon(SYMBOLS[kind]), words(parts)]
        for kind, parts in page.passages
    ]
    art = scene(kept.backdrop, kept.pictures[:4])
    return _page(
        "",
        page.first and h.div(class_="storybook-opening")[art, h.h3(dir="auto")[name_of(kept)]],
        h.div(class_=f"storybook-passages storybook-{page.size}", lang=kept.story.language)[passages],
        page.last and h.p(class_="storybook-told")[told_by(kept.credited), date, " · ", deck_of(kept)],
        number=number,
    )


def _cover_credits(stories: int, tellers: tuple[str, ...]) -> Node:
    count = h.i[trn("{n} story", "{n} stories", stories)]
    if len(tellers) > _MOST_ON_COVER or sum(map(len, tellers)) > 150:
        return [count, h.br, trn("{n} storyteller", "{n} storytellers", len(tellers))]
    if not tellers:
        return count
    names: Node = [h.br, listed_html(map(isolated, tellers))]
    return trn_html(
        "<i>{n} story told by</i> {names}", "<i>{n} stories told by</i> {names}", stories, names=names
    )


class Booklet:
    """A cover, contents where they help, the stories from the oldest on, and a back cover."""

    def __init__(self, stories: Sequence[Kept], date: Callable[[int], str], names: bool = False) -> None:
        self.stories = sorted([kept.for_others(names) for kept in stories], key=lambda kept: kept.at)
        self.pages = [page for kept in self.stories for page in pages_of(kept)]
        self._date = date
        self._contents = -(-len(stories) // _PER_CONTENTS) if len(stories) > 2 else 0
        self._front = 1 + self._contents

    def length(self, folded: bool) -> int:
        """A folded sheet makes four pages. Flat, there is no back cover, and one story needs no cover."""
        pages = self._front + len(self.pages)
        return (pages + 4) // 4 * 4 if folded else pages - (0 if self.has_cover(folded) else 1)

    def has_cover(self, folded: bool) -> bool:
        return folded or len(self.stories) > 1

    def page(self, index: int, title: str, folded: bool) -> Element:
        at = index + (0 if self.has_cover(folded) else 1)
        if at == 0:
            return self._cover(title)
        if at < self._front:
            return self._contents_page(at - 1)
        if at - self._front < len(self.pages):
            page = self.pages[at - self._front]
            return _story_page(page, self._date(page.kept.at), index + 1)
        if at == self.length(folded) - 1:
            return _page("storybook-back", ORNAMENT, h.p[_UNOFFICIAL])
        return _page("")

    def _cover(self, title: str) -> Element:
        tellers = tuple(dict.fromkeys([name for kept in self.stories for name in kept.credited]))
        first, last = self._date(self.stories[0].at), self._date(self.stories[-1].at)
        stars = list(dict.fromkeys([picture for kept in self.stories for picture in kept.pictures[:1]]))
        return _page(
            "storybook-cover",
            scene(self.stories[0].backdrop, stars[:3]) if stars else ORNAMENT,
            h.h3(dir="auto", class_="storybook-wordy" if len(title) > 36 else None)[title],
            h.p[_cover_credits(len(self.stories), tellers)],
            h.p(class_="storybook-told")[
                first if first == last else trc("dates", "{first} to {last}", first=first, last=last)
            ],
        )

    def _contents_page(self, number: int) -> Element:
        starts = [(page.kept, self._front + at + 1) for at, page in enumerate(self.pages) if page.first]
        lines = [
            h.li[name_of(kept, h.bdi), h.span[page]]
            for kept, page in starts[number * _PER_CONTENTS : (number + 1) * _PER_CONTENTS]
        ]
        opening = h.div(class_="storybook-opening")[ORNAMENT, h.h3[tr("Contents")]]
        return _page("storybook-index", opening, h.ol[lines], number=number + 2)


def sides(length: int, folded: bool) -> list[tuple[int, ...]]:
    """Which pages go on each side of paper, in printing order. Folded sheets nest, outermost first."""
    if not folded:
        return [(page,) for page in range(length)]
    return [(at, length - 1 - at) if at % 2 else (length - 1 - at, at) for at in range(length // 2)]
