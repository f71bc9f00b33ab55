"""Typing a short text, on the keyboard or on keys drawn on the screen."""

from collections.abc import Callable
from functools import partial
from unicodedata import normalize

import pygame

from game.art.palette import INK, INK_SOFT, WARN
from game.art.typefaces import JOINERS, STAND_IN, undrawable
from game.errors import RecordError
from game.i18n import _, pgettext
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, centred_row, inset
from game.ui.stage import Stage
from game.ui.widgets import button


def _key_rows() -> list[str]:
    # Translators: The rows of keys on the screen: up to five, of up to eleven keys, with all of A to Z.
    return pgettext("keys", "1234567890 QWERTYUIOP ASDFGHJKL ZXCVBNM-").split()


class TextEntry(Dialog):
    """`accept` gets the text, and may refuse it with a RecordError, whose message is shown."""

    typing = True
    tells_its_news = True

    def __init__(self, stage: Stage, title: str, old: str, limit: int, accept: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._title = title
        self._old = old
        self._limit = limit
        self._accept = accept
        self.text = self._problem = ""

    def type_text(self, text: str) -> None:
        """After the real keyboard, Enter means Done, wherever the focus was."""
        self.focus.rest()
        self._add(text)

    def key(self, name: str) -> bool:
        if name == "return" and not self.focus.visible:
            self._done()
        elif name == "backspace":
            self.focus.rest()
            self._erase()
        elif name == "paste":
            self._paste()
        else:
            return name == "space"
        return True

    def _add(self, text: str) -> None:
        longer = normalize(
            "NFC", self.text + "".join(letter for letter in text if letter.isprintable() or letter in JOINERS)
        )
        self.text = longer[: self._limit]
        too_long = _("That is the limit: {count} characters.").format(count=self._limit)
        self._problem = too_long if len(longer) > self._limit else self._undrawable()
        self.stage.speech.say(text if text.strip() else _("Space"), self._problem)

    def _undrawable(self) -> str:
        """It is only a warning: a name is never refused for its letters."""
        words = _("The game cannot draw one of these characters. It is kept, and shown as {sign}.")
        return words.format(sign=STAND_IN) if undrawable(self.text) else ""

    def _paste(self) -> None:
        try:
            self.type_text(" ".join(pygame.scrap.get_text()[:1000].split()))
        except UnicodeDecodeError:
            self._problem = _("Nothing can be pasted: what was copied is not Unicode text.")
        except pygame.error as error:
            self._problem = _("Nothing can be pasted: {cause}").format(cause=error)
        else:
            return
        self.stage.speech.say(self._problem)

    def introduction(self) -> list[str]:
        return [self._old, _("Type it, and press Enter.")]

    def describe(self) -> list[str]:
        """Without the keys, which are only for a finger."""
        return [line for line in (self.text or self._old, self._problem) if line]

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 860, 590, self._title)
        field = Box(room.x, room.y, room.w, 66)
        canvas.panel("parchment", field)
        shown, ink = (self.text + "|", INK) if self.text or not self._old else (self._old, INK_SOFT)
        canvas.text(shown, inset(field, 16, 6), 30, ink, "bold")
        canvas.text(self._problem, Box(room.x, field.bottom + 4, room.w, 34), 19, WARN)
        rows = _key_rows()
        across = min(80, 800 // max(map(len, rows)))
        down = 296 // len(rows)
        for index, letters in enumerate(rows):
            middle = (room.centerx, room.y + 105 + (index + 0.5) * down)
            keys = centred_row(middle, len(letters), across - 8, down - 8, 8)
            for letter, box in zip(letters, keys, strict=True):
                button(canvas, f"key:{letter}", box, partial(self._tap_letter, letter), letter, size=26)
        erase, space, done = centred_row((room.centerx, room.bottom - 32), 3, 258, 62, 9)
        button(canvas, "erase", erase, self._erase, _("Erase"), "back")
        button(canvas, "space", space, partial(self._add, " "), _("Space"))
        button(canvas, "done", done, self._done, _("Done"), "check", "primary", glows=True)

    def _tap_letter(self, letter: str) -> None:
        self._add(letter if self.text[-1:] in ("", " ", "-") else letter.lower())

    def _erase(self) -> None:
        whole = self.text or self._old
        if whole:
            self.stage.speech.say(_("{text} erased.").format(text=whole[-1]))
        self.text = whole[:-1]
        self._old = ""
        self._problem = self._undrawable()

    def _done(self) -> None:
        try:
            self._accept(self.text or self._old)
        except RecordError as refusal:
            self._problem = str(refusal)
            self.stage.speech.say(self._problem)
            self.sound("refuse")
        else:
            self.stage.pop()
