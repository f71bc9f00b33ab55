"""From launch to the result, by ear and by keys alone."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

import pygame
import pytest

from game import i18n
from game.engine import CARDS, view
from game.engine import events as ev
from game.engine.history import replay
from game.engine.market.guild import today
from game.engine.options import Options
from game.engine.records import Player
from game.engine.rules import view_event
from game.speech.output import PrismOutput
from game.words import by_ear
from game.words.market import MarketChronicler
from tests.driver import sample
from tests.positions import market, record, seat
from tests.speech.blind_player import BlindPlayer
from tests.speech.hearing import Ear, listening, speech_dispatcher, wait_for

pytestmark = pytest.mark.usefixtures("no_pictures")


def blind_player(driver, ear):
    driver.stage.speech.connect = lambda: ear
    driver.press("f2")

    def press(key, shift):
        driver.press(key, mod=pygame.KMOD_SHIFT * shift)
        return ear.latest

    def listen(enough):
        driver.until(lambda: enough(ear.latest), step=0.5)
        return ear.latest

    return BlindPlayer(press, listen)


def play_by_ear(driver, ear, module=None):
    player, checked = blind_player(driver, ear), []
    player.choose("^Classic" if module else "^Guilds vs Houses")
    if module:
        player.choose(module[1])
        player.choose(r"2: Easy")
    player.choose(r"^Start")
    session = driver.scene.session

    def check(rebuilt):
        seen = view(session.state, session.state.turn)
        assert rebuilt == seen._replace(
            seats=tuple(each._replace(blind=()) for each in seen.seats), idle=0, just_taken=None
        )
        checked.append(rebuilt)

    options = Options(module=module[0]) if module else today(Options(target=20))
    player.play(options, not module, check)
    assert session.state.over and len(checked) > 15
    return player


@pytest.mark.parametrize(
    "module",
    [
        None,
        ("none", "Plain"),
        ("cities", "Cities"),
        ("posts", "Trading Posts"),
        ("strongholds", "Strongholds"),
    ],
    ids=str,
)
def test_a_whole_game_is_set_up_and_finished_and_every_position_is_heard_right(launch, module):
    driver, ear = launch(), Ear()
    player = play_by_ear(driver, ear, module)
    assert median(player.presses) <= 12
    driver.wait(15, step=1)
    player.find("^Play again")


class Relay(Ear):
    """Hears what a real output is given. It waits for each utterance to arrive, so that none is cut first."""

    def __init__(self):
        super().__init__()
        self._output = PrismOutput()

    def say(self, text):
        self._output.say(text)
        wait_for(lambda: self._output.failed or not self._output.waiting)
        super().say(text)

    def cut(self):
        self._output.cut()
        super().cut()

    def close(self):
        self._output.close()


@pytest.mark.skipif(not shutil.which("speech-dispatcher"), reason="speech-dispatcher is not installed")
def test_the_published_game_goes_through_a_real_speech_dispatcher(launch, monkeypatch):
    with tempfile.TemporaryDirectory() as folder, speech_dispatcher(Path(folder)) as (environment, spoken):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        ear = Relay()
        play_by_ear(launch(), ear)
        assert spoken() == ear.heard


@pytest.mark.parametrize("language", ["en", "de", "es"])
@pytest.mark.parametrize("name", ["guild-wins", "classic-gold-returns-blind-reserve"])
def test_in_brief_an_ordinary_turn_takes_at_most_fifteen_words(name, language):
    i18n.set_language(language)
    game = replay(sample(name))
    chronicler = MarketChronicler(game.setup, [Player("Madame Vesper")] * len(game.state.seats))
    ordinary = (
        ev.Took,
        ev.Returned,
        ev.Bought,
        ev.Reserved,
        ev.Refilled,
        ev.GuildTookEach,
        ev.GuildSweptGold,
    )
    for events in game.events:
        turns = [[]]
        for event in events:
            if isinstance(event, ev.GuildLooked):
                turns.append([])
            elif isinstance(event, ordinary):
                turns[-1] += by_ear.in_brief(view_event(event, None), chronicler).split()
        assert max(map(len, turns)) <= 15, turns


def test_no_key_speaks_a_card_that_lies_face_down(launch):
    driver, secret = launch(), 90
    driver.sit(record(bots=("easy",)), market(seats={1: seat(reserved=(secret,), blind=(secret,))}))
    ear = listening(driver)
    driver.press(*"aqwekvosj78", "f4", *["tab"] * 40)
    driver.press("7", mod=pygame.KMOD_SHIFT)
    heard = " ".join(ear.heard)
    assert "Reserved: a tier 3 card." in heard
    assert by_ear.card_for(seat(), secret) not in heard and CARDS[secret].tier == 3


def test_a_refusal_is_spoken_each_time_and_a_hint_once(launch):
    driver = launch()
    driver.sit(record())
    ear = listening(driver)
    driver.press("q", "return")
    for _press in range(2):
        driver.press("b")
        assert ear.latest.startswith("You cannot afford this card")
    driver.press("backspace", "h")
    driver.settle()
    driver.wait(1)
    assert ear.latest.count(driver.scene.message) == 1


def test_enter_names_no_real_card_that_has_not_been_spoken(launch):
    driver = launch()
    session = driver.sit(record("guild", cardboard=True))
    ear = listening(driver)
    driver.settle()
    driver.press("e")
    assert "G emerald" in ear.latest
    driver.press("7", "return")
    assert session.game.moves == [] and ear.latest
