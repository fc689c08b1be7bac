"""Curves over a maneuver's progress, from 0 to 1."""

import math


def ease(progress: float) -> float:
    """From 0 to 1, starting and stopping gently."""
    return math.sin(math.pi * progress / 2) ** 2


def swell(progress: float) -> float:
    """From 0 up to 1 at the half, and back to 0, starting and stopping gently."""
    return math.sin(math.pi * progress) ** 2


def plateau(progress: float, ramp: float) -> float:
    """From 0 up to 1 and back, over a ramp of this share at each end."""
    return ease(min(progress / ramp, (1 - progress) / ramp, 1))


def steady(progress: float, ramp: float) -> float:
    """From 0 to 1 at a constant rate, but for a ramp of this share at each end."""
    ramp = min(ramp, 0.5)
    if progress > 1 - ramp:
        return 1 - steady(1 - progress, ramp)
    covered = progress**2 / (2 * ramp) if progress < ramp else progress - ramp / 2
    return covered / (1 - ramp)
