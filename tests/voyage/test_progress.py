"""Whose ports are whose, what they open, and what earlier releases left."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.engine import Player
from game.rivals.rules import RIVALS
from game.storage.settings import Settings
from game.storage.voyages import Voyages
from game.voyage.passage import Crew, Passage
from game.voyage.ports import LAST_PORT, PORTS, WATERS
from tests.storage.household import Copy, finish, victory
from tests.voyage.sailing import FIRST, won_at


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


def voyages_of(copy):
    voyages = copy.folder.store(Voyages)
    while not voyages.read():
        pass
    return voyages


@pytest.mark.parametrize("seed", range(5))
def test_there_is_a_choice_of_ports_until_one_is_left(seed):
    rng, best = Random(seed), {}
    while len(best) < len(PORTS):
        crew = Crew([Passage(best)])
        assert len(crew.to_take) >= min(2, len(PORTS) - len(best))
        assert crew.berth.key in crew.open and crew.has_finished == (LAST_PORT.key in best)
        best[rng.choice(crew.to_take).key] = 20


def test_four_ports_open_the_next_water_and_three_do_not():
    def waters(count):
        return len(Passage({port.key: 20 for port in WATERS[0].ports[:count]}).waters)

    assert (waters(3), waters(4)) == (1, 2)


def test_a_port_belongs_to_those_who_played_and_keeps_their_best_round(copy, tmp_path):
    ana, ben, cleo = (copy.family.add(name, "owl").id for name in ("Ana", "Ben", "Cleo"))
    games = [won_at(FIRST, (ana, ben), level=level) for level in ("normal", "easy")]
    rounds = [finish(copy, game).state.round for game in games]
    assert rounds[0] != rounds[1]
    voyages = voyages_of(Copy(tmp_path))
    assert voyages.passage(ana).best == voyages.passage(ben).best == {FIRST.key: min(rounds)}
    assert not voyages.passage(cleo).best and not voyages.passage(0).best
    together = voyages.crew([ana, cleo])
    assert not together.taken and together.to_take == list(WATERS[0].ports[:3])
    assert voyages.crew([ana, 0]).taken == {FIRST.key}


def test_a_win_without_the_contracts_beats_the_rival_and_takes_no_port(copy):
    finish(copy, won_at(FIRST, keeping=False))
    assert voyages_of(copy).passage(0) == Passage({}, frozenset({FIRST.rival.key}))


def test_a_win_by_bots_alone_opens_nothing(copy):
    bots = (Player("Bot", bot="normal"),) * 2
    finish(copy, replace(won_at(FIRST), players=bots))
    finish(copy, replace(victory((), "magpies", rival="magpies"), players=bots))
    voyages = voyages_of(copy)
    assert voyages.passage(0) == Passage() and voyages.playable_rivals(Settings()) == RIVALS[:3]
    assert not any(map(voyages.is_beaten, RIVALS))


@pytest.mark.parametrize(
    "notes",
    [{"port": LAST_PORT.key}, {"contracts": []}, {"contracts": 7}, {"port": "nowhere"}, {"rival": "crown"}],
)
def test_a_record_that_is_not_its_ports_game_takes_none(copy, notes):
    record = won_at(FIRST)
    finish(copy, replace(record, notes={**record.notes, **notes}))
    assert not voyages_of(copy).passage(0).best


def test_a_rival_beaten_plainly_opens_its_water_to_those_who_beat_it(copy):
    ana, ben = (copy.family.add(name, "owl") for name in ("Ana", "Ben"))
    finish(copy, victory((ana,), "magpies", rival="magpies"))
    voyages = voyages_of(copy)
    assert (voyages.crew([ana.id]).waters, voyages.crew([ben.id]).waters) == (WATERS[:4], WATERS[:1])
    assert voyages.playable_rivals(Settings()) == RIVALS[:4]


def test_what_an_earlier_release_noted_as_beaten_opens_its_water_and_the_next_rival(tmp_path):
    (tmp_path / "market.json").write_text(
        json.dumps({"format": 1, "beaten": ["tollkeepers"]}), encoding="utf-8"
    )
    voyages = voyages_of(Copy(tmp_path))
    assert voyages.crew([]).waters == WATERS[:5]
    assert voyages.playable_rivals(Settings()) == RIVALS[:6]
