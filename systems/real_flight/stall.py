"""Warns of a stall a few knots before it comes, and says what to do once it has."""

import esper

from components.hud import Hud, Message
from components.real_flight import Airflow, Airframe, Wheels
from systems.real_flight.wing import separation
from systems.respawn import is_respawning

NEAR_STALL = Message("near_stall")
STALLED = Message("stalled")
#: The share of the stall angle at which the horn sounds.
_HORN = 0.8


class StallWarning(esper.Processor):
    def process(self) -> None:
        for entity, (airframe, air, wheels, hud) in esper.get_components(Airframe, Airflow, Wheels, Hud):
            flying = not wheels.on_ground and not is_respawning(entity)
            if flying and separation(airframe.wing, air.attack / _HORN):
                # It is more urgent than any other warning, so it stands alone.
                hud.warnings = (STALLED if air.attack > airframe.wing.stall_angle else NEAR_STALL,)
