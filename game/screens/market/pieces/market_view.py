"""The middle of the table: decks, cards, nobles and the bank, with the marks laid on them."""

from dataclasses import dataclass, field

from game.art.cards import card_back, card_face, noble_tile
from game.art.chips import chip, chip_stack
from game.art.palette import CREAM, GOLD, GOOD, GUILD, INK, MUTED, WARN
from game.engine.box import is_hidden, tier_of
from game.engine.market.forecast import Forecast
from game.i18n import _
from game.screens.common.marks import NIGHT, badge
from game.screens.market.pieces.board import Board
from game.screens.market.pieces.places import MarketPlaces, chip_box, stack_box
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around

CHOSEN = (255, 240, 170)
_RAISED = 5


@dataclass
class Marks:
    """What the seat on turn can afford and has picked. `picked` chips lie beside their stacks.

    `claims` has the faces of those who want each card. The `priced` card is picked or under the mouse.
    `away` are the cards in somebody's fingers, and with `carrying` the picked chips are too. `leaving` chips
    have been picked to go back.
    """

    affordable: set[int] = field(default_factory=set)
    card: int | None = None
    deck: int | None = None
    picked: list[int] = field(default_factory=list)
    nobles: list[int] = field(default_factory=list)
    forecast: Forecast | None = None
    claims: dict[int, list[str]] = field(default_factory=dict)
    priced: int | None = None
    away: set[int] = field(default_factory=set)
    carrying: bool = False
    leaving: list[int] = field(default_factory=list)


def draw_market(canvas: Canvas, places: MarketPlaces, board: Board, marks: Marks, has_guild: bool) -> None:
    for noble in board.nobles:
        canvas.shadow(places.nobles[noble])
        canvas.art(noble_tile, places.nobles[noble], noble)
        if noble in marks.nobles:
            canvas.glow(places.nobles[noble], CHOSEN)
    for tier, box in places.decks.items():
        _draw_deck(canvas, box, tier, board.decks[tier], tier == marks.deck)
    shown = {}
    for slot, (box, card) in enumerate(zip(places.slots, board.slots, strict=True)):
        if card is None or card in marks.away:
            canvas.panel("well", box)
            continue
        if is_hidden(card):
            canvas.art(card_back, box, tier_of(card))
            continue
        box = shown[card] = card_place(box, card, marks)
        canvas.shadow(box)
        canvas.art(card_face, box, card)
        # The Guild counts along the numbers, so a card that is closed to it has none.
        if has_guild and card not in board.closed:
            badge(canvas, str(slot + 1), (box.right - 18, box.bottom - 17), 21, MUTED)
    canvas.panel("well", places.bank[0].unionall(places.bank), alpha=0.8)
    for colour, box in enumerate(places.bank):
        _draw_bank_stack(canvas, box, colour, board.bank[colour], marks)
    if marks.forecast is not None:
        _draw_forecast(canvas, places, marks.forecast)
    for card, box in shown.items():
        mark_card(canvas, box, card, marks)


def card_place(slot: Box, card: int, marks: Marks) -> Box:
    return slot.move(0, -_RAISED) if card == marks.priced else slot


def mark_card(canvas: Canvas, box: Box, card: int, marks: Marks) -> None:
    """An affordable card has a tick as well as a green edge, for eyes that do not tell green."""
    large = box.h > 110
    if card == marks.card:
        canvas.glow(box, CHOSEN)
    elif card in marks.affordable:
        canvas.glow(box.inflate(-4, -4), GOOD)
    if card in marks.affordable:
        tick = around((box.centerx, box.y + 10), 30) if large else around((box.x + 16, box.y - 3), 18)
        canvas.pill(GOOD, tick)
        canvas.picture("icons/check-dark", tick.scale_by(0.75))
    faces = marks.claims.get(card, [])
    for index, face in enumerate(faces):
        shift = 20 * (index - (len(faces) - 1) / 2)
        token = around((box.centerx + shift, box.y + 48), 36) if large else around(box.midright, 22)
        canvas.pill(GOLD, token.inflate(5, 5))
        canvas.picture(face, token)


def _draw_deck(canvas: Canvas, box: Box, tier: int, count: int, chosen: bool) -> None:
    if not count:
        canvas.panel("well", box)
        return
    canvas.shadow(box.move(0, 3))
    for depth in range(min(4, (count + 5) // 6), -1, -1):
        canvas.art(card_back, box.move(0, depth * 2.5), tier)
    if chosen:
        canvas.glow(box, CHOSEN)
    badge(canvas, str(count), (box.centerx, box.bottom + 20), 22)


def picked_chip(cell: Box, index: int = 0) -> Box:
    return chip_box(cell).move(10 + 8 * index, -14 - 6 * index)


def _draw_bank_stack(canvas: Canvas, cell: Box, colour: int, count: int, marks: Marks) -> None:
    picked = marks.picked.count(colour)
    canvas.art(chip_stack, stack_box(cell), colour, count - picked)
    for index in range(0 if marks.carrying else picked):
        canvas.glow(picked_chip(cell, index).inflate(-4, -4), CHOSEN, circle=True)
        canvas.art(chip, picked_chip(cell, index), colour)
    at = (cell.right - 15, cell.bottom - 16)
    badge(canvas, str(count - picked), at, 26, INK, GOLD if picked else CREAM)


def _draw_forecast(canvas: Canvas, places: MarketPlaces, forecast: Forecast) -> None:
    def beside(slot: int) -> Point:
        return places.slots[slot].right - 30, places.slots[slot].centery - 14

    for slot in (forecast.slot, forecast.second and forecast.second.slot):
        if slot is not None:
            canvas.glow(places.slots[slot].inflate(3, 3), GUILD)
            canvas.picture("eye", around(beside(slot), 46))
    if forecast.wins and forecast.slot is not None:
        card = places.slots[forecast.slot]
        warning = Box(card.x + 0.46 * card.w, card.centery + 14, 0.54 * card.w - 3, 46)
        canvas.pill(NIGHT, warning, alpha=0.9, radius=8)
        canvas.text(_("It would win!"), warning, 15, WARN, "bold")
    if forecast.burn is not None:
        canvas.pill(NIGHT, around(beside(forecast.burn.slot), 46), alpha=0.85)
        canvas.picture("flame", around(beside(forecast.burn.slot), 38))
    if forecast.noble is not None:
        tile = places.nobles[forecast.noble]
        canvas.glow(tile, GUILD)
        canvas.picture("eye", around((tile.right - 16, tile.y + 16), 28))
    for flip in forecast.flips:
        canvas.glow(places.guild.fans[flip.gem], GUILD)
    for slot in forecast.unsure_slots:
        badge(canvas, "?", (beside(slot)[0], beside(slot)[1] - 36), 26, INK, GUILD)
    for cell, count in zip(places.bank, forecast.chips, strict=True):
        if count:
            canvas.picture("eye", around((cell.x + 12, cell.bottom - 16), 22))
