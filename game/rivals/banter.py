"""How a rival takes each event: a mood, and now and then a line."""

from collections import Counter
from typing import NamedTuple, cast
from zlib import crc32

from game.engine import events as ev
from game.engine.history import Game
from game.engine.market import guild
from game.engine.market.position import MarketState
from game.i18n import _
from game.rivals.cast import Character
from game.rivals.lines import LINES

NEAR = 3
"""Nobody finishes a round against the Guild, so its last round is a side this many points from its goal."""
_MOODS = {"saves": "calm", "greeting": "calm", "robbed": "cross", "cornered": "cross", "loses": "beaten"}
_QUIET_ROUNDS = {"buys": 4, "saves": 7, "robbed": 2}
_WITH_MOTIF = ("greeting", "flips", "closes_in", "wins")


class Reaction(NamedTuple):
    """`line` is translated, and usually empty. With `motif`, the rival's tune plays."""

    mood: str
    line: str = ""
    motif: bool = False


class Banter:
    """No line comes twice at one table, and each deal begins somewhere else in the rival's stock."""

    def __init__(self, character: Character, game: Game) -> None:
        self._game = game
        self._lines = LINES[character.key]
        self._first = crc32(repr((game.setup.decks, game.setup.nobles)).encode())
        self._said: Counter[str] = Counter()
        self._last_round = 0

    def greeting(self) -> Reaction:
        return self._reaction("greeting", 1)

    def farewell(self) -> Reaction:
        """For a finished game."""
        return self._ending(self._game.state.winners)

    def react(self, event: ev.Event) -> Reaction | None:
        """`event` is one of the game's own, as it is shown. None leaves the rival as it is."""
        if isinstance(event, ev.GameOver):
            return self._ending(event.winners)
        for index in reversed(range(len(self._game.events))):
            if any(event is other for other in self._game.events[index]):
                before, after = cast("list[MarketState]", self._game.states[index : index + 2])
                moment = _moment(event, before, after)
                return self._reaction(moment, before.round) if moment else None
        return None

    def _ending(self, winners: tuple[int, ...]) -> Reaction:
        moment = "loses" if 0 in winners else "wins"
        self._said[moment] = 0
        return self._reaction(moment, 0)

    def _reaction(self, moment: str, round_: int) -> Reaction:
        mood = _MOODS.get(moment, "pleased")
        lines = self._lines[moment]
        said = self._said[moment]
        too_soon = moment in _QUIET_ROUNDS and round_ - self._last_round < _QUIET_ROUNDS[moment]
        if too_soon or said >= (len(lines) if moment in _QUIET_ROUNDS else 1):
            return Reaction(mood)
        self._said[moment] = said + 1
        self._last_round = round_
        return Reaction(mood, _(lines[(self._first + said) % len(lines)]), moment in _WITH_MOTIF)


def _moment(event: ev.Event, before: MarketState, after: MarketState) -> str:
    if isinstance(event, ev.GuildFlipped):
        return "flips"
    if isinstance(event, ev.GuildTookEach | ev.GuildSweptGold):
        return "saves"
    if not isinstance(event, ev.Bought | ev.Reserved | ev.NobleVisited):
        return ""
    if event.seat == before.players:
        return (
            "closes_in"
            if before.scores[-1] < guild.TARGET - NEAR <= after.scores[-1] < guild.TARGET
            else "buys"
        )
    if before.houses_points < before.options.target - NEAR <= after.houses_points < before.options.target:
        return "cornered"
    slot = getattr(event, "slot", None)
    return "robbed" if slot is not None and slot == guild.plan(before).slot else ""
