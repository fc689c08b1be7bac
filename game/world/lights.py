"""Points of light, as data. `game.rendering.lights` draws them."""

from typing import NamedTuple

from components.space import Triple, Vector
from game.world.mesh import Mesh

WHITE = "#fff4e0"
WARM = "#ffc468"
RED = "#ff3b30"
GREEN = "#2bff88"
BLUE = "#4a7dff"
_TRIANGLES_IN_A_PANE = 2
_WINDOW_GLOW = 1.8


class Light(NamedTuple):
    place: Triple | Vector
    colour: str = WHITE
    #: The radius of its glow, in metres. From far off it keeps a few pixels, and the larger the further.
    size: float = 1
    #: For one that blinks: the seconds from one flash to the next, and the share of them that it is on.
    period: float = 0
    duty: float = 0.5
    #: The share of a period by which it is late.
    phase: float = 0
    #: True for a signal that must be seen in daylight too.
    by_day: bool = False


def window_lights(buildings: Mesh) -> list[Light]:
    """A glow before about every other pane, by which a village shows when its windows are too small to."""
    panes = buildings.only(buildings.colours[:, 0, 3] > 1)
    places = (panes.corners[:, 0] + panes.corners[:, 2]) / 2 + panes.face_normals() * 0.5
    chosen = places[:: 2 * _TRIANGLES_IN_A_PANE].tolist()
    return [Light(tuple(place), WARM, _WINDOW_GLOW) for place in chosen]
