"""Where a language's clips and transcripts are, and how well they agree."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, NamedTuple

from game.i18n import _, language
from game.paths import SOUNDS
from game.voice.catalogue import SCRIPTS
from game.voice.lines import SpokenLine, lines_of
from game.voice.script import NUMBERS

LEAST_UNDERSTOOD = {"en": 0.97, "es": 0.97}
LEAST_OTHERWISE = 0.95
"""The share of all words that must be heard right. Of numbers and comparisons, every one must."""

_COMPARISONS = {
    "en": "bigger|biggest|smaller|smallest|taller|tallest|more|most|fewer|less|nearer|same|different",
    "de": "(grös|kleiner$|kleinst|näher|höher|höchst|meist|weniger|gleich|verschieden).*|mehr",
    "es": "mas|menos|(mayor|menor|igual|mism|diferent|distint).*",
}

# Spellings that no ear tells apart, as patterns of whole words or of letters.
_ENGLISH_TWINS = {"won": "one", "too?": "two", "for": "four", "peaking": "peeking", "bare": "bear"}
_ENGLISH_TWINS |= {"hurray": "hooray", "dear": "deer", "be": "bee", "flour": "flower"}
_SAME_SOUND = {
    "en": {f"^{spelling}$": word for spelling, word in _ENGLISH_TWINS.items()},
    "es": dict(zip("áéíóúv", "aeioub", strict=True))
    | {"(?<!c)h": "", "ll": "y", "z+|c(?=[ei])": "s", "^una$": "uno"},
    "de": {
        "ß": "ss",
        "ph|ff$|^v(?=ie?r)": "f",
        "sst": "st",
        "d$": "t",
        "ie(?=re?$)": "i",
        "^dass$": "das",
        "^wahl$": "wal",
        "^eine$": "eins",
    },
}
"""Whisper also writes "una" and "eine" as the figure 1."""

Table = dict[str, dict[str, Any]]


def spoken_words(text: str) -> list[str]:
    """A text without its case, punctuation and spelling of numbers."""
    figures = {str(figure): _(word) for figure, word in enumerate(NUMBERS)}
    words = [figures.get(word, word) for word in re.findall(r"[^\W\d]+|\d+", text.lower().replace("'", ""))]
    for spelling, same in _SAME_SOUND.get(language(), {}).items():
        words = [re.sub(spelling, same, word) for word in words]
    return words


class Slips(NamedTuple):
    """`words` were missed, changed or added; `vital` counts the numbers and comparisons among them."""

    vital: int
    words: int


def slips(words: str, heard: str) -> Slips:
    said, got = spoken_words(words), spoken_words(heard)
    numbers = "|".join(spoken_words(" ".join(map(_, NUMBERS))))
    vital = re.compile(f"{numbers}|{_COMPARISONS.get(language(), '')}")
    steps = SequenceMatcher(None, said, got, False).get_opcodes()
    pairs = [(said[start:end], got[first:last]) for _kind, start, end, first, last in steps]
    # Where one word ends and the next begins is a matter of spelling.
    wrong = [pair for pair in pairs if "".join(pair[0]) != "".join(pair[1])]
    vital_words = sum(bool(vital.fullmatch(word)) for pair in wrong for side in pair for word in side)
    return Slips(vital_words, sum(max(map(len, pair)) for pair in wrong))


class Score(NamedTuple):
    clips: int
    whole: int
    share: float
    vital: int

    @property
    def is_enough(self) -> bool:
        return self.has_enough_words and not self.vital

    @property
    def has_enough_words(self) -> bool:
        return self.share >= LEAST_UNDERSTOOD.get(language(), LEAST_OTHERWISE)

    def __str__(self) -> str:
        return (
            f"{self.share:.1%} of words; {self.whole} of {self.clips} clips word for word; "
            f"{self.vital} with a wrong number or comparison"
        )


def hearings(first: bool = False) -> Iterator[tuple[SpokenLine, str]]:
    """Each line with what was heard in its clip, or in its `first` take."""
    for script in SCRIPTS:
        transcripts = read_table(transcripts_path(script.name))
        for line in lines_of(script):
            entry = transcripts[line.name]
            yield line, entry["first" if first and "first" in entry else "heard"]


def score(heard: Iterable[tuple[SpokenLine, str]]) -> Score:
    marks = [(len(spoken_words(line.words)), slips(line.words, text)) for line, text in heard]
    share = 1 - sum(slip.words for _length, slip in marks) / sum(length for length, _slip in marks)
    whole = sum(not slip.words for _length, slip in marks)
    return Score(len(marks), whole, share, sum(slip.vital > 0 for _length, slip in marks))


def folder() -> Path:
    return SOUNDS / "voice" / language()


def clip_path(script: str, clip: str) -> Path:
    return folder() / script / f"{clip}.ogg"


def manifest_path(script: str) -> Path:
    return folder() / script / "manifest.json"


def transcripts_path(script: str) -> Path:
    return Path(__file__).with_name("transcripts") / language() / f"{script}.json"


def fingerprint(script: str, clip: str) -> str:
    return hashlib.sha256(clip_path(script, clip).read_bytes()).hexdigest()[:12]


def read_table(path: Path) -> Table:
    table: Table = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    return table


def write_table(path: Path, table: Table) -> None:
    """One clip a line, so that a new take is a one-line change."""
    rows = [f"{json.dumps(clip)}: {json.dumps(table[clip], ensure_ascii=False)}" for clip in sorted(table)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
