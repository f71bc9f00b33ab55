"""The network in PyTorch, and its optimiser. game/bots/brain/network.py explains the design."""

import numpy as np
import torch
from torch import Tensor

from build.training.weights import classic_for, shipped
from game.bots.brain.features import TAKES
from game.bots.brain.network import WEIGHT_STEPS, weights_file

Weights = dict[str, Tensor]

_CHIP_MOVES = torch.cat([torch.tensor(TAKES).float(), -torch.eye(5)])
_INPUT_SCALES = {"context": 0.25, "card": 0.25, "gem": 0.25, "gather": 0.5}


def starting(game: str, players: int) -> Weights:
    """The shipped weights. A game that has none yet begins from Classic's."""
    steps = shipped(game, players) if weights_file(game, players).exists() else classic_for(game, players)
    return {name: torch.tensor(matrix).float() / _INPUT_SCALES.get(name, 1) for name, matrix in steps.items()}


def ship(weights: Weights, game: str, players: int) -> None:
    steps = {name: (matrix * WEIGHT_STEPS).round().int().numpy() for name, matrix in scaled(weights).items()}
    np.savez_compressed(weights_file(game, players), **steps)


def scaled(weights: Weights) -> Weights:
    """The weights as they are played. They are learnt at another scale where the inputs are large."""
    return {
        name: matrix * _INPUT_SCALES[name] if name in _INPUT_SCALES else matrix
        for name, matrix in weights.items()
    }


def played(weights: Weights) -> dict[str, np.ndarray]:
    return {name: matrix.detach().numpy() for name, matrix in scaled(weights).items()}


def forward(weights: Weights, features: list[Tensor]) -> tuple[Tensor, Tensor]:
    """The logits of all actions, and 4 wins, 4 leads and the turns left."""
    w = scaled(weights)
    cards, gems, table, links, present = features
    count, heard = len(table), len(w["gather"])
    context = torch.addmm(w["context_bias"], table, w["context"][: table.shape[1]]).relu_()
    to_cards, to_gems = torch.addmm(w["spread_bias"], context, w["spread"])[:, None].split([32, 48], 2)
    first = (cards @ w["card"][: cards.shape[2]] + to_cards).relu_() * present
    gems = gems @ w["gem"][: gems.shape[2]] + to_gems
    gems = ((links @ first).view(count, 5, heard) @ w["gather"] + gems).relu_()
    sent, for_chips = gems @ w["scatter"][:, :heard], gems @ w["scatter"][:, heard:]
    second = torch.nn.functional.linear(first, w["card_again"].T, w["card_again_bias"])
    second = torch.baddbmm(second, links.transpose(1, 2), sent.view(count, -1, 32)).relu_() * present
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
