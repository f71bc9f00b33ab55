"""The end: the winners dance, the others are comforted and clap, and each child's gems fill their purse."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.art.chips import chip
from game.art.chips import gem as gem_art
from game.art.clothes import SLOTS
from game.engine.box import GEMS
from game.i18n import _, ngettext
from game.notes import PARTY_OWED
from game.screens.children import pieces
from game.screens.children.animal_home import looks, things
from game.screens.children.animal_home.visit import Visit
from game.screens.children.bunting import party_table
from game.screens.children.seating import Member, in_their_clothes
from game.screens.children.storyteller import Choice, Prompt, Story, Storyteller
from game.session import Session
from game.storage.evening import Evening
from game.storage.family import Family
from game.storage.homes import Homes
from game.ui.canvas import Canvas
from game.ui.geometry import HEIGHT, WIDTH, Box, around, blend, centred_row, inset
from game.ui.motion import ease, fly
from game.ui.stage import Stage
from game.ui.timeline import Script, Tween
from game.voice.evening import EVENING_LINES
from game.voice.script import VoiceScript
from game.words.animals import ANIMALS
from game.words.pieces import listed

_HOPS_A_SECOND = 2
_DANCE_SECONDS = 8.0
_CLAP_FROM = 2.4
_CONFETTI = 18
_CEILING = 110
_BUTTONS = (640, 598)
_POURING_SECONDS = 1.2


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
        super().__init__(stage, *([line[0]] if line else []), EVENING_LINES)
        self.session = session
        self.cast = cast
        self._again = again
        self._stars = dict(enumerate(stars))
        self._line = line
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
        self._homes = stage.store(Homes)
        family = stage.store(Family)
        self._children = [seat for seat, member in enumerate(cast) if family.get(member.child)]
        self._to_pour: dict[int, int] = {}
        self._visited: set[int] = set()
        self._begun = self._dancing = self._offering = False

    def enter(self) -> None:
        super().enter()
        self.cast = in_their_clothes(self.stage, self.cast)
        if not self._begun:
            self._begun = True
            self.narrator.first_variant = max(self._homes.of(member.child).games for member in self.cast)
            if self.session.notes[PARTY_OWED]:
                self.session.notes[PARTY_OWED] = False
                self.session.save()
            self.tell(self._celebrate())

    def leave(self) -> None:
        super().leave()
        self.stage.audio.start_music()  # The dance has a tune of its own, and stops this one.

    def back(self) -> None:
        if self._offering:
            self.stage.home()

    def spoken_title(self) -> str:
        return _("The party")

    def describe(self) -> list[str]:
        names = [_(ANIMALS[self.cast[seat].animal]) for seat in self._winners]
        text = ngettext("{names} wins.", "{names} share the win.", len(names))
        told = [text.format(names=listed(names))] if names else []
        for seat in self._children:
            member = self.cast[seat]
            gems = sum(self._homes.of(member.child).purse)
            told.append(
                _("Gems in the purse of {name}: {count}.").format(name=_(ANIMALS[member.animal]), count=gems)
            )
        return told

    @property
    def _is_bedtime(self) -> bool:
        return self.stage.store(Evening).is_over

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
        if self._children:
            yield from self._fill_purses()
        self._offering = True
        while self._has_an_offer() and (seat := (yield from self._offer())) >= 0:
            self._visited.add(seat)
            self.stage.push(Visit(self.stage, self.cast[seat].child, self.cast[seat].animal))
            yield Tween(0.01)  # The story waits here until the visit is over.
        if self._is_bedtime:
            yield from self.quiet()
            self.stage.home()
        else:
            self._again()

    def _has_an_offer(self) -> bool:
        """After the day's last game there is one visit to each home, and no other game."""
        return not self._is_bedtime or self._visited != set(self._children)

    def _fill_purses(self) -> Story[None]:
        """Only a show: the gems were stored with the game's last move."""
        flights = []
        for seat in self._children:
            gems = self.session.mode.winnings(self.session.state, seat).gems
            purse = self._purse_place(seat)
            self._to_pour[seat] = len(gems)
            start = around((self._winners | self._others)[seat].center, 72)
            flights += [
                Tween(
                    0.5,
                    fly((chip, gem), start, around(purse.center, 44), self.stage.calm, 90),
                    _POURING_SECONDS * index / len(gems),
                    end=partial(self._poured, seat),
                )
                for index, gem in enumerate(gems)
            ]
        if flights:
            self.narrator.say("purse")
            yield flights

    def _poured(self, seat: int) -> None:
        self._to_pour[seat] -= 1
        self.sound("chip")

    def _offer(self) -> Story[int]:
        """The hand points at a home while its stall has something to sell, and then at another game."""
        if self._is_bedtime:
            seats = invited = [seat for seat in self._children if seat not in self._visited]
            cue = "last_visit"
            choices = []
        else:
            seats = self._children
            invited = [seat for seat in seats if things.on_offer(self._homes.of(self.cast[seat].child))]
            cue = "visit" if invited else "play_again"
            again = self._button_places()[0]
            choices = [Choice("again", again, -1, pointed=not invited, sound="tap", label=_("Play again"))]
        for seat in seats:
            label = _("The home of {name}").format(name=_(ANIMALS[self.cast[seat].animal]))
            box = self._home_place(seat)
            choices.append(
                Choice(f"animal_home:{seat}", box, seat, sound="tap", glows=seat in invited, label=label)
            )
        offer = partial(self.narrator.say, cue)
        offer()
        return (yield from self.ask(Prompt(choices, offer)))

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
        count = max(1, len(self._children) + (not self._is_bedtime))
        side = min(160, 700 / count - 16)
        return centred_row(_BUTTONS, count, side, side, 24 if count < 5 else 16)

    def _home_place(self, seat: int) -> Box:
        return self._button_places()[self._children.index(seat) - len(self._children)]

    def _purse_place(self, seat: int) -> Box:
        box = self._home_place(seat)
        return around((box.x + box.w * 0.78, box.y + box.h * 0.74), box.w * 0.56)

    def draw(self, canvas: Canvas) -> None:
        canvas.background(party_table, "battle-2")
        if not self._dancing:
            self._draw_rest(canvas)
        for seat, coming in self._to_pour.items():
            if not (self._is_bedtime and seat in self._visited):
                self._draw_home(canvas, seat, coming)
        if self._offering and not self._is_bedtime:
            pieces.picture_button(canvas, "replay", self._button_places()[0])
        if self._offering:
            pieces.way_out(
                canvas, "home", self.stage.home, "back"
            )  # A second house would be "the little house" too.
        pieces.caption(canvas, self.narrator, pieces.CAPTION)
        self.offer_choices(canvas)

    def prepare(self, canvas: Canvas) -> None:
        self.draw(canvas)
        self._draw_rest(canvas)
        self._draw_confetti(canvas, _DANCE_SECONDS, 1)
        for seat, box in (self._winners | self._others).items():
            for pose in ("dance2",) if seat in self._winners else ("sad", "clap2"):
                self._draw_figure(canvas, seat, box, pose)
        for seat in self._children:
            self._draw_home(canvas, seat, 0)

    def _draw_home(self, canvas: Canvas, seat: int, coming: int) -> None:
        box = self._home_place(seat)
        member = self.cast[seat]
        canvas.panel("button", box)
        canvas.picture("animal_home/cottage", inset(box, 10))
        gems = max(0, sum(self._homes.of(member.child).purse) - coming)
        looks.draw_purse(canvas, self._purse_place(seat), gems)
        if len(self._children) > 1:
            canvas.picture(f"avatars/{member.animal}", around(box.move(8, 8).topleft, 52))

    def _draw_dance(self, canvas: Canvas, progress: float) -> None:
        calm = self.stage.calm
        time = progress * _DANCE_SECONDS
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
        member = self.cast[seat]
        self.figure(canvas, member._replace(computer=False), box, pose)
        if seat in self._winners:
            has_hat = "hat" in map(SLOTS.get, member.clothes)
            top = (box.x + box.w * 0.1, box.y + 30) if has_hat else (box.centerx, box.y + 12)
            canvas.picture("crown", around(top, box.w * 0.3))
        stars = self._stars.get(seat, ())
        side = box.w * 0.19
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
