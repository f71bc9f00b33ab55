"""The `simulate` command."""

import argparse
import json
import sys
from pathlib import Path

import pytest

from game import matches
from game.cli import main
from game.commands import simulate
from game.engine import history
from game.engine.deals import noble_overlap
from game.engine.records import read_record

Capture = pytest.CaptureFixture[str]


def run(line: str, *more: object) -> int:
    parser = argparse.ArgumentParser()
    simulate.add_arguments(parser)
    return simulate.run(parser.parse_args(["--jobs", "1", *line.split(), *map(str, more)]))


@pytest.mark.parametrize(("mode", "seats"), [("battle", 3), ("classic", 3), ("guild", 4)])
def test_the_json_agrees_with_the_records(mode: str, seats: int, tmp_path: Path, capsys: Capture) -> None:
    folder = tmp_path / "new" / "records"
    assert run(f"--mode {mode} --players easy,Normal,random --games 4 --json --records", folder) == 0
    out, err = capsys.readouterr()
    result, games = json.loads(out), [history.replay(read_record(path)) for path in folder.iterdir()]
    assert err == "" and result["games"] == len(games) == 4 and result["seconds"] > 0
    assert result["wins"] == [sum(seat in game.state.winners for game in games) for seat in range(seats)]
    assert result["moves"] == sum(len(game.moves) for game in games)
    assert len({game.setup.decks for game in games}) == 4


def test_the_games_depend_on_the_seed_and_not_on_the_jobs(tmp_path: Path) -> None:
    def games(seed: int, jobs: int) -> list[bytes]:
        folder = tmp_path / f"{seed}-{jobs}"
        assert run(f"--players easy,normal --games 5 --seed {seed} --jobs {jobs} --records", folder) == 0
        return [path.read_bytes() for path in sorted(folder.iterdir())]

    alone = games(1, 1)
    assert games(1, 2) == alone
    assert not set(games(2, 1)) & set(alone)


def test_options_reach_the_game(tmp_path: Path) -> None:
    for mix in ("similar", "distinct"):
        run(f"--players easy --games 1 --target 7 --ban kind --nobles {mix} --records", tmp_path / mix)
    similar, distinct = (
        read_record(tmp_path / mix / "game-0001.json").setup for mix in ("similar", "distinct")
    )
    assert (similar.mode, similar.players, similar.options.target) == ("guild", 1, 7)
    assert similar.options.ban == "kind"
    assert noble_overlap(similar.nobles) > noble_overlap(distinct.nobles)


def test_alternating_counts_wins_by_seat_and_by_bot(tmp_path: Path, capsys: Capture) -> None:
    run("--mode classic --players normal,random --games 4 --alternate --json --records", tmp_path)
    result = json.loads(capsys.readouterr().out)
    assert (result["wins"], result["bot_wins"]) == ([2, 2], [4, 0])
    assert [read_record(path).players[0].bot for path in sorted(tmp_path.glob("*.json"))] == [
        "normal",
        "random",
    ] * 2


def test_the_table_has_intervals_and_progress_goes_to_stderr(capsys: Capture) -> None:
    assert run("--mode classic --players normal,random --games 4") == 0
    out, err = capsys.readouterr()
    assert " ".join(out.splitlines()[1].split()) == "Seat 1 (normal) 4 100.0% 51.0% - 100.0%"
    assert "Played 4 of 4" in err


def test_wilsons_interval() -> None:
    assert matches.interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert matches.interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--players easy,wizard", '"wizard" is no bot'),
        ("--players easy,", '"" is no bot'),
        ("--mode classic --players easy", "2 to 4 players"),
        ("--games 0", "--games"),
        ("--jobs 0", "--jobs"),
        ("--target 0", "target"),
    ],
)
def test_bad_arguments_get_one_line(line: str, cause: str, capsys: Capture) -> None:
    assert run(line) == 2
    out, err = capsys.readouterr()
    assert out == "" and cause in err and err.count("\n") == 1


def test_a_folder_that_cannot_be_written_gets_one_line(tmp_path: Path, capsys: Capture) -> None:
    (tmp_path / "file").write_text("", encoding="utf-8")
    assert run("--games 1 --json --records", tmp_path / "file" / "records") == 1
    out, err = capsys.readouterr()
    assert out == "" and "cannot be written" in err and err.count("\n") == 1


def test_a_game_is_cut_off_at_the_records_limit(monkeypatch: pytest.MonkeyPatch, capsys: Capture) -> None:
    monkeypatch.setattr(matches, "MAX_MOVES", 40)
    assert run("--mode classic --players normal,easy --games 1 --json") == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["moves"], result["wins"], result["unfinished"]) == (40, [0, 0], 1)


def test_it_runs_without_streams(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert tuple(main(["simulate", "--jobs", "1", "--games", games]) for games in "10") == (0, 2)
