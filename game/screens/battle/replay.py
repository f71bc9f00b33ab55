"""A finished Gem Battle, move by move, for the grown-up who keeps the score."""

from typing import cast

from game.art.cards import battle_face
from game.art.palette import CREAM
from game.engine.battle.rules import BattleState
from game.engine.events import CardFlipped, RoundWon
from game.i18n import _
from game.screens.common.faces import face_of
from game.screens.common.marks import counted_stack
from game.screens.common.playback import Playback
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row, columns, inset
from game.ui.layout import table_top
from game.ui.stage import Scene, Stage
from game.ui.widgets import heading


class BattleReplay(Scene):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self.session = session
        self._chronicler = session.chronicler
        self._playback = Playback(len(session.game.moves), lambda _one_forward: self.refresh())

    def update(self, seconds: float) -> None:
        self._playback.run_on(seconds * self.stage.speed / 2)

    def draw(self, canvas: Canvas) -> None:
        game = self.session.game
        moves_shown = self._playback.moves_shown
        state = cast("BattleState", game.states[moves_shown])
        events = game.events[moves_shown - 1] if moves_shown else []
        # The cards of a round that this move has just settled are already off the engine's table.
        cards = list(cast("BattleState", game.states[max(0, moves_shown - 1)]).table)
        for event in events:
            if isinstance(event, CardFlipped):
                cards[event.seat] = event.card
        winner = next((event.seat for event in events if isinstance(event, RoundWon)), None)
        canvas.background(table_top, "market")
        heading(canvas, _("Replay"), self.back, _("Back"))
        for seat, panel in enumerate(centred_row((640, 322), state.players, 298, 464, 10)):
            canvas.panel("active" if seat == winner or seat in state.winners else "dark", panel)
            self._draw_seat(canvas, panel, seat, state, cards[seat])
        story, controls = Box(28, 566, 880, 130), Box(918, 566, 334, 130)
        canvas.panel("dark", story)
        words = " ".join(line for _seat, line in self._chronicler.turns(events))
        canvas.text(words or _("Step through the game."), inset(story, 22, 10), 21)
        canvas.panel("dark", controls)
        self._playback.draw(canvas, inset(controls, 18, 12))

    def _draw_seat(self, canvas: Canvas, panel: Box, seat: int, state: BattleState, card: int | None) -> None:
        player = self.session.players[seat]
        canvas.picture(face_of(player, seat), Box(panel.x + 16, panel.y + 14, 60, 60))
        canvas.text(
            player.name, Box(panel.x + 84, panel.y + 14, panel.w - 100, 60), 22, CREAM, "bold", "left"
        )
        place = around((panel.centerx, panel.y + 206), 170, 240)
        canvas.panel("well", place)
        if card is not None:
            canvas.art(battle_face, place, card)
        for gem, cell in enumerate(columns(Box(panel.x + 14, panel.y + 334, panel.w - 28, 72), 5, 2)):
            counted_stack(canvas, gem, state.chips[seat][gem], cell)
            canvas.picture(
                "star" if state.stars[gem : gem + 1] == (seat,) else "star-empty",
                around((cell.centerx, panel.y + 430), 34),
            )
