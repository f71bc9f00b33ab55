"""Scripted children. A guesser has only what the screen shows and the voice says; the others know."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from game.learning.skills import Strand
from game.learning.tracing import SLIP


class Offer(NamedTuple):
    """The numbers that glow, from left to right, and the ones that the hand points at."""

    numbers: Sequence[int]
    pointed_at: Sequence[int]
    have_dots: bool


@dataclass
class Mind:
    """`heard` are the numbers that the voice has said. `last_right` is what the last question revealed."""

    chance: Random
    heard: list[int] = field(default_factory=list)
    last_right: int = 0
    last_place: int = 0


Pick = Callable[[Offer, Mind], int]
Enough = Callable[[int, int, Mind], bool]
"""Whether to ring the stall's bell, given the gems laid and the price on the tag."""


def _at_random(offer: Offer, mind: Mind) -> int:
    return mind.chance.choice(offer.numbers)


def _preferring(wish: Callable[[Mind], int | None]) -> Pick:
    def pick(offer: Offer, mind: Mind) -> int:
        wished = wish(mind)
        return wished if wished is not None and wished in offer.numbers else _at_random(offer, mind)

    return pick


def _avoiding(number: int) -> Pick:
    return lambda offer, mind: mind.chance.choice([n for n in offer.numbers if n != number] or offer.numbers)


def _echo(offer: Offer, mind: Mind) -> int:
    """The latest number heard that is on offer."""
    return next((n for n in reversed(mind.heard) if n in offer.numbers), _at_random(offer, mind))


def _most_dots(offer: Offer, mind: Mind) -> int:
    return max(offer.numbers) if offer.have_dots else _at_random(offer, mind)


def _longest(offer: Offer, mind: Mind) -> int:
    return max(offer.numbers, key=lambda number: (len(str(number)), mind.chance.random()))


def _on_a_whim(_laid: int, _price: int, mind: Mind) -> bool:
    return mind.chance.random() < 0.25


def _when_it_is_said(laid: int, price: int, mind: Mind) -> bool:
    """With a silent mat, there is only boredom to go by."""
    return mind.heard[-1] == price if mind.heard else laid > 2 and _on_a_whim(laid, price, mind)


@dataclass(frozen=True)
class ScriptedChild:
    """With no `pick` they know the answer, though they slip. A habit that is a real skill `may_show` it."""

    pick: Pick | None = None
    enough: Enough = _on_a_whim
    thinks_for: float = 1.2
    holds_for: float = 0
    touch: Literal["clean", "bouncing", "sliding", "everything"] = "clean"
    may_show: tuple[Strand, ...] = ()

    def slips(self, mind: Mind) -> bool:
        return mind.chance.random() < SLIP


GUESSERS = {
    "random": ScriptedChild(_at_random),
    "left": ScriptedChild(lambda offer, _mind: offer.numbers[0], lambda laid, _price, _mind: laid >= 4),
    "right": ScriptedChild(lambda offer, _mind: offer.numbers[-1], lambda _laid, _price, _mind: False),
    "same_place": ScriptedChild(lambda offer, mind: offer.numbers[mind.last_place % len(offer.numbers)]),
    "same_answer": ScriptedChild(_preferring(lambda mind: mind.last_right)),
    "never_one": ScriptedChild(_avoiding(1), lambda laid, _price, _mind: laid >= 5),
    "always_three": ScriptedChild(_preferring(lambda _mind: 3), lambda laid, _price, _mind: laid >= 3),
    "always_nine": ScriptedChild(_preferring(lambda _mind: 9), lambda laid, _price, _mind: laid >= 6),
    "longest_numeral": ScriptedChild(_longest),
    "most_dots": ScriptedChild(_most_dots, may_show=(Strand.AMOUNTS,)),
    "echo": ScriptedChild(_echo, _when_it_is_said),
    "glow_and_hand": ScriptedChild(lambda offer, mind: mind.chance.choice(offer.pointed_at), thinks_for=9),
    "taps_everything": ScriptedChild(_at_random, thinks_for=0.4, touch="everything"),
}
KNOWERS = {
    "steady": ScriptedChild(),
    "slow": ScriptedChild(thinks_for=12),
    "holds": ScriptedChild(holds_for=1.2),
    "leans": ScriptedChild(holds_for=2.5),
    "bounces": ScriptedChild(touch="bouncing"),
    "slides": ScriptedChild(touch="sliding"),
}
