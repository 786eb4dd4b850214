"""The balance meter: what a deck has, what to write next, and how many can play with it."""

from collections import Counter

import htpy as h
from htpy import Element, Node

from storytable.language import listed, tr, trc, trn
from storytable.storytime import Kind
from storytable.storytime.balance import SHARES, Balance, kind_count, too_few_for_two
from storytable.storytime.cards.card import Shape
from storytable.storytime.cards.prose import stand_in_card
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import tap
from storytable_web.kit.widgets.controls import button, icon, note, row
from storytable_web.kit.widgets.sentences import quoting, tr_html
from storytable_web.storytime.cards import SYMBOLS
from storytable_web.storytime.workshop.editor import update, update_list, update_plots
from storytable_web.storytime.workshop.editor.grammar import FormsState, forms_advice, forms_state
from storytable_web.storytime.workshop.editor.model import Editor, Only
from storytable_web.storytime.workshop.parts import KINDS_PLURAL

# Enough for a story whose hands hold the plot's own lines, and enough for it to differ from game to game.
_ENOUGH = {Kind.STAGE: 3, Kind.BRIDGE: 6, Kind.END: 3}
_FULL = {Kind.STAGE: 12, Kind.BRIDGE: 24, Kind.END: 12}
# What a built-in deck mostly deals. A card takes only the words of a line with as many blanks.
_USUAL = {
    (Kind.STAGE, 1): tr("Add a Stage with one blank."),
    (Kind.BRIDGE, 0): tr("Add a Bridge with no blank."),
    (Kind.BRIDGE, 1): tr("Add a Bridge with one blank."),
    (Kind.END, 0): tr("Add an End with no blank."),
    (Kind.END, 1): tr("Add an End with one blank."),
}
_WRITE = {
    Kind.STAGE: tr("Write a Stage"),
    Kind.BRIDGE: tr("Write a Bridge"),
    Kind.END: tr("Write an End"),
    Kind.FILLER: tr("Write a Filler"),
}


@region
def _bar(look: str, symbol: str, label: str, has: int, goal: int) -> Element:
    return h.li(class_=look)[
        h.span[icon(symbol), label],
        h.progress(value=min(has, goal), max=goal or 1, aria_hidden="true"),
        h.span[tr_html("<b>{count}</b> of {total}", count=has, total=goal)],
    ]


def _players(editor: Editor) -> str:
    if unplayable := editor.advice.unplayable:
        need = too_few_for_two(editor.deck.cards) or unplayable
        mixed = tr("Until then, Play shuffles it in with another deck.")
        return " ".join([tr("It cannot be played alone yet."), need, mixed]) if editor.deck.cards else ""
    return (
        editor.trial.summary
        if editor.trial and editor.trial.done
        else tr("Trying the deck in simulated games…")
    )


@region
def _meter(
    balance: Balance,
    players: str,
    no_star: str | None,
    language: str,
    to_check: int,
    own: bool,
    plots: bool,
    forms: FormsState,
) -> Element:
    wanted = max(Kind, key=lambda kind: balance.to_add[kind])
    write = button(_WRITE[wanted], tap(update.write_next, wanted), "pen-line", look="chip", id="next")
    check = tap(update_list.show_only, Only.TO_CHECK)
    return h.section(class_="panel workshop-meter")[
        h.header[
            h.h2[trc("of a deck", "Balance")],
            h.small(class_="dim")[" : ".join([kind_count(*each) for each in SHARES.items()])],
        ],
        h.ul[
            [
                _bar(kind, SYMBOLS[kind], KINDS_PLURAL[kind], balance.counts[kind], balance.goal[kind])
                for kind in Kind
            ],
            _bar(
                "blanks",
                "text-cursor-input",
                tr("Blanks"),
                balance.blanks,
                balance.blanks + balance.blanks_to_add,
            ),
        ],
        note(h.b[balance.advice], *(("check", "good") if balance.balanced else ("scale", ""))),
        forms_advice(forms),
        players and h.p(class_="workshop-players")[icon("users"), h.span[players]],
        no_star
        and h.p(class_="workshop-players")[
            icon("star"), h.span[quoting(no_star, language, stand_in_card("somebody", language).text)]
        ],
        row(
            own and balance.to_add[wanted] > 0 and write,
            to_check > 0
            and button(trn("Check {n} card", "Check {n} cards", to_check), check, "lightbulb", look="chip"),
            own and not plots and button(tr("Add a plot"), tap(update_plots.begin, ""), "plus", look="chip"),
        ),
    ]


def _plot_needs(shapes: Counter[Shape], has: Counter[Kind], borrows: bool) -> tuple[str, Kind | None]:
    """Advice, and the kind to write next."""
    if short := {kind: more for kind, goal in _ENOUGH.items() if (more := goal - has[kind]) > 0}:
        cards = listed([kind_count(kind, more) for kind, more in short.items()])
        why = (
            tr("Until then, other plots fill the gaps.") if has else tr("A plot is told once it has a card.")
        )
        add = tr("To add: {cards}.", cards=cards)
        return f"{add} {why}" if borrows or not has else add, min(short, key=lambda kind: has[kind])
    for (kind, blanks), add in _USUAL.items() if borrows else ():
        if not shapes[kind, blanks]:
            return " ".join([add, tr("Until then, one is borrowed from another plot.")]), kind
    if all(has[kind] >= goal for kind, goal in _FULL.items()):
        return tr("This plot has all that it needs."), None
    return tr("This plot is ready to play. More cards will keep it fresh."), None


@region
def _plot_meter(
    title: str,
    language: str,
    counts: tuple[tuple[Shape, int], ...],
    borrows: bool,
    players: str,
    own: bool,
    forms: FormsState,
) -> Element:
    shapes = Counter(dict(counts))
    has = Counter([kind for kind, _ in shapes.elements()])
    advice, wanted = _plot_needs(shapes, has, borrows)
    goals = _FULL if all(has[kind] >= goal for kind, goal in _ENOUGH.items()) else _ENOUGH
    write = wanted and button(
        _WRITE[wanted], tap(update.write_next, wanted), "pen-line", look="chip", id="next"
    )
    return h.section(class_="panel workshop-meter")[
        h.header[
            h.h2(dir="auto", lang=language)[title],
            h.small(class_="dim")[tr("Every plot shares the deck’s Fillers.")],
        ],
        h.ul[
            [
                _bar(kind, SYMBOLS[kind], KINDS_PLURAL[kind], has[kind], max(goal, has[kind]))
                for kind, goal in goals.items()
            ]
        ],
        note(h.b[advice], *(("scale", "") if wanted else ("check", "good"))),
        forms_advice(forms),
        players and h.p(class_="workshop-players")[icon("users"), h.span[players]],
        own
        and row(write, button(tr("Edit the plot"), tap(update_plots.begin, title), "pencil", look="chip")),
    ]


def meter(editor: Editor) -> Node:
    forms = forms_state(editor)
    if editor.plot:
        counts = tuple(editor.advice.shapes.get(editor.plot, Counter()).items())
        mixed = bool(editor.advice.unplayable)
        players = (
            tr("Play shuffles this deck in with a full one, and tells your plot first.")
            if mixed and counts
            else ""
        )
        return _plot_meter(
            editor.plot,
            editor.deck.language,
            counts,
            mixed or len(editor.deck.title_cards) > 1,
            players,
            editor.own,
            forms,
        )
    return _meter(
        editor.advice.balance,
        _players(editor),
        editor.advice.no_star,
        editor.deck.language,
        len(editor.advice.warnings),
        editor.own,
        bool(editor.deck.title_cards),
        forms,
    )
