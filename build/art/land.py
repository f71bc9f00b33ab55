"""Skies, hills, water and trees, in the light of each gem's country."""

from random import Random
from typing import NamedTuple

from build.art.svg import at, darker, disc, down, halo, lighter, line, linear, mix, num, path, polygon, rect

LAMP = "#ffd36a"


class Country(NamedTuple):
    sky: tuple[str, str, str]
    sun: str
    far: str
    rock: str
    ground: str
    shadow: str
    wall: str
    roof: str
    water: str
    leaf: str
    tree: str
    dome: str
    night: bool = False

    def shaded(self, colour: str, amount: float = 0.45) -> str:
        return mix(colour, self.shadow, amount)

    def hazy(self, colour: str, amount: float = 0.5) -> str:
        return mix(colour, self.sky[2], amount)

    def lit(self, colour: str) -> str:
        """A thing's own colour under this sky."""
        return (
            mix(mix(colour, self.sky[2], 0.25), self.shadow, 0.06)
            if self.night
            else mix(colour, self.sun, 0.08)
        )


# fmt: off
COUNTRIES = (
    # Diamond: alpine dawn.
    Country(("#6f9fd2", "#c3d8ee", "#ffe6d2"), "#fffaf0", "#8fa3cc", "#8590b0", "#eef3fb", "#38436e",
            "#fbf1e4", "#56719f", "#79a9cf", "#2f5a68", "fir", "spire"),
    # Sapphire: a moonlit coast.
    Country(("#12266e", "#2c62c0", "#8fd4ee"), "#f4fbff", "#3562b4", "#3d5ca4", "#2f66a8", "#0b1648",
            "#c9dcf6", "#2a56c0", "#1f66bc", "#12386e", "cypress", "round", True),
    # Emerald: wooded hills on a summer morning.
    Country(("#3aa6a4", "#a4dcb4", "#fbf3b4"), "#fffbdc", "#58a892", "#7c9470", "#68ae48", "#0f3a36",
            "#fbedc8", "#1f8f6c", "#2fa39a", "#25783f", "oak", "round"),
    # Ruby: desert sunset.
    Country(("#8c2456", "#ee6448", "#ffd27c"), "#fff2bc", "#c24c56", "#bc5238", "#e8934c", "#4a1030",
            "#ffd6a4", "#c02a3a", "#c84c54", "#5c2434", "palm", "onion"),
    # Onyx: embers after dusk.
    Country(("#1c1626", "#5a3c4c", "#e09a58"), "#ffe6b0", "#62424c", "#5c4a4c", "#6a4c3a", "#140c16",
            "#cfa87e", "#3c3038", "#4c3846", "#241c22", "fir", "spire", True),
)
# fmt: on


def cloud(colour: str, opacity: float) -> str:
    puffs = "M-22 0Q-19-4-13-3Q-11-9-4-7Q1-14 8-7Q14-8 16-3Q22-3 25 0Z"
    return path(puffs, colour, opacity) + line("M-12 2.4H30", colour, 1.1, opacity * 0.7)


def sky(land: Country, dice: Random, horizon: float) -> str:
    # The flat ground under the sky fills any gap between the hills that are laid over it.
    body = rect(0, horizon, 108, 152 - horizon, land.hazy(land.far, 0.6))
    body += rect(0, 28, 108, horizon - 22, down(34, horizon, *land.sky))
    x, y = dice.choice((24, 34, 46, 94)), dice.uniform(56, 66)
    if land.night:
        stars = "".join(f"M{dice.randint(4, 104)} {dice.randint(42, 74)}h.1" for _ in range(14))
        body += line(stars, "#fff6dc", 0.9, 0.85)
    body += halo(x, y, 26, land.sun, 0.55) + disc(x, y, 6 if land.night else 8, land.sun)
    for place in (20, 84):
        puff = cloud(mix(land.sky[2], land.sun, 0.5), 0.3 if land.night else 0.7)
        body += at(place + dice.uniform(-12, 12), dice.uniform(54, 76), puff, dice.uniform(0.6, 0.9))
    return body


def mountains(land: Country, dice: Random, foot: float, height: float) -> str:
    """A range whose left faces catch the light, fading into haze at its foot."""
    snowy = land is COUNTRIES[0]
    sunny = down(
        foot - height, foot, mix(land.far, land.sun, 0.85 if snowy else 0.3), land.hazy(land.far, 0.7)
    )
    shady = down(foot - height, foot, land.far, land.hazy(land.far, 0.55))
    body = ""
    for place in dice.sample((4, 36, 68, 100), 4):
        x, rise = place + dice.uniform(-8, 8), height * dice.uniform(0.6, 1)
        top, base = foot - rise, foot + 8
        flank = [
            (x - rise * 1.2, base),
            (x - rise * 0.45, top + rise * 0.45),
            (x - rise * 0.3, top + rise * 0.38),
        ]
        body += path(
            polygon([*flank, (x, top), (x + rise * 0.4, top + rise * 0.4), (x + rise * 1.2, base)]), shady
        )
        ridge = [(x, top), (x - 2, top + rise * 0.3), (x + 3, top + rise * 0.42), (x - 6, top + rise * 0.7)]
        body += path(polygon([*flank, *ridge, (x - 2, base)]), sunny)
    return body


