"""Why a move is good, in one sentence that is true of the position.

Each finder below looks for one kind of fact. The first fact found, in order of weight, is the reason.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.bots import module_reasons
from game.bots.plans import cards_in_reach, finishes, owning, rivals, rivals_short
from game.engine.box import CARDS, GEMS, GOLD, is_hidden
from game.engine.market import legality, position, turns
from game.engine.market.forecast import Forecast, forecast
from game.engine.market.position import MarketState, Seat, cards_short, chips_short
from game.engine.moves import Buy, ChooseNoble, Extra, Move, Pass, Reserve, ReserveTop, Return, Take
from game.i18n import _, ngettext
from game.words.pieces import card_text, gem_name

_NOBLE_NEAR = 4  # Cards short.
_CARD_NEAR = 4  # Chips short.
_RIVAL_NEAR = 2  # Chips short.
_GUILD_UNDER_WAY = 3  # Points. From here on its cards matter more than its gold.


class Reason(NamedTuple):
    """`text` is for the player. `kind` names the claim, which is about `card` and states `number`."""

    kind: str
    text: str
    card: int | None = None
    number: int = 0


class _Change(NamedTuple):
    """A move, the view before it and after its pieces have moved, and the mover's seat in both."""

    move: Move
    before: MarketState
    after: MarketState
    had: Seat
    has: Seat


def explain(view: MarketState, move: Move) -> Reason:
    """The weightiest thing to be said for a legal move of the seat on turn."""
    after = turns.perform(view, move, [])
    change = _Change(move, view, after, view.seats[view.turn], after.seats[view.turn])
    return next(reason for finder in _FINDERS for reason in finder(change))


def _forced(change: _Change) -> Iterator[Reason]:
    if isinstance(change.move, Pass):
        yield Reason("forced", _("No other move is legal."))


def _noble_choice(change: _Change) -> Iterator[Reason]:
    if not isinstance(change.move, ChooseNoble):
        return
    view, noble = change.before, change.move.noble
    others = [other for other in position.willing_nobles(view, change.had) if other != noble]
    if all(rivals_short(view, noble) < rivals_short(view, other) for other in others):
        yield Reason("contested-noble", _("A rival is nearer to this noble; the others can come later."))
    yield Reason("any-noble", _("They all score the same, and another can come on a later turn."))


def _module(change: _Change) -> Iterator[Reason]:
    if change.before.options.module != "none":
        yield from (Reason(*fact) for fact in module_reasons.facts(change.before, change.move))


def _finish(change: _Change) -> Iterator[Reason]:
    if not isinstance(change.move, Buy):
        return
    view, card = change.before, change.move.card
    if finishes(view, change.move):
        if view.has_guild:
            yield Reason("wins", _("This wins the game."), card)
        total = owning(view, card).points
        text = ngettext(
            "This takes you to {count} point, so this round is the last.",
            "This takes you to {count} points, so this round is the last.",
            total,
        )
        yield Reason("last-round", text.format(count=total), card, total)
    if position.willing_nobles(view, change.has) and not position.willing_nobles(view, change.had):
        yield Reason("brings-noble", _("This card brings you a noble."), card)


def _denial(change: _Change) -> Iterator[Reason]:
    view, move = change.before, change.move
    if not isinstance(move, Buy | Reserve) or move.card not in view.slots:
        return
    if move.card in change.had.tokens and view.options.module == "strongholds":
        return  # No rival could have had it.
    card, points = move.card, CARDS[move.card].points
    plan = forecast(view) if view.has_guild else None
    if plan and plan.burn and plan.burn.card == card:
        yield Reason("guild-would-burn", _("The Guild would burn this card."), card)
    if plan and card in (plan.card, plan.second and plan.second.card):
        if plan.wins:
            yield Reason("guild-would-win", _("The Guild would buy this and win."), card)
        if points:
            text = ngettext(
                "The Guild would buy this for {count} point.",
                "The Guild would buy this for {count} points.",
                points,
            )
            yield Reason("guild-would-buy", text.format(count=points), card, points)
        yield Reason(
            "guild-would-buy", _("The Guild would buy this, and its later cards would cost less."), card
        )
    if not view.has_guild and points > 1 and any(position.can_afford(rival, card) for rival in rivals(view)):
        text = ngettext(
            "A rival can afford this card, and it is worth {count} point.",
            "A rival can afford this card, and it is worth {count} points.",
            points,
        )
        yield Reason("rival-can-buy", text.format(count=points), card, points)
    short = min(chips_short(rival, card) for rival in rivals(view))
    if (
        not plan
        and isinstance(move, Reserve)
        and points > 1
        and short <= _RIVAL_NEAR
        and short < chips_short(change.has, card)
    ):
        text = ngettext(
            "A rival is only {count} chip short of this card.",
            "A rival is only {count} chips short of this card.",
            short,
        )
        yield Reason("rival-near", text.format(count=short), card, short)


def _does_nothing(plan: Forecast) -> bool:
    return plan.card is None and not any(plan.chips)


def _can_be_frozen(view: MarketState) -> bool:
    """Whether keeping the gold from the Guild is a plan: otherwise it takes gems in its place."""
    return view.has_guild and view.options.no_gold == "nothing"


def _starving(change: _Change) -> Iterator[Reason]:
    view = change.before
    # With chips still to be returned, the bank that the Guild will see is not known yet.
    if not view.has_guild or view.pending != "act" or legality.excess(change.after):
        return
    was, now = forecast(view), forecast(view, [change.move])
    if _does_nothing(now) and not _does_nothing(was):
        yield Reason("guild-stuck", _("This leaves the Guild nothing to take, and no card in sight to buy."))
    if was.sweeps and now.sweeps and now.chips[GOLD] < was.chips[GOLD]:
        yield Reason("gold-before-sweep", _("The Guild would take all the gold; this gets you one first."))
    if was.card is None and now.card is None and not was.sweeps and sum(now.chips) < sum(was.chips):
        yield Reason("starves", _("This empties a stack, so the Guild would get fewer chips."))


