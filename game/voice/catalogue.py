"""The scripts that are recorded and shipped."""

from collections.abc import Iterator

from game.voice.animal_home import HOME_LINES
from game.voice.battle import BATTLE_LINES
from game.voice.cardboard import CARDBOARD_LINES
from game.voice.evening import EVENING_LINES
from game.voice.lines import SpokenLine, lines_of
from game.voice.little import LITTLE_LINES
from game.voice.shared import SHARED_LINES
from game.voice.trail import TRAIL_LINES

SCRIPTS = (SHARED_LINES, BATTLE_LINES, TRAIL_LINES, LITTLE_LINES, HOME_LINES, EVENING_LINES, CARDBOARD_LINES)


def every_line() -> Iterator[SpokenLine]:
    for script in SCRIPTS:
        yield from lines_of(script)
