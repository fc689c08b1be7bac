"""Flies a list of segments: by their shares of a duration, or each at its own pace."""

from collections.abc import Callable, Generator, Sequence

from components.space import TICK, clamp, wrapped
from systems.aerobatics.easing import ease
from systems.aerobatics.flight import Flight
from systems.aerobatics.segments import Procedure, Segment, Span, Start, Steering

#: A segment that paces itself keeps its size as the speed changes, within these shares of its first speed.
_SLOWEST = 0.4
_FASTEST = 3
_LEAST_SPEED = 15
_LEVELLING_TICKS = 48


def fly_shares(segments: Sequence[Segment], flight: Flight, total_ticks: int) -> None:
    """Fly this tick's part of a chain. Each segment gets whole ticks, so that no two overlap."""
    tick = round(flight.progress * total_ticks) - 1
    spare_per_share = (total_ticks - len(segments)) / sum(segment.share for segment in segments)
    first = 0
    shares = 0.0
    for number, segment in enumerate(segments, 1):
        shares += segment.share
        ticks = number + round(shares * spare_per_share) - first
        if tick < first + ticks:
            span = Span((tick - first) / ticks, (tick - first + 1) / ticks, ticks * TICK, Start(flight.speed))
            segment.steer(flight, span)
            return
        first += ticks


def started(begin: Callable[[Flight], Steering]) -> Steering:
    """A steering that waits for its first flight."""

    def waiting() -> Steering:
        return (yield from begin((yield)))

    steering = waiting()
    next(steering)
    return steering


def resume(steering: Generator[None, Flight, object], flight: Flight) -> None:
    """Steer for one more tick, from where the last one stopped. The maneuver ends when the steering does."""
    try:
        steering.send(flight)
    except StopIteration:
        flight.finish()


def spare_seconds(segments: Sequence[Segment | Procedure], duration: float) -> float:
    """What the segments that state their seconds leave of a duration."""
    return duration - sum(part.seconds or 0 for part in segments if isinstance(part, Segment))


def in_turn(segments: Sequence[Segment | Procedure], duration: float | None, flight: Flight) -> Steering:
    shares = sum(part.share for part in segments if isinstance(part, Segment) and part.takes_share)
    for part in segments:
        if isinstance(part, Procedure):
            flight = yield from _procedure(part, flight)
        elif duration and part.takes_share:
            flight = yield from _segment(
                part, flight, spare_seconds(segments, duration) * part.share / shares
            )
        else:
            flight = yield from _segment(part, flight, None)
    return flight


def _procedure(procedure: Procedure, flight: Flight) -> Steering:
    procedure.check_entry(flight)
    if flight.record.through_stick:
        flight.record.handed_over = procedure
        return (yield)
    return (yield from procedure.animate(flight))


def _segment(segment: Segment, flight: Flight, allotted: float | None) -> Steering:
    start = Start(max(flight.speed, _LEAST_SPEED), flight.record.tightest)
    timed = allotted or segment.seconds
    seconds = max(timed or segment.natural_seconds(start), TICK)
    waits = segment.waits and not timed
    entry = flight.attitude
    progress = 0.0
    while progress < 1 or waits:
        if segment.until and segment.until(flight):
            if segment.levels_off and 0 < progress < 1:
                flight = yield from _level_off(flight, entry.pitch, entry.roll)
            break
        pace = 1 if timed else clamp(flight.speed / start.speed, _SLOWEST, _FASTEST)
        following = progress + pace * TICK / seconds
        following = 1 if following > 1 - 1e-9 else following
        segment.steer(flight, Span(progress, following, seconds, start, paced=not allotted))
        progress = following
        flight = yield
    return flight


def _level_off(flight: Flight, pitch: float, roll: float) -> Steering:
    now = flight.attitude
    for tick in range(_LEVELLING_TICKS):
        rate = (ease((tick + 1) / _LEVELLING_TICKS) - ease(tick / _LEVELLING_TICKS)) / TICK
        flight.raise_nose((pitch - now.pitch) * rate)
        flight.roll(wrapped(roll - now.roll) * rate)
        flight = yield
    return flight
