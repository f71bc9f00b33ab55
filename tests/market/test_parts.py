"""Parts that are handed to the table, resigning, and what the table makes plain."""

from dataclasses import replace

import pytest

from game.engine import NOBLES
from game.engine import events as ev
from game.engine.moves import Reserve, Take
from game.screens.market.module_parts import module_parts
from game.screens.market.table.part import Part, Until
from game.screens.market.table.playing import MarketTable
from game.session import Session
from game.ui.dialogs import Question
from tests.driver import sample
from tests.market.test_playing import moves
from tests.positions import cards_of, market, record, seat

pytestmark = pytest.mark.usefixtures("no_pictures")


class Listener(Part):
    strip_height = 40

    def __init__(self):
        self.heard = []

    def show(self, event):
        self.heard.append(event)
        yield from ()

    def key(self, name):
        self.heard += [name] * (name == "q")
        return name == "q"


class AsksFirst(Part):
    strip_height = 30

    def allows(self, moves):
        agreed = []
        self.table.stage.push(Question(self.table.stage, "Really?", "Yes", lambda: agreed.append(True)))
        yield Until()
        return bool(agreed)


def test_parts_combine_with_a_module_and_each_other(launch):
    driver, listener, asker = launch(), Listener(), AsksFirst()
    session = Session(record(module="posts"))
    driver.app.show(MarketTable(driver.stage, session, [listener, asker, *module_parts(session)]))
    driver.step()
    assert "trading post" in driver.words and listener.strip.bottom <= asker.strip.top
    driver.tap("bank:0", "bank:0", "take", "no")
    assert not moves(session) and driver.scene.draft.chips == [0, 0]
    driver.tap("take", "yes")
    driver.settle()
    driver.press("q")
    assert listener.heard == [ev.Took(0, (2, 0, 0, 0, 0, 0)), "q"]


def test_a_part_never_hears_a_rivals_secret(launch):
    driver, listener = launch(), Listener()
    driver.app.show(MarketTable(driver.stage, Session(record()), [listener]))
    driver.step()
    driver.tap("deck:3", "reserve")
    driver.settle()
    assert listener.heard[0].card == -3


def test_a_card_stays_in_view_while_a_bot_thinks_and_moves(launch):
    driver = launch()
    driver.stage.thinker.poll = lambda: None
    driver.sit(record(bots=["strong"]))
    table = driver.scene
    table.attempt(Take((2, 0, 0, 0, 0, 0)))
    table.timeline.skip()
    driver.tap("slot:1", "seat:1", "close")
    assert table.bot_on_turn and "Lacks" in driver.words
    del driver.stage.thinker.poll
    driver.until(lambda: table.awaits_person)
    assert table.moves_shown == 2 and table.draft.card == table.state.slots[0]


@pytest.mark.parametrize(("mode", "seat_", "winners"), [("guild", 0, (2,)), ("classic", 1, (0,))])
def test_resigning_asks_first_and_ends_the_game(launch, mode, seat_, winners):
    driver = launch()
    session = driver.sit(record(mode))
    driver.tap("menu", "resign", "no", "resign")
    assert not moves(session)
    driver.tap(f"resign:{seat_}")
    driver.until(lambda: "again" in driver.targets)
    assert moves(session) == [f"resign {seat_}"] and session.state.winners == winners


def test_h_gives_a_hint_with_chips_picked_and_enter_alone_never_undoes(launch):
    driver = launch()
    session = driver.sit(record())
    driver.stage.thinker.ask = lambda deliver, *_question: deliver(Take((2, 0, 0, 0, 0, 0)))
    driver.press("1", "2", "h")
    assert driver.scene.draft.chips == [0, 0]
    driver.press("escape", "tab")
    driver.scene.focus.put(driver.disabled["undo"]._replace(name="take"))
    driver.scene.attempt(Reserve(session.state.slots[0]))
    driver.settle()
    assert driver.scene.focus.current(driver.app.composer.targets).name != "undo"
    driver.press("u", "return")
    assert len(moves(session)) == 1


def test_every_card_that_is_closed_to_the_guild_says_so(launch):
    driver = launch()
    driver.sit(sample("guild-flip-costs-points", 2))
    assert "Closed to the Guild" not in driver.words
    driver.sit(sample("guild-flip-costs-points", -2))
    assert driver.words.count("Closed to the Guild") == 4


def test_a_noble_shows_how_far_every_seat_is(launch):
    driver, made = launch(), record()
    state = market(seats={1: seat(cards=cards_of("red", 4) + cards_of("green", 2))})
    noble = next(noble for noble, facts in NOBLES.items() if facts.needs == (0, 0, 4, 4, 0))
    nobles = (noble, *[other for other in NOBLES if other != noble][:2])
    driver.sit(replace(made, setup=replace(made.setup, nobles=nobles)), state._replace(nobles=(noble,)))
    assert "−2" in driver.words
    driver.tap(f"noble:{noble}")
    assert "Lacks 8 cards" in driver.words and "Lacks 2 cards" in driver.words


def test_the_result_of_cities_tells_who_held_one(launch):
    driver = launch()
    driver.sit(sample("cities-most-points-has-no-city"))
    texts = [label.text for label in driver.labels]
    assert texts.index("City") < texts.index("No city")
