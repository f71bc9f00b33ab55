"""`bench`: launch, Past games and a profile, in a data folder with years of games."""

import os
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median

from game.autoplay.games import bot_game, record_of
from game.autoplay.hand import Hand
from game.bots.personas import PERSONAS
from game.engine.records import Player, dump_record
from game.modes import MODES
from game.notes import HINTS, PLAYED
from game.screens.family.profile import ProfileScreen
from game.screens.menus.past_games import PastGames
from game.screens.solo.puzzle_list import PuzzleList
from game.storage.family import Family
from game.storage.folder import Folder
from game.storage.games import SavedGames
from game.storage.people import GUEST, PEOPLE
from game.ui.stage import Scene, Stage

_DEALS = 4
_RUNS = 3


def measure(data_root: Path, games: int = 5000) -> dict[str, int]:
    """Milliseconds of processor time until each screen is painted, in an app just started."""
    few, many = data_root / "few", data_root / "many"
    fill(few, len(MODES))
    fill(many, games)
    results = {
        "games": games,
        "puzzles_without_index_ms": _opening(many, PuzzleList),
        "list_without_index_ms": _opening(many, PastGames),
    }
    start = time.process_time()
    SavedGames(Folder(many, print)).entries(seconds=float("inf"))
    results["rebuild_index_ms"] = _since(start)
    timed: dict[str, Callable[[], int]] = {
        "home_with_few_games_ms": lambda: _opening(few),
        "home_ms": lambda: _opening(many),
        "list_ms": lambda: _opening(many, PastGames),
        "profile_ms": lambda: _opening(many, _profile),
    }
    return results | {name: round(median(run() for _run in range(_RUNS))) for name, run in timed.items()}


def fill(root: Path, games: int) -> None:
    """Whole games of every kind, all with the first person in them, and half of them against a bot."""
    family = Family(Folder(root, print))
    first, second = family.add("Ada", "noble-6"), family.add("Bruno", "noble-9")
    deals = [record_of(bot_game(mode, 2, seed)) for seed in range(_DEALS) for mode in MODES]
    bots = list(PERSONAS.items())
    began = datetime(2020, 1, 1, 12)
    (root / "games").mkdir()
    for number in range(games):
        record = deals[number % len(deals)]
        when = began + timedelta(hours=9 * number)
        notes = {
            PLAYED.key: when.isoformat(),
            HINTS.key: int(number % 7 == 0),
            PEOPLE.key: [first.id, second.id],
        }
        if number // len(deals) % 2:
            level, bot = bots[number // len(deals) % len(bots)]
            record = replace(record, players=(record.players[0], Player(bot.name, bot.avatar, level)))
            notes[PEOPLE.key] = [first.id, GUEST]
        path = root / "games" / f"{record.setup.mode}-{when:%Y%m%d-%H%M%S}-000000-0000.json"
        path.write_bytes(dump_record(replace(record, notes=notes)).encode())
        os.utime(path, (when.timestamp(), when.timestamp()))


def _profile(stage: Stage) -> Scene:
    return ProfileScreen(stage, stage.store(Family).people[0])


def _opening(root: Path, screen: Callable[[Stage], Scene] | None = None) -> int:
    """With no screen: from making the app until Home is painted with its Continue buttons."""
    start = time.process_time()
    with closing(Hand(root, paint=True)) as hand:
        hand.step()
        if screen is not None:
            start = time.process_time()
            hand.stage.push(screen(hand.stage))
            hand.step(0)
        return _since(start)


def _since(start: float) -> int:
    return round(1000 * (time.process_time() - start))
