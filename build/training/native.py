"""Compiles selfplay.c for a number of seats, and calls it."""

import ctypes
import subprocess
from pathlib import Path

import numpy as np

from game.bots.master.board import ACTIONS, World
from game.bots.master.features import TAKES
from game.engine.box import CARDS, NOBLES

# Not -ffast-math: loading a library linked with it makes the whole process flush tiny floats to zero.
_FAST_SUMS = (
    "-fassociative-math",
    "-ffinite-math-only",
    "-fno-math-errno",
    "-fno-signed-zeros",
    "-fno-trapping-math",
)
_FLAGS = ("-O3", "-march=native", *_FAST_SUMS, "-fno-strict-aliasing", "-shared", "-fPIC")


def _address(array: np.ndarray | None) -> ctypes.c_void_p:
    return ctypes.c_void_p(None if array is None else array.ctypes.data)


class Simulator:
    def __init__(self, seats: int, folder: Path) -> None:
        source, built = Path(__file__).with_name("selfplay.c"), folder / f"selfplay-{seats}.so"
        subprocess.run(["gcc", *_FLAGS, f"-DSEATS={seats}", source, "-o", built, "-lm"], check=True)
        self._library = ctypes.CDLL(str(built))
        self._library.duel.restype = ctypes.c_float
        cards = [(*card.cost, card.bonus, card.points, card.tier) for _id, card in sorted(CARDS.items())]
        self._fill("cards", [(0,) * 8, *cards])
        self._fill("needs", [(0,) * 5, *(noble.needs for _id, noble in sorted(NOBLES.items()))])
        self._fill("takes", TAKES.tolist())
        rows, wide = 12 + 3 * seats, 4 + 12 * seats
        self.sample = np.dtype(
            [
                ("board", "u1", 32 + 16 * seats),
                ("policy", "f4", ACTIONS),
                ("wins", "f4", seats),
                ("leads", "f4", seats),
                ("turns_left", "f4"),
            ]
        )
        self._features = np.dtype(
            [
                ("cards", "f4", (rows, wide)),
                ("gems", "f4", (5, 4 + 4 * seats)),
                ("table", "f4", wide),
                ("links", "f4", (15, rows)),
                ("present", "f4", (rows, 1)),
            ]
        )

    def _fill(self, name: str, rows: list[tuple[int, ...]]) -> None:
        data = np.array(rows, np.uint8).tobytes()
        (ctypes.c_char * len(data)).in_dll(self._library, name).raw = data

    def self_play(
        self, weights: np.ndarray, guest: np.ndarray | None, visits: int, wanted: int, seed: int
    ) -> np.ndarray:
        samples = np.zeros(wanted + 300, self.sample)
        count = self._library.self_play(
            _address(weights), _address(guest), visits, wanted, ctypes.c_uint64(seed), _address(samples)
        )
        return samples[:count]

    def describe(self, samples: np.ndarray) -> list[np.ndarray]:
        features = np.empty(len(samples), self._features)
        self._library.describe_all(_address(samples), len(samples), _address(features))
        return [np.ascontiguousarray(features[name]) for name in self._features.names or ()]

    def judge(self, weights: np.ndarray, board: bytearray) -> tuple[np.ndarray, np.ndarray]:
        """The priors; then for four seats the chances, and for four the leads."""
        priors, outlook = np.zeros(ACTIONS, np.float32), np.zeros(8, np.float32)
        self._library.judge_one(_address(weights), bytes(board), _address(priors), _address(outlook))
        return priors, outlook

    def act(self, world: World, action: int, pick: int) -> bytearray:
        game = bytearray(world.board + b"".join(deck.ljust(40) for deck in world.decks))
        self._library.act((ctypes.c_char * len(game)).from_buffer(game), action, pick)
        return game[: len(world.board)]

    def duel(
        self,
        weights: list[np.ndarray],
        styles: list[tuple[float, ...]],
        visits: list[int],
        games: int,
        seed: int,
    ) -> float:
        """The first side's share of the wins. A style is the search's explore, doubt and widen."""
        sides = np.array([side.ctypes.data for side in weights], np.uint64)
        arrays: list[np.ndarray] = [sides, np.array(styles, np.float32), np.array(visits, np.int32)]
        return float(self._library.duel(*map(_address, arrays), games, ctypes.c_uint64(seed)))
