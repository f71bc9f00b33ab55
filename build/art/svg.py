"""A small vocabulary for writing the subset of SVG that pygame's rasteriser (nanosvg) understands.

Every function returns markup as a string, so pictures are composed with `+`.
"""

import math
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Stop = str | tuple[float, str] | tuple[float, str, float]
"""A colour (spaced evenly), or an offset, a colour and perhaps an opacity."""

_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_gradients: dict[str, int] = {}


class Picture(NamedTuple):
    width: float
    height: float
    body: str
    corner: float = 0
    """The game cuts the corners to this radius, which stands in for clipping."""

    def document(self) -> str:
        """The file's text. game/art/raster.py relies on the <svg> tag being the whole first line."""
        markup = list(_gradients)
        used = {old: new for new, old in enumerate(dict.fromkeys(re.findall(r"url\(#(\d+)\)", self.body)))}
        definitions = "".join(markup[int(old)].replace("@", f"g{new}") for old, new in used.items())
        body = re.sub(r"url\(#(\d+)\)", lambda found: f"url(#g{used[found[1]]})", self.body)
        width, height = num(self.width), num(self.height)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" data-corner="{num(self.corner)}">\n'
            f"{definitions}\n{body}\n</svg>\n"
        )


def num(value: float, places: int = 1) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def mix(first: str, second: str, amount: float) -> str:
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in channels).hex()


def lighter(colour: str, amount: float = 0.3) -> str:
    """Towards warm lamp light."""
    return mix(colour, "#fff8e6", amount)


def darker(colour: str, amount: float = 0.3) -> str:
    """Towards a plum shadow, which keeps more life than black."""
    return mix(colour, "#1c0c1e", amount)


def _gradient(kind: str, geometry: str, stops: Sequence[Stop]) -> str:
    markup = f'<{kind}Gradient id="@" gradientUnits="userSpaceOnUse" {geometry}>'
    for index, stop in enumerate(stops):
        full = (index / (len(stops) - 1), stop) if isinstance(stop, str) else stop
        opacity = f' stop-opacity="{num(full[2], 2)}"' if len(full) == 3 else ""
        markup += f'<stop offset="{num(full[0], 2)}" stop-color="{full[1]}"{opacity}/>'
    return f"url(#{_gradients.setdefault(f'{markup}</{kind}Gradient>', len(_gradients))})"


def linear(x1: float, y1: float, x2: float, y2: float, *stops: Stop) -> str:
    return _gradient("linear", f'x1="{num(x1)}" y1="{num(y1)}" x2="{num(x2)}" y2="{num(y2)}"', stops)


def down(top: float, bottom: float, *stops: Stop) -> str:
    return linear(0, top, 0, bottom, *stops)


def radial(x: float, y: float, radius: float, *stops: Stop) -> str:
    return _gradient("radial", f'cx="{num(x)}" cy="{num(y)}" r="{num(radius)}"', stops)


def gilt(top: float, bottom: float) -> str:
    """Polished gold between two heights."""
    return linear(0, top, (bottom - top) * 0.2, bottom, "#fff3bd", "#f2c557", "#c98e2c", "#eec25e", "#a66f20")


def _style(fill: str, opacity: float, stroke: str, width: float) -> str:
    style = f'fill="{fill}"'
    if stroke:
        style += f' stroke="{stroke}" stroke-width="{num(width, 2)}"'
    return style + (f' opacity="{num(opacity, 2)}"' if opacity < 1 else "")


def path(outline: str, fill: str, opacity: float = 1, stroke: str = "", width: float = 1) -> str:
    joins = ' stroke-linejoin="round" stroke-linecap="round"' if stroke else ""
    return f'<path d="{outline}" {_style(fill, opacity, stroke, width)}{joins}/>'


def line(outline: str, colour: str, width: float = 1, opacity: float = 1) -> str:
    return path(outline, "none", opacity, colour, width)


def rect(
    x: float,
    y: float,
    across: float,
    tall: float,
    fill: str,
    radius: float = 0,
    opacity: float = 1,
    stroke: str = "",
    width: float = 1,
) -> str:
    box = f'x="{num(x)}" y="{num(y)}" width="{num(across)}" height="{num(tall)}"'
    rounding = f' rx="{num(radius)}"' if radius else ""
    return f"<rect {box}{rounding} {_style(fill, opacity, stroke, width)}/>"


def oval(
    x: float,
    y: float,
    rx: float,
    ry: float,
    fill: str,
    opacity: float = 1,
    stroke: str = "",
    width: float = 1,
) -> str:
    box = f'cx="{num(x)}" cy="{num(y)}" rx="{num(rx)}" ry="{num(ry)}"'
    return f"<ellipse {box} {_style(fill, opacity, stroke, width)}/>"


