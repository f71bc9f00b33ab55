"""The Tiled maps in sprites/maps: objects give places, and tile layers paint the table.

pytmx is LGPL, and only this module uses it.
"""

from functools import cache
from itertools import pairwise
from typing import Any

import pygame
import pytmx

from game.art.frames import light_the_lamp
from game.art.raster import opaque
from game.i18n import _
from game.paths import SPRITES
from game.ui.geometry import WIDTH, Box, Size, Viewport
from game.ui.tiled_files import MapError, read_map

MAPS = SPRITES / "maps"


class Layout:
    """Boxes in design units, by the names of their object layer and object."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.tiled: Any = pytmx.TiledMap()
        self.tiled.filename = str(MAPS / f"{name}.tmx")
        root = read_map(MAPS / f"{name}.tmx")
        # Taken out first, as pytmx reads an offset as a whole number and Tiled writes fractions.
        offsets = {
            int(layer.get("id", 0)): (float(layer.attrib.pop("offsetx")), float(layer.attrib.pop("offsety")))
            for layer in root.findall("*[@offsetx]")
        }
        self.tiled.parse_xml(root)
        for layer in self.tiled.layers:
            layer.offsetx, layer.offsety = offsets[int(getattr(layer, "id", 0))]
        unit = WIDTH / (self.tiled.width * self.tiled.tilewidth)
        self._objects = [
            (
                layer.name,
                item.name,
                Box(
                    (item.x + layer.offsetx) * unit,
                    (item.y + layer.offsety) * unit,
                    item.width * unit,
                    item.height * unit,
                ),
            )
            for layer in self.tiled.objectgroups
            for item in layer
        ]
        self._boxes = {(layer, name): box for layer, name, box in self._objects}

    def box(self, layer: str, name: str | int) -> Box:
        box = self._boxes.get((layer, str(name)))
        if box is not None and box.w > 0 and box.h > 0:
            return box.copy()
        message = (
            _('The map {file} has no object "{name}" in layer "{layer}".')
            if box is None
            else _('In the map {file}, the object "{name}" in layer "{layer}" must be a rectangle.')
        )
        raise MapError(message.format(file=f"{self.name}.tmx", name=name, layer=layer))

    def objects(self, layer: str) -> list[tuple[str, Box]]:
        """All of a layer's, in the file's order. Names may repeat."""
        return [(name, box.copy()) for in_layer, name, box in self._objects if in_layer == layer]


@cache
def layout(name: str) -> Layout:
    return Layout(name)


def table_top(name: str, size: Size) -> pygame.Surface:
    """The map's tile layers, out to the window's edges: its middle row or column repeats as needed."""
    tiled = layout(name).tiled
    tile = Viewport(size).unit * WIDTH / tiled.width
    across = _cells(size[0], tile, tiled.width)
    down = _cells(size[1], tile, tiled.height)
    surface = opaque(size)
    sheet = cache(lambda source: pygame.image.load(source).convert_alpha())

    @cache
    def tile_picture(gid: int, width: int, height: int) -> pygame.Surface:
        source, area, flags = tiled.images[gid]
        picture = sheet(source).subsurface(area or sheet(source).get_rect())
        if flags and flags.flipped_diagonally:
            picture = pygame.transform.flip(pygame.transform.rotate(picture, 270), True, False)
        if flags:
            picture = pygame.transform.flip(picture, flags.flipped_horizontally, flags.flipped_vertically)
        return pygame.transform.smoothscale(picture, (width, height))

    for depth, index in enumerate(tiled.visible_tile_layers):
        layer = tiled.layers[index]
        left, top = (round(offset * tile / tiled.tilewidth) for offset in (layer.offsetx, layer.offsety))
        for row, y, height in down:
            for column, x, width in across:
                if gid := layer.data[row][column]:
                    picture = tile_picture(gid, width, height)
                    picture.set_alpha(round(255 * layer.opacity))
                    surface.blit(picture, (x + left, y + top))
        if depth == 0:
            light_the_lamp(surface)
    return surface


def _cells(pixels: int, tile: float, in_map: int) -> list[tuple[int, int, int]]:
    """For each tile along one side of the window: its index in the map, its start and its length."""
    count = max(in_map, round(pixels / tile))
    half = in_map // 2
    indexes = [*range(half), *[half] * (count - in_map), *range(half, in_map)]
    edges = [round(step * pixels / count) for step in range(count + 1)]
    return [(index, a, max(1, b - a)) for index, (a, b) in zip(indexes, pairwise(edges), strict=True)]
