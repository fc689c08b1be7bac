"""Charges time to systems by wrapping them, so that they need know nothing of it."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

import esper

from systems.view.display import Display

#: The thread's own time leaves out other programs' turns. Windows counts it too coarsely to use.
work_seconds = time.perf_counter if sys.platform == "win32" else time.thread_time


class Part(NamedTuple):
    """One object's method, and the name that its time goes under."""

    name: str
    owner: Any
    method: str


def part_for(system: esper.Processor) -> Part:
    # Every widget has the same system, so it goes by the widget's name.
    named = system.show if isinstance(system, Display) else type(system)
    if isinstance(named, partial):
        named = named.func
    return Part(named.__qualname__.removesuffix(".show"), system, "process")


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

    @contextmanager
    def watching(self, parts: Sequence[Part]) -> Iterator[None]:
        """Each wrapper is put on the object, where it hides the class's method until it is taken off."""
        for name, owner, method in parts:
            setattr(owner, method, self.timed(name, getattr(owner, method)))
        try:
            yield
        finally:
            for _, owner, method in parts:
                delattr(owner, method)

    def milliseconds_each(self, frames: int) -> dict[str, float]:
        """Dearest first."""
        ranked = sorted(self.seconds.items(), key=lambda entry: -entry[1])
        return {name: seconds * 1000 / frames for name, seconds in ranked}
