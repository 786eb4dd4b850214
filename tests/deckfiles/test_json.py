"""Our own JSON, other programs' decks, and JSON5."""

import json

import json5
import pytest
from hypothesis import given
from hypothesis import strategies as some

from deckfiles.files import cards, kept, lost
from storytable import StorytableError
from storytable_web.storytime.deckfiles import read_deck
from storytable_web.storytime.deckfiles.loose_json import parse_loose_json

WHITE, BLACK = ["A yak.", "The gnu.", "Owls."], [{"text": "I met _.", "pick": 1}]
PACKS = [{"name": "Farm", "white": [0], "black": [0]}, {"name": "Zoo", "white": [1, 2], "black": []}]
FULL = [
    {
        "name": pack["name"],
        "white": [{"text": WHITE[at]} for at in pack["white"]],
        "black": [BLACK[at] for at in pack["black"]],
    }
    for pack in PACKS
]


@pytest.mark.parametrize(
    "data",
    [
        {"white": WHITE, "black": BLACK, "packs": PACKS},
        {"white": WHITE, "black": BLACK, "packs": dict(zip("fz", PACKS, strict=True))},
        FULL,
        dict(zip("fz", FULL, strict=True)),
    ],
)
def test_packs_can_be_picked(data):
    preview = read_deck(json.dumps(data), "animals.json")
    assert [pack.name for pack in preview.packs] == ["Farm", "Zoo"]
    assert kept(preview) == ["bridge I met _____.", "filler a yak", "filler the gnu", "filler Owls"]
    assert (preview.deck().name, preview.deck([1]).name, len(preview.deck([1]).cards)) == (
        "animals",
        "Zoo",
        2,
    )
    with pytest.raises(StorytableError, match="at least one pack"):
        preview.deck([])


def test_a_file_may_hold_more_than_a_deck_can():
    packs = [{"name": f"P{n}", "white": list(range(n * 140, n * 140 + 140))} for n in range(205)]
    preview = read_deck(json.dumps({"white": [f"Yak {n}." for n in range(28_700)], "packs": packs}))
    assert (preview.size, len(preview.deck(range(35)).cards)) == (28_700, 4900)
    with pytest.raises(StorytableError, match=r"28,700 cards.*5,000"):
        preview.deck()


def test_cards_in_no_pack_are_offered_and_missing_ones_are_reported():
    preview = read_deck(json.dumps({"white": WHITE, "packs": [{"name": "Farm", "white": [0, 7, -1]}]}))
    assert [(pack.name, len(pack.cards)) for pack in preview.packs] == [("Farm", 1), ("Cards in no pack", 2)]
    assert [place for place, _ in lost(preview)] == ["Pack “Farm”, answer 2", "Pack “Farm”, answer 3"]


@pytest.mark.parametrize(
    ("data", "card"),
    [
        ({"blacks": [{"text": "One<br>two<BR /><i>_</i>&trade;"}]}, "bridge One two _____™"),
        ({"deck": {"whites": [{"text": "An <i>owl</i>. "}]}}, "filler an owl"),
        ({"white": ["R&D &notes &lt;i&gt; x < y"]}, "filler R&D &notes <i> x < y"),
        ({"white": ["Anteaters!"]}, "filler Anteaters!"),
        ({"black": [{"text": "Who did it?", "pick": 1}]}, "bridge Who did it?"),
        ({"calls": [{"text": ["", "", "!"]}]}, "bridge _____ _____!"),
        ({"calls": [[["I ", {"text": "am", "style": "Em"}], [{"style": "Em"}, "."]]]}, "bridge I am _____."),
    ],
)
def test_prompts_and_answers_become_plain_cards(data, card):
    assert cards(json.dumps(data)) == [card]


def test_an_entry_that_makes_no_card_is_reported():
    preview = read_deck(json.dumps({"calls": [7, [[None]]], "responses": ["a yak", "a ___", {}]}))
    assert [place for place, _ in lost(preview)] == ["Prompt 1", "Prompt 2", "Answer 2", "Answer 3"]


def test_one_bad_card_in_our_own_file_does_not_cost_the_rest():
    entries = [{"kind": "End ", "text": "Bye."}, {"kind": "villain", "text": "x"}, {"text": "x"}, None]
    for data in (entries, {"cards": entries}, {"format": "storytable/deck", "version": 1, "cards": entries}):
        preview = read_deck(json.dumps(data))
        assert kept(preview) == ["end Bye."]
        assert [place for place, _ in lost(preview)] == ["Card 2", "Card 3", "Card 4"]


def test_another_storytable_document_is_named():
    with pytest.raises(StorytableError, match=r"Expected: Deck.*storytable/game"):
        read_deck('{"format": "storytable/game", "version": 1, "deck": {"white": []}}')


def test_a_mistake_in_json5_is_given_its_own_line():
    with pytest.raises(StorytableError, match="line 4"):
        read_deck("/* one\ntwo */ {responses: [\n'a', // it's [fine\n'b' 'c']}")


def test_json5_reads_as_the_json5_package_reads_it():
    text = r"""// it's a "deck" [
    {$a_1: 'it\'s "so" // not /* a */ comment,]', "b": "\x41\u00e9\ud83d\ude00\q\
more", é /* , */ : [0x1F, .5, 5., +1, -2e3, true, null, /* last */ ], true: {},
    } // the end"""
    expected = json.loads(json.dumps(json5.loads(text)))  # this joins the halves of the emoji
    assert parse_loose_json(text) == expected


TEXTS = some.text("a_ '\"\\/*,:[]{}\né😀", max_size=8)
VALUES = some.recursive(
    some.none() | some.booleans() | some.integers() | TEXTS,
    lambda inner: some.lists(inner, max_size=3) | some.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)


@given(VALUES, some.sampled_from(list(json5.QuoteStyle)))
def test_whatever_the_json5_package_writes_is_read_back(value, quotes):
    assert parse_loose_json(json5.dumps([value], indent=1, quote_style=quotes)) == [value]