def disc(
    x: float, y: float, radius: float, fill: str, opacity: float = 1, stroke: str = "", width: float = 1
) -> str:
    return (
        f'<circle cx="{num(x)}" cy="{num(y)}" r="{num(radius, 2)}" {_style(fill, opacity, stroke, width)}/>'
    )


def halo(x: float, y: float, radius: float, colour: str, strength: float = 0.7) -> str:
    fade = radial(x, y, radius, (0, colour, strength), (0.45, colour, strength * 0.4), (1, colour, 0))
    return disc(x, y, radius, fade)


def at(x: float, y: float, body: str, scale: float = 1, turn: float = 0, tall: float | None = None) -> str:
    """Move, turn (degrees clockwise) and scale. A negative scale flips left to right."""
    height = abs(scale) if tall is None else tall
    steps = f"translate({num(x)} {num(y)})" + (f" rotate({num(turn)})" if turn else "")
    if (scale, height) != (1, 1):
        steps += f" scale({num(scale, 3)} {num(height, 3)})"
    return f'<g transform="{steps}">{body}</g>'


def both(body: str) -> str:
    """The markup and its mirror image in x = 0."""
    return body + at(0, 0, body, -1)


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{num(x)} {num(y)}" for x, y in points) + "Z"


def between(start: Point, end: Point, amount: float) -> Point:
    return start[0] + (end[0] - start[0]) * amount, start[1] + (end[1] - start[1]) * amount


def polar(radius: float, degrees: float) -> Point:
    """Clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star_points(tips: int, outer: float, inner: float) -> list[Point]:
    return [polar(inner if step % 2 else outer, step * 180 / tips) for step in range(2 * tips)]


def scallops(radius: float, count: int, bulge: float) -> str:
    """A circle of round lobes: a mane, a ruff, a wax seal."""
    outline = f"M0 {num(-radius)}"
    for lobe in range(count):
        steps = ((radius + bulge, 0.1), (radius + bulge, 0.9), (radius, 1))
        points = (polar(reach, (lobe + part) * 360 / count) for reach, part in steps)
        outline += "C" + " ".join(f"{num(x)} {num(y)}" for x, y in points)
    return outline + "Z"


def _points(outline: str) -> list[Point]:
    values = [float(found) for found in _NUMBER.findall(outline)]
    return list(zip(values[::2], values[1::2], strict=True))


def symmetric(half: str) -> str:
    """Close a half outline (absolute M, L, Q and C, from x = 0 to x = 0) with its mirror image."""
    segments = [(found[0], _points(found[1:])) for found in re.findall(r"[MLQC][^MLQC]*", half)]
    outline = half
    for index in range(len(segments) - 1, 0, -1):
        command, points = segments[index]
        back = [*reversed(points[:-1]), segments[index - 1][1][-1]]
        outline += command + " ".join(f"{num(-x)} {num(y)}" for x, y in back)
    return outline + "Z"


def form(outline: str, colour: str, edge: float = 0, depth: float = 0.28) -> str:
    """A solid lit from the upper left, perhaps outlined. Takes absolute M, L, Q and C only."""
    xs, ys = zip(*_points(outline), strict=True)
    left = min(xs)
    across = max(xs) - min(xs)
    shades = (lighter(colour, depth * 0.8), colour, darker(colour, depth))
    fill = linear(left + across * 0.25, min(ys), left + across * 0.75, max(ys), *shades)
    return path(outline, fill, 1, darker(colour, 0.62) if edge else "", edge)


def ball(x: float, y: float, rx: float, ry: float, colour: str, edge: float = 0, depth: float = 0.24) -> str:
    """An ellipsoid lit from the upper left, perhaps outlined."""
    shades = ((0, lighter(colour, depth)), (0.55, colour), (1, darker(colour, depth)))
    fill = radial(x - rx * 0.3, y - ry * 0.4, max(rx, ry) * 1.5, *shades)
    return oval(x, y, rx, ry, fill, 1, darker(colour, 0.62) if edge else "", edge)


def glint(x: float, y: float, radius: float, colour: str = "#ffffff", opacity: float = 1) -> str:
    tips = [(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)]
    curves = "".join(f"Q{num(x)} {num(y)} {num(tip_x)} {num(tip_y)}" for tip_x, tip_y in tips)
    return path(f"M{num(x - radius)} {num(y)}{curves}Z", colour, opacity)
