"""A reason, and the weightiest kind for a hint: what an opponent is about to do with a card."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.plans import cards_in_reach, finishes, owning
from game.engine.box import CARDS
from game.engine.market import turns
from game.engine.market.forecast import forecast
from game.engine.market.position import MarketState, chips_short
from game.engine.moves import Buy, Move, Reserve
from game.i18n import _, ngettext

_NEAR = 2  # Chips short: about a turn.


class Reason(NamedTuple):
    """`text` is for the player. `kind` names its claim, about the `card` or `noble` and the `number`."""

    kind: str
    text: str
    card: int | None = None
    number: int = 0
    noble: int | None = None


def threats(view: MarketState, move: Move) -> Iterator[Reason]:
    """To the card that the move takes off the table, were it left there."""
    if not isinstance(move, Buy | Reserve) or (card := move.card) not in view.slots:
        return
    if view.has_guild:
        plan = forecast(view)
        if card in (plan.card, plan.second and plan.second.card):
            if plan.wins:
                yield Reason("guild-wins", _("The Guild would buy this card next, and win."), card)
            yield Reason("guild-buys", _("The Guild would buy this card next."), card)
        if plan.burn and plan.burn.card == card:
            yield Reason("guild-burns", _("The Guild would burn this card."), card)
        return
    closing = turns.target_reached(view)
    found = []
    for seat in {*range(view.turn if closing else 0, view.players)} - {view.turn}:
        theirs = view._replace(turn=seat)
        short = chips_short(view.seats[seat], card)
        if short <= _NEAR * (not closing) and card in cards_in_reach(theirs):
            leads = bool(view.cities) or owning(theirs, card).points >= max(view.scores)
            found.append((not (leads and finishes(theirs, Buy(card))), short, seat))
    for harmless, short, _seat in sorted(found):
        near = ngettext(
            "{name} is {count} chip short of this card.", "{name} is {count} chips short of this card.", short
        )
        text = near if short else _("{name} can buy this card next turn.")
        text = text.format(name=_("A rival"), count=short)
        if not harmless:
            danger = _("It could win them the game.")
            yield Reason("rival-wins", f"{text} {danger}", card, short)
        elif CARDS[card].points or not short:
            yield Reason("rival-buys", text, card, short)
