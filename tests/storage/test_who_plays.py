"""A person is an id: said once, looked up everywhere, and never changed by a costume."""

from dataclasses import replace

import pytest

from game.engine import legal_moves
from game.engine.moves import Resign
from game.screens.children.animal_home.visit import Visit
from game.screens.children.seating import Member, new_record
from game.screens.children.who import WhoIsIt
from game.screens.common.faces import faces_of
from game.screens.market.rematch import next_game
from game.screens.menus.home import Home
from game.solo.daily import Score
from game.storage.child_lock import ChildLock
from game.storage.company import Company, Sitter
from game.storage.family import MOST_PEOPLE, Family
from game.storage.people import LAST_ID
from tests.battle.playing import pass_gate
from tests.storage.household import Copy, duel, finish, victory

pytestmark = pytest.mark.usefixtures("no_pictures")
CLASSIC = (2, 3, 4)


@pytest.fixture
def driver(launch, monkeypatch):
    monkeypatch.setattr("game.screens.solo.daily.par", lambda *_day: Score(True, 20, 20, 10))
    return launch()


def add(driver, *names):
    return [driver.stage.store(Family).add(name, f"noble-{n}").id for n, name in enumerate(names, 1)]


def seated(driver):
    return driver.stage.store(Family).seated_in(driver.scene.session)


def go_home(driver):
    driver.stage.start_over(Home(driver.stage))
    driver.step()


def test_who_is_here_is_said_once_for_every_game_and_kept(driver, launch):
    _ada, ben, cleo = add(driver, "Ada", "Ben", "Cleo")
    driver.tap("present", f"person:{ben}", f"person:{cleo}", "done")
    driver = launch()
    assert "Playing: Ben, Cleo" in driver.words
    for way_in in ("mode:guild", "mode:classic", "daily"):
        driver.tap(way_in, "start")
        assert seated(driver) == (ben, cleo)
        go_home(driver)
    driver.tap("puzzles")
    driver.tap(*driver.glowing)
    assert seated(driver)[0] == ben


def test_whoever_takes_a_seat_in_one_game_is_there_for_the_others(driver):
    ada, ben, cleo = add(driver, "Ada", "Ben", "Cleo")
    driver.tap("mode:guild", "name:0", f"person:{ada}", "name:1", f"person:{ben}", "back")
    driver.tap("mode:classic", "name:1", f"person:{cleo}", "back", "mode:guild", "start")
    assert seated(driver) == (ada, cleo)


def test_playing_one_game_against_a_bot_sends_nobody_away(driver):
    ada, ben = add(driver, "Ada", "Ben")
    driver.stage.store(Company).set_present([ada, ben])
    driver.tap("mode:classic", "kind:1:strong", "back", "mode:classic", "start")
    assert [player.bot for player in driver.scene.session.players] == [None, "strong"]
    go_home(driver)
    driver.tap("mode:guild", "start")
    assert seated(driver) == (ada, ben)


def test_seats_follow_who_comes_and_goes(data_root):
    copy = Copy(data_root)
    company, bot = copy.folder.store(Company), Sitter(bot="easy")
    ada, ben, cleo, dev = (copy.family.add(name, "cat").id for name in ("Ada", "Ben", "Cleo", "Dev"))
    assert company.seats("classic", CLASSIC) == [Sitter(), Sitter()]
    company.set_present([ada])
    company.arrange("classic", [bot, Sitter(ada)])
    for present, expected in (
        ([ben], [bot, Sitter(ben)]),
        ([ben, ada], [bot, Sitter(ada), Sitter(ben)]),
        ([ada, ben, cleo, dev], [Sitter(dev), Sitter(ada), Sitter(ben), Sitter(cleo)]),
        ([], [bot, Sitter()]),
    ):
        company.set_present(present)
        assert company.seats("classic", CLASSIC) == expected
    company.set_present([ada])
    copy.family.remove(ada)
    assert company.seats("classic", CLASSIC) == [bot, Sitter()]


