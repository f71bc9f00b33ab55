"""The heads of the eight animals, each about 100 units wide and centred on the origin."""

from collections.abc import Callable

from build.art.faces import DARK, Mood, cheeks, eyes, mouth
from build.art.svg import at, ball, both, disc, down, form, line, oval, path, radial, scallops, symmetric

EDGE = 2.0
CREAM_FUR = "#fff3dc"
PINK = "#f4a5a8"
FURS = {
    "fox": "#ee7a2a",
    "bear": "#a5683c",
    "rabbit": "#f1e7dc",
    "owl": "#96709e",
    "cat": "#96a3b4",
    "frog": "#74c044",
    "panda": "#faf6ee",
    "lion": "#f5bd52",
}
_ROUND = symmetric("M0-41C28-41 45-24 49 4C52 29 28 40 0 40")


def _nose(y: float, size: float = 1, colour: str = DARK) -> str:
    nose = path("M-6-2Q0-6 6-2Q6 3 0 5Q-6 3-6-2Z", colour) + oval(-1.5, -2, 2.2, 1, "#ffffff", 0.55)
    return at(0, y, nose, size)


def _droop(mood: Mood) -> float:
    return 24 if mood == "wistful" else 0


def _round_ears(fur: str, inside: str, mood: Mood) -> str:
    return both(
        at(
            36 + _droop(mood) / 6,
            _droop(mood) / 4 - 33,
            ball(0, 0, 16, 16, fur, EDGE) + disc(0, 0, 9, inside),
        )
    )


def _fox(mood: Mood) -> str:
    ear = form("M-17 6Q-13-24 4-40Q21-20 17 8Z", FURS["fox"], EDGE)
    ear += path("M-9 2Q-6-15 3-24Q12-12 10 4Z", CREAM_FUR) + path(
        "M-6-28Q-2-35 4-40Q10-33 13-25Q4-32-6-28Z", "#4a2418"
    )
    skull = symmetric("M0-39C26-39 42-24 47-2L57 8L50 11L55 19C40 32 18 40 0 40")
    bib = symmetric("M0 15C8 15 10 9 20 7C32 4 44 9 49 11.5L53 18.7C39 31 18 39 0 39")
    return (
        both(at(28, -27, ear, 1, 16 + _droop(mood)))
        + form(skull, FURS["fox"], EDGE)
        + path(bib, down(10, 42, CREAM_FUR, "#f3d9b8"))
        + both(oval(19, -18, 5, 2.8, CREAM_FUR, 0.8 * (mood != "wistful")))
        + cheeks(33, 16)
        + at(0, -1, eyes(mood, 20))
        + at(0, 22, mouth(mood, True), 0.9)
        + _nose(14)
    )


def _bear(mood: Mood) -> str:
    return (
        _round_ears(FURS["bear"], "#e6b98a", mood)
        + form(_ROUND, FURS["bear"], EDGE)
        + line("M-7-40q2-7 7-8q-1 4 1 7q3-4 7-4", "#5a3228", EDGE)
        + ball(0, 19, 21, 17, "#f2d3a6", 0, 0.1)
        + cheeks(33, 14)
        + at(0, -3, eyes(mood, 21))
        + at(0, 20, mouth(mood, True), 0.9)
        + _nose(11, 1.3)
    )


def _rabbit(mood: Mood) -> str:
    ear = form("M-8 4C-19-22-12-50 0-52C12-50 19-22 8 4Z", FURS["rabbit"], EDGE, 0.14)
    ear += path("M-3 0C-10-20-7-40 0-43C7-40 10-20 3 0Z", down(-43, 0, "#f9c4c4", "#e88c98"))
    teeth = path("M-4 23V30H4V23Z", "#ffffff", 1, DARK, 1.2) if mood == "calm" else ""
    return (
        at(-17, -29, ear, 1, -10 - _droop(mood) * 2.2)
        + at(17, -29, ear, 1, 20 + _droop(mood) * 2.2)
        + form(symmetric("M0-38C24-38 38-22 45 6C50 30 26 40 0 40"), FURS["rabbit"], EDGE, 0.14)
        + oval(0, 21, 19, 14, "#ffffff", 0.7)
        + cheeks(30, 16)
        + at(0, 1, eyes(mood, 19))
        + teeth
        + at(0, 21, mouth(mood, True), 0.9)
        + _nose(13, 0.85, "#e0707e")
    )


