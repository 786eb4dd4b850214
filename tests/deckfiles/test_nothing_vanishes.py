"""Every filled cell or line ends in a card, or is set aside where the user can see it."""

import re
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as some

from storytable import StorytableError
from storytable_web.storytime.deckfiles import Answers, Certainty, Question, read_deck
from storytable_web.storytime.deckfiles.cells import column_letter

# Each @ becomes a word that is nowhere else in the file.
HEADINGS = [
    "Kind",
    "Text",
    "Card",
    "Filler",
    "Your Stage",
    "Name",
    "Qty",
    "Short",
    "Picture",
    "Deck name",
    "@",
    "",
]
CELLS = ["a @", "a @", "I met @ and __.", "@", "Filler", "End", "2", "", ""]
LINES = [
    *("Filler: a @", "Stage: I met @ and __.", "Fillers: a @", "@: a @", "Title: @", "By: @", "Language: @"),
    *("a @", "- a @", "I woke @.", "Our @", "  and @", "  Short: @", "# @", "### @", "@:", "a @, a @"),
    *("Fillers", "## Ends", "Bridge:", "Stages - @", "Brigdes", ""),
]
WORD = re.compile("zq[a-z]{2}x")


def table(header, rows, separator):
    return "\n".join(separator.join(row) for row in [header, *rows])


TABLES = some.builds(
    table,
    some.lists(some.sampled_from(HEADINGS), max_size=4),
    some.lists(some.lists(some.sampled_from(CELLS), max_size=4), min_size=1, max_size=5),
    some.sampled_from(",;\t"),
)
LISTS = some.lists(some.sampled_from(LINES), min_size=1, max_size=8).map("\n".join)


def unseen(text, preview):
    shown = [
        preview.name,
        *preview.notes(),
        *preview.entries(),
        *[each.question for each in preview.decisions],
    ]
    decisions = {each.question: each for each in preview.decisions}
    for grid in preview.packs[0].grids:
        shown.append(grid.header)
        for at in grid.columns:
            column = decisions[Question.column("", column_letter(at))]
            # Only the user can set a column of words aside.
            if column.choice == "drop" and column.certainty is not Certainty.SURE:
                shown += [row.cell(at) for row in grid.rows]
    return set(WORD.findall(text)) - set(WORD.findall(repr(shown)))


@settings(max_examples=600, derandomize=True)
@given(TABLES | LISTS, some.sampled_from(["", "Fillers.csv"]), some.randoms(use_true_random=True))
def test_whatever_is_answered_nothing_vanishes(pattern, file_name, chance):
    numbers = count()
    text = re.sub("@", lambda _: "zq{:c}{:c}x".format(*[97 + n for n in divmod(next(numbers), 26)]), pattern)
    answers = Answers()
    for _ in range(4):
        try:
            preview = read_deck(text, file_name, answers)
        except StorytableError as error:
            assert re.match("No cards|There are no cards|.* is not a choice", str(error))
            return
        assert not preview.size or unseen(text, preview) == set()
        if preview.all_clear():
            assert all(entry.fate != "left-out" for entry in preview.entries())
        if not (doubts := [each for each in preview.decisions if each.is_open]):
            return
        decision = chance.choice(doubts)
        answers = answers.changing(decision.question, chance.choice(decision.options).code)
