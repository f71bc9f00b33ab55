"""The subjects of tier 1, laid out as art.scenes describes."""

from random import Random

from build.art import buildings, props
from build.art.gems import RAMPS
from build.art.land import LAMP, Country, boulder, grove, hill, mountains, sky, water
from build.art.props import WOOD, crystals, lantern, walker
from build.art.svg import at, darker, down, glint, halo, lighter, line, linear, mix, oval, path, radial, rect

COATS = ("#d0432e", "#e8a832", "#2f7fc4", "#8a4cb0")


def _gleam(gem: int) -> str:
    return "#ffb060" if gem == 4 else mix(RAMPS[gem][1], RAMPS[gem][2], 0.5)


def _find(gem: int, x: float, y: float, size: float) -> str:
    cluster = halo(0, -14, 26, _gleam(gem), 0.6) + crystals(gem) + glint(-3, -24, 6)
    return at(x, y, cluster, size)


def cliff(land: Country, outline: str, lit_faces: str, cracks: str) -> str:
    fill = linear(50, 56, 100, 136, land.rock, land.shaded(land.rock, 0.55))
    return (
        path(outline, fill)
        + path(lit_faces, mix(land.ground, land.sun, 0.25), 0.75)
        + line(cracks, land.shadow, 0.7, 0.45)
    )


def adit(land: Country, dice: Random, gem: int) -> str:
    timber = land.lit("#b07440")
    face = cliff(
        land,
        "M22 130L36 100L46 94L52 74L66 66L76 52L92 56L108 46V130Z",
        "M22 130L36 100L46 94L42 106L36 110Z"
        "M52 74L66 66L76 52L92 56L108 46V55L92 63L80 60L70 73L58 77L50 92Z",
        "M84 64L88 74L100 78M70 74L72 82M102 88L99 100L106 110M48 104L51 114",
    )
    mouth = path(
        "M62 126L64 94H90L92 126Z", radial(77, 118, 26, _gleam(gem), darker(RAMPS[gem][0], 0.3), "#120a14")
    )
    frame = line("M62 126L64 93M92 126L90 93M59 92H95M64 101L71 93M90 101L83 93", darker(timber, 0.55), 4.6)
    frame += line("M61.6 126L63.6 93M91.6 126L89.6 93M59 91.6H95M64 101L71 93M90 101L83 93", timber, 3)
    rails = line("M69 129H85M65 134H86M60 140H87M54 147H88", darker(timber, 0.4), 1.8)
    rails += line("M72 125L54 152M82 125L85 152", "#d8d4dc", 1.1)
    worker = at(57, 140, walker(land, dice.choice(COATS), "pick"), 1.2)
    return (
        sky(land, dice, 108)
        + mountains(land, dice, 110, 38)
        + grove(land, dice, ((10, 122, 0.8), (24, 124, 1)), 0.25)
        + face
        + grove(land, dice, ((62, 71, 0.45), (98, 56, 0.4)))
        + hill(land, 124, 123, land.ground)
        + mouth
        + frame
        + lantern(77, 99)
        + rails
        + dice.choice((worker + _find(gem, 76, 125, 0.5), at(73, 144, props.ore_cart(land, gem))))
        + _find(gem, 98, 149, 0.7)
    )


