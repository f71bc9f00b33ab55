"""One player's whole game in two or three sentences: the habits that cost something, beside good play."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, cast

from game.bots.coach.findings import Diagnosis, Habit
from game.bots.coach.habits import HABITS, LATE_ROUNDS, Traces, played_turns
from game.bots.coach.wording import decimal, decimal_points
from game.engine.history import Game
from game.engine.market.position import MarketState
from game.i18n import N_, _, ngettext
from game.words.pieces import listed

_SENTENCES = 3
_TURNS_NAMED = 3


class _Bar(NamedTuple):
    """A habit is told from so many times, or chips, and from this cost. Good play seldom reaches both.

    What good play also does now and then is a habit only from this `share` of the occasions.
    """

    times: int
    cost: float
    share: Fraction = Fraction(0)

    def is_reached(self, traces: Traces, cost: float) -> bool:
        return traces.times >= self.times and traces.times >= self.share * traces.out_of and cost >= self.cost


_BARS = {
    "idle-chips": _Bar(9, 2.0),
    "idle-reserves": _Bar(2, 0.5, Fraction(2, 3)),
    "late-cheap-cards": _Bar(2, 1.5),
    "missed-noble": _Bar(1, 1.0),
    "fed-guild": _Bar(1, 0.5, Fraction(2, 3)),
    "shared-aims": _Bar(1, 1.0),
}
_ADVICE = {
    "idle-chips": N_(
        "Next time, take chips for one card that you have chosen, and buy or reserve when you hold eight."
    ),
    "idle-reserves": N_(
        "Next time, reserve a card that you can pay for soon, or one that a rival is about to buy."
    ),
    "late-cheap-cards": N_(
        "Next time, once the game is half over, buy a card without points only for a noble or a big card."
    ),
    "missed-noble": N_(
        "Next time, look at the nobles before each turn: one more bonus may be worth 3 points."
    ),
    "fed-guild": N_(
        "Next time, see what the Guild lacks for its next card before you pay chips back or leave them."
    ),
    "shared-aims": N_("Next time, agree with your partner who saves for which card."),
}
GOOD_IDLE_CHIPS = 6
"""What `expert` leaves in an average game. docs/coach.md has this count, and those behind the sentences."""


def diagnose(game: Game, seat: int, costs: Mapping[int, float], luck: float, name: str) -> Diagnosis:
    """`costs` has each of the seat's own turns, by index."""
    if not costs:
        return Diagnosis(_("{name} made no move without help.").format(name=name), ())
    habits = sorted(_habits(game, seat, costs, name), key=lambda habit: -habit.cost)[:_SENTENCES]
    if len(habits) == _SENTENCES:
        return Diagnosis("", tuple(habits))
    chosen = ngettext(
        "{name}'s choices cost {cost} in {count} turn without help",
        "{name}'s choices cost {cost} in {count} turns without help",
        len(costs),
    ).format(name=name, cost=decimal_points(sum(costs.values())), count=len(costs))
    text = (
        _("{choices}, and the luck of the cards gave {luck}.")
        if luck >= 0
        else _("{choices}, and the luck of the cards took {luck}.")
    )
    summary = text.format(choices=chosen, luck=decimal(abs(luck)))
    if not habits:
        nothing = _("No habit cost enough to be worth changing.")
        summary = f"{summary} {nothing}"
    return Diagnosis(summary, tuple(habits))


def _habits(game: Game, seat: int, costs: Mapping[int, float], name: str) -> list[Habit]:
    turns = played_turns(game)
    found = []
    for kind, trace in HABITS.items():
        traces = trace(turns, seat)
        own = sorted((index for index in traces.turns if costs.get(index)), key=lambda index: -costs[index])
        cost = sum(costs[index] for index in own)
        if _BARS[kind].is_reached(traces, cost):
            worst = tuple(sorted(own[:_TURNS_NAMED]))
            rounds = [cast("MarketState", game.states[index]).round for index in worst]
            text = habit_text(kind, traces, name, cost, rounds)
            found.append(Habit(kind, traces.times, worst, cost, text, _(_ADVICE[kind])))
    return found


def habit_text(kind: str, traces: Traces, name: str, cost: float, rounds: Sequence[int]) -> str:
    text = ngettext(
        "{habit}; that cost {cost}, in round {rounds}.",
        "{habit}; that cost {cost}, most of all in rounds {rounds}.",
        len(rounds),
    )
    return text.format(
        habit=_told(kind, traces, name), cost=decimal_points(cost), rounds=listed(map(str, rounds))
    )


def _told(kind: str, traces: Traces, name: str) -> str:
    count = traces.times
    texts = {
        "idle-chips": _(
            "{name} took {count} chips that went back or were never spent, "
            "where good play wastes about {good}"
        ),
        "idle-reserves": _(
            "{name} bought {bought} of {out_of} reserved cards, where good play buys two in three"
        ),
        "late-cheap-cards": _(
            "{name} bought {count} cards without points in the last {late} rounds, "
            "where good play seldom buys more than one"
        ),
        "missed-noble": _(
            "{name} missed a noble by one card that was affordable, which good play seldom passes up"
        ),
        "fed-guild": _feeding_text(count),
        "shared-aims": ngettext(
            "{name} saved for a card that a partner then took, where good partners aim at different cards",
            "{name} saved for {count} cards that a partner then took, "
            "where good partners aim at different cards",
            count,
        ),
    }
    return texts[kind].format(
        name=name,
        count=count,
        bought=traces.out_of - count,
        out_of=traces.out_of,
        good=GOOD_IDLE_CHIPS,
        late=LATE_ROUNDS,
    )


def _feeding_text(count: int) -> str:
    if count == 1:
        return _(
            "{name} left the Guild a chip for one of the cards that it was closest to buying, "
            "which another move would have kept from it"
        )
    return _(
        "{name} left the Guild chips for the cards that it was closest to buying, "
        "on {count} of {out_of} turns on which a move could have kept one from it"
    )
