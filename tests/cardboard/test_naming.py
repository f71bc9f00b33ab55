"""Naming cards, and the desk: what it shows, for how long, and what it says aloud."""

from itertools import permutations

import pytest

from game import i18n
from game.engine import CARDS, Player, replay
from game.engine import events as ev
from game.engine.market.position import take_chips
from game.engine.moves import Reveal, Take
from game.engine.options import Options
from game.rivals.rules import rival_named
from game.screens.market.cardboard.instructions import Instruction, cues, steps_of
from game.screens.market.cardboard.picker import CardPicker, gem_keys
from game.voice.cardboard import CARDBOARD_LINES
from game.voice.lines import line_of, lines_of
from tests.cardboard.real_box import PEOPLE, Evening, Eyes, tile_of
from tests.driver import sample


def typed(tier, keys, named=()):
    chosen = []
    picker = CardPicker(tier, named, chosen.append)
    for key in (*keys, "return"):
        picker.key(key)
    return chosen


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_every_card_can_be_typed_with_its_cost_in_any_order(language):
    i18n.set_language(language)
    keys = gem_keys()
    assert len(set(keys)) == 5 and not set(keys) & set("cfhiluy")  # The table's own shortcuts.
    for card in CARDS.values():
        costs = [(str(count), keys[colour]) for colour, count in enumerate(card.cost) if count]
        for order in permutations(costs):
            assert typed(card.tier, [keys[card.bonus], *(count for count, _key in order)]) == [card.id]
        assert typed(card.tier, keys[card.bonus] + "".join(map("".join, costs))) == [card.id]


@pytest.mark.parametrize("keys", ["", "r", "r2", "r9", "r0", "r2k1b", "r21gg", "21"])
def test_enter_names_nothing_until_the_keys_mean_one_card(keys):
    assert typed(1, keys) == []


def test_typing_at_the_table(driver):
    evening = Evening(driver).open()
    driver.tap("noble:1", "noble:2", "noble:3", "noble:4")
    driver.press("b", "9")
    assert "no tier 3 card has this gem and cost" in driver.words
    driver.press("return", "escape", "w", "r", "7", "space", "6", "backspace", "3", "return")
    assert evening.table.session.game.moves == [Reveal(86)]


def test_half_a_double_tap_names_no_second_card(driver):
    evening = Evening(driver).open()
    driver.tap(*(f"noble:{noble}" for noble in evening.pieces.nobles))
    for _slot in range(3):
        evening.name_card()
    pixel = driver.aim(tile_of(driver, evening.pieces.slots[3]))
    driver.touch(pixel)
    driver.touch(pixel)
    assert evening.table.moves_shown == 4 and driver.scene is evening.table


@pytest.mark.parametrize("piece", ["slot:1", "deck:3"])
def test_a_card_with_no_name_cannot_be_picked_while_chips_go_back(driver, piece):
    evening = Evening(driver, players=PEOPLE[:1], options=Options(20, hand=7)).begin()
    table = evening.table
    table.session.game.states[-1] = take_chips(table.state, 0, (2, 2, 1, 1, 1, 0))
    table.jump(lambda: None)
    driver.tap(piece, "reserve")
    driver.settle()
    assert table.state.pending == "return"
    unnamed = "slot:1" if piece == "slot:1" else "reserved:0:0"
    assert unnamed not in driver.targets
    driver.tap("seat:0", "close", "outlook", "close", "compare", "same", "hint")
    driver.settle()
    driver.tap("return")
    driver.settle()
    assert evening.box.naming.tier == 3


def desk_words(evening):
    marks = Eyes(evening.driver).within(evening.table.places.desk)
    return {mark.shows[0]: mark.shows[1] for mark in marks if mark.kind == "text" and mark.shows[0]}


def test_the_instruction_is_large_and_stays_until_a_house_moves(driver):
    evening = Evening(driver).begin()
    evening.play(lambda: "Buys" in desk_words(evening) and evening.box.picker)
    words = desk_words(evening)
    assert (
        min(size for text, size in words.items() if text not in (*evening.table.chronicler.names, "Compare"))
        >= 32
    )
    driver.wait(600, step=60)
    assert desk_words(evening) == words
    evening.step()
    evening.wait()
    assert desk_words(evening).keys() - words.keys() == {"Last turn"}
    evening.move()
    assert "Buys" not in desk_words(evening)


def test_no_turn_of_a_head_start_can_be_missed(driver):
    evening = Evening(driver, rival_named("larks")).open().set_up()
    assert not any(driver.scene.state.seats[-1].chips)  # The last look is at the table as it was laid.
    driver.tap("same")
    assert "(2 of 3)" in driver.words and not {"deck:1", "hint"} & driver.targets.keys()
    driver.tap("next", "previous", "next", "next")
    assert evening.box.briefing.page == 2 and "next" not in driver.targets


def test_the_result_does_not_cover_the_last_instruction(driver):
    evening = Evening(driver, players=(Player("Ann"),), seed=2).begin()
    evening.play(lambda: evening.table.state.over)
    driver.wait(5, step=1)
    assert evening.table.state.winners == (1,) and "Buys" in desk_words(evening)
    assert driver.glowing == ["result"]


def test_the_voice_reads_when_wanted_and_repeats_on_request(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(driver.stage.audio, "speak", heard.append)
    evening = Evening(driver, players=PEOPLE[:1]).begin()
    evening.move(Take((2, 0, 0, 0, 0, 0)))
    driver.wait(9, step=0.5)
    assert heard == []
    driver.tap("repeat")
    driver.wait(9, step=0.5)
    assert heard == ["cardboard/guild_each-a"]
    driver.tap("voice")
    evening.play(lambda: "Buys" in desk_words(evening))
    driver.wait(20, step=0.5)
    buy, pay = evening.box.briefing.shown.steps
    place = f"{('top', 'middle', 'bottom')[buy.slot // 4]}-{buy.slot % 4 + 1}"
    said = [clip.removeprefix("cardboard/").removesuffix("-a") for clip in heard]
    last = said[said.index("guild_buy") :]
    assert last[:3] == ["guild_buy", place, "pay"] and len(last) == 3 + sum(map(bool, pay.chips))


def test_every_step_has_a_recorded_line():
    recorded = {line.name for line in lines_of(CARDBOARD_LINES)}
    games = [replay(sample(name)) for name in ("cardboard-published", "cardboard-buys-two-burns-head-start")]
    events = [event for game in games for events in game.events for event in events]
    for event in (*events, ev.Passed(0), ev.Bought(0, 72, 3, (0, 0, 0, 0, 7, 0)), ev.GuildSweptGold(9, 0)):
        of_guild = isinstance(event, ev.GuildTookEach | ev.GuildSweptGold)
        for cue, blanks in cues(Instruction(0, 0, steps_of(event)), of_guild):
            assert line_of(CARDBOARD_LINES, cue, 0, blanks).name in recorded
    assert len(recorded) < 60
