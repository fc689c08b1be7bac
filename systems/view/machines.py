"""Turning propellers, and moving control surfaces."""

import esper
from panda3d.core import LQuaternionf

from components.motion import Velocity
from components.real_flight import FLAP_NOTCHES, Surfaces
from components.space import RIGHT, Vector, clamp, rotation
from components.view import FlapNodes, Frame, Hinges, Spinners

_FULL_THROW = 28
_THROW_SECONDS = 0.08
#: The rate, in degrees a second, that stands for a surface at the end of its travel.
_FULL_RATE = 40


class Propellers(esper.Processor):
    def process(self, frame: Frame) -> None:
        for _, spinners in esper.get_component(Spinners):
            for node in spinners.nodes:
                node.set_r(frame.seconds * spinners.degrees_per_second % 360)


class ControlSurfaces(esper.Processor):
    """Where no surfaces are simulated, they follow the rates that they would have caused."""

    def process(self, frame: Frame) -> None:
        for entity, (hinges, velocity) in esper.get_components(Hinges, Velocity):
            rates = velocity.angular
            if real := esper.try_component(entity, Surfaces):
                rates = Vector(real.elevator, -real.rudder, -real.aileron) * _FULL_RATE
            for hinge in hinges.surfaces:
                wanted = clamp(hinge.gains.dot(rates), -_FULL_THROW, _FULL_THROW)
                hinge.degrees += (wanted - hinge.degrees) * min(frame.step / _THROW_SECONDS, 1)
                hinge.node.set_quat(LQuaternionf(*rotation(hinge.axis * hinge.degrees)))


class Flaps(esper.Processor):
    def process(self, frame: Frame) -> None:
        for _, (flaps, surfaces) in esper.get_components(FlapNodes, Surfaces):
            lowered = LQuaternionf(*rotation(RIGHT * (surfaces.flaps * FLAP_NOTCHES[-1])))
            for node in flaps.nodes:
                node.set_quat(lowered)
