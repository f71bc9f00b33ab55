"""The toys that change when a child plays with them: each in every state, and their moving parts.

The stall shows `things/NAME`. The home shows `toys/NAME-STATE`, which may be taller.
"""

from collections.abc import Iterator

from build.art.faces import DARK
from build.art.home_shapes import (
    BLUE,
    EDGE,
    GOLD,
    GREEN,
    IVORY,
    OAK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SAND,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    block,
    blossom,
    dots,
    eye,
    face,
    leaf,
    orb,
    rod,
    shadow,
    shine,
    solid,
    star,
    stud,
    twin,
)
from build.art.svg import (
    Picture,
    at,
    both,
    darker,
    disc,
    glint,
    halo,
    line,
    oval,
    path,
    polar,
    radial,
    rect,
    symmetric,
)

_RAINBOW = (RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE)
_PIPS = (
    ((0, 0),),
    ((-13, -13), (13, 13)),
    ((-17, -17), (0, 0), (17, 17)),
    ((-15, -15), (15, -15), (-15, 15), (15, 15)),
    ((-18, -18), (18, -18), (0, 0), (-18, 18), (18, 18)),
)


def _standing(body: str, height: int = 100) -> Picture:
    return Picture(100, height, at(50, height - 50, body))


def _lamp(lit: bool) -> str:
    stand = shadow(20) + rod("M0-10V38", GOLD, 3) + twin("M0 33Q14 34 17 44L0 45", TEAL)
    stand += orb(0, 14, 6, TEAL, 9) + line("M13-10V4", GOLD, 1) + stud(13, 5, 2)
    beam = path("M-27-9H27L46 44H-46Z", "#fff4b0", 0.45) if lit else ""
    shade = twin("M0-44L15-44Q18-24 29-11Q14-7 0-8", "#fff08a" if lit else "#c89a48")
    fringe = dots(RED, 2.6, *((x, -7) for x in range(-25, 26, 10)))
    return beam + stand + fringe + shade + line("M-6-42L-11-10M6-42L11-10", ORANGE, 1.2, 0.7)


def _lantern(lit: bool) -> str:
    glass = radial(0, 12, 30, "#fffbe0", "#ffc850") if lit else "#56608c"
    body = shadow(22) + rod("M-10-30C-14-52 14-52 10-30", GOLD, 2)
    body += path("M-20-14H20L16 36H-16Z", glass, 1, darker(TEAL, 0.6), EDGE) + block(-5, 16, 10, 20, IVORY)
    body += twin("M0-4C8 8 6 14 0 14", ORANGE) if lit else line("M0 11V16", DARK, 1.4)
    body += both(rod("M20-14L16 36", TEAL, 2.6)) + twin("M0-34L9-32L25-14L0-14", TEAL)
    return body + block(-21, 35, 42, 9, TEAL, 3) + star(0, -22, 4)


def _fir(lit: bool) -> str:
    tree = shadow(28) + block(-5, 32, 10, 13, WOOD)
    for y, half in ((32, 36), (12, 28), (-8, 20)):
        tree += twin(f"M0 {y - 34}Q{half / 2} {y - 10} {half} {y}Q{half / 2} {y + 6} 0 {y + 4}", "#2c8c5c")
    tree += line("M-12-16Q0-8 13-14M-20 4Q0 14 21 3M-28 25Q0 36 28 23", GOLD, 1.4)
    bulbs = ((-5, -11, RED), (7, -12, BLUE), (-12, 9, YELLOW), (0, 9, BLUE), (11, 8, PINK))
    for x, y, colour in (*bulbs, (-18, 29, PINK), (0, 31, RED), (18, 28, YELLOW)):
        tree += halo(x, y, 10, "#fff4b0", 0.95) + orb(x, y, 3, colour) if lit else orb(x, y, 3, "#5a7468")
    return tree + (halo(0, -36, 14, "#fff4b0", 0.95) + star(0, -39, 9) if lit else star(0, -39, 9, "#98906c"))


def _campfire(lit: bool) -> str:
    logs = shadow() + rod("M-32 38L30 26M32 38L-30 26", WOOD, 9)
    stones = "".join(orb(x, 41, 8, "#a8a4bc", 5) for x in (-30, -15, 0, 15, 30))
    if not lit:
        return logs + rod("M-18 32L4-6M18 32L-4-6", OAK, 7) + rod("M0 34V0", WOOD, 6) + stones
    flame = "M0-40C8-22 20-20 18-6L25-14C38 16 20 34 0 34C-24 34-34 12-22-12L-16-2C-18-20-4-24 0-40Z"
    fire = solid(flame, "#f46430") + at(0, 12, path(flame, YELLOW), 0.62) + face(0, 15, 0.3)
    return logs + fire + stones + glint(22, -30, 4, YELLOW)


