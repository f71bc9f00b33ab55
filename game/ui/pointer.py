"""Fingers and the mouse as contacts. One touch acts once, though the system may also report it as a click."""

import math
from collections.abc import Hashable
from typing import Literal, NamedTuple

import pygame

from game.ui.geometry import Point

MOUSE = "mouse"
_MOUSE_AS_TOUCH = (-1, 0xFFFFFFFF)  # SDL's device id for touches made up from a mouse or trackpad.
_WHEEL = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)  # Any real button taps: children press them all.
_SAME_PLACE = 0.03
_CLICK_ECHO_SECONDS = 0.5
_TOUCH_ECHO_SECONDS = 0.05
_HELD_SECONDS = 3  # A release may never be reported, and the mouse must not stay dead in that place.

Phase = Literal["down", "move", "up", "hover", "adopt", "left", "lost"]
"""The mouse `hover`s with no button held. A finger `adopt`s the click that the system sent ahead of it.

The mouse has `left` the window, or the window has `lost` every contact: these two have no place.
"""
_FINGER_PHASES: dict[int, Phase] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}


class Contact(NamedTuple):
    """`who` is one finger, or MOUSE with the `button` that went down or up."""

    phase: Phase
    who: Hashable
    place: Point
    button: int = 0


class _Mark(NamedTuple):
    time: float
    place: Point


class Pointer:
    """Places are fractions of the window, from 0 to 1."""

    def __init__(self) -> None:
        self._held: dict[object, _Mark] = {}
        self._touches: list[_Mark] = []
        self._click: _Mark | None = None

    def contact(self, event: pygame.Event, window_size: tuple[int, int], now: float) -> Contact | None:
        if event.type in _FINGER_PHASES:
            return self._finger(event, now)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            return self._mouse(event, (event.pos[0] / window_size[0], event.pos[1] / window_size[1]), now)
        if event.type == pygame.WINDOWLEAVE:
            return Contact("left", MOUSE, (0, 0))
        if event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            return Contact("lost", None, (0, 0))
        return None

    def _mouse(self, event: pygame.Event, place: Point, now: float) -> Contact | None:
        button = getattr(event, "button", 0)
        if getattr(event, "touch", False) or button in _WHEEL:
            return None
        if event.type == pygame.MOUSEBUTTONUP:
            return Contact("up", MOUSE, place, button)
        # Windows sends the click that copies a touch without marking it, so go by time and place too.
        touched = [mark.place for mark in self._touches if now - mark.time <= _CLICK_ECHO_SECONDS]
        touched += [mark.place for mark in self._held.values() if now - mark.time <= _HELD_SECONDS]
        if any(_near(place, other) for other in touched):
            return None
        if event.type == pygame.MOUSEMOTION:
            if self._click is not None and not _near(place, self._click.place):
                self._click = None  # It was a real mouse, and no finger will come for it.
            return Contact("move" if any(getattr(event, "buttons", [True])) else "hover", MOUSE, place)
        self._click = _Mark(now, place)
        return Contact("down", MOUSE, place, button)

    def _finger(self, event: pygame.Event, now: float) -> Contact | None:
        device = getattr(event, "touch_id", 0)
        phase = _FINGER_PHASES[event.type]
        if device in _MOUSE_AS_TOUCH:
            return None
        finger = (device, getattr(event, "finger_id", 0))
        place = (event.x, event.y)
        self._held[finger] = _Mark(now, place)
        if phase != "move":
            self._touches = [mark for mark in self._touches if now - mark.time <= _CLICK_ECHO_SECONDS]
            self._touches.append(_Mark(now, place))
        if phase == "up":
            del self._held[finger]
        elif phase == "down":
            click = self._click
            self._click = None
            if click is not None and now - click.time <= _TOUCH_ECHO_SECONDS and _near(place, click.place):
                return Contact("adopt", finger, place)
        return Contact(phase, finger, place)


def _near(one: Point, other: Point) -> bool:
    return math.dist(one, other) <= _SAME_PLACE
