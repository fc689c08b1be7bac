"""What stands on the ground or floats over it, and can be hit."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.space import Quaternion, Triple, Vector
from components.terrain import Floats, HeightField


@dataclass(frozen=True, eq=False)
class Solid:
    """The shape of a thing: the triangles that it is drawn with, such as a mesh's `corners`.

    As a component of an entity with a `Pose`, it makes that entity an obstacle wherever it goes.
    """

    #: A word for it, such as `tree` or `boat`.
    kind: str
    triangles: Floats

    @cached_property
    def box(self) -> Floats:
        """Its lowest corner, and its highest."""
        return np.array([self.triangles.min(axis=(0, 1)), self.triangles.max(axis=(0, 1))], float)

    @cached_property
    def radius(self) -> float:
        return float(np.linalg.norm(self.triangles, axis=-1).max())


class Obstacle(NamedTuple):
    """A solid in its place."""

    solid: Solid
    place: Triple = (0, 0, 0)
    size: float = 1
    #: For one that is an entity: which, how it is turned, and how far it has moved in this tick.
    entity: int | None = None
    orientation: Quaternion | None = None
    step: Triple = (0, 0, 0)


class Area(NamedTuple):
    west: float
    north: float
    east: float
    south: float


@dataclass(slots=True)
class Square:
    """One square of the grid that fixed obstacles are filed in."""

    #: Nothing in it is higher. Until it is filled, this is a cautious guess.
    top: float
    #: None until something first comes lower than `top`.
    obstacles: list[Obstacle] | None = None
    #: For each, its lowest corner and then the negative of its highest, so that one comparison tests both.
    boxes: Floats = field(default_factory=lambda: np.zeros((0, 6)))


@dataclass(slots=True, eq=False)
class Obstacles:
    """A resource. The functions of `systems.obstacles.queries` answer questions about it."""

    ground: HeightField
    #: Gives at least the fixed obstacles that reach into an area.
    within: Callable[[Area], Iterable[Obstacle]] = lambda area: ()
    #: No fixed obstacle rises more than this many metres over the ground near it.
    tallest: float = -math.inf
    #: No fixed obstacle is higher than this.
    skyline: float = math.inf
    #: False where aircraft and shells pass through them. Cameras and wreckage never do.
    solid: bool = False
    squares: dict[tuple[int, int], Square] = field(default_factory=dict)
    #: Those that are entities, from west to east; and how far the largest reaches from its place.
    moving: list[Obstacle] = field(default_factory=list)
    moving_reach: float = 0


class Contact(NamedTuple):
    """Where something that moves first meets an obstacle."""

    #: How far along its way, from 0 to 1.
    share: float
    place: Vector
    obstacle: Obstacle
    #: Square to the face that was met, on either side of it.
    normal: Vector


@dataclass(frozen=True, eq=False)
class Outline:
    """A machine as obstacles meet it: straight lines in its own frame, such as from wing tip to wing tip."""

    #: Indexed by line, then end.
    lines: Floats

    @cached_property
    def radius(self) -> float:
        return float(np.linalg.norm(self.lines, axis=-1).max())
