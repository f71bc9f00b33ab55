"""Models of the things on the table, and of the instruments that play over it."""

import numpy as np

from build.sound.signal import Random, Signal, fade, mix, modes, noise, pitch, seconds

# The modes of a free disc, relative to its lowest.
_DISC = (1.0, 1.73, 2.33, 3.91)


def clack(random: Random) -> Signal:
    """One clay chip meeting another: a stiff, heavily damped disc, and the table under it."""
    lowest = random.uniform(2100, 2800)
    disc = [
        (lowest * ratio, random.uniform(0.6, 1) / ratio, random.uniform(0.006, 0.010) / ratio**0.5)
        for ratio in _DISC
    ]
    body = modes([*disc, (random.uniform(700, 900), 0.5, 0.008), (210, 0.45, 0.022)], 0.12, rise=0.0003)
    contact = noise(random, 0.012, 1500, 8000) * np.exp(-seconds(0.012) / 0.002)
    return mix([(0, body), (0, 0.25 * contact)])


def dropped_chip(random: Random) -> Signal:
    """A chip lands and settles: each bounce comes sooner and softer."""
    bounces = [(0, 1.0), (0.046, 0.6), (0.076, 0.33), (0.095, 0.15)]
    return mix((start, strength * clack(random)) for start, strength in bounces)


def coin(random: Random) -> Signal:
    lowest = random.uniform(2300, 3400)
    return modes([(lowest * ratio, 1 / ratio**1.5, 0.07 / ratio**0.5) for ratio in _DISC], 0.35, 0.0003)


def swish(random: Random, length: float, low: float, high: float) -> Signal:
    """Card sliding over cloth: friction noise that swells and dies, with a little grain."""
    swell = np.sin(np.pi * (seconds(length) / length) ** 0.7) ** 2
    grain = 1 + 0.25 * noise(random, length, 20, 120)
    return np.asarray(0.22 * noise(random, length, low, high) * swell * grain)


def pat(random: Random) -> Signal:
    """Card landing flat."""
    slap = noise(random, 0.07, 350, 3200) * np.exp(-seconds(0.07) / 0.010)
    return mix([(0, fade(0.4 * slap, 0.001, 0.02)), (0, modes([(170, 0.4, 0.02)], 0.1))])


def clap(random: Random) -> Signal:
    centre = random.uniform(900, 1700)
    burst = noise(random, 0.09, centre * 0.7, centre * 2) * np.exp(-seconds(0.09) / 0.011)
    return fade(burst, 0.001, 0.02)


def wood(note: str, ring: float = 0.09) -> Signal:
    """A marimba bar, whose overtones are tuned to 4 and 10 times its note."""
    base = pitch(note)
    return modes([(base, 1, ring), (base * 3.98, 0.22, ring / 4), (base * 9.9, 0.04, ring / 9)], ring * 6)


def bell(note: str, ring: float = 0.35) -> Signal:
    """A small chime; the second, slightly sharp fundamental makes it shimmer."""
    partials = [(1, 1, 1), (1.003, 0.3, 1), (2, 0.22, 0.6), (2.76, 0.14, 0.3), (5.4, 0.05, 0.12)]
    return modes([(pitch(note) * ratio, gain, ring * life) for ratio, gain, life in partials], ring * 5)


def string(note: str, ring: float = 0.7, plucked_at: float = 0.22) -> Signal:
    """A gut string. Plucked near its middle it is a harp; near its end, a lute."""
    base = pitch(note)
    partials = [
        (
            base * harmonic * (1 + 2e-5 * harmonic**2),
            float(np.sin(np.pi * harmonic * plucked_at)) / harmonic**1.55,
            ring / (1 + 0.22 * (harmonic - 1) + (base * harmonic / 2600) ** 2),
        )
        for harmonic in range(1, 17)
    ]
    return modes(partials, ring * 5, rise=0.003)


def drum(random: Random, base: float = 150) -> Signal:
    """A hand drum, with enough overtones to be heard on a laptop's speakers."""
    skin = [(1, 1, 0.09), (1.59, 0.8, 0.07), (2.14, 0.6, 0.05), (2.65, 0.45, 0.04), (3.6, 0.3, 0.025)]
    body = modes([(base * ratio, gain, decay) for ratio, gain, decay in skin], 0.4)
    return mix([(0, body), (0, 0.8 * pat(random))])


def bubble(start: float, end: float, length: float) -> Signal:
    """A drop of water: a sine that rises as it dies."""
    time = seconds(length)
    phase = 2 * np.pi * (start * time + (end - start) * time**2 / (2 * length))
    return fade(np.sin(phase) * np.exp(-3.5 * time / length), 0.003, length / 3)


def whistle(note: str, length: float, scoop: float) -> Signal:
    """A bird's pure tone, which starts flat by the share `scoop` and slides up."""
    time = seconds(length)
    phase = 2 * np.pi * pitch(note) * (time + scoop * 0.02 * np.exp(-time / 0.02))
    return fade(np.sin(phase) + 0.08 * np.sin(2 * phase), 0.015, length / 2)
