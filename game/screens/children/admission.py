"""The way into and out of a children's game: the lock goes on, and a game lasts until its party."""

from collections.abc import Sequence
from pkgutil import resolve_name

from game.notes import PARTY_OWED
from game.screens.children.seating import Member
from game.session import Session
from game.storage.child_lock import ChildLock
from game.storage.family import Family
from game.ui.stage import Scene, Stage

_FIRST_SCENE = "game.screens.menus.first_scene:first_scene"  # By name, as the menus lie above this package.


def shut_door(scene: Scene) -> None:
    """With the lock on, leave only the children's home under the top scene."""
    stage = scene.stage
    if stage.store(ChildLock).on and not all(other.for_children for other in stage.scenes[:-1]):
        stage.scenes[:-1] = [resolve_name(_FIRST_SCENE)(stage)]


def admit(table: Scene, session: Session, cast: Sequence[Member]) -> None:
    """Call when a table first comes to the top."""
    for member in cast:
        if member.child:
            table.stage.store(ChildLock).switch(True)
            if not session.game.moves:
                _enrol(table.stage.store(Family), member)
    if not session.state.over:
        session.notes[PARTY_OWED] = True
    shut_door(table)


def _enrol(family: Family, member: Member) -> None:
    """A child's face is the animal that they last played, unless that is another child's."""
    family.enrol(member.child, member.animal)
    if all(child.face != member.animal for child in family.children):
        family.set_face(member.child, member.animal)


def game_to_continue(stage: Stage, mode: str) -> Session | None:
    """The game under way, or one that has ended without its party."""
    if session := stage.games.in_progress(mode):
        return session
    latest = last_game(stage, mode)
    return latest if latest and latest.state.over and latest.notes[PARTY_OWED] else None


def last_game(stage: Stage, mode: str) -> Session | None:
    latest = next(map(stage.games.open, stage.games.names(mode)), None)
    return latest if latest and latest.mode.shelf == mode else None
