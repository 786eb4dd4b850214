"""Files and links that we write, and reading them back."""

import csv
import io
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from deckfiles.files import ATTIC, SAMPLES
from storytable import StorytableError
from storytable import storytime as st
from storytable.words import tidy
from storytable_web.kit.links import pack
from storytable_web.storytime.deckfiles import EXPORTS, qr_code, read_deck, read_link, share_link

ADDRESS = "https://example.org/games/"
AWKWARD = [
    *"=+-@'\",;|#*:\\[]{}•_ \t",
    *(
        "''",
        "1. ",
        "- ",
        "**",
        "Stage: ",
        "Fillers",
        "kind",
        "text",
        "Total",
        "sep=;",
        "```",
        "---",
        "[blank]",
    ),
    *(
        "#NAME?",
        "<br>",
        "&amp;",
        "007",
        "TRUE",
        "é",
        "e\u0301",
        "Ã©",
        "👩\u200d🔬",
        "שלום",
        "猫",
        "a yak",
        "_x000D_",
    ),
]
TEXTS = (
    some.lists(some.sampled_from(AWKWARD), min_size=1, max_size=6).map("".join) | some.text(max_size=20)
).map(tidy)


@some.composite
def awkward_decks(draw):
    cards = [st.Card(st.Kind.END, "Bye.")] if draw(some.booleans()) else []
    for kind, text in draw(
        some.lists(some.tuples(some.sampled_from(st.Kind), TEXTS), min_size=1, max_size=5)
    ):
        try:
            cards.append(st.make_card(kind, text))
        except st.BadCard:
            cards.append(st.Card(kind, "x"))
    return st.Deck(draw(TEXTS.filter(bool)), tuple(cards))


@settings(max_examples=300)
@given(awkward_decks())
def test_every_export_and_link_comes_back_unchanged(deck):
    for text in [*[export.write(deck) for export in EXPORTS.values()], share_link(deck, ADDRESS)]:
        for source in (text, text.encode()):
            preview = read_deck(source, "other name.txt")
            assert preview.deck() == deck
            assert not any(note.left_out for note in preview.notes())
    assert st.load_deck(EXPORTS["json"].write(deck)) == deck


@pytest.mark.parametrize("form", EXPORTS)
def test_the_built_in_decks_come_back_with_nothing_to_report(form):
    for deck in st.builtin_decks().values():
        preview = read_deck(EXPORTS[form].write(deck).encode())
        assert (preview.deck(), preview.notes()) == (deck, ())


def test_no_cell_is_a_formula():
    deck = st.Deck(
        "=name", tuple(st.Card(st.Kind.FILLER, text) for text in ("=1+1", "+1", "-1", "@a", "a=b"))
    )
    rows = list(csv.reader(io.StringIO(EXPORTS["csv"].write(deck))))
    assert [row[1] for row in rows] == ["text", "'=1+1", "'+1", "'-1", "'@a", "a=b"]
    assert rows[1][2] == "'=name"


@pytest.mark.parametrize("name", ["attic.csv", "attic.txt", "attic.link"])
def test_what_the_first_release_wrote_still_opens(name):
    assert read_deck((SAMPLES / "exported" / name).read_bytes()).deck() == ATTIC


def test_a_link_carries_the_deck_in_its_fragment_and_survives_being_wrapped():
    link = share_link(ATTIC, ADDRESS)
    address, code = link.split("#/decks/shared/")
    assert (address, read_link(code).deck()) == (ADDRESS, ATTIC)
    assert read_deck(f" <{link[:70]}\r\n{link[70:]}>.\n").deck() == ATTIC


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (lambda: share_link(ATTIC, "").rpartition("/")[2][:-9], "cut short"),
        (lambda: pack("[" * 9000), "64 levels"),
        (lambda: pack("{}"), "No cards"),
    ],
)
def test_a_bad_link_is_refused(code, cause):
    with pytest.raises(StorytableError, match=cause):
        read_link(code())


def test_a_deck_too_big_for_a_link_is_refused():
    with pytest.raises(StorytableError, match="limit of 1 MB"):
        share_link(st.Deck("Big", (st.Card(st.Kind.END, "y" * 300),) * 5000), ADDRESS)


def test_a_qr_code_is_plain_svg_and_only_made_when_it_fits():
    svg = ElementTree.fromstring(qr_code("y" * 2953))
    assert (svg.tag, svg.get("viewBox"), svg.get("role")) == ("svg", "0 0 185 185", "img")
    assert not any("style" in part.attrib or part.tag == "style" for part in svg.iter())
    assert qr_code("y" * 2954) is None
