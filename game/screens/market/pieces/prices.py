"""What a card would cost, shown on the card itself and on every seat's mat."""

from game.art.cards import cost_heights
from game.art.palette import GOLD, GOOD, GUILD, INK, WARN, Colour
from game.engine.market import guild, position
from game.engine.market.modules import MODULES
from game.engine.market.position import MarketState, Seat
from game.i18n import _, ngettext
from game.screens.common.marks import badge
from game.screens.market.pieces.places import Mat
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around
from game.ui.widgets import disc


def priced_seat(state: MarketState, card: int) -> int:
    """Whose price counts: a reserved card's owner, and otherwise the seat on turn."""
    owners = (index for index, seat in enumerate(state.seats) if card in seat.reserved)
    return next(owners, state.turn)


def draw_shortfall(canvas: Canvas, box: Box, seat: Seat, card: int) -> None:
    """Beside each cost of a card: a tick, or how many are missing, in gold if gold pays for them."""
    lacking = position.shortfall(seat, card)
    paper = GOLD if position.can_afford(seat, card) else WARN
    for colour, height in cost_heights(card).items():
        at = (box.x + 0.45 * box.w + 16, box.y + height * box.h)
        draw_lack(canvas, at, lacking[colour], 24, paper)


def draw_lack(canvas: Canvas, at: Point, lacking: int, size: float = 22, paper: Colour = WARN) -> None:
    """Beside a need: a tick, or how many are missing."""
    if lacking > 0:
        badge(canvas, f"−{lacking}", at, size, INK, paper)
    else:
        disc(canvas, GOOD, "check", around(at, size))


def draw_verdict(canvas: Canvas, mat: Mat, state: MarketState, index: int, card: int) -> None:
    """In place of a seat's name: how far it is from the card. Its fans show which gems it lacks."""
    seat = state.seats[index]
    short = position.chips_short(seat, card)
    paper: Colour = WARN if short else GOOD
    words = ngettext("Lacks {count} chip", "Lacks {count} chips", short) if short else _("Can buy it")
    closed = state.has_guild and index == state.players and guild.is_closed(state, card)
    if closed:
        words = _("Closed to it")
        paper = GUILD
    elif card in MODULES[state.options.module].barred(state._replace(turn=index)):
        words = _("Guarded")
        paper = WARN
        closed = True
    box = around(mat.name.center, min(mat.name.w - 2, 170), 24)
    canvas.pill(paper, box)
    canvas.text(words.format(count=short), box.inflate(-6, 0), 15, INK, "bold")
    for colour, count in enumerate(position.shortfall(seat, card)):
        if count and short and not closed:
            badge(canvas, f"−{count}", mat.card(colour).move(0, 9).midtop, 19, INK, WARN)
