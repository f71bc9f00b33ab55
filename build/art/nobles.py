"""Noble tiles."""

from collections.abc import Iterator

from build.art import sitters
from build.art.cards import LACQUER, border
from build.art.svg import Picture, at, darker, down, gilt, glint, lighter, linear, path, radial, rect


def tile(noble_id: int) -> str:
    sitter, wall = sitters.NOBLES[noble_id - 1]
    damask = "".join(
        glint(6 + 12 * column, 6 + 12 * row + column % 2 * 6, 3, "#ffe9a8", 0.2)
        for column in range(7)
        for row in range(6)
    )
    niche = path(
        "M25 84V32A28 28 0 0 1 81 32V84Z", radial(56, 34, 44, lighter(wall, 0.5), wall), 1, "#e8c470", 0.8
    )
    return (
        rect(0, 0, 84, 84, down(0, 84, darker(wall, 0.15), darker(wall, 0.5)))
        + damask
        + niche
        + at(54, 38, sitter(), 0.86)
        + rect(0, 0, 34, 84, linear(0, 0, 34, 0, (0, LACQUER, 0.5), (1, LACQUER, 0)))
        + path(
            "M64 61H81V72Q81 79 72.5 82Q64 79 64 72Z", down(61, 82, "#fff0b4", "#eab848"), 1, "#5e370a", 0.9
        )
        + border(84, 84, 7)
        + rect(3, 3, 78, 78, "none", 4.5, 0.6, gilt(0, 84), 0.5)
    )


def pictures() -> Iterator[tuple[str, Picture]]:
    for noble_id in range(1, len(sitters.NOBLES) + 1):
        yield f"pieces/noble-{noble_id}", Picture(84, 84, tile(noble_id), 7)
