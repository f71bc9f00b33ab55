"""The three typefaces, for the window's thread and the painter's."""

from functools import lru_cache
from threading import RLock
from typing import Any

import pygame

from game.paths import SPRITES

FILES = {"body": "Nunito-SemiBold.ttf", "bold": "Nunito-ExtraBold.ttf", "title": "Cinzel-Bold.ttf"}
_WIDEST_ALPHABET = "bold"
# FreeType lets one thread at a time open or close a font, or use one.
_FREETYPE = RLock()


class _Font(pygame.font.Font):
    """A line with a letter that the title's face lacks, such as a Cyrillic name, is set in the bold one."""

    def __init__(self, face: str, pixels: int) -> None:
        super().__init__(SPRITES / "fonts" / FILES[face], pixels)
        self._face, self._pixels = face, pixels

    def size(self, text: Any, /) -> tuple[int, int]:
        with _FREETYPE:
            return pygame.font.Font.size(self._for(text), text)

    def render(self, text: Any, *arguments: Any, **options: Any) -> pygame.Surface:
        with _FREETYPE:
            return pygame.font.Font.render(self._for(text), text, *arguments, **options)

    def _for(self, text: str) -> pygame.font.Font:
        fits = self._face != "title" or text.isascii() or has_letters(text, self._face)
        return self if fits else font(_WIDEST_ALPHABET, self._pixels)


def font(face: str, pixels: int) -> pygame.font.Font:
    """A shared font whose em is `pixels` high."""
    with _FREETYPE:
        if not pygame.font.get_init():
            pygame.font.init()
        return _open(face, max(1, pixels))


def has_letters(text: str, face: str = _WIDEST_ALPHABET) -> bool:
    """A missing letter measures the same as a code that is no letter."""
    with _FREETYPE:
        typeface = font(face, 64)
        return typeface.metrics("\ue000")[0] not in typeface.metrics(text)


@lru_cache(maxsize=96)
def _open(face: str, pixels: int) -> pygame.font.Font:
    if _open.cache_info().currsize == 0:
        # Fonts die with pygame.quit(), so they must not be handed out after it.
        pygame.register_quit(_open.cache_clear)
    return _Font(face, pixels)
