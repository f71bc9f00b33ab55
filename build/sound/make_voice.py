"""Record each line that is new, re-worded, or that `check_voice.py` misheard."""

import argparse
import re

import numpy as np

from build.sound import master, speech
from build.sound.signal import Signal
from build.sound.voices import Voice, load_voice
from game import i18n
from game.voice.catalogue import SCRIPTS
from game.voice.lines import lines_of
from game.voice.script import VoiceScript

LOUDNESS = -18.0
SENTENCE_GAP = 0.22


def record(voice: Voice, words: str, beat: float | None, take: int) -> Signal:
    """With a `beat`, each sentence starts that many seconds after the one before."""
    parts, rate = [], voice.rate
    for sentence in re.split(r"(?<=[.!?]) ", words):
        part = master.trimmed(voice.say(sentence, take), rate, floor=0.008, margin=0.04)
        gap = round(beat * rate) - len(part) if beat else round(SENTENCE_GAP * rate)
        parts += [part, np.zeros(max(gap, 0))]
    return master.at_loudness(np.concatenate(parts[:-1]), rate, LOUDNESS)


def record_script(voice: Voice, script: VoiceScript) -> None:
    name, lines = script.name, {line.name: line for line in lines_of(script)}
    known = speech.read_table(speech.manifest_path(name))
    manifest = {clip: entry for clip, entry in known.items() if clip in lines}
    transcripts = speech.read_table(speech.transcripts_path(name))
    for path in (speech.folder() / name).glob("*.ogg"):
        if path.stem not in lines:
            path.unlink()

    def is_misheard(clip: str) -> bool:
        transcript = transcripts.get(clip, {})
        is_current = transcript.get("file") == speech.fingerprint(name, clip)
        return is_current and not speech.agrees(lines[clip].words, transcript["heard"])

    for clip, line in lines.items():
        path = speech.clip_path(name, clip)
        is_recorded = path.exists() and manifest.get(clip, {}).get("words") == line.words
        if is_recorded and not is_misheard(clip):
            continue
        take = manifest[clip]["take"] + 1 if is_recorded else 1
        signal = record(voice, line.words, script.beats.get(line.cue), take)
        master.write_speech(path, signal, voice.rate)
        manifest[clip] = {"seconds": round(len(signal) / voice.rate, 2), "take": take, "words": line.words}
        print(f"{line.clip}: take {take}", flush=True)
    speech.write_table(speech.manifest_path(name), manifest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scripts", nargs="*", help="such as battle; all, if none is named")
    parser.add_argument("--language", default=i18n.SOURCE_LANGUAGE, choices=i18n.languages())
    options = parser.parse_args()
    i18n.set_language(options.language)
    wanted = options.scripts
    if unknown := set(wanted) - {script.name for script in SCRIPTS}:
        parser.error(f"no script is called {min(unknown)}")
    voice = load_voice()
    for script in SCRIPTS:
        if script.name in wanted or not wanted:
            record_script(voice, script)


if __name__ == "__main__":
    main()
