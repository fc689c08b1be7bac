"""The air, the engine and gravity change how an aircraft moves and turns."""

import esper

from components.crashes import Crashed
from components.motion import Pose, Velocity
from components.real_flight import Airflow, Airframe, Controls, Surfaces
from components.space import FORWARD, GRAVITY, RIGHT, TICK, UP
from systems.real_flight.forces import air_force, full_thrust
from systems.real_flight.moments import next_rates
from systems.real_flight.spin import flow_over_wings
from systems.remote import local

_WEIGHT = UP * GRAVITY


class Aerodynamics(esper.Processor):
    def process(self) -> None:
        for entity, (airframe, air, pose, velocity) in local(
            esper.get_components(Airframe, Airflow, Pose, Velocity)
        ):
            if esper.has_component(entity, Crashed):
                continue
            throttle = esper.component_for_entity(entity, Controls).throttle
            surfaces = esper.component_for_entity(entity, Surfaces)
            in_world = pose.orientation.xform
            thrust = throttle * full_thrust(airframe.engine, air.speed, air.density)
            flow = flow_over_wings(airframe.wing, air, surfaces.flaps, velocity.angular)
            force = air_force(airframe, air, in_world(RIGHT), flow.lift, flow.drag)
            force += in_world(FORWARD) * thrust
            air.load = force.dot(in_world(UP)) / (airframe.mass * GRAVITY)
            velocity.linear = velocity.linear + (force / airframe.mass - _WEIGHT) * TICK
            velocity.angular = next_rates(airframe, air, surfaces, thrust, flow, velocity.angular)
