"""Things that travel or are dug up. Each stands on the origin."""

from build.art.gems import RAMPS
from build.art.land import LAMP, Country
from build.art.svg import at, darker, disc, down, halo, lighter, line, linear, mix, oval, path, rect

WOOD = "#8a5430"
CANVAS = "#fff3d8"


def crystals(colour: int) -> str:
    """A cluster about 30 units tall."""
    shadow, body, light = RAMPS[colour]
    prism = (
        path("M-3 0L-5-22L0-30L5-22L3 0Z", mix(body, shadow, 0.55), 1, light if colour == 4 else shadow, 0.5)
        + path("M-3 0L-5-22L0-30L1.4-21L.8 0Z", body)
        + path("M-5-22L0-30L1.4-21L-2.6-20L-2.4-4Z", light, 0.85)
    )
    shards = ((-5, 0.62, -36), (6, 0.72, 30), (0, 1, -4), (-2, 0.4, -14), (9, 0.36, 64))
    return "".join(at(x, 0, prism, size, turn) for x, size, turn in shards)


def lantern(x: float, y: float, reach: float = 13) -> str:
    return halo(x, y, reach, LAMP, 0.85) + rect(x - 1.4, y - 2, 2.8, 4, "#fff6cc", 1, 1, "#4a2a14", 0.6)


def wheel(x: float, y: float, radius: float, colour: str) -> str:
    spokes = line("M-10 0H10M0-10V10M-7-7L7 7M-7 7L7-7", colour, 1.3) + disc(0, 0, 2.2, colour)
    return at(x, y, spokes + disc(0, 0, 10, "none", 1, colour, 2.2), radius / 10)


def ore_cart(land: Country, colour: int) -> str:
    tub = path("M-13-17H13L10-4H-10Z", linear(-13, 0, 13, 0, lighter(WOOD, 0.2), land.shaded(WOOD)))
    bands = line("M-13.4-17H13.4M-7-16L-6-4M7-16L6-4", "#33262c", 1.5) + line(
        "M-11-12H11M-10-8H10", darker(WOOD), 0.5
    )
    wheels = "".join(disc(x, -3, 3.2, "#2a2028", 1, "#b0a8a8", 0.9) for x in (-6.5, 6.5))
    load = at(-5, -14, crystals(colour), 0.45, -12) + at(4, -14, crystals(colour), 0.56, 10)
    return oval(0, 0, 15, 2, land.shadow, 0.5) + load + tub + bands + wheels


def walker(land: Country, coat: str, tool: str = "") -> str:
    """A figure about 20 units tall who faces right, with a "pick", a "staff" or empty hands."""
    coat = land.lit(coat)
    dark = darker(land.shadow, 0.3)
    held = {
        "pick": line("M3-11L8-21", WOOD, 1)
        + path("M3-23Q9-24 13-18Q8-21 3-23Z", "#e4e8f0", 1, "#e4e8f0", 0.6),
        "staff": line("M5.5 0L5-21", darker(WOOD), 0.8),
    }.get(tool, "")
    return (
        line("M-1-7L-2.4 0h1.4M1-7L2.4 0h1.6", dark, 1.7)
        + path("M-2-15H2L3.8-6H-4Z", coat, 1, coat, 0.8)
        + path("M.6-15H2L3.8-6H.6Z", land.shadow, 0.3)
        + held
        + line("M.5-13.5L4.5-12", lighter(coat, 0.2), 1.6)
        + disc(0.4, -17.2, 2.2, land.lit("#f0bc90"))
        + path("M-3.6-17.8Q0-23 2.6-19.4L4.2-18Z", dark)
    )


def horse(land: Country, coat: str) -> str:
    coat = land.lit(coat)
    body = "M-9-14Q-3-16 4-15L9-23L10-25L11.4-23L16-18L14.6-16.4L11-18L8-10Q6-7 0-8Q-11-6-11-11Z"
    return (
        line("M-7-9L-5-4L-6 0M5-9L9-6L8-2", darker(coat), 1.5)
        + line("M-9-10L-10-4L-12 0M4-9L4 0", coat, 1.6)
        + path(body, down(-24, -7, lighter(coat, 0.25), coat))
        + line("M9-23L3.6-15.6M-10.4-13Q-14-12-13.6-6", darker(coat, 0.6), 1.5)
        + rect(-4, -15.6, 6, 5.5, land.roof, 1, 1, LAMP, 0.5)
    )


def wagon(land: Country) -> str:
    """A covered wagon and its horse, about 60 units long."""
    canvas = land.lit(CANVAS)
    tilt = path("M-25-13L-27-27Q-14-33 0-28L-1-13Z", down(-32, -12, canvas, land.shaded(canvas, 0.3)))
    tilt += line("M-19-29V-13M-8-30V-13", land.roof, 2.6, 0.9)
    return (
        oval(3, 0, 32, 2, land.shadow, 0.45)
        + at(2, -6, walker(land, "#c8402c"), 0.9)
        + tilt
        + rect(-27, -14, 33, 7, land.lit(WOOD), 1, 1, darker(WOOD, 0.5), 0.6)
        + at(22, 0, horse(land, "#f0e2cc" if land.night else "#7a4226"))
        + line("M5-9L22-12M6-17Q18-14 35-18", darker(WOOD, 0.5), 0.6)
        + wheel(-19, -6, 6, "#3a2018")
        + wheel(-1, -5, 5, "#3a2018")
        + (lantern(-28, -20, 9) if land.night else "")
    )


