from itertools import count

import pytest


@pytest.fixture
def ids_from_five(monkeypatch):
    """For tests that name people by their ids."""
    ids = count(5)
    for module in ("family", "migration"):
        monkeypatch.setattr(f"game.storage.{module}.new_id", lambda: next(ids))
