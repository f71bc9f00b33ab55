"""The set-up's rival Guilds, played plainly, and the custom game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.art.palette import CREAM, GOLD, GOOD, GUILD, MUTED, WARN
from game.engine.market.rules import RIVAL_OPTIONS
from game.engine.options import ALLOWED, Options
from game.i18n import N_, _
from game.notes import RIVAL
from game.rivals.cast import CAST, character_of
from game.rivals.rules import PUBLISHED, RIVALS, Rival
from game.screens.common.routes import opener_by_name
from game.screens.market.rival import CHART_SCENE, CUSTOM_CREST, CUSTOM_GAME
from game.storage.market_choices import CUSTOM, MarketChoices
from game.storage.voyages import Voyages
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around, columns, rows
from game.ui.stage import Stage
from game.ui.widgets import button, chooser, disc
from game.words.options import WORDINGS, goal_line, twist_line, twists, value_text

LOCKED = N_("Opens when you reach its island on the Voyage.")
_MOST_BUTTONS = 6
_CELL = 77


class RivalChoice:
    """`rival` is None for a custom game. A rival that is not open yet can be looked at, but not played."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._voyages = stage.store(Voyages)
        self._choices = stage.store(MarketChoices)
        self._custom = self._choices.custom_options()
        self.rival = self._choices.last_chosen(stage.settings)

    @property
    def playable(self) -> bool:
        return self.rival is None or self._is_open(self.rival)

    @property
    def notes(self) -> dict[str, object]:
        return {CUSTOM_GAME.key: True} if self.rival is None else {RIVAL.key: self.rival.key}

    def options(self, houses: int) -> Options:
        if self.rival is None and self._custom is not None:
            return self._custom
        return (self.rival or PUBLISHED).options(houses)

    def remember(self) -> None:
        self._choices.choose(CUSTOM if self.rival is None else self.rival.key, self._custom)

    def draw(self, canvas: Canvas, box: Box, houses: int) -> None:
        gentler = RIVALS.index(PUBLISHED)
        groups = (
            (_("The published game"), (PUBLISHED,), 156),
            (_("Gentler"), RIVALS[:gentler], _CELL * gentler),
            (_("Harder"), RIVALS[gentler + 1 :], _CELL * (len(RIVALS) - gentler - 1)),
        )
        gap = (box.w - sum(width for *_group, width in groups)) / 2
        x = box.x
        for label, rivals, width in groups:
            canvas.text(
                label, Box(x - 8, box.y, width + 16, 26), 16, GOLD if PUBLISHED in rivals else MUTED, "bold"
            )
            for rival, cell in zip(
                rivals, columns(Box(x, box.y + 28, width, 88), len(rivals), 4), strict=True
            ):
                self._draw_face(canvas, rival, cell)
            x += width + gap
        self._draw_details(canvas, Box(box.x, box.y + 130, box.w, box.h - 130), houses)

    def _draw_face(self, canvas: Canvas, rival: Rival, cell: Box) -> None:
        canvas.panel("chosen" if rival == self.rival else "well", cell)
        side = min(cell.w - 6, cell.h - 8)
        figure = Box(cell.centerx - side / 2, cell.bottom - side - 4, side, side)
        canvas.picture(CAST[rival.key].picture(), figure, alpha=1 if self._is_open(rival) else 0.4)
        corner = around((cell.right - 13, cell.y + 13), 21)
        if self._voyages.is_beaten(rival):
            disc(canvas, GOOD, "check", corner)
        elif not self._is_open(rival):
            disc(canvas, MUTED, "lock", corner)
        canvas.target(
            f"rival:{rival.key}",
            cell,
            partial(self._choose, rival),
            sound=None,
            label=_(rival.name),
            role="option",
            value=_("chosen") if rival == self.rival else "",
        )

    def _draw_details(self, canvas: Canvas, box: Box, houses: int) -> None:
        rival = self.rival
        options = self.options(houses)
        character = character_of(rival.key if rival else "")
        canvas.panel("guild", box)
        side = box.h - 16
        canvas.picture(character.picture(), Box(box.x + 10, box.bottom - side - 2, side, side))
        canvas.picture(rival.crest if rival else CUSTOM_CREST, around((box.right - 54, box.y + 54), 76))

        def line(top: float, height: float, short: float = 0) -> Box:
            return Box(box.x + side + 26, box.y + top, box.w - side - 46 - short, height)

        name = _(rival.name) if rival else _("Custom game")
        canvas.text(name, line(18, 42, 80), 30, character.colour, "title", "left")
        manner = _(rival.manner) if rival else _("Your own rules.")
        canvas.text(manner, line(60, 44, 80), 17, MUTED, align="left", valign="top")
        canvas.text(
            twist_line(options, rival.sentence if rival else ""), line(108, 76), 20, CREAM, "bold", "left"
        )
        if self.playable:
            canvas.text(goal_line(options), line(box.h - 72, 54), 18, GOLD, align="left")
            return
        canvas.text(_(LOCKED), line(box.h - 72, 54, 200), 17, WARN, align="left")
        box = Box(box.right - 212, box.bottom - 68, 192, 46)
        button(
            canvas,
            "sail there",
            box,
            opener_by_name(self._stage, CHART_SCENE),
            _("The Voyage"),
            "ship",
            size=17,
        )

    def _choose(self, rival: Rival) -> None:
        self.rival = rival
        self._stage.audio.play(CAST[rival.key].motif)

    def _is_open(self, rival: Rival) -> bool:
        return rival in self._voyages.playable_rivals(self._stage.settings)

    def edit(self, houses: int) -> None:
        def accept(options: Options) -> None:
            self.rival = None
            self._custom = options

        self._stage.push(CustomGame(self._stage, self._custom or self.options(houses), accept))


