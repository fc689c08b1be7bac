"""Sets an aircraft up for its start: trimmed in level flight, or parked."""

import math
from typing import NamedTuple

import esper

from components.motion import LastPose, Pose, Spawn, Velocity
from components.real_flight import (
    AerobaticAssist,
    Airflow,
    Airframe,
    Assist,
    Controls,
    Landing,
    Stress,
    Surfaces,
    Wheels,
)
from components.respawn import Spawned
from components.space import GRAVITY, heading_vector, orientation_of
from systems.events import events
from systems.pilots import equip
from systems.real_flight.air import density_at
from systems.real_flight.forces import full_thrust
from systems.real_flight.moments import elevator_for, tab_for, wake_ratio
from systems.real_flight.wheels import resting_pitch
from systems.real_flight.wing import attack_for, lift_and_drag
from systems.wind import wind_velocity

#: Thrust carries a little of the weight, which changes the drag, which changes the thrust: it soon settles.
_ROUNDS = 12


class Balance(NamedTuple):
    attack: float
    elevator: float
    #: Above 1 where the engine is not enough.
    throttle: float
    tab: float


def level_flight(airframe: Airframe, speed: float, height: float) -> Balance:
    wing = airframe.wing
    density = density_at(height)
    force_scale = density * speed**2 / 2 * wing.area
    attack = 0.0
    thrust = 0.0
    for _ in range(_ROUNDS):
        lift = airframe.mass * GRAVITY - thrust * math.sin(math.radians(attack))
        attack = min(attack_for(wing, lift / force_scale, 0), wing.stall_angle)
        thrust = lift_and_drag(wing, attack, 0)[1] * force_scale / math.cos(math.radians(attack))
    available = max(full_thrust(airframe.engine, speed, density), 1e-6)
    wake = wake_ratio(airframe, abs(thrust), density * speed**2 / 2)
    ahead = math.cos(math.radians(attack)) if airframe.linkage.reverse_flow else 1
    elevator = elevator_for(airframe, attack) * math.sqrt(1 + wake) / (ahead + wake)
    return Balance(attack, elevator, thrust / available, tab_for(airframe, thrust, force_scale, ahead, wake))


def trim_for_start(entity: int) -> None:
    """A spawn's speed is through the air. One with no speed stands on its wheels."""
    airframe = esper.component_for_entity(entity, Airframe)
    spawn = esper.component_for_entity(entity, Spawn)
    parked = not spawn.speed
    motion = heading_vector(spawn.yaw) * spawn.speed
    balance = level_flight(airframe, spawn.speed or airframe.cruise_speed, spawn.position.y)
    if parked:
        pitch = resting_pitch(airframe.shape)
        controls = Controls(braking=True, parked=True)
    else:
        pitch = balance.attack
        controls = Controls(trim=balance.elevator, throttle=min(balance.throttle, 1))
        motion += wind_velocity()
    orientation = orientation_of(spawn.yaw, pitch)
    equip(
        entity,
        Pose(spawn.position, orientation),
        LastPose(spawn.position, orientation),
        Velocity(motion),
        controls,
        Surfaces(elevator=controls.trim, tab=balance.tab),
        Stress(),
        Wheels(on_ground=parked),
        Airflow(),
        Landing(),
    )
    esper.component_for_entity(entity, Assist).path = 0
    if airframe.assist.aerobatic:
        equip(entity, AerobaticAssist())


class Trimming(esper.Processor):
    def process(self) -> None:
        for spawned in events(Spawned):
            if esper.has_component(spawned.entity, Airframe):
                trim_for_start(spawned.entity)
