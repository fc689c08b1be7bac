"""Flying a race: in real air, where speed and height must be managed, and the arcade way."""

import math
from collections.abc import Callable, Sequence

import esper

from components.autopilot import Task
from components.commands import Commands
from components.gates import Gate
from components.motion import Pose, Velocity
from components.races import Race
from components.space import GRAVITY, TICK, UP, Vector, attitude_of, clamp, facing, heading_vector, yaw_of
from components.terrain import HeightField
from components.tuning.arcade_flight import ArcadeTuning
from systems.autopilot.cockpit import Cockpit
from systems.autopilot.control import hold_speed, most_roll_rate, set_throttle
from systems.autopilot.racing_line import (
    CLEARANCE,
    CLIMB_GAIN,
    Agility,
    PathRates,
    RacingLine,
    over_the_ground,
    rings_ahead,
)
from systems.autopilot.steering import accelerate
from systems.real_flight.performance import CLIMB_MARGIN, SPEED_MARGIN, best_climb, corner_speed
from systems.resources import resource
from systems.wind import wind_velocity

#: In g: the most that it pulls, and the least that it has for turning.
_HARDEST = 6.5
_LEAST_TURN = 0.3
#: Degrees of climb or dive that it gives up, for each metre a second too near the stall or the top speed.
_DEGREES_PER_SPEED = 1.5
#: Metres a second, each second, that drag takes off with the throttle closed.
_BRAKING = 1.1
_RINGS_SEEN = 5
#: Metres between the places at which it looks at the ground of a leg.
_CREST_SPACING = 40
#: It begins each turn as early as it takes to roll through this many degrees.
_ROLL_DEGREES = 45
_LONGEST_LEAD = 1.2
#: The bank at which it circles to gain height.
_CLIMBING_BANK = math.radians(33)
#: In arcade flight: how early it begins a turn; and with no race, its rate of turn.
_ARCADE_LEAD = 0.6
_CIRCLING = 6


def race(cockpit: Cockpit, pace: Callable[[], float] = lambda: math.inf) -> Task:
    """`pace` gives the speed that is enough."""
    line = RacingLine()
    ring = None
    while rings := rings_ahead(cockpit.entity):
        if rings[0] is not ring:
            ring = rings[0]
            crests = _crests(cockpit.pose.position, ring.centre)
        if _height_lacking(cockpit, ring, crests) > 0:
            yield from _circle_up(cockpit, ring, crests)
        lead = _ROLL_DEGREES / most_roll_rate(cockpit.turning()) + cockpit.airframe.linkage.surface_seconds
        agility = Agility(cockpit.air.speed**2 / _turning_force(cockpit, 0), min(lead, _LONGEST_LEAD))
        _bend(cockpit, line.bend(cockpit.pose.position, cockpit.velocity.linear, rings, agility))
        hold_speed(
            cockpit, max(min(_safe_speed(cockpit, rings[:_RINGS_SEEN]), pace()), 1.6 * cockpit.stall_speed)
        )
        yield


def _turning_force(cockpit: Cockpit, rising: float) -> float:
    """What the wing has left for turning, as an acceleration."""
    hardest = min(_HARDEST * GRAVITY, cockpit.lift_range()[1])
    return math.sqrt(max(hardest**2 - max(rising + GRAVITY, GRAVITY) ** 2, (_LEAST_TURN * GRAVITY) ** 2))


def _bend(cockpit: Cockpit, bend: PathRates) -> None:
    speed = cockpit.air.speed
    path = facing(cockpit.velocity.linear)
    steepest = (speed - CLIMB_MARGIN * cockpit.stall_speed) * _DEGREES_PER_SPEED + 6
    lowest = (speed - 0.97 * cockpit.top_speed) * 3 * _DEGREES_PER_SPEED
    climb = attitude_of(path).pitch
    up = clamp(bend.up, (lowest - climb) * CLIMB_GAIN, (steepest - climb) * CLIMB_GAIN)
    rising = clamp(math.radians(up) * speed, -1.5 * GRAVITY, 0.6 * cockpit.lift_range()[1])
    sideways = _turning_force(cockpit, rising)
    leftward = clamp(math.radians(bend.left) * speed, -sideways, sideways)
    accelerate(cockpit, path.xform(Vector(-leftward, rising, 0)), roll_rate=200)


def _safe_speed(cockpit: Cockpit, rings: Sequence[Gate]) -> float:
    """The fastest from which it can still slow down for each of the next rings, however they descend."""
    place = cockpit.pose.position
    places = [place, *(ring.centre for ring in rings)]
    speed = fastest = SPEED_MARGIN * cockpit.top_speed
    distance = 0.0
    for before, ring, after in zip(places, places[1:], [*places[2:], None], strict=False):
        distance += (ring - before).length()
        there = min(fastest, corner_speed(cockpit.airframe, before, ring, after) if after else math.inf)
        spare = 2 * (_BRAKING * distance + GRAVITY * (ring.y - place.y))
        speed = min(speed, math.sqrt(max(there**2 + spare, 0)))
    return speed


