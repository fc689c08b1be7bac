"""When a figure may begin, and when a pilot must take a break first."""

import math
from functools import lru_cache

from components.contest import FigurePlan
from components.judging import BOX_SIDE, AerobaticBox
from components.sequences import Rotation
from components.space import GRAVITY, attitude_of, heading_vector, wrapped
from systems.autopilot.cockpit import Cockpit
from systems.contest.planning import metres_to_reach
from systems.sequences.stages import stages_of

#: Metres: the least that a figure may pass above the floor, and the most beyond the box's side.
_LEAST_CLEARANCE = 25
_FURTHEST_OUT = 150
#: The shares of its entry speed from which a figure can be flown.
_SLOW_ENOUGH = 1.15
_FAST_ENOUGH = 0.93
#: Metres a second: what is enough for any figure, and the most as it is pulled out at the bottom.
_ENOUGH = 79
_FASTEST_PULL = 101


@lru_cache(maxsize=4)
def speed_range(plan: FigurePlan) -> tuple[float, float]:
    """More speed than it needs does no harm, unless it spins or dives."""
    if any(isinstance(stage, Rotation) for stage in stages_of(plan.figure)):
        return 0, _SLOW_ENOUGH * plan.speed
    dives_first = next((pose.position.y < 0 for pose in plan.path if abs(pose.position.y) > 5), False)
    if not dives_first:
        return min(_FAST_ENOUGH * plan.speed, _ENOUGH), math.inf
    fastest = math.sqrt(max(_FASTEST_PULL**2 - 2 * GRAVITY * plan.depth, 0))
    return 0.85 * plan.speed, max(fastest, _SLOW_ENOUGH * plan.speed)


def metres_to_start(cockpit: Cockpit, plan: FigurePlan) -> float:
    """Straight on, until both the speed and the place are right."""
    speed = cockpit.air.speed
    slowest, fastest = speed_range(plan)
    for_speed = metres_to_reach(speed, min(max(speed, slowest), fastest))
    for_place = (plan.start - cockpit.pose.position).dot(heading_vector(plan.figure.entry.direction))
    return max(for_speed, for_place, 0)


def obstacle_to(cockpit: Cockpit, plan: FigurePlan, box: AerobaticBox) -> str:
    """Why flying straight on will not do, as the id of a message; or "" if it will."""
    entry = plan.figure.entry
    yaw, _, roll = attitude_of(cockpit.pose.orientation)
    if abs(wrapped(yaw - entry.direction)) > 45:
        return "turn_round"
    if (abs(roll) > 90) != entry.inverted:
        return "roll_inverted" if entry.inverted else "roll_upright"
    place = cockpit.pose.position
    if place.y - plan.depth < box.floor + _LEAST_CLEARANCE:
        return "climb_first"
    furthest = place + heading_vector(entry.direction) * (metres_to_start(cockpit, plan) + plan.reach)
    furthest.y = min(furthest.y, box.floor + BOX_SIDE) if place.y < box.floor + BOX_SIDE else place.y
    return "no_room" if box.outside_by(furthest) > _FURTHEST_OUT else ""
