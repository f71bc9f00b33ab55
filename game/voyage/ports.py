"""The forty ports, from the easiest water to the hardest, and the story that joins them.

A port's name is a name, and is not translated. Its key is stored in records, so it never changes.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.i18n import N_
from game.rivals.rules import RIVALS, Rival
from game.voyage.contracts import CONTRACTS

MOST_CONTRACTS = 3
PROLOGUE = N_(
    "The Iron Crown has closed your town's market. The seals of eight Guilds can open it again, so you sail."
)


class Port(NamedTuple):
    key: str
    name: str
    rival: Rival
    contracts: tuple[str, ...]
    story: str

    def contracts_for(self, houses: int) -> tuple[str, ...]:
        return for_houses(self.contracts, houses)


class Water(NamedTuple):
    """`welcome` is how its rival greets the crew."""

    rival: Rival
    name: str
    welcome: str
    ports: tuple[Port, ...]


def for_houses(keys: Iterable[str], houses: int) -> tuple[str, ...]:
    return tuple(dict.fromkeys((houses == 1 and CONTRACTS[key].alone) or key for key in keys))


def _water(rival_key: str, name: str, welcome: str, *ports: tuple[str, str, str]) -> Water:
    """Each port is a name, its contracts' keys and a line of story."""
    rival = next(rival for rival in RIVALS if rival.key == rival_key)
    made = (
        Port(port.lower().replace(" ", "-"), port, rival, tuple(keys.split()), story)
        for port, keys, story in ports
    )
    return Water(rival, name, welcome, tuple(made))


