"""How speed changes in exact flight, for a figure with energy. The numbers are about an Extra 300's."""

import math

from components.space import GRAVITY, TICK, clamp

STALL_SPEED = 28
#: Metres a second, each second, at a standstill; and watts for each kilogram.
_STATIC_THRUST = 5.8
_POWER = 218
#: Times the square of the speed: the drag with no lift, and what the wing adds at its most lift.
_DRAG = 3e-4
_DRAG_OF_LIFT = 1.4e-3
#: The share of an error in speed that the throttle tries to close in a second.
_THROTTLE_GAIN = 1


def speed_after_tick(speed: float, slope: float, load: float, throttle: float | None, wanted: float) -> float:
    """`slope` is the sine of the climb. With no `throttle`, it is worked to hold the `wanted` speed."""
    lift_share = min(abs(load) * STALL_SPEED**2 / max(speed**2, 1), 1)
    loss = (_DRAG + _DRAG_OF_LIFT * lift_share**2) * speed * abs(speed) + GRAVITY * slope
    thrust = _POWER / math.pow(speed**4 + (_POWER / _STATIC_THRUST) ** 4, 0.25)
    if throttle is None:
        throttle = clamp((loss + (wanted - speed) * _THROTTLE_GAIN) / thrust, 0, 1)
    return speed + (throttle * thrust - loss) * TICK
