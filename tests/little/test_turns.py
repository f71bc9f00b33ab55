"""One turn at the table, through real taps."""

import pytest

from game.art.hollows import OWNED
from game.engine.box import BLACK, BLUE, GOLD, RED
from game.screens.little.draft import filling
from game.screens.little.turn import HESITATION
from game.storage.little_progress import Help
from tests.little.sitting import CHILD, COMPUTER, asked, listen, progress, sit
from tests.positions import cards_of, chips, seat


def moves(session):
    return list(map(str, session.game.moves))


def test_hollows_fill_with_cards_then_chips_then_gold():
    assert filling(seat("red"), 1) == (RED, None, None)
    assert filling(seat("red red black", cards_of("red", 1)), 1) == (OWNED, RED, BLACK)
    assert filling(seat("blue gold"), 2) == (BLUE, GOLD, None)


def test_the_stacks_that_a_wanted_card_still_needs_glow(launch):
    driver = launch()
    session = sit(driver)
    assert sorted(driver.glowing) == ["card:1", "card:17", "card:2", "card:9"]
    driver.tap("card:1")
    assert driver.glowing == [f"chip:{RED}", f"chip:{BLACK}"]
    driver.tap(f"chip:{BLACK}")
    assert driver.glowing == [f"chip:{RED}"]
    driver.tap(f"chip:{RED}", f"chip:{RED}")
    asked(driver)
    assert moves(session) == ["take red red black"]


def test_a_full_card_need_not_be_bought_and_a_picked_chip_goes_back(launch):
    driver = launch()
    session = sit(driver, seat=seat("blue blue blue"))
    assert driver.glowing == ["card:2"]
    driver.tap("card:17")
    assert driver.glowing == [f"chip:{RED}"]
    driver.tap("chip:0", "chip:2", "tray:0", "chip:2", "chip:1")
    asked(driver)
    assert moves(session) == ["take blue green green"]


def test_one_tap_buys_a_full_card_and_only_its_chips_are_counted(launch):
    driver = launch()
    session, heard = sit(driver, 2, seat("blue blue", cards_of("blue", 2)[1:])), listen(driver)
    driver.tap("card:2")
    asked(driver)
    assert moves(session) == ["buy 2"]
    assert [clip for clip in heard if clip.startswith("number")] == ["number-1", "number-2"]


@pytest.mark.parametrize(
    ("step", "bank", "taps", "reason"),
    [
        (1, None, ["card:1", "card:1"], "not_full"),
        (3, None, ["chip:0", "chip:1", "chip:3", "chip:2"], "tray_full"),
        (1, (0, 7, 7, 7, 7, 0), ["chip:0"], "none_left"),
        (3, None, ["chip:1", "chip:1", "chip:2"], "pair_is_all"),
        (3, None, ["chip:1", "chip:2", "chip:1"], "all_different"),
        (3, (3, 7, 7, 7, 7, 0), ["chip:0", "chip:0"], "stack_too_low"),
    ],
)
def test_a_refused_tap_says_why(launch, step, bank, taps, reason):
    driver = launch()
    session = sit(driver, step, **{"bank": bank} if bank else {})
    driver.tap(*taps)
    assert (driver.scene.narrator.line.cue, moves(session)) == (reason, [])


def test_a_card_that_the_tray_fills_waits_for_the_next_turn(launch):
    driver = launch()
    session = sit(driver, seat=seat("blue"))
    driver.tap("chip:1", "chip:1", "card:2")
    assert (driver.scene.narrator.line.cue, moves(session)) == ("buy_next_turn", [])


def test_chips_are_dragged_to_the_tray_and_back_and_a_full_card_home(launch):
    driver = launch()
    session = sit(driver, seat=seat("blue blue blue"), cast=(CHILD,))
    driver.drag("chip:0", "tray")
    driver.drag("tray:0", "stacks")
    for landing in ("tray", "own", "tray"):
        driver.drag("chip:3", landing)
    driver.wait(0.5)
    asked(driver)
    driver.drag("card:2", "own")
    assert moves(session) == ["take red red red", "buy 2"]


