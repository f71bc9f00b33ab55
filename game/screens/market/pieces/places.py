"""Where every piece of the market table lies. The map gives the large boxes, and mats divide their own."""

from collections.abc import Sequence

from game.engine.box import COLOURS, GOLD
from game.engine.setup import Setup
from game.ui.geometry import Box, around, columns, grid, rows
from game.ui.layout import layout

MAP = "market"
CARD_SHAPE = 152 / 108
_PAD = 8
_HOLDINGS_WIDTH = 234


class Mat:
    """A seat's name, and under it a column for each gem: its cards in a fan, and its chips below.

    `tableau` is all that a tap opens, and `hand` where a card or chips are dropped to get them.
    """

    def __init__(self, panel: Box, width: float, height: float, head: float) -> None:
        self.panel = panel
        self.hand = Box(panel.x, panel.y, min(panel.w, width + _PAD + 2), height)
        self.head = Box(panel.x + _PAD, panel.y + 5, width, head)
        body = Box(self.head.x, self.head.bottom + 2, width, height - head - 12)
        stack = 32 if body.h < 110 else min(64, body.h * 0.38)
        cells = columns(body, GOLD + 1)
        self.chips = [Box(cell.x, cell.bottom - stack, cell.w, stack) for cell in cells]
        self.fans = [Box(cell.x + 1, cell.y, cell.w - 2, cell.h - stack - 1) for cell in cells]
        self.tableau = self.head.union(self.fans[GOLD])
        across = min(46, self.fans[0].w, self.fans[0].h / CARD_SHAPE)
        self.card_size = (across, across * CARD_SHAPE)
        self.points = Box(self.head.right - 58, self.head.y, 58, head)
        self.nobles = around((self.points.x - 12, self.points.centery), 26)
        self.name = Box(self.head.x, self.head.y, self.points.x - self.head.x, head)

    def card(self, gem: int, index: int = 0, count: int = 1) -> Box:
        """The place of one card in a fan of `count`."""
        fan = self.fans[gem]
        (width, height) = self.card_size
        step = min(0.29 * height, (fan.h - height) / max(1, count - 1))
        return Box(fan.centerx - width / 2, fan.y + index * step, width, height)


class HouseMat(Mat):
    """The reserve lies under the holdings on a tall mat, and beside them on any other."""

    def __init__(self, panel: Box) -> None:
        if panel.h >= 260:
            super().__init__(panel, panel.w - 2 * _PAD, panel.h - 102, 38)
            self.reserve = Box(panel.x + _PAD, self.hand.bottom, 224, 96)
            self.reserved = [around(cell.center, 67, 94) for cell in columns(self.reserve, 3)]
            self.nobles = around((self.reserve.right + 46, self.reserve.centery), 68)
        else:
            super().__init__(panel, _HOLDINGS_WIDTH, panel.h, 38 if panel.h >= 160 else 27)
            shelf = self.reserve = Box(self.hand.right, panel.y + 7, panel.w - self.hand.w - 6, panel.h - 14)
            if shelf.h >= 164:
                cells = grid(shelf, 2, 2)
                self.reserved = [around(cell.center, 57, 80) for cell in cells[:3]]
                self.nobles = around(cells[3].move(-5, 0).center, 44)
            else:
                drop = (shelf.h - 80) / 2
                self.reserved = [Box(shelf.x + 32 * n - 1, shelf.y + drop * n, 56, 79) for n in range(3)]
        self.avatar = Box(self.head.topleft, (self.head.h, self.head.h))
        self.name = Box(
            self.avatar.right + 6, self.head.y, self.points.x - self.avatar.right - 6, self.head.h
        )

    @property
    def fanned(self) -> bool:
        return self.reserved[0].colliderect(self.reserved[1])

    def reach(self, index: int, count: int) -> Box:
        """The part of a reserved card that the next of `count` leaves showing."""
        box = self.reserved[index].copy()
        if index + 1 < count and box.colliderect(self.reserved[index + 1]):
            box.w = self.reserved[index + 1].x - box.x
        return box


