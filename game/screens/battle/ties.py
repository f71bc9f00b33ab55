"""Rock-paper-scissors, on the screen or with real hands."""

import math
from collections.abc import Callable
from functools import partial

from game.art.pictures import picture
from game.engine.battle.rules import BEATS
from game.engine.deals import pick
from game.engine.events import Event, Thrown
from game.engine.moves import SIGNS, NameWinner, Throw
from game.i18n import _
from game.screens.battle.base import BattleScene
from game.screens.children import pieces
from game.screens.children.storyteller import Choice, Prompt, Story
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row, inset
from game.ui.motion import pop_in
from game.ui.timeline import Tween
from game.voice.battle import CHANT_BEAT, signs_in_spoken_order
from game.words.battle import SIGN_NAMES

_CORNER = (250, 350)
# By the number who are tied: the gap between their corners, a sign's side, and its tray's rim at either end.
_SPACING = {2: (400, 168, 18), 3: (160, 108, 18), 4: (59, 91, 1)}
_QUICK_BEAT = 0.2


class Duel:
    """One throw among the seats that are tied now, on the cleared cloth."""

    def __init__(self, board: BattleScene, seats: tuple[int, ...] = ()) -> None:
        self._board = board
        self._seats = seats or board.state.deciders
        self._real_hands = board.settings.ties == "hands" and set(self._seats) <= set(board.people)
        gap, self._button, self._rim = _SPACING[len(self._seats)]
        two = len(self._seats) == 2
        middle = 370 if two and self._real_hands else 275
        corners = centred_row((640, middle), len(self._seats), *_CORNER, gap)
        self._corners = dict(zip(self._seats, corners, strict=True))
        self._middle = around((640, middle + 20), 340) if two else around((640, 578), 236)
        self._chosen: dict[int, str] = {}
        self._choosing: list[int] = []
        self._revealed = False
        self._winners: tuple[int, ...] = ()
        self._shown: str | None = None

    def play(self, announce: bool) -> Story[list[Event]]:
        board = self._board
        view = self._board.view
        beneath = view.feature
        view.begin_tie(self._seats)
        view.cover(self._draw)
        if announce:
            board.narrator.say("quick_tie" if board.knows("tie") else "tie")
            yield from board.linger("tie", 0)
        events = yield from (self._with_real_hands() if self._real_hands else self._on_screen(announce))
        view.end_tie()
        view.show(beneath)
        if self._winners:
            board.practise("tie")
        return events

    def prepare(self, canvas: Canvas) -> None:
        self._choosing = list(self._seats)
        self._chosen = {self._seats[0]: SIGNS[0]}
        self._draw(canvas)
        self._choosing = []
        self._revealed = True
        self._winners = self._seats
        for sign in SIGNS:
            self._chosen = dict.fromkeys(self._seats, sign)
            self._shown = f"hands/{sign}-beats-{BEATS[sign]}"
            self._beat(sign, canvas, 0)
            self._draw(canvas)
        self._winners = ()
        self._draw(canvas)

    def _with_real_hands(self) -> Story[list[Event]]:
        board = self._board
        if not board.knows("tie"):
            yield from board.say("real_hands")
        board.narrator.drop_waiting()
        yield from self._chant()
        board.narrator.say("who_won")
        choices = [
            Choice(
                f"winner:{seat}", box, seat, (str(seat + 1),), sound="reveal", label=self._board.name_of(seat)
            )
            for seat, box in self._corners.items()
        ]
        winner = yield from board.ask(Prompt(choices, partial(board.narrator.say, "who_won")))
        events = board.play(NameWinner(winner))
        self._winners = (winner,)
        yield Tween(0.4)
        return events

    def _on_screen(self, is_new: bool) -> Story[list[Event]]:
        board = self._board
        chance = self._board.chance()
        self._chosen = {seat: pick(chance, SIGNS) for seat in self._seats if seat not in board.people}
        yield from self._choose([seat for seat in self._seats if seat in board.people])
        events = board.play(Throw(tuple(self._chosen[seat] for seat in self._seats)))
        yield from self._chant() if is_new and not board.knows("tie") else self._quick_chant()
        self._revealed = True
        board.sound("reveal")
        for event in events:
            if isinstance(event, Thrown):
                yield from self._explain(event)
        return events

    def _choose(self, people: list[int]) -> Story[None]:
        """All at once, each under their own animal. The keys serve them one after another."""
        board = self._board
        self._choosing = list(people)
        board.focus.rest()
        if people and not board.knows("tie"):
            self._call_to_choose(board.narrator.cut_in)
            if len(people) > 1:
                board.narrator.say("no_peeking")
        while self._choosing:
            choices = [
                Choice(
                    f"sign:{seat}:{sign}",
                    box,
                    seat * len(SIGNS) + SIGNS.index(sign),
                    (str(index + 1), sign[0]) if seat == self._choosing[0] else (),
                    sound="pop",
                    label=f"{self._board.name_of(seat)}: {_(SIGN_NAMES[sign])}",
                )
                for seat in self._choosing
                for index, (sign, box) in enumerate(self._buttons(seat).items())
            ]
            remind = partial(self._call_to_choose, board.narrator.say)
            follows = self._choosing != people
            answer = yield from board.ask(Prompt(choices, remind, follows_on=follows, new_player=follows))
            seat, index = divmod(answer, len(SIGNS))
            self._chosen[seat] = SIGNS[index]
            self._choosing.remove(seat)
            # The keyboard's ring would stay on the sign, and give it away to the next player.
            board.focus.rest()

    def _call_to_choose(self, say: Callable[..., None]) -> None:
        cue = "pick_signs" if len(self._choosing) > 1 else "pick_sign"
        say(cue, animal=self._board.animal(self._choosing[0]))

    def _buttons(self, seat: int) -> dict[str, Box]:
        """Under the seat's own corner, so that no hand chooses for two."""
        boxes = centred_row((self._corners[seat].centerx, 566), len(SIGNS), self._button, self._button, 12)
        return dict(zip(signs_in_spoken_order(), boxes, strict=True))

    def _quick_chant(self) -> Story[None]:
        """Three shakes of the fist."""
        for _sign in SIGNS:
            yield Tween(_QUICK_BEAT, partial(self._beat, "rock"), begin=self._drum, steady=True)

    def _chant(self) -> Story[None]:
        board = self._board
        board.narrator.cut_in("chant")
        beats = [
            Tween(CHANT_BEAT, partial(self._beat, sign), beat * CHANT_BEAT, self._drum, steady=True)
            for beat, sign in enumerate(signs_in_spoken_order())
        ]
        yield beats

    def _drum(self) -> None:
        self._board.sound("drum")

    def _beat(self, sign: str, canvas: Canvas, progress: float) -> None:
        lift = 0 if self._board.calm else 26 * math.sin(math.pi * progress)
        canvas.picture(f"hands/{sign}", inset(self._middle, self._middle.w * 0.08).move(0, -lift))

    def _explain(self, event: Thrown) -> Story[None]:
        board = self._board
        sign = event.winning_sign
        if sign is None:
            board.narrator.cut_in("same_signs" if len(set(event.signs)) == 1 else "all_signs")
            yield from board.linger("tie", 0.8)
            return
        self._winners = event.left
        why = f"hands/{sign}-beats-{BEATS[sign]}"
        board.narrator.cut_in(f"{sign}_wins")
        yield Tween(0.3, pop_in((picture, why), self._middle, board.calm))
        self._shown = why
        yield from board.linger("tie", 0.7)
        if len(event.left) > 1:
            board.narrator.say("still_tied")

    def _draw(self, canvas: Canvas) -> None:
        for seat, corner in self._corners.items():
            won = seat in self._winners
            canvas.panel("active" if won or seat in self._choosing else "dark", corner)
            side = 230 if self._real_hands else 176
            figure = (
                around(corner.center, side)
                if self._real_hands
                else Box(corner.move(37, 8).topleft, (side, side))
            )
            pieces.halo(canvas, self._board.animal(seat), figure)
            self._board.figure(canvas, self._board.cast[seat], figure, "dance1" if won else "idle")
            if not self._real_hands:
                self._draw_sign(canvas, seat, around((corner.centerx, corner.bottom - 88), 156))
        for seat in self._choosing:
            first, *others = self._buttons(seat).values()
            colour = pieces.HALOS[self._board.animal(seat)]
            corner = self._corners[seat]
            canvas.pill(colour, Box(corner.centerx - 5, corner.bottom, 10, first.y - corner.bottom), radius=0)
            canvas.pill(colour, first.unionall(others).inflate(2 * self._rim, 44), radius=14)
            for sign, box in self._buttons(seat).items():
                canvas.panel("button", box)
                canvas.picture(f"hands/{sign}", inset(box, box.w * 0.06))
        if self._shown is not None:
            canvas.picture(self._shown, self._middle)

    def _draw_sign(self, canvas: Canvas, seat: int, box: Box) -> None:
        if self._revealed:
            beaten = bool(self._winners) and seat not in self._winners
            canvas.picture(f"hands/{self._chosen[seat]}", box, alpha=0.55 if beaten else 1)
        elif seat in self._chosen:
            canvas.panel("guild", inset(box, 16))
            canvas.picture("icons/question", inset(box, 38))
        else:
            canvas.panel("well", inset(box, 16))
