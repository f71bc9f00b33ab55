"""The middle of the table: decks, cards, nobles and the bank, with the marks laid on them."""

from collections import Counter
from dataclasses import dataclass, field

from game.art.cards import card_back, card_face, noble_tile
from game.art.chips import chip, chip_stack
from game.art.palette import CREAM, GOLD, GOOD, GUILD, INK, MUTED, WARN
from game.engine.box import is_hidden
from game.engine.market.forecast import Forecast
from game.i18n import _, pgettext
from game.screens.common.marks import NIGHT, badge
from game.screens.market.pieces.board import Board
from game.screens.market.pieces.goals import Goal
from game.screens.market.pieces.places import MarketPlaces, chip_box, stack_box
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, inset, spanning
from game.ui.widgets import disc

CHOSEN = (255, 240, 170)
_RAISED = 5
_WIDE_CARD = 135


@dataclass
class Marks:
    """What the seat on turn can afford and has picked, and what somebody is looking at.

    `picked` chips lie beside their stacks, but for those `on_mat`, and so do `returned` chips.
    Cards that are `away`, and chips `from_bank` or `from_mat`, are in somebody's fingers. The `priced` card
    and the `goal` are picked or under the mouse. `choices` are the tiles that the game asks to choose from,
    and `claims` has the faces of those who want each card.
    """

    affordable: set[int] = field(default_factory=set)
    card: int | None = None
    deck: int | None = None
    picked: list[int] = field(default_factory=list)
    on_mat: list[int] = field(default_factory=list)
    choices: list[Box] = field(default_factory=list)
    goal: Goal | None = None
    forecast: Forecast | None = None
    claims: dict[int, list[str]] = field(default_factory=dict)
    priced: int | None = None
    away: set[int] = field(default_factory=set)
    from_bank: list[int] = field(default_factory=list)
    from_mat: list[int] = field(default_factory=list)
    returned: list[int] = field(default_factory=list)


def draw_market(canvas: Canvas, places: MarketPlaces, board: Board, marks: Marks, has_guild: bool) -> None:
    for noble in board.nobles:
        canvas.shadow(places.nobles[noble])
        canvas.art(noble_tile, places.nobles[noble], noble)
    canvas.part(_draw_decks, places, board.decks, marks.deck)
    cards = [None if card in marks.away else card for card in board.slots]
    shown = {
        card: card_place(box, card, marks)
        for box, card in zip(places.slots, cards, strict=True)
        if card is not None and not is_hidden(card)
    }
    # The Guild counts along the numbers, so a card that is closed to it has none.
    numbered = [card for card in shown if has_guild and card not in board.closed]
    canvas.part(_draw_slots, places, cards, marks.priced, numbered)
    for card, box in shown.items():
        if card in board.closed:
            canvas.part(_draw_ban, box, card == marks.priced)
    beside = Counter(marks.picked + marks.returned) - Counter(marks.on_mat)
    gone = Counter(marks.picked) + (Counter(marks.from_bank) - beside)
    left = [count - gone[colour] for colour, count in enumerate(board.bank)]
    lying = list((beside - Counter(marks.from_bank)).elements())
    canvas.part(_draw_bank, places, left, marks.picked, marks.returned, lying)
    if marks.forecast is not None:
        _draw_forecast(canvas, places, marks.forecast)
    for card, box in shown.items():
        mark_card(canvas, box, card, marks)


def explain_doubt(canvas: Canvas, places: MarketPlaces, board: Board, marks: Marks) -> None:
    """The forecast's question mark on the picked card, in words. Draw it last, so that no glow crosses it."""
    for slot in marks.forecast.unsure_slots if marks.forecast and marks.card else ():
        if board.slots[slot] == marks.card:
            note = around(places.slots[slot].move(0, 6).midbottom, 290, 23)
            canvas.pill(GUILD, note)
            canvas.text(_("The Guild may want the next card here"), note.inflate(-8, 0), 14, INK, "bold")


