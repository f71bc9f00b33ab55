"""Records and `replay`: the samples, files as people save them, and files that are wrong."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import main
from game.engine import RecordError, dump_record, parse_record, read_record, replay
from tests.fuzzing import damaged_bytes, with_odd_value

RECORDS = Path(__file__).parents[1] / "records"
SAMPLES = sorted(path for path in RECORDS.glob("*.json") if ".summary" not in path.name)
GUILD = RECORDS / "guild-wins.json"


def changed(source=GUILD, **changes):
    return json.dumps(json.loads(source.read_text(encoding="utf-8")) | changes).encode()


@pytest.fixture
def run(capsys, tmp_path):
    def replay_bytes(data, *flags):
        (tmp_path / "game.json").write_bytes(data)
        status = main(["replay", str(tmp_path / "game.json"), *flags])
        return status, *capsys.readouterr()

    return replay_bytes


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_every_sample_gives_its_summary_and_its_story(path, run):
    status, out, _err = run(path.read_bytes(), "--json")
    assert (status, json.loads(out)) == (
        0,
        json.loads(path.with_suffix(".summary.json").read_text(encoding="utf-8")),
    )
    record = read_record(path)
    assert f"{len(record.moves)}. " in run(path.read_bytes())[1]
    assert parse_record(dump_record(record).encode()) == record


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: text.upper().encode(),
        lambda text: text.replace("take ", "  Take\\t ").replace("buy ", "buy\u00a0").encode(),
    ],
)
def test_a_record_saved_again_by_an_editor_replays_the_same(resave, run):
    assert run(resave(GUILD.read_text(encoding="utf-8")), "--json") == run(GUILD.read_bytes(), "--json")


@pytest.mark.parametrize(("name", "encoding"), [("Zoë", "cp1252"), ("Наташа", "cp1251")])
def test_a_record_in_a_windows_code_page_is_not_guessed_at(name, encoding, run):
    status, _out, err = run(GUILD.read_text(encoding="utf-8").replace("Player 1", name).encode(encoding))
    assert status == 1 and "UTF-8" in err


def test_options_may_be_left_out_and_unknown_keys_are_kept():
    record = parse_record(changed(options={}, colour="teal"))
    assert (record.setup.target, record.setup.options.ban) == (20, "all")
    assert json.loads(dump_record(record))["colour"] == "teal"


DECKS = json.loads(GUILD.read_text(encoding="utf-8"))["decks"]
WRONG = {
    "cut short": GUILD.read_bytes()[:400],
    "is empty": b"",
    "not valid JSON": b"hello",
    "JSON object": b"[1]",
    "format is 5, newer": changed(format=5),
    '"format" is missing': changed(format=True),
    '"chess" is not': changed(mode="chess"),
    "1 to 4 players, not 5": changed(players=[{"name": "A"}] * 5),
    "card 99, which does not exist": changed(decks=DECKS | {"1": [99, *DECKS["1"][1:]]}),
    "card 90, which belongs to another tier": changed(decks=DECKS | {"1": [90, *DECKS["1"][1:]]}),
    f"repeats card {DECKS['2'][1]}": changed(decks=DECKS | {"2": [DECKS["2"][1], *DECKS["2"][1:]]}),
    f"missing card {DECKS['3'][0]}": changed(decks=DECKS | {"3": DECKS["3"][1:]}),
    "noble 1 is repeated": changed(nobles=[1, 1, 2, 3]),
    "4 nobles, not 2": changed(nobles=[1, 2]),
    "ban is all or kind": changed(options={"ban": "none"}),
    "target is from 1": changed(options={"target": 0}),
    'move 2, "take red red", is illegal: Two of one gem': changed(moves=["take red red"] * 2),
    'move 1, "take pink", is illegal: "pink" is not one of': changed(moves=["take pink"]),
    'move 1, "{0} %s ", is illegal': changed(moves=["{0} %s\n"]),
    "move 1 is not a text": changed(moves=[7]),
    "20,000 moves": changed(moves=["pass"] * 20_001),
    "5 MB": changed(padding="x" * 5_300_000),
    "nested": b"[" * 200_000,
    "levels deep": changed(deep=json.loads("[" * 40 + "]" * 40)),
    "far too long": b'{"format": ' + b"1" * 9000 + b"}",
    "given twice": b'{"format": 1, "Format": 2}',
}


@pytest.mark.parametrize("cause", WRONG)
def test_a_wrong_record_gets_one_line_that_names_the_file_and_the_cause(cause, run):
    status, out, err = run(WRONG[cause], "--json")
    assert (status, json.loads(out)) == (1, {"error": err.removesuffix("\n")})
    assert "game.json" in err and cause in err and err.count("\n") == 1


def test_the_other_files_are_done_after_a_bad_one(capsys, tmp_path):
    assert main(["replay", str(tmp_path / "absent.json"), "--json", str(tmp_path), str(GUILD)]) == 1
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert ["error" in line for line in lines] == [True, True, False]


def test_a_name_is_text_and_never_a_pattern(run):
    status, out, _err = run(changed(players=[{"name": "{name.__class__} %s"}, {"name": "A\x00\ud800\nB"}]))
    assert status == 0
    assert "{name.__class__} %s takes" in out and "A B takes" in out


@settings(max_examples=400)
@given(
    st.sampled_from(SAMPLES)
    .map(Path.read_bytes)
    .flatmap(lambda data: damaged_bytes(data) | with_odd_value(data))
)
def test_any_damage_is_either_harmless_or_refused_in_one_line(data):
    try:
        record = parse_record(data)
        game = replay(record)
    except RecordError as error:
        assert str(error).isprintable() and len(str(error)) < 400
    else:
        assert replay(parse_record(dump_record(record).encode())).state == game.state
