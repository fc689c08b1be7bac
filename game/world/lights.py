"""Points, pools and beams of light, as data. `game.rendering.lights` draws them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.real_flight import Strip
from components.space import UP, Triple, Vector, heading_vector
from game.world.mesh import Mesh, cut_cells, rgba
from game.world.weather import Weather

WHITE = "#fff4e0"
WARM = "#ffc468"
RED = "#ff3b30"
GREEN = "#2bff88"
BLUE = "#4a7dff"
_TRIANGLES_IN_A_PANE = 2
_WINDOW_GLOW = 1.8
#: As a share of the wings' span.
_NAVIGATION_GLOW = 0.045
#: A lamp lights the ground this many times as far as its glow reaches.
_POOL_RADIUS = 17
_POOL_COLOUR = np.array((0.85, 0.56, 0.17))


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


def navigation_lights(machine: Mesh) -> list[Light]:
    """Red on the left wing's tip, green on the right's, white on the tail, and a beacon on the fin."""
    corners = machine.corners.reshape(-1, 3)
    x, y, z = corners.T
    size = float(np.ptp(x)) * _NAVIGATION_GLOW
    left, right, tail, fin = corners[[x.argmin(), x.argmax(), z.argmax(), (y + 0.4 * z).argmax()]].tolist()
    return [
        Light(tuple(left), RED, size),
        Light(tuple(right), GREEN, size),
        Light(tuple(tail), WHITE, size * 0.6),
        Light(tuple(fin), RED, size * 1.2, period=1.4, duty=0.12),
    ]


def runway_lights(strip: Strip) -> list[Light]:
    """White edges, and across each end green, with red beyond it."""
    along = heading_vector(strip.yaw)
    across = along.cross(UP) * (strip.half_width + 1)
    centre = strip.centre + UP * 0.4
    stations = np.linspace(-strip.half_length, strip.half_length, round(strip.half_length / 15) + 1)[1:-1]
    edges = [
        Light(centre + along * float(at) + across * side, WHITE, 0.7) for at in stations for side in (-1, 1)
    ]
    ends = [
        Light(centre + along * end * (strip.half_length + beyond) + across * float(side), colour, 0.8)
        for end in (-1, 1)
        for beyond, colour in ((0, GREEN), (14, RED))
        for side in np.linspace(-1, 1, 7 if colour == GREEN else 4)
    ]
    return edges + ends


def lamplit(mesh: Mesh, lamps: Sequence[Light], weather: Weather, power: float = 0.3) -> Mesh:
    """A baked mesh, with the pools that some lamps throw on it. `power` is each pool's at its middle."""
    if not (lamps and weather.darkness and len(mesh.corners)):
        return mesh
    places = np.array([tuple(lamp.place) for lamp in lamps], np.float32)
    reaches = np.array([lamp.size for lamp in lamps], np.float32)[:, None] * _POOL_RADIUS
    low = mesh.corners.min(axis=(0, 1))
    high = mesh.corners.max(axis=(0, 1))
    near = ((places > low - reaches) & (places < high + reaches)).all(axis=1)
    if not near.any():
        return mesh
    pool = np.zeros(mesh.corners.shape[:2], np.float32)
    eastings = mesh.corners[..., 0].copy()
    for place, reach in zip(places[near], reaches[near], strict=True):
        abreast = np.nonzero(np.abs(eastings - place[0]) < reach)  # A pool takes in few of the corners.
        offsets = mesh.corners[abreast] - place
        pool[abreast] += np.maximum(1 - (offsets * offsets).sum(axis=1) / reach**2, 0) ** 3
    pool[mesh.colours[..., 3] > 1] = 0
    colours = mesh.colours.copy()
    lamplight = np.tanh(pool * power)[..., None] * _POOL_COLOUR * weather.darkness**2
    colours[..., :3] *= 1 + lamplight / weather.level_light
    return replace(mesh, colours=colours)


def beam(length: float, width: float, colour: str, opacity: float) -> Mesh:
    """For `beam.vert`: along -z, widening to `width` as it fades."""
    along = np.array((0, 0.02, 0.08, 0.2, 0.4, 0.7, 1))[:, None]
    across = np.array((-1, -0.5, 0.5, 1))
    grid = np.stack(np.broadcast_arrays(across * (1 + along * width / 2), 0, -along * length), axis=-1)
    colours = np.tile(rgba(colour), (*grid.shape[:2], 1))
    colours[..., 3] = opacity * (np.abs(across) < 1) * (1 - along) / (1 + 3 * along)
    return Mesh.of(cut_cells(grid), cut_cells(colours))
