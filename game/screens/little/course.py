"""The three steps and the first game of Classic, as new games."""

from collections.abc import Sequence
from dataclasses import replace

from game.bots.little import GENTLE
from game.engine.deals import new_setup
from game.engine.little.steps import PLAYERS_AGAINST, PLAYERS_TOGETHER
from game.engine.records import Record
from game.i18n import N_
from game.modes import SPOKEN
from game.screens.children.seating import Member, record_for
from game.session import fresh_seed
from game.storage.little_progress import STEPS, LittleProgress, learners
from game.words.animals import ANIMALS

REAL_GAME = STEPS[-1]
TITLES = {1: N_("Fill the price"), 2: N_("Cards help to pay"), 3: N_("Stars count"), 4: N_("The real game")}
TARGETS_TOGETHER = {1: {1: 2, 2: 4, 3: 2}, 2: {1: 4, 2: 8, 3: 6}}
"""By players, then step. docs/learning.md has the rates of winning that they give."""
_REAL_GAME_TARGET, _REAL_GAME_SEATS = 10, 2


def steps_for(cast: Sequence[Member]) -> Sequence[int]:
    return STEPS if len(cast) <= _REAL_GAME_SEATS else STEPS[:-1]


def highest_step(progress: LittleProgress, cast: Sequence[Member]) -> int:
    """The highest that all who are learning at this table are ready for."""
    return min(progress.highest_step(learners(member.child for member in cast)), steps_for(cast)[-1])


def plays_together(cast: Sequence[Member], step: int, wished: bool) -> bool:
    return wished and step != REAL_GAME and len(cast) in PLAYERS_TOGETHER


def newcomer(cast: Sequence[Member], computer: bool) -> Member:
    taken = [member.animal for member in cast]
    return Member(next(animal for animal in ANIMALS if animal not in taken), computer=computer)


def new_record(cast: Sequence[Member], step: int, together: bool, seed: int | None = None) -> Record:
    """Where the players cannot be one team they play against each other, and one alone meets the computer."""
    together = plays_together(cast, step, together)
    if not together and len(cast) not in PLAYERS_AGAINST:
        cast = [*cast, newcomer(cast, computer=True)]
    seed = fresh_seed() if seed is None else seed
    if step == REAL_GAME:
        record = record_for(cast, new_setup("classic", len(cast), seed, target=_REAL_GAME_TARGET), GENTLE)
        return replace(record, notes={**record.notes, SPOKEN: True})
    target = TARGETS_TOGETHER[len(cast)][step] if together else None
    setup = new_setup("little", len(cast), seed, step=step, together=together, target=target)
    return record_for(cast, setup, GENTLE)
