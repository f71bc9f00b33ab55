"""A crest for each rival Guild: a coloured shield, and a device in gold."""

from collections.abc import Iterator

from build.art.gems import gem
from build.art.svg import (
    Picture,
    at,
    both,
    darker,
    disc,
    form,
    gilt,
    glint,
    halo,
    line,
    oval,
    path,
    polar,
    polygon,
    rect,
    star_points,
    symmetric,
)

_SHIELD = symmetric("M0-46Q18-38 40-41Q43 0 35 17Q25 38 0 48")
_EDGE = "#4a2a08"
_PALE = "#fff4dc"


def _gold(outline: str) -> str:
    return path(outline, gilt(-32, 34), 1, _EDGE, 1.1)


def _wire(outline: str, width: float) -> str:
    return line(outline, _EDGE, width + 2) + line(outline, "#f4cd68", width)


def _candle() -> str:
    return (
        halo(0, -18, 22, "#ffe9a0")
        + _wire("M17 22C32 22 30 6 20 11", 2.6)
        + rect(-7, -8, 14, 28, _PALE, 2, 1, _EDGE, 1.1)
        + line("M-3-7V3M2-7V-2", "#d8c49a", 2)
        + _gold(symmetric("M0 18L21 18Q18 29 0 29"))
        + path(symmetric("M0-32Q12-14 0-10"), "#ffb838", 1, _EDGE, 1)
        + path(symmetric("M0-22Q5-13 0-12"), _PALE)
    )


def _flame() -> str:
    outer = "M0 30C-24 30-28 8-17-8Q-16 1-10 2C-14-14-4-26 5-33C2-18 14-14 15-2Q20-6 20-13C31 6 24 30 0 30Z"
    inner = "M0 26C-13 26-14 14-7 5Q-5 10-2 10Q-3 0 4-6C4 4 13 8 12 16Q10 26 0 26Z"
    return halo(0, 4, 34, "#ffb838") + _gold(outer) + path(inner, "#e8501c") + oval(0, 19, 4.5, 6, _PALE)


def _scales() -> str:
    pan = line("M21-17L11 7M21-17L31 7", "#f4cd68", 1.3) + _gold("M9 7H33Q30 17 21 17Q12 17 9 7Z")
    post = _wire("M0-26V24M-22-17Q0-24 22-17", 3.2) + _gold(symmetric("M0 21Q10 22 13 30L0 30"))
    return both(pan) + post + disc(0, -27, 4.4, gilt(-32, -22), 1, _EDGE, 1)


def _magpie() -> str:
    tail = path("M-8 8L-33 20L-28 27L-2 15Z", "#1c2c58", 1, "#0c0c18", 1)
    body = "M-12 10C-10-4 0-8 3-16C6-28 22-26 21-14C20-6 19 2 14 10C8 20-6 20-12 10Z"
    return (
        _wire("M1 17V29H7M8 15V26H14", 1.6)
        + tail
        + path(body, "#1c1c30", 1, "#0c0c18", 1)
        + path("M17 1C14 14 2 20-6 14Q8 12 17 1Z", _PALE)
        + path("M7-7C8 4-4 10-16 11C-10 2-2-6 7-7Z", "#3868c8", 1, _PALE, 1.2)
        + _gold("M20-20L31-15L20-13Z")
        + disc(14, -18, 2.1, _PALE)
        + at(28, -6, gem(3), 0.14)
    )


def _sunrise() -> str:
    rays = "".join(
        _gold(polygon([polar(19, turn - 9), polar(34, turn), polar(19, turn + 9)]))
        for turn in range(-75, 76, 25)
    )
    waves = line("M-27 7q7-5 13.5 0t13.5 0t13.5 0t13.5 0M-19 17q6-5 12.6 0t12.6 0t12.6 0", _PALE, 3)
    return at(0, 5, halo(0, -8, 34, "#ffe9a0") + rays + _gold("M-17 0C-17-23 17-23 17 0Z") + waves)


def _key() -> str:
    bow = disc(0, -22, 8, "none", 1, _EDGE, 6.4) + disc(0, -22, 8, "none", 1, "#f4cd68", 4.2)
    return _gold("M-2.5-14H2.5V16H12V21H8V24H12V30H-2.5Z") + bow + _wire("M-5-9H5", 2.4)


def _serpent() -> str:
    coil = "M3 31C24 24 24 12 13 6C2 0 28-6 25-18Q23-26 14-23"
    head = _gold("M18-28Q8-29 4-21Q10-15 19-19Z") + disc(12, -23.5, 1.4, _EDGE)
    return _wire(coil, 5.6) + line(coil, _PALE, 1, 0.7) + head


def _crown() -> str:
    tips = ((-28, -15), (-14, -20), (0, -26), (14, -20), (28, -15))
    return (
        halo(0, -2, 36, "#b884ff")
        + _gold(symmetric("M0-26L7-2L14-20L18 0L28-15L22 14L0 14"))
        + "".join(disc(x, y, 3.2, _PALE, 1, _EDGE, 0.9) for x, y in tips)
        + rect(-23, 12, 46, 9, gilt(10, 22), 2, 1, _EDGE, 1.1)
        + at(0, 5, gem(3), 0.14)
        + both(at(13, 7, gem(1), 0.09))
    )


def _crest(field: str, device: str) -> Picture:
    shield = (
        form(_SHIELD, field, 0, 0.34)
        + path("M0-46Q18-38 40-41Q43 0 35 17Q25 38 0 48Z", darker(field), 0.25)
        + line(_SHIELD, _EDGE, 6)
        + line(_SHIELD, gilt(-46, 48), 3.8)
    )
    return Picture(100, 100, at(50, 49, shield + at(0, -1, device, 0.95) + glint(-31, -37, 6, _PALE), 0.98))


def pictures() -> Iterator[tuple[str, Picture]]:
    crests = {
        "apprentices": ("#3f8f52", _candle()),
        "salamanders": ("#8e2420", _flame()),
        "merchants": ("#6a34b0", _scales()),
        "magpies": ("#8fc0d8", _magpie()),
        "larks": ("#d86a48", _sunrise()),
        "tollkeepers": ("#2a56a8", at(0, 0, _key(), 1, 35) + at(0, 0, _key(), -1, -35)),
        "serpents": ("#14665c", both(_serpent())),
        "crown": ("#2a2234", _crown()),
        "custom": ("#5a6470", _gold(polygon(star_points(8, 29, 15))) + at(0, 0, gem(0), 0.2)),
    }
    for key, (field, device) in crests.items():
        yield f"crests/{key}", _crest(field, device)
    yield "flame", Picture(72, 72, at(36, 37, _flame()))
