"""A slow air for lute and harp: 32 bars in three-four time that lead back into their own start."""

from build.sound.instruments import string
from build.sound.signal import RATE, Random, Signal, in_room, mix

LOUDNESS = -30.0
BEAT = 60 / 75

_CHORDS = {
    "G": "G2 D3 G3 B3 G3 D3",
    "C": "C3 G3 C4 E4 C4 G3",
    "D": "D3 A3 D4 F#4 D4 A3",
    "Em": "E3 B3 E4 G4 E4 B3",
    "Am": "A2 E3 A3 C4 A3 E3",
    "Bm": "B2 F#3 B3 D4 B3 F#3",
}
# A bar is its chord and six half beats of melody; a dash lets the last note ring.
_AIR = """
G  B4 - - - D5 -   | Em G5 - - F#5 E5 - | C  E5 - - D5 C5 -  | G  D5 - - - - -
Am C5 - - B4 A4 -  | G  B4 - D5 - G4 -  | C  E5 - C5 - B4 -  | D  A4 - - - - -
G  B4 - - - D5 -   | Em G5 - - A5 B5 -  | C  G5 - - F#5 E5 - | G  D5 - - - B4 -
Am C5 - E5 - C5 -  | D  A4 - - B4 A4 -  | G  G4 - - - - -    | G  - - - - B4 D5
Em E5 - - - G5 -   | Bm F#5 - - E5 D5 - | C  E5 - G5 - E5 -  | G  D5 - - - B4 -
Am A4 - C5 - E5 -  | Em G5 - - F#5 E5 - | C  E5 - D5 - C5 -  | D  D5 - - - - -
G  B4 - - C5 D5 -  | Em B4 - - A4 G4 -  | C  G4 - C5 - E5 -  | G  D5 - - - G5 -
C  E5 - - D5 C5 -  | D  A4 - D5 - F#4 - | G  G4 - - - - -    | D  - - - - A4 -
"""


def air(random: Random) -> Signal:
    bars = [bar.split() for line in _AIR.strip().splitlines() for bar in line.split("|")]
    notes: list[tuple[float, Signal]] = []
    for number, (chord, *melody) in enumerate(bars):
        for step, (low, high) in enumerate(zip(_CHORDS[chord].split(), melody, strict=True)):
            start = (number * 3 + step / 2) * BEAT
            # A player is never exactly on time, nor twice equally loud.
            weight = (0.6 if step == 0 else 0.33) * random.uniform(0.85, 1.1)
            notes.append((start + random.uniform(0.02, 0.035), weight * string(low, 0.8, 0.36)))
            if high != "-":
                lute = random.uniform(0.9, 1.1) * string(high, 0.75, 0.17)
                notes.append((start + random.uniform(0.03, 0.045), lute))
    played = in_room(mix(notes), random, decay=1.8, wet=0.4)
    # What still rings at the end sounds over the beginning, so the loop has no seam.
    length = round(len(bars) * 3 * BEAT * RATE)
    return mix([(0, played[:length]), (0, played[length:])])
