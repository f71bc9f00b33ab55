"""Trains the master bot by self-play, in pieces that go on from the last checkpoint.

With no checkpoint it begins from the shipped weights. Needs gcc and PyTorch; docs/bots.md has the recipe.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from build.training import lessons, model
from build.training.native import Simulator

NEW_SAMPLES = 16_384
BATCH = 512
WINDOW = 1_000_000
LESSON_GAMES, LESSON_STEPS = 16_000, 1000


def losses(simulator: Simulator, weights: model.Weights, samples: np.ndarray) -> torch.Tensor:
    """Of the policy, the wins, the leads and the turns left."""
    policy, wins, leads, turns_left = (
        torch.from_numpy(samples[name].copy()) for name in ("policy", "wins", "leads", "turns_left")
    )
    logits, outlook = model.forward(weights, [torch.from_numpy(part) for part in simulator.describe(samples)])
    seats = wins.shape[1]
    parts = (
        -(policy * logits.masked_fill(policy == 0, -50).log_softmax(1)).sum(1).mean(),
        -(wins * outlook[:, :seats].log_softmax(1)).sum(1).mean(),
        torch.nn.functional.smooth_l1_loss(outlook[:, 4 : 4 + seats], leads / 4),
        torch.nn.functional.smooth_l1_loss(outlook[:, 8], turns_left / 8),
    )
    return torch.stack(parts)


def resume(args: argparse.Namespace, simulator: Simulator) -> tuple[model.Weights, np.ndarray, int]:
    path = args.folder / f"{args.seats}.pt"
    if path.exists():
        saved = torch.load(path)
        return saved["weights"], np.load(args.folder / f"{args.seats}-samples.npy"), saved["played"]
    weights = model.fresh(args.seats) if args.fresh else model.shipped(args.like or args.seats, args.seats)
    return weights, np.zeros(0, simulator.sample), 0


def imitation(folder: Path, seats: int, simulator: Simulator, start: model.Weights) -> np.ndarray:
    """A network with the expert's manner. Left to itself, self-play never meets rivals who hoard chips."""
    path = folder / f"{seats}-guest.pt"
    if not path.exists():
        weights = {name: matrix.clone().requires_grad_() for name, matrix in start.items()}
        optimiser, rng = model.Optimiser(weights), np.random.default_rng(0)
        samples = lessons.expert_games(seats, LESSON_GAMES // seats, simulator.sample, rng)
        for step in range(LESSON_STEPS):
            batch = samples[rng.integers(len(samples), size=BATCH)]
            features = [torch.from_numpy(part) for part in simulator.describe(batch)]
            chosen = torch.from_numpy(batch["policy"].argmax(1))
            torch.nn.functional.cross_entropy(model.forward(weights, features)[0], chosen).backward()
            optimiser.step(0.006 * (1 - step / LESSON_STEPS))
        torch.save(weights, path)
    return model.packed(torch.load(path))


def train(args: argparse.Namespace) -> None:
    simulator = Simulator(args.seats, args.folder)
    weights, window, played = resume(args, simulator)
    guest = imitation(args.folder, args.seats, simulator, weights) if args.guest else None
    average = {name: matrix.detach().clone() for name, matrix in weights.items()}
    weights = {name: matrix.clone().requires_grad_() for name, matrix in average.items()}
    optimiser, rng = model.Optimiser(weights), np.random.default_rng(played)
    importance = torch.tensor([1, 4, 1, 0.3])
    start = time.process_time()
    while (done := (time.process_time() - start) / 60 / args.minutes) < 1:
        began = time.process_time()
        seed = int(rng.integers(2**62))
        new = simulator.self_play(model.packed(average), guest, args.visits, NEW_SAMPLES, seed)
        playing = time.process_time() - began
        played += len(new)
        window = np.concatenate([window[-min(WINDOW, NEW_SAMPLES + played // 4) :], new])
        with torch.no_grad():
            unseen = losses(simulator, average, new[:4096]).numpy().round(3)
        for _ in range(args.reuse * NEW_SAMPLES // BATCH):
            batch = window[rng.integers(len(window), size=BATCH)]
            (losses(simulator, weights, batch) @ importance).backward()
            optimiser.step(args.rates[0] + done * (args.rates[1] - args.rates[0]))
            for name, matrix in weights.items():
                average[name].lerp_(matrix.detach(), 0.02)
        turns = len(new) / (new["turns_left"] * args.seats < 1.5).sum() / args.seats
        seconds = time.process_time() - began
        print(
            f"{played} samples, losses {unseen}, {turns:.1f} decisions, {playing:.1f}/{seconds:.1f} s",
            flush=True,
        )
        torch.save(average, args.folder / f"{args.seats}-latest.pt")
    np.save(args.folder / f"{args.seats}-samples.npy", window)
    torch.save({"weights": average, "played": played}, args.folder / f"{args.seats}.pt")
    if args.ship:
        model.ship(average, args.seats)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where checkpoints are kept")
    parser.add_argument("--seats", type=int, choices=(2, 3, 4), default=2)
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--like", type=int, choices=(2, 3, 4), help="begin from the weights for so many seats")
    start.add_argument("--fresh", action="store_true", help="begin from random weights")
    parser.add_argument("--minutes", type=float, default=10, help="of processor time")
    parser.add_argument("--visits", type=int, default=64, help="of the search, for each move")
    parser.add_argument("--reuse", type=int, default=6, help="how often a sample is learnt from")
    parser.add_argument("--rates", type=float, nargs=2, default=(0.002, 0.001), help="first and last")
    parser.add_argument("--guest", action="store_true", help="let some seats play in the expert's manner")
    parser.add_argument("--ship", action="store_true", help="then write the game's weights")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(args)


if __name__ == "__main__":
    main()
