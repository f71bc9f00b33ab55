"""The title screen: the games to pick by picture, and Continue for each that is under way."""

from functools import partial

from game.art.palette import CREAM
from game.i18n import _
from game.modes import MODES, Mode
from game.screens.common.faces import draw_portrait
from game.screens.common.look_ahead import LookAhead
from game.screens.common.routes import opener_by_name, screens_of, table_for
from game.screens.common.title import draw_title
from game.screens.menus.mode_tiles import draw_tiles, tiles
from game.screens.menus.window_buttons import window_buttons
from game.storage.company import Company
from game.storage.family import Family
from game.storage.people import GUEST_FACES
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_row
from game.ui.stage import Scene, Stage
from game.ui.widgets import button
from game.voice.narrator import Narrator

_COMPANY = Box(976, 86, 280, 104)
_MOST_FACES = 7


class Home(Scene):
    is_home = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._under_way: set[str] = set()
        self._launching = True
        self._narrator = Narrator(stage.audio)
        self._ahead = LookAhead(self, sorted(MODES.values(), key=lambda mode: mode.for_children))

    def enter(self) -> None:
        self._ahead.again()
        if not self._launching:
            self._find_games()

    def _find_games(self) -> None:
        """At launch this waits for the first frame, so the Continue buttons come with the second."""
        self._launching = False
        self._under_way = {mode for mode in MODES if self.stage.games.in_progress(mode)}
        self.refresh()

    def update(self, seconds: float) -> None:
        self._narrator.update(seconds)
        self._ahead.update()
        if self._launching and seconds:
            self._find_games()
            if not self.stage.games.names():  # Until somebody has played, it may be a child who looks at it.
                self._narrator.say("home")

    def prepare(self, canvas: Canvas) -> None:
        self._ahead.prepare(canvas)

    def leave(self) -> None:
        self._narrator.stop()
        self._launching = False

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas)
        if self._over_childrens_home:
            button(canvas, "children", Box(28, 24, 240, 52), self.stage.pop, _("Children's home"), "back")
        self._draw_company(canvas)
        draw_tiles(canvas)
        for number, (mode, tile) in enumerate(tiles(), 1):
            self._offer_mode(canvas, mode, tile, str(number))
        named = partial(opener_by_name, self.stage)
        links = (
            ("voyage", _("The Voyage"), "ship", named("game.screens.voyage.chart:Chart")),
            ("puzzles", _("Puzzles"), "question", named("game.screens.solo.puzzle_list:PuzzleList")),
            ("daily", _("Daily deal"), "dice", named("game.screens.solo.daily:DailyDeal")),
            ("family", _("Family"), "person", named("game.screens.family.roster:FamilyScreen")),
            ("history", _("Past games"), "history", named("game.screens.menus.past_games:PastGames")),
            (
                "rules",
                _("How to play"),
                "rules",
                named("game.screens.menus.rulebook:Rulebook", MODES["guild"]),
            ),
            ("settings", _("Settings"), "settings", self._open_settings),
        )
        cells = centred_row((640, 662), len(links), 170, 52, 7)
        for (name, label, icon, action), box in zip(links, cells, strict=True):
            button(canvas, name, box, action, label, icon, size=18)
        window_buttons(canvas, self.stage)  # Last, so that the keyboard's focus never starts on them.

    def spoken_title(self) -> str:
        return _("Home")

    def describe(self) -> list[str]:
        return [f"{_(mode.title)}: {_(mode.blurb)}" for mode in MODES.values()]

    def introduction(self) -> list[str]:
        return []

    def _offer_mode(self, canvas: Canvas, mode: Mode, tile: Box, key: str) -> None:
        canvas.target(
            f"mode:{mode.name}", tile, partial(self._set_up, mode), keys=(key,), label=_(mode.title)
        )
        if mode.name in self._under_way:
            box = Box(tile.x, tile.bottom + 10, tile.w, 62)
            resume = partial(self._resume, mode)
            name = f"continue:{mode.name}"
            button(canvas, name, box, resume, _("Continue"), "play", "primary", size=24, value=_(mode.title))

    def _draw_company(self, canvas: Canvas) -> None:
        family = self.stage.store(Family)
        people = [person for id_ in self.stage.store(Company).present if (person := family.get(id_))]
        names = ", ".join(person.title for person in people)
        canvas.panel("button", _COMPANY)
        count = min(len(people), _MOST_FACES) or 2
        side = min(56, (_COMPANY.w - 16) / count - 4)
        faces = centred_row((_COMPANY.centerx, _COMPANY.y + 38), count, side, side, 4)
        for seat, face in enumerate(faces):
            if people:
                draw_portrait(canvas, people[seat], face)
            else:
                canvas.picture(f"avatars/{GUEST_FACES[seat]}", face)
        line = Box(_COMPANY.x + 10, _COMPANY.y + 68, _COMPANY.w - 20, 30)
        words = _("Playing: {names}").format(names=names) if people else _("Who is playing?")
        canvas.name(words, line, 19, CREAM, "centre")
        choose = opener_by_name(self.stage, "game.screens.family.present:WhoIsHere")
        canvas.target("present", _COMPANY, choose, label=_("Who is playing?"), value=names)

    @property
    def _over_childrens_home(self) -> bool:
        return self.stage.scenes[0] is not self

    def back(self) -> None:
        if self._over_childrens_home:
            self.stage.pop()
        else:
            self._open_settings()

    def _resume(self, mode: Mode) -> None:
        if session := self.stage.games.in_progress(mode.name):
            self.stage.push(table_for(self.stage, session))
        else:
            self._find_games()

    def _set_up(self, mode: Mode) -> None:
        self.stage.push(screens_of(mode).set_up(self.stage, mode))

    def _open_settings(self) -> None:
        at_home = True
        opener_by_name(self.stage, "game.screens.menus.settings:SettingsPanel", at_home)()
