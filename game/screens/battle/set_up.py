"""Gem Battle's set-up: the shared one, with the length of the game under the seats."""

from collections.abc import Sequence
from functools import partial

from game.art.palette import CREAM
from game.engine.records import Record
from game.screens.battle.corner import length_option
from game.screens.children.gate import gated
from game.screens.children.seating import Member, new_record
from game.screens.children.set_up import ChildrensSetup
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around
from game.ui.widgets import chooser


class BattleSetup(ChildrensSetup):
    def record(self, cast: Sequence[Member]) -> Record:
        return new_record(cast)

    def draw_options(self, canvas: Canvas) -> None:
        option = length_option(self.stage)

        def choose(value: object) -> None:
            gated(self.stage, partial(option.choose, value))

        canvas.text(option.label, Box(60, 620, 250, 56), 20, CREAM, "bold", "right")
        chooser(canvas, option.name, Box(330, 620, 480, 56), option.choices, option.chosen, choose, 19)
        canvas.picture("icons/lock", around((838, 648), 28), alpha=0.8)
