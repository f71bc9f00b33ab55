"""The family list, and what is worked out from the games."""

import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given

from game.bots.personas import PERSONAS, bot_player
from game.engine import Player, RecordError, replay
from game.engine.records import dump_record
from game.jsonfile import parse_object
from game.rivals.rules import rival_named
from game.storage.family import MOST_PEOPLE
from game.storage.index import FILE
from game.storage.people import from_elsewhere, with_guests
from game.storage.profiles import FIRST_RATING, Opponent, Results, WinCount
from tests.driver import sample
from tests.fuzzing import damaged_bytes, with_odd_value
from tests.storage.household import Copy, beaten, duel, finish, finished, victory

FAMILY = (Path(__file__).parent / "format-2" / "family.json").read_bytes()


@pytest.fixture
def copy(data_root):
    return Copy(data_root)


def save(copy, *records):
    for record in records:
        copy.games.begin(record).save()


def test_names_are_cleaned_and_a_blank_or_taken_one_is_refused(copy):
    ada, bruno = copy.family.add("  Ada\n", "cat"), copy.family.add("../{name} %s", "owl")
    for name, cause in ((" ", "Type a name"), ("ADA", "already called ADA")):
        with pytest.raises(RecordError, match=cause):
            copy.family.rename(bruno.id, name)
    copy.family.rename(ada.id, "ada")
    assert [person.name for person in Copy(copy.folder.root).family.people] == ["ada", "../{name} %s"]


def test_the_family_has_a_limit(copy):
    children = [copy.family.add("", "cat", is_child=True).id for _child in range(MOST_PEOPLE)]
    assert len(set(children)) == len({child.title for child in copy.family.children}) == MOST_PEOPLE
    with pytest.raises(RecordError, match="limit is 40"):
        copy.family.add("One more", "cat")


def test_a_newcomer_does_not_inherit_the_games_of_someone_removed(copy):
    ada = copy.family.add("Ada", "cat")
    save(copy, duel(ada, "easy", True))
    copy.family.remove(ada.id)
    assert copy.profile(copy.family.add("Ada", "cat")).games == {}
    assert len(copy.games.entries()) == 1


def test_a_child_who_takes_the_number_of_one_erased_has_only_their_own_games(copy):
    copy.family.enrol(1, "fox")
    battle = replace(finished("battle")[0], notes={"children": [1, 0]})
    earlier = replace(battle, notes={**battle.notes, "played": "2020-01-01T10:00"})
    copy.folder.write("games/battle-earlier.json", dump_record(earlier).encode())
    assert copy.profile(copy.family.get(1)).games["Gem Battle"].total.alone.played == 1
    copy.family.remove(1)
    copy.family.enrol(1, "owl")
    save(copy, battle, battle)
    assert copy.profile(copy.family.get(1)).games["Gem Battle"].total.alone.played == 2


@given(damaged_bytes(FAMILY) | with_odd_value(FAMILY))
def test_any_family_file_is_read_or_kept_and_reported(data):
    with TemporaryDirectory() as root:
        Path(root, "family.json").write_bytes(data)
        copy = Copy(Path(root))
        assert all(isinstance(person.title, str) for person in copy.family.people)
        assert data in [file.read_bytes() for file in Path(root).rglob("*family.json")]
        assert copy.notices or len(copy.family.people) == len(parse_object(data).get("people", ()))


@pytest.mark.parametrize("aid", ["hints", "undos", "undos_past_reveal", "deal_seen_before", "guided"])
def test_a_game_with_help_is_counted_apart_and_not_rated(copy, aid):
    ada = copy.family.add("Ada", "cat")
    note = {aid: 1 if aid.startswith(("hints", "undos")) else True}
    save(copy, duel(ada, "easy", False), duel(ada, "easy", True, **note))
    profile = copy.profile(ada)
    assert profile.games["Classic"].against == {
        Opponent("bot", "easy"): Results(WinCount(0, 1), WinCount(1, 1))
    }
    assert len(profile.ratings) == 2


def test_the_rating_is_elo_in_the_order_of_play(copy):
    ada = copy.family.add("Ada", "cat")
    save(copy, duel(ada, "normal", True), duel(ada, "easy", False))
    first = FIRST_RATING + 96 * (1 - 1 / (1 + 10 ** ((PERSONAS["normal"].rating - FIRST_RATING) / 400)))
    second = first - 90 / (1 + 10 ** ((PERSONAS["easy"].rating - first) / 400))
    assert copy.profile(ada).ratings == pytest.approx([FIRST_RATING, first, second])


def test_a_table_of_three_counts_once_in_all_and_once_against_each(copy):
    ada, bruno = copy.family.add("Ada", "cat"), copy.family.add("Bruno", "owl")
    record, winners = finished(players=3)
    players = (Player("Ada"), Player("Bruno"), Player("Pip", "easy", "easy"))
    save(copy, replace(record, players=players, notes={"people": [ada.id, bruno.id, 0]}))
    classic, once = copy.profile(ada).games["Classic"], Results(WinCount(int(0 in winners), 1))
    assert classic.total == once
    assert classic.against == {Opponent("person", bruno.id): once, Opponent("bot", "easy"): once}


