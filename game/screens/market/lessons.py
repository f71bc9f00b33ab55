"""The guided first game: a prepared deal, and what the guide says before each of the opening moves."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.bots.personas import PERSONAS
from game.engine import events as ev
from game.engine.box import CARDS
from game.engine.deals import new_setup
from game.engine.market import guild
from game.engine.records import Player, Record
from game.engine.setup import Setup
from game.i18n import N_
from game.notes import GUIDED, RIVAL, Note, flag
from game.rivals.rules import PUBLISHED
from game.screens.market.pieces.places import MarketPlaces
from game.ui.geometry import Box, spanning

Spot = Callable[[MarketPlaces], Box]

_TOP_CARDS = ((18, 3, 33, 32, 17, 6, 21, 38, 30, 37), (43, 49, 61, 58), (72, 80, 85, 75))
GUIDE_DONE = Note("guide_done", flag)
GUIDE_SKIPPED = Note("guide_skipped", flag)
_NOBLES = (6, 4, 2, 10)


@dataclass(frozen=True)
class Remark:
    words: str
    spot: Spot


@dataclass(frozen=True)
class OpeningMove:
    """One opening move. Its `why` stays up while a learner makes it; the guide makes her own in silence."""

    move: str
    remarks: tuple[Remark, ...] = ()
    why: str = ""


def _slot(number: int) -> Spot:
    return lambda places: places.slots[number - 1]


OPENING = (
    OpeningMove(
        "take white blue green",
        (
            Remark(
                N_(
                    "Welcome! Two Houses of gem merchants play together. They win if their points reach {target} before the Guild's reach {goal}."
                ),
                lambda places: places.race,
            ),
            Remark(
                N_(
                    "Points come from cards. A card's points stand top left, and its price bottom left. The higher rows cost more and score more."
                ),
                lambda places: spanning(places.slots),
            ),
            Remark(
                N_(
                    "Let us aim for this cheap one. Its price is 2 white diamonds and 1 blue sapphire, paid in chips."
                ),
                _slot(9),
            ),
            Remark(
                N_(
                    "Chips come from the bank. On a turn you may take three different gems, or two of one from a stack of four or more."
                ),
                lambda places: spanning(places.bank),
            ),
        ),
        N_("Take a diamond, a sapphire and an emerald. The first two go towards slot 9."),
    ),
    OpeningMove(
        "take red red", why=N_("Take two rubies. Two of one gem are allowed from a stack of four or more.")
    ),
    OpeningMove(
        "take white red black",
        (
            Remark(
                N_(
                    "The Guild moves after us, always by the same rule. It buys the first card that it can afford, counting from slot 1. If there is none, it takes one of each gem."
                ),
                lambda places: places.guild.whole,
            ),
            Remark(
                N_(
                    "So we can see what is coming. The eye marks what the Guild would do now: it has the chips for this card."
                ),
                _slot(10),
            ),
        ),
        N_(
            "You need one more diamond for slot 9. Take it with a ruby and an onyx, which you will want later."
        ),
    ),
    OpeningMove(
        "take blue green red",
        why=N_("Take a sapphire, an emerald and a ruby. Three rubies will pay for a card."),
    ),
    OpeningMove(
        "buy 18",
        (
            Remark(
                N_(
                    "These are your chips; you may hold {hand}. You now have enough for slot 9, so it shows a green tick."
                ),
                lambda places: spanning(places.houses[0].chips),
            ),
        ),
        N_("Buy slot 9. It scores nothing, but its emerald will make later cards cheaper."),
    ),
    OpeningMove(
        "take green red black",
        why=N_("Take an emerald, the last ruby and an onyx. The Guild will find that stack empty."),
    ),
    OpeningMove(
        "reserve 32",
        (
            Remark(
                N_(
                    "Here is your card. The gem at its top right is a bonus: from now on, every price is one emerald lower for you. Bonuses are never spent."
                ),
                lambda places: places.houses[0].card(CARDS[18].bonus),
            ),
            Remark(
                N_(
                    "A stack was empty, so the Guild got a gold instead, and gold pays for any gem. Now it can afford this card, and its point."
                ),
                _slot(12),
            ),
        ),
        N_(
            "Reserve slot 12. It is then yours alone to buy later, the Guild misses the point, and you get a gold."
        ),
    ),
    OpeningMove(
        "buy 17",
        why=N_(
            "Buy slot 10 with three rubies. Each House has its own chips and bonuses, but points count together."
        ),
    ),
    OpeningMove(
        "buy 33",
        (
            Remark(
                N_(
                    "This card asks for 2 emeralds and 1 ruby. Your bonus covers one emerald, so you can afford it and keep your gold."
                ),
                _slot(11),
            ),
        ),
        N_("Buy slot 11. Two bonuses make the next card cheaper still."),
    ),
)

FAREWELL = (
    Remark(
        N_(
            "Nobles are worth 3 points. One comes by itself when your cards, not your chips, match what it shows. The Guild can win them too."
        ),
        lambda places: spanning(list(places.nobles.values())),
    ),
    Remark(
        N_(
            "That is the whole game: take chips, buy, or reserve. Gather bonuses from the bottom row, then go for points. From here you choose. Tap Hint whenever you like."
        ),
        lambda places: places.buttons,
    ),
)

FIRST_TIMES: dict[type, Remark] = {
    ev.GuildFlipped: Remark(
        N_(
            "With three cards of one gem, the Guild flipped one. It buys no more from the bottom row, so those cards are safe for us. But now it saves up for points."
        ),
        lambda places: spanning(places.slots[8:]),
    ),
    ev.GuildSweptGold: Remark(
        N_(
            "When the Guild holds every gem and can buy nothing, it takes all the gold. Expect a big purchase, and watch where the eye goes."
        ),
        lambda places: places.guild.whole,
    ),
}


def is_prepared(setup: Setup) -> bool:
    """Whether this is the guide's deal. A game begun in the first release has the older ruling on gold."""
    return replace(setup, options=guild.today(setup.options)) == guided_record(Player("")).setup


def guided_record(learner: Player, partner: Player | None = None) -> Record:
    """With no second learner, the guide plays the other House."""
    shuffled = new_setup("guild", 2, seed=7, **PUBLISHED.options(2).changed())
    decks = tuple(
        (*top, *(card for card in deck if card not in top))
        for top, deck in zip(_TOP_CARDS, shuffled.decks, strict=True)
    )
    guide = PERSONAS["normal"]
    players = (learner, partner or Player(guide.name, guide.avatar, "normal"))
    return Record(
        replace(shuffled, decks=decks, nobles=_NOBLES),
        players,
        notes={GUIDED.key: True, RIVAL.key: PUBLISHED.key},
    )