def test_somebody_alone_is_offered_the_bot_nearest_their_rating(driver):
    (ada,) = add(driver, "Ada")
    driver.stage.store(Company).set_present([ada])
    driver.tap("mode:classic")
    assert "Pip · Easy" in driver.words
    for _win in range(3):
        driver.stage.games.begin(duel(driver.stage.store(Family).get(ada), "master", True)).save()
    driver.stage.games.entries(seconds=60)
    driver.tap("back", "mode:classic")
    assert "Marisol · Normal" in driver.words


def test_guests_look_like_guests_and_two_bots_of_a_level_differ(driver):
    driver.tap("mode:classic", "count:4", "kind:2:easy", "kind:3:easy", "start")
    names, faces = [player.name for player in driver.scene.session.players], faces_of(driver.scene.session)
    assert names[:2] == ["Guest 1", "Guest 2"] and faces[:2] == ["avatars/guest-1", "avatars/guest-2"]
    assert len(set(names)) == len(set(faces)) == 4


def test_a_corrected_name_and_face_show_in_the_continued_game_and_the_next(driver):
    family = driver.stage.store(Family)
    ada, ben = add(driver, "Aad", "Ben")
    driver.stage.store(Company).set_present([ada, ben])
    driver.tap("mode:classic", "start")
    driver.scene.session.play(legal_moves(driver.scene.session.state)[0])
    go_home(driver)
    family.rename(ada, "Ada")
    family.set_face(ada, "owl")
    family.remove(ben)
    driver.step()
    driver.tap("continue:classic")
    assert "Ada" in driver.words and "Aad" not in driver.words
    assert faces_of(driver.scene.session) == ["avatars/owl", "avatars/guest-2"]
    again = driver.stage.games.begin(next_game(driver.stage, driver.scene.session))
    assert (again.players[1].name, family.seated_in(again)) == ("Ada", (0, ada))


def test_a_new_id_is_one_that_no_earlier_release_hands_out(data_root):
    copy = Copy(data_root)
    ada = copy.family.add("Ada", "cat")
    assert LAST_ID // 2 <= ada.id < LAST_ID
    finish(copy, duel(replace(ada, id=5, name="Somebody else"), "easy", True))
    assert not copy.profile(ada).games


def test_past_games_names_the_rival_and_who_resigned(driver):
    family = driver.stage.store(Family)
    both = [family.get(id_) for id_ in add(driver, "Ada", "Ben")]
    won = victory(both, rival="apprentices")
    session = driver.stage.games.begin(replace(won, moves=won.moves[:2]))
    session.play(Resign(1))
    assert not session.can_undo
    driver.stage.games.entries(seconds=60)
    driver.tap("history")
    assert "The Apprentices" in driver.words and "Ben resigned." in driver.words


def answer(driver, card):
    assert isinstance(driver.scene, WhoIsIt)
    asking = driver.scene
    driver.tap(card)
    driver.until(lambda: driver.scene is not asking)


@pytest.fixture
def fox(driver):
    """A first child has played as Fox, and the set-up is open for a new game."""
    driver.tap("mode:battle", "play")
    driver.stage.games.abandon(driver.stage.games.names()[0])
    driver.stage.home()
    driver.step()
    driver.tap("mode:battle")
    (child,) = driver.stage.store(Family).children
    assert child.title == "Fox"
    return child


def test_a_sibling_who_picks_another_animal_becomes_a_second_child(driver, fox):
    driver.tap("animal:rabbit", "play")
    answer(driver, "newcomer")
    first, second = driver.stage.store(Family).children
    assert (first, second.face, seated(driver)) == (fox, "rabbit", (second.id, 0))
    driver.stage.home()
    driver.step()
    driver.tap("mode:little", "play")
    assert seated(driver)[0] == second.id


def test_a_costume_changes_neither_the_child_nor_their_animal(driver, fox):
    driver.tap("animal:rabbit", "animal:cat", "play")
    answer(driver, f"child:{fox.id}")
    assert (driver.scene.cast[0].animal, seated(driver)) == ("cat", (fox.id, 0))
    assert driver.stage.store(Family).children == (fox,)


