"""A profile's table of results: each game, and under it each opponent."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art.palette import CREAM, GOLD, GOOD, MUTED
from game.bots.personas import PERSONAS
from game.i18n import _
from game.rivals.ladder import rival_named
from game.screens.family.picker import portrait_of
from game.storage.family import Family
from game.storage.profiles import Opponent, Profile, Results, Tally
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around

PER_PAGE = 11
_HEIGHT, _COLUMN = 42, 124


class Line(NamedTuple):
    """A game's line has no picture."""

    words: str
    picture: str
    results: Results


def lines_of(profile: Profile, family: Family) -> list[Line]:
    """The most played first. A game whose opponents run over a page is named again on the next."""
    lines: list[Line] = []
    for title, game in sorted(profile.games.items(), key=lambda item: -_played(item[1].total)):
        heading = Line(_(title), "", game.total)
        if len(lines) % PER_PAGE == PER_PAGE - 1:
            lines.append(Line("", "", Results()))
        lines.append(heading)
        for opponent, results in sorted(game.against.items(), key=lambda item: -_played(item[1])):
            if len(lines) % PER_PAGE == 0:
                lines.append(heading)
            lines.append(Line(*_described(opponent, family), results))
    return lines


def draw_results(canvas: Canvas, room: Box, lines: Sequence[Line]) -> None:
    alone, assisted = (Box(room.right - _COLUMN * place, room.y, _COLUMN - 6, 44) for place in (2, 1))
    canvas.text(_("Games won"), Box(room.x, room.y, alone.x - room.x, 44), 24, GOLD, "title", "left")
    canvas.text(_("Without help"), alone, 16, MUTED)
    canvas.text(_("With undo or hints"), assisted, 16, MUTED)
    for number, line in enumerate(lines):
        if not line.words:
            continue
        box = Box(room.x, room.y + 50 + _HEIGHT * number, room.w, _HEIGHT - 3)
        indent = 56 if line.picture else 12
        name = Box(box.x + indent, box.y, alone.x - box.x - indent, box.h)
        if line.picture:
            canvas.picture(line.picture, around((box.x + 30, box.centery), 34))
            canvas.text(line.words, name, 18, CREAM, align="left")
        else:
            canvas.panel("well", box)
            canvas.text(line.words, name, 20, GOLD, "bold", "left")
        for column, tally in ((alone, line.results.alone), (assisted, line.results.assisted)):
            _draw_tally(canvas, Box(column.x, box.y, column.w, box.h), tally, column is alone)


def _draw_tally(canvas: Canvas, box: Box, tally: Tally, bright: bool) -> None:
    if not tally.played:
        canvas.text("–", box, 18, MUTED)
        return
    words = _("{won} of {played}").format(won=tally.won, played=tally.played)
    canvas.text(words, Box(box.x, box.y + 1, box.w, 28), 18, CREAM if bright else MUTED, "bold")
    bar = around((box.centerx, box.bottom - 7), 84, 4)
    canvas.pill(MUTED, bar, 0.25)
    if tally.won:
        canvas.pill(
            GOOD, Box(bar.x, bar.y, max(4, bar.w * tally.won / tally.played), 4), 1 if bright else 0.6
        )


def _played(results: Results) -> int:
    return results.alone.played + results.assisted.played


def _described(opponent: Opponent, family: Family) -> tuple[str, str]:
    """A name and a picture."""
    if opponent.kind == "guild":
        rival = rival_named(str(opponent.key))
        return (_(rival.name), rival.crest) if rival else (_("The Guild"), "avatars/guild")
    if opponent.kind == "bot":
        bot = PERSONAS.get(str(opponent.key))
        return (bot.name, f"avatars/{bot.avatar}") if bot else (_("Computer"), "icons/robot")
    person = family.get(int(opponent.key))
    return (person.title, portrait_of(person)) if person else (_("Others"), "icons/person")
