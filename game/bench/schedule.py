"""Takes every measurement in turn, and gathers them into one report."""

import os
import statistics
import time

from game.bench.crowds import CROWDS, scaling
from game.bench.frames import Figures
from game.bench.headless import sim_speed
from game.bench.probes import PARTS, take_probe
from game.bench.routine import benched_modes
from game.bench.targets import CEILINGS, OVER_A_FILE, misses
from game.engine.graphics import describe_gpu, open_display
from game.engine.platform import FROZEN
from game.terrain.files import find_terrain

_MOST_ROUNDS = 3
#: Fewer frames than this only show that the benchmark runs, so one round and a short `sim` will do.
_SERIOUS_FRAMES = 50
_SIM_SECONDS, _SHORT_SIM_SECONDS = 100, 20
#: No further round is begun that would end later than this many seconds after the start.
_PATIENCE_SECONDS = 600
#: Stock terrain is slow, and the same in every frame.
_MOST_TERRAIN_FRAMES = 100


def measure_everything(frames: int, terrain_file: str | None = None) -> Figures:
    ground = None if terrain_file is None else str(find_terrain(terrain_file).path)
    gpu, deadline = describe_gpu(open_display()), time.monotonic() + _PATIENCE_SECONDS
    # A packaged game carries too little of Ursina to open its stock windows.
    terrain = None if FROZEN else take_probe("terrain", min(frames, _MOST_TERRAIN_FRAMES))
    parts = {name: take_probe(name + PARTS, frames, ground) for name in benched_modes(ground)}
    crowds = {name: scaling(crowd) for name, crowd in CROWDS.items()}
    rounds = _take_rounds(frames, ground, deadline)
    medians = {
        name: {figure: statistics.median(taken[name][figure] for taken in rounds) for figure in figures}
        for name, figures in rounds[0].items()
    }
    empty = medians.pop("empty", None)
    modes = {name: figures | _ratios(figures, empty) | parts[name] for name, figures in medians.items()}
    ceilings = CEILINGS | (OVER_A_FILE if ground else {})
    return {
        "gpu": gpu,
        "cores": os.cpu_count(),
        "frames": frames,
        "rounds": len(rounds),
        "empty": empty,
        "terrain": terrain and terrain | _ratios(terrain, empty),
        "modes": modes,
        "scaling": crowds,
        "misses": misses(modes, crowds, ceilings),
        "ceilings": ceilings,
    }


def _take_rounds(frames: int, ground: str | None, deadline: float) -> list[dict[str, Figures]]:
    """In turns, so that a busy spell on the machine falls on all alike."""
    rounds = []
    most, seconds = (_MOST_ROUNDS, _SIM_SECONDS) if frames >= _SERIOUS_FRAMES else (1, _SHORT_SIM_SECONDS)
    for _ in range(most):
        began = time.monotonic()
        taken = {} if FROZEN else {"empty": take_probe("empty", frames)}
        for name, mode in benched_modes(ground).items():
            taken[name] = take_probe(name, frames, ground) | {"sim_speed": sim_speed(mode, seconds)}
        rounds.append(taken)
        if time.monotonic() - began > deadline - time.monotonic():
            break
    return rounds


def _ratios(figures: Figures, empty: Figures | None) -> Figures:
    ratios = {f"{name}_ratio": figures[f"{name}_ms"] / figures["frame_ms"] for name in ("p99", "worst")}
    if empty:
        ratios["frame_ratio"] = figures["frame_ms"] / empty["frame_ms"]
        ratios["first_frame_ratio"] = figures["first_frame_s"] / empty["first_frame_s"]
        if "low_frame_ms" in figures:
            ratios["low_frame_ratio"] = figures["low_frame_ms"] / empty["frame_ms"]
    return ratios
