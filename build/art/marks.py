"""Stars, the crown and other small badges."""

from collections.abc import Iterator

from build.art.gems import faceted_star, gem
from build.art.svg import (
    Picture,
    at,
    ball,
    both,
    disc,
    form,
    gilt,
    glint,
    halo,
    line,
    path,
    polygon,
    radial,
    rect,
    scallops,
    star_points,
    symmetric,
)


def crown() -> str:
    points = symmetric("M0-30Q8-4 19 0Q32-2 41-19L33 28L0 28")
    return (
        form(symmetric("M0-16Q30-20 32 10L0 10"), "#b81f34")
        + path(points, gilt(-30, 34), 1, "#5e370a", 2.6)
        + rect(-36, 22, 72, 13, gilt(22, 35), 5, 1, "#5e370a", 2.4)
        + both(ball(41, -22, 6, 6, "#fff3dc", 2) + at(21, 12, gem(2), 0.14))
        + ball(0, -33, 7, 7, "#fff3dc", 2)
        + at(0, 7, gem(1), 0.25)
    )


def _seal() -> str:
    wax = path(scallops(42, 11, 7), radial(-14, -18, 74, "#b084ee", "#7440bc", "#42207c"), 1, "#26104c", 2.4)
    lock = line("M-11-4V-12A11 11 0 0 1 11-12V-4", "#f6ecff", 6) + rect(-18, -5, 36, 27, "#f6ecff", 5)
    keyhole = disc(0, 5, 4.2, "#42207c") + line("M0 6V14", "#42207c", 4)
    return wax + disc(0, 0, 33, "#552a98", 1, "#bc96f2", 2) + lock + keyhole


def _eye() -> str:
    return (
        disc(0, 0, 46, radial(-12, -16, 70, "#9a68e0", "#4c2490"), 1, "#e4d0ff", 5)
        + path("M-35 0Q0-40 35 0Q0 40-35 0Z", "#fff8ec", 1, "#26104c", 2.4)
        + disc(0, 0, 15.5, "#7440bc")
        + disc(0, 0, 8, "#1c0c34")
        + disc(-5, -6, 4, "#ffffff")
    )


def pictures() -> Iterator[tuple[str, Picture]]:
    hollow = polygon(star_points(5, 48, 23))
    heart = form(symmetric("M0-22C10-48 46-42 45-12C44 12 14 28 0 43"), "#f0506e", 3)
    marks = {
        "star": at(0, 4, faceted_star(48)),
        "star-empty": at(0, 4, path(hollow, "#000000", 0.28) + line(hollow, "#e6cf98", 3.4, 0.75)),
        "crown": at(0, 3, crown()),
        "heart": heart + line("M-33-14Q-32-27-20-27", "#ffffff", 5, 0.7),
        "sparkle": halo(0, 0, 40, "#ffd860")
        + at(0, 0, glint(0, 0, 27, "#ffe9a0"), 1, 45)
        + glint(0, 0, 49, "#fffbe8"),
        "seal": _seal(),
        "eye": _eye(),
    }
    for name, body in marks.items():
        yield name, Picture(100, 100, at(50, 50, body))
