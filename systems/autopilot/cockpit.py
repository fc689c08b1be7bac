"""What the autopilot can read, and what it knows of its aircraft."""

import math

import esper

from components.hud import Message
from components.motion import Pose, Velocity
from components.real_flight import Airflow, Airframe, Controls, Surfaces, Wheels
from components.space import FORWARD, GRAVITY, Quaternion, Vector, pointed
from components.terrain import HeightField
from systems.real_flight.forces import full_thrust
from systems.real_flight.moments import Turning, turning
from systems.real_flight.wing import inverted_stall_angle, lift_and_drag, past_stall, stall_speed
from systems.resources import resource

#: The shares that it uses of the angle at which the wing stalls, and of the loads that the structure bears.
ATTACK_SHARE = 0.86
_LOAD_SHARE = 0.85
#: In g, for an aircraft whose file gives no limits.
_MOST_LOAD = 8
_LEAST_LOAD = -5


class CannotFlyError(Exception):
    def __init__(self, reason: str, **values: str | float) -> None:
        super().__init__(reason)
        self.reason = reason
        self.values = values

    def message(self, figure: str, aircraft: str) -> Message:
        return Message(self.reason, **{"figure": figure, "aircraft": aircraft, **self.values})


class Cockpit:
    """One aircraft's components, for the length of one flight: a respawn replaces them."""

    def __init__(self, entity: int) -> None:
        self.entity = entity
        self.airframe = esper.component_for_entity(entity, Airframe)
        self.air = esper.component_for_entity(entity, Airflow)
        self.pose = esper.component_for_entity(entity, Pose)
        self.velocity = esper.component_for_entity(entity, Velocity)
        self.controls = esper.component_for_entity(entity, Controls)
        self.surfaces = esper.component_for_entity(entity, Surfaces)
        self.wheels = esper.component_for_entity(entity, Wheels)
        #: The angles of attack and of slip that were last aimed for. Their change is what leads the nose.
        self.aimed_attack = self.air.attack
        self.aimed_slip = self.air.slip

    @property
    def height(self) -> float:
        place = self.pose.position
        return resource(HeightField).height_of(place)

    @property
    def nose(self) -> Vector:
        return self.pose.orientation.xform(FORWARD)

    @property
    def course(self) -> Vector:
        """The direction of its path through the air."""
        return self.air.motion / self.air.speed if self.air.speed > 1 else self.nose

    @property
    def path_frame(self) -> Quaternion:
        """Its orientation, were the nose on its path."""
        return pointed(self.pose.orientation, self.course)

    @property
    def stall_speed(self) -> float:
        """True, and not indicated."""
        return stall_speed(self.airframe, self.surfaces.flaps, self.air.density)

    @property
    def inverted_stall_speed(self) -> float:
        wing = self.airframe.wing
        least, most = (
            lift_and_drag(wing, angle, self.surfaces.flaps)[0]
            for angle in (inverted_stall_angle(wing), wing.stall_angle)
        )
        return self.stall_speed * math.sqrt(most / abs(least))

    @property
    def top_speed(self) -> float:
        """The true airspeed that it must not exceed here. It may be infinite."""
        return (
            self.airframe.limits.top_speed
            * self.stall_speed
            / stall_speed(self.airframe, self.surfaces.flaps)
        )

    @property
    def is_stalled(self) -> bool:
        return past_stall(self.airframe.wing, self.air.attack) > 0

    @property
    def full_thrust(self) -> float:
        """As an acceleration."""
        return full_thrust(self.airframe.engine, self.air.speed, self.air.density) / self.airframe.mass

    def throttle_for(self, thrust: float) -> float:
        """The lever for some metres a second squared. A glider has none to give, nor has very thin air."""
        return thrust / max(self.full_thrust, 0.01)

    @property
    def force_scale(self) -> float:
        """The acceleration that a coefficient of 1 gives."""
        return self.air.density * self.air.speed**2 / 2 * self.airframe.wing.area / self.airframe.mass

    def drag(self) -> float:
        """As an acceleration."""
        return lift_and_drag(self.airframe.wing, self.air.attack, self.surfaces.flaps)[1] * self.force_scale

    def lift_range(self) -> tuple[float, float]:
        """The accelerations that it may ask of the wing just now, pushing and pulling."""
        wing = self.airframe.wing
        limits = self.airframe.limits
        least, most = (
            lift_and_drag(wing, ATTACK_SHARE * angle, self.surfaces.flaps)[0] * self.force_scale
            for angle in (inverted_stall_angle(wing), wing.stall_angle)
        )
        return (
            max(least, max(_LOAD_SHARE * limits.least_load, _LEAST_LOAD) * GRAVITY),
            min(most, min(_LOAD_SHARE * limits.most_load, _MOST_LOAD) * GRAVITY),
        )

    def turning(self) -> Turning:
        return turning(self.airframe, self.air, self.surfaces, self.controls.throttle, self.velocity.angular)
