"""A guest's face: an outline with no features, in a dashed ring, and in another colour for each seat."""

from collections.abc import Iterator

from build.art.svg import Picture, darker, disc, lighter, line, num, path, polar

_GROUNDS = ("#5d6f82", "#7d6b84", "#5f7d70", "#87735c")
_DASHES = 12


def _dashed_ring(colour: str) -> str:
    dashes = ""
    for dash in range(_DASHES):
        (x1, y1), (x2, y2) = (polar(46.5, 360 / _DASHES * (dash + share)) for share in (0, 0.55))
        dashes += f"M{num(50 + x1)} {num(50 + y1)}A46.5 46.5 0 0 1 {num(50 + x2)} {num(50 + y2)}"
    return line(dashes, colour, 3)


def pictures() -> Iterator[tuple[str, Picture]]:
    for seat, ground in enumerate(_GROUNDS, 1):
        pale = lighter(ground, 0.72)
        figure = disc(50, 39, 15, pale) + path("M23 77Q25 58 50 58Q75 58 77 77Q50 101 23 77Z", pale)
        body = disc(50, 50, 50, darker(ground, 0.25)) + figure + _dashed_ring(pale)
        yield f"avatars/guest-{seat}", Picture(100, 100, body, 50)
