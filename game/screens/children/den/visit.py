"""A visit to the animal's home, which ends by itself."""

from dataclasses import replace
from functools import partial
from math import dist

from game.art.clothes import dressed
from game.art.palette import CREAM, GOLD
from game.screens.children import pieces
from game.screens.children.den import acts, chest, looks, things
from game.screens.children.den.stall import Stall
from game.screens.children.den.things import THINGS, TREAT, Thing
from game.screens.children.storyteller import Choice, Prompt, Story, Storyteller
from game.storage.homes import CHEST, Belonging, Home, Homes
from game.ui.canvas import Canvas, Drag, Drop, Piece
from game.ui.geometry import Box, Point, around, inset
from game.ui.motion import fly
from game.ui.stage import Stage
from game.ui.timeline import Script, Tween
from game.voice.den import DEN_LINES

VISIT_SECONDS = 120
_TIME_FOR_A_NEW_THING = 20
_HELD_SECONDS = 5
_STALL = Box(1104, 534, 150, 144)
_DOORS = [Box(28, 150 + 112 * index, 96, 96) for index in range(len(things.PLACES))]
_GROUND = Box(132, 84, 1140, 616)
_GRIPS = {"back": (-118, -110), "neck": (0, -50), "eyes": (0, -144), "hat": (0, -238)}
"""Where a worn thing is taken hold of, from the animal's feet."""


