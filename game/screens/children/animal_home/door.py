"""The way into a home: a child finds their own animal."""

from pkgutil import resolve_name
from typing import cast

from game.art.pictures import ANIMALS
from game.screens.children import pieces
from game.screens.children.seating import Member, in_their_clothes
from game.screens.children.who import WhoIsIt, members_of
from game.storage.family import Family
from game.storage.homes import Homes
from game.storage.people import GUEST, Person
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.stage import Scene, Stage


def residents(stage: Stage) -> list[Person]:
    """Those who have finished a game come first."""
    children = stage.store(Family).children
    return sorted(children, key=lambda child: not stage.store(Homes).of(child.id).games)


def way_in(stage: Stage) -> Scene:
    def visit(member: Member) -> Scene:
        # By name, so that the children's home does not wait at launch for every toy to be imported.
        scene = resolve_name("game.screens.children.animal_home.visit:Visit")
        return cast("Scene", scene(stage, member.child, member.animal))

    members = members_of(stage) or [Member(ANIMALS[0], GUEST)]
    if len(members) == 1:
        return visit(members[0])
    return WhoIsIt(stage, members, lambda member: stage.push(visit(member)))


def draw_resident(canvas: Canvas, stage: Stage, child: Person, box: Box) -> None:
    pieces.member(canvas, in_their_clothes(stage, [Member(child.animal, child.id)])[0], box)
