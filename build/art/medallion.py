"""The round gilt frame of every avatar."""

from build.art.svg import Picture, darker, disc, gilt, lighter, radial


def medallion(bust: str, ground: str) -> Picture:
    """`bust` is drawn in a square of 100 and cut to the circle."""
    back = disc(50, 50, 50, radial(42, 34, 62, lighter(ground, 0.35), ground, darker(ground, 0.4)))
    ring = (
        disc(50, 50, 45, "none", 0.35, "#140a14", 2.4)
        + disc(50, 50, 47.8, "none", 1, gilt(0, 100), 4.4)
        + disc(50, 50, 50, "none", 1, "#5e370a", 1.4)
    )
    return Picture(100, 100, back + bust + ring, 50)
