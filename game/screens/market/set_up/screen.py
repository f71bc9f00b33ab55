"""Setting up Classic or Guilds vs Houses: who plays, against which rival or to which target, and the deal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.art.palette import CREAM, GOLD, INK, MUTED
from game.engine.deals import deal_code, read_deal_code
from game.engine.options import Options
from game.engine.records import Record
from game.i18n import N_, _
from game.modes import Mode
from game.screens.common.lineup import players_in
from game.screens.common.routes import begin, opener_by_name
from game.screens.market.cardboard.laying_out import lay_out
from game.screens.market.lessons import guided_record
from game.screens.market.modules import EXTENSIONS
from game.screens.market.pieces.places import MAP
from game.screens.market.rematch import coded_record, fresh_code
from game.screens.market.rival import CHART_SCENE
from game.screens.market.set_up.rival_choice import LOCKED, RivalChoice
from game.screens.market.set_up.seats import Seats
from game.screens.menus.rulebook import Rulebook
from game.storage.market_choices import CLASSIC_TARGETS, MarketChoices
from game.storage.people import GUEST, with_people
from game.storage.voyages import Voyages
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, columns, inset
from game.ui.layout import table_top
from game.ui.stage import Scene, Stage
from game.ui.text_entry import TextEntry
from game.ui.widgets import button, chooser, heading
from game.words.pieces import points_text

_NOBLE_MIXES = {
    "random": (N_("Random"), ""),
    "similar": (
        N_("Similar"),
        N_("They want the same gems: one set of cards can win several, and all race for it."),
    ),
    "distinct": (N_("Distinct"), N_("They want different gems, so each player can court their own.")),
}


class MarketSetup(Scene):
    def __init__(self, stage: Stage, mode: Mode) -> None:
        super().__init__(stage)
        self._mode = mode
        self._seats = Seats(stage, mode)
        self._rivals = RivalChoice(stage) if mode.rules.guild is not None else None
        self._target = stage.store(MarketChoices).document.value.classic_target
        remembered = stage.store(MarketChoices).document.value.module
        self._module = remembered if remembered in EXTENSIONS and not self._rivals else "none"
        self._nobles: str = stage.settings.nobles
        self._code: str | None = None
        self._games_read = False
        self._under_way = stage.games.in_progress(mode.name) is not None

    def update(self, seconds: float) -> None:
        if self._rivals and not self._games_read:
            self._games_read = self.stage.store(Voyages).read()
            self.refresh()

    def draw(self, canvas: Canvas) -> None:
        canvas.background(table_top, MAP)
        heading(canvas, _(self._mode.title), self.back, _("Home"))
        rules = self.stage.opener(Rulebook, self._mode)
        button(canvas, "rules", Box(1062, 24, 190, 52), rules, _("How to play"), "rules")
        if self._rivals:
            voyage = opener_by_name(self.stage, CHART_SCENE)
            button(canvas, "voyage", Box(880, 24, 172, 52), voyage, _("The Voyage"), "ship", size=18)
        game, people = Box(28, 92, 776, 602), Box(818, 92, 434, 602)
        canvas.panel("dark", game)
        canvas.panel("dark", people)
        room = inset(game, 22, 16)
        if self._rivals:
            self._rivals.draw(canvas, Box(room.x, room.y, room.w, 396), self._seats.count)
            self._draw_other_ways(canvas, Box(room.x, room.bottom - 54, room.w, 52), self._rivals)
        else:
            self._draw_classic(canvas, Box(room.x, room.y, room.w, 396))
        self._draw_deal(canvas, Box(room.x, room.y + 414, room.w, 96))
        room = inset(people, 18)
        self._seats.draw(
            canvas, Box(room.x, room.y, room.w, room.h - 80), _("Houses") if self._rivals else _("Players")
        )
        start = self._start if self._rivals is None or self._rivals.playable else None
        footer = Box(room.x, room.bottom - 68, room.w, 68)
        button(
            canvas,
            "start",
            footer,
            start,
            _("Start"),
            "play",
            "primary",
            size=28,
            glows=True,
            reason=_(LOCKED),
        )

    def is_spoken(self, text: str, place: Point) -> bool:
        return text not in (_("The published game"), _("Gentler"), _("Harder"))

    def _draw_classic(self, canvas: Canvas, box: Box) -> None:
        canvas.picture("modes/classic", Box(box.x, box.y + 6, 272, 200))
        words = EXTENSIONS[self._module].summary or N_(
            "Collect chips, buy cards and attract nobles. The first to {target} points starts the last round."
        )
        beside = Box(box.x + 298, box.y + 6, box.w - 298, 140)
        canvas.text(_(words).format(target=self._target), beside, 22, align="left")
        if not self._classic_options.has_cities:
            targets = [(target, points_text(target)) for target in CLASSIC_TARGETS]
            control = _labelled(canvas, _("Goal"), Box(beside.x, beside.bottom + 12, beside.w, 48))
            chooser(
                canvas,
                "target",
                control,
                targets,
                self._target,
                partial(setattr, self, "_target"),
                17,
                about=_("Goal"),
            )
        cells = columns(Box(box.x, box.y + 236, box.w, 150), len(EXTENSIONS), 10)
        for (name, extension), cell in zip(EXTENSIONS.items(), cells, strict=True):
            chosen = name == self._module
            canvas.panel("chosen" if chosen else "button", cell)
            canvas.picture(f"modules/{name}", Box(cell.x + 9, cell.y + 10, cell.w - 18, 96))
            title = Box(cell.x + 4, cell.y + 108, cell.w - 8, 34)
            canvas.text(_(extension.title), title, 18, INK if chosen else CREAM, "bold")
            canvas.target(
                f"module:{name}",
                cell,
                partial(setattr, self, "_module", name),
                label=_(extension.title),
                role="option",
                value=_("chosen") if chosen else "",
            )

    @property
    def _classic_options(self) -> Options:
        options = Options(module=self._module)
        return options if options.has_cities else replace(options, target=self._target)

    def _draw_deal(self, canvas: Canvas, box: Box) -> None:
        """The line under it is empty while all is as usual."""
        mixes = [(mix, _(label)) for mix, (label, _meaning) in _NOBLE_MIXES.items()]
        has_nobles = not self._classic_options.has_cities
        if has_nobles:
            control = _labelled(canvas, _("Nobles"), Box(box.x, box.y, 470, 46))
            chooser(canvas, "nobles", control, mixes, self._nobles, self._set_nobles, 17, about=_("Nobles"))
        coded = self._code is not None
        code = Box(box.x + 496, box.y, box.w - 496, 46)
        label = self._code or _("Type a deal code")
        style = "chosen" if coded else "button"
        toggle = partial(self._set_coded, not coded)
        icon = "close" if coded else "dice"
        button(canvas, f"coded:{not coded}", code, toggle, label, icon, style, size=17)
        words = ""
        colour = MUTED
        if coded:
            words = _("One code gives two households the same cards. A game's code is in its menu.")
        elif has_nobles and self._nobles != "random":
            words = _(_NOBLE_MIXES[self._nobles][1])
        elif self._under_way:
            words = _("Your unfinished game stays under Past games.")
            colour = GOLD
        canvas.text(words, Box(box.x, box.y + 50, box.w, box.h - 54), 16, colour, align="left")

    def _draw_other_ways(self, canvas: Canvas, box: Box, rivals: RivalChoice) -> None:
        guide, custom = columns(Box(box.x, box.y, box.w - 276, box.h), 2, 10)
        own_box = Box(box.right - 266, box.y, 266, box.h)
        button(canvas, "guide", guide, self._start_guided, _("Guided first game"), "hint", size=17)
        style = "chosen" if rivals.rival is None else "button"
        edit = partial(rivals.edit, self._seats.count)
        button(canvas, "custom", custom, edit, _("Custom game"), "settings", style, size=17)
        start = partial(self._start, lay_out) if rivals.playable else None
        button(
            canvas, "cardboard", own_box, start, _("Play with your own box"), "box", size=17, reason=_(LOCKED)
        )

    def _set_nobles(self, mix: str) -> None:
        self._nobles = mix
        self._code = None

    def _set_coded(self, coded: bool) -> None:
        def accept(text: str) -> None:
            seed, self._nobles = read_deal_code(text)
            self._code = deal_code(seed, self._nobles)

        if coded:
            self.stage.push(TextEntry(self.stage, _("Deal code"), self._code or "", 12, accept))
        else:
            self._code = None

    def _start(self, open_game: Callable[[Stage, Record], None] = begin) -> None:
        seats, rivals = self._seats, self._rivals
        if rivals:
            rivals.remember()
        else:
            self.stage.store(MarketChoices).document.update(classic_target=self._target, module=self._module)
        self.stage.change_settings(nobles=self._nobles)
        options, notes = (
            (rivals.options(seats.count), rivals.notes) if rivals else (self._classic_options, {})
        )
        players = players_in(self.stage, seats.sitters)
        record = coded_record(
            self._mode.name, players, self._code or fresh_code(self._nobles), options, notes
        )
        open_game(self.stage, with_people(record, (seat.person for seat in seats.sitters)))

    def _start_guided(self) -> None:
        learners = self._seats.learners
        ids = [*(seat.person for seat in learners), GUEST][:2]
        begin(self.stage, with_people(guided_record(*players_in(self.stage, learners)), ids))


def _labelled(canvas: Canvas, label: str, line: Box) -> Box:
    """Draws the label, and returns the rest of the line."""
    canvas.text(label, Box(line.x, line.y, 104, line.h), 21, GOLD, "title", "left")
    return Box(line.x + 110, line.y, line.w - 110, line.h)
