"""The result's left half: whoever the game was about takes a bow."""

from typing import cast

from game.art.palette import GOLD, INK, MUTED
from game.art.pictures import picture
from game.engine.market.position import MarketState
from game.i18n import _
from game.rivals.banter import Banter
from game.rivals.cast import CAST, Character
from game.rivals.rules import RIVALS, Rival
from game.screens.market.rival import rival_beaten
from game.session import Session
from game.storage.voyages import Voyages
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row, columns, inset
from game.ui.motion import burst, ease, fly, pop_in
from game.ui.stage import Scene
from game.ui.timeline import Script, Tween

_SPARKS = ("star", "sparkle") * 7


class Crowning:
    """Classic: the winners under a crown."""

    def __init__(self, scene: Scene, box: Box, faces: list[str], cheered: bool) -> None:
        self._scene = scene
        self._box = box
        self._faces = faces
        self._cheered = cheered
        side = min(240, (box.w - 30) / len(faces) - 8)
        self._portraits = centred_row((box.centerx, box.centery + 30), len(faces), side, side, 8)
        self._crowned = False

    def script(self) -> Script:
        calm = self._scene.stage.calm
        self._scene.sound("win" if self._cheered else "loss")
        crowns = [self._crown(portrait) for portrait in self._portraits]
        yield [Tween(0.5, fly((picture, "crown"), box.move(0, -70), box, calm, 0)) for box in crowns]
        self._crowned = True
        if self._cheered:
            yield Tween(1.1, burst(self._box.center, 210, _SPARKS, calm))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel("well", self._box)
        for face, portrait in zip(self._faces, self._portraits, strict=True):
            canvas.glow(portrait, GOLD, circle=True)
            canvas.picture(face, portrait)
            if self._crowned:
                canvas.picture("crown", self._crown(portrait))

    def _crown(self, portrait: Box) -> Box:
        return around((portrait.centerx, portrait.y - portrait.w * 0.13), portrait.w * 0.56)


class Parting:
    """The rival has the last word. Beaten, it bows out, its crest is shelved, and the next may step up.

    On the Voyage the shelf holds the crew's `seals`, and one is won only when another rival is `following`.
    """

    def __init__(
        self, scene: Scene, box: Box, session: Session, following: Rival | None, seals: set[str] | None
    ) -> None:
        self._scene = scene
        self._game = session.game
        self._following = following
        self._won = 0 in cast("MarketState", session.state).winners
        self._beaten = rival_beaten(session)
        self._panel = Box(box.x, box.y, box.w, box.h - 92)
        self._figure = Box(box.centerx - 130, self._panel.bottom - 262, 260, 260)
        self._shelf = Box(box.x, box.bottom - 84, box.w, 84)
        crests = columns(Box(box.x + 8, self._shelf.y + 28, box.w - 16, 50), len(RIVALS))
        self._crests = dict(zip((rival.key for rival in RIVALS), crests, strict=True))
        voyages = scene.stage.store(Voyages)
        self._shelved = {rival.key for rival in RIVALS if voyages.is_beaten(rival) and rival != self._beaten}
        self._has_seals = seals is not None
        if seals is not None:
            self._beaten = self._beaten if following else None
            self._shelved = seals - {self._beaten.key} if self._beaten else seals
        self._shown: Character | None = session.character
        self._character = session.character
        self._said = Banter(session.character, session.game).farewell()

    def script(self) -> Script:
        scene = self._scene
        calm = self._scene.stage.calm
        if not self._won:
            scene.sound(self._character.motif)
            return
        scene.sound("win")
        yield Tween(1.2, burst(self._figure.center, 144, _SPARKS, calm))
        self._shown = None
        yield Tween(1.0, self._bow)
        self._shown = self._character
        if self._beaten is None:
            return
        crest = (picture, self._beaten.crest)
        place = self._crests[self._beaten.key]
        yield Tween(
            0.35, pop_in(crest, held := around((self._figure.right + 16, self._figure.centery), 130), calm)
        )
        yield Tween(0.6, fly(crest, held, around(place.center, place.w), calm))
        self._shelved.add(self._beaten.key)
        scene.sound("star")
        if self._following is not None:
            yield from self._step_up(CAST[self._following.key])

    def _step_up(self, next_one: Character) -> Script:
        yield Tween(0.7)
        self._shown = None
        leaving = self._character.picture("beaten")
        self._scene.sound(next_one.motif)
        yield [
            Tween(0.4, lambda canvas, done: canvas.picture(leaving, self._figure, alpha=1 - done)),
            Tween(
                0.4,
                lambda canvas, done: canvas.picture(next_one.picture(), self._figure, alpha=done),
                delay=0.3,
            ),
        ]
        self._shown = next_one
        self._said = Banter(next_one, self._game).greeting()

    def _bow(self, canvas: Canvas, progress: float) -> None:
        low = 0 if self._scene.stage.calm else 0.2 * ease(1 - abs(2 * progress - 1))
        stooped = self._figure.move(0, self._figure.h * low / 2)
        canvas.picture(self._character.picture("beaten"), stooped, scale=(1, 1 - low))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel("guild", self._panel)
        if self._shown is not None:
            canvas.picture(self._shown.picture(self._said.mood), self._figure)
        if self._following is not None and self._shown is CAST[self._following.key]:
            label = Box(self._panel.x + 40, self._panel.bottom - 42, self._panel.w - 80, 34)
            canvas.panel("dark", label)
            canvas.text(_("Next: {rival}").format(rival=_(self._following.name)), label, 18, GOLD, "bold")
        bubble = Box(self._panel.x + 20, self._panel.y + 16, self._panel.w - 40, 60)
        canvas.panel("parchment", bubble)
        canvas.text(self._said.line, inset(bubble, 16, 4), 19, INK, "bold")
        canvas.panel("well", self._shelf)
        title = _("Seals won") if self._has_seals else _("Rivals beaten")
        canvas.text(title, Box(self._shelf.x, self._shelf.y + 4, self._shelf.w, 24), 15, MUTED)
        for rival in RIVALS:
            place = self._crests[rival.key]
            canvas.picture(
                rival.crest, around(place.center, place.w), alpha=1 if rival.key in self._shelved else 0.14
            )
