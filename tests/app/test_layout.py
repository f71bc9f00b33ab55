"""Layouts by rule: nothing is cut off, nothing overlaps, and targets are large enough and labelled."""

from itertools import combinations

import pygame
import pytest

from game import i18n
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas, Rehearsal
from game.ui.geometry import Box, Viewport
from game.ui.painter import Painter
from game.ui.widgets import button
from tests.driver import SIZES
from tests.tours import TOURS, tour

LAPTOP = (1366, 768)
LOOSE = (
    "thing:",
    "animal",
    "tray",
    "tower:",
)  # A child puts things where they like, and towers stand on cards.
SMALLEST_TARGET = 32  # Design units: 7 mm on a 13-inch laptop.


def inked(rect):
    """A line of text is taller than its letters."""
    return rect.inflate(-2, -0.44 * min(rect.h, 60))


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("name", TOURS)
def test_every_screen_fits(launch, name, size):
    driver, faults = launch(size=size), []
    window = pygame.Rect((0, 0), size)
    # Only the texts and targets are judged, so pictures are drawn in one size and language.
    if size != LAPTOP or i18n.language() != "en":
        driver.app.composer.painter.draw = lambda _art, arguments: pygame.Surface((arguments[-1][0], 1))
    for screen in tour(name, driver):
        driver.scene.prepare(Rehearsal(driver.app.composer.viewport, None))
        labels, targets = driver.labels, list(driver.targets.values())
        boxes = {target.name: driver.app.composer.viewport.pixels(target.box) for target in targets}
        faults += [
            (screen, "cut", label.text) for label in labels if label.cut or not window.contains(label.rect)
        ]
        faults += [(screen, "tiny", text.text) for text in labels if size == LAPTOP and text.pixels < 14]
        faults += [(screen, "no label", t.name) for t in driver.app.composer.all_targets if not t.label]
        faults += [(screen, "no reason", name) for name, off in driver.disabled.items() if not off.reason]
        faults += [(screen, "outside", key) for key, box in boxes.items() if not window.contains(box)]
        faults += [
            (screen, "small", target.name) for target in targets if min(target.box.size) < SMALLEST_TARGET
        ]
        faults += [
            (screen, "texts overlap", one.text, other.text)
            for (one, its_ink), (other, others_ink) in combinations([(x, inked(x.rect)) for x in labels], 2)
            if its_ink.colliderect(others_ink)
        ]
        faults += [
            (screen, "targets overlap", one, other)
            for one, other in combinations((key for key in boxes if not key.startswith(LOOSE)), 2)
            if boxes[one].inflate(-2, -2).colliderect(boxes[other])
        ]
    assert not faults, "\n".join(map(str, faults))


def test_a_button_with_room_for_its_words_has_them_on_one_line_in_any_window():
    for width in range(800, 1400, 7):
        canvas = Canvas(Viewport((width, width * 9 // 16)), SurfaceCache(1 << 24, Painter()))
        for words, size in (("Parents' corner", 20), ("Past games", 18)):
            button(canvas, "wide", Box(0, 0, 400, 56), None, words, "lock", size=size)
        assert all(label.rect.h < 2 * label.pixels for label in canvas.labels), width
