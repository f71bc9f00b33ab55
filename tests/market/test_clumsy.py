"""A clumsy hand plays every game, and no move but the one that it means.

The sample is small. The full run is:

    CLUMSY_TURNS=10000 python build/run.py test tests/market/test_clumsy.py -s
"""

import os
from collections import Counter
from functools import partial
from itertools import count
from random import Random

import pytest

from game.autoplay.players import drags_for, taps_for
from game.engine import legal_moves
from game.engine import moves as mv
from game.engine.box import COLOURS, each_chip
from game.screens.children import seating
from game.screens.children.seating import Member
from game.screens.little import course
from game.screens.market.cardboard.real_box import RealBox
from game.screens.trail import course as trail_course
from tests.clumsy import ClumsyHand
from tests.driver import sample
from tests.positions import record

CAST = (Member("fox", child=1), Member("bear"))
MARKETS = {
    "classic": lambda seed: record("classic", 2 + seed % 3, seed),
    "guild": lambda seed: record("guild", 1 + seed % 4, seed, no_gold="gems"),
    "cities": lambda seed: record("classic", 2 + seed % 3, seed, module="cities"),
    "posts": lambda seed: record("classic", 2 + seed % 3, seed, module="posts"),
    "strongholds": lambda seed: record("classic", 2 + seed % 3, seed, module="strongholds"),
    "own box": lambda _seed: sample("cardboard-published", 12),
}
CHILDRENS = {
    "battle": lambda seed: seating.new_record(CAST, seed),
    "little": lambda seed: course.new_record(CAST, 1 + seed % 3, together=True, seed=seed),
    "trail": lambda seed: trail_course.new_record(CAST, 10 + seed % 2 * 10, seed),
}
TURNS_EACH = -(-int(os.environ.get("CLUMSY_TURNS", "120")) // (len(MARKETS) + len(CHILDRENS)))


@pytest.fixture
def driver(launch, no_pictures, monkeypatch):
    monkeypatch.setattr("game.ui.canvas.Canvas._set", lambda *_text: None)
    driver = launch(size=(1280, 720))
    driver.stage.change_settings(forecast=False)
    return driver


def any_move(state, rng):
    """Mostly a purchase where there is one, and every kind of move now and then."""
    moves = [move for move in legal_moves(state) if not isinstance(move, mv.Buy) or is_tappable(state, move)]
    kinds = list(dict.fromkeys(map(type, moves)))
    kind = mv.Buy if mv.Buy in kinds and rng.random() < 0.7 else rng.choice([*kinds, kinds[0], kinds[0]])
    return rng.choice([move for move in moves if isinstance(move, kind)])


def is_tappable(state, buy):
    """`taps_for` counts one tap for each gem that gold replaces, which a double gold upsets."""
    return buy.payment is None or state.seats[state.turn].gold_worth == 1


def make_market_move(hand, table, move):
    drags = drags_for(table.state, move) if hand.rng.random() < 0.6 else []
    if isinstance(move, mv.Reveal):
        gestures = [(hand.tap, f"card:{move.card}")]
    elif drags:
        gestures = [(hand.carry, *drag) for drag in hand.rng.sample(drags, len(drags))]
    else:
        gestures = [(hand.tap, name) for name in taps_for(table.state, move)]
    for gesture, *names in gestures:
        hand.fidget()
        gesture(*names)


def on_the_table(driver, table):
    return driver.scene, table.moves_shown, table.draft.picks, tuple(table.draft.on_mat)


def market_turns(driver, new_game, rng):
    for seed in count():
        session = driver.sit(new_game(seed))
        if session.on_cardboard:
            driver.tap("same")
        table = driver.scene
        hand = ClumsyHand(driver, rng, partial(on_the_table, driver, table))
        while not table.state.over and table.state.round < 60:
            while session.on_cardboard and table.part(RealBox).briefing.holds:
                driver.tap("next")
            before, move = table.moves_shown, any_move(table.state, rng)
            make_market_move(hand, table, move)
            assert session.game.moves[before:] == [move]
            table.timeline.skip()
            yield hand, table.state.pending == "act"


def wait_for_prompt(driver, table):
    """False once the game is over."""
    driver.until(lambda: driver.scene is not table or (table.prompt and not table.narrator.busy), 600, step=1)
    return driver.scene is table and not table.state.over


def choose(hand, name):
    hand.fidget()
    drag = hand.driver.targets[name].drag
    places = [drop.name for drop in drag.drops if drop.lit] if drag else []
    if places and hand.rng.random() < 0.5:
        hand.carry(name, hand.rng.choice(places))
    else:
        hand.tap(name)


def battle_turn(hand, table):
    """Only a pile, or a chip after a tie, is a move. Whatever else is asked for must play none."""
    if (
        table.prompt.computer is not None
    ):  # It goes on by itself, which the hand would take for its own doing.
        hand.driver.step(1)
        return False
    before, pending = len(table.session.game.moves), table.state.pending
    name = hand.rng.choice(hand.driver.glowing)
    kind, _colon, which = name.partition(":")
    choose(hand, name)
    made = table.session.game.moves[before:]
    if kind == "pile" and pending == "flip":
        assert made == [mv.FlipCard(int(which))]
    elif kind == "bank" and pending == "chip":
        assert made in ([], [mv.ChooseChip(COLOURS.index(which))])
    return kind == "pile"


def trail_turn(hand, table):
    """Only the pile is a move. Steps and answers must play none."""
    before, seat = len(table.session.game.moves), table.state.turn
    name = hand.rng.choice(hand.driver.glowing)
    choose(hand, name)
    assert table.session.game.moves[before:] == [mv.FlipCard(seat)] * (name == "pile")
    return name == "pile"


def little_turn(hand, table):
    before = len(table.session.game.moves)
    offered = hand.driver.targets
    moves = [move for move in legal_moves(table.state) if not isinstance(move, mv.Pass | mv.ReserveTop)]
    buys = [move for move in moves if isinstance(move, mv.Buy) and move.payment is None]
    move = hand.rng.choice(buys or [move for move in moves if not isinstance(move, mv.Buy)])
    match move:
        case mv.Take(chips) | mv.Return(chips):
            names = [*(f"chip:{colour}" for colour in each_chip(chips)), "done"]
        case mv.Reserve(card):
            names = ["chip:5", f"card:{card}"]
        case mv.Buy(card):
            names = [f"card:{card}"]
        case mv.ChooseNoble(noble):
            names = [f"noble:{noble}"]
    assert names[0] in offered
    for name in names:
        if wait_for_prompt(hand.driver, table) and len(table.session.game.moves) == before:
            choose(hand, name)
    assert table.session.game.moves[before:][:1] == [move]
    return not isinstance(move, mv.Return | mv.ChooseNoble)


def asked_and_picked(table):
    """Little Market asks anew when a child hesitates, so there only the tray and the moves tell."""
    if table.session.mode.name != "little":
        return table.prompt
    draft = table.board.draft
    return len(table.session.game.moves), draft and (tuple(draft.tray), draft.keeping)


def childrens_turns(driver, new_game, take_turn, rng):
    for seed in count():
        driver.sit(new_game(seed))
        table = driver.scene
        hand = ClumsyHand(driver, rng, partial(asked_and_picked, table))
        while wait_for_prompt(driver, table):
            yield hand, take_turn(hand, table)


def play(turns, name):
    played, hands = 0, set()
    while played < TURNS_EACH:
        hand, whole_turn = next(turns)
        played += whole_turn
        hands.add(hand)
    mishaps = sum((hand.mishaps for hand in hands), start=Counter())
    print(f"\n{name}: {played} turns, {dict(mishaps)}")
    assert mishaps["brush"] and mishaps["bounce"]


@pytest.mark.parametrize("game", MARKETS)
def test_at_the_market_table(driver, game):
    play(market_turns(driver, MARKETS[game], Random(game)), game)


@pytest.mark.parametrize(
    ("game", "take_turn"), [("battle", battle_turn), ("little", little_turn), ("trail", trail_turn)]
)
def test_in_the_childrens_games(driver, game, take_turn):
    play(childrens_turns(driver, CHILDRENS[game], take_turn, Random(game)), game)
