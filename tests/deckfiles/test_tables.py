"""Tables as people save, paste and type them."""

import pytest

from deckfiles.files import asked, cards, kept, lost, with_columns
from storytable_web.storytime.deckfiles import Answers, Question, Topic, read_deck

THREE = ["stage I met _____, twice.", "end I left.", "filler a yak"]

ORDINARY = {
    "sep line": "sep=;\nkind;text\nstage;I met __, twice.\nend;I left.\nfiller;a yak",
    "padded and offset": ";;;\n;Our deck;;\n;;;\n; Card Type ;Card text;\n;Stage;I met __, twice.;\n;;;\n"
    ";END;I left.;\n;fillers;a yak;\n;;;",
    "unquoted comma": "kind,text\nstage,I met __, twice.\nend,I left.\nfiller,a yak",
    "unquoted comma, no header": "stage,I met __, twice.\nend,I left.\nfiller,a yak",
    "unquoted comma, text first": "I met __, twice.,stage\nI left.,end\na yak,filler",
    "unquoted comma, then copies": "kind,text,qty\nstage,I met __, twice.,1\nend,I left.,1\nfiller,a yak,",
    "a column with no heading": "kind,text\nstage,I met __, twice.,Ada\nend,I left.,Bo\nfiller,a yak,Cy",
    "blocks under new headings": "Stages;Ends\nI met __, twice.;I left.\nFillers;Bridges\na yak;",
    "hints and counts": "Stages;Ends;Fillers\n(first);(last);(nouns)\nI met __, twice.;I left.;a yak\n1;1;1",
    "spaces after commas": 'kind, text\nstage, "I met __, twice."\nend, I left.\nfiller, a yak',
    "spaces and no quotes": "stage, I met __, twice.\nend, I left.\nfiller, a yak",
    "line break in a cell": 'kind\ttext\nstage\t"I met __,\r\ntwice."\nend\tI left.\nfiller\ta yak',
    "pasted, with a break and no header": 'stage\t"I met __,\ntwice."\nend\tI left.\nfiller\ta yak\n',
    "numbered rows": "1;stage;I met __, twice.\n2;end;I left.\n3;filler;a yak",
    "numbers after": "stage;I met __, twice.;1\nend;I left.;2\nfiller;a yak;3",
    "card is a number": "Card;Type;Text\n1;stage;I met __, twice.\n2;end;I left.\n3;filler;a yak",
    "card is the kind": "Card;Text\nstage;I met __, twice.\nend;I left.\nfiller;a yak",
    "Spanish headings": "Tipo;Texto\nstage;I met __, twice.\nend;I left.\nfiller;a yak",
    "a form's answers": "Timestamp\tYour name\tWhich kind of card is it?\tWrite it here\n"
    "2026/03/02 9:14:05 am GMT\tAda\tStage (opens a story)\tI met __, twice.\n"
    "2026/03/02 9:14:09 am GMT\tBo\tEnding\tI left.\n2026/03/02 9:15:00 am GMT\tCy\tFiller card\ta yak",
    "two tables joined": "kind;text\nstage;I met __, twice.\n\ufeffKind;Text\nend;I left.\nfiller;a yak",
    "header sorted into the middle": "stage;I met __, twice.\nend;I left.\nkind;text\nfiller;a yak",
    "total and comment": "kind;text;count\n# mine\nstage;I met __, twice.;1\nend;I left.;1\n"
    "filler;a yak;1\nTotal;;3",
    "instructions above": "Homework;\nType ___ for a blank;\nkind;text\nstage;I met __, twice.\nend;I left.\n"
    "filler;a yak",
    "kinds filled in ahead": "kind;text\nstage;I met __, twice.\nend;I left.\nfiller;a yak\n"
    + "filler;\n" * 9,
    "section rows": "Stages;\n;I met __, twice.\nEnds;\n;I left.\nFillers;\n;a yak",
    "Markdown": "| Kind | Text |\n|---|:--|\n| **Stage** | I met \\_\\_\\_, twice. |\n| End | I left. |\n"
    "| Filler | a yak |",
    "fenced": '```csv\nkind,text\nstage,"I met __, twice."\nend,I left.\nfiller,a yak\n```\n',
    "opened in one column and saved": 'kind,text\n"stage,""I met __, twice."""\nend,I left.\nfiller,a yak',
    "every row quoted whole": '"kind,text"\n"stage,""I met __, twice."""\n"end,I left."\n"filler,a yak"',
    "one column, padded": 'kind,text;\n"stage,""I met __, twice.""";\nend,I left.;\nfiller,a yak;',
    "a list saved as CSV": 'Stages\n"I met __, twice."\nEnds\nI left.\nFillers\na yak',
    "a list saved with padding": 'Stages,,\n"I met __, twice.",,\n,,\nEnds,,\nI left.,,\nFillers,,\na yak,,',
    "prefixes saved as CSV": '"Stage: I met __, twice."\nEnd: I left.\nFiller: a yak',
    "column per kind": "Week 3\n#\tStage(s)\tENDS (1)\tFiller cards\tNotes\n"
    "1\tI met __, twice.\tI left.\ta yak\tok",
    "a million empty rows": "kind;text\nstage;I met __, twice.\nend;I left.\nfiller;a yak\n" + ";\n" * 2**20,
}


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_table_reads_like_a_clean_one(name):
    assert cards(ORDINARY[name]) == THREE


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('kind,text\nbridge,"Not again," I said to _.', ['bridge "Not again," I said to _____.']),
        ('bridge\t"Oh," I said.\nend\tIt was 12" long.', ['bridge "Oh," I said.', 'end It was 12" long.']),
        ("kind,text\nfiller,1,000 bees", ["filler 1,000 bees"]),
        ('kind,text\nbridge,I said, "Oh."', ['bridge I said, "Oh."']),
        ('kind, text\nbridge, I said, "Oh, no."', ['bridge I said, "Oh, no."']),
        ("Fillers;Written by\na yak;Ada\na gnu;Bo", ["filler a yak", "filler a gnu"]),
        ("stage,Well, well, well.", ["stage Well, well, well."]),
        ("kind,text\nfiller,<b>A &amp; B.</b>", ["filler <b>A &amp; B.</b>"]),
        ("filler,bridges\nfiller,42\nfiller,text", ["filler bridges", "filler 42", "filler text"]),
        ("filler\ta;b\n", ["filler a;b"]),
        ("kind;text\nend;Stage: left, End: right.", ["end Stage: left, End: right."]),
        ("kind,text\nfiller,'=1+1\nfiller,'tis a yak", ["filler =1+1", "filler 'tis a yak"]),
    ],
)
def test_text_stays_as_typed(source, expected):
    assert cards(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "kind;text;Qty\nfiller;a yak;2,0\nend;Bye.;\nend;Never.;0",
        "Copies,Card,Type\nx2,a yak,filler\n 1 ,Bye.,end",
        "Fillers,Count,Ends,Count\na yak,2,Bye.,1",
    ],
)
def test_copies(source):
    assert cards(source) == ["filler a yak", "filler a yak", "end Bye."]


