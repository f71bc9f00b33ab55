"""The end of a game: who won and why, how the race went, and what to do next."""

from collections.abc import Callable
from functools import partial
from typing import cast

from game.art.palette import CREAM, GOLD, GUILD, MUTED
from game.engine.events import GameOver
from game.engine.market.position import MarketState
from game.engine.market.turns import standings
from game.i18n import _, ngettext
from game.notes import DEAL_SEEN_BEFORE, HINTS, UNDOS_PAST_REVEAL
from game.rivals.ladder import rival_after
from game.screens.common.faces import faces_of
from game.screens.common.marks import SEAT_COLOURS, score
from game.screens.market.afterwards.graph import draw_graph, points_by_round
from game.screens.market.afterwards.replay import Replay
from game.screens.market.afterwards.review import Review
from game.screens.market.rematch import deal_line, play_again, play_on_from
from game.screens.market.rival import banner_of, rival_beaten
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around, columns, rows
from game.ui.stage import Stage
from game.ui.widgets import button


class Result(Dialog):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self._session, self._faces = session, faces_of(session)
        self._state = cast("MarketState", session.state)
        self._chronicler = session.chronicler
        self._lines = points_by_round(session.game, self._faces)
        self._people = [seat for seat, player in enumerate(session.players) if player.bot is None]
        beaten = rival_beaten(session)
        self._next = beaten and rival_after(beaten)
        self.sound("win" if set(self._people) & set(self._state.winners) else "loss")

    def draw(self, canvas: Canvas) -> None:
        stage, session = self.stage, self._session
        room = self.frame(canvas, 1120, 650, self._chronicler.headline(self._state.winners))
        ending = cast("GameOver", session.game.events[-1][-1])
        canvas.text(self._ending(ending), Box(room.x, room.y - 14, room.w, 34), 20)
        self._draw_scores(canvas, Box(room.x, room.y + 34, 420, 380))
        draw_graph(canvas, Box(room.x + 436, room.y + 34, room.w - 436, 380), self._lines)
        canvas.text("  ·  ".join(self._notes()), Box(room.x, room.y + 422, room.w, 52), 17, MUTED)
        review = (lambda: stage.push(Review(stage, session))) if self._people else None
        actions: tuple[tuple[str, str, str, Callable[[], object] | None], ...] = (
            ("again", _("Play again"), "dice", partial(play_again, stage, session)),
            ("same", _("Same deal"), "replay", partial(play_on_from, stage, session, 0)),
            ("replay", _("Replay"), "play", lambda: stage.push(Replay(stage, session))),
            ("review", _("Review"), "hint", review),
            ("home", _("Home"), "home", stage.home),
        )
        if self._next is not None:
            actions = (
                ("next", _("Next rival"), "forward", partial(play_again, stage, session, self._next)),
                *actions,
            )
        cells = columns(Box(room.x, room.bottom - 58, room.w, 58), len(actions), 10)
        for (name, label, icon, action), cell in zip(actions, cells, strict=True):
            button(
                canvas, name, cell, action, label, icon, "primary" if cell is cells[0] else "button", size=19
            )

    def _ending(self, ending: GameOver) -> str:
        if self._next is not None:
            return _("This rival is beaten. Next on the ladder: {rival}.").format(rival=_(self._next.name))
        if rival_beaten(self._session):
            return _("You have beaten the last rival on the ladder.")
        return self._chronicler.ending(ending)

    def _draw_scores(self, canvas: Canvas, box: Box) -> None:
        state = self._state
        if not state.has_guild:
            places = standings(state)
            lines = rows(Box(box.x, box.y, box.w, min(box.h, state.players * 128)), state.players, 8)
            for seat, line in zip(sorted(range(state.players), key=places.__getitem__), lines, strict=True):
                canvas.panel("active" if seat in state.winners else "dark", line)
                canvas.text(str(places[seat]), Box(line.x + 8, line.y, 36, line.h), 32, GOLD, "bold")
                self._draw_seat(canvas, seat, Box(line.x + 38, line.y, line.w - 38, line.h))
            return
        team = Box(box.x, box.y, box.w, box.h - 100)
        canvas.panel("active" if 0 in state.winners else "dark", team)
        points = state.houses_points
        total = ngettext("{count} point together", "{count} points together", points).format(count=points)
        canvas.text(total, Box(team.x + 24, team.y + 10, team.w - 48, 42), 28, GOLD, "bold")
        houses = rows(Box(team.x + 8, team.y + 52, team.w - 16, team.h - 62), state.players)
        for seat, line in enumerate(houses):
            self._draw_seat(canvas, seat, line)
        rival = Box(box.x, box.bottom - 92, box.w, 92)
        canvas.panel("guild", rival)
        self._draw_seat(canvas, state.players, rival.inflate(-16, 0))

    def _draw_seat(self, canvas: Canvas, index: int, line: Box) -> None:
        state, banner = self._state, banner_of(self._session)
        seat, is_guild = state.seats[index], index == state.players
        portrait = around((line.x + 46, line.centery), min(72, line.h - 12))
        if is_guild and banner.crest:
            canvas.picture(banner.crest, portrait)
        else:
            canvas.pill(
                GUILD if is_guild else SEAT_COLOURS[0 if state.has_guild else index], portrait.inflate(6, 6)
            )
            canvas.picture(self._faces[index], portrait)
        if index in state.winners:
            canvas.picture("crown", around((portrait.x + 4, portrait.y + 4), portrait.w * 0.47), angle=28)
        name = Box(line.x + 94, line.centery - 27, line.w - 180, 32)
        canvas.text(
            banner.name if is_guild else self._chronicler.names[index], name, 22, CREAM, "bold", "left"
        )
        cards = ngettext("{count} card", "{count} cards", len(seat.cards)).format(count=len(seat.cards))
        nobles = ngettext("{count} noble", "{count} nobles", len(seat.nobles)).format(count=len(seat.nobles))
        canvas.text(f"{cards} · {nobles}", Box(name.x, name.bottom - 2, name.w, 24), 16, MUTED, align="left")
        score(canvas, seat.points, Box(line.right - 84, line.centery - 25, 70, 50))

    def _notes(self) -> list[str]:
        session = self._session
        undos, hints = session.notes[UNDOS_PAST_REVEAL], session.notes[HINTS]
        notes = [deal_line(session)]
        if undos:
            words = ngettext("{count} undo past a revealed card", "{count} undos past a revealed card", undos)
            notes.append(words.format(count=undos))
        if hints:
            notes.append(ngettext("{count} hint", "{count} hints", hints).format(count=hints))
        if session.notes[DEAL_SEEN_BEFORE]:
            notes.append(_("This deal had been seen before"))
        return [note for note in notes if note]
