"""Measuring loudness, setting it, and writing Ogg files."""

from pathlib import Path

import numpy as np

from build.sound.signal import Signal, fade

PEAK = 10 ** (-2 / 20)
_WINDOW_SECONDS = 0.4
_OPUS_RATE = 24_000


def loudness(signal: Signal, rate: int) -> float:
    """The loudest 400 ms in LUFS, weighted close to ITU-R BS.1770's curve.

    Unlike the integrated figure, this means the same for a click and for a fanfare.
    """
    window = round(_WINDOW_SECONDS * rate)
    padded = np.pad(signal, window)
    squared = np.fft.rfftfreq(len(padded), 1 / rate) ** 2
    high_pass = squared / (squared + 38**2)
    shelf = np.sqrt((1 + 2.51 * (squared / 1680**2) ** 2) / (1 + (squared / 1680**2) ** 2))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * high_pass * shelf, len(padded)) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window) - 0.691)


def at_loudness(signal: Signal, rate: int, target: float) -> Signal:
    """Reach the target, rounding off any peak that would clip there."""
    for _ in range(4):
        signal = signal * 10 ** ((target - loudness(signal, rate)) / 20)
        knee = PEAK * 0.7
        excess = np.maximum(np.abs(signal) - knee, 0)
        signal = signal - np.sign(signal) * (excess - (PEAK - knee) * np.tanh(excess / (PEAK - knee)))
    return signal


def trimmed(signal: Signal, rate: int, floor: float = 0.003, margin: float = 0.005) -> Signal:
    """Without the silence at either end; `floor` is a share of the peak."""
    heard = np.flatnonzero(np.abs(signal) > floor * np.max(np.abs(signal)))
    spare = round(margin * rate)
    return fade(np.pad(signal, spare)[heard[0] : heard[-1] + 2 * spare], margin / 2, margin * 2, rate)


def write_ogg(path: Path, signal: Signal, rate: int, compression: float) -> None:
    import soundfile

    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", rate, 1, format="OGG", compression_level=compression) as file:
        # libsndfile's Vorbis encoder overflows its stack on one long write.
        for start in range(0, len(signal), rate):
            file.write(signal[start : start + rate])


def write_speech(path: Path, signal: Signal, rate: int) -> None:
    """Opus at about 20 kbit/s. Vorbis spends 3.5 KB on the header of each clip alone."""
    import soundfile
    from scipy.signal import resample_poly

    path.parent.mkdir(parents=True, exist_ok=True)
    speech = resample_poly(signal, _OPUS_RATE, rate)
    soundfile.write(path, speech, _OPUS_RATE, format="OGG", subtype="OPUS", compression_level=0.94)


def read_ogg(path: Path) -> tuple[Signal, int]:
    import soundfile

    signal, rate = soundfile.read(path)
    return signal, rate
