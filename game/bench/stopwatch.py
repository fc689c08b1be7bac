"""Charges time to systems by wrapping them, so that they need know nothing of it."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import esper

from systems.view.display import Display

#: The thread's own time leaves out other programs' turns. Windows counts it too coarsely to use.
work_seconds = time.perf_counter if sys.platform == "win32" else time.thread_time


class Stopwatch:
    def __init__(self) -> None:
        self.seconds: dict[str, float] = defaultdict(float)

    def timed[**P, R](self, name: str, work: Callable[P, R]) -> Callable[P, R]:
        def wrapper(*arguments: P.args, **keywords: P.kwargs) -> R:
            began = work_seconds()
            try:
                return work(*arguments, **keywords)
            finally:
                self.seconds[name] += work_seconds() - began

        return wrapper

    def watch(self, name: str, owner: Any, method: str) -> None:
        """Time one object's method from now on. Its class is left alone."""
        setattr(owner, method, self.timed(name, getattr(owner, method)))

    def watch_systems(self, systems: list[esper.Processor]) -> None:
        for system in systems:
            # Every widget has the same system, so it goes by the widget's name.
            named = system.show if isinstance(system, Display) else type(system)
            self.watch(named.__qualname__.removesuffix(".show"), system, "process")

    def milliseconds_each(self, frames: int) -> dict[str, float]:
        """Dearest first."""
        ranked = sorted(self.seconds.items(), key=lambda entry: -entry[1])
        return {name: seconds * 1000 / frames for name, seconds in ranked}
