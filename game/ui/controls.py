"""Takes the window's fingers, mouse, wheel and keys to the top scene's targets."""

import math

import pygame

from game.ui.composer import NOTICE, Composer
from game.ui.focus import DIRECTIONS
from game.ui.geometry import Point, Size
from game.ui.keys import COMMANDS, key_name
from game.ui.pointer import MOUSE, Contact, Pointer
from game.ui.reader import Reader
from game.ui.stage import Stage
from game.ui.tap_guard import TapGuard
from game.ui.targets import Target

_WHEEL_SECONDS = 0.15  # A trackpad reports dozens of notches for one stroke.
_INPUT = (
    *(pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP),
    *(pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    *(pygame.KEYDOWN, pygame.TEXTINPUT, pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST),
)


class Controls:
    def __init__(self, stage: Stage, composer: Composer) -> None:
        self._stage = stage
        self._composer = composer
        self._gestures = composer.gestures
        self.reader = Reader(stage, composer)
        self._pointer = Pointer()
        self._guard = TapGuard()
        self._clock = 0.0
        self._fullscreen = stage.settings.fullscreen
        self._wheeled_at = -math.inf
        self._held_back: list[tuple[pygame.Event, Size]] = []

    def tick(self, seconds: float) -> None:
        """Call once a frame, before its events."""
        self._watch(asked_for=False)
        self._clock += seconds
        if self._held_back and not self._composer.waiting:
            events = self._held_back
            self._held_back = []
            for event, window_size in events:
                self.handle(event, window_size)
                self.screen_was_asked_for()

    def screen_was_asked_for(self) -> None:
        self._watch(asked_for=True)

    def _watch(self, asked_for: bool) -> None:
        self._guard.watch(self._stage.screens_shown, self._clock, asked_for)
        if self._fullscreen != self._stage.settings.fullscreen:
            self._fullscreen = self._stage.settings.fullscreen
            self._guard.window_changed(self._clock)

    def too_soon(self, point: Point, seconds: float) -> bool:
        """Whether a tap here, after so long, would be taken as the rest of the one before."""
        self._watch(asked_for=False)
        then = self._clock + seconds
        return self._guard.refuses(point, then) or self._is_echo(point, then, finger=True)

    def handle(self, event: pygame.Event, window_size: Size) -> bool:
        """Whether the event was input. `window_size` is in the units of the mouse's position."""
        top = self._stage.top
        if self._composer.waiting and event.type in _INPUT:  # Its targets would have to be drawn at once.
            self._held_back.append((event, window_size))
        elif contact := self._pointer.contact(event, window_size, self._clock):
            self._touch(contact)
        elif event.type == pygame.KEYDOWN and (key := key_name(event)) is not None:
            self._press(key, getattr(event, "mod", 0))
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self._turn_wheel("wheel up" if event.y > 0 else "wheel down")
        elif event.type == pygame.TEXTINPUT and top.typing:
            top.refresh()
            top.type_text(event.text)
        else:
            return False
        return True

    def _in_units(self, place: Point) -> Point:
        viewport = self._composer.viewport
        return viewport.point(place[0] * viewport.size[0], place[1] * viewport.size[1])

    def _touch(self, contact: Contact) -> None:
        gestures = self._gestures
        point = self._in_units(contact.place)
        match contact.phase:
            case "down":
                self.reader.touch()
                self._begin(contact, point)
            case "move":
                gestures.move(contact.who, point)
            case "up":
                self._guard.note_release(point, self._clock)
                gestures.release(contact.who, point, contact.button)
            case "hover":
                gestures.hover(point)
            case "adopt":
                gestures.adopt(contact.who)
            case "left":
                gestures.hover(None)
            case "lost":
                gestures.let_go()

    def _is_echo(self, point: Point, now: float, finger: bool) -> bool:
        """A bounce, or the rest of a double tap on what is no longer there, which children's games judge."""
        of_child = self._stage.top.for_children
        if finger and self._guard.bounces(point, now, of_child):
            return True
        return not of_child and self._guard.outlasts(point, self._gestures.target_at(point), now)

    def _begin(self, contact: Contact, point: Point) -> None:
        scene = self._stage.top
        gestures = self._gestures
        if gestures.continues(contact.who, point, contact.button):
            return
        if self._is_echo(point, self._clock, contact.who != MOUSE):
            return
        target = gestures.target_at(point)
        stray = gestures.engaged
        if not stray and not self._guard.admit(point, self._clock, target):
            return
        if self._stage.notices and NOTICE.collidepoint(point):
            self._composer.dismiss_notice()
            return
        if scene.focus.visible:
            scene.focus.visible = False
            scene.refresh()
        if target is not None:
            self._composer.ripple(point)
            gestures.press(contact.who, point, target, contact.button)
        elif not stray:
            scene.refresh()
            scene.miss(point)

    def _turn_wheel(self, key: str) -> None:
        """It presses the target that has `wheel up` or `wheel down` among its keys."""
        if self._clock - self._wheeled_at < _WHEEL_SECONDS or self._gestures.engaged:
            return
        for target in self._composer.targets:
            if key in target.keys and target.enabled:
                self._wheeled_at = self._clock
                self._stage.activate(target)
                return

    def _press(self, key: str, modifiers: int) -> None:
        stage = self._stage
        scene = self._stage.top
        targets = self._composer.targets
        scene.refresh()
        self._guard.forget_target()
        if self.reader.key(key, bool(modifiers & pygame.KMOD_SHIFT)):
            return
        if stage.speech.on:  # So that Enter presses what was last spoken.
            scene.focus.visible = True
        if key == "f11" or (key == "return" and modifiers & pygame.KMOD_ALT):
            if not scene.for_children:
                stage.change_settings(fullscreen=not stage.settings.fullscreen)
        elif key == "escape":
            if not self._gestures.cancel():
                scene.back()
        elif (self._gestures.carrying and not scene.for_children) or scene.key(key):
            return
        elif shortcut := _shortcut(self._composer.targets, key):  # The key may have changed them.
            stage.activate(shortcut)
        elif key == "tab" or key in DIRECTIONS:
            scene.focus.move(key, bool(modifiers & pygame.KMOD_SHIFT), targets)
        elif key in ("space", "return"):
            # Until the focus is shown, these keys answer whatever the scene is asking for.
            offered = targets if scene.focus.visible else [target for target in targets if target.glows]
            if focused := scene.focus.current(offered):
                if self.reader.lets_press(focused):
                    stage.activate(focused)
            else:
                scene.focus.visible = True


def _shortcut(targets: list[Target], key: str) -> Target | None:
    found = [t for t in targets if key in t.keys or (key == t.name and key in COMMANDS.values())]
    return max(found, key=lambda target: target.enabled, default=None)
