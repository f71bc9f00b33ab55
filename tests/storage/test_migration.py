"""The folder as each earlier release left it."""

import json
import os
import shutil
from itertools import count
from pathlib import Path

import pytest

from game.learning.history import Pair
from game.learning.knowledge import Knowledge
from game.learning.tracing import Answer
from game.rivals.rules import rival_named
from game.storage.battle_settings import battle_settings
from game.storage.company import DAILY_DEAL, PUZZLES, Company, Sitter
from game.storage.homes import Homes
from game.storage.little_progress import LittleProgress
from game.storage.voyages import Voyages
from tests.storage.household import Copy

SAMPLES = Path(__file__).parent
OLD = SAMPLES / "format-1-household"
PEOPLE = [
    ("Fox", "fox", True),
    ("Zoë", "owl", True),
    ("Panda", "panda", True),
    ("Ada", "noble-6", False),
    ("Bruno", "noble-9", False),
    ("Oma", "noble-4", False),
]


def files(root):
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*.json")}


def listed(copy):
    return [(person.title, person.face, person.is_child) for person in copy.family.people]


def totals(copy, name):
    games = copy.profile(copy.family.named(name)).games
    return {title: (game.total.alone.played, game.total.assisted.played) for title, game in games.items()}


def test_children_progress_set_up_and_games_carry_over_and_no_old_file_changes(data_root):
    shutil.copytree(OLD, data_root)
    copy = Copy(data_root)
    assert listed(copy) == PEOPLE
    assert totals(copy, "Ada") == {"Classic": (1, 1), "Guilds vs Houses": (1, 0)}
    assert totals(copy, "Zoë") == {"Gem Battle": (1, 0)}
    assert Pair(1, 2, 2, 3) in Knowledge(copy.folder).history(2, "which").pairs
    assert [child.id for child in copy.family.children] == [1, 2, 4]
    seats = copy.folder.store(Company).seats("guild", range(1, 5))
    assert [copy.family.get(seat.person).name for seat in seats] == ["Ada", "Bruno"]
    assert (len(copy.games.entries(seconds=60)), copy.notices) == (6, [])
    assert files(OLD).items() <= files(data_root).items()
    assert files(data_root / "format-1") == {n: d for n, d in files(OLD).items() if "/" not in n}


def test_old_games_stay_with_someone_who_is_renamed_and_not_with_whoever_takes_the_name(data_root):
    shutil.copytree(OLD, data_root)
    copy = Copy(data_root)
    before = totals(copy, "Ada")
    copy.family.rename(copy.family.named("Ada").id, "Mum")
    copy.family.add("Ada", "cat")
    assert (totals(copy, "Mum"), totals(copy, "Ada")) == (before, {})


def test_a_childs_name_that_is_taken_away_is_no_longer_in_the_list(data_root):
    shutil.copytree(OLD, data_root)
    Copy(data_root).family.rename(2, "")
    assert "Zo" not in (data_root / "family.json").read_text(encoding="utf-8")


def test_it_happens_once_so_whoever_is_removed_stays_removed(data_root):
    shutil.copytree(OLD, data_root)
    family = Copy(data_root).family
    for person in family.people:
        family.remove(person.id)
    assert listed(Copy(data_root)) == []
    kept = json.loads((data_root / "format-1" / "battle-progress.json").read_bytes())
    assert kept == {"format": 1, "names": [], "answers": []}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_before_or_after_any_step_of_any_write_loses_nothing(tmp_path):
    for step in count():
        root = tmp_path / str(step)
        shutil.copytree(OLD, root)
        if (child := os.fork()) == 0:
            try:
                die_at(step)
                copy = Copy(root)
                Knowledge(copy.folder).note(2, Answer("which", True, 0.5, (1, 3)))
                copy.games.entries(seconds=60)
                os._exit(0)
            finally:
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        copy = Copy(root)
        assert (listed(copy), copy.notices) == (PEOPLE, [])
        assert Pair(1, 2, 2, 3) in Knowledge(copy.folder).history(2, "which").pairs
        assert totals(copy, "Ada") == {"Classic": (1, 1), "Guilds vs Houses": (1, 0)}
        assert all(data in files(root).values() for data in files(OLD).values())
        if status == 0:
            break
        assert status == -9
    assert step >= 30


def die_at(step):
    steps = count()

    def perhaps():
        if next(steps) == step:
            os.kill(os.getpid(), 9)

    def mortal(call):
        def calling(*arguments, **options):
            perhaps()
            result = call(*arguments, **options)
            perhaps()
            return result

        return calling

    os.fsync, os.replace, os.rename = mortal(os.fsync), mortal(os.replace), mortal(os.rename)


