"""Says one line at a time, and knows from the manifest when it ends, with or without a sound device."""

import json
from functools import cache
from pathlib import Path
from typing import Protocol

from game.voice.lines import SpokenLine, line_of, recordings
from game.voice.script import Blank, VoiceScript
from game.voice.shared import SHARED_LINES

BREATH = 0.1
_LETTERS_A_SECOND = 14


class Speaker(Protocol):
    voice_held: bool

    def speak(self, clip: str) -> None: ...

    def hush(self) -> None: ...


def duration(line: SpokenLine) -> float:
    """A line that is not recorded yet is silent, and its caption stays for as long as saying it takes."""
    return _durations(recordings() / line.script.name).get(line.name, len(line.words) / _LETTERS_A_SECOND)


@cache
def _durations(folder: Path) -> dict[str, float]:
    file = folder / "manifest.json"
    manifest = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return {name: entry["seconds"] for name, entry in manifest.items()}


class Narrator:
    """Says the cues of its scripts and the shared ones. Only the latest line waits, with its sequels.

    `line` is being said, or was the last one, whose caption stays up. A cue's variants take turns, from
    `first_variant` on, so that one game need not sound like the last.
    """

    def __init__(self, speaker: Speaker, *scripts: VoiceScript, first_variant: int = 0) -> None:
        self.line: SpokenLine | None = None
        self.seconds_left = 0.0
        self.first_variant = first_variant
        self._speaker = speaker
        self._scripts = (*scripts, SHARED_LINES)
        self._times_said: dict[str, int] = {}
        self._waiting: list[SpokenLine] = []

    @property
    def busy(self) -> bool:
        return self.seconds_left > 0

    def say(self, cue: str, **blanks: Blank) -> None:
        """After the line that is being said."""
        self._waiting = []
        self.then(cue, **blanks)

    def then(self, cue: str, **blanks: Blank) -> None:
        """A sequel to all that is being said or waits, such as a question's number."""
        script = next(script for script in self._scripts if cue in script.cues)
        said = self._times_said.get(cue, 0)
        self._times_said[cue] = said + 1
        line = line_of(script, cue, (self.first_variant + said) % len(script.cues[cue]), blanks)
        if self.busy:
            self._waiting.append(line)
        else:
            self._begin(line)

    def cut_in(self, cue: str, **blanks: Blank) -> None:
        """At once, for a line that answers a tap and would be wrong if it came late."""
        self.seconds_left = 0.0
        self.say(cue, **blanks)

    def remark(self, cue: str, **blanks: Blank) -> None:
        """Only if nothing else is being said."""
        if not self.busy:
            self.say(cue, **blanks)

    def again(self) -> None:
        """The last line once more, if it has ended."""
        if not self.busy and self.line is not None:
            self._begin(self.line)

    def drop_waiting(self) -> None:
        self._waiting = []

    def update(self, seconds: float) -> None:
        if not self.busy or self._speaker.voice_held:
            return
        self.seconds_left -= seconds
        if self.busy:
            return
        if self._waiting:
            self._begin(self._waiting.pop(0))
        else:
            self._speaker.hush()

    def pause(self) -> None:
        self._speaker.hush()

    def resume(self) -> None:
        """Say again, from its start, a line that `pause` broke off."""
        if self.busy and self.line is not None:
            self._begin(self.line)

    def stop(self) -> None:
        self._waiting = []
        self.seconds_left = 0.0
        self._speaker.hush()

    def _begin(self, line: SpokenLine) -> None:
        self.line = line
        self.seconds_left = duration(line) + BREATH
        self._speaker.speak(line.clip)
