"""What a figure is made of. A list flies segments in turn, and `&` flies two at once."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from inspect import isfunction
from typing import NamedTuple

from components.space import TICK
from systems.aerobatics.easing import steady
from systems.aerobatics.flight import Flight

#: How long the stick takes to go in, and to come back, in a segment that has a share of a duration.
RAMP_SECONDS = 0.5

type Condition = Callable[[Flight], object]
#: It steers the flight that it has, waits at `yield` for the next tick's, and returns one that is unsteered.
type Steering = Generator[None, Flight, Flight]
#: Segments, or lists of them, to any depth.
type Segments = Segment | Procedure | Sequence[Segments]


class Start(NamedTuple):
    """How things stand as a segment begins."""

    speed: float
    #: As in `Maneuver`.
    tightest: float = 0


class Span(NamedTuple):
    """The part of a segment that falls in this tick."""

    start: float
    end: float
    segment_seconds: float
    began: Start
    #: False where the segment has a share of a duration, and True where it paces itself.
    paced: bool = False

    def rate(self, curve: Callable[[float], float]) -> float:
        """The rate that covers the curve's change over the span, in one tick."""
        return (curve(self.end) - curve(self.start)) / TICK

    def steady_rate(self, degrees: float, ramp_seconds: float = RAMP_SECONDS) -> float:
        return degrees * self.rate(lambda progress: steady(progress, ramp_seconds / self.segment_seconds))


@dataclass(frozen=True)
class Segment:
    """A motion that can be stretched over any time."""

    steer: Callable[[Flight, Span], None]
    #: The seconds that it takes when it paces itself.
    natural_seconds: Callable[[Start], float]
    #: Segments divide the maneuver's duration in proportion to their shares.
    share: float = 1
    seconds: float | None = None
    until: Condition | None = None
    #: True where it goes on past its time, until its condition holds.
    waits: bool = False
    #: True where it banks or pitches only for the while, which must be undone if it ends early.
    levels_off: bool = False

    def __post_init__(self) -> None:
        if not 0 < self.share < math.inf:
            raise ValueError(f"a segment's share must be above 0, not {self.share}")
        check_ending(self.seconds, self.until)

    @property
    def takes_share(self) -> bool:
        return self.seconds is None and self.until is None

    def __and__(self, other: Segments) -> "Segment":
        second = other if isinstance(other, Segment) else group(other)

        def both(flight: Flight, span: Span) -> None:
            self.steer(flight, span)
            second.steer(flight, span)

        conditions = [part.until for part in (self, second) if part.until]
        return Segment(
            both,
            lambda start: max(self.natural_seconds(start), second.natural_seconds(start)),
            max(self.share, second.share),
            max((part.seconds for part in (self, second) if part.seconds), default=None),
            (lambda flight: any(until(flight) for until in conditions)) if conditions else None,
            self.waits or second.waits,
            self.levels_off or second.levels_off,
        )

    def __rand__(self, other: Segments) -> "Segment":
        return group(other) & self


class Procedure(ABC):
    """A segment that takes as long as it takes, and that a pilot in real air has a technique for."""

    @abstractmethod
    def animate(self, flight: Flight) -> Steering:
        """Fly it exactly."""

    def check_entry(self, flight: Flight) -> None:  # noqa: B027 (some can be begun anyhow)
        """Raise if it cannot be begun in this attitude."""

    def __and__(self, other: object) -> Segment:
        raise TypeError("a spin, snap, pivot, slide or figure is flown alone, and cannot be joined by &")


def check_ending(seconds: float | None, until: Condition | None) -> None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise ValueError(f"a segment's seconds must be above 0, not {seconds}")
    if until is not None and not callable(until):
        raise TypeError(f"until takes a condition, such as slower_than(20), not {until!r}")
    if isfunction(until) and until.__annotations__.get("return") is Condition:
        raise TypeError(f"write until={until.__name__}(...), with its number")


def flattened(segments: object) -> Iterator[Segment | Procedure]:
    if isinstance(segments, Segment | Procedure):
        yield segments
    elif isinstance(segments, list | tuple):
        for part in segments:
            yield from flattened(part)
    elif isinstance(segments, set):
        raise TypeError("write ( ) round them, as { } keeps no order")
    else:
        name = getattr(segments, "__name__", None)
        raise TypeError(f"write {name}(...), with its brackets" if name else f"{segments!r} is no segment")


def group(
    *segments: Segments,
    share: float | None = None,
    seconds: float | None = None,
    until: Condition | None = None,
) -> Segment:
    """Several segments in turn, as one. Its share is the sum of theirs, unless another is given."""
    parts = [part for part in flattened(segments) if isinstance(part, Segment) and part.until is None]
    if not parts or len(parts) < len(list(flattened(segments))):
        raise TypeError("a group, or a list beside &, takes only plain segments that have no until")

    def steer(flight: Flight, span: Span) -> None:
        lengths = _lengths(parts, span)
        first = 0.0
        for part, length in zip(parts, lengths, strict=True):
            width = length / sum(lengths)
            start = (span.start - first) / width
            end = (span.end - first) / width
            first += width
            if start < 1 and end > 0:
                part_seconds = width * span.segment_seconds
                part.steer(flight, Span(max(start, 0), min(end, 1), part_seconds, span.began, span.paced))

    def natural_seconds(start: Start) -> float:
        return sum(part.seconds or part.natural_seconds(start) for part in parts)

    if seconds is None and share is None and all(part.seconds for part in parts):
        seconds = natural_seconds(Start(0))
    total_share = sum(part.share for part in parts) if share is None else share
    return Segment(steer, natural_seconds, total_share, seconds, until)


def _lengths(parts: Sequence[Segment], span: Span) -> list[float]:
    """Those that state their seconds have them, and the others divide what is left."""
    weights = [part.natural_seconds(span.began) if span.paced else part.share for part in parts]
    free = sum(weight for part, weight in zip(parts, weights, strict=True) if not part.seconds)
    left = max(span.segment_seconds - sum(part.seconds or 0 for part in parts), TICK)
    return [part.seconds or left * weight / free for part, weight in zip(parts, weights, strict=True)]
