"""Where one skill follows another: Gem Battle's comparing, and paying at the stall."""

from typing import NamedTuple

from game.i18n import N_
from game.learning.history import Histories


class Level(NamedTuple):
    """`name` is its skill's."""

    name: str
    title: str


class Curriculum(NamedTuple):
    name: str
    title: str
    levels: tuple[Level, ...]

    def level(self, histories: Histories) -> int:
        """The first that is still being learnt, from 0.

        If it is too hard, the child goes back to one that an earlier release passed without proof.
        """
        found = [histories(level.name) for level in self.levels]
        unproven = [index for index, history in enumerate(found) if not history.reach]
        current = next((index for index in unproven if not found[index].passed), len(found) - 1)
        return min([current, *unproven]) if found[current].struggling else current


COMPARING = Curriculum(
    "battle",
    N_("Gem Battle"),
    (Level("which", N_("Bigger, with dots")), Level("numeral", N_("Bigger, by numerals"))),
)
PAYING = Curriculum(
    "paying",
    N_("Paying"),
    (
        Level("pay-5", N_("Counting out up to 6")),
        Level("glance", N_("Amounts at a glance")),
        Level("pay-10", N_("Counting out up to 10")),
        Level("count-on", N_("Counting on")),
        Level("two-colours", N_("A price in two colours")),
        Level("need", N_("How many are missing?")),
        Level("pay-20", N_("Counting out up to 20")),
    ),
)
