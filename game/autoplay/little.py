"""A scripted child who taps only what glows, and how long Little Market takes them."""

from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from game.autoplay.hand import Hand, Stuck
from game.engine.deals import pick
from game.screens.children.seating import Member
from game.screens.little.course import new_record
from game.storage.little_progress import STEPS

THINKING_SECONDS = 2.0
"""From a glow to the child's tap."""
_LONGEST_GAME = 3600.0
_FRAME = 0.1
_CHILD_AND_PARENT = (Member("fox", child=1), Member("bear"))


class Length(NamedTuple):
    """Seconds in all, and those with nothing to tap."""

    whole: float
    forced: float


def play_to_the_party(hand: Hand, thinking: float = 0, step: float = 0.5) -> Length:
    """Play the open table of a children's game until another game is offered."""
    rng = Random(1)
    seconds = 0.0
    forced = 0.0
    looked = 0.0
    while "again" not in hand.targets:
        if seconds > _LONGEST_GAME:
            raise Stuck(f"the game did not end: {list(hand.targets)}")
        if (glowing := hand.glowing) and looked >= thinking:
            hand.tap(pick(rng, glowing))
            looked = 0
        hand.step(step)
        seconds += step
        forced += step * (getattr(hand.scene, "prompt", None) is None)
        looked = looked + step if hand.glowing else 0
    return Length(seconds, forced)


def measure(folder: Path, games: int) -> dict[str, object]:
    """Each is a new child's first game at its step, with every lesson and the party, in simulated time."""
    results: dict[str, object] = {}
    for step in STEPS:
        lengths, turns = [], []
        for seed in range(games):
            hand = Hand(folder / f"{step}-{seed}")
            session = hand.sit(new_record(_CHILD_AND_PARENT, step, together=True, seed=seed))
            lengths.append(play_to_the_party(hand, THINKING_SECONDS, _FRAME))
            turns.append(getattr(session.state, "round", 0))
            hand.close()
        seconds = [length.whole for length in lengths]
        results[f"step_{step}"] = {
            "minutes": round(mean(seconds) / 60, 1),
            "longest_minutes": round(max(seconds) / 60, 1),
            "turns_each": round(mean(turns), 1),
            "forced_waiting_percent": round(100 * sum(length.forced for length in lengths) / sum(seconds)),
        }
    return results