class RivalMat(Mat):
    """The rival sits beside its holdings, or behind them where there is room."""

    def __init__(self, panel: Box) -> None:
        self.whole = panel
        if panel.h >= 240:
            mat = Box(panel.x, panel.bottom - 142, panel.w, 142)
            super().__init__(mat, panel.w - 2 * _PAD, mat.h, 28)
            side = panel.h - mat.h + 14
            self.figure = Box(panel.right - side - 4, mat.y - side + 4, side, side)
            self.bubble = Box(panel.x + 6, panel.y + 12, self.figure.x - panel.x, 72)
            self.face = Box(panel.x, panel.y, panel.w, mat.y - panel.y)
            self.outlook = Box(panel.x + 6, mat.y - 33, 120, 28)
        else:
            top = min(46, panel.h - 118)
            mat = Box(panel.x, panel.y + top, panel.w, panel.h - top)
            super().__init__(mat, _HOLDINGS_WIDTH, mat.h, 27)
            side = min(150, panel.h + 2)
            self.face = Box(self.hand.right, panel.y, panel.right - self.hand.right, panel.h)
            self.figure = around((self.face.centerx - 6, panel.bottom - 28 * (top > 30) - 4 - side / 2), side)
            self.bubble = Box(panel.x, panel.y - 6, _HOLDINGS_WIDTH + 14 if top > 30 else 186, 48)
            self.outlook = around((self.face.centerx, self.face.bottom - 18), 120, 26)


class MarketPlaces:
    """With a `desk` of some height, the market draws back and leaves a strip free along its foot.

    A module's `shelf` lies between the two. A picker of cards can cover `market`, and `tiles`
    gives the places of nobles or of whatever replaces them.
    """

    def __init__(self, setup: Setup, desk: float = 0, shelf: float = 0) -> None:
        tiled = layout(MAP)
        whole = tiled.box("panels", "market")
        self.market = Box(whole.x, whole.y, whole.w, whole.h - desk - shelf)
        self.shelf = Box(whole.x, self.market.bottom, whole.w, max(0, shelf - 3))
        self.desk = Box(whole.x, self.market.bottom + shelf, whole.w, max(0, desk - 3))

        def placed(layer: str, name: str | int) -> Box:
            box = tiled.box(layer, name)
            share = self.market.h / whole.h
            return around(
                (box.centerx, whole.y + (box.centery - whole.y) * share), box.w * share, box.h * share
            )

        self.slots = [placed("slots", number) for number in range(1, 13)]
        self.decks = {tier: placed("decks", tier) for tier in (1, 2, 3)}
        self.bank = [placed("bank", colour) for colour in COLOURS]
        self._gallery = placed("panels", "nobles")
        self.seat_nobles(setup.nobles)
        cells = rows(self._gallery, len(setup.cities)) if setup.cities else []
        upright = (around(cell.center, self._gallery.w, self._gallery.w * 196 / 112) for cell in cells)
        self.cities = dict(zip(setup.cities, upright, strict=True))
        layer = f"{'houses' if setup.has_guild else 'seats'} of {setup.players}"
        self.houses = [HouseMat(tiled.box(layer, n)) for n in range(1, setup.players + 1)]
        self.guild = RivalMat(tiled.box(f"houses of {setup.players}", "rival"))
        self.race = tiled.box(layer, "race")
        self.message = tiled.box("panels", "message")
        self.buttons = tiled.box("panels", "buttons")

    def seat_nobles(self, nobles: Sequence[int]) -> None:
        self.nobles = dict(zip(nobles, self.tiles(len(nobles)), strict=True))

    def tiles(self, count: int) -> list[Box]:
        split = rows if self._gallery.h > self._gallery.w else columns
        return [around(cell.center, min(cell.size)) for cell in split(self._gallery, count)] if count else []

    def seat(self, index: int) -> Mat:
        return self.houses[index] if index < len(self.houses) else self.guild


def stack_box(cell: Box) -> Box:
    """A stack of the bank, in its place."""
    return Box(cell.x + 2, cell.y, cell.w - 8, cell.h - 6)


def chip_box(place: Box) -> Box:
    """One chip on top of a stack."""
    return around(place.center, min(70, place.w * 0.85))
