"""Cards and stories as HTML. Their classes are in cards.css."""

import re
from collections.abc import Callable, Sequence

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from storytable.language import current_language, tr, trc
from storytable.storytime import ALL_BUILTIN, Card, Kind, Player, Segment, Story, TitleCard
from storytable.storytime.cards.prose import Mention, Part, card_parts
from storytable_web.kit.widgets.controls import avatar, icon, unseen
from storytable_web.kit.widgets.pictures import backdrop, sticker

SYMBOLS = {Kind.STAGE: "sunrise", Kind.BRIDGE: "waypoints", Kind.END: "moon", Kind.FILLER: "feather"}
# Of the built-in decks.
EMBLEMS = dict.fromkeys(ALL_BUILTIN, "book-open") | {
    "everyday": "coffee",
    "fairytale": "castle",
    "space": "rocket",
    "plain": "banana",
}
WRITE_IN = tr("Write your own!")

_LONG_WORD, _LONGER_WORD = re.compile(r"\w{12}"), re.compile(r"\w{17}")
# A bdi, so that the hidden word does not set the direction of the card.
_BLANK = Markup(h.bdi(class_="blank", lang=current_language())[unseen(trc("in a card", "blank"))])


def player_avatar(player: Player, seat: int) -> Element:
    if player.picture:
        return h.span(class_=f"avatar pictured seat-{seat % 8}", aria_hidden="true")[sticker(player.picture)]
    return avatar(player.shown_name, seat, "bot" if player.level else "")


def words(parts: Sequence[Part], blank: Callable[[int], Node] = lambda _: _BLANK) -> list[Node]:
    """`blank` draws an open blank, given its number."""

    def drawn(part: Part) -> Node:
        if part.mention is Mention.STAND_IN:
            return h.bdi(class_="mention stand-in")[icon("star"), part.text]
        if part.mention:
            return h.bdi(class_="mention")[part.text]
        if part.blank is None:
            return part.text
        if part.filled:
            return h.bdi(class_="filled face-down" if part.face_down else "filled")[part.text]
        return blank(part.blank)

    return [drawn(part) for part in parts]


def type_size(text: str, long: int = 78, longer: int = 130) -> str:
    """The class that makes type smaller: for more letters than `long` or `longer`, or for one long word."""
    if len(text) > longer or _LONGER_WORD.search(text):
        return "longer"
    return "long" if len(text) > long or _LONG_WORD.search(text) else ""


def face(
    kind: Kind, text: Node, plain: str, foot: Node = None, picture: str = "", language: str = ""
) -> Element:
    """The inside of a `.card`. `plain` is the bare text. `language` is the text's."""
    size = type_size(plain, 36, 70) if picture else type_size(plain)
    return h.span(class_="face")[
        h.span(class_="kind")[icon(SYMBOLS[kind]), kind.label],
        " ",
        picture and h.span(class_="picture")[sticker(picture)],
        h.span(class_=f"text {size}", dir="auto", lang=language or None)[text],
        " ",
        h.span(class_="foot")[foot],
    ]


def card_words(card: Card, language: str = "") -> list[Node]:
    return words(card_parts(card, None, language or current_language()))


def card_face(card: Card, foot: str = "", parts: Sequence[Part] = (), language: str = "") -> Element:
    """`parts` are its words beside a story, which may name the star."""
    if card.write_in:
        return face(card.kind, WRITE_IN, WRITE_IN, foot, "✏️")
    parts = parts or card_parts(card, None, language or current_language())
    return face(card.kind, words(parts), "".join([part.text for part in parts]), foot, card.picture, language)


def loose_card(card: Card, foot: str = "", language: str = "") -> Element:
    return h.div(class_=f"card {card.kind}")[card_face(card, foot, language=language)]


def title_face(card: TitleCard, language: str, foot: Node = None) -> list[Node]:
    """The inside of a `.title-card`: the plot's picture standing in its backdrop, and then its title."""
    return [
        h.span(class_="title-scene")[backdrop(card.backdrop), sticker(card.picture or "📖")],
        h.span(class_="title-words")[h.b(dir="auto", lang=language)[card.title], " ", foot],
    ]


def card_back() -> Element:
    return h.span(class_="card back")[icon("book-open")]


def played_by(segment: Segment, names: Sequence[str]) -> Node:
    """Who laid a Segment, then who filled its blanks."""
    if not names:
        return None
    return [
        unseen(trc("card", "Played by") + " "),
        [[bool(index) and " · ", h.bdi[names[seat]]] for index, seat in enumerate(segment.seats)],
    ]


def draw_segment(segment: Segment, names: Sequence[str], text: Node, language: str = "") -> Element:
    kind = segment.card.kind
    pictures = [sticker(fill.picture) for fill in segment.fills if fill and fill.picture]
    return h.div(class_=f"card {kind}")[
        face(kind, text, segment.text, played_by(segment, names), language=language),
        bool(pictures) and h.span(class_="pinned")[pictures[:2]],
    ]


def segment_card(segment: Segment, names: tuple[str, ...] = (), language: str = "") -> Element:
    return draw_segment(segment, names, words(segment.parts), language)


def sentence(segment: Segment) -> Element:
    return h.span(class_="sentence")[words(segment.parts)]


def chain(story: Story, names: tuple[str, ...] = ()) -> Element:
    """A story's cards, wrapping into rows."""
    return h.ol(class_="chain wrapped", aria_label=tr("The story’s cards"))[
        [h.li[segment_card(segment, names, story.language)] for segment in story.segments]
    ]


def prose(story: Story) -> Element:
    return h.p(class_="prose", dir="auto", lang=story.language)[
        [(sentence(each), " ") for each in story.segments]
    ]
