"""Prices that teach, in the order of Clements and Sarama's learning trajectories."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from game.engine.box import GEMS
from game.learning.courses import PAYING
from game.learning.skills import SKILLS
from game.learning.tracing import Answer

LOWEST_PRICE, HIGHEST_PRICE = 2, 20
TWO_COLOUR_PRICES = range(3, 8)
LYING = range(2, 7)
FRAME = 10


@dataclass(frozen=True)
class Price:
    """`lying` gems are on the mat already, as a gift. The child counts out the rest from `piles`.

    With `dishes` they choose the one that holds just enough instead.
    """

    skill: str
    amount: int
    piles: tuple[int, ...]
    lying: int = 0
    dishes: tuple[int, ...] = ()
    guess: float = 1

    @property
    def due(self) -> int:
        return self.amount - self.lying

    @property
    def room(self) -> int:
        """How many gems the mat holds."""
        return FRAME if self.amount <= FRAME else 2 * FRAME

    @property
    def about(self) -> tuple[int, int]:
        return self.lying or self.amount, self.amount

    @property
    def is_telling(self) -> bool:
        """Whether it is hard enough to prove its skill."""
        return SKILLS[self.skill].part_of(self.about) is not None

    def answer(self, paid: int) -> Answer:
        return Answer(self.skill, paid == self.due, self.guess, self.about)


_Lesson = Callable[[str, tuple[int, ...], Random], list[Price]]


def _count_out(amounts: range) -> _Lesson:
    return lambda skill, purse, _dice: [Price(skill, amount, purse) for amount in amounts]


def _glance(skill: str, purse: tuple[int, ...], dice: Random) -> list[Price]:
    dishes = tuple(dice.sample(range(2, 6), 3))
    return [Price(skill, amount, purse, 0, dishes) for amount in dishes]


def _count_on(skill: str, purse: tuple[int, ...], dice: Random) -> list[Price]:
    lying = dice.choice(LYING[2:])
    return [Price(skill, lying + due, purse, lying) for due in range(2, 5)]


def _two_colours(skill: str, purse: tuple[int, ...], _dice: Random) -> list[Price]:
    """Neither pile would do alone."""
    most = sorted(GEMS, key=purse.__getitem__)[-2:]
    return [
        Price(skill, amount, tuple(min(purse[gem], amount - 1) * (gem in most) for gem in GEMS))
        for amount in TWO_COLOUR_PRICES
    ]


def _need(skill: str, purse: tuple[int, ...], dice: Random) -> list[Price]:
    lying = dice.choice(LYING)
    dishes = tuple(dice.sample(range(1, 5), 3))
    return [Price(skill, lying + due, purse, lying, dishes) for due in dishes]


def _twenty(skill: str, purse: tuple[int, ...], _dice: Random) -> list[Price]:
    lying = 0 if sum(purse) >= HIGHEST_PRICE else FRAME
    return [Price(skill, amount, purse, lying) for amount in range(FRAME + 1, HIGHEST_PRICE + 1)]


_LESSONS: dict[str, _Lesson] = {
    "pay-5": _count_out(range(LOWEST_PRICE, 7)),
    "glance": _glance,
    "pay-10": _count_out(range(6, FRAME + 1)),
    "count-on": _count_on,
    "two-colours": _two_colours,
    "need": _need,
    "pay-20": _twenty,
}


def price_for(level: int, purse: Sequence[int], dice: Random, easy: bool = False) -> Price:
    """Of that level, or of the highest below it that the purse can pay. It must hold LOWEST_PRICE.

    Unless it is to be `easy`, it is one that can prove the skill, if the purse allows a choice of those.
    All of them are as likely, so a habit is right once in that many times.
    """
    for skill in reversed(PAYING.levels[: level + 1]):
        prices = _LESSONS[skill.name](skill.name, tuple(purse), dice)
        prices = [price for price in prices if max((price.due, *price.dishes)) <= sum(price.piles)]
        if len(prices) > 1:
            break
    telling = [price for price in prices if price.is_telling]
    if not easy and len(telling) > 1:
        return replace(dice.choice(telling), guess=1 / len(telling))
    return dice.choice([price for price in prices if not price.is_telling] or prices)


def taken(purse: Sequence[int], count: int) -> list[int]:
    """The gems for a dish: of one colour, as far as that goes."""
    return [gem for gem in sorted(GEMS, key=lambda gem: -purse[gem]) for _one in range(purse[gem])][:count]
