"""Trains one set of the brain's weights further by self-play, and writes it back into the game.

Needs gcc and PyTorch; docs/bots.md has the recipe.
"""

import argparse
import tempfile
import time
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np
import torch

from build.training import model
from build.training.native import Simulator
from build.training.tables import HOUSES
from game.bots.brain.worlds import GAMES

NEW_SAMPLES = 16_384
BATCH = 512
WINDOW = 1_000_000


def losses(simulator: Simulator, weights: model.Weights, samples: np.ndarray) -> torch.Tensor:
    """Of the policy, the wins, the leads and the turns left."""
    policy, wins, leads, turns_left = (
        torch.from_numpy(samples[name].copy()) for name in ("policy", "wins", "leads", "turns_left")
    )
    logits, outlook = model.forward(weights, [torch.from_numpy(part) for part in simulator.describe(samples)])
    sides = wins.shape[1]
    parts = (
        -(policy * logits.masked_fill(policy == 0, -50).log_softmax(1)).sum(1).mean(),
        -(wins * outlook[:, :sides].log_softmax(1)).sum(1).mean(),
        torch.nn.functional.smooth_l1_loss(outlook[:, 4 : 4 + sides], leads / 4),
        torch.nn.functional.smooth_l1_loss(outlook[:, 8], turns_left / 8),
    )
    return torch.stack(parts)


def train(args: argparse.Namespace, folder: Path) -> None:
    sizes = HOUSES if args.game == "guild" else (args.players,)
    simulators = {size: Simulator(args.game, size, folder) for size in sorted(set(sizes))}
    windows = {size: np.zeros(0, simulator.sample) for size, simulator in simulators.items()}
    average = model.starting(args.game, args.players)
    weights = {name: matrix.clone().requires_grad_() for name, matrix in average.items()}
    optimiser = model.Optimiser(weights)
    importance = torch.tensor([1, 4, 1, 0.3])
    deals = Random(args.seed)
    draws = np.random.default_rng(args.seed)
    turns = cycle(sizes)
    start = time.process_time()
    played = 0
    while (done := (time.process_time() - start) / 60 / args.minutes) < 1:
        for size, simulator in simulators.items():
            share = sizes.count(size) / len(sizes)
            packed = simulator.packed(model.played(average))
            new = simulator.self_play(packed, args.visits, round(share * NEW_SAMPLES), deals)
            played += len(new)
            kept = round(share * min(WINDOW, NEW_SAMPLES + played // 4))
            windows[size] = np.concatenate([windows[size][-kept:], new])
            if size == sizes[0]:
                with torch.no_grad():
                    unseen = losses(simulator, average, new[:2048]).numpy().round(3)
                print(
                    f"{done:.0%}: {played} samples, losses {unseen}, wins {new['wins'][:, 0].mean():.3f}",
                    flush=True,
                )
        for _ in range(args.reuse * NEW_SAMPLES // BATCH):
            size = next(turns)
            batch = windows[size][draws.integers(len(windows[size]), size=BATCH)]
            (losses(simulators[size], weights, batch) @ importance).backward()
            optimiser.step(args.rates[0] + done * (args.rates[1] - args.rates[0]))
            for name, matrix in weights.items():
                average[name].lerp_(matrix.detach(), 0.03)
        model.ship(average, args.game, args.players)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[game.name for game in GAMES])
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=2, help="except against the Guild")
    parser.add_argument("--minutes", type=float, default=10, help="of processor time")
    parser.add_argument("--visits", type=int, default=32, help="of the search, for each move")
    parser.add_argument("--reuse", type=int, default=2, help="how often a sample is learnt from")
    parser.add_argument("--rates", type=float, nargs=2, default=(0.002, 0.00005), help="first and last")
    parser.add_argument("--seed", type=int, default=1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    with tempfile.TemporaryDirectory() as folder:
        train(parser.parse_args(), Path(folder))


if __name__ == "__main__":
    main()
