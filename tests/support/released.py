"""The rounds of `tests/released`, and how their traces are kept.

A round is a script whose first line is the command that runs it. Beside it lies its thinned trace.
To add one, write the script, and record it with a checkout of the release, never with today's code:

    PYTHONPATH=tests .venv/bin/python -m support.released CHECKOUT NAME...

That also writes its replay, which may be left out if it is large.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "released"
HOME = FOLDER / "home"
ROUNDS = sorted(script.stem for script in (FOLDER / "rounds").glob("*.txt"))
#: A line is kept this often, and whenever one of the fields below changes.
KEPT_SECONDS = 3
_STATES = (
    *("message", "warning", "maneuver", "camera", "outcome", "passed", "call", "offer"),
    *("score", "reloading", "launched", "wave", "landed", "aboard", "on_ground", "assist", "brakes"),
)


def command_of(name):
    script = FOLDER / "rounds" / f"{name}.txt"
    first_line = script.read_text(encoding="utf-8-sig").splitlines()[0]
    return [*first_line.removeprefix("# wingover ").split(), "--script", str(script)]


def parsed(text):
    return [json.loads(line) for line in text.splitlines()]


def golden_trace(name):
    return parsed((FOLDER / "rounds" / f"{name}.jsonl").read_text(encoding="utf-8"))


def thinned(trace):
    return [
        line
        for before, line in zip([{}, *trace], trace, strict=False)
        if round(line["t"], 3) % KEPT_SECONDS == 0
        or line is trace[-1]
        or any(line.get(field) != before.get(field) for field in _STATES)
    ]


def record(checkout, name):
    replay = HOME / "replays" / f"{name}.wgr"
    command = [sys.executable, "-B", Path(checkout, "main.py"), *command_of(name), "--record", replay]
    environment = os.environ | {"WINGOVER_HOME": str(HOME)}
    printed = subprocess.check_output(command, env=environment, text=True)
    trace = [
        json.loads(line, parse_float=lambda text: round(float(text), 5)) for line in printed.splitlines()
    ]
    lines = (json.dumps(line, separators=(",", ":"), ensure_ascii=False) for line in thinned(trace))
    (FOLDER / "rounds" / f"{name}.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    for round_name in sys.argv[2:]:
        record(sys.argv[1], round_name)
