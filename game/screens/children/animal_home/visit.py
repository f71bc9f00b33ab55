"""A visit to the animal's home, which ends by itself."""

from dataclasses import replace
from functools import partial

from game.art.clothes import dressed
from game.art.palette import CREAM, GOLD
from game.i18n import _
from game.screens.children import pieces
from game.screens.children.animal_home import acts, chest, ground, looks, things
from game.screens.children.animal_home.ground import GROUND, STALL
from game.screens.children.animal_home.playtime import Playtime
from game.screens.children.animal_home.stall import Stall
from game.screens.children.animal_home.things import THINGS, Thing
from game.screens.children.animal_home.toys import toy_for
from game.screens.children.storyteller import Choice, Prompt, Story, Storyteller
from game.storage.homes import CHEST, AnimalHome, Belonging, Homes
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, inset
from game.ui.motion import fly
from game.ui.stage import Stage
from game.ui.targets import Drag, Drop, Piece
from game.ui.timeline import Script, Tween
from game.voice.animal_home import HOME_LINES

VISIT_SECONDS = 120
_TIME_FOR_A_NEW_THING = 20
_HELD_SECONDS = 5
_DOORS = [Box(28, 150 + 112 * index, 96, 96) for index in range(len(things.PLACES))]
_GRIPS = {"back": (-118, -110), "neck": (0, -50), "eyes": (0, -144), "hat": (0, -238)}
"""Where a worn thing is taken hold of, from the animal's feet."""
_HIDDEN_BY_THE_ANIMAL = 160  # A thing smaller than this is drawn in front of it.


