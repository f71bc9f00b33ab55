"""The brain's judgement of a position: which actions look good, and who will win.

Cards and gems are described one by one with shared weights. Each gem hears from the cards that give or lack
it, and answers them; a trunk then sums up the table. Values are whole numbers and weights binary fractions,
so float64 holds every sum exactly, and the order in which BLAS adds cannot matter.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.bots.brain import board as at
from game.bots.brain.facts import Array
from game.bots.brain.features import TAKES, describe
from game.bots.brain.worlds import GAMES

WEIGHT_STEPS = 4096
UNIT = 1024  # What stands for 1 among the values.
_FROM_FEATURES = ("context", "card", "gem")
_CHIP_MOVES = np.concatenate([TAKES, -np.eye(5)])

# A table in place of exp, whose last bit differs between processors.
_STEPS_PER_UNIT, _RATIO, _TABLE_SIZE = 64, 0.9844964370054085, 1024

Weights = dict[str, Array]


class Judgement(NamedTuple):
    """[board, action], [board, player] twice, and [board, 1]. Only an illegal action has a prior of 0."""

    priors: Array
    chances: Array
    leads: Array
    turns_left: Array


def weights_file(game: str, players: int) -> Path:
    """The Guild has one set for any number of Houses: the inputs of absent seats are left out."""
    return Path(__file__).with_name("weights") / ("guild.npz" if game == "guild" else f"{game}-{players}.npz")


@cache
def trained(game: str, players: int) -> Weights:
    with np.load(weights_file(game, players)) as steps:
        return {
            name: steps[name] / WEIGHT_STEPS * (UNIT if name in _FROM_FEATURES or "bias" in name else 1)
            for name in steps.files
        }


@cache
def _odds() -> Array:
    odds = [2.0**30]
    while len(odds) < _TABLE_SIZE:
        odds.append(odds[-1] * _RATIO)
    return np.floor(odds)


def _softmax(logits: Array, allowed: Array | bool = True) -> Array:
    below = logits.max(1, keepdims=True, where=allowed, initial=-np.inf) - logits
    odds = _odds().take((below * (_STEPS_PER_UNIT / UNIT)).astype(np.intp), mode="clip") * allowed
    shares: Array = odds / odds.sum(1, keepdims=True)
    return shares


def _rectified(values: Array) -> Array:
    np.maximum(values, np.zeros(values.shape[-1]), out=values)
    whole: Array = np.floor(values, out=values)
    return whole


def _each(items: Array, matrix: Array) -> Array:
    """One product for all items of all boards."""
    product: Array = items.reshape(-1, items.shape[-1]) @ matrix[: items.shape[-1]]
    return product.reshape(*items.shape[:-1], -1)


def judge(boards: Sequence[bytearray]) -> Judgement:
    game = GAMES[boards[0][at.GAME]]
    count = len(boards)
    players = (len(boards[0]) - at.SEATS) // at.SEAT_SIZE - game.has_guild
    w = trained(game.name, players)
    seen = describe(boards)
    heard = len(w["gather"])
    # Cards and gems are [item, board, value], so that sums over the items run along whole rows.
    present = seen.present.T[..., None].astype(float)
    links = seen.links.reshape(-1, count, len(present)).swapaxes(0, 1).astype(float, order="C") / 4

    context = _rectified(seen.table.T @ w["context"][: len(seen.table)] + w["context_bias"])
    spread = context @ w["spread"] + w["spread_bias"]
    first = _each(seen.cards.T.astype(float, order="C"), w["card"])
    first += spread[:, :32].copy()
    _rectified(first)
    gathered = (links @ first.swapaxes(0, 1)).reshape(count, 5, -1).swapaxes(0, 1)
    gems = _each(gathered, w["gather"]) + _each(seen.gems.T.astype(float, order="C"), w["gem"])
    gems += spread[:, 32:].copy()
    sent = np.floor(_each(_rectified(gems), w["scatter"]))
    second = _each(first, w["card_again"])
    second += (links.swapaxes(1, 2) @ sent[..., :heard].swapaxes(0, 1).reshape(count, -1, 32)).swapaxes(0, 1)
    second += w["card_again_bias"]
    _rectified(second)
    second *= present

    pooled = np.concatenate([second.sum(0) / 4, second.max(0), gems.sum(0) / 4, gems.max(0), context], 1)
    trunk = _rectified(pooled @ w["trunk"] + w["trunk_bias"])
    trunk += _rectified(trunk @ w["trunk_again"] + w["trunk_again_bias"])
    heads = trunk @ w["heads"] + w["heads_bias"]

    chips = (_CHIP_MOVES @ sent[..., heard:].reshape(5, -1)).reshape(len(_CHIP_MOVES), count, -1)
    chips += heads[:, :32].copy()
    chip_logits = _each(np.maximum(chips, 0, out=chips), w["chip_logit"][:, None])[..., 0]
    choices = _each(second[:15], w["card_choice"]) + heads[:, 32:48]
    buys, reserves = _each(np.maximum(choices, 0, out=choices), w["card_logits"].T).T
    logits = np.concatenate([chip_logits.T, heads[:, 48:53], buys, reserves[:, :12]], 1)

    if game.has_guild:
        chances = _softmax(heads[:, 53:55])
        places = np.zeros((count, players), int)
    else:
        turns = np.array([board[at.TURN] for board in boards])[:, None]
        chances = _softmax(heads[:, 53 : 53 + players])
        places = (np.arange(players) - turns) % players
    lanes = np.arange(count)[:, None]
    chances = chances[lanes, places]
    rounds = np.array([[board[at.ROUNDS]] for board in boards])
    leads = heads[lanes, 57 + places] * (4 / UNIT) - chances * rounds  # It counts rounds from its own board.
    return Judgement(_softmax(logits, seen.legal), chances, leads, heads[:, 61:62] * (8 / UNIT))
