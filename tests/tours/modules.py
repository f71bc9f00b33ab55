"""A walk through Classic's modules: the set-up, each of their questions, and a result."""

from game.engine import replay
from tests.market.test_modules import SAMPLES
from tests.positions import long_named


def screens(driver):
    driver.tap("mode:classic")
    for module in SAMPLES:
        driver.tap(f"module:{module}")
        yield f"set-up with {module}"
    for module, name in SAMPLES.items():
        decisions = [state.pending for state in replay(long_named(name)).states]
        for pending in sorted(set(decisions) - {"return", "noble"}):
            driver.sit(long_named(name, decisions.index(pending)))
            yield f"{module}: {pending}"
            if pending == "stronghold":
                driver.tap(next(name for name in driver.targets if name.startswith("slot:")))
                yield "a card for a tower"
            for target in [
                each for each in driver.targets if each.startswith(("post:", "city:")) and pending == "act"
            ]:
                driver.tap(target)
                yield target
