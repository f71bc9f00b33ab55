"""The table as it looks now, which trails the game's state while events are being shown."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import cast

from game.engine.battle.rules import BattleState
from game.engine.box import tier_of
from game.engine.events import ChipWon, Dealt, StarWon
from game.session import Session
from game.storage.battle_settings import YELLOW_DECK
from game.ui.canvas import Canvas

Feature = Callable[[Canvas], None]


class BattleView:
    """The parts of the story read its fields, and change them only through its methods.

    `feature` draws what the story has put on top: a deck, a question, a tie or the towers. While the table
    is `covered`, the feature has the cloth to itself. `rounds` are those of the deck in play, and `winners`
    the seats that have won them so far.
    """

    def __init__(self, session: Session) -> None:
        state = cast("BattleState", session.state)
        in_play = [card for pile in state.piles for card in pile] + [card for card in state.table if card]
        self.tier = tier_of(in_play[0]) if in_play else YELLOW_DECK
        self.piles = [len(pile) for pile in state.piles]
        self.cards = list(state.table)
        self.bank = list(state.bank)
        self.chips = [list(chips) for chips in state.chips]
        self.stars = [
            [gem for gem, winner in enumerate(state.stars) if winner == seat] for seat in range(state.players)
        ]
        self.counting = state.contest != "round"
        self.rounds = 0
        self.winners: list[int] = []
        for event in (event for events in session.game.events for event in events):
            if isinstance(event, Dealt):
                self._start_track(event)
            elif isinstance(event, ChipWon):
                self.winners.append(event.seat)
        self.dots = True
        self.dealing = False
        self.tied = False
        self.covered = False
        self.lit: tuple[int, ...] = ()
        self.faded: tuple[int, ...] = ()
        self.flying = Counter[tuple[int, int]]()
        self.feature: Feature | None = None

    # What lies on top

    def show(self, feature: Feature | None) -> None:
        """Over the table, which stays in sight. None leaves the bare table."""
        self.feature = feature
        self.covered = False

    def cover(self, feature: Feature) -> None:
        self.feature = feature
        self.covered = True

    def light(self, *seats: int) -> None:
        self.lit = seats

    def begin_tie(self, seats: Iterable[int]) -> None:
        self.light(*seats)
        self.tied = True

    def end_tie(self) -> None:
        self.tied = False

    # The deal

    def make_room_to_deal(self) -> None:
        self.dealing = True

    def begin_deal(self, event: Dealt) -> None:
        self.make_room_to_deal()
        self.tier = event.tier
        self._start_track(event)

    def add_to_pile(self, seat: int) -> None:
        self.piles[seat] += 1

    def level_piles(self, each: int) -> None:
        self.piles = [each] * len(self.piles)

    def end_deal(self) -> None:
        self.dealing = False
        self.show(None)

    def _start_track(self, event: Dealt) -> None:
        self.rounds = event.each
        self.winners = []

    # A round

    def take_from_pile(self, seat: int) -> None:
        self.piles[seat] -= 1

    def lay_card(self, seat: int, card: int) -> None:
        self.cards[seat] = card

    def show_dots(self, shown: bool) -> None:
        self.dots = shown

    def fade_all_but(self, *seats: int) -> None:
        self.faded = tuple(seat for seat in range(len(self.cards)) if seat not in seats)

    def send_chip(self, event: ChipWon) -> None:
        """It is the winner's at once, but is not drawn on their stack until it lands."""
        self.bank[event.gem] -= 1
        self.chips[event.seat][event.gem] += 1
        self.winners.append(event.seat)
        self.flying[event.seat, event.gem] += 1

    def land_chip(self, event: ChipWon) -> None:
        self.flying[event.seat, event.gem] -= 1

    def clear_round(self) -> None:
        self.cards = [None] * len(self.cards)
        self.faded = ()
        self.light()
        self.show(None)

    # The count

    def begin_count(self) -> None:
        self.counting = True
        self.light()
        self.show(None)

    def set_stacks(self, gem: int, heights: Iterable[int]) -> None:
        for chips, height in zip(self.chips, heights, strict=True):
            chips[gem] = height

    def give_star(self, event: StarWon) -> None:
        self.stars[event.seat].append(event.gem)
