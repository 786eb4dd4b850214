"""Ideas for the Referee: the buttons that deal one, its card, and what a failed roll could cost."""

from dataclasses import replace

import htpy as h
from htpy import Element, Node

from storytable import u
from storytable.language import ENGLISH, tr, trc
from storytable.u import ideas
from storytable.u.ideas import Idea, IdeaKind
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, Step, World, tap
from storytable_web.kit.widgets.controls import button, icon, row, unseen
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.u import dice
from storytable_web.u.model import save
from storytable_web.u.parts import english_mark, label, story_picture
from storytable_web.u.table.model import IdeaCard, Table

_KINDS = {
    IdeaKind.STRANGER: (tr("Stranger"), tr("A stranger"), "🕵️"),
    IdeaKind.PLACE: (trc("idea", "Place"), tr("A place"), "🗺️"),
    IdeaKind.TWIST: (tr("Twist"), tr("A twist"), "⚡"),
}
_LIKELIHOODS = {1: tr("It might be"), 2: tr("It is likely"), 3: tr("It is very likely")}
_WRITTEN = tr("It is in the journal.")


@handler
def deal(table: Table, world: World, kind: IdeaKind) -> Step[Table]:
    campaign, idea = ideas.draw(table.campaign, kind)
    return save(table.showing(IdeaCard(idea, kind)), campaign, fx.Announce(idea.text))


@handler
def ask(table: Table, world: World, chances: int) -> Step[Table]:
    idea = ideas.yes_or_no(chances, world.seed)
    return Step(table.showing(IdeaCard(idea, None, world.seed)), fx.Sound("roll"), fx.Announce(idea.text))


@handler
def show_want(table: Table, world: World) -> Table | Step[Table]:
    if not isinstance(card := table.dialog, IdeaCard):
        return table
    return Step(table.showing(card._replace(uncovered=True)), fx.Focus("idea-secret"))


@handler
def write_down(table: Table, world: World) -> Table | Step[Table]:
    if not isinstance(card := table.dialog, IdeaCard):
        return table
    return save(table.closed(), ideas.write_down(table.campaign, card.idea), fx.IfSaved(fx.Toast(_WRITTEN)))


@handler
def befall(table: Table, world: World, place: int) -> Table | Step[Table]:
    if place >= len(table.mishaps):
        return table
    campaign, said = ideas.write_down(table.campaign, table.mishaps[place]), fx.IfSaved(fx.Toast(_WRITTEN))
    return save(replace(table, mishaps=()), campaign, said, fx.Focus("do-new-check"))


@region
def buttons(where: str) -> Element:
    """`where` keeps the ids of two sets apart."""
    offers = [(kind.value, words, emoji, tap(deal, kind)) for kind, (words, _, emoji) in _KINDS.items()]
    return h.div(class_=f"u-ideas u-ideas-{where}", role="group", aria_label=tr("Ideas for the Referee"))[
        h.span(class_="u-label", aria_hidden="true")[tr("Need an idea?")],
        [
            button([sticker(emoji), " ", words], message, id=f"idea-{where}-{key}")
            for key, words, emoji, message in [*offers, ("ask", tr("Yes or no"), "🎲", tap(ask, 1))]
        ],
    ]


@region
def mishaps(offered: tuple[Idea, ...]) -> Element:
    def offer(place: int, idea: Idea) -> Element:
        take = tap(befall, place)
        return h.button(id=take.id, type="button", data_tap=take.attribute, data_guarded=True)[
            h.span(lang=ENGLISH)[idea.text], unseen([" ", tr("Put this in the journal.")]), icon("feather")
        ]

    return h.div(class_="u-mishaps", role="group", aria_label=tr("What could go wrong"))[
        label([tr("What goes wrong? Tap one, or make it up"), " ", english_mark()]),
        [offer(*each) for each in enumerate(offered)],
    ]


def _secret(card: IdeaCard) -> Node:
    if card.uncovered:
        return h.p(id="idea-secret", class_="u-secret", tabindex="-1")[
            h.b[tr("Secret:")],
            " ",
            h.span(lang=ENGLISH)[card.idea.secret],
            " ",
            h.small[tr("This stays out of the journal.")],
        ]
    return button(tr("What do they want?"), tap(show_want), "eye-off", detail=tr("For the Referee only"))


def dialog(card: IdeaCard) -> Dialog:
    idea = card.idea
    keep = button(tr("Put it in the journal"), tap(write_down), "feather", look="primary", guarded=True)
    if card.kind is None:
        again = [
            button(words, tap(ask, chances), look="chip", id=f"ask-{chances}")
            for chances, words in _LIKELIHOODS.items()
        ]
        body: Node = [
            h.div(class_="u-check")[
                dice.tray(len(idea.throws), idea.throws, f"answer-{card.seed}"),
                h.div(class_=f"u-result {u.best(idea.throws)}")[h.strong[idea.text]],
            ],
            label(tr("Ask another question")),
            row(again),
            row(keep, look="end"),
        ]
        return Dialog(tr("Yes or no?"), body, "idea")
    face = h.div(class_="sheet u-idea")[story_picture(idea.picture), h.p(lang=ENGLISH)[idea.text]]
    another = button(trc("idea", "Another"), tap(deal, card.kind), "shuffle", id="another-idea")
    return Dialog(
        _KINDS[card.kind][1],
        [face, english_mark(), idea.secret and _secret(card), row(another, keep, look="end")],
        "idea",
    )
