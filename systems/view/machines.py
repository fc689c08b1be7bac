"""Turning propellers and rotors, and moving control surfaces."""

import esper
from panda3d.core import LQuaternionf

from components.combat import Wreck
from components.heli import Rotorcraft
from components.motion import Velocity
from components.real_flight import FLAP_NOTCHES, Surfaces
from components.space import RIGHT, Vector, clamp, rotation
from components.view import FlapNodes, Frame, Hinges, Rotors, Spinners

_ENEMY_THROTTLE = 0.55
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


def rotor_pace(throttle: float) -> float:
    """The one figure behind both the blades' speed and the engine's pitch; 1 at half throttle."""
    return 0.55 + 0.9 * throttle


class RotorBlades(esper.Processor):
    def process(self, frame: Frame) -> None:
        for entity, rotors in esper.get_component(Rotors):
            if esper.has_component(entity, Wreck):
                continue
            craft = esper.try_component(entity, Rotorcraft)
            rotors.degrees += frame.step * 1150 * rotor_pace(craft.throttle if craft else _ENEMY_THROTTLE)
            rotors.main.set_h(rotors.degrees % 360)
            rotors.tail.set_p(rotors.degrees * 1.7 % 360)
