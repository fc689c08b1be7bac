"""Tries an installed or packaged game: `smoke_test.py PROGRAM...` runs it from an empty folder.

It goes over the game's own list of modes, so a new mode is covered without being named here.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from game import VERSION
from game.authoring.library import BUILT_IN, Library
from game.modes import MODES

#: A scene has thousands; a blank, black or half-drawn window has far fewer.
FEWEST_COLOURS = 1500
#: A sample of what a maneuver file may use, though the game itself does not.
USERS_IMPORTS = "cmath, colorsys, csv, decimal, fractions, heapq, random, numpy.fft, numpy.linalg"


def main(program: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"WINGOVER_HOME": "home é"}

        def run(*arguments: str, status: int = 0) -> str:
            command = [*program, *arguments]
            done = subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, check=False, timeout=300
            )
            if done.returncode != status:
                sys.exit(f"{arguments} ended with {done.returncode}: {done.stderr.decode(errors='replace')}")
            return (done.stderr if status else done.stdout).decode(errors="replace")

        for mode in MODES:
            run("shot", mode, "--at", "2", "--size", "640x360", "-o", f"{mode}.png")
            pixels = np.array(Image.open(Path(folder, f"{mode}.png")).convert("RGB"))
            colours = len(np.unique(pixels.reshape(-1, 3), axis=0))
            if pixels.shape[:2] != (360, 640) or colours < FEWEST_COLOURS:
                sys.exit(
                    f"{mode}: the screenshot is {pixels.shape[1]}x{pixels.shape[0]} with {colours} colours"
                )
        # Unlike `shot`, this goes through the game's loop, with its menus, devices and saves.
        run("bench", "--probe", "simulator", "--frames", "10")
        run("maneuver", "new", "mine")
        maneuvers = Path(folder, environment["WINGOVER_HOME"], "maneuvers")
        template = (maneuvers / "mine.py").read_text(encoding="utf-8")
        (maneuvers / "mine.py").write_text(f"{template}\nimport {USERS_IMPORTS}\n", encoding="utf-8")
        checked = run("maneuver", "check")
        built_in = [name for name, origin in Library().origins.items() if origin == BUILT_IN]
        if absent := [name for name in (*built_in, "mine") if f"{name}: ok" not in checked]:
            sys.exit(f"these maneuvers are missing: {', '.join(absent)}")
        run("maneuver", "plot", "mine", "-o", "mine.png")
        Path(folder, "script.txt").write_text("0 loop\n10 mine\n")
        trace = run("sim", "simulator", "--seconds", "11", "--script", "script.txt")
        flown = {json.loads(line)["maneuver"] for line in trace.splitlines()}
        if flown != {None, "loop", "mine"}:
            sys.exit(f"a built-in maneuver and a user's should have been flown, not {flown}")
        (maneuvers / "twin.py").write_text(template, encoding="utf-8")
        line = template[: template.index('name = "mine"')].count("\n") + 1
        if f"twin.py, line {line}:" not in (told := run("maneuver", "check", status=1)):
            sys.exit(f"the name that is taken is at line {line} of twin.py, but the game said: {told}")
        if VERSION not in run("doctor"):
            sys.exit(f"doctor should give the version as {VERSION}")
        print(f"ok: screenshots of {', '.join(MODES)}; a user's maneuver")


if __name__ == "__main__":
    main(sys.argv[1:])
