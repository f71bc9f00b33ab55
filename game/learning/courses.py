"""The skills that the children's games teach, in their order."""

from collections.abc import Callable
from typing import NamedTuple

from game.i18n import N_
from game.learning.history import History


class Skill(NamedTuple):
    """`name` is stored with the answers. `at_home` is something to try with the real box."""

    name: str
    title: str
    at_home: str = ""


class Rung(NamedTuple):
    """`level` counts from 0. More earlier questions are `mixed` in when it is too hard, or all is known."""

    level: int = 0
    pinned: bool = False
    mixed: bool = False


class Course(NamedTuple):
    """A child climbs the `levels`. The skills `beside` them are asked now and then."""

    name: str
    title: str
    levels: tuple[Skill, ...]
    beside: tuple[Skill, ...] = ()

    def rung(self, history: Callable[[str], History], pin: int | None = None) -> Rung:
        """At the first skill that is still being learnt, unless a parent has pinned a level."""
        if pin is not None:
            return Rung(min(pin, len(self.levels) - 1), pinned=True)
        for level, skill in enumerate(self.levels):
            if (found := history(skill.name)).trace.standing == "learning":
                return Rung(level, mixed=found.struggling)
        return Rung(len(self.levels) - 1, mixed=True)


COMPARING = Course(
    "battle",
    N_("Gem Battle"),
    (
        Skill("which", N_("Bigger, with dots"), N_("Lay out two rows of chips, and ask which row has more.")),
        Skill(
            "numeral",
            N_("Bigger, by numerals"),
            N_("Turn over two cards, and ask which number is bigger. Check by laying chips on each."),
        ),
        Skill("smaller", N_("Smaller"), N_("Play a few rounds in which the smaller card wins.")),
        Skill(
            "same",
            N_("The same number?"),
            N_("Lay out some red chips, and ask for just as many blue ones."),
        ),
        Skill(
            "how-many",
            N_("How many more?"),
            N_("Pair off two rows of chips, and count those that have no partner."),
        ),
        Skill(
            "together",
            N_("How many together?"),
            N_("Hold a few chips in each hand, show both, and ask how many there are in all."),
        ),
        Skill(
            "order",
            N_("Three cards in order"),
            N_("Build stacks of one to five chips, mix them up, and ask for a staircase."),
        ),
    ),
    (
        Skill("held", N_("Counting gems won")),
        Skill("who", N_("Who has more gems?")),
        Skill("taller", N_("The taller stack")),
    ),
)
PAYING = Course(
    "paying",
    N_("Paying"),
    (
        Skill("pay-5", N_("Counting out up to 5"), N_("Ask for three chips from a heap, then for five.")),
        Skill(
            "glance",
            N_("Amounts at a glance"),
            N_("Show up to four chips for a moment, cover them, and ask how many there were."),
        ),
        Skill("pay-10", N_("Counting out up to 10"), N_("Ask for seven chips, laid in rows of five.")),
        Skill(
            "count-on",
            N_("Counting on"),
            N_("Count four chips, cover them, and add more one by one: five, six, seven."),
        ),
        Skill(
            "two-colours",
            N_("A price in two colours"),
            N_("Ask for five chips in red and blue, and then for another way to make five."),
        ),
        Skill(
            "need",
            N_("How many are missing?"),
            N_("Lay too few chips on a card's price, and ask how many more it needs."),
        ),
        Skill(
            "pay-20", N_("Counting out up to 20"), N_("Ask for fourteen chips: a stack of ten, and the rest.")
        ),
    ),
)
