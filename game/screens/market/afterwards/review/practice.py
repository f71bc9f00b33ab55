"""Mistakes that were not solved in a review, as puzzles."""

from collections.abc import Collection, Sequence

from game.engine import IllegalMove, parse_move, rules
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Pass, Reserve, ReserveTop, Take
from game.i18n import _
from game.screens.market.afterwards.review.finding import Finding, finding_table
from game.session import Session
from game.storage.coaching import Coaching, DueMistake, Mistake
from game.storage.family import Family
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.widgets import button


def due_mistakes(stage: Stage, people: Collection[int]) -> list[DueMistake]:
    coaching = stage.store(Coaching)
    if not coaching.has_unsolved:
        return []
    entries = [entry for mode in ("classic", "guild") for entry in stage.games.entries(mode)]
    return coaching.due(people, entries, stage.store(Family).ids_of)


def draw_mistakes_button(canvas: Canvas, box: Box, stage: Stage, people: Collection[int]) -> None:
    """Nothing, if these people have none."""
    if due := due_mistakes(stage, people):
        label = _("From your games: {count}").format(count=len(due))
        button(canvas, "mistakes", box, lambda: practise(stage, due), label, "replay", "primary", size=18)


def practise(stage: Stage, due: Sequence[DueMistake]) -> None:
    """Opens the first that still fits its game, and offers the others after it."""
    for place, (name, mistake) in enumerate(due, 1):
        game = stage.games.open(name)
        if game is not None and _fits(game, mistake):
            onward = stage.closer(practise, stage, due[place:]) if due[place:] else None
            stage.push(finding_table(stage, Finding(game, mistake, None, onward)))
            return
        if game is not None:
            stage.store(Coaching).drop(name, mistake)
    stage.notify(_("That game has changed or cannot be read, so its puzzle is gone."))


def _fits(game: Session, mistake: Mistake) -> bool:
    """A game with a real box can be undone after its end, and people edit files."""
    if mistake.index >= len(game.game.moves):
        return False
    state = game.game.states[mistake.index]
    played = game.game.moves[mistake.index]
    try:
        better = parse_move(mistake.better)
    except IllegalMove:
        return False
    return (
        type(state) is MarketState
        and (state.pending, state.turn) == ("act", mistake.seat)
        and all(isinstance(move, Take | Buy | Reserve | ReserveTop | Pass) for move in (better, played))
        and better != played
        and rules.refusal(state, better) is None
    )
