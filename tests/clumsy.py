"""A hand that is as clumsy as a person's.

It drags in straight lines between random points, presses for up to two seconds, trembles, bounces, skips,
brushes the screen with another finger, changes its mind, and now and then its release is never reported.
Like a person, it looks at the screen afterwards, and tries again if a lost release has undone its gesture.
"""

import math
from collections import Counter
from itertools import count

import pygame

_MOUSE = "mouse"
_TRIES = 8


class ClumsyHand:
    """`look` returns whatever a gesture is meant to change. `mishaps` counts what has happened, by kind."""

    def __init__(self, driver, rng, look):
        self.driver = driver
        self.rng = rng
        self.look = look
        self.mishaps = Counter()
        self._fingers = count(1)

    def tap(self, name):
        self._insist(name, self._tap, name)

    def carry(self, name, place):
        self._insist(f"{name} to {place}", self._carry, name, place)

    def fidget(self):
        """Something that is meant to change nothing."""
        before = self.look()
        pieces = [name for name, target in self.driver.targets.items() if target.drag and target.drag.drops]
        if pieces and self._happens("second thought", 0.25):
            self._think_again(self.rng.choice(pieces))
        elif not self._for_children and self._happens("slide off", 0.15):
            self._slide_off(self.rng.choice(self.driver.glowing or list(self.driver.targets)))
        elif not self._for_children and self._happens("lone brush", 0.2):
            self._brush(self._anywhere(), self.rng.uniform(30, 55))
        self.driver.step(0.6)
        assert self.look() == before

    # Whole gestures. Those that are meant return whether their release was reported.

    def _insist(self, what, gesture, *arguments):
        before, after_a_loss = self.look(), False
        for _try in range(_TRIES):
            after_a_loss |= not gesture(*arguments)
            if self.look() != before:
                return
            # A child's game may take a tap among stray touches for drumming, and wait for the next.
            assert after_a_loss or self._for_children, f"{what} did nothing"
            self.driver.step(self.rng.uniform(0.4, 1.2))
            if self.look() != before:
                return
        raise AssertionError(f"{what} is locked")

    def _tap(self, name):
        who, point = self._press(name)
        if self._happens("long press", 0.3):
            self.driver.step(self.rng.uniform(0.3, 1.9))
        point = self._near(point, 7)
        self._send("move", who, point)
        self._perhaps_brush()
        return self._release(who, point)

    def _carry(self, name, place):
        drops = self.driver.targets[name].drag.drops
        who, start = self._press(name)
        wanted = next(drop for drop in drops if drop.name == place)
        home = self.driver.targets[name].box if name in self.driver.targets else pygame.FRect()

        def lands(point):
            on_top = next(drop for drop in reversed(drops) if drop.box.collidepoint(point))
            return on_top is wanted and math.dist(point, start) > 62 and not home.collidepoint(point)

        end = self._point_in(wanted.box, lands)
        return self._release(self._travel(who, start, end), end)

    def _think_again(self, name):
        drops = self.driver.targets[name].drag.drops
        who, start = self._press(name)
        over = self._point_in(self.rng.choice(drops).box)
        if math.dist(over, start) < 120:
            over = (640, 360) if math.dist((640, 360), start) > 120 else (640, 100)
        who = self._travel(who, start, over)
        way_out = self.rng.choice(["back", "escape", "back" if self._for_children else "elsewhere"])
        if way_out == "escape" and who == _MOUSE and not self._for_children and self.rng.random() < 0.5:
            self._send("down", who, over, button=3)
            self._send("up", who, over, button=3)
        elif way_out == "escape":
            self.driver.press("escape")
        else:
            nowhere = self._anywhere(lambda point: not any(drop.box.collidepoint(point) for drop in drops))
            end = start if way_out == "back" else nowhere
            who, over = self._travel(who, over, end), end
        self._send("up", who, over)
        self.driver.step(0.1)

    def _slide_off(self, name):
        target = self.driver.targets[name]
        who, _start = self._press(name)
        drops = target.drag.drops if target.drag else ()
        avoided = [target.box.inflate(70, 70), *(drop.box for drop in drops)]
        end = self._anywhere(lambda point: not any(box.collidepoint(point) for box in avoided))
        self._send("move", who, end)
        self._send("up", who, end)
        self.driver.step(0.1)

    # Their pieces.

    def _press(self, name):
        gestures = self.driver.app.composer.gestures
        point = self._point_in(self.driver.targets[name].box, lambda at: gestures.target_at(at).name == name)
        while self.driver.app.controls.too_soon(point, 0):
            self.driver.step(0.2)
        who = _MOUSE if self.rng.random() < 0.25 else next(self._fingers)
        if who == _MOUSE:
            self.driver.step(3.1)  # To reach for it.
        elif self._happens("click before its touch", 0.1):
            self._send("down", _MOUSE, point)
        self._send("down", who, point)
        return who, point

    def _travel(self, who, start, end):
        """Returns the contact that arrives, which is a new one if the finger has skipped."""
        for share in (self.rng.uniform(0.5, 0.9), 1):
            point = tuple(pygame.Vector2(start).lerp(end, share))
            self._send("move", who, point)
            self.driver.step(self.rng.uniform(0.3, 1.9) if self._happens("pause", 0.1) else 0.05)
            self._perhaps_brush()
            skips = share < 1 and who != _MOUSE and not self._for_children and math.dist(start, point) > 70
            if skips and self._happens("skip", 0.1):
                self._send("up", who, point)
                self.driver.step(0.04)
                who = next(self._fingers)
                self._send("down", who, self._near(point, 20))
        return who

    def _release(self, who, point):
        if who != _MOUSE and self._happens("lost release", 0.04):
            return False
        self._send("up", who, point)
        if who != _MOUSE and self._happens("bounce", 0.2):
            self.driver.step(self.rng.uniform(0.01, 0.06))
            again = next(self._fingers)
            self._send("down", again, point)
            self._send("up", again, point)
        self.driver.step(0.1)
        return True

    def _perhaps_brush(self):
        """On a child's screen a touch on a target is another child's tap, so there it brushes the cloth."""
        if self._happens("brush", 0.25):
            gestures = self.driver.app.composer.gestures
            point = self._anywhere(lambda at: not self._for_children or gestures.target_at(at) is None)
            self._brush(point, self.rng.uniform(0, 55))

    def _brush(self, point, length):
        finger = next(self._fingers)
        end = tuple(point + pygame.Vector2(length, 0).rotate(self.rng.uniform(0, 360)))
        for phase, place in (("down", point), ("move", end), ("up", end)):
            self._send(phase, finger, place)

    def _send(self, phase, who, point, button=1):
        viewport = self.driver.app.composer.viewport
        assert viewport.unit == 1, "points are taken as pixels"
        if who != _MOUSE:
            kind = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}[phase]
            self.driver.finger(kind, point, who)
        elif phase == "move":
            self.driver.post(pygame.MOUSEMOTION, pos=point, buttons=(1, 0, 0), touch=False)
        else:
            kind = pygame.MOUSEBUTTONDOWN if phase == "down" else pygame.MOUSEBUTTONUP
            self.driver.post(kind, pos=point, button=button, touch=False)
        self.driver.step(0)

    @property
    def _for_children(self):
        return self.driver.scene.for_children

    def _happens(self, mishap, chance):
        happens = self.rng.random() < chance
        self.mishaps[mishap] += happens
        return happens

    def _near(self, point, reach):
        return tuple(each + self.rng.uniform(-reach, reach) for each in point)

    def _anywhere(self, suits=lambda _point: True):
        return self._point_in(pygame.FRect(0, 0, 1280, 720), suits)

    def _point_in(self, box, suits=lambda _point: True):
        for _try in range(500):
            point = (self.rng.uniform(box.x + 1, box.right - 1), self.rng.uniform(box.y + 1, box.bottom - 1))
            if suits(point):
                return point
        raise AssertionError(f"no point of {box} will do")