def test_rivals_puzzles_and_dailies_are_kept_out_of_each_other(copy):
    both = ada, _bruno = copy.family.add("Ada", "cat"), copy.family.add("Bruno", "owl")
    save(copy, victory(both, rival="apprentices", hints=1), victory(both))
    save(copy, *[victory(both, puzzle="7")] * 2, victory(both, daily="2026-12-25"))
    profile = copy.profile(ada)
    assert (profile.rivals, profile.puzzles, profile.dailies) == (
        {"apprentices": False},
        {"7"},
        {"2026-12-25"},
    )
    assert profile.games["Guilds vs Houses"].total == Results(WinCount(1, 1), WinCount(1, 1))
    assert profile.ratings == [FIRST_RATING]


def test_another_households_record_counts_for_nobody(copy):
    ada = copy.family.add("Ada", "cat")
    save(copy, with_guests(duel(ada, "easy", True)))
    assert copy.profile(ada).games == {}


def test_a_daily_deal_does_not_take_the_place_of_the_game_to_continue(copy):
    unfinished = replace(finished("guild")[0], moves=finished("guild")[0].moves[:4])
    save(copy, unfinished, replace(unfinished, moves=unfinished.moves[:2], notes={"daily": "2026-12-25"}))
    assert len(copy.games.in_progress("guild").game.moves) == 4


def test_the_index_spares_the_replay_and_follows_the_files(copy, monkeypatch):
    ada = copy.family.add("Ada", "cat")
    save(copy, duel(ada, "easy", True), duel(ada, "easy", False), finished("battle")[0])
    before = copy.games.entries(seconds=60)
    with monkeypatch.context() as no_replay:
        no_replay.delattr("game.session.replay")
        assert Copy(copy.folder.root).games.entries() == before
    lost, won = (copy.folder.root / entry.name for entry in before[1:])
    lost.unlink()
    (copy.folder.root / "spare" / before[1].name).unlink()
    won.write_text(
        won.read_text(encoding="utf-8").replace('"played"', '"hints": 1, "played"'), encoding="utf-8"
    )
    assert Copy(copy.folder.root).profile(ada).games["Classic"].total == Results(assisted=WinCount(1, 1))


@pytest.mark.parametrize("harm", [lambda d: b"", lambda d: d[:-9], lambda d: d.replace(b"true", b"null")])
def test_a_damaged_index_is_rebuilt_without_a_word(copy, harm):
    save(copy, finished()[0])
    before, index = copy.games.entries(), copy.folder.root / FILE
    index.write_bytes(harm(index.read_bytes()))
    again = Copy(copy.folder.root)
    assert (again.games.entries(), again.notices) == (before, [])


def test_puzzles_are_listed_without_opening_any_other_game(copy, monkeypatch):
    both = copy.family.add("Ada", "cat"), copy.family.add("Bruno", "owl")
    save(copy, victory(both, rival="apprentices"), victory(both, puzzle="7"), victory(both), victory(both))
    opened = []
    monkeypatch.setattr("game.storage.folder.read_limited", lambda p: opened.append(p) or p.read_bytes())
    assert [entry.puzzle for entry in copy.games.entries("guild", seconds=60, solo=True)] == ["7"]
    assert len(opened) == 1
    assert (len(copy.games.entries(seconds=0)), copy.games.unread) == (1, 3)


def test_a_tick_stays_when_the_rivals_target_is_retuned(copy):
    both = ada, _bruno = copy.family.add("Ada", "cat"), copy.family.add("Bruno", "owl")
    won = victory(both, rival="salamanders")
    assert won.setup.options != rival_named("salamanders").options(2)
    finish(copy, won)
    assert copy.profile(ada).rivals == {"salamanders": True}
    assert beaten(copy.folder) == ["salamanders"]


def test_a_record_from_elsewhere_beats_only_the_rival_whose_rules_it_has(copy):
    for rival in ("crown", "apprentices"):
        finish(copy, from_elsewhere(victory((), rival=rival)))
    assert beaten(copy.folder) == ["apprentices"]


def test_a_win_by_bots_alone_opens_no_rival(copy):
    won = victory((), rival="apprentices")
    finish(copy, replace(won, players=(bot_player("normal"), bot_player("normal", 1))))
    assert beaten(copy.folder) == []
    finish(copy, replace(won, players=(won.players[0], bot_player("normal"))))
    assert beaten(copy.folder) == ["apprentices"]


def test_a_win_that_is_undone_beats_no_rival(copy):
    games = (
        replace(sample(name), notes={"rival": "crown"})
        for name in ("cardboard-published", "cardboard-buys-two-burns-head-start")
    )
    session = finish(copy, next(game for game in games if 0 in replay(game).state.winners))
    assert beaten(copy.folder) == ["crown"]
    session.undo()
    assert beaten(copy.folder) == beaten(Copy(copy.folder.root).folder) == []
    session.redo()
    assert beaten(copy.folder) == ["crown"]


def test_a_record_put_in_the_folder_by_hand_is_listed_and_one_from_a_newer_version_too(copy):
    games = copy.folder.root / "games"
    games.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "records" / "guild-wins.json", games / "mine.json")
    (games / "guild-later.json").write_text('{"format": 99}', encoding="utf-8")
    assert sorted((entry.mode, entry.over) for entry in copy.games.entries()) == [
        ("", False),
        ("guild", True),
    ]
