"""The recipe of each effect. All that have a pitch are in G major, the key of the music."""

from collections.abc import Callable
from functools import partial

from build.sound.instruments import (
    bell,
    bubble,
    clack,
    clap,
    coin,
    dropped_chip,
    drum,
    pat,
    string,
    swish,
    whistle,
    wood,
)
from build.sound.signal import Random, Signal, fade, in_room, mix

LOUDNESS = -22.0
# What sounds often or in the background sits below the rest, by this many decibels.
SOFTER = {"tap": 4, "look": 8, "deal": 3, "card": 3, "flip": 2, "refuse": 2, "pop": 3, "turn": 2}
SOFTER |= {"chip": 3, "applause": 3, "drum": 3, "dance": 2}
# Five notes to the octave, so that whatever a child plays sounds well.
_TOY_SCALE = ("G4", "A4", "B4", "D5", "E5", "G5")


def _run(play: Callable[[str], Signal], notes: str, step: float) -> Signal:
    """Notes one after another; a dash is a rest."""
    return mix((index * step, play(note)) for index, note in enumerate(notes.split()) if note != "-")


def _scatter(make: Callable[[Random], Signal], random: Random, count: int, length: float) -> Signal:
    starts = [length * (index + random.uniform(0, 0.7)) / count for index in range(count)]
    return mix((start - starts[0], random.uniform(0.55, 1) * make(random)) for start in starts)


def _hall(signal: Signal, random: Random) -> Signal:
    return in_room(signal, random, decay=0.9, wet=0.25)


def _purchase(random: Random) -> Signal:
    return _hall(mix([(0, _scatter(clack, random, 3, 0.16)), (0.14, 0.4 * _run(bell, "D5 G5", 0.1))]), random)


def _noble(random: Random) -> Signal:
    harp = _run(string, "G3 B3 D4 G4 B4 D5", 0.055)
    return _hall(mix([(0, harp), (0.36, 0.6 * bell("G5")), (0.36, 0.35 * bell("D6"))]), random)


def _sweep(random: Random) -> Signal:
    slide = swish(random, 0.6, 400, 2500)
    return _hall(mix([(0, slide), (0.06, 0.45 * _scatter(coin, random, 11, 0.55))]), random)


def _seal(random: Random) -> Signal:
    stamp = mix([(0, drum(random, 98)), (0, 0.8 * wood("G3")), (0.02, 0.6 * bell("E4", 0.3))])
    return _hall(mix([(0, swish(random, 0.14, 300, 1800)), (0.12, stamp)]), random)


def _win(random: Random) -> Signal:
    call = _run(bell, "G4 B4 D5 G5 - D5 G5", 0.13)
    chord = _run(string, "G3 D4 G4 B4 D5", 0.02)
    sparkle = _run(bell, "B5 D6 G6", 0.08)
    return _hall(mix([(0, call), (0, 0.6 * chord), (0.78, chord), (0.95, 0.3 * sparkle)]), random)


def _loss(random: Random) -> Signal:
    """It falls, but comes home to the major chord: a hug rather than a raspberry."""
    fall = _run(lambda note: string(note, 0.45, 0.4), "E5 D5 C5 A4", 0.2)
    home = _run(lambda note: string(note, 0.5, 0.4), "G3 D4 B4", 0.04)
    return _hall(mix([(0, fall), (0.85, 0.8 * home)]), random)


def _applause(random: Random) -> Signal:
    hands = mix((random.uniform(0, 0.2), _scatter(clap, random, 10, 2.0)) for _ in range(6))
    return _hall(fade(hands, 0.1, 1.1), random)


def _dance(random: Random) -> Signal:
    """A jig of eight bars, two beats to the second like the dancer's hops."""
    tune = (
        "G5 - D5 B4 D5 G5  A5 - F#5 D5 F#5 A5  B5 A5 G5 E5 G5 E5  D5 - B4 D5 - - "
        "G5 - D5 B4 D5 G5  E5 - C5 E5 G5 C6  B5 A5 G5 A5 G5 F#5  G5 - D5 G5 - -"
    )
    bass = "G3 D4 D3 A3 E3 C4 G3 D4 G3 D4 C3 G3 D3 A3 G3 G3"
    beats = mix((beat / 2, drum(random, 196 if beat % 2 else 147)) for beat in range(16))
    plucks = _run(lambda note: string(note, 0.25), bass, 1 / 2)
    return _hall(mix([(0, _run(wood, tune, 1 / 6)), (0, 0.8 * plucks), (0, 0.2 * beats)]), random)


def _splash(random: Random) -> Signal:
    def drop(random: Random) -> Signal:
        start = random.uniform(500, 1300)
        return bubble(start, 1.8 * start, 0.07)

    return mix([(0, swish(random, 0.6, 700, 6000)), (0.03, 0.35 * _scatter(drop, random, 12, 0.6))])


def _struck(note: str, random: Random) -> Signal:
    return _hall(wood(note, 0.14), random)


def _sung(note: str, random: Random) -> Signal:
    octave_up = f"{note[:-1]}{int(note[-1]) + 1}"
    return _hall(whistle(octave_up, 0.2, 0.12), random)


RECIPES: dict[str, Callable[[Random], Signal]] = {
    "tap": lambda random: wood("D5", 0.028),
    "refuse": lambda random: _run(lambda note: wood(note, 0.055), "D4 B3", 0.11),
    "chip": dropped_chip,
    "chips": lambda random: _scatter(dropped_chip, random, 4, 0.3),
    "card": lambda random: mix([(0, swish(random, 0.2, 900, 5000)), (0.16, 0.7 * pat(random))]),
    "deal": lambda random: mix([(0, swish(random, 0.11, 1400, 6500)), (0.09, 0.5 * pat(random))]),
    "flip": lambda random: mix(
        [(0, 0.5 * pat(random)), (0.01, swish(random, 0.15, 600, 3600)), (0.15, pat(random))]
    ),
    "purchase": _purchase,
    "noble": _noble,
    "look": lambda random: wood("G5", 0.014),
    "sweep": _sweep,
    "seal": _seal,
    "turn": lambda random: _hall(_run(lambda note: string(note, 0.25, 0.4), "D4 G4", 0.1), random),
    "star": lambda random: _hall(_run(lambda note: bell(note, 0.22), "G5 B5 D6 G6", 0.06), random),
    "win": _win,
    "loss": _loss,
    "correct": lambda random: _hall(_run(lambda note: bell(note, 0.16), "B5 E6", 0.09), random),
    "drum": drum,
    "reveal": lambda random: _hall(mix([(0, drum(random)), (0, _run(wood, "G4 D5 G5", 0.025))]), random),
    "pop": lambda random: bubble(420, 1100, 0.11),
    "applause": _applause,
    "dance": _dance,
    "bell": lambda random: _hall(bell("D6", 0.14), random),
    "splash": _splash,
    "tumble": lambda random: _run(lambda note: wood(note, 0.03), "E5 B4 - D5 G4 - A4 D4 G3", 0.06),
    "cuckoo": lambda random: _hall(_run(lambda note: whistle(note, 0.24, 0), "D5 B4", 0.3), random),
    **{f"note-{index}": partial(_struck, note) for index, note in enumerate(_TOY_SCALE)},
    **{f"chirp-{index}": partial(_sung, note) for index, note in enumerate(_TOY_SCALE)},
}
