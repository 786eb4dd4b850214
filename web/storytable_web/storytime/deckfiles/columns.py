"""What each column of a table holds. Headings preselect, and the user is asked about the rest."""

from collections.abc import Sequence

from storytable.storytime.cards.card import Kind
from storytable_web.storytime.deckfiles.cells import column_letter, whole_number
from storytable_web.storytime.deckfiles.collector import Collector
from storytable_web.storytime.deckfiles.decisions import (
    EACH,
    FORM_USES,
    KINDS,
    NONE,
    Certainty,
    Option,
    Question,
    Topic,
    Use,
)
from storytable_web.storytime.deckfiles.labels import (
    ABOUT_HEADINGS,
    HEADINGS,
    is_about_cards,
    is_plural_kind,
    kind_of,
    label,
    use_of,
    words_for,
)
from storytable_web.storytime.deckfiles.preview import Row, excerpt

SAMPLE_ROWS = 200
HOLDS_CARDS = (*Kind, Use.TEXT)
_MENU = (*KINDS, *map(Option, [*Use, *FORM_USES]))
_NAMES = {kind: [*words_for(kind, kind), *words_for(f"{kind}s", f"{kind}s")] for kind in Kind}
_POINTED_AT = {
    Topic.TEXT_COLUMN: Use.TEXT,
    Topic.KIND_COLUMN: Use.KIND,
    Topic.COPIES_COLUMN: Use.COPIES,
    Topic.SHORT_COLUMN: Use.SHORT,
    Topic.PICTURE_COLUMN: Use.PICTURE,
}


def headings_in(row: Row) -> int:
    return sum(bool(use_of(cell) or is_about_cards(cell)) for cell in row.filled)


def find_header(rows: Sequence[Row]) -> Row | None:
    """The first row that has headings which we know, and is not a card with its kind."""
    wide = [row for row in rows[:SAMPLE_ROWS] if len(row.filled) > 1]
    of_kinds = _kinds_column(wide)
    for row in wide[:20]:
        if row is wide[0] and label(row.cell(0)) in ABOUT_HEADINGS and any(map(kind_of, row.cells)):
            return row
        if kind_of(row.cell(of_kinds)) and (row is not wide[-1] or headings_in(row) < 3):
            continue
        uses = [use_of(cell) for cell in row.filled]
        if any(uses) and (headings_in(row) > 1 or of_kinds is None or use_of(row.cell(of_kinds))):
            return row
    first = wide[0] if wide else Row(0, [])
    is_form = headings_in(first) and not (kind_of(first.cell(of_kinds)) or first.cell(1).startswith(" "))
    return first if is_form else None


def _kinds_column(rows: Sequence[Row]) -> int | None:
    """The one where most rows name a kind. A first row like "Name, Filler" only names a column."""
    if rows and (headings_in(rows[0]) > 1 or any(map(_is_plural_heading, rows[0].cells))):
        rows = rows[1:] or rows
    wide = [row for row in rows[:SAMPLE_ROWS] if len(row.filled) > 1]
    wide = [row for row in wide if not all(map(kind_of, row.filled))] or wide
    for at in range(max([len(row.cells) for row in wide], default=0)):
        words = [word for row in wide if (word := row.cell(at).strip())]
        if words and 2 * sum(bool(kind_of(word)) for word in words) >= len(words):
            return at
    return None


def _is_plural_heading(cell: str) -> bool:
    return is_plural_kind(cell) if kind_of(cell) else bool(use_of(cell)) and label(cell).endswith("s")


def decide_header(rows: Sequence[Row], collector: Collector) -> Row | None:
    found = find_header(rows)
    offered = {str(row.number): row for row in [*rows[:20], *([found] if found else [])]}
    options = [*[Option(code, sample=excerpt(row.text, 40)) for code, row in offered.items()], Option(NONE)]
    question, code = Question(Topic.HEADER, collector.sheet), str(found.number) if found else NONE
    return offered.get(collector.decisions.decide(question, code, Certainty.SURE, options))


