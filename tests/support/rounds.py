import os
import subprocess
import sys
import tempfile
from pathlib import Path

from game.features.aerobatics.library import Library
from game.modes import MODES
from game.rounds.script import read_script
from game.rounds.session import Session
from game.rounds.setup import Setup

ROOT = Path(__file__).parents[2]
PROGRAM = [sys.executable, str(ROOT / "main.py")]


def session(script="", mode="simulator", seed=1, upgrades=None, **options):
    library = Library()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "script.txt")
        path.write_text(script.replace(";", "\n"))
        actions = read_script(path, library.systems)
    chosen = MODES[mode].parse_options(f"{key}={value}" for key, value in options.items())
    carried = {"upgrades": upgrades} if upgrades else {}
    return Session(MODES[mode], Setup(seed, chosen, library.maneuvers, carried=carried), actions)


def run(round_, seconds):
    """One trace line now, and one after each tick."""
    lines = [round_.trace()]
    for _ in range(round(seconds * 60)):
        round_.tick()
        lines.append(round_.trace())
    return lines


def fly(script, seconds, **options):
    with session(script, **options) as round_:
        return run(round_, seconds)


def flown(lines):
    """The maneuvers in a trace, in order."""
    names = [None, *(line["maneuver"] for line in lines)]
    return [name for at, name in enumerate(names[1:]) if name and name != names[at]]


def place(line):
    return line["x"], line["y"], line["z"]


def wingover(*arguments, **environment):
    merged = {name: value for name, value in (os.environ | environment).items() if value is not None}
    command = [*PROGRAM, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=merged, timeout=120, check=False)
