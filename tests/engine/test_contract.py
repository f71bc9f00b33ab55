"""What must hold in every position of every game."""

import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from game.engine import (
    CARDS,
    COLOURS,
    Game,
    IllegalMove,
    Player,
    Record,
    apply,
    dump_record,
    legal_moves,
    new_setup,
    parse_move,
    parse_record,
    replay,
    view,
)
from game.engine.battle.rules import BattleState
from game.engine.market.position import can_afford, usual_payment
from game.engine.moves import SIGNS, Buy, Stop
from game.engine.options import ALLOWED
from game.engine.rules import refusal, view_event

KINDS = [
    *(("battle", players, "") for players in (2, 3, 4)),
    *(("little", players, f"step={step} together=true") for players, step in ((2, 1), (1, 2), (2, 3))),
    *(("little", players, f"step={step}") for players, step in ((2, 1), (3, 2), (3, 3))),
    *(("classic", players, "") for players in (2, 3, 4)),
    *(("classic", players, f"module={name}") for name in ALLOWED["module"][1:] for players in (2, 4)),
    *(("guild", players, f"ban={ban}") for players in (1, 2, 3, 4) for ban in ("all", "kind")),
]
HANDFULS = [" ".join(words) for n in range(1, 5) for words in combinations_with_replacement(COLOURS, n)]
EVERY_MOVE = [
    parse_move(text)
    for text in [
        *(f"{verb} {words}" for verb in ("take", "return") for words in HANDFULS),
        *(f"{verb} {card}" for verb in ("buy", "reserve", "reveal", "fortify", "raze") for card in range(92)),
        *(
            f"{verb} {n}"
            for verb in ("reserve deck", "noble", "deal", "flip", "winner", "city")
            for n in range(15)
        ),
        *(f"throw {' '.join(signs)}" for n in range(1, 5) for signs in product(SIGNS, repeat=n)),
        *(f"{verb} {colour}" for verb in ("chip", "extra") for colour in COLOURS),
        *(f"fortify {card} from {source}" for card in range(1, 91, 7) for source in range(1, 91, 5)),
        "done",
        "pass",
        "stop",
    ]
]


@cache
def random_game(mode, players, written, seed):
    options = dict(option.split("=") for option in written.split())
    game, rng = Game(new_setup(mode, players, seed, **options)), Random(seed)
    while not game.state.over:
        moves = legal_moves(game.state)
        game.play(rng.choice([m for m in moves if m != Stop() or rng.random() < 0.03] or moves))
    return game


@pytest.fixture(params=KINDS, ids=lambda kind: "-".join(map(str, kind)))
def games(request):
    return [random_game(*request.param, seed) for seed in range(3)]


def pieces(state):
    """The chips of each colour, and the cards."""
    if isinstance(state, BattleState):
        holders, places = state.chips, [*state.decks, *state.piles, state.table, state.spent]
    else:
        holders = [seat.chips for seat in state.seats]
        places = [*state.decks, state.slots, *(seat.cards + seat.reserved for seat in state.seats)]
    assert min(min(held) for held in (state.bank, *holders)) >= 0
    return [sum(column) for column in zip(state.bank, *holders, strict=True)], sorted(
        card for place in places for card in place if card is not None
    )


def test_chips_and_cards_are_conserved(games):
    for game in games:
        chips = pieces(game.states[0])[0]
        assert all(pieces(state) == (chips, list(CARDS)) for state in game.states)


def test_a_record_replays_to_the_same_states_and_events(games):
    for game in games:
        record = Record(game.setup, (Player("A"),) * game.setup.players, tuple(map(str, game.moves)))
        again = replay(parse_record(dump_record(record).encode()))
        assert (again.states, again.events) == (game.states, game.events)


def test_every_listed_move_applies_and_no_other_does(games):
    for state in [*games[0].states[::7], games[0].state]:
        listed = legal_moves(state)
        assert len(set(listed)) == len(listed)
        assert bool(listed) != state.over
        for move in listed:
            assert parse_move(str(move)) == move
            assert apply(state, move)[1]
        for move in set(EVERY_MOVE) - set(listed):
            with pytest.raises(IllegalMove, match=r"\w"):
                apply(state, move)


@pytest.mark.parametrize("seed", range(3))
def test_the_listed_payments_are_exactly_those_that_cover_the_price(seed):
    checked = 0
    for state in random_game("classic", 2, "", seed).states:
        seat = state.seats[state.turn]
        for card in state.slots if state.pending == "act" and seat.chips[5] else ():
            if card is None or not can_afford(seat, card):
                continue
            due = [max(0, cost - bonus) for cost, bonus in zip(CARDS[card].cost, seat.bonuses, strict=True)]
            for paid in product(*(range(held + 1) for held in seat.chips)):
                covers = sum(paid) == sum(due) and all(p <= d for p, d in zip(paid, due, strict=False))
                spelled = Buy(card) if paid == usual_payment(seat, card) else Buy(card, paid)
                assert (refusal(state, Buy(card, paid)) is None) == covers
                checked += covers
                assert not covers or spelled in legal_moves(state)
    assert checked


def swap_hidden_cards(state, viewer):
    """The same position with every card that the viewer cannot see exchanged for another."""
    if isinstance(state, BattleState):
        secret = [card for place in (*state.decks, *state.piles) for card in place]
    else:
        secret = [card for deck in state.decks for card in deck]
        secret += [card for n, seat in enumerate(state.seats) if n != viewer for card in seat.blind]
    other = {}
    for tier in (1, 2, 3):
        same = [card for card in secret if CARDS[card].tier == tier]
        other |= zip(same, same[1:] + same[:1], strict=True)

    def swapped(cards):
        return tuple(other.get(card, card) for card in cards)

    state = state._replace(decks=tuple(map(swapped, state.decks)))
    if isinstance(state, BattleState):
        return state._replace(piles=tuple(map(swapped, state.piles)))
    return state._replace(
        seats=tuple(
            seat._replace(reserved=swapped(seat.reserved), blind=swapped(seat.blind)) for seat in state.seats
        )
    )


def test_no_view_leaks(games):
    for state in games[0].states[::3]:
        for viewer in (None, *range(state.players)):
            assert view(swap_hidden_cards(state, viewer), viewer) == view(state, viewer)
    assert swap_hidden_cards(games[0].states[0], 0) != games[0].states[0]


def test_a_view_lists_the_same_moves(games):
    for state in games[0].states:
        assert legal_moves(view(state, getattr(state, "turn", 0))) == legal_moves(state)


def test_a_blind_reserve_is_hidden_in_its_event_too():
    game = Game(new_setup("classic", 2, 1))
    (event,) = game.play("reserve deck 2")
    assert [view_event(event, seat).card for seat in (0, 1, None)] == [game.setup.decks[1][4], -2, -2]


def test_an_illegal_move_changes_nothing(games):
    game = replay(replace(Record(games[0].setup, ()), moves=tuple(map(str, games[0].moves[:5]))))
    with pytest.raises(IllegalMove):
        game.play("buy 999")
    assert (game.states, game.moves) == (games[0].states[:6], games[0].moves[:5])


def test_the_engine_loads_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); import game.engine;"
        "print(sorted({name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "['game']"
