"""Line icons on a grid of 24, in cream and in ink."""

from collections.abc import Iterator

from build.art.svg import Picture, at, line, path, polar, polygon
from game.art.palette import CREAM, INK
from game.art.raster import css


def _circle(x: float, y: float, radius: float) -> str:
    return (
        f"M{x - radius:g} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0Z"
    )


def _gear() -> str:
    tooth = ((7.2, -15), (9.8, -9), (9.8, 9), (7.2, 15))
    points = (polar(reach, step * 45 + angle) for step in range(8) for reach, angle in tooth)
    return polygon((12 + x, 12 + y) for x, y in points)


def _pile(x: float, count: int) -> str:
    return "".join(f"M{x} {19.6 - level * 4.2:g}h7.4v1.5h-7.4Z" for level in range(count))


_RING = _circle(12, 12, 9.6)
# Each icon is its stroked lines and its solid shapes.
ICONS = {
    "menu": ("M4 6H20M4 12H20M4 18H20", ""),
    "home": ("M2.5 12L12 3L21.5 12M5.5 10V20.5H10V14.5H14V20.5H18.5V10", ""),
    "back": ("M15 4.5L7.5 12L15 19.5", ""),
    "first": ("M18 5L11 12L18 19M6 5V19", ""),
    "play": ("", "M7 4L20 12L7 20Z"),
    "pause": ("", "M6 4.5H9.5V19.5H6ZM14.5 4.5H18V19.5H14.5Z"),
    "undo": ("M8.5 4L3.5 9L8.5 14M4 9H15A5.5 5.5 0 0 1 15 20H10", ""),
    "hint": ("M9 17C9 14 5.5 13 5.5 9A6.5 6.5 0 0 1 18.5 9C18.5 13 15 14 15 17ZM10 21H14", ""),
    "log": ("M9 6H21M9 12H21M9 18H17", "".join(_circle(4, y, 1) for y in (6, 12, 18))),
    "settings": (_gear() + _circle(12, 12, 2.8), ""),
    "rules": ("M12 6.5Q8 3.5 2.5 5V19Q8 17.5 12 20.5Q16 17.5 21.5 19V5Q16 3.5 12 6.5V20", ""),
    "close": ("M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5", ""),
    "check": ("M4 13L9.5 18.5L20 6", ""),
    "plus": ("M12 4.5V19.5M4.5 12H19.5", ""),
    "minus": ("M4.5 12H19.5", ""),
    "lock": ("M8 10V7A4 4 0 0 1 16 7V10M5 10.5H19V21H5ZM12 14.5V17", ""),
    "sound": ("M15.5 9Q17.7 12 15.5 15M18.5 5.5Q23.7 12 18.5 18.5", "M2.5 9.5H6.5L11.5 5V19L6.5 14.5H2.5Z"),
    "replay": ("M4.5 8A8.6 8.6 0 1 1 3.7 14.5M3.7 3.2V8.5H9", "M10.7 9L15.5 12L10.7 15Z"),
    "robot": (
        "M7 8H17Q19.5 8 19.5 10.5V18Q19.5 20.5 17 20.5H7Q4.5 20.5 4.5 18V10.5Q4.5 8 7 8"
        "M12 8V4M10 17H14M1.7 13V16M22.3 13V16",
        _circle(12, 3.4, 1.2) + _circle(9, 12.7, 0.9) + _circle(15, 12.7, 0.9),
    ),
    "person": (_circle(12, 7.5, 4.2) + "M4.5 21C4.5 13.5 19.5 13.5 19.5 21", ""),
    "trash": ("M4 6.5H20M9 6V3H15V6M6 7L7 21H17L18 7M10.2 11V17M13.8 11V17", ""),
    "forward": ("", "M3 6L12 12L3 18ZM13 6L22 12L13 18Z"),
    "dice": (
        "M7 3.5H17Q20.5 3.5 20.5 7V17Q20.5 20.5 17 20.5H7Q3.5 20.5 3.5 17V7Q3.5 3.5 7 3.5",
        "".join(_circle(x, y, 0.8) for x, y in ((8, 8), (16, 8), (12, 12), (8, 16), (16, 16))),
    ),
    "box": ("M12 2.8L20.5 7.2V16.8L12 21.2L3.5 16.8V7.2L12 2.8M3.5 7.2L12 11.6L20.5 7.2M12 11.6V21.2", ""),
    "ship": (
        "M12 2.5V16M3 16H21Q19 21.5 15 21.5H9Q5 21.5 3 16",
        "M14.5 4.5Q19.5 8 19.5 12.5H14.5ZM9.5 7L5.5 12.5H9.5Z",
    ),
    "count": ("", _pile(2.6, 3) + _pile(14, 5)),
    "question": (_RING + "M9 9.5C9 5.7 15 5.7 15 9.5C15 11.7 12 11.5 12 13.7", _circle(12, 17.2, 0.6)),
    "fullscreen": ("M3.5 9V3.5H9M15 3.5H20.5V9M20.5 15V20.5H15M9 20.5H3.5V15", ""),
    "history": (_RING + "M12 6.5V12L16 14.5", ""),
}
MIRRORED = {"next": "back", "last": "first", "redo": "undo"}


def pictures() -> Iterator[tuple[str, Picture]]:
    for suffix, colour in (("", css(CREAM)), ("-dark", css(INK))):
        drawn = {
            name: (line(strokes, colour, 2.2) if strokes else "")
            + (path(solids, colour, 1, colour, 1.4) if solids else "")
            for name, (strokes, solids) in ICONS.items()
        }
        drawn |= {name: at(24, 0, drawn[source], -1) for name, source in MIRRORED.items()}
        for name, body in drawn.items():
            yield f"icons/{name}{suffix}", Picture(24, 24, body)
