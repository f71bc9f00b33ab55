"""For long runs that need a screen's targets, voice and timing, but not its pixels."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.ui.canvas import Canvas

_PAINTING = ("art", "picture", "panel", "pill", "glow", "shadow", "background", "dim", "text")


@contextmanager
def without_pictures() -> Iterator[None]:
    """Scenes draw as always, but the canvas makes no picture. Those are most of the work."""
    methods = {name: getattr(Canvas, name) for name in _PAINTING}
    for name in methods:
        setattr(Canvas, name, lambda *_arguments, **_options: None)
    try:
        yield
    finally:
        for name, method in methods.items():
            setattr(Canvas, name, method)
