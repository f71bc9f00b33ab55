"""Every line that a script can say: each variant of a cue, with each way of filling its blanks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from game.i18n import SOURCE_LANGUAGE, _, language
from game.paths import SOUNDS
from game.voice.script import GEM, GEMS, NUMBERS, Blank, VoiceScript
from game.words.animals import ANIMALS

_NUMBERS = dict(enumerate(NUMBERS))
_WORDS: dict[str, Mapping[Any, str]] = {
    "animal": ANIMALS,
    "gem": dict(enumerate(GEM)),
    "gems": dict(enumerate(GEMS)),
}


def recordings(code: str = "") -> Path:
    """The folder of a language, by default the one that is spoken. Each script has a folder in it."""
    own = SOUNDS / "voice" / (code or language())
    return own if own.is_dir() else own.with_name(SOURCE_LANGUAGE)


class SpokenLine(NamedTuple):
    script: VoiceScript
    cue: str
    variant: int
    blanks: Mapping[str, Blank]

    @property
    def name(self) -> str:
        """Such as `bigger-3-1-a`."""
        filled = [str(self.blanks[name]) for name in sorted(self.blanks)]
        return "-".join([self.cue, *filled, chr(ord("a") + self.variant)])

    @property
    def clip(self) -> str:
        return f"{self.script.name}/{self.name}"

    @property
    def words(self) -> str:
        """The caption, and what the recording says."""
        return _sentence(_(self._template), {name: _(word) for name, word in self._fillers.items()})

    @property
    def _template(self) -> str:
        return self.script.cues[self.cue][self.variant]

    @property
    def _fillers(self) -> dict[str, str]:
        return {name: _WORDS.get(name, _NUMBERS)[value] for name, value in self.blanks.items()}


def blanks_in(template: str) -> list[str]:
    return sorted({name for _text, name, _format, _conversion in Formatter().parse(template) if name})


def line_of(script: VoiceScript, cue: str, variant: int, blanks: Mapping[str, Blank]) -> SpokenLine:
    """A variant need not use all the blanks of its cue."""
    return SpokenLine(
        script, cue, variant, {name: blanks[name] for name in blanks_in(script.cues[cue][variant])}
    )


def lines_of(script: VoiceScript) -> Iterator[SpokenLine]:
    for cue, variants in script.cues.items():
        for variant, template in enumerate(variants):
            fillings = script.fillings.get(cue) or _every_filling(blanks_in(template))
            lines = (line_of(script, cue, variant, blanks) for blanks in fillings)
            yield from {line.name: line for line in lines}.values()


def _every_filling(names: Sequence[str]) -> list[Mapping[str, Blank]]:
    return [dict(zip(names, values, strict=True)) for values in product(*(_WORDS[name] for name in names))]


def _sentence(template: str, words: Mapping[str, str]) -> str:
    """The first letter may come from a blank, and may follow a "¡"."""
    return re.sub(r"\w", lambda first: first[0].upper(), template.format_map(words), count=1)