def camel(land: Country, rider: bool = False) -> str:
    coat = land.lit("#c88448")
    body = "M-13-17Q-13-23-8-25Q-3-33 3-25Q7-20 10-22Q12-25 11.6-31L11-34.4L13.4-33"
    body += "Q18-34 21.4-30L20.6-27.6L16.4-28Q17-15 7-14Q2-10-3-13Q-8-10-12-13Z"
    fringe = line("M-7-17v1.6M-4.4-16v1.6M-1.8-15.8v1.6M.8-16.4v1.6", LAMP, 0.9)
    return (
        oval(2, 0, 15, 1.4, land.shadow, 0.4)
        + line("M-7-15L-4-7L-5 0M6-15L10-8L9 0", land.shaded(coat, 0.6), 1.8)
        + line("M-10-16L-10-8L-13 0M4-15L3-7L3 0M-13-19L-15-12", land.shaded(coat, 0.35), 2)
        + path(
            body, down(-32, -12, lighter(coat, 0.25), land.shaded(coat, 0.3)), 1, land.shaded(coat, 0.6), 0.4
        )
        + path("M-8.6-24.6Q-3-33 3-25L2-18Q-3-15.6-8-18.4Z", "#b82c3c", 1, LAMP, 0.6)
        + fringe
        + disc(16, -31.2, 0.55, land.shadow)
        + line("M19-28Q12-20 2-33" if rider else "M19-28Q12-20 2-25", "#b82c3c", 0.4)
        + (at(-3, -20.4, walker(land, "#3c6cb8"), 0.95) if rider else oval(-3, -30, 5, 2.6, land.lit(CANVAS)))
    )


def _sail(land: Country, x: float, top: float, half: float, drop: float, striped: bool = False) -> str:
    canvas = land.lit(CANVAS)
    belly = f"M{-half} 0H{half}Q{half + 5} {drop / 2} {half + 1} {drop}Q2 {drop - 4} {1 - half} {drop}"
    sail = path(
        f"{belly}Q{4 - half} {drop / 2} {-half} 0Z",
        linear(-half, 0, half + 3, 4, land.shaded(canvas, 0.3), canvas, canvas),
    )
    if striped:
        stripes = "".join(f"M{seam} .6q4.4 {drop / 2 - 1} 1.2 {drop - 3.2}" for seam in (-half / 2, half / 2))
        sail += line(stripes, land.roof, half / 2.8, 0.9)
    return at(x, top, sail + line(f"M{-half - 1} 0H{half + 1}", darker(WOOD, 0.5), 0.9))


def galleon(land: Country, foam: float = 0.75) -> str:
    """About 70 units long and 70 tall, sailing right."""
    timber = land.lit(WOOD)
    hull = "M-30-21H-18L-16-14H-9L-8-10H14L17-15H28Q26-3 17 2H-21Q-28-6-30-21Z"
    flags = "M0-69q5-2 8 0t7 0q-4 3-8 2t-7 1ZM18-53q4-1 9 1q-4 2-9 2Z"
    return (
        path("M-22 2H18L12 11H-15Z", land.shadow, 0.35)
        + line("M0-66L-28-21M0-66L18-50L40-21M0-40L-8-10M0-40L8-10", land.shadow, 0.35, 0.8)
        + line("M0-10V-69M18-14V-53M-19-20V-48M26-14L41-21", darker(WOOD, 0.5), 1.2)
        + path("M-12-50L-32-25Q-22-27-14-23Q-10-36-12-50Z", land.shaded(land.lit(CANVAS), 0.15))
        + _sail(land, 18, -47, 6, 10)
        + _sail(land, 18, -35, 8, 16)
        + _sail(land, 0, -62, 8, 15)
        + _sail(land, -1, -44, 12, 27, True)
        + path(flags, "#e8483c")
        + path(hull, down(-20, 2, lighter(timber, 0.15), land.shaded(timber, 0.65)))
        + line("M-29-20H-18M-27-12Q0-3 26-11M17-14.4H27", "#f0c05a", 1)
        + line("M-26-16.4h.1M-23-16h.1M-20-15.6h.1M-14-5h.1M-7-4h.1M0-3.6h.1M7-4h.1M14-5h.1", LAMP, 1.6)
        + line("M-27 2q5-2 10 0t10 0t10 0t10 0q6 0 11-4", "#ffffff", 1.1, foam)
    )


def skiff(land: Country) -> str:
    """A lateen-rigged boat about 30 units tall."""
    canvas = land.lit(CANVAS)
    return (
        path("M-9 1H9L5 6H-6Z", land.shadow, 0.3)
        + path("M6-32Q12-16 9-6L-12-7Q-6-20 6-32Z", linear(-10, 0, 10, 0, canvas, land.shaded(canvas, 0.25)))
        + path("M-8-14L10-14L9.8-10.6L-10-10.6Z", land.roof)
        + line("M-13-6L7-33M1-24V-3", darker(WOOD, 0.5), 0.7)
        + path("M-14-5Q0-2 15-6Q11 1 7 1H-9Z", land.shaded(WOOD, 0.5))
    )


def gondola(land: Country) -> str:
    return (
        at(-11, -3, walker(land, "#f4e6cc"), 0.85)
        + line("M-6-15L-17 5", darker(WOOD), 0.7)
        + path("M-2-3V-9Q4-13 10-9V-3Z", "#b82838", 1, LAMP, 0.5)
        + path("M-23-9Q-16-3 0-3Q17-3 22-11L24-11Q22 2 4 2Q-18 3-23-9Z", "#1a1220")
        + lantern(22, -13, 8)
    )