class CustomGame(Dialog):
    """A control for each option that the game has, by the values that the engine allows."""

    def __init__(self, stage: Stage, options: Options, accept: Callable[[Options], None]) -> None:
        super().__init__(stage)
        self._options = options
        self._accept = accept

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 900, 684, _("Custom game"))
        lines = rows(Box(room.x, room.y - 4, room.w, 456), len(RIVAL_OPTIONS), 8)
        for name, line in zip(RIVAL_OPTIONS, lines, strict=True):
            canvas.text(_(WORDINGS[name].label), Box(line.x, line.y, 370, line.h), 21, align="left")
            self._draw_control(canvas, name, Box(line.x + 380, line.y, line.w - 380, line.h))
        said = " ".join(twists(self._options)) or twist_line(self._options)
        canvas.text(said, Box(room.x, room.y + 462, room.w - 200, 118), 18, GUILD, align="left")
        done = Box(room.right - 180, room.bottom - 84, 180, 60)
        button(canvas, "done", done, self._done, _("Done"), "check", "primary", size=22, glows=True)

    def _draw_control(self, canvas: Canvas, name: str, box: Box) -> None:
        allowed = ALLOWED[name]
        value = getattr(self._options, name)
        change = partial(self._set, name)
        about = _(WORDINGS[name].label)
        if len(allowed) <= _MOST_BUTTONS:
            chooser(
                canvas,
                name,
                box,
                [(each, value_text(name, each)) for each in allowed],
                value,
                change,
                about=about,
            )
            return
        for step, cell in zip((-5, -1, 0, 1, 5), columns(box, 5, 6), strict=True):
            if step:
                label = f"{step:+}".replace("-", "−")
                action = partial(change, value + step)
                button(
                    canvas,
                    f"{name}:{step:+}",
                    cell,
                    action if value + step in allowed else None,
                    label,
                    spoken=f"{about}: {label}",
                    reason=_("That is beyond the limit."),
                )
            else:
                canvas.text(str(value), cell, 28, GOLD, "bold")

    def _set(self, name: str, value: object) -> None:
        changes: dict[str, Any] = {name: value}
        self._options = replace(self._options, **changes)

    def _done(self) -> None:
        self._accept(self._options)
        self.stage.pop()
