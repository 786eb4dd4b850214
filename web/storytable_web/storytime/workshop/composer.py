"""The card that is written on, with its kinds, its sample story and advice on its wording."""

from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from storytable.storytime import Card, Kind
from storytable.storytime import balance as bal
from storytable.storytime.cards import MAX_LETTERS, mark_blanks
from storytable.words import tidy
from storytable_web.kit.legacy import choices
from storytable_web.kit.widgets import button, icon, icon_button, note
from storytable_web.storytime.cards import SYMBOLS, face
from storytable_web.storytime.workshop.bench import Bench
from storytable_web.storytime.workshop.sample import EXAMPLES, as_it_stands, sample_story

HINTS = {
    Kind.STAGE: "A Stage opens the story. Tell it as “I”, in the past, and leave a blank.",
    Kind.BRIDGE: "A Bridge is what happened next. It should make sense after any other card.",
    Kind.END: "An End closes the story, whatever went before.",
    Kind.FILLER: "A Filler is a person or a thing for a blank. Give it its own “a” or “the”.",
}
# Far past the limit, so that a long paste is seen and shortened by its writer, not cut off unnoticed.
_MOST_TYPED = 10 * MAX_LETTERS


def _place(bench: Bench) -> str:
    return "change" if bench.draft.change else "new"


def writing_id(bench: Bench) -> str:
    return f"{_place(bench)}-text"


@cache
def _kinds(place: str, chosen: Kind) -> Markup:
    options = [(kind.value, h.span(class_=kind)[icon(SYMBOLS[kind]), kind.label]) for kind in Kind]
    return Markup(choices("Kind of card", f"kind {place}", options, chosen))


def _advice(bench: Bench) -> list[str]:
    card, change = as_it_stands(bench.typed), bench.draft.change
    if not card.text:
        return []
    if change and card == change.was:
        return list(bench.study.warnings.get(change.at, ()))
    if card.kind is Kind.FILLER and card.blanks:
        return ["A Filler has no blanks. Is this a Stage, a Bridge or an End?"]
    double = bench.study.keys.get(bal.double_key(card)) not in (None, change and change.at)
    return [*bal.warnings_for(card), *["The deck already has this card."] * double]


def _writing_card(bench: Bench) -> Node:
    kind, text, _ = bench.typed
    letters = len(mark_blanks(tidy(text)))
    over = letters - MAX_LETTERS
    count = h.b(class_="over")[f"{over:,} too many"] if over > 0 else f"{letters} of {MAX_LETTERS}"
    area = h.textarea(
        id=writing_id(bench),
        name="write",
        data_input="write",
        data_enter=True,
        aria_label=f"Text of the {kind.label}",
        aria_describedby=f"{_place(bench)}-hint {_place(bench)}-advice",
        aria_invalid="true" if bench.problem else None,
        placeholder=f"Write here, as in:\n{EXAMPLES[kind]}",
        maxlength=_MOST_TYPED,
        rows=5,
        dir="auto",
        enterkeyhint="done",
        autocapitalize="none" if kind is Kind.FILLER else "sentences",
        autofocus=bench.draft.change is not None,
    )["\n", text]
    # As a label, the whole card takes a tap.
    return h.label(class_=f"card {kind}")[
        face(kind, area, letters, count if letters > MAX_LETTERS // 2 else None)
    ]


@cache
def _sample_top(place: str) -> Markup:
    shuffle = icon_button(
        "shuffle", "Another sample story", "shuffle", look="quiet", id=f"{place}-shuffle", repeat=True
    )
    return Markup(h.div(class_="workshop-sample-top")[h.h3["In a story"], shuffle])


def sample(bench: Bench, card: Card, below: Node = None) -> Node:
    return h.div(class_="workshop-sample")[_sample_top(_place(bench)), sample_story(bench.cast, card), below]


def composer(bench: Bench, submit: str, *actions: Node) -> Node:
    """For the new card, or for the one being changed if there is one."""
    place, kind = _place(bench), bench.typed.kind
    blank = button("Insert a blank", "blank", "text-cursor-input", id=f"{place}-blank")
    if bench.problem:
        remarks = [note(bench.problem, "circle-alert", "warning")]
    elif bench.added and not bench.typed.text:
        remarks = [note(bench.added, "check", "good")]
    else:
        remarks = [note(words, "lightbulb") for words in _advice(bench)]
    return h.form(class_="workshop-composer", data_submit=submit)[
        h.div(class_="workshop-kinds")[
            _kinds(place, kind), h.p(id=f"{place}-hint", class_="dim")[HINTS[kind]]
        ],
        h.div(class_="workshop-writing")[_writing_card(bench)],
        h.div(class_="workshop-actions")[blank, actions],
        sample(bench, bench.typed, h.div(id=f"{place}-advice", class_="workshop-remarks")[remarks]),
    ]
