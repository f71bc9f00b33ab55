"""What every scene speaks through. While it is off, nothing is loaded and nothing is said."""

from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from game.speech.output import Output, PrismOutput

_ENDS_A_SENTENCE = ".!?:…"


class Speech:
    """`connect` opens the output, the first time that speech is switched on."""

    def __init__(self) -> None:
        self.connect: Callable[[], Output] = PrismOutput
        self.brief = True
        self.reader_found = False
        self._output: Output | None = None
        self._on = False

    @property
    def on(self) -> bool:
        return self._on

    @property
    def failed(self) -> bool:
        return self._on and self._output is not None and self._output.failed

    @property
    def talking(self) -> bool:
        return self._output is not None and self._output.talking

    def look_for_a_screen_reader(self) -> None:
        """In the background. `reader_found` tells what came of it."""

        def look() -> None:
            from game.speech.detection import screen_reader_is_running

            with suppress(OSError):
                self.reader_found = screen_reader_is_running()

        Thread(target=look, name="screen reader", daemon=True).start()

    def switch(self, on: bool) -> None:
        if on and (self._output is None or self._output.failed):
            self._output = self.connect()
        self._on = on

    def say(self, *sentences: str) -> None:
        """As one utterance, after what is being said. Empty ones are left out."""
        if self._on and self._output is not None and (text := joined(*sentences)):
            self._output.say(text)

    def cut(self) -> None:
        if self._on and self._output is not None:
            self._output.cut()

    def close(self) -> None:
        if self._output is not None:
            self._output.close()


def joined(*sentences: str) -> str:
    """Each ends in a stop, so that a voice pauses between them."""
    parts = (" ".join(sentence.split()) for sentence in sentences)
    return " ".join(part if part[-1] in _ENDS_A_SENTENCE else f"{part}." for part in parts if part)
