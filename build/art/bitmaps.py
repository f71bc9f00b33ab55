"""From drawings to Pillow images, through the rasteriser that the game uses."""

import io

import pygame
from PIL import Image

from build.art.svg import Picture


def to_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def render(picture: Picture, size: tuple[int, int]) -> Image.Image:
    """`size` must have the picture's proportions. Corners are not cut."""
    return to_image(pygame.image.load_sized_svg(io.BytesIO(picture.document().encode()), size))
