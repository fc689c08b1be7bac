"""Tilt: the direction of gravity, measured from the way the player likes to hold the device."""

import math
from collections.abc import Callable

from components.space import wrapped
from game.files.settings import Settings
from game.input.signals import Signal, halves, shaped

#: Gives an accelerometer's reading in the screen's axes (right, up, toward the player), or None.
#: At rest it points away from the ground.
type Sensor = Callable[[], tuple[float, float, float] | None]

_FULL_DEGREES = 25


class Tilt:
    def __init__(self, sensor: Sensor, settings: Settings) -> None:
        self.sensor = sensor
        self.settings = settings
        self._last = (0.0, 0.0)

    def angles(self) -> tuple[float, float] | None:
        """Degrees with the right edge down, and with the top edge tipped away."""
        reading = self.sensor()
        if reading is None or not 0 < math.hypot(*reading) < math.inf:
            return None
        right, up, out = reading
        return math.degrees(math.atan2(-right, math.hypot(up, out))), math.degrees(math.atan2(-up, out))

    def poll(self) -> list[Signal]:
        settings = self.settings
        deflection = (0.0, 0.0)
        if settings.tilt and (angles := self.angles()):
            gain = settings.tilt_sensitivity / _FULL_DEGREES
            x = wrapped(angles[0] - settings.tilt_rest_x) * (-gain if settings.invert_x else gain)
            y = wrapped(angles[1] - settings.tilt_rest_y) * (-gain if settings.invert_y else gain)
            deflection = (shaped(x, settings), shaped(y, settings))
        if deflection == self._last:
            return []
        self._last = deflection
        return [*halves("tilt:x", deflection[0]), *halves("tilt:y", deflection[1])]
