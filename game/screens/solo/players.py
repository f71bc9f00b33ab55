"""Who takes on the puzzles and the daily deal."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.records import Player
from game.i18n import _
from game.notes import HINTS, PUZZLE
from game.screens.common.faces import face_of
from game.screens.common.lineup import players_in
from game.screens.family.picker import PersonPicker
from game.session import Session
from game.solo.puzzles import Puzzle
from game.storage.company import PUZZLES, Company, Sitter
from game.storage.family import Family
from game.storage.people import GUEST, GUEST_FACES, Person, with_people
from game.storage.puzzle_hints import PuzzleHints
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.widgets import button


def puzzle_seats(stage: Stage) -> list[Sitter]:
    return stage.store(Company).seats(PUZZLES, (1,))


def solver(stage: Stage) -> int:
    return puzzle_seats(stage)[0].person


def solutions_of(stage: Stage, person: int) -> dict[str, bool]:
    """The puzzles that they have solved, and whether they have done so without a hint."""
    ids_of = stage.store(Family).ids_of
    solved = dict[str, bool]()
    for entry in stage.games.entries("guild", solo=True):
        if entry.puzzle and entry.won and ids_of(entry)[0] == person:
            solved[entry.puzzle] = solved.get(entry.puzzle, False) or not entry.assisted
    return solved


def solved_by(stage: Stage, person: int) -> set[str]:
    return set(solutions_of(stage, person))


def puzzle_session(stage: Stage, puzzle: Puzzle) -> Session:
    """A try, which is not saved. The hints of all earlier tries count."""
    person = solver(stage)
    players = (*players_in(stage, puzzle_seats(stage)), Player(_("Partner"), GUEST_FACES[1]))
    notes = {PUZZLE.key: puzzle.id, HINTS.key: stage.store(PuzzleHints).taken(person, puzzle.id)}
    record = replace(puzzle.record, players=players[: puzzle.houses], notes=notes)
    return stage.games.preview(with_people(record, [person, GUEST][: puzzle.houses]))


def note_hint(stage: Stage, session: Session) -> None:
    session.notes[HINTS] += 1
    person = stage.store(Family).seated_in(session)[0]
    stage.store(PuzzleHints).note(person, session.notes[PUZZLE], session.notes[HINTS])


def draw_seat(canvas: Canvas, stage: Stage, game: str, seats: Sequence[Sitter], seat: int, box: Box) -> None:
    """A face, and a button that gives the seat to somebody else."""

    def sit(person: Person | None) -> None:
        stage.store(Company).sit(game, seats, seat, person.id if person else GUEST)

    player = players_in(stage, seats)[seat]
    canvas.picture(face_of(player, seat), Box(box.x, box.y, box.h, box.h))
    room = Box(box.x + box.h + 8, box.y, box.w - box.h - 8, box.h)
    pick = stage.opener(PersonPicker, sit)
    button(
        canvas,
        f"who:{seat}",
        room,
        pick,
        player.name,
        "person",
        spoken=_("Who is playing?"),
        value=player.name,
    )
