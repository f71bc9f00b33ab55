"""What follows from one action and not from another, in the courses of play that the search expects."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from operator import sub
from typing import NamedTuple

from game.bots.coach.reasons import Reason, threats
from game.bots.plans import finishes
from game.engine import events as ev
from game.engine.box import CARDS, GEMS, NO_CHIPS
from game.engine.market import position, turns
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move, Reserve
from game.i18n import _, ngettext
from game.words.pieces import card_text, gem_name, points_text

TURNS = 5  # The mover's in a course, the one that is judged included.
_WIN, _NOBLE, _POST = -4, -5, -6  # The prizes that are no card, shown or hidden.
_STAKES, _NEVER = {_WIN: 40, _NOBLE: 6, _POST: 3}, 99


class Course(NamedTuple):
    """`moves` are legal from `start`, which has a guess for each card that the mover could not see."""

    start: MarketState
    moves: tuple[Move, ...]


Pair = tuple[Course, Course]  # After the better action and after the worse, in one shuffle.


class _Outcome:
    """`won` has the turns that a seat took to a prize, and `gains` the points and cards of its side."""

    def __init__(self, course: Course, friends: range) -> None:
        self.won, self.nobles = dict[tuple[int, int], int](), dict[int, int]()
        self.bank = turns.perform(course.start, course.moves[0], []).bank
        state, begun = course.start, Counter[int]()
        for number, move in enumerate(course.moves):
            begun[mover := state.turn] += bool(number) and state.pending == "act"
            state, events = turns.apply(state, move)
            for event in events:
                match event:
                    case ev.GuildLooked(seat, again=False):
                        begun[seat] += 1
                    case ev.Bought(seat, card):
                        self.won[seat, card] = begun[seat]
                    case ev.NobleVisited(seat, noble):
                        self.won.setdefault((seat, _NOBLE), begun[seat])
                        self.nobles.setdefault(seat, noble)
                    case ev.PostGained(seat):
                        self.won.setdefault((seat, _POST), begun[seat])
                    case ev.GameOver((seat,)):
                        self.won[seat, _WIN] = begun[seat]
                    case ev.GameOver() if state.has_guild:
                        self.won[course.start.turn, _WIN] = begun[mover]
        self.turns, ours = begun[course.start.turn], [state.seats[seat] for seat in friends]
        sides = (ours if number in friends else [seat] for number, seat in enumerate(state.seats))
        self.gains = [(sum(s.points for s in side), sum(len(s.cards) for s in side)) for side in sides]


def consequence(view: MarketState, pairs: Sequence[Pair], names: Sequence[str]) -> tuple[Reason, Pair]:
    """The weightiest that is certain, or that most pairs show; and a pair that shows it."""
    better, worse = (course.moves[0] for course in pairs[0])
    if finishes(view, better) and not finishes(view, worse):
        return Reason("reaches", _("It reaches the target at once; the other move does not.")), pairs[0]
    shown = defaultdict[object, list[tuple[float, Reason, Pair]]](list)
    for pair in pairs:
        for weight, subject, reason in _contrasts(view, pair, names):
            shown[subject].append((weight, reason, pair))
    middle = len(pairs) // 2  # That one is quoted, so that most pairs show as much or more.
    claims = [sorted(found, key=lambda one: -one[0])[middle] for found in shown.values() if found[middle:]]
    for threat in threats(view, better, names, worse):
        stake = _stake(_WIN) if "wins" in threat.kind else _stake(threat.card or 0) / (1 + 2 * threat.number)
        text = f"{threat.text} {_('The other move leaves it there.')}"
        claims.append((stake + 0.5 * (not threat.number), threat._replace(text=text), pairs[0]))
    vague = Reason("none", _("The gain is spread over many turns: watch both moves played on."))
    return max(claims, key=lambda claim: claim[0], default=(0, vague, pairs[0]))[1:]


def _stake(prize: int) -> float:
    return _STAKES.get(prize) or 1.5 + CARDS[prize].points


def _contrasts(view: MarketState, pair: Pair, names: Sequence[str]) -> Iterator[tuple[float, object, Reason]]:
    """Each with its weight and subject. A prize counts only if the other course has nothing to match it."""
    friends = range(view.players) if view.has_guild else range(view.turn, view.turn + 1)
    good, bad = (_Outcome(course, friends) for course in pair)
    seen = {*_STAKES, *view.slots, *(card for seat in view.seats for card in seat.reserved)}
    for seat, name in enumerate(names):
        has, lacks = (good, bad) if (friend := seat in friends) else (bad, good)
        points, cards = map(sub, has.gains[seat], lacks.gains[seat])
        ahead = (points, cards) > (0, 0)
        for (owner, prize), soon in has.won.items():
            later, card = lacks.won.get((seat, prize), _NEVER), prize if prize > 0 else None
            news = later > soon and (soon or not card)  # That a purchase brings its card is none.
            if owner == seat and prize in seen and news and (ahead or prize == _WIN):
                needs = position.shortfall(view.seats[seat], card) if card and not friend else NO_CHIPS
                gem = next((gem for gem in GEMS if needs[gem] and bad.bank[gem] > good.bank[gem] == 0), None)
                text = _sentence(friend, name, prize, soon, gem, pair[0].moves[0])
                weight = _stake(prize) * (1 if later == _NEVER else 0.5) * 0.9**soon + (gem is not None)
                noble = has.nobles[seat] if prize == _NOBLE else None
                yield weight, (seat, prize), Reason("prize", text, card, soon, noble)
        if ahead and good.turns == bad.turns and (not friend or seat == view.turn):
            ours = _("Over {turns} turns, it should bring {amount} more than the other move.")
            theirs = _("{name} should get {amount} more over {turns} turns after the other move.")
            more = ngettext("{count} card", "{count} cards", cards).format(count=cards)
            more = points_text(points) if points else more
            text = (ours if friend else theirs).format(name=name, amount=more, turns=TURNS)
            yield 0.4 * (points or cards), (seat, "points" if points else "cards"), Reason("tally", text)


def _sentence(friend: bool, name: str, prize: int, turns: int, last_gem: int | None, better: Move) -> str:
    """A friend gets the prize by the better move, a rival by the worse. "Should" marks it as uncertain."""
    when = ngettext("next turn", "within {count} turns", turns).format(count=turns) if turns else _("at once")
    if prize == _WIN and friend:
        text = _("It should win the game {when}; the other move, not so soon.")
    elif prize == _WIN:
        text = _("{name} should win {when} after the other move; this move holds out longer.")
    elif friend:
        text = _("{name} should get {prize} {when}; after the other move, not so soon.")
    elif last_gem is None:
        text = _("{name} should get {prize} {when} after the other move; this move prevents that.")
    else:
        text = _("{name} needs the last {gem} chips for {prize}, and otherwise should get it {when}.")
    thing = card_text(prize) if prize > 0 else _("a noble") if prize == _NOBLE else _("a trading post")
    thing = _("this card") if better in (Buy(prize), Reserve(prize)) else thing
    return text.format(name=name, prize=thing, when=when, gem=gem_name(last_gem or 0))
