"""Warns of a stall a few knots before it comes, and says what to do once it has."""

import esper

from components.hud import Hud, Message
from components.motion import Velocity
from components.real_flight import Airflow, Airframe, Wheels, Wing
from systems.real_flight.wheels import is_airborne
from systems.real_flight.wing import past_stall

NEAR_STALL = Message("near_stall")
STALLED = Message("stalled")
_STALLED_INVERTED = Message("stalled_inverted")
_SPIN_LEFT = Message("spin_left")
_SPIN_RIGHT = Message("spin_right")
#: Each of these sounds the horn.
STALL_WARNINGS = (NEAR_STALL, STALLED, _STALLED_INVERTED, _SPIN_LEFT, _SPIN_RIGHT)
#: The share of the stall angle at which the horn sounds.
_HORN = 0.8
#: Degrees a second of yaw from which a stall is a spin.
_SPINNING = 45


class StallWarning(esper.Processor):
    def process(self) -> None:
        for entity, (airframe, air, wheels, hud) in esper.get_components(Airframe, Airflow, Wheels, Hud):
            near = past_stall(airframe.wing, air.attack / _HORN) > 0
            if near and is_airborne(entity, wheels):
                yaw_rate = esper.component_for_entity(entity, Velocity).angular.y
                # It is more urgent than any other warning, so it stands alone.
                hud.warnings = (_warning(airframe.wing, air.attack, yaw_rate),)


def _warning(wing: Wing, attack: float, yaw_rate: float) -> Message:
    if wing.spins and past_stall(wing, attack) > 0:
        if abs(yaw_rate) > _SPINNING:
            return _SPIN_LEFT if yaw_rate > 0 else _SPIN_RIGHT
        if attack < 0:
            return _STALLED_INVERTED
    return STALLED if attack > wing.stall_angle else NEAR_STALL
