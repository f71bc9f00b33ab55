"""Gem Battle's set-up: the shared one, with the blue deck and the length of the game."""

from collections.abc import Sequence
from functools import partial

from game.art.palette import CREAM
from game.engine.records import Record
from game.modes import Mode
from game.screens.battle.blue_deck import blue_is_settled, draw_switch
from game.screens.battle.corner import length_option
from game.screens.children.gate import gated
from game.screens.children.seating import Member, new_record
from game.screens.children.set_up import ChildrensSetup
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around
from game.ui.stage import Stage
from game.ui.widgets import chooser
from game.voice.battle import BATTLE_LINES

_BLUE_DECK = Box(1024, 512, 210, 164)
_BLUE_DECK_UNDER_WAY = Box(540, 556, 200, 124)


class BattleSetup(ChildrensSetup):
    def __init__(self, stage: Stage, mode: Mode) -> None:
        super().__init__(stage, mode, BATTLE_LINES)

    def draw_extras(self, canvas: Canvas) -> None:
        if not (self.under_way and blue_is_settled(self.under_way)):
            draw_switch(canvas, self, _BLUE_DECK_UNDER_WAY if self.under_way else _BLUE_DECK)

    def record(self, cast: Sequence[Member]) -> Record:
        return new_record(cast)

    def draw_options(self, canvas: Canvas) -> None:
        option = length_option(self.stage)

        def choose(value: object) -> None:
            gated(self.stage, partial(option.choose, value))

        canvas.text(option.label, Box(60, 620, 250, 56), 20, CREAM, "bold", "right")
        chooser(
            canvas,
            option.name,
            Box(330, 620, 480, 56),
            option.choices,
            option.chosen,
            choose,
            19,
            about=option.label,
        )
        canvas.picture("icons/lock", around((838, 648), 28), alpha=0.8)
