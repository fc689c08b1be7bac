"""Short ways to ask a world for what it has only one of."""

import esper

from components.hud import Player
from components.motion import Pose
from components.space import Vector


def the[C](component_type: type[C]) -> C:
    """The world's only component of a type."""
    return esper.get_component(component_type)[0][1]


def any_of[C](component_type: type[C]) -> C | None:
    """Like `the`, for a component that a world may lack."""
    found = esper.get_component(component_type)
    return found[0][1] if found else None


def player_entity() -> int:
    return esper.get_component(Player)[0][0]


def player_place() -> Vector:
    _, (_, pose) = esper.get_components(Player, Pose)[0]
    return pose.position
