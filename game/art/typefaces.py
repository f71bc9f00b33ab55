"""Which typeface sets which part of a line. The game's own three have only Latin and Cyrillic letters."""

import json
import re
from functools import cache, lru_cache
from typing import NamedTuple

from game.paths import SPRITES

FONTS = SPRITES / "fonts"
FILES = {"body": "Nunito-SemiBold.ttf", "bold": "Nunito-ExtraBold.ttf", "title": "Cinzel-Bold.ttf"}
LETTERS_FILE = FONTS / "noto" / "letters.json"
JOINERS = "\u200c\u200d"
"""They are not seen, but Persian and Indian names are shaped by them."""
STAND_IN = "\ufffd"
"""Drawn for a character that no typeface has."""


class Typeface(NamedTuple):
    file: str
    letters: str = ""
    script: str = ""
    right_to_left: bool = False

    def has(self, text: str) -> bool:
        return all(letter in self.letters for letter in text)


class TextRun(NamedTuple):
    text: str
    typeface: Typeface


@cache
def _typefaces() -> dict[str, Typeface]:
    return {face["file"]: Typeface(**face) for face in json.loads(LETTERS_FILE.read_bytes())}


def undrawable(text: str) -> str:
    return "".join(letter for letter in text if not any(face.has(letter) for face in _typefaces().values()))


@lru_cache(maxsize=2048)
def runs_of(line: str, face: str) -> tuple[TextRun, ...]:
    """From left to right, as the game's languages are written. A right-to-left name is one run."""
    own, bold = _typefaces()[FILES[face]], _typefaces()[FILES["bold"]]
    if not own.has(line) and face == "title":
        own = bold  # The title's capitals go with nothing else.
    if own.has(line):
        return (TextRun(line, own),)
    choices = [own, *(each for each in _typefaces().values() if each.file not in FILES.values())]
    runs: list[TextRun] = []
    for word in re.findall(r"[^ ]+| +", line):
        for run in _runs_in_word(word, choices):
            _append(runs, run)
    return tuple(runs)


def _runs_in_word(word: str, choices: list[Typeface]) -> list[TextRun]:
    """One typeface for the whole word where that can be, so that a single rare letter does not stand out."""
    if whole := next((face for face in choices if face.has(word)), None):
        return [TextRun(word, whole)]
    runs: list[TextRun] = []
    for letter in word:
        faces = [run.typeface for run in runs[-1:]] + choices
        shown = letter if any(face.has(letter) for face in faces) else STAND_IN
        _append(runs, TextRun(shown, next(face for face in faces if face.has(shown))))
    return runs


def _append(runs: list[TextRun], run: TextRun) -> None:
    """The words of a right-to-left name become one run, or they would be in the wrong order."""
    if runs and runs[-1].typeface is run.typeface:
        runs[-1] = TextRun(runs[-1].text + run.text, run.typeface)
    elif (
        run.typeface.right_to_left
        and len(runs) > 1
        and runs[-2].typeface is run.typeface
        and _links(runs[-1])
    ):
        runs[-2:] = [TextRun(runs[-2].text + runs[-1].text + run.text, run.typeface)]
    else:
        runs.append(run)


def _links(run: TextRun) -> bool:
    return run.text in (" ", "-")
