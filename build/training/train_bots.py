"""Train the playout policy by self-play, and write its weights into game/bots/search/weights/.

    python -m build.training.train_bots classic
    python -m build.training.train_bots guild

The method is actor-critic with generalised advantage estimates. Training uses ordinary floating point,
so another machine learns slightly different weights; playing with given weights is exact.
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path
from time import process_time
from typing import Any

# Before NumPy, so that it starts with one thread.
from game.bots.search import features, guesses, network, playouts, policy

# isort: split
import numpy as np

from game.bots.search.arrays import Array
from game.bots.search.batch import SLOTS, Batch
from game.bots.search.network import HIDDEN_LIMIT, Activity, Network
from game.bots.search.policy import Opinion, Policy
from game.engine.box import NOBLES, hidden
from game.engine.deals import new_setup
from game.engine.market import position
from game.engine.market.rules import GUILD
from game.engine.options import ALLOWED
from game.engine.setup import Setup

GAMES_PER_UPDATE = 256
SAMPLED_TURNS = 4
HIDDEN_UNITS = 16
CRITIC_UNITS = 48
LEARNING_RATE = 0.01
TRACE_DECAY = 0.9
ENTROPY_BONUS = 0.006
REWARD_SCALE = 10 * playouts.ROUNDS_PER_POINT

# How often each number of players is practised, and at which targets.
GUILD_TABLES = {1: (0.15, 8, 22), 2: (0.55, 18, 38), 3: (0.15, 28, 56), 4: (0.15, 34, 68)}
CLASSIC_TABLES = {2: (0.7, 15, 15), 3: (0.15, 15, 15), 4: (0.15, 15, 15)}

# How often each of the Guild's options is drawn afresh, from all its values.
TWIST = 0.6

# Among themselves the Houses would never meet the positions that people get into.
# So the Classic policy, which knows nothing of the Guild, plays some openings and seats.
CARELESS_OPENINGS = 0.35
LONGEST_OPENING = 16
CARELESS_PARTNERS = 0.2


class Layer:
    """A matrix under Adam, which steps in whitened inputs: raw features overlap too much."""

    def __init__(self, weights: Array) -> None:
        self.weights = weights.astype(np.float32)
        self.gradient, self._mean, self._square = np.zeros((3, *weights.shape))
        self._moments = np.zeros((weights.shape[1],) * 2)
        self._steps = 0

    def observe(self, inputs: Array) -> None:
        self._moments += inputs @ inputs.T / inputs.shape[1]

    def climb(self, rate: float) -> None:
        size = np.sqrt(self._moments.diagonal() + 0.02 * np.median(self._moments.diagonal()))
        spread, axes = np.linalg.eigh(self._moments / size / size[:, None])
        self._steps += 1
        seen = SAMPLED_TURNS * (1 - 0.98**self._steps) / 0.02
        whiten = axes / np.sqrt(spread + 0.01) @ axes.T * np.sqrt(seen) / size[:, None]
        gradient = self.gradient @ whiten
        self._mean += 0.2 * (gradient - self._mean)
        self._square += 0.01 * (gradient**2 - self._square)
        step = self._mean / (np.sqrt(self._square / (1 - 0.99**self._steps)) + 1e-6)
        self.weights += rate * step @ whiten.T
        self.gradient[:] = 0
        self._moments *= 0.98


class Learner:
    """A network in training, shaped to fit some inputs."""

    def __init__(self, items: int, context: int, units: int, outputs: int, rng: np.random.Generator) -> None:
        self.items = items
        weights = np.hstack((rng.normal(0, 0.04, (units, items)), rng.normal(0, 0.005, (units, context))))
        self.inner, self.outer = Layer(weights), Layer(rng.normal(0, 0.1, (outputs, units)))

    def network(self) -> Network:
        return Network(
            self.inner.weights[:, : self.items], self.inner.weights[:, self.items :], self.outer.weights
        )

    def observe(self, activity: Activity) -> None:
        context = np.tile(activity.context, activity.items.shape[1])
        self.inner.observe(np.vstack((_flat(activity.items), context)))
        self.outer.observe(_flat(activity.hidden))

    def blame(self, activity: Activity, by_output: Array) -> Array:
        """Add one run's gradient, given that of its output. Returns that of the hidden layer's input."""
        units, by_output = _flat(activity.hidden), _flat(by_output)
        by_hidden: Array = self.outer.weights.T @ by_output
        by_hidden *= (units > 0) & (units < HIDDEN_LIMIT)
        by_lane = by_hidden.reshape(activity.hidden.shape).sum(1)
        self.inner.gradient += np.hstack((by_hidden @ _flat(activity.items).T, by_lane @ activity.context.T))
        self.outer.gradient += by_output @ units.T
        return by_hidden

    def climb(self, rate: float) -> None:
        self.inner.climb(rate)
        self.outer.climb(rate)


def _flat(rows: Array) -> Array:
    return rows.reshape(len(rows), -1).astype(np.float32, copy=False)


@dataclass
class Turn:
    """One seat's turn in the games `origin`, of which those that are `live` had not ended."""

    seat: int
    origin: Array
    live: Array
    opinion: Opinion
    odds: Array
    chosen: Array
    forecast: Activity


