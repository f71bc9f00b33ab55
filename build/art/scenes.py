"""The illustration of each card: mines for tier 1, trade routes for tier 2 and city halls for tier 3.

The gem chooses the country, and the card's id chooses the subject and seeds the details. Subjects keep to
the right of a 108 by 152 canvas, because costs cover the left and the band covers the top 38.
"""

from collections.abc import Callable
from random import Random

from build.art import buildings, mines, props
from build.art.land import COUNTRIES, LAMP, Country, birds, boulder, grove, hill, mountains, sky, water
from build.art.props import walker
from build.art.svg import at, down, halo, lighter, line, linear, mix, path, rect
from game.engine.box import CARDS, Card

Subject = Callable[[Country, Random, int], str]


def _voyage(land: Country, dice: Random, gem: int) -> str:
    swell = "M0 142q9-6 18-1t18 0t18 0t18 0t18 0t18 0"
    return (
        sky(land, dice, 108)
        + mountains(land, dice, 106, dice.uniform(12, 22))
        + water(land, dice, 107)
        + at(dice.uniform(14, 28), 112, props.skiff(land), 0.45)
        + at(72, 130, props.galleon(land), dice.choice((-1.08, 1.02)), dice.uniform(-4, 3))
        + path(swell + "V152H0Z", land.shaded(land.water, 0.55))
        + line(swell, lighter(land.water, 0.6), 0.8)
        + birds(land, 22, 78)
    )


def _caravan(land: Country, dice: Random, gem: int) -> str:
    return (
        sky(land, dice, 104)
        + mountains(land, dice, 102, 26)
        + at(92, 99, buildings.citadel(land), 0.36)
        + hill(land, 108, 98, land.hazy(land.ground, 0.35), 134)
        + "".join(at(x, y, props.camel(land), 0.42) for x, y in ((16, 111), (32, 110), (48, 110)))
        + grove(land, dice, ((8, 124, 1.1),))
        + hill(land, 120, 128, land.ground)
        + at(70, 144, props.camel(land, rider=True), 1.5)
        + at(99, 151, boulder(land), 0.7)
        + birds(land, 40, 70)
    )


def _viaduct(land: Country, dice: Random, gem: int) -> str:
    spans = "".join(f"H{x + 13}V124a13 14 0 0 0-26 0V140" for x in (112, 78, 44, 10))
    stone = mix(land.wall, land.rock, 0.35)
    rings = "".join(f"M{x + 14} 124a14 15 0 0 0-28 0" for x in (112, 78, 44, 10))
    return (
        sky(land, dice, 104)
        + mountains(land, dice, 112, 50)
        + water(land, dice, 118)
        + grove(land, dice, ((8, 104, 0.8), (22, 104, 0.6)), 0.2)
        + at(70, 121, props.skiff(land), 0.3)
        + at(73, 99.5, props.wagon(land), 0.86)
        + at(3, 0, path(f"M0 104H130V140{spans}H0Z", land.shaded(stone, 0.7)))
        + path(f"M0 100H130V140{spans}H0Z", down(100, 140, stone, land.shaded(stone, 0.45)))
        + line(rings, lighter(stone, 0.4), 1.6)
        + line("M0 100H108", lighter(stone, 0.6), 2)
        + line(
            "M0 103H108M54 108h6M58 113h7M90 107h7M93 112h5M22 109h8M59 128h4M93 132h4",
            land.shadow,
            0.7,
            0.35,
        )
        + path("M23 140h8v9h-8ZM57 140h8v9h-8ZM91 140h8v9h-8Z", land.shadow, 0.3)
        + at(78, 146, props.skiff(land), 0.7)
    )


def _headland(land: Country, dice: Random, gem: int) -> str:
    beam = path("M86 60L0 44V80Z", linear(86, 0, 0, 0, (0, "#fff2b0", 0.7), (1, "#fff2b0", 0)))
    rocks = mines.cliff(
        land,
        "M62 130L68 116L74 106L108 102V138L84 136Z",
        "M68 116L74 106L108 102V108L80 111Z",
        "M82 114l-3 9l5 8M98 112l2 12",
    )
    return (
        sky(land, dice, 108)
        + at(0, 106, buildings.skyline(land, dice, 56, 0.4), 0.8)
        + water(land, dice, 108)
        + beam
        + halo(86, 60, 20, LAMP, 0.9)
        + at(100, 106, buildings.house(land, 7, 10))
        + at(86, 108, buildings.lighthouse(land))
        + rocks
        + line("M58 131q6 3 12 2t14 4t24 2", "#ffffff", 1.3, 0.7)
        + at(62, 143, props.skiff(land), 1.3, -3)
        + birds(land, 52, 84)
    )