def test_a_disk_that_takes_nothing_still_shows_the_family_and_it_is_written_later(data_root, monkeypatch):
    def refuse(*_paths):
        raise OSError(30, "Read-only file system")

    shutil.copytree(OLD, data_root)
    with monkeypatch.context() as broken:
        broken.setattr(os, "replace", refuse)
        copy = Copy(data_root)
        assert (listed(copy), len(copy.notices), files(data_root)) == (PEOPLE, 1, files(OLD))
    assert copy.folder.write_waiting()
    assert len(json.loads((data_root / "family.json").read_bytes())["people"]) == len(PEOPLE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_old_files_saved_again_by_an_editor_give_the_same_family(data_root, encoding):
    shutil.copytree(OLD, data_root)
    for path in data_root.rglob("*.json"):
        text = path.read_text(encoding="utf-8").replace("\n", "\r\n").replace('"name', '"Name')
        path.write_bytes(text.encode(encoding))
    assert listed(Copy(data_root)) == PEOPLE


def test_a_lost_family_list_is_found_again_in_the_games(data_root):
    shutil.copytree(SAMPLES / "format-2", data_root)
    (data_root / "family.json").write_text("?", encoding="utf-8")
    copy = Copy(data_root)
    assert [person.id for person in copy.family.people] == [1, 5]
    assert copy.profile(copy.family.get(5)).rivals == {"apprentices": True}
    assert copy.profile(copy.family.add("New", "cat")).games == {}


def test_what_the_second_release_stored_opens_whole(data_root):
    shutil.copytree(SAMPLES / "format-2", data_root)
    copy = Copy(data_root)
    assert listed(copy) == [("Mum", "noble-6", False), ("Zoë", "owl", True)]
    profile = copy.profile(copy.family.named("Mum"))
    assert (profile.rivals, len(profile.ratings)) == ({"apprentices": True}, 2)
    assert [entry.abandoned for entry in copy.games.entries("guild")].count(True) == 1
    assert len(copy.games.entries(deleted=True)) == 1
    (unfinished,) = [entry for entry in copy.games.entries("classic") if not entry.over]
    session = copy.games.open(unfinished.name)
    session.redo()
    assert (len(session.game.moves), copy.notices) == (6, [])


def test_an_evening_of_the_third_release_opens_whole(data_root):
    shutil.copytree(SAMPLES / "format-3-evening", data_root)
    copy = Copy(data_root)
    store = copy.folder.store
    assert [(p.id, p.title) for p in copy.family.people] == [
        (5, "Ada"),
        (6, "Наташа"),
        (1, "Mia"),
        (2, "Rabbit"),
    ]
    homes = [store(Homes).of(child) for child in (1, 2)]
    assert [(home.games, home.purse) for home in homes] == [(2, (0, 0, 0, 3, 3)), (1, (0, 0, 0, 4, 0))]
    assert [[(b.name, b.worn) for b in home.belongings] for home in homes] == [
        [("wizard_hat", True), ("rocking_horse", False)],
        [("wizard_hat", True)],
    ]
    assert [store(LittleProgress).of(child).games for child in (1, 2)] == [1, 0]
    assert [store(Knowledge).history(child, "pay-5-prompted").asked for child in (1, 2)] == [2, 1]
    assert store(battle_settings).value.blue_deck == "stop"
    assert store(Voyages).is_beaten(rival_named("apprentices"))
    company = store(Company)
    assert company.present == (5, 6)
    assert company.seats("classic", (2, 3, 4)) == [Sitter(5), Sitter(bot="easy")]
    assert (company.seats(PUZZLES, (1,)), company.seats(DAILY_DEAL, (2,))) == (
        [Sitter(6)],
        [Sitter(6), Sitter(5)],
    )
    entries = copy.games.entries(seconds=60)
    assert [(entry.over, copy.family.ids_of(entry)) for entry in entries if entry.module == "posts"] == [
        (True, (5, 0))
    ]
    assert len(copy.profile(copy.family.get(6)).puzzles) == 1
    (own_box,) = [copy.games.open(entry.name) for entry in entries if entry.cardboard]
    assert ([player.name for player in own_box.players], len(own_box.game.moves)) == (["Ada", "Наташа"], 13)
    assert (len(entries), copy.notices) == (8, [])


def test_the_question_that_gem_battle_no_longer_has_becomes_the_usual_one(data_root):
    data_root.mkdir()
    (data_root / "battle.json").write_text(
        '{"format": 1, "question": "How-Many", "blue_deck": "stop"}', encoding="utf-8"
    )
    settings = Copy(data_root).folder.store(battle_settings).value
    assert (settings.question, settings.blue_deck) == ("which", "stop")
