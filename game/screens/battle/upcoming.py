"""The pictures that the table will soon need, the most urgent first, so that no frame has to draw them."""

from itertools import chain

from game.art.cards import card_back
from game.art.chips import chip, chip_stack
from game.engine.box import GEMS
from game.engine.events import CardFlipped, Thrown, Tied
from game.screens.battle import count
from game.screens.battle.base import BattleScene, card_picture
from game.screens.battle.ties import Duel
from game.screens.children import pieces
from game.ui.canvas import Canvas
from game.ui.geometry import around

_POSES = ("idle", "dance1", "dance2", "clap1", "clap2", "sad")
_CARDS_AHEAD = 2


def prepare(board: BattleScene, canvas: Canvas) -> None:
    state = board.state
    view = board.view
    places = board.places
    events = list(chain(*board.session.game.events[-1:]))
    turning = {event.seat: event.card for event in events if isinstance(event, CardFlipped)}
    for seat, (pile, box) in enumerate(zip(state.piles, places.cards, strict=True)):
        canvas.art(card_back, box, view.tier)
        for card in filter(None, (view.cards[seat], turning.get(seat), *pile[:_CARDS_AHEAD])):
            for dots in {True, view.dots}:
                canvas.art(card_picture, box, card, dots)
    for event in events:
        if isinstance(event, Tied | Thrown):
            Duel(board, event.seats).prepare(canvas)
    for seat, member in enumerate(board.cast):
        pieces.pile(canvas, view.tier, max(0, view.piles[seat] - 1), places.piles[seat])
        for pose in _POSES:
            pieces.member(canvas, member, places.animals[seat], pose)
    for gem in GEMS:
        stack = places.bank[gem]
        canvas.art(chip, around(stack.center, stack.w), gem)
        canvas.art(chip_stack, stack, gem, max(0, view.bank[gem] - 1))
        for seat, held in enumerate(view.chips):
            canvas.art(chip_stack, places.chips[seat][gem], gem, held[gem] + 1)
    for tier in board.settings.decks if state.pending == "deal" else ():
        for box in (places.more, places.deck, places.piles[0]):
            pieces.pile(canvas, tier, len(state.decks[tier - 1]), box)
    canvas.part(count.prepare, board)
