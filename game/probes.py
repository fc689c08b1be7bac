"""The measured half of `wingover bench`. Imports wait, so that the empty window pays for none of ours."""

import json
import statistics
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.files.script import Script
    from game.modes.mode import Mode

RESULT_MARK = "probe result: "
_SIZE = (1280, 720)
_WARM_UP_FRAMES = 10
#: The game time that each measured frame stands for, so that every machine draws the same pictures.
_FRAME_SECONDS = 1 / 30


def routine(mode: "Mode", seconds: int) -> "Script":
    """The mode's bench actions, over and over."""
    from game.files.script import tick_at

    period = mode.bench_actions[-1][0] + 1
    laps = range(int(seconds // period) + 1)
    return {tick_at(lap * period + at): [action] for lap in laps for at, action in mode.bench_actions}


def run_probe(name: str, frames: int) -> None:
    from panda3d.core import load_prc_file_data

    load_prc_file_data("", "sync-video false")
    draw = _empty_window() if name == "empty" else _mode(name, frames)
    first_frame_at, times = time.time(), []
    for _ in range(_WARM_UP_FRAMES + frames):
        began = time.perf_counter()
        draw()
        times.append((time.perf_counter() - began) * 1000)
    times = times[_WARM_UP_FRAMES:]
    figures = {
        "frame_ms": statistics.median(times),
        "p99_ms": statistics.quantiles(times, n=100, method="inclusive")[-1],
        "first_frame_at": first_frame_at,
        "memory_mb": _peak_megabytes(),
    }
    print(RESULT_MARK + json.dumps(figures), flush=True)


def _empty_window() -> Callable[[], None]:
    from ursina import Ursina

    step: Callable[[], None] = Ursina(size=_SIZE, vsync=False).step
    step()
    return step


def _mode(name: str, frames: int) -> Callable[[], None]:
    """The real game, up to its first frame of play; the loading screen does not count."""
    from game.commands.play import start
    from game.modes import MODES

    loop = start(
        Namespace(
            mode=name, set=MODES[name].bench_options, seed=None, size=_SIZE, quality="medium", mobile=False
        )
    )
    while loop.app.round is None:
        if loop.app.loading and MODES[name].has_intro and loop.app.loading.wait(1):
            loop.app.start_round(MODES[name])  # As if "Fly" were pressed at once.
            loop.app.loading.wait(1)
        loop.frame(0)
    loop.app.round.script = routine(loop.app.round.mode, frames)
    loop.app.first_play, session = False, loop.app.round

    def draw() -> None:
        while session.clock.seconds < session.mode.bench_from:  # Within the first of the warm-up frames.
            session.tick()
        loop.frame(_FRAME_SECONDS)

    return draw


def _peak_megabytes() -> float:
    if sys.platform == "win32":
        return 0  # Not measured.
    import resource

    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )
