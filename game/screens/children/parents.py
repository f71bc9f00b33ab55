"""The parents' corner: each game's options, bedtime, sound and motion, and the children's progress."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.art.palette import CREAM, GOLD, MUTED
from game.i18n import _, ngettext
from game.screens.children.bedtime import LastGameCall
from game.screens.children.progress_page import ProgressPage
from game.screens.children.sections import Option, sections
from game.screens.common.setting_controls import OFF_ON, setting_rows
from game.storage.child_lock import ChildLock
from game.storage.evening import NO_LIMIT, Evening
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, rows
from game.ui.stage import Scene, Stage
from game.ui.widgets import button, chooser

_PANEL = around((640, 360), 1080, 684)  # Tall enough to hide the settings panel, which may lie under it.
_PAGE = Box(_PANEL.x + 44, _PANEL.y + 112, _PANEL.w - 88, 464)
_LABEL_WIDTH = 440
_MOST_OPTIONS = 6
_GAMES_A_DAY = range(1, 6)
_SHARED_SETTINGS = ("voice_volume", "effects_volume", "music_volume", "speed", "reduced_motion", "fullscreen")


class GameControls(NamedTuple):
    """For the game at the table. `count_up` is None once the count has begun, or if it has none.

    Unless `at_once`, a round must be finished first. `options` head its tab.
    """

    count_up: Callable[[], object] | None = None
    at_once: bool = True
    options: Callable[[], Sequence[Option]] = tuple


class ParentsCorner(Scene):
    """`tab` is a mode's name, "bedtime", "sound" or "progress". A game with no options has no tab."""

    overlay = True

    def __init__(self, stage: Stage, game: GameControls | None = None, tab: str = "") -> None:
        super().__init__(stage)
        self._game = game
        self._games = {mode.name: (mode, part) for mode, part in sections() if part.options(stage)}
        tab = tab or next(iter(self._tabs()))
        self._tab = self._first_tab = tab if tab in self._tabs() else "bedtime"
        self._progress = ProgressPage(stage)

    def draw(self, canvas: Canvas) -> None:
        canvas.dim()
        canvas.panel("dark", _PANEL)
        title = Box(_PAGE.x, _PANEL.y + 30, 220, 52)
        canvas.text(_("Parents' corner"), title.inflate(-10, 0).move(-5, 0), 24, GOLD, "title", "left")
        tabs = Box(title.right, title.y, _PAGE.w - title.w, title.h)
        chooser(canvas, "tab", tabs, list(self._tabs().items()), self._tab, self._open_tab, 17)
        canvas.pill(GOLD, Box(_PAGE.x, title.bottom + 14, _PAGE.w, 2), 0.35)
        if self._tab == "sound":
            self._draw_sound(canvas)
        elif self._tab == "progress":
            self._progress.draw(canvas, _PAGE)
        else:
            options = self._options()
            for option, row in zip(options, rows(_PAGE, max(_MOST_OPTIONS, len(options)), 4), strict=False):
                _draw_option(canvas, row, option)
        self._draw_exits(canvas)

    def _options(self) -> list[Option]:
        if self._tab == "bedtime":
            return _bedtime_options(self.stage.store(Evening), at_table=self._game is not None)
        at_table = self._game.options() if self._game and self._tab == self._first_tab else ()
        return [*at_table, *self._games[self._tab][1].options(self.stage)]

    def _tabs(self) -> dict[str, str]:
        games = {name: _(mode.title) for name, (mode, _part) in self._games.items()}
        return games | {"bedtime": _("Bedtime"), "sound": _("Sound and screen"), "progress": _("Progress")}

    def _open_tab(self, tab: str) -> None:
        self._progress.settle()
        self._tab = tab

    def _draw_sound(self, canvas: Canvas) -> None:
        settings, last = Box(_PAGE.topleft, (_PAGE.w, 372)), Box(_PAGE.x, _PAGE.y + 384, _PAGE.w, 62)
        setting_rows(canvas, self.stage, _SHARED_SETTINGS, settings, _LABEL_WIDTH)
        lock = self.stage.store(ChildLock)
        choices = [(value, _(label)) for value, label in OFF_ON.items()]
        note = _("It comes on whenever a child plays.")
        option = Option("lock", _("Children's home and gate"), note, choices, lock.on, lock.switch)
        _draw_option(canvas, last, option)

    def _draw_exits(self, canvas: Canvas) -> None:
        home, count_up, last, done = columns(Box(_PAGE.x, _PANEL.bottom - 92, _PAGE.w, 64), 4, 10)
        evening = self.stage.store(Evening)
        label = _("This is the last game") if self._game else _("The next game is the last")
        style = "chosen" if evening.is_last_game else "button"
        button(canvas, "last_game", last, self._call_last_game, label, style=style, size=19)
        if self._game is None:
            button(canvas, "done", done, self.back, _("Done"), "check", "primary", size=22)
            return
        button(canvas, "home", home, self.stage.home, _("Save and go home"), "home", size=19)
        if self._game.count_up is not None:
            label = _("Count up now") if self._game.at_once else _("Count up after this round")
            button(canvas, "count_up", count_up, self._count_up, label, "count", size=19)
        button(canvas, "done", done, self.back, _("Keep playing"), "play", "primary", size=19)

    def _call_last_game(self) -> None:
        self.stage.store(Evening).call_last_game()
        if self._game is not None:
            self.back()

    def _count_up(self) -> None:
        if self._game is not None and self._game.count_up is not None:
            self._game.count_up()
        self.back()

    def back(self) -> None:
        """A game that has become the last one in here is announced before it goes on."""
        session = getattr(self.stage.scenes[-2], "session", None)
        evening = self.stage.store(Evening)
        if session is not None and not session.state.over and evening.is_last_game and not evening.last_game:
            self.stage.replace(LastGameCall(self.stage, session))
        else:
            self.stage.pop()


def _bedtime_options(evening: Evening, at_table: bool) -> list[Option]:
    """A game that is under way is always played to its end."""
    limits = [(NO_LIMIT, _("No limit")), *((games, str(games)) for games in _GAMES_A_DAY)]
    note = _("For all the children together. Then the animals sleep.")
    limit = Option(
        "games_a_day", _("Games a day"), note, limits, evening.games_a_day, evening.set_games_a_day
    )
    ways = {
        "usual": (_("As usual"), evening.keep_to_limit),
        "last": (_("One last game"), evening.call_last_game),
        "asleep": (_("Sleep now"), evening.end_now),
    }
    day = evening.day
    choices = [(way, label) for way, (label, _action) in ways.items() if way != "asleep" or not at_table]
    chosen = "asleep" if day.over else "last" if day.called else "" if day.lifted else "usual"
    played = ngettext("{count} game finished so far.", "{count} games finished so far.", day.games)
    today = Option(
        "today", _("Today"), played.format(count=day.games), choices, chosen, lambda way: ways[way][1]()
    )
    return [limit, today]


def _draw_option(canvas: Canvas, row: Box, option: Option) -> None:
    room = _LABEL_WIDTH - 20
    canvas.text(option.label, Box(row.x, row.y, room, 30), 21, CREAM, "bold", "left")
    canvas.text(option.note, Box(row.x, row.y + 29, room, row.h - 27), 16, MUTED, align="left", valign="top")
    control = Box(row.x + _LABEL_WIDTH, row.y + 4, row.w - _LABEL_WIDTH, 52)
    chooser(canvas, option.name, control, option.choices, option.chosen, option.choose, about=option.label)
