"""`storytable deck check` and `storytable deck convert`."""

import argparse
import io
import json
import sys

import pytest

from deckfiles.files import ATTIC, SAMPLES
from storytable import storytime as st
from storytable_web.storytime.deckfiles.commands import add_to

EUROPE = SAMPLES / "same" / "excel-europe.csv"
UNKNOWN_KIND = SAMPLES / "refused" / "unknown-kind.csv"


@pytest.fixture
def deck_command(monkeypatch):
    def run(*words, encoding="utf-8", stdin=b""):
        streams = [io.TextIOWrapper(io.BytesIO(raw), encoding) for raw in (stdin, b"", b"")]
        parser = argparse.ArgumentParser()
        add_to(parser.add_subparsers())
        args = parser.parse_args(["deck", *map(str, words)])
        with monkeypatch.context() as patch:
            for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
                patch.setattr(sys, name, stream)
            code = args.run(args)
        return code, *[stream.buffer.getvalue().decode(encoding) for stream in streams[1:]]

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252", "cp437"])
def test_convert_prints_only_json_that_means_the_same_on_any_terminal(deck_command, encoding):
    code, out, err = deck_command("convert", EUROPE, encoding=encoding)
    assert (code, st.load_deck(out.encode(encoding).decode()).cards) == (0, ATTIC.cards)
    assert "--alphabet windows-1252" in err


def test_convert_reads_standard_input(deck_command):
    _, out, _ = deck_command("convert", "-", stdin="Filler: 👩‍🔬".encode(), encoding="ascii")
    assert st.load_deck(out).cards[0].text == "👩‍🔬"


def test_convert_fails_on_a_lost_card_unless_told_to_skip_it(deck_command):
    code, out, err = deck_command("convert", UNKNOWN_KIND)
    assert (code, out, "Row 3" in err, "villain" in err) == (1, "", True, True)
    code, out, err = deck_command("convert", UNKNOWN_KIND, "--skip-bad")
    assert (code, len(st.load_deck(out).cards), "Row 3" in err) == (0, 2, True)


@pytest.mark.parametrize("command", ["check", "convert"])
@pytest.mark.parametrize("path", [SAMPLES, SAMPLES / "absent.csv", SAMPLES / "refused" / "cut-off.json"])
def test_a_problem_is_one_line_on_stderr(deck_command, command, path):
    code, out, err = deck_command(command, path)
    assert (code, out, err.count("\n"), path.name in err) == (1, "", 1, True)


def test_packs_are_picked_by_name(deck_command):
    packs = [
        {"name": name, "white": [f"{name}s"] * size} for name, size in (("Yak", 1), ("Gnu", 2), ("Ant", 4998))
    ]
    stdin = json.dumps(packs).encode()
    _, out, _ = deck_command("convert", "-", "--pack", "gnu", "--pack", "Yak", stdin=stdin)
    assert [card.text for card in st.load_deck(out).cards] == ["Yaks", "Gnus", "Gnus"]
    for words, cause in (((), "limit for a deck is 5,000"), (("--pack", "Owl"), "no pack called “Owl”")):
        code, out, err = deck_command("convert", "-", *words, stdin=stdin)
        assert (code, out, cause in err, "Gnu (2 cards)" in err) == (1, "", True, True)


EACH_KIND = ["stage", "bridge", "end", "filler"]
SETTLED = {
    "empty-card.txt": ("--kind Villain=drop --no-kind drop", ["stage", "end", "filler"]),
    "misspelt-heading.txt": ("--kind brigde=Bridge", EACH_KIND),
    "forgotten-kind.csv": ("--mend 3=Filler: --drop 6", ["stage", "filler", "bridge", "end", "filler"]),
    "own-kind-names.csv": (
        "--kind Começo=stage --kind Meio=bridge --kind Fim=end --kind Recheio=filler",
        EACH_KIND,
    ),
    "names-column.csv": ("--column name=drop --column C=text", ["filler"] * 3),
    "no-kinds.txt": ("--no-kind filler", ["filler"] * 3),
    "Bridges.csv": ("--column B=drop", ["bridge"] * 3),
}