def decide_columns(header: Row, body: Sequence[Row], collector: Collector, named: bool) -> dict[int, str]:
    """A kind or a `Use` for each column that holds something. `header` has no cells if there is none.

    A sheet that is `named` after a kind, and has one column besides who wrote each card, needs no answer.
    """
    decisions, cells = collector.decisions, dict[int, list[str]]()
    for row in body:
        for at, cell in enumerate(row.cells):
            if cell.strip():
                cells.setdefault(at, []).append(cell.strip())
    uses = _by_headings(header, body, cells)
    for at in cells:
        heading = header.cell(at).strip()
        said = decisions.answer(collector.column(column_letter(at)))
        if heading and not said:
            said = decisions.answer(collector.column(heading)) or decisions.answer(
                Question(Topic.KIND, heading)
            )
        if said:
            uses[at] = said
    _follow_flags(header, cells, uses, collector)
    unsettled = [at for at in cells if at not in uses]
    others = [at for at in unsettled if not is_about_cards(header.cell(at))]
    worded = [at for at in others if any(map(str.isalpha, "".join(cells[at][:SAMPLE_ROWS])))]
    guesses, doubt = {at: _kind_mentioned(header.cell(at)) for at in unsettled}, Certainty.UNCLEAR
    if len(worded) == 1 and not any(use in HOLDS_CARDS for use in [*uses.values(), *guesses.values()]):
        (guesses if header.cells else uses)[worded[0]] = Use.TEXT
        doubt = Certainty.GUESSED if named and others == worded else doubt
    rest = decisions.answer(Question(Topic.COLUMN))
    return {
        at: decisions.decide(
            collector.column(column_letter(at)),
            uses.get(at) or rest or guesses[at],
            Certainty.SURE if at in uses or rest else doubt,
            _MENU,
            excerpt(header.cell(at) or cells[at][0], 40),
        )
        for at in sorted(cells)
    }


def _by_headings(header: Row, body: Sequence[Row], cells: dict[int, list[str]]) -> dict[int, str]:
    uses: dict[int, str] = {at: use for at in cells if (use := use_of(header.cell(at)))}
    of_kinds = None if Use.KIND in uses.values() else _kinds_column(body)
    if of_kinds is not None and uses.get(of_kinds, Use.TEXT) == Use.TEXT:
        uses[of_kinds] = Use.KIND
    # Of "Card" and "Text", only the likelier heading is taken at its word.
    for use, headings in HEADINGS.items():
        ranks = {at: headings.index(word) for at in uses if (word := label(header.cell(at))) in headings}
        ranks = {at: rank for at, rank in ranks.items() if uses[at] == use}
        uses = {at: each for at, each in uses.items() if at not in ranks or ranks[at] == min(ranks.values())}
    first = min(cells, default=0)
    numbers = [whole_number(cell) for cell in cells.get(first, ())]
    if len(numbers) > 1 and numbers in ([*range(len(numbers))], [*range(1, len(numbers) + 1)]):
        uses.setdefault(first, Use.DROP)  # it only counts the rows
    return uses


def _kind_mentioned(heading: str) -> str:
    kinds = {kind for kind in Kind for word in label(heading).split() if word in _NAMES[kind]}
    return kinds.pop() if len(kinds) == 1 and not is_about_cards(heading) else Use.DROP


def _follow_flags(
    header: Row, cells: dict[int, list[str]], uses: dict[int, str], collector: Collector
) -> None:
    """The command can also point at the column for a use, as in `--text-column B`."""
    columns = {column_letter(at): at for at in sorted(cells)}
    options = [Option(letter, header.cell(at).strip()) for letter, at in columns.items()]
    for topic, use in _POINTED_AT.items():
        question = Question(topic, collector.sheet)
        if not collector.decisions.answer(question):
            continue
        otherwise = Option(EACH if use is Use.TEXT else NONE)
        code = collector.decisions.decide(question, "", Certainty.ANSWERED, [*options, otherwise])
        for at in cells:
            numbers = all(whole_number(cell) is not None for cell in cells[at])
            passed_over = (use is Use.TEXT and code != EACH) or (use is Use.COPIES and numbers)
            if at == columns.get(code):
                uses[at] = use
            elif uses.get(at) == use or (passed_over and uses.get(at, Use.TEXT) in HOLDS_CARDS):
                uses[at] = Use.DROP