class Visit(Storyteller):
    """A tap plays with a thing and holds it for a moment, in which a tap on the ground moves it there."""

    def __init__(self, stage: Stage, child: int, animal: str) -> None:
        super().__init__(stage, DEN_LINES)
        self._child, self._homes = child, stage.store(Homes)
        self.resident, self._chest = acts.Resident(animal), chest.Chest()
        self._places = things.open_places(self.home)
        latest = [each.place for each in self.home.belongings if each.place in self._places]
        self.place = latest[-1] if latest else self._places[0]
        self._stirred: dict[str, float] = {}
        self._flying: set[str] = set()
        self._held = ("", 0.0)
        self._seconds_left: float = VISIT_SECONDS
        self._stall: Stall | None = None
        self._wants_treat, self._asleep = True, False

    @property
    def home(self) -> Home:
        return self._homes.of(self._child)

    @property
    def moving(self) -> bool:
        return super().moving or self.resident.busy or bool(self._stirred)

    def enter(self) -> None:
        if self._stall is not None:
            self._seconds_left = max(_TIME_FOR_A_NEW_THING, self._seconds_left - self._stall.seconds_open)
        if self._stall is not None or self._story is None:
            self._stall = None
            self.tell(self._stay())
        else:
            super().enter()

    def update(self, seconds: float) -> None:
        if self.resident.busy or self._stirred or 0 < self._held[1] <= seconds:
            self.refresh()
        self.resident.update(seconds)
        aged = {name: age + seconds for name, age in self._stirred.items()}
        self._stirred = {name: age for name, age in aged.items() if age < acts.WALK + acts.PLAY}
        self._held = (self._held[0], self._held[1] - seconds) if self._held[1] > seconds else ("", 0)
        self._seconds_left -= seconds
        # A hand that is still busy gets a little longer, but a resting palm cannot keep the visit open.
        is_busy = bool(self.lifted or self._stirred) and self._seconds_left > -_TIME_FOR_A_NEW_THING
        if self._seconds_left < 0 and not is_busy and not self._asleep:
            self.tell(self._go_to_sleep())
        super().update(seconds)

    def _stay(self, news: Thing | None = None) -> Story[None]:
        offer = things.on_offer(self.home, self._wants_treat)
        cue = "go_shopping" if offer else "play" if things.belongings(self.home) else "closed"
        if news is None:
            self.narrator.say(cue)
        else:
            yield from self._unpack(news)
        stall = Choice("stall", _STALL, keys=("s",), sound="tap", glows=bool(offer))
        while True:
            yield from self.ask(Prompt([stall], partial(self.narrator.remark, cue) if offer else None))
            if offer:
                self._stall = Stall(self.stage, self._child, self.resident.animal, offer, self._bring_home)
                self.stage.push(self._stall)
                return
            self.narrator.cut_in("closed")

    def _bring_home(self, thing: Thing) -> None:
        self._wants_treat = self._wants_treat and thing is not TREAT
        self.tell(self._stay(thing))

    def _unpack(self, thing: Thing) -> Story[None]:
        is_new_place = thing is not TREAT and thing.place not in self._places
        self._places, self._chest.is_open = things.open_places(self.home), False
        self.place = thing.place or self.place
        if is_new_place:
            self.narrator.say("new_place")
        yield from self._travel(thing.name, _STALL, self._box(thing.new), 0.7)
        self.narrator.say(thing.cue)
        self._use(thing.new)
        yield from self.quiet()
        if len(self.home.belongings) in (1, 2) and thing.slot is None and thing is not TREAT:
            self.narrator.say("move")
        yield Tween(1.0)

    def _go_to_sleep(self) -> Story[None]:
        self._asleep, self._stirred = True, {}
        self.resident = acts.Resident(self.resident.animal)
        self.narrator.say("bedtime")
        yield Tween(self.narrator.seconds_left + 0.6, self._draw_dusk, steady=True)
        self.back()

    def miss(self, point: Point) -> None:
        held = next((each for each in things.belongings(self.home) if each.name == self._held[0]), None)
        if self._asleep or not _GROUND.collidepoint(point):
            super().miss(point)
        elif held is not None and held.place == self.place and not held.worn:
            self._send(held, self._box(held), self._moved(held, point))
        else:
            self.sound("pop")
            self.resident.dance((point[0], max(point[1] + 40, 450)), walks=True)

    def _box(self, belonging: Belonging) -> Box:
        if belonging.worn:
            across, down = _GRIPS[THINGS[belonging.name].slot or "hat"]
            return around((self.resident.spot[0] + across, self.resident.spot[1] + down), 112, 92)
        if belonging.place == CHEST:
            return chest.BOX
        return around((belonging.x, belonging.y), THINGS[belonging.name].size).clamp(_GROUND)

    def _piece(self, name: str) -> Piece:
        return looks.thing, name, things.is_golden(name, self.home)

    def _moved(self, belonging: Belonging, point: Point) -> Belonging:
        x, y = around(point, THINGS[belonging.name].size).clamp(_GROUND).center
        return Belonging(belonging.name, self.place, round(x), round(y))

    def _clearest_spot(self) -> Point:
        used: list[Point] = [(each.x, each.y) for each in self.home.belongings if each.place == self.place]
        used.append(self.resident.body.center)
        spots = [(x, y) for y in (470, 340, 210) for x in range(260, 1200, 130)]
        return max(spots, key=lambda spot: min(200, *(dist(spot, other) for other in used)))

    def _tap(self, belonging: Belonging, box: Box) -> None:
        name = belonging.name
        if belonging.place == CHEST and not belonging.worn:
            self._send(belonging, box, self._moved(belonging, self._clearest_spot()))
        elif belonging.worn:
            spot = (belonging.x, belonging.y) if belonging.place == self.place else self._clearest_spot()
            self._send(belonging, box, self._moved(belonging, spot))
            self.resident.dance()
        elif self._chest.is_open:
            self._put_away(belonging, box)
        else:
            if name not in self._stirred:
                self.narrator.cut_in(THINGS[name].cue)
            self._use(belonging)
        self._held = (name, _HELD_SECONDS)

    def _use(self, belonging: Belonging, let_go: Box | None = None) -> bool:
        """Returns whether it has left its place."""
        thing = THINGS[belonging.name]
        self.sound(thing.use.sound)
        if thing.slot is None:
            self._stirred[thing.name] = 0
            self.resident.play_with(thing, self._box(belonging))
            return False
        same_slot = (b for b in things.belongings(self.home) if THINGS[b.name].slot == thing.slot)
        self._homes.put(self._child, *(replace(other, worn=False) for other in same_slot if other.worn))
        self._send(belonging, let_go or self._box(belonging), replace(belonging, worn=True))
        self.resident.dance()
        return True

    def _send(self, belonging: Belonging, start: Box, changed: Belonging) -> None:
        self._homes.put(self._child, changed)
        self._stirred.pop(belonging.name, None)
        self.unprepared = True
        self._held = ("", 0)
        self.sound("card")
        end = self._box(changed)
        self.meanwhile(self._travel(belonging.name, around(start.center, start.w), around(end.center, end.w)))

    def _put_away(self, belonging: Belonging, start: Box) -> bool:
        self._send(belonging, start, Belonging(belonging.name))
        return True

    def _drop(self, belonging: Belonging, let_go: Box) -> bool:
        if _STALL.collidepoint(let_go.center):
            return False
        self.sound("card")
        self._homes.put(self._child, self._moved(belonging, let_go.center))
        return True

    def _drop_animal(self, let_go: Box) -> bool:
        x, y = self.resident.spot
        self.resident.dance((x + let_go.x - self.resident.box.x, y + let_go.y - self.resident.box.y))
        return True

    def _travel(self, name: str, start: Box, end: Box, seconds: float = 0.35) -> Script:
        self._flying.add(name)
        try:
            yield Tween(seconds, fly(self._piece(name), start, end, self.stage.calm, 50))
        finally:
            self._flying.discard(name)

    def _go_to(self, place: str) -> None:
        self.place, self._stirred, self._held = place, {}, ("", 0)
        self.resident.dance()

    def _toggle_chest(self) -> None:
        self._chest.toggle()
        if self._chest.is_open:
            self.narrator.cut_in("chest")

    def draw(self, canvas: Canvas) -> None:
        canvas.background(looks.view, self.place)
        owned, calm = things.belongings(self.home), self.stage.calm
        here = [each for each in owned if each.place == self.place and not each.worn]
        here += [TREAT.new] * (TREAT.name in self._stirred)
        around_it = [each for each in here if each.name == self.resident.inside]
        for belonging in here:
            if belonging not in around_it:
                self._draw_thing(canvas, belonging, self._box(belonging))
        self._draw_resident(canvas, [each for each in owned if each.worn])
        for belonging in around_it:
            self._draw_thing(canvas, belonging, self._box(belonging))
        for belonging in here:
            if belonging.name in self._stirred:
                puff = THINGS[belonging.name].use.puff
                acts.draw_puffs(canvas, puff, self._box(belonging), self._stirred[belonging.name], calm)
        if not self._asleep:
            self._draw_buttons(canvas, owned)
        pieces.caption(canvas, self.narrator, pieces.CAPTION)
        self.offer_choices(canvas)

    def prepare(self, canvas: Canvas) -> None:
        clothes = tuple(each.name for each in things.belongings(self.home) if each.worn)
        for pose in ("dance1", "dance2", "clap1", "clap2"):
            canvas.art(dressed, self.resident.box, self.resident.animal, pose, clothes)

    def _draw_thing(self, canvas: Canvas, belonging: Belonging, box: Box) -> None:
        name, piece = belonging.name, self._piece(belonging.name)
        if name == self._held[0] and belonging.place != CHEST and name not in self._stirred:
            canvas.pill(CREAM, box.inflate(8, 8), alpha=0.3)
        if f"thing:{name}" in self.lifted or name in self._flying:
            pass
        elif name in self._stirred:
            acts.draw_stirred(canvas, THINGS[name], piece, box, self._stirred[name], self.stage.calm)
        else:
            canvas.art(piece[0], box, *piece[1:])
        self._offer_thing(canvas, belonging, box)

    def _offer_thing(self, canvas: Canvas, belonging: Belonging, box: Box) -> None:
        thing = THINGS[belonging.name]
        if self._asleep or thing is TREAT:
            return
        away = chest.BOX.union(chest.TRAY) if self._chest.is_open else chest.BOX
        drops = [Drop("chest", away, partial(self._put_away, belonging), lit=belonging.place != CHEST)]
        if thing.slot or thing.use is things.FOOD:
            drops.append(Drop("animal", self.resident.body, partial(self._use, belonging)))
        home, drop = around(box.center, thing.size), partial(self._drop, belonging)
        drag = Drag((self._piece(thing.name),), tuple(drops), home, waits=True, missed=drop)
        canvas.target(f"thing:{thing.name}", box, partial(self._tap, belonging, box), sound=None, drag=drag)

    def _draw_resident(self, canvas: Canvas, worn: list[Belonging]) -> None:
        resident = self.resident
        clothes = tuple(
            b.name for b in worn if b.name not in self._flying and f"thing:{b.name}" not in self.lifted
        )
        if self._asleep:
            canvas.art(dressed, resident.box, resident.animal, "clap2", clothes)
            return
        if "animal" not in self.lifted:
            resident.draw(canvas, clothes, self.stage.calm)
        carried = (dressed, resident.animal, "dance1", clothes)
        drag = Drag((carried,), (), resident.box, waits=True, missed=self._drop_animal)
        canvas.target("animal", resident.body, resident.dance, sound="pop", drag=drag)
        for belonging in worn:
            self._offer_thing(canvas, belonging, self._box(belonging))

    def _draw_buttons(self, canvas: Canvas, owned: list[Belonging]) -> None:
        for place, door in zip(self._places if len(self._places) > 1 else (), _DOORS, strict=False):
            canvas.shadow(door)
            canvas.pill(GOLD if place == self.place else CREAM, door, radius=12)
            canvas.art(looks.glimpse, inset(door, 7 if place == self.place else 3), place)
            canvas.target(f"place:{place}", door, partial(self._go_to, place), sound="card")
        if self._chest.is_open:
            stored = [each for each in owned if each.place == CHEST and not each.worn]
            self._chest.draw_tray(canvas, stored, partial(self._draw_thing, canvas))
        if owned:
            canvas.panel("chosen" if self._chest.is_open else "button", chest.BOX)
            canvas.picture("den/chest", inset(chest.BOX, 8).move(0, -8))
            canvas.target("chest", chest.BOX, self._toggle_chest, ("c",), sound="card")
        canvas.panel("button", _STALL)
        canvas.picture("den/stall", inset(_STALL, 10))
        looks.draw_purse(canvas, around((_STALL.right - 24, _STALL.bottom - 30), 84), sum(self.home.purse))
        pieces.way_out(canvas, "back", self.back, "home" if self.stage.scenes[-2].is_home else "check")

    def _draw_dusk(self, canvas: Canvas, progress: float) -> None:
        canvas.dim(round(min(0.5, progress), 1))
        acts.draw_puffs(canvas, "den/dream", self.resident.body, 2.2 * progress, self.stage.calm)
