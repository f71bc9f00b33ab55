"""Small promises of the data folder: where it is, and what a merge or a mending keeps."""

import pytest
from platformdirs import user_data_path

from game.storage.company import Sitter, _rearranged
from game.storage.document import Document
from game.storage.folder import usual_root
from game.storage.homes import AnimalHome, Belonging, Homes
from game.storage.little_progress import LittleProgress
from game.storage.practice import Practice
from game.storage.settings import Settings
from tests.storage.household import Copy

BOT = Sitter(bot="easy")


def test_the_data_folder_is_where_every_release_has_had_it():
    assert usual_root() == user_data_path("gems-and-guilds", appauthor=False)


def test_merged_homes_keep_every_thing_gem_and_sticker(data_root):
    homes = Copy(data_root).folder.store(Homes)
    hat, crown = Belonging("wizard_hat", "room", 5, 5, worn=True), Belonging("crown", "snow", 9, 9, worn=True)
    homes.change(1, lambda _old: AnimalHome(2, (1, 0, 0, 0, 0), (hat,), stickers=1))
    homes.change(2, lambda _old: AnimalHome(3, (1, 2, 0, 0, 0), (Belonging("wizard_hat"), crown), stickers=4))
    homes.merge(1, 2)
    assert homes.of(1) == AnimalHome(5, (2, 2, 0, 0, 0), (hat, Belonging("crown", "snow", 9, 9)), stickers=4)


def test_merged_children_keep_the_higher_step_every_rule_and_all_their_turns(data_root):
    progress = Copy(data_root).folder.store(LittleProgress)
    progress.set_step(2, 3)
    for child, rule in ((1, "pay"), (2, "stars"), (3, "pay")):
        progress.learn([child], rule)
        progress.note_turn(child, step=1, smooth=True)
    other = progress.of(3)
    progress.merge(keep=1, gone=2)
    both = progress.of(1)
    assert (both.step, both.rules, both.turns) == (3, ("pay", "stars"), (2, 0, 0, 0))
    assert (progress.of(2).step, progress.of(2).rules, progress.of(3)) == (1, (), other)


def test_merged_children_have_the_practice_of_both(data_root):
    practice = Copy(data_root).folder.store(Practice)
    for child, topic in ((1, "flip"), (2, "flip"), (2, "count"), (3, "flip")):
        practice.add(child, topic)
    practice.merge(keep=1, gone=2)
    assert [practice.times(child, "flip") for child in (1, 2, 3)] == [2, 0, 1]
    assert practice.times(1, "count") == 1


def test_a_merge_with_oneself_or_with_nobody_changes_nothing_and_a_name_is_kept(data_root):
    family = Copy(data_root).family
    family.enrol(1, "fox")
    family.enrol(2, "frog")
    family.rename(2, "Mia")
    before = family.people
    for keep, gone in ((1, 1), (1, 99), (99, 1)):
        family.merge(keep, gone)
    assert family.people == before
    family.merge(1, 2)
    assert [(person.id, person.name) for person in family.people] == [(1, "Mia")]


@pytest.mark.parametrize("can_be_moved", [True, False])
def test_a_damaged_file_is_never_lost_and_its_spare_is_used(data_root, can_be_moved):
    Document(Copy(data_root).folder, "settings.json", Settings).update(music_volume=1)
    (data_root / "settings.json").write_bytes(b"{ damaged")
    if not can_be_moved:
        (data_root / "damaged").write_bytes(b"a file where the folder should be")
    copy = Copy(data_root)
    assert Document(copy.folder, "settings.json", Settings).value.music_volume == 1
    assert ("cannot be moved" in copy.notices[0]) != can_be_moved and "last good copy" in copy.notices[0]
    assert any(file.read_bytes() == b"{ damaged" for file in data_root.rglob("*settings.json"))
    assert (b"music_volume" in (data_root / "settings.json").read_bytes()) == can_be_moved


@pytest.mark.parametrize(
    ("old", "present", "sizes", "seated"),
    [
        ([Sitter(1), BOT], [1, 2], range(2, 5), [Sitter(1), BOT, Sitter(2)]),
        ([BOT, Sitter(1), BOT], [1, 2], range(2, 4), [BOT, Sitter(1), Sitter(2)]),
        ([Sitter(1), Sitter(3)], [1], range(2, 5), [Sitter(1), BOT]),
    ],
)
def test_a_newcomer_gets_a_free_seat_or_the_last_bots_and_a_bot_fills_in(old, present, sizes, seated):
    assert _rearranged(old, present, present, [1, 3], sizes, "easy") == seated
