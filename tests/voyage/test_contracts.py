"""Each contract against games that keep and break it, and the bots' play for them."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.art.pictures import picture_names
from game.bots.coach import hints
from game.bots.partner import intend
from game.bots.play import LEVELS, choose_move
from game.engine import CARDS, Game, apply, new_setup, view
from game.engine import events as ev
from game.engine.market import guild
from game.engine.moves import Buy, RenameCard, Reserve, ReserveTop
from game.engine.notation import parse_move
from game.rivals.rules import RIVALS
from game.voyage.contracts import CONTRACTS
from game.voyage.logbook import blank_logbook, logbooks
from game.voyage.open_sea import WEATHERS, drawn_port, fit_together, price_of
from game.voyage.ports import PORTS, WATERS, for_houses
from game.voyage.terms import Status
from tests.positions import cards_of, market, seat
from tests.voyage.sailing import FIRST, played


def recount(game):
    """Every contract's count for two Houses, worked out from the whole game in another way."""
    end, states = game.state, game.states
    houses, moves = end.seats[:2], list(zip(states, game.events, states[1:], strict=False))

    def deeds(kind):
        return [(was, e, now) for was, events, now in moves for e in events if type(e) is kind and e.seat < 2]

    bought, reserved = deeds(ev.Bought), deeds(ev.Reserved)
    scorers = [e.seat for _was, e, _now in bought if CARDS[e.card].points]
    rounds = [[CARDS[e.card].bonus for was, e, _now in bought if was.round == n] for n in range(99)]
    blind = {e.card for _was, e, _now in reserved if e.slot is None}
    top_row = sum(CARDS[e.card].tier == 3 for _was, e, _now in bought)
    nobles = len(deeds(ev.NobleVisited))
    return {
        "fair-shares": min(end.scores[:2]),
        "silent-partner": min(end.scores[:2]),
        "side-by-side": max(abs(state.scores[0] - state.scores[1]) for state in states),
        "after-you": sum(one == other for one, other in pairwise(scorers)),
        "in-step": sum(len(gems) == 2 for gems in rounds),
        "matching-pair": sum(len(gems) == 2 and gems[0] == gems[1] for gems in rounds),
        "separate-trades": len(set.intersection(*({CARDS[c].bonus for c in one.cards} for one in houses))),
        "an-audience": nobles,
        "friends-at-court": nobles,
        "open-dealing": len(reserved),
        "waste-nothing": len(deeds(ev.Returned)),
        "travel-light": max(sum(one.chips) for state in states for one in state.seats[:2]),
        "two-at-a-time": sum(2 in e.chips for _was, e, _now in deeds(ev.Took)),
        "no-rubies": max(one.chips[3] for s in states if s.pending != "return" for one in s.seats[:2]),
        "the-treasury": max(state.seats[0].chips[5] + state.seats[1].chips[5] for state in states),
        "to-the-last-chip": sum(any(e.paid) and e.paid == was.seats[e.seat].chips for was, e, _now in bought),
        "on-the-house": sum(sum(e.paid) == 0 for _was, e, _now in bought),
        "grand-designs": top_row,
        "small-change": top_row,
        "a-small-hold": max(sum(e.seat == n for _was, e, _now in bought) for n in (0, 1)),
        "full-cargo": max(len([n for n in one.bonuses if n > 1]) for one in houses),
        "specialist": max(*houses[0].bonuses, *houses[1].bonuses),
        "no-onyx": sum(CARDS[e.card].bonus == 4 for _was, e, _now in bought),
        "sealed-crates": sum(e.card in blind for _was, e, _now in bought),
        "on-the-nose": sum(end.scores[:2]),
        "under-its-nose": sum(
            guild.plan(was).slot is not None and was.slots[guild.plan(was).slot] == e.card
            for was, e, _now in bought + reserved
        ),
        "the-blockade": max(state.scores[2] for state in states),
        "a-flying-start": max(now.houses_points for was, _events, now in moves if was.round <= 12),
        "catch-the-tide": max(now.houses_points for was, _events, now in moves if was.round <= 22),
    }


def test_every_contract_counts_what_its_sentence_says():
    counted = set()
    for seed, level in enumerate(("random", "easy", "normal") * 3):
        game, _log = played(FIRST._replace(contracts=("sealed-crates",)), seed, level)
        counts = dict(zip(CONTRACTS, logbooks(list(CONTRACTS), game)[-1].counts, strict=True))
        expected = recount(game)
        assert {key: counts[key] for key in expected} == expected
        counted |= {key for key, count in expected.items() if count}
    assert counted == set(expected) and len(counted) >= 24


@pytest.mark.parametrize(
    ("key", "count", "changes", "status"),
    [
        ("an-audience", 0, {}, Status.OPEN),
        ("an-audience", 1, {}, Status.KEPT),
        ("an-audience", 0, {"pending": "over"}, Status.BROKEN),
        ("the-blockade", 12, {}, Status.OPEN),
        ("the-blockade", 13, {}, Status.BROKEN),
        ("the-blockade", 12, {"pending": "over"}, Status.KEPT),
        ("a-flying-start", 7, {"round": 12}, Status.OPEN),
        ("a-flying-start", 7, {"round": 13}, Status.BROKEN),
        ("a-flying-start", 8, {"round": 13}, Status.KEPT),
        ("on-the-nose", 20, {"pending": "over"}, Status.KEPT),
        ("on-the-nose", 21, {"pending": "over"}, Status.BROKEN),
        ("on-the-nose", 19, {"pending": "over"}, Status.BROKEN),
    ],
)
def test_open_kept_or_broken(key, count, changes, status):
    assert CONTRACTS[key].status(count, market("guild", **changes)) is status


