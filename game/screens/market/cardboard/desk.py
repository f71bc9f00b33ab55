"""The strip under the market, to be read from across the table: an instruction, or the counts believed."""

from collections.abc import Sequence

from game.art.cards import bonus_tile, card_face, noble_tile
from game.art.chips import chip
from game.art.palette import CREAM, GOLD, MUTED
from game.engine.box import GEMS, tier_of
from game.engine.market.position import MarketState
from game.i18n import N_, _
from game.screens.market.cardboard.instructions import PER_ROW, Errand
from game.screens.market.cardboard.picker import draw_slot_map, place_text
from game.screens.market.pieces.places import CARD_SHAPE
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row, columns, rows

HEADINGS = {
    "buy": N_("Buys"),
    "reserve": N_("Reserves"),
    "burn": N_("Burns"),
    "flip": N_("Flips"),
    "noble": N_("Noble"),
    "pay": N_("Pays"),
    "take": N_("Takes"),
    "return": N_("Returns"),
    "pass": N_("Does nothing"),
}
_FROM_THE_TABLE = ("buy", "reserve", "burn")
_GAP = 12
_HEADING = 40
_FACE_WIDTH = 84
_CHIP_PITCHES = (76, 64, 52)


def draw_turn(canvas: Canvas, box: Box, face: str, name: str, words: str) -> None:
    canvas.picture(face, around((box.x + _FACE_WIDTH / 2, box.centery), 74))
    beside = Box(box.x + _FACE_WIDTH + 14, box.y + 14, box.w - _FACE_WIDTH - 14, 50)
    canvas.name(name, beside, 32, GOLD)
    canvas.text(words, beside.move(0, 50), 24, align="left")


def draw_instruction(canvas: Canvas, box: Box, face: str, caption: str, steps: Sequence[Errand]) -> None:
    canvas.picture(face, around((box.x + _FACE_WIDTH / 2, box.y + 42), 74))
    canvas.name(caption, Box(box.x - 4, box.y + 80, _FACE_WIDTH + 8, 50), 19, CREAM, "centre")
    _draw_steps(canvas, Box(box.x + _FACE_WIDTH + 10, box.y, box.w - _FACE_WIDTH - 10, box.h), steps)


def _draw_steps(canvas: Canvas, box: Box, steps: Sequence[Errand]) -> None:
    """Side by side. Where room is short the chips close up first, and then all are narrowed alike."""
    for pitch in _CHIP_PITCHES:
        widths = [_width(step, pitch) for step in steps]
        if sum(widths) + _GAP * (len(steps) - 1) <= box.w:
            break
    share = min(1, (box.w - _GAP * (len(steps) - 1)) / sum(widths))
    x = box.x
    for step, width in zip(steps, widths, strict=True):
        if x > box.x:
            canvas.pill(MUTED, Box(x - _GAP / 2 - 1, box.y + 8, 2, box.h - 16), 0.3)
        cell = Box(x, box.y, width * share, box.h)
        (_draw_card_step if step.deed in _FROM_THE_TABLE else _draw_step)(canvas, cell, step)
        x = cell.right + _GAP


def _width(step: Errand, pitch: float) -> float:
    if step.deed in _FROM_THE_TABLE:
        return 330
    return 110 if step.piece else max(300 if step.deed == "pass" else 150, pitch * sum(map(bool, step.chips)))


def _draw_card_step(canvas: Canvas, box: Box, step: Errand) -> None:
    card = Box(box.x + 2, box.y, box.h / CARD_SHAPE, box.h)
    canvas.art(card_face, card, step.piece)
    beside = Box(card.right + 10, box.y, box.right - card.right - 12, box.h)
    mapped = step.slot is not None and beside.w > 160
    heading = Box(beside.x, beside.y, beside.w - 58 * mapped, _HEADING + 6)
    canvas.text(_(HEADINGS[step.deed]), heading, 32, GOLD, "bold", "left")
    if step.slot is None:
        words = _("Top card of deck {tier}") if step.deed == "reserve" else _("This reserved card")
        where = words.format(tier=tier_of(step.piece))
    else:
        where = place_text(step.slot).replace(", ", ",\n")
        if mapped:
            draw_slot_map(canvas, Box(beside.right - 54, beside.y + 2, 52, 46), step.slot)
    canvas.text(
        where, Box(beside.x, heading.bottom, beside.w, box.bottom - heading.bottom), 32, CREAM, "bold", "left"
    )


def _draw_step(canvas: Canvas, box: Box, step: Errand) -> None:
    under = Box(box.x, box.y + _HEADING, box.w, box.h - _HEADING)
    heading = box if step.deed == "pass" else Box(box.x, box.y, box.w, _HEADING)
    canvas.text(_(HEADINGS[step.deed]), heading, 32, GOLD, "bold")
    colours = [colour for colour, count in enumerate(step.chips) if count]
    if step.deed == "noble":
        canvas.art(noble_tile, around(under.center, min(under.size)), step.piece)
    elif step.deed == "flip":
        canvas.art(card_face, around(under.center, under.h / CARD_SHAPE, under.h), step.piece)
    elif step.deed == "pay" and not colours:
        canvas.text(_("nothing"), under, 32, CREAM, "bold")
    pitch = min(_CHIP_PITCHES[0], box.w / max(1, len(colours)))
    for colour, cell in zip(colours, centred_row(under.center, len(colours), pitch, under.h, 0), strict=True):
        canvas.art(chip, around((cell.centerx, cell.y + 28), min(58, pitch - 2)), colour)
        canvas.text(str(step.chips[colour]), Box(cell.x, cell.bottom - 42, cell.w, 48), 38, CREAM, "bold")


def draw_counts(canvas: Canvas, box: Box, state: MarketState, name: str) -> None:
    """What a refusal rests on: the chips and cards of the seat on turn, and the bank."""
    seat = state.seats[state.turn]
    lines = (
        (_("{name}: chips").format(name=name), seat.chips),
        (_("{name}: cards").format(name=name), seat.bonuses),
        (_("The bank"), state.bank),
    )
    for (label, counts), line in zip(lines, rows(box, len(lines)), strict=True):
        canvas.name(label, Box(line.x, line.y, 196, line.h), 21, GOLD)
        cells = columns(Box(line.x + 200, line.y, line.w - 200, line.h), len(state.bank))
        for colour, (count, cell) in enumerate(zip(counts, cells, strict=False)):
            piece = around((cell.x + 22, cell.centery), 38)
            alpha = 1 if count else 0.4
            if len(counts) == len(GEMS):
                canvas.art(bonus_tile, around(piece.center, 32, 37), colour, alpha=alpha)
            else:
                canvas.art(chip, piece, colour, alpha=alpha)
            number = Box(piece.right + 4, cell.y, cell.w - 46, cell.h)
            canvas.text(str(count), number, 32, CREAM if count else MUTED, "bold", "left")


def draw_dealt(canvas: Canvas, box: Box, slots: Sequence[int | None], due: int) -> None:
    """The first twelve cards as they are named, a row of the table to each group."""
    for row, group in enumerate(columns(box, len(slots) // PER_ROW, 22)):
        for slot, cell in enumerate(columns(group, PER_ROW, 4), row * PER_ROW):
            place = around(cell.center, cell.w, cell.w * CARD_SHAPE)
            canvas.art(card_face, place, slots[slot] or 0)
            if slot == due:
                canvas.glow(place)
