"""Markdown tables of win rates."""

from game.matches import interval


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def rate(wins: float, games: int) -> str:
    low, high = interval(round(wins), games)
    return f"{wins / games:.0%} ({100 * low:.0f}-{100 * high:.0f})"