def test_a_kind_written_once_for_a_run_of_cards_is_carried_down_when_asked():
    source = "kind,text\nend,Bye.\n,So long.\nfiller,a yak\n,a gnu"
    assert asked(read_deck(source)) == ["no-kind"]
    preview = read_deck(source, answers=Answers({Question(Topic.NO_KIND): "above"}))
    assert kept(preview) == ["end Bye.", "end So long.", "filler a yak", "filler a gnu"]
    assert [note.place for note in preview.notes()] == ["Row 3", "Row 5"]


@pytest.mark.parametrize(
    ("source", "place", "reason"),
    [
        ("villain,a heron\nend,Bye.", "Row 1", "“villain” is not a kind"),
        ("stgae,Hello.\nend,Bye.", "Row 1", "“stgae” is not a kind"),
        ("kind,text\nend,Bye.\n,a heron", "Row 3", "has no kind"),
        ('kind,text\n\nend,"Bye\n."\nfiller,a ___', "Row 4", "Filler cannot have a blank"),
        ("kind,text\nend,Bye.\nstage,_ _ a _ b _ c _.", "Row 3", "5 blanks, and the limit is 4"),
        ("kind,text\nend,Bye.\nfiller," + "y" * 301, "Row 3", "301 characters, and the limit is 300"),
        ("kind,text,qty\nend,Bye.,1\nfiller,a yak,lots", "Row 3", "not “lots”"),
        ("kind,text,qty\nend,Bye.,1\nfiller,a yak,-1", "Row 3", "not “-1”"),
        ("kind;text;qty\nend;Bye.;1\nfiller;a yak;1,5", "Row 3", "not “1,5”"),
        ("kind,text\nend,Bye.\nfiller,#NAME?", "Row 3", "shows an error"),
        ('kind,text\nstage,"I met\nend,Bye.', "Row 2", "never closed"),
        ('kind,text\nstage,"I met\nend,Bye.\nvillain,12"', "Row 2", "never closed"),
        ('kind,text\nend,Bye.\nstage,"I met __, and th', "Row 3", "cut short"),
        ("kind;text;notes\nend;Bye.;\nstage;;I met __.", "Row 3", "not in the same column"),
    ],
)
def test_a_card_that_cannot_be_read_is_reported_with_its_place(source, place, reason):
    preview = read_deck(source)
    assert [text.replace(" .", ".") for text in kept(preview)] == ["end Bye."]
    assert lost(preview)[0][0] == place
    assert reason in lost(preview)[0][1]


