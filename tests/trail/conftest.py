from random import Random

import pytest

from game.screens.children.gate import Gate
from game.screens.trail import course


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Deals and gate codes are the same in every run."""
    monkeypatch.setattr(Gate, "chance", Random(4))
    monkeypatch.setattr(course, "fresh_seed", lambda: 11)
