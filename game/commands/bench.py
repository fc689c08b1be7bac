"""`wingover bench`: each mode beside an empty stock Ursina window, each in a process of its own."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from argparse import Namespace
from typing import Any

from game.engine.platform import FROZEN
from game.files.folders import ASSETS
from game.mistakes import Mistake
from game.probes import RESULT_MARK, run_probe

_SIM_SECONDS = 100
_ROUNDS = 3


def run(options: Namespace) -> int:
    if options.probe:
        run_probe(options.probe, options.frames)
        return 0
    from game.engine.graphics import describe_gpu, open_display
    from game.modes import MODES

    gpu = describe_gpu(open_display())
    # A packaged game carries too little of Ursina to open its stock window.
    names = list(MODES) if FROZEN else ["empty", *MODES]
    # In turns, so that a busy spell on the machine falls on all alike.
    rounds = [{name: _measure(name, options.frames) for name in names} for _ in range(_ROUNDS)]
    modes = {
        name: {figure: statistics.median(taken[name][figure] for taken in rounds) for figure in figures}
        for name, figures in rounds[0].items()
    }
    empty = modes.pop("empty", None)
    if empty:
        for figures in modes.values():
            figures["frame_ratio"] = figures["frame_ms"] / empty["frame_ms"]
            figures["first_frame_ratio"] = figures["first_frame_s"] / empty["first_frame_s"]
    report = {"gpu": gpu, "cores": os.cpu_count(), "frames": options.frames, "empty": empty, "modes": modes}
    print(json.dumps(report, indent=2) if options.json else _table(report))
    return 0


def _measure(name: str, frames: int) -> dict[str, Any]:
    return _probe(name, frames) | ({} if name == "empty" else {"sim_speed": _sim_speed(name)})


def _probe(name: str, frames: int) -> dict[str, Any]:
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
        done = subprocess.run(command, env=environment, cwd=home, capture_output=True, text=True, check=False)
    if RESULT_MARK not in done.stdout:
        raise Mistake(
            f"the {name} benchmark failed: {(done.stderr.strip().splitlines() or ['no output'])[-1]}"
        )
    figures: dict[str, Any] = json.loads(done.stdout.partition(RESULT_MARK)[2].splitlines()[0])
    figures["first_frame_s"] = figures.pop("first_frame_at") - began
    return figures


def _sim_speed(name: str) -> float:
    """Times real time, with the trace written as `sim` writes it."""
    from components.space import TICKS_PER_SECOND
    from game.authoring.library import Library
    from game.modes import MODES
    from game.modes.mode import Setup
    from game.probes import routine
    from game.session import Session

    mode = MODES[name]
    setup = Setup(
        options=mode.parse_options(mode.bench_options),
        maneuvers=tuple(Library().systems.values()),
        watched=False,
    )
    with Session(mode, setup, routine(mode, _SIM_SECONDS)) as session:
        began = time.perf_counter()
        for tick in range(_SIM_SECONDS * TICKS_PER_SECOND):
            session.tick()
            if tick % 6 == 0:
                json.dumps(session.trace())
        return _SIM_SECONDS / (time.perf_counter() - began)


def _table(report: dict[str, Any]) -> str:
    lines = [
        f"1280x720, medium quality, {_ROUNDS} x {report['frames']} frames",
        f"{report['cores']} cores; {report['gpu']}",
        f"{'':10}{'median frame':>18}{'99th':>10}{'first frame':>18}{'memory':>10}{'sim':>8}",
    ]
    baseline = {"empty": report["empty"]} if report["empty"] else {}
    for name, row in (baseline | report["modes"]).items():
        frame, first = f"{row['frame_ms']:.1f} ms", f"{row['first_frame_s']:.2f} s"
        if baseline:
            frame += f" ({row.get('frame_ratio', 1):.2f}x)"
            first += f" ({row.get('first_frame_ratio', 1):.2f}x)"
        memory = f"{row['memory_mb']:.0f} MB" if row["memory_mb"] else "-"
        sim = f"{row['sim_speed']:.0f}x" if "sim_speed" in row else "-"
        lines.append(f"{name:10}{frame:>18}{row['p99_ms']:>7.1f} ms{first:>18}{memory:>10}{sim:>8}")
    return "\n".join(lines)
