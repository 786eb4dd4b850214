"""Plots, as people type them and as we write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from deckfiles.files import SAMPLES
from deckfiles.test_exports import ADDRESS, TEXTS
from storytable import storytime as st
from storytable_web.storytime.deckfiles import EXPORTS, read_deck, share_link

TYPED = [
    "Kind,Text,Plot\nStage,I met _.,Picnic\nFiller,a yak,Picnic\nEnd,We ate.,Picnic\nEnd,Bye.,",
    "Plot;Stage;End;Filler\nPicnic;I met _.;We ate.;a yak\n;;Bye.;",
    "Plot: Picnic\nStage: I met _.\nFiller: a yak\nEnd: We ate.\nNo plot:\nEnd: Bye.",
    "Ends\nBye.\n\n## Plot: Picnic\nStages\n- I met _.\nEnds\n- We ate.\nFillers\n- a yak",
    "kind,text\nend,Bye.\nplot,Picnic\nstage,I met _.\nend,We ate.\nfiller,a yak",
]


@pytest.mark.parametrize("text", TYPED)
def test_a_plot_is_a_column_or_a_heading(text):
    preview = read_deck(text)
    cards = {card.text: card.plot for card in preview.deck().cards}
    assert cards == {"I met _____.": "Picnic", "We ate.": "Picnic", "a yak": "", "Bye.": ""}
    assert preview.all_clear() and preview.notes() == ()


def test_a_long_title_and_a_bad_picture_cost_no_card():
    preview = read_deck(f"Plot: {'long ' * 30}\n  Picture: a cat\nEnd: Bye.")
    (plot,) = preview.deck().plots
    assert (len(plot.title) <= 60, plot.picture, len(plot.segments), len(preview.notes())) == (True, "", 1, 2)


def test_a_deck_file_from_before_plots_may_use_their_names_otherwise():
    text = """{"format": "storytable/deck", "version": 2, "name": "A", "plots": 3,
        "cards": [{"kind": "end", "text": "Bye.", "plot": "x"}]}"""
    assert read_deck(text).deck() == st.load_deck(text) == st.Deck("A", (st.Card("end", "Bye."),))


def test_the_first_deck_file_with_plots_opens():
    (plot,) = read_deck((SAMPLES.parent / "saves/deck-v3.json").read_bytes()).deck().plots
    assert (plot.title_card, len(plot.segments)) == (("The Picnic", "🧺", "park"), 3)


@settings(max_examples=100)
@given(some.lists(TEXTS.filter(bool), min_size=2, max_size=2, unique=True), TEXTS)
def test_any_plots_come_back_unchanged(titles, backdrop):
    first, second = titles
    cards = [
        st.make_card("end", f"Bye {n}.", picture="🦢", plot=plot)
        for n, plot in enumerate([second, "", first, first])
    ]
    title_cards = (st.TitleCard(first, "🧺", backdrop), st.TitleCard("Not written yet"))
    deck = st.Deck("Ours", (*cards[:3], st.Card("filler", "a yak")), "en", title_cards, cards[3:])
    for text in [*[export.write(deck) for export in EXPORTS.values()], share_link(deck, ADDRESS)]:
        assert read_deck(text.encode()).deck() == deck
    assert st.load_deck(EXPORTS["json"].write(deck)) == deck
