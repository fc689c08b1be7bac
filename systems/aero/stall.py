"""Warns of a stall a few knots before it comes, and says what to do once it has."""

import esper

from components.aero import Airflow, Airframe, Wheels
from components.hud import Hud, Restart
from systems.aero.wing import separation
from systems.queries import the

STALL_WARNING = "Stall warning"
STALLED = "Stall: lower the nose"
#: The share of the stall angle at which the horn sounds.
_HORN = 0.8


class StallWarning(esper.Processor):
    def process(self) -> None:
        for _, (airframe, air, wheels, hud) in esper.get_components(Airframe, Airflow, Wheels, Hud):
            flying = not wheels.on_ground and not the(Restart).under_way
            if flying and separation(airframe.wing, air.attack / _HORN):
                hud.warning = STALLED if air.attack > airframe.wing.stall_angle else STALL_WARNING
            elif hud.warning in (STALL_WARNING, STALLED):
                hud.warning = ""
