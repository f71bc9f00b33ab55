"""What a script of spoken lines is, and the words that may fill its blanks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.i18n import N_

Blank = int | str

NUMBERS = (
    N_("zero"),
    N_("one"),
    N_("two"),
    N_("three"),
    N_("four"),
    N_("five"),
    N_("six"),
    N_("seven"),
    N_("eight"),
    N_("nine"),
    N_("ten"),
    N_("eleven"),
    N_("twelve"),
    N_("thirteen"),
    N_("fourteen"),
    N_("fifteen"),
    N_("sixteen"),
    N_("seventeen"),
    N_("eighteen"),
    N_("nineteen"),
    N_("twenty"),
)
GEM = (N_("white diamond"), N_("blue sapphire"), N_("green emerald"), N_("red ruby"), N_("black gem"))
GEMS = (N_("white diamonds"), N_("blue sapphires"), N_("green emeralds"), N_("red rubies"), N_("black gems"))


@dataclass(frozen=True, eq=False)
class VoiceScript:
    """Each cue lists its variants, which take turns. Every variant is recorded with every filling.

    `{animal}`, `{gem}` and `{gems}` take all their values. Any other blank is a number, and `fillings` lists
    the values that its cue can have. `beats` gives a cue's seconds from one sentence to the next.
    """

    name: str
    cues: Mapping[str, tuple[str, ...]]
    fillings: Mapping[str, Sequence[Mapping[str, Blank]]] = field(default_factory=dict)
    beats: Mapping[str, float] = field(default_factory=dict)
