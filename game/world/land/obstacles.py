"""The trees and props of a piece of country as `Obstacles`, and the lanes that are kept free of them."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from components.obstacles import Area, Obstacle, Obstacles, Solid
from components.space import Triple
from components.terrain import Floats, HeightField, Mask
from game.world.land.landscape import TALLEST_PROP, Landscape
from game.world.land.region import Region
from game.world.land.tiles import trees_in, village_at, villages_near
from game.world.land.woods import tree_shape
from game.world.props.prop import Prop

#: In metres: no tree's crown reaches further from its trunk, and a church is the tallest thing in a region.
_CROWN = 8
_CHURCH = 32


class Lane(NamedTuple):
    """The air within some metres of a line of places."""

    places: tuple[Triple, ...]
    radius: float


def landscape_obstacles(ground: HeightField, landscape: Callable[[], Landscape]) -> Obstacles:
    """The landscape is not made until something first flies low."""
    made = cache(landscape)
    return Obstacles(ground, lambda area: standing_in(area, made().trees, made().props), TALLEST_PROP)


def region_obstacles(region: Region) -> Obstacles:
    return Obstacles(region.field, partial(_in_region, region), _CHURCH)


def standing_in(area: Area, trees: Floats, props: Iterable[Prop]) -> list[Obstacle]:
    west, north, east, south = _widened(area)
    trees = trees[(trees[:, 0] > west) & (trees[:, 0] < east)]
    trees = trees[(trees[:, 2] > north) & (trees[:, 2] < south)]
    found = [
        Obstacle(_tree(bool(conifer)), (x, y, z), height)
        for x, y, z, height, conifer in trees[:, :5].tolist()
    ]
    for prop in props:
        (left, _, top), (right, _, bottom) = prop.solid.box.tolist()
        if not prop.soft and left < east and right > west and top < south and bottom > north:
            found.append(Obstacle(prop.solid))
    return found


def cleared(land: Landscape, lane: Lane) -> Landscape:
    """Without what stands in a lane. If nothing does, it is the same landscape, whose chunks are kept."""
    halves = land.trees[:, 3:4] * (0.38, 0.5, 0.38)
    felled = in_lane(land.trees[:, :3] + halves * (0, 1, 0), halves, lane)
    boxes = np.array([prop.solid.box for prop in land.props]).reshape(-1, 2, 3)
    razed = in_lane(boxes.mean(axis=1), np.ptp(boxes, axis=1) / 2, lane)
    props = [
        prop for prop, gone in zip(land.props, razed, strict=True) if prop.soft or prop.lasting or not gone
    ]
    if len(props) == len(land.props) and not felled.any():
        return land
    return replace(land, trees=land.trees[~felled], props=props)


def no_higher_than(land: Landscape, height: float) -> Landscape:
    props = [prop for prop in land.props if prop.mesh.corners[..., 1].max() <= height]
    return replace(land, trees=land.trees[land.trees[:, 1] + land.trees[:, 3] <= height], props=props)


def in_lane(centres: Floats, halves: Floats, lane: Lane) -> Mask:
    """For boxes, each given by its centre and half its size."""
    inside = np.zeros(len(centres), bool)
    for start, end in itertools.pairwise(np.array(lane.places)):
        step = end - start
        offsets = centres - start
        shares = np.clip(offsets @ step / (step @ step), 0, 1)
        gaps = np.maximum(np.abs(offsets - shares[:, None] * step) - halves, 0)
        inside |= (gaps * gaps).sum(axis=1) < lane.radius**2
    return inside


def _widened(area: Area) -> Area:
    return Area(area.west - _CROWN, area.north - _CROWN, area.east + _CROWN, area.south + _CROWN)


def _in_region(region: Region, area: Area) -> Sequence[Obstacle]:
    wider = _widened(area)
    sites = villages_near(region, wider)
    props = [prop for site in sites for prop in village_at(region, *site)]
    return standing_in(area, trees_in(region, wider, 1, sites), props)


@cache
def _tree(conifer: bool) -> Solid:
    return Solid("tree", tree_shape(conifer, 0).corners)