def _shell(is_open: bool) -> str:
    fan = twin("M0-34Q10-40 16-29Q28-32 30-18Q44-16 39-2Q34 18 12 26L0 26", PINK)
    ribs = both(line("M4 24L15-28M8 24L29-17", darker(PINK, 0.2), 1))
    bowl = twin("M0 22L42 24Q36 44 0 44", PINK)
    if not is_open:
        lid = twin("M0-8C22-8 40 6 43 25Q20 31 0 31", PINK)
        return shadow() + bowl + lid + both(line("M0-6V30M4-6Q16 8 15 29M10-5Q30 6 30 27", darker(PINK), 1))
    lining = path(symmetric("M0-24Q26-22 30-2Q26 14 0 24"), "#ffe0e8", 0.8)
    pearl = orb(0, 25, 41, "#ffd0dc", 7) + orb(0, 13, 14, WHITE) + glint(-5, 7, 8)
    return shadow() + fan + lining + ribs + bowl + pearl


def _clock(hour: int) -> str:
    case = line("M-10 14V38M10 14V30", GOLD, 1.4) + orb(-10, 39, 4, WOOD, 7) + orb(10, 32, 4, WOOD, 7)
    case += twin("M0-40L25-18L23 22L0 22", OAK) + rod("M-32-14L0-42L32-14", RED, 6)
    dial = disc(0, 0, 17, IVORY, 1, darker(WOOD), 2) + dots(WOOD, 1, *(polar(14, n * 30) for n in range(12)))
    hands = line("M0 0V-12", DARK, 1.4) + at(0, 0, line("M0 0V-8.5", RED, 2.6), 1, hour * 30)
    return case + at(0, 3, dial + hands + disc(0, 0, 1.6, DARK)) + disc(0, -24, 7, darker(WOOD, 0.6))


def _cuckoo() -> str:
    body = path("M-6 2L-12-3L-11 5Z", darker(BLUE)) + orb(-2, 3, 6, BLUE, 4.6) + orb(-3.5, 3, 3.2, WHITE, 2)
    return body + path("M5-4.5L11-2.5L5-0.5Z", YELLOW) + orb(2.5, -2.5, 3.8, BLUE) + eye(3.6, -3.4, 0.9)


def _bloom(x: float, y: float, scale: float) -> str:
    petal = solid("M0-12Q-9-22 0-31Q9-22 0-12Z", YELLOW)
    petals = "".join(at(0, 0, petal, 1, turn) for turn in range(0, 360, 30))
    return at(x, y, petals + orb(0, 0, 16, "#d08c48") + face(0, -2, 0.38), scale)


def _potted(top: float, *more: str) -> str:
    leaves = "".join(both(leaf(0, y, 0.8 if top < 0 else 0.5, 62)) for y in range(24, int(top) + 4, -34))
    pot = twin("M0 30L13 30L10 45L0 45", "#d0683c") + block(-15, 27, 30, 6, "#dc7848")
    return shadow(18) + rod(f"M0 {top}V30", GREEN, 3) + leaves + "".join(more) + pot


def _sunflowers() -> list[Picture]:
    """From the flower that was bought, up to the giant, and then from its seed again."""
    branches = both(rod("M0-14Q24-18 29-44", GREEN, 2.4) + _bloom(29, -50, 0.6))
    return [
        _standing(_potted(-10, _bloom(0, -17, 1))),
        _standing(_potted(-44, _bloom(0, -50, 1.1)), 140),
        _standing(_potted(-84, branches, _bloom(0, -92, 1.15)), 180),
        _standing(_potted(14, both(leaf(0, 15, 0.5, 40)))),
        _standing(_potted(-8, orb(0, -13, 7, YELLOW, 10), both(leaf(0, -3, 0.6, 22)))),
    ]


def _castle(storeys: int) -> str:
    tower = solid("M19 43L21-2L26-2L26 3L31 3L31-2L36-2L36 3L39 3L39-2L43-2L45 43Z", SAND)
    keep = twin("M0-20L4-20L4-26L14-26L17 20L0 20", SAND) + rect(-3, -10, 6, 11, WOOD, 3)
    turret = twin("M0-52L3-52L3-57L9-57L11-18L0-18", SAND) + rect(-2.5, -44, 5, 9, WOOD, 2.5)
    flag = line("M0-20V-46", WOOD, 1.6) + solid("M0-46L18-40L0-34Z", RED)
    pennants = both(line("M31 2V-18", WOOD, 1.4) + solid("M31-18L44-14L31-10Z", BLUE))
    behind = {1: "", 2: flag + keep, 3: at(0, -32, flag) + turret + keep + pennants}[storeys]
    wall = block(-26, 14, 52, 30, SAND) + both(tower + rect(29, 12, 6, 10, WOOD, 3))
    trinkets = star(-33, 33, 5, PINK) + blossom(33, 33, 5, WHITE, PINK) if storeys > 1 else ""
    return shadow(47) + behind + wall + twin("M0 23Q10 23 10 44L0 44", WOOD) + trinkets


