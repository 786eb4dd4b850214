"""The table keeps codes and not words, and gets the grammar of its deck right."""

import json
from pathlib import Path

import pytest

from screens.playing import at_table
from storytable import storytime as st
from storytable.storytime.saves import GAME
from storytable_web.storytime.players import YOU
from storytable_web.storytime.same_deal import DEAL, Deal
from storytable_web.storytime.storage import GAMES
from storytable_web.storytime.storybook.storage import STORY

FIXTURES = Path(__file__).parents[1] / "fixtures" / "saves"
DECK = st.builtin_deck("everyday")


def test_a_released_game_knows_its_player_called_you():
    game = GAMES.format.load((FIXTURES / "table-v2-daily.json").read_bytes()).game
    assert [player.you for player in game.players] == [True, False]
    assert GAME.load(GAME.dump(game)).players == game.players


def test_a_released_story_and_deal_know_theirs():
    story = json.loads((FIXTURES / "story-v2.json").read_bytes())
    story["players"][0]["name"] = "You"
    assert [player.you for player in STORY.open(story).players[:2]] == [True, False]
    deal = DEAL.data(Deal((st.Player("You"), st.Player("Ann")), st.Rules(), 1, ("everyday",), DECK, ()))
    assert not DEAL.open(deal).players[0].you and DEAL.open(deal | {"version": 2}).players[0].you


def test_you_is_saved_with_no_word():
    text = GAME.dump(st.new_game([YOU, st.LADDER[0].player], DECK))
    assert json.loads(text)["players"][0] == {
        "name": "",
        "level": None,
        "picture": "🐼",
        "opponent": "",
        "you": True,
    }


@pytest.mark.parametrize("name", ["You", "Du", "Tú"])
def test_a_typed_name_is_only_a_name(name):
    app = at_table(st.new_game([name, "Ann"], DECK))
    assert app.page.one("h1").text == f"Pass to {name}"
