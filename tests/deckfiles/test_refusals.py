"""Limits, files of other kinds, and damage."""

import json
import zipfile
from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from deckfiles.files import SAMPLES
from storytable import StorytableError
from storytable_web.storytime.deckfiles import read_deck


def archive(name, content="x"):
    with zipfile.ZipFile(raw := BytesIO(), "w") as zipped:
        zipped.writestr(name, content)
    return raw.getvalue()


def ours(name, count):
    cards = [{"kind": "end", "text": "Bye."}] * count
    return json.dumps({"format": "storytable/deck", "version": 1, "name": name, "cards": cards})


REFUSED = {
    "20 MB": (lambda: b" " * (20 * 2**20 + 1), "limit of 20 MB"),
    "rows": (lambda: "end,Bye.\n" * 6000, "Row 5001.*limit of 5,000 cards"),
    "a million rows": (lambda: "end,\n" * 1_000_000, "50,000 lines.*limit of 5,000 cards"),
    "lines": (lambda: "Ends\n" + "Bye.\n" * 5001, "Line 5002.*limit of 5,000 cards"),
    "copies": (lambda: "kind,text,qty\nend,Bye.,999999999999", "Row 2.*limit of 5,000 cards"),
    "bad rows": (lambda: "kind,text\n" + "a,b\n" * 30_000, "5,000 cards.*Row 2"),
    "our cards": (lambda: ours("Many", 5001), "5,001 cards, and the limit is 5,000"),
    "answers": (lambda: json.dumps({"white": ["a"] * 5001}), "5,001 cards, and the limit is 5,000"),
    "name": (lambda: ours("n" * 61, 1), "61 characters, and the limit is 60"),
    "one long card": (lambda: "End: " + "y" * 1_000_000, "Line 1.*limit is 300"),
    "nested JSON": (lambda: "[" * 100_000 + "]" * 100_000, "limit of 64 levels"),
    "nested JSON5": (lambda: '// "\n' + "{a:" * 5000 + "1" + "}" * 5000, "limit of 64 levels"),
    "empty": (lambda: b"\xef\xbb\xbf \r\n", "empty"),
    "header alone": (lambda: "Stages,Bridges,Ends,Fillers", "No cards"),
    "no text column": (lambda: "kind,deck name\nend,Attic", "No cards"),
    "half a letter": (lambda: "End: Café é".encode()[:-1], "cut short"),
    "address": (lambda: "https://example.org/sheet", "web address"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), r"old Excel.*\.xlsx"),
    "ods": (lambda: archive("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), "damaged"),
    "docx": (lambda: archive("word/document.xml"), "damaged"),
    "numbers": (lambda: archive("Index/Document.iwa"), "Numbers.*Export"),
    "zip": (lambda: archive("deck.csv"), "Unpack"),
    "pdf": (lambda: b"%PDF-1.7\n", "PDF.*paste"),
    "rtf": (lambda: b"{\\rtf1 End: Bye.", "cut short"),
    "png": (lambda: b"\x89PNG\r\n\x1a\n", "picture"),
    "heic": (lambda: b"\0\0\0\x18ftypheic", "picture"),
    "html": (lambda: b"\n<!DOCTYPE html><p>End: Bye.", "web page"),
    "binary": (lambda: bytes(range(256)) * 9, "not text"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_limit_or_says_what_to_do(name):
    make, cause = REFUSED[name]
    with pytest.raises(StorytableError, match=cause) as refusal:
        read_deck(make())
    assert len(str(refusal.value)) < 400


def test_a_deck_at_every_limit_is_read():
    text = "_____ a " * 4 + "y" * 268
    deck = read_deck(f"Deck: {'n' * 60}\n" + f"End: {text}\n" * 5000).deck()
    assert (len(deck.name), len(deck.cards), len(deck.cards[0].text), deck.cards[0].blanks) == (
        60,
        5000,
        300,
        4,
    )


def check_read_or_refused(source):
    with suppress(StorytableError):
        preview = read_deck(source)
        assert preview.deck().cards if preview.size else preview.unclear
        "".join([preview.name, *map(str, preview.notes())]).encode()


PIECES = [
    *("stage", "Fillers", "End", "kind", "text", "qty", "Total", "a yak", "__", "2", "é", "\ufeff", "\0"),
    *("\n", "\n", "\n", ",", ",", ";", "\t", "|", '"', ": ", " ", "- ", "# ", "**", "'=", "•", "sep=", "```"),
]


@settings(max_examples=500)
@given(some.lists(some.sampled_from(PIECES), max_size=25).map("".join))
def test_any_jumble_is_read_or_refused(text):
    check_read_or_refused(text)


@settings(max_examples=300)
@given(some.sampled_from(sorted(SAMPLES.glob("*/*"))), some.integers(0, 5000), some.binary(max_size=3))
def test_any_damaged_sample_is_read_or_refused(path, at, damage):
    raw = path.read_bytes()
    at %= len(raw)
    check_read_or_refused(raw[:at] + damage + raw[at + 1 :])


KEYS = ["white", "black", "calls", "packs", "name", "text", "cards", "kind", "deck", "format", "version"]
SHAPES = some.recursive(
    some.sampled_from([None, True, 0, 1, 1.5, "", "end", "\ud800", "storytable/deck"]),
    lambda inner: (
        some.lists(inner, max_size=3) | some.dictionaries(some.sampled_from(KEYS), inner, max_size=4)
    ),
    max_leaves=10,
)


@settings(max_examples=300)
@given(SHAPES)
def test_json_of_any_shape_is_read_or_refused(data):
    check_read_or_refused(json.dumps(data))
