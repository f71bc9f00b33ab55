"""The evening harbour behind the title screen, on a canvas of 1280 by 720.

It is too rich to rasterise while the game starts, so it ships as JPEG. That also allows rippled
reflections and bloom, which nanosvg cannot draw.
"""

from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from build.art import buildings, props
from build.art.bitmaps import render
from build.art.gems import gem
from build.art.land import LAMP, Country, birds, cloud, tree
from build.art.svg import (
    Picture,
    at,
    disc,
    down,
    gilt,
    glint,
    halo,
    line,
    linear,
    mix,
    oval,
    path,
    polygon,
    rect,
)
from game.art.pictures import BACKDROP_WIDTHS

WATERLINE = 566
# fmt: off
DUSK = Country(("#0c1838", "#38386c", "#f09a5c"), "#ffd9a0", "#5c4478", "#584468", "#3c3458", "#150f30",
               "#d8987c", "#8c3c48", "#1c3c5c", "#16203c", "cypress", "round", True)
# fmt: on


def _sky(dice: Random) -> str:
    tones = (
        (0, "#08142e"),
        (0.35, "#172a54"),
        (0.6, "#4a3c70"),
        (0.8, "#b85c68"),
        (0.92, "#f49c5c"),
        (1, "#ffd488"),
    )
    body = rect(0, 0, 1280, 720, down(0, WATERLINE - 10, *tones))
    for _ in range(190):
        y = dice.uniform(0, 300)
        body += disc(
            dice.uniform(0, 1280), y, dice.uniform(0.4, 1.2), "#fff3d6", (1 - y / 320) * dice.uniform(0.4, 1)
        )
    body += "".join(
        glint(x, y, 6, "#fff3d6", 0.9) for x, y in ((96, 60), (262, 128), (1010, 52), (1222, 170))
    )
    body += halo(170, 132, 110, "#cfe0ff", 0.28) + at(
        170, 132, path("M6-30A30 30 0 1 0 28 12A25 25 0 0 1 6-30Z", "#fff3d6")
    )
    body += at(640, WATERLINE - 14, halo(0, 0, 300, "#ffd890", 0.8), 1.7, 0, 0.6) + disc(
        640, WATERLINE - 20, 34, "#fff2c4"
    )
    for x, y, size in (
        (150, 230, 6),
        (1130, 250, 7),
        (400, 340, 6),
        (900, 372, 7),
        (40, 330, 5),
        (560, 450, 4),
        (780, 476, 3),
    ):
        tone = mix("#4c4880", "#ffb080", (y - 200) / 290)
        body += at(
            x,
            y,
            cloud(down(-12, 1, (0, tone, 0.25), (1, mix(tone, "#ffb088", 0.4), 0.8)), 0.8),
            size,
            0,
            size * 0.55,
        )
    return body


def _bank(dice: Random, landmarks: str) -> str:
    """A hillside of houses that falls from x = 0 towards the harbour mouth."""
    body = path(
        f"M0 370Q150 380 260 460Q360 530 470 {WATERLINE}H0Z", down(370, WATERLINE, "#3a2c58", "#2a2044")
    )
    for row, (foot, reach) in enumerate(
        ((410, 130), (446, 210), (484, 290), (524, 370), (WATERLINE - 5, 440))
    ):
        distance = 0.5 - row * 0.09
        tones = DUSK._replace(
            wall=mix(DUSK.wall, "#4a3868", distance), roof=mix(DUSK.roof, "#3a2c58", distance)
        )
        body += landmarks if row == 2 else ""
        x = dice.uniform(-10, 10)
        while x < reach:
            half = dice.uniform(7, 11)
            size = 1.7 + row * 0.1
            storeys = dice.choice((15, 15, 22)) if x > reach - 110 else dice.choice((15, 22, 22, 29))
            tint = dice.choice(("#e8a060", "#a05868", "#5c5088", "#b87860"))
            body += at(
                x,
                foot + (dice.uniform(-5, 5) if row < 4 else 0),
                buildings.house(tones, half, storeys, tint),
                size,
            )
            if dice.random() < 0.25:
                body += at(x + half * size, foot, tree(DUSK), 1.7)
            x += half * size * 2 + dice.uniform(-2, 5)
    quay = rect(0, WATERLINE - 7, 480, 7, "#2a1c38") + line(f"M0 {WATERLINE - 7}H480", "#c88868", 1)
    return body + quay + "".join(props.lantern(x, WATERLINE - 16, 18) for x in range(30, 480, 62))


def _ridge(dice: Random, height: float, top: str, foot: str) -> str:
    """Hills that part for the harbour mouth."""
    crest = []
    for x in range(-40, 1321, 34):
        rise = max(0, abs(x - 640) - (300 - height)) / 520
        crest.append((x, WATERLINE + 2 - rise * height - dice.uniform(0, 46) * min(1, rise * 3)))
    return path(polygon([*crest, (1320, 600), (-40, 600)]), down(WATERLINE - height, WATERLINE, top, foot))


def _far_side(dice: Random) -> str:
    west = at(92, 432, buildings.town_hall(DUSK), 2.9) + at(240, 478, buildings.tower(DUSK, 6, 50), 2.2)
    east = at(108, 440, buildings.domed_hall(DUSK), -2.9) + at(262, 480, buildings.tower(DUSK, 6, 44), 2.1)
    return (
        _sky(dice)
        + _ridge(dice, 230, "#5c4884", "#e08c74")
        + _ridge(dice, 160, "#463868", "#b0646c")
        + at(400, WATERLINE - 2, buildings.skyline(DUSK, dice, 100, 0.35), 1.5)
        + at(740, WATERLINE - 2, buildings.skyline(DUSK, dice, 100, 0.35), 1.5)
        + _bank(dice, west)
        + at(1280, 0, _bank(dice, east), -1)
        + at(790, WATERLINE, halo(0, -47, 30, LAMP, 0.9) + buildings.lighthouse(DUSK), 1.4)
        + at(270, 250, birds(DUSK, 0, 0), 2.4)
    )


