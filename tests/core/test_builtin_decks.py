"""The built-in decks keep the writing rules that let any card follow any other, in any mix of decks."""

import json
import random
import re
import subprocess
import sys
from collections import Counter
from itertools import combinations, groupby, pairwise
from pathlib import Path

import pytest
from wordfreq import top_n_list

from bench.casual_games import played_out
from storytable import storytime as st
from storytable.storytime.cards.card import check_card
from storytable.storytime.cards.deck import decks_with_new_plots
from storytable_web.kit.widgets.picture_list import names as picture_names

BLANK, STAR = "_____", "⟨star⟩"
GAP = f"(?:{BLANK}|{STAR})"
NAMES = {
    "everyday": "Everyday Chaos",
    "fairytale": "Twice Upon a Time",
    "space": "Deep Space Detour",
    "plain": "Short and Silly",
}
DECKS = {key: st.builtin_deck(key) for key in st.ALL_BUILTIN}
OTHERS = [key for key in DECKS if key not in NAMES]
CARDS = [card for deck in st.builtin_decks().values() for card in deck.every_card]
PLOTS = {plot.title: plot for deck in DECKS.values() for plot in deck.plots}
TEXTS = [card.text for card in CARDS]
STAGES = [card.text for card in CARDS if card.kind == "stage"]
SEGMENTS = [card.text for card in CARDS if card.kind != "filler"]
FILLERS = [card.text for card in CARDS if card.kind == "filler"]
SHORTS = [card.short for card in CARDS if card.kind == "filler"]
PLAIN = [card.text for card in DECKS["plain"].every_card]

# A Filler keeps its capital in mid-sentence, so only a name may start with one.
FILLER_NAMES = {"Emperor", "France", "Grandad’s", "Prince", "Sir"}
GLUE = {"a", "an", "the", "i", "my", "me", "and", "of", "to", "in", "on", "was", "with", "for", "it", "had"}

each_deck = pytest.mark.parametrize("key", DECKS)
each_other_language = pytest.mark.parametrize("key", OTHERS)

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
    "Segments start a sentence": (SEGMENTS, rf"^(?!“?([A-Z]|{GAP}))", "and I ran."),
    "Segments finish a sentence": (SEGMENTS, r"(?<![.!?])(?<![.!?]”)$", "I ran"),
    "two sentences at most": (SEGMENTS, r"([.!?]”? “?[A-Z_⟨].*){2}", "I ran. I fell. I wept."),
    "no opening pronoun for another card": (SEGMENTS, r"^“?(He|She|They|His|Her|Their)\b", "He ran."),
    "no pronoun after a blank or the star": (
        SEGMENTS,
        rf"(?i){GAP}.*\b(he|she|it(?! was ⟨)|they|him|her|them|his|its|their)\b",
        f"I met {BLANK} and hugged it.",
    ),
    "no article before a blank or the star": (
        SEGMENTS,
        rf"(?i)\b(a|an|the|my|your|his|its|our|their|some|this|these|those|every|another|\w+’s) “?{GAP}",
        f"I lost my {BLANK}.",
    ),
    "nothing joined to a blank or the star": (
        SEGMENTS,
        rf"[^ “_]{GAP}|{GAP}[^ .,;:!?”]",
        f"I ate {BLANK}’s hat.",
    ),
    "no verb that agrees with a blank or the star": (
        SEGMENTS,
        rf"{GAP},? (was|were|is|are|has|have|does|do)(n’t)?\b|\b[Tt]here (was|were|is|are) {GAP}",
        f"{BLANK} was late.",
    ),
    "no present tense that agrees with the star": (
        SEGMENTS,
        rf"(^|[.!?] ){STAR} (now |still )?\w+[^s\W]s\b",
        f"{STAR} still writes.",
    ),
    "a Stage comes before there is a star": (STAGES, STAR, f"I gave {STAR} {BLANK}."),
    # A short name may start with “my”, which would be wrong in anybody else's mouth.
    "nobody speaks the star's name": (SEGMENTS, f"“[^”]*{STAR}", f"Gran said, “Fetch {STAR}.”"),
    "a short name is definite": (SHORTS, r"^(?!the |my |[A-Z])", "a swan"),
    "a short name is short": (SHORTS, r".{24}|[.,;:!?“”_]", "the swan with a criminal record"),
    "plain sentences have at most 14 words": (PLAIN, r"([^ .!?]+ ){14}", "I ran and " * 5 + "fell."),
    "Fillers are short": (FILLERS, r".{43}", "a " + "very " * 8 + "long hat"),
    # A comma would need a partner, and a quote would nest, in whichever Segment takes the Filler.
    "Fillers hold no punctuation or blank": (FILLERS, r"[.,;:!?“”_]", "Bob, my uncle"),
}


