"""The way into and out of a children's game: the lock goes on, and a game lasts until its party."""

from collections.abc import Sequence
from pkgutil import resolve_name

from game.notes import PARTY_OWED
from game.screens.children.bedtime import LastGameCall
from game.screens.children.seating import Member
from game.session import Session
from game.storage.child_lock import ChildLock
from game.storage.company import Company
from game.storage.evening import Evening
from game.storage.family import Family
from game.ui.stage import Scene, Stage

_SECONDS_TO_LOOK = 0.02
_FIRST_SCENE = "game.screens.menus.first_scene:first_scene"  # By name, as the menus lie above this package.


def shut_door(scene: Scene) -> bool:
    """With the lock on, leave only the children's home under the top scene.

    False after bedtime, when the scene has made way for the sleeping animals.
    """
    stage = scene.stage
    if stage.store(Evening).is_over:
        stage.store(ChildLock).switch(True)
        stage.start_over(resolve_name(_FIRST_SCENE)(stage))
        return False
    _leave_only_home(stage)
    return True


def _leave_only_home(stage: Stage) -> None:
    if stage.store(ChildLock).on and not all(other.for_children for other in stage.scenes[:-1]):
        stage.scenes[:-1] = [resolve_name(_FIRST_SCENE)(stage)]


def admit(table: Scene, session: Session, cast: Sequence[Member]) -> None:
    """Call when a table first comes to the top. The day's last game is announced over it."""
    stage = table.stage
    children = [member for member in cast if member.child]
    for member in children:
        stage.store(ChildLock).switch(True)
        if not session.game.moves:
            stage.store(Family).enrol(member.child, member.animal)
    stage.store(Company).set_children([m.child for m in children if stage.store(Family).get(m.child)])
    if session.state.over:
        _leave_only_home(stage)
        return
    session.notes[PARTY_OWED] = True
    if shut_door(table) and stage.store(Evening).is_last_game:
        stage.push(LastGameCall(stage, session))


def waiting_game(stage: Stage, mode: str, children: Sequence[int]) -> Session | None:
    """The game that these children left unfinished. Another child's waits for that child."""
    family = stage.store(Family)

    def is_theirs(players: Sequence[int]) -> bool:
        return not children or set(children) <= set(players)

    latest = game_to_continue(stage, mode)
    if latest and (is_theirs(family.seated_in(latest)) or not any(family.seated_in(latest))):
        return latest
    if not children:
        return None
    last = next((e for e in stage.games.entries(mode, _SECONDS_TO_LOOK) if is_theirs(family.ids_of(e))), None)
    return stage.games.open(last.name) if last and not (last.over or last.abandoned) else None


def game_to_continue(stage: Stage, mode: str) -> Session | None:
    """The game under way, or one that has ended without its party."""
    if session := stage.games.in_progress(mode):
        return session
    latest = last_game(stage, mode)
    return latest if latest and latest.state.over and latest.notes[PARTY_OWED] else None


def last_game(stage: Stage, mode: str) -> Session | None:
    latest = next(map(stage.games.open, stage.games.names(mode)), None)
    return latest if latest and latest.mode.shelf == mode else None