def _draw_slots(
    canvas: Canvas, places: MarketPlaces, cards: list[int | None], raised: int | None, numbered: list[int]
) -> None:
    for slot, (box, card) in enumerate(zip(places.slots, cards, strict=True), 1):
        if card is None:
            canvas.panel("well", box)
        else:
            box = box.move(0, -_RAISED * (card == raised))
            canvas.shadow(box)
            canvas.art(card_face, box, card)
        if card in numbered:
            badge(canvas, str(slot), (box.right - 18, box.bottom - 17), 21, MUTED)


def _draw_ban(canvas: Canvas, card: Box, priced: bool) -> None:
    """The seal of the Guild's flip, beside the card's cost. A small or priced one has no room for words."""
    tag = Box(card.x + 0.46 * card.w, card.bottom - 43, 0.54 * card.w - 4, 38)
    if priced or card.w < _WIDE_CARD:
        canvas.picture("seal", around((card.right - 22, card.bottom - 22), 36))
        return
    canvas.pill(GUILD, tag, radius=8)
    canvas.text(pgettext("on a card", "Closed to the Guild"), tag.inflate(-2, 0), 14, INK, "bold")
    canvas.picture("seal", around((tag.centerx, tag.y - 13), 32))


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
        disc(canvas, GOOD, "check", tick)
    faces = marks.claims.get(card, [])
    for index, face in enumerate(faces):
        shift = 20 * (index - (len(faces) - 1) / 2)
        token = around((box.centerx + shift, box.y + 48), 36) if large else around(box.midright, 22)
        canvas.pill(GOLD, token.inflate(5, 5))
        canvas.picture(face, token)


def _draw_decks(canvas: Canvas, places: MarketPlaces, counts: dict[int, int], chosen: int | None) -> None:
    for tier, box in places.decks.items():
        if not counts[tier]:
            canvas.panel("well", box)
            continue
        canvas.shadow(box.move(0, 3))
        for depth in range(min(4, (counts[tier] + 5) // 6), -1, -1):
            canvas.art(card_back, box.move(0, depth * 2.5), tier)
        if tier == chosen:
            canvas.glow(box, CHOSEN)
        badge(canvas, str(counts[tier]), (box.centerx, box.bottom + 20), 22)


def _draw_bank(
    canvas: Canvas,
    places: MarketPlaces,
    left: list[int],
    picked: list[int],
    returned: list[int],
    beside: list[int],
) -> None:
    canvas.panel("well", spanning(places.bank), alpha=0.8)
    for colour, cell in enumerate(places.bank):
        canvas.art(chip_stack, stack_box(cell), colour, max(0, left[colour]))
        for index in range(beside.count(colour)):
            box = chip_box(cell).move(10 + 8 * index, -14 - 6 * index)
            canvas.glow(inset(box, 2), CHOSEN, circle=True)
            canvas.art(chip, box, colour)
        at = (cell.right - 15, cell.bottom - 16)
        count = max(0, left[colour]) + returned.count(colour)
        badge(canvas, str(count), at, 26, INK, GOLD if colour in picked + returned else CREAM)


def _draw_forecast(canvas: Canvas, places: MarketPlaces, forecast: Forecast) -> None:
    def beside(slot: int) -> Point:
        return places.slots[slot].right - 30, places.slots[slot].centery - 14

    eyed = (forecast.slot, forecast.second.slot if forecast.second else None)
    for slot in eyed:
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
        x, y = beside(slot)
        if slot not in eyed:
            canvas.picture("eye", around((x + 8, y), 34), alpha=0.7)
        badge(canvas, "?", (x + 16, y + 20), 22, INK, GUILD)
    for cell, count in zip(places.bank, forecast.chips, strict=True):
        if count:
            canvas.picture("eye", around((cell.x + 12, cell.bottom - 16), 22))
