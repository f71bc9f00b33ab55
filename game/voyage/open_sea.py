"""After the last port: ports without end, drawn by the prices of rivals and contracts."""

from itertools import combinations
from random import Random
from typing import NamedTuple

from game.engine.deals import pick, shuffled
from game.i18n import N_
from game.rivals.rules import RIVALS, Rival
from game.voyage.contracts import CONTRACTS
from game.voyage.ports import MOST_CONTRACTS, Port

RIVAL_PRICES = dict(zip((rival.key for rival in RIVALS), (0, 5, 8, 10, 12, 16, 17, 24), strict=True))
_LEEWAY = 1
_STORY = N_("No chart shows this harbour. An old rival has found it first.")
_NAME_STARTS = ("Bel", "Cor", "Dun", "Fal", "Gal", "Kel", "Lor", "Mar", "Nor", "Pen", "Sal", "Tor")
_NAME_ENDS = ("ago", "aven", "ette", "holm", "ina", "mouth", "ora", "wick")


class Weather(NamedTuple):
    """A difficulty. A port drawn for it has its `key`, and costs its `price`."""

    key: str
    name: str
    price: int


WEATHERS = (
    Weather("open-sea-1", N_("Calm"), 8),
    Weather("open-sea-2", N_("Breeze"), 14),
    Weather("open-sea-3", N_("Gale"), 20),
    Weather("open-sea-4", N_("Storm"), 27),
)


def weather_of(port_key: str) -> Weather | None:
    return next((weather for weather in WEATHERS if weather.key == port_key), None)


def fit_together(rival: Rival, keys: tuple[str, ...]) -> bool:
    """For a single House too, whose contracts may stand in for others."""
    alone = [CONTRACTS[CONTRACTS[key].alone or key] for key in keys]
    return all(
        len({each.topic for each in contracts}) == len(keys)
        and not any(rival.key in each.shuns for each in contracts)
        for contracts in ([CONTRACTS[key] for key in keys], alone)
    )


def price_of(rival: Rival, keys: tuple[str, ...]) -> int:
    return RIVAL_PRICES[rival.key] + sum(CONTRACTS[key].price for key in keys)


def drawn_port(weather: Weather, seed: int) -> Port:
    rng = Random(seed)
    for rival in shuffled(rng, RIVALS):
        for count in shuffled(rng, range(1, MOST_CONTRACTS + 1)):
            priced = (
                keys
                for keys in combinations(CONTRACTS, count)
                if abs(price_of(rival, keys) - weather.price) <= _LEEWAY
            )
            if fitting := [keys for keys in priced if fit_together(rival, keys)]:
                name = pick(rng, _NAME_STARTS) + pick(rng, _NAME_ENDS)
                return Port(weather.key, name, rival, pick(rng, fitting), _STORY)
    raise ValueError(f"no rival and contracts cost {weather.price}")
