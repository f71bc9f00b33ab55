"""Hearing clips with Whisper, which is told their language and not their words."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from build.sound import master, speech
from build.sound.signal import Signal
from game.i18n import language

MODEL = "openai/whisper-base"
RATE = 16_000
# Whisper takes as long over one clip as over its whole window of 30 s, so clips share a window.
WINDOW_SECONDS = 25
GAP_SECONDS = 0.7
WINDOWS_AT_ONCE = 8


@cache
def _whisper() -> tuple[Any, Any]:
    import torch
    import transformers

    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    model = transformers.WhisperForConditionalGeneration.from_pretrained(MODEL, dtype=torch.float32)
    return transformers.WhisperProcessor.from_pretrained(MODEL), model


def _transcribed(signals: list[Signal]) -> list[str]:
    processor, model = _whisper()
    features = processor(signals, sampling_rate=RATE, return_tensors="pt").input_features
    tokens = model.generate(features, language=language(), max_new_tokens=160)
    return list(processor.batch_decode(tokens, skip_special_tokens=True))


def _padded(path: Path) -> Signal:
    from scipy.signal import resample_poly

    signal, rate = master.read_ogg(path)
    return np.pad(resample_poly(signal, RATE, rate), round(GAP_SECONDS * RATE / 2))


def _windows(signals: Mapping[Path, Signal]) -> Iterator[list[Path]]:
    """Shuffled, so that a line cannot be guessed from its neighbours."""
    window: list[Path] = []
    for clip in Random(len(signals)).sample(list(signals), len(signals)):
        if window and sum(len(signals[other]) for other in [*window, clip]) > WINDOW_SECONDS * RATE:
            yield window
            window = []
        window.append(clip)
    if window:
        yield window


def shared_out(heard: str, lines: Sequence[str]) -> list[str]:
    """Each heard word goes to the line that it lines up with, so a wrong or extra word fails that line."""
    owners = [index for index, line in enumerate(lines) for _word in speech.spoken_words(line)]
    said, words = speech.spoken_words(" ".join(lines)), speech.spoken_words(heard)
    shares: list[list[str]] = [[] for _line in lines]
    for _kind, start, end, first, last in SequenceMatcher(None, said, words, False).get_opcodes():
        for offset, word in enumerate(words[first:last]):
            shares[owners[max(0, min(start + offset, end - 1))]].append(word)
    return [" ".join(share) for share in shares]


def hear(clips: Mapping[Path, str]) -> dict[Path, str]:
    """What is heard in each file. Its words serve only to tell, afterwards, where one clip ends."""
    signals = {path: _padded(path) for path in clips}
    windows = list(_windows(signals))
    heard: dict[Path, str] = {}
    for first in range(0, len(windows), WINDOWS_AT_ONCE):
        batch = windows[first : first + WINDOWS_AT_ONCE]
        texts = _transcribed([np.concatenate([signals[path] for path in window]) for window in batch])
        for window, text in zip(batch, texts, strict=True):
            heard |= dict(zip(window, shared_out(text, [clips[path] for path in window]), strict=True))
    return heard
