"""Compiles selfplay.c for one game and number of players, and calls it."""

import ctypes
import subprocess
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np

from build.training.tables import opening
from game.bots.brain import board as at
from game.bots.brain import cities, posts, tree
from game.bots.brain.features import TAKES, describe
from game.bots.brain.worlds import GAMES, World
from game.engine.box import CARDS, NOBLES

# In the order of rules.h, with the options that it plays.
_PLAYS = {
    "classic": ("target",),
    "guild": ("target", "ban", "no_gold", "picks", "buys", "burns", "hand", "head_start", "cardboard"),
    "cities": (),
    "posts": ("target",),
    "strongholds": ("target",),
}
# Not -ffast-math: loading a library linked with it makes the whole process flush tiny floats to zero.
_FAST_SUMS = (
    "-fassociative-math",
    "-ffinite-math-only",
    "-fno-math-errno",
    "-fno-signed-zeros",
    "-fno-trapping-math",
)
_FLAGS = ("-march=native", *_FAST_SUMS, "-fno-strict-aliasing", "-shared", "-fPIC")
_INPUTS = ("card", "gem", "context")


def _address(array: np.ndarray) -> ctypes.c_void_p:
    return ctypes.c_void_p(array.ctypes.data)


def _packed_game(world: World) -> np.ndarray:
    return np.frombuffer(world.board + b"".join(deck.ljust(40) for deck in world.decks), np.uint8)


def widths(game: str) -> dict[str, tuple[int, int]]:
    """For each of the network's inputs, the features that are shared and those that each seat has."""
    few, more = (describe([opening(game, players, Random(0)).board]) for players in (2, 3))
    seats = 2 + (game == "guild")
    each = [len(large) - len(small) for small, large in zip(few[:3], more[:3], strict=True)]
    return {name: (len(few[n]) - seats * each[n], each[n]) for n, name in enumerate(_INPUTS)}


class Simulator:
    """Raises NotImplementedError, naming it, for a game or an option of the board that rules.h lacks."""

    def __init__(self, game: str, players: int, folder: Path, optimise: int = 3) -> None:
        self.game = next(each for each in GAMES if each.name == game)
        self.players = players
        if lacking := set(self.game.options) - set(_PLAYS[game]) if game in _PLAYS else {game}:
            raise NotImplementedError(f"the trainer's rules lack {', '.join(sorted(lacking))}")
        seats = players + self.game.has_guild
        sides = 2 if self.game.has_guild else players
        counts = widths(game)
        self.inputs = {name: shared + each * seats for name, (shared, each) in counts.items()}
        defines = [f"-DGAME={game.upper()}", f"-DPLAYERS={players}"]
        for name, (shared, each) in zip(("CARD", "GEM", "TABLE"), counts.values(), strict=True):
            defines += [f"-D{name}_SHARED={shared}", f"-D{name}_EACH={each}"]
        source = Path(__file__).with_name("selfplay.c")
        built = folder / f"{game}-{players}.so"
        subprocess.run(["gcc", f"-O{optimise}", *_FLAGS, *defines, source, "-o", built, "-lm"], check=True)
        self._library = ctypes.CDLL(str(built))
        self._fill("cards", [(0,) * 8, *((*c.cost, c.bonus, c.points, c.tier) for c in CARDS.values())])
        self._fill("needs", [(0,) * 5, *(noble.needs for noble in NOBLES.values())])
        self._fill("takes", TAKES.tolist())
        self._fill("cities", cities.ASKS.tolist())
        self._fill("post_needs", posts.NEEDS.tolist())
        rows = 12 + 3 * players
        self.sample = np.dtype(
            [
                ("board", "u1", at.SEATS + at.SEAT_SIZE * seats),
                ("policy", "f4", at.ACTIONS),
                ("wins", "f4", sides),
                ("leads", "f4", sides),
                ("turns_left", "f4"),
            ]
        )
        self._features = np.dtype(
            [
                ("cards", "f4", (rows, self.inputs["card"])),
                ("gems", "f4", (5, self.inputs["gem"])),
                ("table", "f4", self.inputs["context"]),
                ("links", "f4", (5 * (3 + self.game.has_guild), rows)),
                ("present", "f4", (rows, 1)),
            ]
        )

    def _fill(self, name: str, rows: list[tuple[int, ...]]) -> None:
        data = np.array(rows, np.uint8).tobytes()
        (ctypes.c_char * len(data)).in_dll(self._library, name).raw = data

    def packed(self, weights: dict[str, np.ndarray]) -> np.ndarray:
        """As network.h holds them, without the inputs of seats that this table lacks."""
        return np.concatenate([w[: self.inputs.get(name)].ravel() for name, w in weights.items()]).astype(
            "f4"
        )

    def self_play(self, weights: np.ndarray, visits: int, wanted: int, rng: Random) -> np.ndarray:
        """At least `wanted` samples, and at most one game more."""
        samples = np.zeros(wanted + 400, self.sample)
        count = 0
        while count < wanted:
            game = _packed_game(opening(self.game.name, self.players, rng))
            seed = ctypes.c_uint64(rng.getrandbits(64))
            free = samples[count:]
            count += self._library.self_play(_address(weights), _address(game), visits, seed, _address(free))
        return samples[:count]

    def play_out(self, weights: Sequence[np.ndarray], world: World, visits: int, seed: int) -> np.ndarray:
        """Each seat's share of the win, and four places on its lead. The decks lie top card first."""
        seats = np.array([seat.ctypes.data for seat in weights], np.uint64)
        style = np.array([tree.EXPLORE, tree.DOUBT, tree.WIDEN, self.game.per_point], np.float32)
        game = _packed_game(world)
        ending = np.zeros(8, np.float32)
        self._library.play_out(
            _address(seats), _address(style), _address(game), visits, ctypes.c_uint64(seed), _address(ending)
        )
        return ending

    def describe(self, samples: np.ndarray) -> list[np.ndarray]:
        features = np.empty(len(samples), self._features)
        self._library.describe_all(_address(samples), len(samples), _address(features))
        return [np.ascontiguousarray(features[name]) for name in self._features.names or ()]

    def judge(self, weights: np.ndarray, board: bytearray) -> tuple[np.ndarray, np.ndarray]:
        """The priors; then for four seats the chances, and for four the leads."""
        priors, outlook = np.zeros(at.ACTIONS, np.float32), np.zeros(8, np.float32)
        self._library.judge_one(_address(weights), bytes(board), _address(priors), _address(outlook))
        return priors, outlook

    def act(self, world: World, action: int, pick: int) -> bytes:
        game = _packed_game(world)
        self._library.act(_address(game), action, pick)
        return game[: len(world.board)].tobytes()
