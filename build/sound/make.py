"""Synthesize the effects and the music into `sounds/`, and print what the written files measure."""

import zlib
from pathlib import Path

import numpy as np

from build.sound import effects, master, music
from build.sound.motifs import MOTIFS
from build.sound.signal import RATE, Random, Signal

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"


def seeded(name: str) -> Random:
    """Each sound has its own seed, so that changing one leaves the others as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def publish(path: Path, signal: Signal, loudness: float, compression: float) -> None:
    master.write_ogg(path, master.at_loudness(signal, RATE, loudness), RATE, compression)
    decoded, rate = master.read_ogg(path)
    print(
        f"{path.stem:10} {len(decoded) / rate:6.2f} s {master.loudness(decoded, rate):6.1f} LUFS"
        f"  peak {20 * np.log10(np.max(np.abs(decoded))):5.1f} dB {path.stat().st_size / 1000:6.1f} kB"
    )


def main() -> None:
    for name, recipe in (effects.RECIPES | MOTIFS).items():
        signal = master.trimmed(recipe(seeded(name)), RATE)
        loudness = effects.LOUDNESS - effects.SOFTER.get(name, 0)
        publish(SOUNDS / "effects" / f"{name}.ogg", signal, loudness, compression=0.5)
    publish(SOUNDS / "music.ogg", music.air(seeded("music")), music.LOUDNESS, compression=0.6)


if __name__ == "__main__":
    main()