@pytest.mark.parametrize(
    ("source", "uses", "expected"),
    [
        ("Who;Text;Kind\nAda;a yak;filler", {"A": "drop"}, ["filler a yak"]),
        ("Ada\tfiller\ta yak\nBo\tend\tBye.", {"A": "drop", "C": "text"}, ["filler a yak", "end Bye."]),
        ("filler\ta yak\t2\nend\tBye.\t1", {"C": "copies"}, ["filler a yak", "filler a yak", "end Bye."]),
        ("Stages,Brigdes,Ends\n,I ran.,Bye.", {"B": "bridge"}, ["bridge I ran.", "end Bye."]),
        ("Ends;Bye.;So long.", {"B": "text", "C": "text"}, ["end Bye.", "end So long."]),
        ("Name,Write a Filler here\nAda,a yak", {"A": "drop", "B": "filler"}, ["filler a yak"]),
        ("Name,Filler\nAda,bridges", {"A": "drop"}, ["filler bridges"]),
    ],
)
def test_a_column_whose_heading_does_not_say_is_asked_about(source, uses, expected):
    assert asked(read_deck(source)) == [f"column {letter}" for letter in uses]
    preview = with_columns(source, **uses)
    assert (kept(preview), preview.all_clear()) == (expected, True)


def test_each_of_two_tables_side_by_side_has_its_own_kinds():
    assert cards("kind,text,,kind,text\nend,Bye.,,filler,a yak") == ["end Bye.", "filler a yak"]


def test_a_typed_comma_is_mended_however_far_down_it_is():
    assert cards("kind,text\n" + "end,Bye.\n" * 300 + "end,Well, bye.")[-1] == "end Well, bye."


PLAIN = ["stage I met _____.", "bridge It rained; we ran.", "end We went home.", "filler a yak"]
WITH_COMMAS = [
    "stage On Monday, I met _____.",
    "bridge Then, to my horror, it rained.",
    "bridge “Not again,” said _____.",
    "end Well, that was that.",
    "filler a tall, sad yak",
    "filler about 1,000 geese",
]


@pytest.mark.parametrize("header", [False, True])
@pytest.mark.parametrize(("plain", "with_commas"), [(9, 1), (3, 2), (1, 3), (1, 50), (0, 2)])
@pytest.mark.parametrize(
    "row", ["{0},{1}", "{0}, {1}", "{0};{1}", "{0}\t{1}", "{1}\t{0}", "{1},{0}", "{1}, {0}", "{1};{0}"]
)
def test_cards_survive_being_typed_with_no_quoting_however_many_hold_commas(header, plain, with_commas, row):
    typed = WITH_COMMAS * with_commas + PLAIN * plain
    lines = [row.format("kind", "text")] * header + [row.format(*card.split(" ", 1)) for card in typed]
    assert cards("\n".join(lines)) == typed
