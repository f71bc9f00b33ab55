"""Who the bots are at the table."""

from dataclasses import dataclass

from game.engine.records import Player
from game.i18n import N_


@dataclass(frozen=True)
class Persona:
    """`style` is a way of playing that one can notice; docs/bots.md has the counts behind it.

    `rating` is from the ladder there: 400 more is ten wins to one in two-player Classic.
    The `relatives` play alike, and take the further seats when a table has several bots of the level.
    """

    name: str
    avatar: str
    skill: str
    style: str
    rating: int
    relatives: tuple[str, ...]


PERSONAS = {
    "easy": Persona(
        name="Pip",
        avatar="easy",
        skill=N_("Easy"),
        style=N_("Buys a card whenever one is affordable."),
        rating=950,
        relatives=("Kofi", "Nils", "Tico"),
    ),
    "normal": Persona(
        name="Marisol",
        avatar="normal",
        skill=N_("Normal"),
        style=N_("Passes up cheap cards to save for big ones."),
        rating=1200,
        relatives=("Fiona", "Amara", "Greta"),
    ),
    "strong": Persona(
        name="Lucan",
        avatar="strong",
        skill=N_("Strong"),
        style=N_("Has a sharp eye, and trusts it too much."),
        rating=1420,
        relatives=("Rufus", "Dario", "Anselm"),
    ),
    "veteran": Persona(
        name="Samira",
        avatar="veteran",
        skill=N_("Veteran"),
        style=N_("Plays from long experience, and seldom slips."),
        rating=1670,
        relatives=("Isolde", "Nia", "Leila"),
    ),
    "expert": Persona(
        name="Orsino",
        avatar="expert",
        skill=N_("Expert"),
        style=N_("Reserves often, and checks each move before he makes it."),
        rating=1880,
        relatives=("Idris", "Fergus", "Casimir"),
    ),
    "master": Persona(
        name="Zenobia",
        avatar="master",
        skill=N_("Master"),
        style=N_("Sees your plan coming, and gets there first."),
        rating=2150,
        relatives=("Makeda", "Sigrid", "Indira"),
    ),
}


def avatar_of(level: str, twin: int) -> str:
    return f"{level}-{twin + 1}" if twin else level


def bot_player(level: str, twin: int = 0) -> Player:
    """`twin` counts the earlier seats with a bot of this level."""
    persona = PERSONAS[level]
    return Player((persona.name, *persona.relatives)[twin], avatar_of(level, twin), level)


def nearest_level(rating: float) -> str:
    """The opponent for the evenest game."""
    return min(PERSONAS, key=lambda level: abs(PERSONAS[level].rating - rating))


BOT_AVATARS = tuple(
    avatar_of(level, twin)
    for level, persona in PERSONAS.items()
    for twin in range(1 + len(persona.relatives))
)
