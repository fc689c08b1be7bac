"""Times frames, and sums them up. It imports nothing of the game, as the stock windows use it too."""

import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

type Figures = dict[str, Any]

SIZE = (1280, 720)
WARM_UP_FRAMES = 10


def milliseconds_for(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def time_frames(draw: Callable[[], None], frames: int) -> Figures:
    return summary([milliseconds_for(draw) for _ in range(WARM_UP_FRAMES + frames)])


def summary(times: list[float]) -> Figures:
    """The warm-up counts towards the worst frame, as that is where a first use would show."""
    settled = times[WARM_UP_FRAMES:]
    return {
        "frame_ms": statistics.median(settled),
        "p99_ms": statistics.quantiles(settled, n=100, method="inclusive")[-1],
        "worst_ms": max(times),
    }


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return 0  # Not measured.
    if sys.platform == "linux":  # There, `ru_maxrss` starts from the parent process's size.
        return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
