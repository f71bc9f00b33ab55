"""A medallion for each contract. One that forbids something has a red ground, and most a bar across it."""

from collections.abc import Iterator

from build.art.chips import chip
from build.art.gems import faceted_star, gem
from build.art.marks import crown
from build.art.medallion import medallion
from build.art.svg import Picture, at, ball, both, disc, form, gilt, line, path, rect, symmetric
from game.engine.box import BLACK, BLUE, GEMS, GOLD, GREEN, RED, WHITE

_PARTNERS, _GOODS, _FORBIDDEN, _GUILD, _CLOCK = "#2a7f86", "#3f7f46", "#8c3038", "#5c3a9c", "#2c56a0"
_INK, _PAPER, _BRASS = "#2e1c12", "#fbf1dc", "#f4cd68"
_BACKS = {1: "#3c9a58", 2: "#e0b040", 3: "#3468c8"}


def _stroke(outline: str, colour: str = _PAPER, width: float = 5) -> str:
    return line(outline, _INK, width + 3) + line(outline, colour, width)


def _bar() -> str:
    return _stroke("M-27 27L27-27", "#ff6a58", 6)


def _card(colour: int | None = None, ground: str = _PAPER) -> str:
    face = rect(-15, -21, 30, 42, ground, 4, 1, _INK, 2)
    return face + ("" if colour is None else at(0, 0, gem(colour), 0.24))


def _back(tier: int) -> str:
    pips = "".join(disc(7 * (pip - (tier - 1) / 2), 0, 2.7, _PAPER) for pip in range(tier))
    return _card(None, _BACKS[tier]) + rect(-11.5, -17.5, 23, 35, "none", 2, 1, _PAPER, 1.2) + pips


def _chip(colour: int, scale: float = 0.34) -> str:
    return at(0, 0, chip(colour, 0.91, 8.5), scale)


def _star(radius: float) -> str:
    return at(0, 0, faceted_star(48), radius / 48)


def _house(roof: str) -> str:
    walls = rect(-11, -4, 22, 20, _PAPER, 1, 1, _INK, 2) + rect(-3.5, 5, 7, 11, _INK, 2)
    return walls + path("M-15-3L0-19L15-3Z", roof, 1, _INK, 2)


def _houses(first: tuple[float, float], second: tuple[float, float]) -> str:
    return at(*first, _house("#e05a48")) + at(*second, _house("#58a0e8"))


def _noble() -> str:
    robe = form(symmetric("M0 4Q20 4 22 28L0 28"), "#b81f34", 2)
    return robe + ball(0, -4, 12, 13, "#f0c8a0", 2) + at(0, -21, crown(), 0.3)


def _purse() -> str:
    sack = form(symmetric("M0-22L13-25L7-11Q28 4 21 20Q16 27 0 27"), "#c8924c", 2)
    return sack + _stroke("M-9-11H9", _BRASS, 3)


def _hourglass() -> str:
    glass = path(symmetric("M0-22L14-22Q14-6 3 0Q14 6 14 22L0 22"), "#d8f0ff", 1, _INK, 2)
    return (
        glass
        + path("M-7-9H7L0 0ZM-11 21L0 10L11 21Z", "#e0a030")
        + _stroke("M-17-23H17M-17 23H17", _BRASS, 4)
    )


def _shield() -> str:
    outline = symmetric("M0-26Q10-21 22-23Q24 14 0 27")
    return path(outline, "#9a68e0", 1, _INK, 2.4) + at(0, -2, crown(), 0.3)


def _arrow(colour: str = _PAPER) -> str:
    """Pointing right."""
    return path("M-13-4H2V-11L15 0L2 11V4H-13Z", colour, 1, _INK, 2)


def _crate() -> str:
    box = rect(-23, -21, 46, 42, "#c8924c", 3, 1, _INK, 2.4) + line("M-23-7H23M-23 7H23", "#7c5226", 1.6)
    return (
        box
        + _stroke("M-8-7Q-8-15 0-15Q9-15 9-7Q9-2 0 2V5", _PAPER, 4)
        + disc(0, 13, 3.4, _PAPER, 1, _INK, 1.5)
    )


def _fan(*colours: int, spread: float = 22) -> str:
    turns = (spread * (index - (len(colours) - 1) / 2) for index in range(len(colours)))
    cards = (
        at(0, 26, at(0, -28, _card(colour)), 1, turn) for colour, turn in zip(colours, turns, strict=True)
    )
    return "".join(cards)


