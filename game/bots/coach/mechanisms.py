"""Why one move beats another: what it does on the table now, and what comes of that when both are played on.

A reason is two sentences. The first is certain from the position, and the second is true of the two courses.
"""

from collections.abc import Iterator, Sequence
from operator import sub
from typing import NamedTuple

from game.bots.coach.reasons import Reason
from game.bots.coach.unfolding import MOST_TURNS, Prize, Unfolding, side_of
from game.bots.plans import finishes
from game.engine.box import CARDS, GEMS, GOLD, Chips
from game.engine.market import legality, position
from game.engine.market.modules import cities, posts
from game.engine.market.position import MarketState, Seat, chips_short
from game.engine.moves import Buy, Move, Reserve, ReserveTop, Take
from game.i18n import _, ngettext
from game.words.pieces import card_text, chips_text, gem_name, points_text

_FEWEST_TURNS = 4
_LATEST = 4  # Turns. What comes later owes too little to this move.
_STAKES = {"noble": 5.0, "post": 3.0, "city": 12.0}
_WIN_STAKE = 20
_WASTE_STAKE = 1.6  # More than a small card that is only put off, some turns from now.
_BIG = 3  # The stake of a card with 2 points.
_NEAR = 4  # Chips short: two turns, or one of the Guild's.


class Explanation(NamedTuple):
    reason: Reason
    courses: tuple[tuple[Move, ...], tuple[Move, ...]]


_Claim = tuple[float, Reason]


def explain_gap(
    start: MarketState, better: Sequence[Move], worse: Sequence[Move], names: Sequence[str]
) -> Explanation | None:
    """The weightiest reason, with the courses cut to the turns that show it. There may be none."""
    for length in range(MOST_TURNS, _FEWEST_TURNS - 1, -1):
        good, bad = Unfolding(start, better, length), Unfolding(start, worse, length)
        if claims := list(_Contrast(start, good, bad, length, names).claims()):
            _weight, reason = max(claims, key=lambda claim: claim[0])
            return Explanation(reason, (tuple(good.moves), tuple(bad.moves)))
    return None


