"""Whether an undo is allowed, and what must be asked first."""

from collections.abc import Callable
from typing import cast

from game.engine.events import Reserved
from game.engine.market.position import MarketState
from game.i18n import _, pgettext
from game.session import Session
from game.ui.dialogs import Question
from game.ui.stage import Stage


def would_show_a_secret(session: Session) -> bool:
    """Among rivals at one screen, whoever undoes gets another's turn: with its blind cards, or with the
    deck from which one has just come."""
    index = session.undo_index()
    game = session.game
    if index is None or game.setup.has_guild or sum(player.bot is None for player in session.players) < 2:
        return False
    then = cast("MarketState", game.states[index])
    now = cast("MarketState", game.state)
    undone = (event for events in game.events[index:] for event in events)
    if any(isinstance(event, Reserved) and event.slot is None for event in undone):
        return True
    return then.turn != now.turn and bool(now.seats[then.turn].blind)


def ask_to_undo(
    stage: Stage, session: Session, undo: Callable[[], None], refuse: Callable[[str], None]
) -> None:
    if would_show_a_secret(session):
        refuse(_("That turn cannot be undone: a card that was reserved unseen must stay secret."))
    elif session.undo_passes_reveal():
        words = _("A new card has been turned up since. Undo anyway? The result will say that you did.")
        stage.push(Question(stage, words, pgettext("confirm", "Undo"), undo, cautious=True))
    else:
        undo()
