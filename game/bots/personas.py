"""Who the bots are at the table."""

from dataclasses import dataclass

from game.i18n import N_


@dataclass(frozen=True)
class Persona:
    """`style` is a way of playing that one can notice; docs/bots.md has the counts behind it.

    `rating` is from the ladder there: 400 more is ten wins to one in two-player Classic.
    """

    name: str
    avatar: str
    skill: str
    style: str
    rating: int


PERSONAS = {
    "easy": Persona("Pip", "easy", N_("Easy"), N_("Buys a card whenever one is affordable."), 940),
    "normal": Persona(
        "Marisol", "normal", N_("Normal"), N_("Passes up cheap cards to save for big ones."), 1200
    ),
    "strong": Persona("Lucan", "strong", N_("Strong"), N_("Has a sharp eye, and trusts it too much."), 1390),
    "expert": Persona(
        "Orsino", "expert", N_("Expert"), N_("Reserves often, and checks each move before he makes it."), 1570
    ),
    "master": Persona(
        "Zenobia", "master", N_("Master"), N_("Sees your plan coming, and gets there first."), 2010
    ),
}
