"""Sets an aircraft up for its start: trimmed in level flight, or parked."""

import math
from typing import NamedTuple

import esper

from components.actions import Actions
from components.aero import Airflow, Airframe, Assist, Controls, Landing, Surfaces, Wheels, Wind
from components.hud import Restart
from components.motion import LastPose, Pose, Spawn, Velocity
from components.space import GRAVITY, heading_vector, orientation_of
from systems.aero.air import density_at
from systems.aero.forces import full_thrust
from systems.aero.moments import elevator_for
from systems.aero.wheels import resting_pitch
from systems.aero.wing import attack_for, lift_and_drag
from systems.queries import the

#: Thrust carries a little of the weight, which changes the drag, which changes the thrust: it soon settles.
_ROUNDS = 12


class Balance(NamedTuple):
    attack: float
    elevator: float
    #: Above 1 where the engine is not enough.
    throttle: float


def level_flight(airframe: Airframe, speed: float, height: float) -> Balance:
    wing, density = airframe.wing, density_at(height)
    force_scale, attack, thrust = density * speed**2 / 2 * wing.area, 0.0, 0.0
    for _ in range(_ROUNDS):
        lift = airframe.mass * GRAVITY - thrust * math.sin(math.radians(attack))
        attack = min(attack_for(wing, lift / force_scale, 0), wing.stall_angle)
        thrust = lift_and_drag(wing, attack, 0)[1] * force_scale / math.cos(math.radians(attack))
    available = max(full_thrust(airframe.engine, speed, density), 1e-6)
    return Balance(attack, elevator_for(airframe, attack), thrust / available)


def trim_for_start(entity: int) -> None:
    """A spawn's speed is through the air. One with no speed stands on its wheels."""
    airframe, spawn = esper.component_for_entity(entity, Airframe), esper.component_for_entity(entity, Spawn)
    parked, motion = not spawn.speed, heading_vector(spawn.yaw) * spawn.speed
    if parked:
        pitch, controls = resting_pitch(airframe.shape), Controls(braking=True, parked=True)
    else:
        pitch, elevator, throttle = level_flight(airframe, spawn.speed, spawn.position.y)
        controls = Controls(trim=elevator, throttle=min(throttle, 1))
        motion += the(Wind).velocity
    orientation = orientation_of(spawn.yaw, pitch)
    for component in (
        Pose(spawn.position, orientation),
        LastPose(spawn.position, orientation),
        Velocity(motion),
        controls,
        Surfaces(elevator=controls.trim),
        Wheels(on_ground=parked),
        Airflow(),
        Landing(),
    ):
        esper.add_component(entity, component)
    esper.component_for_entity(entity, Assist).path = 0
    the(Actions).axes["throttle"] = controls.throttle


class Retrimming(esper.Processor):
    def process(self) -> None:
        if the(Restart).just_reset:
            for entity, _ in esper.get_component(Airframe):
                trim_for_start(entity)