def _purchase(change: _Change) -> Iterator[Reason]:
    if not isinstance(change.move, Buy):
        return
    view, card = change.before, CARDS[change.move.card]
    spent, gem = sum(change.had.chips) - sum(change.has.chips), gem_name(card.bonus)
    scores = ngettext("This scores {count} point.", "This scores {count} points.", card.points)
    if card.points > 1:
        if not spent:
            yield Reason("free", _("This card scores, and your bonuses pay for all of it."), card.id)
        yield Reason("scores", scores.format(count=card.points), card.id, card.points)
    if (
        change.had.chips[GOLD] == change.has.chips[GOLD] > 0
        and _can_be_frozen(view)
        and _does_nothing(forecast(view))
    ):
        yield Reason(
            "keeps-gold", _("You gain a card and spend no gold, so the Guild finds none to take."), card.id
        )
    nearer = [n for n in view.nobles if 0 < cards_short(change.has, n) < cards_short(change.had, n)]
    left = min((cards_short(change.has, noble) for noble in nearer), default=None)
    if left is not None and left <= _NOBLE_NEAR:
        text = ngettext(
            "With this {gem} bonus, you are {count} card from a noble.",
            "With this {gem} bonus, you are {count} cards from a noble.",
            left,
        )
        yield Reason("nears-noble", text.format(gem=gem, count=left), card.id, left)
    if not spent:
        yield Reason("free", _("This card is free: your bonuses pay for all of it."), card.id)
    if card.points:
        yield Reason("scores", scores.format(count=card.points), card.id, card.points)
    helped = sum(position.price(change.had, other)[card.bonus] > 0 for other in cards_in_reach(change.after))
    if helped:
        text = ngettext(
            "Its {gem} bonus makes {count} card in sight cheaper for you.",
            "Its {gem} bonus makes {count} cards in sight cheaper for you.",
            helped,
        )
        yield Reason("discount", text.format(gem=gem, count=helped), card.id, helped)
    yield Reason("bonus", _("Its {gem} bonus is yours for the rest of the game.").format(gem=gem), card.id)


def _best_aim(change: _Change, cards: list[int]) -> tuple[int, int] | None:
    """The card with the best mix of points and nearness, and how many chips short of it the mover is."""
    if not cards:
        return None
    card = max(cards, key=lambda card: 2 * CARDS[card].points - 3 * chips_short(change.has, card))
    return card, chips_short(change.has, card)


def can_keep_enough(after: MarketState, card: int) -> bool:
    """Whether the chips over the limit can be returned from those that the card has no use for."""
    seat = after.seats[after.turn]
    price = position.price(seat, card)
    return sum(max(0, seat.chips[gem] - price[gem]) for gem in GEMS) >= legality.excess(after)


def _progress(change: _Change) -> Iterator[Reason]:
    move = change.move
    cards = [card for card in cards_in_reach(change.after) if can_keep_enough(change.after, card)]
    if isinstance(move, Reserve) and move.card in cards and not chips_short(change.has, move.card):
        yield Reason("secures", _("Nobody else can take it now, and you can buy it next turn."), move.card)
    takes_gold = change.has.chips[GOLD] > change.had.chips[GOLD]
    if takes_gold and _can_be_frozen(change.before) and change.before.seats[-1].points < _GUILD_UNDER_WAY:
        yield Reason(
            "gold-withheld", _("This brings a gold, and the Guild cannot sweep up gold that you hold.")
        )
    if not isinstance(move, Return):
        cards = [card for card in cards if chips_short(change.has, card) < chips_short(change.had, card)]
    if (aim := _best_aim(change, cards)) is None:
        return
    card, short = aim
    if isinstance(move, Reserve) and short and (CARDS[move.card].points or short > _CARD_NEAR):
        return
    if not short:
        text = (
            _("You can still afford {card}.")
            if isinstance(move, Return)
            else _("Then you can afford {card}.")
        )
        yield Reason("affords", text.format(card=card_text(card)), card)
    text = ngettext(
        "Then you are {count} chip short of {card}.", "Then you are {count} chips short of {card}.", short
    )
    yield Reason("nears-card", text.format(count=short, card=card_text(card)), card, short)


def _last_resort(change: _Change) -> Iterator[Reason]:
    move, gold = change.move, change.has.chips[GOLD] > change.had.chips[GOLD]
    if isinstance(move, Reserve) and (points := CARDS[move.card].points):
        if gold:
            text = _("This keeps {card} for you alone, and brings a gold.")
            yield Reason("keeps-card-and-gold", text.format(card=card_text(move.card)), move.card, points)
        text = _("This keeps {card} for you alone.")
        yield Reason("keeps-card", text.format(card=card_text(move.card)), move.card, points)
    if gold:
        yield Reason("gold", _("This brings a gold, which stands for any gem."))
    if isinstance(move, Reserve | ReserveTop):
        card = change.has.reserved[-1]
        yield Reason("keeps-card", _("This keeps a card for you alone."), None if is_hidden(card) else card)
    if isinstance(move, Take | Extra):
        yield Reason("stock", _("These chips may pay for cards that turn up later."))
    yield Reason("limit", _("This brings you down to the chip limit."))


_FINDERS: tuple[Callable[[_Change], Iterator[Reason]], ...] = (
    _forced,
    _noble_choice,
    _module,
    _finish,
    _denial,
    _starving,
    _purchase,
    _progress,
    _last_resort,
)
