"""How far one person has sailed, and what that opens to a crew."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.voyage.ports import LAST_PORT, PORTS, WATERS, Port, Water

PORTS_TO_SAIL_ON = 4
"""Of a water's five, so that no single port can hold a crew up."""
PORTS_ON_OFFER = 2


@dataclass(frozen=True)
class Passage:
    """`best` has the earliest round in which each port was taken, and `beaten` the keys of rivals."""

    best: Mapping[str, int] = field(default_factory=dict)
    beaten: frozenset[str] = frozenset()

    def taken_in(self, water: Water) -> int:
        return sum(port.key in self.best for port in water.ports)

    @property
    def waters(self) -> tuple[Water, ...]:
        """Those that are open: all up to a rival who was beaten, or to the one after a water that is done."""
        reached = 1
        for number, water in enumerate(WATERS, 1):
            if self.taken_in(water) >= PORTS_TO_SAIL_ON:
                reached = number + 1
            elif self.taken_in(water) or water.rival.key in self.beaten:
                reached = number
        return WATERS[:reached]

    @property
    def on_offer(self) -> list[Port]:
        """The first ports that are still to be taken in each open water."""
        left = ([port for port in water.ports if port.key not in self.best] for water in self.waters)
        return [port for ports in left for port in ports[:PORTS_ON_OFFER]]


class Crew:
    """What is open to any of them is open to all. A port is theirs once each of them has taken it."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        passages = passages or [Passage()]
        self.waters = max((passage.waters for passage in passages), key=len)
        self.taken = {key for key in PORTS if all(key in passage.best for passage in passages)}
        self.open = {port.key for passage in passages for port in passage.on_offer}
        self.open |= {key for passage in passages for key in passage.best}
        self.has_finished = any(LAST_PORT.key in passage.best for passage in passages)

    @property
    def seals(self) -> set[str]:
        """The keys of the rivals in whose waters they have taken enough ports."""
        counts = {water.rival.key: sum(port.key in self.taken for port in water.ports) for water in WATERS}
        return {key for key, count in counts.items() if count >= PORTS_TO_SAIL_ON}

    @property
    def to_take(self) -> list[Port]:
        return [port for key, port in PORTS.items() if key in self.open - self.taken]

    @property
    def berth(self) -> Port:
        """Where their ship lies: at the first port on offer in the water of their furthest, or the next."""
        furthest = [port for key, port in PORTS.items() if key in self.taken][-1:]
        if not furthest:
            return self.to_take[0]
        number = next(index for index, water in enumerate(WATERS) if furthest[0] in water.ports)
        done = furthest[0].rival.key in self.seals
        ahead = (port for later in WATERS[number + done :] for port in later.ports)
        return next((port for port in ahead if port in self.to_take), furthest[0])
