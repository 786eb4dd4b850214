import pytest

from storytable.storytime.bots import network
from training import games, self_play
from training.__main__ import WEIGHTS
from training.parity import check


def test_training_plays_by_the_real_rules():
    assert check(40) > 1000


def test_the_check_notices_a_rule_that_differs(monkeypatch):
    monkeypatch.setattr(games, "ADDED", games.ADDED + 1)
    with pytest.raises(AssertionError):
        check(3)


def test_a_round_of_training_writes_weights_that_the_expert_can_load(tmp_path, monkeypatch):
    monkeypatch.setattr(self_play, "GAMES", 64)
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    self_play.train(1, self_play.STAGES[0]._replace(rounds=1), None, first)
    self_play.train(2, self_play.STAGES[1]._replace(rounds=1), first, second)
    assert first.read_text() != second.read_text()
    network.Network(second.read_text())
    assert len(second.read_text()) == pytest.approx(WEIGHTS.stat().st_size, rel=0.05)
