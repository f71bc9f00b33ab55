"""Cards that partners have their eye on: a person marks one, and a bot shows what it saves for."""

from collections.abc import Sequence
from typing import cast

from game.engine.market.position import MarketState
from game.notes import Note, counts
from game.session import Session

CLAIMS = Note("claims", counts)
"""A card's id for each House, or 0."""


class Claims:
    """A mark lapses when its card leaves the market, and so comes back with an undo."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def possible(self) -> bool:
        setup = self._session.game.setup
        return setup.has_guild and setup.players > 1

    def shown(self) -> dict[int, int]:
        """Each House's card. A bot may be saving for one that it has reserved face up."""
        state = cast("MarketState", self._session.state)
        stored = zip(state.seats[: state.players], self._session.notes[CLAIMS], strict=False)
        return {
            index: card
            for index, (seat, card) in enumerate(stored if self.possible else ())
            if card in state.slots
            or (self._is_bot(index) and card in seat.reserved and card not in seat.blind)
        }

    def faces_by_card(self, faces: Sequence[str]) -> dict[int, list[str]]:
        shown = self.shown()
        return {card: [faces[seat] for seat in shown if shown[seat] == card] for card in shown.values()}

    def to_leave(self) -> list[int]:
        """What people other than the seat on turn have marked."""
        turn = self._session.state.turn
        return [card for seat, card in self.shown().items() if seat != turn and not self._is_bot(seat)]

    def put(self, seat: int, card: int | None) -> None:
        """One card for each House. A person's mark takes the card from anyone else who had marked it."""
        stored = dict(enumerate(self._session.notes[CLAIMS]))
        if not self._is_bot(seat):
            stored = {other: marked for other, marked in stored.items() if marked != card}
        stored[seat] = card or 0
        self._session.notes[CLAIMS] = tuple(stored.get(n, 0) for n in range(len(self._session.players)))

    def toggle(self, seat: int, card: int) -> None:
        self.put(seat, None if self.shown().get(seat) == card else card)
        self._session.save()

    def _is_bot(self, seat: int) -> bool:
        return self._session.players[seat].bot is not None
