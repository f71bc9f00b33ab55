"""Games of the expert's policy, as samples that a network can learn its manner from."""

import numpy as np

from build.training.train_bots import fresh_games
from game.bots.master import board as at
from game.bots.master.features import TAKES
from game.bots.search import playouts, policy
from game.bots.search.batch import ID, Batch
from game.engine.box import NOBLES
from game.engine.deals import new_setup

_NEEDS = np.array([noble.needs for noble in NOBLES.values()])
_DIGITS = 3 ** np.arange(5)  # A take is told by its counts, read as a number.
_TAKE_NUMBERED = np.full(3**5, at.PASS)
_TAKE_NUMBERED[TAKES @ _DIGITS] = np.arange(len(TAKES))


def expert_games(seats: int, games: int, sample: np.dtype, rng: np.random.Generator) -> np.ndarray:
    """Each sample has a board and the action drawn there, and no result."""
    batch, player = fresh_games(new_setup("classic", seats, 0), games, rng), policy.trained(has_guild=False)
    turns: list[np.ndarray] = []
    while not batch.over.all() and len(turns) < playouts.MOST_ROUNDS * seats:
        batch = batch.only(np.flatnonzero(~batch.over))
        opinion = policy.consider(player, batch)
        chosen = (opinion.scores + rng.gumbel(size=opinion.scores.shape)).argmax(0)
        samples = np.zeros(batch.lanes, sample)
        samples["board"] = _boards(batch)
        samples["policy"][np.arange(batch.lanes), _actions(batch, chosen)] = 1
        turns.append(samples)
        batch.act(policy.actions(batch, chosen))
        batch.finish_turn(opinion.wanted)
    return np.concatenate(turns)


def _boards(batch: Batch) -> np.ndarray:
    """A hand may have gaps, as in the batch. The network cannot count a deck, so each is told as 1."""
    rows = np.zeros((at.SEATS + at.SEAT_SIZE * batch.players, batch.lanes), np.uint8)
    rows[at.TURN], rows[at.TARGET], rows[at.IDLE] = batch.turn, batch.options.target, batch.idle
    rows[at.BANK : at.SLOTS], rows[at.SLOTS : at.NOBLE_TILES] = batch.bank, batch.table[ID]
    same = (batch.noble_needs == _NEEDS[..., None, None]).all(1)
    rows[at.NOBLE_TILES :][: len(batch.nobles)] = np.array(list(NOBLES))[same.argmax(0)] * batch.nobles
    rows[at.LEFT : at.LEFT + 3] = 1
    seats = rows[at.SEATS :].reshape(batch.players, at.SEAT_SIZE, -1)
    seats[:, : at.BONUSES], seats[:, at.BONUSES : at.POINTS] = batch.chips, batch.bonuses
    seats[:, at.POINTS], seats[:, at.HAND : at.HAND + 3] = batch.points, batch.hands[:, ID]
    return rows.T


def _actions(batch: Batch, chosen: np.ndarray) -> np.ndarray:
    takes = _TAKE_NUMBERED[_DIGITS @ policy.actions(batch, chosen).take]
    return np.where(chosen < policy.RESERVES.stop, at.BUY + chosen, takes)
