"""The end: the winners dance, the others are comforted and clap, and each child gets a sticker."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.art.chips import gem as gem_art
from game.engine.box import GEMS
from game.screens.children import pieces
from game.screens.children.admission import PARTY_OWED
from game.screens.children.album import Album
from game.screens.children.bunting import party_table
from game.screens.children.seating import Member
from game.screens.children.stickers import sticker, sticker_for
from game.screens.children.storyteller import Choice, Prompt, Story, Storyteller
from game.session import Session
from game.storage.family import Family
from game.storage.progress import Progress
from game.ui.canvas import Canvas
from game.ui.geometry import HEIGHT, WIDTH, Box, around, blend, centred_row, inset
from game.ui.motion import ease, pop_in
from game.ui.stage import Stage
from game.ui.timeline import Script, Tween
from game.voice.script import VoiceScript
from game.voice.shared import SHARED_LINES

_HOPS_A_SECOND = 2
_DANCE_SECONDS = 8.0
_CLAP_FROM = 2.4
_CONFETTI = 18
_CEILING = 110
_HOME = Box(40, 24, 96, 96)
_BUTTONS = (640, 598)


class Party(Storyteller):
    """Replaces a finished game's table. A `line` takes the place of the usual one about the winners.

    `stars` are the gems whose stars each seat has earned. `again` starts another game.
    """

    def __init__(
        self,
        stage: Stage,
        session: Session,
        cast: Sequence[Member],
        winners: Sequence[int],
        again: Callable[[], object],
        stars: Sequence[Sequence[int]] = (),
        line: tuple[VoiceScript, str] | None = None,
    ) -> None:
        super().__init__(stage, line[0] if line else SHARED_LINES)
        self.session, self.cast = session, cast
        self._again, self._stars, self._line = again, dict(enumerate(stars)), line
        side = 310 if len(winners) < 3 else 250
        self._winners = dict(
            zip(winners, centred_row((640, 290), len(winners), side, side, -50), strict=True)
        )
        others = [seat for seat in range(len(cast)) if seat not in winners]
        places = [around(place, 210) for place in ((1110, 545), (170, 545), (1110, 300), (170, 300))]
        self._others = dict(zip(others, places, strict=False))
        chance = Random(1)
        self._confetti = [
            ((index + chance.random()) / _CONFETTI, chance.random(), chance.uniform(0.22, 0.38))
            for index in range(_CONFETTI)
        ]
        self._gifts: dict[int, tuple[str, bool]] = {}
        self._wrapped: list[int] = []
        self._opened: list[int] = []
        self._begun = self._dancing = self._offering = False

    def enter(self) -> None:
        super().enter()
        if not self._begun:
            self._begun = True
            self._give_stickers()
            self.tell(self._celebrate())

    def leave(self) -> None:
        super().leave()
        self.stage.audio.start_music()  # The dance has a tune of its own, and stops this one.

    def back(self) -> None:
        if self._offering:
            self.stage.home()

    def _give_stickers(self) -> None:
        if not self.session.notes[PARTY_OWED]:
            return
        progress, family = self.stage.store(Progress), self.stage.store(Family)
        for seat, member in enumerate(self.cast):
            if family.get(member.child):
                progress.earn_sticker(member.child)
                self._gifts[seat] = sticker_for(progress.stickers(member.child))
                self.narrator.first_variant = progress.stickers(member.child) - 1
        self.session.notes[PARTY_OWED] = False
        self.session.save()

    def _celebrate(self) -> Story[None]:
        self.meanwhile(self._dance())
        if self._line is not None:
            self.narrator.say(self._line[1])
        elif len(self._winners) == 1:
            self.narrator.say("wins_game", animal=self.cast[next(iter(self._winners))].animal)
        elif self._winners:
            self.narrator.say("all_win")
        yield from self.quiet()
        yield from self._comfort()
        self._wrapped = list(self._gifts)
        offer_gift = partial(self.narrator.say, "gift")
        if self._wrapped:
            offer_gift()
        while self._wrapped:
            presents = [
                Choice(f"gift:{seat}", self._gift_place(seat), seat, sound="star") for seat in self._wrapped
            ]
            seat = yield from self.ask(Prompt(presents, offer_gift))
            self._wrapped.remove(seat)
            self.narrator.cut_in(f"sticker_{self._gifts[seat][0]}")
            yield Tween(0.4, pop_in((sticker, *self._gifts[seat]), self._gift_place(seat), self.stage.calm))
            self._opened.append(seat)
        self._offering = True
        offer = partial(self.narrator.say, "play_again")
        offer()
        again, *gifts = self._button_places()
        choices = [Choice("again", again, -1, sound="tap")]
        choices += [
            Choice(f"album:{seat}", box, seat, sound="tap", glows=False)
            for seat, box in zip(self._gifts, gifts, strict=True)
        ]
        while (seat := (yield from self.ask(Prompt(choices, offer)))) >= 0:
            self.stage.push(Album(self.stage, self.cast[seat].child))
        self._again()

    def _comfort(self) -> Story[None]:
        """Only a child who has lost is comforted: by name, if another child has won."""
        losers = [self.cast[seat] for seat in self._others if self.cast[seat].child]
        if any(self.cast[seat].child for seat in self._winners):
            for member in losers:
                yield from self.say("comfort_one", animal=member.animal)
        elif losers or not self._winners:
            yield from self.say("comfort")
            return
        self.sound("applause")
        if not losers:
            self.narrator.say("clap" if self._others else "right")

    def _dance(self) -> Script:
        self._dancing = True
        if self._winners:
            self.stage.audio.stop_music()
            self.sound("dance")
        yield Tween(_DANCE_SECONDS, self._draw_dance, steady=True)
        self._dancing = False
        self.stage.audio.start_music()

    def _button_places(self) -> list[Box]:
        count = len(self._gifts) + 1
        side = min(160, 700 / count - 16)
        return centred_row(_BUTTONS, count, side, side, 24 if count < 5 else 16)

    def _gift_place(self, seat: int) -> Box:
        """Beside the button for another game, so that drumming on a present starts none."""
        return self._button_places()[1 + list(self._gifts).index(seat)]

    def draw(self, canvas: Canvas) -> None:
        canvas.background(party_table, "battle-2")
        if not self._dancing:
            self._draw_rest(canvas)
        for seat in self._wrapped + self._opened:
            box = self._gift_place(seat)
            canvas.panel("button", box)
            if seat in self._wrapped:
                canvas.picture("children/present", inset(box, 10))
            else:
                canvas.art(sticker, inset(box, 4), *self._gifts[seat])
            if len(self._gifts) > 1:
                canvas.picture(f"avatars/{self.cast[seat].animal}", around(box.move(8, 8).topleft, 52))
        if self._offering:
            pieces.picture_button(canvas, "replay", self._button_places()[0])
            pieces.picture_button(canvas, "home", _HOME, "button")
            canvas.target("home", _HOME, self.stage.home)
        pieces.caption(canvas, self.narrator, pieces.CAPTION)
        self.offer_choices(canvas)

    def _draw_dance(self, canvas: Canvas, progress: float) -> None:
        calm, time = self.stage.calm, progress * _DANCE_SECONDS
        beat = time * _HOPS_A_SECOND
        self._draw_confetti(canvas, 0 if calm else time, min(1, 12 * (1 - progress)))
        for seat, box in self._others.items():
            clapping = "clap1" if calm else f"clap{int(beat * 2) % 2 + 1}"
            self._draw_figure(canvas, seat, box, "sad" if time < _CLAP_FROM else clapping)
            self._draw_heart(canvas, box, min(1, max(0, time - 1)))
        turn = 0 if calm else 2 * math.pi * (0.5 * progress + 0.5 * ease(progress))
        hop = 0 if calm else 30 * abs(math.sin(math.pi * beat))
        for seat, podium in self._winners.items():
            box = podium.move(-330 / len(self._winners) * math.sin(turn), 20 * math.sin(2 * turn) - hop)
            self._draw_figure(canvas, seat, box, f"dance{int(time if calm else beat) % 2 + 1}")

    def _draw_rest(self, canvas: Canvas) -> None:
        for seat, box in self._others.items():
            self._draw_figure(canvas, seat, box, "clap1")
            self._draw_heart(canvas, box, 1)
        for seat, box in self._winners.items():
            self._draw_figure(canvas, seat, box, "dance1")

    def _draw_figure(self, canvas: Canvas, seat: int, box: Box, pose: str) -> None:
        pieces.animal(canvas, self.cast[seat].animal, box, pose)
        if seat in self._winners:
            canvas.picture("crown", around((box.centerx, box.y + 12), box.w * 0.3))
        stars, side = self._stars.get(seat, ()), box.w * 0.19
        for gem, place in zip(
            stars, centred_row((box.centerx, box.bottom + 14), len(stars), side, side, 2), strict=True
        ):
            canvas.art(pieces.gem_star, place, gem)

    def _draw_heart(self, canvas: Canvas, box: Box, arrival: float) -> None:
        end = around((box.right - 36, box.y + 16), 64)
        place = end if self.stage.calm else blend(end.move(-60, 110), end, ease(arrival))
        canvas.picture("heart", place, alpha=arrival)

    def _draw_confetti(self, canvas: Canvas, time: float, alpha: float) -> None:
        for index, (across, head_start, pace) in enumerate(self._confetti):
            fall = head_start if self.stage.calm else time * pace - head_start * 0.7
            if fall < 0:
                continue
            x = across * WIDTH + 22 * math.sin(2 * time + index)
            box = around((x, _CEILING + fall % 1 * (HEIGHT - _CEILING)), 40 + 14 * (index % 2))
            shown = min(alpha, 12 * (fall % 1), 12 * (1 - fall % 1))
            if index % 3:
                canvas.art(gem_art, box, GEMS[index % len(GEMS)], alpha=shown)
            else:
                canvas.picture("star", box, alpha=shown)
