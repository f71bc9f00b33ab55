"""Options, the record format that they need, and events that are told apart."""

import json
from dataclasses import fields, is_dataclass, replace
from itertools import permutations
from typing import get_args

import pytest

from game.cli import main
from game.engine import Player, Record, RecordError, dump_record, new_setup, parse_record
from game.engine import events as ev
from game.engine.options import ALLOWED, Options
from game.engine.rules import GAMES
from game.modes import MODES, mode_of

EVERY_VALUE = [
    (rules.name, name, value)
    for rules in GAMES.values()
    for name in rules.options
    for value in (ALLOWED[name][0], ALLOWED[name][-1])
]


def document(mode, **options):
    return json.loads(dump_record(Record(new_setup(mode, 2, 1, **options), (Player("A"), Player("B")))))


def read(mode, version, options):
    return parse_record(json.dumps(document(mode) | {"format": version, "options": options}).encode()).setup


def test_every_game_of_the_engine_is_on_offer_and_an_unknown_one_is_named():
    assert MODES.keys() == GAMES.keys()
    for ask in (mode_of, lambda mode: new_setup(mode, 2, 1)):
        with pytest.raises(RecordError, match='the mode "chess" is not one of: battle'):
            ask("chess")


@pytest.mark.parametrize(("mode", "name", "value"), EVERY_VALUE)
def test_an_option_survives_saving_in_the_oldest_format_that_has_it(mode, name, value):
    written = document(mode, **{name: value})
    assert parse_record(json.dumps(written).encode()).setup == new_setup(mode, 2, 1, **{name: value})
    is_new = name not in ("ban", "target") and value != getattr(Options(), name)
    assert written["format"] == (
        {"module": 3, "cardboard": 3, "length": 4}.get(name, 2) if is_new else GAMES[mode].format
    )


def test_options_are_read_as_people_write_them():
    options = read(
        "guild", 2, {" Hand": "7", "BURNS": " True", "picks": "Points ", "buys": 2.0, "ban": None}
    ).options
    assert options == Options(target=20, hand=7, burns=True, picks="points", buys=2)


@pytest.mark.parametrize(
    ("mode", "name", "value"),
    [
        ("guild", "hand", 6),
        ("guild", "hand", 11),
        ("guild", "buys", True),
        ("guild", "buys", 3),
        ("guild", "burns", 1),
        ("guild", "head_start", -1),
        ("guild", "head_start", 6),
        ("guild", "picks", ["points"]),
        ("guild", "no_gold", "some"),
        ("guild", "colour", "blue"),
        ("guild", "empty", "skip"),
        ("classic", "hand", 7),
        ("battle", "empty", ""),
    ],
)
def test_a_bad_value_or_an_unknown_option_is_named_wherever_it_is_given(capsys, mode, name, value):
    for give in (lambda: new_setup(mode, 2, 1, **{name: value}), lambda: read(mode, 2, {name: value})):
        with pytest.raises(RecordError, match=f"option .?{name}"):
            give()
    assert main(["simulate", "--mode", mode, "--option", f"{name}={value}"]) == 2
    assert name in capsys.readouterr().err


def test_format_1_means_what_it_did():
    assert read("guild", 1, {"hand": 7, "colour": "blue", "target": 9}).options == Options(target=9)
    assert read("battle", 1, {"target": "many", "empty": "skip"}).options == Options()
    assert new_setup("battle", 2, 1, target=None, ban="kind").mode == "battle"


def test_a_setup_refuses_another_games_option():
    with pytest.raises(RecordError, match='no option "burns"'):
        replace(new_setup("classic", 2, 1), options=Options(burns=True))


def test_events_of_different_types_never_compare_equal():
    events = [kind(*[0] * len(fields(kind))) for kind in get_args(ev.Event)]
    declared = [kind for kind in vars(ev).values() if is_dataclass(kind)]
    assert set(declared) == set(map(type, events))
    for one, other in permutations(events, 2):
        assert one != other and not one == other  # noqa: SIM201
    assert all(event == replace(event) for event in events)
    assert len({*events, *map(replace, events)}) == len(events)


def test_an_event_is_compared_and_shown_by_its_fields():
    assert ev.Walked(0, 2, 5) != ev.Walked(0, 2, 6) and ev.Walked(0, 2, 5) != (0, 2, 5)
    assert repr(ev.Tied((0, 1), "gem")) == "Tied(seats=(0, 1), contest='gem')"