def chest() -> str:
    """An open coffer of gems, about 110 units wide, standing on the origin."""
    heap = (
        (5, -36, -48),
        (5, 34, -48),
        (5, 10, -60),
        (5, -16, -60),
        (2, 22, -54),
        (1, -26, -56),
        (0, -2, -62),
        (3, 4, -47),
        (4, -17, -45),
    )
    return (
        path(
            "M-46-44L-52-88Q0-108 52-88L46-44Z", down(-100, -44, "#3a1828", "#a02c40"), 1, gilt(-104, -40), 4
        )
        + halo(0, -56, 70, LAMP, 0.6)
        + "".join(at(x, y, gem(colour), 0.27, x * 0.7) for colour, x, y in heap)
        + rect(-50, -42, 100, 42, down(-42, 0, "#7c4628", "#3a1e1a"), 3)
        + line("M-48-28H48M-48-14H48", "#2a1414", 1, 0.6)
        + line("M-49-41H49M-49-1H49M-32-41V-1M32-41V-1", gilt(-46, 6), 5)
        + rect(-7, -39, 14, 18, gilt(-39, -21), 3)
        + line("M0-32V-27", "#2a1414", 3)
        + glint(-8, -72, 11)
        + glint(30, -64, 7)
    )


def _near_side() -> str:
    iron = "#0e0a1c"
    lamp = halo(0, -186, 90, LAMP, 0.6) + path("M-9-170L-13-200H13L9-170Z", "#fff0b8", 1, iron, 2.4)
    lamp += path("M-18-200L0-216L18-200ZM-11-170H11L3-160V-34L9-24V0H-9V-24L-3-34V-160Z", iron) + line(
        "M0-200V-170", iron, 1.4
    )
    steps = path("M0 676H236V692H290V708H340V720H0Z", down(676, 720, "#3c2a3c", "#140e22"))
    steps += line("M0 676H236M236 692H290M290 708H340", "#c88c68", 1.4, 0.8)
    spilt = "".join(
        at(x, y, gem(colour), 0.2, x * 3) for colour, x, y in ((3, 206, 669), (5, 224, 669), (1, 258, 684))
    )
    moonlit = DUSK._replace(shadow="#3a1c40", roof="#b83848", sun="#ffb060")
    return (
        at(520, 596, props.skiff(moonlit), 1.5)
        + at(730, 580, props.skiff(moonlit), -0.9)
        + at(300, 618, props.gondola(DUSK), 1.7)
        + at(1128, 684, props.galleon(moonlit, 0.2), -3.3)
        + steps
        + at(36, 678, lamp)
        + oval(132, 678, 62, 4, iron, 0.6)
        + at(132, 678, chest(), 0.95)
        + spilt
    )


def _reflected(view: Image.Image) -> Image.Image:
    """Mirror everything above the waterline into it, in ripples that grow towards the viewer."""
    pixels = np.asarray(view, dtype=np.float32).copy()
    scale = view.width / 1280
    top = round(WATERLINE * scale)
    depth = (np.arange(view.height - top)[:, None] + 1) / scale
    x = np.arange(view.width)[None, :] / scale
    phase = 15 * np.sqrt(depth) + 1.5 * np.sin(x / 31 + depth * 0.5) + 1.1 * np.sin(x / 73 - depth * 0.23)
    sway = np.sin(phase) * (1.5 + depth * 0.09) + np.sin(phase * 0.37) * depth * 0.05
    rows = (top - (depth * 1.25 + np.cos(phase) * depth * 0.07) * scale).astype(int).clip(0, top - 1)
    mirror = pixels[rows, ((x + sway) * scale).astype(int).clip(0, view.width - 1)]
    murk = (0.25 + depth / 260 + 0.06 * np.sin(phase + 1))[..., None]
    sea = mirror * (1 - murk) + np.array((12, 40, 62)) * murk
    glitter = np.exp(-(((x - 640 + sway * 3) / (26 + depth * 0.4)) ** 2)) * np.clip(
        np.sin(phase) * 2 - 0.5, 0, 1
    )
    pixels[top:] = sea + (glitter * (1 - depth / 200))[..., None] * np.array((130, 100, 50))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def write_backdrops(folder: Path) -> None:
    size = (max(BACKDROP_WIDTHS), max(BACKDROP_WIDTHS) * 9 // 16)
    view = _reflected(render(Picture(1280, 720, _far_side(Random(7))), size).convert("RGB")).convert("RGBA")
    dusk = rect(0, 0, 1280, 720, linear(0, 560, 0, 720, (0, "#080c20", 0), (1, "#080c20", 0.3)))
    view.alpha_composite(render(Picture(1280, 720, dusk + _near_side()), size))
    painting = view.convert("RGB")
    lights = painting.reduce(8).point(lambda level: max(0, level - 170)).filter(ImageFilter.GaussianBlur(4))
    painting = ImageChops.screen(painting, lights.resize(size, Image.Resampling.BICUBIC))
    for width in BACKDROP_WIDTHS:
        sized = painting.resize((width, width * 9 // 16), Image.Resampling.LANCZOS)
        sized.save(folder / f"backdrop-{width}.jpg", quality=90, optimize=True)
