"""Card frames and the small parts that game/art/cards.py lays figures on."""

from collections.abc import Iterator

from build.art.gems import gem
from build.art.scenes import scene
from build.art.svg import Picture, at, ball, both, darker, disc, down, gilt, lighter, line, oval, path, rect
from game.engine.box import CARDS, GEMS

ENAMELS = ("#e9ebf0", "#1f5cc4", "#0f8250", "#b81f34", "#43302a")
LACQUER = "#141a22"
_FILIGREE = "M0-3C0-10 4-16 10-16C16-16 15-8 10-9M0-3C3-7 10-6 13-1C15 3 10 5 9 2M0-9Q-3-15 0-21"


def _enamel(colour: int, top: float, bottom: float) -> str:
    base = ENAMELS[colour]
    return down(top, bottom, lighter(base, 0.14), base, darker(base, 0.25 if colour else 0.12))


def border(width: float, height: float, radius: float, weight: float = 1.8) -> str:
    inset = weight / 2 + 0.5
    gold = rect(
        inset,
        inset,
        width - 2 * inset,
        height - 2 * inset,
        "none",
        radius - inset,
        1,
        gilt(0, height),
        weight,
    )
    return rect(0, 0, width, height, "none", radius, 1, "#2a1a10", 1.6) + gold


def _header(colour: int, depth: float) -> str:
    """The band in the bonus gem's colour, arched like a proscenium."""
    arch = f"M0 {depth + 2}Q8 {depth + 2} 26 {depth}Q44 {depth - 2} 54 {depth - 9}"
    arch += f"Q64 {depth - 2} 82 {depth}Q100 {depth + 2} 108 {depth + 2}"
    return (
        at(0, 1.8, line(arch, "#120a14", 3, 0.3))
        + path(f"{arch}V0H0Z", _enamel(colour, 0, depth))
        + line(arch, "#edc568", 1.5)
        + path(f"M54 {depth - 14}l2.6 4l-2.6 4l-2.6 -4Z", "#ffe9a4")
    )


def _inlay(colour: int, top: float, bottom: float) -> str:
    """The ground behind a gem. It contrasts in lightness, so that shapes show to colour-blind eyes too."""
    return down(top, bottom, *(("#55698e", "#2c3a5a") if colour == 0 else ("#fffaf0", "#ecdcb8")))


def _socket(colour: int, x: float, y: float, radius: float) -> str:
    """A roundel that sets the gem off from a band of its own colour."""
    return disc(x, y, radius, _inlay(colour, y - radius, y + radius), 1, "#dcae4e", radius / 14)


def face(card_id: int) -> str:
    card = CARDS[card_id]
    filigree = at(54, 27, both(line(_FILIGREE, "#ffffff" if card.bonus else "#7c8cac", 0.7, 0.3)))
    return (
        scene(card)
        + _header(card.bonus, 39)
        + filigree
        + _socket(card.bonus, 86, 21, 17)
        + border(108, 152, 8)
    )


def _battle_overlay(colour: int) -> str:
    foot = rect(0, 120, 108, 32, darker(ENAMELS[colour], 0.55) if colour else "#4a5674")
    plate = rect(5, 108.5, 98, 27, down(108, 136, "#fffaea", "#f1dfb6"), 12, 1, "#c9973c", 1.4)
    return foot + plate + _header(colour, 53) + _socket(colour, 79, 28, 23) + border(108, 152, 8)


def _cost(colour: int) -> str:
    tab = rect(8, 2, 35.5, 21, _inlay(colour, 2, 23), 9, 1, LACQUER, 0.9) + at(33.4, 12.7, gem(colour), 0.168)
    return (
        tab
        + disc(12.5, 12.5, 12.4, LACQUER)
        + disc(12.5, 12.5, 11.3, _enamel(colour, 0, 25), 1, "#fff3d6", 1.1)
    )


def _need(colour: int) -> str:
    tab = rect(10, 3.6, 21.7, 16.8, _inlay(colour, 4, 20), 4, 1, LACQUER, 0.6) + at(
        24.7, 12, gem(colour), 0.132
    )
    return tab + rect(0.6, 0.7, 17, 22.6, _enamel(colour, 0, 24), 2.6, 1, "#fff3d6", 1.1)


def _bonus(colour: int) -> str:
    base = ENAMELS[colour] if colour else "#8c96a8"
    top = ("#8496b8", "#66799e") if colour == 0 else (lighter(base, 0.85), lighter(base, 0.55))
    return (
        rect(0, 0, 38, 44, down(20, 44, darker(base, 0.22 if colour else 0.42), darker(base, 0.55)))
        + rect(0, 0, 38, 20, down(0, 20, *top))
        + rect(0.6, 0.6, 36.8, 42.8, "none", 4.4, 1, lighter(base, 0.45 if colour else 1), 1.2)
    )


def pictures() -> Iterator[tuple[str, Picture]]:
    for card_id in CARDS:
        yield f"pieces/card-{card_id}", Picture(108, 152, face(card_id), 8)
    for colour in GEMS:
        yield f"pieces/battle-{colour}", Picture(108, 152, _battle_overlay(colour), 8)
        yield f"pieces/cost-{colour}", Picture(44, 25, _cost(colour))
        yield f"pieces/need-{colour}", Picture(32, 24, _need(colour))
        yield f"pieces/bonus-{colour}", Picture(38, 44, _bonus(colour), 5)
    yield (
        "pieces/dot",
        Picture(20, 20, ball(10, 10, 9.2, 9.2, "#26386e", 0.8) + oval(7, 6, 2.6, 1.7, "#ffffff", 0.5)),
    )