def test_every_contract_has_a_picture_a_port_and_a_plural_figure():
    assert {contract.picture for contract in CONTRACTS.values()} <= set(picture_names())
    assert {key for port in PORTS.values() for key in port.contracts} == set(CONTRACTS)
    for rival in RIVALS:
        for houses in (1, 2, 3, 4):
            for contract in map(CONTRACTS.get, for_houses(CONTRACTS, houses)):
                figure = contract.figure_for(houses, rival.options(houses))
                assert "{figure}" not in contract.sentence or figure > 1, (contract.key, houses)


def test_forty_different_ports_start_with_every_contract_open_for_any_number_of_houses():
    assert [water.rival for water in WATERS] == list(RIVALS)
    assert len({(port.rival.key, frozenset(port.contracts)) for port in PORTS.values()}) == 40
    for port in PORTS.values():
        assert 1 <= len(port.contracts) <= 3 and fit_together(port.rival, port.contracts), port.name
        for houses in (1, 2, 3, 4):
            game = Game(new_setup("guild", houses, 1, **port.rival.options(houses).changed()))
            log = blank_logbook(port.contracts_for(houses), game.state)
            assert {standing.status for standing in log.standings} == {Status.OPEN}


@pytest.mark.parametrize("weather", WEATHERS)
def test_the_open_sea_draws_varied_ports_of_the_chosen_price(weather):
    ports = [drawn_port(weather, seed) for seed in range(12)]
    assert all(abs(price_of(port.rival, port.contracts) - weather.price) <= 1 for port in ports)
    assert all(fit_together(port.rival, port.contracts) for port in ports)
    assert len({(port.rival.key, port.contracts) for port in ports}) >= 9


def test_a_correction_with_the_real_box_mends_a_contract():
    onyx, ruby = cards_of("black", 1)[0], cards_of("red", 1)[0]
    state = market("guild", seats={0: seat(cards=[onyx])})
    state = state._replace(options=replace(state.options, cardboard=True))
    log = blank_logbook(["no-onyx"], state).after([], state)
    assert log.broken
    state, events = apply(state, RenameCard(onyx, ruby))
    assert not log.after(events, state).broken


def test_the_logbook_hides_the_decks_and_a_blind_reserve():
    game = Game(new_setup("guild", 2, 1))
    game.play(ReserveTop(1))
    log = logbooks(["sealed-crates"], game)[-1]
    cards = [*log.state.seats[0].reserved, *sum(log.state.decks, ()), log.earlier[0][1].card]
    assert all(card < 0 for card in cards)


def on_the_brink(**changes):
    """A four-point card of the top row is to be had, and wins."""
    state = market("guild", seats={0: seat("black " * 7, points=17)}, **changes)
    return view(state, state.turn), Buy(72)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_no_bot_takes_a_win_that_loses_the_port(level):
    seen, win = on_the_brink()
    assert apply(seen, win)[0].winners == (0, 1)
    assert choose_move(level, seen, 1, 0.01, blank_logbook(["on-the-nose"], seen)) != win
    assert choose_move(level, seen, 1, 0.01, blank_logbook(["open-dealing"], seen)) == win


def test_a_bot_takes_the_plain_win_once_the_port_is_lost():
    seen, win = on_the_brink()
    log = blank_logbook(["on-the-nose", "open-dealing"], seen)._replace(counts=(17, 1))
    assert intend("normal", seen, 1, (), log).move == win


def test_a_hint_keeps_a_contract_and_says_when_it_serves_one():
    seen, win = on_the_brink()
    log = blank_logbook(["small-change", "open-dealing"], seen)
    advice = hints.suggest(seen, 1, log)
    assert advice != win and not isinstance(advice, Reserve | ReserveTop)
    pair = parse_move("take red red")
    assert "Two at a time" in hints.explain(seen, pair, blank_logbook(["two-at-a-time"], seen)).text


def test_a_hint_says_that_a_win_takes_the_port_only_if_every_contract_is_kept():
    seen, win = on_the_brink()
    assert hints.explain(seen, win, blank_logbook(["open-dealing"], seen)).kind == "takes-port"
    assert hints.explain(seen, win, blank_logbook(["on-the-nose"], seen)).kind == "finishes"


def test_a_hint_claims_nothing_for_a_contract_that_its_move_does_not_serve():
    seen, _win = on_the_brink()
    log = blank_logbook(["two-at-a-time"], seen)
    assert hints.explain(seen, parse_move("take red red"), log).kind == "contract"
    assert hints.explain(seen, parse_move("take white blue red"), log).kind != "contract"


@pytest.mark.parametrize("houses", [1, 2, 3, 4])
def test_bots_that_know_their_contracts_take_a_port_that_others_miss(houses):
    port = FIRST._replace(contracts=("sealed-crates", "waste-nothing"))
    taken = {
        knows: sum(played(port, seed, knows=knows, houses=houses)[1].fulfilled for seed in range(2))
        for knows in (True, False)
    }
    assert taken[True] > taken[False] == 0