def _owl(mood: Mood) -> str:
    skull = symmetric("M0-37Q18-38 28-34Q40-38 49-50Q52-34 45-21C58 12 44 40 0 40")
    mask = symmetric("M0-13C10-31 43-27 43 2C43 26 18 33 0 27")
    wide_eyes = "" if mood == "joy" else both(disc(20, 0, 13, "#f9c23c", 1, "#a8661c", 1.2))
    gape = path("M-6 15Q0 34 6 15Z", "#6e1a26", 1, "#d9821c", 2) if mood in ("joy", "cheer") else ""
    return (
        form(skull, FURS["owl"], EDGE)
        + path(mask, down(-25, 30, CREAM_FUR, "#efd6c0"))
        + line("M-7-31l7 6l7-6M-4-23l4 4l4-4", "#d8bcdc", 1.8)
        + cheeks(31, 17, 9)
        + wide_eyes
        + eyes(mood, 20, 1.3)
        + gape
        + form("M-7 11Q0 4 7 11Q5 18 0 22Q-5 18-7 11Z", "#f59c28", 1.4)
    )


def _cat(mood: Mood) -> str:
    ear = form("M-18 6Q-12-18 2-30Q17-14 17 10Z", FURS["cat"], EDGE) + path(
        "M-9 0Q-6-12 2-20Q10-10 9 4Z", PINK
    )
    stripes = line("M0-37V-24M-11-36L-9-26M11-36L9-26", "#5d6a80", 4.4)
    stripes += both(line("M45-6L38-4M47 3L40 3", "#5d6a80", 3.6))
    return (
        both(at(28, -28, ear, 1, 20 + _droop(mood)))
        + form(_ROUND, FURS["cat"], EDGE)
        + stripes
        + path(symmetric("M0-6C5 8 26 12 26 25C24 36 10 39 0 39"), "#fbf7f0")
        + cheeks(32, 17)
        + eyes(mood, 21, 1.08)
        + at(0, 21, mouth(mood, True), 0.9)
        + _nose(13, 0.8, "#e0707e")
        + both(line("M33 17Q47 12 60 14M33 22Q47 21 58 26", "#fff6e0", 1.4))
    )


def _frog(mood: Mood) -> str:
    skull = symmetric("M0-25L7-26C10-52 46-52 46-22C62 0 60 39 0 39")
    whites = "" if mood == "joy" else both(disc(26, -25, 13.5, "#fffdf0"))
    smile = line("M-26 9Q0 30 26 9", DARK, 2.4) if mood == "calm" else at(0, 11, mouth(mood), 2, 0, 1.4)
    return (
        form(skull, FURS["frog"], EDGE)
        + path("M-47 19Q0 34 47 19Q36 38 0 38Q-36 38-47 19Z", "#e2f2a8", 0.8)
        + whites
        + at(0, -24, eyes(mood, 25, 1.15))
        + cheeks(37, 8, 13)
        + both(oval(5, -2, 1.5, 2, "#2f5e24"))
        + smile
    )


def _panda(mood: Mood) -> str:
    patch = at(21, 0, oval(0, 0, 12.5, 16, "#38323e"), 1, -28)
    whites = "" if mood == "joy" else both(oval(20, -1, 7, 8.2, "#ffffff"))
    return (
        _round_ears("#38323e", "#5a5060", mood)
        + form(_ROUND, FURS["panda"], EDGE, 0.15)
        + cheeks(35, 20)
        + both(patch)
        + whites
        + at(0, -1, eyes(mood, 19.5, 0.88, "#fff6e0"))
        + at(0, 23, mouth(mood, True), 0.85)
        + _nose(14, 1.1)
    )


def _lion(mood: Mood) -> str:
    mane = path(
        scallops(52, 12, 13), radial(-8, -14, 76, "#e88a30", "#c85c22", "#8e3418"), 1, "#54201a", EDGE
    )
    mane += at(0, 0, path(scallops(44, 12, 10), "#e8852e", 0.7), 1, 15)
    face = (
        _round_ears(FURS["lion"], "#d9853c", mood)
        + form(_ROUND, FURS["lion"], EDGE, 0.2)
        + path("M-17-40Q0-52 17-40Q12-28 4-24Q5-30 1-32Q-3-27-10-26Q-8-33-17-40Z", "#cf6424")
        + oval(0, 22, 21, 15, CREAM_FUR)
        + cheeks(33, 15)
        + at(0, -2, eyes(mood, 21, 1.1))
        + at(0, 21, mouth(mood, True), 0.95)
        + _nose(12, 1.3, "#7a3424")
    )
    return at(0, -8, mane, 1, 0, 0.94) + at(0, -4, face, 0.84)


HEADS: dict[str, Callable[[Mood], str]] = {
    "fox": _fox,
    "bear": _bear,
    "rabbit": _rabbit,
    "owl": _owl,
    "cat": _cat,
    "frog": _frog,
    "panda": _panda,
    "lion": _lion,
}
