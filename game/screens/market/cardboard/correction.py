"""A card or noble that was named wrongly, put right in the record, and what that does to the later moves."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, cast

from game.engine.errors import IllegalMove
from game.engine.events import Event
from game.engine.history import Game
from game.engine.market.cardboard import unnamed
from game.engine.market.position import MarketState
from game.engine.moves import Buy, ChooseNoble, Move, Reserve, Reveal
from game.i18n import _
from game.screens.market.cardboard.instructions import Step, steps_of


class Correction(NamedTuple):
    """`game` has every move up to the first that fails, for the reason `refusal`.

    In the move `differs`, the Guild first does other than people were told.
    """

    game: Game
    refusal: str
    differs: int | None


def named_cards(game: Game) -> dict[int, int]:
    """Each card with the index of the move that named it."""
    return {move.card: index for index, move in enumerate(game.moves) if isinstance(move, Reveal)}


def correct_card(game: Game, wrong: int, right: int) -> Correction:
    """Whoever took the wrong card took the right one. If that was named elsewhere, the two change places."""
    return _replayed(game, {wrong: right, right: wrong}, {})


def correct_noble(game: Game, wrong: int, right: int) -> Correction:
    return _replayed(game, {}, {wrong: right, right: wrong})


def _replayed(old: Game, cards: Mapping[int, int], nobles: Mapping[int, int]) -> Correction:
    def renamed(move: Move) -> Move:
        if isinstance(move, Buy | Reserve | Reveal):
            return replace(move, card=cards.get(move.card, move.card))
        return ChooseNoble(nobles.get(move.noble, move.noble)) if isinstance(move, ChooseNoble) else move

    def told(step: Step) -> Step:
        return step._replace(piece=(nobles if step.deed == "noble" else cards).get(step.piece, step.piece))

    new = Game(replace(old.setup, nobles=tuple(nobles.get(noble, noble) for noble in old.setup.nobles)))
    differs, guild = None, old.setup.players
    for index, move in enumerate(old.moves):
        then, now = cast("MarketState", old.states[index]), cast("MarketState", new.state)
        # A name that would land in another slot is no more right than an illegal move.
        if not now.over and "reveal" in (then.pending, now.pending) and _due(then) != _due(now):
            return Correction(new, _("Another card would have been turned up by then, or none."), differs)
        try:
            events = new.play(renamed(move))
        except IllegalMove as refusal:
            return Correction(new, refusal.message, differs)
        if differs is None and _steps(events, guild) != list(map(told, _steps(old.events[index], guild))):
            differs = index
    return Correction(new, "", differs)


def _due(state: MarketState) -> object:
    return unnamed(state) if state.pending == "reveal" else None


def _steps(events: list[Event], seat: int) -> list[Step]:
    return [step for event in events if getattr(event, "seat", None) == seat for step in steps_of(event)]
