import pytest

from game.bots.brain import player


@pytest.fixture(autouse=True)
def hasty_master(monkeypatch):
    """A small budget takes the same paths as the real one."""
    monkeypatch.setitem(player.VISITS, "master", 100)
