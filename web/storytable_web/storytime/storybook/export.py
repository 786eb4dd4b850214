"""A story as plain text, as a link, and as HTML for somebody else's page."""

import htpy as h
from htpy import Node

from storytable.drawings import is_drawing
from storytable.language import current_language, listed, tr, trn
from storytable.storytime import Player
from storytable.storytime.cards.languages import ENGLISH
from storytable.storytime.cards.prose import Part
from storytable_web.kit.links import BadLink, link_to, pack, unpack
from storytable_web.kit.widgets.controls import isolated
from storytable_web.kit.widgets.pictures import drawing_address
from storytable_web.kit.widgets.sentences import listed_html, tr_html
from storytable_web.storytime.players import unnamed
from storytable_web.storytime.storybook import routes
from storytable_web.storytime.storybook.storage import STORY, Kept

MAX_LINKED_CARDS = 300
_MOST_PICTURES = 6
_RELEASED_SENDER = "A friend"  # in the links of releases that spoke only English


def _emoji(kept: Kept) -> str:
    return " ".join([picture for picture in kept.pictures if not is_drawing(picture)][:_MOST_PICTURES])


def as_text(kept: Kept, date: str, names: bool = False) -> str:
    tellers = kept.for_others(names).credited
    told = tr("Told by {names}", names=listed(tellers)) + "\n" if tellers else ""
    credits = f"{told}{date} · {kept.deck}\n"
    return "\n\n".join(filter(None, [kept.name, _emoji(kept), kept.story.text, credits]))


def _linkable(kept: Kept) -> Kept:
    cards = len(kept.story.cards)
    if cards > MAX_LINKED_CARDS:
        raise BadLink(
            trn(
                "This story has {n} card, and the limit for a link is {most}.",
                "This story has {n} cards, and the limit for a link is {most}.",
                cards,
                most=MAX_LINKED_CARDS,
            )
        )
    return kept._replace(favourite=False)


def as_link(kept: Kept, address: str, names: bool = False) -> str:
    if not names and len(kept.players) > 1:  # A lone teller is a whole room.
        kept = kept._replace(players=unnamed(kept.players))
    return link_to(address, routes.shared(pack(STORY.dump(_linkable(kept)))))


def from_link(code: str) -> Kept:
    """A sender who had no name gets one, in the reader's language."""
    kept = _linkable(STORY.load(unpack(code)))
    players = [
        Player(tr("A friend"), each.level, each.picture)
        if each.you or each.name == _RELEASED_SENDER
        else each
        for each in kept.players
    ]
    return kept._replace(players=tuple(players))


def told_by(people: tuple[str, ...]) -> Node:
    """A line of its own, or nothing."""
    return bool(people) and [tr_html("Told by {names}", names=listed_html(map(isolated, people))), h.br]


# Every element sets all that a blog's own styles are likely to have changed.
_PLAIN = (
    "display:block;float:none;width:auto;max-width:none;padding:0;border:0;background:none;box-shadow:none;"
    "opacity:1;letter-spacing:normal;text-indent:0;text-transform:none;text-shadow:none;text-align:start;"
)
_SERIF = "Literata,Georgia,serif"
_FIGURE = (
    "display:block;box-sizing:border-box;width:auto;max-width:640px;margin:28px auto;"
    "padding:34px min(34px,6%) 22px;border:1px solid #e2d7bd;border-radius:14px;color:#241f1a;"
    "background:linear-gradient(90deg,#a8480f 25%,#0f6b6b 25% 75%,#6d3a86 75%) top/100% 7px no-repeat;"
    "background-color:#fbf5e6;box-shadow:0 6px 18px #0002;overflow-wrap:anywhere"
)
_CAST = f"{_PLAIN}margin:0 0 10px;color:#241f1a;font:400 34px/1.3 system-ui,sans-serif"
_DRAWING = "display:inline;width:56px;height:56px;margin:0;border:0;box-shadow:none;vertical-align:bottom"
_TITLE = f"{_PLAIN}margin:0 0 14px;color:#241f1a;font:700 26px/1.25 {_SERIF}"
_PROSE = f"{_PLAIN}margin:0;color:#241f1a;font:400 20px/1.65 {_SERIF}"
_FILLER = (
    "margin:0;padding:0 .2em;border-radius:.22em;background:#ffd75e;color:#241f1a;font:inherit;"
    "font-style:italic;-webkit-box-decoration-break:clone;box-decoration-break:clone"
)
_CAPTION = (
    f"{_PLAIN}margin:18px 0 0;padding-top:12px;border-top:1px solid #e2d7bd;color:#5f5547;"
    "font:400 14px/1.5 system-ui,sans-serif"
)
_LINK = "border:0;background:none;color:#a8480f;font:inherit;text-decoration:underline"
# What Markdown, shortcodes and template languages would act on.
_ACTIVE = {ord(mark): f"&#{ord(mark)};" for mark in "[]{}*_`$\\\n\r"}


def _picture(picture: str) -> Node:
    return h.img(src=drawing_address(picture), alt="", style=_DRAWING) if is_drawing(picture) else picture


def _part(part: Part) -> Node:
    if part.filled:
        return h.mark(dir="auto", style=_FILLER)[part.text]
    return (
        h.bdi(style="color:inherit;font:inherit;font-style:italic")[part.text] if part.mention else part.text
    )


def as_snippet(kept: Kept, date: str, address: str, names: bool = False) -> str:
    """One line of ASCII, so that no blog's editor or encoding can change it."""
    story, ours = kept.story, current_language()
    # English is also the language of a deck that names none, so it is left to the blog where it can be.
    theirs = None if story.language == ours == ENGLISH else story.language
    cast = [[" " if at else "", _picture(each)] for at, each in enumerate(kept.pictures[:_MOST_PICTURES])]
    sentences = [[" " if at else "", *map(_part, each.parts)] for at, each in enumerate(story.segments)]
    figure = h.figure(dir="ltr", style=_FIGURE)[
        bool(cast) and h.div(aria_hidden="true", style=_CAST)[cast],
        h.p(dir="auto", lang=None if kept.title else theirs, style=_TITLE)[
            h.b(style="color:inherit;font:inherit")[kept.name]
        ],
        h.p(dir="auto", lang=theirs, style=_PROSE)[sentences],
        h.figcaption(lang=theirs and ours, style=_CAPTION)[
            [told_by(kept.for_others(names).credited), f"{date} · ", h.bdi[kept.deck], " · "],
            tr_html("played on {site}", site=h.a(href=address, style=_LINK)["Storytable"]),
        ],
    ]
    return str(figure).translate(_ACTIVE).encode("ascii", "xmlcharrefreplace").decode()
