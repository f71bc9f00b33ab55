"""Where things lie, from the Tiled map for this many players."""

from game.engine.box import COLOURS, GEMS
from game.ui.geometry import Box, around, centred_row, columns
from game.ui.layout import layout


class BattlePlaces:
    """Each list has a box for each seat, but `bank` one for each gem."""

    def __init__(self, players: int) -> None:
        self.map = f"battle-{players}"
        box = layout(self.map).box

        def each_seat(layer: str) -> list[Box]:
            return [box(layer, seat + 1) for seat in range(players)]

        self.seats = each_seat("seats")
        self.animals = each_seat("animals")
        self.piles = each_seat("piles")
        self.cards = each_seat("cards")
        self.towers = each_seat("towers")
        self.chips = [_chip_places(tray) for tray in each_seat("chips")]
        self.stars = [_star_places(area) for area in each_seat("stars")]
        self.bank = [box("bank", COLOURS[gem]) for gem in GEMS]
        self.deck = box("decks", "deck")
        self.finish = box("decks", "finish")
        self.more = box("decks", "more")
        self.count = box("decks", "count")
        self.caption = box("table", "caption")
        self.lock = box("table", "lock")
        self.blue_deck = box("table", "blue deck")
        self.arena = box("table", "arena")
        self.track = box("table", "track")
        self.done = box("table", "done")


def _chip_places(tray: Box) -> list[Box]:
    """In two rows where the tray is deep enough, which makes the chips larger."""
    if tray.h <= tray.w / 2:
        return columns(tray, len(GEMS))
    return [Box(box.x - 2, box.y - 20, box.w + 4, box.h + 20) for box in _star_places(tray)]


def _star_places(area: Box) -> list[Box]:
    side = min(area.w / 3, area.h / 2)
    block = around(area.center, 3 * side, 2 * side)
    above = centred_row((block.centerx, block.y + side / 2), 3, side, side, 0)
    return above + centred_row((block.centerx, block.bottom - side / 2), 2, side, side, 0)
