"""The games on offer. Home, Past games, the rule book, replays and the commands all follow from this list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.bots import battle, little, play, trail
from game.engine.moves import Move
from game.engine.records import Player, Record
from game.engine.rules import rules_of
from game.engine.setup import Rules, Setup
from game.i18n import N_
from game.winnings import Winnings, of_battle, of_market, of_trail
from game.words.battle import BattleChronicler
from game.words.chronicle import Chronicler
from game.words.little import LittleChronicler
from game.words.market import MarketChronicler
from game.words.trail import TrailChronicler


@dataclass(frozen=True)
class Mode:
    """`screens` names the game's `Screens` and does not import them, as the commands run without pygame.

    `bot` takes a level, a view and a seed, and `winnings` a finished game's state and a child's seat.
    A game with `undo` has states whose `pending` is "act" as a turn
    begins. A variant of a game is kept with the saved games of the one that it is `offered_by`.
    """

    name: str
    title: str
    blurb: str
    screens: str
    chronicler: Callable[[Setup, Sequence[Player]], Chronicler]
    bot: Callable[[str, Any, int], Move]
    winnings: Callable[[Any, int], Winnings] = of_market
    for_children: bool = False
    undo: bool = False
    offered_by: str = ""
    guild_face: str = "avatars/guild"

    @property
    def shelf(self) -> str:
        """The game whose Continue button finds it, and that its file is named after."""
        return self.offered_by or self.name

    @property
    def rules(self) -> Rules:
        return rules_of(self.name)

    @property
    def picture(self) -> str:
        return f"modes/{self.name}"


_OFFERED = (
    Mode(
        "battle",
        N_("Gem Battle"),
        N_("Flip, compare and count. For a small child and a grown-up."),
        "game.screens.battle.index:SCREENS",
        BattleChronicler,
        battle.choose_move,
        winnings=of_battle,
        for_children=True,
    ),
    Mode(
        "trail",
        N_("Gem Trail"),
        N_("A race to the castle that counts to 10, and later to 20."),
        "game.screens.trail.index:SCREENS",
        TrailChronicler,
        trail.choose_move,
        winnings=of_trail,
        for_children=True,
    ),
    Mode(
        "little",
        N_("Little Market"),
        N_("Three spoken steps from Gem Battle to the real game."),
        "game.screens.little.index:SCREENS",
        LittleChronicler,
        little.choose_move,
        for_children=True,
        guild_face="avatars/little-guild",
    ),
    Mode(
        "guild",
        N_("Guilds vs Houses"),
        N_("Join forces, and race the Guild to its goal."),
        "game.screens.market.index:GUILD_SCREENS",
        MarketChronicler,
        play.choose_move,
        undo=True,
    ),
    Mode(
        "classic",
        N_("Classic"),
        N_("A race for points, for two to four people or bots."),
        "game.screens.market.index:CLASSIC_SCREENS",
        MarketChronicler,
        play.choose_move,
        undo=True,
    ),
)
MODES = {mode.name: mode for mode in _OFFERED}

SPOKEN = "spoken"
"""The note that makes a Classic game of two the spoken one, at Little Market's table."""
FIRST_CLASSIC = replace(
    MODES["classic"],
    title=N_("First Classic"),
    screens="game.screens.little.index:FIRST_CLASSIC_SCREENS",
    for_children=True,
    undo=False,
    offered_by="little",
)


def mode_of(name: str) -> Mode:
    """Raises RecordError, naming a mode that there is not."""
    return MODES[rules_of(name).name]


def mode_for(record: Record) -> Mode:
    """The record's game, or the variant of it that its notes ask for."""
    mode = mode_of(record.setup.mode)
    spoken = record.notes.get(SPOKEN) is True and record.setup.players == 2
    return FIRST_CLASSIC if spoken and mode.rules is FIRST_CLASSIC.rules else mode
