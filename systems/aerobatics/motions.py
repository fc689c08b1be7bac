"""The plain segments, in a pilot's terms. Each takes a `share`, or ends after `seconds` or on `until`."""

import math

from components.space import GRAVITY, TICK, clamp
from systems.aerobatics.easing import plateau, swell
from systems.aerobatics.flight import Flight
from systems.aerobatics.segments import RAMP_SECONDS, Condition, Segment, Span, Start

_STEEPEST_CLIMB = math.sin(math.radians(80))
#: The bank of a turn that has a share of a duration. The rest is for segments that pace themselves.
_TIMED_BANK = 30
_BANK = 60
_BANK_SECONDS = 0.7
#: Degrees a second.
_ROLL_RATE = 170
_YAW_RATE = 8
_ROLL_RAMP_SECONDS = 0.25
#: An arc is as tight as this many g make it.
_PULL_LOAD = 4
_PUSH_LOAD = 2.5
_MEAN_CLIMB = math.sin(math.radians(12))


def roll(
    degrees: float, share: float = 1, *, seconds: float | None = None, until: Condition | None = None
) -> Segment:
    """Roll about the nose. Positive is to the left."""
    degrees = _finite(degrees)

    def steer(flight: Flight, span: Span) -> None:
        flight.roll(span.steady_rate(degrees, _ROLL_RAMP_SECONDS if span.paced else RAMP_SECONDS))

    return Segment(steer, lambda start: abs(degrees) / _ROLL_RATE + _ROLL_RAMP_SECONDS, share, seconds, until)


def pull(
    degrees: float, share: float = 1, *, seconds: float | None = None, until: Condition | None = None
) -> Segment:
    """Pull the nose toward the canopy. Negative pushes."""
    degrees = _finite(degrees)
    load = _PULL_LOAD if degrees > 0 else _PUSH_LOAD

    def natural_seconds(start: Start) -> float:
        radius = max(start.speed**2 / (load * GRAVITY), start.tightest)
        return math.radians(abs(degrees)) * radius / start.speed + RAMP_SECONDS

    def steer(flight: Flight, span: Span) -> None:
        flight.pull(span.steady_rate(degrees))

    return Segment(steer, natural_seconds, share, seconds, until)


def yaw(
    degrees: float, share: float = 1, *, seconds: float | None = None, until: Condition | None = None
) -> Segment:
    """Swing the nose toward the left wing, as the rudder does. Negative is to the right."""
    degrees = _finite(degrees)

    def steer(flight: Flight, span: Span) -> None:
        flight.yaw(span.steady_rate(degrees))

    return Segment(steer, lambda start: abs(degrees) / _YAW_RATE + RAMP_SECONDS, share, seconds, until)


def turn(
    degrees: float,
    share: float = 1,
    bank: float | None = None,
    *,
    seconds: float | None = None,
    until: Condition | None = None,
) -> Segment:
    """Change heading, banking into the turn and out again. Positive is to the left."""
    degrees = _finite(degrees)
    timed_lean = math.copysign(_TIMED_BANK if bank is None else bank, degrees)
    paced_lean = math.copysign(_BANK if bank is None else bank, degrees)

    def natural_seconds(start: Start) -> float:
        sideways = GRAVITY * math.tan(math.radians(clamp(abs(paced_lean), _TIMED_BANK, 80)))
        return math.radians(abs(degrees)) * start.speed / sideways + _BANK_SECONDS

    def steer(flight: Flight, span: Span) -> None:
        if span.paced:
            ramp = min(_BANK_SECONDS / span.segment_seconds, 0.5)
            flight.turn(span.steady_rate(degrees, _BANK_SECONDS))
            flight.roll(paced_lean * span.rate(lambda progress: plateau(progress, ramp)))
        else:
            flight.turn(span.steady_rate(degrees))
            flight.roll(timed_lean * span.rate(swell))

    return Segment(steer, natural_seconds, share, seconds, until, levels_off=True)


def climb(
    metres: float, share: float = 1, *, seconds: float | None = None, until: Condition | None = None
) -> Segment:
    """Raise the nose, gain this height and level off. Negative dives."""
    metres = _finite(metres)

    def natural_seconds(start: Start) -> float:
        # The second term keeps a small climb from being a jolt.
        return abs(metres) / (_MEAN_CLIMB * start.speed) + math.sqrt(abs(metres) / GRAVITY)

    def steer(flight: Flight, span: Span) -> None:
        # `swell` averages one half, so the steepest moment climbs at twice the mean rate.
        distance = max(span.began.speed * span.segment_seconds, TICK)
        steepest = clamp(2 * metres / distance, -_STEEPEST_CLIMB, _STEEPEST_CLIMB)
        if abs(steepest) == _STEEPEST_CLIMB:
            flight.doubt(
                f"climb({metres:g}) changes the height by only {steepest * distance / 2:.0f} m: "
                f"it has {span.segment_seconds:.1f} s, and is never steeper than 80 degrees"
            )
        flight.raise_nose(span.rate(lambda progress: math.degrees(math.asin(steepest * swell(progress)))))

    return Segment(steer, natural_seconds, share, seconds, until, levels_off=True)


def hold(share: float = 1, *, seconds: float | None = None, until: Condition | None = None) -> Segment:
    """Fly straight on in the present attitude. Where there is no duration, each share is a second."""
    return Segment(lambda flight, span: None, lambda start: share, share, seconds, until, waits=bool(until))


def throttle(setting: float | None) -> Segment:
    """From 0 to 1, until it is set again. None has it worked to hold the entry speed. It takes no time."""
    if setting is not None and not 0 <= setting <= 1:
        raise ValueError(f"the throttle goes from 0 to 1, not {setting}")
    return Segment(lambda flight, span: flight.throttle(setting), lambda start: TICK, share=1e-6)


def _finite(amount: float) -> float:
    if not math.isfinite(float(amount)):
        raise ValueError(f"a segment needs a finite number, not {amount}")
    return float(amount)
