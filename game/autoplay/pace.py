"""The pace of the children's games, in simulated time, for a quick child and for a slow one."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean

import pygame

from game.autoplay.hand import Hand, Stuck
from game.autoplay.unseen import without_pictures
from game.engine.events import Thrown
from game.engine.records import Record
from game.screens.battle.table import BattleTable
from game.screens.children.seating import FIRST_CAST, new_record
from game.screens.children.storyteller import Choice, Prompt, Storyteller
from game.screens.trail import course
from game.storage.battle_settings import battle_settings

REACTION, SLOW_REACTION = 0.7, 2.5
"""Seconds from when a player may act until they do."""
MISTAKES = 0.1
LEARNING_GAMES = 2
_STEP = 0.05
_LONGEST_GAME = 1800


@dataclass
class Timing:
    """Seconds, from the deal until another game is offered. `forced` are those with nothing to answer."""

    whole: float = 0
    forced: float = 0
    in_ties: float = 0
    count: float = 0
    ties: int = 0
    taps: Counter[str] = field(default_factory=Counter)


def _choice(prompt: Prompt, chance: Random) -> Choice:
    """Every card is dealt by hand, and now and then an answer is wrong."""
    choices = [choice for choice in prompt.choices if choice.glows and choice.pointed]
    if prompt.right is None:
        return chance.choice(choices)
    is_right = chance.random() >= MISTAKES
    return next((choice for choice in choices if (choice.value == prompt.right) == is_right), choices[0])


def play(hand: Hand, record: Record, reaction: float = REACTION) -> Timing:
    session = hand.sit(record)
    table = hand.scene
    timing = Timing()
    chance = Random(str(record.setup.decks))
    waiting_on = None
    waited = 0.0
    while isinstance(hand.scene, Storyteller):
        if timing.whole > _LONGEST_GAME:
            break
        prompt = hand.scene.prompt
        if prompt is not None and prompt.choices[0].name == "again":
            events = [event for events in session.game.events for event in events]
            timing.ties = sum(isinstance(event, Thrown) and len(event.left) == 1 for event in events)
            return timing
        # The second player of a tie has had their signs before them for as long as the first.
        both_choose = prompt is not None and prompt.new_player
        waited = waited + _STEP if prompt is waiting_on else reaction if both_choose else _STEP
        waiting_on = prompt
        timing.whole += _STEP
        timing.forced += _STEP * (prompt is None)
        if isinstance(table, BattleTable) and hand.scene is table:
            timing.in_ties += _STEP * table.view.tied
            timing.count += _STEP * table.view.counting
        if prompt is not None and waited > reaction + _STEP / 2:
            timing.taps["other" if prompt.right is None else "answer"] += 1
            pixel = hand.app.composer.viewport.pixels(_choice(prompt, chance).box).center
            hand.finger(pygame.FINGERDOWN, pixel)
            hand.finger(pygame.FINGERUP, pixel)
            waited = 0
        hand.step(_STEP)
    raise Stuck(f"the game did not end: {list(hand.targets)}")


def _games(folder: Path, records: Iterable[Record], reaction: float) -> list[Timing]:
    """One child's, who is new at the first of them."""
    with without_pictures(), closing(Hand(folder)) as hand:
        hand.stage.store(battle_settings).update(blue_deck="stop")
        return [play(hand, record, reaction) for record in records]


def _summary(games: list[Timing]) -> dict[str, float]:
    whole = sum(game.whole for game in games)
    summary = {
        "seconds": round(whole / len(games)),
        "longest_seconds": round(max(game.whole for game in games)),
        "forced_waiting_percent": round(100 * sum(game.forced for game in games) / whole, 1),
        "answers": round(mean(game.taps["answer"] for game in games), 1),
    }
    if ties := sum(game.ties for game in games):
        summary["tie_seconds"] = round(sum(game.in_ties for game in games) / ties, 1)
        summary["count_seconds"] = round(mean(game.count for game in games), 1)
    return summary


def measure(data_root: Path, deals: int = 20) -> dict[str, object]:
    """A child plays with a grown-up who is no quicker. Later games are those from the third on."""
    deal: dict[str, Callable[[int], Record]] = {
        "battle": partial(new_record, FIRST_CAST),
        "trail_10": partial(course.new_record, FIRST_CAST, 10),
        "trail_20": partial(course.new_record, FIRST_CAST, 20),
    }
    results: dict[str, object] = {"deals": deals}
    for (game, record), (child, reaction) in product(
        deal.items(), (("quick", REACTION), ("slow", SLOW_REACTION))
    ):
        folder = data_root / f"{game}-{child}"
        first = [_games(folder / str(seed), [record(seed)], reaction)[0] for seed in range(deals)]
        later = _games(folder / "later", map(record, range(LEARNING_GAMES + deals)), reaction)[
            LEARNING_GAMES:
        ]
        results[f"{game}_{child}"] = {"first": _summary(first), "later": _summary(later)}
    return results
