"""What every bot promises: a legal move, from its view alone, the same each time, and games that end."""

import hashlib
import os
import pickle
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from game import matches
from game.art.raster import ART
from game.autoplay.speed import measure
from game.bots.coach.hints import explain
from game.bots.partner import intend
from game.bots.personas import BOT_AVATARS, PERSONAS, bot_player, nearest_level
from game.bots.play import LEVELS, PATIENCE, THOUGHTFUL, choose_move
from game.engine import history, rules
from game.engine.box import TIERS, tier_of
from game.engine.deals import new_setup, shuffled
from game.engine.market import cardboard, legality, position
from game.engine.market.forecast import forecast
from game.engine.market.position import MarketState, Seat
from game.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveTop
from game.engine.options import ALLOWED
from game.engine.setup import State
from game.errors import IllegalMove
from game.matches import Match, play_game
from game.modes import MODES
from tests.bots.games import positions

MODULES = ALLOWED["module"][1:]
TABLES = [("classic", players) for players in (2, 3, 4)] + [("guild", players) for players in (1, 2, 3, 4)]


def move_of(level: str, state: MarketState, seed: int = 0) -> Move:
    return choose_move(level, position.view(state, state.turn), seed)


def wins(mode: str, levels: str, games: int, **options: object) -> int:
    tally = matches.Tally(Match(mode, tuple(levels.split()), 5, options, alternate=True))
    for outcome in matches.play_games(tally.match, games, 1):
        tally.add(outcome)
    return tally.bot_wins[0]


