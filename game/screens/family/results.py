"""A profile's table of results: each game, and under it each opponent."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art.palette import CREAM, GOLD, GOOD, MUTED
from game.bots.personas import PERSONAS
from game.i18n import _
from game.rivals.rules import rival_named
from game.screens.common.faces import portrait_of
from game.storage.family import Family
from game.storage.profiles import Opponent, Profile, Results, WinCount
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around

PER_PAGE = 11
_HEIGHT, _COLUMN = 42, 124


class ResultRow(NamedTuple):
    """A game's line has no picture."""

    words: str
    picture: str
    results: Results


def lines_of(profile: Profile, family: Family) -> list[ResultRow]:
    """The most played first. A game whose opponents run over a page is named again on the next."""
    lines: list[ResultRow] = []
    for title, game in sorted(profile.games.items(), key=lambda item: -_played(item[1].total)):
        heading = ResultRow(_(title), "", game.total)
        if len(lines) % PER_PAGE == PER_PAGE - 1:
            lines.append(ResultRow("", "", Results()))
        lines.append(heading)
        for opponent, results in sorted(game.against.items(), key=lambda item: -_played(item[1])):
            if len(lines) % PER_PAGE == 0:
                lines.append(heading)
            lines.append(ResultRow(*_described(opponent, family), results))
    return lines


def spoken_row(row: ResultRow) -> str:
    """Empty for a row that only fills a page."""
    columns = ((_("Without help"), row.results.alone), (_("With undo or hints"), row.results.assisted))
    won = _("Won {won} of {played}")
    counts = [
        f"{title}: {won.format(won=wins.won, played=wins.played)}." for title, wins in columns if wins.played
    ]
    return " ".join([f"{row.words}.", *counts]) if counts else ""


def draw_results(canvas: Canvas, room: Box, lines: Sequence[ResultRow]) -> None:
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
        for column, wins in ((alone, line.results.alone), (assisted, line.results.assisted)):
            _draw_wins(canvas, Box(column.x, box.y, column.w, box.h), wins, column is alone)


def _draw_wins(canvas: Canvas, box: Box, wins: WinCount, bright: bool) -> None:
    if not wins.played:
        canvas.text("–", box, 18, MUTED)
        return
    words = _("{won} of {played}").format(won=wins.won, played=wins.played)
    canvas.text(words, Box(box.x, box.y + 1, box.w, 28), 18, CREAM if bright else MUTED, "bold")
    bar = around((box.centerx, box.bottom - 7), 84, 4)
    canvas.pill(MUTED, bar, 0.25)
    if wins.won:
        canvas.pill(GOOD, Box(bar.x, bar.y, max(4, bar.w * wins.won / wins.played), 4), 1 if bright else 0.6)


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
