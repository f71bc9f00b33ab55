"""The family's first tries at one daily deal, side by side."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.art.palette import CREAM, GOOD, MUTED
from game.i18n import _, ngettext
from game.screens.common.faces import draw_portrait
from game.storage.entries import Entry
from game.storage.family import Family
from game.storage.people import Person
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row, inset
from game.ui.stage import Stage

_MOST_SHOWN = 5


class FirstTry(NamedTuple):
    person: Person
    game: Entry


def first_tries(stage: Stage, games: Iterable[Entry]) -> list[FirstTry]:
    """The best first: wins by their rounds, and then losses by their points."""
    family = stage.store(Family)
    tries = dict[int, FirstTry]()
    for game in sorted((game for game in games if game.over), key=lambda game: game.begun):
        for person in filter(None, map(family.get, family.ids_of(game))):
            tries.setdefault(person.id, FirstTry(person, game))

    def rank(first: FirstTry) -> tuple[bool, int, bool]:
        game = first.game
        return not game.won, game.rounds if game.won else -sum(game.scores[:-1]), game.assisted

    return sorted(tries.values(), key=rank)


def draw_family_results(canvas: Canvas, box: Box, tries: Sequence[FirstTry]) -> None:
    canvas.panel("well", box)
    if not tries:
        canvas.text(_("The family's results will stand here, side by side."), inset(box, 30, 10), 19, MUTED)
        return
    shown = tries[:_MOST_SHOWN]
    width = min(150, (box.w - 12) / len(shown))
    for (person, game), cell in zip(shown, centred_row(box.center, len(shown), width, box.h, 0), strict=True):
        rounds = ngettext("{count} round", "{count} rounds", game.rounds).format(count=game.rounds)
        result = rounds if game.won else _("Lost")
        helped = _("With help") if game.assisted else ""
        line = Box(cell.x + 2, cell.y + 66, cell.w - 4, 24)
        draw_portrait(canvas, person, around((cell.centerx, cell.y + 37), 54))
        canvas.name(person.title, line, 17, CREAM, "centre")
        canvas.text(result, line.move(0, 24), 18, GOOD if game.won else MUTED, "bold")
        canvas.text(helped, line.move(0, 47), 15, MUTED)
