"""Reads any screen aloud, from the texts that it draws and what its targets say of themselves."""

from game.i18n import _
from game.ui.composer import Composer
from game.ui.key_names import spoken_key
from game.ui.stage import Scene, Stage
from game.ui.targets import Target

_SHORT_TEXT = 60  # Words. A new screen with no more is read out whole.


class Reader:
    """`update` comes after each frame's input, and says what has changed since the last."""

    def __init__(self, stage: Stage, composer: Composer) -> None:
        self._stage = stage
        self._speech = stage.speech
        self._composer = composer
        self._screen = -1
        self._focus_said: tuple[str, str] = ("", "")
        self._texts_known: list[str] = []
        self._notices_said: list[str] = []
        self._line = -1
        self._asked = False
        self._moved_focus = False
        self._states_before: dict[str, str] = {}
        self._setting: tuple[str, bool] | None = None

    def key(self, key: str, shifted: bool) -> bool:
        """Any key cuts the speech short. True if it is one of the reader's own."""
        scene = self._stage.top
        if key == "f2":
            self._toggle(scene)
            return True
        if not self._speech.on:
            return False
        self._speech.cut()
        self._asked = True
        self._moved_focus = key in ("tab", "left", "right", "up", "down")
        self._states_before = self._states()
        match key:
            case "f1":
                self._speech.say(*self._key_help(scene))
            case "f3":
                self._change_verbosity(scene)
            case "f4":
                scene.focus.heard = self._focused(scene)[0]
                self._speech.say(
                    self._title(scene), *self._lines(scene), scene.asks(), self._focused(scene)[1]
                )
            case "f5":
                self._step_through(self._lines(scene), -1 if shifted else 1)
            case _:
                return scene.answer(key, shifted)
        return True

    def lets_press(self, target: Target) -> bool:
        """Enter never presses what a listener has not heard of. It tells them where they are instead."""
        scene = self._stage.top
        unheard = scene.focus_wanders and not target.glows and target.name != scene.focus.heard
        self._moved_focus = self._speech.on and unheard
        return not self._moved_focus

    def touch(self) -> None:
        """A sighted partner moves on, so what was being said is stale."""
        self._speech.cut()

    def update(self) -> None:
        self._follow_setting()
        self._stage.audio.hold_voice(self._speech.talking)
        if not self._speech.on:
            return
        if self._speech.failed:
            self._speech.switch(False)
            self._stage.notify(_("Speech is off: no screen reader or system voice could be reached."))
            return
        scene = self._stage.top
        if self._screen != self._stage.screens_shown:
            self._screen = self._stage.screens_shown
            self._introduce(scene)
        else:
            self._tell_changes(scene)
        notices = self._stage.notices
        self._speech.say(*(notice for notice in notices if notice not in self._notices_said))
        self._notices_said = list(notices)
        self._asked = False
        self._moved_focus = False
        self._stage.audio.hold_voice(self._speech.talking)

    def _follow_setting(self) -> None:
        setting = (self._stage.settings.speech, self._speech.reader_found)
        if setting != self._setting:
            self._setting = setting
            self._switch(setting[0] == "on" or setting == ("auto", True))

    def _toggle(self, scene: Scene) -> None:
        """A child can press it too, so on their screens it lasts only for the sitting."""
        on = not self._speech.on
        self._switch(on)
        if not scene.for_children:
            self._stage.change_settings(speech="on" if on else "off")

    def _switch(self, on: bool) -> None:
        speech = self._speech
        scene = self._stage.top
        if on == speech.on:
            return
        speech.cut()
        speech.say(_("Speech off."))
        speech.switch(on)
        speech.say(_("Speech on. F1 tells the keys, and F2 turns speech off."))
        if on:
            self._screen = -1
            scene.focus.visible = True
            scene.refresh()

    def _change_verbosity(self, scene: Scene) -> None:
        self._speech.brief = not self._speech.brief
        if not scene.for_children:
            self._stage.change_settings(brief_speech=self._speech.brief)
        self._speech.say(_("Brief speech.") if self._speech.brief else _("Full speech."))

    def _introduce(self, scene: Scene) -> None:
        self._line = -1
        self._texts_known = self._texts(scene)
        self._focus_said = self._focused(scene)
        opening = scene.introduction()
        if opening is not None and scene.focus_wanders and not scene.tells_its_news:
            opening += self._texts_known
        elif opening is None:
            lines = scene.describe() or self._texts_known
            is_short = sum(len(line.split()) for line in lines) <= _SHORT_TEXT
            opening = lines if is_short else [_("F4 reads this screen.")]
        self._speech.say(self._title(scene), *opening, "" if scene.focus_wanders else self._focus_said[1])

    def _tell_changes(self, scene: Scene) -> None:
        """What changes by itself, such as a count of progress, waits for silence, so that none piles up."""
        if not self._asked and (self._speech.talking or scene.tells_its_news):
            return
        texts = self._texts(scene)
        focused = self._focused(scene)
        news = [] if scene.tells_its_news else [text for text in texts if text not in self._texts_known]
        follows_focus = not (scene.tells_its_news or scene.focus_wanders)
        is_news = self._moved_focus or (follows_focus and focused != self._focus_said)
        was = self._states_before.get(focused[0], focused[1]) if self._asked else focused[1]
        if is_news or was != focused[1]:
            scene.focus.heard = focused[0]
            news.append(focused[1])
        self._speech.say(*news)
        self._texts_known = texts
        self._focus_said = focused

    def _focused(self, scene: Scene) -> tuple[str, str]:
        """The focused target's name, and all that is said of it."""
        target = scene.focus.current(self._composer.targets)
        if target is None:
            return "", ""
        return target.name, scene.spoken_target(target.name) or describe(target, self._speech.brief)

    def _states(self) -> dict[str, str]:
        """How each switch and option stands."""
        settings = (target for target in self._composer.targets if target.role in ("switch", "option"))
        return {target.name: describe(target, self._speech.brief) for target in settings}

    def _title(self, scene: Scene) -> str:
        return scene.spoken_title() or self._drawn_title()

    def _drawn_title(self) -> str:
        titles = (label for label in self._composer.still_labels if label.face == "title")
        return next((label.text for label in titles), "")

    def _lines(self, scene: Scene) -> list[str]:
        described = scene.describe()
        if described is not None:
            return described
        settings = (t for t in self._composer.targets if t.role in ("switch", "option") and t.value)
        return self._texts(scene) + [describe(target, brief=True) for target in settings]

    def _texts(self, scene: Scene) -> list[str]:
        """The screen's own words: those that are not its title, and not on one of its targets."""
        viewport = self._composer.viewport
        targets = self._composer.all_targets
        boxes = [viewport.pixels(target.box) for target in targets if target.role != "area"]
        # A row's heading is spoken with each of its controls.
        said_elsewhere = {self._title(scene), *(target.label.partition(": ")[0] for target in targets)}
        return [
            label.text
            for label in self._composer.still_labels
            if label.text not in said_elsewhere
            and _has_words(label.text)
            and not any(box.collidepoint(label.rect.center) for box in boxes)
            and scene.is_spoken(label.text, viewport.point(*label.rect.center))
        ]

    def _step_through(self, lines: list[str], step: int) -> None:
        if 0 <= self._line + step < len(lines):
            self._line += step
            self._speech.say(lines[self._line])
        else:
            self._speech.say(_("That is the end.") if step > 0 else _("That is the beginning."))

    def _key_help(self, scene: Scene) -> list[str]:
        shortcuts = [
            f"{spoken_key(key)}: {target.label}"
            for target in self._composer.targets
            for key in target.keys[:1]
            if not key.startswith("wheel") and not (scene.focus_wanders and target.role == "piece")
        ]
        return [
            *scene.key_help(),
            *shortcuts,
            _("Tab and the arrows move about, Enter chooses, and Escape goes back."),
            _("F4 reads the screen. F5 reads its next line, or with Shift the one before."),
            _("F3 switches between brief and full speech. F2 turns speech off."),
        ]


def describe(target: Target, brief: bool) -> str:
    """Its label, its state, and why it is disabled."""
    role = (
        ""
        if brief
        else {"button": _("button"), "option": _("option"), "switch": _("switch")}.get(target.role)
    )
    text = ", ".join(part for part in (target.label.rstrip("."), role, target.value) if part)
    return (
        text
        if target.enabled
        else _("{control}, unavailable. {reason}").format(control=text, reason=target.reason)
    )


def _has_words(text: str) -> bool:
    """A lone number or letter belongs to a picture."""
    return sum(map(str.isalpha, text)) > 1
