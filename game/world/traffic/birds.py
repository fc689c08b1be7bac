"""Flocks of birds. They stop nothing, so `bird.vert` alone flies them."""

from typing import NamedTuple

import numpy as np

from components.space import Triple
from game.world.mesh import Mesh, fan, joined, rgba


class Flock(NamedTuple):
    centre: Triple
    #: The widest circle that any of them wheels in.
    radius: float
    birds: int
    colour: str = "#ffffff"


def flock_mesh(flock: Flock, generator: np.random.Generator) -> Mesh:
    """All at the origin. For a normal, each has its circle's radius, its place on it and its height."""
    paint = rgba(flock.colour)
    inner = fan([(0, 0, -0.2), (0, 0, 0.22), (0.48, 0, 0.05), (0.45, 0, -0.3)], paint * (0.93, 0.94, 0.97, 1))
    tip = Mesh.of(
        [(0.45, 0, -0.3), (0.48, 0, 0.05), (1, 0, 0.18)], [[paint, paint, paint * (0.2, 0.2, 0.25, 1)]]
    )
    body = fan([(0, 0, -0.52), (0, -0.1, 0), (0.1, 0, 0.5), (0.1, 0.02, -0.15)], paint)
    bird = joined([inner, tip, body]).with_mirror_image()
    low = (0.35 * flock.radius, 0, -0.2 * flock.radius)
    high = (flock.radius, 2 * np.pi, 0.2 * flock.radius)
    flights = generator.uniform(low, high, (flock.birds, 3))
    birds = joined([bird] * flock.birds)
    return Mesh(birds.corners, birds.colours, flights.repeat(len(bird.corners) * 3, axis=0).reshape(-1, 3, 3))
