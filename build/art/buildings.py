"""Houses, towers and halls, lit from the left. Each stands on the origin."""

from random import Random

from build.art.land import LAMP, Country, sidelit
from build.art.svg import at, disc, down, lighter, line, mix, num, path, rect

TRIM = "#f0c45c"


def arches(count: int, pitch: float, foot: float, width: float, height: float, fill: str) -> str:
    """A centred row of round-headed openings."""
    half = width / 2
    shape = f"v{num(half - height)}a{num(half)} {num(half)} 0 0 1 {num(half * 2)} 0v{num(height - half)}z"
    lefts = ((place - (count - 1) / 2) * pitch - half for place in range(count))
    return path("".join(f"M{num(left)} {num(foot)}{shape}" for left in lefts), fill)


def _glass(land: Country) -> str:
    return LAMP if land.night else land.shaded(land.roof, 0.6)


def _block(land: Country, half: float, top: float, foot: float = 0, side: float = 0) -> str:
    """A wall with a cornice, and perhaps a shaded return on the right."""
    wall = rect(-half, top, 2 * half, foot - top, down(top, foot, land.wall, land.shaded(land.wall, 0.22)))
    wall += rect(half - side, top, side, foot - top, land.shadow, 0, 0.35) if side else ""
    eaves = rect(-half, top, 2 * half, 2, land.shadow, 0, 0.28)
    return wall + eaves + rect(-half - 1, top - 0.8, 2 * half + 2, 1.6, lighter(land.wall, 0.5))


def flag(x: float, y: float, colour: str = "#e0403c") -> str:
    return at(x, y, line("M0 0V-8", TRIM, 0.6) + path("M0-8q3-1.4 5 0t4 0l-2 2l2 1.6q-2 1-4 0t-5 0Z", colour))


def cupola(land: Country, style: str = "") -> str:
    """The country's roof, 20 units wide."""
    outline, ribs, top = {
        "round": ("M-10 0C-10-9-5-14 0-15C5-14 10-9 10 0Z", "M-5 0Q-5-10 0-15Q5-10 5 0M0 0V-15", -15),
        "onion": ("M-8 0C-16-9-4-13 0-20C4-13 16-9 8 0Z", "M-3.4 0C-8-9-1-13 0-20C1-13 8-9 3.4 0", -20),
        "spire": ("M-11 0Q-4-8 0-23Q4-8 11 0Z", "M-3.6 0L0-23L3.6 0", -23),
    }[style or land.dome]
    finial = line(f"M0 {top}v-4", TRIM, 0.8) + disc(0, top - 1, 1.2, TRIM)
    return path(outline, sidelit(land, land.roof, -11, 11)) + line(ribs, TRIM, 0.45, 0.8) + finial


def tower(land: Country, half: float, height: float, clock: bool = False) -> str:
    body = _block(land, half, -height, 0, half * 0.45) + arches(
        2, half * 0.8, 10 - height, half * 0.5, 7, _glass(land)
    )
    body += rect(-half - 0.6, 12 - height, 2 * half + 1.2, 1.1, lighter(land.wall, 0.5))
    for level in range(34 if clock else 22, int(height) - 3, 11):
        body += arches(1, 0, level - height, 2.2, 5.5, _glass(land))
    if clock:
        dial = disc(0, 0, 5, "#fff8e0", 1, "#c9902c", 1.2) + line("M0-3.4V0L2.2 1.2", "#3a2418", 0.7)
        body += at(0, 20.5 - height, dial)
    return body + at(0, -height - 0.6, cupola(land), half / 9.5)


def house(land: Country, half: float, height: float, tint: str = "") -> str:
    wall = mix(land.wall, tint, 0.4) if tint else land.wall
    body = rect(-half, -height, 2 * half, height, down(-height, 0, wall, land.shaded(wall, 0.3)))
    body += rect(half * 0.5, -height, half * 0.5, height, land.shadow, 0, 0.35)
    body += rect(half * 0.2, -height - 7.5, 1.8, 5, land.shaded(wall))
    roof = f"M{num(-half - 1.4)} {num(-height)}l3.4 -5.5h{num(2 * half - 4)}l3.4 5.5Z"
    body += path(roof, sidelit(land, land.roof, -half, half))
    for level in range(7, int(height), 7):
        body += at(-half * 0.25, 0, arches(2, half * 0.7, level - height, 1.9, 3.8, _glass(land)))
    return body


def skyline(land: Country, dice: Random, width: float, haze: float) -> str:
    """A distant town in one flat tone, from x = 0."""
    outline = "M0 6"
    x = 0.0
    while x < width:
        across, rise = dice.randint(6, 11), dice.randint(5, 14)
        outline += dice.choice(
            (
                f"V-{rise}l{across / 2} -4l{across / 2} 4",
                f"V-{rise}l2 -2h{across - 4}l2 2",
                f"V-{rise}q0 -6 {across / 2} -7v-3h.4v3q{across / 2} 1 {across / 2} 7",
                f"V-{rise + 9}l2 -8l2 8v11h{across - 4}",
            )
        )
        x += across
    return path(outline + "V6Z", land.hazy(land.shaded(land.far, 0.2), haze))