def hill(land: Country, left: float, right: float, colour: str, bottom: float = 152) -> str:
    """Ground from one edge of the card to the other, with light along its crest."""
    crest = f"M0 {num(left)}C36 {num(left - 9)} 66 {num(right + 7)} 108 {num(right)}"
    fill = down(min(left, right), bottom, colour, land.shaded(colour, 0.5))
    return path(f"{crest}V{num(bottom)}H0Z", fill) + line(crest, mix(colour, land.sun, 0.45), 0.8)


def water(land: Country, dice: Random, top: float) -> str:
    fill = down(
        top, 152, (0, land.hazy(land.water, 0.65)), (0.35, land.water), (1, land.shaded(land.water, 0.6))
    )
    ripples = "".join(
        f"M{dice.randint(0, 100)} {num(top + (151 - top) * (row / 18) ** 1.5)}"
        f"h{dice.randint(4, 8) + row // 2}"
        for row in range(1, 19)
    )
    return rect(0, top, 108, 152 - top, fill) + line(ripples, land.sun, 0.6, 0.45)


def tree(land: Country, haze: float = 0) -> str:
    """The country's own tree, about 30 units tall, standing on the origin."""
    leaf = land.hazy(land.leaf, haze)
    sunny = mix(leaf, land.sun, 0.28)
    trunk = darker(leaf, 0.4)
    if land.tree == "fir":
        tiers = "M0-32L5-22H3L8-13H5L10-3H-10L-5-13H-8L-3-22H-5Z"
        snow = land.ground if not land.night else sunny
        frost = "M0-32L1-24L-5-22ZM-3-21L1-16L-8-13ZM-5-12L0-7L-10-3Z"
        return rect(-1, -4, 2, 5, trunk) + path(tiers, leaf) + path(frost, snow)
    if land.tree == "cypress":
        return path("M0-34C5-22 7-6 2 1H-2C-7-6-5-22 0-34Z", leaf) + path(
            "M0-34C-5-22-7-6-2 0Q-2-18 0-34Z", sunny
        )
    if land.tree == "palm":
        fronds = (
            "M2-25Q-8-33-14-22Q-6-27 2-25Q-9-25-10-14Q-5-22 2-25Q-2-36-9-34Q-1-31 2-25Q7-37 14-32Q6-31 2-25"
        )
        return line("M0 0Q-2-14 2-25", leaf, 1.8) + path(
            fronds + "Q13-30 17-19Q10-25 2-25Q11-23 11-13Q8-21 2-25Z", leaf, 1, leaf, 0.6
        )
    crown = "M-8-8C-15-10-14-19-9-20C-9-30 5-32 8-23C15-21 15-10 8-8Q0-5-8-8Z"
    light = "M-11-14C-13-18-10-20-8-20C-8-28 2-30 5-24Q5-19-1-19Q-2-12-11-14Z"
    return rect(-1.2, -9, 2.4, 10, trunk) + path(crown, leaf) + path(light, mix(leaf, "#c8e070", 0.45))


def grove(
    land: Country, dice: Random, places: tuple[tuple[float, float, float], ...], haze: float = 0
) -> str:
    return "".join(at(x + dice.uniform(-3, 3), y, tree(land, haze), size) for x, y, size in places)


def boulder(land: Country) -> str:
    stone = land.shaded(land.rock, 0.45)
    return path("M-12 0L-9-8L-1-12L8-9L13 0Z", stone) + path(
        "M-12 0L-9-8L-1-12L2-7L-5-5Z", lighter(land.rock, 0.08)
    )


def birds(land: Country, x: float, y: float) -> str:
    wings = "M0 0q2-2 3.4.4q1.4-2.4 3.4-.4M9-5q1.6-1.6 2.6.3q1-1.9 2.6-.3M11 4q1.2-1.2 2 .2q.8-1.4 2-.2"
    return at(x, y, line(wings, land.sun if land.night else land.shadow, 0.6, 0.75))


def sidelit(land: Country, colour: str, left: float, right: float) -> str:
    """The fill of something round that is lit from the left."""
    return linear(
        left, 0, right, 0, (0, mix(colour, land.sun, 0.45)), (0.4, colour), (1, land.shaded(colour, 0.55))
    )
