"""The star, and what cards gained with it."""

import copy
import json
import pickle

import pytest

from storytable import StorytableError
from storytable import storytime as st
from storytable.storytime import Card, Kind, Mention, Place

SILENCE = Card(Kind.FILLER, "an awkward silence", short="the silence", picture="😶🦗")
YAK = Card(Kind.FILLER, "a yak")
STAGE = Card(Kind.STAGE, "I met _____.")
BRIDGE = Card(Kind.BRIDGE, "⟨star⟩ followed me to _____.")
END = Card(Kind.END, "I married ⟨star⟩.")
DECK = st.Deck("Starry", (STAGE, BRIDGE, END, SILENCE, YAK) * 2, "en-GB")


def told(*cards, language="en"):
    story = st.Story(language=language)
    for card in cards:
        story = story.with_card(card, story.places(card.kind)[0 if card.kind is Kind.FILLER else -1], 0)
    return story


def mentions(parts):
    return [(part.text, part.mention) for part in parts if part.mention]


def test_a_card_holds_all_its_fields_and_equals_only_a_card():
    assert list(SILENCE._asdict()) == ["kind", "text", "write_in", "short", "picture", "plot", "forms", "id"]
    assert Card._make(SILENCE) == Card(**SILENCE._asdict()) == SILENCE
    assert tuple(SILENCE) != SILENCE != (Kind.FILLER, "an awkward silence", False)
    with pytest.raises(AttributeError):
        SILENCE.short = "it"


def test_every_field_survives_and_all_but_the_id_tell_cards_apart():
    card = SILENCE._replace(id=7)
    pickled = [pickle.loads(pickle.dumps(card, protocol)) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    for same in (copy.copy(card), copy.deepcopy(card), card._replace(write_in=False), *pickled):
        assert (same, same.short, same.picture, same.id) == (SILENCE, "the silence", "😶🦗", 7)
    others = [SILENCE._replace(short=""), SILENCE._replace(picture="🦗")]
    assert len({SILENCE, card, *others}) == 3
    assert all(other != SILENCE for other in others)


def test_the_star_is_the_first_filler_in_reading_order():
    story = told(STAGE, BRIDGE, END, SILENCE, YAK)
    assert story.text == "I met an awkward silence. The silence followed me to a yak. I married the silence."
    assert story.text == " ".join(segment.text for segment in story.segments)
    assert [part.picture for part in story.segments[2].parts] == ["", "😶🦗", ""]
    assert story.star_returns and not told(STAGE, SILENCE).star_returns


def test_until_the_stage_is_filled_a_mention_is_a_stand_in():
    for story in (told(BRIDGE, YAK, END), told(BRIDGE, YAK, END, STAGE)):
        assert story.star is None
        assert mentions(story.segments[-1].parts) == [("the star", Mention.STAND_IN)]
        assert story.text_for(END) == "I married the star."
    assert mentions(told(STAGE, YAK).parts_for(END)) == [("the yak", Mention.KNOWN)]


def test_with_no_filler_before_it_a_mention_says_somebody():
    plain = Card(Kind.STAGE, "It rained.")
    assert (
        told(plain, BRIDGE, END, YAK).text == "It rained. Somebody followed me to a yak. I married the yak."
    )
    assert mentions(told(plain, END).segments[1].parts) == [("somebody", Mention.SOMEBODY)]
    assert mentions(told(plain, BRIDGE).segments[1].parts) == [("The star", Mention.STAND_IN)]


def test_a_write_in_drops_the_cards_own_short_name_and_picture():
    story = told(STAGE, END).with_card(
        SILENCE._replace(write_in=True), Place(0, 0), 0, Card(Kind.FILLER, "an owl")
    )
    assert story.text == "I met an owl. I married the owl."
    assert not any(part.picture for segment in story.segments for part in segment.parts)


def test_only_english_changes_the_article():
    assert told(STAGE, END, Card(Kind.FILLER, "a casa"), language="pt-BR").text.endswith("married a casa.")


def test_star_in_square_brackets_counts_only_when_typed_in_a_segment():
    assert st.make_card(Kind.END, "I married [Star].") == END
    assert st.make_card(Kind.FILLER, "a [star]").text == "a [star]"
    released = st.Deck("Old", (Card(Kind.END, "I drew a [star]."),))
    assert st.load_deck(st.dump_deck(released)) == released


def test_a_deck_is_written_as_the_latest_version():
    decks = [st.Deck("D", (YAK,)), st.Deck("D", (END,)), st.Deck("D", (SILENCE,)), st.Deck("D", (), "fr")]
    assert [json.loads(st.dump_deck(deck))["version"] for deck in decks] == [3, 3, 3, 3]
    assert [st.load_deck(st.dump_deck(deck)) for deck in decks] == decks


def test_a_version_1_deck_that_used_the_new_names_otherwise_still_opens():
    card = {"kind": "filler", "text": "a yak", "picture": "yak.png", "short": True}
    old = {"format": "storytable/deck", "version": 1, "name": "D", "language": "English", "cards": [card]}
    assert st.load_deck(json.dumps(old)) == st.Deck("D", (YAK,))
    with pytest.raises(StorytableError, match="short” should be text"):
        st.load_deck(json.dumps({**old, "version": 2}))


@pytest.mark.parametrize("picture", ["🐕", "🐕 👑", "👩🏽‍🚀🇫🇷", "1️⃣", "☕️", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"])
def test_a_picture_is_one_or_two_emoji(picture):
    assert st.make_card(Kind.FILLER, "a dog", picture=picture).picture == picture.replace(" ", "")
    for wrong in (picture + "🐕🐕", picture + "x"):
        with pytest.raises(st.BadCard, match="one or two emoji"):
            st.make_card(Kind.FILLER, "a dog", picture=wrong)


def test_short_names_and_pictures_survive_play_saves_and_swaps():
    game = st.new_game([st.Player("Fox", picture="🦊"), "Owl"], DECK, st.Rules(write_ins=True), seed=1)
    while not game.over:
        game = st.apply(game, st.legal_moves(game)[0])
        assert st.load_game(st.dump_game(game)) == game
    assert game.players[0].picture == "🦊" and game.finished[0].story.language == "en-GB"
    owl = Card(Kind.FILLER, "an owl", short="Hoots", picture="🦉")
    swapped = st.swap_card(st.swap_card(game, SILENCE, owl), YAK, owl)
    assert swapped.finished[0].text.endswith("I married Hoots.")
    assert "silence" not in st.dump_game(swapped) and "🦗" not in st.dump_game(swapped)


def test_a_move_may_name_a_card_by_its_kind_and_text_alone():
    game = st.new_game(["Fox", "Owl"], st.Deck("D", (STAGE, END, *[SILENCE] * 9)))
    after = st.apply(game, st.Beg(Card(Kind.FILLER, SILENCE.text)))
    assert after.removed[0] == (SILENCE,)