def _crests(start: Vector, end: Vector) -> list[Vector]:
    """The places that clear the ground along a leg, wherever that is higher than all before it."""
    terrain = resource(HeightField)
    steps = math.ceil((end - start).length() / _CREST_SPACING)
    crests = [start]
    for step in range(1, steps):
        place = start + (end - start) * step / steps
        place.y = terrain.surface_at(place.x, place.z) + CLEARANCE
        if place.y > crests[-1].y:
            crests.append(place)
    return crests[1:]


def _height_lacking(cockpit: Cockpit, ring: Gate, crests: Sequence[Vector]) -> float:
    """The most metres by which it would be too low, for a ring or for the ground before it."""
    to_go = (ring.centre - cockpit.pose.position).xz.length()
    ahead = [crest for crest in crests if (ring.centre - crest).xz.length() < to_go - _CREST_SPACING]
    return max(_passes_under(cockpit, place) for place in (ring.centre - UP * ring.height / 4, *ahead))


def _passes_under(cockpit: Cockpit, place: Vector) -> float:
    """In metres, with all its spare speed spent on the way there."""
    offset = place - cockpit.pose.position
    if offset.y <= 0:
        return offset.y
    slowest = CLIMB_MARGIN * cockpit.stall_speed
    middling = (cockpit.air.speed + slowest) / 2
    tailwind = wind_velocity().dot(offset.normalized())
    seconds = math.hypot(offset.x, offset.z) / max(middling + tailwind, 1)
    zoom = (cockpit.air.speed**2 - slowest**2) / (2 * GRAVITY)
    return offset.y - zoom - best_climb(cockpit.airframe, middling, cockpit.pose.position.y) * seconds


def _lower_side(cockpit: Cockpit, radius: float) -> int:
    """1 if a circle to the left passes over lower ground than one to the right, and otherwise -1."""
    terrain = resource(HeightField)
    yaw = yaw_of(cockpit.velocity.linear)

    def highest_under(side: int) -> float:
        middle = cockpit.pose.position + heading_vector(yaw + 90 * side) * radius
        return max(
            terrain.surface_at(*(middle + heading_vector(angle) * radius).xz) for angle in range(0, 360, 30)
        )

    return min((1, -1), key=highest_under)


def circle(cockpit: Cockpit) -> Task:
    """For after a race, and for where there is nowhere to land."""
    speed = cockpit.airframe.cruise_speed
    radius = speed**2 / (GRAVITY * math.tan(_CLIMBING_BANK))
    left = _lower_side(cockpit, radius) * math.degrees(speed / radius)
    while True:
        _bend(cockpit, over_the_ground(cockpit.pose.position, cockpit.velocity.linear, left, 0, radius))
        hold_speed(cockpit, speed)
        yield


def _circle_up(cockpit: Cockpit, ring: Gate, crests: Sequence[Vector]) -> Task:
    speed = 1.15 * CLIMB_MARGIN * cockpit.stall_speed
    radius = speed**2 / (GRAVITY * math.tan(_CLIMBING_BANK))
    side = _lower_side(cockpit, radius)
    while _height_lacking(cockpit, ring, crests) > -0.75 * ring.height:
        left = side * math.degrees(cockpit.air.speed / radius)
        climb = 4 + (cockpit.air.speed - speed) * _DEGREES_PER_SPEED
        _bend(
            cockpit,
            over_the_ground(cockpit.pose.position, cockpit.velocity.linear, left, min(climb, 20), radius),
        )
        set_throttle(cockpit, 1)
        yield


def race_arcade(entity: int, tuning: ArcadeTuning) -> Task:
    """In a race it flies the rings, and otherwise a wide circle that keeps off the ground."""
    line = RacingLine()
    while True:
        pose = esper.component_for_entity(entity, Pose)
        motion = esper.component_for_entity(entity, Velocity).linear
        radius = motion.length() / math.radians(tuning.steepest * tuning.turn_per_roll)
        if esper.has_component(entity, Race) and (rings := rings_ahead(entity)):
            bend = line.bend(pose.position, motion, rings, Agility(radius, _ARCADE_LEAD))
        else:
            bend = over_the_ground(pose.position, motion, _CIRCLING, 0, max(radius, 1))
        # There the stick sets the roll and the pitch, and the roll sets the turn.
        axes = esper.component_for_entity(entity, Commands).axes
        axes["stick_x"] = clamp(-bend.left / tuning.turn_per_roll / tuning.steepest, -1, 1)
        axes["stick_y"] = clamp(
            -(attitude_of(pose.orientation).pitch + bend.up * TICK) / tuning.steepest, -1, 1
        )
        yield