def words(text):
    return re.findall(r"[\w’]+", text.lower())


def test_every_card_passes_the_check_that_a_deck_spares_it():
    check_card.cache_clear()
    st.mix_decks(list(DECKS.values()))
    assert check_card.cache_info().misses == 0
    for card in [card for deck in DECKS.values() for card in deck.every_card]:
        check_card(*card)


def test_the_decks_have_their_names():
    assert {key: deck.name for key, deck in st.builtin_decks().items()} == NAMES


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
def test_the_order_of_kinds_and_blanks_is_that_of_every_release(key):
    runs = [
        (f"{kind}{blanks}", len([*run]))
        for (kind, blanks), run in groupby(card.shape for card in DECKS[key].cards)
    ]
    assert runs == [
        ("stage1", 36),
        ("bridge1", 20),
        ("bridge2", 2),
        ("bridge0", 50),
        ("end1", 12),
        ("end0", 24),
        ("filler0", 72),
    ]


@each_deck
def test_a_deck_has_its_plots_each_in_its_own_place(key):
    assert len(PLOTS) == 24 + 4 * len(OTHERS)
    assert len({plot.backdrop for plot in DECKS[key].plots}) == (6 if key in NAMES else 4)


@pytest.mark.parametrize("title", PLOTS)
def test_a_plot_is_whole(title):
    plot = PLOTS[title]
    assert Counter((str(card.kind), card.blanks) for card in plot.segments) == {
        ("stage", 1): 12,
        ("bridge", 0): 16,
        ("bridge", 1): 7,
        ("bridge", 2): 2,
        ("end", 0): 8,
        ("end", 1): 4,
    }
    assert len(title) <= 26 and plot.picture and re.fullmatch("[a-z]+", plot.backdrop)
    assert all(len(st.emoji_in(card.picture)) == 1 for card in plot.segments)


@pytest.mark.parametrize("rule", RULES)
def test_every_card_keeps_the_rule(rule):
    texts, breach, bad_card = RULES[rule]
    assert re.search(breach, bad_card)
    assert [text for text in texts if re.search(breach, text)] == []


def test_only_names_give_a_filler_a_capital():
    assert {text.split()[0] for text in FILLERS if not text[0].islower()} <= FILLER_NAMES


@pytest.mark.parametrize("title", PLOTS)
def test_no_more_than_a_dozen_segments_open_alike(title):
    openings = Counter(tuple(words(card.text)[:3]) for card in PLOTS[title].segments)
    assert [opening for opening, count in openings.items() if count > 12] == []


def test_no_card_has_a_twin_in_any_deck():
    cards = [(text, set(words(text.replace(STAR, ""))) - GLUE - {BLANK}) for text in TEXTS]
    twins = [(a, b) for (a, x), (b, y) in combinations(cards, 2) if 2 * len(x & y) >= len(x | y)]
    assert twins == []


@each_deck
def test_every_filler_has_a_picture_and_a_short_name_of_its_own(key):
    fillers = [card for card in DECKS[key].cards if card.kind == "filler"]
    assert len({card.short for card in fillers} - {""}) == len(fillers)
    assert len({card.picture for card in fillers} - {""}) == len(fillers)


@pytest.mark.parametrize("title", PLOTS)
def test_most_bridges_and_every_end_name_the_star(title):
    starring = Counter(str(card.kind) for card in PLOTS[title].segments if card.mentions_star)
    assert starring["bridge"] > 12 and starring["end"] == 12


@each_deck
def test_the_star_returns_in_a_game_of_random_moves(key):
    game, chance = st.new_game(["Fox", "Owl"], DECKS[key], st.Rules(), seed=3), random.Random(3)
    while not game.over and game.turn < 300:
        game = st.apply(game, chance.choice(st.legal_moves(game)))
    assert game.finished and all(told.story.star_returns for told in game.finished)


