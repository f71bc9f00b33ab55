"""The Guild on request: its next turns as far as they are certain, and the rules that it plays by."""

from collections.abc import Sequence

from game.art.cards import card_face, noble_tile
from game.art.chips import chip
from game.art.palette import CREAM, GOLD, GUILD, INK, MUTED, WARN
from game.engine.market.forecast import TURNS_AHEAD, Forecast
from game.engine.options import Options
from game.i18n import N_, _
from game.screens.common.marks import badge
from game.screens.market.rival import Banner
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around, centred_row, columns
from game.ui.stage import Stage
from game.words.market import forecast_text
from game.words.options import goal_line, twist_line, twists

_HEADINGS = (N_("Its next turn"), N_("The turn after"), N_("The third turn"))


class Outlook(Dialog):
    """`composing` tells that the turns follow a move that has been picked and not yet confirmed."""

    def __init__(
        self, stage: Stage, banner: Banner, options: Options, turns: Sequence[Forecast], composing: bool
    ) -> None:
        super().__init__(stage)
        self._banner = banner
        self._options = options
        self._turns = turns
        self._composing = composing

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1000, 610, self._banner.name)
        premise = (
            _("If you make the move that you have picked, and the Houses then leave the table as it is:")
            if self._composing
            else _("If the Houses leave the table as it is:")
        )
        canvas.text(premise, Box(room.x, room.y - 10, room.w, 34), 20)
        for index, box in enumerate(columns(Box(room.x, room.y + 34, room.w, 340), TURNS_AHEAD, 14)):
            if index < len(self._turns):
                _draw_turn(canvas, box, _(_HEADINGS[index]), self._turns[index])
                continue
            canvas.panel("well", box)
            if not self._turns[-1].wins:
                canvas.text(_("This depends on cards not yet seen."), box.inflate(-60, -60), 19, MUTED)
        foot = Box(room.x, room.y + 388, room.w, 116)
        canvas.picture(self._banner.crest or "avatars/guild", around((foot.x + 50, foot.centery), 96))
        rules = " ".join(twists(self._options)) or twist_line(self._options)
        words = Box(foot.x + 116, foot.y, foot.w - 116, foot.h)
        canvas.text(f"{goal_line(self._options)}\n{rules}", words, 20, GUILD, align="left")


def _draw_turn(canvas: Canvas, box: Box, heading: str, turn: Forecast) -> None:
    canvas.panel("guild", box)
    canvas.text(heading, Box(box.x + 24, box.y + 12, box.w - 48, 34), 21, GOLD, "title")
    burned = turn.burn and turn.burn.card
    cards = [card for card in (turn.card, turn.second and turn.second.card, burned) if card]
    colours = [colour for colour, count in enumerate(turn.chips) if count]
    height = 96 if colours else 132
    shelf = centred_row((box.centerx, box.y + 52 + height / 2), len(cards), height * 108 / 152, height, 8)
    for card, place in zip(cards, shelf, strict=True):
        canvas.art(card_face, place, card)
        if card == burned:
            canvas.picture("flame", around((place.right, place.centery), 46))
    middle = (box.centerx, box.y + (174 if cards else 120))
    for colour, place in zip(colours, centred_row(middle, len(colours), 46, 46, 4), strict=True):
        canvas.art(chip, place, colour)
        if turn.chips[colour] > 1:
            badge(canvas, str(turn.chips[colour]), (place.right - 6, place.bottom - 8), 24, INK, CREAM)
    if turn.noble is not None:
        canvas.art(noble_tile, Box(box.right - 58, box.y + 52, 46, 46), turn.noble)
    words = Box(box.x + 18, box.y + 202, box.w - 36, box.h - 218)
    canvas.text(forecast_text(turn), words, 19, WARN if turn.wins else CREAM)
