"""Whatever a program passes, a public function refuses it or gives a state that saves and loads."""

from dataclasses import fields, replace
from functools import partial

import pytest

from storytable import StorytableError
from storytable import storytime as st
from storytable.chance import Chance
from storytable.storytime import Card, Kind, Place, balance
from storytable.storytime.solo.daily import DAILY_RECORD

DECK = st.Deck("Small", st.builtin_deck("everyday").cards[::9])
STAGE = Card(Kind.STAGE, "I met _____.")
WRITE_IN = Card(Kind.FILLER, "a yak", write_in=True)
START = st.new_game(["Fox", st.Player("Owl", st.Level.EASY), "Hare"], DECK, st.party_rules(), seed=1)
GAME = replace(
    START,
    hands=((WRITE_IN, *START.hand[2:]), *START.hands[1:]),
    story=st.Story().with_card(STAGE, Place(0), 1),
)


def played(game, until):
    while not until(game):
        game = st.apply(game, st.legal_moves(game)[0])
    return game


APPLAUDING = played(START, lambda game: game.applauding)
OVER = played(st.ladder_game("Fox", 0, DECK), lambda game: game.over)
VIEW, TOGETHER, RESULT = st.view(GAME, 0), st.begin_together(DECK), st.daily_result(1, OVER)

WRONG = [
    *(None, True, 0, 1, -1, 1.0, 1.5, float("nan"), 99, 10**30, 10**5000, object(), st.Skip, st.Game),
    *("", " ", "0", "hard", "Stage", "Expert", "everyday", "\ud800", "x" * 2000, "a __", "🐕", b"{}"),
    *([], ["Fox"], ["Fox", 7], [("Fox", "easy"), "\ud800"], [[], {}], (0, 0), (0.0, 0.0)),
    *({}, {0: "x"}, {1.5}),
    *(STAGE, Card("stage", "I met _____."), Card("hero", "x"), Card(Kind.END, None)),
    *(Card(Kind.END, "\ud800"), Card(Kind.END, "x" * 301), Card(Kind.END, "")),
    *(Card(Kind.FILLER, "_____"), WRITE_IN._replace(picture="a.png")),
    *(WRITE_IN._replace(short=5), WRITE_IN._replace(id="x"), WRITE_IN._replace(write_in="yes")),
    *(Place(9), Place(0.0, 0.0), Place(False, False), st.Player(5), st.Player("Fox", picture="fox")),
    *(st.Player("Fox", "easy", opponent=3), RESULT._replace(score=1.5)),
    *(GAME, OVER, VIEW, st.onlooker_view(GAME), DECK, DECK.cards, st.Deck(""), st.Rules(), st.Skip()),
]  # fmt: skip
WRONG += [[value] * 2 for value in WRONG if isinstance(value, Card | st.Player)]


def play(game, card, place, text, short, forms):
    return st.apply(game, st.Play(card, place, text, short=short, forms=forms))


def dealt_from(name, cards, language):
    return st.new_game(["Fox", "Owl"], st.Deck(name, [*DECK.cards, *st.Deck("", cards).cards], language))


def with_rule(name, value):
    return st.new_game(["Fox", "Owl"], DECK, st.Rules(**{name: value}))


