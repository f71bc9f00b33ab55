"""Before the game: who plays, as which animal. Or, with a game under way, one big picture to go on."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.palette import GOLD, INK
from game.engine.records import Record
from game.i18n import _
from game.modes import Mode
from game.screens.children import pieces
from game.screens.children.admission import game_to_continue, last_game, shut_door
from game.screens.children.gate import gated
from game.screens.children.parents import ParentsCorner
from game.screens.children.roles import RolePicker, role_icon, role_title
from game.screens.children.seating import FIRST_CAST, Member, cast_of
from game.screens.children.storyteller import Choice, Prompt, Story, Storyteller
from game.screens.common.routes import table_for
from game.session import Session
from game.storage.family import Family, Seating
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row, inset
from game.ui.layout import table_top
from game.ui.stage import Stage
from game.ui.widgets import button
from game.voice.script import ANIMALS, VoiceScript
from game.voice.shared import SHARED_LINES

_PLAY = Box(1024, 284, 210, 210)
_CONTINUE = around((640, 330), 860, 420)
_OTHER_CHILDREN = [Box(x, y, 126, 126) for x in (56, 1098) for y in (140, 284, 428)]


class ChildrensSetup(Storyteller):
    """A game gives its `seats` and its `record`, and may draw options under the seats, from y 610 down."""

    seats = range(2, 5)

    def __init__(self, stage: Stage, mode: Mode, script: VoiceScript = SHARED_LINES) -> None:
        super().__init__(stage, script)
        self.mode = mode
        self._reopen: Callable[[], Session | None] = partial(game_to_continue, stage, mode.name)
        self.under_way = self._reopen()
        latest = self.under_way or last_game(stage, mode.name)
        self.cast = list(cast_of(latest) if latest else self._first_cast())
        self._picking = next((seat for seat, member in enumerate(self.cast) if member.child), 0)

    def record(self, cast: Sequence[Member]) -> Record:
        raise NotImplementedError

    def draw_options(self, canvas: Canvas) -> None:
        """A parent's choices, which `gated` protects."""

    def draw_extras(self, canvas: Canvas) -> None:
        """What anyone may choose, also for a game under way."""

    def enter(self) -> None:
        super().enter()
        shut_door(self)
        if self.prompt is None:
            self.tell(self._invite())

    def _first_cast(self) -> Sequence[Member]:
        child, *others = FIRST_CAST
        listed = self.stage.store(Family).children
        if listed:
            free = listed[0].face in ANIMALS and all(listed[0].face != other.animal for other in others)
            child = Member(listed[0].face if free else child.animal, listed[0].id)
        return [child, *others]

    def _invite(self, greeted: str = "") -> Story[None]:
        if greeted:
            self.narrator.say("hello", animal=greeted)
        invite = partial(self.narrator.say, "carry_on" if self.under_way else "welcome")
        invite()
        yield from self.ask(Prompt([self._way_in()], invite))
        # Opened afresh, as another copy of the game may have played on.
        session = self._reopen() if self.under_way else None
        self.stage.replace(table_for(self.stage, session or self.stage.games.begin(self.record(self.cast))))

    def _way_in(self) -> Choice:
        return (
            Choice("continue", _CONTINUE, sound="tap")
            if self.under_way
            else Choice("play", _PLAY, sound="tap")
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.background(table_top, "battle-2")
        self.offer_choices(canvas)
        if self.under_way:
            self._draw_continue(canvas)
            self._draw_other_children(canvas)
            self.draw_extras(canvas)
        else:
            self._draw_animals(canvas)
            self._draw_seats(canvas)
            pieces.picture_button(canvas, "play", _PLAY)
            self.draw_options(canvas)
            self.draw_extras(canvas)
        pieces.caption(canvas, self.narrator, pieces.CAPTION)
        pieces.way_out(canvas, "back", self.back)
        corner = self.stage.opener(ParentsCorner, tab=self.mode.name)
        pieces.padlock(canvas, pieces.LOCK, partial(gated, self.stage, corner))

    def _draw_continue(self, canvas: Canvas) -> None:
        canvas.panel("dark", _CONTINUE)
        figures = centred_row((640, _CONTINUE.y + 128), len(self.cast), 200, 200, 4)
        for member, box in zip(self.cast, figures, strict=True):
            pieces.halo(canvas, member.animal, box)
            pieces.member(canvas, member, box)
        pieces.picture_button(canvas, "play", around((640, _CONTINUE.bottom - 100), 260, 140))
        start_anew = partial(gated, self.stage, self._set_game_aside)
        button(canvas, "new", Box(1010, 616, 224, 56), start_anew, _("New game"), "lock")

    def _draw_other_children(self, canvas: Canvas) -> None:
        seated = [member.child for member in self.cast]
        others = [(animal, child) for animal, child in self._owners().items() if child not in seated]
        for (animal, child), box in zip(others, _OTHER_CHILDREN, strict=False):
            canvas.panel("button", box)
            pieces.animal(canvas, animal, inset(box, 5).move(0, -2))
            self._draw_name(canvas, child, box)
            canvas.target(f"animal:{animal}", box, partial(self._take_over, animal, child), sound="pop")

    def _draw_name(self, canvas: Canvas, child: int, tile: Box) -> None:
        tag = around((tile.centerx, tile.bottom - 4), tile.w - 8, 26)
        canvas.pill(INK, tag.inflate(4, 4))
        canvas.pill(GOLD, tag)
        canvas.name(role_title(self.stage, Member("", child)), inset(tag, 8, 0), 16, INK, "centre")

    def _take_over(self, animal: str, child: int) -> None:
        """Another child has come. The game that was waiting still waits, for its own players."""
        self._reopen = partial(_own_game, self.stage, self.mode.name, child)
        self.under_way = self._reopen()
        if self.under_way:
            self.cast = list(cast_of(self.under_way))
        else:
            self.cast[self._picking] = Member(self.cast[self._picking].animal, child)
            self._dress(self._picking, animal)
        self._picking = [member.child for member in self.cast].index(child)
        self.focus.rest()
        self.tell(self._invite(animal))

    def _draw_animals(self, canvas: Canvas) -> None:
        taken, owners = [member.animal for member in self.cast], self._owners()
        for animal, box in zip(ANIMALS, centred_row((640, 196), len(ANIMALS), 126, 126, 14), strict=True):
            canvas.panel("chosen" if animal == taken[self._picking] else "button", box)
            pieces.animal(canvas, animal, inset(box, 5).move(0, -2))
            if animal in owners:
                self._draw_name(canvas, owners[animal], box)
            canvas.target(f"animal:{animal}", box, partial(self._pick, animal), sound="pop")

    def _seat_boxes(self) -> list[Box]:
        return centred_row((520, 438), min(self.seats[-1], len(self.cast) + 1), 212, 322, 24)

    def _draw_seats(self, canvas: Canvas) -> None:
        boxes = self._seat_boxes()
        for seat, (member, box) in enumerate(zip(self.cast, boxes, strict=False)):
            figure = _figure(box)
            canvas.panel("active" if seat == self._picking else "dark", figure)
            pieces.halo(canvas, member.animal, inset(figure, 8, 10))
            self.figure(canvas, member, inset(figure, 8))
            canvas.target(f"seat:{seat}", figure, partial(self._select, seat))
            role = Box(box.x, box.bottom - 92, box.w, 92)
            title = role_title(self.stage, member)
            recast = partial(gated, self.stage, partial(self._pick_role, seat))
            button(canvas, f"role:{seat}", role, recast, title, role_icon(member), size=24)
        if len(self.cast) < self.seats[-1]:
            spare = _figure(boxes[-1])
            canvas.panel("well", spare)
            canvas.picture("icons/person", around(spare.center, 110).move(-16, 0), alpha=0.7)
            canvas.picture("icons/plus", around(spare.center, 56).move(52, -22), alpha=0.7)
            canvas.target("add", spare, partial(gated, self.stage, self._add_seat), sound="pop")

    def _set_game_aside(self) -> None:
        """It keeps its file, among the past games."""
        self.under_way = None
        self.focus.rest()
        self.tell(self._invite())

    def _select(self, seat: int) -> None:
        self._picking = seat
        self.poke(self.cast[seat].animal)
        self.narrator.say("pick_animal")

    def _pick(self, animal: str) -> None:
        """A child's own animal seats that child. Taking another seat's animal swaps the two."""
        owner, children = self._owners().get(animal), [member.child for member in self.cast]
        if owner in children:
            self._picking = children.index(owner) if children[self._picking] else self._picking
        elif owner is not None and (children[self._picking] or not any(children)):
            self._take_over(animal, owner)
            self.poke(animal)
            return
        self._dress(self._picking, animal)
        self.wake()
        self.narrator.cut_in("hello", animal=animal)
        self.poke(animal)

    def _owners(self) -> dict[str, int]:
        """The child whom each animal stands for. Where two have one face, it is the seated one's."""
        seated = {member.child for member in self.cast}
        children = sorted(self.stage.store(Family).children, key=lambda child: child.id in seated)
        return {child.face: child.id for child in children if child.face in ANIMALS}

    def _dress(self, seat: int, animal: str) -> None:
        swap = {animal: self.cast[seat].animal, self.cast[seat].animal: animal}
        self.cast = [member._replace(animal=swap.get(member.animal, member.animal)) for member in self.cast]

    def _add_seat(self) -> None:
        taken = [member.animal for member in self.cast]
        self.cast.append(Member(next(animal for animal in ANIMALS if animal not in taken), computer=True))
        self._select(len(self.cast) - 1)

    def _pick_role(self, seat: int) -> None:
        self.narrator.stop()
        self.stage.push(RolePicker(self.stage, self.cast, seat, partial(self._recast, seat), self.seats[0]))

    def _recast(self, seat: int, member: Member | None) -> None:
        if member is None:
            del self.cast[seat]
            self._picking = 0
        else:
            self.cast[seat] = member
            if member.child:
                owners, taken = self._owners(), [other.animal for other in self.cast]
                own = [animal for animal, owner in owners.items() if owner == member.child]
                free = [animal for animal in (member.animal, *ANIMALS) if animal not in owners]
                free.sort(key=lambda animal: animal != member.animal and animal in taken)
                self._dress(seat, [*own, *free, member.animal][0])
            self.narrator.say(
                "is_computer" if member.computer else "is_child" if member.child else "is_grown_up"
            )


def _own_game(stage: Stage, mode: str, child: int) -> Session | None:
    """The child's last game of this kind, if it is unfinished."""
    seating = Seating(stage.store(Family).people)
    last = next((entry for entry in stage.games.entries(mode) if child in seating.ids_of(entry)), None)
    session = stage.games.open(last.name) if last and not (last.over or last.abandoned) else None
    return session if session and any(member.child == child for member in cast_of(session)) else None


def _figure(seat: Box) -> Box:
    return Box(seat.x, seat.y, seat.w, seat.w + 4)
