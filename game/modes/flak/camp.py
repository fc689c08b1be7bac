"""The gun's pit, and the camp on the slopes around it, by which a gunner knows which way is which."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from components.space import Vector, heading_vector
from components.terrain import HeightField
from game.world.land import palette
from game.world.machines.cannon import pit
from game.world.machines.units import unit_model
from game.world.mesh import Mesh, block, fan, joined, lathe, rgba, rod
from game.world.props.aerodrome import cast_shadow
from game.world.props.prop import Prop
from game.world.weather import Weather

_CANVAS = rgba("#8d9460")
_CRATE = rgba("#b98a4c")
_FLAG = rgba("#2f7fd6")
#: Each thing's compass bearing from the gun, and its distance in metres.
_TENTS = ((-38, 46), (-27, 55), (-48, 57), (128, 40), (141, 48))
_CRATES = ((-24, 12), (-29, 12.6), (33, 15), (100, 11), (205, 12), (211, 12.5))
_LORRY = (36, 52)
_FLAGPOLE = (-17, 38)
_BUSHES = 48
#: Further shadows would be seen edge on.
_SHADOW_RANGE = 56
_SHADOW_LIFT = 0.05


def emplacement(site: Vector, hills: HeightField | None, weather: Weather) -> tuple[Mesh, Mesh]:
    """Lit and measured from the site, and its shadows. A summit from a file has a mound, and no camp."""
    if hills is None:
        mound = lathe(((40, -24), (9, -0.05), (0, -0.05)), 14, palette.ROCK)
        return weather.baked(joined([pit(), mound])), joined([])
    things = [pit()]
    shadows = []
    for prop, distance, rise in _camp(site, hills):
        things.append(prop.mesh.moved(y=rise))
        if distance < _SHADOW_RANGE and weather.sunny:
            shadows.append(cast_shadow(prop.mesh, weather.sun))
    draped = joined(shadows)
    x, y, z = draped.corners.T
    y[:] = hills.land_under(x + site.x, z + site.z) - site.y + _SHADOW_LIFT
    return weather.baked(joined(things)), draped


def camp(site: Vector, hills: HeightField) -> list[Prop]:
    """In their places in the world."""
    return [
        replace(prop, mesh=prop.mesh.moved(site.x, site.y + rise, site.z))
        for prop, _, rise in _camp(site, hills)
    ]


def _camp(site: Vector, hills: HeightField) -> Iterator[tuple[Prop, float, float]]:
    """Each thing as on level ground, with its distance, and the height of its own ground over the site."""
    for prop, bearing, distance in _models():
        spot = heading_vector(-bearing) * distance
        placed = replace(prop, mesh=prop.mesh.turned(bearing * 7).moved(spot.x, 0, spot.z))
        yield placed, distance, hills.land_at(site.x + spot.x, site.z + spot.z) - site.y


def _models() -> Iterator[tuple[Prop, float, float]]:
    flag = fan([(0, 7, 0), (2.2, 6.4, 0), (0, 5.7, 0)], _FLAG).two_sided()
    flagpole = joined([rod((0, -1, 0), (0, 7.1, 0), 0.07, palette.SNOW, 4), flag]).turned(119)
    for prop, places in (
        (Prop("tent", lathe(((2.6, -0.6), (2.5, 1.3), (0, 3.6)), 6, _CANVAS)), _TENTS),
        (Prop("crate", block(1.1, 0.8, 0.7, _CRATE).moved(y=-0.1)), _CRATES),
        (Prop("lorry", unit_model("convoy").scaled(0.7, 0.7, 0.7)), [_LORRY]),
        (Prop("flag", flagpole, soft=True), [_FLAGPOLE]),  # Jets pass behind it.
    ):
        yield from ((prop, bearing, distance) for bearing, distance in places)
    bush = lathe(((1, -0.3), (0.85, 0.5), (0, 0.85)), 5, palette.LEAVES[2])
    for bearing, distance, size in np.random.default_rng(0).uniform(
        (0, 24, 0.6), (360, 150, 1.7), (_BUSHES, 3)
    ):
        yield Prop("bush", bush.scaled(size, size, size), soft=True), bearing, distance
