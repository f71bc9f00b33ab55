"""The dialogs that correct a card or a noble, and that say what a correction would cost."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from game.art.cards import card_face, noble_tile
from game.art.palette import CREAM, GUILD, MUTED, WARN
from game.engine.box import CARDS
from game.engine.history import Game
from game.engine.market.position import MarketState
from game.i18n import _, ngettext
from game.screens.market.cardboard.correction import Correction, correct_card, correct_noble, named_cards
from game.screens.market.cardboard.picker import CardPicker, draw_nobles
from game.screens.market.pieces.places import CARD_SHAPE
from game.session import ABANDONED, Session
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around, columns, grid, rows
from game.ui.paging import Pager
from game.ui.stage import Stage
from game.ui.widgets import button

_LISTED = 6


class Corrector:
    """`reopen` shows the corrected game, with a line on how it went and one on what has changed."""

    def __init__(self, stage: Stage, session: Session, reopen: Callable[[str], None]) -> None:
        self.stage, self.session, self._reopen = stage, session, reopen

    def ask_card(self, card: int) -> None:
        self.stage.push(WhichCard(self, card))

    def ask_noble(self, noble: int) -> None:
        self.stage.push(WhichNoble(self, noble))

    def offer(self, correction: Correction) -> None:
        if correction.refusal:
            self.stage.replace(LaterMoves(self, correction))
        else:
            self.apply(correction)

    def apply(self, correction: Correction) -> None:
        session, game = self.session, correction.game
        words = _("Corrected. Every later move still fits.")
        if correction.refusal:
            before = self.stage.games.begin(session.record)
            before.notes[ABANDONED] = True
            before.save()
            words = _("Corrected, and back in round {number}.").format(number=round_of(game, len(game.moves)))
        words += "\n" + self.difference(correction)
        session.rewrite(replace(session.record, setup=game.setup, moves=tuple(map(str, game.moves))))
        self._reopen(words)

    def difference(self, correction: Correction) -> str:
        game, index = correction.game, correction.differs
        if index is None:
            return ""
        turns = self.session.chronicler.turns(game.events[index])
        deeds = " ".join(words for seat, words in turns if seat == game.setup.players)
        words = _("The Guild's turn in round {number} changes.").format(number=round_of(game, index))
        return f"{words} {deeds}".strip()


def round_of(game: Game, index: int) -> int:
    return cast("MarketState", game.states[index]).round


class WhichCard(Dialog):
    def __init__(self, corrector: Corrector, card: int) -> None:
        super().__init__(corrector.stage)
        self._corrector, self._card, self._game = corrector, card, corrector.session.game
        self._picker = CardPicker(CARDS[card].tier, named_cards(self._game), self._choose)

    def key(self, name: str) -> bool:
        return self._picker.key(name)

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1140, 640, _("Which card is it really?"))
        canvas.art(card_face, Box(room.x + 12, room.y, 150, 150 * CARD_SHAPE), self._card)
        number = round_of(self._game, named_cards(self._game)[self._card])
        words = (
            _("This card was named in round {number}.").format(number=number),
            _("A faded card was named elsewhere. Choose it, and the two change places."),
        )
        canvas.text("\n\n".join(words), Box(room.x, room.y + 226, 174, 250), 18, valign="top")
        self._picker.draw(canvas, Box(room.x + 196, room.y, room.w - 196, room.h - 50))
        canvas.text(self._picker.help, Box(room.x, room.bottom - 40, room.w, 40), 19, MUTED)

    def _choose(self, card: int) -> None:
        if card == self._card:
            self.back()
        else:
            self._corrector.offer(correct_card(self._game, self._card, card))


class WhichNoble(Dialog):
    def __init__(self, corrector: Corrector, noble: int) -> None:
        super().__init__(corrector.stage)
        self._corrector, self._noble, self._game = corrector, noble, corrector.session.game

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1000, 420, _("Which noble is it really?"))
        canvas.art(noble_tile, around((room.x + 76, room.centery), 150), self._noble)
        tiles = Box(room.x + 196, room.y + 6, room.w - 196, room.h - 12)
        draw_nobles(canvas, tiles, self._game.setup.nobles, self._choose)

    def _choose(self, noble: int) -> None:
        if noble == self._noble:
            self.back()
        else:
            self._corrector.offer(correct_noble(self._game, self._noble, noble))


class EarlierCards(Dialog):
    """Those that have been bought or burned, the last named first, and the nobles that have gone."""

    def __init__(self, corrector: Corrector, state: MarketState, faces: Sequence[str]) -> None:
        super().__init__(corrector.stage)
        owners = zip(state.seats, faces, strict=True)
        gone = self._marks = {card: face for seat, face in owners for card in seat.cards}
        gone |= dict.fromkeys(state.burned, "flame")
        self._corrector = corrector
        self._cards = [card for card in reversed(named_cards(corrector.session.game)) if card in gone]
        self._nobles = [noble for seat in state.seats for noble in seat.nobles]

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1200, 680, _("Tap the one that was named wrongly"))
        count = len(self._cards) + len(self._nobles)
        across, down = next(
            grid for grid in ((10, 3), (12, 4), (15, 5), (17, 6)) if grid[0] * grid[1] >= count
        )
        cells = iter(grid(room, down, across, 6))
        for card in self._cards:
            cell = next(cells)
            width = min(cell.w, cell.h / CARD_SHAPE)
            box = around(cell.center, width, width * CARD_SHAPE)
            canvas.art(card_face, box, card)
            canvas.picture(
                self._marks[card], around(box.move(-0.22 * width, -0.22 * width).bottomright, 0.42 * width)
            )
            canvas.target(f"card:{card}", cell, self.stage.closer(self._corrector.ask_card, card))
        for noble in self._nobles:
            cell = next(cells)
            canvas.art(noble_tile, around(cell.center, min(cell.size)), noble)
            canvas.target(f"noble:{noble}", cell, self.stage.closer(self._corrector.ask_noble, noble))


class LaterMoves(Dialog):
    """Nothing has changed yet, and after it the game as it was is still among the past games."""

    def __init__(self, corrector: Corrector, correction: Correction) -> None:
        super().__init__(corrector.stage)
        self._corrector, self._correction = corrector, correction
        self._later = range(len(correction.game.moves), len(corrector.session.game.moves))
        self._pager = Pager(len(self._later), _LISTED)

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1040, 660, _("Later moves no longer fit"))
        session, correction = self._corrector.session, self._correction
        game, first = session.game, len(correction.game.moves)
        failure = _("Move {number} fails: {rule}").format(number=first + 1, rule=correction.refusal)
        canvas.text(failure, Box(room.x, room.y - 8, room.w, 52), 22, WARN, "bold")
        canvas.text(self._corrector.difference(correction), Box(room.x, room.y + 44, room.w, 56), 19, GUILD)
        lines = rows(Box(room.x, room.y + 106, room.w, 276), _LISTED, 4)
        for index, line in zip(self._pager.shown(self._later), lines, strict=False):
            canvas.panel("well", line)
            label = _("Move {number}, round {round}").format(number=index + 1, round=round_of(game, index))
            canvas.text(label, Box(line.x + 12, line.y, 200, line.h), 17, MUTED, align="left")
            words, ink = session.chronicler.line(game.events[index][0]), WARN if index == first else CREAM
            canvas.text(words, Box(line.x + 220, line.y + 1, line.w - 226, line.h - 2), 18, ink, align="left")
        cost = ngettext(
            "Correcting takes back {count} move. The game as it is now stays under Past games.",
            "Correcting takes back {count} moves. The game as it is now stays under Past games.",
            len(self._later),
        )
        foot, paged = Box(room.x, room.y + 394, room.w, 84), self._pager.pages > 1
        if paged:
            self._pager.draw(canvas, (foot.right - 164, foot.centery))
        canvas.text(
            cost.format(count=len(self._later)), Box(foot.x, foot.y, foot.w - 350 * paged, foot.h), 21
        )
        keep, go_back = columns(Box(room.x, room.bottom - 62, room.w, 62), 2, 16)
        button(canvas, "no", keep, self.back, _("Leave it as it is"), size=22)
        label = _("Correct it, and go back to round {number}").format(number=round_of(correction.game, first))
        apply = partial(self._corrector.apply, correction)
        button(canvas, "yes", go_back, apply, label, style="primary", size=22)