def new_games(mode: str, rng: np.random.Generator) -> Batch:
    tables = GUILD_TABLES if mode == "guild" else CLASSIC_TABLES
    players = int(rng.choice(list(tables), p=[share for share, _low, _high in tables.values()]))
    target = int(rng.integers(*tables[players][1:], endpoint=True))
    options: dict[str, Any] = (guild_options(rng) if mode == "guild" else {}) | {"target": target}
    return fresh_games(new_setup(mode, players, 0, **options), GAMES_PER_UPDATE, rng)


def fresh_games(setup: Setup, count: int, rng: np.random.Generator) -> Batch:
    """Games by the rules of `setup`, each with cards and nobles of its own."""
    start = position.lay(setup)
    face_down = start._replace(slots=tuple(map(hidden, position.SLOT_TIERS)))
    batch = guesses.deal([face_down], guesses.guess_worlds(face_down, count, int(rng.integers(2**62))))
    needs = np.array([noble.needs for noble in NOBLES.values()], np.int8).T
    batch.noble_needs = needs.take(
        rng.random((len(NOBLES), batch.lanes)).argsort(0)[: len(start.nobles)], axis=1
    )
    for _turn in range(start.options.head_start):
        batch.guild_turn()
    return batch


def guild_options(rng: np.random.Generator) -> dict[str, Any]:
    """Any mix of twists, under the ruling on gold that new games have."""
    drawn = [name for name in GUILD.options if rng.random() < TWIST]
    return {name: ALLOWED[name][int(rng.integers(len(ALLOWED[name])))] for name in drawn} | {
        "no_gold": "gems"
    }


def careless(like: Policy) -> Policy:
    """The Classic policy, blind to the features that only a game against the Guild has."""

    def widened(matrix: Array, model: Array) -> Array:
        return np.pad(matrix, ((0, 0), (0, model.shape[1] - matrix.shape[1])))

    pairs = zip(policy.trained(has_guild=False), like, strict=True)
    return Policy(*(Network(*map(widened, net, model)) for net, model in pairs))


def critic_input(opinion: Opinion) -> Array:
    """What the policy has noticed about the best cards and about the gems, as one item."""
    aimed_at = np.einsum(
        "fpl,pl->fl", opinion.sight.cards, opinion.aim / opinion.aim.sum(0, dtype=np.float32)
    )
    return np.concatenate((opinion.cards.hidden.max(1), opinion.gems.hidden.mean(1), aimed_at))[:, None]


