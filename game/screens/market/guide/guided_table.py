"""The table of the guided first game: the partner explains, points, and then lets go."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.palette import GOLD, INK
from game.engine import events as ev
from game.engine.box import each_chip
from game.engine.moves import Buy, Move, Reserve, Take
from game.engine.notation import parse_move
from game.i18n import _
from game.screens.market.lessons import (
    FAREWELL,
    FIRST_TIMES,
    GUIDE_DONE,
    GUIDE_SKIPPED,
    OPENING,
    Remark,
    Step,
    is_prepared,
)
from game.screens.market.pieces.places import MarketPlaces
from game.screens.market.table.playing import MarketTable
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import HEIGHT, WIDTH, Box, around, columns
from game.ui.stage import Scene, Stage
from game.ui.timeline import Script
from game.ui.widgets import button
from game.words.options import rule_facts

_GUIDE = "avatars/normal"


class GuidedTable(MarketTable):
    """How far the guide has come follows from the moves, so a guided game resumes like any other."""

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self._prepared = is_prepared(self.setup)
        self._remarks: list[Remark] = []
        self._introduced: int | None = None

    @property
    def step(self) -> Step | None:
        moves = self.session.game.moves
        if not self._prepared or self.session.notes[GUIDE_DONE] or len(moves) >= len(OPENING):
            return None
        on_script = all(str(move) == step.move for move, step in zip(moves, OPENING, strict=False))
        return OPENING[len(moves)] if on_script else None

    @property
    def advice_applies(self) -> bool:
        return self.step is not None or super().advice_applies

    def may_travel(self) -> bool:
        return self.step is None

    def think(self) -> None:
        if self.step is None:
            super().think()
        else:
            self.take_bot_move(parse_move(self.step.move))

    def attempt(self, *moves: Move) -> None:
        step = self.step
        if step is None or moves == (parse_move(step.move),) or self.draft.why_not(moves[0]):
            super().attempt(*moves)
        else:
            self.draft.clear()
            self.refuse(_("That is a legal move, but try mine first. {why}").format(why=_(step.why)))

    def turn_script(self, events: Sequence[ev.Event], pause: float) -> Script:
        earlier = {type(event) for past in self.session.game.events[:-1] for event in past}
        self._remarks += [
            FIRST_TIMES[type(e)] for e in events if type(e) in FIRST_TIMES and type(e) not in earlier
        ]
        if self.session.notes[GUIDE_SKIPPED]:
            self._remarks.clear()
        return super().turn_script(events, pause)

    @property
    def explains(self) -> bool:
        return self.step is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.awaits_person or self._introduced == self.position:
            return
        self._introduced, step = self.position, self.step
        if step is not None:
            self.forecast_shown = True  # The lessons point at it.
            self._remarks += step.remarks
            self.advice = parse_move(step.move)
            self.recall_last_turn()
        elif self._prepared and not self.session.notes[GUIDE_DONE]:
            self.session.notes[GUIDE_DONE] = True
            self._remarks += FAREWELL
        if self._remarks:
            remarks, self._remarks = self._remarks, []
            self.stage.push(Coach(self.stage, remarks, self.places, self._way_back(), self._skip))

    def _way_back(self) -> Callable[[], None] | None:
        return self._step_back if self.step is not None and self.session.can_undo else None

    def _step_back(self) -> None:
        """To the last lesson that had something to say. It is no undo that the result should tell of."""
        notes = dict(self.session.notes.stored)
        self.session.undo()
        while self.step is not None and not self.step.remarks:
            self.session.undo()
        self.session.notes.stored.clear()
        self.session.notes.stored.update(notes)
        self._introduced = None
        self.travel(self.session.save)

    def _skip(self) -> None:
        self.session.notes[GUIDE_DONE] = self.session.notes[GUIDE_SKIPPED] = True
        self.travel(self.session.save)

    def recall_last_turn(self) -> None:
        if self.advice is not None and self.step is not None:
            self.say(_(self.step.why), GOLD, _GUIDE)
        else:
            super().recall_last_turn()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.step is None or self.advice is None or not self.awaits_person or self.stage.top is not self:
            return
        wanted = self._next_tap(self.advice)
        canvas.targets[:] = [target._replace(glows=target.name == wanted) for target in canvas.targets]
        for target in canvas.targets:
            if target.glows:
                canvas.glow(target.box, GOLD)
                below = min(HEIGHT - 32, target.box.centery + 40)
                canvas.picture("hands/pointer", around((target.box.centerx + 0.3 * target.box.w, below), 64))

    def leave(self) -> None:
        super().leave()
        self.refresh()

    def _next_tap(self, move: Move) -> str:
        draft = self.draft
        if isinstance(move, Take):
            missing = [c for c in each_chip(move.chips) if draft.chips.count(c) < move.chips[c]]
            if any(draft.chips.count(colour) > move.chips[colour] for colour in draft.chips):
                return "cancel"
            return f"bank:{missing[0]}" if missing else "take"
        assert isinstance(move, Buy | Reserve)
        if draft.card != move.card:
            return f"slot:{self.state.slots.index(move.card) + 1}"
        return "buy" if isinstance(move, Buy) else "reserve"


class Coach(Scene):
    """A speech bubble beside the one part of the table that stays lit."""

    overlay = True

    def __init__(
        self,
        stage: Stage,
        remarks: Sequence[Remark],
        places: MarketPlaces,
        step_back: Callable[[], None] | None,
        skip: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._remarks, self._places, self._step_back, self._skip = remarks, places, step_back, skip
        self._index = 0

    def draw(self, canvas: Canvas) -> None:
        remark = self._remarks[self._index]
        spot = remark.spot(self._places).inflate(10, 10)
        canvas.dim(0.62, but=spot)
        canvas.glow(spot, GOLD)
        bubble = _beside(spot)
        canvas.shadow(bubble)
        canvas.panel("parchment", bubble)
        canvas.picture(_GUIDE, Box(bubble.x + 18, bubble.y + 20, 76, 76))
        words = _(remark.words).format(**rule_facts())
        canvas.text(words, Box(bubble.x + 106, bubble.y + 16, bubble.w - 126, 176), 21, INK, align="left")
        skip, back, go_on = columns(Box(bubble.x + 18, bubble.bottom - 72, bubble.w - 36, 54), 3, 8)
        button(canvas, "skip", skip, self.stage.closer(self._skip), _("Skip the guide"), size=17)
        earlier = self._step_back and self.stage.closer(self._step_back)
        earlier = partial(self._turn, -1) if self._index else earlier
        button(canvas, "back", back, earlier, _("Back"), "back", keys=("backspace",))
        button(canvas, "next", go_on, partial(self._turn, 1), _("Next"), "next", "primary", glows=True)

    def _turn(self, pages: int) -> None:
        if self._index + pages < len(self._remarks):
            self._index += pages
        else:
            self.stage.pop()


def _beside(spot: Box) -> Box:
    bubble = Box(0, 0, 460, 276)
    if spot.bottom < HEIGHT / 4:
        bubble.midtop = (spot.centerx, spot.bottom + 20)
    elif spot.centerx > WIDTH / 2:
        bubble.midright = (spot.x - 20, spot.centery)
    else:
        bubble.midleft = (spot.right + 20, spot.centery)
    return bubble.clamp(Box(14, 14, WIDTH - 28, HEIGHT - 28))
