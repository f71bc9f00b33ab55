"""Each fact that a hint gives in a module is checked by playing the move in the engine."""

import re
from pathlib import Path

from game.bots.coach import module_hints
from game.engine import rules
from game.engine.market import legality, position, turns
from game.engine.market.modules import cities
from game.engine.moves import Buy
from tests.bots.games import positions


def turn_finished(state, move):
    after = rules.apply(state, move)[0]
    while after.pending not in ("act", "over"):
        after = rules.apply(after, rules.legal_moves(after)[-1])[0]
    return after


def is_true(kind, card, number, state, move):
    had, has = state.seats[state.turn], turn_finished(state, move).seats[state.turn]
    moved = turns.perform(state, move, [])
    towers = moved.seats[state.turn].tokens.count(card)
    others = [n for n in range(state.players) if n != state.turn]

    def could_buy(position, seat):
        return card in legality.affordable_cards(position._replace(turn=seat, pending="act"))

    def nears_a_city():
        return any(number == cities.cards_short(has, n) < cities.cards_short(had, n) for n in state.cities)

    return {
        "any-city": lambda: has.tokens and has.points == had.points,
        "city-bonuses": lambda: nears_a_city() and (not has.tokens),
        "nears-city": nears_a_city,
        "opens-post": lambda: len(has.tokens) > len(had.tokens),
        "conquers": lambda: had.tokens == (card,) * 3 and card in has.cards,
        "declines": lambda: moved.seats == state.seats,
        "stops-conquest": lambda: any(state.seats[n].tokens == (card,) * 3 for n in others),
        "frees-card": lambda: all(card not in seat.tokens for seat in moved.seats),
        "delays-conquest": lambda: any(card in moved.seats[n].tokens for n in others),
        "readies-conquest": lambda: towers == 3,
        "second-tower": lambda: towers == 2,
        "bars-rival": lambda: any(could_buy(state, n) and not could_buy(moved, n) for n in others),
        "guards-card": lambda: towers and not any(could_buy(moved, n) for n in others),
    }[kind]()


def test_every_kind_of_fact_is_true_whenever_it_is_given():
    games = [("normal easy", "cities"), ("easy easy normal", "posts"), ("normal easy", "strongholds")]
    states = [state for levels, module in games for state in positions("classic", levels, module=module)]
    rich = states[0].seats[0]._replace(bonuses=(6,) * 5, points=17)
    states.append(position.with_seat(states[0], 0, rich)._replace(pending="city"))
    asked = next(state for state in states if state.pending == "stronghold")
    besieged = asked.seats[1 - asked.turn]._replace(tokens=(asked.slots[0],) * 3)
    states.append(position.with_seat(asked, 1 - asked.turn, besieged))
    given = set()
    for state in states:
        for move in rules.legal_moves(state):
            fact = next(module_hints.facts(position.view(state, state.turn), move), None)
            if fact and not (isinstance(move, Buy) and move.payment):
                kind, text, card, number, _noble = fact
                assert is_true(kind, card, number, state, move), (fact, move, state)
                assert len(text) <= 110 and (not number or str(number) in text)
                given.add(kind)
    source = Path(module_hints.__file__).read_text(encoding="utf-8")
    assert given == set(re.findall(r'Reason\(\s*"([a-z-]+)"', source))