# fmt: off
WATERS = (
    _water(
        "apprentices", N_("Primer Bay"), N_("A real ship! Are you here to trade with me?"),
        ("Tillby", "after-you",
         N_("Your ship is borrowed and your purse is thin. Luckily, so is the Apprentices' experience.")),
        ("Inkwell", "sealed-crates waste-nothing",
         N_("Tansy was left in charge of the Guild's seal, and has put it somewhere safe. But where?")),
        ("Abaco", "side-by-side on-the-nose",
         N_("The seal is not in the counting house. A goose has been seen leaving with something shiny.")),
        ("Gosling", "catch-the-tide",
         N_("You find the goose. It drives a harder bargain than the Apprentices do.")),
        ("Candlewick", "open-dealing",
         N_("Tansy stamps your charter, upside down. To the east, the sky is glowing red.")),
    ),
    _water(
        "salamanders", N_("The Ember Isles"), N_("A wooden ship? How brave of you."),
        ("Tinder", "small-change",
         N_("The sea is warm here, and the fish come up ready cooked.")),
        ("Fumarola", "in-step",
         N_("Cinder offers to look after your charter. You keep it in a wet sock.")),
        ("Ashby", "fair-shares the-treasury",
         N_("The glassblowers once made lamps for every lighthouse. Then the Crown stopped paying.")),
        ("Brasa", "a-small-hold",
         N_("You buy a lamp that nobody else wants. Cinder pretends not to be pleased.")),
        ("Caldera", "under-its-nose",
         N_("Here the sealing wax never sets. Win, and sail on before the charter catches fire.")),
    ),
    _water(
        "merchants", N_("The Old Roads"), N_("I traded with your grandparents. They were on time."),
        ("Ledger", "two-at-a-time",
         N_("To ask for a seal you need a form. To get the form, you need to trade.")),
        ("Saldo", "fair-shares",
         N_("The form is the wrong colour. The right one is kept in the next harbour.")),
        ("Vellum", "separate-trades",
         N_("In the archive you find your town's first charter. It was signed by a girl named Ferra.")),
        ("Florin", "matching-pair",
         N_("Aldous remembers her: she sold pebbles on your quay, before she wore a crown.")),
        ("Great Tally", "a-flying-start",
         N_("All is in order at last. Aldous warns you to hide your buttons from the Magpies.")),
    ),
    _water(
        "magpies", N_("The Glitter Reefs"), N_("What a lovely bell your ship has. Had."),
        ("Tinsel", "separate-trades sealed-crates",
         N_("By the time you have tied up, the spoons are gone.")),
        ("Bauble", "after-you on-the-nose",
         N_("Pica has eleven seals, and no idea which of them is the Guild's own.")),
        ("Perla", "no-onyx",
         N_("You buy back your own spoons. They have never been so well polished.")),
        ("Spangle", "waste-nothing side-by-side",
         N_("Among the treasure lies one dull pebble. Pica took it from the Crown's own pillow.")),
        ("High Nest", "no-rubies",
         N_("Play for the seal, and Pica will throw in the pebble. It does not even shine.")),
    ),
    _water(
        "tollkeepers", N_("The Narrows"), N_("Welcome. That will be two coins for the welcome."),
        ("Turnpike", "small-change in-step",
         N_("A chain hangs across the sea. There is a fee for looking at it.")),
        ("Aduana", "matching-pair sealed-crates",
         N_("Bartolo weighs the ship, the crew and the cat. The cat is over the limit.")),
        ("Halfpenny", "fair-shares waste-nothing",
         N_("Every coin taken here goes to the Crown. Bartolo's own boots have holes.")),
        ("Wicket", "to-the-last-chip",
         N_("You leave a pair of boots at the gate. There is no tariff for presents.")),
        ("Last Gate", "silent-partner",
         N_("One more bargain, and Bartolo will lower the chain and forget to count you.")),
    ),
    _water(
        "larks", N_("The Dawn Coast"), N_("There you are! We have been open for hours."),
        ("Cockcrow", "fair-shares the-treasury",
         N_("You arrive at sunrise. The market is just closing for lunch.")),
        ("Matins", "two-at-a-time on-the-nose",
         N_("You get up earlier. Aurora has left a note: sorry to have missed you.")),
        ("Alba", "after-you sealed-crates",
         N_("The Larks rise early because their lighthouse is dark, and no ship dares come by night.")),
        ("Dewfall", "on-the-house",
         N_("You carry the Salamanders' lamp up three hundred steps. It fits.")),
        ("First Light", "travel-light",
         N_("Aurora has slept until six, for the first time ever, and is in a mood to sign things.")),
    ),
    _water(
        "serpents", N_("The Coils"), N_("Come closer. Both of us insist."),
        ("Hush", "an-audience matching-pair",
         N_("Fog closes in. Every channel forks, and both signposts say: this way.")),
        ("Gemella", "the-blockade",
         N_("Vesper says yes. Vesper also says no. You will have to ask twice.")),
        ("Eelgrass", "specialist",
         N_("The Crown has paid the Serpents to keep you here until spring.")),
        ("Twofold", "full-cargo",
         N_("But it paid only one of them, and the other has just found out.")),
        ("Fang", "friends-at-court",
         N_("The seventh seal is within reach. Beyond the fog stands a wall of iron.")),
    ),
    _water(
        "crown", N_("The Iron Sea"), N_("You have come a long way to lose."),
        ("Rivet", "in-step on-the-nose",
         N_("No stranger has traded here for twenty years. The stalls are very tidy.")),
        ("Anvil", "side-by-side sealed-crates",
         N_("Sails on the horizon: the other Guilds have come to watch. Tansy has brought the goose.")),
        ("Bastion", "after-you",
         N_("Ferra closed your market because it was the only place where she ever lost.")),
        ("Portcullis", "matching-pair in-step waste-nothing",
         N_("You send her the pebble. For a whole day, no answer comes. Then the gate opens.")),
        ("Corona", "grand-designs the-treasury on-the-nose",
         N_("Ferra lays the last seal on the table, and the pebble beside it. One game, for your market.")),
    ),
)
# fmt: on
EPILOGUE = N_("Eight seals! Your market opens again, and Ferra takes the stall by the quay.")
PORTS = {port.key: port for water in WATERS for port in water.ports}
LAST_PORT = WATERS[-1].ports[-1]


def water_of(rival: Rival) -> Water:
    return WATERS[RIVALS.index(rival)]