def reshuffled(state: MarketState, rng: Random) -> MarketState:
    """Another deal that looks the same to the seat on turn."""
    secret = [card for index, seat in enumerate(state.seats) if index != state.turn for card in seat.blind]
    swap: dict[int, int] = {}
    for tier in TIERS:
        unseen = [*state.decks[tier - 1], *(card for card in secret if tier_of(card) == tier)]
        swap |= zip(unseen, shuffled(rng, unseen), strict=True)

    def swapped(cards: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(swap.get(card, card) for card in cards)

    seats = tuple(
        seat._replace(reserved=swapped(seat.reserved), blind=swapped(seat.blind)) for seat in state.seats
    )
    return state._replace(decks=tuple(map(swapped, state.decks)), seats=seats)


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
@pytest.mark.parametrize(("mode", "players"), [*TABLES, ("battle", 2), ("battle", 4)])
def test_quick_bots_finish_games(level: str, mode: str, players: int) -> None:
    for ban in ALLOWED["ban"]:
        record = play_game(Match(mode, (level,) * players, 3, {"ban": ban}), 0).record
        assert history.replay(record).state.over
        assert not any(move.startswith("winner") or move == "stop" for move in record.moves)


@pytest.mark.parametrize("level", THOUGHTFUL)
@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_the_thoughtful_bots_move_legally_at_every_table(mode: str, players: int, level: str) -> None:
    states = positions(
        mode, " ".join(["random", "normal", "easy", "easy"][:players]), ban=ALLOWED["ban"][players % 2]
    )
    returns = [state for state in states if state.pending == "return"]
    for state in (states[len(states) // 2], states[-1], returns[-1]):
        assert move_of(level, state) in rules.legal_moves(state)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("mode", ["classic", "guild"])
def test_reordering_the_unseen_cards_changes_no_move(level: str, mode: str) -> None:
    states = positions(mode, "normal random random", seed=1)
    with_secrets = [state for state in states if state.turn == 0 and any(s.blind for s in state.seats[1:])]
    assert len(with_secrets) > 3
    for seed, state in enumerate(with_secrets[-3:]):
        other = reshuffled(state, Random(seed))
        assert other.decks != state.decks and other.seats != state.seats
        assert move_of(level, other, seed) == move_of(level, state, seed)


def test_a_match_shows_a_bot_only_its_view(monkeypatch: pytest.MonkeyPatch) -> None:
    def checked(level: str, view: State, seed: int) -> Move:
        assert isinstance(view, MarketState)
        assert view == position.view(view, view.turn)
        return choose_move(level, view, seed)

    monkeypatch.setitem(MODES, "classic", replace(MODES["classic"], bot=checked))
    assert any("deck" in move for move in play_game(Match("classic", ("random",) * 3, 1), 0).record.moves)


@pytest.mark.parametrize(
    ("mode", "levels", "options", "digest"),
    [
        ("classic", "master strong", {"target": 8}, "3af64f6c46fe"),
        ("classic", "expert normal easy", {"target": 12}, "045de14b728c"),
        ("guild", "expert normal strong", {"target": 25}, "b18bd2cdbf4f"),
        ("classic", "normal expert easy", {"target": 6, "module": "strongholds"}, "a59ae48bf57e"),
    ],
)
def test_a_seed_gives_this_game_on_every_machine(mode, levels, options, digest):
    """A change to a bot changes the digest, and then the tables in docs/bots.md need measuring again."""
    outcome = play_game(Match(mode, tuple(levels.split()), 1, options), 0)
    assert hashlib.sha256("\n".join(outcome.record.moves).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize(
    ("levels", "games", "least"),
    [("easy random", 20, 18), ("normal easy", 40, 28), ("strong normal", 24, 15), ("expert strong", 24, 15)],
)
def test_each_level_beats_the_one_below(levels, games, least) -> None:
    assert wins("classic", levels, games) >= least


def test_so_does_the_master_even_in_haste() -> None:
    assert wins("classic", "master strong", 8) >= 7


@pytest.mark.parametrize("module", MODULES)
def test_the_levels_keep_their_order_in_a_module(module):
    assert wins("classic", "easy random", 10, module=module) >= 9
    assert wins("classic", "normal easy", 30, module=module) >= 18
    assert wins("classic", "expert normal", 8, module=module) >= 6


def test_better_houses_beat_a_harder_rival():
    assert wins("guild", "normal normal", 30) >= 17
    assert wins("guild", "normal normal", 10, buys=2, target=24) <= 2
    assert wins("guild", "expert expert", 10, buys=2, target=24) >= 7


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("module", "players"), [*zip(MODULES, (4, 2, 3), strict=True)])
def test_every_bot_answers_a_modules_questions_and_can_say_why(module, players, level):
    states = positions("classic", " ".join(["easy"] * players), module=module)
    last_of_each = {state.pending: state for state in states}
    assert len(last_of_each) > 1
    for state in last_of_each.values():
        move = move_of(level, state)
        assert move in rules.legal_moves(state) and explain(position.view(state, state.turn), move).text


@pytest.mark.parametrize("level", ["normal", "strong", "master"])
def test_a_game_on_cardboard_is_played_from_views_in_which_no_deck_is_known(level):
    state, rng = rules.start(new_setup("guild", 2, 1, cardboard=True, buys=2, hand=7, target=7)), Random(3)
    unnamed_while_deciding = 0
    while not state.over:
        view = position.view(state, state.turn)
        if state.pending == "reveal":
            with pytest.raises(ValueError, match="name a card"):
                choose_move(level, view, 0)
            move = rng.choice(rules.legal_moves(state))
        elif legality.room(view) == 0 and ReserveTop(1) in rules.legal_moves(view):
            move = ReserveTop(1)
        else:
            unnamed_while_deciding += cardboard.unnamed(view) is not None
            move = intend(level, view, 0).move if state.round < 3 else choose_move(level, view, 0)
            assert explain(view, move).text
        state = rules.apply(state, move)[0]
    assert unnamed_while_deciding


def test_the_expert_takes_the_card_that_would_win_for_the_guild() -> None:
    start = position.lay(new_setup("guild", 2, 1))
    slots = (74, 71, 75, 79, 41, 42, 47, 48, 1, 2, 3, 4)  # Card 74 is 5 points for 3 white and 7 black.
    decks = tuple(
        tuple(card for card in deck if card not in slots) for deck in new_setup("guild", 2, 1).decks
    )
    guild = Seat(bonuses=(3, 0, 0, 0, 7), points=15, flipped=(5,))
    house = Seat(bonuses=(2, 2, 2, 2, 2), points=8)
    state = start._replace(slots=slots, decks=decks, seats=(house, house, guild), turn=1, nobles=())
    assert forecast(state).card == 74
    assert move_of("expert", state) == Reserve(74)


@pytest.mark.parametrize("level", ["normal", *THOUGHTFUL])
def test_a_winning_purchase_is_not_missed(level: str) -> None:
    state = positions("guild", "normal normal", seed=2, target=10)[-1]
    move = move_of(level, state)
    assert isinstance(move, Buy) and rules.apply(state, move)[0].winners == (0, 1)


@pytest.mark.parametrize("level", LEVELS)
def test_rare_decisions(level: str) -> None:
    start = position.lay(new_setup("classic", 2, 1))
    courted = position.with_seat(start, 0, Seat(bonuses=(4,) * 5))._replace(pending="noble")
    assert isinstance(move_of(level, courted), ChooseNoble)
    hand, decks = start.decks[2][:3], (*start.decks[:2], start.decks[2][3:])
    stuck = position.with_seat(start, 0, Seat(reserved=hand))._replace(bank=(0,) * 6, decks=decks)
    assert move_of(level, stuck) == Pass()
    with pytest.raises(IllegalMove):
        move_of(level, start._replace(pending="over"))


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_loop_of_taking_and_returning_is_broken(level: str) -> None:
    """The Guild is frozen, both hands are full, and only white is left in the bank."""
    start = position.lay(new_setup("guild", 2, 3))
    seats = (Seat((0, 2, 2, 3, 1, 2)), Seat((0, 2, 2, 1, 3, 2)), Seat((1,) * 6))
    state = start._replace(bank=(4, 0, 0, 0, 0, 0), seats=seats, round=PATIENCE - 2)
    for seed in range(400):
        if not state.over:
            state = rules.apply(state, move_of(level, state, seed))[0]
    assert state.over


def test_a_move_can_be_asked_of_another_process() -> None:
    view = position.view(positions("guild", "normal easy")[9], 1)
    function, arguments = pickle.loads(pickle.dumps((choose_move, ("normal", view, 4))))
    assert function(*arguments) == choose_move("normal", view, 4)
    with pytest.raises(ValueError, match="level"):
        choose_move("wizard", view, 0)


@pytest.mark.parametrize(
    "use", ["suggest(position.view(game.states[0], 0), 0)", "review(record, (0,), 'AB')"]
)
def test_numpy_is_loaded_late_and_with_one_thread(use: str) -> None:
    script = f"""
import os, sys
import game.commands.simulate
from game.bots.coach.hints import suggest
from game.matches import Match, play_game
from game.bots.coach.review import review
from game.engine import history
from game.engine.market import position
record = play_game(Match("classic", ("normal", "easy"), 1, dict(target=1)), 0).record
game = history.replay(record)
assert "numpy" not in sys.modules
threads = []
def note(event, arguments):
    if event == "import" and arguments[0] == "numpy":
        threads.append(os.environ.get("OPENBLAS_NUM_THREADS"))
sys.addaudithook(note)
{use}
assert threads[0] == "1" and "pygame" not in sys.modules
"""
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_THREADS")}
    subprocess.run([sys.executable, "-c", script], check=True, env=environment, cwd=Path(__file__).parents[2])


def test_every_level_but_random_has_a_persona_and_they_rise():
    assert {level: persona.avatar for level, persona in PERSONAS.items()} == {k: k for k in LEVELS[1:]}
    ratings = [persona.rating for persona in PERSONAS.values()]
    assert ratings == sorted(set(ratings))
    assert not any("Guild" in persona.style for persona in PERSONAS.values())


def test_no_step_of_the_ladder_is_too_wide_to_climb():
    ratings = [persona.rating for persona in PERSONAS.values()]
    assert all(higher - lower < 300 for lower, higher in pairwise(ratings))


def test_the_nearest_opponent_is_offered():
    assert [nearest_level(rating) for rating in (0, 1000, 1100, 1700, 3000)] == [
        "easy", "easy", "normal", "veteran", "master"
    ]  # fmt: skip


def test_bots_of_one_level_differ_in_name_and_face():
    players = [bot_player(level, twin) for level in PERSONAS for twin in range(4)]
    assert len({player.name for player in players}) == len(players)
    assert tuple(player.avatar for player in players) == BOT_AVATARS
    assert len({(ART / "avatars" / f"{avatar}.svg").read_bytes() for avatar in BOT_AVATARS}) == len(players)


def test_speed_is_reported_for_the_engine_and_the_search() -> None:
    assert list(measure(scale=0.02)) == ["engine_moves_per_second", "search_visits_per_second"]
