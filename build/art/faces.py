"""Cartoon expressions shared by the animals and by rock, paper and scissors."""

from typing import Literal

from build.art.svg import at, both, disc, down, halo, line, oval, path

Mood = Literal["calm", "joy", "cheer", "wistful", "asleep"]
DARK = "#2b1618"


def eyes(mood: Mood, apart: float, size: float = 1, lids: str = DARK) -> str:
    """A pair of eyes on y = 0."""
    if mood == "joy":
        return both(at(apart, 0, line("M-7 3Q0-8 7 3", lids, 3.4), size))
    if mood == "asleep":
        return both(at(apart, 0, line("M-7 0Q0 8 7 0", lids, 3.2), size))
    eye = oval(0, 0, 6.4, 7.8, down(-2, 9, DARK, "#6b3a24"))
    eye += disc(-2, -3, 2.6, "#ffffff") + disc(2.4, 3, 1.2, "#ffffff", 0.85)
    brows = both(at(apart, 0, line("M-6-15Q1-14 7-9.5", lids, 2.2, 0.8), size)) if mood == "wistful" else ""
    return at(-apart, 0, eye, size) + at(apart, 0, eye, size) + brows


def mouth(mood: Mood, muzzled: bool = False) -> str:
    """A mouth that starts on y = 0, under a nose if `muzzled`."""
    lip = line("M0-5V1", DARK, 2) if muzzled else ""
    if mood == "wistful":
        return lip + line("M-5.5 4Q0 0 5.5 4", DARK, 2.2)
    if mood in ("calm", "asleep"):
        return lip + line("M-10 0Q-5 7 0 1Q5 7 10 0" if muzzled else "M-9 0Q0 9 9 0", DARK, 2.2)
    grin = path("M-10 0Q0 3 10 0Q9 14 0 14Q-9 14-10 0Z", "#6e1a26", 1, DARK, 1.8)
    return lip + grin + path("M-6 10.5Q0 5 6 10.5Q0 16-6 10.5Z", "#f5808a")


def cheeks(apart: float, y: float, radius: float = 11) -> str:
    return both(halo(apart, y, radius, "#ff6470", 0.75))
