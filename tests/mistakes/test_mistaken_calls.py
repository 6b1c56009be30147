"""Slips on the command line and in Python, and awkward names and streams."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import solver
from solver.cli import main

ORCHARD = str(Path(__file__).parents[2] / "examples" / "orchard.yaml")
COMMAND = [sys.executable, "-c", "from solver.cli import main; main()"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "No such option"),
        (["manna", ORCHARD], "No such command"),
        (["mana"], "Missing argument"),
        (["mana", ORCHARD, "--limit", "0"], "--limit"),
        (["mana", ORCHARD, "--time-limit", "nan"], "above 0"),
        (["mana", ""], "empty"),
        (["mana", "\udcff"], "cannot be read"),
        (["mana", str(Path(ORCHARD).parent)], "cannot be read"),
        (["mana", ORCHARD, "--me", "Forest"], "in place of FILE"),
        (["mana", ORCHARD, "--html", "nowhere/board.yaml"], "overwrite"),
        (["outcomes", "--cast", "Shock", "--cast", "Opt"], "only once"),
        (["cards", "coverage", "--sample", "few"], "--sample"),
    ],
)
def test_a_usage_error_is_one_json_object(words, message):
    result = CliRunner().invoke(main, [*words, "--json"])
    error = json.loads(result.stdout)["error"]
    assert (result.exit_code, error["kind"]) == (2, "input") and message in error["message"]


@pytest.mark.parametrize(
    "call",
    [
        lambda board: solver.load({"players": {}}),
        lambda board: solver.loads(None),
        lambda board: solver.Board(ORCHARD),
        lambda board: board.mana(["Forest", "Island"]),
        lambda board: board.pay("{X}", x="2"),
        lambda board: board.using(limit=0),
        lambda board: board.outcomes().watch(["Bob.life"]),
        lambda board: solver.picture(board),
    ],
)
def test_an_argument_of_the_wrong_kind_is_an_input_error(call):
    with pytest.raises(solver.InputError):
        call(solver.load(ORCHARD))


def test_a_misspelt_keyword_is_a_type_error():
    with pytest.raises(TypeError, match="plyer"):
        solver.load(ORCHARD).pay("{U}", plyer="Bob")


@pytest.mark.parametrize("name", ['a"b\\', "{0}%s,x)(", "two\nlines\x1b[31m", "Zoë.李#2"])
def test_names_stay_text(name):
    mine = [{"card": "Furnace of Rath", "id": f"{name}!"}, "Torbran, Thane of Red Fell"]
    players = {"Alice": {"battlefield": mine}, name: {}}
    text = json.dumps({"players": players, "actions": [{"cast": "Lightning Bolt", "targets": [name]}]})
    assert solver.loads(text).outcomes().minimize(f"{name}.life").possible_value == 10
    result = CliRunner().invoke(main, ["outcomes", "-", "--why"], input=text, color=True)
    assert result.exit_code == 0 and "\x1b" not in result.output and "two\n" not in result.output


def test_a_batch_may_have_comments(tmp_path):
    batch = tmp_path / "boards.jsonl"
    batch.write_text('// exported\n{"players": {"A": {"battlefield": ["Forest"]}}}\n  # the end\n')
    result = CliRunner().invoke(main, ["mana", str(batch), "--batch"])
    assert (result.exit_code, json.loads(result.stdout)) == (0, {"could_produce": {"Forest": ["G"]}})


def test_a_terminal_that_is_not_utf8():
    board = json.dumps({"players": {"Zoë 李": {"battlefield": ["Forest"]}}}).encode()
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMMAND, "mana", "-"], input=board, env=environment, capture_output=True)
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, b"Zo\xeb \\u674e")


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = subprocess.run([*COMMAND, "mana", ORCHARD], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk():
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*COMMAND, "mana", ORCHARD, "--json"], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2 and done.stderr.count(b"\n") == 1 and b"cannot be written" in done.stderr
