"""A win goes to who earned it, and help is never forgotten, whatever the clock says."""

import time
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.engine import legal_moves
from game.engine.deals import deal_code
from game.notes import DAILY, DEAL, DEAL_SEEN_BEFORE
from game.screens.common.routes import begin
from game.screens.solo.players import solutions_of, solved_by
from game.solo.daily import Score, daily_seed
from game.solo.puzzles import puzzles
from game.storage.family import Family
from game.storage.index import FILE
from game.storage.people import with_people
from tests.positions import record
from tests.solo.test_screens import play
from tests.storage.household import Copy, duel, finished, victory

pytestmark = pytest.mark.usefixtures("ids_from_five")


@pytest.fixture
def daily(launch, monkeypatch):
    """On the day's page, with Ada (5) and Ben (6) in the family."""
    monkeypatch.setattr("game.screens.solo.daily.par", lambda *_day: Score(True, 20, 20, 10))
    driver = launch()
    for name in ("Ada", "Ben"):
        driver.stage.store(Family).add(name, "cat")
    driver.tap("daily")
    return driver


def move(session):
    session.play(legal_moves(session.state)[0])


def start_as(driver, person):
    driver.tap("who:0", f"person:{person}", "start")
    session = driver.scene.session
    moves = len(session.game.moves)
    move(session)
    driver.stage.pop()
    return moves, list(session.record.notes["people"]), session.notes[DEAL_SEEN_BEFORE]


def set_back(monkeypatch, seconds=3600):
    now, now_ns = time.time, time.time_ns
    monkeypatch.setattr(time, "time", lambda: now() - seconds)
    monkeypatch.setattr(time, "time_ns", lambda: now_ns() - seconds * 10**9)


def test_each_person_has_their_own_daily_deal(daily):
    assert start_as(daily, 5) == (0, [5, 0], False)
    assert start_as(daily, 6) == (0, [6, 0], False)
    assert start_as(daily, 5) == (1, [5, 0], False)
    daily.tap("who:1", "person:6")
    assert start_as(daily, 5) == (0, [5, 6], True)


def test_one_persons_result_is_not_shown_as_anothers(daily):
    ada = daily.stage.store(Family).get(5)
    daily.stage.games.begin(victory([ada], daily=date.today().isoformat())).save()
    daily.tap("who:0", "person:6")
    assert "Not played yet" in daily.words
    daily.tap("who:0", "person:5")
    assert "Not played yet" not in daily.words


def test_deleting_a_try_does_not_make_the_next_one_the_first(daily):
    start_as(daily, 5)
    daily.stage.games.delete(daily.stage.games.names()[0])
    assert start_as(daily, 5) == (0, [5, 0], True)


def test_the_days_deal_is_known_to_whoever_typed_its_code_before(daily):
    preview = replace(record("guild"), notes={"deal": deal_code(daily_seed(date.today()), "similar")})
    move(daily.stage.games.begin(with_people(preview, (5, 0))))
    assert (start_as(daily, 5)[2], start_as(daily, 6)[2]) == (True, False)


@pytest.mark.parametrize("indexed", [True, False])
@pytest.mark.parametrize(("earlier", "seen"), [((5, 0), True), ((0, 0), True), ((6, 0), False)])
def test_a_code_that_was_played_before_is_counted_apart(launch, data_root, earlier, seen, indexed):
    copy, dealt = Copy(data_root), replace(record(), notes={DEAL.key: deal_code(1)})
    for name in ("Ada", "Ben"):
        copy.family.add(name, "cat")
    move(copy.games.begin(with_people(dealt, earlier)))
    if indexed:
        copy.games.entries()
    assert (data_root / FILE).exists() == indexed
    driver = launch()
    begin(driver.stage, with_people(dealt, (0, 5)))
    assert driver.scene.session.notes[DEAL_SEEN_BEFORE] == seen
    begin(driver.stage, with_people(replace(dealt, notes={DEAL.key: deal_code(2)}), (0, 5)))
    assert not driver.scene.session.notes[DEAL_SEEN_BEFORE]


