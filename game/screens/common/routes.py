"""From a game or a file to the scene that shows it. Screens open each other's games only through here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

from game.engine.records import Record, read_record
from game.errors import RecordError
from game.i18n import _
from game.modes import Mode
from game.notes import DEAL, DEAL_SEEN_BEFORE, text
from game.session import Session
from game.storage.people import seated
from game.ui.stage import Action, Scene, Stage

if TYPE_CHECKING:
    from game.screens.common.pages import Page


@dataclass(frozen=True)
class Screens:
    """One game's. With `keeps_result`, the table of a finished game shows its result again."""

    set_up: Callable[[Stage, Mode], Scene]
    table: Callable[[Stage, Session], Scene]
    replay: Callable[[Stage, Session], Scene]
    pages: Sequence["Page"]
    keeps_result: bool = False


def screens_of(mode: Mode) -> Screens:
    return cast("Screens", resolve_name(mode.screens))


def opener_by_name(stage: Stage, scene: str, *arguments: object) -> Action:
    """For a scene by its `module:Class`, which may lie in a layer above the caller's."""
    return lambda: stage.push(resolve_name(scene)(stage, *arguments))


def table_for(stage: Stage, session: Session) -> Scene:
    return screens_of(session.mode).table(stage, session)


def replay_for(stage: Stage, session: Session) -> Scene:
    return screens_of(session.mode).replay(stage, session)


def begin(stage: Stage, record: Record) -> None:
    """A deal that one of the players knows is noted as such, however its code was come by."""
    code = text(record.notes.get(DEAL.key))
    if code and stage.games.has_seen(code, seated(record.notes) or ()):
        record = replace(record, notes={**record.notes, DEAL_SEEN_BEFORE.key: True})
    stage.home(then=table_for(stage, stage.games.begin(record)))


def has_result(session: Session) -> bool:
    return session.state.over and screens_of(session.mode).keeps_result


def open_file(stage: Stage, path: str) -> str | None:
    """The file itself is never written: playing on saves a copy among the player's games."""
    try:
        session = stage.games.adopt(read_record(path))
    except RecordError as error:
        problem = _("{file} cannot be opened: {cause}").format(file=Path(path).name[:60], cause=error)
        stage.notify(problem)
        stage.audio.play("refuse")
        return problem
    stage.home(
        then=(table_for if has_result(session) or not session.state.over else replay_for)(stage, session)
    )
    return None
