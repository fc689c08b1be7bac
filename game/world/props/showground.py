"""An enclosure at an airshow: spectators, flags, marquees and a car park, on the best ground near a place."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from components.obstacles import Area, Obstacle
from components.terrain import Floats, HeightField, Mask
from game.world.mesh import Mesh, block, joined, lathe, rgba, rod, scattered
from game.world.props.prop import Prop

COLOURS = np.array(
    [rgba(code) for code in ("#e8322a", "#ffd21f", "#2f7be0", "#ffffff", "#ff8a1a", "#e8509b", "#19c8d8")]
)
POLE_HEIGHT = 27
#: Half its size: across, and along the display line, which runs north and south.
_HALF = np.array((80, 125))
#: It is looked for this far to each side of the line, and this far along it.
_OFFSETS = np.array(
    [(side * x, z) for side in (-1, 1) for x in range(140, 400, 50) for z in range(-150, 151, 50)]
)
_SPECTATORS = 1500
_WHITE = rgba("#ffffff") * (1.1, 1.1, 1.1, 1)


class ShowGround(NamedTuple):
    centre: Floats
    #: Rows of x, y and z: where each person stands, and the foot of each flagpole.
    spectators: Floats
    poles: Floats
    props: list[Prop]


def show_ground(
    ground: HeightField,
    standing_in: Callable[[Area], Iterable[Obstacle]],
    near: tuple[float, float],
    generator: np.random.Generator,
) -> ShowGround:
    """Nobody and nothing is put in water, on a steep slope, or where a tree or a house stands."""
    reach = _OFFSETS.max(axis=0) + _HALF
    found = standing_in(Area(*(near - reach), *(near + reach)))
    footprints = [each.solid.box[:, ::2] * each.size + each.place[::2] for each in found]
    boxes = np.array(footprints).reshape(-1, 2, 2)
    offset = min(_OFFSETS, key=lambda offset: _cost(ground, boxes, near + offset) + np.hypot(*offset) / 25)
    centre = near + offset
    boxes = boxes[_overlap(boxes, centre, _HALF + 20)]

    def placed(back: Floats, along: Floats, room: float) -> Floats:
        """`back` is the distance behind the middle, as seen from the display line."""
        east, south = np.broadcast_arrays(back * np.sign(offset[0]), along)
        spots = centre + np.stack([east.ravel(), south.ravel()], axis=1)
        spots = spots[_is_firm(ground, spots, room) & ~_overlap(boxes, spots[:, None], room).any(axis=1)]
        return np.insert(spots, 1, ground.land_under(*spots.T), axis=1)

    along = generator.uniform(-1, 1, _SPECTATORS)
    depth = 56 * (1.05 - along**2) * generator.random(_SPECTATORS) ** 1.4  # They press to the front.
    spectators = placed(depth - 68, along * 122, 0.5)
    poles = placed(np.array(-74), np.linspace(-120, 120, 9), 1)
    marquees = placed(np.array((14, 10, 14, 10, 14)), np.linspace(-100, 100, 5), 17)
    cars = placed(np.array((44, 54, 68, 78))[:, None], np.linspace(-70, 70, 29), 3)
    cars = cars[generator.random(len(cars)) < 0.8]
    parked = scattered(_parked_car(), cars, np.ones(len(cars)), generator.choice(COLOURS, len(cars)))
    props = [
        *(Prop("marquee", _marquee(COLOURS[at % 3]).moved(*place)) for at, place in enumerate(marquees)),
        *(
            Prop("flagpole", rod(foot - (0, 2, 0), foot + np.array((0, POLE_HEIGHT, 0)), 0.3, _WHITE, 3))
            for foot in poles
        ),
        *([Prop("car", parked)] if len(cars) else []),
    ]
    return ShowGround(np.insert(centre, 1, ground.surface_at(*centre)), spectators, poles, props)


def _overlap(boxes: Floats, centre: Floats, half: Floats | float) -> Mask:
    return ((boxes[:, 0] < centre + half) & (boxes[:, 1] > centre - half)).all(axis=-1)


def _is_firm(ground: HeightField, spots: Floats, room: float) -> Mask:
    corners = spots[:, None] + np.array(((0, 0), (-1, -1), (-1, 1), (1, -1), (1, 1))) * room
    heights = ground.land_under(corners[..., 0], corners[..., 1])
    return (heights.min(axis=1) > ground.water_level + 0.5) & (np.ptp(heights, axis=1) < 1 + room * 0.5)


def _cost(ground: HeightField, boxes: Floats, centre: Floats) -> float:
    """Water counts most against a site, then what stands on it, then its hills."""
    x, z = np.meshgrid(*np.linspace(centre - _HALF, centre + _HALF, 7).T)
    heights = ground.land_under(x, z)
    wet = np.mean(heights < ground.water_level + 1)
    return float(400 * wet + _overlap(boxes, centre, _HALF).sum() + 3 * heights.std())


def _marquee(colour: Floats) -> Mesh:
    stripes = np.array([colour, _WHITE] * 6)
    return lathe(((17, -6), (17, 6), (19, 5.5), (7.5, 12), (0, 20)), 12, stripes)


def _parked_car() -> Mesh:
    return joined(
        [
            block(6, 2.4, 2.5, _WHITE).moved(y=-1),
            block(3.2, 0.8, 2.2, _WHITE * (0.6, 0.6, 0.7, 1)).moved(y=1.4),
        ]
    )
