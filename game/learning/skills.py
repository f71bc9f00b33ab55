"""What the children's games ask about, and which numbers are hard enough to prove it."""

from enum import Enum, auto
from typing import NamedTuple


class Strand(Enum):
    """What a parent is told of. Several skills may show the same one."""

    COUNTING = auto()
    AMOUNTS = auto()
    READING = auto()
    COMPARING = auto()
    SEQUENCE = auto()
    COUNTING_ON = auto()
    DIFFERENCE = auto()
    NUMBER_LINE = auto()


class Stretch(NamedTuple):
    """The numbers up to `top`. Each of its `parts` holds some of the hardest, and must be shown by itself.

    So a child who only avoids the 1, or always takes the 3, passes one part and never the stretch.
    """

    top: int
    parts: tuple[range, ...]


class Skill(NamedTuple):
    """`name` is stored with the answers. A comparison is hard if its numbers are at most `apart`."""

    name: str
    strands: tuple[Strand, ...]
    stretches: tuple[Stretch, ...]
    apart: int | None = None

    def part_of(self, about: tuple[int, int]) -> range | None:
        """None for a question that is too easy to prove anything."""
        smaller, bigger = about
        # 12 can be told from 9 by its length alone.
        if self.apart is not None and (bigger - smaller > self.apart or smaller < 10 <= bigger):
            return None
        return next((part for stretch in self.stretches for part in stretch.parts if bigger in part), None)


def _up_to(top: int, *parts: tuple[int, int]) -> Stretch:
    return Stretch(top, tuple(range(first, last + 1) for first, last in parts))


_YELLOW = _up_to(3, (2, 2), (3, 3))
_BLUE = _up_to(5, (4, 4), (5, 5))
_SIX = _up_to(6, (4, 6))
_TEN = _up_to(10, (8, 10))
_TRAIL = (_up_to(10, (7, 10)), _up_to(20, (14, 20)))

_SKILLS = (
    # Gem Battle
    Skill("which", (Strand.AMOUNTS,), (_YELLOW, _BLUE), apart=1),
    Skill("numeral", (Strand.COMPARING,), (_YELLOW, _BLUE), apart=1),
    Skill("reads", (Strand.READING,), (_YELLOW, _BLUE)),
    Skill("held", (Strand.COUNTING,), (_SIX, _TEN)),
    Skill("taller", (), ()),  # The eye alone answers it.
    # Gem Trail
    Skill("next", (Strand.SEQUENCE, Strand.READING), _TRAIL),
    Skill("land", (Strand.COUNTING_ON,), _TRAIL),
    Skill(
        "further", (Strand.COMPARING,), (_up_to(9, (5, 7), (8, 9)), _up_to(20, (11, 15), (16, 20))), apart=3
    ),
    Skill("catch-up", (Strand.DIFFERENCE,), (_YELLOW,)),
    Skill("place", (Strand.NUMBER_LINE,), (_up_to(10, (10, 10)), _up_to(20, (20, 20)))),
    # The stall. A lesson with no strand only leads on to the next.
    Skill("pay-5", (Strand.COUNTING,), (_SIX,)),
    Skill("glance", (), (_up_to(5, (2, 5)),)),
    Skill("pay-10", (Strand.COUNTING,), (_TEN,)),
    Skill("count-on", (Strand.COUNTING_ON,), (_up_to(10, (6, 10)),)),
    Skill("two-colours", (), (_up_to(7, (3, 7)),)),
    Skill("need", (), (_up_to(10, (3, 10)),)),
    Skill("pay-20", (Strand.COUNTING,), (_up_to(20, (15, 20)),)),
)
SKILLS = {skill.name: skill for skill in _SKILLS}