@pytest.mark.parametrize("name", SETTLED)
def test_an_unclear_file_fails_with_a_flag_that_settles_it(deck_command, name):
    flags, kinds = SETTLED[name]
    code, out, err = deck_command("convert", SAMPLES / "unclear" / name)
    assert (code, out, "Unclear" in err, flags.split()[0].replace("--mend", "--no-kind") in err) == (
        1,
        "",
        True,
        True,
    )
    code, out, _ = deck_command("convert", SAMPLES / "unclear" / name, *flags.split())
    assert (code, [card.kind for card in st.load_deck(out).cards]) == (0, kinds)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--column Z=drop", "no column “Z”"),
        ("--column B=yes", "Choose from: stage"),
        ("--copies-column Z", "Choose from: A, B, none"),
        ("--drop 9", "no card at “9”"),
    ],
)
def test_flags_that_settle_nothing_print_no_cards(deck_command, flags, cause):
    code, out, err = deck_command("convert", SAMPLES / "unclear" / "Bridges.csv", *flags.split())
    assert (code, out, cause in err) == (1, "", True)


@pytest.mark.parametrize(
    ("name", "text"), [("polish", "gęś w żółtych kaloszach"), ("russian", "очень серьёзного гуся")]
)
def test_an_old_alphabet_is_detected_and_can_be_overruled(deck_command, name, text):
    path = SAMPLES / "unclear" / f"{name}.csv"
    code, out, err = deck_command("convert", path)
    assert (code, text in out, "--alphabet windows-125" in err) == (0, True, True)
    code, out, err = deck_command("convert", path, "--alphabet", "KOI8-R")
    assert (code, text in out, "--alphabet" in err) == (0, False, False)


@pytest.mark.parametrize(
    ("name", "flags", "texts"),
    [
        ("unclear/Bridges.csv", "--copies-column none", 3),
        ("unclear/Bridges.csv", "--copies-column B", 4),
        ("unclear/names-column.csv", "--text-column Idea", 3),
        ("unclear/names-column.csv", "--text-column C --kind-column none --no-kind filler", 3),
        ("forms/name-and-filler.csv", "--skip-bad", 3),
        ("same/column-per-kind.csv", "--text-column each", 6),
        ("more/sheet-per-kind.xlsx", "--column Ends!Pupil=drop", 4),
    ],
)
def test_a_flag_may_point_at_the_column_for_a_use(deck_command, name, flags, texts):
    code, out, _ = deck_command("convert", SAMPLES / name, *flags.split())
    assert (code, len(st.load_deck(out).cards), "Pupil" in out) == (0, texts, False)


def test_skipping_never_passes_over_a_doubt_that_could_make_wrong_cards(deck_command):
    assert deck_command("convert", SAMPLES / "unclear/names-column.csv", "--skip-bad")[:2] == (1, "")


@pytest.mark.parametrize(
    ("name", "flags", "kinds"),
    [
        ("name-and-filler.csv", "--column A=drop", ["filler"] * 3),
        ("question-per-kind.csv", "--column drop", EACH_KIND * 2),
        ("two-filler-columns.csv", "--column Name=drop", [*EACH_KIND, "filler"] * 2),
        ("shifted-cell.csv", "--column drop --mend 3=Filler:cats", ["stage", "filler", "end"]),
        ("first-line-no-kind.txt", "--no-kind drop", ["stage", "end", "filler"]),
        ("unknown-label.txt", "--kind Villain=drop", ["filler", "stage"]),
    ],
)
def test_a_class_s_form_fails_until_all_of_it_is_used_or_set_aside(deck_command, name, flags, kinds):
    code, out, err = deck_command("convert", SAMPLES / "forms" / name)
    assert (code, out, f"Add {flags.split()[0]} " in err) == (1, "", True)
    code, out, _ = deck_command("convert", SAMPLES / "forms" / name, *flags.split())
    assert (code, [card.kind for card in st.load_deck(out).cards], "Pupil" in out) == (0, kinds, False)


def test_check_prints_the_report(deck_command):
    code, out, err = deck_command(
        "check", "-", stdin="Deck: Zoë’s\nStage: I met a __.".encode(), encoding="ascii"
    )
    assert (code, err) == (0, "")
    assert out.startswith("Zo\\xeb's: 1 card\n")
    for words in ("To add: 2 Bridges, 1 End and 2 Fillers.", "needs an End", 'Take out "a" before the blank'):
        assert words in out


def test_check_still_reports_on_a_file_with_a_lost_card_but_fails(deck_command):
    code, out, err = deck_command("check", UNKNOWN_KIND)
    assert (code, "2 cards" in out, "Row 3" in err) == (1, True, True)
