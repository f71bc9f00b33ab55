"""The scene stack, and the services that every scene may use."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from game.i18n import best_language, set_language
from game.speech.speech import Speech
from game.storage.document import Document
from game.storage.folder import Folder
from game.storage.settings import SPEEDS, Settings
from game.thinker import Thinker
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.geometry import Point
from game.ui.locale import system_language
from game.ui.targets import Target
from game.ui.timeline import Timeline

T = TypeVar("T")
P = ParamSpec("P")
Action = Callable[[], object]


class Scene:
    """A screen, or with `overlay` a panel over the scenes below it. Only the top scene runs.

    A child can reach a scene that is `for_children`, so the window's own keys do nothing there.
    `lifted` names the targets whose pieces are off the table, and `hovered` the one under the mouse.
    """

    overlay = False
    is_home = False
    for_children = False
    typing = False
    tells_its_news = False
    """Whether it speaks for itself of what happens on it, so that the reader must not."""
    focus_wanders = False
    """Whether its targets come and go all the time. The focus is then spoken only when a key moves it."""

    @property
    def keeps_awake(self) -> bool:
        """Whether the display must not sleep while this scene is open, covered or not."""
        return False

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.timeline = Timeline(self.refresh)
        self.focus = Focus()
        self.stale = True
        self.unprepared = True
        self.lifted: set[str] = set()
        self.hovered: str | None = None

    @property
    def calm(self) -> bool:
        return self.stage.calm

    def refresh(self) -> None:
        """Have `draw` called again. A tap, a key and each step of the timeline do this by themselves."""
        self.stale = True

    def draw(self, canvas: Canvas) -> None:
        """All that is at rest, and the targets. Unless this is an overlay, begin with the background."""

    def prepare(self, canvas: Canvas) -> None:
        """Draw what may soon be needed, the most urgent first. Nothing shows, but the pictures are made.

        It is called when the scene opens, and again whenever `unprepared` is set.
        """

    def draw_motion(self, canvas: Canvas) -> None:
        """What moves, over the rest. Called every frame while `moving`, and after every `draw`."""
        self.timeline.draw(canvas)

    @property
    def moving(self) -> bool:
        return self.timeline.busy

    def update(self, seconds: float) -> None:
        self.timeline.update(seconds, self.stage.speed)

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene has been covered or removed."""

    def miss(self, point: Point) -> None:
        """A tap on no target."""

    def spoken_title(self) -> str:
        """For a screen that draws no title."""
        return ""

    def introduction(self) -> list[str] | None:
        """What is spoken after its title. By default, all of a short screen."""
        return None

    def describe(self) -> list[str] | None:
        """The screen in sentences, where its pictures say more than the texts that it draws."""
        return None

    def asks(self) -> str:
        """What it is waiting for, if another voice has said so."""
        return ""

    def is_spoken(self, text: str, place: Point) -> bool:
        """Whether a text that it draws makes sense by ear. A number on a piece does not."""
        return True

    def spoken_target(self, name: str) -> str | None:
        """In place of what the target says of itself."""
        return None

    def key_help(self) -> list[str]:
        """The keys that F1 cannot find among its targets."""
        return []

    def answer(self, key: str, shifted: bool) -> bool:
        """While speech is on, a key may ask a question. True if this one did."""
        return False

    def refuse(self, reason: str) -> None:
        """Say why something cannot be done, such as a tap on a disabled target."""
        self.sound("refuse")
        if reason in self.stage.notices:  # The reader says only new ones.
            self.stage.speech.say(reason)
        self.stage.notify(reason)

    def key(self, name: str) -> bool:
        """A key, by its pygame name, before targets and focus get it. True if it was used."""
        return False

    def type_text(self, text: str) -> None:
        """Typed letters, for a scene that is `typing`."""

    def back(self) -> None:
        """Escape."""
        self.stage.pop()

    def sound(self, effect: str) -> None:
        if not self.timeline.skipping:
            self.stage.audio.play(effect)


class Stage:
    def __init__(self, data_root: Path, thinker: Thinker) -> None:
        self.scenes: list[Scene] = []
        self.notices: list[str] = []
        self.running = True
        self.screens_shown = 0
        self.thinker = thinker
        self.audio = Audio()
        self.speech = Speech()
        self.folder = Folder(data_root, self.notify)
        self._settings = Document(self.folder, "settings.json", Settings)
        self._apply_settings()

    def open_games(self) -> None:
        """Apart from the rest, since it brings in the whole engine, which the window need not wait for."""
        from game.storage.games import SavedGames

        self.games: SavedGames = self.folder.store(SavedGames)

    def store(self, open_store: Callable[[Folder], T]) -> T:
        """Stored data that all scenes share, so that a change holds even when the disk takes nothing."""
        return self.folder.store(open_store)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def opener(self, scene: Callable[Concatenate[Stage, P], Scene], *args: P.args, **kw: P.kwargs) -> Action:
        """An action that makes a scene and pushes it."""
        return lambda: self.push(scene(self, *args, **kw))

    def closer(self, then: Callable[P, object], *args: P.args, **kw: P.kwargs) -> Action:
        """An action that pops the top scene, and then calls."""

        def close() -> None:
            self.pop()
            then(*args, **kw)

        return close

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self._restack(self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._restack([*self.scenes[:-1], scene])

    def home(self, then: Scene | None = None) -> None:
        """Leave all that lies over the nearest home screen, and perhaps open a scene over that."""
        depth = max((index for index, scene in enumerate(self.scenes) if scene.is_home), default=0)
        self._restack(self.scenes[: depth + 1] + ([then] if then else []))

    def start_over(self, *scenes: Scene) -> None:
        """Replace the whole stack, its home screen too."""
        self._restack(list(scenes))

    def activate(self, target: Target) -> None:
        """Act on one of the top scene's targets, as a tap does."""
        scene = self.top
        scene.focus.put(target)
        scene.refresh()
        if target.action is None:
            scene.refuse(target.reason)
            return
        if target.sound:
            self.audio.play(target.sound)
        target.action()

    def notify(self, message: str) -> None:
        """Show a line at the top of the window for a few seconds."""
        if message not in self.notices:
            self.notices.append(message)

    @property
    def speed(self) -> float:
        return SPEEDS[self.settings.speed]

    @property
    def calm(self) -> bool:
        return self.settings.reduced_motion

    def change_settings(self, **changes: Any) -> None:
        self._settings.update(**changes)
        self._apply_settings()
        for scene in self.scenes:
            scene.refresh()

    def _apply_settings(self) -> None:
        settings = self.settings = self._settings.value
        set_language(best_language([settings.language, system_language()]))
        self.speech.brief = settings.brief_speech
        levels = (settings.effects_volume, settings.music_volume, settings.voice_volume)
        self.audio.set_volumes(*(level / 10 for level in levels))

    def _restack(self, scenes: list[Scene]) -> None:
        if self.scenes:
            self.top.leave()
            scenes[-1].focus.visible = self.top.focus.visible
        self.scenes = scenes
        self.screens_shown += 1
        self.top.refresh()
        self.top.enter()
