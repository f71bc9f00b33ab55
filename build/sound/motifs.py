"""A tune of under two seconds for each rival, on its own instrument. All keep to the notes of G major."""

from collections.abc import Callable
from functools import partial

from build.sound.instruments import bell, bubble, coin, drum, string, swish, wood
from build.sound.signal import Random, Signal, in_room, mix, pitch


def _whistle(note: str) -> Signal:
    return bubble(pitch(note) * 0.94, pitch(note) * 1.06, 0.13)


def _tune(
    play: Callable[[str], Signal],
    notes: str,
    step: float,
    under: Callable[[Random], Signal] | None,
    random: Random,
) -> Signal:
    parts = [(index * step, play(note)) for index, note in enumerate(notes.split()) if note != "-"]
    return in_room(mix(parts + ([(0, 0.6 * under(random))] if under else [])), random, decay=0.7, wet=0.2)


def _march(random: Random, base: float, step: float) -> Signal:
    return mix((beat * step, drum(random, base)) for beat in range(3))


_HARP = partial(string, ring=0.25, plucked_at=0.45)
_LUTE = partial(string, ring=0.28, plucked_at=0.1)
MOTIFS: dict[str, Callable[[Random], Signal]] = {
    "motif-apprentices": partial(_tune, wood, "G4 A4 B4 - G4 B4 D5 - C5 D5", 0.09, None),
    "motif-salamanders": partial(
        _tune, _LUTE, "E4 F#4 G4 B4 C5 B4 - E5", 0.08, lambda r: swish(r, 0.8, 200, 1400)
    ),
    "motif-merchants": partial(_tune, _LUTE, "G3 - D4 C4 B3 A3 G3", 0.15, None),
    "motif-magpies": partial(_tune, partial(bell, ring=0.14), "D6 B5 D6 - G6 F#6 G6", 0.08, coin),
    "motif-tollkeepers": partial(
        _tune, wood, "D4 D4 G3 - D4 D4 G3", 0.13, partial(_march, base=147, step=0.39)
    ),
    "motif-larks": partial(_tune, _whistle, "D6 G6 D6 G6 - B6 A6 B6 D7", 0.085, None),
    "motif-serpents": partial(
        _tune, _HARP, "B3 C4 B3 - - B4 C5 B4", 0.11, lambda r: swish(r, 1.0, 4000, 9000)
    ),
    "motif-crown": partial(
        _tune, partial(bell, ring=0.3), "E4 - B3 E3", 0.2, partial(_march, base=82, step=0.3)
    ),
}
