"""The speech engines. Each language's catalogue names its engine and voice."""

import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

import numpy as np

from build.sound.signal import Signal
from game.i18n import language, pgettext

# Left to itself, Piper's English voice says "fave", "nain" and "HORE-ay".
_PHONEMES = {"en": {"five": "fˈɑːɪv", "nine": "nˈɑːɪn", "hooray": "hʊɹˈeɪ"}}


class Voice(Protocol):
    rate: int

    def say(self, sentence: str, take: int) -> Signal: ...


class Piper:
    """A model of rhasspy/piper-voices, by its path there. No two takes are the same."""

    # Slower than the model's own pace, for small listeners.
    PACE = 1.12

    def __init__(self, name: str) -> None:
        import onnxruntime
        from huggingface_hub import hf_hub_download
        from piper import PiperVoice

        model = hf_hub_download("rhasspy/piper-voices", name)
        self._voice = PiperVoice.load(model, hf_hub_download("rhasspy/piper-voices", name + ".json"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._voice.session = onnxruntime.InferenceSession(model, options)
        self.rate: int = self._voice.config.sample_rate

    def say(self, sentence: str, take: int) -> Signal:
        from piper import SynthesisConfig

        for word, phonemes in _PHONEMES.get(language(), {}).items():
            # The punctuation goes inside the brackets: after them, Piper reads out its name.
            sentence = re.sub(rf"\b{word}\b([.,!?]?)", rf"[[{phonemes}\1]]", sentence, flags=re.IGNORECASE)
        config = SynthesisConfig(length_scale=self.PACE, noise_scale=0.5, noise_w_scale=0.6)
        chunks = self._voice.synthesize(sentence, config)
        return np.concatenate([chunk.audio_float_array for chunk in chunks]).astype(np.float64)


class Pico:
    """A language of SVOX Pico's `pico2wave`. It has no randomness, so takes differ in pace and pitch."""

    TAKES = ((92, 100), (86, 104), (96, 97), (82, 100), (90, 107), (88, 95))
    rate = 16_000

    def __init__(self, name: str) -> None:
        self._name = name

    def say(self, sentence: str, take: int) -> Signal:
        import soundfile

        speed, pitch = self.TAKES[(take - 1) % len(self.TAKES)]
        # At its full volume Pico clips.
        marked = f'<volume level="60"><speed level="{speed}"><pitch level="{pitch}">{sentence}'
        with TemporaryDirectory() as folder:
            path = Path(folder) / "take.wav"
            subprocess.run(["pico2wave", "-l", self._name, "-w", path, marked], check=True)
            signal: Signal = soundfile.read(path)[0]
        return signal


def voice_name() -> str:
    # Translators: Your voice. "piper PATH" is a model of rhasspy/piper-voices; "pico fr-FR"
    # is a language of pico2wave. Its licence and its data must allow redistribution.
    return pgettext("the voice", "piper en/en_GB/cori/high/en_GB-cori-high.onnx")


def load_voice() -> Voice:
    engines: dict[str, type[Piper | Pico]] = {"piper": Piper, "pico": Pico}
    engine, _space, name = voice_name().partition(" ")
    if engine not in engines:
        raise SystemExit(f"The catalogue's voice is {voice_name()!r}: it must start with piper or pico.")
    return engines[engine](name)
