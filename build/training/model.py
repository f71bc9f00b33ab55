"""The network in PyTorch, and its optimiser. game/bots/master/network.py explains the design."""

import numpy as np
import torch
from torch import Tensor

from game.bots.master.features import TAKES
from game.bots.master.network import WEIGHT_STEPS, weights_file

Weights = dict[str, Tensor]

_CHIP_MOVES = torch.cat([torch.tensor(TAKES).float(), -torch.eye(5)])
_INPUT_SCALES = {"context": 0.25, "card": 0.25, "gem": 0.25, "gather": 0.5}


def fresh(seats: int) -> Weights:
    """In the order of network.h."""
    shapes = {
        "context": (4 + 12 * seats, 32),
        "context_bias": (32,),
        "spread": (32, 80),
        "spread_bias": (80,),
        "card": (4 + 12 * seats, 32),
        "gem": (4 + 4 * seats, 48),
        "gather": (96, 48),
        "scatter": (48, 128),
        "card_again": (32, 32),
        "card_again_bias": (32,),
        "trunk": (192, 128),
        "trunk_bias": (128,),
        "trunk_again": (128, 128),
        "trunk_again_bias": (128,),
        "heads": (128, 64),
        "heads_bias": (64,),
        "card_choice": (32, 16),
        "card_logits": (2, 16),
        "chip_logit": (32,),
    }
    weights = {name: torch.randn(shape) * 0.8 / shape[0] ** 0.5 for name, shape in shapes.items()}
    weights["heads"] *= 0.1
    weights["card_logits"] *= 0.2
    return weights


def shipped(like: int, seats: int) -> Weights:
    """The game's weights for `like` seats, fitted to `seats`. A new seat's inputs count for nothing yet."""
    weights = {name: torch.zeros_like(matrix) for name, matrix in fresh(seats).items()}
    with np.load(weights_file(like)) as steps:
        for name, matrix in weights.items():
            known = torch.from_numpy(steps[name][: len(matrix)])
            matrix[: len(known)] = known / WEIGHT_STEPS / _INPUT_SCALES.get(name, 1)
    for first in (53, 57):  # A new seat's win and lead begin as its neighbour's.
        for name in ("heads", "heads_bias"):
            weights[name][..., first + like : first + seats] = weights[name][..., first + like - 1, None]
    return weights


def ship(weights: Weights, seats: int) -> None:
    steps = {name: (matrix * WEIGHT_STEPS).round().int().numpy() for name, matrix in scaled(weights).items()}
    np.savez_compressed(weights_file(seats), **steps)


def scaled(weights: Weights) -> Weights:
    """The weights as they are played. They are learnt at another scale where the inputs are large."""
    return {
        name: matrix * _INPUT_SCALES[name] if name in _INPUT_SCALES else matrix
        for name, matrix in weights.items()
    }


def packed(weights: Weights) -> np.ndarray:
    return np.concatenate([matrix.detach().numpy().ravel() for matrix in scaled(weights).values()])


def forward(weights: Weights, features: list[Tensor]) -> tuple[Tensor, Tensor]:
    """The logits of all actions, and 4 wins, 4 leads and the turns left."""
    w = scaled(weights)
    cards, gems, table, links, present = features
    count = len(table)
    context = torch.addmm(w["context_bias"], table, w["context"]).relu_()
    to_cards, to_gems = torch.addmm(w["spread_bias"], context, w["spread"])[:, None].split([32, 48], 2)
    first = (cards @ w["card"] + to_cards).relu_() * present
    gems = ((links @ first).view(count, 5, 96) @ w["gather"] + gems @ w["gem"] + to_gems).relu_()
    sent, for_chips = gems @ w["scatter"][:, :96], gems @ w["scatter"][:, 96:]
    second = torch.nn.functional.linear(first, w["card_again"].T, w["card_again_bias"])
    second = torch.baddbmm(second, links.transpose(1, 2), sent.view(count, 15, 32)).relu_() * present
    pooled = torch.cat([second.sum(1) / 4, _largest(second), gems.sum(1) / 4, _largest(gems), context], 1)
    trunk = torch.addmm(w["trunk_bias"], pooled, w["trunk"]).relu_()
    trunk = trunk + torch.addmm(w["trunk_again_bias"], trunk, w["trunk_again"]).relu_()
    heads = torch.addmm(w["heads_bias"], trunk, w["heads"])
    chip_context, card_context, others, outlook = heads.split([32, 16, 5, 11], 1)
    chips = (_CHIP_MOVES @ for_chips.transpose(0, 1).reshape(5, -1)).view(35, count, 32)
    chips = (chips + chip_context).relu_() @ w["chip_logit"]
    choices = (second @ w["card_choice"] + card_context[:, None]).relu_() @ w["card_logits"].T
    return torch.cat([chips.T, others, choices[:, :15, 0], choices[:, :12, 1]], 1), outlook


def _largest(items: Tensor) -> Tensor:
    """The maximum over axis 1. Pooling does this several times faster than `max`."""
    return torch.nn.functional.max_pool2d(items[:, None].permute(0, 3, 1, 2), (1, items.shape[1])).flatten(1)


class Optimiser:
    """Muon for the matrices, which learns from fewer samples than Adam, and Adam for the rest."""

    def __init__(self, weights: Weights) -> None:
        self._matrices = [w for w in weights.values() if w.dim() == 2 and len(w) > 2]
        self._momenta = [torch.zeros_like(matrix) for matrix in self._matrices]
        self._adam = torch.optim.Adam([w for w in weights.values() if w.dim() == 1 or len(w) <= 2])

    def step(self, rate: float) -> None:
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._adam.zero_grad()
        for matrix, momentum in zip(self._matrices, self._momenta, strict=True):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 0.1)
            direction = _orthogonal(matrix.grad.lerp(momentum, 0.9))
            matrix.data.mul_(1 - 0.02 * rate).add_(direction, alpha=-0.2 * rate * max(matrix.shape) ** 0.5)
            matrix.grad = None


def _orthogonal(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = torch.addmm(
            matrix, torch.addmm(square, square, square, beta=-4.775, alpha=2.0315), matrix, beta=3.4445
        )
    return matrix
