"""Takes every measurement in turn, and gathers them into one report."""

import os
import statistics
import time
from dataclasses import replace
from typing import Any

from game.application.bench.crowds import CROWDS, scaling
from game.application.bench.frames import Figures
from game.application.bench.headless import jsbsim_speed, python_speed, sim_speed
from game.application.bench.network import network_figures, network_misses
from game.application.bench.probes import PARTS, take_probe
from game.application.bench.routine import benched_modes
from game.application.bench.targets import CEILINGS, OVER_A_FILE, misses, stepping_misses
from game.platform import FROZEN
from game.rendering.engine.graphics import describe_gpu, open_display
from game.rounds.mode import Mode
from game.world.terrain.files import find_terrain

_MOST_ROUNDS = 3
#: Fewer frames than this only show that the benchmark runs, so one round and a short `sim` will do.
_SERIOUS_FRAMES = 50
_SIM_SECONDS = 100
_SHORT_SIM_SECONDS = 20
#: Seconds of flight and a number of duels: for a short run, and for a serious one.
_NETWORK_RUNS = ((3, 1), (30, 6))
#: No further round is begun that would end later than this many seconds after the start.
_PATIENCE_SECONDS = 600
#: A stock window is the same in every frame.
_MOST_STOCK_FRAMES = 50


def measure_everything(frames: int, terrain_file: str | None = None) -> Figures:
    ground = None if terrain_file is None else str(find_terrain(terrain_file).path)
    gpu = describe_gpu(open_display())
    deadline = time.monotonic() + _PATIENCE_SECONDS
    # A packaged game carries too little of Ursina to open its stock windows.
    terrain = None if FROZEN else take_probe("terrain", min(frames, _MOST_STOCK_FRAMES))
    rounds = _take_rounds(frames, ground, deadline)
    medians = _medians(rounds)
    empty = medians["empty"]
    crowds = medians["scaling"]
    modes = medians["modes"]
    ceilings = CEILINGS | (OVER_A_FILE if ground else {})
    network = network_figures(*_NETWORK_RUNS[frames >= _SERIOUS_FRAMES])
    return {
        "gpu": gpu,
        "cores": os.cpu_count(),
        "frames": frames,
        "rounds": len(rounds),
        "empty": empty,
        "terrain": terrain and terrain | _ratios(terrain, empty),
        "modes": modes,
        "scaling": crowds,
        "python_speed": medians["python_speed"],
        "jsbsim_speed": medians["jsbsim_speed"],
        "network": network,
        "misses": misses(modes, crowds, ceilings) | network_misses(network) | stepping_misses(medians),
        "ceilings": ceilings,
    }


def _take_rounds(frames: int, ground: str | None, deadline: float) -> list[Figures]:
    rounds = []
    most, seconds = (_MOST_ROUNDS, _SIM_SECONDS) if frames >= _SERIOUS_FRAMES else (1, _SHORT_SIM_SECONDS)
    for _ in range(most):
        began = time.monotonic()
        rounds.append(_take_round(frames, ground, seconds))
        if time.monotonic() - began > deadline - time.monotonic():
            break
    return rounds


def _take_round(frames: int, ground: str | None, sim_seconds: int) -> Figures:
    """Each mode is set against the empty window just before and after it, as a machine's speed drifts."""

    def yardstick() -> Figures:
        return {} if FROZEN else take_probe("empty", min(frames, _MOST_STOCK_FRAMES))

    benched = benched_modes(ground)
    empties = [yardstick()]
    modes = {}
    for name in benched:
        figures = take_probe(name, frames, ground)
        empties.append(yardstick())
        modes[name] = figures | _ratios(figures, _medians(empties[-2:]))
    for name, mode in benched.items():
        modes[name] |= take_probe(name + PARTS, frames, ground) | _sim_speeds(mode, sim_seconds)
    crowds = {name: scaling(crowd) for name, crowd in CROWDS.items()}
    stepped = {"python_speed": python_speed(sim_seconds), "jsbsim_speed": jsbsim_speed(sim_seconds)}
    return {"empty": _medians(empties) or None, "modes": modes, "scaling": crowds, **stepped}


def _sim_speeds(mode: Mode, seconds: int) -> Figures:
    """Of the busy scene, and of the same actions with the mode's options left as they come."""
    busy = sim_speed(mode, seconds)
    plain = replace(mode, busy=mode.busy._replace(options=()))
    return {"sim_speed": busy, "plain_sim_speed": sim_speed(plain, seconds) if mode.busy.options else busy}


def _medians(takes: list[Any]) -> Any:
    """Figure by figure, through tables of any depth."""
    if not isinstance(takes[0], dict):
        return takes[0] and statistics.median(takes)
    return {key: _medians([take[key] for take in takes if key in take]) for key in takes[0]}


def _ratios(figures: Figures, empty: Figures | None) -> Figures:
    ratios = {f"{name}_ratio": figures[f"{name}_ms"] / figures["frame_ms"] for name in ("p99", "worst")}
    if empty:
        ratios["frame_ratio"] = figures["frame_ms"] / empty["frame_ms"]
        ratios["first_frame_ratio"] = figures["first_frame_s"] / empty["first_frame_s"]
        if "low_frame_ms" in figures:
            ratios["low_frame_ratio"] = figures["low_frame_ms"] / empty["frame_ms"]
    return ratios