class Visit(Storyteller):
    """A tap plays with a thing and holds it for a moment, in which a tap on the ground moves it there."""

    def __init__(self, stage: Stage, child: int, animal: str) -> None:
        super().__init__(stage, HOME_LINES)
        self._child = child
        places = things.open_places(self.home)
        latest = [each.place for each in self.home.belongings if each.place in places]
        self.now = Playtime(stage, child, animal, latest[-1] if latest else places[0], self.narrator)
        self._chest = chest.Chest()
        self._flying: set[str] = set()
        self._held = ""
        self._held_for = 0.0
        self._seconds_left: float = VISIT_SECONDS
        self._stall: Stall | None = None
        self._asleep = False

    @property
    def home(self) -> AnimalHome:
        return self.stage.store(Homes).of(self._child)

    @property
    def resident(self) -> acts.Resident:
        return self.now.resident

    @property
    def moving(self) -> bool:
        return super().moving or self.now.busy

    def enter(self) -> None:
        stall = self._stall
        self._stall = None
        if stall is not None:
            self._seconds_left = max(_TIME_FOR_A_NEW_THING, self._seconds_left - stall.seconds_open)
            self.tell(self._stay(stall.sold))
        elif self._story is None:
            self.tell(self._stay())
        else:
            super().enter()

    def update(self, seconds: float) -> None:
        close_up = self.now.close_up
        if (close_up and close_up.update(seconds)) or self.now.busy:
            self.refresh()
        self.now.update(seconds)
        self._held_for += seconds
        if self._held and self._held_for > _HELD_SECONDS:
            self._held = ""
            self.refresh()
        self._seconds_left -= seconds
        # A hand that is still busy gets a little longer, but a resting palm cannot keep the visit open.
        is_busy = bool(self.lifted or self.now.stirs or close_up)
        if self._seconds_left < -_TIME_FOR_A_NEW_THING * is_busy and not self._asleep:
            self.tell(self._go_to_sleep())
        super().update(seconds)

    def back(self) -> None:
        if self.now.close_up is None:
            super().back()
        else:
            self.now.close_up = None

    def _stay(self, news: Thing | None = None) -> Story[None]:
        offer = things.on_offer(self.home)
        cue = "go_shopping" if offer else "play" if self.now.owned else "closed"
        if news is None:
            self.narrator.say(cue)
        else:
            yield from self._unpack(news)

        def remind() -> None:
            if offer and self.now.close_up is None:
                self.narrator.remark(cue)

        stall = Choice(
            "stall", STALL, keys=("s",), sound="tap", glows=bool(offer), label=_("The little shop")
        )
        while True:
            yield from self.ask(Prompt([stall], remind))
            if offer:
                self._stall = Stall(self.stage, self._child, self.resident.animal, offer)
                self.stage.push(self._stall)
                return
            self.narrator.cut_in("closed")

    def _unpack(self, thing: Thing) -> Story[None]:
        others = [each for each in self.home.belongings if each.name != thing.name]
        if thing.place not in things.open_places(replace(self.home, belongings=tuple(others))):
            self.narrator.say("new_place")
        self._chest.is_open = False
        self.now.calm_down()
        self.now.place = thing.place
        if arriving := self.now.find(thing.name):
            yield from self._fly(arriving, STALL, self._box(arriving), 0.7)
        yield from self.quiet()
        if arrived := self.now.find(thing.name):
            self._use(arrived)
        yield from self.quiet()
        if len(self.home.belongings) in (1, 2) and thing.slot is None:
            self.narrator.say("move")
        yield Tween(1.0)

    def _go_to_sleep(self) -> Story[None]:
        self._asleep = True
        self.now.calm_down()
        self.now.resident = acts.Resident(self.resident.animal)
        self.narrator.say("bedtime")
        yield Tween(self.narrator.seconds_left + 0.6, self._draw_dusk, steady=True)
        self.back()

    def miss(self, point: Point) -> None:
        held = self.now.find(self._held)
        if self._asleep or self.now.close_up or not GROUND.collidepoint(point):
            super().miss(point)
        elif held is not None:
            self._send(held, self._box(held), self._moved(held, point))
        else:
            self.sound("pop")
            self.resident.dance((point[0], max(point[1] + 40, 450)), walks=True)

    def _box(self, belonging: Belonging) -> Box:
        if belonging.worn:
            across, down = _GRIPS[THINGS[belonging.name].slot or "hat"]
            return around((self.resident.spot[0] + across, self.resident.spot[1] + down), 112, 92)
        return chest.BOX if belonging.place == CHEST else ground.box_of(belonging)

    def _piece(self, belonging: Belonging) -> Piece:
        return looks.at_home, belonging.name, belonging.state, things.is_golden(belonging.name, self.home)

    def _moved(self, belonging: Belonging, point: Point) -> Belonging:
        return ground.put_down(belonging, self.now.place, point, self.now.here)

    def _clearest_spot(self) -> Point:
        return ground.clearest_spot([self.resident.body.center, *((b.x, b.y) for b in self.now.here)])

    def _tap(self, belonging: Belonging, box: Box) -> None:
        if belonging.place == CHEST and not belonging.worn:
            self._send(belonging, box, self._moved(belonging, self._clearest_spot()))
        elif belonging.worn:
            spot = (belonging.x, belonging.y) if belonging.place == self.now.place else self._clearest_spot()
            self._send(belonging, box, self._moved(belonging, spot))
            self.resident.dance()
        elif self._chest.is_open:
            self._put_away(belonging, box)
        else:
            self._use(belonging)
        self._held = "" if self.now.close_up else belonging.name
        self._held_for = 0

    def _use(self, belonging: Belonging, let_go: Box | None = None) -> bool:
        """Returns whether it has left its place."""
        thing = THINGS[belonging.name]
        if thing.slot is None:
            toy_for(thing.name).play(self.now, belonging)
            return False
        self.now.announce(belonging)
        self.sound(thing.use.sound)
        same_slot = (other for other in self.now.owned if THINGS[other.name].slot == thing.slot)
        self.now.put(*(replace(other, worn=False) for other in same_slot if other.worn))
        self._send(belonging, let_go or self._box(belonging), replace(belonging, worn=True))
        self.resident.dance()
        return True

    def _bring_together(self, belonging: Belonging, other: Belonging, _let_go: Box) -> bool:
        toy_for(belonging.name).meet(self.now, belonging, other)
        return True

    def _send(self, belonging: Belonging, start: Box, changed: Belonging) -> None:
        self.now.put(changed)
        self.now.stirs.pop(belonging.name, None)
        self.unprepared = True
        self._held = ""
        self.sound("card")
        self.meanwhile(self._fly(belonging, start, self._box(changed)))

    def _put_away(self, belonging: Belonging, start: Box) -> bool:
        self._send(belonging, start, Belonging(belonging.name, state=belonging.state))
        return True

    def _drop(self, belonging: Belonging, let_go: Box) -> bool:
        self.sound("card")
        self.now.put(self._moved(belonging, (let_go.centerx, let_go.bottom - let_go.w / 2)))
        return True

    def _drop_animal(self, let_go: Box) -> bool:
        x, y = self.resident.spot
        self.resident.dance((x + let_go.x - self.resident.box.x, y + let_go.y - self.resident.box.y))
        return True

    def _fly(self, belonging: Belonging, start: Box, end: Box, seconds: float = 0.35) -> Script:
        tall = looks.tallness(belonging.name, belonging.state)
        start, end = (around(box.center, box.w, box.w * tall) for box in (start, end))
        self._flying.add(belonging.name)
        try:
            yield Tween(seconds, fly(self._piece(belonging), start, end, self.stage.calm, 50))
        finally:
            self._flying.discard(belonging.name)

    def _go_to(self, place: str) -> None:
        self.now.calm_down()
        self.now.place = place
        self.narrator.stop()
        self.narrator.line = None
        self._held = ""
        self.resident.dance()

    def _toggle_chest(self) -> None:
        self._chest.toggle()
        if self._chest.is_open:
            self.narrator.cut_in("chest")

    def spoken_title(self) -> str:
        return _("My home")

    def draw(self, canvas: Canvas) -> None:
        canvas.background(looks.view, self.now.place)
        # The large ones first, so that none hides a smaller one.
        here = sorted(self.now.here, key=lambda each: (self._travels(each), -THINGS[each.name].size))
        in_front = [each for each in here if self._is_in_front(each)]
        for belonging in here:
            toy_for(belonging.name).draw_glow(canvas, belonging)
        for belonging in here:
            if belonging not in in_front:
                self._draw_thing(canvas, belonging, self._box(belonging))
        self._draw_resident(canvas)
        for belonging in in_front:
            self._draw_thing(canvas, belonging, self._box(belonging))
        if self.now.close_up is not None:
            canvas.dim(0.6)
            canvas.targets.clear()
            self.now.close_up.draw(canvas)
            pieces.way_out(canvas, "back", self.back, "back")
        elif not self._asleep:
            self._draw_buttons(canvas)
            self.offer_choices(canvas)
        pieces.caption(canvas, self.narrator, pieces.CAPTION)

    def draw_motion(self, canvas: Canvas) -> None:
        if self.now.close_up is None:  # Or the hand would point through it at the stall.
            super().draw_motion(canvas)

    def _travels(self, belonging: Belonging) -> bool:
        stir = self.now.stirs.get(belonging.name)
        return stir is not None and stir.partner is not None

    def _is_in_front(self, belonging: Belonging) -> bool:
        is_small = THINGS[belonging.name].size < _HIDDEN_BY_THE_ANIMAL
        would_hide = is_small and self.resident.body.collidepoint(belonging.x, belonging.y)
        return bool(would_hide or self._travels(belonging) or belonging.name == self.resident.inside)

    def prepare(self, canvas: Canvas) -> None:
        clothes = tuple(each.name for each in self.now.owned if each.worn)
        for pose in ("dance1", "dance2", "clap1", "clap2"):
            canvas.art(dressed, self.resident.box, self.resident.animal, pose, clothes)

    def _is_away(self, belonging: Belonging) -> bool:
        return belonging.name in self._flying or f"thing:{belonging.name}" in self.lifted

    def _draw_thing(self, canvas: Canvas, belonging: Belonging, box: Box) -> None:
        piece = self._piece(belonging)
        stir = self.now.stirs.get(belonging.name)
        if belonging.name == self._held and belonging.place != CHEST and stir is None:
            canvas.pill(CREAM, box.inflate(8, 8), alpha=0.3)
        if self._is_away(belonging):
            pass
        elif stir is not None and belonging.place != CHEST:
            toy_for(belonging.name).draw_stirred(canvas, belonging, piece, stir, self.stage.calm)
        else:
            canvas.art(piece[0], box, *piece[1:])
        self._offer_thing(canvas, belonging, box)

    def _offer_thing(self, canvas: Canvas, belonging: Belonging, box: Box) -> None:
        if self._asleep:
            return
        thing = THINGS[belonging.name]
        away = chest.BOX.union(chest.TRAY) if self._chest.is_open else chest.BOX
        drops = [
            Drop(other.name, inset(self._box(other), 12), partial(self._bring_together, belonging, other))
            for other in self.now.here
            if belonging.place != CHEST and toy_for(thing.name).goes_with(other.name)
        ]
        drops.append(Drop("chest", away, partial(self._put_away, belonging), lit=belonging.place != CHEST))
        if thing.slot or (thing.use is things.FOOD and belonging.place != CHEST):
            drops.append(Drop("animal", self.resident.body, partial(self._use, belonging)))
        home = around(box.center, thing.size, thing.size * looks.tallness(thing.name, belonging.state))
        drop = partial(self._drop, belonging)
        drag = Drag((self._piece(belonging),), tuple(drops), home, missed=drop)
        tap = partial(self._tap, belonging, box)
        canvas.target(f"thing:{thing.name}", box, tap, sound=None, drag=drag, label=thing.words, role="piece")

    def _draw_resident(self, canvas: Canvas) -> None:
        resident = self.resident
        worn = [each for each in self.now.owned if each.worn]
        clothes = tuple(each.name for each in worn if not self._is_away(each))
        if self._asleep:
            canvas.art(dressed, resident.box, resident.animal, "sleep", clothes)
            return
        if "animal" not in self.lifted:
            resident.draw(canvas, clothes, self.stage.calm)
        carried = (dressed, resident.animal, "dance1", clothes)
        drag = Drag((carried,), (), resident.box, missed=self._drop_animal)
        canvas.target("animal", resident.body, resident.dance, sound="pop", drag=drag, label=_("Your animal"))
        for belonging in worn:
            self._offer_thing(canvas, belonging, self._box(belonging))

    def _draw_buttons(self, canvas: Canvas) -> None:
        owned = self.now.owned
        places = things.open_places(self.home)
        for place, door in zip(places if len(places) > 1 else (), _DOORS, strict=False):
            is_here = place == self.now.place
            canvas.shadow(door)
            canvas.pill(GOLD if is_here else CREAM, door, radius=12)
            canvas.art(looks.glimpse, inset(door, 7 if is_here else 3), place)
            go = partial(self._go_to, place)
            canvas.target(f"place:{place}", door, go, sound="card", label=_(things.PLACES[place]))
        if self._chest.is_open:
            stored = [each for each in owned if each.place == CHEST and not each.worn]
            self._chest.draw_tray(canvas, stored, partial(self._draw_thing, canvas))
        if owned:
            canvas.panel("chosen" if self._chest.is_open else "button", chest.BOX)
            canvas.picture("animal_home/chest", inset(chest.BOX, 8).move(0, -8))
            canvas.target("chest", chest.BOX, self._toggle_chest, ("c",), sound="card", label=_("Toy chest"))
        canvas.panel("button", STALL)
        canvas.picture("animal_home/stall", inset(STALL, 10))
        looks.draw_purse(canvas, around((STALL.right - 24, STALL.bottom - 30), 84), sum(self.home.purse))
        pieces.way_out(canvas, "back", self.back, "home" if self.stage.scenes[-2].is_home else "check")

    def _draw_dusk(self, canvas: Canvas, progress: float) -> None:
        canvas.dim(round(min(0.5, progress), 1))
        acts.draw_puffs(canvas, "animal_home/dream", self.resident.body, 2.2 * progress, self.stage.calm)
