"""The part that shows a port's contracts under the market, and asks before a move breaks one."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.palette import GOLD, GOOD, MUTED, WARN
from game.engine.market import legality, position
from game.engine.moves import Move
from game.engine.records import Record
from game.i18n import _
from game.screens.market.pieces.contract_list import STATUS_COLOURS, draw_medal, draw_standings
from game.screens.market.rematch import another_try, open_chart
from game.screens.market.table.part import Part, Passage, Table, Until
from game.storage.port_games import logbook_of
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around, columns, inset
from game.ui.stage import Stage
from game.ui.widgets import button
from game.voyage.logbook import Logbook
from game.voyage.terms import Status
from game.voyage.wording import progress_text, standings_text

KEY = "d"
_ROW = 100


class ContractStrip(Part):
    """It catches up with the game when the pieces have stopped moving, so that it gives nothing away."""

    strip_height = 47

    def __init__(self, start: Callable[[Stage, Record], None]) -> None:
        """`start` opens another try."""
        self._start = start

    def _try_again(self) -> None:
        self._start(self.table.stage, another_try(self.table.stage, self.table.session))

    def join(self, table: Table, strip: Box) -> None:
        super().join(table, strip)
        self._shown = self._now()
        self._stale = False

    def _now(self) -> Logbook:
        log = logbook_of(self.table.session)
        assert log is not None
        return log

    def played(self, first: int, by_person: bool) -> None:
        self._stale = True

    def jumped(self, before: int) -> None:
        self._shown = self._now()

    def update(self, seconds: float) -> None:
        table = self.table
        if not self._stale or table.timeline.busy:
            return
        before = self._shown
        self._shown = self._now()
        self._stale = False
        table.refresh()
        for was, now in zip(before.standings, self._shown.standings, strict=True):
            if was.status is now.status or table.state.over:
                continue
            if now.status is Status.KEPT:
                table.sound("star")
                table.say(_("Contract kept: {title}.").format(title=_(now.contract.title)), GOOD)
            elif now.status is Status.BROKEN:
                words = _("Contract broken: {title}. Undo, play on, or tap it to try the port again.")
                table.say(words.format(title=_(now.contract.title)), WARN)

    def allows(self, moves: Sequence[Move]) -> Passage[bool]:
        """It does not ask once the port is lost, or where every move would lose it."""
        table = self.table
        log = self._now()
        if table.state.pending == "reveal":  # Naming a real card is no choice.
            return True
        view = position.view(table.state, table.state.turn)
        after = log.foreseen(view, moves)
        if log.broken or not after.broken or view.players in after.state.winners:
            return True
        if all(log.foreseen(view, [move]).broken for move in legality.legal_moves(view)):
            return True
        question = Breach(table.stage, after)
        table.stage.push(question)
        yield Until()
        return question.agreed

    def draw(self, canvas: Canvas) -> None:
        standings = self._shown.standings
        canvas.panel("dark", self.strip)
        for standing, cell in zip(
            standings, columns(inset(self.strip, 6, 0), len(standings), 4), strict=True
        ):
            contract = standing.contract
            draw_medal(canvas, around((cell.x + 21, cell.centery), 38), contract, standing.status)
            words = Box(cell.x + 48, cell.y + 2, cell.w - 50, 20)
            progress = progress_text(standing)
            colour = STATUS_COLOURS[standing.status]
            if len(standings) == 1:
                sentence = contract.text(self._shown.state.players, self._shown.state.options)
                canvas.text(sentence, Box(words.x, words.y, words.w - 196, 40), 17, GOLD, "bold", "left")
                canvas.text(progress, Box(words.right - 196, words.y, 190, 40), 17, colour, "bold", "right")
            else:
                canvas.text(_(contract.title), words, 15, GOLD, "bold", "left")
                canvas.text(progress, words.move(0, 19), 15, colour, "bold", "left")
        canvas.target(
            "contracts",
            self.strip,
            self.table.stage.opener(ContractSheet, self._shown, self._try_again),
            () if self.table.state.pending == "reveal" else (KEY,),
            label=_("Contracts"),
            value=" ".join(standings_text(self._shown)),
        )

    def describe(self) -> list[str]:
        return standings_text(self._now())


class ContractSheet(Dialog):
    def __init__(self, stage: Stage, log: Logbook, try_again: Callable[[], None]) -> None:
        super().__init__(stage)
        self._try_again = try_again
        self._log = log

    def draw(self, canvas: Canvas) -> None:
        height = _ROW * len(self._log.keys)
        room = self.frame(canvas, 780, height + 236, _("Contracts"))
        draw_standings(canvas, Box(room.x, room.y, room.w, height), self._log)
        words = _("Win and keep them all to take the port. A win without them is still a win.")
        canvas.text(words, Box(room.x, room.y + height + 8, room.w, 54), 18, MUTED)
        chart, again, resume = columns(Box(room.x, room.bottom - 58, room.w, 58), 3, 10)
        button(canvas, "chart", chart, partial(open_chart, self.stage), _("The map"), "ship")
        button(canvas, "again", again, self._try_again, _("New deal"), "dice")
        button(canvas, "resume", resume, self.back, _("Resume"), "play", "primary", glows=True)

    def describe(self) -> list[str]:
        return standings_text(self._log)


class Breach(Dialog):
    """`after` is the logbook as the move would leave it. Enter and Escape both take the move back."""

    def __init__(self, stage: Stage, after: Logbook) -> None:
        super().__init__(stage)
        self._after = after
        self.agreed = False

    def draw(self, canvas: Canvas) -> None:
        broken, state = self._after.broken, self._after.state
        room = self.frame(canvas, 700, 244 + 84 * len(broken), _("Break a contract?"), closable=False)
        if state.over:
            words = _("This wins the game, but does not take the port:")
        else:
            words = _("After this move you can no longer take the port:")
        canvas.text(words, Box(room.x, room.y - 6, room.w, 56), 21)
        for index, contract in enumerate(broken):
            line = Box(room.x, room.y + 56 + 84 * index, room.w, 78)
            canvas.panel("well", line)
            draw_medal(canvas, around((line.x + 44, line.centery), 64), contract)
            sentence = Box(line.x + 90, line.y + 4, line.w - 102, line.h - 8)
            canvas.text(contract.text(state.players, state.options), sentence, 20, GOLD, "bold", "left")
        no, yes = columns(Box(room.x, room.bottom - 58, room.w, 58), 2, 16)
        button(canvas, "no", no, self.back, _("Choose another move"), style="primary", glows=True)
        button(canvas, "yes", yes, self._agree, _("Play it anyway"))

    def _agree(self) -> None:
        self.agreed = True
        self.stage.pop()
