"""What the playing table and the replay share: the pieces on show, their animation, and the message line."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import cast

from game.art.palette import CREAM, GOLD, MUTED, Colour
from game.engine import events as ev
from game.engine.box import CARDS, NOBLES, count_chips
from game.engine.market.modules import MODULES
from game.engine.market.position import MarketState, Seat
from game.engine.market.turns import target_reached
from game.engine.moves import SetChips
from game.engine.rules import view_event
from game.i18n import _, language
from game.rivals.banter import Banter, Reaction
from game.screens.market.asking import TableQuestions
from game.screens.market.log import NOBODYS_FACE, LoggedTurn
from game.screens.market.modules import EXTENSIONS
from game.screens.market.pieces import preloading, seat_view
from game.screens.market.pieces.goals import Gap, Goal, draw_gap, draw_nearest, noble_goals
from game.screens.market.pieces.guild_director import GuildDirector
from game.screens.market.pieces.holdings import HoldingsSheet, flip_rule
from game.screens.market.pieces.market_view import CHOSEN, Marks, card_place, draw_market
from game.screens.market.pieces.places import MAP
from game.screens.market.pieces.prices import draw_shortfall, draw_verdict, priced_seat
from game.screens.market.pieces.race import draw_runners, draw_sides
from game.screens.market.pieces.rival_view import draw_rival
from game.screens.market.pieces.tabletop import Tabletop
from game.screens.market.rival import banner_of
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, inset
from game.ui.layout import table_top
from game.ui.stage import Stage
from game.ui.timeline import Script
from game.words.options import goal_line, twists
from game.words.pieces import points_text

SKIP_KEYS = ("space", "return")
_SPEAKER = 40
_WORDS_OF_A_SENTENCE = 6


class MarketScene(Tabletop):
    _preloaded: MarketState | None = None
    _recap = ""

    def __init__(self, stage: Stage, session: Session) -> None:
        extension = EXTENSIONS[session.game.setup.options.module]
        super().__init__(stage, session, extension.shelf)
        self.chronicler = session.chronicler
        self.banner = banner_of(session)
        self._language = language()
        self.banter = Banter(session.character, session.game)
        self.director = GuildDirector(self)
        self.module = extension(self.director)
        self.questions = TableQuestions(self)

    @property
    def module_asks(self) -> bool:
        return self.state.pending in MODULES[self.setup.options.module].decisions

    def turns(self, last: int | None = None) -> list[LoggedTurn]:
        """The turns so far, or those of the `last` few moves, as the people at the screen may know them."""
        game = self.session.game
        first = 0 if last is None else max(0, self.moves_shown - last)
        moves = [(0, game.opening)] * (first == 0)
        moves += [
            (cast("MarketState", game.states[n]).round, game.events[n])
            for n in range(first, self.moves_shown)
        ]
        told: list[LoggedTurn] = []
        before: ev.Corrected | None = None
        for number, events in moves:
            if events and isinstance(events[0], ev.Corrected):
                if _sets_same_count(before, events[0]):
                    told.pop()  # Each press of a button is a move, but only the last count matters.
                told.append(LoggedTurn(number, None, self.chronicler.line(events[0])))
                before = events[0]
                continue
            before = None
            deeds = [event for event in map(self.as_seen, events) if not isinstance(event, ev.Revealed)]
            for seat, words in self.chronicler.turns(deeds):
                # Returning chips or choosing a noble is a move of its own, but part of the same turn.
                goes_on = number and told and told[-1][:2] == (number, seat)
                told.append(LoggedTurn(number, seat, f"{told.pop().words} {words}" if goes_on else words))
        return told

    def show_position(self) -> None:
        """Put every piece where the position has it."""
        self.lay_pieces(self.moves_shown)
        self.unprepared |= self._preloaded is not self.state
        self.refresh()

    def retranslate(self) -> bool:
        """Whether the language has been changed, as it can be from the pause menu."""
        if self._language == language():
            return False
        self._language = language()
        self.chronicler = self.session.chronicler
        self.banner = banner_of(self.session)
        self.rival.line = ""
        self.recall_last_turn()
        return True

    def show_before_last_move(self) -> None:
        self.lay_pieces(self.moves_shown - 1)

    def recall_last_turn(self) -> None:
        game = self.session.game
        if events := game.events[self.moves_shown - 1] if self.moves_shown else game.opening:
            self._tell_turn(events)
        elif self.has_guild:
            twist = self.banner.twist if twists(self.setup.options) else ""
            self.say(f"{goal_line(self.setup.options)} {twist}".strip())
        elif self.module.summary:
            self.say(_(self.module.summary))
        else:
            self.say(
                _("The first to {target} points starts the last round.").format(target=self.setup.target)
            )

    def animate(self, events: Sequence[ev.Event]) -> Script:
        self.unprepared = True
        for index, event in enumerate(events):
            if self.has_guild and (reaction := self.banter.react(event)):
                self.react(Reaction(reaction.mood) if isinstance(event, ev.GameOver) else reaction)
            self._tell_turn(events[: index + 1])
            yield from self.show_event(event)
            self.dropped = None
        self.show_position()

    def show_event(self, event: ev.Event) -> Script:
        yield from self.director.script(event)
        yield from self.module.script(event)

    def goals(self) -> list[Goal]:
        return [*noble_goals(self.state, self.places), *self.module.goals()]

    def react(self, reaction: Reaction) -> None:
        self.rival.react(reaction)
        if reaction.motif:
            self.sound(self.rival.character.motif)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.board.turn is not None and self.rival.pass_time(seconds):
            self.refresh()

    def miss(self, point: Point) -> None:
        self.timeline.skip()

    def key(self, name: str) -> bool:
        skips = self.timeline.busy and name in SKIP_KEYS
        if skips:
            self.timeline.skip()
        return skips

    def answer(self, key: str, shifted: bool) -> bool:
        is_naming = self.state.pending == "reveal"  # The letters and figures then type a card.
        said = None if is_naming else self.questions.answer(key, shifted)
        if said is not None:
            self.timeline.skip()
            self.stage.speech.say(*said)
        return said is not None

    def key_help(self) -> list[str]:
        return self.questions.help()

    def spoken_title(self) -> str:
        return _(self.session.mode.title)

    def spoken_target(self, name: str) -> str | None:
        return self.questions.card_at(name)

    def is_spoken(self, text: str, place: Point) -> bool:
        """The line along the foot, and any other sentence. Keys ask about the pieces."""
        if text == self.rival.line:
            return not self.stage.speech.brief
        is_sentence = text.endswith((".", "!", "?")) or len(text.split()) >= _WORDS_OF_A_SENTENCE
        return is_sentence or bool(self.places.message.collidepoint(place))

    def prepare(self, canvas: Canvas) -> None:
        self._preloaded = self.state
        canvas.part(preloading.preload_pieces, self.places, self.mats, self.colours)
        for face in self.faces:
            canvas.picture(face, around((0, 0), _SPEAKER))
        preloading.preload_cards(canvas, self.places, self.state, self.mats)
        if self.has_guild:
            canvas.part(preloading.preload_rival, self.places, self.rival.character)

    def draw_table(self, canvas: Canvas, marks: Marks) -> None:
        board = self.board
        places = self.places
        state = self.state
        card = marks.priced
        canvas.background(table_top, MAP)
        owner = [] if card is None else [priced_seat(state, card)]
        priced = range(len(self.mats)) if marks.goal or (owner and card in state.slots) else owner
        for seat in range(self.setup.players):
            self._draw_house(canvas, seat, marks, named=seat not in priced)
        if self.has_guild:
            guild = self.setup.players
            name = self.banner.name
            lit = board.turn == guild
            named = guild not in priced
            draw_rival(canvas, places.guild, self.rival, name, board.hands[guild], lit, named)
        self._draw_race(canvas)
        self.draw_message(canvas, places.message)
        self.draw_middle(canvas, marks)
        self.module.draw(canvas, marks)
        for box in marks.choices:
            canvas.glow(box, GOLD)
        if marks.goal is not None:
            canvas.glow(marks.goal.box, CHOSEN)
            for mat, gap in zip(self.mats, marks.goal.gaps, strict=True):
                draw_gap(canvas, mat, gap)
        elif card is not None:
            for seat in priced:
                draw_verdict(canvas, self.mats[seat], state, seat, card)
            if card in state.slots and card not in marks.away:
                box = card_place(places.slots[state.slots.index(card)], card, marks)
                draw_shortfall(canvas, box, state.seats[self.reader], card)
        for seat, mat in enumerate([] if self.timeline.busy else self.mats):
            name = self.chronicler.names[seat]
            points = points_text(board.hands[seat].points)
            label = _("{name}'s cards and chips").format(name=name)
            look = partial(self.open_holdings, seat)
            canvas.target(f"seat:{seat}", mat.tableau, look, label=label, role="area", value=points)

    def draw_middle(self, canvas: Canvas, marks: Marks) -> None:
        draw_market(canvas, self.places, self.board, marks, self.has_guild)
        bonuses = [count_chips(CARDS[card].bonus for card in hand.cards)[:-1] for hand in self.board.hands]
        for noble in self.board.nobles:
            gaps = [Gap.of(Seat(bonuses=owned), NOBLES[noble].needs) for owned in bonuses]
            draw_nearest(canvas, self.places.nobles[noble], gaps, self.faces)

    def _draw_house(self, canvas: Canvas, seat: int, marks: Marks, named: bool) -> None:
        mat = self.places.houses[seat]
        hand = self.board.hands[seat]
        lit = seat == self.board.turn
        face_down = [card for card in self.face_down(seat) if card != marks.card]
        seat_view.draw_mat(canvas, mat, self.colours[seat], lit)
        canvas.picture(self.faces[seat], mat.avatar)
        if named:
            seat_view.draw_name(canvas, mat, hand, self.chronicler.names[seat])
        leaving = [*marks.returned, *(Counter(marks.from_mat) - Counter(marks.on_mat))] if lit else []
        canvas.part(seat_view.draw_holdings, mat, hand, leaving)
        seat_view.draw_chip_total(canvas, mat, sum(hand.chips) - len(leaving), self.board.chip_limit)
        seat_view.draw_reserve(canvas, mat, hand, face_down, marks)
        if lit:
            waiting = Counter(marks.on_mat) - Counter(marks.from_mat)
            seat_view.draw_waiting_chips(canvas, mat, list(waiting.elements()))

    def open_holdings(self, seat: int) -> None:
        name = self.chronicler.names[seat]
        rule = flip_rule(self.setup.options) if seat == self.setup.players else ""
        self.stage.push(HoldingsSheet(self.stage, name, self.board.hands[seat], self.face_down(seat), rule))

    def _draw_race(self, canvas: Canvas) -> None:
        box = self.places.race
        points = [hand.points for hand in self.board.hands]
        lanes = Box(box.x, box.y, box.w - 66, box.h)
        if self.has_guild:
            canvas.part(draw_sides, lanes, points, self.setup.target, self.colours[-1])
        elif not self.module.draw_race(canvas, lanes):
            canvas.part(draw_runners, lanes, points, self.setup.target, self.faces)
        self.draw_round(canvas, Box(lanes.right + 4, box.y, 62, box.h))

    def draw_round(self, canvas: Canvas, box: Box) -> None:
        if not self.has_guild and target_reached(self.state) and not self.state.over:
            canvas.panel("danger", box)
            canvas.text(_("Last round"), box.inflate(-6, -2), 14, face="bold")
        else:
            self.draw_counter(canvas, box, _("Round"), self.board.round)

    def draw_counter(self, canvas: Canvas, box: Box, label: str, count: int) -> None:
        canvas.panel("well", box)
        canvas.text(label, Box(box.x, box.y, box.w, 18), 14, MUTED)
        canvas.text(str(count), Box(box.x, box.y + 14, box.w, 26), 19, CREAM, "bold")

    def as_seen(self, event: ev.Event) -> ev.Event:
        """On cardboard the people have named every card themselves."""
        return event if self.session.on_cardboard else view_event(event, self.viewer)

    def _tell_turn(self, events: Sequence[ev.Event]) -> None:
        """The last turn in these events, in two sentences at most; the log has them all."""
        seat = getattr(events[0], "seat", self.board.turn or 0)
        lines: list[str] = []
        for event in map(self.as_seen, events):
            line = self.chronicler.line(event)
            if isinstance(event, ev.GuildLooked) and not (event.again and seat == event.seat):
                seat = event.seat
                lines = []
            elif line:
                two_sentences = isinstance(event, ev.GuildFlipped) and event.points_lost
                lines += [line, ""] if two_sentences else [line]
        if not lines and self.director.explains:
            lines = [_("The Guild looks along the slots for a card that it can afford…")]
        if lines:
            told = lines[-1:] if lines[-2:-1] == [""] else lines[-2:]
            colour = self.colours[seat] if seat == self.setup.players else CREAM
            face = NOBODYS_FACE if isinstance(events[0], ev.Corrected) else self.faces[seat]
            self._recap = " ".join(told).strip()
            self.say(self._recap, colour, face)

    def draw_message(self, canvas: Canvas, box: Box) -> None:
        self.draw_words(canvas, box, self.message, self.message_colour, self.message_face)

    def draw_words(
        self, canvas: Canvas, box: Box, words: str, colour: Colour = CREAM, face: str = ""
    ) -> None:
        canvas.panel("dark", box)
        room = inset(box, 14, 1)
        if face:
            canvas.picture(face, around((box.x + 30, box.centery), _SPEAKER))
            room = Box(box.x + 58, room.y, box.w - 68, room.h)
        canvas.text(words, room, 19, colour, align="left" if face else "centre")


def _sets_same_count(before: ev.Corrected | None, now: ev.Corrected) -> bool:
    match before and before.correction, now.correction:
        case SetChips() as first, SetChips() as second:
            return (first.colour, first.seat) == (second.colour, second.seat)
    return False
