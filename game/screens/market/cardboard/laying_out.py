"""Before a game with a real box: what to lay out, and which nobles came up."""

from dataclasses import replace

from game.art.cards import card_back, noble_tile
from game.art.chips import chip
from game.art.palette import CREAM, GOLD, INK, MUTED
from game.engine.box import GOLD as GOLD_CHIP
from game.engine.box import TIERS
from game.engine.market import position
from game.engine.records import Record
from game.i18n import _
from game.notes import DEAL, RIVAL, text
from game.rivals.cast import character_of
from game.screens.common.marks import badge
from game.screens.common.routes import begin
from game.screens.market.cardboard.instructions import PER_ROW
from game.screens.market.cardboard.picker import draw_nobles
from game.screens.market.pieces.places import MAP
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row, columns, grid, inset, rows
from game.ui.layout import table_top
from game.ui.stage import Scene, Stage
from game.ui.widgets import heading


def lay_out(stage: Stage, record: Record) -> None:
    """Play a new game's Houses and rival with a real box, in place of the record's deal."""
    stage.push(LayingOut(stage, record))


class LayingOut(Scene):
    def __init__(self, stage: Stage, record: Record) -> None:
        super().__init__(stage)
        self._record = record
        self._nobles: list[int] = []
        self._needed = len(record.setup.nobles)

    @property
    def keeps_awake(self) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.background(table_top, MAP)
        heading(canvas, _("Play with your own box"), self.back, _("Back"))
        steps = Box(28, 92, 486, 602)
        nobles = Box(528, 92, 724, 602)
        canvas.panel("dark", steps)
        self._draw_steps(canvas, inset(steps, 22, 16))
        canvas.panel("active", nobles)
        room = inset(nobles, 22, 16)
        canvas.text(_("Which nobles came up?"), Box(room.x, room.y, room.w, 44), 28, GOLD, "title")
        words = _("Tap them from left to right. Go by the cards that they ask for: the faces are our own.")
        canvas.text(words, Box(room.x + 30, room.y + 46, room.w - 60, 62), 21)
        draw_nobles(canvas, Box(room.x, room.y + 122, room.w, 280), self._nobles, self._toggle)
        for index, box in enumerate(
            centred_row((room.centerx, room.bottom - 76), self._needed, 108, 108, 14)
        ):
            canvas.panel("well", box)
            if index < len(self._nobles):
                canvas.art(noble_tile, box, self._nobles[index])
            else:
                canvas.text(str(index + 1), box, 34, MUTED, "title")
            if index == len(self._nobles):
                canvas.glow(box)

    def _draw_steps(self, canvas: Canvas, room: Box) -> None:
        bank = position.lay(self._record.setup).bank
        rival = character_of(text(self._record.notes.get(RIVAL.key)))
        canvas.text(_("Lay out the table"), Box(room.x, room.y, room.w, 44), 28, GOLD, "title")
        words = (
            _("Stack {gems} chips of each gem, and {gold} gold.").format(gems=bank[0], gold=bank[GOLD_CHIP]),
            _("Shuffle each deck and turn up four cards beside it, with tier 3 in the top row."),
            _("Shuffle the nobles, and lay {count} in a row.").format(count=self._needed),
            _("Leave room for the Guild. The screen will say what to move for it, and for any bot."),
        )
        lines = rows(Box(room.x, room.y + 50, room.w, room.h - 56), len(words), 8)
        for sentence, line in zip(words, lines, strict=True):
            canvas.panel("well", line)
            canvas.text(sentence, Box(line.x + 172, line.y + 4, line.w - 182, line.h - 8), 20, align="left")
        chips, decks, nobles, guild = (Box(line.x + 10, line.y + 8, 150, line.h - 16) for line in lines)
        for colour, cell in enumerate(grid(chips, 2, 3)):
            canvas.art(chip, around(cell.center, 46), colour)
            badge(canvas, str(bank[colour]), (cell.right - 10, cell.bottom - 12), 22, INK, CREAM)
        for tier, row in zip(reversed(TIERS), rows(decks, len(TIERS), 3), strict=True):
            deck, *slots = (around(cell.center, 24, row.h) for cell in columns(row, 1 + PER_ROW))
            canvas.art(card_back, deck, tier)
            for slot in slots:
                canvas.pill(CREAM, slot, 0.85, radius=3)
        for noble, box in enumerate(
            centred_row(nobles.center, self._needed, 56, 56, 94 / (self._needed - 1) - 56), 1
        ):
            canvas.art(noble_tile, box, noble)
        canvas.picture(rival.picture(), around(guild.center, guild.h + 8))

    def _toggle(self, noble: int) -> None:
        (self._nobles.remove if noble in self._nobles else self._nobles.append)(noble)
        if len(self._nobles) < self._needed:
            return
        record = self._record
        options = replace(record.setup.options, cardboard=True)
        setup = replace(record.setup, decks=(), nobles=tuple(self._nobles), options=options)
        notes = {key: value for key, value in record.notes.items() if key != DEAL.key}
        begin(self.stage, replace(record, setup=setup, notes=notes))
