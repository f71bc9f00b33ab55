"""Gem Battle's pace, in simulated time, as played by a child who acts 0.7 s after they may."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import mean

import pygame

from game.autoplay.hand import Hand, Stuck
from game.engine.events import Thrown
from game.learning.courses import COMPARING
from game.learning.knowledge import Knowledge
from game.screens.battle.table import BattleTable
from game.screens.children.seating import FIRST_CAST, new_record
from game.screens.children.storyteller import Choice, Prompt, Storyteller
from game.storage.battle_settings import battle_settings

REACTION = 0.7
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
    return next(choice for choice in choices if (choice.value == prompt.right) == is_right)


def play(hand: Hand, seed: int) -> Timing:
    session = hand.sit(new_record(FIRST_CAST, seed))
    table, timing, chance = hand.scene, Timing(), Random(seed)
    waiting_on, waited = None, 0.0
    while isinstance(table, BattleTable) and isinstance(hand.scene, Storyteller):
        if timing.whole > _LONGEST_GAME:
            break
        prompt = hand.scene.prompt
        if prompt is not None and prompt.choices[0].name == "again":
            events = [event for events in session.game.events for event in events]
            timing.ties = sum(isinstance(event, Thrown) and len(event.left) == 1 for event in events)
            return timing
        # The second player of a tie has had their signs before them for as long as the first.
        both_choose = prompt is not None and prompt.new_player
        waited = waited + _STEP if prompt is waiting_on else REACTION if both_choose else _STEP
        waiting_on = prompt
        timing.whole += _STEP
        timing.forced += _STEP * (prompt is None)
        timing.in_ties += _STEP * (hand.scene is table and table.view.tied)
        timing.count += _STEP * (hand.scene is table and table.view.counting)
        if prompt is not None and waited > REACTION + _STEP / 2:
            timing.taps["other" if prompt.right is None else "answer"] += 1
            pixel = hand.app.composer.viewport.pixels(_choice(prompt, chance).box).center
            hand.finger(pygame.FINGERDOWN, pixel)
            hand.finger(pygame.FINGERUP, pixel)
            waited = 0
        hand.step(_STEP)
    raise Stuck(f"Gem Battle did not end: {list(hand.targets)}")


def measure(data_root: Path, deals: int = 20) -> dict[str, object]:
    """One child plays yellow games with a grown-up. The figures are from the third game on."""
    with closing(Hand(data_root)) as hand:
        hand.stage.store(battle_settings).update(blue_deck="stop")
        learning = [play(hand, seed) for seed in range(LEARNING_GAMES)]
        games = [play(hand, len(learning) + seed) for seed in range(deals)]
        level = hand.stage.store(Knowledge).level(FIRST_CAST[0].child, COMPARING) + 1
    taps = sum((game.taps for game in games), Counter[str]())
    return {
        "deals": deals,
        "first_game_seconds": round(learning[0].whole),
        "game_seconds": round(mean(game.whole for game in games)),
        "longest_game_seconds": round(max(game.whole for game in games)),
        "forced_waiting_percent": round(100 * sum(g.forced for g in games) / sum(g.whole for g in games), 1),
        "tie_seconds": round(sum(game.in_ties for game in games) / max(1, sum(g.ties for g in games)), 1),
        "ties_percent": round(100 * sum(g.in_ties for g in games) / sum(g.whole for g in games), 1),
        "count_seconds": round(mean(game.count for game in games), 1),
        "longest_count_seconds": round(max(game.count for game in games), 1),
        "taps_a_game": round(taps.total() / deals),
        "answers_percent_of_taps": round(100 * taps["answer"] / taps.total()),
        "last_level": level,
    }
