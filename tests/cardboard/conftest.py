import pytest

from game.ui.canvas import Canvas


@pytest.fixture
def driver(launch, monkeypatch):
    """No picture is painted: `Eyes` go by what the scene asks to have drawn."""
    for method in ("art", "background"):
        monkeypatch.setattr(Canvas, method, lambda *_arguments, **_looks: None)
    return launch()
