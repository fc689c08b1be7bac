"""What a tactic or a pilot knows of a fight, and the ways that it has to fly."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import Any

import esper

from components.combat import Guns, Health
from components.dogfight import Combatant, Lookout, Mind, Sighting
from components.motion import Clock, Pose, Velocity
from components.real_flight import Airflow, Airframe
from components.space import FORWARD, GRAVITY, STILL, UP, Vector, clamp, degrees_between
from components.terrain import HeightField
from systems.dogfight.gunnery import curved_lead
from systems.dogfight.observation import combat_readings
from systems.real_flight.readings import OBSERVATION_LIMIT, flight_readings
from systems.real_flight.wing import stall_speed
from systems.resources import resource

#: A pilot's guess at a turn holds for so many seconds after the look.
_LONGEST_FORESIGHT = 1.0
#: The speed of the best sustained turn, in stall speeds.
_TURNING_SPEED = 2.1
ACTION_NAMES = ("stick_x", "stick_y", "rudder", "throttle", "fire")


class Enemy:
    """One enemy, where the pilot believes it to be. It may have moved since the last look."""

    def __init__(self, sighting: Sighting, fight: "Fight", foresight: float) -> None:
        age = fight.seconds - sighting.second
        turning = min(age, _LONGEST_FORESIGHT)
        self.sort = sighting.sort
        self.acceleration = sighting.acceleration * foresight
        self.velocity = sighting.velocity + self.acceleration * turning
        self.position = sighting.position + self.velocity * age - self.acceleration * (turning**2 / 2)
        self.speed = sighting.velocity.length()
        self.size = sighting.radius
        offset = self.position - fight.position
        self.distance = max(offset.length(), 1)
        #: Metres above this aircraft, and metres a second by which the distance shrinks.
        self.above = offset.y
        self.closing = (fight.velocity - self.velocity).dot(offset) / self.distance
        #: Degrees from this aircraft's nose: 0 is dead ahead, and 180 dead behind.
        self.off_nose = degrees_between(fight.nose, offset)
        #: Degrees from its tail: 0 is right behind it, and 180 right before its guns.
        self.off_tail = degrees_between(self.velocity, offset)
        #: How much higher it could zoom than this aircraft could, in metres.
        self.energy = self.above + (self.speed**2 - fight.velocity.length_squared()) / (2 * GRAVITY)
        self.is_slower = sighting.cruise_speed < fight.cruise_speed


class Fight:
    """One pilot's, for a tenth of a second. With no command, it flies on where its nose points."""

    def __init__(self, entity: int) -> None:
        self.entity = entity
        self.seconds = resource(Clock).seconds
        self._pose = esper.component_for_entity(entity, Pose)
        self._air = esper.component_for_entity(entity, Airflow)
        self._airframe = esper.component_for_entity(entity, Airframe)
        self._lookout = esper.component_for_entity(entity, Lookout)
        self.position = Vector(self._pose.position)
        self.velocity = Vector(esper.component_for_entity(entity, Velocity).linear)
        self.nose = self._pose.orientation.xform(FORWARD)
        self.speed = self._air.speed
        self.cruise_speed = self._airframe.cruise_speed
        self.wish = Wish(Vector(self.nose))

    @cached_property
    def target(self) -> Enemy | Any:
        """None while it knows of no enemy. A tactic is asked only while there is one, and need not check."""
        return self._enemy(self._lookout.target)

    @cached_property
    def threat(self) -> Enemy | None:
        return self._enemy(self._lookout.threat)

    @cached_property
    def enemies(self) -> list[Enemy]:
        """All that it knows of, the nearest first."""
        return sorted(filter(None, map(self._enemy, self._lookout.seen)), key=lambda enemy: enemy.distance)

    @cached_property
    def turning_speed(self) -> float:
        """That at which it turns best for long."""
        return _TURNING_SPEED * stall_speed(self._airframe, density=self._air.density)

    @property
    def aircraft(self) -> str:
        return esper.component_for_entity(self.entity, Combatant).sort

    @property
    def height(self) -> float:
        return resource(HeightField).height_of(self.position)

    @property
    def health(self) -> float:
        """From 0 to 1."""
        health = esper.try_component(self.entity, Health)
        return health.share if health else 0

    @property
    def ammo(self) -> int:
        guns = esper.try_component(self.entity, Guns)
        return guns.mounted[0].ammo if guns else 0

    @property
    def tactic(self) -> str:
        """The name of the one that is being flown."""
        return self._mind.tactic

    @property
    def elapsed(self) -> float:
        """Seconds since that one was taken up."""
        return self.seconds - self._mind.since

    @property
    def observation(self) -> list[float]:
        """The numbers that `Wingover/Dogfight-v0` gives a learner."""
        target = self.target
        seen = (self.lead_on(target), target.position - self.position, target.velocity) if target else None
        readings = (*flight_readings(self.entity), *combat_readings(self.entity, seen))
        return [clamp(reading, -OBSERVATION_LIMIT, OBSERVATION_LIMIT) for reading in readings]

    def state[C](self, kind: type[C]) -> C:
        """An object of your own class, which is made on first use, and is kept until the tactic changes."""
        memory = self._mind.memory
        if kind not in memory:
            memory[kind] = kind()
        kept: C = memory[kind]
        return kept

    def lead_on(self, enemy: Enemy) -> Vector:
        """The offset from this aircraft at which to shoot, as well as this pilot can judge it."""
        offset = enemy.position - self.position
        guns = esper.try_component(self.entity, Guns)
        if guns is None:
            return offset
        aim = curved_lead(guns.mounted[0].weapon, offset, enemy.velocity - self.velocity, enemy.acceleration)
        return aim + self._lookout.aim_error * enemy.distance

    def chase(self, enemy: Enemy, lead: float = 1, above: float = 0) -> None:
        """Follow it with the nose. A `lead` of 1 aims to hit, 0 points at it, and less points behind it."""
        if not isinstance(enemy, Enemy):
            raise TypeError(f"chase takes an enemy, such as fight.target, and not {enemy!r}")
        offset = enemy.position - self.position
        self.head(offset + (self.lead_on(enemy) - offset) * lead + UP * above)
        self.wish.swing = offset.cross(enemy.velocity - self.velocity) * math.degrees(1 / enemy.distance**2)

    def head_for(self, place: Enemy | Iterable[float]) -> None:
        self.head((place.position if isinstance(place, Enemy) else _vector(place, "place")) - self.position)

    def head(self, direction: Iterable[float], climb: float | None = None) -> None:
        """Point the nose along a direction; or with `climb`, on its bearing at so many degrees up."""
        way = _vector(direction, "direction")
        if climb is not None:
            way = Vector(way.x, 0, way.z).normalized() * math.cos(math.radians(climb))
            way.y = math.sin(math.radians(climb))
        if not math.isfinite(way.length_squared()):
            raise ValueError("the direction is NaN or infinite")
        self.wish.direction = way.normalized() if way.length_squared() else Vector(self.nose)
        self.wish.swing = STILL

    def throttle(self, setting: float) -> None:
        """From 0 to 1. Anything beyond is clipped."""
        self.wish.throttle = _limited(setting, "the throttle", 0)

    def ease(self, share: float) -> None:
        """Use only this share of the wing's lift, which saves speed."""
        self.wish.pull = _limited(share, "the share", 0)

    def act(self, action: Iterable[float]) -> None:
        """Work the controls by hand, with an action of `Wingover/Dogfight-v0`."""
        values = [_limited(value, "an action", -1) for value in action]
        if len(values) != len(ACTION_NAMES):
            raise ValueError(f"an action is a number for each of {', '.join(ACTION_NAMES)}")
        self.wish.action = values

    @cached_property
    def _mind(self) -> Mind:
        return esper.component_for_entity(self.entity, Mind)

    def _enemy(self, entity: int) -> Enemy | None:
        sighting = self._lookout.seen.get(entity)
        return Enemy(sighting, self, self._lookout.skill.foresight) if sighting else None


class Wish:
    """What has been asked of a `Fight`."""

    def __init__(self, direction: Vector) -> None:
        self.direction = direction
        self.swing = STILL
        self.throttle = 1.0
        self.pull = 1.0
        self.action: list[float] | None = None


def _vector(numbers: Iterable[float], what: str) -> Vector:
    try:
        x, y, z = numbers
        return Vector(x, y, z)
    except (TypeError, ValueError):
        raise TypeError(
            f"a {what} is a vector or three numbers, east, up and south; not {numbers!r}"
        ) from None


def _limited(value: float, what: str, least: float) -> float:
    if math.isnan(value):
        raise ValueError(f"{what} is NaN")
    return clamp(float(value), least, 1)
