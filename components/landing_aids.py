"""Finding the runway, and being talked down to it."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from components.hud import Message
from components.space import Vector
from components.tuning.landing_aids import SlopeTuning


class RunwayEnd(NamedTuple):
    """One of the two ways to land on a strip."""

    #: Where the glide slope meets the centre line.
    aim: Vector
    ahead: Vector
    right: Vector
    #: Of its glide slope, in degrees.
    slope: float

    def height_at(self, short: float) -> float:
        """Of the glide slope over the strip, some metres before the aiming point."""
        return max(short, 0) * math.tan(math.radians(self.slope))


@dataclass(frozen=True, slots=True)
class GlideSlopes:
    """A resource, where there is a strip."""

    ends: tuple[RunwayEnd, RunwayEnd]
    tuning: SlopeTuning


class Offset(NamedTuple):
    """Where something is from the aiming point, in metres."""

    short: float
    right: float
    above: float


@dataclass(slots=True)
class Approach:
    #: Empty unless the pilot seems to be landing.
    stage: Literal["", "final", "flare", "roll_out", "go_around"] = ""
    end: RunwayEnd | None = None
    #: The corrections being asked for: 1 for right, nose up or more power, and -1 for the opposite.
    turn: int = 0
    pitch: int = 0
    power: int = 0
    #: The airspeed of a moment ago, from which its trend is told.
    past_speed: float = 0.0
    #: Smoothed, as the nose bobs at each touch of the stick.
    pitch_rate: float = 0.0
    #: What has been put in the HUD's objective.
    prompts: tuple[Message, ...] = ()
