"""A review's figures and unsolved mistakes follow their game."""

from game.storage import coaching as stored
from game.storage.coaching import Coaching, Mistake
from tests.storage.household import Copy, duel, finish


def reviewed(copy, person, cost):
    session = finish(copy, duel(person, "easy", True))
    seat = session.record.notes["people"].index(person.id)
    name, coaching = copy.games.name_of(session), copy.folder.store(Coaching)
    coaching.note_costs(name, [cost if other == seat else 9 for other in range(2)])
    coaching.keep(name, Mistake(seat, 4, "reserve 45"))
    return name, seat


def found(copy, person):
    coaching, asked = copy.folder.store(Coaching), (copy.games.entries(seconds=60), copy.family.ids_of)
    return coaching.costs_of(person.id, *asked), len(coaching.due([person.id], *asked))


def test_they_outlast_the_app_and_go_with_a_game_that_is_reseated_or_deleted(tmp_path):
    copy = Copy(tmp_path)
    ada, ben = copy.family.add("Ada", "noble-1"), copy.family.add("Ben", "noble-2")
    (first, _seat), (second, seat) = reviewed(copy, ada, 0.5), reviewed(copy, ada, 0.25)
    copy = Copy(tmp_path)
    assert found(copy, ada) == ([0.5, 0.25], 2) and found(copy, ben) == ([], 0)
    copy.games.reseat(second, seat, ben.id)
    assert found(copy, ada) == ([0.5], 1) and found(copy, ben) == ([0.25], 1)
    copy.games.delete(first)
    assert found(copy, ada) == ([], 0)


def test_a_second_review_counts_once_and_keeps_the_mistakes(tmp_path):
    copy = Copy(tmp_path)
    ada = copy.family.add("Ada", "noble-1")
    name, seat = reviewed(copy, ada, 0.5)
    coaching = copy.folder.store(Coaching)
    coaching.note_costs(name, [0.5, 0.5])
    assert not coaching.keep(name, Mistake(seat, 4, "reserve 45"))
    assert found(copy, ada) == ([0.5], 1)


def test_the_oldest_reviews_make_room(tmp_path, monkeypatch):
    monkeypatch.setattr(stored, "MOST_GAMES", 2)
    copy = Copy(tmp_path)
    ada = copy.family.add("Ada", "noble-1")
    for cost in (0.1, 0.2, 0.3):
        reviewed(copy, ada, cost)
    assert found(copy, ada) == ([0.2, 0.3], 2)
