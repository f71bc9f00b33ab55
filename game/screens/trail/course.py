"""New games of Gem Trail, and how long their path is."""

from collections.abc import Sequence

from game.engine.deals import new_setup
from game.engine.records import Record
from game.learning.knowledge import Knowledge
from game.learning.trail import LONG_TRAIL, SHORT_TRAIL, is_ready_for_the_long_trail
from game.screens.children.seating import Member, record_for
from game.session import fresh_seed
from game.ui.stage import Stage


def usual_length(stage: Stage, cast: Sequence[Member]) -> int:
    """The long trail opens when every child at the table is ready for it."""
    knowledge = stage.store(Knowledge)
    ready = [is_ready_for_the_long_trail(knowledge.of(member.child)) for member in cast if member.child]
    return LONG_TRAIL if ready and all(ready) else SHORT_TRAIL


def new_record(cast: Sequence[Member], length: int, seed: int | None = None) -> Record:
    return record_for(
        cast, new_setup("trail", len(cast), fresh_seed() if seed is None else seed, length=length)
    )
