import json
import os
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image
from support.rounds import PROGRAM, ROOT

from game.cli import main

SIM = "sim island --seconds 0"


@pytest.fixture
def files(home, tmp_path, monkeypatch, capsys):
    """A user's folder with one of everything, and a replay over its terrain."""
    monkeypatch.chdir(tmp_path)
    for folder, sample in (("courses", "course"), ("missions", "mission"), ("aircraft", "aircraft")):
        (home / folder).mkdir(parents=True)
        shutil.copy(ROOT / f"tests/samples/{sample}-1.toml", home / folder / "mine.toml")
    (home / "terrain").mkdir()
    Image.fromarray(np.arange(64, dtype=np.uint8).reshape(8, 8)).save(home / "terrain/hills.png")
    (home / "terrain/hills.pgw").write_text("30\n0\n0\n-30\n0\n0\n")
    (home / "script.txt").write_text("0 camera\n")
    assert main(["maneuver", "new", "mine"]) == 0
    capsys.readouterr()


def check_refused(words, victim, capsys):
    before = victim.read_bytes()
    assert main(words) == 2
    assert "is also an input" in capsys.readouterr().err
    assert victim.read_bytes() == before


def test_a_folder_that_is_yet_to_be_made_hides_no_input(files, home, capsys):
    output = home / "new" / ".." / "terrain" / "hills.png"
    check_refused(["terrain", "hills.png", "-o", str(output)], home / "terrain/hills.png", capsys)


def test_with_standard_error_closed_the_output_holds_no_note(files):
    command = [*PROGRAM, "terrain", "hills.png"]
    done = subprocess.run(command, stdout=subprocess.PIPE, preexec_fn=lambda: os.close(2), check=True)
    assert json.loads(done.stdout)["rows"] == 8


@pytest.mark.parametrize(
    ("words", "victim"),
    [
        ("terrain hills.png -o", "terrain/hills.png"),
        ("sim simulator --seconds 0 --terrain hills.png --record", "terrain/hills.pgw"),
        (f"{SIM} --set course=Mine --record", "courses/mine.toml"),
        (f"{SIM} --set flight=real --set aircraft=mine --record", "aircraft/mine.toml"),
        ("sim heli --seconds 0 --set mission=mine --record", "missions/mine.toml"),
        (f"{SIM} --record", "maneuvers/mine.py"),
        (f"{SIM} --script out.png --record", "script.txt"),
        ("maneuver plot mine -o", "maneuvers/mine.py"),
    ],
)
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_no_output_replaces_an_input_by_any_name(files, home, capsys, words, victim, link):
    link(home / victim, "out.png")
    check_refused([*words.split(), "out.png"], home / victim, capsys)


def test_an_export_spares_its_replay_and_what_that_depends_on(files, home, tmp_path, capsys):
    assert main(["sim", "simulator", "--seconds", "0.1", "--terrain", "hills.png", "--record", "a.wgr"]) == 0
    for victim in (tmp_path / "a.wgr", home / "terrain/hills.png", home / "maneuvers/mine.py"):
        verify = ["--verify"] if victim.suffix == ".py" else []
        check_refused(["replay", "a.wgr", *verify, "--acmi", str(victim)], victim, capsys)


def test_a_recording_spares_the_ghost_that_it_races(home, capsys):
    shutil.copytree(ROOT / "tests/released/home", home)
    words = [*SIM.split(), "--set", "course=harbour", "--set", "ghost=island-race", "--record"]
    check_refused([*words, str(home / "replays/island-race.wgr")], home / "replays/island-race.wgr", capsys)


def test_an_output_that_is_no_input_is_replaced(files, tmp_path):
    (tmp_path / "old.wgr").write_text("old")
    assert main([*SIM.split(), "--record", "old.wgr"]) == 0
    assert (tmp_path / "old.wgr").read_bytes().startswith(b"Wingover replay")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")  # noqa: PTH110
@pytest.mark.parametrize(
    ("words", "redirection"),
    [("sim airfield --seconds 9", ">/dev/full"), ("--version", ">/dev/full"), ("maneuver list", ">&-")],
)
def test_a_full_or_closed_output_is_one_line(home, words, redirection):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *PROGRAM, *words.split()]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "standard output cannot be written" in done.stderr
    assert not home.exists()


def test_a_reader_that_leaves_is_no_error():
    command = [*PROGRAM, "sim", "airfield", "--seconds", "600"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