def _highway(land: Country, dice: Random, gem: int) -> str:
    road = (
        "M80 98C56 104 96 110 70 118C40 126 20 134 10 152H108V142C70 136 78 126 88 119C106 108 66 105 84 98Z"
    )
    paving = mix(land.wall, land.ground, 0.3)
    return (
        sky(land, dice, 100)
        + mountains(land, dice, 100, 34)
        + at(68, 100, buildings.house(land, 7, 12), 0.8)
        + at(82, 98, buildings.tower(land, 6, 36), 0.85)
        + at(94, 99, buildings.house(land, 9, 15), 0.8)
        + hill(land, 104, 96, land.hazy(land.ground, 0.25), 130)
        + hill(land, 114, 116, land.ground)
        + path(road, down(98, 152, paving, land.shaded(paving, 0.25)))
        + grove(land, dice, ((50, 106, 0.5), (36, 112, 0.7), (14, 124, 1.2), (103, 124, 0.9)))
        + at(71, 144, props.wagon(land), 0.92)
    )


def _square(land: Country, dice: Random, building: str) -> str:
    paving = mix(land.wall, land.rock, 0.45)
    joints = (
        "".join(f"M{72 + lane * 9} 132L{72 + lane * 24} 152" for lane in range(-7, 4))
        + "M0 137H108M0 144H108"
    )
    crowd = "".join(
        at(x + dice.uniform(-3, 3), y, walker(land, coat), size)
        for (x, y, size), coat in zip(
            ((58, 145, 0.7), (88, 142, -0.6), (96, 148, -0.8)), dice.sample(mines.COATS, 3), strict=True
        )
    )
    return (
        sky(land, dice, 112)
        + at(0, 112, buildings.skyline(land, dice, 108, 0.4), 1.1)
        + rect(0, 116, 108, 36, down(128, 152, paving, land.shaded(paving, 0.6)))
        + line(joints, land.shadow, 0.4, 0.35)
        + at(8, 132, buildings.house(land, 10, 34, "#e08850"))
        + at(28, 132, buildings.house(land, 11, 25, "#f0c060"))
        + at(72, 132, building)
        + crowd
        + birds(land, 30, 72)
    )


def _basilica(land: Country, dice: Random, gem: int) -> str:
    return _square(land, dice, at(0, 0, buildings.domed_hall(land), 1.02))


def _guildhall(land: Country, dice: Random, gem: int) -> str:
    return _square(land, dice, buildings.town_hall(land))


def _canal(land: Country, dice: Random, gem: int) -> str:
    shimmer = "".join(
        f"M{x - 2 - row % 2} {127 + row * 3}h{6 - row}" for x in (50, 61, 73, 85, 96) for row in range(5)
    )
    return (
        sky(land, dice, 112)
        + at(0, 118, buildings.skyline(land, dice, 108, 0.4), 1.2)
        + water(land, dice, 122)
        + at(30, 124, buildings.tower(land, 5.5, 56))
        + at(12, 124, buildings.house(land, 12, 26, "#f0c060"))
        + rect(42, 124, 62, 24, down(124, 148, (0, land.wall, 0.5), (1, land.wall, 0)))
        + at(73, 124, buildings.palazzo(land), 1.04)
        + line(shimmer, LAMP, 0.9, 0.7)
        + at(76, 144, props.gondola(land))
    )


def _stronghold(land: Country, dice: Random, gem: int) -> str:
    return (
        sky(land, dice, 112)
        + mountains(land, dice, 116, 48)
        + hill(land, 126, 120, land.ground)
        + at(72, 126, buildings.citadel(land), 0.95)
        + path("M66 126H78Q80 140 98 152H56Q68 140 66 126Z", mix(land.wall, land.ground, 0.3))
        + grove(land, dice, ((12, 130, 0.9), (28, 132, 0.7), (103, 152, 0.9)))
        + at(
            72,
            147,
            at(-1, -8, walker(land, mines.COATS[0], "staff"), 0.8) + props.horse(land, "#7a4226"),
            0.75,
        )
    )


SUBJECTS: dict[int, tuple[Subject, ...]] = {
    1: (mines.adit, mines.cavern, mines.pithead, mines.mill, mines.quarry, mines.camp),
    2: (_voyage, _caravan, _viaduct, _headland, _highway, _voyage),
    3: (_basilica, _guildhall, _canal, _stronghold),
}


def scene(card: Card) -> str:
    kin = [other.id for other in CARDS.values() if (other.tier, other.bonus) == (card.tier, card.bonus)]
    subjects = SUBJECTS[card.tier]
    subject = subjects[(kin.index(card.id) + card.bonus) % len(subjects)]
    return subject(COUNTRIES[card.bonus], Random(card.id), card.bonus)
