"""Before the game: who plays, as which animal. Or, with a game under way, one big picture to go on."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.palette import GOLD, INK
from game.engine.records import Record
from game.i18n import _
from game.modes import Mode
from game.screens.children import pieces
from game.screens.children.admission import last_game, shut_door, waiting_game
from game.screens.children.bedtime import last_game_waiting
from game.screens.children.casting import FIRST_GROWN_UP, told_apart, with_children
from game.screens.children.gate import gated
from game.screens.children.parents import ParentsCorner
from game.screens.children.roles import RolePicker, role_icon
from game.screens.children.seating import Member, cast_of
from game.screens.children.storyteller import Choice, Prompt, Story, Storyteller
from game.screens.children.who import WhoIsIt, member_title, members_of
from game.screens.common.faces import draw_badge, draw_portrait
from game.screens.common.routes import table_for
from game.storage.company import Company
from game.storage.evening import Evening
from game.storage.family import Family
from game.storage.people import new_id
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row, inset
from game.ui.layout import table_top
from game.ui.stage import Stage
from game.ui.widgets import button
from game.voice.script import VoiceScript
from game.voice.shared import SHARED_LINES
from game.words.animals import ANIMALS

_PLAY = Box(1024, 284, 210, 210)
_CONTINUE = around((640, 330), 860, 420)
_CONTINUE_ARROW = around((640, _CONTINUE.bottom - 100), 260, 140)
_OTHER_CHILDREN = [Box(x, y, 126, 126) for x in (56, 1098) for y in (140, 284, 428)]
_HAND_HANGS = 84  # How far the pointing hand reaches below what it aims at.


class ChildrensSetup(Storyteller):
    """A game gives its `seats` and its `record`, and may draw options under the seats, from y 610 down.

    A child's own animal seats that child. An animal that is nobody's says nothing of who tapped it, so
    that is asked before the game begins.
    """

    seats = range(2, 5)

    def __init__(self, stage: Stage, mode: Mode, script: VoiceScript = SHARED_LINES) -> None:
        super().__init__(stage, script)
        self.mode = mode
        self._family = stage.store(Family)
        self._in_doubt: set[int] = set()
        """The children in whose seats somebody has picked a costume."""
        self._wants_new_game = False
        self._welcome(stage.store(Company).children)

    def _welcome(self, children: Sequence[int]) -> None:
        """Their own game if it is waiting, and otherwise the seats of the latest game.

        Once the day's last game has begun it is the only one, whoever comes and whichever game they tap.
        """
        self._last_game = last_game_waiting(self.stage)
        self.under_way = self._last_game or waiting_game(self.stage, self.mode.name, children)
        if self.under_way:
            self.cast = list(cast_of(self.under_way))
        else:
            latest = last_game(self.stage, self.mode.name)
            earlier = cast_of(latest) if latest else (Member("fox", new_id()), FIRST_GROWN_UP)
            self.cast = with_children(self._family, earlier, children, self.seats[-1])
        self._picking = next((seat for seat, member in enumerate(self.cast) if member.child), 0)

    def record(self, cast: Sequence[Member]) -> Record:
        raise NotImplementedError

    def draw_options(self, canvas: Canvas) -> None:
        """A parent's choices, which `gated` protects."""

    def draw_extras(self, canvas: Canvas) -> None:
        """What anyone may choose, also for a game under way."""

    def enter(self) -> None:
        super().enter()
        if shut_door(self) and self.prompt is None:
            self.tell(self._invite())

    def once_known(self, then: Callable[[], object]) -> None:
        """Ask who is under each costume, and then go on."""
        seat = next((s for s, member in enumerate(self.cast) if member.child in self._in_doubt), None)
        if seat is None:
            then()
            return

        def answered(member: Member) -> None:
            if member.child != self.cast[seat].child and self._finds_own_game(seat, member):
                self._take_over(member)
                return
            self._in_doubt.remove(self.cast[seat].child)
            self.cast[seat] = self.cast[seat]._replace(child=member.child)
            self.once_known(then)

        elsewhere = [member.child for other, member in enumerate(self.cast) if other != seat]
        children = [member for member in members_of(self.stage) if member.child not in elsewhere]
        costume = self.cast[seat].animal
        self.stage.push(WhoIsIt(self.stage, self._newcomers(costume) + children, answered, costume))

    def _newcomers(self, animal: str) -> list[Member]:
        return [] if self._family.is_full else [Member(animal, new_id())]

    def _invite(self, greeted: str = "") -> Story[None]:
        if greeted:
            self.narrator.say("hello", animal=greeted)
        invite = partial(self.narrator.say, "carry_on" if self.under_way else "welcome")
        invite()
        yield from self.ask(Prompt([self._way_in()], invite))
        self.once_known(self._begin)

    def _begin(self) -> None:
        session = self.under_way or self.stage.games.begin(self.record(self.cast))
        self.stage.replace(table_for(self.stage, session))

    def _way_in(self) -> Choice:
        """The hand stays on the button, as a child taps the hand itself."""
        name, label, box = (
            ("continue", _("Continue"), _CONTINUE) if self.under_way else ("play", _("Play"), _PLAY)
        )
        arrow = _CONTINUE_ARROW if self.under_way else _PLAY
        aim = Box(arrow.x, arrow.y, arrow.w, box.bottom - _HAND_HANGS - arrow.y)
        return Choice(name, box, sound="tap", aim=aim, label=label)

    def spoken_title(self) -> str:
        return _(self.mode.title)

    def draw(self, canvas: Canvas) -> None:
        canvas.background(table_top, "battle-2")
        self.offer_choices(canvas)
        if self.under_way:
            self._draw_continue(canvas)
            if self._last_game is None:
                self._draw_other_children(canvas)
            if self.under_way.mode.shelf == self.mode.name:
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
        pieces.picture_button(canvas, "play", _CONTINUE_ARROW)
        start_anew = partial(gated, self.stage, self._set_game_aside)
        button(canvas, "new", Box(1010, 616, 224, 56), start_anew, _("New game"), "lock")

    def _draw_other_children(self, canvas: Canvas) -> None:
        """The last tile is for a newcomer, or with many children for anyone else."""
        seated = [member.child for member in self.cast]
        others = [child for child in self._family.children if child.id not in seated]
        shown = others[: len(_OTHER_CHILDREN) - 1]
        for child, box in zip(shown, _OTHER_CHILDREN, strict=False):
            canvas.panel("button", box)
            pieces.animal(canvas, child.animal, inset(box, 5).move(0, -2))
            draw_badge(canvas, child, inset(box, 8).move(0, -12))
            _draw_name(canvas, child.title, box)
            take_over = partial(self._take_over, Member(child.animal, child.id))
            canvas.target(f"child:{child.id}", box, take_over, sound="pop", label=child.title)
        box = _OTHER_CHILDREN[len(shown)]
        canvas.panel("button", box)
        canvas.picture("star", inset(box, 20).move(0, -8))
        _draw_name(canvas, _("Someone else"), box)
        members = self._newcomers(self._spare_animal()) + members_of(self.stage)
        ask = self.stage.opener(WhoIsIt, members, self._take_over)
        canvas.target("someone_else", box, ask, sound="pop", label=_("Someone else"))

    def _spare_animal(self) -> str:
        worn = [member.animal for member in self.cast]
        return next(animal for animal in self._family.animals_by_rarity() if animal not in worn)

    def _take_over(self, member: Member) -> None:
        """Another child has come. The game that was waiting still waits, for its own players."""
        self._in_doubt.clear()
        self._welcome([member.child])
        if not self.under_way:
            self._sit(self._picking, member)
        self.focus.rest()
        self.tell(self._invite(member.animal))

    def _owners(self, animal: str) -> list[Member]:
        return [member for member in members_of(self.stage) if member.animal == animal]

    def _draw_animals(self, canvas: Canvas) -> None:
        for animal, box in zip(ANIMALS, centred_row((640, 196), len(ANIMALS), 126, 126, 14), strict=True):
            is_chosen = animal == self.cast[self._picking].animal
            canvas.panel("chosen" if is_chosen else "button", box)
            pieces.animal(canvas, animal, inset(box, 5).move(0, -2))
            owners = ", ".join(member_title(self.stage, owner) for owner in self._owners(animal))
            if owners:
                _draw_name(canvas, owners, box)
            pick = partial(self._pick, animal)
            canvas.target(
                f"animal:{animal}",
                box,
                pick,
                sound="pop",
                label=_(ANIMALS[animal]),
                role="option",
                value=owners,
            )

    def _seat_boxes(self) -> list[Box]:
        return centred_row((520, 438), min(self.seats[-1], len(self.cast) + 1), 212, 322, 24)

    def _draw_seats(self, canvas: Canvas) -> None:
        boxes = self._seat_boxes()
        for seat, (member, box) in enumerate(zip(self.cast, boxes, strict=False)):
            figure = _figure(box)
            canvas.panel("active" if seat == self._picking else "dark", figure)
            pieces.halo(canvas, member.animal, inset(figure, 8, 10))
            self.figure(canvas, member, inset(figure, 8))
            child = self._family.get(member.child)
            in_doubt = member.child in self._in_doubt
            if child is not None and child.animal == member.animal:
                draw_badge(canvas, child, inset(figure, 14))
            elif child is not None and not in_doubt:
                draw_portrait(canvas, child, Box(figure.x + 8, figure.y + 8, 56, 56))
            title = _("Who is this?") if in_doubt else member_title(self.stage, member)
            select = partial(self._select, seat)
            canvas.target(f"seat:{seat}", figure, select, label=_(ANIMALS[member.animal]), value=title)
            role = Box(box.x, box.bottom - 92, box.w, 92)
            recast = partial(gated, self.stage, partial(self._pick_role, seat))
            button(canvas, f"role:{seat}", role, recast, title, role_icon(member), size=24)
        if len(self.cast) < self.seats[-1]:
            spare = _figure(boxes[-1])
            canvas.panel("well", spare)
            canvas.picture("icons/person", around(spare.center, 110).move(-16, 0), alpha=0.7)
            canvas.picture("icons/plus", around(spare.center, 56).move(52, -22), alpha=0.7)
            canvas.target(
                "add", spare, partial(gated, self.stage, self._add_seat), sound="pop", label=_("Add a player")
            )

    def _set_game_aside(self) -> None:
        """It keeps its file, among the past games."""
        self.under_way = None
        self._wants_new_game = True
        self._last_game = None
        self.stage.store(Evening).name_last_game("")
        self.cast = with_children(self._family, self.cast[: self.seats[-1]], (), self.seats[-1])
        while len(self.cast) < self.seats[0]:  # The game set aside may have been of another kind.
            self.cast.append(Member(self._spare_animal()))
        self._picking = min(self._picking, len(self.cast) - 1)
        self.focus.rest()
        self.tell(self._invite())

    def _select(self, seat: int) -> None:
        self._picking = seat
        self.poke(self.cast[seat].animal)
        self.narrator.say("pick_animal")

    def _pick(self, animal: str) -> None:
        sitter = self.cast[self._picking]
        owners = self._owners(animal)
        seated = {member.child: seat for seat, member in enumerate(self.cast)}
        is_new = bool(sitter.child) and self._family.get(sitter.child) is None
        if not owners or sitter.computer or (is_new and self._owners(self._family.animals_by_rarity()[0])):
            self._dress_up(animal)
        elif len(owners) == 1 and (sitter.child or owners[0].child in seated):
            self._arrive(owners[0])
        else:
            others = [] if sitter.child else [Member(animal)]
            self.stage.push(WhoIsIt(self.stage, owners + others, self._arrive))

    def _dress_up(self, animal: str) -> None:
        """An animal that another child is wearing stays theirs."""
        wearer = next((seat for seat, member in enumerate(self.cast) if member.animal == animal), None)
        if wearer is not None and self.cast[wearer].child:
            self._picking = wearer
        else:
            sitter = self.cast[self._picking]
            self._sit(self._picking, sitter._replace(animal=animal))
            if self._family.get(sitter.child):
                self._in_doubt.add(sitter.child)
        self._greet(animal)

    def _arrive(self, member: Member) -> None:
        """A child who has a seat goes back to it."""
        children = [other.child for other in self.cast]
        if member.child and member.child in children:
            self._picking = children.index(member.child)
        elif self._finds_own_game(self._picking, member):
            self._take_over(member)
            return
        self._sit(self._picking, member)
        self._greet(member.animal)

    def _finds_own_game(self, seat: int, member: Member) -> bool:
        """Whether a child who takes the only child's seat has a game of their own waiting."""
        child_seats = [index for index, other in enumerate(self.cast) if other.child]
        if not member.child or child_seats != [seat] or self._wants_new_game:
            return False
        return waiting_game(self.stage, self.mode.name, [member.child]) is not None

    def _greet(self, animal: str) -> None:
        self.wake()
        self.narrator.cut_in("hello", animal=animal)
        self.poke(animal)

    def _sit(self, seat: int, member: Member) -> None:
        self._in_doubt -= {self.cast[seat].child, member.child}
        self.cast[seat] = member
        self.cast = told_apart(self._family, self.cast, seat)

    def _add_seat(self) -> None:
        self.cast.append(Member(self._spare_animal(), computer=True))
        self._select(len(self.cast) - 1)

    def _pick_role(self, seat: int) -> None:
        self.narrator.stop()
        self.stage.push(RolePicker(self.stage, self.cast, seat, partial(self._recast, seat), self.seats[0]))

    def _recast(self, seat: int, member: Member | None) -> None:
        if member is None:
            del self.cast[seat]
            self._picking = 0
            return
        if self._family.get(member.child) is None and self._owners(member.animal):
            member = member._replace(animal=self._spare_animal())
        self._sit(seat, member)
        self._picking = seat if member.child else self._picking
        self.narrator.say("is_computer" if member.computer else "is_child" if member.child else "is_grown_up")


def _draw_name(canvas: Canvas, name: str, tile: Box) -> None:
    tag = around((tile.centerx, tile.bottom - 4), tile.w - 8, 26)
    canvas.pill(INK, tag.inflate(4, 4))
    canvas.pill(GOLD, tag)
    canvas.name(name, inset(tag, 8, 0), 16, INK, "centre")


def _figure(seat: Box) -> Box:
    return Box(seat.x, seat.y, seat.w, seat.w + 4)
