"""The children's home, Gem Battle with each of its questions, the party and the corner."""

from tests.battle.playing import (
    CASTS,
    at_level,
    first_round,
    follow_the_glow,
    pass_gate,
    right_answers,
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
    for level, numbers in enumerate([(3, 1), (1, 2), (1, 2, 3), (2, 2), (3, 1), (3, 2, 1, 1), (2, 3, 1)]):
        at_level(driver, level)
        first_round(driver, numbers)
        wait_for_glow(driver)
        yield f"level {level + 1}"
    driver.wait(4)
    driver.tap(wrong_answers(driver)[0])
    wait_for_glow(driver)
    yield "counting out"
    first_round(driver, (2, 2, 2, 2), question="tell")
    follow_the_glow(driver, "sign")
    yield "tie"
    sit_down(driver, CASTS[2], moves=["deal 2"], short=True, question="which")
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
