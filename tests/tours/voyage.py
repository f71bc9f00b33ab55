"""The Voyage: the chart, ports, the strip with every contract, and the results."""

from dataclasses import replace

from game.screens.voyage.quay import OpenSeaQuay, Quay
from game.storage.family import Family
from game.voyage.contracts import CONTRACTS
from game.voyage.ports import PORTS, WATERS
from tests.positions import LONG_NAME
from tests.voyage.sailing import FIRST, asking, won_at


def screens(driver):
    driver.tap("voyage")
    yield "a new chart"
    driver.tap("crew", "count:4")
    yield "the crew"
    person = driver.stage.store(Family).add(LONG_NAME, "owl")
    driver.tap("count:2", "name:0", f"person:{person.id}", "done", f"port:{FIRST.key}")
    yield "the first port"
    for port in PORTS.values():
        driver.stage.replace(Quay(driver.stage, port))
        yield port.name
    open_sea = OpenSeaQuay(driver.stage)
    open_sea.port = open_sea.port._replace(name=FIRST.name)  # A drawn name would pass for untranslated text.
    driver.stage.replace(open_sea)
    yield "the open sea"
    keys = list(CONTRACTS)
    for first in range(0, len(keys), 3):
        driver.sit(asking(*keys[first : first + 3]))
        yield f"strip {first}"
        driver.tap("contracts")
        yield f"contracts {first}"
    driver.sit(asking("open-dealing", houses=4))
    driver.tap("slot:1", "reserve")
    yield "a breach"
    driver.tap("yes")
    driver.settle()
    driver.step()
    yield "a broken contract"
    driver.tap("menu")
    yield "the menu"
    driver.sit(won_at(FIRST, keeping=False))
    yield "a win without the port"
    for port in WATERS[0].ports[:4]:
        record = won_at(port, (person.id, 0))
        session = driver.stage.games.begin(replace(record, moves=record.moves[:-1]))
        session.play(record.moves[-1])
    driver.show(session)
    driver.until(lambda: "chart" in driver.targets)
    driver.settle()
    yield "a seal"
    driver.tap("chart")
    driver.settle()
    yield "the second water"
