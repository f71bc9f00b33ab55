"""`review`, as docs/records.md describes it."""

import json
from dataclasses import replace

import pytest

from game.cli import main
from game.commands import review as command
from game.engine import dump_record, replay
from tests.bots.reviews import spoiled_win, spoiled_win_reviewed
from tests.driver import RECORDS


@pytest.fixture
def path(tmp_path, monkeypatch):
    def reviewed(record, seats, names, advised):
        assert (record.moves, seats, names, advised) == (spoiled_win().moves, [1], ["Ada", "Ben"], set())
        return spoiled_win_reviewed()

    monkeypatch.setattr(command, "review", reviewed)
    (tmp_path / "game.json").write_text(dump_record(spoiled_win()), encoding="utf-8")
    return str(tmp_path / "game.json")


def test_json_has_the_chart_the_costs_and_the_lessons(path, capsys):
    assert main(["review", path, "--json"]) == 0
    told, record = json.loads(capsys.readouterr().out), spoiled_win()
    scores, lesson = replay(record).state.scores, told["lessons"][-1]
    assert [point["move"] for point in told["chart"]] == list(range(len(record.moves) + 1))
    assert told["chart"][-1]["margin"] == scores[0] - scores[1]
    assert told["chart"][-1]["choice"] == lesson["cost"] > 0
    assert lesson["move"] == len(record.moves) and len(told["cost"]) == 2
    assert replay(replace(record, moves=(*record.moves[:-1], lesson["better"]))).state.winners == (1,)


def test_in_words(path, capsys):
    assert main(["review", path]) == 0
    out, found = capsys.readouterr().out, spoiled_win_reviewed()
    assert (
        found.diagnoses[1].text in out
        and found.lessons[-1].reason.text in out
        and "At the end, Ben is" in out
    )


def test_other_games_and_unfinished_ones_are_errors_and_the_rest_is_done(path, tmp_path, capsys):
    (tmp_path / "open.json").write_text(dump_record(replace(spoiled_win(), moves=())), encoding="utf-8")
    files = [tmp_path / "open.json", RECORDS / "little-step-2-against.json", tmp_path / "none.json", path]
    assert main(["review", *map(str, files), "--json"]) == 1
    out, err = capsys.readouterr()
    unfinished, little, missing, good = map(json.loads, out.splitlines())
    assert "not over" in unfinished["error"] and "not little" in little["error"]
    assert "none.json" in missing["error"] in err and "chart" in good