def cavern(land: Country, dice: Random, gem: int) -> str:
    depth = land.shaded(RAMPS[gem][0], 0.5)
    gleam = _gleam(gem)
    body = rect(0, 28, 108, 124, radial(72, 104, 78, (0, gleam), (0.45, mix(gleam, depth, 0.6)), (1, depth)))
    for drop, tone in ((74, 0.62), (56, 0.95)):
        teeth = "".join(
            f"L{x} {drop - 12}l3 2l2 {dice.randint(5, 20)}L{x + 9} {drop - 11}"
            for x in range(dice.randint(-8, 0), 108, 14)
        )
        body += path(f"M0 28{teeth}L108 {drop}V28Z", mix(gleam, darker(depth), tone))
    pillars = "M0 50Q22 70 12 92Q10 112 26 134H0ZM108 52Q96 74 102 96Q104 116 94 134H108Z"
    shaft = path(
        "M44 40H60L98 132H50Z", down(40, 132, (0, "#ffffff", 0), (0.4, "#ffffff", 0.2), (1, "#ffffff", 0))
    )
    motes = "".join(
        glint(dice.uniform(30, 100), dice.uniform(64, 104), dice.uniform(1.5, 3)) for _ in range(5)
    )
    return (
        body
        + shaft
        + path(pillars, darker(depth, 0.15))
        + hill(land, 130, 128, mix(depth, gleam, 0.3))
        + oval(76, 135, 26, 4, gleam, 0.45)
        + at(24, 130, crystals(gem), 0.6, -8)
        + at(79, 134, crystals(gem), dice.uniform(1.7, 2), dice.uniform(-6, 8))
        + glint(73, 88, 8)
        + motes
        + at(55, 146, walker(land, dice.choice(COATS), "pick"), 1.3)
        + at(96, 153, boulder(land), 1.2)
    )


def pithead(land: Country, dice: Random, gem: int) -> str:
    timber = land.lit("#9a5e34")
    truss = "M60 122L70 72H80L90 122M67 88H83L63 105H87L60 122M67 88L87 105M70 72L83 88M80 74L104 122"
    return (
        sky(land, dice, 110)
        + mountains(land, dice, 112, 42)
        + hill(land, 112, 116, land.hazy(land.ground, 0.3), 132)
        + grove(land, dice, ((8, 114, 0.6), (22, 114, 0.75), (36, 115, 0.5)), 0.2)
        + props.wheel(75, 66, 11, land.shaded(WOOD, 0.7))
        + line("M75 72V104", land.shadow, 0.6)
        + at(0.7, 0.5, line(truss, land.shadow, 2.6))
        + line(truss, timber, 2)
        + rect(66, 71, 18, 3, lighter(timber, 0.2))
        + at(75, 114, props.ore_cart(land, gem), 0.5)
        + at(97, 125, buildings.house(land, 10, 15))
        + hill(land, 128, 122, land.ground)
        + lantern(64, 92, 10)
        + line("M0 145H108", "#d8d4dc", 0.9, 0.8)
        + at(dice.uniform(80, 88), 145, halo(0, -20, 20, _gleam(gem), 0.6) + props.ore_cart(land, gem), 1.1)
        + at(62, 146, walker(land, dice.choice(COATS)), 1.25)
    )


def mill(land: Country, dice: Random, gem: int) -> str:
    foam = lighter(land.water, 0.75)
    face = cliff(
        land,
        "M30 130L38 92L46 72L62 68L84 62L108 66V130Z",
        "M38 92L46 72L62 68L84 62L108 66V71L84 68L50 77Z",
        "M44 96l3 10l-5 9",
    )
    fall = path("M52 70H63Q66 96 65 128H49Q49 92 52 70Z", down(70, 128, foam, lighter(land.water, 0.3), foam))
    fall += line("M54 74Q52 90 53 104M58 84V118M62 76Q63 90 62 100", "#ffffff", 0.8, 0.8)
    return (
        sky(land, dice, 104)
        + mountains(land, dice, 106, 36)
        + grove(land, dice, ((74, 67, 0.55), (88, 66, 0.65), (102, 68, 0.5)))
        + hill(land, 114, 120, land.ground, 134)
        + grove(land, dice, ((10, 118, 0.9), (24, 120, 0.7)))
        + face
        + water(land, dice, 125)
        + fall
        + at(90, 126, buildings.house(land, 10, 22), 1.45)
        + props.wheel(72, 114, 14, land.shaded(WOOD, 0.75))
        + props.wheel(71, 113.5, 14, land.lit("#c88a4c"))
        + path("M44 129q1-6 6-4q3-6 8-1q5-4 8 1q6-2 9 2q6-1 8 2Z", "#ffffff", 0.85)
        + path("M58 152Q72 140 108 138V152Z", land.shaded(land.ground, 0.35))
        + _find(gem, dice.uniform(86, 94), 149, 0.75)
    )