def _devices() -> dict[str, tuple[str, str]]:
    pan = line("M22-14L12 8M22-14L32 8", _BRASS, 1.6) + at(22, 0, _star(10))
    pan += path("M10 8H34Q31 18 22 18Q13 18 10 8Z", gilt(8, 18), 1, _INK, 1.6)
    ring = "".join(at(0, 0, at(0, -24, at(0, 0, gem(each), 0.24, -72 * each)), 1, 72 * each) for each in GEMS)
    column = "".join(
        at(0, y, rect(-19, -9, 38, 22, _PAPER, 4, 1, _INK, 2) + at(8, -2, gem(GREEN), 0.12))
        for y in (-22, -9, 4, 17)
    )
    rings = ((31, _PAPER), (23, "#d84838"), (15, _PAPER))
    feather = form("M-22 26Q-24-16 24-28Q24 14-14 17Z", _PAPER, 2) + line("M-26 31Q-8 0 16-19", _INK, 2)
    waves = _stroke("M-32 22Q-24 14-16 22Q-8 30 0 22Q8 14 16 22Q24 30 32 22", "#8fd4ee", 4)
    chest = rect(-27, 0, 54, 26, "#8a5428", 3, 1, _INK, 2.4) + rect(-5, 4, 10, 11, _BRASS, 2, 1, _INK, 1.5)
    coins = both(at(14, -4, _chip(GOLD, 0.27))) + at(0, -16, _chip(GOLD, 0.27))
    chain = "".join(
        rect(x - 10, 2, 20, 12, "none", 6, 1, _INK, 7) + rect(x - 10, 2, 20, 12, "none", 6, 1, "#d8dce4", 4)
        for x in (-26, -9, 9, 26)
    )
    return {
        "fair-shares": (_PARTNERS, both(pan) + _stroke("M0-24V26M-23-15H23M-10 27H10", _BRASS, 3.5)),
        "side-by-side": (
            _PARTNERS,
            _houses((-17, -4), (17, -4)) + _stroke("M-26 23H26M-26 19V27M26 19V27", _BRASS, 3),
        ),
        "silent-partner": (
            _PARTNERS,
            at(-10, 6, _house("#e05a48"), 1.4) + at(23, 16, _house("#58a0e8"), 0.7) + at(14, -20, _star(13)),
        ),
        "after-you": (
            _PARTNERS,
            at(0, -22, _arrow(), 1.1) + at(0, 22, _arrow(), -1.1) + both(at(21, 0, _star(14))),
        ),
        "in-step": (
            _PARTNERS,
            at(-17, 13, _card(RED), 0.72)
            + at(17, 13, _card(BLUE), 0.72)
            + at(0, -16, _houses((-21, 0), (21, 0)), 0.75),
        ),
        "separate-trades": (
            _PARTNERS,
            at(-19, 0, gem(RED), 0.28) + at(19, 0, gem(BLUE), 0.28) + _stroke("M0-31V31", _BRASS, 3),
        ),
        "matching-pair": (_PARTNERS, _fan(BLUE, BLUE, spread=52)),
        "an-audience": (_GOODS, at(0, 2, _noble(), 1.1)),
        "friends-at-court": (_GOODS, both(at(16, 0, _noble(), 0.82))),
        "open-dealing": (
            _FORBIDDEN,
            at(-5, -2, _card(GREEN), 1.2, -8) + at(16, 15, _chip(GOLD, 0.28)) + _bar(),
        ),
        "waste-nothing": (_FORBIDDEN, at(12, 2, _chip(BLUE, 0.4)) + at(-20, -2, _arrow(), -1) + _bar()),
        "travel-light": (_GOODS, feather),
        "two-at-a-time": (_GOODS, at(-11, -10, _chip(BLUE, 0.42)) + at(11, 8, _chip(BLUE, 0.42))),
        "no-rubies": (_CLOCK, at(0, -2, _chip(RED, 0.58)) + _bar()),
        "the-treasury": (_GOODS, coins + chest),
        "to-the-last-chip": (_GOODS, at(-6, -8, _purse(), 0.85, 150) + at(18, 22, _chip(WHITE, 0.22))),
        "on-the-house": (
            _GOODS,
            at(0, 3, _card(None), 1.3)
            + _stroke("M0-24V30M-19 3H19M0 3C-24-20-2-22 0 3C2-22 24-20 0 3", "#e05a48", 3),
        ),
        "grand-designs": (_GOODS, at(-10, 2, _back(3), 1.1, -12) + at(10, 2, _back(3), 1.1, 12)),
        "small-change": (_FORBIDDEN, at(0, 0, _back(3), 1.3) + _bar()),
        "a-small-hold": (
            _FORBIDDEN,
            at(0, -6, _fan(RED, WHITE), 0.8) + form("M-32 8L32 8Q24 30 0 30Q-24 30-32 8Z", "#a86c34", 2),
        ),
        "full-cargo": (_GOODS, ring),
        "specialist": (_CLOCK, column),
        "no-onyx": (
            _FORBIDDEN,
            at(0, 0, _card(BLACK), 1.4) + _stroke("M-27 27L-11 11M11-11L27-27", "#ff6a58", 6),
        ),
        "sealed-crates": (_GOODS, _crate()),
        "on-the-nose": (
            _CLOCK,
            "".join(disc(0, 0, size, paint, 1, _INK, 1.5) for size, paint in rings) + _star(13),
        ),
        "under-its-nose": (
            _GUILD,
            at(-16, -8, _shield(), 0.75) + at(13, 2, _card(RED), 1, 16) + at(-10, 24, _arrow(_BRASS), 0.85),
        ),
        "the-blockade": (_GUILD, at(0, 0, _shield(), 1.1) + chain),
        "a-flying-start": (
            _CLOCK,
            _stroke("M-30 6L-12-2M-26 22L-6 10M-10 30L4 18", _PAPER, 3) + at(11, -9, _star(23)),
        ),
        "catch-the-tide": (_CLOCK, at(0, -7, _hourglass(), 0.95) + waves),
    }


def pictures() -> Iterator[tuple[str, Picture]]:
    for key, (ground, device) in _devices().items():
        yield f"contracts/{key}", medallion(at(50, 50, device, 1.08), ground)
