"""Fonts for the window's thread and the painter's. Noto stands in for letters that the game's own lack."""

from functools import lru_cache
from threading import RLock
from typing import Any

import pygame

from game.art.typefaces import FILES, FONTS, TextRun, runs_of

# FreeType lets one thread at a time open or close a font, or use one.
_FREETYPE = RLock()


class _Font(pygame.font.Font):
    """SDL shapes one run in one font and one direction, so a mixed line is put together here."""

    def __init__(self, face: str, pixels: int) -> None:
        super().__init__(FONTS / FILES[face], pixels)
        self._face = face
        self._pixels = pixels

    def size(self, text: Any, /) -> tuple[int, int]:
        with _FREETYPE:
            if self._is_plain(text):
                return super().size(text)
            return sum(
                self._for(run).size(run.text)[0] for run in runs_of(text, self._face)
            ), self.get_height()

    def render(self, text: Any, *arguments: Any, **options: Any) -> pygame.Surface:
        with _FREETYPE:
            if self._is_plain(text):
                return super().render(text, *arguments, **options)
            fonts = [(self._for(run), run.text) for run in runs_of(text, self._face)]
            return self._on_one_line(
                [
                    (f.render(words, *arguments, **options), f.get_ascent())
                    for f, words in fonts
                    if f.size(words)[0]
                ]
            )

    def _is_plain(self, text: str) -> bool:
        return text.isascii() or [run.typeface.file for run in runs_of(text, self._face)] == [
            FILES[self._face]
        ]

    def _for(self, run: TextRun) -> pygame.font.Font:
        return _open_file(run.typeface.file, run.typeface.script, run.typeface.right_to_left, self._pixels)

    def _on_one_line(self, parts: list[tuple[pygame.Surface, int]]) -> pygame.Surface:
        """Each part comes with its ascent. A tall script adds equal room above and below."""
        ascent = self.get_ascent()
        height = self.get_height()
        inks = [part.get_bounding_rect().move(0, ascent - own) for part, own in parts]
        margin = max([0, *(max(-ink.top, ink.bottom - height) for ink in inks if ink)])
        width = max(1, sum(part.width for part, _own in parts))
        line = pygame.Surface((width, height + 2 * margin), pygame.SRCALPHA)
        x = 0
        for part, own in parts:
            line.blit(part, (x, margin + ascent - own))
            x += part.width
        return line


def font(face: str, pixels: int) -> pygame.font.Font:
    """A shared font whose em is `pixels` high."""
    with _FREETYPE:
        if not pygame.font.get_init():
            pygame.font.init()
        return _open(face, max(1, pixels))


@lru_cache(maxsize=64)
def _open(face: str, pixels: int) -> pygame.font.Font:
    if _open.cache_info().currsize == 0:
        # Fonts die with pygame.quit(), so they must not be handed out after it.
        pygame.register_quit(_open.cache_clear)
        pygame.register_quit(_open_file.cache_clear)
    return _Font(face, pixels)


@lru_cache(maxsize=24)
def _open_file(file: str, script: str, right_to_left: bool, pixels: int) -> pygame.font.Font:
    opened = pygame.font.Font(FONTS / file, pixels)
    if script:
        opened.set_script(script)
    if right_to_left:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened
