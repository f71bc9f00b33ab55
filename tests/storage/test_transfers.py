"""A parent merges two children, or gives a game to the one who played it."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from game.learning.knowledge import Knowledge
from game.learning.tracing import Answer
from game.screens.children.transfers import finish_transfers, merge_people, move_game
from game.screens.menus.home import Home
from game.storage.family import Family
from game.storage.homes import Homes
from tests.battle.playing import first_round, follow_the_glow, right_answers, score
from tests.storage.household import Copy

SAMPLE = Path(__file__).parent / "format-3-evening"
MIA, RABBIT, ADA, NATASHA = 1, 2, 5, 6


class Killed(BaseException):
    pass


class Storage(Copy):
    """As much of a stage as a transfer needs."""

    def store(self, kind):
        return self.folder.store(kind)


@pytest.fixture
def driver(launch, data_root, no_pictures):
    shutil.copytree(SAMPLE, data_root)
    driver = launch()
    driver.stage.start_over(Home(driver.stage))
    driver.stage.games.entries(seconds=60)
    driver.step()
    return driver


def rabbits_game(storage):
    entries = storage.games.entries("battle", 60)
    return next(entry for entry in entries if entry.over and entry.people[0] == RABBIT)


def holdings(storage):
    homes = [storage.store(Homes).of(child) for child in (MIA, RABBIT)]
    owners = sorted(
        (entry.name, storage.store(Family).ids_of(entry)) for entry in storage.games.entries(seconds=60)
    )
    return homes, owners, [storage.store(Knowledge).history(child, "which").asked for child in (MIA, RABBIT)]


def test_two_children_become_one_with_everything_that_both_had(driver, data_root):
    for child in (MIA, MIA, RABBIT):
        driver.stage.store(Knowledge).note(child, Answer("which", True, 0.5, (1, 2)))
    driver.tap("family", f"person:{RABBIT}", "merge", f"person:{MIA}", "yes")
    later = Storage(data_root)
    (mia, rabbit), _owners, answers = holdings(later)
    assert [child.title for child in later.family.children] == ["Mia"]
    assert (mia.games, mia.purse, sum(rabbit.purse), answers) == (3, (0, 0, 0, 7, 3), 0, [3, 0])
    assert [each.name for each in mia.belongings] == ["wizard_hat", "rocking_horse"]
    assert later.profile(later.family.get(MIA)).games["Gem Battle"].total.alone.played == 2
    assert later.games.in_progress("battle").record.notes["children"] == [MIA, 0]


def test_somebody_merged_with_their_partner_has_one_seat_of_their_game(data_root):
    storage = Storage(shutil.copytree(SAMPLE, data_root))
    merge_people(storage, ADA, NATASHA)
    profile = storage.profile(storage.family.get(ADA))
    assert (profile.games["Guilds vs Houses"].total.alone.played, len(profile.puzzles)) == (1, 1)


def test_a_game_takes_its_gems_to_the_right_child_and_keeps_its_place(driver):
    stage, game = driver.stage, rabbits_game(driver.stage)
    session, order = stage.games.open(game.name), stage.games.names()
    won = session.mode.winnings(session.state, 0).gems
    (mia, rabbit), *_rest = holdings(stage)
    driver.tap("history")
    place = [entry.name for entry in driver.scene.listed].index(game.name)
    driver.tap(
        *["page:next"] * (place // 6), f"more:{place % 6 + 1}", "who_played", "seat:0", f"person:{MIA}"
    )
    (richer, poorer), owners, _answers = holdings(stage)
    assert (sum(richer.purse), richer.games) == (sum(mia.purse) + len(won), mia.games + 1)
    assert (sum(poorer.purse), poorer.games, poorer.belongings) == (0, 0, rabbit.belongings)
    assert dict(owners)[game.name] == (MIA, 0) and stage.games.names() == order


def test_a_guests_win_can_be_given_to_somebody_in_the_family(data_root):
    storage = Storage(shutil.copytree(SAMPLE, data_root))
    cleo = storage.family.add("Cleo", "cat")
    for person in (0, cleo.id):
        move_game(
            storage, next(e for e in storage.games.entries("guild", 60) if e.won and e.rival), 0, person
        )
    later = Copy(data_root)
    assert (later.profile(cleo).rivals, later.profile(later.family.get(ADA)).rivals) == (
        {"apprentices": True},
        {},
    )


@pytest.mark.parametrize(
    "transfer",
    [lambda s: merge_people(s, MIA, RABBIT), lambda s: move_game(s, rabbits_game(s), 0, MIA)],
    ids=["merge", "move"],
)
def test_a_kill_at_any_write_leaves_a_transfer_undone_or_finished_at_the_next_launch(
    tmp_path, monkeypatch, transfer
):
    monkeypatch.setattr(os, "fsync", lambda _file: None)
    replace, outcomes = os.replace, []

    def outcome(writes):
        root = shutil.copytree(SAMPLE, tmp_path / str(writes))
        storage, left = Storage(root), iter(range(writes))
        holdings(storage)

        def mortal(*paths):
            if next(left, None) is None:
                raise Killed
            replace(*paths)

        with monkeypatch.context() as disk, suppress(Killed):
            disk.setattr(os, "replace", mortal)
            transfer(storage)
        finish_transfers(later := Storage(root))
        return holdings(later), next(left, None) is not None

    while not outcomes or not outcomes[-1][1]:
        outcomes.append(outcome(len(outcomes)))
    before, *after = (held for held, _survived in outcomes)
    assert len(after) >= 8 and before != after[-1] and all(held == after[-1] for held in after)


def test_the_answers_given_in_a_game_go_with_it(launch, no_pictures):
    driver = launch()
    first_round(driver, (3, 1))
    follow_the_glow(driver, "pile", choose=right_answers)
    for _round in range(4):
        driver.tap(*driver.glowing)
        follow_the_glow(driver, "pile", choose=right_answers)
    given, sibling = score(driver, "which"), driver.stage.store(Family).add("Leo", "frog", True)
    move_game(driver.stage, driver.stage.games.entries(seconds=60)[0], 0, sibling.id)
    assert given[1] and (score(driver, "which"), score(driver, "which", sibling.id)) == ((0, 0), given)