CALLS = [
    (st.apply, GAME, st.Skip()),
    (st.as_typed, "_____⟨dat⟩"),
    (st.awards, VIEW),
    (st.builtin_keys, "de"),
    (st.builtin_language, "space"),
    (st.builtin_name, "space"),
    (st.filled_parts, "_____⟨dat⟩", WRITE_IN, "de"),
    (st.fillers_lacking, DECK.cards, ["dat"]),
    (st.form_of, "dat", "de"),
    (st.forms_asked, DECK.cards),
    (st.forms_lacking, WRITE_IN, ["dat"]),
    (st.guess_forms, "ein Hund", "de", ["dat"], ""),
    (st.mark_typed, "_(dat)"),
    (st.samples, "de"),
    (st.text_in, WRITE_IN, "dat"),
    (st.without_marks, "_____⟨dat⟩"),
    (st.begin_together, DECK, 1, 2),
    (st.builtin_deck, "space"),
    (st.builtin_decks,),
    (st.card_parts, Card(Kind.END, "I left ⟨star⟩."), WRITE_IN, "en"),
    (st.choose_move, VIEW, "easy", 1),
    (st.computer_move, st.view(st.apply(GAME, st.Skip()), 1), 1),
    (st.daily_deal, 20_000),
    (st.daily_result, 1, OVER),
    (st.date_of, 1),
    (st.day_of, "2027-01-31"),
    (st.deck_in_turn, 1),
    (st.default_short, "a yak", "en"),
    (st.drawn_since, START, GAME, 0),
    (st.dump_deck, DECK),
    (st.dump_game, GAME),
    (st.emoji_in, "🐕"),
    (st.end_after_story, APPLAUDING, True, 0),
    (st.end_now, GAME),
    (st.favourite_story, st.onlooker_view(OVER), [0]),
    (st.hand_over, GAME, 0, "easy"),
    (st.hint, VIEW, 1),
    (st.is_picture, "🐕"),
    (st.ladder_game, "Fox", 0, DECK, 1),
    (st.language_tag, "en"),
    (st.leave, GAME, 0),
    (st.legal_moves, GAME),
    (st.load_deck, st.dump_deck(DECK)),
    (st.load_game, st.dump_game(GAME)),
    (st.make_card, "filler", "a yak", "Yakov", "🐂", "", [("dat", "einem Yak")]),
    (st.mark_stars, "[star]"),
    (st.mix_decks, [DECK, DECK]),
    (st.new_game, ["Fox", "Owl"], DECK, st.Rules(), 1),
    (st.onlooker_view, GAME),
    (st.opponent_of, st.Player("Fox")),
    (st.party_rules, st.Rules(), 2),
    (st.places, GAME, WRITE_IN),
    (st.rematch_players, OVER),
    (st.reveals, GAME, st.Skip()),
    (st.rung_reached, 0, OVER),
    (st.short_name, WRITE_IN, "en"),
    (st.skip_swaps, GAME),
    (st.stand_in, STAGE, DECK, ["x"], 1),
    (st.make_title_card, "The Picnic", "🧺", "park"),
    (st.pick_plot, START, st.onlooker_view(START).plot_offers[1].title),
    (st.swap_card, GAME, WRITE_IN, Card(Kind.FILLER, "an owl")),
    (st.swaps_between, DECK, DECK),
    (st.turning_point, OVER, 0),
    (st.view, GAME, 0),
    (st.why_not, GAME, st.Skip()),
    (st.why_unplayable, DECK, 2, st.Rules()),
    (st.with_swaps, DECK, {0: STAGE}),
    (st.without_hidden, DECK, [DECK.cards[0].text], 1),
    (play, GAME, WRITE_IN, Place(0, 0), "an owl", "Olly", [("dat", "einer Eule")]),
    (lambda card: st.apply(GAME, st.Beg(card)), WRITE_IN),
    (lambda place: st.apply(APPLAUDING, st.Applaud(place)), Place(0)),
    (dealt_from, "Name", [STAGE], "fr"),
    *[(partial(with_rule, field.name), field.default) for field in fields(st.Rules)],
    (VIEW.preview, WRITE_IN, Place(0, 0), "an owl"),
    (VIEW.why_no_fit, WRITE_IN),
    (VIEW.why_not, st.Skip()),
    (VIEW.events_after, 0),
    (TOGETHER.pick, 0),
    (TOGETHER.write, "I met __."),
    (st.DailyRecord().with_result, RESULT),
    (st.DailyRecord().streak, 1),
    (balance.weigh, DECK.cards),
    (balance.warnings, DECK.cards, "en"),
    (balance.warnings_for, STAGE, "en"),
    (balance.doubles, DECK.cards),
    (balance.star_warning, DECK.cards),
    (balance.Trial, DECK),
]


def check(function, values):
    """Whether the call was accepted."""
    try:
        result = function(*values)
        if isinstance(result, Card):
            result = st.Deck("One", [result])
        deck_file = st.dump_deck(result) if isinstance(result, st.Deck) else None
    except StorytableError as error:
        assert str(error).encode() and len(str(error)) < 200
        return False
    if isinstance(result, st.Game):
        assert st.load_game(st.dump_game(result).encode()) == result
    if isinstance(result, st.DailyRecord):
        assert DAILY_RECORD.load(DAILY_RECORD.dump(result)) == result
    if deck_file:
        assert len(st.load_deck(deck_file.encode()).cards) == len(result.cards)
    return True


def test_every_public_function_is_tried():
    public = [getattr(st, name) for name in st.__all__ if name.islower()]
    assert [function for function in public if function not in [call[0] for call in CALLS]] == []


@pytest.mark.parametrize("call", CALLS, ids=lambda call: getattr(call[0], "__name__", "rule"))
def test_each_argument_wrong_alone_and_then_several_at_random(call):
    function, *right = call
    assert check(function, right)
    for at in range(len(right)):
        for wrong in WRONG:
            check(function, [*right[:at], wrong, *right[at + 1 :]])
    chance = Chance(CALLS.index(call))
    for _ in range(20 * len(right)):
        check(function, [chance.pick(WRONG) if chance.below(2) else value for value in right])


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: st.hand_over(GAME, 0, "hard"), "must be easy, normal or expert, not “hard”"),
        (lambda: st.new_game(["Fox", "Owl"], "everyday"), "“deck” must be a Deck, not “everyday”"),
        (lambda: st.make_card("hero", "x"), "must be stage, bridge, end or filler"),
        (lambda: st.leave(GAME, 1.0), "“seat” must be a whole number, not 1.0"),
        (lambda: st.apply(VIEW, st.Skip()), "“game” must be a Game, not a View"),
    ],
)
def test_a_complaint_names_the_argument_and_what_was_wrong(call, complaint):
    with pytest.raises(StorytableError, match=complaint):
        call()


def test_a_kind_or_a_level_may_be_spelt_with_a_capital():
    assert st.make_card("Stage", "I met __.") == STAGE
    assert st.hand_over(GAME, 0, "Expert").players[0].level is st.Level.EXPERT


def test_plain_collections_will_do():
    assert st.choose_move(VIEW, "easy", seed=15) in VIEW.moves
    assert st.stand_in(STAGE, DECK, {"I left.": True}, seed=15).shape == STAGE.shape
    assert st.new_game([("Fox", "easy"), "Owl"], DECK).players[0] == st.Player("Fox", st.Level.EASY)
