"""The family's screens and Past games, through taps."""

import os
from dataclasses import replace

import pygame
import pytest

from game.cli import main
from game.engine import read_record
from game.learning.knowledge import Knowledge
from game.learning.tracing import Answer
from game.screens.children.gate import Gate
from game.screens.menus.past_games import PastGames
from game.storage.family import Family
from game.storage.little_progress import LittleProgress
from game.storage.people import Person
from tests.storage.household import Copy, duel, finished


def test_someone_is_added_renamed_given_a_face_and_removed(launch, data_root):
    driver = launch()
    driver.tap("family", "add", "done")
    assert "Type a name first" in driver.words
    driver.tap("key:A", "key:L", "done", "rename")
    driver.type("Alma")
    driver.tap("done", "face", "face:owl", "child:True")
    (alma,) = Copy(data_root).family.people
    assert alma == Person(alma.id, "Alma", "owl", True)
    driver.tap("remove", "no")
    assert "Alma" in driver.words
    driver.tap("remove", "yes")
    assert "Alma" not in driver.words and Copy(data_root).family.people == ()


def test_removing_a_child_erases_their_progress(launch):
    driver = launch()
    driver.tap("family", "back")
    child, progress = driver.stage.store(Family).add("Zoë", "owl", True), driver.stage.store(Knowledge)
    driver.tap("family", f"person:{child.id}")
    progress.note(child.id, Answer("which", True, 0.5, (1, 2)))
    little = driver.stage.store(LittleProgress)
    little.learn([child.id], "take")
    driver.tap("remove", "yes")
    assert not little.knows(child.id, "take")
    assert not progress.history(child.id, "which").asked


def past_games(launch, data_root):
    """Newest first: Bruno's unfinished Classic, Ada's unfinished one, a guests' Guild game, Ada's win."""
    copy = Copy(data_root)
    ada, bruno = copy.family.add("Ada", "cat"), copy.family.add("Bruno", "owl")
    unfinished = [duel(person, "easy", True) for person in (ada, bruno)]
    unfinished = [replace(record, moves=record.moves[:6]) for record in unfinished]
    for number, record in enumerate((duel(ada, "easy", True), finished("guild")[0], *unfinished)):
        copy.games.begin(record).save()
        os.utime(data_root / copy.games.names()[0], (1e9 + number, 1e9 + number))
    driver = launch()
    driver.tap("history")
    driver.until(lambda: len(driver.scene.listed) == 4)
    return driver, copy, copy.games.names()


def shown(driver):
    return [entry.name for entry in driver.scene.listed]


def test_filters_combine(launch, data_root):
    driver, copy, names = past_games(launch, data_root)
    driver.tap("filter:kind", "show:classic")
    assert shown(driver) == [names[0], names[1], names[3]]
    driver.tap("filter:person", f"show:{copy.family.named('Ada').id}")
    assert shown(driver) == [names[1], names[3]]
    driver.tap("filter:state", "show:finished")
    assert shown(driver) == [names[3]]
    driver.tap("filter:kind", "show:guild")
    assert "No such games" in driver.words


def test_abandoning_keeps_the_order_and_takes_only_that_game_off_home(launch, data_root):
    driver, copy, names = past_games(launch, data_root)
    driver.tap("more:2", "abandon")
    assert shown(driver) == names and "Abandoned" in driver.words
    assert copy.games.in_progress("classic") is not None
    driver.tap("more:1", "abandon", "close")
    assert "continue:classic" not in driver.targets
    driver.tap("history", "continue:1")
    session = driver.scene.session
    session.play(*(finished()[0].moves[len(session.game.moves) :][:1]))
    assert copy.games.in_progress("classic").state == session.state


def test_a_deleted_game_leaves_the_results_and_comes_back_at_once_or_after_a_restart(launch, data_root):
    driver, copy, names = past_games(launch, data_root)
    ada, before = copy.family.named("Ada"), (data_root / names[3]).read_bytes()
    driver.tap("more:4", "delete")
    assert (shown(driver), copy.profile(ada).games) == (names[:3], {})
    driver.tap("undelete")
    assert shown(driver) == names
    driver.tap("more:4", "delete")
    driver = launch()
    driver.tap("history", "filter:state", "show:deleted", "restore:1")
    assert (shown(driver), copy.games.names(), (data_root / names[3]).read_bytes()) == ([], names, before)
    assert copy.profile(ada).games["Classic"].total.alone.won == 1


