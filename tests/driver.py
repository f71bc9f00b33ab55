"""The scripted hand, with what only tests need: the mouse, the keyboard, and the words on the screen."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game.autoplay.hand import Hand
from game.engine import read_record

SIZES = [(1280, 720), (1366, 768), (1920, 1200), (2256, 1504), (3840, 2160)]
RECORDS = Path(__file__).parent / "records"
_DRAWN = set()


def _draw_once(draw, art, arguments):
    *subject, size = arguments
    if (art, *subject) in _DRAWN:
        return pygame.Surface(size, pygame.SRCALPHA)
    _DRAWN.add((art, *subject))
    return draw(art, arguments)


def sample(name, moves=None, **changes):
    """A record from tests/records, perhaps cut off after some moves."""
    record = read_record(RECORDS / f"{name}.json")
    return replace(record, moves=record.moves[:moves], **changes)


class Driver(Hand):
    """Until a test looks at pixels, a picture that this process has drawn before is left blank."""

    def __init__(self, *arguments, **options):
        self._looking = options.get("paint", False)
        super().__init__(*arguments, **options)

    def step(self, seconds=1 / 60):
        painter = self.app.composer.painter
        if not self._looking and "draw" not in vars(painter):
            painter.draw = partial(_draw_once, painter.draw)
        super().step(seconds)

    def screenshot(self, path=None):
        if not self._looking:
            self._looking, composer = True, self.app.composer
            del composer.painter.draw
            composer.resize(composer.viewport.size)
        return super().screenshot(path)

    @property
    def labels(self):
        self.app.step([], 0)
        return self.app.composer.labels

    @property
    def words(self):
        return " ".join(label.text for label in self.labels)

    def sit(self, record, state=None):
        """Open a table on a record, or on a position that is set up by hand."""
        session = self.stage.games.begin(record)
        if state is not None:
            session.game.states[-1] = state
        self.show(session)
        return session

    def click(self, *names):
        for name in names:
            pixel = self.aim(name)
            self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1, touch=False)
            self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1, touch=False)
            self.step()

    def mouse_drag(self, name, place):
        start, end = self.aim(name), self.landing(name, place)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=False)
        self.hover(end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1, touch=False)
        self.step()

    def hover(self, place):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(place) if isinstance(place, str) else place, touch=False)
        self.step()

    def press(self, *keys, mod=0):
        for key in keys:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=mod)
            self.step()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.step()

    def resize(self, size):
        self.app.window.resize(size)
        self.app.step(pygame.event.get(), 0)