def test_with_the_clock_set_back_the_newest_game_is_still_the_one_to_continue(data_root, monkeypatch):
    Copy(data_root).games.begin(finished()[0]).save()
    set_back(monkeypatch)
    move(first := Copy(data_root).games.begin(record(seed=8)))
    assert Copy(data_root).games.in_progress("classic").state == first.state
    move(Copy(data_root).games.begin(record(seed=9)))
    set_back(monkeypatch)
    games = Copy(data_root).games
    move(first := games.open(games.names()[1]))
    assert Copy(data_root).games.in_progress("classic").state == first.state


def test_with_the_clock_set_back_the_first_try_stays_the_first(daily, monkeypatch):
    ada, today = daily.stage.store(Family).get(5), date.today().isoformat()
    daily.stage.games.begin(victory([ada], daily=today)).save()
    set_back(monkeypatch, 60)
    Copy(daily.stage.folder.root).games.begin(victory([ada], daily=today, hints=1)).save()
    daily.tap("who:0", "person:5")
    daily.settle()
    assert daily.scene.share_line() and "With help" not in daily.scene.share_line()


def test_the_clock_changes_neither_a_rating_nor_whose_games_a_child_has(tmp_path, monkeypatch):
    def evening(root, between):
        copy = Copy(root)
        ada, battle = (
            copy.family.add("Ada", "cat"),
            replace(finished("battle")[0], notes={"children": [1, 0]}),
        )
        for won in (True, False):
            copy.family.enrol(1, "fox")
            copy.games.begin(duel(ada, "normal", won)).save()
            copy.games.begin(battle).save()
            games = copy.profile(copy.family.get(1)).games
            copy.family.remove(1)
            between()
            copy = Copy(root)
        return copy.profile(ada).ratings, games

    assert evening(tmp_path / "a", lambda: None) == evening(tmp_path / "b", lambda: set_back(monkeypatch))


def test_a_child_who_gets_an_erased_ones_number_does_not_get_their_puzzles(launch):
    stage = launch().stage
    family = stage.store(Family)
    family.enrol(1, "fox")
    stage.games.begin(victory([family.get(1)], puzzle="7")).save()
    assert solved_by(stage, 1) == {"7"}
    family.remove(1)
    family.enrol(1, "owl")
    assert solved_by(stage, 1) == set()


def test_a_game_with_a_module_is_not_rated(data_root):
    copy = Copy(data_root)
    ada = copy.family.add("Ada", "cat")
    copy.games.begin(duel(ada, "easy", True)).save()
    (entry,) = copy.games.entries()
    copy.games.entries = lambda **_how: [entry, entry._replace(module="cities")]
    assert len(copy.profile(ada).ratings) == 2


def test_a_puzzles_hint_is_remembered_after_going_back_and_after_a_restart(launch):
    driver, puzzle = launch(), puzzles()[0]
    ada, ben = (driver.stage.store(Family).add(name, "cat").id for name in ("Ada", "Ben"))
    driver.tap("puzzles", "who:0", f"person:{ada}", f"puzzle:{puzzle.id}", "hint", "back")
    driver = launch()
    driver.tap("puzzles")
    for person, unaided in ((ada, False), (ben, True)):
        driver.tap("who:0", f"person:{person}", f"puzzle:{puzzle.id}")
        play(driver, puzzle.solution)
        driver.tap("back")
        assert solutions_of(driver.stage, person) == {puzzle.id: unaided}


@pytest.mark.parametrize(("chosen", "dealt"), [("day:0", 1), ("day:2", -2)])
def test_after_midnight_start_deals_the_new_day_unless_an_earlier_one_was_chosen(
    daily, monkeypatch, chosen, dealt
):
    today = date.today()

    class Tomorrow(date):
        @classmethod
        def today(cls):
            return today + timedelta(1)

    daily.tap(chosen)
    monkeypatch.setattr("game.screens.solo.daily.date", Tomorrow)
    daily.tap("start")
    assert daily.scene.session.notes[DAILY] == (today + timedelta(dealt)).isoformat()
