"""The Gem Battle table: show the events of each move, then ask for the next decision."""

from collections.abc import Iterable

from game.engine import events as ev
from game.engine.battle.rules import legal_moves
from game.engine.box import GEMS
from game.engine.moves import Stop
from game.errors import IllegalMove
from game.i18n import _
from game.screens.battle import count, dealing, rounds, upcoming
from game.screens.battle.base import STAND_INS, BattleScene
from game.screens.battle.blue_deck import blue_is_settled, draw_switch
from game.screens.battle.lesson import Lessons
from game.screens.battle.ties import Duel
from game.screens.battle.view import BattleView
from game.screens.children import pieces
from game.screens.children.admission import admit
from game.screens.children.gate import gated
from game.screens.children.parents import GameControls, ParentsCorner
from game.screens.children.party import Party
from game.screens.children.seating import cast_of, new_record
from game.screens.children.sections import Option
from game.screens.children.storyteller import Story
from game.session import Session
from game.storage.battle_settings import SHORT_GAME_ROUNDS
from game.ui.canvas import Canvas
from game.ui.geometry import inset
from game.ui.stage import Stage


class BattleTable(BattleScene):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self._lessons = Lessons(self)
        self._towers: count.Towers | None = None
        self._seen = (self.settings, self.cast)
        self._started = self._deciding = self._stop_wanted = self._tired = self._tie_is_new = False

    def enter(self) -> None:
        super().enter()
        before = self._seen
        if not self._started:
            self._started = True
            admit(self, self.session, self.cast)
            self._resume(greet=bool(self.session.game.moves))
        elif (self._stop_wanted and self._can_stop) or (
            before != (self.settings, self.cast) and self._deciding
        ):
            self._resume()

    def leave(self) -> None:
        super().leave()
        self._seen = (self.settings, self.cast)

    def back(self) -> None:
        self.focus.rest()
        gated(self.stage, self._open_corner)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        pieces.padlock(canvas, self.places.lock, self.back)
        view = self.view
        if not (view.covered or view.counting or blue_is_settled(self.session)):
            draw_switch(canvas, self, self.places.blue_deck, self._blue_switched)
        if any(map(any, view.chips)) and not (view.covered or view.counting or view.dealing):
            canvas.panel("chosen" if self._tired else "button", self.places.done)
            canvas.picture("children/flag", inset(self.places.done, 12))
            canvas.target("all_done", self.places.done, self._say_all_done, ("end",), label=_("All done"))

    def prepare(self, canvas: Canvas) -> None:
        upcoming.prepare(self, canvas)
        if self.state.over:
            self._party().prepare(canvas)

    def _blue_switched(self) -> None:
        """The switch is an answer too, while the table asks what follows yellow."""
        if self._deciding and self.state.pending == "deal":
            self._resume()

    @property
    def _can_stop(self) -> bool:
        return Stop() in legal_moves(self.state)

    def _open_corner(self) -> None:
        count_up = self._ask_to_stop if self.state.contest == "round" else None
        controls = GameControls(count_up, self._can_stop, self._stand_in_options)
        self.stage.push(ParentsCorner(self.stage, controls, self.session.mode.name))

    def _stand_in_options(self) -> list[Option]:
        """One row for all the grown-ups: the seat that the computer plays, if any."""
        cast = cast_of(self.session)
        grown_ups = [seat for seat, member in enumerate(cast) if not member.child and not member.computer]
        if not grown_ups or not (self.children or len(grown_ups) > 1):
            return []
        choices = [((), _("Nobody")), *(((seat,), self.name_of(seat)) for seat in grown_ups)]
        if self.children and len(grown_ups) > 1:
            choices.append((tuple(grown_ups), _("All grown-ups")))
        note = _("Hand over your seat, and take it back here.")
        now = self.session.notes[STAND_INS]
        return [Option("stand_in", _("The computer plays for"), note, choices, now, self._hand_over)]

    def _hand_over(self, seats: tuple[int, ...]) -> None:
        self.session.notes[STAND_INS] = seats
        self.session.save()
        self.seat_players()

    def _say_all_done(self) -> None:
        """The child is asked once more between rounds, as a stray tap must not end a game."""
        if self._tired:
            return
        self._tired = True
        if self._deciding and self._can_stop:
            self._resume()
        else:
            self.narrator.say("finish_round")

    def _ask_to_stop(self) -> None:
        self._stop_wanted = True

    def _resume(self, greet: bool = False) -> None:
        """Lay out the position as it is, and go on from its pending decision."""
        self.view = BattleView(self.session)
        self._tie_is_new = True
        self.quiz.drop()
        self.round_number = sum(map(sum, self.view.chips))
        if self.state.pending == "tie" and self.state.contest == "gem":
            past = (event for events in reversed(self.session.game.events) for event in reversed(events))
            self._towers = count.Towers(self, next(e for e in past if isinstance(e, ev.StacksCompared)))
            self._towers.stand_counted()
        elif self.state.contest == "game":
            count.show_stars(self)
        self.tell(self._whole_game(greet))

    def _whole_game(self, greet: bool) -> Story[None]:
        if greet:
            self.narrator.say("welcome_back")
        if self.state.over:
            yield from count.compare_stars(self)
        while not self.state.over:
            self._deciding = True
            try:
                events = yield from self._decide()
            except IllegalMove as refusal:  # Only a record at the limit of its length refuses a move here.
                self.stage.notify(str(refusal))
                return
            self._deciding = False
            yield from self._show(events)
        self.stage.replace(self._party())

    def _party(self) -> Party:
        return Party(self.stage, self.session, self.cast, self.state.winners, self._again, self.view.stars)

    def _again(self) -> None:
        session = self.stage.games.begin(new_record(cast_of(self.session)))
        if stand_ins := self.session.notes[STAND_INS]:
            session.notes[STAND_INS] = stand_ins
        self.stage.replace(BattleTable(self.stage, session))

    def _stops(self) -> Story[bool]:
        if self._stop_wanted or (self.settings.short and self.round_number >= SHORT_GAME_ROUNDS):
            return True
        goes_on = True
        if self._tired and self.state.pending == "flip":
            self.view.make_room_to_deal()
            goes_on = yield from dealing.wants_more(self, self.view.tier, max(self.view.piles))
            self.view.end_deal()
            self._tired = False
        return not goes_on or self._tired

    def _decide(self) -> Story[list[ev.Event]]:
        if self._can_stop and (yield from self._stops()):
            return self.play(Stop())
        match self.state.pending:
            case "deal":
                return (yield from dealing.next_deck(self))
            case "flip":
                self._lessons.prepare()
                self.unprepared = True
                return (yield from rounds.flip(self))
            case "chip":
                return (yield from rounds.choose_chip(self))
        announce = self._tie_is_new
        self._tie_is_new = False
        return (yield from Duel(self).play(announce))

    def _show(self, events: Iterable[ev.Event]) -> Story[None]:
        for event in events:
            match event:
                case ev.Dealt():
                    yield from dealing.Dealing(self, event).play()
                case ev.CardFlipped():
                    self.meanwhile(rounds.turn_card(self, event))
                case ev.CardsCompared():
                    self._tie_is_new = True
                    yield from self._lessons.compare(event)
                case ev.RoundWon():
                    yield from rounds.win_round(self, event)
                case ev.ChipWon():
                    yield from rounds.take_chip(self, event)
                    yield from self._lessons.about_chips(event)
                    self.round_number += 1
                case ev.CountBegan():
                    yield from count.begin(self, event)
                case ev.StacksCompared():
                    self._tie_is_new = True
                    self._towers = count.Towers(self, event)
                    yield from self._towers.play()
                    self.round_number += 1
                case ev.StarWon() if self._towers is not None:
                    self._tie_is_new = True
                    yield from self._towers.award(event)
                case ev.GemSkipped():
                    self._tie_is_new = True
                    yield from count.skip(self, event)
                case ev.Tied(seats, "game") if self._tie_is_new:
                    self.view.light(*seats)
                    yield from self.say("same_stars")
            if isinstance(event, ev.StarWon | ev.GemSkipped) and event.gem == GEMS[-1]:
                yield from count.compare_stars(self)