def _castles() -> list[Picture]:
    """From the castle that was bought, up to the grand one, and then from a heap again."""
    spade = at(20, 8, rod("M0 0V-26M-6-27H6", RED, 3) + twin("M0-2L8-2Q8 14 0 18", RED), 1, 20)
    heap = shadow(44) + spade + twin("M0 8C20 8 30 34 45 43L0 45", SAND) + star(-12, 32, 5, PINK)
    return [_standing(_castle(2)), _standing(_castle(3), 132), _standing(heap), _standing(_castle(1))]


def _swing_frame() -> str:
    frame = shadow(46) + both(rod("M34-42L44 43M34-42L28 41", WOOD, 3.4)) + rod("M-41-42H41", OAK, 4.4)
    return frame + both(leaf(34, -42, 0.4, 110) + leaf(34, -42, 0.4, -130) + blossom(34, -42, 5, PINK))


# A rope hangs from the origin, and the plank lies where it does in the whole swing.
_ROPE = line("M0 0V69", "#8a6a40", 1.6)
_PLANK = block(-23, 26, 46, 5, RED)


def _sails() -> str:
    sails = (
        at(0, 0, solid("M0 0L0-32Q24-22 15-4Z", colour) + path("M0 0L0-32L7-13Z", WHITE, 0.4), 1, 90 * n + 20)
        for n, colour in enumerate((RED, YELLOW, BLUE, GREEN))
    )
    return "".join(sails) + stud(0, 0, 4)


def _cube(number: int) -> str:
    colour = (RED, BLUE, GREEN, ORANGE, PURPLE)[number - 1]
    cube = block(-48, -48, 96, 96, colour, 10) + rect(-36, -36, 72, 72, IVORY, 8)
    return cube + dots(colour, 15 - 1.4 * number, *_PIPS[number - 1])


def _parts() -> dict[str, str]:
    puffs = "".join(orb(x, y, radius, WHITE) for x, y, radius in ((-24, 6, 18), (24, 6, 18), (0, -6, 25)))
    bubble = disc(0, 0, 44, "#cfeeff", 0.55, "#4a9ad0", 5) + shine("M-28-6Q-26-24-8-29", 8)
    wave = "M-48 44Q-48-6-4-16Q30-20 32 8Q18-4 10 10Q14 34 48 44Z"
    return {
        "cloud": puffs + oval(0, 10, 36, 13, WHITE) + face(0, 0, 0.4),
        "bubble": bubble,
        "wave": solid(wave, "#4cb8ec") + rod("M-26-4Q-14-16 4-17Q28-16 31 5", WHITE, 5),
        "smoke": orb(-12, 10, 24, "#c8c8d8") + orb(12, -4, 28, "#dcdce8"),
        "cuckoo": at(0, 0, _cuckoo(), 4.2),
        "swing-plank": _PLANK,
        "swing-frame": _swing_frame(),
        "pinwheel-stick": shadow(10) + rod("M0-12V44", OAK, 3),
        "pinwheel-sails": _sails(),
        **{f"block-{number}": _cube(number) for number in range(1, 6)},
    }


def pictures() -> Iterator[tuple[str, Picture]]:
    switched = {"lamp": _lamp, "lantern": _lantern, "fir": _fir, "campfire": _campfire, "shell": _shell}
    states = {name: [_standing(draw(False)), _standing(draw(True))] for name, draw in switched.items()}
    states["clock"] = [_standing(_clock(hour)) for hour in range(12)]
    states["sunflower"] = _sunflowers()
    states["sandcastle"] = _castles()
    for name, drawings in states.items():
        for state, drawing in enumerate(drawings):
            yield f"toys/{name}-{state}", drawing
    parts = _parts()
    pile = (at(x, y, _cube(n), 0.4) for n, x, y in ((2, -21, 26), (3, 21, 26), (1, 0, -12)))
    for_sale = {name: draw(True) for name, draw in switched.items()} | {
        "clock": _clock(4) + at(0, -23, _cuckoo()),
        "sunflower": _potted(-10, _bloom(0, -17, 1)),
        "sandcastle": _castle(2),
        "swing": both(at(18, -42, _ROPE)) + _PLANK + _swing_frame(),
        "pinwheel": parts["pinwheel-stick"] + at(0, -13, _sails()),
        "blocks": shadow(42) + "".join(pile),
    }
    for folder, bodies in (("things", for_sale), ("toys", parts)):
        for name, body in bodies.items():
            yield f"{folder}/{name}", _standing(body)
    yield "toys/swing-rope", Picture(6, 150, at(3, 75, _ROPE))
    for number, colour in enumerate(_RAINBOW):
        length = 400 - 36 * number
        bar = block(2, 2, 116, length - 4, colour, 26) + shine(f"M22 60V{length - 60}", 7)
        yield f"toys/key-{number}", Picture(120, length, bar + stud(60, 40, 10) + stud(60, length - 40, 10))
