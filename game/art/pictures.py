"""Named illustrations, and the painting behind the title screen."""

import pygame

from game.art.raster import ART, Size, blank, cut_corners, fitted, load, opaque, stretched
from game.paths import SPRITES

ANIMALS: tuple[str, ...] = ("fox", "bear", "rabbit", "owl", "cat", "frog", "panda", "lion")
PAINTED = SPRITES / "painted"
BACKDROP_WIDTHS = (1366, 1920, 3840)
BAKED = ("modes/battle", "modes/trail", "modes/little", "modes/guild", "modes/classic")
"""Slow to rasterise and needed for the first frame, so they also ship as JPEG of BAKED_SIZE."""
BAKED_SIZE = (600, 440)


def picture(name: str, size: Size) -> pygame.Surface:
    """sprites/art/<name>.svg, fitted and centred in `size`. An unknown name raises FileNotFoundError."""
    return fitted(name, size, _from_jpeg if name in BAKED and size[0] <= BAKED_SIZE[0] else stretched)


def fading(name: str, size: Size) -> pygame.Surface:
    """A picture whose right-hand quarter fades away, as a sleeve that reaches in from nowhere must."""
    surface = picture(name, size)
    ramp = blank((16, 1))
    for x in range(16):
        ramp.set_at((x, 0), (255, 255, 255, min(255, 64 * (15 - x))))
    surface.blit(pygame.transform.smoothscale(ramp, size), special_flags=pygame.BLEND_RGBA_MIN)
    return surface


def _from_jpeg(name: str, size: Size) -> pygame.Surface:
    painting = pygame.image.load(PAINTED / f"{name.replace('/', '-')}.jpg")
    surface = blank(size)
    surface.blit(pygame.transform.smoothscale(painting, size))
    drawing = load(name)
    cut_corners(surface, drawing.corner * size[0] / drawing.width)
    return surface


def picture_names() -> list[str]:
    return sorted(file.relative_to(ART).with_suffix("").as_posix() for file in ART.rglob("*.svg"))


def backdrop(size: Size) -> pygame.Surface:
    """The harbour at dusk, opaque, cropped to cover `size`."""
    needed = max(size[0], size[1] * 16 // 9)
    width = next((width for width in BACKDROP_WIDTHS if width >= needed), BACKDROP_WIDTHS[-1])
    painting = pygame.image.load(PAINTED / f"backdrop-{width}.jpg")
    if painting.size == tuple(size):
        return painting
    scale = min(painting.width / size[0], painting.height / size[1])
    crop = opaque((round(size[0] * scale), round(size[1] * scale)))
    crop.blit(painting, ((crop.width - painting.width) // 2, (crop.height - painting.height) // 2))
    return pygame.transform.smoothscale(crop, size)
