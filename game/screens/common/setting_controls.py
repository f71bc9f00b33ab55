"""The control for each shared setting, as the settings panel and the parents' corner both show it."""

from collections.abc import Collection, Mapping
from typing import Any

from game.i18n import N_, _, language, language_name, languages
from game.ui.canvas import Canvas
from game.ui.geometry import Box, rows
from game.ui.stage import Stage
from game.ui.widgets import chooser, volume

OFF_ON = {False: N_("Off"), True: N_("On")}
LABELS = {
    "language": N_("Language"),
    "effects_volume": N_("Sound effects"),
    "music_volume": N_("Music"),
    "voice_volume": N_("Voice"),
    "speed": N_("Animation speed"),
    "reduced_motion": N_("Reduced motion"),
    "forecast": N_("The Guild's forecast"),
    "fullscreen": N_("Full screen (F11)"),
    "speech": N_("Read aloud (F2)"),
}
_SPEEDS = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "fastest": N_("Fastest")}
_SPEECH = {"off": N_("Off"), "auto": N_("With a screen reader"), "on": N_("On")}
_CHOICES: dict[str, Mapping[Any, str]] = {"speed": _SPEEDS, "speech": _SPEECH}


def setting_rows(canvas: Canvas, stage: Stage, names: Collection[str], box: Box, indent: float) -> None:
    for name, line in zip(names, rows(box, len(names), 7), strict=True):
        canvas.text(_(LABELS[name]), Box(line.x, line.y, indent - 10, line.h), 21, face="bold", align="left")
        _control(canvas, stage, name, Box(line.x + indent, line.y, line.w - indent, line.h))


def _control(canvas: Canvas, stage: Stage, name: str, box: Box) -> None:
    def change(value: object) -> None:
        stage.change_settings(**{name: value})

    title = _(LABELS[name])
    value = getattr(stage.settings, name)
    if name.endswith("_volume"):
        volume(canvas, name, box, value, change, about=title)
    elif name == "language":
        chooser(
            canvas,
            name,
            box,
            [(code, language_name(code)) for code in languages()],
            language(),
            change,
            about=title,
        )
    else:
        options = _CHOICES.get(name, OFF_ON).items()
        chooser(
            canvas, name, box, [(option, _(label)) for option, label in options], value, change, about=title
        )
