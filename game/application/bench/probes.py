"""A probe is one measurement in a process of its own, as a process can have only one Ursina window."""

import gc
import json
import os
import subprocess
import sys
import tempfile
import time

from game.application.bench.frames import Figures
from game.errors import UserError, choose
from game.files.folders import ASSETS
from game.platform import FROZEN, collector_paused

STOCK = ("empty", "terrain")
#: After a mode's name, asks for the parts of its frames in place of their times.
PARTS = ":parts"
_RESULT_MARK = "probe result: "


def take_probe(name: str, frames: int, terrain: str | None = None) -> Figures:
    """Start a probe's process, and read its figures."""
    program = [sys.executable] if FROZEN else [sys.executable, "-m", "game"]
    with tempfile.TemporaryDirectory() as home:
        # Waiting for the display would make every frame time the same.
        environment = os.environ | {
            "WINGOVER_HOME": home,
            "PYTHONPATH": str(ASSETS.parent),
            "vblank_mode": "0",
        }
        began = time.time()
        command = [*program, "bench", "--probe", name, "--frames", str(frames)]
        command += ["--terrain", terrain] if terrain else []
        done = subprocess.run(command, env=environment, cwd=home, capture_output=True, text=True, check=False)
    if _RESULT_MARK not in done.stdout:
        raise UserError(
            f"the {name} benchmark failed: {(done.stderr.strip().splitlines() or ['no output'])[-1]}"
        )
    figures: Figures = json.loads(done.stdout.partition(_RESULT_MARK)[2].splitlines()[0])
    if "first_frame_at" in figures:
        figures["first_frame_s"] = figures.pop("first_frame_at") - began
    return figures


def run_probe(name: str, frames: int, terrain: str | None) -> None:
    """Be a probe's process. Imports wait, so that the stock windows pay for none of the game."""
    from panda3d.core import load_prc_file_data

    load_prc_file_data("", "sync-video false")
    if name in STOCK:
        from game.application.bench.stock import stock_window

        figures = stock_window(frames, with_terrain=name == "terrain")
    else:
        with collector_paused():  # As for every command's imports.
            from game.application.bench.playing import frame_parts, frame_times
            from game.application.bench.routine import benched_modes

            gc.freeze()

        measure = frame_parts if name.endswith(PARTS) else frame_times
        modes = benched_modes(terrain)
        figures = measure(modes[choose(name.removesuffix(PARTS), modes, "mode")], frames)
    print(_RESULT_MARK + json.dumps(figures), flush=True)
