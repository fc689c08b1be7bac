"""Tries an installed or packaged game: `smoke_test.py PROGRAM...` runs it from an empty folder.

It goes over the game's own list of modes, so a new mode is covered without being named here.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from game import VERSION
from game.authoring.library import BUILT_IN, Library
from game.modes import MODES

#: A scene has thousands; a blank, black or half-drawn window has far fewer.
FEWEST_COLOURS = 1500
#: A sample of what a maneuver file may use, though the game itself does not.
USERS_IMPORTS = "cmath, colorsys, csv, decimal, fractions, heapq, random, numpy.fft, numpy.linalg"
#: One for each reader that is imported only when it is needed, with Pillow's options for writing it.
TERRAIN_FILES: dict[str, dict[str, Any]] = {
    **{f"ground.{suffix}": {} for suffix in ("png", "bmp", "jpg")},
    **{f"{codec}.tif": {"compression": codec} for codec in ("tiff_adobe_deflate", "tiff_lzw")},
}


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
        Path(folder, "script.txt").write_bytes("0 loop  # caf\u00e9\n10 mine\n".encode("cp1252"))
        trace = run("sim", "simulator", "--seconds", "11", "--script", "script.txt", "--record", "a.wgr")
        run("replay", "a.wgr", "--verify", "--acmi", "a.acmi")
        flown = {json.loads(line)["maneuver"] for line in trace.splitlines()}
        if flown != {None, "loop", "mine"}:
            sys.exit(f"a built-in maneuver and a user's should have been flown, not {flown}")
        (maneuvers / "twin.py").write_text(template, encoding="utf-8")
        line = template[: template.index('name = "mine"')].count("\n") + 1
        if f"twin.py, line {line}:" not in (told := run("maneuver", "check", status=1)):
            sys.exit(f"the name that is taken is at line {line} of twin.py, but the game said: {told}")
        ramp = np.arange(0, 240, 2, dtype=np.uint8).reshape(10, 12)
        for name, how in TERRAIN_FILES.items():
            Image.fromarray(ramp.astype(np.float32) if name.endswith("tif") else ramp).save(
                Path(folder, name), **how
            )
            if json.loads(run("terrain", name))["columns"] != 12:
                sys.exit(f"{name} was misread")
        if VERSION not in run("doctor"):
            sys.exit(f"doctor should give the version as {VERSION}")
        print(f"ok: screenshots of {', '.join(MODES)}; a user's maneuver; a replay; terrain files")


if __name__ == "__main__":
    main(sys.argv[1:])
