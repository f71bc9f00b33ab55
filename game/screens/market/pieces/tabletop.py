"""The scene that the market's pieces lie on: what the director and the modules work with."""

from collections.abc import Sequence
from typing import cast

from game.art.palette import CREAM, Colour
from game.engine.market.position import MarketState
from game.engine.moves import RenameNoble
from game.screens.common.faces import faces_of
from game.screens.common.marks import SEAT_COLOURS
from game.screens.market.pieces.board import Board
from game.screens.market.pieces.places import MarketPlaces
from game.screens.market.pieces.rival_view import Presence
from game.session import Session
from game.ui.geometry import Box
from game.ui.stage import Scene, Stage


class Tabletop(Scene):
    """A scene that needs room of its own beside the pieces asks for a `desk` of that height.

    A piece that was dragged travels on from where it was `dropped`.
    """

    desk: float = 0

    def __init__(self, stage: Stage, session: Session, shelf: float) -> None:
        super().__init__(stage)
        self.session = session
        self.setup = session.game.setup
        self.has_guild = self.setup.has_guild
        self.people = [seat for seat, player in enumerate(session.players) if player.bot is None]
        self.faces = faces_of(session)[: self.setup.players] + [session.character.face] * self.has_guild
        self.colours = [*SEAT_COLOURS[: self.setup.players], *[session.character.colour] * self.has_guild]
        self.places = MarketPlaces(self.setup, self.desk, shelf)
        self.mats = [self.places.seat(seat) for seat in range(len(self.faces))]
        self.rival = Presence(session.character)
        self.dropped: Box | None = None
        self.message = ""
        self.message_colour = CREAM
        self.message_face = ""
        self.lay_pieces(self.moves_shown)

    def lay_pieces(self, moves: int) -> None:
        """Put every piece where it lay after so many moves."""
        game = self.session.game
        nobles = self.setup.nobles
        for move in game.moves[:moves] if self.session.on_cardboard else ():
            if isinstance(move, RenameNoble):
                swap = {move.wrong: move.right, move.right: move.wrong}
                nobles = tuple(swap.get(noble, noble) for noble in nobles)
        self.places.seat_nobles(nobles)
        self.board = Board.of(cast("MarketState", game.states[moves]))

    @property
    def moves_shown(self) -> int:
        """How many of the game's moves are on show."""
        return len(self.session.game.moves)

    @property
    def state(self) -> MarketState:
        return cast("MarketState", self.session.game.states[self.moves_shown])

    @property
    def viewer(self) -> int | None:
        """The one person at the screen, if there is just one."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def reader(self) -> int:
        """The seat whose progress the pieces show."""
        return self.state.turn if self.viewer is None else self.viewer

    def face_down(self, seat: int) -> Sequence[int]:
        """A seat's blind reserves that stay face down. Partners see theirs on their turn; rivals must tap."""
        open_to_partner = self.has_guild and seat in self.people and seat == self.board.turn
        if seat == self.viewer or open_to_partner or self.session.on_cardboard:
            return ()
        game = self.session.game
        lately = game.states[max(0, self.moves_shown - 2) : self.moves_shown + 1]
        return [card for state in lately for card in cast("MarketState", state).seats[seat].blind]

    def say(self, message: str, colour: Colour = CREAM, face: str = "") -> None:
        self.message = message
        self.message_colour = colour
        self.message_face = face
        self.refresh()
