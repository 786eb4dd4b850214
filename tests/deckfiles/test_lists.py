"""Plain text, as typed or copied from a document."""

import pytest

from deckfiles.files import cards, kept, lost
from storytable_web.storytime.deckfiles import read_deck

THREE = ["stage I met _____, twice.", "end I left.", "filler a yak"]

ORDINARY = {
    "loose prefixes": "  STAGE :I met __, twice.  \n\nend:\tI left.\nFiller：a yak",
    "dashes": "Stage - I met __, twice.\nEnd – I left.\nFiller — a yak",
    "numbered prefixes": "1. Stage 1: I met __, twice.\n2) End 1: I left.\n(3) Filler 1: a yak",
    "bold prefixes": "- **Stage:** I met __, twice.\n- **End**: I left.\n* Filler: a yak",
    "Markdown": "# Our deck\n\n## Stages (1)\n### Ada\n* I met \\_\\_, twice.\n---\n**Ends**\n+ I left.\n"
    "__Fillers__\n- [ ] a yak",
    "underlined": "STAGE CARDS\n===========\nI met __, twice.\n\nEndings\n-------\nI left.\n\n"
    "Filler(s):\na yak",
    "brackets": "[Stages]\nI met [Blank], twice.\n[Ends]\nI left.\n[Fillers]\na yak",
    "from Word": "Stages\n\uf0b7\tI met __, twice.\nEnds\n1.\tI left.\nFillers\no\ta yak",
    "tab after a number": "Stages\n1\tI met __, twice.\nEnds\na)\tI left.\nFillers\n•a yak",
    "tight dashes": "Stages\n-I met __, twice.\nEnds\n-I left.\nFillers\n-a yak",
    "an outline": "1. Stages\n   1. I met __, twice.\n2. Ends\n   - I left.\n3. Fillers\n   a yak",
    "wrapped": "Stages\n- I met __,\n  twice.\nEnds\n- I left.\nFillers\n- a yak",
    "a title that lists the kinds": "Stages, Ends, Fillers\nStages\nI met __, twice.\nEnds\nI left.\n"
    "Fillers\na yak",
    "explained headings": "Stages – to open\nI met __, twice.\nEnds – to close\nI left.\n"
    "Fillers (nouns, please)\na yak",
    "a worksheet": "[2026] 7B\nWrite __ for a blank.\nOur Stages\n1. I met __, twice.\n2.\nThe Ends\n"
    "- I left.\n-\n"
    "My Fillers\n• a yak\n•",
    "both ways at once": "Stages\nI met __, twice.\nEnd: I left.\nFillers: a yak",
    "a broken line": "Stage: I met _ _ _ _, twice.\nEnd: I left.\nFiller: a yak",
    "odd spaces": "Stage:\xa0I met\u2009__, twice.\u200b\r\nEnd: I left.\r\n\r\nFiller: a  yak\r\n\x1a",
}


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_list_reads_like_a_clean_one(name):
    assert cards(ORDINARY[name]) == THREE


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        *[("End", text) for text in ("The End", "End!", "_____ ends.", "1984. What a year.", "3.5 stars.")],
        *[
            ("End", text)
            for text in ("My moral: hide.", '"Bye."', '"Bye," I said.', "Bridge - closed.", "I ran, end")
        ],
        *[
            ("Filler", text)
            for text in (
                "9 bridges",
                "the bridges",
                "stage fright",
                "-40 degrees",
                "#1 fan",
                "<i>snake_case</i>",
            )
        ],
    ],
)
def test_a_card_that_looks_like_something_else_is_a_card(kind, text):
    assert cards(f"Stages\nHello.\n{kind}s\n{text}\nmore") == [
        "stage Hello.",
        f"{kind.lower()} {text}",
        f"{kind.lower()} more",
    ]


def test_a_filler_may_be_the_name_of_a_kind():
    assert cards("Bridges\nI ran.\nFillers\nbridges\n- stages") == [
        "bridge I ran.",
        "filler bridges",
        "filler stages",
    ]


@pytest.mark.parametrize(
    ("source", "place", "reason"),
    [
        ("End: Bye.\n\nVillain: a heron", "Line 3", "“Villain” is not a kind"),
        ("Villain: a heron\nEnd: Bye.", "Line 1", "“Villain” is not a kind"),
        ("Ends\nBye.\nVillain: a heron", "Line 3", "“Villain” is not a kind"),
        ("Ends\nBye.\n\nVillains\na heron", "Line 5", "“Villains” is not a kind"),
        ("I woke up.\nEnd: Bye.", "Line 1", "no kind"),
        ("End: Bye.\na heron", "Line 2", "no kind"),
        ("I met __.\nEnds\nBye.", "Line 1", "no kind"),
        ("Ends\nBye.\nVillains:\na heron", "Line 4", "“Villains” is not a kind"),
        ("# Ends\nBye.\n# Villains\na heron", "Line 4", "“Villains” is not a kind"),
        ("Ends\n- Bye.\n\nVillains\n- a heron", "Line 5", "“Villains” is not a kind"),
        ("Ends\nBye.\nFilers\na heron", "Line 4", "“Filers” is not a kind"),
    ],
)
def test_a_card_of_no_known_kind_is_reported_with_its_line(source, place, reason):
    preview = read_deck(source)
    assert kept(preview) == ["end Bye."]
    ((found, why),) = lost(preview)
    assert (found, reason in why) == (place, True)


def test_a_bare_list_needs_a_kind_which_its_file_name_can_give():
    assert cards("a yak\na gnu", "Fillers.txt") == ["filler a yak", "filler a gnu"]
    assert [one.question.topic for one in read_deck("a yak\na gnu", "animals.txt").unclear] == ["no-kind"]
