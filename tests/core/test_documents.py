import copy
import json
from pathlib import Path

import pytest

from documents_kept import keeps
from storytable import StorytableError
from storytable import storytime as st
from storytable.chance import Chance
from storytable.documents import MAX_BYTES, BadDocument, Format, NewerDocument
from storytable.storytime.cards.deck import DECK
from storytable.storytime.solo.daily import DAILY_RECORD

FIXTURES = Path(__file__).parent.parent / "fixtures/saves"
SAVE = (FIXTURES / "game-v1.json").read_text("utf-8")
PARTY_SAVE = (FIXTURES / "game-v2.json").read_text("utf-8")


def test_a_version_1_game_opens_whole_and_plays_on():
    game = st.load_game(SAVE)
    assert [player.name for player in game.players] == ["Fox", "Żaba", "Quill"]
    assert game.rules == st.Rules(revenge=True, write_ins=True)
    assert len(game.finished) == 1 and "my own words" in game.finished[0].text + game.story.text
    assert st.load_game(st.dump_game(game)) == game
    assert keeps(json.loads(st.dump_game(game)), json.loads(SAVE))
    while not game.over:
        game = st.apply(game, st.legal_moves(game)[0])
    assert game.winners


def test_a_version_2_game_opens_whole_and_plays_on():
    game = st.load_game(PARTY_SAVE)
    assert (game.rules, game.deck.language, game.players[0].picture) == (st.party_rules(), "en-GB", "🦊")
    assert game.finished[0].applauded and st.onlooker_view(game).story.fills[0].face_down
    assert keeps(json.loads(st.dump_game(game)), json.loads(PARTY_SAVE))
    while not game.over:
        game = st.apply(game, st.legal_moves(game)[0])
    assert game.winners


@pytest.mark.parametrize(
    ("format", "name"),
    [(DECK, "deck-v2.json"), (DAILY_RECORD, "daily-record-v1.json"), (DAILY_RECORD, "daily-record-v2.json")],
)
def test_a_stored_document_opens_whole(format, name):
    stored = (FIXTURES / name).read_bytes()
    assert keeps(json.loads(format.dump(format.load(stored))), json.loads(stored))


def test_luck_is_the_same_on_every_python():
    assert Chance(7).shuffled(range(8)) == [5, 4, 6, 7, 0, 3, 1, 2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_save_reads_the_same_however_an_editor_kept_it(encoding):
    resaved = json.dumps(json.loads(SAVE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert st.load_game(resaved.encode(encoding)) == st.load_game(SAVE)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        (SAVE[:200], "damaged or is not JSON"),
        ("[]", "Expected: Saved game"),
        (st.dump_deck(st.Deck("D")), "storytable/deck"),
        ("[" * 100_000, "limit of 64 levels"),
        (" " * (MAX_BYTES + 1), "limit of 20 MB"),
        (SAVE.replace('"current":', '"current":9'), "“current” should be at most 2"),
        (SAVE.replace('"pile":[', '"pile":[0,'), "accounts for"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_save_names_its_cause(text, reason):
    with pytest.raises(BadDocument, match=reason):
        st.load_game(text)


def test_whole_numbers_may_be_written_with_a_point():
    assert st.load_game(json.dumps(json.loads(SAVE, parse_int=float))) == st.load_game(SAVE)


def test_a_newer_save_says_so():
    with pytest.raises(NewerDocument, match="newer Storytable"):
        st.load_game(SAVE.replace('"version":1', '"version":4'))


def test_migrations_run_one_version_at_a_time():
    steps = {1: lambda data: {"b": data["a"] + 1}, 2: lambda data: {"c": data["b"] * 10}}
    format = Format("test", "test", 3, lambda saved: saved["c"].integer(), lambda c: {"c": c}, steps)
    assert format.open({"format": "test", "version": 1, "a": 1}) == 20
    assert format.open({"format": "test", "version": 2, "b": 1}) == 10


@pytest.mark.parametrize("save", [SAVE, PARTY_SAVE], ids=["version 1", "version 2"])
def test_a_damaged_save_is_refused_or_still_plays(save):
    chance, whole, refused = Chance(1), json.loads(save), 0
    for _ in range(500):
        holder = data = copy.deepcopy(whole)
        while True:
            key = chance.pick(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list) and chance.below(4)):
                break
            holder = holder[key]
        holder[key] = chance.pick([None, -1, 2, 10**30, 1.5, "", "stage", True, [], {}, [[]], "\ud800"])
        try:
            game = st.load_game(json.dumps(data))
        except StorytableError:
            refused += 1
        else:
            for move in st.legal_moves(game):
                st.dump_game(st.apply(game, move)).encode()
            ended = game if game.over else st.end_now(game)
            assert st.awards(st.onlooker_view(ended)) and st.turning_point(ended, ended.winners[0]) is None
            st.turning_point(ended, 1)
    assert refused > 400
