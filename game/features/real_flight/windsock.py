"""The mast of a strip's windsock, which is both drawn and solid."""

from components.real_flight import Strip
from components.space import UP, Vector, heading_vector
from game.world.mesh import Mesh, rod
from game.world.props.aerodrome import WHITE

#: Metres from the centre line, at least.
_ASIDE = 28


def mast() -> Mesh:
    return rod((0, 0, 0), (0, 7.3, 0), 0.1, WHITE)


def mast_place(strip: Strip) -> Vector:
    """Beside the touchdown zone."""
    heading = heading_vector(strip.yaw)
    aside = max(strip.half_width + 4, _ASIDE)
    return strip.centre - heading * (strip.half_length - 100) - heading.cross(UP) * aside
