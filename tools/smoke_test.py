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

from game.modes import MODES

#: A scene has thousands; a blank, black or half-drawn window has far fewer.
FEWEST_COLOURS = 1500


def main(program: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"WINGOVER_HOME": "home é"}

        def run(*arguments: str) -> str:
            command = [*program, *arguments]
            done = subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, check=False, timeout=300
            )
            if done.returncode:
                sys.exit(f"{arguments} ended with {done.returncode}: {done.stderr.decode(errors='replace')}")
            return done.stdout.decode(errors="replace")

        for mode in MODES:
            run("shot", mode, "--at", "2", "--size", "640x360", "-o", f"{mode}.png")
            pixels = np.array(Image.open(Path(folder, f"{mode}.png")).convert("RGB"))
            colours = len(np.unique(pixels.reshape(-1, 3), axis=0))
            if pixels.shape[:2] != (360, 640) or colours < FEWEST_COLOURS:
                sys.exit(
                    f"{mode}: the screenshot is {pixels.shape[1]}x{pixels.shape[0]} with {colours} colours"
                )
        run("maneuver", "new", "mine")
        run("maneuver", "check")
        run("maneuver", "plot", "mine", "-o", "mine.png")
        Path(folder, "script.txt").write_text("0 loop\n10 mine\n")
        trace = run("sim", "simulator", "--seconds", "11", "--script", "script.txt")
        flown = {json.loads(line)["maneuver"] for line in trace.splitlines()}
        if flown != {None, "loop", "mine"}:
            sys.exit(f"a built-in maneuver and a user's should have been flown, not {flown}")
        print(f"ok: screenshots of {', '.join(MODES)}; a user's maneuver")


if __name__ == "__main__":
    main(sys.argv[1:])
