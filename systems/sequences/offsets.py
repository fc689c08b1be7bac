"""How an attitude differs from an ideal one, with whole loops and rolls counted."""

import math

from components.space import FORWARD, RIGHT, UP, Attitude, Quaternion, attitude_of, clamp, then, wrapped
from systems.sequences.geometry import rolled


def offset_from(ideal: Quaternion, orientation: Quaternion) -> Attitude:
    """Its pitch runs right round a loop, and its yaw is how far the nose is out of that loop's plane."""
    local = then(orientation, ideal.conjugate())
    nose = local.xform(FORWARD)
    return Attitude(
        math.degrees(math.asin(clamp(-nose.x, -1, 1))),
        math.degrees(math.atan2(nose.y, -nose.z)),
        math.degrees(math.atan2(-local.xform(UP).x, local.xform(RIGHT).x)),
    )


class Offset:
    """Follows an aircraft round a loop or a roll."""

    def __init__(self, ideal: Quaternion, sideways: bool = False, start: Attitude | None = None) -> None:
        """With `sideways`, its pitch is a turn about the aircraft's own top, as in a pivot."""
        self._quarters = int(sideways)
        self._ideal = rolled(ideal, self._quarters)
        self.now = start or Attitude()

    def update(self, orientation: Quaternion) -> Attitude:
        yaw, pitch, roll = offset_from(self._ideal, rolled(orientation, 1) if self._quarters else orientation)
        self.now = Attitude(yaw, unwound(pitch, self.now.pitch), unwound(roll, self.now.roll))
        return self.now


class TurnOffset:
    """Follows an aircraft round a turn. Its pitch is from the horizon."""

    def __init__(self, ideal: Quaternion, start: Attitude | None = None) -> None:
        self._ideal = attitude_of(ideal)
        self.now = start or Attitude()

    def update(self, orientation: Quaternion) -> Attitude:
        yaw, pitch, roll = attitude_of(orientation)
        self.now = Attitude(
            unwound(yaw - self._ideal.yaw, self.now.yaw),
            pitch,
            unwound(roll - self._ideal.roll, self.now.roll),
        )
        return self.now


def unwound(angle: float, last: float) -> float:
    """The same angle, with as many whole turns as bring it nearest to the last."""
    return last + wrapped(angle - last)