def domed_hall(land: Country) -> str:
    """64 units wide and about 85 tall."""
    stone = lighter(land.wall, 0.4)
    columns = line("".join(f"M{x} -4V-21" for x in (-13, -7.8, -2.6, 2.6, 7.8, 13)), stone, 2)
    wings = "".join(at(x, 0, arches(2, 6.5, -7, 3.4, 11, _glass(land))) for x in (-24, 24))
    turrets = "".join(
        at(x, -26, _block(land, 5, -6, 0, 2) + at(0, -6, cupola(land), 0.55)) for x in (-25, 25)
    )
    return (
        rect(-17, -47, 34, 22, sidelit(land, land.wall, -17, 17))
        + arches(5, 6.4, -36, 3, 8, _glass(land))
        + at(0, -47, cupola(land, "onion" if land.dome == "onion" else "round"), 1.8)
        + rect(-18.6, -48, 37.2, 2, stone)
        + turrets
        + _block(land, 32, -26, 0, 3)
        + wings
        + rect(-14, -22, 28, 20, land.shaded(land.wall, 0.65))
        + arches(1, 0, -3, 9, 14, LAMP)
        + columns
        + path("M-17-22L0-33L17-22Z", land.shaded(land.wall, 0.2), 1, stone, 1.5)
        + disc(0, -26, 2.2, TRIM)
        + path("M-16-4H16V-2H19V0H22V2H-22V0H-19V-2H-16Z", stone)
    )


def town_hall(land: Country) -> str:
    """62 units wide, with a clock tower about 90 tall."""
    merlons = path("".join(f"M{x} -33h3v-3.4h-3Z" for x in range(-31, 30, 5)), land.wall)
    banners = "".join(path(f"M{x} -30h5v15l-2.5 -3l-2.5 3Z", land.roof, 1, TRIM, 0.5) for x in (-18.5, 13.5))
    return (
        at(0, -6, tower(land, 8, 64, True))
        + merlons
        + _block(land, 31, -33, 0, 3)
        + arches(3, 7.5, -20, 4, 9, _glass(land))
        + arches(2, 49, -20, 4, 9, _glass(land))
        + rect(-31, -17, 62, 1.2, lighter(land.wall, 0.5))
        + arches(5, 11.6, 0, 8, 13.5, land.shaded(land.wall, 0.8))
        + arches(5, 11.6, 0, 4.6, 9, mix(LAMP, land.wall, 0 if land.night else 0.3))
        + banners
        + flag(-28, -36)
        + flag(26, -36)
    )


def palazzo(land: Country) -> str:
    """60 units wide and about 70 tall, with arcades."""
    upper = mix(land.wall, "#e88868", 0.35)
    diaper = "".join(f"M{x} -42l4-4l4 4l-4 4Z" for x in range(-28, 28, 8))
    return (
        "".join(at(x, -49, cupola(land), size) for x, size in ((-19, 0.7), (19, 0.7), (0, 1.2)))
        + _block(land, 30, -49)
        + rect(-30, -47, 60, 18, upper)
        + line(diaper, land.wall, 0.5, 0.8)
        + arches(4, 14, -32, 5, 11, _glass(land))
        + arches(9, 6.4, -17, 4.2, 10, land.shaded(land.roof, 0.55))
        + line("M-30.5-29H30.5M-30.5-16H30.5M-30-19.5H30", lighter(land.wall, 0.5), 1)
        + arches(5, 11.6, 0, 8.6, 13, land.shaded(land.wall, 0.8))
        + arches(5, 11.6, 0, 4.6, 8.5, LAMP)
        + rect(27, -49, 3, 49, land.shadow, 0, 0.3)
    )


def citadel(land: Country) -> str:
    """64 units wide and about 80 tall, with a gate."""
    merlons = path("".join(f"M{x} -22h3v-3h-3Z" for x in range(-22, 22, 5)), land.wall)
    return (
        at(-11, -20, tower(land, 5, 32))
        + at(6, -20, tower(land, 8, 42))
        + flag(6, -78 if land.dome == "round" else -82)
        + at(-2, -20, house(land, 15, 15))
        + merlons
        + _block(land, 24, -22)
        + arches(1, 0, 0, 16, 18, lighter(land.wall, 0.5))
        + arches(1, 0, 0, 12, 16, down(-16, 0, land.shaded(LAMP, 0.6), LAMP))
        + line("M-3-15V-9M0-16V-9M3-15V-9M-5.4-11H5.4", land.shadow, 0.6)
        + at(-25, 2, tower(land, 6.5, 36))
        + at(25, 2, tower(land, 6.5, 36))
    )


def lighthouse(land: Country) -> str:
    shaft = path("M-8 0L-5-42H5L8 0Z", sidelit(land, land.wall, -8, 8))
    bands = path("M-7.3-10L-6.7-18H6.7L7.3-10ZM-6.1-26L-5.6-34H5.6L6.1-26Z", sidelit(land, "#c83838", -8, 8))
    lamp = rect(-4, -51, 8, 8, "#fff2b0") + line("M-4-51V-43M0-51V-43M4-51V-43M-7-43H7", land.shadow, 0.9)
    return shaft + bands + lamp + at(0, -51, cupola(land), 0.52) + arches(1, 0, 0, 3.6, 6.5, land.shadow)
