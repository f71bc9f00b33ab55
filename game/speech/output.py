"""The player's own screen reader, or else the system's voice, through Prism."""

import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Protocol

from game.i18n import language

if TYPE_CHECKING:
    from prism import Backend

_LETTERS_A_SECOND = 16  # For a screen reader that does not tell when it has finished.
_STARTING_SECONDS = 0.4  # A voice may say that it is silent for a moment after it was given its words.
_LOOK_EVERY = 0.05
_USUAL_ACCENTS = ("en-gb", "en-us", "de", "de-de", "es", "es-es")
_CUT, _CLOSE = "\0cut", "\0close"


class Output(Protocol):
    @property
    def failed(self) -> bool:
        """Whether it has turned out that there is nothing to speak through."""
        ...

    @property
    def talking(self) -> bool: ...

    def say(self, text: str) -> None:
        """After what is being said."""
        ...

    def cut(self) -> None:
        """Stop, and drop all that waits."""
        ...

    def close(self) -> None: ...


class PrismOutput:
    """All of Prism runs on one thread of its own: connecting can take seconds, and a call a whole frame."""

    def __init__(self) -> None:
        self.failed = False
        self._orders: SimpleQueue[str] = SimpleQueue()
        self._given = 0
        self._done = 0
        self._last_cut = 0
        self._sounding = False
        self._language = ""
        Thread(target=self._serve, name="speech", daemon=True).start()

    @property
    def talking(self) -> bool:
        return not self.failed and (self._sounding or self.waiting)

    @property
    def waiting(self) -> bool:
        """Whether some words have yet to be handed over."""
        return self._done < self._given

    def say(self, text: str) -> None:
        self._order(text.replace("\0", " "))

    def cut(self) -> None:
        self._last_cut = self._given + 1
        self._order(_CUT)

    def close(self) -> None:
        self._order(_CLOSE)

    def _order(self, order: str) -> None:
        self._given += 1
        self._orders.put(order)

    def _serve(self) -> None:
        try:
            import prism

            context = prism.Context()
            self._follow_orders(context.create_best())
        except Exception:  # No library, no voice, or a screen reader that has been closed.
            self.failed = True

    def _follow_orders(self, backend: "Backend") -> None:
        can = backend.features
        sure_until = 0.0
        while True:
            try:
                order = self._orders.get(timeout=_LOOK_EVERY if self._sounding else None)
            except Empty:
                still_due = time.perf_counter() < sure_until
                self._sounding = still_due or (can.supports_is_speaking and backend.speaking)
                continue
            if order == _CLOSE:
                return
            now = time.perf_counter()
            is_stale = self._done + 1 < self._last_cut
            if order == _CUT:
                self._sounding = False
                sure_until = now
                _stop(backend)
            elif not is_stale:
                self._choose_voice(backend)
                backend.output(order)
                self._sounding = True
                guessed_end = max(now, sure_until) + len(order) / _LETTERS_A_SECOND
                sure_until = now + _STARTING_SECONDS if can.supports_is_speaking else guessed_end
            self._done += 1

    def _choose_voice(self, backend: "Backend") -> None:
        """A screen reader has the voice that its user chose. The system's follows the game's language."""
        from prism import PrismError

        wanted = language()
        known = self._language
        self._language = wanted
        if wanted == known or not backend.features.supports_set_voice:
            return

        def tag_of(voice: int) -> str:
            return str(backend.get_voice_language(voice)).lower()

        with suppress(PrismError):  # A system that has been given no voice may not know its own.
            if tag_of(backend.voice).startswith(wanted):
                return
        with suppress(PrismError):
            fitting = [voice for voice in range(backend.voices_count) if tag_of(voice).startswith(wanted)]
            if fitting:
                backend.voice = max(fitting, key=lambda voice: tag_of(voice) in _USUAL_ACCENTS)


def _stop(backend: "Backend") -> None:
    from prism import PrismError

    with suppress(PrismError):  # Some count it as an error that they were already silent.
        backend.stop()