def quarry(land: Country, dice: Random, gem: int) -> str:
    terraces = ""
    for left, top, haze in ((78, 64, 0.35), (58, 86, 0.18), (20, 110, 0)):
        stone = land.hazy(land.rock, haze)
        terraces += path(
            f"M{left - 6} 136L{left} {top}H108V136Z", down(top, top + 28, stone, land.shaded(stone, 0.5))
        )
        terraces += path(f"M{left} {top}l5 -4H108v4Z", mix(land.ground, land.sun, 0.3))
        cuts = "".join(f"M{x} {top + dice.randint(1, 9)}v8h7" for x in range(left + 6, 108, 13))
        terraces += line(cuts, land.shadow, 0.5, 0.4)
    derrick = "M98 134V82M98 126L66 66M90 134L98 122L106 134"
    ladder = "M50 134L54 108M55 134L59 108" + "".join(
        f"M{50.6 + rung * 0.7:.1f} {130 - rung * 4.6:.1f}h5" for rung in range(5)
    )
    return (
        sky(land, dice, 108)
        + mountains(land, dice, 112, 34)
        + rect(0, 112, 108, 26, land.hazy(land.ground, 0.3))
        + terraces
        + at(92, 62, crystals(gem), 0.4)
        + hill(land, 135, 132, land.ground)
        + line(ladder, land.lit("#d8a060"), 1)
        + line(derrick, darker(WOOD, 0.55), 3.4)
        + line(derrick, land.lit("#c88a4c"), 2)
        + line("M98 82L66 66V84L57 103M66 84L75 103", land.lit("#f0dcb0"), 0.7)
        + _find(gem, 66, 104, 0.7)
        + rect(56, 102, 20, 4, WOOD, 1, 1, darker(WOOD, 0.55), 0.6)
        + at(80, 147, walker(land, dice.choice(COATS), "pick"), -1.25)
        + _find(gem, 60, 148, 0.5)
    )


def camp(land: Country, dice: Random, gem: int) -> str:
    canvas = land.lit(props.CANVAS)
    tent = path("M-18 0L-4-27L10 0Z", canvas) + path("M-4-27L14-24L26-2L10 0Z", land.shaded(canvas, 0.35))
    tent += path("M-10 0L-4-18L2 0Z", down(-18, 0, land.shadow, LAMP)) + line("M5-25L18-1", land.roof, 3)
    fire = halo(0, -4, 16, "#ffb040", 0.8) + line("M-5 1L5-1M-5-1L5 1", darker(WOOD), 1.6)
    fire += path("M-3-1Q-5-5-1-10Q0-6 2-7Q5-3 3-1Z", down(-10, 0, "#ff7830", "#fff0a0"))
    bank = "M108 108Q60 106 38 118Q30 126 56 132Q62 146 84 152H108Z"
    return (
        sky(land, dice, 104)
        + mountains(land, dice, 104, 48)
        + water(land, dice, 106)
        + grove(land, dice, ((6, 109, 0.6), (17, 108, 0.45), (88, 110, 1.2), (101, 114, 1.5)))
        + path(
            bank,
            down(106, 152, land.ground, land.shaded(land.ground, 0.45)),
            1,
            lighter(land.water, 0.6),
            0.9,
        )
        + at(74, 121, tent + buildings.flag(-4, -26))
        + at(93, 130, fire)
        + at(66, 141, walker(land, dice.choice(COATS), "pick"), 1.25)
        + _find(gem, 88, 150, 0.68)
    )
