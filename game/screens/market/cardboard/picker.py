"""Naming a real card. Its art is not ours, so it is found by gem, points and cost alone."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from itertools import pairwise

from game.art.cards import cost_tab, figure, noble_tile
from game.art.chips import gem
from game.art.palette import CREAM, GOLD, INK, MUTED, Colour
from game.engine.box import CARDS, GEMS, NOBLES, TIER_CARDS
from game.engine.market.position import SLOT_TIERS, MarketState, unseen_cards
from game.i18n import N_, _, pgettext
from game.screens.common.marks import badge
from game.screens.market.cardboard.instructions import PER_ROW
from game.screens.market.pieces.goals import noble_label
from game.screens.market.pieces.market_view import CHOSEN
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, grid, inset, rows
from game.words.pieces import card_text, cost_text, gem_name

_TINTS: tuple[Colour, ...] = ((176, 186, 200), (36, 84, 168), (28, 116, 72), (158, 40, 52), (70, 56, 52))
_PLACES = (N_("Top row, card {place}"), N_("Middle row, card {place}"), N_("Bottom row, card {place}"))
_TAB_SHAPE = 25 / 44
_MOST_TYPED = 9


def place_text(slot: int) -> str:
    return _(_PLACES[slot // PER_ROW]).format(place=slot % PER_ROW + 1)


def draw_slot_map(canvas: Canvas, box: Box, slot: int) -> None:
    """The twelve places in small, with one lit."""
    for index, cell in enumerate(grid(box, len(SLOT_TIERS) // PER_ROW, PER_ROW, box.w / 20)):
        canvas.pill(GOLD if index == slot else MUTED, cell, 1 if index == slot else 0.28, radius=2)


def named_cards(state: MarketState) -> set[int]:
    return {card for tier in TIER_CARDS for card in set(TIER_CARDS[tier]) - set(unseen_cards(state, tier))}


def gem_keys() -> str:
    return pgettext("a key each for white, blue, green, red and black", "wbgrk")


def gem_key_help() -> str:
    """For a listener, who cannot see the letters beside the rows."""
    keys = ", ".join(f"{key.upper()} {gem_name(colour)}" for colour, key in enumerate(gem_keys()))
    return _("Begin with the gem's key: {keys}.").format(keys=keys)


@cache
def shelves(tier: int) -> list[list[int]]:
    """A row for each gem: by points, then by the number of gems in the cost, then by its size."""

    def order(card: int) -> tuple[int, int, int]:
        facts = CARDS[card]
        return facts.points, sum(map(bool, facts.cost)), sum(facts.cost)

    return [sorted((c for c in TIER_CARDS[tier] if CARDS[c].bonus == colour), key=order) for colour in GEMS]


class CardPicker:
    """A card keeps its place for the whole game, and one that is `named` already fades.

    Typing is a gem's key, then the cost's numbers in any order, each perhaps with its own gem's key.
    """

    def __init__(self, tier: int, named: Collection[int], choose: Callable[[int], None]) -> None:
        self.tier = tier
        self._named = named
        self._choose = choose
        self.typed = ""

    @property
    def matches(self) -> list[int]:
        return [card for card in TIER_CARDS[self.tier] if _fits(card, self.typed)]

    @property
    def meant(self) -> int | None:
        """The card that Enter would choose."""
        matches = self.matches
        numbers = sum(map(str.isdigit, self.typed))
        whole = [card for card in matches if sum(map(bool, CARDS[card].cost)) == numbers]
        found = whole or [card for card in matches if card not in self._named]
        return found[0] if self.typed and len(found) == 1 else None

    @property
    def help(self) -> str:
        if not self.typed:
            words = _("Tap the card, or type its gem and its cost, such as {keys}, and press Enter.")
            example = next(card for card in shelves(self.tier)[1] if sum(map(bool, CARDS[card].cost)) == 2)
            keys = [gem_keys()[1].upper(), *(str(count) for count in CARDS[example].cost if count)]
            return words.format(keys=" ".join(keys))
        if self.meant is not None:
            words = _("{keys}: press Enter.")
        elif self.matches:
            words = _("{keys}: go on with the numbers of its cost.")
        else:
            words = _("{keys}: no tier {tier} card has this gem and cost. Backspace takes a key back.")
        return words.format(keys=" ".join(self.typed.upper()), tier=self.tier)

    def key(self, name: str) -> bool:
        if len(name) == 1 and (name in gem_keys() or (self.typed and name in "0123456789")):
            # A gem straight after a gem is a change of mind.
            self.typed = (name if self.typed.isalpha() and name.isalpha() else self.typed + name)[
                :_MOST_TYPED
            ]
        elif self.typed and name == "backspace":
            self.typed = self.typed[:-1]
        elif self.typed and name == "return" and (card := self.meant) is not None:
            self._pick(card)
        else:
            return bool(self.typed) and name in ("space", "return")
        return True

    def draw(self, canvas: Canvas, box: Box) -> None:
        matches, meant = self.matches, self.meant
        for colour, (cards, line) in enumerate(zip(shelves(self.tier), rows(box, len(GEMS), 6), strict=True)):
            canvas.art(gem, around((line.x + 23, line.centery - 10), 44), colour)
            canvas.text(
                gem_keys()[colour].upper(), around((line.x + 23, line.centery + 25), 30, 22), 15, MUTED
            )
            cells = columns(Box(line.x + 52, line.y, line.w - 52, line.h), len(cards), 5)
            for card, cell in zip(cards, cells, strict=True):
                _draw_tile(
                    canvas, cell, card, 0.18 if card in self._named else 1 if card in matches else 0.35
                )
                canvas.target(
                    f"card:{card}",
                    cell,
                    partial(self._pick, card),
                    sound="card",
                    label=card_text(card),
                    role="piece",
                    value=cost_text(card),
                )
                if card == meant:
                    canvas.glow(cell, CHOSEN)

    def _pick(self, card: int) -> None:
        self.typed = ""
        self._choose(card)


def _fits(card: int, typed: str) -> bool:
    if not typed:
        return True
    facts = CARDS[card]
    keys = gem_keys()
    if typed[0] != keys[facts.bonus]:
        return False
    numbers = Counter(int(key) for key in typed if key.isdigit())
    paired = pairwise(typed[1:])
    return numbers <= Counter(count for count in facts.cost if count) and all(
        str(facts.cost[keys.index(key)]) == before for before, key in paired if key in keys
    )


def _draw_tile(canvas: Canvas, box: Box, card: int, alpha: float) -> None:
    facts = CARDS[card]
    canvas.pill(_TINTS[facts.bonus], box, alpha, radius=9)
    costs = [(colour, count) for colour, count in enumerate(facts.cost) if count]
    room = inset(box, 3, 4)
    if facts.points:
        across = min(54, 0.27 * box.w + 6)
        points = around((box.x + across / 2 + 2, box.y + 27), across, 42)
        canvas.art(figure, points, facts.points, alpha=alpha)
        canvas.picture("star", around((points.centerx, points.bottom + 8), 22), alpha)
        room = Box(room.x + across - 4, room.y, room.w - across + 4, room.h)
    # Down the left and then down the right, in the order in which a card lists them.
    stacks = [costs[:2], costs[2:]] if len(costs) > 2 else [costs]
    width = min(62, room.w / len(stacks) - 1)
    for stack, cell in zip(
        stacks, columns(around(room.center, len(stacks) * (width + 1), room.h), len(stacks)), strict=True
    ):
        height = width * _TAB_SHAPE
        places = rows(
            around(cell.center, width, min(2, len(costs)) * (height + 3) - 3), min(2, len(costs)), 3
        )
        for (colour, count), place in zip(stack, places, strict=False):
            canvas.art(cost_tab, place, colour, count, alpha=alpha)


def draw_nobles(canvas: Canvas, box: Box, chosen: Sequence[int], choose: Callable[[int], None]) -> None:
    """All ten: those who want two gems above those who want three. The `chosen` bear their places."""
    for noble, cell in zip(NOBLES, grid(box, 2, len(NOBLES) // 2, 10), strict=True):
        tile = around(cell.center, min(cell.size))
        canvas.art(noble_tile, tile, noble, alpha=0.55 if noble in chosen else 1)
        if noble in chosen:
            canvas.glow(tile, CHOSEN)
            badge(canvas, str(chosen.index(noble) + 1), tile.move(-26, 26).topright, 40, INK, CREAM)
        canvas.target(
            f"noble:{noble}",
            tile,
            partial(choose, noble),
            sound="card",
            label=noble_label(noble),
            role="option",
            value=_("chosen as number {place}").format(place=chosen.index(noble) + 1)
            if noble in chosen
            else "",
        )
