"""Pieces of a figure, in a pilot's terms. A list flies them in turn; `&` flies two at once."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from components.space import TICK, clamp
from systems.aerobatics.easing import steady, swell
from systems.aerobatics.flight import Flight

#: How long the stick takes to go in, and to come back.
_RAMP_SECONDS = 0.5
_STEEPEST_CLIMB = math.sin(math.radians(80))


class Span(NamedTuple):
    """The part of a segment that falls in this tick."""

    start: float
    end: float
    segment_seconds: float

    def rate(self, curve: Callable[[float], float]) -> float:
        """The rate that covers the curve's change over the span, in one tick."""
        return (curve(self.end) - curve(self.start)) / TICK

    def steady_rate(self, degrees: float) -> float:
        return degrees * self.rate(lambda progress: steady(progress, _RAMP_SECONDS / self.segment_seconds))


@dataclass(frozen=True)
class Segment:
    steer: Callable[[Flight, Span], None]
    #: Segments divide the maneuver's duration in proportion to their shares.
    share: float

    def __post_init__(self) -> None:
        if not 0 < self.share < math.inf:
            raise ValueError(f"a segment's share must be above 0, not {self.share}")

    def __and__(self, other: "Segment") -> "Segment":
        def both(flight: Flight, span: Span) -> None:
            self.steer(flight, span)
            other.steer(flight, span)

        return Segment(both, max(self.share, other.share))


def roll(degrees: float, share: float = 1) -> Segment:
    """Roll about the nose. Positive is to the left."""
    degrees = float(degrees)
    return Segment(lambda flight, span: flight.roll(span.steady_rate(degrees)), share)


def pull(degrees: float, share: float = 1) -> Segment:
    """Pull the nose toward the canopy. Negative pushes."""
    degrees = float(degrees)
    return Segment(lambda flight, span: flight.pull(span.steady_rate(degrees)), share)


def turn(degrees: float, share: float = 1, bank: float = 30) -> Segment:
    """Change heading, banking into the turn and out again. Positive is to the left."""
    lean = math.copysign(bank, degrees)

    def steer(flight: Flight, span: Span) -> None:
        flight.turn(span.steady_rate(degrees))
        flight.roll(lean * span.rate(swell))

    return Segment(steer, share)


def climb(metres: float, share: float = 1) -> Segment:
    """Raise the nose, gain this height and level off. Negative dives."""
    metres = float(metres)

    def steer(flight: Flight, span: Span) -> None:
        # `swell` averages one half, so the steepest moment climbs at twice the mean rate.
        distance = max(flight.speed * span.segment_seconds, TICK)
        steepest = clamp(2 * metres / distance, -_STEEPEST_CLIMB, _STEEPEST_CLIMB)
        flight.raise_nose(span.rate(lambda progress: math.degrees(math.asin(steepest * swell(progress)))))

    return Segment(steer, share)


def hold(share: float = 1) -> Segment:
    """Fly straight on in the present attitude."""
    return Segment(lambda flight, span: None, share)


def fly_segments(segments: Sequence[Segment], flight: Flight, total_ticks: int) -> None:
    """Fly this tick's part of a chain. Each segment gets whole ticks, so that no two overlap."""
    tick = round(flight.progress * total_ticks) - 1
    spare_per_share = (total_ticks - len(segments)) / sum(segment.share for segment in segments)
    first = 0
    shares = 0.0
    for number, segment in enumerate(segments, 1):
        shares += segment.share
        ticks = number + round(shares * spare_per_share) - first
        if tick < first + ticks:
            segment.steer(flight, Span((tick - first) / ticks, (tick - first + 1) / ticks, ticks * TICK))
            return
        first += ticks
