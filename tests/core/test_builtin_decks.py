"""The built-in decks keep the writing rules that let any card follow any other, in any mix of decks."""

import re
from collections import Counter
from itertools import combinations

import pytest

from storytable import storytime as st

BLANK = "_____"
NAMES = {"everyday": "Everyday Chaos", "fairytale": "Twice Upon a Time", "space": "Deep Space Detour"}
DECKS = st.builtin_decks()
CARDS = [card for deck in DECKS.values() for card in deck.cards]
TEXTS = [card.text for card in CARDS]
STAGES = [card.text for card in CARDS if card.kind == "stage"]
SEGMENTS = [card.text for card in CARDS if card.kind != "filler"]
FILLERS = [card.text for card in CARDS if card.kind == "filler"]

# A Filler keeps its capital in mid-sentence, so only a name may start with one.
FILLER_NAMES = {"Emperor", "France", "Grandad’s", "Mum’s", "Prince", "Sir"}
GLUE = {"a", "an", "the", "i", "my", "me", "and", "of", "to", "in", "on", "was", "with", "for", "it", "had"}

each_deck = pytest.mark.parametrize("key", NAMES)

# Each rule: the cards it covers, a pattern that finds a breach, and a card that breaks it.
RULES = {
    "a blank is five underscores": (TEXTS, r"(?<!_)(_{1,4}|_{6,})(?!_)", "I met ____."),
    "typographic quotes": (TEXTS, r"['\"]", "I didn't."),
    "quotes come in pairs": (TEXTS, r"“[^”]*(“|$)|(^|”)[^“]*”", "I said, “Oh."),
    "tidy spacing": (TEXTS, r"^\s|\s$|\s\s|\s[.,;:!?]|[^\S ]", "I ran , fast."),
    "words fit a narrow card": (TEXTS, r"[\w’-]{14,}", "an incomprehensible map"),
    "British spelling": (
        TEXTS,
        r"(?i)\b(color|favor|neighbor|armor|honor|mom\b|gray|center|meter|pajama|mustache|\w{3,}iz(e|ing))",
        "I apologized.",
    ),
    "Segments are short": (SEGMENTS, r".{96}", "I ran. " * 14),
    "Segments start a sentence": (SEGMENTS, rf"^(?!“?([A-Z]|{BLANK}))", "and I ran."),
    "Segments finish a sentence": (SEGMENTS, r"(?<![.!?])(?<![.!?]”)$", "I ran"),
    "two sentences at most": (SEGMENTS, r"([.!?]”? “?[A-Z_].*){2}", "I ran. I fell. I wept."),
    "Stages bring in the teller": (STAGES, r"^(?!.*\b(I|[Mm]y|me|us|our)\b)", f"A king lost {BLANK}."),
    "no opening pronoun for another card": (SEGMENTS, r"^“?(He|She|They|His|Her|Their)\b", "He ran."),
    "no pronoun after a blank": (
        SEGMENTS,
        rf"(?i){BLANK}.*\b(he|she|it|they|him|her|them|his|its|their)\b",
        f"I met {BLANK} and hugged it.",
    ),
    "no article before a blank": (
        SEGMENTS,
        rf"(?i)\b(a|an|the|my|your|his|its|our|their|some|this|these|those|every|another|\w+’s) “?{BLANK}",
        f"I lost my {BLANK}.",
    ),
    "nothing joined to a blank": (SEGMENTS, rf"[^ “_]{BLANK}|{BLANK}[^ .,;:!?”]", f"I ate {BLANK}’s hat."),
    "no verb that agrees with a blank": (
        SEGMENTS,
        rf"{BLANK},? (was|were|is|are|has|have|does|do)(n’t)?\b|\b[Tt]here (was|were|is|are) {BLANK}",
        f"{BLANK} was late.",
    ),
    "Fillers are short": (FILLERS, r".{43}", "a " + "very " * 8 + "long hat"),
    # A comma would need a partner, and a quote would nest, in whichever Segment takes the Filler.
    "Fillers hold no punctuation or blank": (FILLERS, r"[.,;:!?“”_]", "Bob, my uncle"),
}


def words(text):
    return re.findall(r"[\w’]+", text.lower())


def test_the_three_decks_have_their_names():
    assert {key: deck.name for key, deck in DECKS.items()} == NAMES


@each_deck
def test_a_deck_has_the_recommended_mix_and_a_filler_for_every_blank(key):
    assert Counter((str(card.kind), card.blanks) for card in DECKS[key].cards) == {
        ("stage", 1): 36,
        ("bridge", 0): 50,
        ("bridge", 1): 20,
        ("bridge", 2): 2,
        ("end", 0): 24,
        ("end", 1): 12,
        ("filler", 0): 72,
    }


@each_deck
def test_cards_are_grouped_by_kind(key):
    kinds = [card.kind for card in DECKS[key].cards]
    assert kinds == sorted(kinds, key=["stage", "bridge", "end", "filler"].index)


@pytest.mark.parametrize("rule", RULES)
def test_every_card_keeps_the_rule(rule):
    texts, breach, bad_card = RULES[rule]
    assert re.search(breach, bad_card)
    assert [text for text in texts if re.search(breach, text)] == []


def test_only_names_give_a_filler_a_capital():
    assert {text.split()[0] for text in FILLERS if not text[0].islower()} <= FILLER_NAMES


@each_deck
def test_no_more_than_a_dozen_segments_open_alike(key):
    openings = Counter(tuple(words(card.text)[:3]) for card in DECKS[key].cards if card.kind != "filler")
    assert [opening for opening, count in openings.items() if count > 12] == []


def test_no_card_has_a_twin_in_any_deck():
    cards = [(text, set(words(text)) - GLUE - {BLANK}) for text in TEXTS]
    twins = [(a, b) for (a, x), (b, y) in combinations(cards, 2) if 2 * len(x & y) >= len(x | y)]
    assert twins == []
