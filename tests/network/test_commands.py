"""`wingover host` and `wingover join`, as processes of their own."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from support.rounds import PROGRAM, ROOT, wingover

from game.cli import main
from game.rounds.replays.replay import read_replay


@contextmanager
def hosting(*arguments):
    command = [*PROGRAM, "host", *arguments, "--headless", "--port", "0", "--seconds", "60"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
        try:
            yield (
                host,
                *re.fullmatch(r"Hosting \w+ on (\S+) with the code (\w+)\n", host.stdout.readline()).groups(),
            )
        finally:
            host.kill()


def joining(address, code, *arguments):
    command = [*PROGRAM, "join", address, "--code", code, "--headless", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.mark.slow
def test_two_players_see_each_other_and_when_the_host_vanishes_the_replay_is_kept(home, tmp_path, capsys):
    (tmp_path / "turn.txt").write_text("0 stick_x -1\n")
    with (
        hosting("island") as (host, address, code),
        joining(address, code, "--seconds", 40, "--name", "Ann") as ann,
    ):
        ann.stdout.readline()
        bo = wingover(
            "join",
            address,
            "--code",
            code,
            "--headless",
            "--seconds",
            2,
            "--name",
            "Bo, Jr",
            "--script",
            tmp_path / "turn.txt",
            WINGOVER_HOME=str(tmp_path),
        )
        host.kill()
        _, told = ann.communicate()
    last = json.loads(bo.stdout.splitlines()[-1])
    assert (bo.returncode, last["t"], [other["name"] for other in last["others"]]) == (0, 2, ["Ann"])
    assert last["roll"] == pytest.approx(40)
    assert (ann.returncode, told.splitlines()[-1]) == (2, "wingover: the host has gone")
    (path,) = home.glob("replays/recent/*.wgr")
    turn = read_replay(path).footage.tracks[1].samples
    assert turn[:, 0].min() < turn[0, 0] - 5
    assert main(["replay", str(path), "--acmi", str(tmp_path / "out.acmi")]) == 0
    assert re.findall(r"Pilot=(.*),Coalition", (tmp_path / "out.acmi").read_text()) == ["Ann", r"Bo\, Jr"]
    assert main(["replay", str(path), "--verify"]) == 2
    assert "flown over the network" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("host heli --headless", "heli cannot be flown together; choose from: island, contest, dogfight"),
        ("host island --headless --code 12", "a code has 4 to 32"),
        ("host island --port 70000", "--port"),
        ("join localhost:0 --code 1234", "the port"),
        ("join ::1 --code 1234", "is no address"),
        ("join localhost --code 1234 --headless", "--headless needs --seconds"),
        ("join localhost --code 1234 --set wind=3", "unknown personal option 'wind'"),
    ],
)
def test_a_mistake_is_one_line(words, cause, capsys):
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.slow
def test_a_broadcast_finds_a_host_on_another_machine_of_the_network(require):
    """The two machines are network namespaces, joined only to each other."""
    require("unshare", "nsenter", "ip")
    if subprocess.run(["unshare", "-rn", "true"], check=False).returncode:
        pytest.skip("needs network namespaces")
    command = ["unshare", "-rn", sys.executable, ROOT / "tests/network/two_machines.py"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=90, check=False)
    assert done.stdout.splitlines() == [
        "Hosting dogfight on 10.99.0.2:47800 with the code 1234",
        "Dogfight 10.99.0.2",
        "1 other",
    ], done.stderr
