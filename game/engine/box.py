"""What is in the box: gems, chips, the 90 cards, the 10 nobles and the cities."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")

COLOURS = ("white", "blue", "green", "red", "black", "gold")
WHITE, BLUE, GREEN, RED, BLACK, GOLD = range(6)
GEMS = (WHITE, BLUE, GREEN, RED, BLACK)
TIERS = (1, 2, 3)
GEMS_IN_BOX = 7  # Chips of each gem.
GOLD_IN_BOX = 5

Chips = tuple[int, ...]
"""A count for each colour, in the order of COLOURS. Costs, needs and bonuses leave out gold."""

NO_CHIPS: Chips = (0,) * 6


class Card(NamedTuple):
    id: int
    tier: int
    bonus: int
    points: int
    cost: Chips


class Noble(NamedTuple):
    id: int
    points: int
    needs: Chips


class City(NamedTuple):
    """A face of a tile. It asks for `points`, its `needs`, and `other` bonuses of one gem not among them."""

    id: int
    tile: int
    points: int
    needs: Chips
    other: int


def _rows(name: str) -> list[dict[str, str]]:
    with (Path(__file__).parent / "data" / name).open(encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table))


def _gem_columns(row: dict[str, str]) -> Chips:
    return tuple(int(row[COLOURS[gem]]) for gem in GEMS)


CARDS = {
    int(row["id"]): Card(
        int(row["id"]), int(row["tier"]), COLOURS.index(row["bonus"]), int(row["points"]), _gem_columns(row)
    )
    for row in _rows("cards.csv")
}
NOBLES = {
    int(row["id"]): Noble(int(row["id"]), int(row["points"]), _gem_columns(row))
    for row in _rows("nobles.csv")
}
CITIES = {
    int(row["id"]): City(
        int(row["id"]), int(row["tile"]), int(row["points"]), _gem_columns(row), int(row["other"])
    )
    for row in _rows("cities.csv")
}
TIER_CARDS = {tier: tuple(card.id for card in CARDS.values() if card.tier == tier) for tier in TIERS}


def hidden(tier: int) -> int:
    """The id that stands in a view for a card whose back is all that the seat sees."""
    return -tier


def is_hidden(card: int) -> bool:
    return card < 0


def tier_of(card: int) -> int:
    return -card if card < 0 else CARDS[card].tier


def count_chips(colours: Iterable[int]) -> Chips:
    counts = [0] * 6
    for colour in colours:
        counts[colour] += 1
    return tuple(counts)


def each_chip(chips: Chips) -> list[int]:
    """The colour of every single chip, in the order of COLOURS."""
    return [colour for colour, count in enumerate(chips) for _ in range(count)]


def by_colour(chips: Chips) -> dict[str, int]:
    return dict(zip(COLOURS, chips, strict=False))


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
