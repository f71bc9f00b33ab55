"""The guide of the first game: the partner explains, points, and then lets go."""

from collections.abc import Sequence

from game.art.palette import GOLD
from game.engine.box import each_chip
from game.engine.moves import Buy, Move, Reserve, Take
from game.engine.notation import parse_move
from game.i18n import _
from game.screens.market.guide.bubble import GUIDE_FACE, GuideBubble
from game.screens.market.lessons import (
    FAREWELL,
    FIRST_TIMES,
    GUIDE_DONE,
    GUIDE_SKIPPED,
    OPENING,
    OpeningMove,
    Remark,
    is_prepared,
)
from game.screens.market.table.deciders import ScriptedDecider
from game.screens.market.table.part import Decider, Part, Passage, Table
from game.ui.canvas import Canvas
from game.ui.geometry import HEIGHT, Box, around


class Guide(Part):
    """How far the guide has come follows from the moves, so a guided game resumes like any other."""

    def join(self, table: Table, strip: Box) -> None:
        super().join(table, strip)
        self._prepared = is_prepared(table.setup)
        self._remarks: list[Remark] = []
        self._introduced: int | None = None

    @property
    def step(self) -> OpeningMove | None:
        session = self.table.session
        moves = session.game.moves
        if not self._prepared or session.notes[GUIDE_DONE] or len(moves) >= len(OPENING):
            return None
        on_script = all(str(move) == step.move for move, step in zip(moves, OPENING, strict=False))
        return OPENING[len(moves)] if on_script else None

    def decider(self) -> Decider | None:
        table, step = self.table, self.step
        if step is None or table.state.turn in table.people:
            return None
        return ScriptedDecider(table, parse_move(step.move))

    def person_is_due(self) -> None:
        table, step = self.table, self.step
        if step is not None:
            table.advice = parse_move(step.move)
            table.say(_(step.why), GOLD, GUIDE_FACE)
        if self._introduced == table.moves_shown:
            return
        self._introduced = table.moves_shown
        if step is not None:
            table.forecast_shown = True  # The lessons point at it.
            self._remarks += step.remarks
        elif self._prepared and not table.session.notes[GUIDE_DONE]:
            table.session.notes[GUIDE_DONE] = True
            self._remarks += FAREWELL

    def update(self, seconds: float) -> None:
        table = self.table
        if self._remarks and table.awaits_person and table.stage.top is table:
            way_back = self._step_back if self.step is not None and table.session.can_undo else None
            table.stage.push(GuideBubble(table.stage, self._remarks, table.places, way_back, self._skip))
            self._remarks = []

    def allows(self, moves: Sequence[Move]) -> Passage[bool]:
        yield from ()
        step = self.step
        if step is None or list(moves) == [parse_move(step.move)]:
            return True
        self.table.draft.clear()
        self.table.refuse(_("That is a legal move, but try mine first. {why}").format(why=_(step.why)))
        return False

    def played(self, first: int, by_person: bool) -> None:
        session = self.table.session
        self.table.explains = self.step is not None
        if session.notes[GUIDE_SKIPPED]:
            return
        earlier = {type(event) for events in session.game.events[:first] for event in events}
        kinds = dict.fromkeys(type(event) for events in session.game.events[first:] for event in events)
        self._remarks += [FIRST_TIMES[kind] for kind in kinds if kind in FIRST_TIMES and kind not in earlier]

    def bars_help(self) -> str:
        return "" if self.step is None else _("Follow the guide for the first few turns.")

    def _step_back(self) -> None:
        """To the last lesson that had something to say. It is no undo that the result should tell of."""
        session = self.table.session
        notes = dict(session.notes.stored)
        session.undo()
        while self.step is not None and not self.step.remarks:
            session.undo()
        session.notes.stored.clear()
        session.notes.stored.update(notes)
        self._introduced = None
        self.table.jump(session.save)

    def _skip(self) -> None:
        session = self.table.session
        session.notes[GUIDE_DONE] = session.notes[GUIDE_SKIPPED] = True
        self.table.jump(session.save)

    def draw_line(self, canvas: Canvas, box: Box) -> Box | None:
        """The reason for the move stays up while it is being picked."""
        table = self.table
        if self.step is None or table.refusal or not table.awaits_person:
            return box
        table.draw_words(canvas, box, _(self.step.why), GOLD, GUIDE_FACE)
        return None

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        if self.step is None or not table.awaits_person or table.stage.top is not table:
            return
        wanted = self._next_tap(parse_move(self.step.move))
        canvas.targets[:] = [target._replace(glows=target.name == wanted) for target in canvas.targets]
        for target in canvas.targets:
            if target.glows:
                canvas.glow(target.box, GOLD)
                below = min(HEIGHT - 32, target.box.centery + 40)
                canvas.picture("hands/pointer", around((target.box.centerx + 0.3 * target.box.w, below), 64))

    def leave(self) -> None:
        self.table.refresh()

    def _next_tap(self, move: Move) -> str:
        draft = self.table.draft
        if isinstance(move, Take):
            missing = [c for c in each_chip(move.chips) if draft.chips.count(c) < move.chips[c]]
            if any(draft.chips.count(colour) > move.chips[colour] for colour in draft.chips):
                return "cancel"
            if missing:
                return f"bank:{missing[0]}"
            return "cancel" if draft.looking else "take"
        assert isinstance(move, Buy | Reserve)
        if draft.card != move.card:
            return f"slot:{draft.state.slots.index(move.card) + 1}"
        return "buy" if isinstance(move, Buy) else "reserve"
