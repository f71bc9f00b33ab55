"""Who chooses a move at the table: a person, a bot, or a script."""

from collections.abc import Sequence

from game.bots.partner import Intent, intend
from game.bots.play import LEVELS, THOUGHTFUL
from game.engine import rules
from game.engine.moves import Buy, Move, Reserve
from game.i18n import _
from game.screens.market.table.part import Decider, Passage, Table, Until
from game.storage.port_games import logbook_of

_BOT_PAUSE = 0.35


class PersonDecider(Decider):
    def decide(self) -> Passage[Sequence[Move]]:
        for part in self.table.parts:
            part.person_is_due()
        return (yield from self.table.offered())


class ScriptedDecider(Decider):
    pause = _BOT_PAUSE

    def __init__(self, table: Table, move: Move) -> None:
        super().__init__(table)
        self._move = move

    def decide(self) -> Passage[Sequence[Move]]:
        yield Until()  # So that a tap skips one turn, and not all that follow.
        return [self._move]


class BotDecider(Decider):
    """A slow bot thinks in the other process, while the move before its own is still being shown."""

    pause = _BOT_PAUSE

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        state, session = table.state, table.session
        bot = session.players[state.turn].bot
        self._level = str(bot) if bot in LEVELS else "normal"
        view = rules.view(state, state.turn)
        self._question = (self._level, view, session.seed(), table.claims.to_leave(), logbook_of(session))
        self._intent: Intent | None = None

    def get_ready(self) -> None:
        if self._level in THOUGHTFUL and self._intent is None and not self.table.thinking:
            self.table.think(self._take, intend, *self._question)

    def decide(self) -> Passage[Sequence[Move]]:
        table = self.table
        yield Until()  # So that a tap skips one turn, and not all that follow.
        if self._level not in THOUGHTFUL:
            self._take(intend(*self._question))
        while self._intent is None:
            self.get_ready()  # Again, if a scene over the table has asked its own question meanwhile.
            yield Until(lambda: not table.thinking)
        move = self._intent.move
        seat = table.state.turn
        if isinstance(move, Buy | Reserve) and move.card in table.claims.to_leave():
            words = _("{name} takes a marked card, as the game is at stake.")
            table.stage.notify(words.format(name=table.chronicler.names[seat]))
        if table.claims.possible:
            table.claims.put(seat, self._intent.saving_for)
        return [move]

    def _take(self, intent: Intent) -> None:
        self._intent = intent
