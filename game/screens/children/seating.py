"""Who sits at a children's table, and how a record remembers it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art.clothes import SLOTS
from game.engine.deals import new_setup
from game.engine.records import Player, Record
from game.engine.setup import Setup
from game.i18n import _
from game.notes import CHILDREN_SEATED
from game.session import Session, fresh_seed
from game.storage.homes import Homes
from game.ui.stage import Stage
from game.words.animals import ANIMALS


class Member(NamedTuple):
    """`child` is the id of the child whose progress is kept; it is 0 for a grown-up or the computer.

    `animal` is what they play as in this game, which need not be the child's own.
    """

    animal: str
    child: int = 0
    computer: bool = False
    clothes: tuple[str, ...] = ()


FIRST_CAST = (Member("fox", child=1), Member("bear"))


def cast_of(session: Session) -> tuple[Member, ...]:
    """Any record gets a different animal for each seat, as the voice calls the seats by them."""
    children = dict(enumerate(session.notes[CHILDREN_SEATED]))
    asked_for = [player.avatar for player in session.players]
    spare = (animal for animal in ANIMALS if animal not in asked_for)
    cast = []
    for seat, player in enumerate(session.players):
        animal = player.avatar or ""
        if animal not in ANIMALS or animal in asked_for[:seat]:
            animal = next(spare)
        computer = player.bot is not None
        child = children.get(seat) or 0
        cast.append(Member(animal, 0 if computer else child, computer))
    return tuple(cast)


def in_their_clothes(stage: Stage, cast: Sequence[Member]) -> tuple[Member, ...]:
    """A child's animal wears what it last wore at home."""

    def clothes(child: int) -> tuple[str, ...]:
        return tuple(b.name for b in stage.store(Homes).of(child).belongings if b.worn and b.name in SLOTS)

    return tuple(member._replace(clothes=clothes(member.child)) for member in cast)


def record_for(cast: Sequence[Member], setup: Setup, level: str = "random") -> Record:
    """`level` is the computer's. A child's own name stays out, so that erasing the child erases it too."""
    players = tuple(
        Player(_(ANIMALS[member.animal]), member.animal, level if member.computer else None)
        for member in cast
    )
    return Record(setup, players, notes={CHILDREN_SEATED.key: [member.child for member in cast]})


def new_record(cast: Sequence[Member], seed: int | None = None) -> Record:
    return record_for(
        cast, new_setup("battle", len(cast), fresh_seed() if seed is None else seed, empty="skip")
    )
