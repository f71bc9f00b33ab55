"""An animal in the clothes that a child has bought for it."""

from typing import Literal

import pygame

from game.art.raster import Size, blank, load, paint

Slot = Literal["back", "neck", "eyes", "hat"]
SLOTS: dict[str, Slot] = {
    **dict.fromkeys(("wizard_hat", "wreath", "straw_hat", "pirate_hat", "bobble_hat", "crown"), "hat"),
    **dict.fromkeys(("spectacles", "sunglasses", "star_glasses"), "eyes"),
    **dict.fromkeys(("bow_tie", "garland", "scarf"), "neck"),
    "wings": "back",
}
TILTS = {"dance1": (-7, -5), "dance2": (7, 5), "clap1": (0, -3), "clap2": (0, 3), "sad": (0, 7)}
"""The degrees by which a pose's body leans and its head nods."""
# In the units of an animal's drawing, which is 200 square. A dressed one has a margin for hats and wings.
_FRAME = 270
_FEET = (135, 263)
_HEAD = 109
_HEIGHTS: dict[Slot, float] = {"back": 74, "neck": 48, "eyes": 110, "hat": 165}
_FITS = {("frog", "eyes"): (23, 1.2), ("frog", "hat"): (6, 0.85), ("lion", "eyes"): (5, 0.86)}
_FITS |= {("bear", "eyes"): (2, 1), ("lion", "hat"): (2, 1), ("rabbit", "hat"): (-5, 0.9)}


def dressed(animal: str, pose: str, clothes: tuple[str, ...], size: Size) -> pygame.Surface:
    lean, nod = TILTS.get(pose, (0, 0))
    worn = {SLOTS[name]: name for name in clothes}

    def garment(slot: Slot) -> str:
        higher, scale = _FITS.get((animal, slot), (0, 1.9 if slot == "back" else 1))
        turn = f"rotate({nod if slot in ('eyes', 'hat') else 0} 0 {-_HEAD})"
        steps = (
            f"rotate({lean}) {turn} translate(0 {-_HEIGHTS[slot] - higher}) scale({scale}) translate(-50 -50)"
        )
        return f'<g transform="{steps}">{load(f"things/{worn[slot]}").body}</g>'

    layers = [garment(slot) for slot in _HEIGHTS if slot in worn]
    body = f'<g transform="translate(-100 -193)">{load(f"animals/{animal}-{pose}").body}</g>'
    layers.insert("back" in worn, body)
    surface = blank(size)
    scale = size[0] / _FRAME
    for layer in layers:  # One by one, since the drawings use the same names for their gradients.
        surface.blit(paint(f'<g transform="translate{_FEET}">{layer}</g>', size, scale, scale))
    return surface


def standing(feet: tuple[float, float], height: float) -> pygame.FRect:
    """The box for `dressed`, in which the animal is as large as in a plain picture of that height."""
    unit = height / 200
    return pygame.FRect(feet[0] - _FEET[0] * unit, feet[1] - _FEET[1] * unit, _FRAME * unit, _FRAME * unit)


def in_place_of(box: pygame.FRect) -> pygame.FRect:
    """Where `dressed` goes, for a plain picture's box."""
    side = min(box.size)
    return standing((box.centerx, box.centery + side * 0.465), side)
