"""Bedtime: the moon, and a bed in two parts, between which an animal is tucked."""

from collections.abc import Iterator

from build.art.svg import Picture, disc, down, form, glint, halo, line, oval, path, rect

_WOOD = "#9a6236"
_QUILT = "#4f6fd0"


def _moon() -> Picture:
    crescent = path("M118 38A64 64 0 1 0 160 122A52 52 0 0 1 118 38Z", down(36, 164, "#fff3c0", "#f6c95a"))
    face = line("M58 104Q66 112 74 104", "#8a5a1c", 3) + line("M72 130Q82 138 92 132", "#8a5a1c", 3)
    return Picture(
        200, 200, halo(100, 100, 100, "#ffe9a0", 0.35) + crescent + face + halo(58, 122, 11, "#ff8a70")
    )


def _headboard() -> Picture:
    board = form("M22 200L22 72Q120 4 218 72L218 200Z", _WOOD, 2.5)
    inlay = line("M38 150V82Q120 28 202 82V150", "#c58a52", 3)
    posts = "".join(
        rect(x - 9, 62, 18, 190, _WOOD, radius=6) + disc(x, 56, 13, "#f0c060", 1, "#6a3e0e", 2)
        for x in (18, 222)
    )
    pillow = form("M44 100Q120 84 196 100Q208 136 196 172L44 172Q32 136 44 100Z", "#f4efff", 2, 0.16)
    return Picture(240, 290, oval(120, 276, 118, 12, "#000000", 0.3) + board + inlay + posts + pillow)


def _quilt() -> Picture:
    cover = form("M22 180Q120 160 218 180Q232 220 228 258L12 258Q8 220 22 180Z", _QUILT, 2.5)
    sheet = form("M22 174Q120 154 218 174L223 196Q120 178 17 196Z", "#f4efff", 2, 0.14)
    stars = "".join(glint(x, y, 8, "#ffe07a") for x, y in ((52, 216), (98, 208), (144, 222), (190, 212)))
    foot = form("M8 244Q120 226 232 244L232 268L8 268Z", _WOOD, 2.5)
    legs = "".join(
        rect(x - 9, 232, 18, 48, _WOOD, radius=6) + disc(x, 228, 11, "#f0c060", 1, "#6a3e0e", 2)
        for x in (14, 226)
    )
    return Picture(240, 290, cover + stars + sheet + foot + legs)


def pictures() -> Iterator[tuple[str, Picture]]:
    yield "night/moon", _moon()
    yield "night/headboard", _headboard()
    yield "night/quilt", _quilt()
