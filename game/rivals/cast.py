"""Who speaks for each rival Guild. Their names are names, and are not translated."""

from typing import NamedTuple

MOODS = ("calm", "pleased", "cross", "beaten")


class Character(NamedTuple):
    """`key` is the rival's. `colour` is light enough for text on a dark panel."""

    key: str
    name: str
    colour: tuple[int, int, int]

    def picture(self, mood: str = "calm") -> str:
        return f"rivals/{self.key}-{mood}"

    @property
    def hand(self) -> str:
        return f"rivals/{self.key}-hand"

    @property
    def face(self) -> str:
        """A round portrait, like a player's."""
        return f"rivals/{self.key}-face"

    @property
    def motif(self) -> str:
        return f"motif-{self.key}"


CAST = {
    character.key: character
    for character in (
        Character("apprentices", "Tansy", (150, 228, 150)),
        Character("salamanders", "Cinder", (255, 160, 120)),
        Character("merchants", "Aldous", (212, 180, 255)),
        Character("magpies", "Pica", (140, 226, 255)),
        Character("tollkeepers", "Bartolo", (160, 186, 255)),
        Character("larks", "Aurora", (255, 170, 228)),
        Character("serpents", "Vesper", (130, 230, 196)),
        Character("crown", "Ferra", (232, 190, 206)),
    )
}


def character_of(rival_key: str) -> Character:
    """A Guild that is none of the rivals is led by the one who leads the published game."""
    return CAST.get(rival_key, CAST["merchants"])