def test_the_child_goes_home_with_no_gate_and_finds_the_game_again(launch):
    driver = launch()
    session = sit(driver)
    driver.tap("chip:0", "chip:0", "chip:0")
    asked(driver)
    driver.tap("home")
    driver.wait(0.2)
    driver.tap("mode:little", "continue")
    assert moves(driver.scene.session) == moves(session) == ["take white white white"]


def test_the_gold_reserves_a_card_or_the_top_of_a_deck_up_to_three(launch):
    driver = launch()
    session = sit(driver, 4, seat(reserved=(90,)), cast=(CHILD, COMPUTER))
    driver.tap("chip:5", "cancel", "chip:5", "card:72")
    asked(driver)
    driver.tap("chip:5", "deck:2")
    asked(driver)
    driver.tap("chip:5")
    assert (moves(session)[::2], driver.scene.narrator.line.cue) == (
        ["reserve 72", "reserve deck 2"],
        "keep_limit",
    )


def test_the_gold_glows_when_reserving_is_the_only_move(launch):
    driver = launch()
    sit(driver, 4, bank=chips())
    assert driver.glowing == [f"chip:{GOLD}"]


def test_chips_over_ten_are_given_back_and_the_glow_spares_the_wanted_ones(launch):
    driver = launch()
    session = sit(driver, 4, seat("white white white white green green green green red"))
    driver.tap("card:1", "chip:3", "chip:4", "chip:0", "done")
    asked(driver)
    assert driver.glowing == ["chip:0", "chip:2"]
    driver.tap("chip:0", "chip:2", "done")
    assert moves(session)[1] == "return white green"


def test_the_child_chooses_among_nobles(launch):
    driver = launch()
    cards = [card for gem in ("white", "blue", "green", "red", "black") for card in cards_of(gem, 7)[3:]]
    session = sit(driver, 4, seat(cards=cards))
    nobles = [f"noble:{noble}" for noble in session.state.nobles]
    driver.tap("card:2")
    asked(driver)
    assert driver.glowing == nobles
    driver.tap(nobles[1])
    assert moves(session)[1] == nobles[1].replace(":", " ")


def test_a_seat_with_no_move_passes_by_itself(launch):
    driver = launch()
    seats = (seat(), seat("blue blue blue"))
    session = sit(driver, together=False, bank=chips(), seats=seats)
    assert (moves(session), driver.glowing) == (["pass"], ["card:2"])


def test_mashing_does_not_cut_a_lesson_short(launch):
    driver = launch()
    session, heard = sit(driver, taught=False), listen(driver)
    stack = driver.pixel("chip:0")
    driver.tap("card:1")
    driver.until(lambda: "rule_any_three" in heard)
    while driver.scene.prompt is None:
        assert heard[-1] == "rule_any_three"
        driver.touch(stack)
        driver.step(0.15)
    driver.touch(stack)
    assert (driver.scene.board.draft.tray, moves(session)) == ([None] * 3, [])


def test_help_fades_with_practice_and_returns_when_the_child_hesitates(launch):
    driver = launch()
    heard = listen(driver)
    for turns, level, advised in ((0, Help.TOLD, True), (8, Help.SHOWN, False), (16, Help.ON_REQUEST, False)):
        for _turn in range(turns):
            progress(driver).note_turn(CHILD.child, 1, smooth=True)
        heard.clear()
        sit(driver)
        driver.wait(4, 0.25)
        assert progress(driver).help(CHILD.child) is level
        assert ("choose_card" in heard, bool(driver.glowing)) == (advised, level is not Help.ON_REQUEST)
    driver.wait(HESITATION - 3.5, 0.25)
    assert driver.glowing and "choose_card" in heard
    driver.tap("chip:0", "chip:0", "chip:0")
    asked(driver)
    assert progress(driver).help(CHILD.child) is Help.SHOWN