def test_95_percent_of_the_plain_decks_words_are_among_the_commonest_3000():
    """By Robyn Speer's wordfreq. Each form counts alone, so “jumped” is not excused by “jump”."""
    common = set(top_n_list("en", 3000))
    counted = []
    for card in DECKS["plain"].every_card:
        pictured = {word for emoji in st.emoji_in(card.picture) for word in words(picture_names()[emoji])}
        text = card.text.replace(STAR, "").replace(BLANK, "")
        counted += [word.replace("’", "'") for word in words(text) if word not in pictured]
    share = sum(word in common for word in counted) / len(counted)
    print(f"{share:.1%} of {len(counted)} words")
    assert share >= 0.95, Counter(word for word in counted if word not in common)


def test_each_language_has_its_own_decks_or_else_the_english_ones():
    assert [st.builtin_keys(tag) for tag in ("de-AT", "es-MX", "fr")] == [("de",), ("es",), tuple(NAMES)]
    assert [(DECKS[key].language, DECKS[key].forms_asked) for key in OTHERS] == [
        ("de", ("akk", "dat")),
        ("es", ()),
    ]
    told = st.Heard(tuple(PLOTS))
    assert {decks_with_new_plots(heard, n, "de") for heard in (st.Heard(), told) for n in (None, 5)} == {
        ("de",)
    }
    assert decks_with_new_plots(told, 5) == tuple(NAMES)


@each_other_language
def test_every_filler_has_every_form_that_is_asked_for(key):
    deck = DECKS[key]
    for filler in [card for card in deck.cards if card.kind == "filler"]:
        assert all(all(filler.in_form(form)) for form in deck.forms_asked), filler.text


@each_other_language
def test_no_combination_shows_a_mark_or_two_words_that_should_be_one(key):
    deck = DECKS[key]
    unjoined = {"es": r"\b([Aa]|[Dd]e) el\b", "de": r"(?i)\b((zu|von|bei|in|an) dem|zu der|(in|an) das) $"}[
        key
    ]
    fillers = [card for card in deck.cards if card.kind == "filler"]
    # Only a Filler's first word can join, so one for each set of first words is every combination.
    firsts = {
        tuple(text.split()[0] for each in (card.in_form(""), *card.forms) for text in each[1:]): card
        for card in fillers
    }
    for card in [card for card in deck.every_card if card.kind != "filler"]:
        assert not re.search(r"[⟨⟩\[\]]", st.without_marks(card.text).replace(STAR, ""))
        for filler in firsts.values():
            parts = st.filled_parts(card.text, filler, deck.language)
            for before, part in pairwise(parts):
                if part.filled or part.mention:
                    assert not re.search(unjoined, f"{before.text[-6:]}{part.text.split()[0]} "), parts


@each_other_language
def test_four_plots_last_a_game_of_seven_stories(key):
    game = played_out(st.new_game([""] * 3, DECKS[key], st.party_rules(st.Rules(stories=7)), 2), 2)
    plots = [told.story.plot for told in game.finished]
    lines = [each.card.text for told in game.finished for each in told.story.segments]
    assert len(plots) == 7 and all(len({*plots[at : at + 4]}) == 4 for at in range(4))
    assert len({*lines}) == len(lines)
    assert st.load_game(st.dump_game(game)) == game


@each_other_language
def test_a_save_names_the_deck_and_spells_out_only_the_cards_that_have_been_seen(key):
    copy = st.load_deck(st.dump_deck(DECKS[key]))
    for deck in (DECKS[key], copy):
        saved = json.loads(st.dump_game(st.new_game(["", ""], deck, st.party_rules(), 1)))
        assert "filler" not in json.dumps([saved["deck"], saved["pile"]])


def test_an_english_game_reads_no_other_deck():
    program = """
import storytable.storytime as st
from storytable.storytime.cards import deck
read, shipped_json = [], deck.shipped_json
deck.shipped_json = lambda path: read.append(path.split("/")[1]) or shipped_json(path)
st.load_game(st.dump_game(st.new_game(["", ""], st.builtin_deck("space"))))
print(*set(read))
"""
    env = {"PYTHONPATH": str(Path(st.__file__).parents[2])}
    assert subprocess.check_output([sys.executable, "-c", program], env=env, text=True).split() == ["space"]
