"""The games that self-play begins from. The engine deals them, and plays any head start."""

from dataclasses import asdict
from random import Random
from typing import Any

from game.bots.brain.worlds import World, guess
from game.engine import rules
from game.engine.deals import new_setup
from game.rivals.rules import RIVALS

HOUSES = (2, 1, 2, 3, 2, 4, 2, 2)
"""The sizes of table that the Guild's one set of weights practises at, in turn."""


def opening(game: str, players: int, rng: Random) -> World:
    options = _guild_options(players, rng) if game == "guild" else _classic_options(game, rng)
    setup = new_setup("guild" if game == "guild" else "classic", players, rng.getrandbits(48), **options)
    return guess(rules.start(setup), rng)  # type: ignore[arg-type]


def _classic_options(game: str, rng: Random) -> dict[str, Any]:
    target = rng.choices((15, 21, rng.randint(8, 20)), (14, 1, 1))[0]
    return {"target": None if game == "cities" else target} | ({} if game == "classic" else {"module": game})


def _guild_options(houses: int, rng: Random) -> dict[str, Any]:
    """Mostly games that are hard to win, for little is learnt from the others."""
    rival = rng.choice((*RIVALS, *RIVALS[-2:], *RIVALS[-1:] * 3))
    usual = asdict(rival.options(houses))
    options = {name: usual[name] for name in ("target", "no_gold", *rival.twists)}
    if rng.random() < 0.25:
        options |= {
            "ban": rng.choice(("all", "all", "kind")),
            "no_gold": rng.choice(("gems", "gems", "gems", "nothing")),
            "picks": rng.choice(("first", "points")),
            "buys": rng.randint(1, 2),
            "burns": rng.random() < 0.3,
            "head_start": rng.randint(0, 5),
            "hand": rng.randint(7, 10),
        }
    if rng.random() < 0.8:
        most = 1.5 if rival is RIVALS[-1] else 1.8 if rival is RIVALS[-2] else 2.5
        options["target"] = round(usual["target"] * rng.uniform(1, most))
    return options
