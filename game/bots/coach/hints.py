"""The move suggested to a player who asks, and one sentence for it that is true of the position."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.coach import module_hints
from game.bots.coach.reasons import Reason, threats
from game.bots.plans import cards_in_reach, finishes
from game.bots.play import choose_move
from game.engine.box import CARDS, GEMS
from game.engine.market import legality, position, turns
from game.engine.market.forecast import forecast
from game.engine.market.position import MarketState, Seat, cards_short, chips_short
from game.engine.moves import Buy, ChooseNoble, Extra, Move, Pass, Reserve, ReserveTop, Return, Take
from game.i18n import _, ngettext
from game.voyage.logbook import Logbook
from game.words.pieces import card_text, gem_name

_EFFORT = 1 / 3  # A hint should come at once.
_NOBLE_NEAR = 4  # Cards short.


class _Change(NamedTuple):
    """A move, the view before it and after its pieces have moved, and the mover's seat in both."""

    move: Move
    before: MarketState
    after: MarketState
    had: Seat
    has: Seat


def suggest(view: MarketState, seed: int, log: Logbook | None = None) -> Move:
    return choose_move("master", view, seed, _EFFORT, log)


def explain(view: MarketState, move: Move, log: Logbook | None = None) -> Reason:
    """The weightiest fact found for a legal move of the seat on turn."""
    if log is not None and (reason := _for_a_contract(view, move, log)):
        return reason
    after = turns.perform(view, move, [])
    change = _Change(move, view, after, view.seats[view.turn], after.seats[view.turn])
    return next(found for find in (_decisive, _denial, _purchase, _progress, _rest) for found in find(change))


def _for_a_contract(view: MarketState, move: Move, log: Logbook) -> Reason | None:
    after = log.foreseen(view, [move])
    if after.fulfilled:
        return Reason("takes-port", _("This wins the game and takes the port."))
    if after.broken:
        return None
    for was, now in zip(log.standings, after.standings, strict=True):
        if now.contract.terms == "least" and was.reached < min(now.reached, now.figure):
            text = _("This counts towards the contract: {title}.").format(title=_(now.contract.title))
            return Reason("contract", text, number=now.reached)
    return None


def _decisive(change: _Change) -> Iterator[Reason]:
    view = change.before
    move = change.move
    if isinstance(move, Pass):
        yield Reason("forced", _("No other move is legal."))
    if isinstance(move, ChooseNoble):
        yield Reason("any-noble", _("They all score the same, and another can come on a later turn."))
    if finishes(view, move):
        text = (
            _("This wins the game.")
            if view.has_guild
            else _("This reaches the goal, so this round is the last.")
        )
        yield Reason("finishes", text)
    if view.options.module != "none":
        yield from module_hints.facts(view, move)
    if position.willing_nobles(view, change.has) and not position.willing_nobles(view, change.had):
        yield Reason("brings-noble", _("This card brings you a noble."))


def _denial(change: _Change) -> Iterator[Reason]:
    view = change.before
    move = change.move
    for threat in threats(view, move):
        # A card that is bought, or is worth little, is seldom taken for a rival's sake.
        spite = isinstance(move, Reserve) and (CARDS[move.card].points > 1 or not threat.number)
        if view.has_guild or "win" in threat.kind or spite:
            yield threat
    # With chips still to be returned, the bank that the Guild will see is not known yet.
    if view.has_guild and view.pending == "act" and not legality.excess(change.after):
        was, now = forecast(view), forecast(view, [move])
        if was.card is None and now.card is None and sum(now.chips) < sum(was.chips):
            yield Reason("starves", _("This leaves the Guild fewer chips to take."))


def _purchase(change: _Change) -> Iterator[Reason]:
    if not isinstance(change.move, Buy):
        return
    card = CARDS[change.move.card]
    nearer = [n for n in change.before.nobles if 0 < cards_short(change.has, n) < cards_short(change.had, n)]
    left = min((cards_short(change.has, noble) for noble in nearer), default=0)
    if 0 < left <= _NOBLE_NEAR and card.points < 2:
        text = ngettext(
            "With this {gem} bonus, you are {count} card from a noble.",
            "With this {gem} bonus, you are {count} cards from a noble.",
            left,
        )
        yield Reason("nears-noble", text.format(gem=gem_name(card.bonus), count=left), card.id, left)
    if card.points:
        text = ngettext("This scores {count} point.", "This scores {count} points.", card.points)
        yield Reason("scores", text.format(count=card.points), card.id, card.points)
    if change.had.chips == change.has.chips:
        yield Reason("free", _("This card is free: your bonuses pay for all of it."), card.id)
    helped = sum(position.price(change.had, other)[card.bonus] > 0 for other in cards_in_reach(change.after))
    text = ngettext(
        "Its {gem} bonus makes {count} card in sight cheaper for you.",
        "Its {gem} bonus makes {count} cards in sight cheaper for you.",
        helped,
    )
    text = text if helped else _("Its {gem} bonus is yours for the rest of the game.")
    yield Reason("discount", text.format(gem=gem_name(card.bonus), count=helped), card.id, helped)


def _progress(change: _Change) -> Iterator[Reason]:
    move, has = change.move, change.has

    def in_view(card: int) -> bool:
        """It came nearer, and the chips over the limit can be returned from those that it has no use for."""
        spare = sum(max(0, has.chips[gem] - position.price(has, card)[gem]) for gem in GEMS)
        nearer = isinstance(move, Return) or chips_short(has, card) < chips_short(change.had, card)
        return (nearer or move == Reserve(card)) and spare >= legality.excess(change.after)

    if not (cards := list(filter(in_view, cards_in_reach(change.after)))):
        return
    card = max(cards, key=lambda card: 2 * CARDS[card].points - 3 * chips_short(has, card))
    if not (short := chips_short(has, card)):
        yield Reason("affords", _("Then you can afford {card}.").format(card=card_text(card)), card)
    text = ngettext(
        "Then you are {count} chip short of {card}.", "Then you are {count} chips short of {card}.", short
    )
    yield Reason("nears-card", text.format(count=short, card=card_text(card)), card, short)


def _rest(change: _Change) -> Iterator[Reason]:
    if isinstance(change.move, Reserve | ReserveTop):
        yield Reason("keeps-card", _("This keeps a card for you alone."))
    if isinstance(change.move, Take | Extra):
        yield Reason("stock", _("These chips may pay for cards that turn up later."))
    yield Reason("limit", _("This brings you down to the chip limit."))
