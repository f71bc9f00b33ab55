"""Shuffles that are the same on every machine, and the short codes that name them."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import TypeVar

from game.engine.box import CITIES, NOBLES, TIER_CARDS, TIERS
from game.engine.rules import rules_of
from game.engine.setup import CITIES_LAID, Setup
from game.errors import RecordError, quoted
from game.i18n import _

T = TypeVar("T")

NOBLE_MIXES = ("random", "similar", "distinct")

# A prime count of symbols lets one check symbol catch every single slip and every swap of neighbours.
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXY"
_LOOK_ALIKES = str.maketrans("OILZU", "0112V", " -")
CODE_LENGTH = 6
CODED_SEEDS = len(_SYMBOLS) ** (CODE_LENGTH - 1) // len(NOBLE_MIXES)


def pick(rng: Random, items: Sequence[T]) -> T:
    """Like `rng.choice`, but from `random()`, the one method that Python promises never to change."""
    return items[int(rng.random() * len(items))]


def shuffled(rng: Random, items: Sequence[T]) -> tuple[T, ...]:
    return tuple(sorted(items, key=lambda _item: rng.random()))


def noble_overlap(nobles: Sequence[int]) -> int:
    """How many cards serve two nobles at once, summed over every pair."""
    return sum(sum(map(min, NOBLES[a].needs, NOBLES[b].needs)) for a, b in combinations(nobles, 2))


def new_setup(mode: str, players: int, seed: int, *, nobles: str = "random", **options: object) -> Setup:
    """Deal a game. `nobles` is one of NOBLE_MIXES: any set, or one of the tenth most or least alike."""
    rules = rules_of(mode)
    rules.check_players(players)
    if nobles not in NOBLE_MIXES:
        raise RecordError(_("nobles are random, similar or distinct, not {mix}").format(mix=quoted(nobles)))
    rng = Random(seed)
    read = rules.read_options(options)
    decks = tuple(shuffled(rng, TIER_CARDS[tier]) for tier in TIERS)
    order = shuffled(rng, tuple(NOBLES))
    count = rules.noble_count(players, read)
    chosen = order[:count]
    if count and nobles != "random":
        sets = sorted(combinations(order, count), key=noble_overlap, reverse=nobles == "similar")
        chosen = pick(rng, sets[: len(sets) // 10])
    cities = _deal_cities(rng) if read.has_cities else ()
    return Setup(rules, players, () if read.cardboard else decks, chosen, read, cities)


def _deal_cities(rng: Random) -> tuple[int, ...]:
    tiles = shuffled(rng, sorted({city.tile for city in CITIES.values()}))[:CITIES_LAID]
    return tuple(pick(rng, [city.id for city in CITIES.values() if city.tile == tile]) for tile in tiles)


def _check_symbol(digits: Sequence[int]) -> int:
    return sum(place * digit for place, digit in enumerate(digits, 2)) % len(_SYMBOLS)


def deal_code(seed: int, nobles: str = "random") -> str:
    """The code of a deal whose seed is below CODED_SEEDS, such as `K7Q-2MD`."""
    if not 0 <= seed < CODED_SEEDS:
        raise RecordError(_("only a seed below {limit} has a deal code").format(limit=CODED_SEEDS))
    number = seed * len(NOBLE_MIXES) + NOBLE_MIXES.index(nobles)
    base = len(_SYMBOLS)
    digits = [number // base**place % base for place in range(CODE_LENGTH - 1)]
    code = "".join(_SYMBOLS[digit] for digit in [*digits, _check_symbol(digits)])
    return f"{code[:3]}-{code[3:]}"


def read_deal_code(code: str) -> tuple[int, str]:
    """The seed and the mix of nobles. Letter case, spaces, dashes and O for 0 make no difference."""
    symbols = code.strip().upper().translate(_LOOK_ALIKES)
    if len(symbols) != CODE_LENGTH or any(symbol not in _SYMBOLS for symbol in symbols):
        raise RecordError(_("A deal code has six letters and digits."))
    *digits, check = (_SYMBOLS.index(symbol) for symbol in symbols)
    seed, mix = divmod(sum(d * len(_SYMBOLS) ** place for place, d in enumerate(digits)), len(NOBLE_MIXES))
    if check != _check_symbol(digits) or seed >= CODED_SEEDS:
        raise RecordError(_("That is not a deal code: one of its letters or digits is mistyped."))
    return seed, NOBLE_MIXES[mix]