def test_going_back_to_ones_own_animal_needs_no_question(driver, fox):
    driver.tap("animal:rabbit", "play", "back", "animal:fox")
    driver.wait(1)
    driver.tap("play")
    assert seated(driver) == (fox.id, 0)


def test_a_newcomer_does_not_have_to_play_on_in_anothers_game(driver, fox):
    driver.tap("play")
    waiting = driver.scene.session.key
    driver.stage.home()
    driver.wait(1)
    driver.tap("mode:battle", "someone_else")
    answer(driver, "newcomer")
    driver.tap("play")
    assert seated(driver)[0] not in (0, fox.id)
    driver.stage.home()
    driver.wait(1)
    driver.stage.games.entries(seconds=60)
    driver.tap("mode:battle", f"child:{fox.id}", "continue")
    assert driver.scene.session.key == waiting


def test_a_child_who_has_played_is_not_dealt_into_the_grown_ups_game(driver):
    ada, ben = add(driver, "Ada", "Ben")
    driver.stage.store(Company).set_present([ada, ben])
    driver.tap("mode:battle", "play")
    go_home(driver)
    driver.tap("mode:guild", "start")
    assert seated(driver) == (ada, ben)


def test_children_who_are_said_to_be_here_sit_down_together(driver):
    family = driver.stage.store(Family)
    children = [family.add(name, "owl", True).id for name in ("Mia", "Leo")]
    driver.tap("present", *(f"person:{child}" for child in children), "done", "mode:battle", "play")
    assert seated(driver) == (*children, 0)
    assert len({member.animal for member in driver.scene.cast}) == 3


def test_all_forty_children_look_different_reach_their_home_and_can_be_seated(driver, launch):
    family = driver.stage.store(Family)
    ids = [family.add("", family.animals_by_rarity()[0], True).id for _child in range(MOST_PEOPLE)]
    assert len({(child.animal, child.badge) for child in family.children}) == MOST_PEOPLE
    driver.stage.store(ChildLock).switch(True)
    driver = launch()
    driver.tap("animal_home")
    cards = [driver.app.composer.viewport.pixels(driver.targets[f"child:{id_}"].box) for id_ in ids]
    assert min(card.w for card in cards) >= 96
    answer(driver, f"child:{ids[-1]}")
    assert isinstance(driver.scene, Visit)
    driver.stage.home()
    driver.step()
    driver.tap("mode:battle", f"animal:{family.get(ids[-1]).animal}")
    answer(driver, f"child:{ids[-1]}")
    driver.tap("role:1")
    pass_gate(driver)
    driver.tap(*["page:next"] * 3, f"child:{ids[-2]}", "play")
    assert seated(driver) == (ids[-1], ids[-2])


def test_a_family_of_five_is_here_and_each_game_seats_those_that_it_is_for(driver):
    driver.tap("present")
    for kind, name in (
        ("add_child", "Mia"),
        ("add", "Ada"),
        ("add_child", "Leo"),
        ("add_child", "Zoë"),
        ("add", "Ben"),
    ):
        driver.tap(kind)
        driver.type(name)
        driver.tap("done")
    mia, ada, leo, zoe, ben = present = driver.stage.store(Company).present
    driver.tap("done", "mode:guild", "start")
    assert seated(driver) == (ada, ben)
    go_home(driver)
    driver.tap("mode:battle", "play")
    assert (seated(driver), driver.scene.cast[-1].animal) == ((mia, leo, zoe, 0), "bear")
    assert driver.stage.store(Company).present == present


def test_a_costume_is_no_way_past_ones_own_waiting_game(driver, fox):
    leo = driver.stage.store(Family).add("Leo", "frog", True)
    waiting = driver.stage.games.begin(new_record([Member("frog", leo.id), Member("bear")], seed=4))
    waiting.play("deal 2")
    driver.tap("animal:lion", "play")
    answer(driver, f"child:{leo.id}")
    driver.wait(1)
    driver.tap("continue")
    assert driver.scene.session.key == waiting.key
