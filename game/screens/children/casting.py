"""Which animal each seat of a children's game has. A child's own animal is theirs; any other is a costume."""

from collections.abc import Sequence

from game.screens.children.seating import Member
from game.storage.family import GROWN_UPS_ANIMAL, Family
from game.storage.people import new_id

FIRST_GROWN_UP = Member(GROWN_UPS_ANIMAL)


def with_children(
    family: Family, earlier: Sequence[Member], children: Sequence[int], most: int
) -> list[Member]:
    """An earlier game's seats, for these children. With none given, its own children stay."""
    stay = [member.child for member in earlier if family.get(member.child)]
    waiting = list(children[:most] or stay or [child.id for child in family.children[:1]] or [new_id()])
    fewest = min(2, len(earlier))
    cast = []
    for member in earlier:
        if not member.child:
            cast.append(member)
        elif waiting:
            cast.append(Member(member.animal, waiting.pop(0)))
    if children or any(member.child for member in earlier):
        arrivals = [Member(family.animals_by_rarity()[0], child) for child in waiting]
        cast = sorted([*cast, *arrivals], key=lambda member: not member.child)[:most] if arrivals else cast
    cast += [FIRST_GROWN_UP] * (fewest - len(cast))
    return told_apart(family, [as_themselves(family, member) for member in cast])


def as_themselves(family: Family, member: Member) -> Member:
    """A newcomer gets an animal that no child has, if there is one."""
    if child := family.get(member.child):
        return Member(child.animal, child.id)
    is_owned = any(child.animal == member.animal for child in family.children)
    return member._replace(animal=family.animals_by_rarity()[0]) if is_owned else member


def told_apart(family: Family, cast: Sequence[Member], first: int = -1) -> list[Member]:
    """The voice calls seats by their animals, so no two are alike. Seat `first` wins, and then children."""
    order = sorted(range(len(cast)), key=lambda seat: (seat != first, not cast[seat].child))
    animals: dict[int, str] = {}
    for seat in order:
        worn = {member.animal for member in cast} | set(animals.values())
        spare = next(animal for animal in family.animals_by_rarity() if animal not in worn)
        animals[seat] = spare if cast[seat].animal in animals.values() else cast[seat].animal
    return [member._replace(animal=animals[seat]) for seat, member in enumerate(cast)]
