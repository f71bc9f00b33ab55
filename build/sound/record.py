"""Record the lines that are new or re-worded, have Whisper hear them, and take misheard ones again.

Exits 1 if a language is understood less well than it must be.
"""

import argparse
import re
import shutil
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from build.sound import master, speech
from build.sound.listener import hear
from build.sound.signal import Signal
from build.sound.voices import load_voice, voice_name
from game import i18n
from game.voice.catalogue import SCRIPTS
from game.voice.lines import SpokenLine, lines_of
from game.voice.script import VoiceScript

LOUDNESS = -18.0
SENTENCE_GAP = 0.22
TAKES = 3
TAKES_FOR_A_NUMBER = 10


@cache
def _sentence(name: str, sentence: str, take: int) -> Signal:
    voice = load_voice(name)
    return master.trimmed(voice.say(sentence, take), voice.rate, floor=0.008, margin=0.04)


def record(line: SpokenLine, take: int, path: Path) -> dict[str, object]:
    """Write a clip, and return its entry in the manifest."""
    parts = []
    rate = load_voice(voice_name()).rate
    beat = line.script.beats.get(line.cue)
    for sentence in re.split(r"(?<=[.!?]) ", line.words):
        part = _sentence(voice_name(), sentence, take)
        gap = round(beat * rate) - len(part) if beat else round(SENTENCE_GAP * rate)
        parts += [part, np.zeros(max(gap, 0))]
    signal = master.at_loudness(np.concatenate(parts[:-1]), rate, LOUDNESS)
    master.write_speech(path, signal, rate)
    return {"seconds": round(len(signal) / rate, 2), "take": take, "words": line.words}


class Recordings:
    """One script's clips in the present language, with their manifest and transcripts."""

    def __init__(self, script: VoiceScript) -> None:
        self.name = script.name
        self.lines = {line.name: line for line in lines_of(script)}
        self.manifest = self._read(speech.manifest_path(self.name))
        self.transcripts = self._read(speech.transcripts_path(self.name))

    def _read(self, path: Path) -> speech.Table:
        return {clip: entry for clip, entry in speech.read_table(path).items() if clip in self.lines}

    def _path(self, clip: str) -> Path:
        return speech.clip_path(self.name, clip)

    def _save(self) -> None:
        speech.write_table(speech.manifest_path(self.name), self.manifest)
        speech.write_table(speech.transcripts_path(self.name), self.transcripts)

    def record_new(self) -> None:
        for path in (speech.folder() / self.name).glob("*.ogg"):
            if path.stem not in self.lines:
                path.unlink()
        for clip, line in self.lines.items():
            if not self._path(clip).exists() or self.manifest.get(clip, {}).get("words") != line.words:
                self.manifest[clip] = record(line, 1, self._path(clip))
                self._save()

    def hear_new(self) -> None:
        files = {clip: speech.fingerprint(self.name, clip) for clip in self.lines}
        new = [clip for clip in files if self.transcripts.get(clip, {}).get("file") != files[clip]]
        heard = hear({self._path(clip): self.lines[clip].words for clip in new})
        for clip in new:
            self.transcripts[clip] = {"file": files[clip], "heard": heard[self._path(clip)]}
        self._save()

    def retake(self, any_slip: bool) -> bool:
        """One more take for a misheard number or comparison, or for `any_slip`. False if none was due."""
        with TemporaryDirectory() as folder:
            due = {Path(folder) / f"{clip}.ogg": clip for clip in self.lines if self._is_due(clip, any_slip)}
            takes = {
                path: record(self.lines[clip], self._takes(clip) + 1, path) for path, clip in due.items()
            }
            for path, heard in hear({path: self.lines[clip].words for path, clip in due.items()}).items():
                clip = due[path]
                words = self.lines[due[path]].words
                transcript = self.transcripts[clip]
                transcript |= {"first": transcript.get("first", transcript["heard"])}
                transcript["takes"] = takes[path]["take"]
                if speech.slips(words, heard) < speech.slips(words, transcript["heard"]):
                    shutil.copyfile(path, self._path(clip))
                    self.manifest[clip] = takes[path]
                    transcript |= {"file": speech.fingerprint(self.name, clip), "heard": heard}
        self._save()
        return bool(due)

    def _takes(self, clip: str) -> int:
        return int(self.transcripts[clip].get("takes", 1))

    def _is_due(self, clip: str, any_slip: bool) -> bool:
        slips = speech.slips(self.lines[clip].words, self.transcripts[clip]["heard"])
        return self._takes(clip) < (
            TAKES_FOR_A_NUMBER if slips.vital else TAKES if slips.words and any_slip else 0
        )


def refresh(language: str, verbose: bool = False) -> bool:
    """Whether the language is understood well enough."""
    i18n.set_language(language)
    scripts = [Recordings(script) for script in SCRIPTS]
    for recordings in scripts:
        recordings.record_new()
        recordings.hear_new()
    while any(each.retake(not speech.score(speech.hearings()).has_enough_words) for each in scripts):
        print(f"{language}: {speech.score(speech.hearings())}", flush=True)
    for line, heard in speech.hearings():
        slips = speech.slips(line.words, heard)
        if slips.vital or (verbose and slips.words):
            print(f"{'Reword ' if slips.vital else ''}{line.clip}: {line.words!r} was heard as {heard!r}")
    shipped = speech.score(speech.hearings())
    print(f"{language}, first takes: {speech.score(speech.hearings(first=True))}")
    print(f"{language}, as shipped: {shipped}", flush=True)
    return shipped.is_enough


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=i18n.languages(), help="such as de (default: all)")
    parser.add_argument("--verbose", action="store_true", help="list every clip with a misheard word")
    options = parser.parse_args()
    if unknown := set(options.languages) - set(i18n.languages()):
        parser.error(f"there is no catalogue for {min(unknown)}")
    understood = [refresh(language, options.verbose) for language in options.languages]
    return 0 if all(understood) else 1


if __name__ == "__main__":
    sys.exit(main())
