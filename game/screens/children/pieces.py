"""The things that the children's games draw on more than one screen."""

import math
from collections.abc import Callable

import pygame

from game.art.cards import card_back
from game.art.chips import gem as gem_art
from game.art.clothes import dressed, in_place_of
from game.art.palette import CREAM, INK
from game.art.pictures import picture
from game.art.raster import blank, kept_parts
from game.i18n import _
from game.screens.children.seating import Member
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Size, around, inset
from game.ui.motion import Draw
from game.ui.widgets import disc
from game.voice.narrator import Narrator

CAPTION = Box(250, 24, 780, 56)
_WAY_OUT = Box(28, 20, 96, 96)
LOCK = Box(1156, 22, 96, 58)

_CARD_THICKNESS = 0.004  # As a share of a card's height.
HALOS = {
    "fox": (120, 196, 232),
    "bear": (252, 214, 120),
    "rabbit": (150, 132, 226),
    "owl": (168, 222, 160),
    "cat": (250, 170, 150),
    "frog": (246, 176, 208),
    "panda": (104, 204, 178),
    "lion": (96, 148, 226),
}
_TALLEST_PILE = 40
_HEADROOM = _CARD_THICKNESS * _TALLEST_PILE


def animal(canvas: Canvas, name: str, box: Box, pose: str = "idle", alpha: float = 1) -> None:
    canvas.picture(f"animals/{name}-{pose}", box, alpha=alpha)


def halo(canvas: Canvas, name: str, box: Box) -> None:
    """A disc of the animal's own colour, to stand in front of."""
    canvas.pill(CREAM, box.scale_by(0.9).inflate(5, 5), alpha=0.85)
    canvas.pill(HALOS[name], box.scale_by(0.9))


def likeness(
    canvas: Canvas, who: Member, box: Box, pose: str, scale: tuple[float, float] = (1, 1), angle: float = 0
) -> None:
    if who.clothes:
        canvas.art(dressed, in_place_of(box), who.animal, pose, who.clothes, scale=scale, angle=angle)
    else:
        canvas.picture(f"animals/{who.animal}-{pose}", box, scale=scale, angle=angle)


def member(canvas: Canvas, who: Member, box: Box, pose: str = "idle") -> None:
    likeness(canvas, who, box, pose)
    if who.computer:
        badge = around((box.x + box.w * 0.16, box.y + box.h * 0.84), max(34, box.w * 0.2))
        disc(canvas, CREAM, "robot", badge)


def hopping(who: Member, box: Box, hops: int, calm: bool) -> Draw:
    def draw(canvas: Canvas, progress: float) -> None:
        lift = 0 if calm else box.h * 0.09 * abs(math.sin(math.pi * hops * progress))
        step = 0 if calm else min(hops - 1, int(progress * hops))
        member(canvas, who, box.move(0, -lift), f"dance{step % 2 + 1}")

    return draw


def top_card(box: Box, count: int) -> Box:
    """Where the top card lies, of a pile that stands on `box`."""
    return box.move(0, -box.h * _CARD_THICKNESS * max(0, count - 1))


def whole_pile(box: Box, count: int) -> Box:
    return box.union(top_card(box, count))


def pile(canvas: Canvas, tier: int, count: int, box: Box) -> None:
    if count:
        canvas.shadow(box)
        canvas.art(_pile, Box(box.x, box.y - box.h * _HEADROOM, box.w, box.h * (1 + _HEADROOM)), tier, count)


def numeral(canvas: Canvas, number: int, box: Box) -> None:
    """A number on a disc."""
    canvas.pill(INK, box.inflate(4, 4))
    canvas.pill(CREAM, box)
    canvas.text(
        str(number), box.inflate(0, box.h * 0.3), box.h * (0.74 if number < 10 else 0.58), INK, "bold"
    )


def gem_star(gem: int, size: Size) -> pygame.Surface:
    """A star that shows which gem earned it."""
    star = picture("star", size).copy()
    jewel = gem_art(gem, (round(size[0] * 0.42), round(size[1] * 0.42)))
    star.blit(jewel, jewel.get_rect(center=(size[0] / 2, size[1] * 0.54)))
    return star


def picture_button(canvas: Canvas, icon: str, box: Box, style: str = "primary") -> None:
    """Only the look of a button; a prompt or the scene makes it a target."""
    canvas.shadow(box)
    canvas.panel(style, box)
    name = f"icons/{icon}-dark" if style == "primary" else f"icons/{icon}"
    canvas.picture(name, around(box.center, min(box.size) * 0.62).move(0, -1))


def way_out(canvas: Canvas, name: str, action: Callable[[], object], icon: str = "home") -> None:
    picture_button(canvas, icon, _WAY_OUT, "button")
    canvas.target(name, _WAY_OUT, action, label=_("Home") if icon == "home" else _("Back"))


def caption(canvas: Canvas, narrator: Narrator, box: Box) -> None:
    if narrator.line is not None:
        canvas.panel("parchment", box)
        canvas.picture("icons/sound-dark", around((box.x + 28, box.centery), 26), alpha=0.6)
        canvas.text(narrator.line.words, inset(box, 32, 4).move(16, 0), 28, INK, "bold")
        canvas.target(
            "caption", box, narrator.again, sound=None, label=_("Say it again"), value=narrator.line.words
        )


def padlock(canvas: Canvas, box: Box, action: Callable[[], object]) -> None:
    canvas.panel("button", box)
    canvas.picture("icons/lock", around((box.centerx, box.y + 19), 24))
    canvas.text(_("Parents"), Box(box.x + 4, box.bottom - 27, box.w - 8, 22), 16, CREAM, "bold")
    canvas.target("parents", box, action, label=_("Parents"))


def _pile(tier: int, count: int, size: Size) -> pygame.Surface:
    surface = blank(size)
    height = max(1, round(size[1] / (1 + _HEADROOM)))
    back = _back(tier, (size[0], height))
    for level in range(count):
        card = back.get_rect(bottom=size[1] - round(level * height * _CARD_THICKNESS))
        if level == count - 1:
            surface.blit(back, card)
        else:
            edge = (238, 226, 196) if level % 3 else (150, 128, 92)
            pygame.draw.rect(surface, edge, card, border_radius=size[0] // 14)
    return surface


_back = kept_parts(2)(card_back)
