"""What a file or a link was understood to hold, and what was left out of it."""

from collections import Counter
from typing import NamedTuple

import htpy as h
from htpy import Node

from storytable.storytime import Card, Kind
from storytable.storytime.deck import MAX_CARDS
from storytable.words import counted
from storytable_web import deckfiles as df
from storytable_web.kit.legacy import say, switch, text_field
from storytable_web.kit.screen import Page, World
from storytable_web.kit.widgets import button, column, icon, isolated, note, panel, row, top_bar
from storytable_web.storytime.cards import SYMBOLS, loose_card
from storytable_web.storytime.old_paging import Paged
from storytable_web.storytime.searching import folded
from storytable_web.storytime.workshop.library import Target, target_fields

PROBLEM = "import-problem"
SHARED = "/decks/shared"
_CARDS, _PACKS, _NOTES = 12, 10, 8


class Intake(NamedTuple):
    home: str  # the screen's route, without what follows it
    target: Target = Target()
    pasted: str = ""
    source: bytes | str | None = None  # waiting to be read
    file_name: str = ""
    problem: str = ""
    preview: df.Preview | None = None
    chosen: frozenset[int] = frozenset()
    cards: tuple[Card, ...] = ()
    counts: tuple[int, ...] = ()  # of each kind
    notes: tuple[df.Note, ...] = ()
    lost: int = 0  # how many of the notes are about something left out; those come first
    pack_search: str = ""
    pack_page: int = 0
    note_page: int = 0
    page: int = 0

    @property
    def packs(self) -> tuple[df.Pack, ...]:
        return self.preview.packs if self.preview else ()

    @property
    def suggested_name(self) -> str:
        if len(self.chosen) == 1 < len(self.packs):
            return self.packs[min(self.chosen)].name
        return self.preview.name if self.preview else ""

    def choosing(self, chosen: frozenset[int]) -> "Intake":
        cards = tuple([card for at in sorted(chosen) for card in self.packs[at].cards])
        kinds = Counter([card.kind for card in cards])
        notes = self.preview.notes(sorted(chosen)) if self.preview else ()
        return self._replace(
            chosen=chosen,
            cards=cards,
            counts=tuple([kinds[kind] for kind in Kind]),
            notes=notes,
            lost=sum([each.left_out for each in notes]),
        )

    def packs_found(self) -> list[int]:
        wanted = folded(self.pack_search).split()
        return [at for at, pack in enumerate(self.packs) if all(word in folded(pack.name) for word in wanted)]


def progress(intake: Intake) -> Node:
    """That something is being read, or why it could not be."""
    if intake.source is not None:
        return note(["Reading ", isolated(intake.file_name or "your cards"), "…"], "hourglass")
    if not intake.problem:
        return None
    what: Node = [h.b[isolated(intake.file_name), " was not imported."], " "] if intake.file_name else None
    return h.div(id=PROBLEM, tabindex="-1")[note([what, intake.problem], "circle-alert", "warning")]


def _pack_picker(intake: Intake) -> Node:
    found = intake.packs_found()
    paged, packs = Paged(found, intake.pack_page, _PACKS), intake.packs
    switches = [
        switch(packs[at].name, say("pack", at), at in intake.chosen, counted(len(packs[at].cards), "card"))
        for at in paged.items
    ]
    return panel(
        f"Packs: {len(intake.chosen):,} of {len(packs):,} chosen",
        len(packs) > _PACKS
        and text_field(
            "Search the packs",
            "pack-search",
            intake.pack_search,
            placeholder="Search",
            hide_label=True,
            most=100,
        ),
        h.div(class_="workshop-packs")[switches] if found else h.p(class_="dim")["No pack has that name."],
        row(
            row(
                button(
                    "Choose these" if intake.pack_search else "Choose all", say("packs", "all"), look="chip"
                ),
                button("Choose none", say("packs", "none"), look="chip"),
            ),
            paged.pager("pack-page", "packs"),
            look="spread",
        ),
    )


def _notes(intake: Intake) -> Node:
    paged = Paged(intake.notes, intake.note_page, _NOTES)
    lines = [
        h.li[
            icon("circle-x" if each.left_out else "info"),
            h.div[
                h.b[" · ".join(filter(None, [each.place, "Left out" if each.left_out else "Note"]))],
                " ",
                each.text and h.q(dir="auto")[each.text],
                " ",
                h.p(class_="dim")[each.reason],
            ],
        ]
        for each in paged.items
    ]
    remarks = len(intake.notes) - intake.lost
    titles = [f"{intake.lost:,} left out"] * bool(intake.lost) + [counted(remarks, "note")] * bool(remarks)
    return panel(", ".join(titles), h.ul(class_="workshop-notes")[lines], paged.pager("note-page", "notes"))


def _summary(intake: Intake, preview: df.Preview) -> Node:
    counts = [
        h.li(class_=kind)[icon(SYMBOLS[kind]), h.b[f"{number:,}"], " ", kind.label + "s" * (number != 1)]
        for kind, number in zip(Kind, intake.counts, strict=True)
    ]
    shared = intake.home == SHARED
    return panel(
        isolated(preview.name) if shared else "What was understood",
        h.p["Somebody has shared this deck with you. Your own decks stay as they are."]
        if shared
        else h.p[preview.understood, preview.prompts and " You can sort the prompts into kinds next."],
        h.ul(class_="workshop-counts")[counts],
    )


def _accepting(intake: Intake, world: World) -> Node:
    size = len(intake.cards)
    problem = ""
    if size > MAX_CARDS:
        problem = f"That is {size:,} cards, and a deck holds up to {MAX_CARDS:,}. Choose fewer packs."
    elif not size:
        problem = "Choose one or more packs."
    if intake.home == SHARED:
        actions = [
            button("Play with this deck", "play", "play", look="primary wide"),
            button("Add to my decks", symbol="plus", look="wide", id="accept"),
        ]
    else:
        add = f"Add {counted(size, 'card')}"
        actions = [
            button(add, symbol="plus", look="primary wide", id="accept", blocked=bool(problem)),
            button("Cancel", "cancel", look="quiet wide"),
        ]
    return h.form(class_="panel workshop-accept", data_submit="accept")[
        intake.home != SHARED and target_fields(intake.target, world.store),
        problem and note(problem),
        actions,
        h.small(class_="dim")["Nothing has been saved yet."],
    ]


def preview_page(intake: Intake, preview: df.Preview, world: World) -> Page:
    title = "A shared deck" if intake.home == SHARED else "Check the cards"
    paged = Paged(intake.cards, intake.page, _CARDS)
    whole = intake.cards and not intake.lost and intake.home != SHARED
    found = h.div[
        _summary(intake, preview),
        _pack_picker(intake) if len(preview.packs) > 1 else None,
        note("No card was left out.", "check", "good") if whole else None,
        _notes(intake) if intake.notes else None,
    ]
    cards = h.section(class_="workshop-list")[
        row(h.h2[counted(len(intake.cards), "card")], paged.pager("page", "cards"), look="spread"),
        h.ul(class_="workshop-cards")[[h.li[loose_card(card)] for card in paged.items]],
    ]
    body = column(
        h.div(class_="workshop-preview")[found, _accepting(intake, world)],
        cards if intake.cards else None,
        look="wide",
    )
    return Page(title, [top_bar(title, "cancel" if intake.pasted else "/decks"), body])