class Trainer:
    def __init__(self, mode: str, seed: int) -> None:
        self.mode, self.rng = mode, np.random.default_rng(seed)
        sight = features.look(new_games(mode, self.rng))
        cards, gems, context = len(sight.cards), policy.NEEDS + len(sight.gems), len(sight.context)
        self.cards = Learner(cards, context, HIDDEN_UNITS, 3, self.rng)
        self.gems = Learner(gems, context, HIDDEN_UNITS, 4, self.rng)
        self.critic = Learner(cards + 2 * HIDDEN_UNITS, context, CRITIC_UNITS, 1, self.rng)

    def policy(self) -> Policy:
        """As it will be played, with the weights on their exact grid."""
        return Policy(
            *(network.from_steps(network.to_steps(part.network())) for part in (self.cards, self.gems))
        )

    def update(self, remaining: float) -> float:
        """Play a batch of games and learn from them. Returns the first seat's mean reward."""
        turns, rewards = self._play(new_games(self.mode, self.rng))
        if not turns:  # Every game ended in its careless opening.
            return self.update(remaining)
        later_value, later_return = rewards.copy(), rewards.copy()
        for turn in reversed(turns):
            value, games = turn.forecast.output[0, 0], (turn.seat, turn.origin)
            estimate = later_value[games] + TRACE_DECAY * (later_return[games] - later_value[games])
            advantage = (estimate - value) * turn.live
            later_value[games] = np.where(turn.live, value, later_value[games])
            later_return[games] = np.where(turn.live, estimate, later_return[games])
            self.critic.blame(turn.forecast, advantage[None])
            # Centred, or a critic that lags behind would praise or blame every action alike.
            advantage -= turn.live * (advantage.sum() / np.float32(turn.live.sum()))
            self._blame_policy(turn, advantage, ENTROPY_BONUS * (0.1 + 0.4 * remaining))
        for index in self.rng.integers(len(turns), size=SAMPLED_TURNS):
            self.cards.observe(turns[index].opinion.cards)
            self.gems.observe(turns[index].opinion.gems)
            self.critic.observe(turns[index].forecast)
        for learner in (self.cards, self.gems, self.critic):
            learner.climb(LEARNING_RATE * (0.03 + remaining))
        return float(rewards[0].mean())

    def _play(self, batch: Batch) -> tuple[list[Turn], Array]:
        player, critic = self.policy(), self.critic.network()
        rewards = np.zeros((batch.players, batch.lanes), np.float32)
        stranger = careless(player) if batch.has_guild else player
        learners = list(range(batch.players))
        if batch.has_guild and self.rng.random() < CARELESS_OPENINGS:
            for _turn in range(int(self.rng.integers(2, LONGEST_OPENING)) * batch.players):
                policy.play_turn(stranger, batch)
        if batch.has_guild and self.rng.random() < CARELESS_PARTNERS:
            learners = [int(self.rng.choice(learners))]
        origin, live = np.arange(batch.lanes), ~batch.over
        turns: list[Turn] = []
        played = 0
        while live.any():
            if 4 * np.count_nonzero(live) < 3 * batch.lanes:
                batch, origin, live = batch.only(np.flatnonzero(live)), origin[live], live[live]
            if batch.turn in learners:
                turns.append(self._explore(player, critic, batch, origin, live))
            else:
                policy.play_turn(stranger, batch)
            played += 1
            rounds = played // batch.players
            ended = live & batch.over if rounds < playouts.MOST_ROUNDS else live
            for seat in range(batch.players if ended.any() else 0):
                endings = playouts.Endings(*playouts.standing(batch, seat), np.array(rounds), 0)
                rewards[seat, origin[ended]] = endings.rewards[ended] / REWARD_SCALE
            live = live & ~ended
        return turns, rewards

    def _explore(self, player: Policy, critic: Network, batch: Batch, origin: Array, live: Array) -> Turn:
        """Play one turn, drawing each action by the softmax of its score."""
        seat, opinion = batch.turn, policy.consider(player, batch)
        odds = np.exp((opinion.scores - opinion.scores.max(0)).clip(-40, 0))
        odds /= odds.sum(0)
        draw = self.rng.uniform(1e-5, 1 - 1e-5, batch.lanes).astype(np.float32)
        chosen = (odds.cumsum(0) < draw).sum(0)
        forecast = network.run(critic, critic_input(opinion), opinion.sight.context)
        batch.act(policy.actions(batch, chosen))
        batch.finish_turn(opinion.wanted)
        return Turn(seat, origin, live, opinion, odds, chosen, forecast)

    def _blame_policy(self, turn: Turn, advantage: Array, entropy_bonus: float) -> None:
        """Backpropagation through `policy.consider`, which treats its roundings as not there."""
        opinion, odds, sight = turn.opinion, turn.odds, turn.opinion.sight
        surprise = -np.log(odds)
        by_score = odds * (entropy_bonus * (surprise - (odds * surprise).sum(0)) * turn.live - advantage)
        by_score[turn.chosen, np.arange(len(advantage))] += advantage
        by_score *= odds > 1e-8  # Tinier numbers turn denormal, which is very slow.
        by_buy, by_pair = by_score[policy.BUYS], by_score[policy.PAIRS]

        by_gem = np.empty_like(opinion.gems.output)
        by_gem[policy.TAKE_ONE] = policy.TRIPLES.T @ by_score[policy.THREES] * opinion.stocked + by_pair
        by_gem[policy.TAKE_TWO] = by_pair
        by_gem[policy.SPEND] = np.einsum("gpl,pl->gl", sight.paid.astype(np.float32), by_buy)
        by_gem[policy.GAIN] = np.einsum("gpl,pl->gl", sight.bonus.astype(np.float32), by_buy)
        by_hidden = self.gems.blame(opinion.gems, by_gem)

        by_pull = (self.gems.inner.weights[:, : policy.NEEDS].T @ by_hidden).reshape(-1, len(advantage))
        needs = opinion.needs.reshape(len(by_pull), -1, len(advantage)).astype(np.float32)
        by_appeal = np.einsum("kpl,kl->pl", needs, by_pull) * (
            policy.FULL_AIM * (opinion.aim > 0).view(np.int8)
        )
        # Each aim is measured from the most appealing card's.
        by_appeal[opinion.aim.argmax(0), np.arange(len(advantage))] -= by_appeal.sum(0)

        by_card = np.zeros_like(opinion.cards.output)
        by_card[policy.BUY], by_card[policy.AIM] = by_buy, by_appeal
        by_card[policy.RESERVE, :SLOTS] = by_score[policy.RESERVES]
        self.cards.blame(opinion.cards, by_card)


def save(trained: Policy, path: Path) -> None:
    """JSON with a row of a matrix on each line."""
    stored = {name: network.to_steps(net) for name, net in trained._asdict().items()}
    path.write_text(json.dumps(stored, separators=(",", ":")).replace("],", "],\n") + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the playout policy by self-play.")
    parser.add_argument("mode", choices=("guild", "classic"))
    parser.add_argument("--updates", type=int, default=2500, help=f"of {GAMES_PER_UPDATE} games each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, help="instead of the game's own weights file")
    args = parser.parse_args()
    trainer, recent = Trainer(args.mode, args.seed), []
    for update in range(1, args.updates + 1):
        recent.append(trainer.update(1 - update / args.updates))
        if update % 100 == 0 or update == args.updates:
            print(f"{update:6} reward {np.mean(recent):6.3f} {process_time():5.0f} s", flush=True)
            recent.clear()
    save(trainer.policy(), args.output or policy.weights_file(args.mode == "guild"))


if __name__ == "__main__":
    main()
