"""The children's home, Gem Battle with each of its questions, the party and the corner."""

from game.storage.family import Family
from tests.battle.playing import (
    CASTS,
    at_level,
    first_round,
    follow_the_glow,
    pass_gate,
    practised,
    right_answers,
    show_some_skills,
    sit_down,
    wait_for_glow,
    wrong_answers,
)


def screens(driver):
    driver.tap("mode:battle", "add")
    yield "set-up"
    driver.tap("role:0")
    yield "roles"
    driver.press("escape")
    driver.tap("play")
    yield "deal"
    for level, numbers in ((1, (3, 2, 1, 1)), (0, (1, 2, 3)), (0, (2, 3))):
        at_level(driver, level)
        first_round(driver, numbers)
        wait_for_glow(driver)
        yield f"comparing {len(numbers)}"
    driver.wait(4)
    driver.tap(wrong_answers(driver)[0])
    wait_for_glow(driver)
    yield "counting out"
    first_round(driver, (2, 2, 2, 2), question="tell")
    follow_the_glow(driver, "sign")
    yield "tie"
    practised(driver)
    table = sit_down(driver, CASTS[2], seed=3, moves=["deal 2"], blue_deck="stop", question="which")
    unseen = {"ask_number", "ask_held", "ask_winner"}
    while unseen:
        follow_the_glow(driver, ("answer", "who"), choose=right_answers)
        driver.wait(1.1)
        if (cue := table.narrator.line.cue) in unseen:
            unseen.remove(cue)
            yield cue
        driver.tap(*right_answers(driver))
    show_some_skills(driver, driver.stage.store(Family).children[0].id)
    for prompt in ("bank", "pile"):
        follow_the_glow(driver, prompt, choose=right_answers)
    driver.wait(1)
    yield "round"
    driver.tap("parents")
    yield "gate"
    pass_gate(driver)
    for tab in [name for name in driver.targets if name.startswith("tab:")]:
        driver.tap(tab)
        yield tab
    driver.tap("tab:progress", "levels")
    yield "levels"
    driver.tap("done")
    for prompt in ("taller", "again"):
        follow_the_glow(driver, prompt, choose=right_answers)
        yield prompt
    driver.stage.home()
    driver.wait(0.5)
    yield "children's home"
    sit_down(driver)
    driver.stage.home()
    driver.wait(0.5)
    driver.tap("mode:battle")
    yield "continue"