class _Contrast:
    def __init__(
        self, start: MarketState, good: Unfolding, bad: Unfolding, length: int, names: Sequence[str]
    ) -> None:
        self.start = start
        self.good = good
        self.bad = bad
        self.length = length
        self.names = names
        self.mover = start.turn
        self.had = start.seats[start.turn]

    def claims(self) -> Iterator[_Claim]:
        good = self.good
        bad = self.bad
        mover = self.mover
        if finishes(self.start, good.first) and not finishes(self.start, bad.first):
            text = _("This card reaches the goal at once, and the weaker move does not.")
            yield 2 * _WIN_STAKE, Reason("reaches", text)
        if good.standing(mover) <= bad.standing(mover):
            return
        unused = isinstance(good.first, Reserve) and good.first.card not in good.end.seats[mover].cards
        for weight, reason in (*self._denials(), *self._gains(), *self._waste()):
            if not unused or reason.kind == "block":
                yield weight, reason

    def _is_sooner(self, soon: int, later: int | None, course: Unfolding) -> bool:
        """What comes in the last turn shown proves nothing: the other course may get it a turn later."""
        if later is not None:
            return soon < later and soon <= _LATEST
        return soon <= _LATEST and (soon < self.length - 1 or course.end.over)

    def _gains(self) -> Iterator[_Claim]:
        """What the mover's side gets by the better move, and later or never by the worse."""
        for (seat, prize), soon in self.good.won.items():
            later = self.bad.won.get((seat, prize))
            if seat not in side_of(self.start, self.mover) or not self._is_sooner(soon, later, self.good):
                continue
            cause = (
                self._own_cause(prize)
                if seat == self.mover
                else self._supply(seat, prize, self.bad, self.good)
            )
            if cause and (stake := _stake(prize)):
                weight = stake * 0.85**soon * (1 if later is None else 0.7)
                text = _joined(cause, self._friends_course(seat, prize, soon, later))
                yield weight, _about("gain", text, prize, soon)

    def _denials(self) -> Iterator[_Claim]:
        """What a rival gets after the worse move, and later or never after the better."""
        for (seat, prize), soon in self.bad.won.items():
            later = self.good.won.get((seat, prize))
            if seat in side_of(self.start, self.mover) or not self._is_sooner(soon, later, self.bad):
                continue
            cause = self._threat(seat, prize) or self._supply(seat, prize, self.good, self.bad)
            wins = self.bad.end.winners == (seat,) and seat not in self.good.end.winners
            decisive = wins and soon == max(when for (by, _), when in self.bad.won.items() if by == seat)
            if cause and (stake := _stake(prize) + _WIN_STAKE * decisive):
                if decisive:
                    course = _("After the weaker move, {name} buys it {when}, and wins.")
                elif later is None:
                    course = _(
                        "With good play, {name} buys it {when} after the weaker move; "
                        "the better move prevents that."
                    )
                else:
                    course = _(
                        "With good play, {name} buys it {when} after the weaker move; "
                        "the better move delays that."
                    )
                # A reserve that is never bought has a use only if it stops a big purchase that is due.
                blocks = self.good.first == Reserve(prize.id) and (decisive or (soon == 1 and stake >= _BIG))
                cause = _("{threat} Reserving it blocks that.").format(threat=cause) if blocks else cause
                text = _joined(cause, course.format(name=self.names[seat], when=_when(soon)))
                weight = stake * 0.85**soon * (1.2 if later is None else 0.7)
                yield weight, _about("block" if blocks else "denial", text, prize, soon)

    def _waste(self) -> Iterator[_Claim]:
        """What the worse move throws away, or the better one saves, where that ends in more points."""
        more = self.good.points(self.mover) - self.bad.points(self.mover)
        if more > 0 and (cause := self._thrown_away() or self._discounts()):
            course = _("In the turns shown alone, the better move scores {points} more.")
            text = _joined(cause, course.format(points=points_text(more)))
            yield _WASTE_STAKE, Reason("waste", text, number=more)

    def _thrown_away(self) -> str:
        worse = self.bad.first
        holds = self.bad.holds
        over = legality.excess(self.bad.moved)
        if isinstance(worse, Take) and over > legality.excess(self.good.moved):
            text = ngettext(
                "The weaker move takes {count} chip that there is no room for.",
                "The weaker move takes {count} chips that there is no room for.",
                over,
            )
            return text.format(count=over)
        if (
            isinstance(worse, Take)
            and isinstance(self.good.first, Take)
            and not legality.excess(self.good.moved)
        ):
            fewer = (sum(worse.chips), sum(self.good.first.chips)) == (2, 3)
            return (
                _("The weaker move takes only two chips, where the better one takes three.") if fewer else ""
            )
        if isinstance(worse, ReserveTop):
            return _("The weaker move fills a place in the hand with a card that nobody has seen.")
        if isinstance(worse, Reserve) and (self.mover, Prize("card", worse.card)) not in self.bad.won:
            short = chips_short(holds, worse.card)
            text = _("The weaker move reserves a card that is {count} chips away, and stays unbought.")
            return text.format(count=short) if short > 2 else ""
        if (
            isinstance(worse, Buy)
            and holds.points == self.had.points
            and (self.had.points or holds.chips[GOLD] < self.had.chips[GOLD])
        ):
            payment = position.usual_payment(self.had, worse.card)
            if payment[GOLD]:
                text = _("The weaker move spends {count} gold on a card without points.")
                return text.format(count=payment[GOLD])
            paid = sum(payment)
            text = _("The weaker move spends a turn and {count} chips on a card without points.")
            return text.format(count=paid) if paid > 1 else ""
        return ""

    def _discounts(self) -> str:
        """The bonus of the better move's card pays for part of several later purchases."""
        better = self.good.first
        worse = self.bad.first
        if not isinstance(better, Buy):
            return ""
        gem = CARDS[better.card].bonus
        if isinstance(worse, Buy) and CARDS[worse.card].bonus == gem:
            return ""
        owned = self.had.bonuses[gem]
        helped = 0
        for card in self.good.end.seats[self.mover].cards[len(self.had.cards) + 1 :]:
            helped += CARDS[card].cost[gem] > owned
            owned += CARDS[card].bonus == gem
        text = _("This card's {gem} bonus saves a chip on each of {count} later purchases.")
        return text.format(gem=gem_name(gem), count=helped) if helped > 1 else ""

    def _own_cause(self, prize: Prize) -> str:
        better = self.good.first
        worse = self.bad.first
        if prize.kind != "card":
            return self._bonus_cause(prize)
        card = prize.id
        has = self.good.holds
        other = self.bad.holds
        nearer = chips_short(has, card) < chips_short(other, card)
        if better == Buy(card):
            return self._delay_cause(card)
        if worse == Buy(card):
            return ""
        if better == Reserve(card) and self._taken_by_rival(prize):
            return _("The better move keeps {card} safe.").format(card=card_text(card))
        if better == Reserve(card) and has.chips[GOLD] > self.had.chips[GOLD] and nearer:
            return _("The better move reserves {card}, and brings a gold towards it.").format(
                card=card_text(card)
            )
        if worse == Reserve(card) or not nearer:
            return ""
        lacked, lacks, would_lack = (position.shortfall(seat, card) for seat in (self.had, has, other))
        if isinstance(worse, Buy) and any(spent := _rise(tuple(map(max, lacked, lacks)), would_lack)):
            text = _("The weaker move spends {chips}, which {card} needs.")
            return text.format(chips=chips_text(spent), card=card_text(card))
        if isinstance(better, Take):
            brought = tuple(map(min, _rise(lacks, lacked), _rise(lacks, would_lack), better.chips))
            text = _("The better move takes {chips}, which {card} needs.")
            return text.format(chips=chips_text(brought), card=card_text(card)) if any(brought) else ""
        if isinstance(better, Reserve) and has.chips[GOLD] > max(self.had.chips[GOLD], other.chips[GOLD]):
            return _("The better move brings a gold, which helps to pay for {card}.").format(
                card=card_text(card)
            )
        if isinstance(better, Buy) and lacks[gem := CARDS[better.card].bonus] < would_lack[gem]:
            text = _("This card's {gem} bonus makes {card} cheaper.")
            cheaper = position.price(has, card)[gem] < position.price(other, card)[gem]
            return text.format(gem=gem_name(gem), card=card_text(card)) if cheaper else ""
        return ""

    def _delay_cause(self, card: int) -> str:
        """Of a card that the better move buys now."""
        if isinstance(self.bad.first, Buy) and (short := chips_short(self.bad.holds, card)):
            text = ngettext(
                "This card is affordable now, and the weaker move leaves it {count} chip out of reach.",
                "This card is affordable now, and the weaker move leaves it {count} chips out of reach.",
                short,
            )
            return text.format(count=short)
        return ""

    def _bonus_cause(self, prize: Prize) -> str:
        """A noble, a post or a city comes nearer by the better move's bonus, and not by the worse's."""
        better = self.good.first
        has, other = (_cards_short(course.moved.seats[self.mover], prize) for course in (self.good, self.bad))
        if not isinstance(better, Buy) or has >= other:
            return ""
        texts = {
            "noble": _("A noble needs this card's {gem} bonus."),
            "post": _("A trading post needs this card's {gem} bonus."),
            "city": _("A city needs this card's {gem} bonus."),
        }
        return texts[prize.kind].format(gem=gem_name(CARDS[better.card].bonus))

    def _taken_by_rival(self, prize: Prize) -> list[int]:
        """The seat of another side that buys or reserves it after the worse move, if one does."""
        takers = [seat for seat, won in self.bad.won if won == prize]
        takers += [seat for seat, card in self.bad.reserved if Prize("card", card) == prize]
        return [seat for seat in takers if seat not in side_of(self.start, self.mover)][:1]

    def _threat(self, seat: int, prize: Prize) -> str:
        """The better move takes a card off the table that this rival is about to get."""
        card = prize.id
        if prize.kind != "card" or card not in self.start.slots or card in self.good.moved.slots:
            return ""
        short = chips_short(self.start.seats[seat], card)
        near = ngettext(
            "{name} is {count} chip short of this card.", "{name} is {count} chips short of this card.", short
        )
        text = near if short else _("{name} can afford this card.")
        return text.format(name=self.names[seat], count=short) if short <= _NEAR else ""

    def _supply(self, seat: int, prize: Prize, scarce: Unfolding, plenty: Unfolding) -> str:
        """After the first move of `scarce`, the bank lacks chips that another seat needs for the card."""
        if prize.kind != "card" or any(
            course.first in (Buy(prize.id), Reserve(prize.id)) for course in (scarce, plenty)
        ):
            return ""
        needs = position.shortfall(self.start.seats[seat], prize.id)
        few = scarce.bank
        many = plenty.bank
        for gem in GEMS:
            if few[gem] < min(many[gem], needs[gem]):
                taken = few[gem] < self.start.bank[gem]
                if taken and scarce is self.bad:
                    text = _("The weaker move leaves too few {gem} chips for {name} to pay for {card}.")
                elif taken:
                    text = _("The better move leaves too few {gem} chips for {name} to pay for {card}.")
                elif scarce is self.good:
                    text = _("The weaker move puts {gem} chips back, which {name} needs for {card}.")
                else:
                    text = _("The better move puts {gem} chips back, which {name} needs for {card}.")
                return text.format(gem=gem_name(gem), name=self.names[seat], card=card_text(prize.id))
        return ""

    def _friends_course(self, seat: int, prize: Prize, soon: int, later: int | None) -> str:
        rival = self._taken_by_rival(prize) if prize.kind in ("card", "noble") else []
        if rival:
            text = _("With good play, {name} gets {prize} {when}; after the weaker move, {rival} does.")
        elif later is None and self.bad.end.over:
            text = _(
                "With good play, {name} gets {prize} {when}; after the weaker move, the game ends first."
            )
        elif later is None:
            text = _("With good play, {name} gets {prize} {when}; after the weaker move, not even {later}.")
        else:
            text = _("With good play, {name} gets {prize} {when}; after the weaker move, only {later}.")
        prizes = {
            "card": _("that card"),
            "noble": _("the noble"),
            "post": _("the post"),
            "city": _("the city"),
        }
        return text.format(
            prize=prizes[prize.kind],
            name=self.names[seat],
            when=_when(soon),
            later=_when(self.bad.turns_of(seat) if later is None else later),
            rival=self.names[rival[0]] if rival else "",
        )


def _cards_short(seat: Seat, prize: Prize) -> int:
    short = {"noble": position.cards_short, "post": posts.cards_short, "city": cities.cards_short}
    return short[prize.kind](seat, prize.id)


def _stake(prize: Prize) -> float:
    """A card without points is a means, and no consequence worth a lesson."""
    if prize.kind != "card":
        return _STAKES[prize.kind]
    return CARDS[prize.id].points and 1.0 + CARDS[prize.id].points


def _rise(low: Chips, high: Chips) -> Chips:
    return tuple(max(0, rise) for rise in map(sub, high, low))


def _about(kind: str, text: str, prize: Prize, turns: int) -> Reason:
    card, noble = (prize.id if prize.kind == wanted else None for wanted in ("card", "noble"))
    return Reason(kind, text, card, turns, noble)


def _when(turns: int) -> str:
    return ngettext("next turn", "in {count} turns", turns).format(count=turns) if turns else _("at once")


def _joined(cause: str, course: str) -> str:
    return f"{cause} {course}"
