"""The part for a real box: it asks for each card's name, and says what to move for the Guild and the bots."""

from collections.abc import Callable
from functools import partial

from game.art.palette import CREAM, GOLD, MUTED
from game.engine.box import CARDS, TIERS
from game.engine.market.cardboard import unnamed
from game.engine.market.position import SLOT_TIERS
from game.engine.moves import Correction, Reveal
from game.i18n import _
from game.screens.market.cardboard import desk
from game.screens.market.cardboard.briefing import Briefing
from game.screens.market.cardboard.compare import Compare
from game.screens.market.cardboard.correcting import Corrector, whereabouts
from game.screens.market.cardboard.instructions import Instruction
from game.screens.market.cardboard.picker import (
    CardPicker,
    draw_slot_map,
    gem_key_help,
    named_cards,
    place_text,
)
from game.screens.market.table.part import Decider, Part, Table
from game.ui.canvas import Canvas
from game.ui.dialogs import Question
from game.ui.geometry import Box, columns, inset, rows
from game.ui.motion import ring
from game.ui.timeline import Tween
from game.ui.widgets import button
from game.words.options import goal_line

_CONTROLS_WIDTH = 112
_DEALT = len(SLOT_TIERS)


class RealBox(Part):
    """A game under way opens on the whole position, to be held against the real table."""

    strip_height = 152
    keeps_awake = True

    def join(self, table: Table, strip: Box) -> None:
        super().join(table, strip)
        table.explains = False
        self.briefing = Briefing(table.stage, table.session, table.people, fresh=self._only_dealt)
        self.picker: CardPicker | None = None
        self._corrector = Corrector(table)
        self._resumed = self._cards_named >= _DEALT and not table.state.over
        self._result_waits = False
        self._came_up: int | None = None

    @property
    def _cards_named(self) -> int:
        return sum(isinstance(move, Reveal) for move in self.table.session.game.moves)

    @property
    def _only_dealt(self) -> bool:
        """Whether nobody has moved yet."""
        return all(isinstance(move, Reveal | Correction) for move in self.table.session.game.moves)

    @property
    def naming(self) -> CardPicker | None:
        """The picker, while it is on show."""
        due = self.table.state.pending == "reveal" and not self.table.timeline.busy
        return self.picker if due and not self.briefing.holds else None

    def decider(self) -> Decider | None:
        state = self.table.state
        due = unnamed(state) if state.pending == "reveal" else None
        self.picker = None if due is None else CardPicker(due.tier, named_cards(state), self._name)
        return None if due is None else Decider(self.table)

    def person_is_due(self) -> None:
        if self._only_dealt and not self.briefing.turns:
            self.table.say(goal_line(self.table.setup.options))

    def _name(self, card: int) -> None:
        table = self.table
        stage = self.table.stage
        if card in named_cards(table.state):
            words = _("That card has been named already ({place}), and the box has one of each.")
            words = words.format(place=whereabouts(table.state, card, table.chronicler.names))
            words += " " + _("Was it a mistake the first time?")
            stage.push(Question(stage, words, _("Correct it"), partial(self._correct_earlier, card)))
        elif self._cards_named == _DEALT - 1:
            # Naming it starts the game, perhaps with the Guild's head start, so the last look comes first.
            stage.push(Compare(Corrector(table, last_card=card), _("A last look before you begin")))
        else:
            stage.screens_shown += 1  # What takes the picker's place must not get half a double tap.
            table.attempt(Reveal(card))

    def _correct_earlier(self, card: int) -> None:
        self._came_up = card
        self._corrector.ask_card(card)

    def played(self, first: int, by_person: bool) -> None:
        # A correction is no sign that people have carried out their instructions.
        entered = by_person and not isinstance(self.table.session.game.moves[first], Correction)
        self.briefing.follow(first if entered else None)
        self._result_waits = self.briefing.done < len(self.briefing.turns)

    def jumped(self, before: int) -> None:
        if self.table.moves_shown < before:
            self.briefing.withdraw()
        else:
            self.briefing.follow(before)
        self._result_waits = True

    def show_result(self) -> bool:
        """The result would cover the last instruction, so it waits for its button."""
        waits = self._result_waits
        self._result_waits = False
        return waits

    def holds(self) -> bool:
        return self.briefing.holds

    def key(self, name: str) -> bool:
        picker = self.picker
        if picker is None or self.briefing.holds or self.table.state.pending != "reveal":
            return False
        if name == "escape" and picker.typed:
            picker.typed = ""
            return True
        used = picker.key(name)
        if not used and len(name) == 1 and not picker.typed:
            self.table.stage.speech.say(gem_key_help())
        if used and picker.typed:
            self.table.timeline.skip()  # A quick typist is not kept waiting by the pieces.
        return used

    def key_help(self) -> list[str]:
        return [] if self.picker is None else [self.picker.help, gem_key_help()]

    def enter(self) -> None:
        if self._resumed:
            self._resumed = False
            self._compare(_("This is where you left off"))

    def leave(self) -> None:
        self.briefing.hush()

    def update(self, seconds: float) -> None:
        table = self.table
        if self._came_up is not None and table.stage.top is table:
            # Once its earlier naming is corrected, people need not tap it again.
            card = self._came_up
            self._came_up = None
            if (
                self.naming is not None
                and self.naming.tier == CARDS[card].tier
                and card not in named_cards(table.state)
            ):
                self._name(card)
        if self._cards_named <= _DEALT and self._only_dealt and table.stage.top is table:
            table.timeline.skip()
        if table.stage.top is table:
            self.briefing.update(seconds, whole=table.state.pending not in ("return", "noble"))

    def _compare(self, heading: str) -> None:
        self.table.timeline.skip()
        self.table.stage.push(Compare(self._corrector, heading))

    def _repeat(self) -> None:
        """It also points at the desk, and at each slot that it speaks of."""
        table = self.table
        table.timeline.skip()
        table.refusal = ""  # Its counts have taken the instruction's place.
        self.briefing.repeat()
        steps = self.briefing.shown.steps if self.briefing.shown else ()
        boxes = [self.strip, *(table.places.slots[step.slot] for step in steps if step.slot is not None)]
        table.timeline.play(iter([Tween(0.9, ring(boxes, GOLD))]))

    def prepare(self, canvas: Canvas) -> None:
        for tier in TIERS:
            canvas.part(self._preload_picker, tier)

    def _preload_picker(self, canvas: Canvas, tier: int) -> None:
        CardPicker(tier, (), self._name).draw(canvas, self._shelves)

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        box = self.strip
        shown = self.briefing.shown
        state = table.state
        room = inset(box, 14, 9)
        if self._cards_named < _DEALT and shown is None:
            canvas.panel("dark", box)
            desk.draw_dealt(canvas, room, state.slots, self._cards_named)
            return
        room.w -= _CONTROLS_WIDTH + 10
        if table.refusal and table.awaits_person:
            canvas.panel("active", box)
            desk.draw_counts(canvas, inset(room, 8, 0), state, table.chronicler.names[state.turn])
        elif shown is not None:
            style, caption = self._heading(shown)
            canvas.panel(style, box)
            desk.draw_instruction(canvas, room, table.faces[shown.seat], caption, shown.steps)
        else:
            canvas.panel("dark", box)
            self._draw_waiting(canvas, room)
        self._draw_controls(canvas, Box(room.right + 10, room.y + 4, _CONTROLS_WIDTH, room.h - 8))

    def _heading(self, shown: Instruction) -> tuple[str, str]:
        """The desk's style, and the words under the face."""
        if self.briefing.status == "new":
            style = "guild" if shown.seat == self.table.setup.players else "active"
            return style, self.table.chronicler.names[shown.seat]
        return ("danger", _("Put it back")) if self.briefing.status == "undone" else ("dark", _("Last turn"))

    def _draw_waiting(self, canvas: Canvas, room: Box) -> None:
        table = self.table
        seat = self.table.state.turn
        if table.state.over:
            canvas.text(table.chronicler.headline(table.state.winners), room, 34, GOLD, "title")
            return
        words = _("Make your move on the table, then the same here.") if seat in table.people else ""
        words = words if self.picker is None else _("Turn up the next card, and name it above.")
        desk.draw_turn(canvas, room, table.faces[seat], table.chronicler.names[seat], words)

    def _draw_controls(self, canvas: Canvas, box: Box) -> None:
        table = self.table
        briefing = self.briefing
        card = self.table.draft.card
        top, foot = rows(box, 2, 6)
        again, voice = columns(top, 2, 6)
        repeat = self._repeat if briefing.shown and briefing.status != "undone" else None
        label = _("Say it again")
        reason = _("There is no instruction to repeat.")
        button(canvas, "repeat", again, repeat, icon="replay", keys=("i",), spoken=label, reason=reason)
        style = "chosen" if briefing.spoken else "button"
        label = _("Read the instructions aloud")
        button(
            canvas,
            "voice",
            voice,
            briefing.toggle_voice,
            icon="sound",
            style=style,
            spoken=label,
            role="switch",
        )
        if card is not None and table.awaits_person:
            button(canvas, "wrong", foot, partial(self._corrector.ask_card, card), _("Wrong card?"), size=17)
            return
        compare = partial(self._compare, _("The table, with every instruction carried out"))
        reason = _("The game is over. Undo its last move to correct something.")
        action = None if table.state.over else compare
        button(canvas, "compare", foot, action, _("Compare"), keys=("c",), size=18, reason=reason)

    def market_cover(self) -> Callable[[Canvas], None] | None:
        picker = self.naming
        return None if picker is None else partial(self._draw_picker, picker)

    def _draw_picker(self, picker: CardPicker, canvas: Canvas) -> None:
        table = self.table
        box = self.table.places.market
        due = unnamed(self.table.state)
        canvas.panel("dark", Box(box.x, box.y, box.w, box.h - 5))
        if due is None or due.slot is None:
            words = _("Which card did {name} reserve?").format(name=table.chronicler.names[table.state.turn])
        else:
            draw_slot_map(canvas, Box(box.x + 20, box.y + 13, 40, 33), due.slot)
            words = _("{place}: which card came up?").format(place=place_text(due.slot))
        canvas.name(words, Box(box.x + 72, box.y + 6, box.w - 90, 44), 27, GOLD)
        picker.draw(canvas, self._shelves)

    @property
    def _shelves(self) -> Box:
        box = self.table.places.market
        return Box(box.x + 12, box.y + 53, box.w - 26, box.h - 70)

    def draw_line(self, canvas: Canvas, box: Box) -> Box | None:
        briefing = self.briefing
        picker = self.naming
        if briefing.page > 0 and (self.table.draft.empty or briefing.holds):
            back = Box(box.right - 60, box.y, 60, box.h)
            label = _("The instruction before")
            button(canvas, "previous", back, partial(self._turn_page, -1), icon="back", spoken=label)
            box = Box(box.x, box.y, box.w - 66, box.h)
        if briefing.holds:
            words = _("Done? Show the next turn ({number} of {count})")
            label = words.format(number=briefing.page + 2, count=len(briefing.turns))
            onward = partial(self._turn_page, 1)
            button(canvas, "next", box, onward, label, "forward", "primary", size=22, glows=True)
        elif picker is not None and not self.table.refusal:
            self.table.draw_words(canvas, box, picker.help, CREAM if picker.typed else MUTED)
        else:
            return box
        return None

    def _turn_page(self, by: int) -> None:
        self.table.stage.screens_shown += 1
        self.table.timeline.skip()
        self.briefing.turn_page(by)
