"""Where things stand. None is ever out of sight: not behind a button, and not right behind another."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.screens.children.animal_home import chest, looks
from game.screens.children.animal_home.things import THINGS
from game.storage.homes import Belonging
from game.ui.geometry import Box, Point, around

GROUND = Box(132, 84, 1140, 616)
STALL = Box(1104, 534, 150, 144)
_BUTTONS = (Box(STALL.topleft, (200, 200)), Box(chest.BOX.topleft, (200, 200)))
_APART = 60


def box_of(belonging: Belonging) -> Box:
    """A toy that has grown stands on the same spot."""
    size = THINGS[belonging.name].size
    box = around((belonging.x, belonging.y), size, size * looks.tallness(belonging.name, belonging.state))
    return _in_sight(box.move_to(bottom=belonging.y + size / 2))


def _in_sight(box: Box) -> Box:
    box = box.clamp(GROUND)
    for button in _BUTTONS:
        if box.colliderect(button):
            up, left = box.bottom - button.top, box.right - button.left
            box = box.move(0, -up) if up < left else box.move(-left, 0)
    return box


def put_down(belonging: Belonging, place: str, point: Point, others: Iterable[Belonging]) -> Belonging:
    """At the nearest spot to `point` that leaves it and the others in sight."""
    size = THINGS[belonging.name].size
    neighbours = (other for other in others if other.place == place and other.name != belonging.name)
    taken = [(other.x, other.y) for other in neighbours if not other.worn]
    spots = (_in_sight(around(spot, size)).center for spot in _spiral(point))
    x, y = next((spot for spot in spots if all(math.dist(spot, at) >= _APART for at in taken)), point)
    return replace(belonging, place=place, x=round(x), y=round(y), worn=False)


def _spiral(middle: Point) -> Iterator[Point]:
    for step in range(400):
        reach, turn = 30 * math.sqrt(step), 2.4 * step
        yield middle[0] + reach * math.cos(turn), middle[1] + reach * math.sin(turn)


def clearest_spot(used: Iterable[Point]) -> Point:
    taken = list(used)
    spots = [(x, y) for y in (470, 340, 210) for x in range(260, 1200, 130)]
    return max(spots, key=lambda spot: min(200, *(math.dist(spot, other) for other in taken)))