def test_an_exported_game_is_a_record_that_opens_and_names_nobodys_id(launch, data_root):
    driver, copy, names = past_games(launch, data_root)
    driver.tap("more:4", "export", "done", "more:4", "export")
    (path,) = (data_root / "exports").iterdir()
    assert path.name in driver.words.replace("\n", "")
    record = read_record(path)
    assert (record.moves, record.notes["people"]) == (copy.games.open(names[3]).record.moves, [0, 0])
    path.write_text("my notes", encoding="utf-8")
    driver.tap("done", "more:4", "export")
    assert (path.read_text(encoding="utf-8"), len(list(path.parent.iterdir()))) == ("my notes", 2)


def test_the_usual_data_folder_exports_to_documents_and_a_failure_says_why(launch, data_root, monkeypatch):
    documents = data_root.parent / "Documents"
    monkeypatch.setattr("game.storage.export.usual_root", lambda: data_root)
    monkeypatch.setattr("game.storage.export.user_documents_path", lambda: documents)
    driver, _copy, _names = past_games(launch, data_root)
    documents.write_text("not a folder", encoding="utf-8")
    driver.tap("more:1", "export")
    assert "could not be exported" in driver.stage.notices[0]
    documents.unlink()
    driver.tap("export")
    assert len(list(documents.glob("Gems and Guilds/classic-*.json"))) == 1


def test_games_new_to_the_index_are_read_while_the_list_is_up(launch, data_root, monkeypatch):
    Copy(data_root).games.begin(finished()[0]).save()
    driver = launch()
    with monkeypatch.context() as hurried:
        hurried.setattr("game.screens.family.shelf._SECONDS_AT_A_TIME", 0)
        driver.stage.push(PastGames(driver.stage))
        assert "Reading 1 older game" in driver.words
    driver.step()
    assert "replay:1" in driver.targets


def test_a_child_who_was_just_made_an_adult_is_not_removed_without_the_warning(launch):
    driver = launch()
    child = driver.stage.store(Family).add("Zoë", "owl", is_child=True)
    driver.tap("family", f"person:{child.id}", "child:False", "remove")
    assert "learnt and earned is erased" in driver.words


@pytest.mark.parametrize("way_in", ["family", "present", "rules"])
def test_the_wheel_turns_a_lists_pages(launch, way_in):
    driver = launch()
    for number in range(12):
        driver.stage.store(Family).add(f"Person {number}", "cat")
    driver.tap(way_in)
    for notch, page in ((-1, "2 / "), (1, "1 / ")):
        driver.post(pygame.MOUSEWHEEL, x=0, y=notch)
        driver.wait(0.3)
        assert page in driver.words


def test_simulate_keeps_the_records_of_an_earlier_run(tmp_path):
    def simulate(seed):
        match = ["--mode", "classic", "--players", "easy,easy", "--games", "2", "--jobs", "1"]
        assert main(["simulate", *match, "--seed", seed, "--records", str(tmp_path)]) == 0
        return {path.name: path.read_bytes() for path in tmp_path.iterdir()}

    first, both = simulate("1"), simulate("2")
    assert first.items() < both.items() and sorted(both) == [f"game-000{n}.json" for n in range(1, 5)]


def test_a_profile_and_the_gate_describe_themselves(launch, data_root):
    driver, copy, _names = past_games(launch, data_root)
    driver.tap("close", "family", f"person:{copy.family.named('Ada').id}")
    assert driver.scene.describe()[:2] == [f"{row}. Without help: Won 1 of 1." for row in ("Classic", "Pip")]
    gate = Gate(driver.stage, print)
    gate.code = [2, 6, 1]
    assert gate.describe()[1:] == ["T, W, O.", "S, I, X.", "O, N, E."]
