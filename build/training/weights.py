"""The network's weights as plain arrays: those that ship, and Classic's fitted to another game."""

import numpy as np

from build.training.native import widths
from game.bots.brain.network import WEIGHT_STEPS, weights_file


def shipped(game: str, players: int) -> dict[str, np.ndarray]:
    with np.load(weights_file(game, players)) as steps:
        return {name: steps[name] / WEIGHT_STEPS for name in steps.files}


def classic_for(game: str, players: int) -> dict[str, np.ndarray]:
    """Plain Classic's for so many players. The game's own features, and further Houses, count for nothing."""
    weights = shipped("classic", players)
    seats = 5 if game == "guild" else players
    classic = widths("classic")
    for name, (shared, each) in widths(game).items():
        known = weights[name]
        (few, some) = classic[name]
        weights[name] = np.zeros((shared + each * seats, known.shape[1]))
        weights[name][:few] = known[:few]
        for seat in range(players):
            weights[name][shared + each * seat :][:some] = known[few + some * seat :][:some]
    if game == "guild":  # It has a fourth kind of link.
        weights["gather"] = np.insert(weights["gather"], [96] * 32, 0, axis=0)
        weights["scatter"] = np.insert(weights["scatter"], [96] * 32, 0, axis=1)
    return weights
