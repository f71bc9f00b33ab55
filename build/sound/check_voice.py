"""Transcribe the shipped clips with Whisper, which is not told the words. Exits 1 if any is misheard.

A clip whose file has not changed keeps its transcript; `--all` transcribes every one again.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from random import Random

import numpy as np

from build.sound import master, speech
from build.sound.signal import Signal
from game import i18n

MODEL = "openai/whisper-small"
RATE = 16_000
# Whisper takes as long over one clip as over its whole window of 30 s, so clips share a window.
WINDOW_SECONDS = 26
GAP_SECONDS = 0.7
WINDOWS_AT_ONCE = 6

Listener = Callable[[list[Signal]], list[str]]


def load_listener(name: str) -> Listener:
    import torch
    import transformers

    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    processor = transformers.WhisperProcessor.from_pretrained(name)
    model = transformers.WhisperForConditionalGeneration.from_pretrained(name, dtype=torch.float32)
    layers = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
    torch.ao.quantization.quantize_dynamic(model, layers, inplace=True)

    def listen(signals: list[Signal]) -> list[str]:
        features = processor(signals, sampling_rate=RATE, return_tensors="pt").input_features
        tokens = model.generate(features, language=i18n.language(), max_new_tokens=200)
        return list(processor.batch_decode(tokens, skip_special_tokens=True))

    return listen


def windows(clips: Sequence[str], manifest: speech.Table) -> Iterator[list[str]]:
    """Shuffled, so that a line cannot be guessed from its neighbours."""
    window: list[str] = []
    for clip in Random(len(clips)).sample(clips, len(clips)):
        if sum(manifest[other]["seconds"] + GAP_SECONDS for other in [*window, clip]) > WINDOW_SECONDS:
            yield window
            window = []
        window.append(clip)
    if window:
        yield window


def joined(script: str, clips: Sequence[str]) -> Signal:
    from scipy.signal import resample_poly

    recordings = (master.read_ogg(speech.clip_path(script, clip)) for clip in clips)
    margin = round(GAP_SECONDS * RATE / 2)
    return np.concatenate([np.pad(resample_poly(signal, RATE, rate), margin) for signal, rate in recordings])


def shared_out(heard: str, lines: Sequence[str]) -> list[str]:
    """Each heard word goes to the line that it lines up with, so a wrong or extra word fails that line."""
    owners = [index for index, line in enumerate(lines) for _word in speech.spoken_words(line)]
    said, words = speech.spoken_words(" ".join(lines)), speech.spoken_words(heard)
    shares: list[list[str]] = [[] for _line in lines]
    for _kind, start, end, first, last in SequenceMatcher(None, said, words, False).get_opcodes():
        for offset, word in enumerate(words[first:last]):
            shares[owners[max(0, min(start + offset, end - 1))]].append(word)
    return [" ".join(share) for share in shares]


def check(script: str, listen: Listener, afresh: bool, keep: bool) -> int:
    manifest = speech.read_table(speech.manifest_path(script))
    known = {} if afresh else speech.read_table(speech.transcripts_path(script))
    files = {clip: speech.fingerprint(script, clip) for clip in manifest}
    transcripts = {clip: entry for clip, entry in known.items() if entry["file"] == files.get(clip)}
    waiting = list(windows([clip for clip in manifest if clip not in transcripts], manifest))
    for first in range(0, max(1, len(waiting)), WINDOWS_AT_ONCE):
        batch = waiting[first : first + WINDOWS_AT_ONCE]
        texts = listen([joined(script, window) for window in batch]) if batch else []
        for window, text in zip(batch, texts, strict=True):
            shares = shared_out(text, [manifest[clip]["words"] for clip in window])
            for clip, heard in zip(window, shares, strict=True):
                transcripts[clip] = {"file": files[clip], "heard": heard}
        if keep:
            speech.write_table(speech.transcripts_path(script), transcripts)
    misheard = 0
    for clip, entry in manifest.items():
        if not speech.agrees(entry["words"], transcripts[clip]["heard"]):
            misheard += 1
            print(f"{script}/{clip}: {entry['words']!r} was heard as {transcripts[clip]['heard']!r}")
    print(
        f"{script}: {len(manifest) - misheard} of {len(manifest)} clips were heard word for word", flush=True
    )
    return misheard


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scripts", nargs="*", help="such as battle; all, if none is named")
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--second-opinion", metavar="MODEL", help="ask another Whisper, and keep nothing")
    parser.add_argument("--language", default=i18n.SOURCE_LANGUAGE, choices=i18n.languages())
    options = parser.parse_args()
    i18n.set_language(options.language)
    recorded = sorted(path.parent.name for path in speech.folder().glob("*/manifest.json"))
    if unknown := set(options.scripts) - set(recorded):
        parser.error(f"no script called {min(unknown)} has been recorded")
    listen, keep = load_listener(options.second_opinion or MODEL), not options.second_opinion
    misheard = [
        check(script, listen, options.all or not keep, keep) for script in options.scripts or recorded
    ]
    return 1 if any(misheard) else 0


if __name__ == "__main__":
    sys.exit(main())
