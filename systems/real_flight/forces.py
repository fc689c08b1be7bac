"""Lift, drag, thrust and weight change an aircraft's velocity."""

import math

import esper

from components.crashes import Crashed
from components.motion import Pose, Velocity
from components.real_flight import Airflow, Airframe, Controls, Engine, Surfaces
from components.space import FORWARD, GRAVITY, RIGHT, TICK, UP, Vector
from systems.real_flight.air import SEA_LEVEL_DENSITY
from systems.real_flight.wing import lift_and_drag

#: The fuselage's resistance to moving sideways, for each radian of slip.
_SIDE_FORCE = 0.3
#: A piston engine spends this share of its sea-level power on its own friction, at any height.
_FRICTION = 0.12


def full_thrust(engine: Engine, speed: float, density: float) -> float:
    """The static thrust at a standstill, blending into power over speed."""
    breath = max(density / SEA_LEVEL_DENSITY - _FRICTION, 0) / (1 - _FRICTION)
    watts = 1000 * engine.kilowatts * engine.efficiency
    return breath * watts / math.pow(speed**4 + (watts / engine.static_thrust) ** 4, 0.25)


def _overshoot(lift: Vector, air: Airflow) -> Vector:
    """A straight step round a curve comes out a little fast. This is the acceleration that it gains so."""
    hard = lift.length_squared() - GRAVITY**2
    return air.motion * (hard * TICK / (2 * air.speed**2)) if hard > 0 else Vector(0)


class Forces(esper.Processor):
    """Lift is square to the airflow and the other air forces oppose it, so only the engine adds energy."""

    def process(self) -> None:
        for entity, (airframe, air, pose, velocity) in esper.get_components(
            Airframe, Airflow, Pose, Velocity
        ):
            if esper.has_component(entity, Crashed):
                continue
            throttle = esper.component_for_entity(entity, Controls).throttle
            flaps = esper.component_for_entity(entity, Surfaces).flaps
            nose, right, up = (pose.orientation.xform(axis) for axis in (FORWARD, RIGHT, UP))
            lift, drag = lift_and_drag(airframe.wing, air.attack, flaps)
            # Each direction below is as long as the airspeed, which makes up the square in the pressure.
            scale = air.density * air.speed * airframe.wing.area / 2
            lifting = right.cross(air.motion) * (lift * scale)
            resisting = (air.motion * drag + right * (right.dot(air.motion) * _SIDE_FORCE)) * scale
            force = lifting - resisting - _overshoot(lifting / airframe.mass, air) * airframe.mass
            force += nose * (throttle * full_thrust(airframe.engine, air.speed, air.density))
            air.load = force.dot(up) / (airframe.mass * GRAVITY)
            velocity.linear = velocity.linear + (force / airframe.mass - UP * GRAVITY) * TICK
