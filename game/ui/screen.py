"""Paints a list of sprites, touching only the pixels that differ from the list before."""

from itertools import compress, count
from operator import ne

import pygame

from game.ui.canvas import Sprite

_MOST_PATCHES = 120


class Screen:
    def __init__(self) -> None:
        self._shown: list[Sprite] = []
        self._rects: list[pygame.Rect] = []

    def forget(self) -> None:
        """The window's pixels are no longer what was painted."""
        self._shown = []
        self._rects = []

    def paint(self, surface: pygame.Surface, sprites: list[Sprite]) -> bool:
        """Whether any pixel was painted. The first sprite must cover the window."""
        if sprites == self._shown:
            return False
        # What lies still comes first in both lists, and is most of them.
        same = _common_start(self._shown, sprites)
        old = self._shown[same:]
        new = sprites[same:]
        before = dict(zip(old, self._rects[same:], strict=True))
        now = {s: before.get(s) or s.surface.get_rect(topleft=(s.x, s.y)) for s in new}
        changed = [now[sprite] for sprite in now.keys() - before.keys()]
        changed += [before[sprite] for sprite in before.keys() - now.keys()]
        changed += [now[sprite] for sprite in _reordered(old, new, before, now)]
        rects = self._rects[:same] + [now[sprite] for sprite in new]
        for patch in _patches(changed, surface.get_rect()):
            surface.set_clip(patch)
            for index in patch.collidelistall(rects):
                _blit(surface, sprites[index])
        surface.set_clip(None)
        self._shown = sprites
        self._rects = rects
        return True


def _common_start(one: list[Sprite], other: list[Sprite]) -> int:
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))


def _reordered(
    old: list[Sprite], new: list[Sprite], before: dict[Sprite, pygame.Rect], now: dict[Sprite, pygame.Rect]
) -> list[Sprite]:
    """The sprites that stay in place, but not in the same layer or as many times."""
    kept_old = [sprite for sprite in old if sprite in now]
    kept_new = [sprite for sprite in new if sprite in before]
    same = _common_start(kept_old, kept_new)
    return kept_old[same:] + kept_new[same:]


def _patches(changed: list[pygame.Rect], window: pygame.Rect) -> list[pygame.Rect]:
    """Rectangles that cover the changes. Two are joined only where that paints less."""
    if len(changed) > _MOST_PATCHES:
        return [changed[0].unionall(changed).clip(window)]
    patches: list[pygame.Rect] = []
    for rect in sorted(changed, key=_area, reverse=True):
        for index in rect.collidelistall(patches):
            union = patches[index].union(rect)
            if _area(union) <= _area(patches[index]) + _area(rect):
                patches[index] = union
                break
        else:
            patches.append(rect)
    return [patch for patch in (patch.clip(window) for patch in patches) if patch]


def _area(rect: pygame.Rect) -> int:
    return rect.w * rect.h


def _blit(surface: pygame.Surface, sprite: Sprite) -> None:
    picture, x, y, alpha = sprite
    if alpha == 255:
        surface.blit(picture, (x, y))
    else:
        picture.set_alpha(alpha)
        surface.blit(picture, (x, y))
        picture.set_alpha(255)
