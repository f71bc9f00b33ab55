"""Setting up Classic or Guilds vs Houses: who plays, against which rival or to which target, and the deal."""

from functools import partial

from game.art.palette import GOLD, MUTED
from game.engine.deals import deal_code, read_deal_code
from game.engine.options import Options
from game.i18n import N_, _
from game.modes import Mode
from game.screens.common.routes import begin
from game.screens.market.lessons import guided_record
from game.screens.market.pieces.places import MAP
from game.screens.market.rematch import coded_record, fresh_code
from game.screens.market.set_up.rival_choice import RivalChoice
from game.screens.market.set_up.seats import Seats
from game.screens.menus.rulebook import Rulebook
from game.storage.climb import CLASSIC_TARGETS, Ladder
from game.storage.people import GUEST, with_people
from game.ui.canvas import Canvas
from game.ui.geometry import Box, inset
from game.ui.layout import table_top
from game.ui.stage import Scene, Stage
from game.ui.text_entry import TextEntry
from game.ui.widgets import button, chooser
from game.words.pieces import points_text

_NOBLE_MIXES = {
    "random": (N_("Random"), N_("Any nobles from the box, as in the printed game.")),
    "similar": (
        N_("Similar"),
        N_("They want the same gems: one set of cards can win several, and all race for it."),
    ),
    "distinct": (N_("Distinct"), N_("They want different gems, so each player can court their own.")),
}


class MarketSetup(Scene):
    def __init__(self, stage: Stage, mode: Mode) -> None:
        super().__init__(stage)
        self._mode, self._seats = mode, Seats(stage, mode)
        self._rivals = RivalChoice(stage) if mode.rules.guild is not None else None
        self._target = stage.store(Ladder).document.value.classic_target
        self._nobles: str = stage.settings.nobles
        self._code: str | None = None
        self._under_way = stage.games.in_progress(mode.name) is not None

    def draw(self, canvas: Canvas) -> None:
        canvas.background(table_top, MAP)
        button(canvas, "back", Box(28, 24, 130, 52), self.back, _("Home"), "back")
        canvas.text(_(self._mode.title), Box(300, 18, 680, 64), 42, GOLD, "title")
        button(canvas, "rules", Box(1062, 24, 190, 52), self._open_rules, _("How to play"), "rules")
        self._seats.draw(canvas, Box(28, 92, 716, 602), _("Houses") if self._rivals else _("Players"))
        panel = Box(758, 92, 494, 602)
        canvas.panel("dark", panel)
        room = inset(panel, 20, 16)
        top = Box(room.x, room.y, room.w, 264)
        if self._rivals:
            self._rivals.draw(canvas, top, self._seats.count)
        else:
            self._draw_target(canvas, top)
        self._draw_deal(canvas, Box(room.x, top.bottom + 10, room.w, 180 if self._rivals else 216))
        self._draw_start(canvas, Box(room.x, room.bottom - 118, room.w, 118))

    def _draw_target(self, canvas: Canvas, box: Box) -> None:
        canvas.picture("modes/classic", Box(box.x, box.y + 10, 196, 144))
        words = _(
            "Collect chips, buy cards and attract nobles. The first to {target} points starts the last round."
        )
        canvas.text(
            words.format(target=self._target), Box(box.x + 210, box.y, box.w - 210, 164), 19, align="left"
        )
        targets = [(target, points_text(target)) for target in CLASSIC_TARGETS]
        control = _labelled(canvas, _("Goal"), Box(box.x, box.bottom - 74, box.w, 44))
        chooser(canvas, "target", control, targets, self._target, partial(setattr, self, "_target"), 17)

    def _draw_deal(self, canvas: Canvas, box: Box) -> None:
        pitch = box.h / 2
        note = Box(box.x, box.y + 46, box.w, pitch - 50)
        mixes = [(mix, _(label)) for mix, (label, _meaning) in _NOBLE_MIXES.items()]
        control = _labelled(canvas, _("Nobles"), Box(box.x, box.y, box.w, 44))
        chooser(canvas, "nobles", control, mixes, self._nobles, self._set_nobles, 17)
        canvas.text(_(_NOBLE_MIXES[self._nobles][1]), note, 16, MUTED, align="left")
        deals = [(False, _("Shuffle")), (True, self._code or _("Type a code"))]
        control = _labelled(canvas, _("Deal"), Box(box.x, box.y + pitch, box.w, 44))
        chooser(canvas, "coded", control, deals, self._code is not None, self._set_coded, 17)
        words, colour = (
            _("One code gives two households the same cards. A game's code is in its menu."),
            MUTED,
        )
        if self._under_way and self._code is None:
            words, colour = _("Your unfinished game stays under Past games."), GOLD
        canvas.text(words, note.move(0, pitch), 16, colour, align="left")

    def _draw_start(self, canvas: Canvas, box: Box) -> None:
        if self._rivals:
            guide = Box(box.x, box.y, box.w, 46)
            button(canvas, "guide", guide, self._start_guided, _("New here? Play a guided game"), "hint")
        start = self._start if self._rivals is None or self._rivals.playable else None
        footer = Box(box.x, box.bottom - 64, box.w, 64)
        button(canvas, "start", footer, start, _("Start"), "play", "primary", size=28, glows=True)

    def _set_nobles(self, mix: str) -> None:
        self._nobles, self._code = mix, None

    def _set_coded(self, coded: bool) -> None:
        def accept(text: str) -> None:
            seed, self._nobles = read_deal_code(text)
            self._code = deal_code(seed, self._nobles)

        if coded:
            self.stage.push(TextEntry(self.stage, _("Deal code"), self._code or "", 12, accept))
        else:
            self._code = None

    def _open_rules(self) -> None:
        self.stage.push(Rulebook(self.stage, self._mode))

    def _start(self) -> None:
        seats, rivals = self._seats, self._rivals
        if rivals:
            rivals.remember()
        else:
            self.stage.store(Ladder).document.update(classic_target=self._target)
        seats.remember()
        self.stage.change_settings(nobles=self._nobles)
        options, notes = (
            (rivals.options(seats.count), rivals.notes) if rivals else (Options(self._target), {})
        )
        record = coded_record(
            self._mode.name, seats.players, self._code or fresh_code(self._nobles), options, notes
        )
        begin(self.stage, with_people(record, seats.people))

    def _start_guided(self) -> None:
        learner, id_ = self._seats.first_person
        begin(self.stage, with_people(guided_record(learner), (id_, GUEST)))


def _labelled(canvas: Canvas, label: str, line: Box) -> Box:
    """Draws the label, and returns the rest of the line."""
    canvas.text(label, Box(line.x, line.y, 104, line.h), 21, GOLD, "title", "left")
    return Box(line.x + 110, line.y, line.w - 110, line.h)
